"""The conversation again, under a policy that fires whenever a request would reach its threshold."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from lastwords.compare.history import History
from lastwords.compare.policies import Policy, Shrinker, cost_of
from lastwords.compare.summaries import Summarizer
from lastwords.compare.tracking import Tracker
from lastwords.window.bill import Bill
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import PER_WINDOW, Message

_REST = 20  # a policy that cannot get under its threshold waits until the window has grown by this part


class Firing(NamedTuple):
    """It came before message `at`."""

    at: int
    before: int
    after: int


@dataclass
class Replay:
    """`died_at` is the message that the policy could not make room for; the figures stop there.

    `lost_at` gives the message before which each phrase first left the window. `kept` are there at the end.
    """

    policy: Policy
    at: int
    firings: list[Firing] = field(default_factory=list)
    died_at: int | None = None
    lost_at: dict[str, int] = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)
    bill: Bill = field(default_factory=Bill)
    tokens: int = 0
    summaries: int = 0


class Replayer:
    """Between firings the window only grows, so each next firing is found by bisection."""

    def __init__(
        self, history: History, tokenizer: Tokenizer, budget: int, tracker: Tracker, summarize: Summarizer
    ) -> None:
        self._messages = messages = history.weighed
        self._tokenizer, self._budget, self._tracker, self._summarize = tokenizer, budget, tracker, summarize
        self._unseen = history.unseen
        self.sizes = list(accumulate([each.cost for each in messages], initial=PER_WINDOW + history.unseen))
        self._starts = [turn.start for turn in history.replies]
        self._ends = [turn.end for turn in history.replies]
        self._replies = len(self._starts)
        self._first_billed = bisect_left(self._starts, history.billed_from)
        if self._ends[-1:] != [len(messages)]:  # what is said last must fit too, though nothing reads it yet
            self._starts.append(len(messages))
            self._ends.append(len(messages))
        self._before = [self.sizes[at] for at in self._starts]
        self._after = [self.sizes[at] for at in self._ends]
        self._read = list(accumulate(self._before, initial=0))
        self._written = list(accumulate(map(int.__sub__, self._after, self._before), initial=0))
        self._rules = [each for each in messages if each.segment != "working"]

    def replay(self, policy: Policy, at: int) -> Replay:
        replay, budget = Replay(policy, policy.at or at), self._budget
        threshold = trigger = -(-budget * replay.at // 100)
        working: list[Message] = []
        taken = saved = reply = unchanged = 0
        while True:
            unfit = bisect_right(self._after, budget + saved, reply)
            due = min(bisect_left(self._before, trigger + saved, reply), unfit)
            unchanged = self._charge(replay, reply, due, saved, unchanged)
            upto = self._starts[due] if due < len(self._starts) else len(self._messages)
            working += [each for each in self._messages[taken:upto] if each.segment == "working"]
            rules = [each for each in self._rules if each.id <= upto]
            taken, size = upto, self.sizes[upto] - saved
            if due == len(self._starts):
                break
            fixed = PER_WINDOW + self._unseen + cost_of(rules)
            shrinker = Shrinker(self._tokenizer, self._summarize, budget, max(0, budget - fixed))
            result = policy.shrink(working, shrinker)
            if shrinker.written:
                replay.summaries += 1
            if shrinker.written and due >= self._first_billed:
                replay.bill = _plus(replay.bill, 0, shrinker.read, shrinker.written, 0)
            if (after := fixed + cost_of(result)) < size:
                same = next(
                    (n for n, (a, b) in enumerate(zip(working, result, strict=False)) if a is not b), 0
                )
                unchanged = min(unchanged, fixed + cost_of(result[:same]))
                replay.firings.append(Firing(upto, size, after))
                working, saved, size = result, saved + size - after, after
                self._note_losses(replay, [*rules, *working], upto)
            if self._after[due] - saved > budget:
                replay.died_at = max(0, min(self._ends[due] - 1, upto))
                break
            unchanged = self._charge(replay, due, due + 1, saved, unchanged)
            reply, trigger = due + 1, max(threshold, size + budget // _REST)
        replay.tokens = size
        if replay.died_at is None:
            replay.kept = self._tracker.held([*rules, *working], list(self._tracker.said))
        return replay

    def _charge(self, replay: Replay, first: int, end: int, saved: int, cached: int) -> int:
        """Pays for these replies. The first finds `cached` in the cache; gives what the next will."""
        first, end = max(first, self._first_billed), min(end, self._replies)
        if end <= first:
            return cached
        read = self._read[end] - self._read[first] - saved * (end - first)
        last = self._before[end - 1] - saved
        written = self._written[end] - self._written[first]
        replay.bill = _plus(replay.bill, end - first, read, written, cached + read - last)
        return last

    def _note_losses(self, replay: Replay, window: list[Message], at: int) -> None:
        watched = [
            each for each, first in self._tracker.said.items() if first < at and each not in replay.lost_at
        ]
        held = self._tracker.held(window, watched)
        replay.lost_at |= {each: at for each in watched if each not in held}


def sizes_under(replay: Replay, unshrunk: list[int], ends: list[int]) -> list[int]:
    """The window's size after so many messages, for as long as it lives."""
    places = [each.at for each in replay.firings]
    saved = list(accumulate((each.before - each.after for each in replay.firings), initial=0))
    last = len(unshrunk) if replay.died_at is None else replay.died_at
    return [unshrunk[end] - saved[bisect_left(places, end)] for end in ends if end <= last]


def _plus(bill: Bill, replies: int, read: int, written: int, cached: int) -> Bill:
    return Bill(bill.replies + replies, 0, bill.reread + read, bill.written + written, bill.cached + cached)
