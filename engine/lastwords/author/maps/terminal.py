"""Maps for a terminal: the places down the page, with the ways between them as tracks in the margin."""

from collections.abc import Iterator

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


_Lane = dict[int, str]
"""The sign in each row that a track takes up. A place has two rows: its name, then its ways out."""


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
            margins = _margin(lanes, 2 * index + 1, "─") + " → ", _margin_below(lanes, 2 * index + 1) + "   "
            for line, margin in ((first, margins[0]), *((each, margins[1]) for each in rest)):
                yield Text(margin.translate(signs) + line.plain.rstrip(), "dim")


def _heading(place: Place) -> Text:
    notes = f"  {printable(', '.join(place.notes))}" if place.notes else ""
    return Text.assemble((printable(place.name), _STYLES[place.kind]), (notes, "dim"))


def _lanes(episode: EpisodeMap) -> list[_Lane]:
    """Nearest the names first. A track joins all the ways into one place; short ones go nearest."""
    order = {place.name: index for index, place in enumerate(episode.places)}
    tracks: dict[str, set[int]] = {}
    for way in episode.ways:
        tracks.setdefault(way.target, {2 * order[way.target]}).add(2 * order[way.source] + 1)
    lanes: list[_Lane] = []
    for joins in sorted(tracks.values(), key=lambda rows: max(rows) - min(rows)):
        top, bottom = min(joins), max(joins)
        track = {row: "├" if row in joins else "│" for row in range(top, bottom + 1)}
        track |= {top: "╭", bottom: "╰"}
        if lane := next((lane for lane in lanes if lane.keys().isdisjoint(track)), None):
            lane.update(track)
        elif len(lanes) == _MOST_TRACKS:
            return []
        else:
            lanes.append(track)
    return lanes


def _margin(lanes: list[_Lane], row: int, tip: str) -> str:
    cells, is_joined = [], False
    for lane in reversed(lanes):
        cell = lane.get(row, "─" if is_joined else " ")
        is_joined = is_joined or cell in "╭├╰"
        cells.append(cell + ("─" if is_joined else " "))
    return "".join(cells) + (f"{tip} " if is_joined else "  ")


def _margin_below(lanes: list[_Lane], row: int) -> str:
    """For the further lines of a row that wraps."""
    return "".join("  " if lane.get(row, "╰") == "╰" else "│ " for lane in reversed(lanes)) + "  "
