"""Which sentences a text states or gets wrong, and in which of its words."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from lastwords.reader.model.figures import particulars_in
from lastwords.reader.model.passages import (
    Passage,
    Span,
    clauses_in,
    items_in,
    passages_about,
    rests_of,
    sentences_in,
    words_in,
)
from lastwords.reader.model.scoring import Scorer, Scores
from lastwords.reader.model.topics import Topic
from lastwords.reader.model.wording import Pair, stating

Kind = Literal["note", "line", "leftover"]
"""A script has many lines, so a line is tried only on sentences that share several of its words. What phrases
have left over of a note is mostly talk, so it is tried only on the likeliest, and the model must be surer."""

# These were chosen on the tuning stories, with training/measure.py.
KNOWS = 0.1
KNOWS_IN_DOUBT = 0.2
KNOWS_IN_OTHER_WORDS = 0.5
SURE = 0.8
MISREMEMBERS = 0.95
MISREMEMBERS_A_PARTICULAR = 0.65
AMPLE_SHARE = 0.3
LEAST_SHARE = 0.16
LEAST_SHARE_SPOKEN = 0.3
LEAST_PROMISE = 0.15

_STATES_ALONE = 0.5
_MOST_PASSAGES = 10
_LONG_SHOTS_EACH, _MOST_LONG_SHOTS = 6, 18
_LONGEST_GAP = 3
"""How many other words may stand between two words of one statement, in a run of several."""


class Verdict(NamedTuple):
    name: str
    is_right: bool
    span: Span
    """From the first word of the text that bears on the sentence to the last."""
    share: float
    """How much of the sentence's topic those words have."""
    is_sure: bool


class _Asked(NamedTuple):
    name: str
    passage: Passage
    pair: Pair


def verdicts_on(text: str, topics: Mapping[str, Topic], scorer: Scorer, kind: Kind) -> list[Verdict]:
    """In the order of the text."""
    asked: list[_Asked] = []
    if kind != "leftover":
        for name, topic in topics.items():
            asked += (_Asked(name, *each) for each in pairs_for(topic, text, spoken=kind == "line"))
    verdicts = _judged(text, asked, topics, scorer)
    if kind != "line":
        long_shots = _judged(text, _long_shots(text, topics, asked, verdicts), topics, scorer)
        verdicts += (each for each in long_shots if each.is_sure or kind == "note")
    if kind == "note":
        rests = _rests(text, topics, verdicts)
        verdicts = [each for each in verdicts if not _is_asked_again(each, rests)]
        verdicts += _judged(text, rests, topics, scorer)
    kept = [each for each in verdicts if not _is_about_another(each, verdicts)]
    return sorted(kept, key=lambda verdict: verdict.span)


def _long_shots(
    text: str, topics: Mapping[str, Topic], asked: list[_Asked], verdicts: list[Verdict]
) -> list[_Asked]:
    """What has stated nothing so far may state something in wholly other words, or when read by itself."""
    placed = [each.span for each in verdicts if each.is_right]
    decided = {each.name for each in verdicts}
    promise = {}
    for name, topic in topics.items():
        tried = [each.passage.own for each in asked if each.name == name]
        passages = list(passages_about(topic, text, even_unlike=True))
        untried = [each for each in passages if not any(map(each.shown.overlaps, tried))]
        if name not in decided:
            untried += (Passage(item, item) for each in passages for item in items_in(text, each.shown))
        for passage in untried:
            if not any(map(passage.own.overlaps, placed)):
                own = passage.own.of(text)
                promise[name, passage] = topic.likeness(own) + topic.share_in(own)
    likely = sorted((each for each in promise if promise[each] >= LEAST_PROMISE), key=promise.__getitem__)
    most = min(_MOST_LONG_SHOTS, _LONG_SHOTS_EACH * len({passage.own for _, passage in likely}))
    return [_Asked(name, each, _pair(topics[name], text, each)) for name, each in sorted(likely[-most:])]


def _rests(text: str, topics: Mapping[str, Topic], verdicts: list[Verdict]) -> list[_Asked]:
    """In a run with no commas, one statement can hide or twist the next, so the rest is read by itself."""
    statements = [each for each in verdicts if each.is_right and each.share]
    stated, spans = {each.name for each in statements}, [each.span for each in statements]
    rests = [rest for each in sentences_in(text) for rest in rests_of(text, each, spans)]
    return [
        _Asked(name, Passage(rest, rest), _pair(topic, text, Passage(rest, rest)))
        for name, topic in topics.items()
        for rest in rests
        if name not in stated and (topic.is_personal or topic.share_in(rest.of(text)) >= AMPLE_SHARE)
    ]


def _is_asked_again(verdict: Verdict, asked: list[_Asked]) -> bool:
    return any(each.name == verdict.name and each.passage.own.overlaps(verdict.span) for each in asked)


def _judged(text: str, asked: list[_Asked], topics: Mapping[str, Topic], scorer: Scorer) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for (name, passage, pair), scores in zip(
        asked, scorer.scores([each.pair for each in asked]), strict=True
    ):
        topic = topics[name]
        right = _is_right(pair, scores, topic)
        if right is None:
            continue
        deserving = _deserving(topic, text, passage, scorer) if right else passage.own
        if deserving is None and topic.is_trait:  # two sentences about other things do not add up to one
            continue
        span = _statement(topic, text, deserving or passage.own)
        is_sure = max(scores.entails, scores.contradicts) >= SURE
        verdict = Verdict(name, right, span, topic.share_in(span.of(text)), is_sure)
        # Of two sentences that were shown together, the verdict goes to the one with more of the topic.
        if verdicts and verdicts[-1][:2] == (name, right) and verdicts[-1].span.overlaps(passage.shown):
            verdicts[-1] = max(verdicts[-1], verdict, key=lambda each: each.share)
        else:
            verdicts.append(verdict)
    return verdicts


def _deserving(topic: Topic, text: str, passage: Passage, scorer: Scorer) -> Span | None:
    """Which sentence of the passage states the topic alone, its own first. None, if it takes them all."""
    if passage.own == passage.shown:
        return passage.own
    neighbours = [each for each in sentences_in(text) if each.overlaps(passage.shown) and each != passage.own]
    sentences = [passage.own, *neighbours]
    scores = scorer.scores([_pair(topic, text, Passage(each, each)) for each in sentences])
    alone = (each for each, score in zip(sentences, scores, strict=True) if score.entails >= _STATES_ALONE)
    return next(alone, None)


def pairs_for(topic: Topic, text: str, *, spoken: bool) -> list[tuple[Passage, Pair]]:
    """In the order of the text. Of many passages, as a log has, those with the most of the topic."""
    least = LEAST_SHARE_SPOKEN if spoken else 0 if topic.is_personal else LEAST_SHARE
    passages = passages_about(topic, text, even_unlike=not least)
    shares = {passage: topic.share_in(passage.shown.of(text)) for passage in passages}
    likely = sorted((each for each in shares if shares[each] >= least), key=shares.__getitem__)
    return [(each, _pair(topic, text, each)) for each in sorted(likely[-_MOST_PASSAGES:])]


def _pair(topic: Topic, text: str, passage: Passage) -> Pair:
    return stating(topic.mended(passage.shown.of(text), topic.sentence), topic.sentence)


def _is_right(pair: Pair, scores: Scores, topic: Topic) -> bool | None:
    """None if the text says neither. The model must be surer where the words themselves speak against it."""
    given, wanted = map(particulars_in, pair)
    share = topic.share_in(pair[0])
    if topic.is_trait and not topic.has_own_word(pair[0]):
        needed = KNOWS_IN_OTHER_WORDS
    elif wanted <= given and share >= AMPLE_SHARE:
        needed = KNOWS
    elif share:
        needed = KNOWS_IN_DOUBT
    else:
        needed = KNOWS_IN_OTHER_WORDS
    if scores.entails >= max(needed, scores.contradicts):
        return True
    if wanted - given and given - wanted and topic.subject_share_in(pair[0]) >= AMPLE_SHARE:
        needed = MISREMEMBERS_A_PARTICULAR
    else:
        needed = MISREMEMBERS
    return False if scores.contradicts >= needed else None


def _is_about_another(verdict: Verdict, verdicts: list[Verdict]) -> bool:
    """ "Beans 14 litres" is about the beans, and is not a wrong figure for the potatoes."""
    others = [other for other in verdicts if other.name != verdict.name]
    span = verdict.span
    if verdict.is_right and not verdict.share:  # with no word of its own, its span is the whole sentence
        over = [other for other in others if other.span.overlaps(span)]
    else:
        over = [other for other in others if other.span.start <= span.start and span.end <= other.span.end]
    if verdict.is_right:
        return not verdict.is_sure and any(other.is_right and other.is_sure for other in over)
    return any(other.share > verdict.share for other in over)


def _statement(topic: Topic, text: str, sentence: Span) -> Span:
    """The shortest cluster of words that has the most of the topic."""
    words = words_in(text, sentence)
    hits = [index for index, word in enumerate(words) if topic.matches(word.of(text))]
    own = {index for index in hits if topic.has_own_word(words[index].of(text))}
    ends = {clause.end for clause in clauses_in(text, sentence)}
    clusters = []
    for at, first in enumerate(hits):
        last = first
        for index in hits[at:]:
            if index - last > _LONGEST_GAP + 1:
                break
            if index not in own and any(word.end in ends for word in words[last:index]):
                continue  # a word that is only like one of the topic's does not draw in another clause
            last = index
            clusters.append(Span(words[first].start, words[last].end))
    return max(
        clusters, key=lambda each: (topic.share_in(each.of(text)), each.start - each.end), default=sentence
    )
