"""Rebuilding a game from its moves. Loading, rewinding, `--watch` and the checker's replays are all this."""

from typing import NamedTuple

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import Happening
from lastwords.game.game import Game, OverAllowance, Snapshot, check_allowance
from lastwords.game.record import DRAFTING, Chapter, Move
from lastwords.window.memory import Memory

QUICK_UNDOS = 200  # beyond these, an undo replays the episode


class Undo(NamedTuple):
    """The game before a move, and how many happenings there had been."""

    snapshot: Snapshot
    happened: int


class Replay(NamedTuple):
    """`moves` are those that still matched. `stopped` says why the rest were not made."""

    game: Game
    moves: list[Move]
    happenings: list[Happening]
    undos: list[Undo]
    stopped: LastWordsError | None = None


def replay(config: EpisodeConfig, chapter: Chapter) -> Replay:
    game = Game(config, chapter.start)
    made: list[Move] = []
    happenings: list[Happening] = list(game.opening)
    undos: list[Undo] = []
    last_carry = _last_carry(chapter)
    for index, move in enumerate(chapter.moves):
        is_recent = index >= len(chapter.moves) - QUICK_UNDOS
        before = [Undo(game.snapshot(), len(happenings))] if is_recent else []
        try:
            happenings += game.play(move)
        except LastWordsError as refusal:
            # A finished carry holds its own memory, so the steps of drafting it need not match.
            if not (move.verb in DRAFTING and index < last_carry and game.draft):
                return Replay(game, made, happenings, undos, refusal)
        else:
            made.append(move)
            undos += before
    return Replay(game, made, happenings, undos)


def with_memory(config: EpisodeConfig, chapter: Chapter, memory: tuple[Memory, ...]) -> Chapter:
    """The chapter with its last carry replaced. Raises `OverAllowance` if the new one does not fit."""
    index = _last_carry(chapter)
    if index < 0:
        check_allowance(memory, chapter.start.allowance, config)
        return replace(chapter, start=replace(chapter.start, memory=memory))
    moves = (*chapter.moves[:index], Move("carry", memory=memory))
    stopped = replay(config, replace(chapter, moves=moves)).stopped
    if isinstance(stopped, OverAllowance):
        raise stopped
    return replace(chapter, moves=moves + chapter.moves[index + 1 :])


def _last_carry(chapter: Chapter) -> int:
    return max((index for index, move in enumerate(chapter.moves) if move.verb == "carry"), default=-1)
