"""Noticing that a server has dropped part of a prompt in silence. Its count is the only sign."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from lastwords.window.window import Message, size_of

_PLACEHOLDER = 1  # some servers give this where they have no count
_SHORTFALL = 100  # less than this is within what chat templates differ by
_USUAL_CONTEXTS = tuple(2**power for power in range(9, 21))
_REMEMBERED = 8


class _Read(NamedTuple):
    """A prompt that the server read whole, with its size by our count and by the server's."""

    texts: Counter[str]
    ours: int
    theirs: int


class CutWatch:
    """Vocabularies differ, so a count somewhat below ours proves nothing by itself."""

    def __init__(self) -> None:
        self._recent: deque[_Read] = deque(maxlen=_REMEMBERED)
        self._longest = _Read(Counter(), 0, 0)

    def is_cut(self, messages: Sequence[Message], theirs: int | None) -> bool:
        if theirs is None or theirs <= _PLACEHOLDER:
            return False
        prompt = _Read(Counter(each.content for each in messages), size_of(messages), theirs)
        if self._is_impossible(prompt) or self._is_unlikely(prompt):
            return True
        self._recent.append(prompt)
        self._longest = max(self._longest, prompt, key=lambda each: each.ours)
        return False

    def _is_impossible(self, prompt: _Read) -> bool:
        """Each word costs about a token or more: those of the whole, and those added to an earlier prompt."""
        earlier = [each for each in self._recent if each.texts <= prompt.texts]
        for known in (_Read(Counter(), 0, 0), *earlier):
            added = sum(len(text.split()) for text in (prompt.texts - known.texts).elements())
            if prompt.theirs - known.theirs < 0.95 * added - 2:
                return True
        return False

    def _is_unlikely(self, prompt: _Read) -> bool:
        """Words are no guide to text without spaces, nor to a first prompt that lost only a little."""
        (_, ours, theirs), longest = prompt, self._longest
        if ours - theirs < _SHORTFALL:
            return False
        expected = ours * min(1, longest.theirs / longest.ours) if longest.ours else ours
        return (
            theirs < 0.3 * ours  # no vocabulary is that thrifty
            or (theirs <= longest.theirs and ours > 1.25 * longest.ours)  # it has stopped growing
            or any(0.9 * size <= theirs <= size < 0.95 * expected for size in _USUAL_CONTEXTS)
        )
