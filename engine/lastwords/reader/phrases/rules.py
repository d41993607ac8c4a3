"""Reading a text by phrases: the author's, or those made from a fact's sentence."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from msgspec.structs import replace

from lastwords.reader.engram import Engram
from lastwords.reader.facts import Beliefs, Doubt, Fact, Finding, Originals
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.index import Index
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.matching import Match, Reading, Weight, reading_of, standing
from lastwords.reader.phrases.orders import turned_round
from lastwords.reader.phrases.stretches import Span, Stretch, quoted, stretches
from lastwords.reader.phrases.traits import TraitFinder, trait_finder
from lastwords.reader.words import quotes


class Rules:
    def __init__(self, facts: Mapping[str, Fact], engram: Engram, language: Language) -> None:
        self.facts = facts
        self.language = language
        self.engram = engram
        self._wholes = [(name, fact.whole) for name, fact in facts.items() if fact.whole]

    @cached_property
    def index(self) -> Index:
        """Made late, since a book of dealt facts may be replaced before it reads anything."""
        return _index_of(
            tuple((name, replace(fact, whole="")) for name, fact in self.facts.items()), self.language
        )

    @cached_property
    def traits(self) -> TraitFinder:
        return trait_finder(self.engram, self.language)

    def matches(self, text: str) -> list[Match]:
        return self._reading(text).matches

    def stated(self, text: str) -> Beliefs:
        return {each.name: each.entry.right for each in standing(self.matches(text))} | self._literal_in(text)

    def near(self, text: str) -> list[str]:
        """The facts of which the text fills a `~` phrase."""
        return [each.name for each in self.matches(text) if each.entry.phrase.near and not each.denied]

    def refused(self, text: str) -> set[str]:
        """The facts whose words the text has. If it does not state them, the phrases had a reason."""
        read = passage(text, self.language)
        filled = {entry.topic.name for entry, _ in self.index.hits(read) if entry.right}
        return filled | turned_round(read, self.index)

    def findings(self, text: str, originals: Originals) -> list[Finding]:
        """The whole text in order. A verbatim fact is among those stated if the text comes near it."""
        stands = self.stated(text)
        shown = [match for match in self.matches(text) if self._is_shown(match, stands)]
        direct = {match.name for match in shown if match.weight == Weight.DIRECT}
        spans: list[Span] = [
            (match.first, match.last, match)
            for match in shown
            if match.weight != Weight.JOINED or match.name not in direct
        ]
        said = ((fact, line) for fact, lines in originals.items() for line in lines)
        for name, line in (*self._wholes, *said):
            if name in stands and (place := quoted(line, text, self.language)):  # the whole line is one part
                spans.append((*place, None))
        spans += self.traits.spans(text)
        return [self._finding(text, each) for each in stretches(text, self._reading(text).passage, spans)]

    def _is_shown(self, match: Match, stands: Beliefs) -> bool:
        if match.denied:
            return False
        if match.entry.phrase.near:
            return self.facts[match.name].verbatim
        return stands.get(match.name) == match.entry.right

    def _finding(self, text: str, stretch: Stretch) -> Finding:
        matches = [each for each in stretch.holds if isinstance(each, Match)]
        stated = {each.name: each.entry.right for each in matches}
        stated |= self._literal_in(text[stretch.start : stretch.end])
        traits = tuple(dict.fromkeys(each for each in stretch.holds if isinstance(each, str)))
        reading = self._reading(text)
        words = reading.passage.words
        clauses = sorted({each.words[0].clause for each in stretch.clauses})
        ending_here = (match for clause in clauses for match in reading.ending.get(clause, ()))
        near = [match for match in ending_here if match.name not in stated]
        hits = sorted({(hit.first, hit.last) for match in matches for hit in match.hits})
        return Finding(
            stretch.start,
            stretch.end,
            stated,
            traits,
            stretch.doubt or _doubt_of(near) or _vagueness_of(stretch, reading),
            tuple(match.name for match in near),
            tuple(dict.fromkeys(text[words[first].start : words[last].end] for first, last in hits)),
        )

    def _literal_in(self, text: str) -> Beliefs:
        """What counts as it stands: a name that is all emoji or punctuation, and the words of `whole`."""
        marks = {name: right for mark, name, right in self.index.wordless if mark in text}
        return marks | {name: True for name, line in self._wholes if quotes(text, line)}

    def _reading(self, text: str) -> Reading:
        return _reading_of(text, self.index)


@lru_cache(maxsize=16)
def _index_of(facts: tuple[tuple[str, Fact], ...], language: Language) -> Index:
    """Books that differ only in a `whole` share their phrases, and all that has been read by them."""
    return Index(dict(facts), language)


_reading_of = lru_cache(maxsize=8192)(reading_of)


def _doubt_of(near: list[Match]) -> Doubt:
    if not near:
        return ""
    return "denial" if near[0].denied else "near"


def _vagueness_of(stretch: Stretch, reading: Reading) -> Doubt:
    for clause in stretch.clauses:
        if doubt := reading.doubts.get(clause.words[0].clause):
            return doubt
    return "heap" if any(clause.terse or clause.is_listed for clause in stretch.clauses) else ""
