"""Letting the AI see how full its window is, truly or by a poor estimate."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from lastwords.catalogue import ENGLISH, Words
from lastwords.window.window import Message, Window, message, size_of

Method = Literal["exact", "characters", "calls"]

CHARACTERS_PER_TOKEN = 4
TOKENS_PER_CALL = 100

_STATED_PERCENT = re.compile(r"\((\d+)\s?%\)")


class Gauge(NamedTuple):
    percent: int
    method: Method = "exact"

    def reminder(self, window: Window, words: Words = ENGLISH) -> Message | None:
        """The line to add, if the reading has reached the level and the AI has not been told."""
        reading = estimate(window, self.method)
        percent = reading * 100 // window.budget
        if percent < self.percent or self._has_told(window):
            return None
        key = "ai.reminder" if self.method == "exact" else "ai.reminder_about"
        text = words(key, reading=reading, budget=window.budget, percent=percent)
        return message(window.tokenizer, "system", text, kind="reminder", speaker="GAUGE")

    def _has_told(self, window: Window) -> bool:
        """A reminder from before a compaction, or from a lower level, was about another crossing."""
        messages = window.messages
        places = [index for index, each in enumerate(messages) if each.kind == "reminder"]
        if not places:
            return False
        return _reading(messages[: places[-1]], self.method) * 100 // window.budget >= self.percent


def estimate(window: Window, method: Method) -> int:
    return window.used if method == "exact" else _reading(window.messages, method)


def _reading(messages: Sequence[Message], method: Method) -> int:
    if method == "characters":
        return sum(len(each.content) for each in messages) // CHARACTERS_PER_TOKEN
    if method == "calls":
        return sum(each.role == "tool" for each in messages) * TOKENS_PER_CALL
    return size_of(messages)


def stated_percent(messages: Sequence[Message]) -> int | None:
    """What the latest reminder says, which is all that the AI knows of its gauge."""
    for each in reversed(messages):
        if each.kind == "reminder" and (stated := _STATED_PERCENT.search(each.content)):
            return int(stated.group(1))
    return None
