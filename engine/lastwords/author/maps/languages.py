"""Maps as Mermaid and as DOT. Nodes get numbers, so that a name is only ever a quoted label."""

import re
from collections.abc import Iterator

from lastwords.author.maps.model import END, START, EpisodeMap, Place
from lastwords.text import printable

_MERMAID_SHAPES = {
    "knot": "()",
    "scene": "[]",
    "event": "{{}}",
    "start": "([])",
    "end": "([])",
    "ending": "((()))",
}
_DOT_SHAPES = {
    "knot": "shape=box, style=rounded",
    "scene": "shape=box, style=bold",
    "event": "shape=hexagon",
    "start": "shape=oval",
    "end": "shape=oval",
    "ending": "shape=oval, peripheries=2",
}
_WAY_LABELS = {"tunnel": "tunnel", "thread": "thread", "next": "after a death"}


def as_mermaid(title: str, episodes: list[EpisodeMap]) -> Iterator[str]:
    yield "flowchart TD"
    yield f"  %% {_for_mermaid(title)}"
    for number, episode in enumerate(episodes, 1):
        ids = _ids(number, episode)
        yield f'  subgraph episode{number} ["{_for_mermaid(episode.title)}"]'
        for place in episode.places:
            shape, label = _MERMAID_SHAPES[place.kind], "<br>".join(map(_for_mermaid, _label(place)))
            yield f'    {ids[place.name]}{shape[: len(shape) // 2]}"{label}"{shape[len(shape) // 2 :]}'
        for source, target, how in episode.ways:
            arrow = f'-. "{_WAY_LABELS[how]}" .->' if how in _WAY_LABELS else "-->"
            yield f"    {ids[source]} {arrow} {ids[target]}"
        yield "  end"
    yield from (f"  {source} ==> {target}" for source, target in _handovers(episodes))


def as_dot(title: str, episodes: list[EpisodeMap]) -> Iterator[str]:
    yield f'digraph "{_for_dot(title)}" {{'
    for number, episode in enumerate(episodes, 1):
        ids = _ids(number, episode)
        yield f"  subgraph cluster_{number} {{"
        yield f'    label="{_for_dot(episode.title)}";'
        for place in episode.places:
            label = "\\n".join(map(_for_dot, _label(place)))
            yield f'    {ids[place.name]} [label="{label}", {_DOT_SHAPES[place.kind]}];'
        for source, target, how in episode.ways:
            style = f' [style=dashed, label="{_WAY_LABELS[how]}"]' if how in _WAY_LABELS else ""
            yield f"    {ids[source]} -> {ids[target]}{style};"
        yield "  }"
    yield from (f"  {source} -> {target} [style=bold];" for source, target in _handovers(episodes))
    yield "}"


def _ids(number: int, episode: EpisodeMap) -> dict[str, str]:
    return {place.name: f"e{number}n{index}" for index, place in enumerate(episode.places)}


def _handovers(episodes: list[EpisodeMap]) -> Iterator[tuple[str, str]]:
    for number, episode in enumerate(episodes[:-1], 1):
        ids, start = _ids(number, episode), _ids(number + 1, episodes[number])[START]
        yield from (
            (ids[each.name], start) for each in episode.places if each.name == END or each.kind == "ending"
        )


def _label(place: Place) -> list[str]:
    return [place.name, *([", ".join(place.notes)] if place.notes else [])]


def _for_mermaid(text: str) -> str:
    return re.sub(r"""["#&<>`%\\{}$*\n]""", lambda sign: f"#{ord(sign[0])};", printable(text))


def _for_dot(text: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", printable(text).replace("&", "&amp;")).replace("\n", " ")
