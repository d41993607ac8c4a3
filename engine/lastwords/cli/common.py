"""What many commands have in common. Quick to import, as the title screen needs it."""

from pathlib import Path

import click

from lastwords.text import printable

PATH = click.Path(path_type=Path)


def say(*lines: str, err: bool = False) -> None:
    """They may hold a user's text, which a terminal must not obey."""
    for line in lines:
        click.echo(printable(line), err=err)


def check_server(url: str | None, model: str | None) -> None:
    if bool(url) != bool(model):
        raise click.UsageError("--url and --model go together. Give both, or neither to stay offline.")
