"""How often one phone, or one address, may ask for something."""

import time

from aiohttp import web


class Limit:
    """For each key, `most` at once, coming back evenly over `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._rate = most, most / seconds
        self._spent: dict[object, tuple[float, float]] = {}

    def is_reached(self, key: object) -> bool:
        return self._level(key) + 1 > self._most

    def spend(self, key: object) -> None:
        if self.is_reached(key):
            raise web.HTTPTooManyRequests(text="Too many tries. Wait a moment.", headers={"Retry-After": "1"})
        self._spent[key] = (self._level(key) + 1, time.monotonic())

    def _level(self, key: object) -> float:
        level, then = self._spent.get(key, (0, 0))
        return max(0, level - (time.monotonic() - then) * self._rate)
