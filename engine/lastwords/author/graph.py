"""An episode's script as a graph: what can follow what, and on which conditions."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple, TypeGuard

from lastwords.game.functions import FUNCTIONS
from lastwords.game.pack import Script
from lastwords.ink import tree, walk
from lastwords.ink.diagnostics import Report
from lastwords.ink.flow import enters_first_stitch
from lastwords.ink.names import Names, Scope
from lastwords.ink.resolve import STOPS

_MOVES_ON = (tree.Divert, tree.TunnelReturn, tree.Choice, tree.Gather, tree.Return)
_DISTANCES_KEPT = 500
_DETOUR = 4  # in choices: how much further away a place counts if only a death or a tunnel's end leads there


class Test(NamedTuple):
    expression: tree.Node
    truth: bool


class Edge(NamedTuple):
    """`bare` says when no choice has been offered on the way; None if one surely has."""

    source: tree.Node
    tests: tuple[Test, ...] = ()
    bare: tuple[Test, ...] | None = ()


class RunsOut(tree.Node):
    """Where the flow would stop, with no choice on offer."""


class Graph:
    """The vertices are nodes of the syntax tree. `detours` are ways that the script does not spell out."""

    def __init__(self, script: Script, events: Iterable[str]) -> None:
        self.story = story = script.compiled.tree
        self.names = Names(story, Report())
        self.scope_of = {node: scope for scope in self.names.scopes for node in scope.nodes}
        self.scope_of |= {scope.flow or story: scope for scope in self.names.scopes}
        self.onward: dict[tree.Node, list[tree.Node]] = defaultdict(list)
        self.inward: dict[tree.Node, list[Edge]] = defaultdict(list)
        self.detours: dict[tree.Node, list[tree.Node]] = defaultdict(list)
        self.groups: dict[tree.Choice, tree.Node] = {}  # each choice: the first of those offered with it
        self.loose_ends: list[RunsOut] = []
        self._distances: dict[tree.Node, dict[tree.Node, int]] = {}
        self._kept_places = [
            place
            for node, scope in self.scope_of.items()
            if isinstance(node, tree.DivertValue) and (place := self.names.place(node.target, scope))
        ]
        for scope in self.names.scopes:
            self._add_scope(scope)
        self.events = [place for path in events if (place := self.names.place(path, self.names.top))]
        self._add_detours(script)

    def function(self, call: tree.Call) -> tree.Flow | None:
        """The ink function that this runs. The fallback of one of the engine's never runs in the game."""
        is_the_engines = call.name in self.names.externals and call.name in FUNCTIONS
        place = None if is_the_engines else self.names.place(call.name, self.names.top)
        return place if isinstance(place, tree.Flow) else None

    def callees(self, call: tree.Call) -> list[tree.Node]:
        """A call through a variable may run any function that is kept as a value."""
        if self.names.variable(call.name, self.scope_of[call]):
            return [each for each in self._kept_places if isinstance(each, tree.Flow) and each.is_function]
        function = self.function(call)
        return [function] if function else []

    def destinations(self, divert: tree.Divert) -> list[tree.Node]:
        names, scope, path = self.names, self.scope_of[divert], divert.target
        if names.variable(path, scope):
            return list(self._kept_places)
        if (constant := names.constants.get(path)) and isinstance(constant.value, tree.DivertValue):
            path = constant.value.target
        return [place] if (place := names.place(path, scope)) else []

    def values_of(self, name: tree.Name) -> list[tree.Node]:
        """What a local variable that is never changed stands for: its one value, or any caller's argument."""
        scope = self.scope_of[name]
        variable = scope.variables.get(name.name)
        if variable is None or (scope, name.name) in self._changed:
            return []
        if isinstance(variable, tree.Assignment):
            return [variable.value]
        if not (isinstance(variable, tree.Parameter) and scope.flow):
            return []
        index = scope.flow.parameters.index(variable)
        callers = (edge.source for edge in self.inward.get(scope.flow, ()))
        return [
            argument
            for each in callers
            if isinstance(each, tree.Divert) and scope.flow in self.destinations(each)
            for argument in each.arguments[index : index + 1]
            if isinstance(argument, tree.Name | tree.Call)
        ]

    def path_of(self, node: tree.Node) -> str:
        """The knot, or `knot.stitch`, that holds this node."""
        scopes = reversed(list(self.scope_of[node].outwards()))
        return ".".join(scope.flow.name for scope in scopes if scope.flow)

    def following(self, starts: Iterable[tree.Node], *, detours: bool) -> set[tree.Node]:
        if detours:
            return reachable(starts, lambda node: (*self.onward.get(node, ()), *self.detours.get(node, ())))
        return reachable(starts, lambda node: self.onward.get(node, ()))

    def before(self, node: tree.Node) -> list[tuple[tree.Node, int]]:
        """What leads here, and how many choices that step is worth."""
        return self._steps_into.get(node, [])

    def distances_to(self, target: tree.Node) -> dict[tree.Node, int]:
        """For each choice from which the target may be reached, how many more choices that takes."""
        if target not in self._distances:
            if len(self._distances) == _DISTANCES_KEPT:
                self._distances.clear()
            best = {target: 0}
            waiting = deque([target])
            while waiting:
                node = waiting.popleft()
                for source, cost in self.before(node):
                    if best[node] + cost < best.get(source, 1 << 30):
                        best[source] = best[node] + cost
                        (waiting.append if cost else waiting.appendleft)(source)
            self._distances[target] = {node: best[node] for node in self.groups if node in best}
        return self._distances[target]

    @cached_property
    def in_circles(self) -> set[tree.Node]:
        """What the script itself can come back to (Kosaraju's two passes)."""
        order: list[tree.Node] = []
        seen: set[tree.Node] = set()
        stack: list[tuple[tree.Node, Iterator[tree.Node]]] = [(self.story, iter(list(self.onward)))]
        while stack:
            after = next((each for each in stack[-1][1] if each not in seen), None)
            if after is None:
                order.append(stack.pop()[0])
            else:
                seen.add(after)
                stack.append((after, iter(self.onward.get(after, ()))))
        circling: set[tree.Node] = set()
        for first in reversed(order[:-1]):
            component = [first] if first in seen else []
            seen.discard(first)
            for node in component:
                fresh = seen.intersection(edge.source for edge in self.inward.get(node, ()))
                seen -= fresh
                component += fresh
            circling.update(component if len(component) > 1 else ())
        return circling

    @cached_property
    def can_end(self) -> set[tree.Node]:
        """Whatever has some way to an end, though it be a dead one."""
        last_at_top = (
            n for n in self.inward if self.scope_of[n] is self.names.top and not self.onward.get(n)
        )
        ends = [*self.loose_ends, *filter(is_stop, self.inward), *last_at_top]
        return reachable(ends, lambda node: (source for source, _ in self.before(node)))

    @cached_property
    def _changed(self) -> set[tuple[Scope, str]]:
        """The variables that each scope assigns to, other than by declaring them."""
        return {
            (scope, node.name)
            for scope in self.names.scopes
            for node in scope.named
            if isinstance(node, tree.Assignment) and node is not scope.variables.get(node.name)
        }

    @cached_property
    def _steps_into(self) -> dict[tree.Node, list[tuple[tree.Node, int]]]:
        steps: dict[tree.Node, list[tuple[tree.Node, int]]] = {
            node: [(edge.source, isinstance(node, tree.Choice)) for edge in edges]
            for node, edges in self.inward.items()
        }
        for source, targets in self.detours.items():
            for target in () if isinstance(source, tree.TunnelReturn) else targets:
                steps.setdefault(target, []).append((source, _DETOUR))
        # By way of its `->->`, a tunnel that is used all over would lead from anywhere to anywhere.
        choices_in = cache(lambda place: self.following([place], detours=False) & self.groups.keys())
        for tunnel in self._tunnels:
            for place in self.destinations(tunnel):
                steps[tunnel] += [(choice, _DETOUR) for choice in choices_in(place)]
        return steps

    @cached_property
    def _tunnels(self) -> list[tree.Divert]:
        return list(filter(_is_tunnel, self.inward))

    def _link(self, edges: Iterable[Edge], node: tree.Node, tests: tuple[Test, ...] = ()) -> list[Edge]:
        for edge in edges:
            self.onward[edge.source].append(node)
            self.inward[node].append(Edge(edge.source, edge.tests + tests))
        return [Edge(node)]

    def _add_scope(self, scope: Scope) -> None:
        flow = scope.flow
        ends = self._run(scope.body.items, [Edge(flow or self.story)])
        if flow and enters_first_stitch(flow):
            self._link(ends, flow.stitches[0])
        elif flow and not flow.is_function:
            self._run_out(ends)

    def _run_out(self, edges: list[Edge]) -> None:
        for edge in edges:
            if edge.bare is not None:
                self.loose_ends.append(end := RunsOut(edge.source.position))
                self.scope_of[end] = self.scope_of[edge.source]
                self._link([edge], end, edge.bare)

    def _run(self, nodes: list[tree.Node], edges: list[Edge]) -> list[Edge]:
        """Link these statements in order, and return the ways out of the last."""
        first_choice = gather = None
        for node in nodes:
            match node:
                case tree.Choice():
                    first_choice, gather = first_choice or node, None
                    self.groups[node] = first_choice
                    edges = self._choice(node, edges)
                case tree.Gather():
                    if not node.fallen_into:
                        self._run_out(edges)
                    first_choice, gather = None, node
                    edges = self._link(edges if node.fallen_into else [], node)
                case _:
                    edges = self._statement(node, edges)
        if gather and gather.rejoins:
            self._link(edges, gather.rejoins)
            return []
        return edges

    def _choice(self, choice: tree.Choice, edges: list[Edge]) -> list[Edge]:
        self._link(edges, choice, tuple(Test(each, True) for each in choice.conditions))
        self._calls(choice, [*choice.conditions, *choice.inside])
        ends = self._run([*choice.start, *choice.after, *choice.body], [Edge(choice)])
        if choice.rejoins:
            self._link(ends, choice.rejoins)
        else:
            self._run_out(ends)
        hidden = (Test(choice.conditions[0], False),) if choice.conditions else None
        return [
            edge._replace(bare=None if edge.bare is None or hidden is None else edge.bare + hidden)
            for edge in edges
        ]

    def _statement(self, node: tree.Node, edges: list[Edge]) -> list[Edge]:
        match node:
            case tree.Line():
                return self._run(node.parts, edges)
            case tree.Weave():
                return self._run(node.items, edges)
            case tree.Include():
                return self._run(node.body.items, edges)
            case tree.Global() | tree.ListDefinition() | tree.External() | tree.Todo() | tree.Glue():
                return edges
        edges = self._link(edges, node)
        if isinstance(node, tree.Conditional | tree.Sequence):
            self._calls(node, conditions_of(node))
            ways = [
                way for body, tests in _alternatives(node) for way in self._run(body, [Edge(node, tests)])
            ]
            # A branch that only adds text, or goes through a tunnel, has no bearing on what follows it.
            moves = [each for each in walk(node) if isinstance(each, _MOVES_ON)]
            if not all(map(_is_tunnel, moves)):
                return ways
            return edges + [way for way in ways if moves and way.source is not node]
        if not isinstance(node, tree.Text):
            self._calls(node, [node])
        divert = node.onwards if isinstance(node, tree.TunnelReturn) else node
        if isinstance(divert, tree.Divert):
            for place in self.destinations(divert):
                self._link(edges, place)
            return [] if divert.kind == "divert" else edges
        return [] if isinstance(node, tree.TunnelReturn | tree.Return) else edges

    def _calls(self, source: tree.Node, expressions: Iterable[tree.Node]) -> None:
        for call in calls_in(expressions):
            for callee in self.callees(call):
                self._link([Edge(source)], callee)

    def _add_detours(self, script: Script) -> None:
        for node in self.inward:
            if isinstance(node, tree.TunnelReturn):
                self.detours[node] += self._tunnels
        top, scenes = self.names.top, list(script.scenes)
        for index, (name, scene) in enumerate(script.scenes.items()):
            paths = [f"{name}.reentry", *([scene.next] if scene.next else scenes[index + 1 : index + 2])]
            places = [place for path in paths if (place := self.names.place(path, top))]
            knot = top.inner[name]
            choices = (node for scope in (knot, *knot.inner.values()) for node in scope.nodes)
            for source in (knot.flow, *(each for each in choices if isinstance(each, tree.Choice))):
                self.detours[source or self.story] += places
        self.detours[self.story] += [top.inner[name].flow or self.story for name in scenes[:1]]


def reachable(
    starts: Iterable[tree.Node], step: Callable[[tree.Node], Iterable[tree.Node]]
) -> set[tree.Node]:
    """The starts, and all that any number of steps leads to."""
    found = set(starts)
    waiting = list(found)
    while waiting:
        for node in step(waiting.pop()):
            if node not in found:
                found.add(node)
                waiting.append(node)
    return found


def is_stop(node: tree.Node) -> bool:
    return isinstance(node, tree.Divert) and node.target in STOPS


def _is_tunnel(node: tree.Node) -> TypeGuard[tree.Divert]:
    return isinstance(node, tree.Divert) and node.kind == "tunnel"


def calls_in(nodes: Iterable[tree.Node]) -> Iterator[tree.Call]:
    return (each for node in nodes for each in walk(node) if isinstance(each, tree.Call))


def conditions_of(node: tree.Node) -> list[tree.Node]:
    if isinstance(node, tree.Conditional):
        return [each for each in (node.subject, *(branch.condition for branch in node.branches)) if each]
    return node.conditions if isinstance(node, tree.Choice) else []


def _alternatives(
    node: tree.Conditional | tree.Sequence,
) -> Iterator[tuple[list[tree.Node], tuple[Test, ...]]]:
    """Each body with what selects it, and an empty one if none need be."""
    if isinstance(node, tree.Sequence):
        yield from ((item.items, ()) for item in node.items)
        if node.ending == "once":
            yield [], ()
        return
    passed_over: tuple[Test, ...] = ()
    for branch in node.branches:
        condition = branch.condition or node.subject
        if branch.is_else or condition is None:
            yield branch.body.items, passed_over
            return
        if node.subject and branch.condition:
            condition = tree.Binary(condition.position, "==", node.subject, condition)
        yield branch.body.items, (Test(condition, True), *passed_over)
        passed_over += (Test(condition, False),)
    yield [], passed_over
