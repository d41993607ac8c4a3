"""Finding the part of a window to quote: what answers a question, or comes nearest to a fact."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from lastwords.reader.facts import Found, Part
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.index import Index
from lastwords.reader.phrases.spelling import Speller
from lastwords.reader.phrases.tokens import Word

_SLIGHT = 0.4
"""The weight of a question's word that a good answer need not repeat."""
_ENOUGH = 0.6
"""The share of a question's weight that an answer must cover."""
_LONGEST_QUESTION = 80
_SHORT_LINE = 70


class Candidate(NamedTuple):
    part: Part
    words: list[Word]
    said: set[str]
    context: set[str]
    """What its pronoun may stand for, or the question that it replies to."""
    label: set[str]
    implied: set[str]
    """The words of the labels, and of the phrases, of the facts that it states."""


Numbered = list[tuple[int, Candidate]]


class Source:
    """One text of a window, as the parts of it that might be quoted. Many windows hold the same text."""

    def __init__(self, text: str, parts: Sequence[Part], label: Callable[[str], str], index: Index) -> None:
        self.text, self.label, self.index = text, label, index
        self.parts: list[Candidate] = []
        self.asks: set[str] = set()
        """The words of the question that it ends on, if it does."""
        self.opens_with_reply = False
        nouns: set[str] = set()
        for number, part in enumerate(parts):
            words, clauses = passage(part.text, index.language)
            context = nouns if clauses and clauses[0].has_pronoun else set()
            replies = not any(word.role == "negation" for word in words) and any(
                word.role == "noun" or word.is_firm for word in words
            )
            candidate = self._candidate(part, context | self.asks if replies else context)
            if part.doubt != "question":
                self.parts.append(candidate)
                self.opens_with_reply |= replies and not number
            nouns = context | {word.root for word in words if word.role == "noun"}
            self.asks = candidate.said if part.doubt == "question" else set()
        self.said = {root for each in self.parts for root in each.said}

    @cached_property
    def short_lines(self) -> list[Candidate]:
        """An answer may be spread over a few short sentences: "10 July. Eleven dead. Haas among them."."""
        lines = (line for line in self.text.splitlines() if len(line) <= _SHORT_LINE and "?" not in line)
        return [self._candidate(Part(line.strip()), set()) for line in lines]

    @cached_property
    def speller(self) -> Speller:
        return Speller((word for each in self.parts for word in each.words), self.index.language)

    def _candidate(self, part: Part, context: set[str]) -> Candidate:
        index = self.index
        words = passage(part.text, index.language).words
        names = (*part.knows, *part.misremembers, *part.paraphrases)
        labels = (passage(f"{self.label(name)} {name}", index.language) for name in names)
        return Candidate(
            part,
            words,
            {root for at in range(len(words)) for root in index.keys(words, at)},
            context,
            {word.root for each in labels for word in each.words},
            {root for name in names for root in index.topics[name].roots},
        )


class Sought(NamedTuple):
    word: Word
    senses: set[str]
    weight: float
    is_category: bool
    """As food is in "what food do I hate": the answer names one instead."""
    is_speakers: bool


class Question:
    def __init__(self, text: str, index: Index, sources: Sequence[Source]) -> None:
        self.index = index
        self.rare: set[str] = set()
        clauses = passage(text, index.language).clauses
        asking = [each for each in clauses if each.mood == "question"] or clauses
        words = [word for clause in asking for word in clause.words][:_LONGEST_QUESTION]
        self.is_open = any("question_words" in word.lists for word in words)
        self.wants_figure = self.is_open and any(word.lists & {"asks_figure", "numbered"} for word in words)
        self.sought = [
            Sought(
                word,
                self._senses(word, sources),
                self._weight(word),
                is_category=bool(before.lists & {"question_words"}) and word.role == "noun",
                is_speakers="speaker" in before.lists and "articles" in before.lists,
            )
            for before, word in zip([Word("", 0, 0), *words], words, strict=False)
            if word.has_meaning and not word.lists & {"asking", "asks_figure", "soft"}
        ]
        self.asked = {root for each in self.sought for root in each.senses}

    def trust_rare_words(self, candidates: Numbered) -> None:
        counts = Counter(root for _, each in candidates for root in each.said & self.asked)
        self.rare = {root for root, count in counts.items() if count == 1}

    def best(self, candidates: Numbered) -> Found | None:
        best, found = 0.0, None
        for number, candidate in candidates:
            if fit := round(self._fit(candidate), 2):
                is_echo = found is not None and found[1].rstrip(".") in candidate.part.text
                if fit > best or (fit == best and not is_echo):
                    best, found = fit, (number, candidate.part.text)
        return found

    def _fit(self, candidate: Candidate) -> float:
        """How well the candidate answers; 0 if it does not."""
        part, label, asked = candidate.part, candidate.label, self.asked
        if asked.isdisjoint(candidate.said) and not (label or candidate.context):
            return 0
        is_personal = any("speaker" in word.lists for word in candidate.words)
        shares = [
            _share(each, candidate, label if is_personal or not each.is_speakers else set())
            for each in self.sought
        ]
        if not any(shares):
            return 0
        has_verb = any(
            share == 1 and each.word.role == "plain" for each, share in zip(self.sought, shares, strict=True)
        )
        weights = [_SLIGHT if each.is_category and has_verb else each.weight for each in self.sought]
        covered = sum(weight for weight, share in zip(weights, shares, strict=True) if share)
        is_named = any(
            share > _SLIGHT and weight == max(weights) for weight, share in zip(weights, shares, strict=True)
        )
        # The only part that names all the question's things is worth quoting, whatever its verb.
        things = [each for each in self.sought if each.word.role == "noun"]
        is_only = (
            bool(things)
            and all(each.senses & candidate.said for each in things)
            and any(each.senses & self.rare for each in things)
        )
        if (covered < _ENOUGH * sum(weights) and not is_only) or not (
            is_named or (len(shares) > 1 and all(shares))
        ):
            return 0
        adds = [word for word in candidate.words if word.has_meaning and word.root not in asked]
        has_figure = any(word.is_firm for word in adds)
        if (self.is_open and not adds and not label) or (
            self.wants_figure and not has_figure and not all(shares)
        ):
            return 0
        score = sum(weight * share for weight, share in zip(weights, shares, strict=True)) / sum(weights)
        is_its_subject = any(each.senses & label for each in self.sought) and not part.paraphrases
        return score + 0.3 * is_its_subject + 0.3 * (self.wants_figure and has_figure)

    def _senses(self, word: Word, sources: Sequence[Source]) -> set[str]:
        if word.figure:
            return {value for value, _ in word.figure.readings}
        language = self.index.language
        others = (
            language.root(each[0]) for each in language.synonyms.get((word.root,), ()) if len(each) == 1
        )
        is_there = language.is_listed(word.text) or any(word.root in each.said for each in sources)
        spellers = [self.index.speller, *(each.speller for each in sources if not is_there)]
        return {word.root, *others, *(root for each in spellers for root in each.meant(word.text))}

    def _weight(self, word: Word) -> float:
        """Asked "is Gerlinde alive" or "is the rink on 12", the answer may well say otherwise."""
        return 1 if word.role == "noun" else 0.9 if self.is_open else _SLIGHT


def _share(sought: Sought, candidate: Candidate, label: set[str]) -> float:
    if sought.senses & candidate.said:
        return 1
    if sought.senses & label or sought.senses & candidate.context:
        return 0.8
    return _SLIGHT if sought.senses & candidate.implied else 0


class Quoter:
    def __init__(
        self, parts: Callable[[str], Sequence[Part]], label: Callable[[str], str], index: Index
    ) -> None:
        self.label, self.index = label, index
        self._source = lru_cache(maxsize=4096)(lambda text: Source(text, parts(text), label, index))
        self._names = lru_cache(maxsize=None)(self._names_of)

    def answer(self, text: str, texts: Sequence[str]) -> Found | None:
        sources = list(map(self._source, texts))
        question = Question(text, self.index, sources)
        if not question.sought:
            return None
        parts = list(_parts_of(sources))
        found = question.best(parts) or question.best(
            [(number, line) for number, each in enumerate(sources) for line in each.short_lines]
        )
        if found is None:
            question.trust_rare_words(parts)
        return found or (question.best(parts) if question.rare else None)

    def nearest(self, name: str, texts: Sequence[str]) -> Found | None:
        """The part with most of the names in the fact's label and first phrase."""
        names, subject = self._names(name)
        most, found = 1, None
        for number, source in enumerate(map(self._source, texts)):
            for each in () if names.isdisjoint(source.said) else source.parts:
                shared = len(each.said & names)
                # A part that states another fact is about that one, unless it has much of this one too.
                if shared >= most and (shared > 1 or (each.said & subject and not each.part.placed)):
                    most, found = shared, (number, each.part.text)
        return found

    def _names_of(self, name: str) -> tuple[set[str], set[str]]:
        """The things that a fact names, and those of them that are its subject."""
        phrase = next((entry.phrase for entry in self.index.entries if entry.topic.name == name), None)
        slots = phrase.slots if phrase else ()
        words = [
            *passage(self.label(name), self.index.language).words,
            *(word for slot in slots for word in slot[0].words),
        ]
        names = {
            word.root
            for word in words
            if word.is_firm or (word.role == "noun" and "numbered" not in word.lists)
        }
        return names, {word.root for slot in slots[:1] for word in slot[0].words} & names


def _parts_of(sources: Sequence[Source]) -> Iterator[tuple[int, Candidate]]:
    asked: set[str] = set()
    for number, source in enumerate(sources):
        for at, each in enumerate(source.parts):
            replies = asked and source.opens_with_reply and not at
            yield number, each._replace(context=asked) if replies else each
        asked = source.asks
