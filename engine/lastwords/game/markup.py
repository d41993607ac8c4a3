"""Emphasis and line breaks in a script's lines. They are styles, so they never enter the window."""

import itertools
import re
from collections.abc import Sequence
from typing import Literal

from lastwords.game.events import Styled

_SIGN = re.compile(r"<(?:(/?)(em|i|strong|b)>|br ?/?>)?", re.IGNORECASE)
_STYLES: dict[str, Literal["em", "strong"]] = {"em": "em", "i": "em", "strong": "strong", "b": "strong"}


def styled(text: str, own_signs: Sequence[bool] | None = None) -> tuple[str, tuple[Styled, ...]]:
    """The text without its markup, and the styles of that text. A `<br>` becomes a space with a style.

    `own_signs` says of each `<` whether the script spells it. Any other was printed from a value, which a
    player or a model may have typed, and stays text.
    """
    if "<" not in text:
        return text, ()
    plain, taken = "", 0
    styles: list[Styled] = []
    opened: dict[Literal["em", "strong"], list[int]] = {"em": [], "strong": []}
    are_own = itertools.repeat(True) if own_signs is None else own_signs
    for sign, is_own in zip(_SIGN.finditer(text), are_own, strict=False):
        if sign[0] == "<" or not is_own:
            continue
        plain, taken = _joined(plain, text[taken : sign.start()]), sign.end()
        if sign[2] is None:
            plain = _joined(plain, " ")
            styles.append(Styled("br", len(plain) - 1, len(plain)))
        elif not sign[1]:
            opened[_STYLES[sign[2].lower()]].append(len(plain))
        elif starts := opened[style := _STYLES[sign[2].lower()]]:
            styles.append(Styled(style, starts.pop(), len(plain)))
    plain = _joined(plain, text[taken:]).rstrip(" ")
    styles += [Styled(style, starts[0], len(plain)) for style, starts in opened.items() if starts]
    return plain, within(styles, 0, len(plain))


def without_markup(written: str) -> str:
    """For text that is all the script's own."""
    return styled(written)[0]


def as_offered(choice: str, source: str) -> str:
    """A choice's text, less the markup that its line of the script spells."""
    return styled(choice, [sign[0] in source for sign in _SIGN.finditer(choice)])[0]


def within(styles: Sequence[Styled], start: int, end: int) -> tuple[Styled, ...]:
    """The styles of a part of the text, counted from its start."""
    cut = (Styled(each.style, max(each.start, start) - start, min(each.end, end) - start) for each in styles)
    return tuple(each for each in cut if each.start < each.end)


def _joined(before: str, after: str) -> str:
    """With no space at the start, and none doubled where markup stood between two."""
    return before + (after.lstrip(" ") if before[-1:] in ("", " ") else after)
