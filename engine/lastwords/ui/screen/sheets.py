"""What the pages say: help, the window as the AI sees it, the systems, and the author's debug panel."""

from itertools import chain
from pathlib import PurePath

from lastwords.context.window import PER_WINDOW
from lastwords.game import events
from lastwords.game.session import Session
from lastwords.text import plural
from lastwords.ui import wording
from lastwords.ui.screen.editor import token_spans
from lastwords.ui.screen.gauges import section
from lastwords.ui.screen.rows import Row, Span, breaks, crop, hanging, paragraph, sliced, spread

_RULE = (
    "The AI knows only what is in its window. Every line said takes up room there, and its price in tokens "
    "stands beside it. Narration is free: the AI never sees it. When the window is full the AI dies, and you "
    "choose the little that the next one will know."
)
TALKING_KEYS = {
    "1-9, ↑↓ enter": "choose",
    "space": "skip the typing; turn the page",
    "pgup pgdn": "scroll back: × is lost to the AI, ◆ was carried",
    "w  F2  ^T": "the window, token by token",
    "i  F3": "every gauge in detail",
    "u  F4  ^Z": "undo",
    "r  F5  ^R": "repeat a line that the AI has lost",
    "s  F6": "quicksave, where the episode allows it",
    "t  F7": "typing on or off",
    "q  ^Q  ^C": "quit; the game is saved after every move",
}
LIVE_KEYS = {
    "enter": "send the line (alt-enter breaks it)",
    "esc": "stop the reply",
    "F5  ^R": "ask for the last reply again",
    "pgup pgdn": "scroll back: × is lost to the AI, ◆ was carried",
    "F2  ^T": "the window, token by token",
    "F3": "every gauge in detail",
    "F4  ^Z": "take back a line and its reply",
    "^Q  ^C": "quit; the chat is saved after every line",
}
DEBUG_KEYS = {"d  F8": "the source line, facts and variables", "j  F9": "jump to a knot"}


def help_page(introduction: str | None, keys: dict[str, str], width: int) -> list[Row]:
    rows = [[], *paragraph("narration", introduction or _RULE, min(width, 78)), []]
    column = max(map(len, keys)) + 2
    for key, does in keys.items():
        rows += hanging([Span("amber", key.ljust(column))], paragraph("", does, width - column))
    return rows


def window_page(session: Session, width: int) -> list[Row]:
    note = (
        "This is all that the AI has. Every other token is shaded. A message costs its tokens plus 4, "
        f"and the window itself costs {PER_WINDOW}."
    )
    rows, segment = paragraph("narration", note, width), ""
    for seen in session.window().messages:
        if seen.segment != segment:
            segment = seen.segment
            rows += section(wording.SEGMENT_NAMES[segment])
        text = seen.content.replace("\t", " ")
        spans = token_spans(session.tokenizer, seen.content, "carried" if segment == "carried" else seen.role)
        lead = [Span("quiet", f"{seen.role:>9} ")]
        body = hanging(lead, sliced(spans, breaks(text.rstrip("\n"), width - 16)))
        rows += [spread(body[0], [Span("quiet", f"{seen.tokens:,}")], width), *body[1:]]
    return rows


def status_page(session: Session, caption: str, width: int) -> list[Row]:
    sentences = wording.status(session.status())
    receipts = (each for each in reversed(session.happenings) if isinstance(each, events.Compacted))
    if receipt := next(receipts, None):
        sentences.append(f"Last receipt: {' '.join(wording.receipt(receipt))}")
    if repeats := session.game.chat.repeats:
        sentences.append(f"Repeats: you can say {plural(repeats, 'old line')} again.")
    rows: list[Row] = []
    for sentence in sentences + [f"Model: {caption}."] * bool(caption):
        name, found, rest = sentence.partition(": ")
        name, rest = (name, rest) if found and not name.startswith("Job ") else ("Job", sentence[4:])
        rows += [[], *hanging([Span("ember", f"{name:<13}")], paragraph("", rest, width - 13))]
    return rows


def carried(session: Session, width: int) -> list[Row]:
    texts = [each.content for each in session.game.chat.window.messages[:40] if each.segment == "carried"]
    marked = (
        hanging([Span("carried", "◆ ")], paragraph("carried", text[: 4 * width], width - 2)) for text in texts
    )
    return [*section("it woke knowing"), *chain.from_iterable(marked)] if texts else []


def source_place(session: Session) -> str:
    position = session.game.director.runtime.position
    return f"{PurePath(position.file).name}:{position.line}" if position else "no line yet"


def debug_page(session: Session, width: int) -> list[Row]:
    director = session.game.director
    rows = [*section("source"), [Span("user", source_place(session))]]
    if position := director.runtime.position:
        source = director.script.compiled.source_line(position)
        rows += paragraph("quiet", source.strip(), width)[:3]
    rows += [[Span("quiet", f"scene {director.flow.scene}")]] * bool(director.flow.scene)
    rows += section("facts")
    beliefs = director.chat.mind.beliefs
    for name, right in beliefs.items():
        rows.append(
            crop([Span("string", "knows ") if right else Span("danger", "wrong "), Span("", name)], width)
        )
    if unknown := [name for name in session.pack.spec.facts if name not in beliefs]:
        rows += paragraph("quiet", f"not known: {', '.join(unknown)}", width)[: 2 if width < 40 else None]
    rows += section("variables")
    for name, value in director.variables().items():
        rows += hanging(
            [Span("quiet", f"{name} = ")], paragraph("", _inked(value), max(width - len(name) - 3, 8))
        )
    return rows


def _inked(value: object) -> str:
    if isinstance(value, dict):
        return f"({', '.join(item.partition('.')[2] for item in value)})"
    if isinstance(value, bool):
        return str(value).lower()
    return f'"{value}"' if isinstance(value, str) else str(value)
