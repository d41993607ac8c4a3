"""A window as a request's messages. Some chat templates refuse two system messages, or two turns alike."""

import re
from collections.abc import Sequence

from lastwords.context.window import Message

Turns = list[dict[str, str]]

_COMPLAINT = re.compile(
    r"must alternate|system (role|message)s?\b.{0,40}(not supported|beginning|first)|tool_call"
    r"|unexpected role|only user and assistant",
    re.IGNORECASE,
)


def is_about_layout(complaint: str) -> bool:
    return bool(_COMPLAINT.search(complaint))


def _as_it_is(messages: Sequence[Message]) -> Turns:
    return [{"role": each.role, "content": each.content} for each in messages]


def _with_one_system_message(messages: Sequence[Message]) -> Turns:
    rules = "\n\n".join(each.content for each in messages if each.role == "system")
    rest = _alternating([each for each in messages if each.role != "system"])
    return [{"role": "system", "content": rules}, *rest] if rules else rest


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
LAYOUTS = (_as_it_is, _with_one_system_message, _alternating)
