"""One screenful of the class, as data. `layout` draws it, and `plain` puts it into words."""

from collections.abc import Sequence
from typing import NamedTuple

from lastwords.classroom.exhibits import Exhibit
from lastwords.classroom.token_text import visible
from lastwords.window.tokens import Piece


class Headline(NamedTuple):
    figure: str
    caption: str
    is_guess: bool = False


class Page(NamedTuple):
    """`place` is the slide's number and its lesson's count. `status` tells of a model or a fault.

    `source` is small print, and `corner` stands beside the place. `notes` are for the teacher's eyes.
    """

    section: str
    title: str
    exhibits: Sequence[Exhibit] = ()
    sentence: str = ""
    headlines: Sequence[Headline] = ()
    place: tuple[int, int] = (0, 0)
    is_question: bool = False
    status: str = ""
    source: str = ""
    corner: str = ""
    notes: str = ""


def as_data(value: object) -> object:
    """For JSON. A record's `kind` is its name, and a mapping becomes pairs, which keep their order."""
    if isinstance(value, Piece):
        return {"text": visible(value.text), "ids": value.ids}
    if isinstance(value, tuple) and (names := getattr(value, "_fields", None)):
        return {"kind": type(value).__name__} | dict(zip(names, map(as_data, value), strict=True))
    if isinstance(value, dict):
        return as_data(list(value.items()))
    return [as_data(each) for each in value] if isinstance(value, list | tuple) else value
