"""Whether the AI is itself: what its window holds of the engram, and in what order."""

from collections.abc import Sequence
from typing import Literal

from lastwords.reader.engram import CHECK
from lastwords.window.mind import Mind
from lastwords.window.window import Message

Voice = Literal["own", "damaged", "buried", "foreign", "none"]


def holders(mind: Mind) -> dict[str, list[Message]]:
    """For each part of the engram that the window holds, the messages that hold it."""
    found: dict[str, list[Message]] = {name: [] for name in mind.book.engram.parts}
    for each in mind.window.messages:
        for name in mind.traits_in(each):
            found[name].append(each)
    return {name: messages for name, messages in found.items() if messages}


def voice(mind: Mind) -> Voice:
    messages, held, character = mind.window.messages, holders(mind), mind.book.engram.character
    holding = [each for name in character for each in held.get(name, ())]
    if character and not holding:
        is_only_check = mind.book.rules.traits.is_only_check
        has_other = any(each.kind == "engram" and not is_only_check(each.content) for each in messages)
        return "foreign" if has_other else "none"
    # A note has no layer that the player could load first, so what it holds is never buried.
    if holding and all(each.segment == "carried" and each.kind != "note" for each in holding):
        first = min(messages.index(each) for each in holding)
        if any(_is_recent(each) for each in messages[:first]):
            return "buried"
    return "own" if held.keys() >= character.keys() else "damaged"


def check_phrase(mind: Mind) -> str:
    """The latest thing set down as a check phrase, or that says what the engram's says."""
    written = (each.content for each in reversed(mind.window.messages) if each.kind != "line")
    return next(filter(None, map(mind.book.rules.traits.check_phrase, written)), "")


def passes_check(mind: Mind) -> bool:
    return CHECK in mind.book.rules.traits.names_in(check_phrase(mind))


def recent_first(messages: Sequence[Message]) -> bool:
    return next((_is_recent(each) for each in messages if each.segment == "carried"), False)


def _is_recent(each: Message) -> bool:
    return each.segment == "carried" and each.kind in ("line", "note")
