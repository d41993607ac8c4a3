"""Finding an engram's traits, values and check phrase in the player's own words."""

import re
from functools import lru_cache
from itertools import combinations

import msgspec

from lastwords.reader.engram import CHECK, Engram
from lastwords.reader.facts import Fact
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.index import Index
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.matching import reading_of
from lastwords.reader.phrases.stretches import Span, quoted
from lastwords.reader.words import wording

_MOST_KEYWORDS = 7


class TraitFinder:
    def __init__(self, engram: Engram, language: Language) -> None:
        self.language = language
        self.sentences = engram.character | ({CHECK: engram.check} if engram.check else {})
        phrases = {
            name: (*self._phrases_of(text), *engram.match.get(name, ()))
            for name, text in self.sentences.items()
        }
        self._index = Index({name: Fact(each) for name, each in phrases.items()}, language)
        names = "|".join(
            re.escape(each).replace(r"\-", " ")
            for each in ("check-phrase", *language.file.words.check.split())
        )
        self._named = re.compile(
            rf"(?:^|(?<=[.;] ))[ \t]*(?:{names})\b(?: is\b)?+[ \t:=]*+(.+)$", re.I | re.M
        )
        self.spans = lru_cache(maxsize=2048)(self._spans)
        self.names_in = lru_cache(maxsize=2048)(self._names)

    def check_phrase(self, text: str) -> str:
        """What the text sets down as a check phrase, or the words of it that say what ours says."""
        if named := self._named.findall(text):
            return str(named[-1]).strip()
        words, clauses = passage(text, self.language)
        for first, last, name in self.spans(text):
            if name == CHECK and words:
                start, end = clauses[words[first].clause].words[0], clauses[words[last].clause].words[-1]
                return text[start.start : end.end]
        return ""

    def is_only_check(self, text: str) -> bool:
        """Whether the text is a check phrase, ours or another, and no more."""
        if not self._named.sub("", text).strip():
            return True
        return self.names_in(text) == (CHECK,) and passage(text, self.language).clauses[-1].sentence == 0

    def _names(self, text: str) -> tuple[str, ...]:
        found = {name for *_, name in self.spans(text)}
        found |= {name for name, said in self.sentences.items() if not wording(said).strip() and said in text}
        return tuple(name for name in self.sentences if name in found)

    def _spans(self, text: str) -> list[Span]:
        if not self.sentences:
            return []
        read, matches, *_ = reading_of(text, self._index)
        spans: list[Span] = [(each.first, each.last, each.name) for each in matches if not each.denied]
        # A sentence of any shape, even a question, is itself when it stands there whole.
        found = {name for *_, name in spans}
        for name, sentence in self.sentences.items():
            place = None if name in found else quoted(sentence, text, self.language)
            if place and not (place[0] and read.words[place[0] - 1].role == "negation"):
                spans.append((*place, name))
        return spans

    def _phrases_of(self, sentence: str) -> list[str]:
        """A sentence is also its keywords; of four or more, one may be missing."""
        words = passage(sentence, self.language).words
        keywords = [
            sentence[word.start : word.end] if word.figure else word.text
            for word in words
            if word.has_meaning
        ]
        negation = next((f"{word.text} " for word in words if word.role == "negation"), "")
        if not 0 < len(keywords) <= _MOST_KEYWORDS:
            return []
        size = len(keywords) - (len(keywords) > 3)
        return [negation + " ".join(each) for each in combinations(keywords, size)]


def trait_finder(engram: Engram, language: Language) -> TraitFinder:
    return _finder(msgspec.json.encode(engram), language)


@lru_cache(maxsize=16)
def _finder(engram: bytes, language: Language) -> TraitFinder:
    return TraitFinder(msgspec.json.decode(engram, type=Engram), language)
