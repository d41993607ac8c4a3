"""A conversation as read from a file, whatever its format."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from lastwords.errors import LastWordsError
from lastwords.text import normalized, plural
from lastwords.window.window import Role, Segment

MOST_MESSAGES = 1_000_000
MOST_CHARACTERS = 100_000_000


class Usage(NamedTuple):
    """What the provider counted for one reply. `cached` is a part of `prompt`, or None if it is not told."""

    prompt: int
    output: int
    cached: int | None
    omits_rules: bool = False


class Call(NamedTuple):
    tool: str
    text: str


class Said(msgspec.Struct, gc=False):
    """`speaker` is a person's or a tool's name, where the file gives one; if `is_named`, the model read it.

    `calls` are parts of `text`. `usage` is on the first message of a reply.
    """

    role: Role
    text: str
    speaker: str = ""
    segment: Segment = "working"
    calls: tuple[Call, ...] = ()
    is_named: bool = False
    usage: Usage | None = None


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
    guess: str = ""
    """Who the speakers were taken to be, if the file does not say."""
    compactions: list[int] = field(default_factory=list)
    """How many messages there were at each compaction that the file records."""
    window: int = 0
    """The model's window, if the file gives it."""
    characters: int = 0
    _calls: tuple[Call, ...] = ()

    def add(self, role: Role, text: str, speaker: str = "") -> None:
        self.characters += len(text)
        if len(self.said) >= MOST_MESSAGES or self.characters > MOST_CHARACTERS:
            self.check_size(len(self.said), self.characters)
        if not text.isascii():  # JSON's escapes can hide decomposed accents from `decode`
            text = normalized(text, "NFC")
        self.said.append(Said(role, text, speaker, "system" if role == "system" else "working", self._calls))
        self._calls = ()

    def check_size(self, messages: int, characters: int = 0) -> None:
        """Raises unless there is room for one more message."""
        if messages >= MOST_MESSAGES or characters > MOST_CHARACTERS:
            raise LastWordsError(
                f"{self.name}: a conversation can have {MOST_MESSAGES:,} messages and "
                f"{MOST_CHARACTERS:,} characters, and this one has more. Compare a part of it."
            )

    def call(self, tool: str, arguments: str) -> str:
        """A call as text, for the message that is added next."""
        self.tool_calls += 1
        self._calls += (Call(tool, f"{tool}({arguments})"),)
        return self._calls[-1].text

    def define_tools(self, text: str) -> None:
        self.add("system", text, "tool definitions")
        self.said[-1].segment = "tools"

    def record(self, usage: Usage | None, start: int) -> bool:
        """Gives the count to the first of the assistant's messages from `start` on, if there is one."""
        reply = next((said for said in self.said[start:] if said.role == "assistant"), None)
        if reply and usage:
            reply.usage = usage
        return reply is not None

    def mark_compaction(self) -> None:
        if self.said and len(self.said) not in self.compactions[-1:]:
            self.compactions.append(len(self.said))

    def leave_out(self, counts: Mapping[str, int]) -> None:
        if nouns := [plural(count, noun) for noun, count in counts.items() if count]:
            self.remarks.append(f"Left out: {', '.join(nouns)}.")
