"""What the build that the game plays has in addition.

Each addition takes the place of one instruction, as an unnamed container that holds that instruction
too, so every path is the same as in the plain build.
"""

from typing import Any, Literal

from msgspec import Struct

from lastwords.ink import tree
from lastwords.ink.diagnostics import Position

YIELD_SIGN = "\ue000"
MARK_SIGN = "\ue001"
PAUSE = "__pause"
DIVISOR = "__divisor"
DEAD_END = "$dead_end"  # a variable: the index of the last place where the flow stopped
_CAPTURING = "$capturing"  # a variable: how many calls under way are making a string, a tag or a choice
OFFERS = "$offers"  # a variable, which the game clears: what has become of choices since then
OFFERED, FELL_BACK = 1, 2
VARIABLES = {DEAD_END: -1, _CAPTURING: 0, OFFERS: 0}

_BARRIER = [{"x()": PAUSE}, "pop"]


class Hooks(Struct, frozen=True):
    """Asks for the build that the game plays. After a call to one of `yielding`, the story hands back."""

    yielding: frozenset[str] = frozenset()


class Mark(Struct, frozen=True):
    position: Position
    kind: Literal["text", "choice"]
    knot: str


class Instruments:
    def __init__(self, hooks: Hooks) -> None:
        self.yielding = hooks.yielding
        self.marks: list[Mark] = []
        self.dead_ends: list[Position] = []
        self._numbers: dict[tuple[str, int, str], int] = {}

    def mark(self, position: Position, kind: Literal["text", "choice"], knot: str) -> str:
        number = self._numbers.setdefault((position.file, position.line, kind), len(self.marks))
        if number == len(self.marks):
            self.marks.append(Mark(position, kind, knot))
        return f"{MARK_SIGN}{number}"

    def dead_end(self, position: Position) -> list[Any]:
        self.dead_ends.append(position)
        return ["ev", len(self.dead_ends) - 1, "/ev", {"VAR=": DEAD_END, "re": True}]


def marked(text: str, mark: str, *, in_function: bool) -> list[Any]:
    """Straight after visible text, and only there, a tag makes no difference to glue or white space."""
    tag = ["#", f"^{mark}", "/#"]
    if not in_function:
        return [text, *tag, None]
    return [text, "ev", {"VAR?": _CAPTURING}, "/ev", {"->": ".^.8", "c": True}, *tag, "nop", None]


def dividing(operator: str) -> list[Any]:
    """bink panics on a division by zero. The game hears of one first, and of no other division."""
    return ["du", 0, "!=", {"->": ".^.5", "c": True}, {"x()": DIVISOR, "exArgs": 1}, operator, None]


def yielding(call: object, *, in_function: bool) -> list[Any]:
    hand_back = ["/ev", f"^{YIELD_SIGN}", "\n", "ev", *_BARRIER]
    if not in_function:
        return [call, *hand_back, None]
    skip = {"->": f".^.{3 + len(hand_back)}", "c": True}
    return [call, {"VAR?": _CAPTURING}, skip, *hand_back, "nop", None]


def capturing(call: object) -> list[Any]:
    """A call whose text does not reach the page, so the function must neither mark nor yield."""
    read, write = {"VAR?": _CAPTURING}, {"VAR=": _CAPTURING, "re": True}
    return [read, 1, "+", write, call, read, 1, "-", write, None]


def before_choice(first: object, evaluated: list[Any], *, is_first: bool, pauses: bool) -> list[Any]:
    """A choice takes for its own the tags that lie under its text on the evaluation stack."""
    opening = [{"VAR?": OFFERS}, OFFERED, "MAX", {"VAR=": OFFERS, "re": True}] if is_first else []
    return ["ev", *(_BARRIER if pauses else []), *opening, *evaluated, "/ev", first, None]


def lets_glue_through(items: list[tree.Node], first: int) -> bool:
    """Whether the run of choices from `first` does without the barrier, which would end the line before it.

    Several fallbacks by themselves are only a switch, so any glue may follow them.
    """
    run: list[tree.Choice] = []
    end = first
    while end < len(items) and isinstance(choice := items[end], tree.Choice):
        run.append(choice)
        end += 1
    fallbacks = [choice for choice in run if choice.is_fallback]
    if len(fallbacks) == len(run) > 1:
        return True
    return any(_opens_with_glue([*each.after, *each.body, *items[end : end + 2]]) for each in fallbacks)


def _opens_with_glue(nodes: list[tree.Node]) -> bool:
    for part in (part for node in nodes for part in tree.walk(node)):
        if isinstance(part, tree.Glue):
            return True
        if isinstance(part, tree.Divert | tree.Output) or (isinstance(part, tree.Text) and part.text.strip()):
            break
    return False


def falling_back(divert: object) -> list[Any]:
    return ["ev", FELL_BACK, "/ev", {"VAR=": OFFERS, "re": True}, divert]
