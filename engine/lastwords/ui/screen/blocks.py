"""How each thing that happened is set out in the conversation."""

from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from lastwords.game import events
from lastwords.ui import wording
from lastwords.ui.screen.highlight import highlighted
from lastwords.ui.screen.rows import (
    Row,
    Span,
    centred,
    crop,
    gap,
    hanging,
    paragraph,
    sliced,
    spread,
    text_of,
    width_of,
    wrap,
)
from lastwords.ui.screen.widgets import rule

Entry = events.Happening | events.Notice | events.Error

MARGIN = 2  # where the scrollback marks a line as lost or carried
_PRICE = 5
_ASIDES = {"repeat": "(again) ", "jot": "(writing it down) "}


class Measure(NamedTuple):
    """`label` is the room for a speaker's name. With `airy`, speeches have a blank row between them."""

    width: int
    label: int
    airy: bool


class Laid(NamedTuple):
    """One row. `body` is the part that types itself out, and `price` comes when it has."""

    lead: Row
    body: Row
    price: Row
    is_code: bool = False

    def whole(self, width: int) -> Row:
        return spread([*self.lead, *self.body], self.price, width - MARGIN)


BLANK = Laid([], [], [])


def lay_out(entry: Entry, before: Entry | None, measure: Measure) -> list[Laid]:
    width = measure.width - MARGIN
    runs_on = not measure.airy and _is_speech(entry) and _is_speech(before)
    runs_on |= _is_report(entry) and _is_report(before)
    space = [] if runs_on else [BLANK]
    if isinstance(entry, events.Line):
        return space + _line(entry, width, measure.label)
    return space + [Laid(row, [], []) for row in _announcement(entry, width)]


def _is_speech(entry: Entry | None) -> bool:
    return isinstance(entry, events.Line) and entry.speaker is not None


def _is_report(entry: Entry | None) -> bool:
    return isinstance(entry, events.JobChanged | events.FeatureChanged | events.Notice)


def _line(line: events.Line, width: int, label: int) -> list[Laid]:
    has_code = line.attachment is not None and (line.code_at < len(line.text) or not line.cut)
    words = (line.text[: line.code_at] if has_code else line.text).rstrip("\n")
    broken = [Span("danger", "▌")] * line.cut
    if line.speaker is not None:
        laid = _speech(line, [Span(line.role or "", words), *broken * (not has_code)], width - _PRICE, label)
    elif line.style == "recap":
        laid = [Laid([Span("ember", "░ ")], row, []) for row in paragraph("ember", words, width - 2 - _PRICE)]
    else:
        laid = [Laid([], row, []) for row in paragraph("narration", words, width - _PRICE) if words]
    if has_code:
        laid += _code(line, broken, width)
    if line.tokens:
        laid[-1] = laid[-1]._replace(price=[Span("quiet", f"{line.tokens:,}")])
    return laid


def _speech(line: events.Line, said: Row, width: int, label: int) -> list[Laid]:
    """A name that is too long for its column, as all are on a narrow screen, runs into the first row."""
    name = crop([Span(f"{line.role} strong", line.speaker or "")], width // 3)
    lead = [gap(label - width_of(name)), *name, gap(2), Span("quiet", _ASIDES.get(line.style or "", ""))]
    intrusion = width_of(lead) - label - 2
    first, *rest = wrap([gap(intrusion), *said], width - label - 2)
    first = sliced(first, [(intrusion, len(text_of(first)))])[0]
    return [Laid(lead, first, []), *(Laid([gap(label + 2)], row, []) for row in rest)]


def _code(line: events.Line, broken: Row, width: int) -> list[Laid]:
    file = line.attachment or ""
    spans = highlighted(line.text[line.code_at :].rstrip("\n"), file) + broken
    edge = [Span("ember" if line.style == "poem" else "line", "│ ")]
    rows = [Laid(edge, row, [], is_code=True) for row in wrap(spans, width - 2)]
    foot = Laid([Span("line", "└ "), Span("quiet", PurePosixPath(file).name)], [], [])
    return rows if line.style == "poem" else [*rows, foot]


def _announcement(entry: Entry, width: int) -> list[Row]:
    match entry:
        case events.EpisodeStart():
            return _title(f"EPISODE {entry.number}", entry.title, width)
        case events.Death(cause="overflow"):
            name, _, reason = wording.death(entry).partition(":")
            return wrap([Span("alarm", f"{name}:"), Span("danger", reason)], width)
        case events.Death():
            return _divider("ember", wording.death(entry), width)
        case events.Wake():
            return _divider("carried", wording.wake(entry), width)
        case events.RoleChanged():
            return _divider("ember", wording.role(entry), width)
        case events.Compacted():
            first, *rest = wording.receipt(entry)
            head = _edged("danger" if entry.jam else "system strong", [first], width)
            return head + _edged("system", rest, width)
        case events.JobChanged():
            return _edged("danger" if entry.state == "orphaned" else "ember", [wording.job(entry)], width)
        case events.FeatureChanged():
            return _edged("danger" if entry.undone else "ember", [wording.feature(entry)], width)
        case events.End():
            return _credits(entry, width)
        case events.Error():
            return _edged("danger", [entry.message], width, "! ")
        case events.Notice():
            return _edged("quiet", [entry.message], width)
    return []


def _title(over: str, title: str, width: int) -> list[Row]:
    rows = paragraph("quiet", over, width) + (paragraph("amber strong", title, width) if title else [])
    return [centred(row, width - MARGIN) for row in rows]


def _divider(style: str, text: str, width: int) -> list[Row]:
    return [rule(width, [Span(style, text)])] if len(text) + 4 <= width else _edged(style, [text], width)


def _edged(style: str, texts: Iterable[str], width: int, edge: str = "│ ") -> list[Row]:
    return [[Span(style, edge), *row] for text in texts for row in paragraph(style, text, width - 2)]


def _credits(end: events.End, width: int) -> list[Row]:
    rows = [[], *_title("THE END", end.title or end.ending or "", width), []]
    parts = [sentence.split(": ", 1) for sentence in wording.credits(end)]
    column = width // 2 - 3
    for heading, told in parts:
        style = "carried" if heading.startswith("Carried") else "user"
        if all(len(each) <= column for each, _ in parts):
            rows += hanging(
                [Span("quiet", f"{heading:>{column}}  ")], paragraph(style, told, width - column - 2)
            )
        else:
            rows += wrap([Span("quiet", f"{heading}: "), Span(style, told)], width)
    return [*rows, []]
