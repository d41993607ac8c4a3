"""Figures large enough for the back of a room."""

from itertools import zip_longest
from typing import NamedTuple

_FONT = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    ",": ".. .. .. .# #.",
    ".": ". . . . #",
    "%": "##..# ##.#. ..#.. .#.## #..##",
    "$": ".#### #.#.. .###. ..#.# ####.",
    "£": "..## .#.. ###. .#.. ####",
    "€": ".### #... ###. #... .###",
    ":": ". # . # .",
    "k": "#.. #.# ##. #.# #.#",
    "-": "... ... ### ... ...",
    "?": "### ..# .## ... .#.",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


class Size(NamedTuple):
    """A dot's width in cells and height in half cells. A narrow size has thinner middles and gaps."""

    scale: int
    narrow: bool = False

    @property
    def rows(self) -> int:
        return (5 * self.scale + 1) // 2


SIZES = (Size(4), Size(3), Size(2), Size(2, narrow=True), Size(1))


def enlarged(text: str, size: Size) -> list[str] | None:
    """None if the font lacks a character. Only odd scales need half blocks."""
    if not text or not all(character in _FONT for character in text):
        return None
    gap = "." * (1 if size.narrow else size.scale)
    rows = zip(*(_FONT[character].split() for character in text), strict=True)
    dots = [gap.join(_widened(part, size) for part in row) for row in rows for _ in range(size.scale)]
    pairs = zip_longest(dots[0::2], dots[1::2], fillvalue="." * len(dots[0]))
    return ["".join(_HALVES[up + down] for up, down in zip(*pair, strict=True)) for pair in pairs]


def _widened(dots: str, size: Size) -> str:
    if size.narrow:
        return dots[0] + dots + dots[-1] if len(dots) == 3 else dots
    return "".join(dot * size.scale for dot in dots)
