"""Making an old save's moves again, under rules that have changed since.

The save has a checksum of the lines before each choice. Where today's rules give other lines, or do not come
to the next move, the step is tried again with other verdicts on the facts that it asked about, and then with
a little more or less room in the window, until it goes as it went. If nothing helps, the
game is put straight at the next choice.
"""

import copy
import re
import sys
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.director import Director
from lastwords.game.functions import Function
from lastwords.game.game import Game
from lastwords.game.pack import Pack
from lastwords.game.record import DRAFTING, Chapter, Checkpoint, Move
from lastwords.game.timeline import Timeline, as_offered_now
from lastwords.ink.runtime import Step
from lastwords.ink.saving.questions import questions_in
from lastwords.reader import FactBook
from lastwords.reader.facts import Beliefs
from lastwords.window.memory import Memory
from lastwords.window.window import Message, Window, message

_MOST_READINGS = 200  # tried for one step
_MORE_OR_LESS_ROOM = [sign * round(1.4**power) for power in range(1, 23) for sign in (1, -1)]
_SHARED_WORD = re.compile(r"\d+|[^\W\d]{3,4}")

Corrections = dict[str, dict[str, bool | None]]
"""By a message's text, then by fact: whether it was read as right, as wrong, or not to state it."""


class _Fit(IntEnum):
    NOT_AT_ALL = 0
    DIES = 1  # and then does not wake where it woke
    NEXT_MOVE = 2
    SAME_LINES = 3


class _Adjustment(NamedTuple):
    """The verdicts, and the tokens added to the budget, with which one step is tried."""

    corrections: Corrections
    room: int = 0


class _FirstConfig(EpisodeConfig):
    """In format 1 a compaction spared every tool result of the latest turns."""

    def window(self, *arguments: Any, **keys: Any) -> Window:
        window = super().window(*arguments, **keys)
        window.results_kept = sys.maxsize
        return window


class _OldDirector(Director):
    """`checksum` is of the step's lines, and `asked` are the facts that it asked about."""

    def __init__(self, config: EpisodeConfig, start: Checkpoint, format: int, room: int) -> None:
        self.checksum, self.room = 0, room
        self.asked: dict[str, None] = {}
        self._format = format
        super().__init__(config, start)
        self.make_room()

    def make_room(self) -> None:
        window = self.chat.window
        window.budget = max(window.used, window.budget + self.room)

    def wake(self, memory: Sequence[Memory]) -> None:
        super().wake(memory)
        self.make_room()

    def _reads_note(self) -> bool:
        if self._format == 1:  # the AI did not remark on a note
            self.chat.has_unread_note = False
        return super()._reads_note()

    def _perform(self, step: Step) -> None:
        was_ahead = self.flow.asked_ahead
        super()._perform(step)
        if was_ahead or not self.flow.asked_ahead:
            self.checksum = zlib.crc32(step.text.encode(), self.checksum)

    def _external(self, name: str, function: Function) -> Callable[..., object]:
        call = super()._external(name, function)

        def noting(*arguments: object) -> object:
            pairs = zip(function.parameters, arguments, strict=True)
            self.asked |= {str(value): None for kind, value in pairs if kind == "fact"}
            return call(*arguments)

        return noting


class _OldGame(Game):
    """A move that was made then is not refused now for what the reader finds in it."""

    director: _OldDirector

    def __init__(self, config: EpisodeConfig, start: Checkpoint, format: int, room: int) -> None:
        self.director = _OldDirector(config, start, format, room)
        self._open(config, start)

    def check_say(self, text: str) -> Message:
        return message(self.config.tokenizer, "user", text) if self.can_say else super().check_say(text)

    def check_note(self, text: str, kind: str) -> None:
        return

    def check_repeat(self) -> None:
        self.chat.repeats = max(self.chat.repeats, 1)
        super().check_repeat()


class Steering:
    """`endings` are those that the save has found."""

    def __init__(
        self,
        config: EpisodeConfig,
        chapter: Chapter,
        checksums: Mapping[int, str],
        format: int,
        endings: Sequence[str],
    ) -> None:
        self._corrections: Corrections = {}
        config = config._replace(pack=self._correcting(config.pack))
        self._config = _FirstConfig(*config) if format == 1 else config
        self._old, self._checksums, self._format, self._endings = chapter, checksums, format, endings
        self._unmade: tuple[Move, ...] = ()
        self._room = 0
        self._steer(self._open, 0)
        for index, move in enumerate(chapter.moves):
            try:
                self._make(move, index)
            except LastWordsError:
                if move.verb not in DRAFTING or not self._game.draft:  # a line to keep may be cut elsewhere
                    self._unmade = chapter.moves[index:]
                    break

    @property
    def corrections(self) -> int:
        return sum(map(len, self._corrections.values()))

    def chapter(self) -> Chapter:
        game, window = self._game, self._game.chat.window
        game.chat.repeats = max(game.chat.repeats, 0)
        window.budget = max(window.used, window.budget - self._room)
        self._timeline.mark_lasting()
        chapter = self._timeline.chapter()
        if game.fault:
            return self._old
        return replace(chapter, moves=chapter.moves + self._unmade)

    def _open(self, room: int) -> None:
        self._game = _OldGame(self._config, self._old.start, self._format, room)
        self._timeline = Timeline(self._config, Chapter(self._old.start), self._game)

    def _make(self, move: Move, index: int) -> None:
        move, before = as_offered_now(self._game, move), self._timeline.point()

        def play(room: int) -> None:
            self._timeline.return_to(before)
            director = self._game.director
            director.checksum, director.asked, director.room = 0, {}, room
            for mind in director.chat.minds.values() if self._corrections else ():
                mind.reread()
            if move.verb != "carry":
                director.make_room()
            self._timeline.play(move)

        if move.verb in DRAFTING:
            self._timeline.play(move)
            return
        if move.verb == "carry":
            self._room = 0
        self._steer(play, index + 1)

    def _steer(self, play: Callable[[int], None], following: int) -> None:
        """Play a step with the least adjustment that leads best to the move numbered `following`."""
        as_it_is = best = _Adjustment(self._corrections)
        play(0)
        best_fit = self._fit(following)
        if best_fit == _Fit.SAME_LINES:
            return
        rooms = (as_it_is._replace(room=room) for room in _MORE_OR_LESS_ROOM)
        adjustments: Iterable[_Adjustment] = ()
        if best_fit == _Fit.NOT_AT_ALL:
            adjustments = chain(self._other_verdicts(), rooms)
        elif self._game.stop == "died":
            adjustments = rooms
        elif not following or self._old.moves[following - 1].verb != "say":  # its answer had other words
            adjustments = self._other_verdicts()
        for adjustment in adjustments:
            self._corrections = adjustment.corrections
            play(adjustment.room)
            if (fit := self._fit(following)) > best_fit:
                best, best_fit = adjustment, fit
            if best_fit == _Fit.SAME_LINES:
                break
        self._corrections = best.corrections
        self._room += best.room
        play(best.room)
        if best_fit == _Fit.NOT_AT_ALL and self._game.can_say and following < len(self._old.moves):
            self._go_straight_to(following)

    def _go_straight_to(self, following: int) -> None:
        """The story has gone another way, so it is put at the question that the next move answered."""
        here, runtime = self._timeline.point(), self._game.director.runtime
        for place in questions_in(runtime, self._old.moves[following].at):
            runtime.restore(place)
            self._timeline.happenings += self._game.run()
            if self._fit(following) != _Fit.NOT_AT_ALL:
                return
            self._timeline.return_to(here)

    def _other_verdicts(self) -> Iterator[_Adjustment]:
        """Each is played before the next is asked for, since other verdicts lead to other questions."""
        seen: set[frozenset[str]] = set()
        waiting: deque[tuple[frozenset[str], Corrections]] = deque()
        changed: frozenset[str] = frozenset()
        for _ in range(_MOST_READINGS):
            for fact in self._game.director.asked:
                if fact not in changed and (facts := changed | {fact}) not in seen:
                    seen.add(facts)
                    waiting += ((facts, each) for each in self._other_readings(fact))
            if not waiting:
                break
            changed, corrections = waiting.popleft()
            yield _Adjustment(corrections)

    def _other_readings(self, fact: str) -> Iterator[Corrections]:
        """That nothing states it, or that the text with most of its words has it right, or has it wrong."""
        mind = self._game.chat.mind
        if fact not in mind.book.facts:
            return
        messages = mind.window.messages
        words = _words(f"{mind.book.example(fact)} {mind.book.label(fact)} {mind.book.facts[fact].match}")
        stating = [text for each in messages if fact in mind.stated_by(each) for text in each.passages]
        likely = [each for each in reversed(messages) if words & _words(each.content)]
        nearest = max(likely, key=lambda each: (each.typed, len(words & _words(each.content))), default=None)
        for verdict in (None, True, False):
            if verdict == mind.beliefs.get(fact) or (verdict is not None and nearest is None):
                continue
            corrections = copy.deepcopy(self._corrections)
            for text in stating:
                corrections.setdefault(text, {})[fact] = None
            if verdict is not None and nearest:
                corrections.setdefault(nearest.passages[0], {})[fact] = verdict
            yield corrections

    def _fit(self, following: int) -> _Fit:
        game = self._game
        if game.fault:
            return _Fit.NOT_AT_ALL
        if following == len(self._old.moves):
            is_new_ending = not game.waiting and game.chat.ledger.ending not in (None, *self._endings)
            return _Fit.NEXT_MOVE if is_new_ending and not game.next_start else _Fit.SAME_LINES
        move = self._old.moves[following]
        if move.verb == "choose":
            if not any((each.text, each.nth) == (move.text, move.nth) for each in game.choices()):
                return _Fit.NOT_AT_ALL
            checksum = f"{game.director.checksum:08x}"
            return _Fit.SAME_LINES if self._checksums.get(following, checksum) == checksum else _Fit.NEXT_MOVE
        if move.verb in (*DRAFTING, "carry") and game.stop == "died":
            return self._fit_on_waking(following)
        if move.verb in (*DRAFTING, "carry"):
            is_possible = game.waiting == "carry"
        elif move.verb in ("answer", "reply", "tool", "compact"):
            is_possible = game.waiting == "ask"
        else:
            is_possible = game.can_say
        return _Fit.SAME_LINES if is_possible else _Fit.NOT_AT_ALL

    def _fit_on_waking(self, following: int) -> _Fit:
        """Which line a death falls on shows only in where the next life picks up."""
        moves, director, here = self._old.moves, self._game.director, self._game.snapshot()
        carry = next((index for index in range(following, len(moves)) if moves[index].verb == "carry"), None)
        if carry is None:
            return _Fit.SAME_LINES
        director.checksum = director.room = 0
        try:
            self._game.play(moves[carry])
            return max(_Fit.DIES, self._fit(carry + 1))
        except LastWordsError:
            return _Fit.DIES
        finally:
            self._game.restore(here)

    def _correcting(self, pack: Pack) -> Pack:
        """The same pack, whose books give the corrected verdicts. They do without the model, as it did."""
        plain = pack.without_judge()
        books: dict[FactBook, FactBook] = {}

        def corrected(book: FactBook, text: str, typed: bool) -> Beliefs:
            stated = {**book.stated(text, typed), **self._corrections.get(text, {})}
            return {name: right for name, right in stated.items() if right is not None}

        def fact_book(variables: Mapping[str, object]) -> FactBook:
            book = plain.fact_book(variables)
            if book not in books:
                books[book] = copy.copy(book)
                vars(books[book])["stated"] = partial(corrected, book)
            return books[book]

        twin = copy.copy(pack)
        vars(twin)["fact_book"] = fact_book
        return twin


def _words(text: str) -> set[str]:
    """Figures, and the starts of words."""
    return {found[0] for word in re.findall(r"\w+", text.casefold()) if (found := _SHARED_WORD.match(word))}
