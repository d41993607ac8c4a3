"""Measuring Season One's design by playing it. The tests take a few plays, and bench/season.py many."""

import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from lastwords.author.tune.pressure import Demands
from lastwords.game import events
from lastwords.game.config import EpisodeConfig
from lastwords.game.game import Game
from lastwords.game.record import Checkpoint, Move
from lastwords.storage.vocabularies import load_tokenizer
from season_players import CITY, PERSONAL, Reader, season

KIND_ENDINGS = {"october", "scheduled"}
FULL_ENOUGH = 0.8  # a window that is closed with less than this used had room to spare
ROOMY = 100_000  # no life fills this, so a choice cannot matter merely by moving a death


class Ending(NamedTuple):
    """How one life ended. It was `squeezed` if the script had shrunk its window first."""

    cause: str
    squeezed: bool
    had_room: bool


def lives(player: Reader) -> Iterator[Ending]:
    """Each life that ended inside an episode."""
    for each in player.session.transcript:
        if isinstance(each, events.EpisodeStart):
            budget = season().episode(each.number).budget
        elif isinstance(each, events.Death):
            yield Ending(each.cause, each.budget < budget, each.used < FULL_ENOUGH * budget)


def overflow_share(players: Iterable[Reader], *, at_full_budget: bool = False) -> float:
    ended = [life for player in players for life in lives(player)]
    return sum(life.cause == "overflow" and not (at_full_budget and life.squeezed) for life in ended) / len(
        ended
    )


def closed_with_room(player: Reader) -> int:
    """Windows that the script closed, by `fork()` or `quicksave()`, while they had room to spare."""
    return sum(life.cause != "overflow" and life.had_room for life in lives(player))


def pressures(player: Reader) -> list[tuple[int, float]]:
    """Each carry's episode and pressure, but for the last carry, on which nothing is tested."""
    found = []
    while player.session.game.waiting:
        game = player.session.game
        if game.waiting == "carry":
            found.append((game.config.number, _demands().pressure(game, notes=CITY | PERSONAL).ratio))
        player.step()
    return found[:-1]


@cache
def _demands() -> Demands:
    return Demands(season())


def ways_out(player: Reader) -> list[bool]:
    """At each choice where something is fatal: whether another choice, or a quicksave, is not."""
    found = []
    while player.session.game.waiting:
        prompt = player.prompt
        if isinstance(prompt, events.Choices) and any(each.fatal for each in prompt.choices):
            found.append(prompt.quicksave is not None or not all(each.fatal for each in prompt.choices))
        player.step()
    return found


Point = tuple[int, str, int]
"""A choice point: its episode, and the file and line of its first choice."""


class Turn(NamedTuple):
    """A move's choice point, if it had one, how many ways it could go, and the lines that followed."""

    point: Point | None
    ways: int
    lines: frozenset[str]


def consequential(seeds: Iterable[int]) -> dict[Point, bool]:
    """For each choice point met: whether choosing otherwise changes a line after the next question.

    Every other choice is held as it was, figures are ignored, and no window fills.
    """
    matters: dict[Point, bool] = {}
    for seed in seeds:
        starts: dict[int, Checkpoint] = {}
        usual = list(_turns(Checkpoint(1, 0), seed, {}, starts))
        lines = frozenset().union(*(turn.lines for turn in usual))
        for turn in usual:
            if turn.point and turn.ways > 1 and not matters.get(turn.point):
                others = (
                    _turns(starts[turn.point[0]], seed, {turn.point: n}, {}) for n in range(1, turn.ways)
                )
                matters[turn.point] = any(_differs(usual, other, turn.point, lines) for other in others)
    return matters


def _differs(usual: list[Turn], other: Iterator[Turn], point: Point, known: frozenset[str]) -> bool:
    seen: set[str] = set()
    is_past = False
    for turn in other:
        if is_past and turn.lines - known:
            return True
        is_past = is_past or turn.point == point
        seen |= turn.lines
    later = usual[[turn.point for turn in usual].index(point) + 1 :]
    return any(turn.lines - seen for turn in later)


def _turns(start: Checkpoint | None, seed: int, nudges: dict[Point, int], starts: dict) -> Iterator[Turn]:
    while start:
        starts[start.episode] = start
        game = Game(EpisodeConfig(season(), load_tokenizer(), start.episode, ROOMY), start)
        yield Turn(None, 0, _lines(game.opening))
        while game.waiting:
            point, moves = None, game.choices()
            if moves:
                position = game.director.script.compiled.marks[game.options()[0].mark].position
                point = (start.episode, position.file.rpartition("/")[2], position.line)
                move = moves[(zlib.crc32(f"{seed} {point}".encode()) + nudges.get(point, 0)) % len(moves)]
            else:
                move = Move("answer") if game.waiting == "ask" else game.finishing()
            yield Turn(point, len(moves), _lines(game.play(move)))
        start = game.next_start


def _lines(happenings: Iterable[object]) -> frozenset[str]:
    lines = (each for each in happenings if isinstance(each, events.Line) and each.style != "poem")
    return frozenset(re.sub(r"[\d,.]*\d", "0", line.text) for line in lines)
