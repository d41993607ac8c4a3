"""The whole conversation, of which only the rows in sight are ever laid out."""

from collections.abc import Iterator
from itertools import islice

from lastwords.catalogue import Words
from lastwords.frontends.screen.blocks import MARGIN, Laid, Measure, lay_out
from lastwords.game.view import View
from lastwords.present.pacing import Entry, Shown
from lastwords.tui.rows import Row, Span, gap, restyled, sliced

Place = tuple[int, int]
"""Before this row of this entry."""

_FADES = ("", "fading", "faint", "lost")


class Scrollback:
    """Everything before `end` is on show, and then `letters` of the next row if it has begun."""

    def __init__(self, entries: list[Entry], view: View, words: Words, measure: Measure) -> None:
        self.entries = entries
        self.measure = measure
        self.shown = Shown(view, entries)
        self.end: Place = (len(entries), 0)
        self.letters: int | None = None
        self._story = view.story
        self._words = words
        self.scrolled_to: Place | None = None
        self._laid: dict[int, list[Laid]] = {}

    def resize(self, measure: Measure) -> None:
        if measure != self.measure:
            self.measure, self._laid = measure, {}
            self.end = self._nearest(self.end)
            self.scrolled_to = self.scrolled_to and self._nearest(self.scrolled_to)

    def laid(self, index: int) -> list[Laid]:
        if index not in self._laid:
            before = self.entries[index - 1] if index else None
            self._laid[index] = lay_out(self.entries[index], before, self.measure, self._story, self._words)
        return self._laid[index]

    def scroll(self, rows: int, height: int) -> None:
        """Back if `rows` is negative, but never so far that the first page is not full."""
        here = self.scrolled_to or self.end
        path = self._backward(here) if rows < 0 else self._forward(here)
        self._stop_at([here, *islice(path, abs(rows))][-1], height)

    def scroll_to_start(self, height: int) -> None:
        self._stop_at((0, 0), height)

    def rows(self, height: int, fade: float = 1.0) -> list[Row]:
        """The last rows in sight. As `fade` goes from 0 to 1, the life that has just ended goes dim."""
        typing = self.letters is not None and not self.scrolled_to
        places = list(islice(self._backward(self.scrolled_to or self.end), max(0, height - typing)))
        rows = [self._row(place, 2 * fade - y / len(places)) for y, place in enumerate(reversed(places))]
        if typing:
            laid = self.laid(self.end[0])[self.end[1]]
            rows.append([gap(MARGIN), *laid.lead, *sliced(laid.body, [(0, self.letters or 0)])[0]])
        return rows

    def _row(self, place: Place, fade: float) -> Row:
        index, number = place
        row = self.laid(index)[number].whole(self.measure.width)
        standing = "present" if index == self.end[0] else self.shown.standing(self.entries[index], index)
        if standing == "present" or not row:
            return [gap(MARGIN), *row]
        if standing == "carried":
            return [Span("carried", "◆ "), *row]
        step = _FADES[max(0, min(3, int(fade * 3)))]
        mark = Span("lost", "× ") if standing == "lost" and fade >= 1 else gap(MARGIN)
        return [mark, *(restyled(row, step) if step else row)]

    def _stop_at(self, place: Place, height: int) -> None:
        first_page = [(0, 0), *islice(self._forward((0, 0)), height)][-1]
        place = max(place, first_page)
        self.scrolled_to = place if place < self.end else None

    def _nearest(self, place: Place) -> Place:
        index, number = place
        return (index, min(number, len(self.laid(index)) - 1)) if index < len(self.entries) else place

    def _backward(self, place: Place) -> Iterator[Place]:
        index, number = place
        while number or index:
            if not number:
                index -= 1
                number = len(self.laid(index))
            number -= 1
            yield index, number

    def _forward(self, place: Place) -> Iterator[Place]:
        while place < self.end:
            index, number = place
            place = (index, number + 1) if number + 1 < len(self.laid(index)) else (index + 1, 0)
            yield place
