"""The report as one HTML page that needs nothing else. Charts are SVG, with their labels in HTML over them,
so that the words stay readable at any width."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import jinja2

from lastwords.bundled import ASSETS
from lastwords.compare import telling
from lastwords.compare.comparison import Comparison, shares_at
from lastwords.compare.replay import Replay, sizes_under

_MOST_COLUMNS = 120
_ROLES = ("unseen", "system", "user", "assistant", "tool")
_MOST_TEETH = 150


class Block(NamedTuple):
    """A rectangle, in percent of the chart from its top left."""

    x: float
    y: float
    width: float
    height: float
    role: str


class Tick(NamedTuple):
    at: float
    label: str


class Scale(NamedTuple):
    top: int
    ticks: list[Tick]

    def at(self, value: int) -> float:
        return round(100 * value / self.top, 2)


def render_page(comparison: Comparison) -> str:
    folder = ASSETS / "compare"
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["figure"] = "{:,}".format
    count = len(comparison.messages)
    peak, reread = max(comparison.history.sizes), comparison.reread
    is_far_off = comparison.budget > 4 * peak  # drawing such a budget would flatten the chart
    filling = _scale(peak if is_far_off else max(peak, comparison.budget))
    rereading = _scale(max(reread[-1], comparison.whole))
    ends = _column_ends(count)
    blocks = _stacks(comparison, ends, filling)
    return pages.get_template("report.html").render(
        c=comparison,
        say=telling,
        roles=[role for role in _ROLES if any(block.role == role for block in blocks)],
        filling=filling,
        blocks=blocks,
        rereading=rereading,
        reread_line=_line(reread, ends, rereading),
        size_line=_line(comparison.unshrunk, ends, rereading),
        across=_message_ticks(count),
        death_at=round(100 * (comparison.death.at + 0.5) / count, 2) if comparison.death else None,
        compactions=[
            round(100 * each.at / count, 2) for each in comparison.history.compactions[:_MOST_TEETH]
        ],
        saws=[_saw(comparison, each, ends) for each in comparison.replays],
        longest=max(comparison.whole, *(each.tokens for each in comparison.outcomes)),
    )


def _step(span: int) -> int:
    """A round number that divides the span into about five."""
    unit: int = 10 ** max(0, math.floor(math.log10(max(span, 1) / 5)))
    return next(unit * times for times in (1, 2, 5, 10) if unit * times * 6 >= span)


def _scale(highest: int) -> Scale:
    step = _step(highest)
    top = max(1, math.ceil(highest / step)) * step
    return Scale(top, [Tick(round(100 * value / top, 2), _short(value)) for value in range(0, top + 1, step)])


def _short(value: int) -> str:
    for size, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (1000, "k")):
        if value >= size:
            return f"{value / size:g}{letter}"
    return str(value)


def _message_ticks(count: int) -> list[Tick]:
    step = _step(count)
    numbers = dict.fromkeys((1, *range(step, count + 1, step)))
    return [Tick(round(100 * (number - 0.5) / count, 2), _short(number)) for number in numbers]


def _column_ends(count: int) -> list[int]:
    """How many messages each column has seen. In a long conversation a column stands for several."""
    columns = min(count, _MOST_COLUMNS)
    return [count * column // columns for column in range(1, columns + 1)]


def _stacks(comparison: Comparison, ends: Sequence[int], scale: Scale) -> list[Block]:
    blocks = []
    columns = shares_at(comparison.history, comparison.messages, ends)
    for start, end, shares in zip([0, *ends], ends, columns, strict=False):
        totals = dict.fromkeys(_ROLES, 0) | {each.role: each.tokens for each in shares}
        x, width = 100 * start / ends[-1], 100 * (end - start) / ends[-1]
        gap = min(width / 6, 0.6) if len(ends) < _MOST_COLUMNS / 2 else -0.1  # thin columns merge
        height = 0
        for role, tokens in totals.items():
            height += tokens
            if tokens:
                top = round(100 - scale.at(height), 2)
                blocks.append(
                    Block(round(x + gap / 2, 2), top, round(width - gap, 2), scale.at(tokens), role)
                )
    return blocks


def _saw(comparison: Comparison, replay: Replay, ends: list[int]) -> str:
    """The budget is the top of the chart. Teeth too many to tell apart are thinned out."""
    points = list(zip([0, *ends], sizes_under(replay, comparison.unshrunk, [0, *ends]), strict=False))
    for at, before, after in replay.firings[:: len(replay.firings) // _MOST_TEETH + 1]:
        points += [(at, before), (at, after)]
    points.sort(key=lambda point: point[0])
    if replay.died_at is not None:
        points.append((replay.died_at + 1, comparison.budget))
    points += [(points[-1][0], 0), (0, 0)]
    return " ".join(
        f"{100 * at / ends[-1]:.1f},{max(0, 100 - 100 * size / comparison.budget):.0f}" for at, size in points
    )


def _line(totals: Sequence[int], ends: Sequence[int], scale: Scale) -> str:
    return " ".join(f"{100 * end / ends[-1]:.2f},{100 - scale.at(totals[end]):.2f}" for end in (0, *ends))
