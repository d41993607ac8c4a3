"""A token as something to look at."""

import re
import unicodedata

from lastwords.window.tokens import Piece

BOUNDARY = "│"

_SIGNS = {" ": "·", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_UNUSUAL = re.compile(r"[^!-~]")
_JOINS_AN_EMOJI = re.compile("[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\u20e3]")


def visible(text: str) -> str:
    """Every character takes up room and none is obeyed: spaces are dots, and what is unseen is spelt out."""
    text = _UNUSUAL.sub(_sign_of, text)
    return f"◌{text}" if text and unicodedata.category(text[0])[0] == "M" else text


def ids_of(piece: Piece) -> str:
    return "+".join(map(str, piece.ids))


def counted(piece: Piece) -> str:
    """Where no ids are shown, a character that takes several tokens must still say so."""
    return f"{visible(piece.text)}×{len(piece.ids)}" if len(piece.ids) > 1 else visible(piece.text)


def _sign_of(match: re.Match[str]) -> str:
    character = match.group()
    if character in _SIGNS:
        return _SIGNS[character]
    # Unassigned code points are mostly emoji newer than this Python.
    unseen = unicodedata.category(character) != "Cn" and not character.isprintable()
    return ascii(character)[1:-1] if unseen or _JOINS_AN_EMOJI.match(character) else character
