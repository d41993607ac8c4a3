"""What stands in for old messages when no model is asked: whole sentences, picked from them."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message

Summarizer = Callable[[Sequence[Message], int], str]
"""A summary of the messages, in about so many tokens."""

# It begins with the stop, which `re` can scan for quickly, and then rules out "Dr." and "e.g.".
_SENTENCE_END = re.compile(r"[.!?。！？](?:(?<=[。！？])|(?<!\b[A-Z][a-z]\.)(?<!\b\w\.\w\.)(?= +[^a-z ]))")
_CALL = re.compile(r"[\w.-]*\(|```")
_FIGURE = re.compile(r"\d")
_RULE = re.compile(r"\b(?:must|never|always|only|remember|decided|important|need|want|do not|don't)\b")
_WORTH = {"user": 3.0, "system": 3.0, "assistant": 1.0, "tool": 0.0}
_LONGEST_SENTENCE = 500
_READ_OF_EACH = 1500
_MOST_READ = 60
_MOST_EVER_READ = 3000


class Picker:
    """It prefers the user's words, figures and rules. It never sees the phrases that are to be kept."""

    def __init__(self, tokenizer: Tokenizer, messages: int) -> None:
        self._count = tokenizer.count
        self._stride = messages // _MOST_EVER_READ | 1  # odd, or it would meet only one side of the talk
        self._scored: dict[tuple[str, str], list[tuple[float, str]]] = {}

    def __call__(self, old: Sequence[Message], room: int) -> str:
        worth: dict[str, float] = {}
        for each in _sample([each for each in old if each.id <= 1 or each.id % self._stride == 0]):
            for score, sentence in self._sentences(each):
                worth.setdefault(sentence, score)
        picked: set[str] = set()
        left, misses = room, 0
        best = sorted(worth, key=worth.__getitem__, reverse=True)
        for sentence in best:
            if (cost := self._count(sentence) + 1) <= left:
                picked.add(sentence)
                left -= cost
            elif (misses := misses + 1) > 5:
                break
        if best and not picked:
            return min(best, key=len)
        return "\n".join(sentence for sentence in worth if sentence in picked)

    def _sentences(self, each: Message) -> list[tuple[float, str]]:
        if each.kind == "summary":  # its sentences count for a little less than the user's fresh ones
            return [(_score("user", sentence) - 0.5, sentence) for sentence in each.content.split("\n")]
        key = each.role, each.content
        if key not in self._scored:
            is_whole = len(each.content) <= _READ_OF_EACH
            parts = _SENTENCE_END.sub("\\g<0>\n", each.content[:_READ_OF_EACH]).split("\n")
            self._scored[key] = [
                (_score(each.role, sentence), sentence)
                for sentence in map(str.strip, parts if is_whole else parts[:-1])
                if 8 <= len(sentence) <= _LONGEST_SENTENCE and not _CALL.match(sentence)
            ]
        return self._scored[key]


@lru_cache(maxsize=4096)
def _score(role: str, sentence: str) -> float:
    score = _WORTH[role]
    if _FIGURE.search(sentence):
        score += 1
    if _RULE.search(sentence.lower()):
        score += 1
    if sentence.endswith("?"):
        score -= 2
    if len(sentence) < 20:
        score -= 1
    return score


def _sample(old: Sequence[Message]) -> Sequence[Message]:
    """A summary has room for a few dozen sentences, so of a long stretch only some messages are read."""
    if len(old) <= 3 * _MOST_READ:
        return old
    users = [index for index, each in enumerate(old) if each.role == "user"]
    places = {*users[:: len(users) // _MOST_READ + 1], *range(0, len(old), len(old) // _MOST_READ | 1)}
    return [old[index] for index in sorted(places)]
