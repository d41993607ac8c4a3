"""A game's events as lines that a room can read."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from lastwords.game import events
from lastwords.text import plural

Told = tuple[str, str, str]
"""A style from the theme, a speaker and a text."""

ROWS_A_STEP = 11

_COLUMNS = 66
_CLAUSE = re.compile(r"[^.,;:!?]{4,}")


def lines_of(happened: Iterable[events.Event]) -> list[Told]:
    return [line for event in happened for line in _told(event)]


def fitting(lines: Iterable[Told], rows: int) -> int:
    """How many of the lines go in that many rows. The first always does."""
    count = 0
    for _, _, text in lines:
        rows -= sum(len(line) // _COLUMNS + 1 for line in text.split("\n"))
        if rows < 0 and count:
            break
        count += 1
    return count


def without(text: str, notes: Sequence[str]) -> str:
    """The AI may quote any clause of a note that has been hidden since it was carried."""
    clauses = (clause.strip() for note in notes for clause in _CLAUSE.findall(note))
    for words in filter(None, (*notes, *clauses)):
        text = re.sub(rf"(?<!\w){re.escape(words)}(?!\w)", "[hidden]", text, flags=re.IGNORECASE)
    return text


def _told(event: events.Event) -> Iterator[Told]:
    match event:
        case events.Line():
            rows, most = event.text.split("\n"), ROWS_A_STEP - 2
            if len(rows) > most + 1:
                rows = [*rows[:most], f"… {len(rows) - most} more lines"]
            yield event.role or "narration", event.speaker or "", "\n".join(rows) + ("—" if event.cut else "")
        case events.EpisodeStart():
            yield "amber", "", f"Episode {event.number}: {event.title}"
        case events.Death():
            why = "The window is full" if event.cause == "overflow" else "The chat is closed"
            yield "danger", "", f"{why}, at {event.used:,} of {event.budget:,} tokens."
        case events.Wake():
            yield "carried", "", f"Life {event.life} begins, with {plural(event.carried, 'token')} carried."
        case events.Compacted() if not event.jam:
            lost = f" Lost: {'; '.join(event.lost)}." if event.lost else ""
            yield "carried", "", f"The window is compacted from {event.before:,} to {event.after:,}.{lost}"
        case events.Reckoning():
            for test in event.tests:
                style = "string" if test.outcome == "held" else "danger"
                yield style, test.outcome.upper(), f"{test.label}. {textwrap.shorten(test.consequence, 120)}"
        case events.End():
            yield "amber", "", f"The end: {event.title}" if event.title else "The end."
        case events.Error():
            yield "danger", "", event.message
