"""Views that open over another: a page to read, and a list to pick from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lastwords.ui.screen.rows import Row, Span, filled, paragraph, spread, width_of
from lastwords.ui.screen.terminal import Frame, Terminal, View
from lastwords.ui.screen.widgets import Hint, Menu, hints, rule

Draw = Callable[[int], list[Row]]
"""The rows of something, at a width."""

_CLOSING = ("escape", "q", "backspace")


class Option(NamedTuple):
    """With no `action`, picking it only closes the list."""

    text: str
    action: Callable[[], object] | None = None
    aside: str = ""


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
        self._width = self._top = self._room = 0

    def frame(self, width: int, height: int) -> Frame:
        if width != self._width:
            self._width, self._rows = width, self._body(width)
        head = self._header(width)
        self._room = room = height - len(head) - 3
        self._top = top = max(0, min(self._top, len(self._rows) - room))
        below = len(self._rows) - top - room
        offered = [Hint(" ", "scroll", "↑↓")] * (len(self._rows) > room) + [Hint("escape", "back")]
        return Frame(
            [
                *head,
                rule(width, [Span("amber strong", self._title)]),
                *filled(self._rows[top : top + room], room),
                rule(width, None, [Span("quiet", f"↓ {below:,} more", " ")] if below > 0 else None),
                hints(offered, width),
            ]
        )

    def press(self, key: str) -> None:
        page, whole = self._room - 1, len(self._rows)
        steps = {"up": -1, "down": 1, "wheel-up": -3, "wheel-down": 3, "home": -whole, "end": whole}
        self._top += (steps | {"pageup": -page, "pagedown": page, " ": page}).get(key, 0)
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
        rows = self._menu.rows(lambda index: self._option(index, width - 2), width, room - len(above) - 1)
        offered = [Hint("", "move", "↑↓"), Hint("", "choose", "enter"), Hint("escape", "back")]
        foot = [rule(width, None, self._menu.beyond()), hints(offered, width)]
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
        first, *rest = paragraph("user", option.text[: 4 * width], width - width_of(aside) - 2)
        more = [[Span("quiet", "…")]] * (len(rest) > 3)
        return [spread(first, aside, width), *rest[: 3 - len(more)], *more]


def words(text: str, style: str = "") -> Draw:
    return lambda width: paragraph(style, text, width)
