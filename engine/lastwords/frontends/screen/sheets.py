"""What the pages say: help, the window as the AI sees it, the gauges, and what a life woke with."""

from collections.abc import Mapping

from lastwords.catalogue import Words
from lastwords.frontends.screen.gauges import section
from lastwords.game.session import Session
from lastwords.game.view import View
from lastwords.present import status, window
from lastwords.present.phrases import Phrase, capitalized, shortened
from lastwords.tui.editor import shaded
from lastwords.tui.pages import WIDEST_PROSE
from lastwords.tui.rows import Row, Span, breaks, gap, hanging, paragraph, sliced, spread
from lastwords.tui.widgets import marked

Keys = Mapping[str, str]
"""What to press, and the catalogue's key for what it does. Names in braces are of keys with a name."""

TALKING_KEYS = {
    "1-9, ↑↓ {enter}": "page.keys.choose",
    "/": "page.keys.say",
    "{space}": "page.keys.skip",
    "{pages}": "page.keys.scroll",
    "w  F2  ^T": "page.keys.window",
    "i  F3": "page.keys.status",
    "u  F4  ^Z": "page.keys.undo",
    "r  F5  ^R": "page.keys.repeat",
    "s  F6": "page.keys.quicksave",
    "t  F7": "page.keys.typing",
    "q  ^Q  ^C": "page.keys.quit",
}
LIVE_KEYS = {
    "{enter}": "page.keys.send",
    "{escape}": "page.keys.stop",
    "F5  ^R": "page.keys.retry",
    "{pages}": "page.keys.scroll",
    "F2  ^T": "page.keys.window",
    "F3": "page.keys.status",
    "F4  ^Z": "page.keys.take_back",
    "^Q  ^C": "page.keys.quit",
}
DEBUG_KEYS = {"d  F8": "page.keys.debug", "j  F9": "page.keys.jump"}
CARRY_KEYS = {
    "↑↓": "page.carry.move",
    "{space}, {enter}": "page.carry.keep",
    "n": "page.carry.note",
    "e": "page.carry.edit",
    "x": "page.carry.remove",
    "d  g  o": "page.carry.layers",
    "a": "page.carry.assist",
    "{tab}": "page.carry.next",
    "c": "page.carry.done",
    "w": "page.keys.window",
    "u": "page.keys.undo",
    "{escape}": "page.carry.reread",
}


def help_page(introduction: str, keys: Keys, words: Words, width: int) -> list[Row]:
    names = {name: words(f"key.{name}") for name in ("enter", "space", "escape", "tab", "pages")}
    table = {key.format_map(names): words(does) for key, does in keys.items()}
    rows = [*paragraph("narration", introduction, min(width, WIDEST_PROSE)), []]
    return rows + [row for block in _table(table, "amber", width) for row in block]


def window_page(session: Session, width: int) -> list[Row]:
    words = session.words
    rows = paragraph("narration", words("page.window.told"), width)
    for segment, name, messages in window.sections(session.view().window, session.tokenizer, words):
        rows += section(name)
        for role, tokens, pieces in messages:
            spans = shaded(pieces, "carried" if segment == "carried" else role)
            ranges = breaks("".join(pieces).replace("\t", " ").rstrip("\n"), width - 16)
            first, *rest = hanging([Span("quiet", f"{role:>9} ")], sliced(spans, ranges))
            rows += [spread(first, [Span("quiet", words.number(tokens))], width), *rest]
    return rows


def status_page(session: Session, model: str, width: int) -> list[Row]:
    words = session.words
    told = status.in_full(session.view(), session.happenings, words)
    table = {heading: capitalized(text) for heading, text in told}
    table |= {words("status.model"): f"{model}."} if model else {}
    return [row for block in _table(table, "ember", width) for row in [[], *block]]


def woke_with(view: View, width: int, height: int, words: Words) -> list[Row]:
    """As much as fits in `height` rows. It stops between words, and says where the rest is."""
    texts = [each.content for each in view.woke_with[:height]]
    if not texts or height < 4:
        return []
    rows = section(words("status.woke"))
    for text in texts:
        rows += marked(Phrase(shortened(text, width * height), "carried", "◆"), width)
    return (
        rows
        if len(rows) <= height
        else [*rows[: height - 1], [Span("quiet", words("status.woke.more"), "w")]]
    )


def _table(told: Mapping[str, str], style: str, width: int) -> list[list[Row]]:
    """On a narrow screen each heading stands over its text."""
    column = max(map(len, told)) + 2
    if column > width // 2:
        return [
            paragraph(style, heading, width) + hanging([gap(2)], paragraph("", text, width - 2))
            for heading, text in told.items()
        ]
    return [
        hanging([Span(style, heading.ljust(column))], paragraph("", text, width - column))
        for heading, text in told.items()
    ]
