"""One try at a goal: go back along the play that came nearest, and go differently from there."""

from itertools import takewhile

from lastwords.author.search.goals import Goal
from lastwords.author.search.picker import MovePicker
from lastwords.author.search.playthrough import Playthrough
from lastwords.author.search.readings import Readings, fact_in
from lastwords.author.search.replayer import Point
from lastwords.author.search.steering import Need, Steering
from lastwords.game.replies import is_telling

ROOMY = 128_000
_MOST_TOLD = 3
_TRIES_NEARBY = 3  # before any that goes back through whole episodes
_SPARE_MOVES = 2  # for each try so far, beyond those of the play that came nearest
_BUDGET = "token_budget()"


class Attempt:
    def __init__(self, playthrough: Playthrough, goal: Goal) -> None:
        self._playthrough = playthrough
        self._random = playthrough.random
        self._goal = goal
        self._episode = playthrough.replayer.outline.episodes[goal.episode]
        self._vertex = playthrough.random.choice(goal.vertices)
        self._route = playthrough.planner.route(goal.episode, self._vertex, playthrough.tally.reached)
        self._steering = playthrough.planner.steering(goal.episode, self._route.tests, goal.needs)
        knot = self._episode.graph.path_of(self._route.top)
        self._event = next((name for name, each in self._episode.spec.events.items() if each == knot), "")
        self._moves_left = 0
        self._own = goal.own_budgets or any(name == goal.ending for _, name in playthrough.tally.endings)

    def make(self) -> None:
        playthrough, goal, steering = self._playthrough, self._goal, self._steering
        goal.tries += 1
        if any(playthrough.planner.is_hopeless(goal.episode, need) for need in steering.needs[:1]):
            goal.tries += goal.patience // 10
            return
        if any(need.key == other.key and need != other for need in goal.needs for other in steering.needs):
            return  # the line is guarded by the very fact that it states
        if len(self._route.passed) > 1 and not goal.ending and self._random.random() < 0.7:
            return  # what comes before it is a goal too
        if not (points := self._candidates()):
            return
        base = self._nearest(points)
        playthrough.planner.deepen(goal.episode, steering, _readings_at(base))
        guide = {spot for each in base.lineage() for spot in each.spots}
        picker = MovePicker(
            playthrough.replayer,
            self._random,
            steering=steering,
            target=(goal.episode, self._vertex),
            guide=guide,
        )
        point = self._short_way(base, picker) or self._long_way(base, picker)
        way = takewhile(lambda each: each is not point, base.lineage())
        steps = len(list(way)) if point in base.lineage() else len(base.since_start())
        self._moves_left = steps + len(picker.to_tell) + len(self._route.passed)
        playthrough.walk(point, picker, lambda at: self._is_still_on(at, picker))

    def _short_way(self, base: Point, picker: MovePicker) -> Point | None:
        """Plans to type what is missing at the last choices before the goal. Gives those, if that is all."""
        playthrough, steering, random = self._playthrough, self._steering, self._random
        is_reply = self._event == "say"
        way = base.since_start() if is_reply else base.since_start()[:-1]
        if not way or way[-1].waiting != "choices" or not (is_reply or random.random() < 0.8):
            return None
        playthrough.replayer.go_to(point := way[-1])
        game = playthrough.replayer.game
        unmet = steering.unmet(_readings_at(base))
        missed = [name for need in unmet if (name := fact_in(need.key)) and steering.facts.get(name)]
        lines = [game.chat.book.example(name) for name in missed if name in game.chat.book.facts]
        lines = [each for each in lines if each and (game.chat.repeats or not is_telling(game.chat, each))]
        picker.to_tell, picker.tell_at = lines[:_MOST_TOLD], point.offered
        if is_reply:
            words = playthrough.replayer.own_words[point.episode]
            picker.to_tell += [words.line(random, steering, lines) for _ in range(2)]
        is_enough = lines and (len(lines) == len(unmet) or random.random() < 0.2)
        return point if is_reply or is_enough else None

    def _long_way(self, base: Point, picker: MovePicker) -> Point:
        point = self._turning_point(base)
        if self._random.random() < 0.8:
            _keep_what_was_carried(base, self._steering, self._playthrough)
        budget = None if self._own else self._budget_for(base, is_needed=point is None)
        if point is None or budget:
            point = self._playthrough.begin_again(base.since_start()[0], budget)
            picker.aside_chance *= 1 if budget else 5
        return point

    def _is_still_on(self, point: Point, picker: MovePicker) -> bool:
        found = self._playthrough.found
        is_met = self._goal.spot in (found.own_spots if self._own else found.reached)
        if is_met or point.episode > self._goal.episode:
            return False
        self._moves_left -= 1
        if not self._episode.graph.distances_to(self._vertex):  # only an event leads there
            return self._moves_left > 0 or self._event not in ("say", "note", "wake")
        is_overdue = self._route.anchor is not None and self._moves_left < -_SPARE_MOVES * self._goal.tries
        return bool(self._goal.ending) or not (is_overdue or picker.is_lost(point))

    def _candidates(self) -> list[Point]:
        """Points just after the last line before the goal; or in its knot, if only a death leads there."""
        playthrough, spot = self._playthrough, self._route.anchor
        if spot is None and self._event != "say":
            paths = map(self._episode.graph.path_of, (self._route.top, self._vertex))
            knots = [path.partition(".")[0] for path in paths]
            marks = playthrough.replayer.outline.marks
            spots = [
                each
                for each in self._episode.vertices
                if each in playthrough.tally.reached and marks[each].knot in knots
            ]
            spot = self._random.choice(spots) if spots else None
        points = [] if spot is None else self._witnesses(spot)
        if self._event == "say":
            points = playthrough.frontier.waits[self._goal.episode]
        own = [point for point in points if point.start.own]
        points = own if self._own or (own and self._random.random() < 0.5) else points
        return points or [
            each
            for each in playthrough.frontier.starts[self._goal.episode]
            if each.start.own or not self._own
        ]

    def _witnesses(self, spot: int) -> list[Point]:
        """If only another process has been there, its play is repeated here."""
        playthrough, key = self._playthrough, (self._goal.episode, spot)
        start, moves = playthrough.tally.reached[spot]
        if not playthrough.frontier.witnesses[key] and start.checkpoint.episode == self._goal.episode:
            point = playthrough.begin(start)
            for move in moves:
                point = playthrough.replayer.play(point, move)
                playthrough.arrive(point)
        return playthrough.frontier.witnesses[key]

    def _nearest(self, points: list[Point]) -> Point:
        def shortfall(point: Point) -> float:
            readings = _readings_at(point)
            gaps = ((need, need.gap(readings.get(need.key))) for need in self._steering.needs)
            return sum((0.3 if _can_be_carried(need) else 1) * gap / (gap + 1) for need, gap in gaps)

        most = 200 if self._goal.tries == 1 else self._random.choice((3, 16, 64, 200))
        few = self._random.sample(points, min(len(points), most))
        return min(few, key=shortfall)

    def _turning_point(self, base: Point) -> Point | None:
        """None says to begin the episode again."""
        random, steering = self._random, self._steering
        earlier = [point for point in base.lineage() if point.waiting and point is not base]
        if self._goal.tries <= _TRIES_NEARBY:
            earlier = earlier[: len(base.since_start())]  # as far as the carry into this episode
        if not earlier or (self._route.anchor is None and not self._steering.words and random.random() < 0.4):
            return None
        unmet = steering.unmet(base.readings or earlier[0].readings)
        spots = {
            spot for spot, effects in steering.effects.items() if any(need in unmet for need, _ in effects)
        }
        carry = next((point for point in earlier if point.waiting == "carry"), None)
        if not (steering.phrases or steering.words) and not any(map(_can_be_carried, unmet)):
            carry = None
        asks = any(not _can_be_carried(need) for need in unmet)
        turns = [
            p
            for p in earlier
            if p is carry or (asks and p.waiting == "ask") or not spots.isdisjoint(p.offered)
        ]
        if carry and all(map(_can_be_carried, unmet)) and random.random() < 0.8:
            return carry
        roll = random.random()
        if turns and roll < 0.3:
            # Far enough back to put everything right, within the latest episode that can.
            return [point for point in turns if point.episode == turns[0].episode or point is carry][-1]
        if turns and roll < 0.6:
            return carry if carry and roll < 0.45 else random.choice(turns)
        if roll < 0.8:
            return earlier[min(len(earlier) - 1, int(random.expovariate(0.4)))]
        return None

    def _budget_for(self, base: Point, *, is_needed: bool) -> int | None:
        """One that the conditions ask for; or one that ends a life about here, or somewhere else."""
        random, usual = self._random, self._episode.spec.budget
        for need in self._steering.unmet(base.readings | {_BUDGET: base.start.budget or usual}):
            if need.key == _BUDGET and isinstance(need.value, int):
                return min(need.value + {"<": -1, ">": 1, "!=": 1}.get(need.operator, 0), ROOMY * 100) or None
        roll = random.random()
        if not is_needed or roll < 0.25:
            return None
        if base.move and base.parent and roll < 0.8:
            least, most = sorted((base.parent.used, base.used))
            return random.randint(least, most) if roll < 0.6 else int(most * random.uniform(0.6, 1.2))
        return any_budget(usual, random.random())


def any_budget(usual: int, chance: float) -> int:
    """From half the usual to a little more, and now and then one that never fills."""
    return max(ROOMY, usual * 2) if chance > 0.9 else int(usual * (0.5 + chance))


def _readings_at(point: Point) -> Readings:
    return point.readings or (point.parent.readings if point.parent else {})


def _can_be_carried(need: Need) -> bool:
    return fact_in(need.key) is not None or need.key.endswith(")")


def _keep_what_was_carried(base: Point, steering: Steering, playthrough: Playthrough) -> None:
    """The play may have come this far because of what its last carry held."""
    woken = next((point for point in base.lineage() if point.move and point.move.verb == "carry"), None)
    if woken and woken.move:
        book = playthrough.replayer.outline.pack.fact_book({})
        for kept in woken.move.memory:
            for name, right in book.statements(kept.text):
                steering.kept.setdefault(name, right)
        steering.voice = "own" if any(kept.kind == "engram" for kept in woken.move.memory) else "none"
