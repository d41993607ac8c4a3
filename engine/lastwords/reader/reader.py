"""A reader for one language."""

import copy
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from lastwords.catalogue import Words, words_for
from lastwords.reader.book import FactBook
from lastwords.reader.engram import Engram
from lastwords.reader.facts import Fact
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.index import Index
from lastwords.reader.phrases.language import Language, gaps, language_for
from lastwords.reader.phrases.matching import is_mentioned
from lastwords.reader.phrases.numbers import number_parts
from lastwords.reader.phrases.tokens import MARKS, Word
from lastwords.reader.words import fold

if TYPE_CHECKING:
    from lastwords.reader.model import Judge

MODEL_LANGUAGE = "en"


class Reader:
    """`own` is a pack's story/language.toml, and `words` are those in which it says why."""

    def __init__(
        self,
        language: str = "en",
        own: Mapping[str, object] | None = None,
        words: Words | None = None,
    ) -> None:
        self.language = language_for(language, own)
        self.judge: Judge | None = None
        self._words = words or words_for(language)

    def with_judge(self, judge: "Judge | None") -> "Reader":
        """The same reader with the model, which knows only English."""
        twin = copy.copy(self)
        twin.judge = judge if self.language.code == MODEL_LANGUAGE else None
        return twin

    def book(self, facts: Mapping[str, Fact], engram: Engram | None = None) -> FactBook:
        return FactBook(facts, engram or Engram(), self.language, self.judge, self._words)

    def mentions(self, texts: Iterable[str], phrase: str) -> bool:
        """Whether one of the texts has the phrase and does not deny it. A question or a guess may have it."""
        return any(_mentions(text, phrase, self.language) for text in texts)

    def is_question(self, text: str) -> bool:
        clauses = passage(text, self.language).clauses
        if not clauses:
            return "?" in text
        first = clauses[0].words[0]
        if "requests" in first.lists or any(each.mood == "question" for each in clauses):
            return True
        # People leave off the question mark. One who puts a full stop, or a comma, is telling.
        is_unmarked = text.rstrip()[-1] not in ".!" and all(each.opener not in MARKS for each in clauses[1:])
        return is_unmarked and _opens_question(text, first, self.language)

    def gaps(self) -> list[str]:
        """What will not work in the language, for a pack's author."""
        return gaps(self.language)

    def is_figure(self, word: str) -> bool:
        """Whether a word, in digits or letters, is a number that a dream would lose."""
        word = fold(word)
        if "seldom" in self.language.classify(word)[1]:
            return False
        return word[:1].isdigit() or bool(number_parts(word, self.language))


def _opens_question(text: str, opening: Word, language: Language) -> bool:
    """Also by the words as they were typed, since an idiom may have made "maybe" of "what if"."""
    typed = [*re.findall(r"\w+", fold(text)), "", ""]
    (_, first), (second_role, second) = map(language.classify, typed[:2])
    if "question_words" in first | opening.lists:
        return "articles" not in second  # "what a night"
    has_subject = second_role == "noun" or bool(second & {"articles", "persons", "pronouns", "small"})
    return has_subject and bool(first & {"question_verbs", "modals"})


@lru_cache(maxsize=16384)
def _mentions(text: str, phrase: str, language: Language) -> bool:
    index = _index_of(phrase, language)
    return phrase.strip() in text if index.wordless else is_mentioned(passage(text, language), index)


@lru_cache(maxsize=1024)
def _index_of(phrase: str, language: Language) -> Index:
    return Index({"": Fact((phrase,))}, language)
