"""Getting the reader's model for a story that needs it, before a screen or a report takes the terminal."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lastwords.cli.progress import progress_bar
from lastwords.cli.streams import has_keyboard
from lastwords.errors import LastWordsError
from lastwords.storage.model import base, installing, is_switched_off
from lastwords.text import printable

if TYPE_CHECKING:
    from lastwords.game.pack import Pack


def prepare_model(story: "Pack | Path") -> None:
    """A story that cannot be read is left for the command to report."""
    from lastwords.storage.packs.loading import load_pack  # the title screen is up before the engine loads

    try:
        pack = load_pack(story) if isinstance(story, Path) else story
        is_needed = pack.needs_model
    except LastWordsError:
        return
    if is_needed:
        require_model(f'"{printable(pack.spec.title)}"')
    elif pack.uses_model and any(fact.says for fact in pack.facts.values()):
        suggest_model()


def suggest_model() -> None:
    """For a story that is better with the model, and plays without."""
    if is_switched_off():
        return
    if installing.is_installed():
        _build()
    elif sys.stderr.isatty():
        click.echo(
            "Reading by words alone. `lastwords reader --fetch` adds a model that reads by sense.",
            err=True,
        )


def require_model(who: str) -> None:
    """If it is not here, asks and fetches it. With no terminal, fetches it and says so."""
    if is_switched_off():
        if sys.stderr.isatty():
            click.echo(
                f"LASTWORDS_READER is off, so {who} is read by its words and not by their sense.", err=True
            )
        return
    if not installing.is_installed():
        click.echo(f"{who} needs the reader's model, which reads notes on this machine.", err=True)
        offer = f"once from Hugging Face ({base.DOWNLOAD_SIZE / 1e6:.0f} MB)"
        if not (has_keyboard() and sys.stderr.isatty()):
            click.echo(f"Fetching it {offer}.", err=True)
        elif not click.confirm(f"Fetch it {offer}?", default=True, err=True):
            raise base.MissingModel(f"The model was not fetched. {base.WAYS_TO_INSTALL}")
    _build()


def _build() -> None:
    if not installing.is_built():
        with progress_bar() as progress:
            installing.install(progress)
