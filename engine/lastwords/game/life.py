"""Death and waking, as one state machine. docs/architecture.md draws it."""

from typing import Literal, NamedTuple

from lastwords.ink.runtime import Bookmark

Phase = Literal["living", "waking", "ended", "ended_waking", "mourning"]
Stop = Literal["choices", "last_chance", "ask", "died", "ended"]
"""Why the script is not running."""


class Interruption(NamedTuple):
    """Where a death fell: the place, the event knots that it was inside, and a question still owed."""

    place: Bookmark
    returns: tuple[Bookmark, ...]
    asking: str


class Life(NamedTuple):
    """Each method gives the next state. `deaths` counts the episode's, and `in_a_row` those since a move."""

    phase: Phase = "living"
    interruption: Interruption | None = None
    deaths: int = 0
    in_a_row: int = 0

    @property
    def is_dead(self) -> bool:
        """From the end of a life to the next waking, nothing is heard or charged."""
        return self.phase not in ("living", "waking")

    @property
    def is_unmourned(self) -> bool:
        return self.phase in ("ended", "ended_waking")

    @property
    def is_mourning(self) -> bool:
        return self.phase == "mourning"

    @property
    def is_waking(self) -> bool:
        return self.phase in ("waking", "ended_waking")

    def ended(self) -> "Life":
        """The window overflowed, or the script or the player closed it."""
        return self._replace(phase="ended_waking" if self.is_waking else "ended", deaths=self.deaths + 1)

    def mourned(self, here: Interruption) -> "Life":
        """The script stops, for its death knot and then the carry.

        A life that ended while waking leaves the story where the one before it did.
        """
        interruption = self.interruption if self.is_waking else here
        return self._replace(phase="mourning", interruption=interruption, in_a_row=self.in_a_row + 1)

    def woken(self) -> "Life":
        return self._replace(phase="waking")

    def in_the_story(self) -> "Life":
        """The wake knot has led into a scene."""
        return self._replace(phase="ended" if self.is_dead else "living") if self.is_waking else self

    def handed_back(self) -> "Life":
        return self.in_the_story()._replace(interruption=None)

    def played(self) -> "Life":
        """The player has made a move, so the budget leaves room for one."""
        return self._replace(in_a_row=0) if self.in_a_row else self
