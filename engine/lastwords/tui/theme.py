"""An amber terminal at night, in 256 colours, in 16 and in none, and in whatever glyphs a console has."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Attrs, Style
from rich.cells import cell_len

from lastwords.text import printable


class Look(NamedTuple):
    full: str
    sixteen: str
    none: str = ""


# The screen paints its own ground, so that it reads alike on dark and light terminals.
# Warm is the present; the one cool colour is for what is carried.
LOOKS = {
    "ground": Look("#d0d0d0 bg:#121212", "ansigray bg:ansiblack"),
    "narration": Look("#afaf87", "ansigray"),
    "user": Look("#eeeeee", "ansiwhite"),
    "assistant": Look("#ffaf5f", "ansibrightyellow"),
    "tool": Look("#a8a8a8", "ansigray"),
    "system": Look("#d787af", "ansibrightmagenta"),
    "amber": Look("#ffaf00", "ansibrightyellow"),
    "ember": Look("#d7875f", "ansiyellow"),
    "carried": Look("#5fd7d7", "ansibrightcyan"),
    "danger": Look("#ff5f5f", "ansibrightred", "bold"),
    "good": Look("#afd787", "ansigreen"),
    "quiet": Look("#949494", "ansigray"),
    "line": Look("#4e4e4e", "ansibrightblack", "dim"),
    "strong": Look("bold", "bold", "bold"),
    "em": Look("italic", "italic", "italic"),
    "selected": Look("bg:#303030", "bold", "bold"),
    "alarm": Look("bold #121212 bg:#ff5f5f", "bold ansiwhite bg:ansired", "bold reverse"),
    "token": Look("bg:#444444", "underline", "underline"),
    "keyword": Look("#ffaf00", "ansibrightyellow", "bold"),
    "string": Look("#afd787", "ansigreen"),
    "number": Look("#ffd7af", "ansiwhite"),
    "comment": Look("#afaf87", "ansiyellow"),
    "fading": Look("nobold #af875f", "nobold ansiyellow", "nobold"),
    "faint": Look("nobold #87875f", "nobold ansiyellow", "nobold dim"),
    "lost": Look("nobold #767676 bg:#121212", "nobold ansibrightblack bg:ansiblack", "nobold noreverse dim"),
}

_THEMED = {
    "ground": "{text} bg:{ground}",
    "user": "{text}",
    "assistant": "{amber}",
    "tool": "{quiet}",
    "selected": "bg:{shade}",
    "alarm": "bold {ground} bg:{danger}",
    "token": "bg:{line}",
    "keyword": "{amber}",
    "string": "{good}",
    "number": "{text}",
    "comment": "{narration}",
    "fading": "nobold {ember}",
    "faint": "nobold {quiet}",
    "lost": "nobold {lost} bg:{ground}",
} | {
    name: f"{{{name}}}"
    for name in ("narration", "system", "amber", "ember", "carried", "danger", "good", "quiet", "line")
}

_PLAIN_GLYPHS = dict(zip("■□◇◆●○░▌─│└·›…×✓↑↓→←†≡≈—–‘’“”„", '#=%*@o:_-|`.>~x+^v><!=~--\'\'"""', strict=True))


class Palette(dict[str, Attrs]):
    """The attributes for a span's style: names of looks, or a colour such as `#a3202a`.

    A story's own `colours` need a terminal with 256 or more.
    """

    def __init__(self, depth: ColorDepth, colours: Mapping[str, str] | None = None) -> None:
        column = {ColorDepth.DEPTH_1_BIT: 2, ColorDepth.DEPTH_4_BIT: 1}.get(depth, 0)
        self._is_full = column == 0
        self._looks = {name: look[column] for name, look in LOOKS.items()}
        if colours and self._is_full:
            self._looks |= {name: look.format_map(colours) for name, look in _THEMED.items()}

    def __missing__(self, style: str) -> Attrs:
        names = [name for name in ("ground", *style.split()) if self._is_full or not name.startswith("#")]
        words = " ".join(name if name.startswith("#") else self._looks[name] for name in names)
        self[style] = Style([]).get_attrs_for_style_str(words)
        return self[style]


class Glyphs(dict[int, str]):
    """A table for `str.translate`: what this console shows for a character, in as many cells."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding

    def has(self, text: str) -> bool:
        try:
            text.encode(self._encoding)
        except (UnicodeError, LookupError):
            return text.isascii()
        return True

    def __missing__(self, code: int) -> str:
        glyph = " " if chr(code) in "\n\t" else printable(chr(code))
        if not self.has(glyph):
            bare = unicodedata.normalize("NFD", glyph)[0]
            glyph = _PLAIN_GLYPHS.get(glyph) or (bare if bare.isascii() else "?" * cell_len(glyph))
        self[code] = glyph
        return glyph
