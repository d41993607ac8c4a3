"""Keeping a key that was meant to hurry the text from answering the question that follows it."""

from collections.abc import Callable

from lastwords.tui.widgets import PICK

SETTLE = 0.3
BEFORE_REPEAT = 0.7  # longer than a held key waits before it repeats


class Guard:
    """While it is up, the question shows no cursor and takes no answer. Hammering keeps it up."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.until = 0.0
        self._clock = clock

    @property
    def is_up(self) -> bool:
        return self._clock() < self.until

    def settle(self) -> None:
        self._hold(SETTLE)

    def after(self, key: str) -> None:
        """This key did something other than answer, and may come again."""
        if _could_answer(key):
            self._hold(BEFORE_REPEAT)

    def stops(self, key: str) -> bool:
        if not (self.is_up and _could_answer(key)):
            return False
        self.settle()
        return True

    def _hold(self, seconds: float) -> None:
        self.until = max(self.until, self._clock() + seconds)


def _could_answer(key: str) -> bool:
    return key in ("enter", "click") or key.isdigit() or key.startswith(PICK)
