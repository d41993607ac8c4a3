"""The model's tokenizer. It is Python so that the terminal, the page and training all run the same one."""

import math
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache

import msgspec

SPECIAL = ("[PAD]", "[CLS]", "[SEP]", "[UNK]")
_START, _SEPARATOR, _UNKNOWN = 1, 2, 3
WORD_START = "▁"

LONGEST_PAIR = 128
"""Up to here, the base gives each distance between two pieces an embedding of its own."""
GIST_LENGTH = 64
_LONGEST_SENTENCE = 48
_LONGEST_WORD = 40
_UNKNOWN_SCORE = -3000


class Piece(msgspec.Struct, array_like=True, gc=False):
    text: str
    score: int
    """A hundred times its log probability."""
    similar: tuple[int, ...] = ()
    """For a whole word, the IDs of the words whose embeddings are nearest to its own."""
    gist: bytes = b""
    """A short form of its embedding, in signed bytes."""


class Vocabulary:
    """A piece's ID is its place in the list."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        self._ids = {piece.text: index for index, piece in enumerate(pieces)}
        self.of_word = lru_cache(maxsize=16384)(self._of_word)

    @classmethod
    def decoded(cls, data: bytes) -> "Vocabulary":
        return cls(msgspec.msgpack.decode(data, type=list[Piece]))

    def similar(self, word: str) -> list[str]:
        piece = self._pieces[self._ids.get(WORD_START + word, _UNKNOWN)]
        return [self._pieces[each].text.removeprefix(WORD_START) for each in piece.similar]

    def gist(self, words: Iterable[str]) -> list[float]:
        """A direction of length one, which is alike for words on one subject."""
        total = [0.0] * GIST_LENGTH
        for word in words:
            pieces = self.of_word(word[:_LONGEST_WORD])
            for piece in pieces:
                for place, value in enumerate(array("b", self._pieces[piece].gist)):
                    total[place] += value / math.sqrt(len(pieces))
        length = math.hypot(*total) or 1
        return [each / length for each in total]

    def of_text(self, text: str) -> list[int]:
        return [piece for word in text.lower().split() for piece in self.of_word(word[:_LONGEST_WORD])]

    def of_pair(self, text: str, sentence: str) -> list[int]:
        second = self.of_text(sentence)[:_LONGEST_SENTENCE]
        first = self.of_text(text)[: LONGEST_PAIR - 3 - len(second)]
        return [_START, *first, _SEPARATOR, *second, _SEPARATOR]

    def _of_word(self, word: str) -> tuple[int, ...]:
        """The likeliest way to cut the word. A character that no piece has is `[UNK]`."""
        word = WORD_START + word
        best: list[tuple[int, tuple[int, ...]]] = [(0, ())]
        for end in range(1, len(word) + 1):
            ways = [(best[-1][0] + _UNKNOWN_SCORE, (*best[-1][1], _UNKNOWN))]
            for start, (score, pieces) in enumerate(best):
                if known := self._ids.get(word[start:end]):
                    ways.append((score + self._pieces[known].score, (*pieces, known)))
            best.append(max(ways))
        return best[-1][1]
