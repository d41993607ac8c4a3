"""The parts that every view is made of: rules, key hints and menus."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lastwords.ui.screen.rows import Row, Span, clickable, crop, fit, gap, restyled, width_of

PICK = "pick-"
_KEY_NAMES = {" ": "space", "escape": "esc", "pageup": "pgup", "c-t": "^T", "c-z": "^Z", "c-q": "^Q"}


class Hint(NamedTuple):
    """`shown` stands for the key where several do the same thing."""

    key: str
    does: str
    shown: str = ""


def hints(offered: Sequence[Hint], width: int) -> Row:
    """As many as fit, from the first. The last is always there."""
    parts = [
        [Span("amber", shown or _KEY_NAMES.get(key, key), key), Span("quiet", f" {does}", key), gap(2)]
        for key, does, shown in offered
    ]
    while len(parts) > 1 and sum(map(width_of, parts)) - 2 > width:
        del parts[-2]
    return [span for part in parts for span in part][:-1]


def rule(width: int, left: Row | None = None, right: Row | None = None) -> Row:
    """A line across, with words let into it."""
    start = [Span("line", "─ "), *crop(left, width - 4), gap(1)] if left else []
    room = width - width_of(start) - 4
    end = [gap(1), *crop(right, room), Span("line", " ─")] if right and room > 8 else []
    return [*start, Span("line", "─" * (width - width_of(start) - width_of(end))), *end]


class Menu:
    """A cursor in a list of `count` items. Only the items in sight are ever drawn."""

    def __init__(self, count: int, cursor: int = 0) -> None:
        self.count = count
        self.cursor = cursor
        self.above = self.below = 0

    def move(self, key: str) -> None:
        page = max(1, self.count - self.above - self.below - 1)
        steps = {"up": -1, "down": 1, "wheel-up": -1, "wheel-down": 1, "pageup": -page, "pagedown": page}
        steps |= {"home": -self.count, "end": self.count}
        self.cursor = max(0, min(self.count - 1, self.cursor + steps.get(key, 0)))

    def picks(self, key: str) -> bool:
        """Whether the key takes the item at the cursor. A click first moves the cursor to its item."""
        number = key.removeprefix(PICK)
        if number != key and int(number) < self.count:
            self.cursor = int(number)
            return True
        return key == "enter" and self.count > 0

    def rows(
        self,
        draw: Callable[[int], list[Row]],
        width: int,
        height: int,
        heading: Callable[[int], list[Row]] = lambda _: [],
        *,
        active: bool = True,
    ) -> list[Row]:
        """`draw` gives an item's rows, two cells narrower than `width`. `heading` gives what is over it."""
        self.cursor = max(0, min(self.cursor, self.count - 1))
        first, room = self.cursor + 1, height
        while first > min(self.above, self.cursor) and self.count:
            room -= len(heading(first - 1)) + len(draw(first - 1))
            if room < 0:
                break
            first -= 1
        self.above = index = min(first, self.cursor)
        rows: list[Row] = []
        while index < self.count and len(rows) < height:
            rows += heading(index)
            is_current = active and index == self.cursor
            for number, row in enumerate(draw(index)):
                mark = Span("amber strong", "› ") if is_current and number == 0 else gap(2)
                whole = clickable(fit([mark, *row], width), f"{PICK}{index}")
                rows.append(restyled(whole, "selected") if is_current else whole)
            index += 1
        self.below = self.count - index + (len(rows) > height)
        return rows[:height]

    def beyond(self) -> Row:
        """How many items are out of sight."""
        parts = [f"↑ {self.above}"] * bool(self.above) + [f"↓ {self.below}"] * bool(self.below)
        return [Span("quiet", f"{'  '.join(parts)} more")] if parts else []
