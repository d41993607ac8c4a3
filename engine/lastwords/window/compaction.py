"""Four ways to shrink working memory. Rules, tools and carried state are never touched."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

import msgspec

from lastwords.catalogue import ENGLISH, Words
from lastwords.reader.words import is_figure, root
from lastwords.window.window import RESULTS_KEPT, Message, Window, message, size_of

Strategy = Literal["window", "prune", "summary", "state"]
Jam = Literal["no_room", "rate_limited"]

STRATEGIES: tuple[Strategy, ...] = ("window", "prune", "summary", "state")
TURNS_KEPT = 2
MARKER = ENGLISH("ai.pruned")
SUMMARY_REQUEST = ENGLISH("ai.summary_request")

_TOPICS = 8
_SAMPLE = 200_000
_PLAIN_WORD = r"(\b(?:{articles}|\d+) )?(?<![\w./'’-])([^\W\d_]{{4,20}})(?![\w/'’-]|\.\w)"
_SELDOM_A_THING = ("ed", "ing", "ly")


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
    window: Window,
    strategy: Strategy,
    *,
    account: str = "",
    files: Sequence[Message] = (),
    words: Words = ENGLISH,
) -> list[Message]:
    """The window's messages after compaction, or as they are where it would gain nothing.

    `account` is the author's summary, and `files` are the files on disk that `state` reads back in.
    """
    fixed = [each for each in window.messages if each.segment != "working"]
    working = [each for each in window.messages if each.segment == "working"]
    ages = list(zip(working, old_ones(working, window.results_kept), strict=True))
    old, recent = [each for each, is_old in ages if is_old], [each for each, is_old in ages if not is_old]
    if strategy == "window":
        kept = newest(working, min(window.budget // 2 - size_of(fixed), window.by_segment["working"] // 2))
    elif strategy == "prune":
        marker = message(window.tokenizer, "tool", words("ai.pruned"))
        kept = [_pruned(each, marker) if is_old else each for each, is_old in ages]
    elif strategy == "summary":
        text = words("ai.summary", text=account or extract(old, words))
        kept = [message(window.tokenizer, "system", text, kind="summary", speaker="SUMMARY"), *recent]
    else:
        kept = [*files, *(each for each in recent if each.kind != "file")]
    result = fixed + kept
    gains = size_of(result) < window.used and (bool(old) or strategy == "window")
    return result if gains else list(window.messages)


def room_to_summarize(window: Window, result: Sequence[Message], words: Words = ENGLISH) -> int:
    """The model reads the request and writes the summary in the very window that is nearly full."""
    written = sum(each.cost for each in result if each.kind == "summary") if result != window.messages else 0
    return message(window.tokenizer, "user", words("ai.summary_request")).cost + written


def old_ones(working: Sequence[Message], results_kept: int = RESULTS_KEPT) -> list[bool]:
    """Whether each message is old: before the latest turns, or an older tool result in them."""
    start = len(split_turns(working)[0])
    is_old = [index < start for index in range(len(working))]
    results = [index for index in range(start, len(working)) if working[index].role == "tool"]
    for index in results[:-results_kept]:
        is_old[index] = True
    return is_old


def split_turns(working: Sequence[Message]) -> tuple[list[Message], list[Message]]:
    """Old messages and the latest turns. A turn starts when the user speaks after someone else."""
    turns = 0
    for index in range(len(working) - 1, -1, -1):
        if working[index].role == "user" and (index == 0 or working[index - 1].role != "user"):
            turns += 1
            if turns == TURNS_KEPT:
                return list(working[:index]), list(working[index:])
    return [], list(working)


def extract(messages: Sequence[Message], words: Words = ENGLISH) -> str:
    """The most used plain words, in order of first use. Figures, paths and how words relate all go."""
    talk = [each for each in messages if each.kind != "reminder"]
    spoken = [each.content for each in talk if each.role != "tool"] or [each.content for each in talk]
    step = sum(map(len, spoken)) // _SAMPLE + 1
    sample = "\n".join(text[: len(text) // step + 1] for text in spoken).lower()
    weights: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    common = set(words("ai.not_topics").split())
    plain_word = _PLAIN_WORD.format(articles="|".join(map(re.escape, words("ai.before_things").split())))
    for (article, word), uses in Counter(re.findall(plain_word, sample)).items():
        if word not in common and not is_figure(word):
            spellings.setdefault(root(word), word)
            # What follows "the" or "my" is likely a thing, and things make better topics.
            weight = 5 if article else 2
            weights[root(word)] += uses if word.endswith(_SELDOM_A_THING) else uses * weight
    chief = dict(weights.most_common(_TOPICS))
    topics = (word for stem, word in spellings.items() if stem in chief)
    return words("ai.topics", topics=", ".join(topics) or words("ai.no_topics"))


def newest(working: Sequence[Message], room: int) -> list[Message]:
    """As many of the newest messages as fit, and the last one said, whatever it costs."""
    start = len(working)
    last_said = next((index for index in reversed(range(start)) if working[index].kind != "reminder"), 0)
    while start and (working[start - 1].cost <= room or start > last_said):
        start -= 1
        room -= working[start].cost
    return list(working[start:])


def _pruned(each: Message, marker: Message) -> Message:
    gains = each.role == "tool" and marker.cost < each.cost
    return msgspec.structs.replace(marker, speaker=each.speaker) if gains else each
