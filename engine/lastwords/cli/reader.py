"""`lastwords reader`: the model that reads notes by their meaning."""

from pathlib import Path

import click

from lastwords.cli.common import PATH
from lastwords.cli.progress import progress_bar
from lastwords.storage.model import base, installing, is_switched_off
from lastwords.text import printable

_DOWNLOAD = f"{base.DOWNLOAD_SIZE / 1e6:.0f} MB"


@click.command("reader")
@click.option(
    "--fetch", is_flag=True, help=f"Download the model from Hugging Face ({_DOWNLOAD}), or repair it."
)
@click.option(
    "--from",
    "source",
    type=PATH,
    metavar="DIR",
    help=f"Take it from a folder that holds the model.safetensors and tokenizer.json of {base.NAME}.",
)
@click.option("--remove", is_flag=True, help="Delete it from this machine.")
def command(fetch: bool, source: Path | None, remove: bool) -> None:
    """Show whether the reader's model is here, where, and how large.

    The model reads notes and questions by their meaning, on this machine. A story whose facts are plain
    sentences needs it, and Season One is better with it. LASTWORDS_READER=off plays with phrases alone, and
    LASTWORDS_MODEL names another folder to keep it in.
    """
    if [fetch, source is not None, remove].count(True) > 1:
        raise click.UsageError("Give only one of --fetch, --from and --remove.")
    if remove:
        size = installing.size_on_disk()
        installing.remove()
        click.echo(
            f"Removed the reader's model ({size / 1e6:.0f} MB)." if size else "There is no model to remove."
        )
        return
    if fetch or source:
        with progress_bar() as progress:
            installing.install(progress, source)
    _show_status()


def _show_status() -> None:
    if installing.is_installed():
        click.echo("The reader's model is here.")
        click.echo(f"  base    {base.NAME}, revision {base.REVISION[:7]}")
        click.echo(f"  folder  {printable(str(installing.home()))}")
        click.echo(f"  size    {installing.size_on_disk() / 1e6:.0f} MB")
    else:
        click.echo("The reader's model is not here, so notes are read by their phrases alone.")
        click.echo(
            f"`lastwords reader --fetch` downloads it ({_DOWNLOAD}) to {printable(str(installing.home()))}."
        )
    if is_switched_off():
        click.echo("LASTWORDS_READER is off, so no game uses it.")
