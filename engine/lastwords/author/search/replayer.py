"""Playing moves from any point that has been reached, and noticing what goes wrong on the way."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from lastwords.author.outline import EpisodeOutline, Outline
from lastwords.author.search.own_words import OwnWords
from lastwords.author.search.readings import CALLERS, Conditions, Readings, choice_key
from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import Death, Happening, Picture, Sound
from lastwords.game.game import Game, Snapshot, Waiting
from lastwords.game.record import Checkpoint, Move
from lastwords.game.reports import repeatable_lines
from lastwords.ink import Position
from lastwords.ink.faults import PlayError
from lastwords.window.tokens import Tokenizer

_ENDLESS_COST = 400  # in moves: the engine runs a long while before it calls a loop endless


@dataclass(frozen=True, eq=False)
class Start:
    """An episode's beginning. `budget` replaces its own; `own` says that none so far has been replaced."""

    checkpoint: Checkpoint
    budget: int | None = None
    own: bool = True


class Play(NamedTuple):
    """All that it takes to get somewhere again, in any process."""

    start: Start
    moves: tuple[Move, ...]


class Trouble(NamedTuple):
    """Troubles with the same `key` are one, wherever and however they were met."""

    kind: str
    about: str
    position: Position
    message: str

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.about


@dataclass(slots=True, eq=False)
class Point:
    """Where a move led. The parent of an episode's first point is the last of the episode before.

    `spots` is what the move showed and chose. `read` has a bit for each line of a scene read in this life,
    and `read_before` for those of earlier lives.
    """

    start: Start
    parent: "Point | None" = None
    move: Move | None = None
    waiting: Waiting | None = None
    spots: tuple[int, ...] = ()
    offered: tuple[int, ...] = ()
    said: tuple[str, ...] = ()
    media: tuple[Picture | Sound, ...] = ()
    troubles: tuple[Trouble, ...] = ()
    death: Death | None = None
    ending: str | None = None
    next_start: Checkpoint | None = None
    knot: str = ""
    used: int = 0
    read: int = 0
    read_before: int = 0
    snapshot: Snapshot | None = None
    readings: Readings = field(default_factory=dict)

    @property
    def episode(self) -> int:
        return self.start.checkpoint.episode

    def lineage(self) -> Iterator["Point"]:
        """This point and all that led to it, latest first."""
        point: Point | None = self
        while point:
            yield point
            point = point.parent

    def since_start(self) -> list["Point"]:
        """From the first point of this episode to this one."""
        points = [self]
        while points[-1].move and points[-1].parent:
            points.append(points[-1].parent)
        return points[::-1]

    def play(self) -> Play:
        return Play(self.start, tuple(point.move for point in self.since_start() if point.move))


class Replayer:
    """`game` stands at the point last entered, played to or gone to. `work` counts the moves made."""

    game: Game

    def __init__(self, outline: Outline, tokenizer: Tokenizer) -> None:
        self.outline = outline
        self.tokenizer = tokenizer
        self.work = 0
        self._games: dict[int, Game] = {}
        self._at: Point | None = None
        self._once_only = {number: _lines_read_once(each) for number, each in outline.episodes.items()}
        self.conditions: dict[int, Conditions] = {}
        self.own_words = {number: OwnWords(each) for number, each in outline.episodes.items()}
        later: frozenset[str] = frozenset()
        for number, episode in reversed(outline.episodes.items()):
            self.conditions[number] = Conditions(episode, later)
            later = self.conditions[number].variables

    def enter(self, start: Start, parent: Point | None = None) -> Point:
        point = Point(start, parent)
        try:
            self._open(start)
        except LastWordsError as refusal:
            at = self.outline.episodes[point.episode].start
            point.troubles = (Trouble("start", str(point.episode), at, str(refusal)),)
            return point
        self._observe(point, self.game.opening)
        self.save(point)
        return point

    def save(self, point: Point) -> None:
        """Make the point at which the game stands quick to come back to."""
        if point.waiting and point.snapshot is None:
            point.snapshot = self.game.snapshot()

    def go_to(self, point: Point) -> None:
        if point is self._at:
            return
        moves = []
        for saved in point.lineage():
            if saved.snapshot:
                self.game = self._games[point.episode]
                self.game.restore(saved.snapshot)
                break
            moves.append(saved.move)
        for move in filter(None, reversed(moves)):
            self.game.play(move)
        self.work += len(moves)
        self._at = point

    def play(self, parent: Point, move: Move) -> Point:
        """Raises `LastWordsError` if the game refuses the move."""
        self.go_to(parent)
        point = Point(parent.start, parent, move, knot=parent.knot)
        point.read, point.read_before = parent.read, parent.read_before
        if move.verb == "carry":
            point.read, point.read_before = 0, parent.read | parent.read_before
        self._observe(point, self.game.play(move))
        return point

    def place_of(self, point: Point) -> tuple[Hashable, ...]:
        """Where in the script the game waits."""
        groups = self.conditions[point.episode].groups_of(point.offered)
        return (
            point.episode,
            point.waiting,
            groups or point.knot,
            point.readings.get(CALLERS) if groups else (),
        )

    def is_in_a_circle(self, point: Point) -> bool:
        """Whether the script can come round to these choices again."""
        episode = self.outline.episodes[point.episode]
        choices = (choice for spot in point.offered for choice in episode.vertices.get(spot, ()))
        return not episode.graph.in_circles.isdisjoint(choices)

    def values_at(self, point: Point) -> list[tuple[str, Hashable]]:
        """All that can still bear on where the script goes, but for the window's size."""
        conditions, readings = self.conditions[point.episode], point.readings
        return [(key, conditions.coarse(key, readings.get(key))) for key in conditions.live(point.offered)]

    def state_of(self, point: Point) -> Hashable:
        """Where the script has no way out at all, no value matters."""
        episode = self.outline.episodes[point.episode]
        choices = [choice for spot in point.offered for choice in episode.vertices.get(spot, ())]
        is_shut_in = choices and episode.graph.can_end.isdisjoint(choices) and not episode.spec.events
        return self.place_of(point), point.offered, *(() if is_shut_in else self.values_at(point))

    def _open(self, start: Start) -> None:
        number, self._at = start.checkpoint.episode, None
        config = EpisodeConfig(self.outline.pack, self.tokenizer, number, start.budget)
        if number in self._games:
            self._games[number].begin_again(config, start.checkpoint)
        else:
            self._games[number] = Game(config, start.checkpoint)
        self.game = self._games[number]

    def _observe(self, point: Point, happenings: list[Happening]) -> None:
        game, episode = self.game, self.outline.episodes[point.episode]
        self._at = point
        self.work += 1 + len(happenings) // 20
        point.waiting, point.next_start, point.used = game.waiting, game.next_start, game.chat.window.used
        point.spots = tuple(dict.fromkeys(episode.spots[mark] for mark in game.trace.marks))
        point.offered = tuple(
            -1 if each.mark is None else episode.spots[each.mark] for each in game.options()
        )
        point.said = tuple(line.text for line in repeatable_lines(happenings, episode.pack.spec.cast))
        point.media = tuple(each for each in happenings if isinstance(each, Picture | Sound) and each.file)
        point.death = next((each for each in happenings if isinstance(each, Death)), None)
        point.knot = game.director.flow.scene or self._last_knot(point, episode)
        ending = game.chat.ledger.ending
        if game.stop == "ended" and (game.config.is_last or ending != game.start.ledger.ending):
            point.ending = ending
        point.troubles = (*self._unfounded(episode), *self._reread(point, episode))
        if game.fault:
            point.troubles += (self._fault(game.fault, point, episode),)
        elif game.stop == "ended" and game.config.is_last and episode.pack.spec.endings and not ending:
            at = game.director.runtime.position or episode.start
            message = "the story can stop here with no ending. Tag one, or lead it on: `-> DONE` ends it too."
            point.troubles += (Trouble("no-ending", f"{at.file}:{at.line}", at, message),)
        if point.waiting:
            point.readings = self.conditions[point.episode].read(game, self._chosen(point))

    def _last_knot(self, point: Point, episode: EpisodeOutline) -> str:
        """Functions and events only interrupt the story, so they are not where it is."""
        asides = [knot for event, knot in episode.spec.events.items() if event != "wake"]
        for knot in (self.outline.marks[spot].knot for spot in reversed(point.spots)):
            if knot not in asides and not (knot and episode.compiled.knots[knot].is_function):
                return knot
        return point.knot

    def _chosen(self, point: Point) -> Readings:
        watched = self.conditions[point.episode].watched
        before = point.parent.readings if point.parent and point.move else {}
        counts = {key: count for key, count in before.items() if key.startswith("chose ")}
        return counts | {
            key: counts.get(key, 0) + 1 for key in map(choice_key, point.spots) if key in watched
        }

    def _unfounded(self, episode: EpisodeOutline) -> Iterator[Trouble]:
        for position, fact in self.game.trace.unfounded:
            at = position or episode.start
            message = (
                f'the AI states the fact "{fact}" when its window does not hold it. Guard the line with '
                f'knows("{fact}") or misremembers("{fact}"), or tag it # guess or # discovery.'
            )
            yield Trouble("unfounded", f"{at.file}:{at.line} {fact}", at, message)

    def _reread(self, point: Point, episode: EpisodeOutline) -> Iterator[Trouble]:
        once_only = self._once_only[episode.number]
        spots = [spot for spot in point.spots if spot in once_only]
        point.read |= sum(1 << spot for spot in spots)
        for spot in spots:
            if point.read_before >> spot & 1:
                mark = self.outline.marks[spot]
                message = (
                    f'this line of the scene "{mark.knot}" is read a second time after a waking, if the AI '
                    "dies just after it. If that is fine, put `# again` under the scene's `# scene`. If not, "
                    "make the waking, or the scene's `reentry`, lead to lines that are new."
                )
                yield Trouble("reread", f"{episode.number} {mark.knot}", mark.position, message)
                return

    def _fault(self, fault: PlayError, point: Point, episode: EpisodeOutline) -> Trouble:
        at, message = fault.position or episode.start, fault.message.rstrip(".") + "."
        message = fault.message if fault.message.endswith("?") else message
        if fault.code == "short_lives":
            return Trouble("short-life", str(episode.number), at, message)
        if fault.code in ("endless", "too_deep", "too_large"):  # any line of the loop may be the last
            self.work += _ENDLESS_COST
            starts = [knot.position for knot in episode.compiled.knots.values() if knot.position <= at]
            return Trouble("endless", str(max(starts, default=at.file)), at, message)
        return Trouble(
            "dead-end" if fault.code == "dead_end" else "fault", f"{at.file}:{at.line}", at, message
        )


def _lines_read_once(episode: EpisodeOutline) -> set[int]:
    """Lines of scenes, but for those that the script itself comes round to again."""
    marks, scenes = episode.compiled.marks, episode.script.scenes
    lines = {
        spot
        for spot, mark in zip(episode.spots, marks, strict=True)
        if mark.kind == "text"
        and mark.knot in scenes
        and "again" not in episode.compiled.knots[mark.knot].tags
        if not re.search(r"#\s*again\b", episode.compiled.source_line(mark.position))
    }
    return {spot for spot in lines if episode.graph.in_circles.isdisjoint(episode.vertices.get(spot, ()))}
