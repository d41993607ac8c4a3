"""How each thing that happened is set out in the conversation."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.game.view import Story
from lastwords.present import credits, happenings, reckoning
from lastwords.present.emphasis import runs_of
from lastwords.present.highlight import file_name, highlighted
from lastwords.present.pacing import Entry
from lastwords.tui.rows import (
    Row,
    Span,
    centred,
    crop,
    gap,
    hanging,
    paragraph,
    restyled,
    sliced,
    spread,
    text_of,
    width_of,
    wrap,
)
from lastwords.tui.widgets import marked, rule

MARGIN = 2  # where the scrollback marks a line as lost or carried
_PRICE = 5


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


def lay_out(entry: Entry, before: Entry | None, measure: Measure, story: Story, words: Words) -> list[Laid]:
    width = measure.width - MARGIN
    runs_on = not measure.airy and _is_speech(entry) and _is_speech(before)
    runs_on |= _is_aside(entry) and _is_aside(before)
    space = [] if runs_on else [BLANK]
    if isinstance(entry, events.Line):
        return space + _line(entry, width, measure.label, story, words)
    if isinstance(entry, events.End):
        rows = _ending(entry, story, width, words)
    elif isinstance(entry, events.EpisodeStart):
        rows = _title(happenings.over_title(entry, story, words), entry.title, width)
        if entry.number == 1 and (byline := credits.byline(story, words)):
            rows += [centred(row, width - MARGIN) for row in paragraph("quiet", byline, width)]
    else:
        rows = _report(entry, width, words)
    return space + [Laid(row, [], []) for row in rows]


def accounts(tests: Sequence[events.FactTest], width: int, words: Words) -> list[Row]:
    """What was asked, the words that answered, and what came of it."""
    rows: list[Row] = []
    for asked, outcome, answer, consequence in reckoning.accounts(tests, words):
        first, *rest = marked(asked, width - len(outcome) - 2)
        rows += [[], spread(restyled(first, "strong"), [Span(asked.tone, outcome)], width), *rest]
        for style, text in (("quiet", answer), ("narration", consequence)):
            rows += hanging([gap(2)], paragraph(style, text, width - 2)) if text else []
    return rows


def _is_speech(entry: Entry | None) -> bool:
    return isinstance(entry, events.Line) and entry.speaker is not None


def _is_aside(entry: Entry | None) -> bool:
    return isinstance(entry, events.JobChanged | events.FeatureChanged | events.Notice)


def _line(line: events.Line, width: int, label: int, story: Story, words: Words) -> list[Laid]:
    text, code = happenings.said_and_code(line)
    broken = [Span("danger", "▌")] if line.cut else []
    if line.speaker is not None:
        voice = f"{line.role} {story.cast_colours.get(line.speaker, '')}".rstrip()
        said = _emphasized(line, text, voice) + (broken if code is None else [])
        laid = _speech(line.speaker, voice, happenings.aside(line, words), said, width - _PRICE, label)
    elif line.style == "recap":
        rows = wrap(_emphasized(line, text, "ember"), width - 2 - _PRICE)
        laid = [Laid([Span("ember", "░ ")], row, []) for row in rows]
    else:
        rows = wrap(_emphasized(line, text, "narration"), width - _PRICE) if text else []
        laid = [Laid([], row, []) for row in rows]
    if code is not None:
        laid += _code(line, code, broken, width)
    if line.tokens and laid:
        laid[-1] = laid[-1]._replace(price=[Span("quiet", words.number(line.tokens))])
    return laid


def _emphasized(line: events.Line, text: str, style: str) -> Row:
    return [
        Span(style + (" em" if run.em else "") + (" strong" if run.strong else ""), run.text)
        for run in runs_of(line, text)
    ]


def _speech(speaker: str, voice: str, aside: str, said: Row, width: int, label: int) -> list[Laid]:
    """A name that is too long for its column, as all are on a narrow screen, runs into the first row."""
    name = crop([Span(f"{voice} strong", speaker)], width // 3)
    lead = [gap(label - width_of(name)), *name, gap(2), Span("quiet", aside and f"{aside} ")]
    lead = crop(lead, width - 2)
    intrusion = width_of(lead) - label - 2
    first, *rest = wrap([gap(intrusion), *said], width - label - 2)
    first = sliced(first, [(intrusion, len(text_of(first)))])[0]
    return [Laid(lead, first, []), *(Laid([gap(label + 2)], row, []) for row in rest)]


def _code(line: events.Line, code: str, broken: Row, width: int) -> list[Laid]:
    file = line.attachment or ""
    spans = [Span(*run) for run in highlighted(code, file)] + broken
    edge = [Span("ember" if line.style == "poem" else "line", "│ ")]
    rows = [Laid(edge, row, [], is_code=True) for row in wrap(spans, width - 2)]
    foot = Laid([Span("line", "└ "), Span("quiet", file_name(file))], [], [])
    return rows if line.style == "poem" else [*rows, foot]


def _report(entry: Entry, width: int, words: Words) -> list[Row]:
    match entry:
        case events.Death(cause="overflow"):
            name, _, reason = happenings.death(entry, words).partition(":")
            return wrap([Span("alarm", f"{name}:"), Span("danger", reason)], width)
        case events.Death():
            return _divider("ember", happenings.death(entry, words), width)
        case events.Picture():
            return _edged("quiet em", [happenings.picture(entry, words)], width, "◇ ")
        case events.Clear():
            return [centred([Span("line", "·   ·   ·")], width)]
        case events.Wake():
            return _divider("carried", happenings.wake(entry, words), width)
        case events.RoleChanged():
            return _divider("ember", happenings.role(entry, words), width)
        case events.Compacted():
            first, *rest = happenings.receipt(entry, words)
            head = _edged("danger" if entry.jam else "system strong", [first], width)
            return head + _edged("system", rest, width)
        case events.JobChanged():
            return _edged(
                "danger" if entry.state == "orphaned" else "ember", [happenings.job(entry, words)], width
            )
        case events.FeatureChanged():
            return _edged("danger" if entry.undone else "ember", [happenings.feature(entry, words)], width)
        case events.Reckoning() if entry.tests:
            title = f"{words('reckoning.title')} · {reckoning.tally(entry.tests, words)}"
            return _divider("amber strong", title, width) + accounts(entry.tests, width, words)
        case events.Error():
            return _edged("danger", [entry.message], width, "! ")
        case events.Notice():
            return _edged("quiet", [entry.message], width)
    return []


def _title(over: str, title: str, width: int) -> list[Row]:
    rows = paragraph("quiet", over.upper(), width) + (
        paragraph("amber strong", title, width) if title else []
    )
    return [centred(row, width - MARGIN) for row in rows]


def _divider(style: str, text: str, width: int) -> list[Row]:
    return [rule(width, [Span(style, text)])] if len(text) + 4 <= width else _edged(style, [text], width)


def _edged(style: str, texts: Iterable[str], width: int, edge: str = "│ ") -> list[Row]:
    return [[Span(style, edge), *row] for text in texts for row in paragraph(style, text, width - 2)]


def _ending(end: events.End, story: Story, width: int, words: Words) -> list[Row]:
    rows = [[], *_title(words("credits.end"), end.title or end.ending or "", width)]
    if byline := credits.byline(story, words):
        rows += [
            centred(row, width - MARGIN) for row in paragraph("quiet", f"{story.title} · {byline}", width)
        ]
    if score := credits.score(end, words):
        rows += [[], *(centred(row, width - MARGIN) for row in paragraph("carried", " ".join(score), width))]
    rows.append([])
    figures, column = credits.figures(end, words), width // 2 - 3
    for heading, told in figures:
        if all(len(each.heading) <= column for each in figures):
            lead = [Span("quiet", f"{heading:>{column}}  ")]
            rows += hanging(lead, paragraph("user", told, width - column - 2))
        else:
            rows += wrap([Span("quiet", f"{heading}: "), Span("user", told)], width)
    return [*rows, []]
