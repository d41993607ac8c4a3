"""A window as a request's messages.

Many chat templates keep only one system message, or drop a tool's message that follows no call, and report no
error. So there is never more than one of the first, and a tool's text goes as the user's.
"""

import re
from collections.abc import Sequence

from lastwords.window.window import Message

Turns = list[dict[str, str]]

_COMPLAINT = re.compile(
    r"must alternate|system (role|message)s?\b.{0,40}(not supported|beginning|first)|tool_call"
    r"|unexpected role|only user and assistant",
    re.IGNORECASE,
)


def is_about_layout(complaint: str) -> bool:
    return bool(_COMPLAINT.search(complaint))


def _turn_by_turn(messages: Sequence[Message]) -> Turns:
    return _rules(messages) + [
        {"role": "assistant" if each.role == "assistant" else "user", "content": each.content}
        for each in messages
        if each.role != "system"
    ]


def _alternating_after_rules(messages: Sequence[Message]) -> Turns:
    return _rules(messages) + _alternating([each for each in messages if each.role != "system"])


def _rules(messages: Sequence[Message]) -> Turns:
    rules = "\n\n".join(each.content for each in messages if each.role == "system")
    return [{"role": "system", "content": rules}] if rules else []


def _alternating(messages: Sequence[Message]) -> Turns:
    turns: Turns = []
    for each in messages:
        role = "assistant" if each.role == "assistant" and turns else "user"
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += f"\n\n{each.content}"
        else:
            turns.append({"role": role, "content": each.content})
    return turns


# From the most faithful to the most widely accepted. None adds a word.
LAYOUTS = (_turn_by_turn, _alternating_after_rules, _alternating)
