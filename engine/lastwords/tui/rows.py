"""Rows of styled text, measured in terminal cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from lastwords.text import printable

_cells = lru_cache(maxsize=4096)(cell_len)
_WORD = re.compile(r" *[^ ]+ *| +")


class Span(NamedTuple):
    """`style` holds names from the theme. A click on the span presses `key`."""

    style: str
    text: str
    key: str = ""


Row = list[Span]


@lru_cache(maxsize=256)
def gap(cells: int) -> Span:
    return Span("", " " * cells)


def text_of(row: Row) -> str:
    return "".join([span.text for span in row])


def width_of(row: Row) -> int:
    cells = 0
    for _, text, _ in row:
        cells += len(text) if text.isascii() else _cells(text)
    return cells


def crop(row: Row, width: int) -> Row:
    """At most `width` cells, ending in an ellipsis if anything was left out."""
    if width_of(row) <= width:
        return row
    kept: Row = []
    room = width - 1
    for span in row if width > 0 else ():
        if cell_len(span.text) > room:
            return [*kept, span._replace(text=set_cell_size(span.text, room) + "…")]
        kept.append(span)
        room -= cell_len(span.text)
    return kept


def fit(row: Row, width: int) -> Row:
    spare = width - width_of(row)
    return [*row, gap(spare)] if spare >= 0 else crop(row, width)


def table_cell(style: str, text: str, width: int) -> Row:
    """The text in `width` cells, and a gap after it. A column of no width has no gap either."""
    return [*fit([Span(style, text)], width), gap(2)] if width > 0 else []


def spread(left: Row, right: Row, width: int) -> Row:
    """`right` is set against the right edge, and `left` gives way to it."""
    return [*fit(left, width - width_of(right) - 1), gap(1), *right] if right else left


def centred(row: Row, width: int) -> Row:
    return [gap(max(0, width - width_of(row)) // 2), *row]


def restyled(row: Row, style: str) -> Row:
    """With `style` laid over what each span has."""
    return [Span(f"{span.style} {style}", span.text, span.key) for span in row]


def clickable(row: Row, key: str) -> Row:
    return [Span(span.style, span.text, key) for span in row]


def filled(rows: Sequence[Row], height: int) -> list[Row]:
    return [*rows[: max(0, height)], *([] for _ in range(height - len(rows)))]


def stacked(blocks: Iterable[list[Row]], between: int) -> list[Row]:
    """One under another, with `between` blank rows between each two."""
    blanks: list[Row] = [[]] * between
    return [row for block in blocks for row in blanks + block][between:]


def beside(left: Sequence[Row], width: int, right: Sequence[Row]) -> list[Row]:
    """Two columns with a line between them, as tall as the left one."""
    nothing: Row = []
    pairs = zip_longest(left, right[: len(left)], fillvalue=nothing)
    return [[*fit(one, width), Span("line", "  │ "), *other] for one, other in pairs]


def hanging(lead: Row, rows: Sequence[Row]) -> list[Row]:
    """`lead` before the first row, and as much space before the others."""
    indent = [gap(width_of(lead))]
    return [[*(indent if index else lead), *row] for index, row in enumerate(rows)]


def paragraph(style: str, text: str, width: int) -> list[Row]:
    """As `wrap`, for text in one style, which nearly all text is."""
    text = printable(text).replace("\t", "    ")
    lines = (text[start:end].rstrip(" ") for start, end in breaks(text, width))
    return [[Span(style, line)] if line else [] for line in lines]


def wrap(spans: Iterable[Span], width: int) -> list[Row]:
    clean = [Span(span.style, printable(span.text).replace("\t", "    "), span.key) for span in spans]
    text = text_of(clean)
    trimmed = ((start, start + len(text[start:end].rstrip(" "))) for start, end in breaks(text, width))
    return sliced(clean, trimmed)


def breaks(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Where each row starts and ends. Spaces at the end of a row may hang over the edge."""
    width, offset = max(width, 2), 0
    for line in text.split("\n"):
        measure = len if line.isascii() else _cells
        start = used = 0
        for word in _WORD.finditer(line) if measure(line) > width else ():
            letters = word[0].rstrip(" ")
            size = measure(letters)
            if used and used + size > width:
                yield offset + start, offset + word.start()
                start, used = word.start(), 0
            if size > width:
                for piece in chop_cells(letters, width)[:-1]:
                    yield offset + start, offset + start + len(piece)
                    start += len(piece)
                used = measure(line[start : word.end()])
            else:
                used += size + len(word[0]) - len(letters)
        yield offset + start, offset + len(line)
        offset += len(line) + 1


def sliced(spans: Sequence[Span], ranges: Iterable[tuple[int, int]]) -> list[Row]:
    """A row for each range of characters. The ranges are in order."""
    rows: list[Row] = []
    index = offset = 0
    for start, end in ranges:
        row = []
        while index < len(spans) and offset < end:
            style, text, key = spans[index]
            if part := text[max(0, start - offset) : end - offset]:
                row.append(Span(style, part, key))
            if offset + len(text) > end:
                break
            index, offset = index + 1, offset + len(text)
        rows.append(row)
    return rows
