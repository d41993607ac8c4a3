"""The gauge that is always there, and each system's reading: in a strip, or down the side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.present.phrases import Phrase
from lastwords.present.status import Figure, heat, readings
from lastwords.tui.rows import Row, Span, clickable, gap, spread, width_of
from lastwords.tui.widgets import marked
from lastwords.window.window import Segment

_GLYPHS: dict[Segment, str] = {"system": "□", "tools": "◇", "carried": "◆", "working": "■"}


class Stretch(NamedTuple):
    style: str
    glyph: str
    tokens: int


def bar(stretches: Sequence[Stretch], total: int, width: int) -> Row:
    """Whatever holds a token gets a cell, and the last cell fills only when all is spent."""
    row, tokens, drawn = [], 0, 0
    for style, glyph, size in stretches:
        tokens += size
        edge = max(drawn + bool(size), tokens * width // max(total, 1))
        edge = min(edge, width - (tokens < total))
        row.append(Span(style, glyph * (edge - drawn)))
        drawn = max(drawn, edge)
    return [*row, Span("line", "·" * (width - drawn))]


def header(
    title: Row, segments: Mapping[Segment, int], budget: int, ahead: int, width: int, words: Words
) -> list[Row]:
    """`ahead` is the price of what the player is about to say."""
    used = sum(segments.values())
    stretches = _stretches(segments, budget)
    legend: Row = []
    for name, (style, glyph, tokens) in stretches.items():
        if tokens:
            label = f" {words(f'segment.{name}')} {words.number(tokens)}"
            legend += [gap(2), Span(style, glyph), Span("quiet", label)]
    whole, tone = words.number(budget), heat(used, budget)
    figures = [
        Span(f"{tone or 'user'} strong", words.number(used).rjust(len(whole))),
        Span("quiet", f"/{whole}"),
    ]
    if width >= 60:
        widest = len(words("screen.left", count=budget)) + 2
        figures.append(Span(tone or "quiet", words("screen.left", count=budget - used).rjust(widest)))
    coming = Stretch("danger" if used + ahead > budget else "quiet", "+", ahead)
    line = bar([*stretches.values(), coming], budget, width - width_of(figures) - 1)
    top = spread(title, legend if width_of(title) + width_of(legend) < width else [gap(0)], width)
    return [top, clickable([*line, gap(1), *figures], "f2")]


def strip(briefs: Sequence[Phrase], width: int) -> Row:
    """As many whole readings as fit, and a sign if there are more."""
    row: Row = []
    for index, brief in enumerate(briefs):
        span = Span(brief.tone, brief.text)
        if row:
            row.append(Span("line", " · "))
            if width_of([*row, span]) + (4 if index < len(briefs) - 1 else 0) > width:
                row.append(Span("quiet", "…"))
                break
        row.append(span)
    return clickable(row, "f3")


def segment_table(segments: Mapping[Segment, int], budget: int, width: int, words: Words) -> list[Row]:
    def row(mark: Span, name: str, tokens: int) -> Row:
        left = [mark, Span("quiet", f" {words(f'segment.{name}')}")]
        return spread(left, [Span("", words.number(tokens))], width)

    rows = section(words("status.window"))
    for name, (style, glyph, tokens) in _stretches(segments, budget).items():
        if tokens or name != "tools":
            rows.append(row(Span(style, glyph), name, tokens))
    return [*rows, row(Span("quiet", "·"), "free", budget - sum(segments.values()))]


def systems(status: events.StatusShown, width: int, words: Words) -> list[Row]:
    rows: list[Row] = []
    for reading in readings(status, words):
        rows += section(reading.name) + [row for each in reading.figures for row in _figure(each, width)]
    return rows


def section(name: str) -> list[Row]:
    return [[], [Span("ember", name.upper())]]


def _stretches(segments: Mapping[Segment, int], budget: int) -> dict[Segment, Stretch]:
    styles = {"carried": "carried", "working": heat(sum(segments.values()), budget) or "narration"}
    return {name: Stretch(styles.get(name, "quiet"), _GLYPHS[name], size) for name, size in segments.items()}


def _figure(one: Figure, width: int) -> list[Row]:
    if not one.value:
        return marked(one.name, width)
    name = Span(
        one.name.tone or "quiet", f"{one.name.mark} {one.name.text}" if one.name.mark else one.name.text
    )
    return [spread([name], [Span("", one.value)], width)]
