"""The points worth coming back to, and the moves not yet tried from them."""

from collections import defaultdict
from collections.abc import Hashable
from random import Random

from lastwords.author.search.replayer import Point, Replayer

# Each takes about 20 kB; beyond this, a point is reached by replaying from an earlier one.
MOST_SAVED = 12_000
_MOST_VALUES = 24  # of one reading at one place, but for new extremes
_COUNTERS = 3
_WITNESSES, _PLAIN_WITNESSES = 64, 6

Untried = tuple[Point, int | str]
"""A choice by its index, or another kind of move by name."""


class Frontier:
    """A point is new if it shows a new spot, or if any one reading has a value that is new at its place.

    That keeps the number of points near places × values, not their product, and still keeps the one path
    of many that has raised a counter every time.
    """

    def __init__(self, replayer: Replayer, random: Random, episode: int | None = None) -> None:
        self._episode = episode
        self._replayer = replayer
        self._random = random
        self.unseen = set(replayer.outline.spots)
        self.witnesses: dict[tuple[int, int], list[Point]] = defaultdict(list)
        self.starts: dict[int, list[Point]] = defaultdict(list)
        self.waits: dict[int, list[Point]] = defaultdict(list)  # by episode, where a player can type
        self._own_spots: set[tuple[int, int]] = set()
        self._values: dict[Hashable, dict[str, set[Hashable]]] = defaultdict(lambda: defaultdict(set))
        self._tiers: tuple[list[Untried], ...] = ([], [], [])
        self._tried: set[Hashable] = set()
        self._saved = 0

    def __bool__(self) -> bool:
        return any(self._tiers)

    def take(self) -> Untried:
        """Choices that nobody has taken come first."""
        while True:
            tier = next(each for each in self._tiers if each)
            index = self._random.randrange(len(tier))
            tier[index], tier[-1] = tier[-1], tier[index]
            point, what = untried = tier.pop()
            if tier is self._tiers[0] and isinstance(what, int) and point.offered[what] not in self.unseen:
                self._tiers[1 if point.start.own else 2].append(untried)
            else:
                return untried

    def consider(self, point: Point) -> bool:
        """Note the point at which the replayer stands. True if it is new."""
        own, spots = point.start.own, [(point.episode, spot) for spot in point.spots]
        is_new = not self.unseen.isdisjoint(point.spots) or (own and not self._own_spots.issuperset(spots))
        self.unseen.difference_update(point.spots)
        self._own_spots.update(spots if own else ())
        if point.waiting and (self._has_new_values(point) or is_new):
            is_new = True
            self._keep(point)
        for spot in spots:
            self._remember(self.witnesses[spot], point, is_new)
        if point.move is None and point.waiting:
            self._remember(self.starts[point.episode], point, is_new, _WITNESSES * 8)
        return is_new

    def _remember(self, points: list[Point], point: Point, is_new: bool, most: int = _WITNESSES) -> None:
        if len(points) < (most if is_new else _PLAIN_WITNESSES):
            points.append(point)
        elif is_new:
            points[self._random.randrange(1, most)] = point

    def _has_new_values(self, point: Point) -> bool:
        place, own = self._replayer.place_of(point), point.start.own
        offers = [("offers", len(point.offered)), *((f"offers {spot}", True) for spot in point.offered)]
        values = [*offers, *self._replayer.values_at(point)]
        is_new = self._note(place, own, values)
        if own and self._replayer.is_in_a_circle(
            point
        ):  # there, each count of a counter is a place of its own
            seen = self._values[place, own]
            counters = [each for each in values if len(seen[each[0]]) > 2 and isinstance(each[1], float)]
            for counter in [each for each in counters if each[1] in seen[each[0]]][:_COUNTERS]:
                is_new |= self._note((place, counter), own, values)
        return is_new

    def _note(self, place: Hashable, own: bool, values: list[tuple[str, Hashable]]) -> bool:
        """What is known at the pack's own budgets is not new at any other."""
        tables = self._values[place, True], self._values[place, own]
        found = False
        for key, value in values:
            if value not in tables[0][key] and value not in (seen := tables[1][key]):
                figures = [each for each in seen if isinstance(each, float)] or [0.0]
                if len(seen) < _MOST_VALUES or (
                    isinstance(value, float) and not min(figures) < value < max(figures)
                ):
                    seen.add(value)
                    found = True
        return found

    def _keep(self, point: Point) -> None:
        game, own = self._replayer.game, point.start.own
        if self._saved < MOST_SAVED:
            self._saved += 1
            self._replayer.save(point)
        if game.can_say:
            self.waits[point.episode].append(point)
        if self._episode not in (None, point.episode):
            return
        usual = self._tiers[1 if own else 2]
        for index, spot in enumerate(point.offered):
            (self._tiers[0] if spot in self.unseen else usual).append((point, index))
        if point.waiting == "carry":
            usual += [(point, "nothing"), (point, "known")]
        elif point.waiting == "ask":
            usual.append((point, "answers"))
        for name, can in (
            ("repeat", game.can_repeat),
            ("save", game.can_quicksave),
            ("full", point.waiting == "carry"),
            ("say", game.can_say),
        ):
            if can and own and (name, self._replayer.place_of(point)) not in self._tried:
                self._tried.add((name, self._replayer.place_of(point)))
                usual.append((point, name))
