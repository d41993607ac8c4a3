"""One process's search: unsteered plays, untried moves from saved points, and attempts at goals."""

import contextlib
from collections import Counter
from collections.abc import Callable, Hashable
from random import Random

from lastwords.author.search import goals
from lastwords.author.search.archive import Archive
from lastwords.author.search.goals import Goal
from lastwords.author.search.loops import SUSPICION, LoopWatch
from lastwords.author.search.pilot import Pilot
from lastwords.author.search.stage import Point, Stage, Start
from lastwords.author.search.tally import Failure, Tally
from lastwords.author.search.wishes import Planner
from lastwords.errors import LastWordsError
from lastwords.game.record import Checkpoint, Move
from lastwords.ink import tree

_SHARES = {"roam": 1.5, "stretch": 0.5, "widen": 4, "aim": 5}  # of the work
_FEWEST = {"roam": 24, "stretch": 8}  # plays of each episode, before the search may stop
_DULL_MOVES = 2  # how many in a row end a play that is only looking for something new
_LONGEST_PLAY, _LONGEST_STRETCH = 5000, 250


class Explorer:
    """`tally` is all that is known, here or elsewhere, and `news` what others have not yet been told."""

    def __init__(self, stage: Stage, seed: int, must_stop: Callable[[], bool] = lambda: False) -> None:
        self.stage = stage
        self.tally, self.news = Tally(), Tally()
        self._must_stop = must_stop
        self._random = Random(seed)
        self._found = Tally()
        self._archive = Archive(stage, self._random)
        self._planner = Planner(stage.dials, self._random)
        self._goals = [
            goal for episode in stage.outline.episodes.values() for goal in goals.goals_of(episode)
        ]
        self._spent: Counter[str] = Counter()
        self._rounds: Counter[tuple[str, int]] = Counter()
        self._circles: set[Hashable] = set()  # places where going round has been looked into
        self._slow_choices: Counter[int] = Counter()
        self._suspected: set[tuple[str, str]] = set()
        self._arrive(stage.enter(Start(Checkpoint(1))))
        self._report()

    def advance(self) -> bool:
        """Play once. False if there is nothing left to try."""
        tasks = {"roam": self._roam, "stretch": self._stretch, "widen": self._widen, "aim": self._aim}
        self._goals = [goal for goal in self._goals if goal.is_open(self.tally)]
        entered = list(self._archive.starts)
        due = {name: any(self._rounds[name, n] < fewest for n in entered) for name, fewest in _FEWEST.items()}
        due |= {"widen": bool(self._archive), "aim": any(goal.episode in entered for goal in self._goals)}
        if not any(due.values()):
            return False
        name = min((name for name in tasks if due[name] or name in _FEWEST), key=self._share_used)
        before = self.stage.work
        tasks[name]()
        self._spent[name] += self.stage.work - before + 1
        self._found.moves = self.stage.work - before
        self._report()
        return True

    def _share_used(self, name: str) -> float:
        return self._spent[name] / _SHARES[name]

    def _report(self) -> None:
        found, self._found = self._found, Tally()
        self.tally.add(found)
        self.news.add(found)

    def _next_start(self, task: str) -> Point:
        number = min(self._archive.starts, key=lambda each: self._rounds[task, each])
        self._rounds[task, number] += 1
        starts = self._archive.starts[number]
        return self._random.choice([each for each in starts if each.start.own] or starts)

    def _roam(self) -> None:
        """One episode from start to end, with no steering."""
        first = self._next_start("roam")
        if self.stage.outline.episodes[first.episode].has_chance:
            first = self._restart(first, own=True)
        last = self._walk(
            first, Pilot(self.stage, self._random), lambda point: point.episode == first.episode
        )
        if first.start.own and not self._must_stop():
            self._found.plays[first.episode] += 1
            path = (point for point in last.lineage() if point.start is first.start)
            self._found.deaths.update((first.episode, point.knot) for point in path if point.death)

    def _stretch(self) -> None:
        """One episode at another budget."""
        first = self._restart(self._next_start("stretch"), own=False)
        self._walk(first, self._curious(), lambda point: point.episode == first.episode)

    def _widen(self) -> None:
        point, what = self._archive.take()
        if isinstance(what, int) and self._slow_choices[point.offered[what]] > 1:
            return
        self.stage.go_to(point)
        pilot = self._curious(what if what in ("nothing", "full") else "")
        moves: list[Move | None]
        match what:
            case int():
                moves = [self.stage.game.choices()[what]]
            case "answers":
                moves = [Move("answer", text) for text in pilot.answers(point)]
            case "repeat":
                moves = [pilot.repeat(point)]
            case "save":
                moves = [Move("save")]
            case _:
                moves = [pilot.carry(what)]
        for move in filter(None, moves):
            self._walk(point, pilot, lambda _: False, move)

    def _aim(self) -> None:
        random, archive = self._random, self._archive
        self._suspect_own_budgets()
        ready = [goal for goal in self._goals if goal.episode in archive.starts]
        goal = min(random.sample(ready, min(len(ready), 4)), key=lambda each: each.tries)
        goal.tries += 1
        vertex = random.choice(goal.vertices)
        route = self._planner.route(goal.episode, vertex, self.tally.reached)
        wishes = self._planner.wishes(goal.episode, route.tests, goal.aims)
        if any(self._planner.is_hopeless(goal.episode, aim) for aim in wishes.aims[:1]):
            goal.tries += goal.patience // 10
            return
        if any(aim.key == other.key and aim != other for aim in goal.aims for other in wishes.aims):
            return  # the line is guarded by the very fact that it states
        if len(route.passed) > 1 and random.random() < 0.7:  # what comes first is a goal too
            return
        own = goal.own_budgets or any(name == goal.ending for _, name in self.tally.endings)
        points = [
            point for point in self._witnesses(goal.episode, route.anchor) if point.start.own or not own
        ]
        if not points:
            return
        base = goals.nearest(points, wishes, random)
        guide = {spot for point in base.lineage() for spot in point.spots}
        target = (goal.episode, vertex)
        pilot = Pilot(self.stage, random, wishes=wishes, target=target, guide=guide)
        point = goals.turning_point(base, wishes, random)
        if point is None or (
            not own and any(aim.key == "token_budget()" for aim in wishes.unmet(base.readings))
        ):
            point = self._restart(base.since_start()[0], own=own or random.random() < 0.3, near=base.used)
            pilot.aside_chance *= random.choice((1, 4))
        is_aside = not self.stage.outline.episodes[goal.episode].graph.distances_to(vertex)

        def goes_on(at: Point) -> bool:
            if goal.spot in self._found.reached:
                return False
            return at.episode <= goal.episode and (
                is_aside or bool(goal.ending) or not self._is_past(at, pilot)
            )

        self._walk(point, pilot, goes_on)

    def _is_past(self, point: Point, pilot: Pilot) -> bool:
        """The graph does not show where an event's knot leads back to, so it is played through."""
        events = self.stage.outline.episodes[point.episode].spec.events.values()
        in_event = any(spot < 0 or self.stage.outline.marks[spot].knot in events for spot in point.offered)
        return not in_event and pilot.is_lost(point)

    def _suspect_own_budgets(self) -> None:
        """What failed at another budget is an error only if it can be made to fail at the pack's own."""
        for key, (trouble, play, _) in self.tally.failures.items():
            if not play.start.own and key not in self._suspected:
                self._suspected.add(key)
                episode, at = self.stage.outline.episodes[play.start.checkpoint.episode], trouble.position
                here = [
                    v
                    for v in episode.graph.inward
                    if (v.position.file, v.position.line) == (at.file, at.line)
                ]
                self._goals += [Goal(episode.number, here, 20, own_budgets=True)] if here else []

    def _witnesses(self, number: int, spot: int | None) -> list[Point]:
        """Points just after the spot. If only another process has been there, its play is repeated here."""
        archive = self._archive
        if spot is not None and not archive.witnesses[number, spot]:
            start, moves = self.tally.reached[spot]
            point = self.stage.enter(start)
            self._arrive(point)
            for move in moves:
                point = self.stage.play(point, move)
                self._arrive(point)
        return (spot is not None and archive.witnesses[number, spot]) or archive.starts[number]

    def _restart(self, first: Point, *, own: bool, near: int = 0) -> Point:
        if own and not self.stage.outline.episodes[first.episode].has_chance:
            return first
        start = goals.restart(self.stage, first.start, self._random, own=own, near=near)
        point = self.stage.enter(start, first.parent)
        self._arrive(point)
        return point

    def _curious(self, style: str = "") -> Pilot:
        return Pilot(self.stage, self._random, unseen=self._archive.unseen, style=style)

    def _walk(
        self, point: Point, pilot: Pilot, goes_on: Callable[[Point], bool], move: Move | None = None
    ) -> Point:
        """Play while `goes_on`, or while that finds something new, or while the choices could go round."""
        stage, watch, dull = self.stage, LoopWatch(self.stage), 0
        for _ in range(_LONGEST_PLAY if point.start.own else _LONGEST_STRETCH):
            if not point.waiting or self._must_stop():
                return point
            stage.go_to(point)
            if watch.stale >= SUSPICION:
                if not point.start.own or stage.place_of(point) in self._circles:
                    return point
                if watch.stale % SUSPICION == 0:
                    pilot = self._escaping(point)
                if point.offered and self._random.random() < 0.9:
                    move = stage.game.choices()[watch.least_tried(point, self._random.random())]
            move = move or pilot.move(point)
            if move.verb == "choose" and self._is_slow(point, move):
                return point
            with contextlib.suppress(LastWordsError):  # such as a word where a number is wanted
                point = stage.play(point, move)
            move, is_new = None, self._arrive(point)
            if point.next_start and point.episode + 1 in stage.outline.episodes:
                point = stage.enter(Start(point.next_start, point.start.budget, point.start.own), point)
                is_new, watch = self._arrive(point), LoopWatch(stage)
            dull = 0 if is_new else dull + 1
            if not point.waiting or (
                dull >= _DULL_MOVES and not goes_on(point) and not self._can_circle(point)
            ):
                return point
            watch.see(point)
            if failure := watch.verdict():
                self._found.fail(failure)
                break
        if point.start.own:
            self._circles.update(stage.place_of(each) for each in point.since_start()[-SUSPICION * 4 :])
        return point

    def _is_slow(self, point: Point, move: Move) -> bool:
        """An endless loop takes long to give up on, so a choice that has led into one twice is left alone."""
        if not self._slow_choices:
            return False
        return self._slow_choices[point.offered[self.stage.game.choices().index(move)]] > 1

    def _can_circle(self, point: Point) -> bool:
        episode = self.stage.outline.episodes[point.episode]
        choices = (choice for spot in point.offered for choice in episode.vertices.get(spot, ()))
        died_at_once = point.waiting == "carry" and point.move is not None and point.move.verb == "carry"
        return point.start.own and (died_at_once or not episode.graph.in_circles.isdisjoint(choices))

    def _escaping(self, point: Point) -> Pilot:
        """With the carry and the answers that some end of the episode asks for."""
        nodes = self.stage.outline.episodes[point.episode].nodes
        ends = [node for node in nodes if isinstance(node, tree.Divert) and node.target in ("END", "DONE")]
        here = {spot for each in point.since_start()[-SUSPICION:] for spot in each.spots}
        tests = self._planner.route(point.episode, self._random.choice(ends), here).tests if ends else []
        pilot = Pilot(self.stage, self._random, wishes=self._planner.wishes(point.episode, tests))
        pilot.aside_chance = 0.3
        return pilot

    def _arrive(self, point: Point) -> bool:
        """Record what the move showed. True if the point is new."""
        found, own = self._found, point.start.own
        found.entered.add(point.episode)
        if fresh := [
            spot for spot in point.spots if spot not in self.tally.reached and spot not in found.reached
        ]:
            found.reached |= dict.fromkeys(fresh, point.play())
        found.own_spots.update(point.spots if own else ())
        if point.said and point.move != Move("repeat", point.said[0]):
            statements = self.stage.game.chat.book.statements
            found.told.update(name for text in point.said for name, right in statements(text) if right)
        if point.ending:
            found.endings.add((point.episode, point.ending))
            found.own_endings.update([(point.episode, point.ending)] * own)
        usual = self.stage.outline.episodes[point.episode].spec.budget
        is_starved = (point.start.budget or usual) < usual // 2
        for trouble in point.troubles:
            if trouble.kind == "endless" and point.parent and point.spots:
                self._slow_choices[point.spots[0]] += 1
            if not (is_starved and trouble.kind in ("short-life", "start")):
                found.fail(Failure(trouble, point.play()))
        return self._archive.consider(point)
