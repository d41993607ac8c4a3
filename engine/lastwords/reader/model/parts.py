"""Laying verdicts out over a text, as the parts that a player is shown."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from lastwords.reader.model.notes import Verdict
from lastwords.reader.model.passages import Span, clauses_in, sentences_in, words_in
from lastwords.reader.model.topics import Topic, weighty_words
from lastwords.reader.model.wording import plain

Doubt = Literal["", "question", "guess", "hearsay", "denial", "near"]

_DOUBTS: dict[Doubt, re.Pattern[str]] = {
    "hearsay": re.compile(
        r"\b(?:claim(?:s|ed)|says?|said|reckons?|insists?|den(?:y|ies|ied)|heard|rumou?r\w*|apparently|"
        r"supposedly|allegedly|according)\b"
    ),
    "guess": re.compile(
        r"\b(?:maybe|perhaps|probably|possibly|might|guess\w*|think|suspect|suppose|unsure|not sure|no idea|"
        r"wish|hope|doubt|unconfirmed)\b"
    ),
    "question": re.compile(r"\?|^(?:who|what|where|why|how|which|is|are|was|were|does|did|could)\b"),
    "denial": re.compile(r"\b(?:not|\w+n't)\b"),
}
_NEAR = 0.4
_LONGEST_STATEMENT = 16
"""A clause of more words is a run of several things, of which a verdict takes only its own words."""


class Reading(NamedTuple):
    """A part of a text, and the names of the sentences that it states or gets wrong."""

    text: str
    start: int
    end: int
    knows: tuple[str, ...] = ()
    misremembers: tuple[str, ...] = ()
    doubt: Doubt = ""
    """The likely reason why it states nothing. It explains a verdict, and never makes one."""
    near: str = ""
    """The sentence that it comes nearest to, if it states none."""


def parts_of(text: str, verdicts: list[Verdict], topics: Mapping[str, Topic]) -> Iterator[Reading]:
    for sentence in sentences_in(text):
        inside = [each for each in verdicts if each.span.overlaps(sentence)]
        for span in _divided(text, sentence, _merged([each.span for each in inside])):
            stated = {each.name: each.is_right for each in inside if each.span.overlaps(span)}
            if stated:
                knows = tuple(name for name in stated if stated[name])
                yield Reading(span.of(text), *span, knows, tuple(name for name in stated if not stated[name]))
            else:
                yield _unplaced(text, span, topics)


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and merged[-1].overlaps(span):
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def _divided(text: str, sentence: Span, statements: list[Span]) -> list[Span]:
    """The whole sentence in parts: one for each statement, and one for each stretch about something else."""
    words = words_in(text, sentence)
    if len(statements) <= 1 and len(words) <= _LONGEST_STATEMENT:
        return [sentence]
    clauses = clauses_in(text, sentence)
    widened = []
    for statement in statements:
        own = [clause for clause in clauses if clause.overlaps(statement)]
        whole = Span(own[0].start, own[-1].end)
        is_alone = sum(each.overlaps(whole) for each in statements) == 1
        widened.append(whole if is_alone and len(words_in(text, whole)) <= _LONGEST_STATEMENT else statement)
    parts: list[Span] = []
    end = sentence.start
    for span in widened:
        gap = words_in(text, Span(end, span.start))
        if gap and _is_about_something(text, gap):
            parts += [Span(gap[0].start, gap[-1].end), span]
        else:
            parts.append(Span(gap[0].start, span.end) if gap else span)
        end = span.end
    if gap := words_in(text, Span(end, sentence.end)):
        if not parts or _is_about_something(text, gap):
            parts.append(Span(gap[0].start, sentence.end))
        else:
            parts[-1] = Span(parts[-1].start, sentence.end)
    return parts


def _is_about_something(text: str, words: list[Span]) -> bool:
    return len(weighty_words(text[words[0].start : words[-1].end])) >= 2


def _unplaced(text: str, span: Span, topics: Mapping[str, Topic]) -> Reading:
    words = span.of(text)
    share, near = max(((topic.share_in(words), name) for name, topic in topics.items()), default=(0, ""))
    if share < _NEAR:
        return Reading(words, *span, doubt="question" if words.endswith("?") else "")
    # A "not" that the sentence has too, as "Do not open the door" does, is no sign of a denial.
    own = plain(topics[near].sentence)
    signs = (doubt for doubt, sign in _DOUBTS.items() if sign.search(plain(words)) and not sign.search(own))
    doubt: Doubt = next(signs, "near")
    return Reading(words, *span, doubt="question" if words.endswith("?") else doubt, near=near)
