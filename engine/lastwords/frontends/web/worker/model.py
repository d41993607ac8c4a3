"""The reader's model in the page: the terminal's tokenizer and judge, over `page/scoring.js`."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from importlib import import_module

from lastwords.reader.model import Judge
from lastwords.reader.model.scoring import Scores, scores_from
from lastwords.reader.model.vocabulary import Vocabulary
from lastwords.reader.model.wording import Pair


class PageScorer:
    def __init__(self, vocabulary: bytes, logits_of: Callable[[list[int]], Iterable[float]]) -> None:
        self.vocabulary = Vocabulary.decoded(vocabulary)
        self._scored = lru_cache(maxsize=16384)(
            lambda pair: scores_from(list(logits_of(self.vocabulary.of_pair(*pair))))
        )

    def scores(self, pairs: Sequence[Pair]) -> list[Scores]:
        return [self._scored(pair) for pair in pairs]


def loaded_judge() -> Judge:
    """`page/worker.js` has left the model in the worker's global scope."""
    model = import_module("js").model
    return Judge(PageScorer(model.vocabulary.to_bytes(), model.logitsOf))
