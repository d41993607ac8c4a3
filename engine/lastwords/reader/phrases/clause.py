"""A clause: a few words about one thing."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.tokens import Word

Mood = Literal["told", "question", "guess", "hearsay"]

TERSE = 7
"""With this many keywords and no grammar between them, only neighbours belong together."""


@dataclass(slots=True)
class Clause:
    words: list[Word]
    sentence: int
    opener: str
    """The mark or conjunction before it; "" where shorthand runs on."""
    closer: str = "."
    mood: Mood = "told"
    terse: bool = False
    reported: bool = False
    corrects: bool = False
    aside: bool = False
    is_listed: bool = False
    """It is one of a long row of single words, in which none belongs with the next."""
    first: int = 0
    """The place of its first word among those of the whole text."""

    @property
    def is_heading(self) -> bool:
        return self.closer in (":", "-") or (self.mood == "question" and self.is_bare)

    @property
    def is_bare(self) -> bool:
        """It names a thing and says nothing of it yet."""
        if len(self.words) > TERSE:
            return False
        has_verb = any("copulas" in word.lists for word in self.words[1:])
        return sum(word.has_meaning for word in self.words) <= 3 and not has_verb

    @property
    def has_pronoun(self) -> bool:
        """Whether its subject is a pronoun, or its object is."""
        if any("objects" in word.lists for word in self.words[:TERSE]):
            return True
        words = [
            word for word in self.words[:4] if not word.lists & {"conjunctions", "corrections", "approvals"}
        ]
        if not words or "possessives" in words[0].lists:
            return bool(words)
        is_article = "articles" in words[0].lists and any(word.role == "noun" for word in words[1:2])
        return "pronouns" in words[0].lists and not is_article

    def has(self, name: str) -> bool:
        return any(name in word.lists for word in self.words)


def is_keywords(words: list[Word], language: Language) -> bool:
    """Whether the words have too little grammar between them to be a sentence."""
    small = Counter(word.root for word in words if word.role == "small" and "measure" not in word.lists)
    grammar = sum(min(count, 2) for count in small.values())  # padding is not grammar
    return language.has_grammar and grammar * 4 < count_keywords(words)


def count_keywords(words: list[Word]) -> int:
    return sum(word.has_meaning and "character" not in word.lists for word in words)


def is_subject(word: Word) -> bool:
    return word.role == "noun" and "numbered" not in word.lists
