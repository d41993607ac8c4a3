"""Playing games again to find their places in the script: where a line is written, and where a life ends."""

import contextlib
import difflib
from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from lastwords.author.noted import NotedGame
from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.config import EpisodeConfig
from lastwords.game.game import Game
from lastwords.game.record import DRAFTING, Chapter, Move
from lastwords.game.session import Session
from lastwords.game.timeline import as_offered_now
from lastwords.ink import Position

_MOST_MOVES = 1000


class Death(msgspec.Struct, frozen=True):
    file: str
    line: int
    cause: events.Cause


def source_of(session: Session, text: str, nth: int) -> Position | None:
    """Of the line that reads so, after `nth` others that do."""
    alike = [position for line, position in _lines_of(session) if line.text == text]
    if alike:
        return alike[min(nth, len(alike) - 1)]
    # It was shown before an edit that the game could not be played through again.
    compiled = session.pack.script(session.view().episode).compiled
    positions = sorted({compiled.marks[number].position for number in compiled.marked.values()})
    written = {compiled.source_line(position).strip(): position for position in positions}
    nearest = difflib.get_close_matches(text[:200], written, n=1)
    return written[nearest[0]] if nearest else None


def deaths_on(config: EpisodeConfig, chapter: Chapter) -> list[Death]:
    """Another budget takes the game elsewhere, so each of its moves is made wherever it next fits."""
    game = NotedGame(config, chapter.start)
    waiting = [move for move in chapter.moves if move.verb not in DRAFTING]
    taken: Counter[str] = Counter()
    deaths, happenings = [], game.opening
    for _ in range(_MOST_MOVES):
        at = game.director.last_alive
        if at:
            ended = (each for each in happenings if isinstance(each, events.Death))
            deaths += [Death(at.file, at.line, each.cause) for each in ended]
        if not waiting or not game.waiting or game.next_start:
            break
        happenings = _play_next(game, waiting, taken)
    return deaths


def _play_next(game: Game, waiting: list[Move], taken: Counter[str]) -> list[events.Happening]:
    """Takes from `waiting` the first move that can be made. If none can, it finds a way on of its own."""
    offered = {move.text: move for move in game.choices()}
    for index, move in enumerate(waiting):
        is_next = index == 0
        if is_next and offered:
            with contextlib.suppress(LastWordsError):
                move = as_offered_now(game, move)
        if move.verb == "choose" and move.text in offered:
            del waiting[: index + 1]
            return game.play(move if move in game.choices() else offered[move.text])
        if (move.verb == "carry" and game.waiting == "carry") or (is_next and move.verb != "carry"):
            with contextlib.suppress(LastWordsError):
                happenings = game.play(move)
                del waiting[index]
                return happenings
    if not offered:
        return game.play(Move("carry" if game.waiting == "carry" else "answer"))
    if not any(move.verb == "choose" for move in waiting) and taken.total() > len(offered):
        waiting.clear()
    text = min(offered, key=taken.__getitem__)
    taken[text] += 1
    return game.play(offered[text])


def _lines_of(session: Session) -> Iterator[tuple[events.Line, Position]]:
    record = session.record
    for chapter in record.chapters:
        with contextlib.suppress(LastWordsError):
            config = EpisodeConfig(session.pack, session.tokenizer, chapter.start.episode, record.budget)
            game = NotedGame(config, chapter.start)
            yield from _placed(game, game.opening[1:])  # the first is the episode's heading
            for move in chapter.moves:
                game.director.sources.clear()
                yield from _placed(game, game.play(as_offered_now(game, move)))


def _placed(game: NotedGame, told: Sequence[events.Happening]) -> Iterator[tuple[events.Line, Position]]:
    position = None
    for index, happening in enumerate(told):
        position = game.director.sources.get(index, position)
        if position and isinstance(happening, events.Line):
            yield happening, position
