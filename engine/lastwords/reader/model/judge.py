"""Everything that the game asks of the model."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from lastwords.reader.facts import Said
from lastwords.reader.model.answers import Answer, answer_to
from lastwords.reader.model.notes import Kind, verdicts_on
from lastwords.reader.model.parts import Reading, parts_of
from lastwords.reader.model.scoring import Scorer
from lastwords.reader.model.topics import Topic
from lastwords.reader.model.wording import stating

_MEANS = 0.8
_LEAD = 0.2


class Judge:
    """Reads English by meaning. The same texts always get the same verdicts."""

    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self._topic = lru_cache(maxsize=2048)(lambda sentence: Topic(sentence, scorer.vocabulary))

    def read(self, text: str, sentences: Mapping[str, str], kind: Kind = "note") -> tuple[Reading, ...]:
        """The whole text in parts, each with the names of the sentences that it states or gets wrong."""
        topics = {name: self._topic(sentence) for name, sentence in sentences.items()}
        return tuple(parts_of(text, verdicts_on(text, topics, self.scorer, kind), topics))

    def answer(self, question: str, lines: Sequence[Said]) -> Answer | None:
        return answer_to(self._topic(question), lines, self.scorer)

    def is_about(self, question: str, sentence: str) -> bool:
        """Whether the sentence has one of the question's words, or a word of like meaning."""
        return bool(self._topic(question).matches(sentence))

    def has_words_of(self, sentence: str, text: str) -> bool:
        """Whether the text has each word that matters in the sentence, or one of like meaning."""
        topic = self._topic(sentence)
        return len(topic.matches(text)) == len(topic.words)

    def choice(self, typed: str, choices: Sequence[str]) -> int | None:
        """The place of the one choice that the typed words mean."""
        scores = self.scorer.scores([stating(typed, choice) for choice in choices])
        best, second, *_ = sorted([0.0, 0.0, *(each.entails for each in scores)], reverse=True)
        if best < _MEANS or best - second < _LEAD:
            return None
        return [each.entails for each in scores].index(best)
