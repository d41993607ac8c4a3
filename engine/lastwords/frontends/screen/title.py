"""The title screen. It is up before the engine is imported, and the `Lobby` loads behind it."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from lastwords.tui.rows import Row, Span, centred, crop, filled, gap, paragraph, spread
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import Hint, Menu, hints

if TYPE_CHECKING:
    from lastwords.frontends.screen.lobby import Lobby

# Each item of the menu, and the letter that picks it.
_ITEMS = {
    "continue": "c",
    "new": "n",
    "episodes": "e",
    "endings": "f",
    "shift": "s",
    "classroom": "l",
    "quit": "q",
}
_NAMES = tuple(_ITEMS)
_SHORTCUTS = {key: index for index, letter in enumerate(_ITEMS.values()) for key in (letter, str(index + 1))}
_NEED_A_GAME = ("continue", "episodes")
_MENU_WIDTH = 46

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
        self._menu = Menu(len(_ITEMS))
        self._chosen_early: int | None = None

    def load(self) -> None:
        threading.Thread(target=self._load, daemon=True).start()

    def frame(self, width: int, height: int) -> Frame:
        lobby, words = self.lobby, self._terminal.words
        column, text_width = min(width, _MENU_WIDTH), min(width, 70)
        menu = self._menu.rows(lambda index: [self._item(index, column - 3)], column, len(_ITEMS))
        tagline = paragraph("narration", lobby.offered.tagline if lobby else "", text_width)
        news = paragraph("danger", lobby.problem, text_width) if lobby and lobby.problem else []
        news = news or [crop([Span("quiet", lobby.offered.byline if lobby else "")], width)]
        top = [*self._name(width, height), [], *filled(tagline, 2 if width >= 70 else 3), []]
        top = top if height >= 18 else top[:1]
        rows = filled([], max(0, (height - len(top) - len(_ITEMS) - 4) // 2))
        rows += [centred(row, width) for row in top] + [[gap((width - column) // 2), *row] for row in menu]
        rows += [[], *(centred(row, width) for row in news)]
        offered = [
            Hint("down", words("hint.move"), "↑↓"),
            Hint("enter", words("hint.choose")),
            Hint("q", words("hint.quit")),
        ]
        return Frame([*filled(rows, height - 1), centred(hints(offered, width, words), width)])

    def press(self, key: str) -> None:
        if key in _SHORTCUTS:
            self._menu.cursor = _SHORTCUTS[key]
        if key in _SHORTCUTS or self._menu.picks(key):
            self._choose(self._menu.cursor)
        else:
            self._menu.move(key)

    def _load(self) -> None:
        try:
            from lastwords.frontends.screen.lobby import Lobby

            lobby = Lobby(self._terminal, self._pack, self)
            self._terminal.post(lambda: self._arrive(lobby))
            lobby.warm_up()
        except Exception as failure:
            self._terminal.post(_raising(failure))

    def _arrive(self, lobby: "Lobby") -> None:
        self.lobby, self._terminal.words = lobby, lobby.words
        self._terminal.use_colours(lobby.colours)
        if self._menu.cursor == 0 and not (lobby.progress or lobby.problem):
            self._menu.cursor = 1
        if self._chosen_early is not None:
            self._choose(self._chosen_early)

    def _choose(self, index: int) -> None:
        lobby, name = self.lobby, _NAMES[index]
        if name in ("classroom", "quit"):
            self.wants_classroom = name == "classroom"
            self._terminal.quit()
        elif lobby is None:
            self._chosen_early = index
        else:
            ways = {
                "continue": lobby.resume,
                "new": lobby.begin,
                "episodes": lobby.offer_episodes,
                "endings": lobby.show_endings,
                "shift": lobby.offer_nights,
            }
            ways[name]()

    def _item(self, index: int, width: int) -> Row:
        lobby, words, name = self.lobby, self._terminal.words, _NAMES[index]
        aside = words("lobby.loading") if index == self._chosen_early and not lobby else ""
        if lobby and not (lobby.problem and name == "continue"):
            aside = lobby.offered.asides.get(name, "")
        is_empty = lobby is not None and lobby.progress is None and name in _NEED_A_GAME
        label = words(f"lobby.{name}")
        beside = crop([Span("quiet", aside)], width - len(label) - 2)
        return spread([Span("lost" if is_empty else "user", label)], beside, width)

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
