"""What lies behind the title screen: the pack, its save, and the ways into a game."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.frontends.screen.launch import damage_picker, show_game
from lastwords.game.session import Session
from lastwords.game.view import story_of
from lastwords.present.lobby import Progress, lobby_of
from lastwords.shift import saves
from lastwords.storage.packs.loading import find_pack
from lastwords.storage.saves.games import open_game, read_game
from lastwords.storage.saves.identity import as_numbered_now, edition_for
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.places import slot_for
from lastwords.storage.saves.slots import DamagedSave
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.tui.pages import WIDEST_PROSE, Option, Page, Picker, no_header, prose
from lastwords.tui.rows import Row, paragraph
from lastwords.tui.terminal import Terminal, View
from lastwords.tui.widgets import marked


class Lobby:
    """It holds a save only during a game, so a title screen left open locks nobody out."""

    def __init__(self, terminal: Terminal, path: Path, title: View) -> None:
        self._terminal = terminal
        self._title = title
        self._pack = find_pack(path).pack
        self._slot = slot_for(self._pack)
        self._hold = contextlib.ExitStack()
        self._session: Session | None = None
        self.words = self._pack.words
        self.colours = story_of(self._pack).colours
        self._look()

    def warm_up(self) -> None:
        """The slow parts of starting a game. Whatever fails here fails again when it can be shown."""
        with contextlib.suppress(LastWordsError):
            load_tokenizer(self._pack.spec.tokenizer)
            self._pack.script(self.progress.episode if self.progress else 1)

    def close(self) -> None:
        """Raises `LastWordsError` if the last move could not be saved."""
        self._hold.close()
        if self._session and self._session.unsaved:
            raise LastWordsError(self._session.unsaved)

    def resume(self) -> None:
        self._enter(OpenOptions())

    def begin(self) -> None:
        if self.progress is None and not self.problem:
            self._enter(OpenOptions())
            return
        renew = Option(self.words("lobby.new.yes"), partial(self._enter, OpenOptions(new=True)))
        self._pick("lobby.new", "lobby.new.told", [renew, Option(self.words("screen.not_now"))])

    def offer_episodes(self) -> None:
        options = [
            Option(title, partial(self._enter, OpenOptions(episode=number, restart=True)))
            for number, title in self.offered.episodes.items()
        ]
        self._pick("lobby.episodes", "lobby.episodes.told", options)

    def show_endings(self) -> None:
        def body(width: int) -> list[Row]:
            endings = self.offered.endings
            found = sum(each.tone == "carried" for each in endings)
            rows = [
                [],
                *paragraph(
                    "user", self.words("credits.endings.found", found=found, count=len(endings)), width
                ),
            ]
            return rows + [row for each in endings for row in [[], *marked(each, min(width, WIDEST_PROSE))]]

        self._terminal.open(Page(self._terminal, no_header, self.words("lobby.endings"), body, ()))

    def offer_nights(self) -> None:
        words, standing = self.words, saves.standing()
        best = {level: words("shift.best", result=each.told(words)) for level, each in standing.best.items()}
        options = [
            Option(
                f"{level}. {words(f'shift.level.{level}.name')}",
                partial(self._enter_night, level),
                best.get(level, ""),
                words(f"shift.level.{level}.about"),
            )
            for level in saves.LEVELS
        ]
        played = standing.daily.told(words) if standing.daily else ""
        if standing.unfinished == saves.todays():
            played = words("shift.half_played")
        daily = partial(self._enter_night, daily=True)
        options.append(Option(words("shift.daily"), daily, played, words("lobby.shift.daily")))
        if standing.unfinished:
            resume = partial(self._enter_night, resume=True)
            options.insert(0, Option(words("lobby.shift.resume"), resume, standing.unfinished.label(words)))
        self._pick("shift.title", "shift.about", options)

    def _pick(self, title: str, told: str, options: list[Option]) -> None:
        self._terminal.open(
            Picker(self._terminal, no_header, self.words(title), prose(self.words(told)), options)
        )

    def _look(self) -> None:
        """Episodes are those of the edition that the save is on, and endings the newest edition's."""
        self.progress: Progress | None = None
        self.problem = ""
        story = story_of(self._pack)
        try:
            if saved := read_game(self._slot, self._pack):
                edition = edition_for(self._pack, saved.record)
                record = as_numbered_now(edition, saved.record)
                story = replace(story, episodes=story_of(edition).episodes)
                self.progress = Progress(record.current.start.episode, list(record.reached), record.endings)
            with self._slot:
                pass  # another game may have it
        except DamagedSave as damage:
            self.problem = self.words("lobby.damaged.backup" if damage.has_backup else "lobby.damaged.help")
        except LastWordsError as error:
            self.problem = error.said_in(self.words)
        self.offered = lobby_of(story, self.progress, self.words)

    def _enter(self, options: OpenOptions, first: Callable[[], object] = lambda: None) -> None:
        terminal, slot = self._terminal, self._slot
        try:
            self._hold.enter_context(slot)
            first()
            session = open_game(slot, self._pack, options._replace(rolls_seed=True))
        except DamagedSave as damage:
            self._hold.close()
            restore, renew = (
                partial(self._enter, options, slot.restore),
                partial(self._enter, OpenOptions(new=True)),
            )
            terminal.open(damage_picker(terminal, damage, restore, renew))
        except LastWordsError as error:
            self._hold.close()
            self.problem = error.said_in(self.words)
        else:
            self._play(session, slot.path, Option(self.words("lobby.back"), self._return))

    def _enter_night(self, level: int | None = None, *, daily: bool = False, resume: bool = False) -> None:
        def again() -> None:
            self._return()
            self.offer_nights()

        try:
            session, save = self._hold.enter_context(saves.open_night(level, daily=daily, resume=resume))
        except LastWordsError as error:
            told = prose(error.said_in(self.words))
            self._terminal.open(Page(self._terminal, no_header, self.words("shift.title"), told, ()))
        else:
            self._play(session, save, Option(self.words("lobby.shift.again"), again))

    def _play(self, session: Session, save: Path, leave: Option) -> None:
        self._session = session
        show_game(self._terminal, session, save, leave=leave)

    def _return(self) -> None:
        self._hold.close()
        self._look()
        self._terminal.words = self.words
        self._terminal.show(self._title)
