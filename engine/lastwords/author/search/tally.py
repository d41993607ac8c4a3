"""What playing has found. Tallies add up, so each process can keep its own."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from lastwords.author.search.replayer import Play, Trouble
from lastwords.game.events import Picture, Sound


class Failure(NamedTuple):
    """A loop has no one moment at which it fails, so it comes with the `states` that it goes round."""

    trouble: Trouble
    play: Play
    states: frozenset[Hashable] = frozenset()

    @property
    def rank(self) -> tuple[bool, int]:
        """The least is the best evidence."""
        return not self.play.start.own, len(self.play.moves)


@dataclass
class Tally:
    """`reached` has a play that shows each spot. What is `own` was met at the pack's own budgets.

    `plays`, `deaths` and `usually_told` are of unsteered plays of an episode, so that they say what is usual.
    A death is counted by episode, knot, and whether the window was full.
    """

    reached: dict[int, Play] = field(default_factory=dict)
    own_spots: set[int] = field(default_factory=set)
    endings: set[tuple[int, str]] = field(default_factory=set)
    own_endings: set[tuple[int, str]] = field(default_factory=set)
    told: set[str] = field(default_factory=set)
    usually_told: set[str] = field(default_factory=set)
    media: set[tuple[int, Picture | Sound]] = field(default_factory=set)
    entered: set[int] = field(default_factory=set)
    failures: dict[tuple[str, str], Failure] = field(default_factory=dict)
    plays: Counter[int] = field(default_factory=Counter)
    deaths: Counter[tuple[int, str, bool]] = field(default_factory=Counter)
    moves: int = 0

    def fail(self, failure: Failure) -> None:
        known = self.failures.get(failure.trouble.key)
        if known is None or failure.rank < known.rank:
            self.failures[failure.trouble.key] = failure

    def add(self, news: "Tally") -> None:
        for spot, play in news.reached.items():
            self.reached.setdefault(spot, play)
        self.own_spots |= news.own_spots
        self.endings |= news.endings
        self.own_endings |= news.own_endings
        self.told |= news.told
        self.usually_told |= news.usually_told
        self.media |= news.media
        self.entered |= news.entered
        for failure in news.failures.values():
            self.fail(failure)
        self.plays.update(news.plays)
        self.deaths.update(news.deaths)
        self.moves += news.moves
