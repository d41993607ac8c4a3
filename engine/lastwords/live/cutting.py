"""Noticing that a server has dropped part of a prompt in silence. Its count is the only sign."""

from collections.abc import Sequence

from lastwords.window.window import Message, size_of

_SMALLEST_CONTEXT = 64
_SHORTFALL = 100  # less than this is within what chat templates differ by
_USUAL_CONTEXTS = tuple(2**power for power in range(10, 21))


class CutWatch:
    """Vocabularies differ, so a count somewhat below ours proves nothing by itself."""

    def __init__(self) -> None:
        self._longest = (0, 0)  # the longest prompt that was read whole: our count and the server's

    def is_cut(self, messages: Sequence[Message], theirs: int | None) -> bool:
        ours = size_of(messages)
        if theirs is None or theirs < _SMALLEST_CONTEXT:
            return False
        if ours - theirs >= _SHORTFALL and self._is_too_few(messages, ours, theirs):
            return True
        self._longest = max(self._longest, (ours, theirs))
        return False

    def _is_too_few(self, messages: Sequence[Message], ours: int, theirs: int) -> bool:
        ours_before, theirs_before = self._longest
        expected = ours * min(1, theirs_before / ours_before) if ours_before else ours
        words = sum(len(each.content.split()) for each in messages)
        return (
            theirs < max(0.95 * words, 0.3 * ours)  # no vocabulary is that thrifty
            or (theirs <= theirs_before and ours > 1.25 * ours_before)  # it has stopped growing
            or any(0.9 * size <= theirs <= size < 0.95 * expected for size in _USUAL_CONTEXTS)
        )
