"""Where to put the stops that a writer left out, as in "rink 14 ignore complaints Gerlinde dead"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from lastwords.reader.phrases.attempt import Attempt
from lastwords.reader.phrases.clauses import Passage
from lastwords.reader.phrases.index import Topic
from lastwords.reader.phrases.tokens import Word

_OWN_PART = 3
"""This many keywords between two statements are a part of their own."""
_REACH = 3
"""How far before a statement a negation or a hedge may stand, and still be about it."""
_QUALIFIERS = frozenset({"hedges", "conditions", "refusals", "question_words", "formerly", "corrections"})


class Statement(NamedTuple):
    """The words from `first` to `last` fill a phrase, whether or not the text denies or doubts them."""

    first: int
    last: int
    worth: float
    topic: Topic


def stops_in(passage: Passage, attempts: Sequence[Attempt]) -> frozenset[int]:
    """The places in the text before which a new sentence should begin."""
    runs = _run_of_each_clause(passage)
    found: dict[tuple[int, int], list[Statement]] = {}
    for attempt in attempts:
        run = runs[attempt.numbers[0]]
        if run == runs[attempt.numbers[-1]] and (statement := _statement(attempt)):
            found.setdefault(run, []).append(statement)
    words = passage.words
    cuts = (at for run, statements in found.items() for at in _cuts(passage, run, _best_cover(statements)))
    # An idiom makes several words of one, and cannot be cut.
    return frozenset(words[at].start for at in cuts if words[at].start >= words[at - 1].end)


def _run_of_each_clause(passage: Passage) -> list[tuple[int, int]]:
    """The first word, and the one after the last, of what was written with no mark or conjunction in it."""
    starts = [clause.first for clause in passage.clauses if clause.opener or not clause.first]
    runs = iter(pairwise([*starts, len(passage.words)]))
    result: list[tuple[int, int]] = []
    for clause in passage.clauses:
        result.append(next(runs) if clause.opener or not result else result[-1])
    return result


def _statement(attempt: Attempt) -> Statement | None:
    first, last = min(attempt.places), max(attempt.places)
    words = attempt.words
    if attempt.phrase.near or attempt.foreign_nouns(words[first : last + 1]):
        return None
    if attempt.phrase.negative and not any(word.negates for word in words[first : last + 1]):
        before = (word.place for word in attempt.before(attempt.in_order[0], _REACH) if word.negates)
        first = next(before, -1)
        if first < 0:
            return None
    while last + 1 < len(words) and "measure" in words[last + 1].lists:
        last += 1
    unused = sum(word.has_meaning and word.place not in attempt.places for word in words[first : last + 1])
    guessed = sum(hit.is_any or hit.is_slip for hit in attempt.hits)
    return Statement(first, last, len(attempt.places) - 0.6 * guessed - 0.3 * unused, attempt.topic)


def _best_cover(statements: list[Statement]) -> list[Statement]:
    """Those that account for the most words, with no word in two."""
    best: list[tuple[float, int, list[Statement]]] = [(0, -1, [])]  # a worth, its last word, and the cover
    for each in sorted(statements, key=lambda each: each.last):
        worth, _, cover = next(entry for entry in reversed(best) if entry[1] < each.first)
        if worth + each.worth > best[-1][0]:
            best.append((worth + each.worth, each.last, [*cover, each]))
    return best[-1][2]


def _cuts(passage: Passage, run: tuple[int, int], cover: list[Statement]) -> Iterator[int]:
    words = passage.words
    for one, other in pairwise(cover):
        gap = words[one.last + 1 : other.first]
        is_tied = any(word.lists & {"alternatives", "subordinating"} for word in gap[-_REACH:])
        if one.topic is not other.topic and not (is_tied and _keywords(gap) <= _OWN_PART):
            while gap and gap[-1].root in other.topic.roots - one.topic.roots:  # "Osk" before "ch6"
                gap.pop()
            lead = _start_of_lead(gap, one.last + 1 + len(gap))
            yield lead
            if _keywords(words[one.last + 1 : lead]) >= _OWN_PART:
                yield one.last + 1
    if cover and passage.clauses[words[cover[0].first].clause].terse:
        head = words[run[0] : cover[0].first]
        lead = _start_of_lead(head, cover[0].first)
        if _keywords(words[run[0] : lead]) >= _OWN_PART:
            yield lead
        if _keywords(words[cover[-1].last + 1 : run[1]]) >= _OWN_PART:
            yield cover[-1].last + 1


def _start_of_lead(gap: list[Word], first: int) -> int:
    """A statement takes with it the small words before it, and a "not" or a "maybe" within reach."""
    start, keywords = first, 0
    for word in reversed(gap):
        is_qualifier = word.role == "negation" or bool(word.lists & _QUALIFIERS)
        keywords += word.has_meaning and not is_qualifier
        is_thing = word.role in ("noun", "figure") and "numbered" not in word.lists
        if keywords >= _REACH or is_thing or "measure" in word.lists:
            break
        if is_qualifier or (not word.has_meaning and word.place == start - 1):
            start = word.place
    return start


def _keywords(words: list[Word]) -> int:
    return sum(word.has_meaning for word in words)
