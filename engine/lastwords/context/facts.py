"""What a text states, and so what a window knows."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import msgspec

from lastwords.context.shared import Shared
from lastwords.context.words import Clause, clauses, wording

Beliefs = dict[str, bool]
"""For each fact stated, whether its latest statement is right."""

Originals = Mapping[str, tuple[str, ...]]
"""For each verbatim fact, the whole lines in which it was said."""


class Fact(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    match: tuple[str, ...]
    label: str = ""
    wrong: tuple[str, ...] = ()
    verbatim: bool = False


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


class FactBook(Shared):
    def __init__(self, facts: Mapping[str, Fact]) -> None:
        self.facts = facts
        # A clause need only try the phrases that are filed under one of its own words.
        self._phrases: dict[str, list[tuple[str, bool, Phrase]]] = {}
        for name, fact in facts.items():
            for right, texts in ((False, fact.wrong), (True, fact.match)):
                for sought in map(phrase, texts):
                    self._phrases.setdefault(min(sought.words, default=""), []).append((name, right, sought))
        self.statements = lru_cache(maxsize=8192)(self._statements)

    def label(self, name: str) -> str:
        fact = self.facts.get(name)
        return fact.label if fact and fact.label else name

    def read(self, texts: Iterable[str], originals: Originals) -> Beliefs:
        beliefs: Beliefs = {}
        for text in texts:
            for name, right in self.statements(text):
                if not (right and self.facts[name].verbatim) or _quotes(text, originals.get(name, ())):
                    beliefs[name] = right
        return beliefs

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
