"""How a carry in the making is drawn: its allowance, its items, and what it would teach."""

from collections.abc import Sequence
from pathlib import Path

from lastwords.context.memory import Item, Memory
from lastwords.context.tokens import Tokenizer
from lastwords.game import events
from lastwords.ui.screen.gauges import Stretch, bar
from lastwords.ui.screen.rows import Row, Span, crop, gap, hanging, paragraph, spread, width_of, wrap

LAYER_HEADINGS = {
    "engram": "● ENGRAM  who it is",
    "dream": "○ DREAM  the story so far: cheap, and figures blur",
    "recent": "◆ RECENT  word for word",
}
ORIGIN_HEADINGS = {
    "written": "YOUR NOTES",
    "carried": "CARRIED INTO THIS LIFE  gone unless kept again",
    "jotted": "THE AI WROTE THESE DOWN",
    "offered": "WHO IT IS",
    "said": "SAID IN THIS LIFE",
}
_GLYPHS = {"engram": "●", "dream": "○", "recent": "◆"}


def allowance(memory: Sequence[Memory], total: int, tokenizer: Tokenizer, width: int) -> Row:
    """The bar, in the order of loading. `memory` may be more than fits."""
    costs = [each.as_message(tokenizer).cost for each in memory]
    left = total - sum(costs)
    style = "carried" if left >= 0 else "danger"
    digits = len(f"{total:,}")
    figures = [
        Span(f"{style} strong", f"{sum(costs):>{digits},}"),
        Span("quiet", f"/{total:,}"),
        Span(style, f"  {abs(left):>{digits},} {'left' if left >= 0 else 'over'}"),
    ]
    layers = {each.layer: 0 for each in memory}
    for each, cost in zip(memory, costs, strict=True):
        layers[each.layer] += cost
    stretches = [Stretch(style, _GLYPHS[layer], tokens) for layer, tokens in layers.items()]
    return [*bar(stretches, total, width - width_of(figures) - 1), gap(1), *figures]


def item_rows(item: Item, left: int, width: int, most: int, *, has_fact: bool) -> list[Row]:
    memory = item.memory
    if item.kept:
        box, style = Span("carried strong", "[x] "), "carried"
    elif item.tokens > left:
        box, style = Span("lost", "[-] "), "lost"
    else:
        box, style = Span("quiet", "[ ] "), memory.role if memory.kind == "line" else "user"
    name = (
        crop([Span(f"{style} strong", memory.speaker or memory.kind)], 5) if memory.layer == "recent" else []
    )
    lead = [box, gap(5 - width_of(name)), *name, gap(2 if width >= 60 else 1)] if name else [box]
    room = width - width_of(lead) - 6
    rows = paragraph(style, " ".join(memory.text[: 2 * room * (most + 1)].split()), room)
    if len(rows) > most:
        rows[most - 1 :] = [crop([*rows[most - 1], gap(1), *rows[most], Span("", "…" * room)], room)]
    first, *rest = hanging(lead, rows)
    price = [Span("carried", "✓" * has_fact), Span("carried" if item.kept else "quiet", f"{item.tokens:>4,}")]
    return [spread(first, price, width), *rest]


def heading(text: str, width: int) -> Row:
    name, _, gloss = text.partition("  ")
    return crop([gap(2), Span("ember", name), Span("quiet", f"  {gloss}")], width)


def order_meaning(order: Sequence[str]) -> str:
    """Recent lines ahead of the engram bury it."""
    if "engram" not in order:
        return "It wakes quick on the task." if order[0] == "recent" else "The story first, then the task."
    if order.index("engram") < order.index("recent"):
        return "With an engram kept, its own voice."
    return (
        "Quick on the task, but not itself." if order[0] == "recent" else "The story first, but not itself."
    )


def facts_in_brief(facts: events.DraftFacts, width: int) -> list[Row]:
    """Always as many rows, so that the list does not move under the pointer."""
    wrong = [Span("danger", f"Misremembers: {' · '.join(facts.wrong)}  ")] if facts.wrong else []
    known = [Span("quiet", "Will know: "), Span("carried", " · ".join(facts.holds) or "nothing yet")]
    lost = [Span("quiet", f"Will forget {len(facts.loses)}: "), Span("ember", " · ".join(facts.loses))]
    rows = _at_most(2, wrap(wrong + known, width), width)
    rows = _at_most(3, rows + (wrap(lost, width) if facts.loses else []), width)
    return rows + [[]] * (3 - len(rows))


def _at_most(count: int, rows: list[Row], width: int) -> list[Row]:
    if len(rows) <= count:
        return rows
    return [*rows[: count - 1], crop([*rows[count - 1], Span("quiet", " …")], width)]


def facts_in_full(facts: events.DraftFacts, width: int) -> list[Row]:
    groups = (
        ("IT WILL KNOW", "carried", "✓ ", facts.holds),
        ("IT WILL MISREMEMBER", "danger", "! ", facts.wrong),
        ("IT WILL FORGET", "quiet", "× ", facts.loses),
    )
    rows: list[Row] = []
    for title, style, mark, labels in groups:
        rows += [[Span("ember", title)]] * bool(labels)
        for label in labels:
            rows += hanging([Span(style, mark)], paragraph(style, label, width - 2))
        rows += [[]] * bool(labels)
    return rows


def memory_rows(memory: Sequence[Memory], tokenizer: Tokenizer, width: int) -> list[Row]:
    """Exactly what the next life is given, in order."""
    rows: list[Row] = []
    for each in memory:
        name = Span("quiet", f"{each.speaker or each.kind}: ")
        rows += wrap([name, Span("carried", each.as_message(tokenizer).content.rstrip())], width)
    return rows or paragraph("quiet", "Nothing. It will meet you for the first time.", width)


def saved_in(save: Path, width: int) -> Row:
    """Shortened from the front, since it is the end that tells saves apart."""
    try:
        text = str("~" / save.relative_to(Path.home()))
    except (ValueError, RuntimeError):
        text = str(save)
    room = width - len("saved in ")
    return [Span("quiet", f"saved in {text if len(text) <= room else '…' + text[1 - room :]}")]
