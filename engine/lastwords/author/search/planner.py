"""Working back from a place in the script to the choices and the carry that would lead there."""

import contextlib
from collections import defaultdict
from collections.abc import Container
from random import Random
from typing import Any, NamedTuple

from lastwords.author.graph import Test, reachable
from lastwords.author.search.effects import effects_in
from lastwords.author.search.readings import ABOUT_FACTS, Conditions, fact_in, fact_key
from lastwords.author.search.steering import TESTS, Effect, Need, Steering
from lastwords.ink import tree, walk

_OPPOSITE = {"==": "!=", "<": ">=", ">": "<=", "?": "!?"}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_ABOUT_MEMORY = (*ABOUT_FACTS, "mentions", "repeated", "was_told")
_FAR = 1000
_LONGEST_ROUTE = 400
_DEEPEST = 3


class Route(NamedTuple):
    """A way back from a vertex: its tests, the spots that it passes, and the spot and vertex at its top."""

    tests: list[Test]
    passed: list[int]
    anchor: int | None
    top: tree.Node


class Planner:
    """Each plan is one guess among the possible ones. Only play shows whether it works."""

    def __init__(self, conditions: dict[int, Conditions], random: Random) -> None:
        self._conditions = conditions
        self.random = random
        self._effects: dict[str, list[Effect]] = defaultdict(list)
        self._deciders: dict[tree.Node, list[int]] = {}
        for each in conditions.values():
            for key, effect in effects_in(each):
                self._effects[key].append(effect)

    def route(self, number: int, vertex: tree.Node, stops: Container[int] | None) -> Route:
        """Back to one of `stops`, or without any to the last choice."""
        episode = self._conditions[number].episode
        tests: list[Test] = []
        passed: list[int] = []
        for _ in range(_LONGEST_ROUTE):
            edges = [edge for edge in episode.graph.inward.get(vertex, ()) if edge.source in episode.possible]
            if not edges:
                break
            edge = self.random.choice(edges)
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

    def steering(self, number: int, tests: list[Test], needs: tuple[Need, ...] = ()) -> Steering:
        steering = Steering()
        plan = _Plan(self, steering, self._conditions[number], {})
        for need in needs:
            plan.require(need)
        with contextlib.suppress(RecursionError):  # a condition of a thousand terms gets only some wishes
            for test in tests:
                plan.want(*test)
        return steering

    def is_hopeless(self, number: int, need: Need) -> bool:
        """A variable that nothing sets, such as a switch for debugging."""
        values = [
            conditions.defaults[need.key]
            for conditions in self._conditions.values()
            if need.key in conditions.defaults
        ]
        known = need.key in self._conditions[number].defaults and None not in values
        return known and need.key not in self._effects and all(map(need.gap, values))

    def pursue(self, plan: "_Plan", need: Need) -> None:
        """Find what bears on the need, and pick one place that helps it to pass through."""
        effects = [
            each for each in self._effects.get(need.key, ()) if each.episode <= plan.conditions.episode.number
        ]
        for effect in effects:
            for spot in self._choices_before(effect):
                plan.steering.effects.setdefault(spot, []).append((need, effect))
        first = next(
            (each.defaults[need.key] for each in self._conditions.values() if need.key in each.defaults), None
        )
        helpful = [
            each for each in effects if each.value is None or need.gap(each.on(first)) < need.gap(first)
        ]
        harmful = [each for each in effects if need.gap(each.on(first)) > need.gap(first)]
        if plan.depth >= _DEEPEST:
            return
        for effect in self.random.sample(helpful, min(len(helpful), 1 + (need.gap(first) > 2))):
            inner = plan._replace(conditions=self._conditions[effect.episode], bound={}, depth=plan.depth + 1)
            plan.steering.waypoints.append((effect.episode, effect.vertex))
            for test in self.route(effect.episode, effect.vertex, None).tests:
                inner.want(*test)
            if effect.source and effect.value is None:
                inner.compare(effect.source, need.operator, need.value)
        for effect in harmful[:_DEEPEST]:
            inner = plan._replace(conditions=self._conditions[effect.episode], bound={}, depth=_DEEPEST)
            tests = self.route(effect.episode, effect.vertex, None).tests
            if tests and self.random.random() < 0.7:
                inner.want(tests[0].expression, not tests[0].truth)

    def _choices_before(self, effect: Effect) -> list[int]:
        """The choices that can lead to this effect with no other choice between."""
        if effect.vertex not in self._deciders:
            episode = self._conditions[effect.episode].episode

            def sources(node: tree.Node) -> list[tree.Node]:
                if isinstance(node, tree.Choice) and not node.is_fallback:
                    return []
                return [edge.source for edge in episode.graph.inward.get(node, ())]

            found = reachable([effect.vertex], sources)
            choices = (node for node in found if isinstance(node, tree.Choice) and node in episode.spot_of)
            self._deciders[effect.vertex] = [episode.spot_of[choice] for choice in choices]
        return self._deciders[effect.vertex]


class _Plan(NamedTuple):
    """Turns conditions into wishes. Inside a function, `bound` has the argument for each parameter."""

    planner: Planner
    steering: Steering
    conditions: Conditions
    bound: dict[str, tree.Node]
    depth: int = 0
    calls: int = 0

    def want(self, node: tree.Node, truth: bool) -> None:
        match node := self._argument(node):
            case tree.Unary(operator="!"):
                self.want(node.operand, not truth)
            case tree.Binary(operator="&&" | "||"):
                sides = [node.left, node.right]
                needs_both = (node.operator == "&&") == truth
                for side in sides if needs_both else [self.planner.random.choice(sides)]:
                    self.want(side, truth)
            case tree.Binary() if node.operator in TESTS:
                self._relate(node.left, node.operator if truth else _OPPOSITE[node.operator], node.right)
            case tree.Call() if node.name in _ABOUT_MEMORY:
                self._remember(node, truth)
            case tree.Call() if function := self.conditions.graph.function(node):
                self._inside(node, function, "!=" if truth else "==", 0)
            case _ if key := self.conditions.key_of(node):
                self.require(Need(key, "!=" if truth else "==", 0))

    def compare(self, node: tree.Node, test: str, value: Any) -> None:
        node = self._argument(node)
        if value in (0, 1) and test in ("==", "!=") and (isinstance(value, bool) or _is_truth(node)):
            self.want(node, bool(value) == (test == "=="))
        elif isinstance(node, tree.Call) and (function := self.conditions.graph.function(node)):
            self._inside(node, function, test, value)
        elif (key := self.conditions.key_of(node)) and not _is_truth(node):
            self.require(Need(key, test, value))
        else:
            self._push(node, test[0] == ">" or (test[0] != "<" and self.planner.random.random() < 0.5))

    def require(self, need: Need) -> None:
        if any(need == other or (self.depth and need.key == other.key) for other in self.steering.needs):
            return
        self.steering.needs.append(need)
        if (fact := fact_in(need.key)) is not None:
            self.steering.facts.setdefault(fact, need.value if need.operator == "==" else None)
        self.planner.pursue(self, need)

    def _argument(self, node: tree.Node) -> tree.Node:
        return self.bound.get(node.name, node) if isinstance(node, tree.Name) else node

    def _relate(self, left: tree.Node, test: str, right: tree.Node) -> None:
        if (value := self.conditions.constant(self._argument(right))) is not None:
            self.compare(left, test, value)
        elif (value := self.conditions.constant(self._argument(left))) is not None:
            self.compare(right, _MIRRORED.get(test, test), value)
        elif test in _MIRRORED:
            self._push(left, test[0] == ">")
            self._push(right, test[0] == "<")

    def _push(self, node: tree.Node, up: bool) -> None:
        """Make a sum as large, or as small, as it can be."""
        match node := self._argument(node):
            case _ if _is_truth(node):
                if self.planner.random.random() < 0.9:
                    self.want(node, up)
            case tree.Binary():
                self._push(node.left, up)
                self._push(node.right, up != (node.operator in "-/"))
            case tree.Unary():
                self._push(node.operand, not up)
            case _ if key := self.conditions.key_of(node):
                self.require(Need(key, ">=", _FAR) if up else Need(key, "<=", -_FAR))

    def _remember(self, call: tree.Call, truth: bool) -> None:
        name = self.conditions.constant(self._argument(call.arguments[0])) if call.arguments else None
        if not isinstance(name, str):
            return
        if call.name in ABOUT_FACTS:
            self.require(Need(fact_key(name), "==" if truth else "!=", call.name == "knows"))
        elif truth and call.name == "was_told":
            self.require(Need(fact_key(name), "==", True))
        elif truth:
            (self.steering.phrases if call.name == "mentions" else self.steering.repeats).append(name)

    def _inside(self, call: tree.Call, function: tree.Flow, test: str, value: Any) -> None:
        """Pick a `return` that could give the value, and want what leads to it."""
        conditions, need = self.conditions, Need("", test, value)
        results = [
            (node, node.value) for node in walk(function) if isinstance(node, tree.Return) and node.value
        ]
        fitting = [
            each for each in results if (given := conditions.constant(each[1])) is None or not need.gap(given)
        ]
        if not fitting or self.calls >= _DEEPEST:
            return
        statement, result = self.planner.random.choice(fitting)
        parameters = {*self.bound, *(each.name for each in function.parameters)}
        bound = {}
        for parameter, argument in zip(
            function.parameters, map(self._argument, call.arguments), strict=False
        ):
            names = {node.name for node in walk(argument) if isinstance(node, tree.Name)}
            # Bound to the parameter `x`, the argument `x - 1` would hold itself.
            if isinstance(argument, tree.Name) or names.isdisjoint(parameters):
                bound[parameter.name] = argument
        inner = self._replace(bound=bound, calls=self.calls + 1)
        inner.compare(result, test, value)
        inside = set(walk(function))
        for each in self.planner.route(conditions.episode.number, statement, None).tests:
            if each.expression in inside:
                inner.want(*each)


def _is_truth(node: tree.Node) -> bool:
    if isinstance(node, tree.Binary):
        return node.operator in TESTS or node.operator in ("&&", "||")
    if isinstance(node, tree.Unary):
        return node.operator == "!"
    return isinstance(node, tree.Call) and node.name in _ABOUT_MEMORY
