"""Playing each episode at its own budget, and at the others that would move its first death."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise

import msgspec

from lastwords.author.noted import START
from lastwords.author.tune.players import Players, Run
from lastwords.author.tune.pressure import Demands
from lastwords.game.config import ROOM_TO_LIVE, EpisodeConfig
from lastwords.game.events import Cause
from lastwords.game.pack import Pack
from lastwords.game.record import Checkpoint
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.tokens import LARGEST_BUDGET
from lastwords.window.window import size_of

HABITS = ("terse", "usual", "wordy")
_SAMPLES = 8  # budgets tried before any halving, in case a scene comes up twice
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10_000)
_MOST_STEPS = 200


class Span(msgspec.Struct, frozen=True):
    """From budget `least` to `most`, or to any if that is None, the first life ends so."""

    least: int
    most: int | None
    scene: str
    cause: Cause | None


class Carry(msgspec.Struct, frozen=True):
    scene: str
    facts: tuple[str, ...]
    tokens: int
    allowance: int
    pressure: float


class Ending(msgspec.Struct, frozen=True):
    scene: str
    cause: Cause | None
    used: int


class Habit(msgspec.Struct, frozen=True):
    """One player's episode. `used` is the window on entering each scene."""

    used: dict[str, int]
    lives: list[Ending]
    carries: list[Carry]
    budgets: list[Span]
    stopped: str


class Tuning(msgspec.Struct, frozen=True):
    """What `--json` writes for an episode. Budgets were tried in multiples of `step`."""

    number: int
    title: str
    budget: int
    opening: int
    step: int
    scenes: list[str]
    players: dict[str, Habit]


def tune(
    pack: Pack, episode: int | None = None, budget: int | None = None, seed: int = 0
) -> Iterator[Tuning]:
    """Every episode, or one. Each starts from what the usual player carried out of the one before."""
    for config, start, players in _episodes(pack, episode, seed):
        if episode in (None, config.number):
            yield _tuning(config._replace(override=budget), start, players)


def sample_carries(pack: Pack, last_episode: int | None = None) -> dict[int, list[Carry]]:
    """By episode, the carries of one player who chooses at random, at the pack's own budgets."""
    episodes = _episodes(pack, last_episode, 0, habit=0)
    return {config.number: _carries(players.play(0, None)) for config, _, players in episodes}


def _episodes(
    pack: Pack, last: int | None, seed: int, habit: str | int = "usual"
) -> Iterator[tuple[EpisodeConfig, Checkpoint, Players]]:
    pack.episode(last or 1)
    tokenizer, demands, start = load_tokenizer(pack.spec.tokenizer), Demands(pack), Checkpoint(1, seed)
    last = last or len(pack.spec.episodes)
    for number in range(1, last + 1):
        config = EpisodeConfig(pack, tokenizer, number)
        players = Players(config, start, demands)
        yield config, start, players
        if number < last:
            start = players.play(habit, None).next_start or Checkpoint(number + 1, seed)


def _tuning(config: EpisodeConfig, start: Checkpoint, players: Players) -> Tuning:
    opening = size_of(config.opening(start.memory))
    roomy = {habit: players.play(habit, LARGEST_BUDGET) for habit in HABITS}
    # Beyond the longest first life no budget matters; but a life in a loop has no length.
    longest = max(run.lives[0].fill.used if run.lives else 4 * config.budget for run in roomy.values())
    top = min(max(longest + longest // 4, config.budget), LARGEST_BUDGET)
    step = next((each for each in _STEPS if (top - opening) / each <= _MOST_STEPS), _STEPS[-1])
    grid = range(-(-(opening + ROOM_TO_LIVE) // step) * step, min(top + step, LARGEST_BUDGET + 1), step)
    habits = {}
    for habit in HABITS:
        run = players.play(habit, config.override)
        habits[habit] = Habit(
            {scene: fill.used for scene, fill in run.fills.items()},
            [Ending(life.scene, life.cause, life.fill.used) for life in run.lives],
            _carries(run),
            _spans(players, habit, grid, roomy[habit]) if grid else [],
            run.stopped,
        )
    met = {
        scene
        for each in habits.values()
        for scene in (
            *each.used,
            *(life.scene for life in each.lives),
            *(span.scene for span in each.budgets),
        )
    }
    scenes = [name for name in (START, *config.pack.script(config.number).compiled.knots) if name in met]
    return Tuning(
        config.number, config.pack.title_of(config.number), config.budget, opening, step, scenes, habits
    )


def _carries(run: Run) -> list[Carry]:
    return [
        Carry(life.scene, each.facts, each.tokens, each.allowance, round(each.ratio, 2))
        for life in run.lives
        if (each := life.pressure)
    ]


def _spans(players: Players, habit: str, grid: range, roomy: Run) -> list[Span]:
    """Halves the gap between any two budgets that end the first life differently."""

    def first_end(run: Run) -> tuple[str, Cause | None]:
        return (run.lives[0].scene, run.lives[0].cause) if run.lives else (START, None)

    @cache
    def end_at(index: int) -> tuple[str, Cause | None]:
        return first_end(players.play(habit, grid[index], lives=1))

    tried = {(len(grid) - 1) * each // _SAMPLES for each in range(_SAMPLES + 1)}
    while fresh := {(a + b) // 2 for a, b in pairwise(sorted(tried)) if end_at(a) != end_at(b)} - tried:
        tried |= fresh
    groups = [(end, [grid[index] for index in group]) for end, group in groupby(sorted(tried), end_at)]
    is_settled = groups[-1][0] == first_end(roomy) or not roomy.lives
    return [
        Span(budgets[0], None if is_settled and budgets[-1] == grid[-1] else budgets[-1], *end)
        for end, budgets in groups
    ]
