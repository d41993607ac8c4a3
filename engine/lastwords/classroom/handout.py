"""The class on paper: its questions alone, or with their answers and every slide."""

import textwrap
from collections.abc import Iterator

from lastwords.classroom.deck import Deck, Stop
from lastwords.classroom.lesson import shown
from lastwords.classroom.plain import in_words

_WIDTH = 78
_BLANK = "_" * 20


def handout(deck: Deck, *, answers: bool) -> Iterator[str]:
    """Without answers it has only the questions, and any lesson of plain slides that asks none."""
    yield f"Last Words: the class{', with answers' if answers else f'{_BLANK:>50} (name)'}"
    for stop in deck.route():
        asks = stop.slide.predict or stop.is_writing
        is_reading = stop.unit.lesson.kind == "slides" and not any(s.predict for s in stop.unit.lesson.slides)
        if not stop.slide.live and (answers or asks or is_reading):
            page = deck.task_at(stop) if stop.is_writing else deck.page_at(stop)
            yield from _wrapped(in_words(page._replace(place=(0, 0))))
            if asks:
                yield from _wrapped(_answer(stop, answers))
            if answers and page.notes:
                yield from _wrapped(iter([f"Notes: {page.notes}"]))
    if answers:
        yield from _wrapped(in_words(deck.closing()))


def _answer(stop: Stop, answers: bool) -> Iterator[str]:
    if not answers:
        yield from ["", "_" * _WIDTH] * 3 if stop.is_writing else ["", f"Your guess: {_BLANK}"]
    elif stop.is_writing:
        yield f"An answer: {stop.unit.figures['par_note']}"
    else:
        yield f"Answer: {shown(stop.unit.figures[stop.slide.predict])}"


def _wrapped(texts: Iterator[str]) -> Iterator[str]:
    for line in (line for text in texts for line in text.split("\n")):
        hang = "    " if line.startswith(" ") else ""
        yield from textwrap.wrap(line, _WIDTH, subsequent_indent=hang, break_on_hyphens=False) or [""]
