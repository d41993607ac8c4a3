"""What the reader needs of a model, wherever it runs."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from lastwords.reader.model.vocabulary import Vocabulary
from lastwords.reader.model.wording import Pair


class Scores(NamedTuple):
    """From 0 to 1. The first two are for a pair from `stating`, the last for one from `answering`."""

    contradicts: float
    entails: float
    answers: float


class Scorer(Protocol):
    @property
    def vocabulary(self) -> Vocabulary: ...

    def scores(self, pairs: Sequence[Pair]) -> list[Scores]:
        """A pair's scores never depend on the other pairs."""


def scores_from(logits: Sequence[float]) -> Scores:
    contradicts, entails, neutral, answers = map(math.exp, logits)
    total = contradicts + entails + neutral
    return Scores(contradicts / total, entails / total, answers / (1 + answers))
