"""Putting a transcript through the game's window: where it dies, and what each strategy would save."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from lastwords.compare import policies
from lastwords.compare.history import History, history_of
from lastwords.compare.policies import POLICIES, Policy, Shrinker
from lastwords.compare.replay import Replay, Replayer
from lastwords.compare.summaries import Picker, Summarizer
from lastwords.compare.tracking import Sighting, Tracker
from lastwords.compare.transcript import Transcript
from lastwords.window import compaction
from lastwords.window.bill import Price
from lastwords.window.memory import Memory
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import (
    PER_MESSAGE,
    PER_WINDOW,
    ContextWindowExceeded,
    Message,
    Window,
    size_of,
)

REPLIES_AHEAD = 10
LARGEST_SHOWN = 5
EXAMPLE_PRICE = Price(3.0, 15.0, cached=0.3)

_PER_NAME = 1


class Settings(NamedTuple):
    """`writer` is the name of the model behind `summarize`. Without one, sentences are picked."""

    at: int = 80
    policies: Sequence[Policy] = POLICIES
    price: Price | None = None
    summarize: Summarizer | None = None
    writer: str = ""


class Death(NamedTuple):
    """`said` is the start of message `at` that fitted."""

    at: int
    said: str


class Share(NamedTuple):
    role: str
    messages: int
    tokens: int


class ToolShare(NamedTuple):
    """`calls` and `results` are tokens, by our count."""

    tool: str
    uses: int
    calls: int
    results: int

    @property
    def tokens(self) -> int:
        return self.calls + self.results


class Outcome(NamedTuple):
    """`wrote` is the summary or the note, and `once` is what a model reads and writes to make it.

    `whole` is how many messages of the talk are left as they were.
    """

    name: str
    tokens: int
    messages: int
    fits: bool
    kept: list[str]
    lost: list[str]
    wrote: str
    once: int
    whole: int

    @property
    def reread(self) -> int:
        return self.once + REPLIES_AHEAD * self.tokens


@dataclass(frozen=True)
class Comparison:
    """`messages` are at our own count. `unshrunk[i]` is the size before message i, with no compaction."""

    transcript: Transcript
    vocabulary: str
    budget: int
    settings: Settings
    messages: list[Message]
    counted: int
    history: History
    unshrunk: list[int]
    rules: int
    death: Death | None
    shares: list[Share]
    tools: list[ToolShare]
    largest: list[int]
    sightings: list[Sighting]
    outcomes: list[Outcome]
    replays: list[Replay]
    better_budget: int | None
    """Where every policy dies, a budget that was tried, and at which one lives."""

    @property
    def tokens(self) -> int:
        return self.history.sizes[self.history.end]

    @property
    def peak(self) -> int:
        history = self.history
        return (
            max(history.sizes[turn.end] for turn in history.replies) if history.is_recorded else self.tokens
        )

    @property
    def whole(self) -> int:
        return self.unshrunk[-1]

    @property
    def reread(self) -> list[int]:
        """What replies had re-read before each message, and at the end."""
        reads, start = self.history.reads, self.history.billed_from
        return [0] * start + list(accumulate(reads[start:], initial=0))

    @property
    def price(self) -> Price:
        return self.settings.price or EXAMPLE_PRICE

    @property
    def absent(self) -> list[str]:
        return [each.phrase for each in self.sightings if each.first is None]


def compare(
    transcript: Transcript,
    tokenizer: Tokenizer,
    budget: int,
    keep: Sequence[str],
    settings: Settings | None = None,
) -> Comparison:
    settings = settings or Settings()
    messages = _counted(transcript, tokenizer)
    costs = [each.cost for each in messages]
    history = history_of(transcript, messages)
    tracker = Tracker(messages, keep)
    summarize = settings.summarize or Picker(tokenizer, len(messages))
    trial = _Trial(tokenizer, history, budget, tracker, summarize)
    replayer = Replayer(history, tokenizer, budget, tracker, summarize)
    replays = [replayer.replay(policy, settings.at) for policy in settings.policies]
    death = _death(history, messages, tokenizer, budget)
    better = None
    if replays and all(each.died_at is not None for each in replays):
        better = _better_budget(history, tokenizer, budget, settings, death)
    return Comparison(
        transcript=transcript,
        vocabulary=tokenizer.name,
        budget=budget,
        settings=settings,
        messages=messages,
        counted=PER_WINDOW + sum(costs),
        history=history,
        unshrunk=replayer.sizes,
        rules=size_of(trial.rules),
        death=death,
        shares=shares_at(history, messages, [history.end])[0],
        tools=_tools(transcript, messages, tokenizer),
        largest=heapq.nlargest(LARGEST_SHOWN, range(len(costs)), key=costs.__getitem__),
        sightings=tracker.sightings,
        outcomes=trial.outcomes(),
        replays=replays,
        better_budget=better,
    )


def _better_budget(
    history: History, tokenizer: Tokenizer, budget: int, settings: Settings, death: Death | None
) -> int:
    """Round budgets are tried in turn, from the first that gets past the death."""
    tracker, picker = Tracker([], []), Picker(tokenizer, len(history.weighed))
    least = max(budget + 1, history.sizes[death.at + 1] if death else 0)
    while True:
        unit: int = 10 ** max(0, len(str(least)) - 2)
        budget = -(-least // unit) * unit
        replayer = Replayer(history, tokenizer, budget, tracker, picker)
        if any(replayer.replay(policy, settings.at).died_at is None for policy in settings.policies):
            return budget
        least = budget * 5 // 4 + 1


def _counted(transcript: Transcript, tokenizer: Tokenizer) -> list[Message]:
    count = tokenizer.count
    frames = {role: PER_MESSAGE + count(role) for role in ("system", "user", "assistant", "tool")}
    return [
        Message(
            said.role,
            said.text,
            frames[said.role] + count(said.text) + (count(said.speaker) + _PER_NAME if said.is_named else 0),
            said.segment,
            "line",
            said.speaker,
            number,
        )
        for number, said in enumerate(transcript.said, 1)
    ]


def _death(history: History, messages: list[Message], tokenizer: Tokenizer, budget: int) -> Death | None:
    """A record knows only of requests, so there it is always a reply that does not fit."""
    sizes = history.sizes
    if history.is_recorded:
        at = next((start for start, end in history.replies if sizes[end] > budget), None)
    else:
        at = next((index - 1 for index, size in enumerate(sizes) if size > budget), None)
    if at is None:
        return None
    each = messages[at]
    frame = 0 if history.is_recorded else each.cost - tokenizer.count(each.content)
    return Death(at, tokenizer.cut(each.content, budget - (history.reads[at] or sizes[at]) - frame))


def shares_at(history: History, messages: list[Message], ends: Sequence[int]) -> list[list[Share]]:
    """What the window held after so many messages, the largest first. Its own few tokens are in no share."""
    resets = [each.at for each in history.compactions if each.after is not None]
    tokens: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    found = []
    for start, end in zip([0, *ends], ends, strict=False):
        reset = max((at for at in resets if start <= at < end), default=0)
        for role in ("user", "assistant", "tool") if reset else ():
            del tokens[role], counts[role]
        costs = defaultdict(list)
        for each in messages[start:end]:
            if each.id > reset or each.role == "system":
                costs[each.role].append(each.cost)
        for name, listed in costs.items():
            tokens[name] += sum(listed)
            counts[name] += len(listed)
        size, seen = history.sizes[end] - PER_WINDOW, tokens.total()
        # The provider may have counted less than we do, or its harness sent less than the file shows.
        shares = [Share(name, counts[name], own * min(size, seen) // seen) for name, own in tokens.items()]
        if history.is_recorded:
            shares.append(Share("unseen", 0, size - sum(each.tokens for each in shares)))
        found.append(sorted(shares, key=lambda each: -each.tokens))
    return found


def _tools(transcript: Transcript, messages: list[Message], tokenizer: Tokenizer) -> list[ToolShare]:
    called: defaultdict[str, list[int]] = defaultdict(list)
    answered: defaultdict[str, list[int]] = defaultdict(list)
    for said, each in zip(transcript.said, messages, strict=True):
        if said.role == "tool":
            answered[said.speaker].append(each.cost)
        for call in said.calls:
            called[call.tool].append(tokenizer.count(call.text))
    shares = (
        ToolShare(name, max(len(called[name]), len(answered[name])), sum(called[name]), sum(answered[name]))
        for name in [*dict.fromkeys([*called, *answered])]
    )
    return sorted(shares, key=lambda each: -each.tokens)


class _Trial:
    """Each strategy is applied once, to the whole conversation, as if the window had held it all."""

    def __init__(
        self, tokenizer: Tokenizer, history: History, budget: int, tracker: Tracker, summarize: Summarizer
    ) -> None:
        self._tokenizer, self._budget, self._tracker, self._summarize = tokenizer, budget, tracker, summarize
        self._unseen = [Message("system", "", history.unseen, "system")] if history.unseen else []
        self.rules = self._unseen + [each for each in history.weighed if each.segment != "working"]
        self._working = [each for each in history.weighed if each.segment == "working"]

    def outcomes(self) -> list[Outcome]:
        shrinks = {"prune": policies.prune, "summary": policies.summarize, "state": policies.reset}
        said = "; ".join(self._tracker.said)
        return [
            self._judge("window", self._slid()),
            *(self._shrunk(name, shrink) for name, shrink in shrinks.items()),
            self._judge("note", [Memory("note", said).as_message(self._tokenizer)] if said else []),
        ]

    def _shrunk(self, name: str, shrink: policies.Shrink) -> Outcome:
        shrinker = Shrinker(
            self._tokenizer, self._summarize, self._budget, self._budget - size_of(self.rules)
        )
        result = shrink(self._working, shrinker)
        whole = size_of(self._working)
        if size_of(result) >= whole:
            return self._judge(name, self._working)
        asking = self._tokenizer.count(compaction.SUMMARY_REQUEST) + policies.cost_of(self.rules)
        return self._judge(name, result, whole + asking + shrinker.written if shrinker.written else 0)

    def _slid(self) -> list[Message]:
        """The game drops to half the budget so as to live on. Here the question is what can fit."""
        room = self._budget - size_of(self.rules)
        if room <= 0:
            return []
        window = Window(self._tokenizer, PER_WINDOW + room)
        newest = compaction.newest(self._working, room)
        if policies.cost_of(newest) <= room:
            return newest
        with suppress(ContextWindowExceeded):  # a last message that is too large by itself is cut
            window.append(newest[-1])
        return [Message(each.role, each.content, each.cost) for each in window.messages]

    def _judge(self, name: str, working: list[Message], once: int = 0) -> Outcome:
        result = self.rules + working
        kept = self._tracker.held(result, list(self._tracker.said))
        lost = [each.phrase for each in self._tracker.sightings if each.phrase not in kept]
        wrote = next((each.content for each in working[:1] if each.kind in ("summary", "note")), "")
        whole = sum(1 for each in working if each.id)
        tokens, count = size_of(result), len(result) - len(self._unseen)
        return Outcome(name, tokens, count, tokens <= self._budget, kept, lost, wrote, once, whole)
