"""A quick guess at whether a text is about a sentence, so that only pairs that could matter are scored."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from lastwords.reader.model.vocabulary import Vocabulary
from lastwords.reader.model.wording import plain
from lastwords.reader.words import root

Matches = dict[int, float]
"""For each word of a topic that a text has, by its place, how surely it has it."""

_WORD = re.compile(r"\d+|[^\W\d_]+(?:'[a-z]+)?")
_SLIGHT = frozenset(
    re.findall(
        r"\w+",
        """a an the to on in at of for with from by as into about and or but so if then than that this these
        those there here is are was were be been am do does did has have had will would shall should can could
        may might must i me my we us our you your he him his she her it its they them their not no what which
        who whom whose when where why how many much any some very just please mr mrs ms dr pm""",
    )
)
_TYPO_LIKENESS = 0.85
_SAME, _SPELLED_ALIKE, _SIMILAR = 1.0, 0.7, 0.5


@lru_cache(maxsize=16384)
def weighty_words(text: str) -> tuple[str, ...]:
    """The words that say what a text is about."""
    words = [word.partition("'")[0] for word in _WORD.findall(plain(text)) if not word.endswith("n't")]
    nouns = {word for before, word in pairwise(words) if before == "the"}  # as in "the will"
    return tuple(dict.fromkeys(word for word in words if word not in _SLIGHT or word in nouns))


class Topic:
    """The words of a sentence or a question, with other ways to write them and words of like meaning."""

    def __init__(self, sentence: str, vocabulary: Vocabulary) -> None:
        self.sentence = sentence
        self._vocabulary = vocabulary
        self.words = weighty_words(sentence) or tuple(_WORD.findall(plain(sentence)))
        self.is_personal = bool(re.match(r"(?:i|you|we)\b", plain(sentence))) and len(self.words) <= 4
        """A trait or an avowal is often put in wholly other words, as "forgive me" is for "I am sorry"."""
        self.is_trait = self.is_personal and plain(sentence).startswith("you ")
        self._by_key: dict[str, Matches] = {}
        for place, word in enumerate(self.words):
            keys = {root(each): _SIMILAR for each in vocabulary.similar(word) if each not in _SLIGHT}
            keys |= dict.fromkeys(_spellings(word), _SPELLED_ALIKE)
            if word.isalpha():  # as `cam` for camera
                keys.setdefault(word[:3], _SIMILAR)
            keys[root(word)] = _SAME
            for key, sureness in keys.items():
                self._by_key.setdefault(key, {})[place] = sureness

    def matches(self, text: str) -> Matches:
        found: Matches = {}
        for key in _keys(text) & self._by_key.keys():
            for place, sureness in self._by_key[key].items():
                found[place] = max(sureness, found.get(place, 0))
        return found

    def has_own_word(self, text: str) -> bool:
        """Whether the text has one of the topic's very words."""
        return _SAME in self.matches(text).values()

    def share_in(self, text: str) -> float:
        """How much of the topic the text has, from 0 to 1."""
        return sum(self.matches(text).values()) / (len(self.words) or 1)

    def subject_share_in(self, text: str) -> float:
        """The same, leaving out the topic's figures."""
        found = self.matches(text)
        shares = [found.get(place, 0) for place, word in enumerate(self.words) if not word.isdecimal()]
        return sum(shares) / (len(shares) or 1)

    def likeness(self, text: str) -> float:
        """From -1 to 1: how near the text's subject is to the topic's, even with no word in common."""
        own, other = _gist(self.sentence, self._vocabulary), _gist(text, self._vocabulary)
        return sum(one * another for one, another in zip(own, other, strict=True))

    def mended(self, text: str, meant: str) -> str:
        """The text, with its typos of the words in `meant` put right. A word that the model has stays."""

        def mend(word: re.Match[str]) -> str:
            alike = [each for each in weighty_words(meant) if each[0] == word[0][0]]
            close = get_close_matches(word[0], alike, 1, _TYPO_LIKENESS)
            return close[0] if close and not self._vocabulary.similar(word[0]) else word[0]

        return re.sub(r"\b[a-z]{4,30}\b", mend, plain(text))

    def adds_to(self, text: str, neighbour: str) -> bool:
        """Whether the neighbour has a word of the topic that the text lacks."""
        found = self.matches(text)
        return any(
            sureness > found.get(place, _SIMILAR) for place, sureness in self.matches(neighbour).items()
        )


@lru_cache(maxsize=4096)
def _gist(text: str, vocabulary: Vocabulary) -> list[float]:
    return vocabulary.gist(weighty_words(text))


@lru_cache(maxsize=16384)
def _keys(text: str) -> frozenset[str]:
    words = _WORD.findall(plain(text))
    keys = {key for word in weighty_words(text) for key in _spellings(word)}
    return frozenset(keys.union(map(root, words)))


def _spellings(word: str) -> Iterator[str]:
    """Keys that a word shares with most of its typos and abbreviations."""
    if word.isdecimal():
        if len(word) in (3, 4):  # it may be a time, as 0745 is
            yield from (root(word[:-2]), root(word[-2:]))
    elif len(word) >= 4:
        yield f"{word[:4]}-"
        yield f"~{word[0]}{''.join(sorted(set(word[1:]) - set('aeiou')))}"
