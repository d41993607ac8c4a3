"""Cutting a text into sentences, and finding the passages in it that may be about a topic."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from lastwords.reader.model.topics import Topic, weighty_words
from lastwords.reader.model.wording import plain

LONGEST_PASSAGE = 32
"""In words. A longer sentence is shown to the model in windows."""
_LONGEST_CONTEXT = 20
_LONGEST_REMARK = 10
_LONGEST_ITEM = 4

_ABBREVIATIONS = ("mr", "mrs", "ms", "dr", "st", "vs", "prof", "approx", r"e\.g", r"i\.e", r"[ap]\.m")
_SENTENCE_END = re.compile(
    "(?:"
    + "".join(rf"(?<!\b{each})" for each in _ABBREVIATIONS)
    + r"(?<!\.)\.|[!?;])[\"'”’)]*(?=\s)(?<!\bno\.(?= \d))|\n",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[,|/•·—](?=\s)|\s[-–](?=\s)|(?<=[^\W\d])[,;|](?=\S)")
_PRONOUN = re.compile(r"\b(?:he|she|it|they|him|her|them|his|its|their|that|those|there|one)\b")
_REMARK = re.compile(
    r"\b(?:or|no|not|nope|\w+n't|maybe|perhaps|probably|guess\w*|think|sure|unsure|idea|lies?|lying|wrong|false|"
    r"true|untrue|says?|said|heard|rumou?r\w*|knows?|scratch|actually|sorry|wait|oops|correction|kidding|"
    r"jok\w+|apparently|supposedly|allegedly|unconfirmed|unverified|doubt\w*|believe|dream\w*|ignore|claims?)\b"
)
"""A short sentence with one of these may take back its neighbour, or cast doubt on it."""
_SUPPOSING = re.compile(r"\?|\b(?:if|unless|whether|suppose|wish|hope|were|had|would|might|could)\b")


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Passage(NamedTuple):
    own: Span
    """The sentence, or the window of it, that a verdict is about."""
    shown: Span
    """That and the neighbours that it leans on."""


@lru_cache(maxsize=8192)
def sentences_in(text: str) -> tuple[Span, ...]:
    return tuple(_cut(text, Span(0, len(text)), _SENTENCE_END))


def clauses_in(text: str, sentence: Span) -> list[Span]:
    return list(_cut(text, sentence, _CLAUSE_END))


def words_in(text: str, span: Span) -> list[Span]:
    return [Span(*word.span()) for word in re.compile(r"[^\s,;|]+[,;|]*|\S+").finditer(text, *span)]


def windows_in(text: str, span: Span) -> list[Span]:
    """The span itself, or if it is long, stretches of it that overlap by half."""
    words = words_in(text, span)
    step = LONGEST_PASSAGE // 2
    starts = range(0, max(1, len(words) - step), step)
    return [Span(words[at].start, words[at : at + LONGEST_PASSAGE][-1].end) for at in starts]


def passages_about(topic: Topic, text: str, *, even_unlike: bool) -> Iterator[Passage]:
    """In the order of the text. With `even_unlike`, also those that have no word of the topic."""
    sentences = sentences_in(text)
    for index, sentence in enumerate(sentences):
        own = sentence.of(text)
        is_alike = bool(topic.matches(own))
        if not (is_alike or even_unlike):
            continue
        if len(windows := windows_in(text, sentence)) > 1:
            yield from (Passage(each, each) for each in _best_windows(topic, text, windows))
            continue
        start, end = sentence
        for before in sentences[max(0, index - 1) : index]:
            if _is_remark(before.of(text)) or (is_alike and leans_on(before.of(text), own, topic)):
                start = before.start
        for after in sentences[index + 1 : index + 2]:
            if _is_remark(after.of(text)) or _completes(after.of(text), own):
                end = after.end
        yield Passage(sentence, Span(start, end))


@lru_cache(maxsize=1024)
def items_in(text: str, span: Span) -> list[Span]:
    """The items of a terse list, such as "north pier, lights". None, if one may cast doubt on another."""
    items = [clause for each in _cut(text, span, _SENTENCE_END) for clause in clauses_in(text, each)]
    words = plain(span.of(text))
    is_terse = all(len(each.of(text).split()) <= _LONGEST_ITEM for each in items)
    if len(items) < 2 or not is_terse or _REMARK.search(words) or _SUPPOSING.search(words):
        return []
    return [each for each in items if not _is_lone_word(each.of(text))]


def rests_of(text: str, sentence: Span, statements: list[Span]) -> list[Span]:
    """The stretches of a run that lie between its statements. None, if one may cast doubt on another."""
    runs = groupby(words_in(text, sentence), key=lambda word: any(map(word.overlaps, statements)))
    stretches = [list(words) for is_stated, words in runs if not is_stated]
    rests = [Span(words[0].start, words[-1].end) for words in stretches]
    words = plain(" ".join(each.of(text) for each in rests))
    if sentence in rests or _REMARK.search(words) or _SUPPOSING.search(words):
        return []
    return [each for each in rests if not _is_lone_word(each.of(text))]


def _is_lone_word(item: str) -> bool:
    """It belongs to its neighbour, as in "bus, at 9:40"."""
    return len([word for word in item.split() if weighty_words(word)]) < 2


def leans_on(before: str, text: str, topic: Topic) -> bool:
    """Whether a text needs the sentence before it, to be understood on this topic."""
    if len(before.split()) > _LONGEST_CONTEXT:
        return False
    return topic.adds_to(text, before) or bool(topic.matches(before) and _PRONOUN.search(plain(text)))


def has_pronoun(text: str) -> bool:
    return bool(_PRONOUN.search(plain(text)))


def _completes(after: str, text: str) -> bool:
    """As in "The dose? 5 mg.", where the second sentence has no word of the topic if its figure is wrong."""
    is_short = len(after.split()) <= _LONGEST_REMARK
    return is_short and (has_pronoun(after) or text.endswith("?") or len(after.split()) <= 2)


def _is_remark(sentence: str) -> bool:
    return len(sentence.split()) <= _LONGEST_REMARK and bool(_REMARK.search(plain(sentence)))


def _best_windows(topic: Topic, text: str, windows: list[Span]) -> Iterator[Span]:
    """Those with more of the topic than the windows that they overlap."""
    shares = [0.0, *(topic.share_in(window.of(text)) for window in windows), 0.0]
    for index, window in enumerate(windows, 1):
        if shares[index - 1] <= shares[index] > shares[index + 1]:
            yield window


def _cut(text: str, span: Span, ends: re.Pattern[str]) -> Iterator[Span]:
    start = span.start
    for end in (*(match.end() for match in ends.finditer(text, *span)), span.end):
        piece = text[start:end]
        if piece.strip():
            yield Span(end - len(piece.lstrip()), start + len(piece.rstrip()))
        start = end
