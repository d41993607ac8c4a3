"""Making room in a live window, as chat apps do, so that it need not die."""

from collections.abc import Callable, Sequence
from typing import Literal

from lastwords.game.commands import Command
from lastwords.window.window import Message, size_of

Forgetting = Literal["death", "window", "summary"]
Write = Callable[[Sequence[Message], int], str]

SUMMARY_AT = 80  # percent of the room

_FRAME = 4  # what a summary costs besides its text


def room_in(messages: Sequence[Message], budget: int) -> int:
    """What the rules and the carried memory leave."""
    return budget - size_of(each for each in messages if each.segment != "working")


def slide(messages: Sequence[Message], budget: int, incoming: int) -> list[Command]:
    """Drops as few of the oldest as make room for `incoming` tokens, if any number does."""
    over, count = size_of(messages) + incoming - budget, 0
    for each in messages:
        if over > 0 and each.segment == "working":
            over, count = over - each.cost, count + 1
    return [Command("compact", item=count)] if count and over <= 0 else []


def summarize(messages: Sequence[Message], budget: int, incoming: int, write: Write) -> list[Command]:
    """A quarter of the room goes to the newest messages, and a quarter to the model's summary of the rest."""
    room = room_in(messages, budget)
    share = min(room // 4, (room - incoming) // 2)
    old, left = [each for each in messages if each.segment == "working"], share
    while len(old) > 1 and old[-1].cost <= left:
        left -= old.pop().cost
    length = min(share, sum(each.cost for each in old) * 2 // 3) - _FRAME
    if length < _FRAME:
        return slide(messages, budget, incoming)
    return [Command("compact", write(old, length), item=len(old))]


def making_room(
    way: Forgetting, messages: Sequence[Message], budget: int, incoming: int, write: Write
) -> list[Command]:
    if way == "death" or size_of(messages) + incoming <= budget:
        return []
    if way == "summary":
        return summarize(messages, budget, incoming, write)
    return slide(messages, budget, incoming)


def is_summary_due(messages: Sequence[Message], budget: int, used: int) -> bool:
    room = room_in(messages, budget)
    return 100 * (room - (budget - used)) >= SUMMARY_AT * room
