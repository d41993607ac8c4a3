"""How a carry in the making is drawn: its allowance, its items, and what it would teach."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from lastwords.catalogue import Words
from lastwords.frontends.screen.gauges import Stretch, bar
from lastwords.game import events
from lastwords.present import carry
from lastwords.present.phrases import Phrase, shortened
from lastwords.tui.rows import Row, Span, crop, fit, gap, hanging, paragraph, spread, width_of, wrap
from lastwords.tui.widgets import marked

_BOXES = {
    "kept": Span("carried strong", "[x] "),
    "affordable": Span("quiet", "[ ] "),
    "too_dear": Span("lost", "[-] "),
}
_NAME = 5
_PRICE = 6


def allowance(memory: Sequence[events.Carried], total: int, width: int, words: Words) -> Row:
    """The bar, in the order of loading. `memory` may be more than fits."""
    sizes = carry.layer_sizes(memory)
    spent, whole = sum(sizes.values()), words.number(total)
    left = carry.room_left(spent, total, words)
    figures = [
        Span(f"{left.tone} strong", words.number(spent).rjust(len(whole))),
        Span("quiet", f"/{whole}  "),
        Span(left.tone, left.text.rjust(len(words("screen.left", count=total)))),
    ]
    stretches = [Stretch(left.tone, carry.LAYER_MARKS[layer], tokens) for layer, tokens in sizes.items()]
    return [*bar(stretches, total, max(0, width - width_of(figures) - 1)), gap(1), *figures]


def item_rows(
    item: events.CarryItem, state: carry.ItemState, role: str, width: int, most: int, words: Words
) -> list[Row]:
    """The item's own words, in at most `most` rows."""
    style = {"kept": "carried", "too_dear": "lost"}.get(state, role)
    lead = [_BOXES[state]]
    if item.layer == "recent":
        name = crop([Span(f"{style} strong", carry.name_of(item, words))], _NAME)
        lead += [gap(_NAME - width_of(name)), *name, gap(2 if width >= 60 else 1)]
    room = width - width_of(lead) - _PRICE
    first, *rest = hanging(lead, _at_most(most, style, item.text, room))
    sign = Span("amber", carry.VERBATIM) if item.verbatim else Span("carried", "✓" if item.facts else "")
    price = [sign, Span("carried" if item.kept else "quiet", f"{words.number(item.tokens):>4}")]
    return [spread(first, price, width), *rest]


def reading_rows(parts: Sequence[events.NotePart], width: int, most: int, words: Words) -> list[Row]:
    """Each part of a note beside what was made of it. If they do not all fit, the last ones."""
    understood = carry.reading(parts, words)
    column = min(max((width_of([Span("", each.text)]) for each in understood), default=0), width * 9 // 20)
    blocks = []
    for text, verdicts in understood[-most:]:
        told = [row for each in verdicts for row in marked(each, width - column - 2)]
        part = _at_most(max(len(told), 2), "quiet", text, column)
        pairs = zip_longest(part, told, fillvalue=list[Span]())
        blocks.append([[*fit(left, column), gap(2), *right] for left, right in pairs])
    if len(blocks) == len(understood) and sum(map(len, blocks)) <= most:
        return [row for block in blocks for row in block]
    while blocks and sum(map(len, blocks)) >= most:
        del blocks[0]
    earlier = words("screen.more", figures=f"↑ {len(understood) - len(blocks)}")
    return [[Span("quiet", earlier)], *(row for block in blocks for row in block)]


def facts_rows(facts: Sequence[carry.Facts], width: int, most: int, words: Words) -> list[Row]:
    """The labels, run together. If they do not all fit, the last give way whole, and are counted."""
    if any(2 * len(label) > width for each in facts for label in each.labels):
        rows = [row for each in facts for row in _listed(each, width)]  # long ones read better apart
        if len(rows) <= most:
            return rows
    shown = [len(each.labels) for each in facts]
    while True:
        rows = [
            row for each, count in zip(facts, shown, strict=True) for row in _run(each, count, width, words)
        ]
        if len(rows) <= most or not any(shown):
            return rows[: max(0, most)]
        last = max(index for index, count in enumerate(shown) if count)
        shown[last] = max(0, shown[last] - max(1, len(rows) - most - 1))


def facts_column(facts: Sequence[carry.Facts], width: int, most: int, words: Words) -> list[Row]:
    """A label to a row, where there is the room."""
    rows: list[Row] = []
    for title, mark, tone, labels in facts:
        rows.append([Span("ember", title.upper())])
        rows += [row for label in labels for row in marked(Phrase(label, tone, mark), width)] + [[]]
    return rows if len(rows) <= most else [*facts_rows(facts, width, most, words), []]


def memory_rows(memory: Sequence[events.Carried], words: Words, width: int) -> list[Row]:
    """Exactly what the next life is given, in order."""
    rows: list[Row] = []
    for each in memory:
        rows += wrap(
            [Span("quiet", f"{carry.name_of(each, words)}: "), Span("carried", each.text.rstrip())], width
        )
    return rows or paragraph("quiet", words("carry.empty"), width)


def saved_in(save: Path, width: int, words: Words) -> Row:
    """Shortened from the front, since it is the end that tells saves apart."""
    try:
        text = str("~" / save.relative_to(Path.home()))
    except (ValueError, RuntimeError):
        text = str(save)
    room = width - len(words("carry.saved_in", path=""))
    path = text if len(text) <= room else f"…{text[1 - room :]}"
    return [Span("quiet", words("carry.saved_in", path=path))] if room > 8 else []


def _at_most(count: int, style: str, text: str, width: int) -> list[Row]:
    rows = paragraph(style, shortened(text, width * count), width)
    return (
        rows
        if len(rows) <= count
        else [*rows[: count - 1], crop([*rows[count - 1], Span(style, "…")], width)]
    )


def _listed(facts: carry.Facts, width: int) -> list[Row]:
    labels = (
        row for label in facts.labels for row in marked(Phrase(label, facts.tone, facts.mark), width - 2)
    )
    return hanging([gap(2)], [crop([Span(f"{facts.tone} strong", f"{facts.title}:")], width - 2), *labels])


def _run(facts: carry.Facts, count: int, width: int, words: Words) -> list[Row]:
    left_out = len(facts.labels) - count
    labels = [*facts.labels[:count], *([words("screen.and_more", count=left_out)] if left_out else [])]
    title = Span(f"{facts.tone} strong", f"{facts.title}: ")
    told = wrap([title, Span(facts.tone, " · ".join(labels) if count else str(left_out))], width - 2)
    return hanging([Span(facts.tone, f"{facts.mark} ")], told)
