"""What lies behind the title screen: the pack, its save, and the ways into a game."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack
from lastwords.game.record import Record
from lastwords.game.session import Session
from lastwords.storage.games import Wishes, open_game, read_game
from lastwords.storage.packs import find_pack
from lastwords.storage.slots import DamagedSave, Slot, default_save
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.ui.screen.conversation import Conversation
from lastwords.ui.screen.launch import damage_picker
from lastwords.ui.screen.pages import Option, Picker, words
from lastwords.ui.screen.rows import Row, Span, wrap
from lastwords.ui.screen.settings import wants_typing
from lastwords.ui.screen.terminal import Terminal, View


class Lobby:
    """It holds the save only during a game, so a title screen left open locks nobody out."""

    def __init__(self, terminal: Terminal, path: Path, title: View) -> None:
        found = find_pack(path)
        self._terminal = terminal
        self._title = title
        self._pack: Pack = found.pack
        self._slot = Slot(default_save(found.root))
        self._hold = contextlib.ExitStack()
        self._session: Session | None = None
        self.tagline = self._pack.spec.tagline
        self._look()

    def warm_up(self) -> None:
        """The slow parts of starting a game. Whatever fails here fails again when it can be shown."""
        with contextlib.suppress(LastWordsError):
            load_tokenizer(self._pack.spec.tokenizer)
            self._pack.script(self.record.current.start.episode if self.record else 1)

    def close(self) -> None:
        """Raises `LastWordsError` if the last move could not be saved."""
        self._hold.close()
        if self._session and self._session.unsaved:
            raise LastWordsError(self._session.unsaved)

    def asides(self) -> dict[str, str]:
        if self.record is None:
            return {"Continue": "" if self.problem else "no game yet"}
        number, total = self.record.current.start.episode, len(self._pack.spec.episodes)
        title = self._pack.title_of(number) if number <= total else ""
        return {
            "Continue": f"{number}. {title}",
            "Episodes": f"{len(self.record.reached)} of {total} reached",
        }

    def endings(self, width: int) -> list[Row]:
        titles = self._pack.spec.endings
        found = [titles[name] for name in (self.record.endings if self.record else ()) if name in titles]
        if not titles:
            return []
        count = [Span("quiet", f"Endings found: {len(found)} of {len(titles)}")]
        return [count, *wrap([Span("carried", " · ".join(found))], width)]

    def resume(self) -> None:
        self._enter(Wishes())

    def begin(self) -> None:
        renew = partial(self._enter, Wishes(new=True))
        if self.record is None and not self.problem:
            self._enter(Wishes())
        else:
            told = "The game that you have is kept in a file of its own, and the endings found stay found."
            self._pick("New game", told, [Option("Start from the beginning", renew), Option("Not now")])

    def offer_episodes(self) -> None:
        total = len(self._pack.spec.episodes)
        options = [
            Option(
                f"{number}. {self._pack.title_of(number)}",
                partial(self._enter, Wishes(episode=number, again=True)),
            )
            for number in (self.record.reached if self.record else (1,))
            if number <= total
        ]
        told = (
            "Play again from the start of any episode that you have reached, with what was carried into it."
        )
        self._pick("Episodes", told, options)

    def _pick(self, title: str, told: str, options: list[Option]) -> None:
        self._terminal.open(Picker(self._terminal, lambda _: [], title, words(told, "narration"), options))

    def _look(self) -> None:
        self.record: Record | None = None
        self.problem = ""
        try:
            saved = read_game(self._slot, self._pack)
            self.record = saved.record if saved else None
            with self._slot:
                pass  # another game may have it
        except DamagedSave as damage:
            self.problem = (
                f"The save is damaged. Continue offers {'its backup' if damage.has_backup else 'help'}."
            )
        except LastWordsError as error:
            self.problem = str(error)

    def _enter(self, wishes: Wishes, first: Callable[[], object] = lambda: None) -> None:
        terminal, slot = self._terminal, self._slot
        try:
            self._hold.enter_context(slot)
            first()
            self._session = open_game(slot, self._pack, wishes)
        except DamagedSave as damage:
            self._hold.close()
            restore, renew = (
                partial(self._enter, wishes, slot.restore),
                partial(self._enter, Wishes(new=True)),
            )
            terminal.open(damage_picker(terminal, damage, restore, renew))
        except LastWordsError as error:
            self._hold.close()
            self.problem = str(error)
        else:
            leave = Option("Back to the title", self._return)
            terminal.show(
                Conversation(terminal, self._session, slot.path, typing=wants_typing(), leave=leave)
            )

    def _return(self) -> None:
        self._hold.close()
        self._look()
        self._terminal.show(self._title)
