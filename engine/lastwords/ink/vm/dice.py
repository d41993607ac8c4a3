"""Chance. Routes, seeds and hand-ins are replayed, so these rolls must never change.

They are bink's: each roll seeds Rust's `StdRng`, which is ChaCha with 12 rounds and a key drawn from PCG32.
"""

from functools import lru_cache

from lastwords.ink.vm.values import wrapped

_WORD, _LONG = 2**32 - 1, 2**64 - 1
_CHACHA = (0x61707865, 0x3320646E, 0x79622D32, 0x6B206574)
_COLUMNS = ((0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15))
_DIAGONALS = ((0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14))


def roll(seed: int, nth: int = 0) -> int:
    """The nth unsigned 32-bit number that this seed gives."""
    return _block(wrapped(seed), nth // 16)[nth % 16]


def shuffled(seed: int, size: int, visit: int) -> int:
    """Which alternative a shuffle shows on this visit. Each pass through them is dealt anew."""
    passes, place = divmod(visit, size)
    left = list(range(size))
    return [left.pop(wrapped(roll(seed + passes, nth)) % len(left)) for nth in range(place + 1)][-1]


@lru_cache(maxsize=4096)
def _block(seed: int, number: int) -> tuple[int, ...]:
    start = [*_CHACHA, *_key(seed), number, 0, 0, 0]
    words = start[:]
    for i, j, k, m in (_COLUMNS + _DIAGONALS) * 6:
        a, b, c, d = words[i], words[j], words[k], words[m]
        for first, second in ((16, 12), (8, 7)):
            a = (a + b) & _WORD
            d ^= a
            d = (d << first | d >> 32 - first) & _WORD
            c = (c + d) & _WORD
            b ^= c
            b = (b << second | b >> 32 - second) & _WORD
        words[i], words[j], words[k], words[m] = a, b, c, d
    return tuple((mixed + plain) & _WORD for mixed, plain in zip(words, start, strict=True))


def _key(seed: int) -> list[int]:
    key = []
    for _ in range(8):
        seed = (seed * 6364136223846793005 + 11634580027462260723) & _LONG
        word, turn = (seed >> 18 ^ seed) >> 27 & _WORD, seed >> 59
        key.append((word >> turn | word << 32 - turn) & _WORD)
    return key
