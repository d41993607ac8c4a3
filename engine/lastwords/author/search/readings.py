"""What a script's conditions can tell about a game: variables, visits, facts and the engine's figures."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any

from lastwords.author.graph import conditions_of
from lastwords.author.outline import EpisodeOutline
from lastwords.bundled import INCLUDE
from lastwords.game.functions import FUNCTIONS
from lastwords.game.game import Game
from lastwords.game.pack import ACTIONS
from lastwords.ink import tree, walk

Readings = dict[str, Any]

CALLERS = "called from"  # a tunnel is another place for each line that uses it
_CALLERS_TOLD_APART = 3
ABOUT_FACTS = ("knows", "misremembers")
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_TOKEN_FIGURES = ("token", "percent_used", "gauge_reading", "estimate_tokens", "receipt")
_SETTERS = (
    "show_gauge", "auto_compact", "summarize_as", "rate_limit", "dream_of", "show_bill", "set_allowance",
    "add_points", "player_heard", "set_price", "show_files",
)  # fmt: skip
# Slow to work out, and their texts are endless in number. The search tries the player's words another way.
_QUOTES = ("quote_", "note", "carried_note", "player_said", "said_kind")


def fact_key(name: str) -> str:
    return f"fact {name}"


def fact_in(key: str) -> str | None:
    """The fact that this is the key of, if any."""
    return key.removeprefix("fact ") if key.startswith("fact ") else None


def choice_key(spot: int) -> str:
    return f"chose {spot}"


class Conditions:
    """Names each thing that an episode's conditions depend on with a key, and reads those from a game.

    `later` are the variables that the conditions of later episodes depend on.
    """

    def __init__(self, episode: EpisodeOutline, later: frozenset[str]) -> None:
        self.episode = episode
        self.graph = graph = episode.graph
        self.defaults: Readings = {
            name: self._first_value(each) for name, each in graph.names.globals.items()
        }
        self._calls: dict[str, tuple[str, tuple[Any, ...]]] = {}
        self._levels: dict[str, list[float]] = defaultdict(list)
        self._in_sums: set[str] = set()  # read in some other way than against a figure
        self._later = later
        self._visit_keys: dict[str, str] | None = None  # by runtime path
        self._reads = self._find_reads()
        self.watched = later.union(*self._reads.values())
        self.variables = frozenset(self.watched & self.defaults.keys()) | later
        self.defaults = {name: value for name, value in self.defaults.items() if name in self.watched}
        self._calls = {key: call for key, call in self._calls.items() if key in self.watched}
        order = {group: index for index, group in enumerate(dict.fromkeys(graph.groups.values()))}
        spot_of = episode.spot_of
        self._groups: dict[int, int] = {
            spot_of[each]: order[group] for each, group in graph.groups.items() if each in spot_of
        }
        self._live = {order[group]: keys for group, keys in self._find_live().items()}
        self._live_at: dict[tuple[int, ...], tuple[str, ...]] = {}
        own = (node for node in episode.nodes if not node.position.file.endswith(INCLUDE))
        numbers = (node.value for node in own if isinstance(node, tree.Number))
        self._largest = max(map(abs, numbers), default=0) + 2

    def constant(self, node: tree.Node) -> Any:
        """The value, or None if it takes a game to tell. A list is the short names of its items."""
        names = self.graph.names
        match node:
            case tree.Number():
                return node.value
            case tree.String():
                return node.literal
            case tree.Unary(operator="-", operand=tree.Number(value=value)):
                return -value
            case tree.Name() if node.name in names.constants:
                return self.constant(names.constants[node.name].value)
            case tree.Name() if node.name in names.items:
                return frozenset([node.name.rpartition(".")[2]])
            case tree.ListValue():
                return frozenset(item.name.rpartition(".")[2] for item in node.items)
        return None

    def key_of(self, node: tree.Node) -> str | None:
        """The reading that this expression is, if it is just one."""
        graph = self.graph
        if isinstance(node, tree.Name) and self.constant(node) is None:
            scope = graph.scope_of[node]
            if graph.names.variable(node.name, scope):
                return node.name
            place = graph.names.place(node.name, scope)
            return self.key_of_place(place) if place else None
        if not isinstance(node, tree.Call) or node.name not in graph.names.externals:
            return None
        arguments = tuple(map(self.constant, node.arguments))
        if node.name not in FUNCTIONS or node.name in ACTIONS or node.name in _SETTERS or None in arguments:
            return None
        if node.name.startswith(_QUOTES):
            return None
        if node.name in ABOUT_FACTS:
            return fact_key(arguments[0])
        key = f"{node.name}({', '.join(map(str, arguments))})"
        self._calls[key] = (node.name, arguments)
        return key

    def key_of_place(self, place: tree.Node) -> str:
        if isinstance(place, tree.Choice):
            return choice_key(self.episode.spot_of.get(place, -1))
        label = place.label if isinstance(place, tree.Gather) else None
        return "visited " + ".".join(filter(None, (self.graph.path_of(place), label)))

    def read(self, game: Game, chosen: Readings) -> Readings:
        """`chosen` counts the labelled choices taken. What is left out of the result is None, or zero."""
        watched, chat = self.watched, game.chat
        runtime = game.director.runtime
        inherited = {name: value for name, value in game.start.variables.items() if name in self._later}
        readings = {name: _items(value) for name, value in inherited.items()} | self.defaults | chosen
        readings[CALLERS] = tuple(islice(runtime.callers(), _CALLERS_TOLD_APART))
        for name in self.defaults:
            readings[name] = _items(runtime.variable(name))
        for values in (runtime.temporaries(), runtime.diverts()):
            readings |= {name: _items(value) for name, value in values.items() if name in watched}
        if self._visit_keys is None:
            keys = {path: _visit_key(path) for path in runtime.counted_paths()}
            self._visit_keys = {path: key for path, key in keys.items() if key in watched}
        readings |= {key: count for path, key in self._visit_keys.items() if (count := runtime.visits(path))}
        readings |= {fact_key(name): right for name, right in chat.mind.beliefs.items()}
        for key, (name, arguments) in self._calls.items():
            readings[key] = FUNCTIONS[name].call(chat, name, arguments)
        return readings

    def groups_of(self, offered: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(self._groups[spot] for spot in offered if spot in self._groups))

    def live(self, offered: tuple[int, ...]) -> tuple[str, ...]:
        """The keys that can still matter at these choices; all of them, away from any."""
        if offered not in self._live_at:
            keys = [self._live[group] for group in self.groups_of(offered)]
            self._live_at[offered] = tuple(sorted(self._later.union(*keys) if keys else self.watched))
        return self._live_at[offered]

    def coarse(self, key: str, value: Any) -> Hashable:
        """Values that no condition could tell apart are one."""
        if type(value) not in (int, float):
            return value  # type: ignore[no-any-return]
        levels = self._levels.get(key)
        if key.startswith(_TOKEN_FIGURES) and key in self._calls:
            return (bisect_left(levels, value), bisect_right(levels, value)) if levels else bool(value)
        most = max(-levels[0], levels[-1]) + 1 if levels else 1
        most = self._largest if key in self._in_sums or key in self._later else most
        return float(max(-most, min(round(value, 1), most)))

    def levels(self, key: str) -> list[float]:
        """The figures that conditions compare this with."""
        return self._levels.get(key, [])

    def _first_value(self, variable: tree.Global | tree.ListDefinition) -> Any:
        if isinstance(variable, tree.Global):
            return self.constant(variable.value)
        return frozenset(item.name for item in variable.items if item.included)

    def _keys_in(self, expression: tree.Node, *, is_condition: bool) -> Iterator[str]:
        plainly_tested = {expression} if is_condition else set()
        for node in walk(expression):
            if key := self.key_of(node):
                if node not in plainly_tested:
                    self._in_sums.add(key)
                yield key
            elif isinstance(node, tree.Unary) and node.operator == "!":
                plainly_tested.add(node.operand)
            elif isinstance(node, tree.Binary) and node.operator in ("&&", "||"):
                plainly_tested |= {node.left, node.right}
            elif isinstance(node, tree.Call) and node.name in ABOUT_FACTS:
                yield from map(fact_key, self.episode.pack.spec.facts)
            elif isinstance(node, tree.Binary) and node.operator in COMPARISONS:
                for measured, against in ((node.left, node.right), (node.right, node.left)):
                    self._note_level(measured, against)
                    if self.constant(against) is not None:
                        plainly_tested.add(measured)

    def _note_level(self, measured: tree.Node, against: tree.Node) -> None:
        key, level = self.key_of(measured), self.constant(against)
        if key and type(level) in (int, float):
            self._levels[key] = sorted({*self._levels[key], level})

    def _find_reads(self) -> dict[tree.Node, set[str]]:
        """For each vertex, what its outcome depends on. Mere display is no dependence."""
        reads: dict[tree.Node, set[str]] = {}
        book = self.episode.pack.fact_book({})
        assignments = []
        for node in self.graph.inward:
            tests = isinstance(node, tree.Conditional | tree.Choice)
            keys = {key for each in self._deciding(node) for key in self._keys_in(each, is_condition=tests)}
            if isinstance(node, tree.Assignment):
                assignments.append(node)
            elif isinstance(node, tree.Divert) and self.graph.names.variable(
                node.target, self.graph.scope_of[node]
            ):
                keys.add(node.target)
            elif isinstance(node, tree.Text):  # whether the AI may say this depends on what it knows
                keys.update(fact_key(name) for name, _ in book.statements(node.text))
            elif isinstance(node, tree.Conditional) and node.subject:
                for branch in node.branches:
                    self._note_level(node.subject, branch.condition or node.subject)
            reads[node] = keys
        watched = set(self._later.union(*reads.values()))
        while feeding := [each for each in assignments if each.name in watched]:
            assignments = [each for each in assignments if each.name not in watched]
            for assignment in feeding:
                reads[assignment].update(self._keys_in(assignment.value, is_condition=False))
                watched |= reads[assignment]
        return reads

    def _deciding(self, node: tree.Node) -> list[tree.Node]:
        match node:
            case tree.Return(value=tree.Node() as value):
                return [value]
            case tree.Divert():
                return node.arguments
            case tree.Evaluation() | tree.Output() | tree.Assignment():
                calls = (each for each in walk(node) if isinstance(each, tree.Call))
                return [part for call in calls if self.graph.function(call) for part in call.arguments]
        return conditions_of(node)

    def _find_live(self) -> dict[tree.Node, frozenset[str]]:
        graph, keys = self.graph, sorted(self.watched)
        bits = {key: 1 << index for index, key in enumerate(keys)}
        live = defaultdict(
            int, {node: sum(map(bits.__getitem__, each)) for node, each in self._reads.items()}
        )
        changed = {node for node, mask in live.items() if mask}
        order = list(dict.fromkeys([*graph.inward, *graph.scope_of]))[::-1]  # most steps lead down the page
        while changed:
            for node in filter(changed.__contains__, order):
                changed.remove(node)
                for source, _ in graph.before(node):
                    if live[node] & ~live[source]:
                        live[source] |= live[node]
                        changed.add(source)
        always = 0
        for event in graph.events:
            always |= live[event]
        masks: dict[tree.Node, int] = {}
        for choice, group in graph.groups.items():
            masks[group] = masks.get(group, always) | live[choice]
        return {group: frozenset(key for key in keys if mask & bits[key]) for group, mask in masks.items()}


def _visit_key(path: str) -> str:
    """A runtime path, such as `knot.0.g-1.label`, by the names that an author would use."""
    steps = path.split(".")
    first_number = next((index for index, step in enumerate(steps) if step.isdecimal()), None)
    return "visited " + ".".join(steps if first_number is None else [*steps[:first_number], steps[-1]])


def _items(value: Any) -> Any:
    return frozenset(name.rpartition(".")[2] for name in value) if isinstance(value, dict) else value
