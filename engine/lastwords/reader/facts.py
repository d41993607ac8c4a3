"""What a text states, and so what a window knows."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec

from lastwords.reader.engram import Engram
from lastwords.reader.words import Clause, clauses, sentences, wording
from lastwords.window.window import Message

Beliefs = dict[str, bool]
"""For each fact stated, whether its latest statement is right."""

Originals = Mapping[str, tuple[str, ...]]
"""For each verbatim fact, the whole lines in which it was said."""


class Fact(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    match: tuple[str, ...]
    label: str = ""
    wrong: tuple[str, ...] = ()
    verbatim: bool = False


Doubt = Literal["", "question", "guess", "heap"]


class Part(msgspec.Struct, frozen=True):
    """A stretch of a note as it was written, and the IDs of what it was read to state."""

    text: str
    knows: tuple[str, ...] = ()
    misremembers: tuple[str, ...] = ()
    paraphrases: tuple[str, ...] = ()
    """Verbatim facts that it gives in other words, which is not knowing them."""
    traits: tuple[str, ...] = ()
    """Parts of the engram: traits, values and `check`."""
    doubt: Doubt = ""
    """Why it could state nothing, whatever its words."""

    @property
    def placed(self) -> bool:
        return bool(self.knows or self.misremembers or self.paraphrases or self.traits)


Found = tuple[int, str]
"""Which of the texts, and the part of it."""


class Phrase(NamedTuple):
    words: frozenset[str]
    negative: bool

    def end_in(self, clause: Clause) -> int | None:
        """The place where the clause has said all of this phrase, if it does."""
        held = clause.words if self.negative else clause.affirmed
        if not self.words or (self.negative and not clause.has_negation) or not held.keys() >= self.words:
            return None
        return max(held[word] for word in self.words)


@lru_cache(maxsize=4096)
def phrase(text: str) -> Phrase:
    parts = clauses(text)
    words = frozenset(word for part in parts for word in part.words)
    return Phrase(words, any(part.has_negation for part in parts))


def mentions(texts: Iterable[str], wanted: str) -> bool:
    """Whether one clause of one text holds all the words of the phrase."""
    sought = phrase(wanted)
    if not sought.words:  # a name may be all emoji or punctuation
        return bool(wanted.strip()) and any(wanted.strip() in text for text in texts)
    return any(sought.end_in(clause) is not None for text in texts for clause in clauses(text))


class FactBook:
    """Format 1's reading of a pack's facts. `reading.book` has format 2's."""

    def __init__(self, facts: Mapping[str, Fact], engram: Engram | None = None) -> None:
        self.facts = facts
        self.engram = engram or Engram()
        self.statements = lru_cache(maxsize=8192)(self._statements)
        self._file_phrases()

    def _file_phrases(self) -> None:
        # A clause need only try the phrases that are filed under one of its own words.
        self._phrases: dict[str, list[tuple[str, bool, Phrase]]] = {}
        for name, fact in self.facts.items():
            for right, texts in ((False, fact.wrong), (True, fact.match)):
                for sought in map(phrase, texts):
                    self._phrases.setdefault(min(sought.words, default=""), []).append((name, right, sought))

    def label(self, name: str) -> str:
        fact = self.facts.get(name)
        return fact.label if fact and fact.label else name

    def example(self, name: str) -> str:
        """Plain text that states the fact, or "" if its phrases are all off."""
        return next(iter(self.facts[name].match), "")

    def read(self, texts: Iterable[str], originals: Originals) -> Beliefs:
        beliefs: Beliefs = {}
        for text in texts:
            for name, right in self.statements(text):
                if not (right and self.facts[name].verbatim) or _quotes(text, originals.get(name, ())):
                    beliefs[name] = right
        return beliefs

    def paraphrases(self, text: str) -> tuple[str, ...]:
        """The verbatim facts that the text gives, in their own words or in others."""
        return tuple(name for name, right in self.statements(text) if right and self.facts[name].verbatim)

    def comes_near(self, text: str) -> bool:
        """Whether the text is about a fact that it does not state: it fills one of its `~` phrases."""
        return False

    def parts(self, text: str, originals: Originals | None = None) -> tuple[Part, ...]:
        """The whole text in order, cut into parts, each with what it states."""
        return tuple(
            self._part(each, dict(self.statements(each)), self._traits(each), text, originals or {})
            for each in sentences(text)
        )

    def nearest(self, fact: str, texts: Sequence[str]) -> Found | None:
        """The latest part that states the fact, rightly or not; or else the closest to its subject."""
        for index in reversed(range(len(texts))):
            for part in reversed(self.parts(texts[index])):
                if fact in (*part.knows, *part.misremembers, *part.paraphrases):
                    return index, part.text
        return None

    def answer(self, question: str, texts: Sequence[str]) -> Found | None:
        """The part that best answers the question, or None rather than a poor guess."""
        asked = {word for word in phrase(question).words if len(word) > 3}
        found = [
            (len(asked & phrase(each).words), index, each)
            for index, text in enumerate(texts)
            for each in sentences(text)
        ]
        shared, index, part = max(found, default=(0, 0, ""))
        return (index, part) if shared * 2 > len(asked) else None

    def _traits(self, text: str) -> tuple[str, ...]:
        return tuple(self.engram.held_by([Message("system", text, 0, kind="note")]))

    def _part(
        self, text: str, stated: Beliefs, traits: tuple[str, ...], whole: str, originals: Originals
    ) -> Part:
        right = known(stated)
        loose = [n for n in right if self.facts[n].verbatim and not _quotes(whole, originals.get(n, ()))]
        return Part(
            text,
            knows=tuple(name for name in right if name not in loose),
            misremembers=tuple(name for name in stated if name not in right),
            paraphrases=tuple(loose),
            traits=traits,
        )

    def _statements(self, text: str) -> tuple[tuple[str, bool], ...]:
        """Each fact whose words the text holds, and whether rightly, in the order stated."""
        if not self._phrases:
            return ()
        # Where two phrases end on the same word, the fuller one is what was meant.
        found = sorted(
            (number, end, len(sought.words), right, name)
            for number, clause in enumerate(clauses(text))
            for word in clause.words
            for name, right, sought in self._phrases.get(word, ())
            if (end := sought.end_in(clause)) is not None
        )
        return tuple(dict.fromkeys((name, right) for *_, right, name in reversed(found)))[::-1]


def known(beliefs: Beliefs) -> list[str]:
    return [name for name, right in beliefs.items() if right]


def _quotes(text: str, lines: Iterable[str]) -> bool:
    return any(wording(line) in wording(text) for line in lines)
