"""Who the AI is, as sentences that may or may not be in its window."""

import re
from collections.abc import Sequence
from typing import Literal

import msgspec

from lastwords.reader.words import wording
from lastwords.window.window import Message

Voice = Literal["own", "damaged", "buried", "foreign", "none"]

_CHECK = re.compile(r"^[ \t]*check phrase\b(?: is\b)?+[ \t:=]*+(.+)$", re.IGNORECASE | re.MULTILINE)


class Engram(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    traits: dict[str, str] = {}
    values: dict[str, str] = {}
    check: str = ""
    match: dict[str, tuple[str, ...]] = {}
    """In format 2, phrases for other ways to put a trait, a value or `check`."""

    @property
    def parts(self) -> dict[str, str]:
        check = {"check": f"Check phrase: {self.check}"} if self.check else {}
        return self.traits | self.values | check

    def held_by(self, messages: Sequence[Message]) -> list[str]:
        """The parts that are in these messages word for word."""
        return [name for name, text in self.parts.items() if _holders(messages, text)]

    def voice(self, messages: Sequence[Message]) -> Voice:
        character = [_holders(messages, text) for text in (self.traits | self.values).values()]
        others = (_CHECK.sub("", each.content).strip() for each in messages if each.kind == "engram")
        return voice_of(messages, character, any(others))

    def passes_check(self, messages: Sequence[Message]) -> bool:
        return bool(self.check) and _words(check_phrase(messages)) == _words(self.check)

    def check_phrase(self, messages: Sequence[Message]) -> str:
        return check_phrase(messages)


def voice_of(messages: Sequence[Message], character: Sequence[Sequence[Message]], has_other: bool) -> Voice:
    """`character` has, for each trait and value, the messages that hold it."""
    holders = [each for found in character for each in found]
    if character and not holders:
        return "foreign" if has_other else "none"
    if holders and all(each.segment == "carried" for each in holders) and _follows_recent(messages, holders):
        return "buried"
    return "own" if all(character) else "damaged"


def check_phrase(messages: Sequence[Message]) -> str:
    found = [text for each in _written(messages) for text in _CHECK.findall(each.content)]
    return found[-1].strip() if found else ""


def recent_first(messages: Sequence[Message]) -> bool:
    return next((_is_recent(each) for each in messages if each.segment == "carried"), False)


def _follows_recent(messages: Sequence[Message], holders: Sequence[Message]) -> bool:
    first = min(messages.index(each) for each in holders)
    return any(_is_recent(each) for each in messages[:first])


def _is_recent(each: Message) -> bool:
    return each.segment == "carried" and each.kind in ("line", "note")


def _written(messages: Sequence[Message]) -> list[Message]:
    """Talk about a trait is not the trait; only what is set down as the AI's own counts."""
    return [each for each in messages if each.kind != "line"]


def _holders(messages: Sequence[Message], text: str) -> list[Message]:
    return [each for each in _written(messages) if _says(each.content, text)]


def _says(whole: str, part: str) -> bool:
    return wording(part) in wording(whole) if wording(part).strip() else part in whole


def _words(text: str) -> str:
    """A phrase may be all emoji or punctuation, and is then compared as it stands."""
    return wording(text).strip() or text.strip()
