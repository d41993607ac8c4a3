"""A vocabulary as the page loads it: tiktoken's classes of characters, then the tokens in order of rank."""

import json
import re
import zlib
from functools import cache

import tiktoken

from lastwords.frontends.web.worker.bpe import OTHER, SEPARATOR, STAND_INS
from lastwords.storage.vocabularies import tokens_of

_CODE_POINTS = 0x110000


@cache
def packed(name: str) -> bytes:
    tokens = (token.replace(SEPARATOR, b"") for token in tokens_of(name))
    return zlib.compress(json.dumps(_classes()).encode() + b"\n" + SEPARATOR.join(tokens))


@cache
def _classes() -> tuple[list[int], str]:
    """Asks tiktoken itself: an encoding drops whatever its pattern does not match."""
    everything = "".join(map(chr, (*range(0x80, 0xD800), *range(0xE000, _CODE_POINTS))))
    single_bytes = {bytes([byte]): byte for byte in range(256)}
    shapes = [OTHER] * _CODE_POINTS
    for pattern, stand_in in STAND_INS.items():
        sieve = tiktoken.Encoding("sieve", pat_str=pattern, mergeable_ranks=single_bytes, special_tokens={})
        for character in bytes(sieve.encode_ordinary(everything)).decode():
            shapes[ord(character)] = stand_in
    runs = list(re.finditer("|".join(f"{each}+" for each in (OTHER, *STAND_INS.values())), "".join(shapes)))
    return [run.start() for run in runs], "".join(run[0][0] for run in runs)
