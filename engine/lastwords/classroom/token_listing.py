"""The tokens of a text of any length, written out as they are found."""

import json
from collections.abc import Iterator
from functools import lru_cache

from rich.cells import cell_len

from lastwords.classroom.token_text import BOUNDARY, counted, ids_of, visible
from lastwords.text import plural
from lastwords.window.tokens import Piece, Tokenizer, stretches

# Black on light grounds, which read alike on dark and light terminals.
_COLOURS = tuple(f"\x1b[30;{ground}m" for ground in (103, 106, 102, 105))
_RESET = "\x1b[0m"
_CACHED = 50_000


def as_json(tokenizer: Tokenizer, text: str) -> Iterator[str]:
    """One object, in parts. A piece has several ids where one character takes several tokens."""
    written = lru_cache(_CACHED)(lambda piece: json.dumps(piece._asdict()))
    yield f'{{"vocabulary": "{tokenizer.name}", "characters": {len(text)}, "pieces": ['
    tokens = 0
    for part in stretches(text):
        pieces = tokenizer.pieces(part)
        yield (", " if tokens and pieces else "") + ", ".join(map(written, pieces))
        tokens += sum(len(piece.ids) for piece in pieces)
    yield f'], "tokens": {tokens}}}\n'


class Listing:
    """Rows of tokens over rows of their ids. What `encoding` lacks is spelt out."""

    def __init__(self, width: int, encoding: str, *, colour: bool, ids: bool) -> None:
        self._width = width
        self._encoding = encoding
        self._colour = colour
        self._ids = ids
        self._edge = BOUNDARY if self._encodable(BOUNDARY) == BOUNDARY else "|"
        self._cell = lru_cache(_CACHED)(self._cell_of)

    def lines(self, tokenizer: Tokenizer, text: str) -> Iterator[str]:
        row: list[tuple[str, str, int]] = []
        used = 1
        tokens = split = 0
        for piece in (piece for part in stretches(text) for piece in tokenizer.pieces(part)):
            tokens += len(piece.ids)
            split += len(piece.ids) > 1
            cell = self._cell(piece)
            if row and used + cell[2] + 1 > self._width:
                yield self._row(row)
                row, used = [], 1
            row.append(cell)
            used += cell[2] + 1 if "\n" not in piece.text else self._width
        if row:
            yield self._row(row)
        ratio = f", {len(text) / tokens:.1f} a token" if tokens else ""
        gap = "\n" if tokens and not self._ids else ""
        characters = plural(len(text), "character")
        yield f"{gap}{plural(tokens, 'token')} in {tokenizer.name}; {characters}{ratio}.\n"
        if split:
            sign = "+ joins the ids of" if self._ids else f"{self._encodable('×', 'x')}N counts the"
            yield f"{sign} tokens that split a character between them.\n"

    def _cell_of(self, piece: Piece) -> tuple[str, str, int]:
        shown = visible(piece.text) if self._ids else counted(piece)
        shown = self._encodable(
            shown.replace("·", self._encodable("·", "_")).replace("×", self._encodable("×", "x"))
        )
        ids = ids_of(piece) if self._ids else ""
        size = max(cell_len(shown), len(ids))
        return shown + " " * (size - cell_len(shown)), ids.ljust(size), size

    def _row(self, cells: list[tuple[str, str, int]]) -> str:
        texts = [cell[0] for cell in cells]
        if self._colour:
            texts = [f"{_COLOURS[index % len(_COLOURS)]}{text}{_RESET}" for index, text in enumerate(texts)]
        edge = self._edge
        ids = f"{edge}{edge.join(cell[1] for cell in cells)}{edge}\n\n" if self._ids else ""
        return f"{edge}{edge.join(texts)}{edge}\n{ids}"

    def _encodable(self, text: str, stand_in: str = "") -> str:
        spelt = text.encode(self._encoding, "backslashreplace").decode(self._encoding)
        return stand_in if stand_in and spelt != text else spelt
