"""Byte-pair encoding in plain Python, since tiktoken has no wheel for the browser on PyPI.

`re` has no Unicode classes, and Python's tables are not tiktoken's. So a text is first turned into its
shape, in which each character beyond ASCII is replaced by one that stands for its class, and the
vocabulary's own pattern splits that. The classes are tiktoken's, as `vocabulary.py` found them.
"""

import json
import re
import zlib
from bisect import bisect_right
from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from lastwords.window.tokens import VOCABULARIES

STAND_INS = {
    r"[\p{Lu}\p{Lt}]": "Ä",
    r"\p{Ll}": "ä",
    r"[\p{Lm}\p{Lo}]": "ª",
    r"\p{M}": "¨",
    r"\p{N}": "²",
    r"\s": "\xa0",
    r"(?i:s)": "ſ",  # the long s, which ends a contraction as s does
}
OTHER = "§"
SEPARATOR = b"\xff"  # UTF-8 never has this byte, so no token has it but the one that is nothing else

_MEMBERS = {
    "Lu": "A-ZÄ",
    "Lt": "Ä",
    "Ll": "a-zäſ",
    "Lm": "ª",
    "Lo": "ª",
    "L": "A-Za-zÄäſª",
    "M": "¨",
    "N": "0-9²",
}
_PROPERTY = re.compile(r"\\p\{(\w+)\}")


class _Shapes(dict[int, str]):
    """A table for `str.translate`. The class `stand_ins[n]` runs from the code point `starts[n]`."""

    def __init__(self, starts: list[int], stand_ins: str) -> None:
        super().__init__({code: chr(code) for code in range(128)})
        self.update(dict.fromkeys(range(0x1C, 0x20), OTHER))  # spaces to `re` alone
        self._starts = starts
        self._stand_ins = stand_ins

    def __missing__(self, code: int) -> str:
        self[code] = self._stand_ins[bisect_right(self._starts, code) - 1]
        return self[code]


class PlainEncoding:
    """The part of `tiktoken.Encoding` that `Tokenizer` uses. `packed` is from `vocabulary.packed`."""

    def __init__(self, name: str, packed: bytes) -> None:
        classes, _, tokens = zlib.decompress(packed).partition(b"\n")
        self._shapes = _Shapes(*json.loads(classes))
        self._split = re.compile(_for_shapes(VOCABULARIES[name].pattern)).findall
        self._tokens = tokens.split(SEPARATOR)
        self._tokens[self._tokens.index(b"")] = SEPARATOR
        self._ranks = dict(zip(self._tokens, range(len(self._tokens)), strict=True))

    def encode(self, text: str, *, disallowed_special: object = ()) -> list[int]:
        if not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        tokens, rank_of, end = [], self._ranks.get, 0
        for shape in self._split(text.translate(self._shapes)):
            start, end = end, end + len(shape)
            word = text[start:end].encode()
            if (rank := rank_of(word)) is None:
                tokens += self._merged(word)
            else:
                tokens.append(rank)
        return tokens

    def decode_single_token_bytes(self, token: int) -> bytes:
        return self._tokens[token]

    def decode_bytes(self, tokens: Iterable[int]) -> bytes:
        return b"".join(self._tokens[token] for token in tokens)

    def _merged(self, word: bytes) -> list[int]:
        """Joins the neighbours of lowest rank, leftmost first, until none can be joined."""
        ranks, size = self._ranks, len(word)
        ends = list(range(1, size + 1))  # of the part that starts at each byte; 0 once it is joined
        before = list(range(-1, size))
        pairs = [(ranks[pair], at, at + 2) for at in range(size - 1) if (pair := word[at : at + 2]) in ranks]
        heapify(pairs)
        while pairs:
            _, start, end = heappop(pairs)
            middle = ends[start]
            if not 0 < middle < size or ends[middle] != end:
                continue
            ends[start], ends[middle], before[end] = end, 0, start
            if start and (pair := word[before[start] : end]) in ranks:
                heappush(pairs, (ranks[pair], before[start], end))
            if end < size and (pair := word[start : ends[end]]) in ranks:
                heappush(pairs, (ranks[pair], start, ends[end]))
        return [ranks[word[start:end]] for start, end in enumerate(ends) if end]


def _for_shapes(pattern: str) -> str:
    def spelt_out(match: re.Match[str]) -> str:
        members = _PROPERTY.sub(lambda named: _MEMBERS[named[1]], match[0])
        return members if match[0].startswith("[") else f"[{members}]"

    return re.sub(r"\[[^\]]*\]|\\p\{\w+\}", spelt_out, pattern)
