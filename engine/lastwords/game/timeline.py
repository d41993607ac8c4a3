"""One episode as it has gone: its game, its moves, what happened, and the points to go back to."""

from collections import deque
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from msgspec.structs import replace

from lastwords.errors import LastWordsError, Refused
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import Happening
from lastwords.game.game import Game
from lastwords.game.record import DRAFTING, Chapter, Move
from lastwords.game.resuming import resume
from lastwords.game.storing import Point, Storer

QUICK_UNDOS = 200  # beyond these, an undo plays on from the last moment that was stored
STORED_UNDOS = 5

_REWORDED = 0.6  # how alike two wordings of one choice must be


class Timeline:
    """It starts at the chapter's last moment, or with a `game` that is at its opening.

    The chapter's later moves are left in `unplayed`, for `catch_up`.
    """

    def __init__(self, config: EpisodeConfig, chapter: Chapter, game: Game | None = None) -> None:
        episode = config.episode
        chapter = replace(chapter, start=replace(chapter.start, id=episode.id or episode.file))
        self.start = chapter.start
        self._moments = {
            each.moves: each
            for each in chapter.moments
            if each.moves <= len(chapter.moves) and 0 < each.happened <= len(chapter.transcript)
        }
        made = max(self._moments, default=0)
        self.is_edited = self.has_lost_place = False
        if self._moments:
            self.game, self.happenings, self.is_edited, self.has_lost_place = resume(
                config, chapter, self._moments[made]
            )
        else:
            self.game = game or Game(config, chapter.start)
            self.happenings = list(self.game.opening)
        self.moves, self.unplayed = list(chapter.moves[:made]), chapter.moves[made:]
        self._storer = Storer(self.game, dict(chapter.versions))
        self._undos: deque[Point] = deque(maxlen=QUICK_UNDOS)
        self._lasting: list[Point] = []  # yet to be stored
        if self.is_edited or (not self._moments and self.game.waiting == "carry"):
            self.mark_lasting()

    def play(self, move: Move) -> list[Happening]:
        """Raises `LastWordsError`, and changes nothing, if the move cannot be made."""
        before = self.point()
        happenings = self.game.play(move)
        self.happenings += happenings
        self.moves.append(move)
        self._undos.append(before)
        if self.game.waiting == "carry" and move.verb not in DRAFTING:
            self.mark_lasting()
        return happenings

    def play_all(self, moves: Iterable[Move]) -> None:
        """All or none. Each may be worked out after the one before it has been made."""
        before = self.point()
        try:
            for move in moves:
                self.play(move)
        except LastWordsError:
            self.return_to(before)
            raise

    def catch_up(self, *, reworded: bool = False) -> LastWordsError | None:
        """Make the `unplayed` moves, and say why if one cannot be made. A choice may have been `reworded`."""
        moves = self.unplayed
        last_carry = max((index for index, move in enumerate(moves) if move.verb == "carry"), default=-1)
        for index, move in enumerate(moves):
            try:
                self.play(as_offered_now(self.game, move) if reworded else move)
            except LastWordsError as refusal:
                # A finished carry holds its own memory, so the steps of drafting it need not match.
                if not (move.verb in DRAFTING and index < last_carry and self.game.draft):
                    self.unplayed = moves[index:]
                    return refusal
        self.unplayed = ()
        return None

    def step_back(self) -> bool:
        """False if the last move was made too long ago, or before the game was opened."""
        if not self._undos:
            return False
        self.return_to(self._undos[-1])
        return True

    def point(self) -> Point:
        return Point(self.game.snapshot(), len(self.moves), len(self.happenings))

    def return_to(self, point: Point) -> None:
        self.game.restore(point.snapshot)
        del self.moves[point.moves :], self.happenings[point.happened :]
        while self._undos and self._undos[-1].moves >= point.moves:
            self._undos.pop()
        while self._lasting and self._lasting[-1].moves > point.moves:
            self._lasting.pop()
        self._moments = {made: each for made, each in self._moments.items() if made <= point.moves}

    def mark_lasting(self) -> None:
        """The present is a carry to come back to, or cannot be reached again by making the same moves."""
        if self.game.stop:
            self._lasting.append(self.point())

    def chapter(self) -> Chapter:
        """A move that broke the script is left out, so that resuming is not stuck on it."""
        points = [self._undos[-back] for back in range(min(STORED_UNDOS, len(self._undos)), 0, -1)]
        if self.game.stop:
            points.append(self.point())
        for point in self._lasting:
            self._moments[point.moves] = self._storer.moment(point, lasting=True)
        self._lasting.clear()
        if self.game.next_start:  # its closing carry is the only way back in
            points = []
        for point in points:
            if point.moves not in self._moments:
                self._moments[point.moves] = self._storer.moment(point)
        made, happened = len(self.moves), len(self.happenings)
        if self.game.fault and self._undos:
            _, made, happened = self._undos[-1]
        recent = made if self.game.next_start else made - STORED_UNDOS
        self._moments = {
            number: each for number, each in sorted(self._moments.items()) if each.lasting or number >= recent
        }
        moments, versions = tuple(self._moments.values()), self._storer.versions
        return Chapter(
            self.start,
            tuple(self.moves[:made]),
            tuple(self.happenings[:happened]),
            moments,
            {each.script: versions[each.script] for each in moments if each.script in versions},
        )


def as_offered_now(game: Game, move: Move) -> Move:
    """The choice that a move made, though it or its knot may have been renamed. Any other move stays."""
    if move.verb != "choose":
        return move
    choices = game.choices()
    if move.at in game.director.script.compiled.knots and all(each.at != move.at for each in choices):
        raise Refused("no_such_choice", text=move.text)
    same = (each for each in choices if (each.text, each.nth) == (move.text, move.nth))
    return next(same, None) or _reworded(move, choices) or move


def _reworded(move: Move, choices: Sequence[Move]) -> Move | None:
    likeness = {each: SequenceMatcher(None, each.text, move.text).ratio() for each in choices}
    best = max(choices, key=likeness.__getitem__, default=None)
    return best if best and likeness[best] >= _REWORDED else None
