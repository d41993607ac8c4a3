"""Letting the AI see how full its window is, truly or by a poor estimate."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from lastwords.context.window import Message, Window, message

Method = Literal["exact", "characters", "calls"]

CHARACTERS_PER_TOKEN = 4
TOKENS_PER_CALL = 100

_STATED_PERCENT = re.compile(r"\((\d+)%\)")


class Gauge(NamedTuple):
    percent: int
    method: Method = "exact"

    def reminder(self, window: Window) -> Message | None:
        """The line to add, if the reading has reached the level and the AI has not been told."""
        reading = estimate(window, self.method)
        percent = reading * 100 // window.budget
        if percent < self.percent or stated_percent(window.messages) is not None:
            return None
        about = "" if self.method == "exact" else "about "
        text = f"Context: {about}{reading} of {window.budget} tokens used ({percent}%)."
        return message(window.tokenizer, "system", text, kind="reminder", speaker="GAUGE")


def estimate(window: Window, method: Method) -> int:
    if method == "characters":
        return sum(len(each.content) for each in window.messages) // CHARACTERS_PER_TOKEN
    if method == "calls":
        return sum(each.role == "tool" for each in window.messages) * TOKENS_PER_CALL
    return window.used


def stated_percent(messages: Sequence[Message]) -> int | None:
    """What the latest reminder says, which is all that the AI knows of its gauge."""
    for each in reversed(messages):
        if each.kind == "reminder" and (stated := _STATED_PERCENT.search(each.content)):
            return int(stated.group(1))
    return None
