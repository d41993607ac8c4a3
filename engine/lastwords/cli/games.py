"""What the commands that play share: the options for a save and a front end, and how a failure is told."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lastwords.cli.streams import read_input_as_utf8
from lastwords.errors import LastWordsError

if TYPE_CHECKING:
    from lastwords.game.session import Session

save_option = click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="The save file to use."
)
new_option = click.option("--new", is_flag=True, help="Start again, keeping a copy of the old save.")
restore_option = click.option("--restore", is_flag=True, help="Go on from the save's backup.")
plain_option = click.option("--plain", is_flag=True, help="Append-only text, for screen readers and pipes.")
json_option = click.option(
    "--json", "as_json", is_flag=True, help="One JSON object a line, for bots and tests."
)


def fail_if_broken(session: "Session") -> None:
    """A game that stopped at a fault, or could not be saved, must not exit as if all were well."""
    if (fault := session.view(priced=False).fault) or session.unsaved:
        raise LastWordsError(session.unsaved or (fault.message if fault else ""))


@contextlib.contextmanager
def speaking_json(as_json: bool) -> Iterator[None]:
    """With `--json`, input is UTF-8 on any console, and a failure is an event as well as a message."""
    from lastwords.frontends.json_lines import JsonPrinter
    from lastwords.game.events import Error

    if as_json:
        read_input_as_utf8()
    try:
        yield
    except LastWordsError as error:
        if as_json:
            JsonPrinter(sys.stdout).show([Error(str(error), fatal=True)])
        raise
