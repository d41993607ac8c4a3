"""Maps for a terminal: the places down the page, with the ways between them as tracks in the margin."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from lastwords.author.maps.model import EpisodeMap, Place
from lastwords.text import printable

_STYLES = {
    "start": "bold",
    "end": "bold",
    "knot": "",
    "scene": "bold cyan",
    "event": "yellow",
    "ending": "bold green",
}
_WAYS = {"divert": "", "tunnel": " (tunnel)", "thread": " (thread)", "next": " (after a death)"}
_ASCII = str.maketrans({"│": "|", "─": "-", "╭": ".", "╰": "'", "├": "+", "▶": ">", "→": ">"})
_MOST_TRACKS = 14  # beyond which the margin would be harder to follow than the names


class _Track(NamedTuple):
    """All the ways into one place. A place has two rows: its name, then its ways out."""

    rows: frozenset[int]
    top: int
    bottom: int


def show_map(title: str, episodes: list[EpisodeMap], console: Console) -> None:
    console.print(Text(printable(title), "bold"))
    for number, episode in enumerate(episodes, 1):
        console.print()
        if len(episodes) > 1:
            console.print(Text(printable(f"{number}. {episode.title}"), "bold"))
        for row in _rows(episode, console):
            console.print(row, soft_wrap=True)


def _rows(episode: EpisodeMap, console: Console) -> Iterator[Text]:
    lanes = _lanes(episode)
    signs = _ASCII if console.options.ascii_only else {}
    exits: dict[str, list[str]] = {}
    for way in episode.ways:
        exits.setdefault(way.source, []).append(printable(way.target) + _WAYS[way.how])
    for index, place in enumerate(episode.places):
        yield Text.assemble((_margin(lanes, 2 * index, "▶").translate(signs), "dim"), _heading(place))
        if place.name in exits:
            room = max(20, console.width - 2 * len(lanes) - 6)
            first, *rest = Text(", ".join(exits[place.name])).wrap(console, room)
            margins = _margin(lanes, 2 * index + 1, "─") + " → ", _margin(lanes, 2 * index + 1.5, "") + "   "
            for line, margin in ((first, margins[0]), *((each, margins[1]) for each in rest)):
                yield Text(margin.translate(signs) + line.plain.rstrip(), "dim")


def _heading(place: Place) -> Text:
    notes = f"  {printable(', '.join(place.notes))}" if place.notes else ""
    return Text.assemble((printable(place.name), _STYLES[place.kind]), (notes, "dim"))


def _lanes(episode: EpisodeMap) -> list[list[_Track]]:
    """Nearest the names first. Short tracks get the near lanes, so that few cross."""
    order = {place.name: index for index, place in enumerate(episode.places)}
    rows: dict[str, set[int]] = {}
    for way in episode.ways:
        rows.setdefault(way.target, {2 * order[way.target]}).add(2 * order[way.source] + 1)
    lanes: list[list[_Track]] = []
    tracks = (_Track(frozenset(each), min(each), max(each)) for each in rows.values())
    for track in sorted(tracks, key=lambda each: each.bottom - each.top):
        free = (lane for lane in lanes if all(o.bottom < track.top or track.bottom < o.top for o in lane))
        if lane := next(free, None):
            lane.append(track)
        elif len(lanes) == _MOST_TRACKS:
            return []
        else:
            lanes.append([track])
    return lanes


def _margin(lanes: list[list[_Track]], row: float, tip: str) -> str:
    cells, is_joined = [], False
    for lane in reversed(lanes):
        track = next((each for each in lane if each.top <= row <= each.bottom), None)
        if track and row in track.rows:
            cell, is_joined = "╭" if row == track.top else "╰" if row == track.bottom else "├", True
        else:
            cell = "│" if track else "─" if is_joined else " "
        cells.append(cell + ("─" if is_joined else " "))
    return "".join(cells) + (f"{tip} " if is_joined else "  ")
