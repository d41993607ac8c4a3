"""A whole game across its episodes: playing on, undoing, going back, and following an edit."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from lastwords.errors import LastWordsError, Refused
from lastwords.game import reports
from lastwords.game.carrying import check_allowance
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import End, Happening, PastCarry, Reckoning
from lastwords.game.game import Game
from lastwords.game.identity import renumbered
from lastwords.game.pack import Pack
from lastwords.game.record import DEBUGGING, DRAFTING, Chapter, Move, Record
from lastwords.game.timeline import Timeline
from lastwords.window.memory import Memory, clean_note
from lastwords.window.tokens import Tokenizer

_TYPED = ("answer", "say", "note", "dream", "engram", "order")


class History:
    """After opening or reloading, `notices` are for the player, and `has_gone_back` says that the game is not
    where it was saved. If moves had to be made again and one could not be, `stopped` is why.

    `judge` adds to the credits what the game alone cannot know, such as par.
    """

    _record: Record  # of its current chapter, only the start

    def __init__(self, pack: Pack, tokenizer: Tokenizer, record: Record) -> None:
        self.judge: Callable[[End], End] | None = None
        self._before_edits: Record | None = None
        timeline = _timeline_of(pack, tokenizer, record)
        self._open(record, timeline, timeline.catch_up())
        if timeline.is_edited and not self.has_gone_back:
            self.notices.append(pack.words("saves.story_edited"))

    @property
    def game(self) -> Game:
        return self._timeline.game

    @property
    def pack(self) -> Pack:
        return self.game.config.pack

    @property
    def moves(self) -> list[Move]:
        """Those of the current episode."""
        return self._timeline.moves

    @property
    def happenings(self) -> list[Happening]:
        """The current episode's part of the transcript."""
        return self._timeline.happenings

    @property
    def transcript(self) -> list[Happening]:
        return [each for chapter in self._record.finished for each in chapter.transcript] + self.happenings

    @property
    def record(self) -> Record:
        """The game to save."""
        return replace(self._record, current=self._timeline.chapter())

    @property
    def assist(self) -> bool:
        chosen = (self._record.assist, self.game.config.episode.assist, self.game.config.number == 1)
        return next(value for value in chosen if value is not None)

    @assist.setter
    def assist(self, on: bool) -> None:
        self._record = replace(self._record, assist=on)

    @property
    def is_practice(self) -> bool:
        """Whether a scored game has been helped along, so that its score does not count."""
        record = self._record
        return self.pack.spec.scored and (
            record.practice or bool(record.budget) or self.game.chat.ledger.was_helped
        )

    @property
    def undo_costs_score(self) -> bool:
        """Changing a draft back shows the player nothing new, and so is free."""
        if not self.pack.spec.scored or self.is_practice:
            return False
        return self.moves[-1].verb not in DRAFTING if self.moves else bool(self._record.finished)

    def advance(self, move: Move) -> list[Happening]:
        """Raises `LastWordsError`, and changes nothing, if the move cannot be made."""
        happened = len(self.happenings)
        self._timeline.play(_cleaned(move))
        if self.game.next_start:
            try:
                self._next_episode()
            except LastWordsError:
                self._timeline.step_back()
                raise
            happened = 0
        if move.verb in DEBUGGING:
            self._mark_practice()
        self._before_edits = None
        self.write_credits()
        return self.happenings[happened:]

    def edit_draft(self, moves: Iterable[Move]) -> None:
        """All or none."""
        self._timeline.play_all(map(_cleaned, moves))
        self._before_edits = None

    def undo(self, keep_copy: Callable[[], object]) -> bool:
        """True if the past had to be played again and now reads otherwise.

        `keep_copy` is called first if so, or if the game's score will no longer count.
        """
        costs_score = self.undo_costs_score
        if self.is_practice:
            self._mark_practice()  # whatever made it so may be the move that is taken back
        if costs_score:
            keep_copy()
        is_retold = False
        if self._timeline.step_back():
            self._before_edits = None
        elif self.moves or self._record.finished:
            chapter = self._timeline.chapter() if self.moves else self._record.finished[-1]
            timeline, is_retold = self._earlier(chapter, len(chapter.moves) - 1, "cannot_undo")
            if is_retold and not costs_score:
                keep_copy()
            self._go_back_to(timeline)
        else:
            raise Refused("nothing_to_undo")
        if costs_score:
            self._mark_practice()
        return is_retold

    def rewind(self, number: int, keep_copy: Callable[[], object]) -> bool:
        """To that carry, counted from 1, with its draft as first offered. The rest is as for `undo`."""
        record = self.record
        carries = record.carries
        if self.game.waiting == "carry":
            carries.append((record.current, len(self.moves)))
        if not 1 <= number <= len(carries):
            raise Refused("no_such_carry" if carries else "no_carries", count=len(carries))
        chapter, end = carries[number - 1]
        timeline, is_retold = self._earlier(chapter, _start_of_draft(chapter, end), "cannot_rewind")
        if timeline.game.waiting != "carry":
            raise Refused("cannot_rewind")
        keep_copy()
        self._go_back_to(timeline)
        self._mark_practice()
        return is_retold

    def reload(self, pack: Pack, tokenizer: Tokenizer) -> None:
        """For an author, who wants to read the edit: the episode's moves are made again, if they all can be.

        If not, the game goes on from where it stands, and the next reload starts from the same game, so a
        typo that is mended costs nothing. If the pack has an error, nothing changes.
        """
        before = self._before_edits or self.record
        record = renumbered(pack, before)[0]
        chapter = record.current
        timeline = _timeline_of(
            pack, tokenizer, replace(record, current=Chapter(chapter.start, chapter.moves))
        )
        stopped = timeline.catch_up(reworded=True)
        is_exact = not stopped and _choices_among(timeline.moves) == _choices_among(chapter.moves)
        is_resumed = False
        if chapter.moments and not (is_exact or timeline.game.fault):
            resumed = _timeline_of(pack, tokenizer, record)
            # A choice that only looks like the one that was made could lead anywhere.
            if is_resumed := bool(stopped) or _offers(resumed.game) != _offers(timeline.game):
                timeline, stopped = resumed, resumed.catch_up(reworded=True)
        self._open(record, timeline, stopped)
        if is_resumed and not self.has_gone_back:
            self.notices.append(pack.words("saves.not_replayed"))
        self._before_edits = None if is_exact else before

    def replace_memory(self, memory: tuple[Memory, ...]) -> None:
        """Of the last waking, which is played again if no move has been made since."""
        record, config = self.record, self.game.config
        chapter = record.current
        check_allowance(memory, self.game.chat.memory_allowance, config)
        carries = [index for index, move in enumerate(chapter.moves) if move.verb == "carry"]
        since = carries[-1] + 1 if carries else 0
        if carries:
            moves = (*chapter.moves[: since - 1], Move("carry", memory=memory), *chapter.moves[since:])
            chapter = replace(chapter, moves=moves)
        else:
            chapter = replace(chapter, start=replace(chapter.start, memory=memory))
        before_waking = tuple(each for each in chapter.moments if each.moves < since)
        if since == len(chapter.moves):
            timeline = Timeline(config, replace(chapter, moments=before_waking))
        else:
            timeline = Timeline(config, replace(chapter, moments=(*before_waking, chapter.moments[-1])))
            timeline.happenings += timeline.game.replace_memory(memory)
            timeline.mark_lasting()
        if stopped := timeline.catch_up():
            raise stopped
        self._adopt(record, timeline)
        self._mark_practice()

    def write_credits(self) -> None:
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
        self.happenings[-1] = self.judge(end) if self.judge else end

    def _open(self, record: Record, timeline: Timeline, stopped: LastWordsError | None) -> None:
        spec, words = timeline.game.config.pack.spec, timeline.game.config.pack.words
        self._adopt(replace(record, ifid=record.ifid or spec.ifid), timeline)
        self.stopped, self.dropped = stopped, len(timeline.unplayed)
        self.has_gone_back = timeline.has_lost_place or stopped is not None
        self.notices: list[str] = []
        if timeline.has_lost_place:
            self.notices.append(words("saves.place_gone"))
        if stopped and not self.game.fault:
            self.notices.append(words("saves.moves_dropped", count=self.dropped, why=stopped.said_in(words)))
        if any(move.verb in DEBUGGING for chapter in record.chapters for move in chapter.moves):
            self._mark_practice()
        if self.game.next_start:
            self._next_episode()
        self.write_credits()

    def _earlier(self, chapter: Chapter, moves: int, refusal: str) -> tuple[Timeline, bool]:
        """The chapter after its first so many moves, and whether it now reads otherwise than it did."""
        config = self.game.config._replace(number=chapter.start.episode)
        timeline = Timeline(config, replace(chapter, moves=chapter.moves[:moves]))
        if timeline.catch_up(reworded=True) or not timeline.game.waiting:
            raise Refused(refusal)
        return timeline, tuple(timeline.happenings) != chapter.transcript[: len(timeline.happenings)]

    def _go_back_to(self, timeline: Timeline) -> None:
        number = timeline.game.config.number
        finished = tuple(each for each in self._record.finished if each.start.episode < number)
        self._adopt(replace(self._record, finished=finished), timeline)

    def _adopt(self, record: Record, timeline: Timeline) -> None:
        config = timeline.game.config
        self._timeline, self._before_edits = timeline, None
        self._record = replace(
            record, current=Chapter(timeline.start), script=config.pack.fingerprint(config.number)
        )

    def _next_episode(self) -> None:
        record, start = self._record, self.game.next_start
        assert start is not None
        timeline = Timeline(self.game.config.following(), Chapter(start))
        later = tuple(each for each in record.later if each.episode > start.episode)
        self._adopt(
            replace(record, finished=(*record.finished, self._timeline.chapter()), later=later), timeline
        )

    def _mark_practice(self) -> None:
        if self.pack.spec.scored:
            self._record = replace(self._record, practice=True)

    def past_carries(self) -> tuple[PastCarry, ...]:
        lives, count = self.game.chat.ledger.life, len(self.pack.spec.episodes)
        carries = replace(self._record, current=Chapter(self._timeline.start, tuple(self.moves))).carries
        return tuple(
            PastCarry(
                number,
                chapter.start.episode,
                self.pack.title_of(min(chapter.start.episode, count)),
                lives - len(carries) + number - 1,
                reports.carried(chapter.moves[index].memory, self.game.config.tokenizer),
            )
            for number, (chapter, index) in enumerate(carries, 1)
        )


def _timeline_of(pack: Pack, tokenizer: Tokenizer, record: Record) -> Timeline:
    return Timeline(
        EpisodeConfig(pack, tokenizer, record.current.start.episode, record.budget), record.current
    )


def _choices_among(moves: Iterable[Move]) -> list[str]:
    return [move.text for move in moves if move.verb == "choose"]


def _offers(game: Game) -> object:
    return game.waiting, game.choices()


def _cleaned(move: Move) -> Move:
    """What is saved must be fit for a file."""
    return replace(move, text=clean_note(move.text)) if move.verb in _TYPED else move


def _start_of_draft(chapter: Chapter, end: int) -> int:
    while end and chapter.moves[end - 1].verb in DRAFTING:
        end -= 1
    return end
