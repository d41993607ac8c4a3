"""`lastwords play`, and `lastwords` alone."""

import io
import sys
from pathlib import Path

import click

from lastwords.bundled import SEASON
from lastwords.errors import LastWordsError


@click.command("play")
@click.argument("pack", required=False, type=click.Path(path_type=Path))
@click.option("--save", type=click.Path(path_type=Path), metavar="FILE", help="The save file to use.")
@click.option("--new", is_flag=True, help="Start again, keeping a copy of the old save.")
@click.option("--restore", is_flag=True, help="Go on from the save's backup.")
@click.option("--episode", type=click.IntRange(1), metavar="N", help="Play from this episode.")
@click.option(
    "--budget", type=click.IntRange(1, 100_000_000), metavar="N", help="Replace every episode's budget."
)
@click.option("--seed", type=click.IntRange(-(2**53), 2**53), metavar="N", help="Seed the script's shuffles.")
@click.option("--plain", is_flag=True, help="Append-only text, for screen readers and pipes.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line, for bots and tests.")
def command(
    pack: Path | None,
    save: Path | None,
    new: bool,
    restore: bool,
    episode: int | None,
    budget: int | None,
    seed: int | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Play Season One, or the PACK folder or .ink file given. Resumes the save if there is one."""
    from lastwords.game.events import Error
    from lastwords.storage.games import Wishes, open_game
    from lastwords.storage.packs import find_pack
    from lastwords.storage.slots import Slot, default_save
    from lastwords.ui.json_lines import JsonPrinter
    from lastwords.ui.plain import PlainPrinter
    from lastwords.ui.typed import Printer, play_typed, typed_lines

    try:
        found = find_pack(pack or SEASON)
        with Slot(save or default_save(found.root)) as slot:
            if restore:
                slot.restore()
            session = open_game(slot, found.pack, Wishes(new, episode, budget, seed))
            printer: Printer = PlainPrinter(
                sys.stdout, slot.path, interactive=bool(sys.stdin and sys.stdin.isatty())
            )
            if as_json:
                printer = JsonPrinter(sys.stdout)
                if isinstance(sys.stdin, io.TextIOWrapper):
                    sys.stdin.reconfigure(encoding="utf-8", errors="replace")
            play_typed(session, printer, typed_lines())
    except LastWordsError as error:
        if as_json:
            JsonPrinter(sys.stdout).show([Error(str(error), fatal=True)])
        raise
    if session.game.fault or session.unsaved:
        raise LastWordsError(session.unsaved or str(session.game.fault))


def open_title_screen() -> None:
    command.main([], standalone_mode=False)
