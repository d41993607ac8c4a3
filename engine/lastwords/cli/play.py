"""`lastwords play`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lastwords.bundled import SEASON
from lastwords.cli import games
from lastwords.cli.streams import has_keyboard
from lastwords.context.tokens import LARGEST_BUDGET
from lastwords.errors import LastWordsError
from lastwords.ui.screen.support import has_screen

if TYPE_CHECKING:
    from lastwords.game.pack import Pack
    from lastwords.game.session import Session
    from lastwords.storage.games import Wishes
    from lastwords.storage.slots import Slot
    from lastwords.ui.typed import Printer


@click.command("play")
@click.argument("pack", required=False, type=click.Path(path_type=Path))
@games.save_option
@games.new_option
@games.restore_option
@click.option("--episode", type=click.IntRange(1), metavar="N", help="Play from this episode.")
@click.option(
    "--budget", type=click.IntRange(1, LARGEST_BUDGET), metavar="N", help="Replace every episode's budget."
)
@click.option("--seed", type=click.IntRange(-(2**53), 2**53), metavar="N", help="Seed the script's shuffles.")
@games.plain_option
@games.json_option
@click.option("--instant", is_flag=True, help="Show text at once, without typing it out.")
@click.option("--watch", is_flag=True, help="Reload and replay whenever a file of the pack is saved.")
@click.option("--debug", is_flag=True, help="On the full screen, show variables, facts and the source line.")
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
    instant: bool,
    watch: bool,
    debug: bool,
) -> None:
    """Play Season One, or the PACK folder or .ink file given. Resumes the save if there is one."""
    from lastwords.storage.games import Wishes
    from lastwords.storage.packs import find_pack, pack_root
    from lastwords.storage.slots import Slot, default_save

    path, wishes = pack or SEASON, Wishes(new, episode, budget, seed)
    on_screen = not (plain or as_json) and has_screen()
    with games.speaking_json(as_json):
        found = None if watch and path.exists() else find_pack(path)  # a watched pack may start out broken
        root = pack_root(path)
        with Slot(save or default_save(root)) as slot:
            if restore:
                slot.restore()
            printer = None if on_screen else _printer(slot, as_json)
            if found:
                session = _play(slot, found.pack, wishes, printer, instant, debug)
            else:
                session = _watch(slot, root, wishes, printer, instant)
    if session.game.fault or session.unsaved:
        raise LastWordsError(session.unsaved or str(session.game.fault))


def _printer(slot: "Slot", as_json: bool) -> "Printer":
    from lastwords.ui.json_lines import JsonPrinter
    from lastwords.ui.plain import PlainPrinter

    if as_json:
        return JsonPrinter(sys.stdout)
    return PlainPrinter(sys.stdout, slot.path, interactive=has_keyboard())


def _play(
    slot: "Slot", pack: "Pack", wishes: "Wishes", printer: "Printer | None", instant: bool, debug: bool
) -> "Session":
    """On the full screen, if there is no printer."""
    from lastwords.storage.games import open_game
    from lastwords.storage.slots import DamagedSave
    from lastwords.ui.typed import play_typed, typed_lines

    if printer:
        session = open_game(slot, pack, wishes)
        play_typed(session, printer, typed_lines())
        return session

    from lastwords.ui.screen.launch import ask_about, play_on_screen

    try:
        session = open_game(slot, pack, wishes)
    except DamagedSave as damage:
        if (answer := ask_about(damage)) is None:
            raise
        if answer == "restore":
            slot.restore()
        session = open_game(slot, pack, wishes._replace(new=answer == "new"))
    play_on_screen(session, slot.path, instant=instant, debug=debug)
    return session


def _watch(slot: "Slot", root: Path, wishes: "Wishes", printer: "Printer | None", instant: bool) -> "Session":
    from lastwords.ui.typed import typed_lines
    from lastwords.ui.watch import WatchedGame, play_watched

    game = WatchedGame(root, slot, wishes)
    if printer:
        play_watched(game, printer, typed_lines())
    else:
        from lastwords.ui.screen.watch import watch_on_screen

        watch_on_screen(game, instant=instant)
    if game.problem or game.session is None:
        raise LastWordsError(game.problem)
    return game.session
