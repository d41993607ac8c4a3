"""Exhibits as rows of a screen.

`draw` uses the height that it is given where that helps, and passes it only where it cannot be made shorter.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import ceil

from rich.cells import cell_len

from lastwords.classroom import charts
from lastwords.classroom.exhibits import (
    Ballot,
    Bars,
    Cell,
    Checklist,
    Columns,
    Exhibit,
    Grid,
    Meter,
    Pair,
    Points,
    Quote,
    Replies,
    Script,
    Spoken,
    Strip,
    Strips,
    Talk,
    simplified,
)
from lastwords.classroom.token_text import BOUNDARY, counted, ids_of, visible
from lastwords.tui.rows import (
    Row,
    Span,
    centred,
    crop,
    fit,
    gap,
    hanging,
    paragraph,
    stacked,
    table_cell,
    width_of,
    wrap,
)

_MARKS = {"yes": Span("string strong", "✓ "), "no": Span("danger strong", "× "), "": Span("", "")}
_CELL_STYLES = {"yes": "string strong", "no": "danger strong", "": "user"}
_SPEAKER_STYLES = {"YOU": "user", "AI": "assistant", "TOOL": "tool"}
_LEAST_TALK = 6
_WIDEST_POINTS = 84
_NOTHING: Row = []


def draw(exhibit: Exhibit, width: int, height: int) -> list[Row]:
    match exhibit := simplified(exhibit):
        case Quote():
            return _quote(exhibit, width, height)
        case Strips():
            return _strips(exhibit, width, height)
        case Talk():
            return _talk(exhibit, width, max(height, _LEAST_TALK))
        case Grid():
            return _grid(exhibit, width, height)
        case Checklist():
            return _checklist(exhibit, width, height)
        case Pair():
            return _pair(exhibit, width, height)
        case Replies():
            return _replies(exhibit, width, height)
        case Points():
            return _points(exhibit, width, height)
        case Script():
            return _script(exhibit, width, height)
        case Ballot():
            return charts.ballot(exhibit, width, height)
        case Bars():
            return charts.bars(exhibit, width, height)
        case Columns():
            return charts.columns(exhibit, width, height)
        case Meter():
            return charts.meter(exhibit, width, height)


def shortened(rows: list[Row], height: int) -> list[Row]:
    """At most `height` rows, the last of which says if any are left out."""
    if len(rows) <= height:
        return rows
    return (
        [*rows[: height - 1], [Span("quiet", f"… {len(rows) - height + 1} more lines")]] if height > 0 else []
    )


def _spaced(blocks: Iterable[list[Row]], height: int) -> list[Row]:
    """With a blank row between blocks if there is room for all of them."""
    blocks = list(blocks)
    airy = sum(map(len, blocks)) + len(blocks) - 1 <= height
    return stacked(blocks, airy)


def _widest(texts: Iterable[str], most: int) -> int:
    return min(max(map(cell_len, texts), default=0), most)


def _cell(cell: Cell, width: int) -> list[Row]:
    mark = _MARKS[cell.mark]
    return hanging([mark], paragraph(_CELL_STYLES[cell.mark], cell.text, width - len(mark.text)))


def _quote(quote: Quote, width: int, height: int) -> list[Row]:
    spans = [Span("user strong", quote.text)]
    if quote.beyond:
        spans += [Span("alarm", " CUT "), Span("quiet", quote.beyond)]
    rows = wrap(spans, width - 2)
    if quote.label:
        rows = paragraph("amber", quote.label, width - 2) + rows
    return [[Span("amber", "▌ "), *row] for row in shortened(rows, max(height, 4))]


def _strips(strips: Strips, width: int, height: int) -> list[Row]:
    labels = _widest((strip.label for strip in strips.rows), width // 4)
    counts = _widest((_count_of(strip) for strip in strips.rows), 8) if labels else 0
    blocks = []
    for strip in strips.rows:
        lead = table_cell("user strong", strip.label, labels)
        lead += table_cell("amber strong", _count_of(strip).rjust(counts), counts)
        lines = _chips(strip, width - width_of(lead), strips.ids)
        blocks.append(hanging(lead, _spaced(lines, height if len(strips.rows) == 1 else 0)))
    return _spaced(blocks, height)


def _count_of(strip: Strip) -> str:
    return f"{sum(len(piece.ids) for piece in strip.pieces):,}"


def _chips(strip: Strip, width: int, with_ids: bool) -> list[list[Row]]:
    """Lines of tokens, each a row of their text and perhaps a row of their ids."""
    edge = Span("quiet", BOUNDARY)
    lines: list[list[Row]] = []
    used = width
    for index, piece in enumerate(strip.pieces):
        style = "carried token strong" if index % 2 else "amber token strong"
        parts = [Span(style, visible(piece.text) if with_ids else counted(piece))]
        if with_ids:
            parts.append(Span("quiet", ids_of(piece)))
        size = _widest((part.text for part in parts), width - 2)
        if used + size + 1 > width:
            lines.append([[edge] for _ in parts])
            used = 1
        for row, part in zip(lines[-1], parts, strict=True):
            row += [*crop([part], size), Span(part.style, " " * (size - cell_len(part.text))), edge]
        used += size + 1
    return lines or [[[]]]


def _talk(talk: Talk, width: int, height: int) -> list[Row]:
    """Whole messages, from the end that matters. All but a cut one are kept to two rows."""
    blocks: list[list[Row]] = []
    room = height
    for index, line in enumerate(reversed(talk.lines) if talk.from_end else talk.lines, 1):
        block = _spoken(line, width, max(2, height // 2))
        room -= len(block) + bool(blocks)
        if blocks and room < (2 if index < len(talk.lines) else 0):
            more = len(talk.lines) - len(blocks)
            blocks.append([[gap(6), Span("quiet", f"… {more} {'before' if talk.from_end else 'more'}")]])
            break
        blocks.append(block)
    return _spaced(blocks[::-1] if talk.from_end else blocks, height)


def _spoken(line: Spoken, width: int, most: int) -> list[Row]:
    style = _SPEAKER_STYLES[line.speaker]
    inner = width - 12
    said = " ".join(line.said.split())
    if line.unsaid:
        spans = [Span(f"{style} strong", said), Span("alarm", " FULL ")]
        rows = wrap(spans, inner)[-most:]
    else:
        rows = paragraph(style, said, inner)
        if len(rows) > 2:
            rows = [rows[0], crop([*rows[1], gap(1), *rows[2]], inner)]
    rows[0] = [*fit(rows[0], inner), Span("quiet", f"{line.tokens:+,}".rjust(6))]
    return hanging(table_cell(f"{style} strong", line.speaker, 4), rows)


def _grid(grid: Grid, width: int, height: int) -> list[Row]:
    cells = [cell for _, row in grid.rows for cell in row]
    natural = _widest([*grid.heads, *(f"✓ {cell.text}" for cell in cells)], width) + 2
    labels = _widest(
        (label for label, _ in grid.rows), max(width - natural * len(grid.heads) - 2, width // 3)
    )
    size = min(natural + 2, (width - labels - 2) // len(grid.heads))

    def across(parts: Iterable[Row]) -> Row:
        return [span for part in parts for span in [*fit(part, size - 1), gap(1)]]

    def brief(cell: Cell) -> Row:
        row = [_MARKS[cell.mark], Span(_CELL_STYLES[cell.mark], cell.text)]
        return row if width_of(row) < size or not cell.mark else row[:1]

    heads = [paragraph("amber strong", head, size - 1)[:2] for head in grid.heads]
    top = [[gap(labels + 2), *across(parts)] for parts in zip_longest(*heads, fillvalue=_NOTHING)]
    body = [
        [[*table_cell("user strong", label, labels), *across(map(brief, row))]] for label, row in grid.rows
    ]
    return _spaced([top, *body] if any(grid.heads) else body, height)


def _checklist(checklist: Checklist, width: int, height: int) -> list[Row]:
    """In two columns where they fit, or where one would be too tall."""
    items = [
        [_MARKS[item.mark] if item.mark else Span("amber", "• "), Span(_CELL_STYLES[item.mark], item.text)]
        for item in checklist.items
    ]
    size = max(map(width_of, items), default=0) + 4
    if len(items) < 4 or (size * 2 - 4 > width and len(items) <= height):
        return _spaced(([crop(item, width)] for item in items), height)
    size, half = min(size, width // 2), ceil(len(items) / 2)
    pairs = zip_longest(items[:half], items[half:], fillvalue=_NOTHING)
    return _spaced(
        ([[*fit(left, size - 2), gap(2), *crop(right, width - size)]] for left, right in pairs), height
    )


def _pair(pair: Pair, width: int, height: int) -> list[Row]:
    is_narrow = width < 56
    size = width if is_narrow else (width - 3) // 2

    def side(heading: str, cells: Sequence[Cell]) -> list[list[Row]]:
        return [[crop([Span("amber strong", heading)], size)], *(_cell(cell, size)[:3] for cell in cells)]

    sides = [side(heading, cells) for heading, cells in pair.sides.items()]
    if is_narrow:
        return _spaced((_spaced(each, 0) for each in sides), height)
    airy = all(len(_spaced(each, 10_000)) <= height for each in sides)
    rows = zip_longest(*(_spaced(each, height if airy else 0) for each in sides), fillvalue=_NOTHING)
    return [[*fit(left, size), Span("quiet", " │ "), *fit(right, size)] for left, right in rows]


def _replies(replies: Replies, width: int, height: int) -> list[Row]:
    """Answers wrap where there is room, and are otherwise kept to a row each."""
    labels = _widest((label for rows in replies.sections.values() for label, _ in rows), width * 2 // 5)
    inner = width - labels - 2

    def sections(most: int) -> list[list[list[Row]]]:
        return [
            ([[crop([Span("amber strong", heading)], width)]] if heading else [])
            + [
                hanging(table_cell("amber", label, labels), _at_most(_cell(cell, inner), most, inner))
                for label, cell in rows
            ]
            for heading, rows in replies.sections.items()
        ]

    for most in (3, 2, 1):
        blocks = [block for section in sections(most) for block in section]
        if sum(map(len, blocks)) + len(blocks) - 1 <= height:
            return _spaced(blocks, height)
        rows = _spaced((_spaced(section, 0) for section in sections(most)), height)
        if len(rows) <= height:
            break
    return rows or [centred([Span("quiet", "Nothing to show.")], width)]


def _points(points: Points, width: int, height: int) -> list[Row]:
    width = min(width, _WIDEST_POINTS)
    labels = _widest((label or "•" for label, _ in points.items), width // 3)
    blocks = []
    for label, text in points.items:
        heads = paragraph("amber strong", label or "•", labels)
        rows = zip_longest(heads, paragraph("user", text, width - labels - 2), fillvalue=_NOTHING)
        blocks.append([[*fit(head, labels + 2), *row] for head, row in rows])
    return _spaced(blocks, height)


def _script(script: Script, width: int, height: int) -> list[Row]:
    """As many of the last lines as fit whole, or else the end of the last."""
    names = _widest((speaker for _, speaker, _ in script.lines), 10)
    blocks: list[list[Row]] = []
    room = height = max(height, 2)
    for style, speaker, text in reversed(script.lines):
        lead = table_cell(f"{style} strong", speaker, names)
        rows = hanging(lead, paragraph(style, text, width - width_of(lead)))
        if blocks and len(rows) > room:
            break
        blocks.insert(0, [fit(row, width) for row in rows[-room:]])
        room -= len(blocks[0])
    return _spaced(blocks, height)


def _at_most(rows: list[Row], most: int, width: int) -> list[Row]:
    if len(rows) <= most:
        return rows
    return [
        *rows[: most - 1],
        [*fit(rows[most - 1], min(width - 1, width_of(rows[most - 1]))), Span("quiet", "…")],
    ]
