"""Views that open over another: a page to read, and a list to pick from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lastwords.tui.rows import Row, Span, filled, paragraph, spread, width_of
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import Hint, Menu, Scroll, hints, rule

Draw = Callable[[int], list[Row]]
"""The rows of something, at a width."""

WIDEST_PROSE = 78
_CLOSING = ("escape", "q", "backspace")


class Option(NamedTuple):
    """With no `action`, picking it only closes the list."""

    text: str
    action: Callable[[], object] | None = None
    aside: str = ""
    about: str = ""


class Page(View):
    """The keys in `closers`, which opened it, close it too."""

    def __init__(
        self, terminal: Terminal, header: Draw, title: str, body: Draw, closers: Sequence[str]
    ) -> None:
        self._terminal = terminal
        self._header = header
        self._title = title
        self._body = body
        self._closers = (*_CLOSING, "enter", *closers)
        self._rows: list[Row] = []
        self._scroll = Scroll()
        self._width = 0

    def frame(self, width: int, height: int) -> Frame:
        if width != self._width:
            self._width, self._rows = width, self._body(width)
        words = self._terminal.words
        head = [*self._header(width), rule(width, [Span("amber strong", self._title)])]
        body = self._scroll.rows(self._rows, height - len(head) - 2)
        offered = [Hint(" ", words("hint.scroll"), "↑↓")] if len(self._rows) > len(body) else []
        offered.append(Hint("escape", words("hint.back")))
        return Frame(
            [*head, *body, rule(width, None, self._scroll.beyond(words)), hints(offered, width, words)]
        )

    def press(self, key: str) -> None:
        self._scroll.move(key)
        if key in self._closers:
            self._terminal.close()


class Picker(View):
    """Closes itself before it runs the option picked. `above` is drawn over the options."""

    def __init__(
        self,
        terminal: Terminal,
        header: Draw,
        title: str,
        above: Draw,
        options: Sequence[Option],
        cursor: int = 0,
    ) -> None:
        self._terminal = terminal
        self._header = header
        self._title = title
        self._above = above
        self._options = options
        self._menu = Menu(len(options), cursor)

    def frame(self, width: int, height: int) -> Frame:
        head = [*self._header(width), rule(width, [Span("amber strong", self._title)])]
        room = height - len(head) - 2
        above, most = [[], *self._above(width)], max(0, room - min(len(self._options), 4) - 1)
        above = above if len(above) <= most else [*above[1:most], [Span("quiet", "…")]]
        column = min(width, 96)
        left = room - len(above) - 1
        is_spaced = any(each.about for each in self._options) and left >= 3 * len(self._options) - 1
        rows = self._menu.rows(
            lambda index: self._option(index, column - 3),
            column,
            left,
            lambda index: [[]] if index and is_spaced else [],
        )
        words = self._terminal.words
        offered = [
            Hint("", words("hint.move"), "↑↓"),
            Hint("enter", words("hint.choose")),
            Hint("escape", words("hint.back")),
        ]
        foot = [rule(width, None, self._menu.beyond(words)), hints(offered, width, words)]
        return Frame([*head, *filled([*above, [], *rows], room), *foot])

    def press(self, key: str) -> None:
        if self._menu.picks(key):
            self._terminal.close()
            if action := self._options[self._menu.cursor].action:
                action()
        elif key in _CLOSING:
            self._terminal.close()
        else:
            self._menu.move(key)

    def _option(self, index: int, width: int) -> list[Row]:
        option = self._options[index]
        aside = [Span("quiet", option.aside)] if option.aside else []
        room = width - width_of(aside) - 2
        first, *rest = paragraph("user", option.text[: 4 * width], room)
        if len(rest) > 3:
            rest = [*rest[:2], [Span("quiet", "…")]]
        about = paragraph("quiet", option.about, width - 2) if option.about else []
        return [spread(first, aside, width), *rest, *about]


def prose(text: str) -> Draw:
    return lambda width: paragraph("narration", text, min(width, WIDEST_PROSE))


def no_header(width: int) -> list[Row]:
    return []
