"""Finding the line of a window that answers a question."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from lastwords.reader.facts import Said
from lastwords.reader.model.passages import (
    LONGEST_PASSAGE,
    Span,
    clauses_in,
    has_pronoun,
    leans_on,
    sentences_in,
    windows_in,
)
from lastwords.reader.model.scoring import Scorer
from lastwords.reader.model.topics import Topic
from lastwords.reader.model.wording import Pair, answering

# These were chosen on the tuning stories, with training/measure.py.
ANSWERS = 0.35
NEARLY_ANSWERS = 0.05
SHARE_WEIGHT = 3
MOST_CANDIDATES = 14
LIKENESS_WEIGHT = 2

_ANSWERS_ALONE = 0.9
_CONTEXT_WEIGHT = 0.7
_SHORT_LINE = 8


class Answer(NamedTuple):
    line: int
    """Its place among the lines."""
    text: str
    sure: bool
    """False if it is only near to the question."""


class Candidate(NamedTuple):
    line: int
    speaker: str
    text: str
    context: str
    """The sentence before it, if it leans on that."""

    def pair(self, question: str) -> Pair:
        context = f"({self.context}) " if self.context else ""
        return answering(f"{context}{self.speaker}: {self.text}", question)


def answer_to(topic: Topic, lines: Sequence[Said], scorer: Scorer) -> Answer | None:
    candidates = candidates_for(topic, lines)[:MOST_CANDIDATES]
    scores = chances_of(topic, candidates, scorer)
    if not scores or max(scores) < NEARLY_ANSWERS:
        return None
    best = candidates[scores.index(max(scores))]
    if max(scores) < ANSWERS:
        return Answer(best.line, best.text, sure=False) if topic.share_in(best.text) >= 0.5 else None
    return Answer(best.line, _part_that_answers(topic, best, scorer), sure=True)


def chances_of(topic: Topic, candidates: list[Candidate], scorer: Scorer) -> list[float]:
    """The model's odds that each answers, raised or lowered by how many of the question's words it has."""
    pairs = [each.pair(topic.mended(topic.sentence, each.text)) for each in candidates]
    chances = []
    for (text, _), scores in zip(pairs, scorer.scores(pairs), strict=True):
        weighted = scores.answers * math.exp(SHARE_WEIGHT * (topic.share_in(text) - 0.5))
        chances.append(weighted / (weighted + 1 - scores.answers))
    return chances


def candidates_for(topic: Topic, lines: Sequence[Said]) -> list[Candidate]:
    """Every line, or stretch of a long one: those with the question's rarest words, then the latest."""
    candidates = []
    before = ""
    for index, (speaker, text) in enumerate(lines):
        for stretch in _stretches(text):
            is_needed = before.endswith("?") or leans_on(before, stretch, topic)
            if not _only_asks(stretch):
                candidates.append(Candidate(index, speaker, stretch, before if is_needed else ""))
            before = sentences_in(stretch)[-1].of(stretch)
    counts = Counter(place for each in candidates for place in topic.matches(each.text))

    def promise(candidate: Candidate) -> float:
        own, context = (
            topic.matches(f"{candidate.speaker} {candidate.text}"),
            topic.matches(candidate.context),
        )
        return LIKENESS_WEIGHT * topic.likeness(f"{candidate.context} {candidate.text}") + sum(
            max(own.get(place, 0), context.get(place, 0) * _CONTEXT_WEIGHT) / math.sqrt(1 + counts[place])
            for place in range(len(topic.words))
        )

    return sorted(candidates, key=lambda each: (promise(each), each.line), reverse=True)


def _only_asks(text: str) -> bool:
    return text.endswith("?") and len(sentences_in(text)) == 1 and len(text.split()) <= _SHORT_LINE


def _stretches(text: str) -> list[str]:
    """The text, in as few pieces as are short enough for the model."""
    spans: list[Span] = []
    for window in (each for sentence in sentences_in(text) for each in windows_in(text, sentence)):
        if spans and len(text[spans[-1].start : window.end].split()) <= LONGEST_PASSAGE:
            spans[-1] = Span(spans[-1].start, window.end)
        else:
            spans.append(window)
    return [span.of(text) for span in spans]


def _part_that_answers(topic: Topic, best: Candidate, scorer: Scorer) -> str:
    """One sentence of the line, or one item of a list, if it answers by itself. Otherwise the whole line."""
    text = best.text
    spans = list(sentences_in(text))
    if len(spans) == 1 and len(clauses := clauses_in(text, spans[0])) > 3:
        spans = clauses
    if len(spans) == 1 or len(text.split()) <= _SHORT_LINE:
        return text
    # A sentence that needs the one before it is quoted with that one.
    parts = [best._replace(text=spans[0].of(text))]
    for before, span in pairwise(spans):
        is_leaning = has_pronoun(span.of(text)) or topic.adds_to(span.of(text), before.of(text))
        parts.append(
            best._replace(text=text[before.start if is_leaning else span.start : span.end], context="")
        )

    def promise(part: Candidate) -> float:
        return topic.share_in(f"{part.context} {part.text}") + topic.likeness(part.text)

    parts = sorted(parts, key=promise, reverse=True)[:2]
    (rival, _), (chance, part) = sorted(zip(chances_of(topic, parts, scorer), parts, strict=True))
    is_enough = chance >= _ANSWERS_ALONE or (chance >= ANSWERS and rival < NEARLY_ANSWERS)
    return part.text.rstrip(",;|/ ") if is_enough else text
