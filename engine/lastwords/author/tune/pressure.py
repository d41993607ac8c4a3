"""The pressure on a carry: the tokens that the story will ask for, over the allowance."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property

import msgspec

from lastwords.author.graph import Graph
from lastwords.author.lint.lines import ANY_FACT, tested_by
from lastwords.game.game import Game
from lastwords.game.pack import Pack
from lastwords.ink import tree, walk
from lastwords.window.memory import Memory, cost_of


class Pressure(msgspec.Struct, frozen=True):
    """`tokens` is the price of carrying the `facts`, and the engram where it must be brought."""

    facts: tuple[str, ...]
    tokens: int
    allowance: int

    @property
    def ratio(self) -> float:
        """Above 1, the player must leave something behind."""
        return self.tokens / max(self.allowance, 1)


class Demands:
    """What a pack's scripts ask the AI for: by `# test:`, or where there is none, by `knows()`."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._graph = cache(lambda number: Graph(pack.script(number), pack.episode(number).events.values()))
        self._ahead_of = cache(self._asked_from)

    def pressure(self, game: Game, notes: Mapping[str, str | None] | None = None) -> Pressure:
        """Of a game that waits at a carry. `notes` word the facts; by default their first phrases do."""
        assert game.draft
        facts = self.wanted(game)
        memory = [*self.engram(game), *self.memory_of(game, facts, notes or {})]
        return Pressure(facts, cost_of(memory, game.config.tokenizer), game.draft.allowance)

    def wanted(self, game: Game) -> tuple[str, ...]:
        """The facts told so far that a line still to come asks for, but for those safe in progress.txt."""
        chat, number = game.chat, game.config.number
        asked = set().union(*self._by_episode[number:])
        if game.stop == "died":
            asked |= self._ahead_of(number, game.director.flow.scene)
        on_disk = chat.mind.read(chat.clipboard.progress)
        return tuple(
            name
            for name in chat.ledger.told
            if (name in asked or (ANY_FACT in asked and chat.mind.beliefs.get(name)))
            and not on_disk.get(name)
        )

    def engram(self, game: Game) -> list[Memory]:
        heir = game.config if game.stop == "died" else game.config.following()
        parts = self._pack.spec.engram.parts.values() if heir.episode.engram == "carried" else ()
        return [Memory("engram", part) for part in parts]

    def memory_of(self, game: Game, facts: Iterable[str], notes: Mapping[str, str | None]) -> list[Memory]:
        """One note for them all, and one more for each that counts only word for word."""
        book, originals = game.chat.book, game.chat.ledger.originals
        whole = {name: min(originals[name], key=len) for name in facts if originals.get(name)}
        brief = filter(None, (notes.get(name) or book.example(name) for name in facts if name not in whole))
        return [Memory("note", text) for text in dict.fromkeys([". ".join(brief), *whole.values()]) if text]

    @cached_property
    def _nodes(self) -> list[list[tree.Node]]:
        numbers = range(1, len(self._pack.spec.episodes) + 1)
        return [list(walk(self._pack.script(number).compiled.tree)) for number in numbers]

    @cached_property
    def _has_tests(self) -> bool:
        return any(any(tested_by(node)) for nodes in self._nodes for node in nodes)

    @cached_property
    def _by_episode(self) -> list[set[str]]:
        return [self._asked(nodes) for nodes in self._nodes]

    def _asked_from(self, number: int, scene: str) -> set[str]:
        if not scene:
            return self._by_episode[number - 1]
        graph = self._graph(number)
        starts = [*filter(None, [graph.names.place(scene, graph.names.top)]), *graph.events]
        ahead = graph.following(starts, detours=True)
        scopes = {graph.scope_of[node].flow: graph.scope_of[node] for node in ahead}
        return self._asked(node for scope in scopes.values() for node in scope.nodes)

    def _asked(self, nodes: Iterable[tree.Node]) -> set[str]:
        return {name for node in nodes for name in (tested_by if self._has_tests else _known_by)(node)}


def _known_by(node: tree.Node) -> Iterator[str]:
    if isinstance(node, tree.Call) and node.name in ("knows", "misremembers") and node.arguments:
        argument = node.arguments[0]
        yield (argument.literal if isinstance(argument, tree.String) else None) or ANY_FACT
