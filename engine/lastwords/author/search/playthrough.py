"""Playing on from a point, and recording all that is met."""

import contextlib
from collections import Counter
from collections.abc import Callable, Hashable
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.author.graph import is_stop
from lastwords.author.search.frontier import Frontier
from lastwords.author.search.loops import SUSPICION, LoopWatch
from lastwords.author.search.picker import MovePicker
from lastwords.author.search.planner import Planner
from lastwords.author.search.replayer import Point, Replayer, Start
from lastwords.author.search.tally import Failure, Tally
from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.record import DRAFTING, Move, Record
from lastwords.window.window import size_of

_DULL_MOVES = 2  # how many in a row end a play that is only looking for something new
_MOVES_AMONG_KNOWN_LINES = 4  # and so do these, though each shows a new value
_LONGEST_PLAY, _LONGEST_AT_ANOTHER_BUDGET = 5000, 150
_SHORTEST_LIFE = 60  # tokens beyond the rules
_AT_ANY_BUDGET = ("dead-end", "fault", "endless")


class Focus(NamedTuple):
    """What to search: one `episode`, at one `budget` in place of every other, or with None, all."""

    episode: int | None = None
    budget: int | None = None
    seed: int = 0


class Playthrough:
    """`tally` is all that is known, here or elsewhere, but for what the plays under way have `found`."""

    def __init__(self, replayer: Replayer, focus: Focus, must_stop: Callable[[], bool]) -> None:
        self.replayer = replayer
        self.must_stop = must_stop
        self.random = Random(focus.seed)
        self.focus = focus
        self.tally, self.found = Tally(), Tally()
        self.frontier = Frontier(replayer, self.random, focus.episode)
        self.planner = Planner(replayer.conditions, self.random)
        self._circles: set[Hashable] = set()  # places where going round has been looked into
        self._left: set[int] = set()  # hashes of the states from which a play has got to an end
        self._slow_choices: Counter[int] = Counter()

    def begin(self, start: Start, parent: Point | None = None) -> Point:
        point = self.replayer.enter(start, parent)
        self.arrive(point)
        return point

    def begin_again(self, first: Point, budget: int | None = None) -> Point:
        """From the same checkpoint, changed only as `--seed` and `--budget` would change it."""
        start, checkpoint = first.start, first.start.checkpoint
        episode = self.replayer.outline.episodes[first.episode]
        budget = budget if episode.uses_the_window and not self.focus.budget else None
        if episode.has_chance:
            checkpoint = replace(checkpoint, seed=self.random.randrange(1000))
        elif budget is None:
            return first
        if budget is None:
            return self.begin(Start(checkpoint, start.budget, start.own), first.parent)
        opening = EpisodeConfig(self.replayer.outline.pack, self.replayer.tokenizer, first.episode).opening(
            checkpoint.memory
        )
        return self.begin(
            Start(checkpoint, max(budget, size_of(opening) + _SHORTEST_LIFE), own=False), first.parent
        )

    def follow(self, record: Record) -> None:
        """Play a whole game that is known to work, so that the search can branch off from it."""
        point = None
        for chapter in record.chapters:
            if chapter.start.episode not in self.replayer.outline.episodes:
                return
            point = self.begin(
                Start(chapter.start, record.budget, own=record.budget == self.focus.budget), point
            )
            for move in chapter.moves:
                if move.verb not in DRAFTING and not self.must_stop():
                    point = self.replayer.play(point, move)
                    self.arrive(point)

    def walk(
        self,
        point: Point,
        picker: MovePicker,
        goes_on: Callable[[Point], bool] | None = None,
        move: Move | None = None,
    ) -> Point:
        """Play while `goes_on`, or without it while that finds something new; and out of any circle."""
        replayer, watch, dull = self.replayer, LoopWatch(self.replayer), 0
        known, reached = 0, len(self.found.reached)
        for _ in range(_LONGEST_PLAY if point.start.own else _LONGEST_AT_ANOTHER_BUDGET):
            if not point.waiting or self.must_stop():
                return point
            replayer.go_to(point)
            if watch.stale >= SUSPICION:
                if not point.start.own or replayer.place_of(point) in self._circles:
                    return point
                if watch.stale % SUSPICION == 0:
                    picker = self._escaping(point)
                if point.offered and self.random.random() < 0.9:
                    move = replayer.game.choices()[watch.least_tried(point, self.random.random())]
            move = move or picker.move(point)
            if move.verb == "choose" and self._is_slow(point, move):
                return point
            with contextlib.suppress(LastWordsError):  # such as a word where a number is wanted
                point = replayer.play(point, move)
            move, is_new = None, self.arrive(point)
            if not point.waiting and point.start.own:
                self._left.update(map(hash, watch.states))
            if point.next_start and point.episode + 1 in replayer.outline.episodes:
                point = replayer.enter(Start(point.next_start, point.start.budget, point.start.own), point)
                is_new, watch = self.arrive(point), LoopWatch(replayer)
            dull = 0 if is_new else dull + 1
            known = 0 if len(self.found.reached) > reached else known + 1
            reached = len(self.found.reached)
            is_wanted = goes_on(point) if goes_on else dull < _DULL_MOVES and known < _MOVES_AMONG_KNOWN_LINES
            if not point.waiting or not (is_wanted or self._can_circle(point)):
                return point
            watch.see(point)
            if failure := watch.verdict():
                self.found.fail(failure)
                break
        if point.start.own:
            self._circles.update(replayer.place_of(each) for each in point.since_start()[-SUSPICION * 4 :])
        return point

    def _is_slow(self, point: Point, move: Move) -> bool:
        """An endless loop takes long to give up on, so a choice that has led into one twice is left alone."""
        if not self._slow_choices:
            return False
        return self._slow_choices[point.offered[self.replayer.game.choices().index(move)]] > 1

    def _can_circle(self, point: Point) -> bool:
        if point.waiting == "carry" and point.move and point.move.verb == "carry":
            return point.start.own  # a life with no choice in it
        if not point.start.own or not self.replayer.is_in_a_circle(point):
            return False
        return (
            self.replayer.place_of(point) not in self._circles
            and hash(self.replayer.state_of(point)) not in self._left
        )

    def _escaping(self, point: Point) -> MovePicker:
        """With the carry and the answers that some end of the episode asks for."""
        nodes = self.replayer.outline.episodes[point.episode].nodes
        ends = list(filter(is_stop, nodes))
        here = {spot for each in point.since_start()[-SUSPICION:] for spot in each.spots}
        tests = self.planner.route(point.episode, self.random.choice(ends), here).tests if ends else []
        steering = self.planner.steering(point.episode, tests)
        self.planner.deepen(point.episode, steering, point.readings)
        picker = MovePicker(self.replayer, self.random, steering=steering)
        picker.aside_chance = 0.3
        return picker

    def facts_told(self, point: Point) -> list[str]:
        if not point.said or point.move == Move("repeat", point.said[0]):
            return []
        statements = self.replayer.game.chat.book.statements
        return [name for text in point.said for name, right in statements(text) if right]

    def arrive(self, point: Point) -> bool:
        """Record what the move showed. True if the point is new."""
        found, own = self.found, point.start.own
        found.entered.add(point.episode)
        if fresh := [
            spot for spot in point.spots if spot not in self.tally.reached and spot not in found.reached
        ]:
            found.reached |= dict.fromkeys(fresh, point.play())
        found.own_spots.update(point.spots if own else ())
        found.told.update(self.facts_told(point))
        found.media.update((point.episode, each) for each in point.media)
        if point.ending:
            found.endings.add((point.episode, point.ending))
            if own:
                found.own_endings.add((point.episode, point.ending))
        usual = self.replayer.outline.episodes[point.episode].spec.budget
        is_starved = (point.start.budget or usual) < usual // 2
        for trouble in point.troubles:
            if trouble.kind == "endless" and point.parent and point.spots:
                self._slow_choices[point.spots[0]] += 1
            if trouble.kind in _AT_ANY_BUDGET or not is_starved:
                found.fail(Failure(trouble, point.play()))
        return self.frontier.consider(point)
