"""The slides that show what the room answered.

A student's words and name reach them only through `Results.projected` and `Results.projected_name`.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import mean, median

from lastwords.classroom.exhibits import Bar, Bars, Board, Exhibit, Placing, Points, Quote
from lastwords.classroom.marks import Marked
from lastwords.classroom.page import Page
from lastwords.classroom.room.entries import Answer, Question
from lastwords.classroom.room.guesses import spread_of, written
from lastwords.classroom.room.polls import Poll
from lastwords.classroom.room.room import Room
from lastwords.text import plural

_ON_THE_BOARD = 5
_BEST = 3
_BANDS = 4


def guesses_in(room: Room, question: Question) -> list[float]:
    return [each.value for each in room.answers(question.poll) if each.value is not None]


def spread(room: Room, question: Question) -> Page:
    values, unit = guesses_in(room, question), question.unit
    sentence = f"{plural(len(values), 'guess', 'guesses')}. The median is {written(median(values))}{unit}."
    return Page(question.section, question.text, [spread_of(values, unit)], sentence, is_question=True)


def so_far(room: Room, poll: Poll) -> Bars | None:
    """The answers to an open question of a lesson: the guesses, or how many facts the notes hold."""
    if poll.question.kind == "guess":
        return spread_of(guesses_in(room, poll.question), poll.question.unit)
    if not poll.marking or not poll.marking.questions:
        return None
    total = len(poll.marking.questions)
    held = Counter(len(marked.held) for _, marked in _judged(room, poll.id))
    bars = [Bar(f"all {total}", held[total], f"{held[total]}")]
    size = -(-total // (_BANDS - 1))
    for high in range(total - 1, -1, -size):
        low = max(high - size + 1, 0)
        count = sum(held[each] for each in range(low, high + 1))
        bars.append(Bar(f"{low} to {high}" if low < high else f"{low}", count, f"{count}", series=1))
    return Bars(bars, caption="Facts kept")


def places_in(room: Room, poll: str) -> dict[int, int]:
    """Each judged note's place, by its number. Notes that are level share a place."""
    first: dict[tuple[int, int, int], int] = {}
    return {
        note.number: first.setdefault(marked.rank, place)
        for place, (note, marked) in enumerate(_judged(room, poll), 1)
    }


def leaderboard(room: Room, poll: Poll) -> Page:
    judged, places, count = _judged(room, poll.id), places_in(room, poll.id), len(room.answers(poll.id))
    facts = len(poll.marking.questions) if poll.marking else 0
    rows = [
        Placing(
            places[note.number],
            room.results.projected_name(note.phone),
            len(marked.held),
            len(marked.wrong),
            facts,
            marked.tokens,
            marked.score,
        )
        for note, marked in judged[:_ON_THE_BOARD]
    ]
    if len(judged) < count:
        sentence = f"Judging: {len(judged)} of {plural(count, 'note')} read."
    elif facts:
        sentence = f"{plural(count, 'note')}, each put to the same {plural(facts, 'question')}."
    else:
        sentence = "The notes that the teacher shows go into the vote."
    return Page(poll.question.section, "Who kept the most, in the fewest tokens?", [Board(rows)], sentence)


def best_notes(room: Room, poll: Poll) -> Page:
    """The best note that may be shown, and how the leading notes differ from the rest."""
    judged, places = _judged(room, poll.id), places_in(room, poll.id)
    quotes = [
        Quote(text, f"Place {places[note.number]}: {room.results.projected_name(note.phone)}")
        for note, _ in judged
        if (text := room.results.projected(note))
    ]
    exhibits: list[Exhibit] = [*quotes[:1]]
    sentence = "" if exhibits else "A note appears here once the teacher shows it."
    if judged and poll.marking:
        exhibits.append(_compared([marked for _, marked in judged], list(poll.marking.questions)))
    return Page(poll.question.section, "What the best notes did", exhibits, sentence)


def _judged(room: Room, poll: str) -> list[tuple[Answer, Marked]]:
    return [(each, each.marked) for each in room.answers(poll) if each.marked]


def _compared(marks: Sequence[Marked], labels: Sequence[str]) -> Points:
    leading = max(min(_BEST, len(marks) // 2), 1)
    rows = [("The best" if leading == 1 else f"The best {leading}", _averages(marks[:leading]))]
    if marks[leading:]:
        rows.append(("The rest", _averages(marks[leading:])))
    lost = Counter(label for marked in marks for label in labels if label not in marked.held)
    for label, count in lost.most_common(1):
        rows.append(("Lost most", f"{label.removesuffix('.')} ({count} of {plural(len(marks), 'note')})"))
    return Points(rows)


def _averages(marks: Sequence[Marked]) -> str:
    held, tokens = mean(len(each.held) for each in marks), mean(each.tokens for each in marks)
    told = f"{written(round(held, 1))} {'fact' if held == 1 else 'facts'} in {plural(round(tokens), 'token')}"
    return f"{told}: {tokens / held:.1f} tokens a fact" if held else told
