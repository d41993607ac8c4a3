"""Putting a transcript through the game's window: where it dies, and what each strategy would save."""

import heapq
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from lastwords.classroom.compare.finding import Finder
from lastwords.classroom.compare.transcript import Transcript
from lastwords.context import compaction
from lastwords.context.memory import Memory
from lastwords.context.tokens import Tokenizer
from lastwords.context.window import (
    PER_WINDOW,
    ContextWindowExceeded,
    Message,
    Window,
    message,
    size_of,
)

REPLIES_AHEAD = 10
LARGEST_SHOWN = 5


class Death(NamedTuple):
    """`said` is the start of message `at` that fitted."""

    at: int
    said: str


class Share(NamedTuple):
    role: str
    messages: int
    tokens: int


class Sighting(NamedTuple):
    """The first and last message that hold a phrase, or None if none does."""

    phrase: str
    first: int | None
    last: int | None


class Outcome(NamedTuple):
    """`wrote` is the summary or the note, and `once` is what a model reads and writes to make it."""

    name: str
    tokens: int
    messages: int
    fits: bool
    kept: list[str]
    lost: list[str]
    wrote: str
    once: int

    @property
    def reread(self) -> int:
        return self.once + REPLIES_AHEAD * self.tokens


@dataclass(frozen=True)
class Comparison:
    """`sizes[i]` is the window's size before message i. `reread[i]` is what replies had re-read by then."""

    transcript: Transcript
    vocabulary: str
    budget: int
    messages: list[Message]
    sizes: list[int]
    reread: list[int]
    replies: int
    rules: int
    death: Death | None
    shares: list[Share]
    largest: list[int]
    sightings: list[Sighting]
    outcomes: list[Outcome]

    @property
    def tokens(self) -> int:
        return self.sizes[-1]

    @property
    def absent(self) -> list[str]:
        return [each.phrase for each in self.sightings if each.first is None]


def compare(transcript: Transcript, tokenizer: Tokenizer, budget: int, keep: Sequence[str]) -> Comparison:
    messages = [
        message(tokenizer, said.role, said.text, segment=said.segment, speaker=said.speaker)
        for said in transcript.said
    ]
    costs = [each.cost for each in messages]
    sizes = list(accumulate(costs, initial=PER_WINDOW))
    # Several assistant messages in a row are one reply.
    roles = [each.role for each in messages]
    reads = [
        size if role == "assistant" != before else 0
        for role, before, size in zip(roles, ["", *roles], sizes, strict=False)
    ]
    trial = _Trial(tokenizer, messages, budget, keep)
    return Comparison(
        transcript=transcript,
        vocabulary=tokenizer.name,
        budget=budget,
        messages=messages,
        sizes=sizes,
        reread=list(accumulate(reads, initial=0)),
        replies=len(reads) - reads.count(0),
        rules=size_of(trial.rules),
        death=_death(Window(tokenizer, budget), messages),
        shares=_shares(messages),
        largest=heapq.nlargest(LARGEST_SHOWN, range(len(costs)), key=costs.__getitem__),
        sightings=trial.sightings,
        outcomes=trial.outcomes(),
    )


def _death(window: Window, messages: Sequence[Message]) -> Death | None:
    for index, each in enumerate(messages):
        try:
            window.append(each)
        except ContextWindowExceeded as overflow:
            return Death(index, overflow.fitted.content if overflow.fitted else "")
    return None


def _shares(messages: Iterable[Message]) -> list[Share]:
    """The largest first. The window's own few tokens are in none of them."""
    costs: dict[str, list[int]] = {}
    for each in messages:
        costs.setdefault(each.role, []).append(each.cost)
    totals = Counter({role: sum(listed) for role, listed in costs.items()})
    return [Share(role, len(costs[role]), tokens) for role, tokens in totals.most_common()]


class _Trial:
    """Each strategy is applied once, to the whole conversation, as if the window had held it all."""

    def __init__(
        self, tokenizer: Tokenizer, messages: list[Message], budget: int, keep: Sequence[str]
    ) -> None:
        self.tokenizer = tokenizer
        self.messages = messages
        self.budget = budget
        self.whole = Window(tokenizer, size_of(messages))
        self.whole.replace(messages)
        self.rules = [each for each in messages if each.segment != "working"]
        self._originals = set(map(id, messages))
        self._finder = Finder([each.content for each in messages] if keep else [])
        self._suspects = {wanted: self._finder.suspects(wanted) for wanted in keep}
        self.sightings = [
            Sighting(wanted, self._first(wanted, suspects), self._first(wanted, reversed(suspects)))
            for wanted, suspects in self._suspects.items()
        ]
        self._held = [each.phrase for each in self.sightings if each.first is not None]

    def outcomes(self) -> list[Outcome]:
        results = {
            name: self._slid() if name == "window" else compaction.compacted(self.whole, name)
            for name in compaction.STRATEGIES
        }
        note = [Memory("note", "; ".join(self._held)).as_message(self.tokenizer)] if self._held else []
        return [self._judge(name, result) for name, result in (*results.items(), ("note", self.rules + note))]

    def _slid(self) -> list[Message]:
        """The game drops to half the budget so as to live on. Here the question is what can fit."""
        if size_of(self.rules) >= self.budget:
            return self.rules
        window = Window(self.tokenizer, self.budget)
        window.replace(self.rules)
        working = [each for each in self.messages if each.segment == "working"]
        with suppress(ContextWindowExceeded):  # a last message that is too large by itself is cut
            for each in compaction.newest(working, window.left):
                window.append(each)
        return window.messages

    def _judge(self, name: str, result: list[Message]) -> Outcome:
        surviving = set(map(id, result))
        new = [
            each for each in result if id(each) not in self._originals and each.content != compaction.MARKER
        ]
        in_new = Finder([each.content for each in new] if self._held else [])
        kept = []
        for wanted in self._held:
            left = (index for index in self._suspects[wanted] if id(self.messages[index]) in surviving)
            if self._first(wanted, left) is not None or any(
                in_new.holds(index, wanted) for index in in_new.suspects(wanted)
            ):
                kept.append(wanted)
        written = next((each for each in new if each.kind in ("summary", "note")), None)
        once = 0
        if written and name == "summary":
            once = self.whole.used + compaction.room_to_summarize(self.whole, [written])
        tokens = size_of(result)
        lost = [wanted for wanted in self._suspects if wanted not in kept]
        wrote = written.content if written else ""
        return Outcome(name, tokens, len(result), tokens <= self.budget, kept, lost, wrote, once)

    def _first(self, wanted: str, indexes: Iterable[int]) -> int | None:
        return next((index for index in indexes if self._finder.holds(index, wanted)), None)
