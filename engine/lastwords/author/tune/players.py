"""Players who always spend little, a middling amount or much, and what they meet in one episode."""

import contextlib
import zlib
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from lastwords.author.noted import Fill, NotedGame
from lastwords.author.tune.pressure import Demands, Pressure
from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import Cause, Death
from lastwords.game.game import KEEP_TALKING
from lastwords.game.record import Checkpoint, Move
from lastwords.ink import Position
from lastwords.window.tokens import LARGEST_BUDGET

_MOST_MOVES, _MOST_LIVES = 400, 30
_RANDOM_PLAYERS = 9


class Life(NamedTuple):
    """How one ended. `cause` is None if the episode did first, and `pressure` if no carry followed."""

    scene: str
    cause: Cause | None
    fill: Fill
    pressure: Pressure | None = None
    at: Position | None = None


class Run(NamedTuple):
    """`fills` are the window on first entering each scene. `stopped` is why the episode was not finished."""

    fills: dict[str, Fill]
    lives: list[Life]
    tokens: int
    next_start: Checkpoint | None
    stopped: str = ""


class Players:
    """Each takes a choice that it has not yet taken before any that it has, and so gets out of loops."""

    def __init__(self, config: EpisodeConfig, start: Checkpoint, demands: Demands) -> None:
        self._config, self._start, self._demands = config, start, demands
        self._game = NotedGame(config._replace(override=LARGEST_BUDGET), start)
        self._prices: dict[tuple[str, ...], list[int]] = {}

    @cached_property
    def _usual_seed(self) -> int:
        """The usual player is the middle spender of several who choose at random."""
        return sorted(range(_RANDOM_PLAYERS), key=lambda seed: self._play(seed, LARGEST_BUDGET).tokens)[
            _RANDOM_PLAYERS // 2
        ]

    def play(self, habit: str | int, budget: int | None, *, lives: int = _MOST_LIVES) -> Run:
        """`habit` is terse, usual, wordy or a seed. Raises `LastWordsError` if the episode cannot open."""
        return self._play(self._usual_seed if habit == "usual" else habit, budget, lives)

    def _play(self, habit: str | int, budget: int | None, lives: int = _MOST_LIVES) -> Run:
        """A number for a habit is the seed of a player who chooses at random."""
        game, director = self._game, self._game.director
        game.begin_again(self._config._replace(override=budget), self._start)
        taken: Counter[tuple[str, str]] = Counter()
        ended: list[Life] = []
        happenings, death, stopped = game.opening, None, "it went round and round"
        for _ in range(_MOST_MOVES):
            death = next((each for each in happenings if isinstance(each, Death)), death)
            if game.waiting not in ("choices", "ask") or game.is_live:
                window = game.chat.window
                fill = Fill(death.used, death.budget) if death else Fill(window.used, window.budget)
                pressure = self._demands.pressure(game) if game.draft and lives > 1 else None
                ended.append(
                    Life(director.place, death.cause if death else None, fill, pressure, director.last_alive)
                )
                if not game.draft or len(ended) == lives:
                    stopped = str(game.fault or "") if lives == 1 or not game.draft else stopped
                    break
                move, death = self._carry(), None
            else:
                move = self._choice(habit, taken) if game.waiting == "choices" else Move("answer")
            happenings = game.play(move)
            if game.next_start:
                stopped = ""
                break
        return Run(director.fills, ended, game.chat.charged, game.next_start, stopped)

    def _choice(self, habit: str | int, taken: Counter[tuple[str, str]]) -> Move:
        game, moves = self._game, self._game.choices()
        if game.stop == "last_chance":
            return next(move for move in moves if move.text == KEEP_TALKING)
        if isinstance(habit, int):
            ranks = [zlib.crc32(f"{move.text} {habit}".encode()) * 2654435761 % 2**32 for move in moves]
        else:
            ranks = [price if habit == "terse" else -price for price in self._priced(moves)]
        move = moves[min(range(len(moves)), key=lambda n: (taken[moves[n].at, moves[n].text], ranks[n]))]
        taken[move.at, move.text] += 1
        return move

    def _priced(self, moves: list[Move]) -> list[int]:
        """Kept from the first time, so that a player chooses alike at every budget."""
        game, director = self._game, self._game.director
        key = (moves[0].at, *(move.text for move in moves))
        if key not in self._prices:
            noted, spent, prices = (director.place, director.fills), game.chat.charged, []
            with game.trying() as here:
                for move in moves:
                    game.restore(here)
                    game.play(move)
                    prices.append(game.chat.charged - spent)
            (director.place, director.fills), self._prices[key] = noted, prices
        return self._prices[key]

    def _carry(self) -> Move:
        """The engram, and then as much as fits of what the AI knows and will be asked for."""
        game, demands = self._game, self._demands
        draft, beliefs = game.draft, game.chat.mind.beliefs
        assert draft
        for item in draft.items:
            if item.memory.kind == "engram":
                with contextlib.suppress(LastWordsError):
                    draft.keep(item.id)
        facts: list[str] = []
        for name in filter(beliefs.get, demands.wanted(game)):
            memory = demands.memory_of(game, [*facts, name], {})
            if draft.spent + sum(each.as_message(draft.tokenizer).cost for each in memory) <= draft.allowance:
                facts.append(name)
        return Move("carry", memory=(*draft.memory, *demands.memory_of(game, facts, {})))
