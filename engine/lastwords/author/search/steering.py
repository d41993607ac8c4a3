"""What a play is steered by: readings to reach, what changes them, and what to carry."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lastwords.author.search.readings import Readings, fact_in
from lastwords.ink import tree

TESTS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "?": lambda whole, part: part <= whole if isinstance(whole, frozenset) else part in whole,
    "!?": lambda whole, part: not TESTS["?"](whole, part),
}


class Effect(NamedTuple):
    """What passing a vertex does to a reading. `value` is None if `source` has to be worked out."""

    episode: int
    vertex: tree.Node
    operator: str
    value: Any
    source: tree.Node | None = None

    def on(self, before: Any) -> Any:
        if self.value is None or self.operator == "=":
            return before if self.value is None else self.value
        try:
            if isinstance(self.value, frozenset):
                return before | self.value if self.operator == "+=" else before - self.value
            return (before or 0) + self.value if self.operator == "+=" else (before or 0) - self.value
        except TypeError:
            return before


class Requirement(NamedTuple):
    key: str
    operator: str
    value: Any

    def gap(self, reading: Any) -> float:
        """Zero if the reading meets the requirement; otherwise how far off it is."""
        if fact_in(self.key) is not None:
            return float((reading is self.value) != (self.operator == "=="))
        reading, value = reading or type(self.value)(), self.value
        try:
            if TESTS[self.operator](reading, value):
                return 0
            if isinstance(value, frozenset):
                return len(value - reading) or 1
            return 1 if isinstance(value, str) else float(abs(reading - value) + (self.operator != "=="))
        except TypeError:
            return 1


@dataclass
class Steering:
    """`facts` says how each should stand in a carry: right, wrong, or (None) left out.

    `words` are what the conditions listen for in the player's own lines and notes.
    `kept` and `voice` go in if nothing else is wished of them. `waypoints` are vertices to pass, and
    `effects` what each choice, by its spot, does to the requirements.
    """

    requirements: list[Requirement] = field(default_factory=list)
    facts: dict[str, bool | None] = field(default_factory=dict)
    phrases: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    repeats: list[str] = field(default_factory=list)
    kept: dict[str, bool] = field(default_factory=dict)
    voice: str = ""
    waypoints: list[tuple[int, tree.Node]] = field(default_factory=list)
    effects: dict[int, list[tuple[Requirement, Effect]]] = field(default_factory=dict)

    def unmet(self, readings: Readings) -> list[Requirement]:
        return [
            requirement for requirement in self.requirements if requirement.gap(readings.get(requirement.key))
        ]

    def gain(self, spot: int, readings: Readings) -> int:
        """How many requirements this choice brings nearer, less those that it sets back."""
        total = 0
        for requirement, effect in self.effects.get(spot, ()):
            before = readings.get(requirement.key)
            change = requirement.gap(before) - requirement.gap(effect.on(before))
            total += (change > 0) - (change < 0)
        return total
