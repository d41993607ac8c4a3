"""Counting and cutting text with a real tokenizer."""

import codecs
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, Protocol

VocabularyName = Literal["o200k_base", "cl100k_base"]

LARGEST_BUDGET = 100_000_000


class Vocabulary(NamedTuple):
    """OpenAI's definition of an encoding: the hash of its ranks file and its splitting pattern."""

    sha256: str
    pattern: str


_UPPER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]"
_LOWER = r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
_LEAD = r"[^\r\n\p{L}\p{N}]?"
_CONTRACTION = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)?"

VOCABULARIES: dict[str, Vocabulary] = {
    "o200k_base": Vocabulary(
        "446a9538cb6c348e3516120d7c08b09f57c36495e2acfffe59a5bf8b0cfb1a2d",
        rf"{_LEAD}{_UPPER}*{_LOWER}+{_CONTRACTION}|{_LEAD}{_UPPER}+{_LOWER}*{_CONTRACTION}"
        r"|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+",
    ),
    "cl100k_base": Vocabulary(
        "223921b76ee99bde995b7ff738513eef100fb51d18c93597a113bcffe865b2a7",
        r"'(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?+\p{L}++|\p{N}{1,3}+| ?[^\s\p{L}\p{N}]++[\r\n]*+"
        r"|\s++$|\s*[\r\n]|\s+(?!\S)|\s",
    ),
}

_STRETCH = 4000
_SEAM = re.compile(r'(?<=[^\W_])[ \n,."。，]')  # in both patterns, no token spans the start of this


class Piece(NamedTuple):
    """The shortest run of tokens that is whole characters: one token, unless a character spans several."""

    text: str
    ids: tuple[int, ...]


class Encoding(Protocol):
    """What is used of tiktoken's. A browser has no tiktoken, and brings its own."""

    def encode(self, text: str, *, disallowed_special: tuple[()]) -> list[int]: ...
    def decode_bytes(self, tokens: list[int]) -> bytes: ...
    def decode_single_token_bytes(self, token: int) -> bytes: ...


class Tokenizer:
    """It has no special tokens, so `<|endoftext|>` is text like any other."""

    def __init__(self, name: str, encoding: Encoding) -> None:
        self.name = name
        self._encoding = encoding
        self._count = lru_cache(maxsize=8192)(lambda text: len(self.encode(text)))

    def encode(self, text: str) -> list[int]:
        try:
            return self._encoding.encode(text, disallowed_special=())
        except ValueError:
            # The pattern overflows its stack on about a million spaces; halves differ by a token at most.
            if len(text) < 2:
                raise
            middle = len(text) // 2
            return self.encode(text[:middle]) + self.encode(text[middle:])

    def count(self, text: str) -> int:
        return self._count(text) if len(text) <= _STRETCH else sum(map(self._count, stretches(text)))

    def pieces(self, text: str) -> list[Piece]:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        pieces: list[Piece] = []
        characters = ""
        ids: list[int] = []
        for token in self.encode(text):
            ids.append(token)
            characters += decoder.decode(self._encoding.decode_single_token_bytes(token))
            if not decoder.getstate()[0]:
                pieces.append(Piece(characters, tuple(ids)))
                characters, ids = "", []
        return pieces

    def cut(self, text: str, limit: int) -> str:
        """The longest start of whole tokens that ends on a character and counts within `limit`."""
        end = 0
        for stretch in stretches(text):
            if self._count(stretch) > limit:
                return text[:end] + self._cut(stretch, limit)
            end += len(stretch)
            limit -= self._count(stretch)
        return text

    def _cut(self, text: str, limit: int) -> str:
        tokens = self.encode(text)
        for length in range(min(limit, len(tokens)), 0, -1):
            try:
                start = self._encoding.decode_bytes(tokens[:length]).decode()
            except UnicodeDecodeError:
                continue
            if self.count(start) <= limit:  # alone, the start may tokenize differently
                return start
        return ""


def stretches(text: str) -> Iterator[str]:
    """Parts that tokenize alone as they do together, so that a long text is tokenized only once."""
    start = 0
    while seam := _SEAM.search(text, start + _STRETCH):
        yield text[start : seam.start()]
        start = seam.start()
    yield text[start:]
