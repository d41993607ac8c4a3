"""Finding an engram's traits, values and check phrase in the player's own words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import msgspec

from lastwords.reader.engram import Engram, Voice, voice_of
from lastwords.reader.facts import Fact
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.index import Index
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.matching import reading_of
from lastwords.reader.phrases.stretches import Span, quoted
from lastwords.reader.words import wording
from lastwords.window.window import Message

CHECK = "check"
_MOST_KEYWORDS = 7


class TraitFinder:
    def __init__(self, engram: Engram, language: Language) -> None:
        self.language = language
        self.character = engram.traits | engram.values
        self.sentences = self.character | ({CHECK: engram.check} if engram.check else {})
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
        self._names_in = lru_cache(maxsize=2048)(self._names)

    def held_by(self, messages: Sequence[Message]) -> list[str]:
        holders = self._holders(messages)
        return [name for name in self.sentences if name in holders]

    def voice(self, messages: Sequence[Message]) -> Voice:
        others = (
            self._named.sub("", each.content).strip()
            for each in messages
            if each.kind == "engram" and not self._is_only_check(each.content)
        )
        holders = self._holders(messages)
        character = [holders.get(name, []) for name in self.character]
        # A note has no layer that the player could load first, so what it holds is never buried.
        if any(each.kind == "note" for found in character for each in found):
            return "own" if all(character) else "damaged"
        return voice_of(messages, character, not any(character) and any(others))

    def passes_check(self, messages: Sequence[Message]) -> bool:
        return CHECK in self.sentences and CHECK in self._names_in(self.check_phrase(messages))

    def check_phrase(self, messages: Sequence[Message]) -> str:
        """The latest thing set down as a check phrase, or that says what this one says."""
        for each in reversed(messages):
            if each.kind == "line":
                continue
            if named := self._named.findall(each.content):
                return str(named[-1]).strip()
            words, clauses = passage(each.content, self.language)
            for first, last, name in self.spans(each.content):
                if name == CHECK and words:
                    start, end = clauses[words[first].clause].words[0], clauses[words[last].clause].words[-1]
                    return each.content[start.start : end.end]
        return ""

    def _is_only_check(self, text: str) -> bool:
        return self._names_in(text) == {CHECK} and passage(text, self.language).clauses[-1].sentence == 0

    def _holders(self, messages: Sequence[Message]) -> dict[object, list[Message]]:
        """Talk about a trait is not the trait; only what is set down as the AI's own counts."""
        holders: dict[object, list[Message]] = {}
        for each in messages:
            if each.kind != "line":
                for name in self._names_in(each.content):
                    holders.setdefault(name, []).append(each)
        return holders

    def _names(self, text: str) -> set[object]:
        marks = {name for name, said in self.sentences.items() if not wording(said).strip() and said in text}
        return {name for *_, name in self.spans(text)} | marks

    def _spans(self, text: str) -> list[Span]:
        if not self.sentences:
            return []
        read = passage(text, self.language)
        matches = reading_of(read, self._index).matches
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
