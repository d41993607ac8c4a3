"""One process's search: unsteered plays, untried moves from saved points, and attempts at goals."""

from collections import Counter
from collections.abc import Callable, Iterable

from lastwords.author.search.attempts import Attempt, any_budget
from lastwords.author.search.goals import goal_to_provoke, goals_of
from lastwords.author.search.picker import MovePicker
from lastwords.author.search.playthrough import Focus, Playthrough
from lastwords.author.search.replayer import Point, Replayer, Start
from lastwords.author.search.tally import Tally
from lastwords.game.record import Checkpoint, Move, Record

_SHARES = {"random": 1.5, "other budget": 0.5, "untried": 3, "goal": 5}  # of the work
_FEWEST = {"random": 24, "other budget": 8}  # plays of each episode, before the search may stop
_USUAL_PLAY = 40  # moves; where plays are longer, fewer will do
_LEAST_ON_UNTRIED_MOVES = 10_000  # moves
_LATELY = 100  # moves
_MOST_CREDIT = 10  # spots
_GOALS_COMPARED = 6
_SHARE_IN_FOCUS = 0.8  # the other plays bring new carries from the episodes before
_LINES_AT_A_PLACE = 3


class Scheduler:
    """`tally` is all that is known, here or elsewhere, and `news` what others have not yet been told."""

    def __init__(
        self, replayer: Replayer, focus: Focus, must_stop: Callable[[], bool] = lambda: False
    ) -> None:
        self._replayer = replayer
        self._playthrough = playthrough = Playthrough(replayer, focus, must_stop)
        self._random, self._frontier = playthrough.random, playthrough.frontier
        self.tally, self.news = playthrough.tally, Tally()
        self._focus = focus
        episodes = (
            each for each in replayer.outline.episodes.values() if focus.episode in (None, each.number)
        )
        self._goals = [goal for episode in episodes for goal in goals_of(episode)]
        self._spent: Counter[str] = Counter()
        self._charged = dict.fromkeys(_SHARES, 0.0)
        self._lately = dict.fromkeys(_SHARES, 0.0)  # spots reached
        self._rounds: Counter[tuple[str, int]] = Counter()
        self._work_on_goals = 0
        self._provoked: set[tuple[str, str]] = set()
        playthrough.begin(Start(Checkpoint(1, focus.seed), focus.budget))
        self._report(replayer.work)

    def follow(self, records: Iterable[Record]) -> None:
        before = self._replayer.work
        for record in records:
            self._playthrough.follow(record)
        self._report(self._replayer.work - before)

    def advance(self) -> bool:
        """Play once. False if there is nothing left that is worth trying."""
        tasks = {
            "random": self._play_at_random,
            "other budget": self._play_at_another_budget,
            "untried": self._play_untried_moves,
            "goal": self._attempt_a_goal,
        }
        self._review_goals()
        entered = list(self._frontier.starts)
        due = {name: self._has_too_few_plays(name, entered) for name in _FEWEST}
        due["goal"] = any(goal.episode in entered for goal in self._goals)
        # With every goal met or given up, a large story would still have untried moves for hours.
        due["untried"] = (
            bool(self._frontier) and self._replayer.work < self._work_on_goals * 1.5 + _LEAST_ON_UNTRIED_MOVES
        )
        is_searching = due["untried"] or due["goal"]
        names = [name for name in tasks if due[name] or (is_searching and name in _FEWEST)]
        if not names:
            return False
        name, before = min(names, key=lambda each: self._charged[each]), self._replayer.work
        tasks[name]()
        self._charge(name, self._replayer.work - before + 1)
        self._report(self._replayer.work - before)
        return True

    def _charge(self, task: str, work: int) -> None:
        """A task that has lately been reaching new lines gets more than its share."""
        self._spent[task] += work
        lately = self._lately[task] * (1 - 1 / _LATELY) ** work + len(self._playthrough.found.reached)
        self._lately[task] = lately
        self._charged[task] += work / _SHARES[task] / (1 + min(lately, _MOST_CREDIT))

    def _has_too_few_plays(self, task: str, episodes: list[int]) -> bool:
        fewest = _FEWEST[task]
        has_had_its_turn = self._spent[task] > fewest * _USUAL_PLAY * len(episodes)
        return not has_had_its_turn and any(self._rounds[task, number] < fewest for number in episodes)

    def _report(self, moves: int) -> None:
        found, self._playthrough.found = self._playthrough.found, Tally()
        found.moves = moves
        self.tally.add(found)
        self.news.add(found)

    def _review_goals(self) -> None:
        for key, (trouble, (start, _), _) in self.tally.failures.items():
            if not start.own and key not in self._provoked:
                self._provoked.add(key)
                episode = self._replayer.outline.episodes[start.checkpoint.episode]
                self._goals += filter(None, [goal_to_provoke(episode, trouble.position)])
        self._goals = [goal for goal in self._goals if goal.is_open(self.tally)]
        for goal in self._goals:
            goal.settle_for_less(self.tally)
        if self._goals:
            self._work_on_goals = self._replayer.work

    def _next_start(self, task: str) -> Point:
        number = min(self._frontier.starts, key=lambda each: self._rounds[task, each])
        if self._focus.episode in self._frontier.starts and self._random.random() < _SHARE_IN_FOCUS:
            number = self._focus.episode or number
        self._rounds[task, number] += 1
        starts = self._frontier.starts[number]
        return self._random.choice([each for each in starts if each.start.own] or starts)

    def _play_at_random(self) -> None:
        """One episode from start to end, with no steering, no repeats and no early quicksave."""
        playthrough = self._playthrough
        first = playthrough.begin_again(self._next_start("random"))
        picker = MovePicker(self._replayer, self._random)
        picker.aside_chance = 0
        last = playthrough.walk(first, picker, lambda at: at.episode == first.episode)
        if first.start.own and not playthrough.must_stop():
            playthrough.found.plays[first.episode] += 1
            for point in last.lineage():
                if point.start is not first.start:
                    continue
                playthrough.found.usually_told.update(playthrough.facts_told(point))
                if point.death:
                    playthrough.found.deaths[first.episode, point.knot, point.death.cause == "overflow"] += 1

    def _play_at_another_budget(self) -> None:
        """One episode at another budget."""
        first = self._next_start("other budget")
        usual = self._replayer.outline.episodes[first.episode].spec.budget
        again = self._playthrough.begin_again(first, any_budget(usual, self._random.random()))
        self._playthrough.walk(again, self._picker_of_unseen(), lambda at: at.episode == first.episode)

    def _play_untried_moves(self) -> None:
        point, what = self._frontier.take()
        self._replayer.go_to(point)
        picker = self._picker_of_unseen(str(what) if what in ("nothing", "full") else "")
        moves: list[Move | None]
        match what:
            case int():
                moves = [self._replayer.game.choices()[what]]
            case "answers":
                moves = [Move("answer", text) for text in picker.answers(point)]
            case "repeat":
                moves = [picker.repeat(point)]
            case "say":
                moves = [picker.say(point) for _ in range(_LINES_AT_A_PLACE)]
            case "save":
                moves = [Move("save")]
            case _:
                moves = [picker.carry(what)]
        for move in filter(None, moves):
            self._playthrough.walk(point, picker, move=move)

    def _attempt_a_goal(self) -> None:
        ready = [goal for goal in self._goals if goal.episode in self._frontier.starts]
        few = self._random.sample(ready, min(len(ready), _GOALS_COMPARED))
        Attempt(self._playthrough, max(few, key=lambda goal: goal.neglect)).make()

    def _picker_of_unseen(self, style: str = "") -> MovePicker:
        return MovePicker(self._replayer, self._random, unseen=self._frontier.unseen, style=style)
