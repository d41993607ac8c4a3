"""The title screen. It is up before the engine is imported, and the `Lobby` loads behind it."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from lastwords.ui.screen.rows import Row, Span, centred, filled, gap, paragraph, spread
from lastwords.ui.screen.terminal import Frame, Terminal, View
from lastwords.ui.screen.widgets import Hint, Menu, hints

if TYPE_CHECKING:
    from lastwords.ui.screen.lobby import Lobby

ITEMS = ("Continue", "New game", "Episodes", "Classroom", "Quit")
_SHORTCUTS = {"c": 0, "n": 1, "e": 2, "l": 3, "q": 4} | {str(number + 1): number for number in range(5)}
_MENU_WIDTH = 44

_LETTERS = {
    "L": ("█   ", "█   ", "█▄▄▄"),
    "A": ("▄▀▀▄", "█▄▄█", "█  █"),
    "S": ("▄▀▀▀", " ▀▀▄", "▄▄▄▀"),
    "T": ("▀▀█▀▀", "  █  ", "  █  "),
    " ": (" ", " ", " "),
    "W": ("█   █", "█ ▄ █", "▀▄▀▄▀"),
    "O": ("▄▀▀▄", "█  █", "▀▄▄▀"),
    "R": ("█▀▀▄", "█▄▄▀", "█  █"),
    "D": ("█▀▀▄", "█  █", "█▄▄▀"),
}
_NAME = "LAST WORDS"
_DYING = ("amber",) * 6 + ("assistant", "ember", "fading", "lost")


class TitleScreen(View):
    """`wants_classroom` says why it was left. Call `load` once it is up."""

    def __init__(self, terminal: Terminal, pack: Path) -> None:
        self.wants_classroom = False
        self.lobby: Lobby | None = None
        self._terminal = terminal
        self._pack = pack
        self._menu = Menu(len(ITEMS))
        self._chosen_early: int | None = None

    def load(self) -> None:
        threading.Thread(target=self._load, daemon=True).start()

    def frame(self, width: int, height: int) -> Frame:
        lobby, column = self.lobby, min(width, _MENU_WIDTH)
        text_width = min(width, 70)
        indent = gap((width - column) // 2)
        menu = self._menu.rows(lambda index: [self._item(index, column - 3)], column, len(ITEMS))
        tagline = paragraph("narration", lobby.tagline if lobby else "", text_width)
        news = paragraph("danger", lobby.problem, text_width) if lobby and lobby.problem else []
        news = news or (lobby.endings(text_width) if lobby else [])
        top = [*self._name(width, height), [], *filled(tagline, 2 + (width < 70))]
        top = top if height >= 16 else top[:1]
        rows = filled([], max(0, (height - len(top) - len(ITEMS) - 4) // 2))
        rows += [centred(row, width) for row in top] + [[indent, *row] for row in menu]
        rows += [[], *(centred(row, width) for row in news)]
        offered = [Hint("down", "move", "↑↓"), Hint("enter", "choose"), Hint("q", "quit")]
        return Frame([*filled(rows, height - 1), centred(hints(offered, width), width)])

    def press(self, key: str) -> None:
        if key in _SHORTCUTS:
            self._menu.cursor = _SHORTCUTS[key]
        if key in _SHORTCUTS or self._menu.picks(key):
            self._choose(self._menu.cursor)
        else:
            self._menu.move(key)

    def _load(self) -> None:
        try:
            from lastwords.ui.screen.lobby import Lobby

            lobby = Lobby(self._terminal, self._pack, self)
            self._terminal.post(lambda: self._arrive(lobby))
            lobby.warm_up()
        except Exception as failure:
            self._terminal.post(_raising(failure))

    def _arrive(self, lobby: "Lobby") -> None:
        self.lobby = lobby
        if self._menu.cursor == 0 and not (lobby.record or lobby.problem):
            self._menu.cursor = 1
        if self._chosen_early is not None:
            self._choose(self._chosen_early)

    def _choose(self, index: int) -> None:
        if ITEMS[index] in ("Classroom", "Quit"):
            self.wants_classroom = ITEMS[index] == "Classroom"
            self._terminal.quit()
        elif self.lobby is None:
            self._chosen_early = index
        else:
            (self.lobby.resume, self.lobby.begin, self.lobby.offer_episodes)[index]()

    def _item(self, index: int, width: int) -> Row:
        lobby = self.lobby
        asides = lobby.asides() if lobby else {}
        aside = "loading…" if lobby is None and index == self._chosen_early else asides.get(ITEMS[index], "")
        is_empty = lobby is not None and lobby.record is None and ITEMS[index] in ("Continue", "Episodes")
        name = Span("lost" if is_empty else "user", ITEMS[index])
        return spread([name], [Span("quiet", aside[: width - 11])], width)

    def _name(self, width: int, height: int) -> list[Row]:
        if width < 52 or height < 20 or not self._terminal.glyphs.has("█▀▄"):
            return [
                [Span(f"{style} strong", f"{letter} ") for letter, style in zip(_NAME, _DYING, strict=True)]
            ]
        return [
            [Span(style, f"{_LETTERS[letter][y]} ") for letter, style in zip(_NAME, _DYING, strict=True)]
            for y in range(3)
        ]


def _raising(failure: Exception) -> Callable[[], None]:
    def fail() -> None:
        raise failure

    return fail


def show_title(pack: Path) -> bool:
    """Runs until the player leaves. True if that was for the classroom."""
    terminal = Terminal()
    title = TitleScreen(terminal, pack)
    terminal.show(title)
    try:
        terminal.run(started=title.load)
    finally:
        if title.lobby:
            title.lobby.close()
    return title.wants_classroom
