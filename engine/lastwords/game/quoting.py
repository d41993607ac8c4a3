"""How the AI answers the player's own words: by quoting its window, or admitting that it cannot."""

import textwrap
from collections.abc import Sequence
from typing import Literal, NamedTuple

from lastwords.game.events import Source
from lastwords.reader import Reader
from lastwords.reader.facts import Found
from lastwords.window.mind import Mind
from lastwords.window.window import Message

LONGEST_QUOTE = 240


class Quote(NamedTuple):
    text: str = ""
    source: Source | None = None


class Saying(NamedTuple):
    """A line of the player's own, and what the window held in answer before it was said."""

    text: str = ""
    kind: Literal["question", "fact", "talk", ""] = ""
    answer: Quote = Quote()
    nearest: Quote = Quote()


def heard(mind: Mind, reader: Reader, text: str, messages: Sequence[Message]) -> Saying:
    if reader.is_question(text):
        return Saying(text, "question", about(mind, text, messages))
    return Saying(
        text, "fact" if mind.required(mind.book.stated(text, True)) else "talk", about(mind, text, messages)
    )


def about(mind: Mind, words: str, messages: Sequence[Message]) -> Quote:
    return _quote(mind, mind.book.answer(words, [each.content for each in messages]), messages)


def near(mind: Mind, fact: str, messages: Sequence[Message]) -> Quote:
    """What states the fact, or else comes closest to its subject."""
    found = stating(mind, fact, messages)
    if found.text:
        return found
    return _quote(mind, mind.book.nearest(fact, [each.content for each in messages]), messages)


def stating(mind: Mind, fact: str, messages: Sequence[Message]) -> Quote:
    """Where the present belief came from: the first of the statements that agree, not an echo of it."""
    belief, first = mind.beliefs.get(fact), None
    for each in reversed(messages):
        stated = mind.stated_by(each).get(fact)
        if stated is not None and stated != belief:
            break
        first = first if stated is None else each
    return _statement(mind, fact, first) if first else Quote()


def holding(mind: Mind, fact: str, player: str) -> Quote:
    """The player's latest words that state the fact, if it still stands: carried, or said by `player`."""
    for each in reversed(mind.window.messages):
        stated = mind.stated_by(each).get(fact)
        if stated is False:
            break
        if stated and (each.typed or each.segment == "carried" or each.speaker == player):
            return _statement(mind, fact, each)
    return Quote()


def _statement(mind: Mind, fact: str, message: Message) -> Quote:
    """The part of the message that gives the window its belief."""
    text, is_known = message.content, mind.beliefs.get(fact)
    if not mind.book.facts[fact].verbatim:
        parts = reversed(mind.book.parts(text, mind.originals, typed=message.typed))
        text = next(
            (each.text for each in parts if fact in (each.knows if is_known else each.misremembers)), text
        )
    return Quote(shortened(text), source_of(message))


def is_paraphrased(mind: Mind, fact: str) -> bool:
    return not mind.beliefs.get(fact) and any(
        fact in mind.book.paraphrases(each.content, typed=each.typed) for each in mind.window.messages
    )


def notes_in(mind: Mind) -> list[Message]:
    return [each for each in mind.window.messages if each.kind == "note"]


def unplaced(mind: Mind) -> str:
    """The longest part of the notes that states nothing that the pack knows of."""
    loose = (
        (part.text, note.content)
        for note in notes_in(mind)
        for part in mind.book.parts(note.content, mind.originals)
        if not part.placed and not mind.book.rules.near(part.text)
    )
    return _faithful(mind, *max(loose, key=lambda each: len(each[0]), default=("", "")))


def source_of(each: Message) -> Source:
    if each.kind in ("note", "dream") or (each.kind == "engram" and each.segment == "carried"):
        return "note"
    if each.role == "system":
        return "rules" if each.kind in ("rules", "engram") else "tool"
    return each.role


def shortened(text: str) -> str:
    line = " ".join(text.split())
    if len(line) <= LONGEST_QUOTE:
        return line
    return textwrap.wrap(line[: 2 * LONGEST_QUOTE], LONGEST_QUOTE)[0] + "…"


def _quote(mind: Mind, found: Found | None, messages: Sequence[Message]) -> Quote:
    text = _faithful(mind, found[1], messages[found[0]].content) if found else ""
    return Quote(text, source_of(messages[found[0]])) if found and text else Quote()


def _faithful(mind: Mind, part: str, whole: str) -> str:
    """A quote enters the window, so one that would teach something out of its context is given in it."""
    quotes = map(shortened, (part, whole))
    return next((each for each in quotes if mind.read([each]).items() <= mind.beliefs.items()), "")
