"""How large the window was as the conversation went: by the provider's record where there is one."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.compare.transcript import Transcript, Usage
from lastwords.window.bill import Bill
from lastwords.window.window import PER_WINDOW, Message

# A prompt that falls this far below the one before was compacted, whether or not the file says so.
_FALL, _SMALLEST_FALL = 0.7, 2000
_LIGHTEST = 0.5


class Turn(NamedTuple):
    """One reply: the messages from `start` up to `end`."""

    start: int
    end: int


class Compaction(NamedTuple):
    """It came before message `at`. `after` is the next recorded prompt, if there is one."""

    at: int
    before: int
    after: int | None
    is_inferred: bool = False


@dataclass
class History:
    """`sizes[i]` is the window's size before message i, and `reads[i]` what a reply that starts there read.

    `weighed` are the messages at their share of the record, and `unseen` is what the first request held
    besides them. Strategies work on these, so that their figures can be set beside the record's. `end` is how
    many messages the record covers, or all of them.
    Replies before message `billed_from` were another session's.
    """

    replies: list[Turn]
    sizes: list[int]
    reads: list[int]
    bill: Bill
    weighed: list[Message]
    compactions: list[Compaction]
    end: int
    billed_from: int = 0
    unseen: int = 0
    is_recorded: bool = False
    is_cache_recorded: bool = False


def history_of(transcript: Transcript, messages: list[Message]) -> History:
    said = transcript.said
    replies: list[Turn] = []
    for index in [index for index, each in enumerate(said) if each.role == "assistant"]:
        # Several assistant messages in a row are one reply, unless the record or a new name says otherwise.
        is_same = not said[index].usage and said[index].speaker == said[index - 1].speaker
        goes_on = replies and replies[-1].end == index and is_same
        replies.append(Turn(replies.pop().start if goes_on else index, index + 1))
    counted = list(accumulate((each.cost for each in messages), initial=PER_WINDOW))
    marked = [Compaction(at, counted[at], None) for at in transcript.compactions]
    history = History(replies, counted, [0] * len(said), Bill(), messages, marked, len(said))
    if replies and replies[-1].start >= transcript.inherited:
        history.billed_from = transcript.inherited
    rules = sum(each.cost for each in messages if each.segment != "working")
    records = {
        turn: usage._replace(prompt=usage.prompt + rules) if usage.omits_rules else usage
        for turn in replies
        if (usage := said[turn.start].usage)
    }
    if records:
        _follow(history, records)
    else:
        for start, _ in replies:
            history.reads[start] = counted[start]
    history.bill = _bill(history, records, counted)
    return history


def _follow(history: History, records: dict[Turn, Usage]) -> None:
    """Between two records the window grows by our own count, but never past the later one."""
    counted, messages = history.sizes, history.weighed
    marks = [each.at for each in history.compactions]
    first, usage = next(iter(records.items()))
    history.unseen = max(0, usage.prompt - counted[first.start])
    history.compactions = []
    sizes, weighed = [PER_WINDOW + history.unseen], list(messages)
    weight, last_prompt = PER_WINDOW + history.unseen, 0
    for (start, end), usage in records.items():
        since, size, total = len(sizes) - 1, sizes[-1], usage.prompt + usage.output
        passed = [mark for mark in marks if mark <= start]
        has_fallen = usage.prompt < min(_FALL * last_prompt, last_prompt - _SMALLEST_FALL)
        at = since if has_fallen else 0
        if passed:
            at = max(passed[-1], since)
        for index in range(since + 1, start + 1):
            grown = size + counted[index] - counted[since]
            sizes.append(grown if index <= at else min(grown, usage.prompt))
        if at:
            history.compactions.append(Compaction(at, sizes[at], usage.prompt, not passed))
        marks = [mark for mark in marks if mark > start]
        sizes += [total] * (end - start)
        history.reads[start], last_prompt = usage.prompt, usage.prompt
        for low, high, target in ((since, start, usage.prompt), (start, end, total)):
            own = counted[high] - counted[low]
            share = own if at and high == start else max(target - weight, round(_LIGHTEST * own))
            for index in range(low, high):
                below, above = (share * (counted[n] - counted[low]) // own for n in (index, index + 1))
                weighed[index] = replace(messages[index], cost=above - below)
            weight = target if at and high == start else weight + (share if own else 0)
    since = len(sizes) - 1
    sizes += [sizes[since] + size - counted[since] for size in counted[since + 1 :]]
    history.compactions += [Compaction(at, sizes[at], None) for at in marks]
    for start, _ in history.replies:
        history.reads[start] = history.reads[start] or sizes[start]
    history.sizes, history.weighed, history.end = sizes, weighed, since
    history.is_recorded = True
    history.is_cache_recorded = any(usage.cached for usage in records.values())


def _bill(history: History, records: dict[Turn, Usage], counted: list[int]) -> Bill:
    """Unless the record says what was cached, each reply finds the last one's prompt in the cache."""
    last = read = written = cached = 0
    fresh = {each.at for each in history.compactions if history.is_recorded}
    since = 0
    billed = [turn for turn in history.replies if turn.start >= history.billed_from]
    for turn in billed:
        usage, prompt = records.get(turn), history.reads[turn.start]
        if usage and history.is_cache_recorded:
            cached += min(usage.cached or 0, prompt)
        elif not (fresh and fresh.intersection(range(since, turn.start + 1))):
            cached += min(last, prompt)
        written += usage.output if usage else counted[turn.end] - counted[turn.start]
        read, last, since = read + prompt, prompt, turn.start + 1
    return Bill(len(billed), last, read, written, cached)
