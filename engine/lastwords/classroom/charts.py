"""Thick bars. What sets one apart from another is always a label as well as a colour."""

from itertools import groupby

from rich.cells import cell_len

from lastwords.classroom.exhibits import Ballot, Bar, Bars, Columns, Meter
from lastwords.tui.rows import (
    Row,
    Span,
    centred,
    crop,
    fit,
    gap,
    hanging,
    paragraph,
    spread,
    table_cell,
)

_SERIES = ("amber", "carried")
_THICKEST = 3
_LEAST_COLUMN = 5
_TALLEST_COLUMN = 16
_LEAST_BALLOT = 8


def bars(chart: Bars, width: int, height: int) -> list[Row]:
    caption = paragraph("carried strong", chart.caption, width) if chart.caption else []
    if not chart.bars:
        return caption
    groups = [list(group) for _, group in groupby(chart.bars, key=lambda bar: bar.group or bar.label)]
    room = height - len(caption)
    gaps = len(groups) - 1 + bool(caption)
    airy = len(chart.bars) + len(groups) - 1 <= room
    thickness = max(1, min(_THICKEST, (room - gaps) // len(chart.bars)))
    names = _column(max(cell_len(bar.group) for bar in chart.bars), width // 5)
    labels = _column(max(cell_len(bar.label) for bar in chart.bars), width * 2 // 5)
    figures = _column(max(cell_len(bar.figure) for bar in chart.bars), width // 3)
    longest = max(width - names - labels - figures, 1)
    top = chart.top or max(bar.value for bar in chart.bars) or 1
    rows = list(caption)
    if caption and len(chart.bars) + gaps <= room:
        rows.append([])
    for group in groups:
        if airy and group is not groups[0]:
            rows.append([])
        for bar in group:
            length = _length(bar.value / top, longest)
            block = [
                Span(_SERIES[bar.series], "█" * length),
                Span("quiet", "░" * (longest - length) if chart.top else ""),
            ]
            name = table_cell("amber strong", bar.group if bar is group[0] else "", names - 2)
            label = [*name, *table_cell("user" if names else "user strong", bar.label, labels - 2)]
            figure = [gap(2), *crop([Span("user strong", bar.figure)], figures - 2)]
            rows += [
                [*label, *block, *figure] if layer == (thickness - 1) // 2 else [gap(names + labels), *block]
                for layer in range(thickness)
            ]
    return rows


def columns(chart: Columns, width: int, height: int) -> list[Row]:
    """Of more values than columns, evenly spaced ones are shown, from the first to the last."""
    tallest = max(chart.bars, key=lambda bar: bar.value)
    axis = cell_len(tallest.figure) + 1
    rise = max(_LEAST_COLUMN, min(height - 2, _TALLEST_COLUMN))
    count = max(1, min(len(chart.bars), (width - axis - 1) // 3))
    shown = [chart.bars[round(index * (len(chart.bars) - 1) / max(count - 1, 1))] for index in range(count)]
    step = max((width - axis - 1) // count, 2)
    lengths = [_length(bar.value / (tallest.value or 1), rise * 2) for bar in shown]
    rows = []
    for level in range(rise, 0, -1):
        scale = tallest.figure if level == rise else "0" if level == 1 else ""
        glyphs = ("█" if each >= 2 * level else "▄" if each == 2 * level - 1 else " " for each in lengths)
        body = "".join(f" {glyph * (step - 1)}" for glyph in glyphs)
        rows.append([Span("user strong", f"{scale} ".rjust(axis)), Span("quiet", "│"), Span("amber", body)])
    across = step * count
    rows.append([gap(axis), Span("quiet", "└".ljust(across + 1, "─"))])
    return [*rows, [gap(axis + 1), *_ends(shown[0], shown[-1], chart.caption, across)]]


def ballot(chart: Ballot, width: int, height: int) -> list[Row]:
    """Options wrap where there is room, and are otherwise kept to a row each."""
    figures = _column(max((cell_len(each.figure) for each in chart.options), default=0), width // 4)
    longest, top = width // 8, max((each.value for each in chart.options), default=0) or 1
    room = width - figures - longest - 9

    def option(number: int, bar: Bar, wraps: bool) -> list[Row]:
        lines = paragraph("user", bar.label, room)[:3] if wraps else [[Span("user", bar.label)]]
        votes = [
            Span("carried", "█" * _length(bar.value / top, longest)),
            Span("user strong", f" {bar.value:g}"),
        ]
        lines[0] = [*fit(lines[0], room), Span("quiet", bar.figure.rjust(figures)), gap(2), *votes]
        return [fit(row, width) for row in hanging([Span("amber strong", f"{number:<3}")], lines)]

    for wraps in (True, False):
        rows = [row for number, bar in enumerate(chart.options, 1) for row in option(number, bar, wraps)]
        if len(rows) <= max(height, _LEAST_BALLOT):
            break
    return rows


def meter(gauge: Meter, width: int, height: int) -> list[Row]:
    over = gauge.used - gauge.budget
    reading = f"{gauge.used:,} of {gauge.budget:,}"
    style = "danger" if over > 0 else "amber"
    lead = [Span("user strong", f"{gauge.label}  ")]
    end = [Span(f"{style} strong", f"  {reading}{'  OVER' if over > 0 else ''}")]
    longest = max(width - cell_len(lead[0].text + end[0].text), 1)
    length = _length(min(gauge.used / gauge.budget, 1), longest)
    block = [Span(style, "█" * length), Span("quiet", "░" * (longest - length))]
    rows = [[*lead, *block, *end], [gap(cell_len(lead[0].text)), *block]]
    return rows if height >= 2 else rows[:1]


def _ends(first: Bar, last: Bar, caption: str, width: int) -> Row:
    left, right = [Span("user", f" {first.label}")], [Span("user", last.label)]
    between = width - cell_len(left[0].text + right[0].text) - 1
    middle = centred([Span("carried strong", caption)], between) if cell_len(caption) + 2 <= between else []
    return spread([*left, *middle], right, width)


def _length(share: float, longest: int) -> int:
    """Something never looks like nothing."""
    return max(round(share * longest), share > 0)


def _column(widest: int, most: int) -> int:
    return min(widest, most) + 2 if widest else 0
