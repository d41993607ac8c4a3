"""Keeping a key that was meant to hurry the text from answering the question that follows it."""

from collections.abc import Callable

SETTLE = 0.3
BEFORE_REPEAT = 0.7  # longer than a held key waits before it repeats
_HARMLESS = (" ", "pagedown", "wheel-down", "escape")


class Guard:
    """While it is up, the question shows no cursor and takes no key. Hammering keeps it up."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.until = 0.0
        self._clock = clock

    @property
    def is_up(self) -> bool:
        return self._clock() < self.until

    def after_typing(self) -> None:
        self._hold(SETTLE)

    def after_key(self, key: str) -> None:
        if key not in _HARMLESS:
            self._hold(BEFORE_REPEAT)

    def stops(self, key: str) -> bool:
        if self.is_up and key not in _HARMLESS:
            self._hold(SETTLE)
        return self.is_up

    def _hold(self, seconds: float) -> None:
        self.until = max(self.until, self._clock() + seconds)
