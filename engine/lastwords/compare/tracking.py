"""Where the phrases to keep were said, and whether a window still holds them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lastwords.compare.finding import Finder, is_sentence
from lastwords.reader import Reader
from lastwords.storage.readers import reader_here
from lastwords.window.compaction import MARKER
from lastwords.window.window import Message


class Sighting(NamedTuple):
    """The first and last message that hold a phrase, or None if none does."""

    phrase: str
    first: int | None
    last: int | None


class Tracker:
    def __init__(self, messages: Sequence[Message], keep: Sequence[str]) -> None:
        self._reader = reader_here() if any(map(is_sentence, keep)) else Reader()  # phrases need no model
        self._finder = Finder([each.content for each in messages] if keep else [], self._reader)
        self._suspects = {wanted: self._finder.suspects(wanted) for wanted in keep}
        self._known_holders: dict[str, set[int]] = {wanted: set() for wanted in keep}
        self.sightings = [
            Sighting(wanted, self._first(wanted, suspects), self._first(wanted, reversed(suspects)))
            for wanted, suspects in self._suspects.items()
        ]
        self.said = {each.phrase: each.first for each in self.sightings if each.first is not None}

    def held(self, window: Sequence[Message], phrases: Sequence[str]) -> list[str]:
        """An original message has its number as its `id`. Any other is read anew."""
        if not phrases:
            return []
        numbers = {each.id for each in window}
        missing = [wanted for wanted in phrases if not self._is_in_originals(wanted, numbers)]
        if missing and 0 in numbers:
            # One summary repeats most lines of the last, and the reader remembers what it has read.
            new = [each.content for each in window if not each.id and each.content != MARKER]
            lines = Finder([line for text in new for line in text.split("\n")], self._reader)
            missing = [wanted for wanted in missing if not lines.is_anywhere(wanted)]
        return [wanted for wanted in phrases if wanted not in missing]

    def _is_in_originals(self, wanted: str, numbers: set[int]) -> bool:
        if not numbers.isdisjoint(self._known_holders[wanted]):
            return True
        suspects = self._suspects[wanted]
        so_far = reversed(suspects[: bisect_left(suspects, max(numbers, default=0))])
        return self._first(wanted, (index for index in so_far if index + 1 in numbers)) is not None

    def _first(self, wanted: str, indexes: Iterable[int]) -> int | None:
        found = next((index for index in indexes if self._finder.holds(index, wanted)), None)
        if found is not None:
            self._known_holders[wanted].add(found + 1)
        return found
