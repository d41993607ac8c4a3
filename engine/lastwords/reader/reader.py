"""What a game asks of a reader, and each format's answers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from lastwords.reader import facts as exact
from lastwords.reader import words
from lastwords.reader.engram import Engram, Voice
from lastwords.reader.facts import Fact, FactBook
from lastwords.reader.phrases.book import Book
from lastwords.reader.phrases.character import trait_finder
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.index import Index
from lastwords.reader.phrases.language import Language, gaps
from lastwords.reader.phrases.matching import is_mentioned
from lastwords.reader.phrases.numbers import number_parts
from lastwords.reader.phrases.phrases import VARIABLE, filled
from lastwords.window.window import Message


class Character(Protocol):
    """An engram, as a reader finds it in a window."""

    def held_by(self, messages: Sequence[Message]) -> list[str]: ...
    def voice(self, messages: Sequence[Message]) -> Voice: ...
    def passes_check(self, messages: Sequence[Message]) -> bool: ...
    def check_phrase(self, messages: Sequence[Message]) -> str: ...


class Reader:
    """Format 1: a fact is all the words of a phrase in one clause, and a trait is its very words."""

    def book(self, facts: Mapping[str, Fact], engram: Engram | None = None) -> FactBook:
        return FactBook(facts, engram)

    def filled(self, phrase: str, values: Mapping[str, str]) -> str:
        """A fact's phrase with the values of its variables put in."""
        return VARIABLE.sub(lambda name: values.get(name[1], name[0]), phrase)

    def engram(self, engram: Engram) -> Character:
        return engram

    def mentions(self, texts: Iterable[str], phrase: str) -> bool:
        return exact.mentions(texts, phrase)

    def is_question(self, text: str) -> bool:
        return text.rstrip().endswith("?")

    def gaps(self) -> list[str]:
        """What will not work in the pack's language, for its author."""
        return []

    def is_figure(self, word: str) -> bool:
        """Whether a word, in digits or letters, is a number that a dream would lose."""
        word = words.fold(word)
        large = word in ("dozen", "hundred", "thousand", "million")
        return word not in ("", "one", "first") and (large or words.is_figure(word))


class SentenceReader(Reader):
    """Format 2: a text is read for what its sentences say, in the pack's language."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def book(self, facts: Mapping[str, Fact], engram: Engram | None = None) -> FactBook:
        return Book(facts, engram, self.language)

    def filled(self, phrase: str, values: Mapping[str, str]) -> str:
        return filled(phrase, values)

    def engram(self, engram: Engram) -> Character:
        return trait_finder(engram, self.language)

    def mentions(self, texts: Iterable[str], phrase: str) -> bool:
        return any(_mentions(text, phrase, self.language) for text in texts)

    def is_question(self, text: str) -> bool:
        clauses = passage(text, self.language).clauses
        if not clauses:
            return "?" in text
        # Typed to the AI, a line that opens with "why" asks, and so does "tell me".
        first = clauses[0].words[0]
        opens = "question_words" in first.lists and len(clauses) == 1 and text.rstrip()[-1] not in ".!"
        return opens or "requests" in first.lists or any(each.mood == "question" for each in clauses)

    def gaps(self) -> list[str]:
        return gaps(self.language)

    def is_figure(self, word: str) -> bool:
        word = words.fold(word)
        if "seldom" in self.language.classify(word)[1]:
            return False
        return word[:1].isdigit() or bool(number_parts(word, self.language))


@lru_cache(maxsize=16384)
def _mentions(text: str, phrase: str, language: Language) -> bool:
    index = _index_of(phrase, language)
    return phrase.strip() in text if index.wordless else is_mentioned(passage(text, language), index)


@lru_cache(maxsize=1024)
def _index_of(phrase: str, language: Language) -> Index:
    return Index({"": Fact((phrase,))}, language)
