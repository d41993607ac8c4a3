"""Format 2's reading of a pack's facts."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from lastwords.reader.engram import Engram
from lastwords.reader.facts import Beliefs, Fact, FactBook, Found, Originals, Part
from lastwords.reader.phrases.character import TraitFinder, trait_finder
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.index import Index
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.matching import Match, Reading, reading_of, standing
from lastwords.reader.phrases.phrases import example
from lastwords.reader.phrases.quoting import Quoter
from lastwords.reader.phrases.stretches import Span, quoted, stretches


class Book(FactBook):
    def __init__(self, facts: Mapping[str, Fact], engram: Engram | None, language: Language) -> None:
        self.language = language
        self._reading = lru_cache(maxsize=4096)(self._read)
        self._paraphrased = lru_cache(maxsize=4096)(self._paraphrases)
        self._plain_parts = lru_cache(maxsize=4096)(self._parts)
        self._names_in = lru_cache(maxsize=4096)(self._names)
        super().__init__(facts, engram)

    def _file_phrases(self) -> None:
        """Left to `index`, since a book of dealt facts may be replaced before it reads anything."""

    @cached_property
    def index(self) -> Index:
        return Index(self.facts, self.language)

    @cached_property
    def _quoter(self) -> Quoter:
        return Quoter(self, self.index)

    @cached_property
    def _character(self) -> TraitFinder:
        return trait_finder(self.engram, self.language)

    def example(self, name: str) -> str:
        return next(filter(None, (example(text, self.language) for text in self.facts[name].match)), "")

    def matches(self, text: str) -> list[Match]:
        return self._reading(text).matches

    def paraphrases(self, text: str) -> tuple[str, ...]:
        return self._paraphrased(text)

    def _paraphrases(self, text: str) -> tuple[str, ...]:
        near = (match.name for match in self.matches(text) if match.entry.phrase.near and not match.denied)
        return tuple(
            dict.fromkeys((*super().paraphrases(text), *(name for name in near if self.facts[name].verbatim)))
        )

    def comes_near(self, text: str) -> bool:
        return any(match.entry.phrase.near and not match.denied for match in self.matches(text))

    def parts(self, text: str, originals: Originals | None = None) -> tuple[Part, ...]:
        return (
            self._parts(text, originals) if originals and self.paraphrases(text) else self._plain_parts(text)
        )

    def _parts(self, text: str, originals: Originals | None = None) -> tuple[Part, ...]:
        matches = [match for match in self.matches(text) if not match.denied]
        stands = {match.name: match.entry.right for match in standing(self.matches(text))}
        told = [
            match
            for match in matches
            if (
                self.facts[match.name].verbatim
                if match.entry.phrase.near
                else stands.get(match.name) == match.entry.right
            )
        ]
        traits = self._character.spans(text)
        spans: list[Span] = [(match.first, match.last, match) for match in told]
        parts = []
        read = passage(text, self.language)
        for name, lines in (originals or {}).items():
            for line in lines if name in stands else ():
                if place := quoted(line, text, self.language):  # the whole line is one part
                    spans.append((*place, None))
        for stretch in stretches(text, read, [*spans, *traits]):
            stated: Beliefs = {
                each.name: each.entry.right for each in stretch.holds if isinstance(each, Match)
            }
            stated |= {name: right for mark, name, right in self.index.wordless if mark in stretch.text}
            held = tuple(dict.fromkeys(each for each in stretch.holds if isinstance(each, str)))
            part = self._part(stretch.text, stated, held, text, originals or {})
            is_heap = any(each.words[0].clause in self._reading(text).heaps for each in stretch.clauses)
            parts.append(
                part if part.placed else Part(stretch.text, doubt="heap" if is_heap else stretch.doubt)
            )
        return tuple(parts)

    def nearest(self, fact: str, texts: Sequence[str]) -> Found | None:
        if fact not in self.facts:
            return None
        about = [text if fact in self._names_in(text) else "" for text in texts]
        found = (super().nearest(fact, about) or self._nearly(fact, about)) if any(about) else None
        return found or self._quoter.nearest(fact, texts)

    def answer(self, question: str, texts: Sequence[str]) -> Found | None:
        return self._quoter.answer(question, texts)

    def _nearly(self, fact: str, texts: Sequence[str]) -> Found | None:
        """The latest part that denies the fact, or fills one of its `~` phrases."""
        for number in reversed(range(len(texts))):
            text = texts[number]
            if lasts := [match.last for match in self.matches(text) if match.name == fact]:
                place, end = passage(text, self.language).words[lasts[-1]].start, 0
                for part in self.parts(text):
                    end = text.index(part.text, end) + len(part.text)
                    if end > place:
                        return number, part.text
        return None

    def _names(self, text: str) -> set[str]:
        """The facts that the text states, denies or comes near."""
        return {match.name for match in self.matches(text)} | {name for name, _ in self.statements(text)}

    def _read(self, text: str) -> Reading:
        return reading_of(passage(text, self.language), self.index) if self.facts else Reading([], set())

    def _statements(self, text: str) -> tuple[tuple[str, bool], ...]:
        stated = {match.name: match.entry.right for match in standing(self.matches(text))}
        return tuple(
            (stated | {name: right for mark, name, right in self.index.wordless if mark in text}).items()
        )
