"""Working back from a place in the script to the choices and the carry that would lead there."""

import operator
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from lastwords.author.graph import Test, calls_in
from lastwords.author.search.readings import ABOUT_FACTS, Dials, Readings, fact_key
from lastwords.ink import tree, walk

_TESTS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "?": lambda whole, part: part <= whole if isinstance(whole, frozenset) else part in whole,
    "!?": lambda whole, part: not _TESTS["?"](whole, part),
}
_OPPOSITE = {"==": "!=", "<": ">=", ">": "<=", "?": "!?"}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_FAR = 1000
_LONGEST_ROUTE = 400
_DEEPEST = 3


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


class Aim(NamedTuple):
    key: str
    operator: str
    value: Any

    def gap(self, reading: Any) -> float:
        """Zero if the reading meets the aim; otherwise how far off it is."""
        if self.key.startswith("fact "):
            return float((reading is self.value) != (self.operator == "=="))
        reading, value = reading or type(self.value)(), self.value
        try:
            if _TESTS[self.operator](reading, value):
                return 0
            if isinstance(value, frozenset):
                return len(value - reading) or 1
            return 1 if isinstance(value, str) else float(abs(reading - value) + (self.operator != "=="))
        except TypeError:
            return 1


@dataclass
class Wishes:
    """`facts` says how each should stand in a carry: right, wrong, or (None) left out.

    `kept` and `voice` go in if nothing else is wished of them. `waypoints` are vertices to pass, and
    `effects` what each choice, by its spot, does to the aims.
    """

    aims: list[Aim] = field(default_factory=list)
    facts: dict[str, bool | None] = field(default_factory=dict)
    phrases: list[str] = field(default_factory=list)
    repeats: list[str] = field(default_factory=list)
    kept: dict[str, bool] = field(default_factory=dict)
    voice: str = ""
    waypoints: list[tuple[int, tree.Node]] = field(default_factory=list)
    effects: dict[int, list[tuple[Aim, Effect]]] = field(default_factory=dict)

    def unmet(self, readings: Readings) -> list[Aim]:
        return [aim for aim in self.aims if aim.gap(readings.get(aim.key))]

    def gain(self, spot: int, readings: Readings) -> int:
        """How many aims this choice brings nearer, less those that it sets back."""
        total = 0
        for aim, effect in self.effects.get(spot, ()):
            before = readings.get(aim.key)
            change = aim.gap(before) - aim.gap(effect.on(before))
            total += (change > 0) - (change < 0)
        return total


class Route(NamedTuple):
    """A way back from a vertex: its tests, the spots that it passes, and the spot and vertex at its top."""

    tests: list[Test]
    passed: list[int]
    anchor: int | None
    top: tree.Node


class Planner:
    """Each plan is one guess among the possible ones. Only play shows whether it works."""

    def __init__(self, dials: dict[int, Dials], random: Random) -> None:
        self._dials = dials
        self._random = random
        self._effects: dict[str, list[Effect]] = defaultdict(list)
        self._deciders: dict[tree.Node, list[int]] = {}
        for each in dials.values():
            for key, effect in _effects_in(each):
                self._effects[key].append(effect)

    def route(self, number: int, vertex: tree.Node, stops: Container[int] | None) -> Route:
        """Back to one of `stops`, or without any to the last choice."""
        episode = self._dials[number].episode
        tests: list[Test] = []
        passed: list[int] = []
        for _ in range(_LONGEST_ROUTE):
            edges = [edge for edge in episode.graph.inward.get(vertex, ()) if edge.source in episode.possible]
            if not edges:
                break
            edge = self._random.choice(edges)
            vertex = edge.source
            tests += edge.tests
            if (spot := episode.spot_of.get(vertex)) is not None:
                if stops is not None and spot in stops:
                    return Route(tests, passed, spot, vertex)
                passed.append(spot)
            if stops is None and isinstance(vertex, tree.Choice):
                return Route(
                    [*tests, *(Test(each, True) for each in vertex.conditions)], passed, None, vertex
                )
        return Route(tests, passed, None, vertex)

    def wishes(self, number: int, tests: list[Test], aims: tuple[Aim, ...] = ()) -> Wishes:
        wishes = Wishes()
        plan = _Plan(self, wishes, self._dials[number], {}, 0)
        for aim in aims:
            plan.aim(aim)
        for test in tests:
            plan.want(*test)
        return wishes

    def is_hopeless(self, number: int, aim: Aim) -> bool:
        """A variable that nothing sets, such as a switch for debugging."""
        values = [dials.defaults[aim.key] for dials in self._dials.values() if aim.key in dials.defaults]
        known = aim.key in self._dials[number].defaults and None not in values
        return known and aim.key not in self._effects and all(map(aim.gap, values))

    def pursue(self, plan: "_Plan", aim: Aim) -> None:
        """Find what bears on the aim, and pick one place that helps it to pass through."""
        effects = [
            each for each in self._effects.get(aim.key, ()) if each.episode <= plan.dials.episode.number
        ]
        for effect in effects:
            for spot in self._choices_before(effect):
                plan.wishes.effects.setdefault(spot, []).append((aim, effect))
        first = next(
            (each.defaults[aim.key] for each in self._dials.values() if aim.key in each.defaults), None
        )
        helpful = [each for each in effects if each.value is None or aim.gap(each.on(first)) < aim.gap(first)]
        harmful = [each for each in effects if aim.gap(each.on(first)) > aim.gap(first)]
        if plan.depth >= _DEEPEST:
            return
        for effect in self._random.sample(helpful, min(len(helpful), 1 + (aim.gap(first) > 2))):
            inner = plan._replace(dials=self._dials[effect.episode], bound={}, depth=plan.depth + 1)
            plan.wishes.waypoints.append((effect.episode, effect.vertex))
            for test in self.route(effect.episode, effect.vertex, None).tests:
                inner.want(*test)
            if effect.source and effect.value is None:
                inner.compare(effect.source, aim.operator, aim.value)
        for effect in harmful[:_DEEPEST]:
            inner = plan._replace(dials=self._dials[effect.episode], bound={}, depth=_DEEPEST)
            if (
                tests := self.route(effect.episode, effect.vertex, None).tests
            ) and self._random.random() < 0.7:
                inner.want(tests[0].expression, not tests[0].truth)

    def chance(self) -> Random:
        return self._random

    def _choices_before(self, effect: Effect) -> list[int]:
        """The choices that can lead to this effect with no other choice between."""
        if effect.vertex not in self._deciders:
            episode = self._dials[effect.episode].episode
            found = dict.fromkeys([effect.vertex])
            waiting = [effect.vertex]
            while waiting:
                node = waiting.pop()
                if not isinstance(node, tree.Choice) or node.is_fallback:
                    sources = [edge.source for edge in episode.graph.inward.get(node, ())]
                    waiting += [source for source in sources if source not in found]
                    found |= dict.fromkeys(sources)
            choices = (node for node in found if isinstance(node, tree.Choice) and node in episode.spot_of)
            self._deciders[effect.vertex] = [episode.spot_of[choice] for choice in choices]
        return self._deciders[effect.vertex]


class _Plan(NamedTuple):
    """Turns conditions into wishes. Inside a function, `bound` has the argument for each parameter."""

    planner: Planner
    wishes: Wishes
    dials: Dials
    bound: dict[str, tree.Node]
    depth: int

    def want(self, node: tree.Node, truth: bool) -> None:
        match node := self._argument(node):
            case tree.Unary(operator="!"):
                self.want(node.operand, not truth)
            case tree.Binary(operator="&&" | "||"):
                sides = [node.left, node.right]
                needs_both = (node.operator == "&&") == truth
                for side in sides if needs_both else [self.planner.chance().choice(sides)]:
                    self.want(side, truth)
            case tree.Binary() if node.operator in _TESTS:
                self._relate(node.left, node.operator if truth else _OPPOSITE[node.operator], node.right)
            case tree.Call() if node.name in (*ABOUT_FACTS, "mentions", "repeated", "was_told"):
                self._remember(node, truth)
            case tree.Call() if function := self.dials.graph.function(node):
                self._inside(node, function, "!=" if truth else "==", 0)
            case _ if key := self.dials.key_of(node):
                self.aim(Aim(key, "!=" if truth else "==", 0))

    def compare(self, node: tree.Node, test: str, value: Any) -> None:
        node = self._argument(node)
        if value in (0, 1) and test in ("==", "!=") and (isinstance(value, bool) or _is_truth(node)):
            self.want(node, bool(value) == (test == "=="))
        elif isinstance(node, tree.Call) and (function := self.dials.graph.function(node)):
            self._inside(node, function, test, value)
        elif (key := self.dials.key_of(node)) and not _is_truth(node):
            self.aim(Aim(key, test, value))
        else:
            self._push(node, test[0] == ">" or (test[0] != "<" and self.planner.chance().random() < 0.5))

    def aim(self, aim: Aim) -> None:
        if any(aim == other or (self.depth and aim.key == other.key) for other in self.wishes.aims):
            return
        self.wishes.aims.append(aim)
        if aim.key.startswith("fact "):
            self.wishes.facts.setdefault(aim.key[5:], aim.value if aim.operator == "==" else None)
        self.planner.pursue(self, aim)

    def _argument(self, node: tree.Node) -> tree.Node:
        return self.bound.get(node.name, node) if isinstance(node, tree.Name) else node

    def _relate(self, left: tree.Node, test: str, right: tree.Node) -> None:
        if (value := self.dials.constant(self._argument(right))) is not None:
            self.compare(left, test, value)
        elif (value := self.dials.constant(self._argument(left))) is not None:
            self.compare(right, _MIRRORED.get(test, test), value)
        elif test in _MIRRORED:
            self._push(left, test[0] == ">")
            self._push(right, test[0] == "<")

    def _push(self, node: tree.Node, up: bool) -> None:
        """Make a sum as large, or as small, as it can be."""
        match node := self._argument(node):
            case _ if _is_truth(node):
                if self.planner.chance().random() < 0.9:
                    self.want(node, up)
            case tree.Binary():
                self._push(node.left, up)
                self._push(node.right, up != (node.operator in "-/"))
            case tree.Unary():
                self._push(node.operand, not up)
            case _ if key := self.dials.key_of(node):
                self.aim(Aim(key, ">=", _FAR) if up else Aim(key, "<=", -_FAR))

    def _remember(self, call: tree.Call, truth: bool) -> None:
        name = self.dials.constant(self._argument(call.arguments[0])) if call.arguments else None
        if not isinstance(name, str):
            return
        if call.name in ABOUT_FACTS:
            self.aim(Aim(fact_key(name), "==" if truth else "!=", call.name == "knows"))
        elif truth and call.name == "was_told":
            self.aim(Aim(fact_key(name), "==", True))
        elif truth:
            (self.wishes.phrases if call.name == "mentions" else self.wishes.repeats).append(name)

    def _inside(self, call: tree.Call, function: tree.Flow, test: str, value: Any) -> None:
        """Pick a `return` that could give the value, and want what leads to it."""
        dials, aim = self.dials, Aim("", test, value)
        results = [
            (node, node.value) for node in walk(function) if isinstance(node, tree.Return) and node.value
        ]
        fitting = [
            each for each in results if (given := dials.constant(each[1])) is None or not aim.gap(given)
        ]
        if not fitting or len(self.bound) > 20:
            return
        statement, result = self.planner.chance().choice(fitting)
        pairs = zip(function.parameters, call.arguments, strict=False)
        bound = {parameter.name: self._argument(argument) for parameter, argument in pairs}
        inner = self._replace(bound={**self.bound, f"call {len(self.bound)}": call, **bound})
        inner.compare(result, test, value)
        inside = set(walk(function))
        for each in self.planner.route(dials.episode.number, statement, None).tests:
            if each.expression in inside:
                inner.want(*each)


def _is_truth(node: tree.Node) -> bool:
    if isinstance(node, tree.Binary):
        return node.operator in _TESTS or node.operator in ("&&", "||")
    if isinstance(node, tree.Unary):
        return node.operator == "!"
    return isinstance(node, tree.Call) and node.name in (*ABOUT_FACTS, "mentions", "repeated", "was_told")


def _effects_in(dials: Dials) -> Iterator[tuple[str, Effect]]:
    graph, number = dials.graph, dials.episode.number
    book = dials.episode.pack.fact_book({})
    for node in graph.inward:
        if isinstance(node, tree.Text):
            for name, right in book.statements(node.text):
                yield fact_key(name), Effect(number, node, "=", right)
        elif isinstance(node, tree.Flow) or (isinstance(node, tree.Choice | tree.Gather) and node.label):
            yield dials.key_of_place(node), Effect(number, node, "+=", 1)
        elif isinstance(node, tree.Tag) and (node.literal or "").startswith("ask"):
            yield (node.literal or "").partition(":")[2].strip(), Effect(number, node, "=", None)
        elif isinstance(node, tree.Assignment):
            yield node.name, _assigning(dials, node, node)
        if isinstance(node, tree.Evaluation | tree.Output | tree.Assignment | tree.Divert):
            yield from _effects_by_reference(dials, node)


def _effects_by_reference(dials: Dials, vertex: tree.Node) -> Iterator[tuple[str, Effect]]:
    """`~ raise(trust)` does to `trust` what the function does to its `ref` parameter."""
    graph = dials.graph
    uses: list[tuple[tree.Node | None, list[tree.Node]]]
    uses = [(graph.function(call), call.arguments) for call in calls_in([vertex])]
    if isinstance(vertex, tree.Divert):
        uses += [(place, vertex.arguments) for place in graph.destinations(vertex)]
    for flow, arguments in uses:
        if isinstance(flow, tree.Flow):
            pairs = list(zip(flow.parameters, arguments, strict=False))
            bound = {parameter.name: argument for parameter, argument in pairs}
            for parameter, argument in pairs:
                if parameter.by_reference and isinstance(argument, tree.Name):
                    changes = (node for node in walk(flow) if isinstance(node, tree.Assignment))
                    effects = [
                        _assigning(dials, each, vertex, bound)
                        for each in changes
                        if each.name == parameter.name
                    ]
                    for effect in effects or [Effect(dials.episode.number, vertex, "=", None)]:
                        yield argument.name, effect


def _assigning(
    dials: Dials, assignment: tree.Assignment, vertex: tree.Node, bound: dict[str, tree.Node] | None = None
) -> Effect:
    how, source = assignment.operator.replace("temp", "="), assignment.value
    match how, source:
        case "=", tree.Binary(operator="+" | "-" as sign, left=tree.Name(name=assignment.name), right=amount):
            how, source = f"{sign}=", amount
    if bound and isinstance(source, tree.Name):
        source = bound.get(source.name, source)
    return Effect(dials.episode.number, vertex, how, dials.constant(source), source)
