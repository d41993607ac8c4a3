"""Four ways to shrink working memory. Rules, tools and carried state are never touched."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

import msgspec

from lastwords.context.window import Message, Window, message, size_of
from lastwords.context.words import is_figure, root

Strategy = Literal["window", "prune", "summary", "state"]
Jam = Literal["no_room", "rate_limited"]

STRATEGIES: tuple[Strategy, ...] = ("window", "prune", "summary", "state")
TURNS_KEPT = 2
MARKER = "[pruned]"
SUMMARY_REQUEST = "Summarize the conversation so far, so that it can go on without the old turns."

_TOPICS = 8
_SAMPLE = 200_000
_PLAIN_WORD = re.compile(
    r"(\b(?:the|an?|my|our|your|no|of|at|for|\d+) )?(?<![\w./'’-])([^\W\d_]{4,20})(?![\w/'’-]|\.\w)"
)
_SELDOM_A_THING = ("ed", "ing", "ly")
_COMMON = re.compile(
    "about|after|again|also|always|another|anything|back|because|been|before|being|both|cannot|could|does|doing|"
    "done|down|each|else|even|ever|every|everything|from|going|good|have|here|into|just|know|last|like|make|"
    "many|more|most|much|must|need|never|next|nothing|okay|once|only|other|over|please|really|right|said|same|"
    "says|should|some|something|still|such|sure|take|tell|than|thanks?|that|their|them|then|there|these|they|"
    "things?|think|this|those|through|until|very|want|well|were|what|when|where|which|while|will|with|"
    "without|would|yours?|summary|earlier|discussed|hundred|thousand|million|"
    "understood|enough|already|thought|though|maybe|perhaps|sorry"
)


class Receipt(msgspec.Struct, frozen=True):
    """`kept` and `lost` are facts. A jam changes nothing, so all are kept."""

    strategy: Strategy
    before: int
    after: int
    kept: tuple[str, ...]
    lost: tuple[str, ...]
    jam: Jam | None = None

    @property
    def loss(self) -> int:
        return round(100 * len(self.lost) / (len(self.kept) + len(self.lost))) if self.lost else 0


def compacted(
    window: Window, strategy: Strategy, *, account: str = "", files: Sequence[Message] = ()
) -> list[Message]:
    """The window's messages after compaction, or as they are where it would gain nothing.

    `account` is the author's summary, and `files` are the files on disk that `state` reads back in.
    """
    fixed = [each for each in window.messages if each.segment != "working"]
    working = [each for each in window.messages if each.segment == "working"]
    old, recent = split_turns(working)
    if strategy == "window":
        kept = newest(working, min(window.budget // 2 - size_of(fixed), window.by_segment["working"] // 2))
    elif strategy == "prune":
        kept = [_pruned(window, each) for each in old] + recent
    elif strategy == "summary":
        text = f"Summary: {account or extract(old)}"
        kept = [message(window.tokenizer, "system", text, kind="summary", speaker="SUMMARY"), *recent]
    else:
        kept = [*files, *(each for each in recent if each.kind != "file")]
    result = fixed + kept
    gains = size_of(result) < window.used and (bool(old) or strategy == "window")
    return result if gains else list(window.messages)


def room_to_summarize(window: Window, result: Sequence[Message]) -> int:
    """The model reads the request and writes the summary in the very window that is nearly full."""
    written = sum(each.cost for each in result if each.kind == "summary") if result != window.messages else 0
    return message(window.tokenizer, "user", SUMMARY_REQUEST).cost + written


def split_turns(working: Sequence[Message]) -> tuple[list[Message], list[Message]]:
    """Old messages and the latest turns. A turn starts when the user speaks after someone else."""
    turns = 0
    for index in range(len(working) - 1, -1, -1):
        if working[index].role == "user" and (index == 0 or working[index - 1].role != "user"):
            turns += 1
            if turns == TURNS_KEPT:
                return list(working[:index]), list(working[index:])
    return [], list(working)


def extract(messages: Sequence[Message]) -> str:
    """The most used plain words, in order of first use. Figures, paths and how words relate all go."""
    talk = [each for each in messages if each.kind != "reminder"]
    spoken = [each.content for each in talk if each.role != "tool"] or [each.content for each in talk]
    step = sum(map(len, spoken)) // _SAMPLE + 1
    sample = "\n".join(text[: len(text) // step + 1] for text in spoken).lower()
    weights: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for (article, word), uses in Counter(_PLAIN_WORD.findall(sample)).items():
        if not _COMMON.fullmatch(word) and not is_figure(word):
            spellings.setdefault(root(word), word)
            # What follows "the" or "my" is likely a thing, and things make better topics.
            weights[root(word)] += uses * (1 if word.endswith(_SELDOM_A_THING) else 5 if article else 2)
    chief = dict(weights.most_common(_TOPICS))
    topics = (word for stem, word in spellings.items() if stem in chief)
    return f"earlier we discussed {', '.join(topics) or 'other things'}."


def newest(working: Sequence[Message], room: int) -> list[Message]:
    """As many of the newest messages as fit, and the last one said, whatever it costs."""
    start = len(working)
    last_said = next((index for index in reversed(range(start)) if working[index].kind != "reminder"), 0)
    while start and (working[start - 1].cost <= room or start > last_said):
        start -= 1
        room -= working[start].cost
    return list(working[start:])


def _pruned(window: Window, each: Message) -> Message:
    if each.role != "tool":
        return each
    marker = message(window.tokenizer, "tool", MARKER, speaker=each.speaker)
    return marker if marker.cost < each.cost else each
