"""`lastwords play`."""

import contextlib
import sys
from functools import partial
from pathlib import Path

import click

from lastwords.bundled import SEASON
from lastwords.cli import games
from lastwords.cli.common import PATH, check_server
from lastwords.cli.fetching import prepare_model
from lastwords.cli.streams import has_keyboard
from lastwords.errors import LastWordsError
from lastwords.frontends.typed import Printer, typed_lines
from lastwords.frontends.watch import WatchedGame, play_watched
from lastwords.game.commands import Command
from lastwords.game.events import Error, Notice
from lastwords.game.session import Replier, Session
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.loading import PackOnDisk, find_pack, pack_around, pack_root
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import NEWEST, OpenOptions
from lastwords.storage.saves.places import slot_for, title_in
from lastwords.storage.saves.slots import DamagedSave, Slot, default_save
from lastwords.tui.support import has_screen
from lastwords.window.tokens import LARGEST_BUDGET


@click.command("play")
@click.argument("pack", required=False, type=PATH)
@games.save_option
@games.new_option
@games.restore_option
@click.option("--episode", type=click.IntRange(1), metavar="N", help="Play from the start of this episode.")
@click.option("--edition", type=click.IntRange(1), metavar="N", help="Play this edition of the story.")
@click.option(
    "--rewind", type=click.IntRange(1), metavar="N", help="Go back to the Nth carry, keeping a copy."
)
@click.option(
    "--budget", type=click.IntRange(1, LARGEST_BUDGET), metavar="N", help="Replace every episode's budget."
)
@click.option("--seed", type=click.IntRange(-(2**53), 2**53), metavar="N", help="Seed a new game's dice.")
@click.option("--url", metavar="URL", help="The server of a real model, to answer what you say yourself.")
@click.option("--model", metavar="NAME", help="That model, as the server names it.")
@games.plain_option
@games.json_option
@games.instant_option
@click.option("--watch", is_flag=True, help="Reload and replay whenever a file of the pack is saved.")
@click.option("--debug", is_flag=True, help="Show and change variables and facts, and see the source line.")
def command(
    pack: Path | None,
    save: Path | None,
    new: bool,
    restore: bool,
    episode: int | None,
    edition: int | None,
    rewind: int | None,
    budget: int | None,
    seed: int | None,
    url: str | None,
    model: str | None,
    plain: bool,
    as_json: bool,
    instant: bool,
    watch: bool,
    debug: bool,
) -> None:
    """Play the PACK given: a folder, a zip or an .ink file. Resumes the save if there is one.

    With no PACK, plays the pack that you are in, or else Season One.
    """

    check_server(url, model)
    if rewind and (new or episode or edition):
        raise click.UsageError(
            "--rewind goes back in the saved game, so it cannot go with --new, --episode or --edition."
        )
    if watch and edition:
        raise click.UsageError("--watch follows the files that you edit, so it cannot go with --edition.")
    path = pack or pack_around(Path()) or SEASON
    on_screen = not (plain or as_json) and has_screen()
    is_person = on_screen or (not as_json and has_keyboard() and sys.stdout.isatty())
    with games.speaking_json(as_json):
        try:
            found = _found(path, save) if pack else _found_here(path, save)
        except LastWordsError:
            if not (watch and path.exists()):  # a watched pack may start out broken
                raise
            found = None
        root, named = (found.root, found.episode) if found else (pack_root(path), None)
        edition = edition or (NEWEST if watch or named else None)
        options = OpenOptions(
            new, episode or named, budget, seed, bool(episode), edition, rolls_seed=is_person
        )
        prepare_model(found.pack if found else path)
        prepare = partial(_prepare, _replier(url, model), rewind, debug or watch)
        with slot_for(found.pack) if found and not save else Slot(save or default_save(root)) as slot:
            if restore:
                slot.restore()
            if rewind:
                slot.require()
            printer = games.printer_for(slot.path, plain=plain, as_json=as_json)
            if found and not watch:
                session = _open(slot, found.pack, options, on_screen)
                prepare(session)
                games.play(session, slot.path, printer, instant=instant)
            else:
                session = _watch(WatchedGame(root, slot, options, prepare), printer, instant)
    games.fail_if_broken(session)


def _prepare(replier: Replier | None, rewind: int | None, debugging: bool, session: Session) -> None:
    session.replier, session.debugging = replier, debugging
    for event in session.send(Command("rewind", str(rewind))) if rewind else ():
        if isinstance(event, Error):
            raise LastWordsError(event.message)
        if isinstance(event, Notice):
            session.notices.append(event.message)


def _replier(url: str | None, model: str | None) -> Replier | None:
    if not (url and model):
        return None
    from lastwords.live.replies import replier  # httpx is slow to import

    return replier(url, model)


def _found(path: Path, save: Path | None) -> PackOnDisk:
    """A script is played in its pack, unless there is a game that was begun on the script alone."""

    is_script_in_pack = path.suffix.lower() == ".ink" and pack_root(path) != path
    if is_script_in_pack and title_in(save or default_save(path)) == path.stem:
        with contextlib.suppress(LastWordsError):
            if (found := find_pack(path)).pack.spec.title == path.stem:
                return found
        return find_pack(path, alone=True)
    return find_pack(path)


def _found_here(path: Path, save: Path | None) -> PackOnDisk:
    """A save of Season One opens from anywhere."""

    found = find_pack(path)
    if save and path != SEASON and (title := title_in(save)) not in (None, found.pack.spec.title):
        season = find_pack(SEASON)
        return season if title == season.pack.spec.title else found
    return found


def _open(slot: Slot, pack: StoredPack, options: OpenOptions, on_screen: bool) -> Session:

    try:
        return open_game(slot, pack, options)
    except DamagedSave as damage:
        if not on_screen:
            raise
        from lastwords.frontends.screen.launch import ask_about

        if (answer := ask_about(damage, pack.words)) is None:
            raise
        if answer == "restore":
            slot.restore()
        return open_game(slot, pack, options._replace(new=answer == "new"))


def _watch(game: WatchedGame, printer: Printer | None, instant: bool) -> Session:
    if printer:
        play_watched(game, printer, typed_lines())
    else:
        from lastwords.frontends.screen.watch import watch_on_screen

        watch_on_screen(game, instant=instant)
    if game.problem or game.session is None:
        raise LastWordsError(game.problem)
    return game.session
