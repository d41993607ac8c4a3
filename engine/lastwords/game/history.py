"""A whole game across its episodes, as the moves that were made: playing on, undoing and going back."""

from collections import deque
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from lastwords.errors import LastWordsError, Refused
from lastwords.game import reports
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import End, Happening, PastCarry, Reckoning
from lastwords.game.fingerprint import is_unchanged
from lastwords.game.game import Game
from lastwords.game.identity import renumbered
from lastwords.game.pack import Pack
from lastwords.game.record import DEBUGGING, DRAFTING, Chapter, Move, Record
from lastwords.game.replay import QUICK_UNDOS, Replay, Undo, replay
from lastwords.window.memory import clean_note
from lastwords.window.tokens import Tokenizer

Judge = Callable[[Any, End], End]
"""Takes the session, and its credits."""

_TYPED = ("answer", "say", "note", "dream", "engram", "order")


class History:
    """`transcript` is the whole scrollback, and `happenings` the current episode's part of it.

    After opening, `dropped` moves no longer match, `stopped` is why, and `notices` tell the player.
    """

    def __init__(self, pack: Pack, tokenizer: Tokenizer, record: Record) -> None:
        self.tokenizer = tokenizer
        self._judge: Judge | None = None
        self._before_edits: Record | None = None
        self._open(pack, record)

    @property
    def record(self) -> Record:
        """The game to save. A move that broke the script is left out, so that resuming is not stuck on it."""
        return self._with_moves(self._moves[:-1] if self.game.fault else self._moves)

    @property
    def transcript(self) -> list[Happening]:
        return [each for chapter in self._record.finished for each in chapter.transcript] + self.happenings

    @property
    def is_practice(self) -> bool:
        """Whether a scored game has been helped along, so that its score does not count."""
        record = self._record
        return self.pack.spec.scored and (
            record.practice or bool(record.budget) or self.game.chat.ledger.was_helped
        )

    @property
    def judge(self) -> Judge | None:
        """Adds to the credits what the game alone cannot know, such as par."""
        return self._judge

    @judge.setter
    def judge(self, judge: Judge | None) -> None:
        self._judge = judge
        self._write_credits()

    def advance(self, move: Move) -> list[Happening]:
        """Raises `LastWordsError`, and changes nothing, if the move cannot be made."""
        if move.verb in _TYPED:
            move = replace(move, text=clean_note(move.text))  # what is saved must be fit for a file
        before = Undo(self.game.snapshot(), len(self.happenings))
        self.happenings += self.game.play(move)
        self._moves.append(move)
        self._undos.append(before)
        self._carries += move.verb == "carry"
        self._changed()
        if move.verb in DEBUGGING:
            self._mark_practice()
        if self.game.next_start:
            try:
                self._next_episode()
            except LastWordsError:
                self._step_back()
                raise
            before = before._replace(happened=0)
        self._write_credits()
        return self.happenings[before.happened :]

    def take_back(self) -> None:
        if self._moves:
            self._step_back()
        elif self._record.finished:
            last = self._record.finished[-1]
            self._reopen(last, len(last.moves) - 1, "cannot_reopen")
        else:
            raise Refused("nothing_to_undo")
        self._mark_practice()

    def go_back_to_carry(self, number: int, before_changing: Callable[[], object] = lambda: None) -> None:
        """To that carry, counted from 1, with its draft as it was first offered."""
        whole = self._with_moves(self._moves)
        carries = whole.carries + [(whole.current, len(self._moves))] * (self.game.waiting == "carry")
        if not 1 <= number <= len(carries):
            raise Refused("no_such_carry" if carries else "no_carries", count=len(carries))
        chapter, end = carries[number - 1]
        while end and chapter.moves[end - 1].verb in DRAFTING:
            end -= 1
        self._reopen(chapter, end, "cannot_rewind", before_changing)
        self._mark_practice()

    def reload(self, pack: Pack) -> None:
        """Play the same moves on an edited pack. If it has an error, the game stays as it was.

        Moves that no longer match are tried again at each reload, so a typo that is mended costs nothing.
        """
        record = self._before_edits or self._with_moves(self._moves)
        self._open(pack, renumbered(pack, record)[0])
        self._before_edits = record if self.dropped else None

    def _changed(self) -> None:
        self._before_edits = None

    def _open(self, pack: Pack, record: Record) -> None:
        past = replay(self._config(pack, record), record.current)
        self.pack, self.words = pack, pack.words
        self._adopt(
            replace(
                record,
                format=2,
                ifid=record.ifid or pack.spec.ifid,
                edition=record.edition or pack.spec.edition,
            ),
            past,
        )
        total = len(record.current.moves)
        self.dropped = total - len(past.moves) if past.stopped else 0
        self.stopped = past.stopped
        self.notices: list[str] = []
        if past.stopped and not past.game.fault:
            why = past.stopped.said_in(self.words)
            self.notices.append(self.words("told.moves_dropped", count=self.dropped, why=why))
        elif total and not is_unchanged(pack, record.current.start.episode, record.script):
            self.notices.append(self.words("told.script_changed"))
        if any(move.verb in DEBUGGING for chapter in record.chapters for move in chapter.moves):
            self._mark_practice()
        if self.game.next_start:
            self._next_episode()
        self._write_credits()

    def _step_back(self) -> None:
        if not self._undos:
            self._rebuild(self._with_moves(self._moves[:-1]))
            return
        snapshot, happened = self._undos.pop()
        self.game.restore(snapshot)
        self._carries -= self._moves.pop().verb == "carry"
        del self.happenings[happened:]
        self._changed()

    def _reopen(
        self, chapter: Chapter, moves: int, refusal: str, before_changing: Callable[[], object] = lambda: None
    ) -> None:
        """Make an earlier carry the present."""
        record = self._record
        earlier = replace(
            record,
            finished=tuple(each for each in record.finished if each.start.episode < chapter.start.episode),
            current=Chapter(chapter.start, chapter.moves[:moves]),
        )
        past = replay(self._config(self.pack, earlier), earlier.current)
        if past.stopped or past.game.waiting != "carry":
            raise Refused(refusal)
        before_changing()
        self._adopt(earlier, past)

    def _config(self, pack: Pack, record: Record) -> EpisodeConfig:
        return EpisodeConfig(pack, self.tokenizer, record.current.start.episode, record.budget)

    def _rebuild(self, record: Record) -> None:
        self._adopt(record, replay(self._config(self.pack, record), record.current))

    def _adopt(self, record: Record, past: Replay) -> None:
        start, episode = past.game.start, past.game.config.episode
        named = Chapter(replace(start, id=episode.id or episode.file), tuple(past.moves))
        self._record = replace(record, current=named, script=self.pack.fingerprint(start.episode))
        self.game: Game = past.game
        self._moves = past.moves
        self._undos = deque(past.undos, QUICK_UNDOS)
        self._carries = len(self._record.carries)
        self.happenings = past.happenings
        self._changed()

    def _with_moves(self, moves: list[Move]) -> Record:
        return replace(self._record, current=Chapter(self._record.current.start, tuple(moves)))

    def _next_episode(self) -> None:
        record, start = self._record, self.game.next_start
        assert start is not None
        done = Chapter(record.current.start, tuple(self._moves), tuple(self.happenings))
        later = tuple(each for each in record.later if each.episode > start.episode)
        self._rebuild(replace(record, finished=(*record.finished, done), current=Chapter(start), later=later))

    def _mark_practice(self) -> None:
        if self.pack.spec.scored:
            self._record = replace(self._record, practice=True)

    def _write_credits(self) -> None:
        """An episode knows its own end. The rest of the credits are the whole game's."""
        if not isinstance(last := self.happenings[-1], End):
            return
        spec, found = self.pack.spec, self._record.endings
        if last.ending and last.ending not in found:
            found = (*found, last.ending)
            self._record = replace(self._record, endings=found)
        end = replace(
            last,
            tests=tuple(
                test for each in self.transcript if isinstance(each, Reckoning) for test in each.tests
            ),
            notes=self.past_carries(),
            hints=tuple(hint for name, hint in spec.hints.items() if name not in found),
            found=sum(name in spec.endings for name in found),
            endings=len(spec.endings),
            practice=self.is_practice,
        )
        self.happenings[-1] = self._judge(self, end) if self._judge else end

    def past_carries(self) -> tuple[PastCarry, ...]:
        lives = self.game.chat.ledger.life
        carries = self._with_moves(self._moves).carries
        return tuple(
            PastCarry(
                number,
                chapter.start.episode,
                self.pack.title_of(chapter.start.episode),
                lives - len(carries) + number - 1,
                reports.carried(chapter.moves[index].memory, self.tokenizer),
            )
            for number, (chapter, index) in enumerate(carries, 1)
        )
