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


class Need(NamedTuple):
    key: str
    operator: str
    value: Any

    def gap(self, reading: Any) -> float:
        """Zero if the reading meets the need; otherwise how far off it is."""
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

    `words` are what the conditions listen for in the player's own lines and notes, the nearest first, and
    `is_question` whether they must be asked.
    `kept` and `voice` go in if nothing else is wished of them. `waypoints` are vertices to pass, and
    `effects` what each choice, by its spot, does to the needs.
    """

    needs: list[Need] = field(default_factory=list)
    facts: dict[str, bool | None] = field(default_factory=dict)
    phrases: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    is_question: bool | None = None
    repeats: list[str] = field(default_factory=list)
    kept: dict[str, bool] = field(default_factory=dict)
    voice: str = ""
    waypoints: list[tuple[int, tree.Node]] = field(default_factory=list)
    effects: dict[int, list[tuple[Need, Effect]]] = field(default_factory=dict)

    def unmet(self, readings: Readings) -> list[Need]:
        return [need for need in self.needs if need.gap(readings.get(need.key))]

    def gain(self, spot: int, readings: Readings) -> int:
        """How many needs this choice brings nearer, less those that it sets back."""
        total = 0
        for need, effect in self.effects.get(spot, ()):
            before = readings.get(need.key)
            change = need.gap(before) - need.gap(effect.on(before))
            total += (change > 0) - (change < 0)
        return total
