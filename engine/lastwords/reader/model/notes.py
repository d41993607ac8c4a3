"""Which sentences a text states or gets wrong, and in which of its words."""

from collections.abc import Mapping
from typing import NamedTuple

from lastwords.reader.model.figures import particulars_in
from lastwords.reader.model.passages import Passage, Span, passages_about, words_in
from lastwords.reader.model.scoring import Scorer, Scores
from lastwords.reader.model.topics import Topic
from lastwords.reader.model.wording import Pair, stating

# These were chosen on the tuning stories, with training/measure.py.
KNOWS = 0.12
KNOWS_IN_DOUBT = 0.6
MISREMEMBERS = 0.85
MISREMEMBERS_A_PARTICULAR = 0.5
MISREMEMBERS_IN_DOUBT = 0.92
AMPLE_SHARE = 0.3
LEAST_SHARE = 0.16
LEAST_SHARE_SPOKEN = 0.3
LEAST_LIKENESS = 0.1

_MOST_PASSAGES = 10
_MOST_LONG_SHOTS = 8
_LONGEST_GAP = 3
"""How many other words may stand between two words of one statement, in a run of several."""


class Verdict(NamedTuple):
    name: str
    is_right: bool
    span: Span
    """From the first word of the text that bears on the sentence to the last."""
    share: float
    """How much of the sentence's topic those words have."""


class _Asked(NamedTuple):
    name: str
    passage: Passage
    pair: Pair


def verdicts_on(text: str, topics: Mapping[str, Topic], scorer: Scorer, *, spoken: bool) -> list[Verdict]:
    """In the order of the text."""
    asked = [
        _Asked(name, *each)
        for name, topic in topics.items()
        for each in pairs_for(topic, text, spoken=spoken)
    ]
    verdicts = _judged(text, asked, topics, scorer)
    if not spoken:
        verdicts += _judged(text, _long_shots(text, topics, asked, verdicts), topics, scorer)
    kept = [each for each in verdicts if each.is_right or not _is_about_another(each, verdicts)]
    return sorted(kept, key=lambda verdict: verdict.span)


def _long_shots(
    text: str, topics: Mapping[str, Topic], asked: list[_Asked], verdicts: list[Verdict]
) -> list[_Asked]:
    """A sentence that has stated nothing so far may state something in wholly other words."""
    tried = {(each.name, each.passage.own) for each in asked}
    placed = [each.span for each in verdicts if each.is_right]
    likeness = {
        (name, passage): topic.likeness(passage.own.of(text))
        for name, topic in topics.items()
        for passage in passages_about(topic, text, even_unlike=True)
        if (name, passage.own) not in tried and not any(map(passage.own.overlaps, placed))
    }
    likely = sorted((each for each in likeness if likeness[each] >= LEAST_LIKENESS), key=likeness.__getitem__)
    return [
        _Asked(name, passage, _pair(topics[name], text, passage))
        for name, passage in sorted(likely[-_MOST_LONG_SHOTS:])
    ]


def _judged(text: str, asked: list[_Asked], topics: Mapping[str, Topic], scorer: Scorer) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for (name, passage, pair), scores in zip(
        asked, scorer.scores([each.pair for each in asked]), strict=True
    ):
        right = _is_right(pair, scores, topics[name])
        if right is None:
            continue
        # A neighbour that was shown along with this sentence may have earned the verdict already.
        if verdicts and verdicts[-1][:2] == (name, right) and verdicts[-1].span.overlaps(passage.shown):
            continue
        span = _statement(topics[name], text, passage.own)
        verdicts.append(Verdict(name, right, span, topics[name].share_in(span.of(text))))
    return verdicts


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
    needed = KNOWS if wanted <= given and share >= AMPLE_SHARE else KNOWS_IN_DOUBT
    if scores.entails >= max(needed, scores.contradicts):
        return True
    if wanted - given and given - wanted and topic.subject_share_in(pair[0]) >= AMPLE_SHARE:
        needed = MISREMEMBERS_A_PARTICULAR
    elif share < AMPLE_SHARE or (wanted and wanted == given):
        needed = MISREMEMBERS_IN_DOUBT
    else:
        needed = MISREMEMBERS
    return False if scores.contradicts >= needed else None


def _is_about_another(wrong: Verdict, verdicts: list[Verdict]) -> bool:
    """ "Beans 14 litres" is about the beans, and is not a wrong figure for the potatoes."""
    return any(
        other.name != wrong.name
        and other.span.start <= wrong.span.start
        and wrong.span.end <= other.span.end
        and other.share > wrong.share
        for other in verdicts
    )


def _statement(topic: Topic, text: str, sentence: Span) -> Span:
    """The shortest cluster of words that has the most of the topic."""
    words = words_in(text, sentence)
    hits = [index for index, word in enumerate(words) if topic.matches(word.of(text))]
    clusters = []
    for at, first in enumerate(hits):
        last = first
        for index in hits[at:]:
            if index - last > _LONGEST_GAP + 1:
                break
            last = index
            clusters.append(Span(words[first].start, words[last].end))
    return max(
        clusters, key=lambda each: (topic.share_in(each.of(text)), each.start - each.end), default=sentence
    )
