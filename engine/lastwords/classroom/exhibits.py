"""What a slide can show, as data, for a terminal (`drawing`), for words (`plain`) and for a browser."""

from collections.abc import Sequence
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
    """`parts` are the tokens that fill it, in order, each with whose they are."""

    label: str
    used: int
    budget: int
    parts: Sequence[tuple[str, int]] = ()


class Shares(NamedTuple):
    """A meter, with the sum of each one's parts."""

    meter: Meter
    sums: Bars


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


class Loss(NamedTuple):
    """Of the facts `told` so far, how many a summary has `kept`, and the labels of those that it drops."""

    label: str
    told: int
    kept: int
    dropped: list[str]


class Losses(NamedTuple):
    rows: list[Loss]


class Placing(NamedTuple):
    """`facts` is how many there were to hold, and 0 where there is no list of them."""

    place: int
    name: str
    held: int
    wrong: int
    facts: int
    tokens: int
    score: int | None


class Board(NamedTuple):
    rows: list[Placing]


PlainExhibit = (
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
Exhibit = PlainExhibit | Shares | Losses | Board


def simplified(exhibit: Exhibit) -> PlainExhibit:
    """What stands in a terminal for an exhibit that only a browser can draw."""
    match exhibit:
        case Shares():
            return exhibit.sums
        case Losses():
            return Points([(each.label, _outcome(each)) for each in exhibit.rows])
        case Board():
            is_scored = any(each.score is not None for each in exhibit.rows)
            heads = ["Facts", "Tokens", "Points"] if is_scored else ["Facts", "Tokens"]
            return Grid(
                heads, [(f"{row.place}. {row.name}", _figures(row)[: len(heads)]) for row in exhibit.rows]
            )
    return exhibit


def _outcome(loss: Loss) -> str:
    held, dropped = f"{loss.kept} of {loss.told} facts.", loss.dropped
    if len(dropped) > 4:
        dropped = [*dropped[:3], f"{len(dropped) - 3} more"]
    return f"{held} Drops: {'; '.join(dropped)}" if dropped else held


def _figures(row: Placing) -> list[Cell]:
    held = f"{row.held} of {row.facts}" if row.facts else f"{row.held}"
    return [
        Cell(f"{held}, {row.wrong} wrong" if row.wrong else held),
        Cell(f"{row.tokens}"),
        Cell(f"{row.score}"),
    ]
