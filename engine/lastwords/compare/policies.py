"""Ways to shrink working memory: the game's compactions, and two after real harnesses."""

from collections.abc import Callable, Sequence
from itertools import compress
from typing import NamedTuple

from lastwords.compare.summaries import Summarizer
from lastwords.window import compaction
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message, message

_LONGEST_SUMMARY = 1000
_SHORTEST_SUMMARY = 24
_CODEX_USER_TOKENS = 20_000
_GEMINI_KEPT = 0.3
_GEMINI_TOOL_TOKENS = 50_000
_GEMINI_TOOL_CHARACTERS = 40_000


def cost_of(messages: Sequence[Message]) -> int:
    return sum([each.cost for each in messages])


class Shrinker:
    """What a policy works with. `room` is the budget less the rules; `read` and `written` are for summaries.

    An original message has its number as its `id`, and anything written or changed here has 0.
    """

    def __init__(self, tokenizer: Tokenizer, summarize: Summarizer, budget: int, room: int) -> None:
        self.tokenizer = tokenizer
        self.budget = budget
        self.room = room
        self.read = self.written = 0
        self._summarize = summarize
        self.marker = message(tokenizer, "tool", compaction.MARKER)

    def summary_of(self, old: Sequence[Message], passes: int = 1) -> list[Message]:
        size = cost_of(old)
        length = max(
            _SHORTEST_SUMMARY, min(self.room // 8, 150 + self.room // 64, size // 4, _LONGEST_SUMMARY)
        )
        text = self._summarize(old, length) if size > _SHORTEST_SUMMARY else ""
        if not text:
            return []
        summary = message(self.tokenizer, "system", text, kind="summary")
        self.read += passes * (size + self.budget - self.room) + (passes - 1) * summary.cost
        self.written += passes * summary.cost
        return [summary]

    def changed(self, each: Message, text: str) -> Message:
        return message(self.tokenizer, each.role, text, speaker=each.speaker)


Shrink = Callable[[list[Message], Shrinker], list[Message]]


class Policy(NamedTuple):
    """`at` is the percentage of the budget at which a preset fires; the others take the user's."""

    name: str
    does: str
    shrink: Shrink
    at: int | None = None
    source: str = ""


def _slide(working: list[Message], shrinker: Shrinker) -> list[Message]:
    return compaction.newest(working, shrinker.room // 2)


def prune(working: list[Message], shrinker: Shrinker) -> list[Message]:
    marker = shrinker.marker
    ages = compaction.old_ones(working)
    return [
        marker if is_old and each.role == "tool" and each.cost > marker.cost else each
        for each, is_old in zip(working, ages, strict=True)
    ]


def summarize(working: list[Message], shrinker: Shrinker) -> list[Message]:
    ages = _ages(working)
    recent = [each for each, is_old in zip(working, ages, strict=True) if not is_old]
    return [*shrinker.summary_of(list(compress(working, ages))), *recent]


def reset(working: list[Message], shrinker: Shrinker) -> list[Message]:
    return [each for each, is_old in zip(working, _ages(working), strict=True) if not is_old]


def _ages(working: list[Message]) -> list[bool]:
    ages = compaction.old_ones(working)
    if working and working[0].kind == "summary":  # within one long turn it would never grow old
        ages[0] = any(ages)
    return ages


def _codex(working: list[Message], shrinker: Shrinker) -> list[Message]:
    room = min(_CODEX_USER_TOKENS, shrinker.room // 4)
    kept = []
    for each in reversed(working):
        if each.role == "user":
            if each.cost > room:
                if room > _SHORTEST_SUMMARY:
                    kept.append(
                        shrinker.changed(
                            each, _ends(each.content, len(each.content) * room // each.cost, 0.5)
                        )
                    )
                break
            kept.append(each)
            room -= each.cost
    return [*reversed(kept), *shrinker.summary_of(working)]


def _gemini_cli(working: list[Message], shrinker: Shrinker) -> list[Message]:
    shortened, output = list(working), 0
    for index in reversed([index for index, each in enumerate(working) if each.role == "tool"]):
        each = working[index]
        if output + each.cost > _GEMINI_TOOL_TOKENS and len(each.content) > _GEMINI_TOOL_CHARACTERS:
            shortened[index] = shrinker.changed(each, _ends(each.content, _GEMINI_TOOL_CHARACTERS, 0.2))
        output += shortened[index].cost
    split = _gemini_split(shortened)
    return [*shrinker.summary_of(working[:split], passes=2), *shortened[split:]] if split else working


def _gemini_split(working: list[Message]) -> int:
    """Only ever before something that the user says, so one long turn cannot be split."""
    target, passed, split = (1 - _GEMINI_KEPT) * cost_of(working), 0, 0
    for index, each in enumerate(working):
        if each.role == "user":
            if passed >= target:
                return index
            split = index
        passed += each.cost
    return len(working) if working and working[-1].role == "assistant" else split


def _ends(text: str, length: int, head: float) -> str:
    start = int(length * head)
    return f"{text[:start]}\n…\n{text[len(text) - (length - start) :]}"


POLICIES = (
    Policy("window", "drops the oldest messages, down to half the room", _slide),
    Policy("prune", "puts a marker in place of old tool output", prune),
    Policy("summary", "puts a summary in place of what is old", summarize),
    Policy("state", "drops what is old", reset),
    Policy(
        "codex",
        "keeps a summary of everything, and the user's newest messages",
        _codex,
        90,
        "After Codex CLI at commit 0100b10 (compact.rs). Simplified: the user's messages get 20,000 tokens "
        "or, here, a quarter of the room if that is less; tool output is not cut as it arrives; with "
        "OpenAI's models Codex may leave compaction to the server.",
    ),
    Policy(
        "gemini-cli",
        "summarizes the oldest 70%, up to a message of the user's, and checks the summary",
        _gemini_cli,
        50,
        "After Gemini CLI 0.56.0-nightly at commit 5411f11 (chatCompressionService.ts). Simplified: the 70% "
        "is of tokens, not characters; the check is paid for and not made; its masking of old tool output is "
        "left out.",
    ),
)
