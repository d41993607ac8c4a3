"""Finding what must be kept in a million tokens.

The game's reader is far slower than the tokenizer, so it is shown only the passages whose spelling makes a
match likely. It alone says yes.
"""

import heapq
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress

from lastwords.reader import Fact, Reader
from lastwords.reader.phrases.clues import clues_to
from lastwords.reader.words import fold

_SENTENCE_END = re.compile(r"[\n?。]|\.(?<=[a-z0-9)]{4}\.)(?= )")
_PASSAGE = 300  # characters, and then up to the end of the sentence
_MOST_READ_FOR_SENSE = 100


def is_sentence(wanted: str) -> bool:
    return wanted.rstrip().endswith((".", "!")) and len(wanted.split()) > 2


class Finder:
    """A phrase must be mentioned. A sentence may also be stated in other words."""

    def __init__(self, texts: Sequence[str], reader: Reader) -> None:
        self._reader = reader
        self._passages: list[str] = []
        self._owners: list[int] = []
        self._unfinished: set[int] = set()  # passages that end inside a sentence
        for index, text in enumerate(texts):
            if len(text) <= 2 * _PASSAGE:
                self._passages.append(text)
                self._owners.append(index)
            else:
                for passage, is_finished in _split(text):
                    if not is_finished:
                        self._unfinished.add(len(self._passages))
                    self._passages.append(passage)
                    self._owners.append(index)
        self._folded = list(map(fold, self._passages))
        self._places = cache(self._find_places)
        self._book = cache(lambda sentence: reader.book({sentence: Fact(says=sentence)}))
        self.holds = cache(self._holds)

    def suspects(self, wanted: str) -> list[int]:
        """In order, the texts that are worth asking `holds` about."""
        return sorted(self._places(wanted))

    def is_anywhere(self, wanted: str) -> bool:
        return any(self.holds(index, wanted) for index in self.suspects(wanted))

    def _holds(self, index: int, wanted: str) -> bool:
        excerpts = (self._around(place, wanted, self._passages) for place in self._places(wanted)[index])
        return any(self._states(excerpt, wanted) for excerpt in excerpts)

    def _states(self, excerpt: str, wanted: str) -> bool:
        if is_sentence(wanted) and (verdict := self._book(wanted).read([excerpt]).get(wanted)) is not None:
            return verdict or wanted in excerpt
        return self._reader.mentions([excerpt], wanted)

    def _find_places(self, wanted: str) -> dict[int, list[int]]:
        """For each text, its passages that have every clue, or that have the most of a sentence's."""
        first, *others = clues = clues_to(wanted, self._reader.language)
        places = list(self._having(first))
        for clue in others:
            places = [place for place in places if clue.search(self._around(place, wanted, self._folded))]
        if is_sentence(wanted):
            shared = Counter(place for clue in clues for place in self._having(clue))
            places = sorted({*places, *heapq.nlargest(_MOST_READ_FOR_SENSE, shared, key=shared.__getitem__)})
        found: dict[int, list[int]] = {}
        for place in places:
            found.setdefault(self._owners[place], []).append(place)
        return found

    def _having(self, clue: re.Pattern[str]) -> Iterator[int]:
        return compress(range(len(self._folded)), map(clue.search, self._folded))

    def _around(self, place: int, wanted: str, passages: list[str]) -> str:
        """With its neighbours in the same text, since what is wanted may run over into them."""
        if self._stands_alone(place) and not is_sentence(wanted) and not _SENTENCE_END.search(wanted):
            return passages[place]
        owners, reach = self._owners, len(wanted) // _PASSAGE + 1
        near = range(max(0, place - reach), min(len(owners), place + reach + 1))
        return "".join([passages[each] for each in near if owners[each] == owners[place]])

    def _stands_alone(self, place: int) -> bool:
        return place not in self._unfinished and place - 1 not in self._unfinished


def _split(text: str) -> Iterator[tuple[str, bool]]:
    """Passages, and whether each ends with its sentence. Failing that, one ends at a space."""
    start = 0
    while len(text) - start > 2 * _PASSAGE:
        earliest, latest = start + _PASSAGE, start + 2 * _PASSAGE
        found = _SENTENCE_END.search(text, earliest, latest)
        end = found.end() if found else text.rfind(" ", earliest, latest) + 1 or latest
        yield text[start:end], found is not None
        start = end
    yield text[start:], True
