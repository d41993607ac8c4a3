"""Telling a heap of keywords from shorthand by what it would teach. `clauses` knows others by their shape."""

from collections.abc import Sequence
from typing import NamedTuple

from lastwords.reader.phrases.clauses import Clause, Passage, is_keywords
from lastwords.reader.phrases.index import Entry, Index

_RUN_ON = 3
"""Keywords that state this many facts with no mark between them run on."""
_MOST_RUN_ON = 5
"""The facts that all of a text's run-ons may state, besides things with their figures."""
_MOST_A_SENTENCE = 4
"""A few small words do not make a heap a sentence: no real clause states more facts than this."""
_MOST_STRAYS = 2


class Statement(NamedTuple):
    entry: Entry
    clause: int
    is_pair: bool
    """A thing with its figure, which can be read wherever it stands."""


def heaps_in(passage: Passage, index: Index, statements: Sequence[Statement]) -> set[int]:
    """The numbers of the clauses that nobody could read."""
    heaps: set[int] = set()
    run_ons: set[int] = set()
    crammed: set[str] = set()
    for numbers, own in _as_written(passage.clauses, statements):
        if len({each.entry.topic.name for each in own}) < _RUN_ON:
            continue
        words = [word for number in numbers for word in passage.clauses[number].words]
        loose = {each.entry.topic.name for each in own if not each.entry.phrase.negative}
        loose -= {each.entry.topic.name for each in own if each.is_pair}
        if not is_keywords(words, index.language):
            heaps.update(numbers if len(loose) > _MOST_A_SENTENCE else ())
            continue
        strays = {word.root for word in words if word.is_firm or word.root in index.subjects}
        if (
            len(strays.difference(*(each.entry.topic.roots for each in own))) > _MOST_STRAYS
            and len(loose) > 1
        ):
            heaps.update(numbers)
        elif loose:
            run_ons.update(numbers)
            crammed |= loose
    return heaps | run_ons if len(crammed) > _MOST_RUN_ON else heaps


def _as_written(
    clauses: list[Clause], statements: Sequence[Statement]
) -> list[tuple[range, list[Statement]]]:
    """Each stretch between two marks or conjunctions, with what it states."""
    starts: list[int] = []
    for number, clause in enumerate(clauses):
        starts.append(number if clause.opener or not starts else starts[-1])
    ends = {start: number + 1 for number, start in enumerate(starts)}
    stated: dict[int, list[Statement]] = {}
    for each in statements:
        stated.setdefault(starts[each.clause], []).append(each)
    return [(range(start, ends[start]), own) for start, own in stated.items()]
