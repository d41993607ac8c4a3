"""What a text states: every way of filling a phrase is tried, and the best reading of each word stands."""

from bisect import bisect_left
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice, pairwise, product
from typing import NamedTuple

from lastwords.reader.facts import Doubt
from lastwords.reader.phrases.attempt import FURTHEST, Attempt
from lastwords.reader.phrases.binding import is_bound
from lastwords.reader.phrases.clause import is_keywords
from lastwords.reader.phrases.clauses import Passage, passage
from lastwords.reader.phrases.denial import is_denied
from lastwords.reader.phrases.index import Entry, Hit, Index
from lastwords.reader.phrases.joining import are_joined
from lastwords.reader.phrases.orders import is_no_order
from lastwords.reader.phrases.runs import stops_in

_MOST_TRIES = 16
_MOST_RIVALS = 60


class Weight(IntEnum):
    HEARSAY = 0
    """What somebody else says, or what used to be so."""
    JOINED = 1
    """Pieced together from several clauses."""
    DIRECT = 2


class Match(NamedTuple):
    entry: Entry
    hits: tuple[Hit, ...]
    places: frozenset[int]
    subject: int
    first: int
    last: int
    weight: Weight
    denied: bool

    @property
    def name(self) -> str:
        return self.entry.topic.name

    @property
    def wild(self) -> set[int]:
        """The places of the figures that filled a `*`."""
        return {hit.first for hit in self.hits if hit.is_any}

    @property
    def looseness(self) -> int:
        return sum(hit.is_slip or hit.is_synonym for hit in self.hits)


class Reading(NamedTuple):
    passage: Passage
    """The text as it was read, with the stops that its writer left out."""
    matches: list[Match]
    """What the text states or denies, in the order in which it finishes doing so."""
    doubts: dict[int, Doubt]
    """By their numbers, the clauses that fill a phrase only as a condition."""
    ending: dict[int, list[Match]]
    """The same matches, by the number of the clause in which each ends."""


def reading_of(text: str, index: Index) -> Reading:
    read = passage(text, index.language)
    attempts = list(filter(is_bound, _attempts(read, index)))
    if stops := stops_in(read, [each for each in attempts if _is_shorthand(each) or not _is_barred(each)]):
        read = passage(text, index.language, stops)
        attempts = list(filter(is_bound, _attempts(read, index)))
    attempts = [
        each for each in attempts if _is_told(each) and not _is_barred(each) and not is_no_order(each)
    ]
    attempts = _without_splices(attempts)
    supposed: dict[int, Doubt] = {each.numbers[0]: "condition" for each in attempts if _is_supposed(each)}
    found = [
        match
        for attempt in attempts
        if not _is_supposed(attempt) and not ((match := _match(attempt)).denied and attempt.phrase.negative)
    ]
    users: dict[int, list[Match]] = {}
    for match in found:
        for at in match.places if not match.entry.phrase.near else ():
            users.setdefault(at, []).append(match)
    kept = [
        match
        for match in found
        if match.denied
        or not any(
            _is_outranked(match, other, at, read)
            for at in match.places
            for other in users.get(at, [])[:_MOST_RIVALS]
        )
    ]
    kept.sort(key=_order_in_text)
    ending: dict[int, list[Match]] = {}
    for match in kept:
        ending.setdefault(read.words[match.last].clause, []).append(match)
    return Reading(read, kept, supposed, ending)


def is_mentioned(read: Passage, index: Index) -> bool:
    """To ask about a thing, or to guess at it, is to mention it."""
    return any(
        are_joined(attempt) and not _is_barred(attempt) and not _match(attempt).denied
        for attempt in _attempts(read, index)
    )


def standing(matches: list[Match]) -> list[Match]:
    """For each fact, the statement that stands: the most direct, and of those the latest."""
    best: dict[str, Match] = {}
    for match in matches:
        held = best.get(match.name)
        if match.entry.phrase.near:
            continue
        if not match.denied:
            best[match.name] = held if held and held.weight > match.weight else match
        elif held and held.entry.right == match.entry.right and _takes_back(match, held):
            del best[match.name]
    return sorted(best.values(), key=_order_in_text)


def _takes_back(denial: Match, held: Match) -> bool:
    is_plain = denial.weight == Weight.DIRECT and denial.entry.phrase.has_figure and len(denial.hits) > 1
    return is_plain and denial.first > held.last and not denial.wild


def _attempts(read: Passage, index: Index) -> Iterator[Attempt]:
    """The ways to fill all of a phrase's slots, around each place of the rarest."""
    for entry, slots in index.hits(read):
        rarest = min(slots, key=len)
        for anchor in rarest:
            choices = [[anchor] if hits is rarest else _near(anchor, hits) for hits in slots]
            for hits in islice(product(*choices), _MOST_TRIES):
                # Only a compound fills two slots with one word.
                is_apart = all(
                    a.last < b.first or (a.is_slip and b.is_slip) for a, b in pairwise(sorted(hits))
                )
                if is_apart and all(hits[at - 1].first <= hits[at].first for at in entry.phrase.ordered):
                    yield Attempt(index, read, entry, hits)


def _near(anchor: Hit, hits: list[Hit]) -> list[Hit]:
    at = bisect_left(hits, anchor.first, key=lambda hit: hit.first)
    near = (hit for hit in hits[max(0, at - 2) : at + 3] if abs(hit.first - anchor.first) <= FURTHEST)
    return sorted(near, key=lambda hit: abs(hit.first - anchor.first))


def _without_splices(attempts: list[Attempt]) -> list[Attempt]:
    """Two statements side by side make no third: "Help Ada. Keep the docks lit" does not give her a home."""
    whole = (each for each in attempts if len(each.numbers) == 1 and not each.phrase.near)
    taken = {place for each in whole if each.entry.right for place in each.places}
    return [each for each in attempts if len(each.numbers) == 1 or not each.places <= taken]


def _is_told(attempt: Attempt) -> bool:
    """A question states nothing, but may name the subject of its answer: "The rink? On 14"."""
    *earlier, last = (attempt.clauses[number] for number in attempt.numbers)
    return last.mood == "told" and all(
        clause.mood == "told"
        or (
            clause.mood == "question"
            and (clause.is_bare or "question_words" in clause.words[0].lists)
            and not any(word.is_firm for word in attempt.around(clause))
        )
        for clause in earlier
    )


def _is_supposed(attempt: Attempt) -> bool:
    """Whether it all stands in a condition. "If you take the 6:30 ferry" supposes only the taking."""
    if len(attempt.numbers) > 1 or len(attempt.hits) == 1:
        return False
    clause = attempt.clause_of(attempt.subject)
    for word in attempt.before(attempt.in_order[0], 6):
        if "conditions" in word.lists and not word.denied:
            # With no mark after it, as in "if storm shutters shut", what follows from it is there too.
            runs_on = (
                clause.opener == clause.closer == "."
                and word is clause.words[0]
                and not clause.has("copulas")
            )
            return (
                not runs_on
                and not attempt.words[word.place + 1].lists & {"persons"}
                and not attempt.topic.is_conditional
            )
    return False


def _is_shorthand(attempt: Attempt) -> bool:
    """In shorthand, a word that would spoil a phrase may well begin the next statement."""
    around = attempt.words[max(0, min(attempt.places) - 3) : max(attempt.places) + 4]
    return is_keywords(around, attempt.index.language)


def _is_barred(attempt: Attempt) -> bool:
    barred = attempt.topic.barred | attempt.phrase.barred_roots
    sizes = set(map(len, barred))
    for clause in attempt.clauses[attempt.numbers[0] : attempt.numbers[-1] + 1] if barred else ():
        # "Mine, not Pim's" does not bring Pim in.
        roots = [
            "" if word.denied and word.role == "noun" and not attempt.phrase.negative else word.root
            for word in attempt.around(clause)
            if not clause.terse or min(attempt.places) - 2 <= word.place <= max(attempt.places) + 2
        ]
        if any(tuple(roots[at : at + size]) in barred for at in range(len(roots)) for size in sizes):
            return True
    return False


def _match(attempt: Attempt) -> Match:
    numbers = attempt.numbers
    first, last = attempt.clauses[numbers[0]], attempt.clauses[numbers[-1]]
    if last.reported or any(attempt.words[hit.last].old for hit in attempt.hits):
        weight = Weight.HEARSAY
    elif first is last or last.corrects or (numbers[-1] - numbers[0] == 1 and first.is_heading):
        weight = Weight.DIRECT
    else:
        weight = Weight.JOINED
    places = attempt.places
    denied = is_denied(attempt) != attempt.phrase.negative
    return Match(
        attempt.entry, attempt.hits, places, attempt.subject.first, min(places), max(places), weight, denied
    )


def _is_outranked(match: Match, other: Match, shared: int, read: Passage) -> bool:
    """Whether the other is the better reading of a word that both use."""
    words = read.words
    if other is match:
        return False
    if other.name == match.name and other.denied:
        # "Do not shed at 49.2" is no statement of a bare 49.2, nor "not allergic to nuts" of "no nuts".
        is_one_clause = len({words[at].clause for at in match.places | other.places}) == 1
        is_spelt = any(words[at].negates for at in match.places)
        denies_more = other.places > match.places and all(
            words[at].denied for at in other.places - match.places
        )
        covers = denies_more or (other.first <= match.first and not match.entry.phrase.negative)
        return other.entry.right == match.entry.right and is_one_clause and covers and not is_spelt
    if other.name == match.name:
        return other.entry.right != match.entry.right and _says_more(other, match)
    if other.denied or not other.entry.right:
        return False
    if shared in match.wild:  # "rink 612" is a count, not the wrong feeder
        return other.weight >= match.weight
    if other.places == match.places:
        return other.looseness < match.looseness
    is_borrowed = match.weight == Weight.JOINED and words[shared].clause != words[match.subject].clause
    is_taken = other.weight == Weight.DIRECT and len(other.hits) > 1
    return is_borrowed and is_taken and words[other.subject].root not in match.entry.topic.roots


def _says_more(one: Match, other: Match) -> bool:
    """Between a right and a wrong reading of the same words."""
    if other.wild & one.places or one.wild:
        return not one.wild
    if one.places != other.places:
        return one.places > other.places and one.weight >= other.weight
    mine, theirs = ((each.looseness, list(each.hits) != sorted(each.hits)) for each in (one, other))
    return mine < theirs


def _order_in_text(match: Match) -> tuple[int, int, bool]:
    return match.last, len(match.hits), match.entry.right
