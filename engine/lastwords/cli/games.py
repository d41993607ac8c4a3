"""What the commands that play share: the options for a save and a front end, and how a failure is told."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from lastwords.cli.common import PATH
from lastwords.cli.streams import has_keyboard, read_input_as_utf8
from lastwords.errors import LastWordsError
from lastwords.frontends.json_lines import JsonPrinter
from lastwords.frontends.plain import PlainPrinter
from lastwords.frontends.typed import Printer, play_typed, typed_lines
from lastwords.game.events import Error
from lastwords.game.session import Session
from lastwords.tui.support import has_screen

save_option = click.option("--save", type=PATH, metavar="FILE", help="The save file to use.")
instant_option = click.option("--instant", is_flag=True, help="Show text at once, without typing it out.")
new_option = click.option("--new", is_flag=True, help="Start again, keeping a copy of the old save.")
restore_option = click.option("--restore", is_flag=True, help="Go on from the save's backup.")
plain_option = click.option("--plain", is_flag=True, help="Append-only text, for screen readers and pipes.")
json_option = click.option(
    "--json", "as_json", is_flag=True, help="One JSON object a line, for bots and tests."
)


def printer_for(save: Path, *, plain: bool, as_json: bool) -> Printer | None:
    """None for the full screen."""
    if as_json:
        return JsonPrinter(sys.stdout)
    if plain or not has_screen():
        return PlainPrinter(sys.stdout, save, interactive=has_keyboard())
    return None


def play(session: Session, save: Path, printer: Printer | None, *, instant: bool) -> None:
    if printer:
        play_typed(session, printer, typed_lines())
    else:
        from lastwords.frontends.screen.launch import play_on_screen  # slow, and a pipe has no use for it

        play_on_screen(session, save, instant=instant)


def fail_if_broken(session: Session) -> None:
    """A game that stopped at a fault, or could not be saved, must not exit as if all were well."""
    if (fault := session.view(priced=False).fault) or session.unsaved:
        raise LastWordsError(session.unsaved or (fault.message if fault else ""))


@contextlib.contextmanager
def speaking_json(as_json: bool) -> Iterator[None]:
    """With `--json`, input is UTF-8 on any console, and a failure is an event as well as a message."""

    if as_json:
        read_input_as_utf8()
    try:
        yield
    except LastWordsError as error:
        if as_json:
            JsonPrinter(sys.stdout).show([Error(str(error), fatal=True)])
        raise
