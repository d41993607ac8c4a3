"""A pack's scripts as the checker sees them, with every line and choice numbered once for the whole pack."""

from collections.abc import Container, Iterator
from functools import cached_property

from lastwords.author.graph import Graph, calls_in, reachable
from lastwords.game.pack import Pack, split_tag
from lastwords.ink import Mark, Position, tree, walk
from lastwords.storage.packs.format import StoredPack

_BY_SENTENCE = ("holds", "said_holds", "quote_holding")
_CHANCE = ("RANDOM", "LIST_RANDOM")


class EpisodeOutline:
    """`spots` gives the pack's number for each of the script's marks, and `vertices` what makes each."""

    def __init__(self, pack: Pack, number: int, spots: list[int]) -> None:
        self.pack = pack
        self.number = number
        self.spec = pack.episode(number)
        self.script = pack.script(number)
        self.compiled = self.script.compiled
        self.graph = Graph(self.script, self.spec.events.values())
        self.nodes = [node for scope in self.graph.names.scopes for node in scope.nodes]
        self.spots = spots
        numbers = {_key(mark): spot for mark, spot in zip(self.compiled.marks, spots, strict=True)}
        self.spot_of: dict[tree.Node, int] = {}
        self.vertices: dict[int, list[tree.Node]] = {}
        captured = self._captured_only()
        for node in self.nodes:
            is_text = isinstance(node, tree.Text) and node.text.strip()
            kind = "text" if is_text else "choice" if _is_offered(node) else ""
            spot = numbers.get((node.position.file, node.position.line, kind))
            if spot is not None and self.graph.scope_of[node].flow not in captured:
                self.spot_of[node] = spot
                self.vertices.setdefault(spot, []).append(node)

    @property
    def start(self) -> Position:
        return self.compiled.tree.position

    @cached_property
    def possible(self) -> set[tree.Node]:
        """All that some path leads to, whatever its conditions."""
        return self.graph.following([self.graph.story, *self.graph.events], detours=True)

    @cached_property
    def has_chance(self) -> bool:
        return any(map(is_chance, self.nodes))

    @cached_property
    def uses_the_window(self) -> bool:
        """Plain ink, with no speaker and none of the engine's functions, plays alike at any budget."""
        return any(
            (isinstance(node, tree.Text) and self.pack.split_line(node.text.strip())[0])
            or (isinstance(node, tree.Call) and node.name in self.compiled.externals)
            for node in self.nodes
        )

    @cached_property
    def endings(self) -> dict[str, list[tree.Node]]:
        found: dict[str, list[tree.Node]] = {}
        for node in self.nodes:
            if isinstance(node, tree.Tag) and node.literal:
                name, value = split_tag(node.literal)
                if name == "ending" and value:
                    found.setdefault(value, []).append(node)
        return found

    def words(self) -> Iterator[tuple[Position, int]]:
        """The words of each piece of text, without tags or speakers' names."""
        unread = {
            part for node in self.nodes if isinstance(node, tree.Tag | tree.String) for part in walk(node)
        }
        for node in self.nodes:
            if isinstance(node, tree.Text) and node not in unread:
                words = self.pack.split_line(node.text.strip())[1].split()
                yield node.position, sum(any(sign.isalnum() for sign in word) for word in words)

    def measured(self, reached: Container[int]) -> set[int]:
        """The spots, without those that may have been shown unseen, in a string, a tag or a choice."""
        captured = reachable(
            self._holders(),
            lambda node: (each for call in calls_in([node]) for each in self.graph.callees(call)),
        )
        return {
            spot
            for node, spot in self.spot_of.items()
            if spot in reached or self.graph.scope_of[node].flow not in captured
        }

    def _holders(self) -> list[tree.Node]:
        holders: list[tree.Node] = [node for node in self.nodes if isinstance(node, tree.String | tree.Tag)]
        return holders + [part for choice in self.graph.groups for part in (*choice.start, *choice.inside)]

    def _captured_only(self) -> set[tree.Node]:
        """Functions whose text only ever goes into strings, tags and choices, where nothing marks it."""
        graph = self.graph
        captured = set(calls_in(self._holders()))
        calls = [
            (graph.scope_of[node].flow, function, node in captured)
            for node in self.nodes
            if isinstance(node, tree.Call)
            for function in graph.callees(node)
        ]
        hidden: set[tree.Node] = set()
        if captured:
            hidden = graph.following((function for _, function, inside in calls if inside), detours=False)
        while shown := {
            f for caller, f, inside in calls if f in hidden and not inside and caller not in hidden
        }:
            hidden -= shown
        return hidden


class Outline:
    """The first `count` episodes. A spot is a line or a choice, by its index in `marks`."""

    def __init__(self, pack: Pack, count: int) -> None:
        self.pack = pack
        self.marks: list[Mark] = []
        self.episodes: dict[int, EpisodeOutline] = {}
        numbers: dict[tuple[str, int, str], int] = {}
        for number in range(1, count + 1):
            spots = []
            for mark in pack.script(number).compiled.marks:
                spots.append(numbers.setdefault(_key(mark), len(numbers)))
                if spots[-1] == len(self.marks):
                    self.marks.append(mark)
            self.episodes[number] = EpisodeOutline(pack, number, spots)
        self.spots = {spot for episode in self.episodes.values() for spot in episode.vertices}


def as_searched(pack: StoredPack, count: int) -> StoredPack:
    """Without the reader's model, unless these episodes ask for a sentence that has no phrases.

    The model would take most of a search's time, and the search writes its notes in the author's own words.
    """
    trees = (pack.script(number).compiled.tree for number in range(1, count + 1))
    if pack.needs_model or any(call.name in _BY_SENTENCE for call in calls_in(trees)):
        return pack
    return pack.without_judge()


def is_chance(node: tree.Node) -> bool:
    if isinstance(node, tree.Sequence):
        return node.shuffled
    return isinstance(node, tree.Call) and node.name in _CHANCE


def _key(mark: Mark) -> tuple[str, int, str]:
    return mark.position.file, mark.position.line, mark.kind


def _is_offered(node: tree.Node) -> bool:
    return isinstance(node, tree.Choice) and not node.is_fallback
