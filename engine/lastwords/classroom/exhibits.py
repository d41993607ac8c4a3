"""What a slide can show, as data. `drawing` puts these on a screen, and `plain` into words."""

from typing import Literal, NamedTuple

from lastwords.window.tokens import Piece

Mark = Literal["yes", "no", ""]


def mark_of(good: bool) -> Mark:
    return "yes" if good else "no"


class Cell(NamedTuple):
    text: str
    mark: Mark = ""


class Quote(NamedTuple):
    """Text in a frame. `beyond` is its end, which did not fit."""

    text: str
    label: str = ""
    beyond: str = ""


class Strip(NamedTuple):
    label: str
    pieces: list[Piece]


class Strips(NamedTuple):
    """Texts cut into their tokens."""

    rows: list[Strip]
    ids: bool = False


class Bar(NamedTuple):
    """Bars of one `group` stand together, and those of one `series` look alike."""

    label: str
    value: float
    figure: str
    series: int = 0
    group: str = ""


class Bars(NamedTuple):
    """`top` is the value of a full bar, where that is not just the largest."""

    bars: list[Bar]
    top: float = 0
    caption: str = ""


class Columns(NamedTuple):
    """A chart of many values in order. Each bar's label and figure name its place and its value."""

    bars: list[Bar]
    caption: str


class Meter(NamedTuple):
    label: str
    used: int
    budget: int


class Spoken(NamedTuple):
    """`unsaid` is the part of the message that did not fit."""

    speaker: str
    said: str
    tokens: int
    unsaid: str = ""


class Talk(NamedTuple):
    """Where there is no room for all of it, its end is shown, or else its start."""

    lines: list[Spoken]
    from_end: bool = False


class Grid(NamedTuple):
    heads: list[str]
    rows: list[tuple[str, list[Cell]]]


class Checklist(NamedTuple):
    items: list[Cell]


class Pair(NamedTuple):
    """One story told twice, under two headings."""

    sides: dict[str, list[Cell]]


class Replies(NamedTuple):
    """Under each heading, labelled answers."""

    sections: dict[str, list[tuple[str, Cell]]]


class Points(NamedTuple):
    """Each is a label and its text. One with no label gets a bullet."""

    items: list[tuple[str, str]]


class Script(NamedTuple):
    """The end of a story so far. Each line is a style from the theme, a speaker and a text."""

    lines: list[tuple[str, str, str]]


class Ballot(NamedTuple):
    """Numbered options. Each bar's value is its votes."""

    options: list[Bar]


Exhibit = (
    Quote
    | Strips
    | Bars
    | Columns
    | Meter
    | Talk
    | Grid
    | Checklist
    | Pair
    | Replies
    | Points
    | Script
    | Ballot
)
