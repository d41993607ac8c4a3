"""`lastwords play`."""

import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from lastwords.bundled import SEASON
from lastwords.cli import games
from lastwords.cli.streams import has_keyboard
from lastwords.errors import LastWordsError
from lastwords.tui.support import has_screen
from lastwords.window.tokens import LARGEST_BUDGET

if TYPE_CHECKING:
    from lastwords.frontends.typed import Printer
    from lastwords.game.pack import Pack
    from lastwords.game.session import Replier, Session
    from lastwords.storage.packs.loading import PackOnDisk
    from lastwords.storage.saves.opening import OpenOptions
    from lastwords.storage.saves.slots import Slot


@click.command("play")
@click.argument("pack", required=False, type=click.Path(path_type=Path))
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
@click.option("--instant", is_flag=True, help="Show text at once, without typing it out.")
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
    from lastwords.cli.fetching import prepare_model
    from lastwords.storage.packs.loading import pack_around, pack_root
    from lastwords.storage.saves.opening import NEWEST, OpenOptions
    from lastwords.storage.saves.places import slot_for
    from lastwords.storage.saves.slots import Slot, default_save

    if bool(url) != bool(model):
        raise click.UsageError("--url and --model go together.")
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
        extras = _Extras(_replier(url, model), rewind, debug or watch)
        with slot_for(found.pack) if found and not save else Slot(save or default_save(root)) as slot:
            if restore:
                slot.restore()
            if rewind:
                slot.require()
            printer = None if on_screen else _printer(slot, as_json)
            if found and not watch:
                session = _open(slot, found.pack, options, on_screen)
                _play(extras.added_to(session), slot, printer, instant, debug)
            else:
                session = _watch(slot, root, options, extras, printer, instant)
    games.fail_if_broken(session)


class _Extras(NamedTuple):
    replier: "Replier | None"
    rewind: int | None
    debugging: bool

    def added_to(self, session: "Session") -> "Session":
        from lastwords.game.commands import Command
        from lastwords.game.events import Error, Notice

        session.replier, session.debugging = self.replier, self.debugging
        for event in session.send(Command("rewind", str(self.rewind))) if self.rewind else ():
            if isinstance(event, Error):
                raise LastWordsError(event.message)
            if isinstance(event, Notice):
                session.notices.append(event.message)
        return session


def _found(path: Path, save: Path | None) -> "PackOnDisk":
    """A script is played in its pack, unless there is a game that was begun on the script alone."""
    from lastwords.storage.packs.loading import find_pack, pack_root
    from lastwords.storage.saves.places import title_in
    from lastwords.storage.saves.slots import default_save

    is_script_in_pack = path.suffix.lower() == ".ink" and pack_root(path) != path
    if is_script_in_pack and title_in(save or default_save(path)) == path.stem:
        with contextlib.suppress(LastWordsError):
            if (found := find_pack(path)).pack.spec.title == path.stem:
                return found
        return find_pack(path, alone=True)
    return find_pack(path)


def _found_here(path: Path, save: Path | None) -> "PackOnDisk":
    """A save of Season One opens from anywhere."""
    from lastwords.storage.packs.loading import find_pack
    from lastwords.storage.saves.places import title_in

    found = find_pack(path)
    if save and path != SEASON and (title := title_in(save)) not in (None, found.pack.spec.title):
        season = find_pack(SEASON)
        return season if title == season.pack.spec.title else found
    return found


def _replier(url: str | None, model: str | None) -> "Replier | None":
    if not (url and model):
        return None
    from lastwords.live.replies import replier

    return replier(url, model)


def _printer(slot: "Slot", as_json: bool) -> "Printer":
    from lastwords.frontends.json_lines import JsonPrinter
    from lastwords.frontends.plain import PlainPrinter

    if as_json:
        return JsonPrinter(sys.stdout)
    return PlainPrinter(sys.stdout, slot.path, interactive=has_keyboard())


def _open(slot: "Slot", pack: "Pack", options: "OpenOptions", on_screen: bool) -> "Session":
    from lastwords.storage.saves.games import open_game
    from lastwords.storage.saves.slots import DamagedSave

    try:
        return open_game(slot, pack, options)
    except DamagedSave as damage:
        if not on_screen:
            raise
        from lastwords.frontends.screen.launch import ask_about

        if (answer := ask_about(damage)) is None:
            raise
        if answer == "restore":
            slot.restore()
        return open_game(slot, pack, options._replace(new=answer == "new"))


def _play(session: "Session", slot: "Slot", printer: "Printer | None", instant: bool, debug: bool) -> None:
    """On the full screen, if there is no printer."""
    if printer:
        from lastwords.frontends.typed import play_typed, typed_lines

        play_typed(session, printer, typed_lines())
    else:
        from lastwords.frontends.screen.launch import play_on_screen

        play_on_screen(session, slot.path, instant=instant, debug=debug)


def _watch(
    slot: "Slot",
    root: Path,
    options: "OpenOptions",
    extras: _Extras,
    printer: "Printer | None",
    instant: bool,
) -> "Session":
    from lastwords.frontends.typed import typed_lines
    from lastwords.frontends.watch import WatchedGame, play_watched

    game = WatchedGame(root, slot, options)
    game.opened = extras.added_to
    if printer:
        play_watched(game, printer, typed_lines())
    else:
        from lastwords.frontends.screen.watch import watch_on_screen

        watch_on_screen(game, instant=instant)
    if game.problem or game.session is None:
        raise LastWordsError(game.problem)
    return game.session
