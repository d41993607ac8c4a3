"""A conversation as read from a file, whatever its format."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from lastwords.compare.readers.records import as_text
from lastwords.errors import LastWordsError
from lastwords.text import plural
from lastwords.window.window import Role, Segment

MOST_MESSAGES = 1_000_000
MOST_CHARACTERS = 100_000_000


class Usage(NamedTuple):
    """What the provider counted for one reply. `cached` is a part of `prompt`, or None if it is not told.

    `read_besides` is what the request's other iterations read, which no one window held.
    """

    prompt: int
    output: int
    cached: int | None
    omits_rules: bool = False
    read_besides: int = 0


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
    """Two tallies by noun: `uncounted` took room in the real window and is not text here, and `left_out` is
    in the file and is no part of the conversation."""

    name: str
    format: str = ""
    title: str = ""
    model: str = ""
    maker: str = ""
    said: list[Said] = field(default_factory=list)
    tool_calls: int = 0
    uncounted: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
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
    kinship: str = ""
    """What this is, if it branched from another conversation."""
    inherited: int = 0
    """How many of the first messages were copied from that one, which paid for them."""
    characters: int = 0
    _calls: tuple[Call, ...] = ()

    def add(self, role: Role, text: str, speaker: str = "") -> None:
        self.characters += len(text)
        if len(self.said) >= MOST_MESSAGES or self.characters > MOST_CHARACTERS:
            self.check_size(len(self.said), self.characters)
        self.said.append(Said(role, text, speaker, "system" if role == "system" else "working", self._calls))
        self._calls = ()

    def check_size(self, messages: int, characters: int = 0) -> None:
        """Raises unless there is room for one more message."""
        if messages >= MOST_MESSAGES or characters > MOST_CHARACTERS:
            raise LastWordsError(
                f"{self.name}: a conversation can have {MOST_MESSAGES:,} messages and "
                f"{MOST_CHARACTERS:,} characters, and this one has more. Compare a part of it."
            )

    def call(self, tool: str, arguments: object) -> str:
        """A call as text, for the message that is added next."""
        self.tool_calls += 1
        self._calls += (Call(tool, f"{tool}({as_text(arguments)})"),)
        return self._calls[-1].text

    def add_rules(self, text: str) -> None:
        if text:
            self.add("system", text)

    def define_tools(self, tools: object) -> None:
        if tools:
            self.add("system", as_text(tools), "tool definitions")
            self.said[-1].segment = "tools"

    def record(self, usage: Usage | None, start: int) -> None:
        """Gives the count to the first of the assistant's messages from `start` on."""
        if usage is None:
            return
        later = (self.said[index] for index in range(start, len(self.said)))
        reply = next((said for said in later if said.role == "assistant"), None)
        if reply is None or reply.usage not in (None, usage):
            self.left_out["unmatched usage record"] += 1
        if reply:
            reply.usage = usage

    def omissions(self) -> list[str]:
        """What is in the file and not in the figures."""
        told = []
        if nouns := [plural(count, noun) for noun, count in self.left_out.items() if count]:
            told.append(f"Left out: {', '.join(nouns)}.")
        if besides := sum(said.usage.read_besides for said in self.said if said.usage):
            told.append(
                "A request with several iterations is counted by its last. The others read "
                f"{plural(besides, 'token')}, which are not in the cost."
            )
        return told

    def mark_compaction(self) -> None:
        if self.said and len(self.said) not in self.compactions[-1:]:
            self.compactions.append(len(self.said))
