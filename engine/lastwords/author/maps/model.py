"""An episode's places and the ways between them, whatever they are drawn with."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from lastwords.author.outline import EpisodeOutline
from lastwords.bundled import INCLUDE
from lastwords.game.pack import split_tag
from lastwords.ink import tree
from lastwords.ink.flow import enters_first_stitch
from lastwords.text import plural

Kind = Literal["start", "knot", "scene", "event", "ending", "end"]
How = Literal["divert", "tunnel", "thread", "next"]

# None can be the name of a knot.
START, END = "(start)", "(end)"
_ENGINE_KNOTS = {
    "resume": "to the scene's reentry, or the next scene",
    "pick_up": "to the line after the cut",
}


class Place(NamedTuple):
    name: str
    kind: Kind
    notes: tuple[str, ...] = ()


class Way(NamedTuple):
    source: str
    target: str
    how: How = "divert"


class EpisodeMap(NamedTuple):
    title: str
    places: list[Place]
    ways: list[Way]


def map_of(episode: EpisodeOutline, *, stitches: bool) -> EpisodeMap:
    return _Surveyor(episode, stitches).survey()


class _Surveyor:
    def __init__(self, episode: EpisodeOutline, stitches: bool) -> None:
        self._episode = episode
        self._graph = episode.graph
        self._stitches = stitches
        self._choices = Counter(self._name_of(each) for each in episode.graph.groups if not each.is_fallback)

    def survey(self) -> EpisodeMap:
        pack = self._episode.pack
        ways = list(dict.fromkeys(self._ways()))
        targets = {way.target for way in ways}
        places = [Place(START, "start", self._size(START)), *self._knots(targets)]
        for name in self._episode.endings:
            title = pack.spec.endings.get(name)
            places.append(Place(_ending(name), "ending", (title,) if title else ()))
        if END in targets:
            places.append(Place(END, "end"))
        names = {place.name for place in places}
        ways = [way for way in ways if way.source in names and way.target in names]
        return EpisodeMap(pack.title_of(self._episode.number), places, ways)

    def _name_of(self, node: tree.Node) -> str:
        return self._shown(self._graph.path_of(node)) or START

    def _shown(self, path: str) -> str:
        return path if self._stitches else path.partition(".")[0]

    def _size(self, name: str) -> tuple[str, ...]:
        return (plural(self._choices[name], "choice"),) if self._choices[name] else ()

    def _knots(self, targets: set[str]) -> Iterator[Place]:
        episode = self._episode
        for knot in (each for each in episode.compiled.tree.knots if not each.is_function):
            if knot.name in _ENGINE_KNOTS and knot.position.file.endswith(INCLUDE):
                if knot.name in targets:
                    yield Place(knot.name, "event", (_ENGINE_KNOTS[knot.name],))
                continue
            for flow in (knot, *(knot.stitches if self._stitches else ())):
                name = self._name_of(flow)
                events = [event for event, path in episode.spec.events.items() if self._shown(path) == name]
                is_scene = name in episode.script.scenes
                notes = ["scene"] if is_scene else []
                notes += [*(f"on {event}" for event in events), *self._size(name)]
                if episode.possible.isdisjoint([flow, *flow.stitches]):
                    notes.append("nothing leads here")
                yield Place(name, "scene" if is_scene else "event" if events else "knot", tuple(notes))

    def _ways(self) -> Iterator[Way]:
        graph, episode = self._graph, self._episode
        with_endings = {self._name_of(tag) for tags in episode.endings.values() for tag in tags}
        for node in episode.nodes:
            if isinstance(node, tree.Tag) and (tag := split_tag(node.literal or ""))[0] == "ending":
                yield Way(self._name_of(node), _ending(tag[1]))
            elif isinstance(node, tree.Divert):
                source = self._name_of(node)
                if node.target == "END" and source not in with_endings:
                    yield Way(source, END)
                for place in graph.destinations(node):
                    # A divert within a knot is only drawn if it goes back to the top.
                    if (target := self._name_of(place)) != source or self._is_top(place):
                        yield Way(source, target, node.kind)
        for knot in episode.compiled.tree.knots:
            if self._stitches and enters_first_stitch(knot):
                yield Way(knot.name, self._name_of(knot.stitches[0]))
        for name, scene in episode.script.scenes.items():
            if scene.next:
                yield Way(name, self._shown(scene.next), "next")
            if scene.has_reentry and self._stitches:
                yield Way(name, f"{name}.reentry", "next")

    def _is_top(self, place: tree.Node) -> bool:
        return isinstance(place, tree.Flow) and self._graph.path_of(place) == self._name_of(place)


def _ending(name: str) -> str:
    return f"ending: {name}"
