"""The teacher's side of a class: the slides, the polls that go with them, and the episode."""

import contextlib
import threading
import time
import zlib
from collections.abc import Callable
from statistics import median

from lastwords.classroom.deck import Deck, Guess, Stop, Unit
from lastwords.classroom.exhibits import Quote
from lastwords.classroom.experiments.note import NoteLesson
from lastwords.classroom.lesson import Trial, shown
from lastwords.classroom.marks import Marked
from lastwords.classroom.page import Headline, Page
from lastwords.classroom.room import tallies
from lastwords.classroom.room.entries import Question, Tried, Turned
from lastwords.classroom.room.episode import Episode, NobodyVoted, open_story
from lastwords.classroom.room.guesses import figure_in, written
from lastwords.classroom.room.joining import Doorway
from lastwords.classroom.room.polls import Poll
from lastwords.classroom.room.room import Room
from lastwords.classroom.timing import TO_GUESS, TO_WRITE
from lastwords.errors import LastWordsError
from lastwords.game.session import Session

FAREWELL = Page("Last Words", "The class has ended", sentence="Thank you for taking part.")

_SKIPPING = "Nobody has written a note yet. Wait, or go on again to skip this round."
_CHECKING = "The round is closed. The leaderboard is next."
_NO_DOORWAY = Doorway((), "", "")
_WELCOME = Page("Last Words", "You are in", sentence="The slides and the questions will appear here.")


class Host:
    """Hold `lock` to use it. After any change, to the deck or in the room, call `sync`.

    On a question, a step forward closes it and shows its tally; `tally` counts the pages of that. If nobody
    has guessed, the step moves on. A round of notes waits between the two, for the teacher to check them.
    `counting` is a text of the teacher's own, shown in place of the slide.
    `withdrawals` rises when a lent note is taken down, so that an editor which still holds it can be closed.

    With no `room`, nobody answers and nothing is saved. With a `story`, the class starts on that.
    `watchers` are called after each `sync`, with the lock held.
    """

    def __init__(
        self,
        deck: Deck,
        room: Room | None = None,
        doorway: Doorway = _NO_DOORWAY,
        story: Session | None = None,
    ) -> None:
        room = room or Room(None)
        self.deck, self.room, self.doorway = deck, room, doorway
        self.watchers: list[Callable[[], object]] = []
        self.lock = threading.RLock()
        self.ended = threading.Event()
        self.has_phones = room.journal is not None
        self.shows_doorway = self.has_phones
        self.episode: Episode | None = None
        self.counting: Page | None = None
        self.withdrawals = 0
        self.tally = 0
        self.warning = ""
        self._story = story
        self._put_aside: Episode | None = None
        self._has_begun = False
        self._asked = ""
        self._deadline: tuple[str, float] = ("", 0)
        self._last_guess: Poll | None = None
        self._name = _checksum(
            *(f"{unit.heading} {len(unit.lesson.slides)}" for unit in deck.units), deck.examiner is None
        )
        if place := room.results.places.get(self._name):
            self._return_to(place)
        for stop in deck.stops:
            self._take_the_guess(stop)
            if (poll := self._poll_at(stop)) and poll.marking and room.answers(poll.id, with_excluded=True):
                room.take_up(poll)
        if story and not self.episode and not self._put_aside:
            self.switch_episode()
        self.sync()

    @property
    def poll(self) -> Poll | None:
        if self.episode:
            return self.episode.poll()
        return self._poll_at(self.deck.stop) if self.deck.stop else None

    @property
    def stop(self) -> Stop | None:
        """The lesson's slide, unless something else is shown in its place."""
        return self.deck.stop if self.shows_deck else None

    @property
    def shows_deck(self) -> bool:
        return not (self.shows_doorway or self.episode or self.counting)

    @property
    def experiment(self) -> Unit | None:
        """The lesson that is shown, if it takes the teacher's words and budget."""
        return self.stop.unit if self.stop and self.stop.unit.lesson.kind != "slides" else None

    @property
    def is_closed(self) -> bool:
        return (poll := self.poll) is not None and self.room.is_closed(poll.id)

    @property
    def can_reopen(self) -> bool:
        return self.episode.can_reopen if self.episode else self.is_closed

    @property
    def deadline(self) -> float | None:
        """On the monotonic clock. It is only shown: the teacher closes a question."""
        poll, deadline = self._deadline
        return deadline if poll else None

    def step(self, by: int) -> None:
        was_warned, self.warning = bool(self.warning), ""
        poll = self.poll
        if self.counting:
            self.counting = None
        elif self.shows_doorway:
            self.shows_doorway = by < 0 and not self._has_begun
        elif by > 0 and not was_warned and self._would_skip_notes(poll):
            self.warning = _SKIPPING
        elif self.episode:
            self._step_episode(self.episode, by)
        elif by < 0 and self.tally:
            self.tally -= 1
        elif by > 0 and poll and poll.marking and not self.is_closed and self.room.answers(poll.id):
            self.room.close(poll.id)
        elif by > 0 and poll and self.tally < tally_pages(poll) and self.room.close_if_answered(poll.id):
            self.tally += 1
            assert self.deck.stop is not None
            self._take_the_guess(self.deck.stop)
        else:
            self.deck.step(by)

    def go_to(self, at: int) -> None:
        self.shows_doorway, self.counting, self.tally = False, None, 0
        if self.episode:
            self.switch_episode()
        self.deck.go_to(at)

    def switch_episode(self) -> None:
        """Between the slides and the story. Each keeps its place."""
        if self.episode:
            self.episode, self._put_aside = None, self.episode
        else:
            self.episode = self._put_aside or Episode(self._open_story(), self.room)

    def reopen(self) -> None:
        if self.episode:
            self.episode.reopen()
        elif poll := self.poll:
            self.tally = 0
            self.room.close(poll.id, closed=False)
        else:
            raise LastWordsError("There is no question here to open again.")

    def add_time(self, seconds: int) -> None:
        poll, deadline = self._deadline
        self._deadline = (poll, max(deadline, time.monotonic()) + seconds)
        self.room.announce()

    def sync(self) -> None:
        """Brings the phones, the results file, the lessons and the watchers up to date with each other."""
        with self.lock:
            self._sync()
            for watcher in self.watchers:
                watcher()

    def page(self) -> Page:
        page = self.counting or (self.episode.page() if self.episode else self._slide())
        corner = self.doorway.short if self.has_phones else ""
        return page._replace(corner=corner, status=self.room.fault or self.warning or page.status)

    def page_with_count(self) -> Page:
        """For a terminal, which has no room for a chart beside an open question."""
        page, poll, students = self.page(), self.poll, len(self.room.students())
        if not poll or not students or self.episode or self.counting or self.is_closed:
            return page
        did = "written" if poll.marking else "guessed"
        count = Headline(f"{len(self.room.answers(poll.id))}", f"of {students} have {did}", True)
        if poll.marking:
            return page._replace(headlines=[count]) if page.is_question else page
        return page._replace(headlines=[count if each.figure == "?" else each for each in page.headlines])

    def _sync(self) -> None:
        if not self.shows_doorway:
            self._has_begun = True
        for stop in self.deck.stops:
            if stop.is_writing:
                self._lend(stop.unit, self._allowed_notes(stop))
        if self.episode:
            self.episode.drop_hidden_notes()
        poll = self.poll
        if (poll.id if poll else "") != self._asked:
            self._asked, self.tally, self.warning = poll.id if poll else "", 0, ""
        if poll and self.room.answers(poll.id):
            self.warning = ""
        if self.ended.is_set() or not self._has_begun:
            self.room.show(FAREWELL if self.ended.is_set() else _WELCOME, None)
            return
        self._time(poll)
        self.room.hides_places = not self.episode and not self.tally  # until the leaderboard is shown
        if self.room.results.places.get(self._name) != (place := self._place()):
            self.room.record(place)
        if self.episode:
            self.room.show(self.episode.page_for_phones(), poll)
        else:
            self._show_slide(poll)

    def _open_story(self) -> Session:
        return self._story or open_story(self.doorway.code)

    def _would_skip_notes(self, poll: Poll | None) -> bool:
        if poll is None or poll.marking is None or self.room.answers(poll.id, with_excluded=True):
            return False
        return bool(self.room.students())

    def _step_episode(self, episode: Episode, by: int) -> None:
        if episode.is_over and by > 0:
            self.switch_episode()
            return
        try:
            episode.step(by)
        except NobodyVoted as error:
            self.warning = str(error)

    def _time(self, poll: Poll | None) -> None:
        if poll is None or self.room.is_closed(poll.id):
            self._deadline = ("", 0)
        elif poll.id != self._deadline[0]:
            self._deadline = (poll.id, time.monotonic() + (TO_WRITE if poll.marking else TO_GUESS))

    def _place(self) -> Turned:
        tried = {
            unit.heading: Tried(unit.trial.budget, unit.trial.words, unit.lent, dict(unit.guesses))
            for unit in self.deck.units
            if unit.trial != Trial(unit.lesson.budget) or unit.guesses
        }
        story = self.episode or self._put_aside
        read = story.read if story else None
        return Turned(self._name, self.deck.at, self.deck.extras, self.tally, bool(self.episode), read, tried)

    def _return_to(self, place: Turned) -> None:
        for unit in self.deck.units:
            if tried := place.tried.get(unit.heading):
                with contextlib.suppress(LastWordsError):  # the lesson has been edited since
                    unit.run(Trial(tried.budget, tried.words))
                unit.guesses = {name: Guess(*guess) for name, guess in tried.guesses.items()}
                unit.lent = tried.lent
        self.deck.extras = self.deck.extras or place.extras
        self.deck.go_to(place.at)
        self.shows_doorway = False
        if (poll := self.poll) and self.room.answers(poll.id) and not place.playing:
            self._asked, self.tally = poll.id, place.tally
        if place.read is not None:
            self._put_aside = Episode(self._open_story(), self.room, place.read)
        if place.playing:
            self.switch_episode()

    def _show_slide(self, poll: Poll | None) -> None:
        """Beside the answer, a phone still shows what it guessed. A count would keep waking phones."""
        page = self.counting or self._slide(for_phones=True)
        if poll:
            self._last_guess = poll if poll.question.kind == "guess" else None
        elif (last := self._last_guess) and last.question.section == page.section:
            poll = last if self.room.is_closed(last.id) else None
        headlines = [each for each in page.headlines if each.figure != "?"]
        self.room.show(page._replace(status="", notes="", headlines=headlines), poll)

    def _slide(self, *, for_phones: bool = False) -> Page:
        page, poll, stop = self.deck.page(), self.poll, self.deck.stop
        if poll is None or stop is None:
            return page
        if self.tally:
            return self._tally_page(poll, for_phones)._replace(place=page.place, notes=page.notes)
        if not stop.is_writing:
            return page
        task = self.deck.task_at(stop)
        if self.is_closed:
            task = task._replace(sentence=_CHECKING)
        if for_phones:
            return task._replace(exhibits=[])
        if not self.room.students():
            return page
        if (words := stop.unit.trial.words) and not stop.unit.lent:
            return page
        return task._replace(exhibits=[*task.exhibits, Quote(words)]) if words and self.is_closed else task

    def _tally_page(self, poll: Poll, for_phones: bool) -> Page:
        question = poll.question
        if not poll.marking:
            return tallies.spread(self.room, question)
        if for_phones and not all(each.marked for each in self.room.answers(poll.id)):
            return Page(question.section, "The notes are being judged")
        return (tallies.leaderboard if self.tally == 1 else tallies.best_notes)(self.room, poll)

    def _poll_at(self, stop: Stop) -> Poll | None:
        """Another answer, from another budget or other words, makes it another poll."""
        unit, lesson = stop.unit, stop.unit.lesson
        if stop.is_writing and isinstance(lesson, NoteLesson):
            title, marking = self.deck.task_at(stop).title, lesson.marking()
            poll = _checksum(unit.heading, title, unit.trial.budget, *marking.questions)
            return Poll(Question(poll, "note", unit.heading, title), (), unit.trial.budget, marking)
        truth = shown(unit.figures.get(stop.slide.predict, ""))
        if figure_in(truth) is None:
            return None
        title = self.deck.page_at(stop).title
        return Poll(Question(_checksum(unit.heading, title, truth), "guess", unit.heading, title, truth))

    def _take_the_guess(self, stop: Stop) -> None:
        poll = self._poll_at(stop)
        if poll and self.room.is_closed(poll.id) and (values := tallies.guesses_in(self.room, poll.question)):
            self.deck.guess(written(median(values)), stop)

    def _lend(self, unit: Unit, allowed: dict[str, Marked]) -> None:
        """A lesson goes on with the first, and best, of these notes, for as long as that is allowed."""
        words = unit.trial.words
        if unit.lent and unit.lent not in allowed:
            self.withdrawals += 1
            words = unit.lent = ""
        best = next(iter(allowed), unit.lent)
        if best != unit.lent and words in (unit.lent, ""):
            words = unit.lent = best
        marked = allowed.get(words, Marked(0))
        verdicts = tuple((each, marked.verdict(each)) for each in marked.overruled)
        if (trial := Trial(unit.trial.budget, words, verdicts)) != unit.trial:
            unit.run(trial)
            self.deck.examine()

    def _allowed_notes(self, stop: Stop) -> dict[str, Marked]:
        """Only once they are judged, so that the lesson finds their readings ready."""
        poll = self._poll_at(stop)
        notes = self.room.answers(poll.id) if poll and self.room.is_closed(poll.id) else []
        return {each.text: each.marked for each in notes if each.marked and self.room.results.projected(each)}


def tally_pages(poll: Poll) -> int:
    """The spread of the guesses; or the leaderboard, and then what the best notes did."""
    return 2 if poll.marking else 1


def _checksum(*parts: object) -> str:
    return f"{zlib.crc32(repr(parts).encode()):08x}"
