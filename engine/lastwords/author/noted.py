"""A game that notes where in the script it is, for the tools that show that to an author."""

from typing import NamedTuple

from lastwords.game.config import EpisodeConfig
from lastwords.game.director import Director
from lastwords.game.game import Game
from lastwords.game.record import Checkpoint
from lastwords.ink import Position

START = "(start)"


class Fill(NamedTuple):
    used: int
    budget: int


class NotingDirector(Director):
    """`place` is the scene, or in a script that has none, the knot. `fills` are the window on entering each.

    `last_alive` is the last line or choice that a living AI reached. `sources` has the line from which a
    move's happenings came, by the index of the first; whoever reads it clears it between moves.
    """

    def begin(self, config: EpisodeConfig, start: Checkpoint) -> None:
        super().begin(config, start)
        self.place = START
        self.fills: dict[str, Fill] = {}
        self.last_alive: Position | None = None
        self.sources: dict[int, Position | None] = {}

    def enter(self, knot: str) -> None:
        super().enter(knot)
        self.sources[len(self.chat.outbox)] = self.runtime.position
        if self.chat.dead:
            return
        self.last_alive = self.runtime.position
        if self.script.scenes:
            knot = self.flow.scene
        elif knot and (self.flow.returns or self.script.compiled.knots[knot].is_function):
            return
        if knot:
            self.place = knot
            if knot not in self.fills:
                self.fills = self.fills | {knot: Fill(self.chat.window.used, self.chat.window.budget)}

    def _arrive_in(self, scene: str) -> bool:
        """A life may end in a scene that has shown no line."""
        if is_new := super()._arrive_in(scene):
            self.last_alive = self.script.compiled.knots[scene].position
        return is_new


class NotedGame(Game):
    director: NotingDirector

    def __init__(self, config: EpisodeConfig, start: Checkpoint) -> None:
        self.director = NotingDirector(config, start)
        self._open(config, start)
