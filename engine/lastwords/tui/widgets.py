"""The parts that every view is made of: rules, key hints and menus."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from lastwords.catalogue import ENGLISH, Words
from lastwords.present.phrases import Phrase
from lastwords.tui.rows import (
    Row,
    Span,
    clickable,
    crop,
    filled,
    fit,
    gap,
    hanging,
    paragraph,
    restyled,
    width_of,
)

PICK = "pick-"
_NAMED_KEYS = {" ": "key.space", "enter": "key.enter", "escape": "key.escape", "tab": "key.tab"}


class Hint(NamedTuple):
    """`shown` stands for the key where several do the same thing."""

    key: str
    does: str
    shown: str = ""


def key_name(key: str, words: Words) -> str:
    if key in _NAMED_KEYS:
        return words(_NAMED_KEYS[key])
    return f"^{key[2:].upper()}" if key.startswith("c-") else key.upper() if key == "f1" else key


def hints(offered: Sequence[Hint], width: int, words: Words = ENGLISH) -> Row:
    """As many as fit, from the first. The last is always there."""
    parts = [
        [Span("amber", shown or key_name(key, words), key), Span("quiet", f" {does}", key), gap(2)]
        for key, does, shown in offered
    ]
    over = sum(map(width_of, parts)) - 2 - width
    while len(parts) > 1 and over > 0:
        over -= width_of(parts.pop(-2))
    return crop([span for part in parts for span in part][:-1], width)


def rule(width: int, left: Row | None = None, right: Row | None = None) -> Row:
    """A line across, with words let into it."""
    start = [Span("line", "─ "), *crop(left, width - 4), gap(1)] if left else []
    room = width - width_of(start) - 4
    end = [gap(1), *crop(right, room), Span("line", " ─")] if right and room > 8 else []
    return [*start, Span("line", "─" * (width - width_of(start) - width_of(end))), *end]


def heading(name: str, gloss: str, width: int) -> Row:
    return crop([Span("ember", name.upper()), Span("quiet", f"  {gloss}")], width)


def marked(phrase: Phrase, width: int) -> list[Row]:
    """Wrapped, and hanging from its mark."""
    lead = crop([Span(phrase.tone, f"{phrase.mark} ")], width // 2) if phrase.mark else []
    return hanging(lead, paragraph(phrase.tone, phrase.text, width - width_of(lead)))


class Scroll:
    """The part of some rows that is in sight. `below` counts the rest."""

    def __init__(self) -> None:
        self.top = self.below = self._room = 0

    def move(self, key: str) -> None:
        page, whole = self._room - 1, self.top + self.below
        steps = {"up": -1, "down": 1, "wheel-up": -3, "wheel-down": 3, "home": -whole, "end": whole}
        self.top += (steps | {"pageup": -page, "pagedown": page, " ": page}).get(key, 0)

    def rows(self, rows: Sequence[Row], height: int) -> list[Row]:
        self._room = height
        self.top = max(0, min(self.top, len(rows) - height))
        self.below = max(0, len(rows) - self.top - height)
        return filled(rows[self.top : self.top + height], height)

    def beyond(self, words: Words) -> Row:
        return [Span("quiet", words("screen.more", figures=f"↓ {self.below}"), " ")] if self.below else []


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

    def turn_page(self) -> None:
        """The first item that is not wholly in sight comes to the top."""
        self.above = self.cursor = min(self.count - 1, max(self.above + 1, self.count - self.below))

    def scroll(self, key: str) -> None:
        """The same moves as `move`, but of what is in sight."""
        self.cursor = self.above
        self.move(key)
        self.above = self.cursor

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
        draw, heading = cache(draw), cache(heading)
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
            over, own = heading(index), draw(index)
            is_current = active and index == self.cursor
            # A tall heading must not push the item at the cursor out of sight.
            rows += over[: max(0, height - len(own))] if is_current and not rows else over
            for number, row in enumerate(own):
                mark = Span("amber strong", "› ") if is_current and number == 0 else gap(2)
                whole = clickable(fit([mark, *row], width), f"{PICK}{index}")
                rows.append(restyled(whole, "selected") if is_current else whole)
            index += 1
        self.below = self.count - index + (len(rows) > height)
        return rows[:height]

    def beyond(self, words: Words) -> Row:
        """How many items are out of sight."""
        parts = [f"{arrow} {count}" for arrow, count in (("↑", self.above), ("↓", self.below)) if count]
        return [Span("quiet", words("screen.more", figures="  ".join(parts)))] if parts else []
