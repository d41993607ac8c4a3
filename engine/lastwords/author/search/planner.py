"""Working back from a place in the script to the choices and the carry that would lead there."""

import contextlib
import string
from collections import defaultdict
from collections.abc import Container
from random import Random
from typing import Any, NamedTuple

from lastwords.author.graph import Edge, Test, reachable
from lastwords.author.search.effects import effects_in
from lastwords.author.search.readings import ABOUT_FACTS, Conditions, Readings, fact_in, fact_key
from lastwords.author.search.steering import TESTS, Effect, Need, Steering
from lastwords.ink import tree, walk
from lastwords.reader.phrases.phrases import example

_OPPOSITE = {"==": "!=", "<": ">=", ">": "<=", "?": "!?"}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_NEED_THE_FACT = ("was_told", "was_carried", "noted", "quote_fact", "quote_own", "quote_near")
_NEED_THE_WORDS = ("text_mentions", "noted_about", "quote_about", "quote_own_about", "holds", "said_holds")
_ABOUT_MEMORY = (*ABOUT_FACTS, *_NEED_THE_FACT, *_NEED_THE_WORDS, "mentions", "repeated", "text_states")
_FAR = 1000
_LONGEST_ROUTE = 400
_DEEPEST = 3
_DEEPEST_CALL = 6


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

    def route(
        self, number: int, vertex: tree.Node, stops: Container[int] | None, top: tree.Node | None = None
    ) -> Route:
        """Back to one of `stops`, or without any to the last choice; and no further than `top`."""
        episode = self._conditions[number].episode
        tests: list[Test] = []
        passed: list[int] = []
        for _ in range(_LONGEST_ROUTE):
            edges = [edge for edge in episode.graph.inward.get(vertex, ()) if edge.source in episode.possible]
            if not edges:
                break
            edge = self.random.choice(_plainest(edges, vertex) if self.random.random() < 0.95 else edges)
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
            if vertex is top:
                break
        return Route(tests, passed, None, vertex)

    def steering(self, number: int, tests: list[Test], needs: tuple[Need, ...] = ()) -> Steering:
        """What the tests themselves need."""
        steering = Steering()
        plan = self._plan(number, steering, {})
        for need in needs:
            plan.require(need)
        with contextlib.suppress(RecursionError):  # a condition of a thousand terms gets only some wishes
            for test in tests:
                plan.want(*test)
        return steering

    def deepen(self, number: int, steering: Steering, readings: Readings) -> None:
        """Add what it would take to meet the needs that a game with these readings does not."""
        plan = self._plan(number, steering, readings)
        with contextlib.suppress(RecursionError):
            for need in list(steering.needs):
                self.pursue(plan, need)

    def _plan(self, number: int, steering: Steering, readings: Readings) -> "_Plan":
        return _Plan(self, steering, self._conditions[number], {}, readings, self.random.random() < 0.4)

    def is_hopeless(self, number: int, need: Need) -> bool:
        """A variable that nothing sets, such as a switch for debugging."""
        values = [
            conditions.defaults[need.key]
            for conditions in self._conditions.values()
            if need.key in conditions.defaults
        ]
        known = need.key in self._conditions[number].defaults and None not in values
        return known and need.key not in self._effects and all(map(need.gap, values))

    def note_effects(self, plan: "_Plan", need: Need) -> None:
        for effect in self._effects_on(need, plan):
            for spot in self._choices_before(effect):
                plan.steering.effects.setdefault(spot, []).append((need, effect))

    def pursue(self, plan: "_Plan", need: Need) -> None:
        """Unless the need is met, pick one place that helps it to pass through, and want what leads there."""
        is_written = fact_in(need.key) is not None and self.random.random() < 0.8  # a note will do for a fact
        if plan.depth >= _DEEPEST or is_written or not need.gap(plan.readings.get(need.key)):
            return
        effects = self._effects_on(need, plan)
        first = next(
            (each.defaults[need.key] for each in self._conditions.values() if need.key in each.defaults), None
        )
        helpful = [
            each for each in effects if each.value is None or need.gap(each.on(first)) < need.gap(first)
        ]
        harmful = [each for each in effects if need.gap(each.on(first)) > need.gap(first)]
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

    def _effects_on(self, need: Need, plan: "_Plan") -> list[Effect]:
        number = plan.conditions.episode.number
        return [each for each in self._effects.get(need.key, ()) if each.episode <= number]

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
    """Turns conditions into wishes. Inside a function, `bound` has the argument for each parameter.

    Most functions are false until a player does something, so only a plan that `is_wary` works out how to
    keep one so. While it `is_avoiding` it wishes for no words or facts, which would crowd out the rest.
    """

    planner: Planner
    steering: Steering
    conditions: Conditions
    bound: dict[str, tree.Node]
    readings: Readings
    is_wary: bool
    is_avoiding: bool = False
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
            case tree.Call() if function := self._function(node):
                self._inside(node, function, "!=" if truth else "==", 0)
            case _ if key := self.conditions.key_of(node):
                self.require(Need(key, "!=" if truth else "==", 0))

    def compare(self, node: tree.Node, test: str, value: Any) -> None:
        node = self._argument(node)
        if value == "" and _is_truth(node):  # a quote, or none
            self.want(node, test == "!=")
        elif isinstance(node, tree.Call) and node.name == "said_kind":
            if self.steering.is_question is None and (test == "==" or value == "question"):
                self.steering.is_question = (value == "question") == (test == "==")
        elif value in (0, 1) and test in ("==", "!=") and (isinstance(value, bool) or _is_truth(node)):
            self.want(node, bool(value) == (test == "=="))
        elif isinstance(node, tree.Call) and (function := self._function(node)):
            self._inside(node, function, test, value)
        elif (key := self.conditions.key_of(node)) and not _is_truth(node):
            self.require(Need(key, test, value))
        else:
            self._push(node, test[0] == ">" or (test[0] != "<" and self.planner.random.random() < 0.5))

    def require(self, need: Need) -> None:
        if any(need == other or (self.depth and need.key == other.key) for other in self.steering.needs):
            return
        if self.is_avoiding and fact_in(need.key) is not None and need.operator == "==":
            return
        self.steering.needs.append(need)
        if (fact := fact_in(need.key)) is not None:
            self.steering.facts.setdefault(fact, None)
            is_ruled_out = need._replace(operator="!=") in self.steering.needs
            if self.steering.facts[fact] is None and not is_ruled_out:
                self.steering.facts[fact] = need.value
        self.planner.note_effects(self, need)
        if self.depth:
            self.planner.pursue(self, need)

    def _argument(self, node: tree.Node) -> tree.Node:
        for _ in range(_DEEPEST_CALL):
            if not isinstance(node, tree.Name):
                break
            if node.name in self.bound:
                return self.bound[node.name]
            node = self.planner.random.choice(self.conditions.graph.values_of(node) or [node])
        return node

    def _function(self, call: tree.Call) -> tree.Flow | None:
        graph, passed = self.conditions.graph, self.bound.get(call.name)
        if not isinstance(passed, tree.DivertValue):
            return graph.function(call)
        place = graph.names.place(passed.target, graph.scope_of[passed])
        return place if isinstance(place, tree.Flow) else None

    def _text_of(self, node: tree.Node) -> str:
        """As much of a string as is written out."""
        match node := self._argument(node):
            case tree.Binary(operator="+"):
                return self._text_of(node.left) + self._text_of(node.right)
        return text if isinstance(text := self.conditions.constant(node), str) else ""

    def _write(self, words: str) -> None:
        if (words := words.strip()) and not self.is_avoiding and words not in self.steering.words:
            self.steering.words.append(words)

    def _relate(self, left: tree.Node, test: str, right: tree.Node) -> None:
        if test == "?":
            self._write(self._text_of(right).lstrip(string.punctuation))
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
        name = self._text_of(call.arguments[-1]) if call.arguments else ""
        if not name:
            return
        book = self.conditions.episode.pack.fact_book({})
        if call.name in ABOUT_FACTS:
            self.require(Need(fact_key(name), "==" if truth else "!=", call.name == "knows"))
        elif not truth:
            return
        elif call.name in _NEED_THE_FACT:
            self.require(Need(fact_key(name), "==", True))
        elif call.name in _NEED_THE_WORDS:
            self._write(example(name, book.language))
        elif call.name == "text_states":
            self._write(book.example(name) if name in book.facts else "")
        else:
            (self.steering.phrases if call.name == "mentions" else self.steering.repeats).append(name)

    def _inside(self, call: tree.Call, function: tree.Flow, test: str, value: Any) -> None:
        """Pick a `return` that could give the value, and want what leads to it."""
        conditions, need = self.conditions, Need("", test, value)
        is_avoiding = test in ("==", "!=") and (test == "==") != bool(value)
        if self.calls >= _DEEPEST_CALL or (is_avoiding and not self.is_wary):
            return
        scope = conditions.graph.scope_of[function]
        results = [(node, node.value) for node in scope.nodes if isinstance(node, tree.Return) and node.value]
        fitting = [
            each for each in results if (given := conditions.constant(each[1])) is None or not need.gap(given)
        ]
        if not fitting:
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
        inner = self._replace(bound=bound, calls=self.calls + 1, is_avoiding=self.is_avoiding or is_avoiding)
        wishes = len(self.steering.words), len(self.steering.facts)
        inner.compare(result, test, value)
        for each in self.planner.route(conditions.episode.number, statement, None, function).tests:
            inner.want(*each)
        if not self.calls and wishes == (len(self.steering.words), len(self.steering.facts)):
            for text in map(self._text_of, call.arguments):  # it may listen for these in some other way
                if text not in conditions.episode.pack.spec.facts:
                    inner._write(example(text, conditions.episode.pack.reader.language))


def _plainest(edges: list[Edge], vertex: tree.Node) -> list[Edge]:
    """The ways in that neither go round a loop nor through a branch that could be passed over."""
    if len(edges) == 1 or isinstance(vertex, tree.Flow):
        return edges
    if past := [edge for edge in edges if isinstance(edge.source, tree.Conditional) and not edge.tests]:
        return past
    return [edge for edge in edges if edge.source.position < vertex.position] or edges


def _is_truth(node: tree.Node) -> bool:
    if isinstance(node, tree.Binary):
        return node.operator in TESTS or node.operator in ("&&", "||")
    if isinstance(node, tree.Unary):
        return node.operator == "!"
    return isinstance(node, tree.Call) and node.name in _ABOUT_MEMORY
