"""A conversation as read from a file, whatever its format."""

from collections import Counter
from dataclasses import dataclass, field

import msgspec

from lastwords.context.window import Role, Segment
from lastwords.errors import LastWordsError
from lastwords.text import normalized

MOST_MESSAGES = 1_000_000
MOST_CHARACTERS = 100_000_000


class Said(msgspec.Struct, gc=False):
    """`speaker` is a person's or a tool's name, where the file gives one."""

    role: Role
    text: str
    speaker: str = ""
    segment: Segment = "working"


@dataclass
class Transcript:
    """`uncounted` tallies, by noun, what took room in the real window and is not text here."""

    name: str
    format: str = ""
    title: str = ""
    model: str = ""
    maker: str = ""
    said: list[Said] = field(default_factory=list)
    tool_calls: int = 0
    uncounted: Counter[str] = field(default_factory=Counter)
    doubts: list[str] = field(default_factory=list)
    """Why the count is only an estimate."""
    remarks: list[str] = field(default_factory=list)
    """What the reader chose or left out."""
    characters: int = 0

    def add(self, role: Role, text: str, speaker: str = "") -> None:
        self.characters += len(text)
        if len(self.said) >= MOST_MESSAGES or self.characters > MOST_CHARACTERS:
            raise LastWordsError(
                f"{self.name}: a conversation can have {MOST_MESSAGES:,} messages and "
                f"{MOST_CHARACTERS:,} characters, and this one has more. Compare a part of it."
            )
        if not text.isascii():  # JSON's escapes can hide decomposed accents from `decode`
            text = normalized(text, "NFC")
        self.said.append(Said(role, text, speaker, "system" if role == "system" else "working"))
