"""Cutting a failing play down to the moves that it needs."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from lastwords.author.search.replayer import Play, Point, Replayer, Start
from lastwords.author.search.tally import Failure
from lastwords.errors import LastWordsError
from lastwords.game.record import Move

_MOST_WORK = 1500  # moves, for one failure
_LOOKAHEAD = 8


def shortened(replayer: Replayer, failure: Failure, must_stop: Callable[[], bool]) -> Failure:
    """The same trouble in fewer moves and smaller carries, and at the pack's own budget if it can be."""
    limit = replayer.work + _MOST_WORK
    start, moves = failure.play
    if not start.own and start.checkpoint.episode == 1:
        failure = _attempt(replayer, replayer.enter(Start(start.checkpoint)), moves, failure) or failure
    first = replayer.enter(failure.play.start)
    improved = True
    while improved:
        improved = False
        for candidate in _simpler(failure.play.moves):
            if replayer.work > limit or must_stop():
                return failure
            better = _attempt(replayer, first, candidate, failure)
            if better and _size(better.play) < _size(failure.play):
                failure, improved = better, True
                break
    return failure


def _size(play: Play) -> tuple[int, int]:
    return len(play.moves), sum(len(move.memory) for move in play.moves)


def _simpler(moves: Sequence[Move]) -> Iterator[Sequence[Move]]:
    """Each with a stretch left out, the longest first; then each with less carried."""
    length = max(1, len(moves) // 2)
    while length:
        yield from ([*moves[:at], *moves[at + length :]] for at in range(0, len(moves), length))
        length = length // 2 if length > 4 else length - 1
    for index, move in enumerate(moves):
        less = [move.memory[:at] + move.memory[at + 1 :] for at in range(len(move.memory))]
        for memory in [(), *less] if len(less) > 1 else less:
            yield [*moves[:index], replace(move, memory=memory), *moves[index + 1 :]]


def _attempt(replayer: Replayer, point: Point, moves: Sequence[Move], failure: Failure) -> Failure | None:
    """Make those of the moves that still fit, in order, until the trouble shows."""
    left = list(moves)
    while True:
        same = next((each for each in point.troubles if each.key == failure.trouble.key), None)
        if same or (failure.states and point.waiting and replayer.state_of(point) in failure.states):
            return Failure(same or failure.trouble, point.play(), failure.states)
        if not point.waiting:
            return None
        replayer.go_to(point)
        fitting = (
            (index, move) for index, each in enumerate(left[:_LOOKAHEAD]) if (move := _fitted(replayer, each))
        )
        index, move = next(fitting, (-1, Move("carry") if point.waiting == "carry" else None))
        if move is None:
            return None
        del left[: index + 1]
        try:
            point = replayer.play(point, move)
        except LastWordsError:
            return None


def _fitted(replayer: Replayer, move: Move) -> Move | None:
    game = replayer.game
    if move.verb == "choose":
        wanted = (move.text, move.nth, move.at)
        return next((each for each in game.choices() if (each.text, each.nth, each.at) == wanted), None)
    can = {
        "answer": game.waiting == "ask",
        "repeat": game.can_repeat,
        "save": game.can_quicksave,
        "say": game.can_say,
    }
    return move if can.get(move.verb, game.waiting == "carry") else None
