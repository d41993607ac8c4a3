"""The context window: an ordered list of messages that never passes its budget."""

import re
from collections.abc import Iterable
from typing import Literal

import msgspec

from lastwords.window.tokens import Tokenizer

Role = Literal["system", "user", "assistant", "tool"]
Segment = Literal["system", "tools", "carried", "working"]
Kind = Literal["rules", "line", "note", "engram", "dream", "reminder", "summary", "file"]

SEGMENTS: tuple[Segment, ...] = ("system", "tools", "carried", "working")
PER_WINDOW = 3
PER_MESSAGE = 3
RESULTS_KEPT = 2  # of the latest turns' tool results, how many a compaction spares

_MOST_COPIED = 64
_BEFORE_QUOTE = r"""(["“„«»'‘「:]\s*)"""  # without a mark, the same words may be the author's own


class Message(msgspec.Struct, frozen=True, gc=False):
    """A model sees only `role` and `content`. `cost` is all that the message adds to a window.

    `id` is that of the line in which it was said; what a life wakes with counts down from -1. `quotes` are
    what the AI repeats in it. It is `typed` if its words are the player's own, and not the script's.
    """

    role: Role
    content: str
    cost: int
    segment: Segment = "working"
    kind: Kind = "line"
    speaker: str = ""
    id: int = 0
    quotes: tuple[str, ...] = ()
    typed: bool = False

    @property
    def passages(self) -> tuple[str, ...]:
        return passages_of(self.content, self.quotes) if self.quotes else (self.content,)


def passages_of(text: str, quotes: Iterable[str]) -> tuple[str, ...]:
    """A line's own words, then each quote. Read together, they could state what neither does."""
    found = []
    for quote in quotes:
        text, times = re.subn(_BEFORE_QUOTE + re.escape(quote), r"\1…", text)
        if times:
            found.append(quote)
    return (text, *found)


def message(
    tokenizer: Tokenizer,
    role: Role,
    content: str,
    *,
    segment: Segment = "working",
    kind: Kind = "line",
    speaker: str = "",
    id: int = 0,
    quotes: tuple[str, ...] = (),
    typed: bool = False,
) -> Message:
    cost = PER_MESSAGE + tokenizer.count(role) + tokenizer.count(content)
    return Message(role, content, cost, segment, kind, speaker, id, quotes, typed)


def size_of(messages: Iterable[Message]) -> int:
    return PER_WINDOW + sum(each.cost for each in messages)


class ContextWindowExceeded(Exception):
    """A message did not fit. The window now ends with `fitted`, its start, unless nothing of it fitted."""

    def __init__(self, fitted: Message | None, wanted: int, budget: int) -> None:
        super().__init__(f"{wanted:,} tokens do not fit in {budget:,}")
        self.fitted = fitted
        self.wanted = wanted


class Window:
    """`used == size_of(messages) <= budget`, always. Change `messages` only through the methods."""

    def __init__(self, tokenizer: Tokenizer, budget: int) -> None:
        self.tokenizer = tokenizer
        self.budget = budget
        self.results_kept = RESULTS_KEPT
        self._shared: tuple[Message, ...] = ()
        self._own: list[Message] = []
        self.replace([])

    def copy(self) -> "Window":
        """Copies share all but the newest messages, so a long window is as cheap to copy as a short one."""
        if len(self._own) > _MOST_COPIED:
            self._shared, self._own = (*self._shared, *self._own), []
        twin = object.__new__(Window)
        twin.__dict__ = self.__dict__ | {"_own": self._own.copy(), "by_segment": self.by_segment.copy()}
        return twin

    @property
    def messages(self) -> list[Message]:
        if self._shared:
            self._shared, self._own = (), [*self._shared, *self._own]
        return self._own

    @property
    def left(self) -> int:
        return self.budget - self.used

    @property
    def percent(self) -> int:
        return self.used * 100 // self.budget

    def append(self, whole: Message) -> None:
        """Add a message, or as much of it as fits and then raise `ContextWindowExceeded`."""
        if whole.cost <= self.left:
            self._add(whole)
            return
        wanted = self.used + whole.cost
        frame = PER_MESSAGE + self.tokenizer.count(whole.role)
        start = self.tokenizer.cut(whole.content, self.left - frame)
        fitted = None
        if start:
            fitted = msgspec.structs.replace(whole, content=start, cost=frame + self.tokenizer.count(start))
            self._add(fitted)
        raise ContextWindowExceeded(fitted, wanted, self.budget)

    def replace(self, messages: Iterable[Message]) -> None:
        fresh = list(messages)
        if size_of(fresh) > self.budget:
            raise ValueError(f"{size_of(fresh)} tokens cannot replace a window of {self.budget}")
        self._shared, self._own = (), []
        self.read = 0  # how much of it the last reply read, which a provider's cache would hold
        self.used: int = PER_WINDOW
        self.by_segment: dict[Segment, int] = dict.fromkeys(SEGMENTS, 0)
        self.by_segment["system"] = PER_WINDOW
        for each in fresh:
            self._add(each)

    def _add(self, each: Message) -> None:
        self._own.append(each)
        self.used += each.cost
        self.by_segment[each.segment] += each.cost
