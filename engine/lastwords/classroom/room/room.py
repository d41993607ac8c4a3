"""The rules of a room: who is in it, what is being asked, and which answers count."""

import hashlib
import secrets
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from lastwords.classroom.marks import Marked, Verdict, ruling_on
from lastwords.classroom.page import Page
from lastwords.classroom.room import entries
from lastwords.classroom.room.entries import Answer, Entry
from lastwords.classroom.room.journal import Journal
from lastwords.classroom.room.marker import Marker, Task
from lastwords.classroom.room.polls import Poll
from lastwords.classroom.room.results import Results
from lastwords.errors import LastWordsError
from lastwords.window.memory import clean_note

MOST_PHONES = 1_000
LONGEST_NAME = 30
MOST_CHANGES = 30
PAIRING_DIGITS = 6


class TooLate(LastWordsError):
    """The poll has closed, or this phone has had its say."""


class Room:
    """Safe to use from any thread; hold `lock` to read `results`. With no `journal`, nothing is saved.

    `page` and `poll` are what the phones show, and `notes` is the latest round of notes.
    `version` rises, and `on_news` is called, when every phone has something new to show.
    `on_change` is called when the slide or the teacher's page may have.
    """

    def __init__(self, journal: Journal | None) -> None:
        self.journal = journal
        self.results = journal.results if journal else Results()
        self.version = secrets.randbelow(2**40)  # so that a phone notices a restart
        self.links: dict[str, str] = {}
        self.no_games = ""
        self.on_news: Callable[[], None] = lambda: None
        self.on_change: Callable[[], None] = lambda: None
        self.lock = threading.RLock()
        self.page = Page("", "")
        self.poll: Poll | None = None
        self.notes: Poll | None = None
        self.hides_places = False
        self.turned_away: set[int] = set()
        self.marker = Marker(self._keep_marks)
        self._pairing: dict[int, str] = {}
        self._changes: Counter[tuple[int, str]] = Counter()

    @property
    def fault(self) -> str:
        return self.journal.fault if self.journal else ""

    def students(self) -> list[int]:
        """A browser of the teacher's counts once it has joined in."""
        with self.lock:
            results = self.results
            aside = {results.teacher, *results.presenters, *self._pairing} - results.answerers
            return [phone for phone in results.phones.values() if phone not in aside]

    def record(self, entry: Entry) -> None:
        """The class goes on if the disk is full, but an answer that cannot be saved is refused."""
        with self.lock:
            if self.journal:
                self.journal.append(entry, now_or_never=isinstance(entry, Answer))
            self.results.apply(entry)

    def show(self, page: Page, poll: Poll | None) -> None:
        with self.lock:
            is_news = page != self.page or _asked(poll) != _asked(self.poll)
            self.page, self.poll = page, poll
            if poll and poll.marking:
                self.take_up(poll)
            if is_news:
                self.announce()

    def take_up(self, notes: Poll) -> None:
        """Makes this the round on the teacher's page, and has any note marked that a crash left unmarked."""
        assert notes.marking is not None
        self.notes = notes
        for each in self.answers(notes.id, with_excluded=True):
            if each.marked is None:
                self.marker.mark(each, notes.marking)

    def offer(self, links: dict[str, str]) -> None:
        self.links = links
        self.announce()

    def announce(self) -> None:
        with self.lock:
            self.version += 1
        self.on_news()

    def is_closed(self, poll: str) -> bool:
        return poll in self.results.closed

    def close(self, poll: str, closed: bool = True) -> None:
        with self.lock:
            if closed != self.is_closed(poll):
                self.record(entries.Closed(poll, closed))
                self.announce()

    def close_if_answered(self, poll: str) -> bool:
        """Either way, no answer can come in after this and count unseen."""
        with self.lock:
            if answered := bool(self.answers(poll)):
                self.close(poll)
            else:
                self.show(self.page, None)
            return answered

    def answers(self, poll: str, *, with_excluded: bool = False) -> list[Answer]:
        """Marked notes come first, the best leading, and all else in the order sent."""
        with self.lock:
            sent = self.results.answers.get(poll, {}).values()
            given = [each for each in sent if with_excluded or not self.results.is_out(each)]
            return sorted(given, key=lambda each: (each.marked.rank if each.marked else (1,), each.number))

    def as_csv(self) -> str:
        with self.lock:
            return self.results.as_csv()

    def is_teacher(self, phone: int) -> bool:
        return phone == self.results.teacher or phone in self.results.presenters

    def pairing_number(self, phone: int) -> str:
        with self.lock:
            while phone not in self._pairing:
                number = f"{secrets.randbelow(10**PAIRING_DIGITS):0{PAIRING_DIGITS}}"
                if number not in self._pairing.values():
                    self._pairing[phone] = number
                    self.on_change()
            return self._pairing[phone]

    def pair(self, number: str) -> None:
        """The teacher types in the number that their own phone shows, so no secret is ever projected."""
        with self.lock:
            typed = "".join(number.split())
            phone = next((phone for phone, shown in self._pairing.items() if shown == typed), None)
            if phone is None:
                raise LastWordsError("No teacher's page shows that number. Look again, or reload the page.")
            self._pairing.clear()
            self.record(entries.Paired(phone))

    def phone_of(self, cookie: str) -> int | None:
        return self.results.phones.get(_digest(cookie))

    def join(self, device: str = "") -> tuple[int, str]:
        """A new phone's number, and the cookie by which it comes back as itself."""
        with self.lock:
            if len(self.results.phones) >= MOST_PHONES:
                raise LastWordsError(f"The room is full, at {MOST_PHONES:,} phones.")
            phone, cookie = max(self.results.phones.values(), default=0) + 1, secrets.token_urlsafe(18)
            self.record(entries.Joined(phone, _digest(cookie), device and _digest(device)))
        self.on_change()
        return phone, cookie

    def name(self, phone: int, text: str) -> None:
        """A name can always be removed."""
        name = " ".join(clean_note(text).split())[:LONGEST_NAME]
        with self.lock:
            if name != self.results.names.get(phone, ""):
                if name:
                    self._check_changes(phone, "name")
                    self._changes[phone, "name"] += 1
                self.record(entries.Named(phone, name))
        self.on_change()

    def read(self, phone: int, poll: str, text: str) -> tuple[int, Marked | None]:
        """A draft's tokens at once, and its marks once the reader has come to it."""
        asked = self._open(poll)
        note, tokens = asked.counted(text)
        assert asked.marking is not None
        if not note:
            return tokens, Marked(0)
        marked = self.marker.draft(phone, poll, note, asked.marking)
        with self.lock:
            return tokens, marked and asked.marking.with_rulings(
                note, marked, self.results.rulings[poll, phone]
            )

    def answer(self, phone: int, poll: str, text: str, picks: Sequence[str]) -> None:
        """A guess or a choice is final. A note may be replaced, and the new one is hidden until allowed."""
        try:
            with self.lock:
                asked, results = self._open(poll), self.results
                draft = asked.answer_from(text, picks)
                self._check_turn(phone, asked)
                if poll not in results.questions:
                    self.record(asked.question)
                self.record(answer := replace(draft, number=results.last_answer + 1, phone=phone))
                self._changes[phone, poll] += 1
                if asked.marking:
                    self.marker.mark(answer, asked.marking)
        finally:
            self.on_change()  # the teacher is told of a full disk, and of a second tab

    def allow(self, answer: int, is_shown: bool) -> None:
        with self.lock:
            self._note(answer)
            self.record(entries.Allowed(answer, is_shown))

    def exclude(self, answer: int, is_out: bool) -> None:
        with self.lock:
            note = self._note(answer)
            self.record(entries.Excluded(note.poll, note.phone, is_out))
            self.announce()

    def allow_names(self, names: Mapping[int, str]) -> None:
        """Each is the name that the teacher saw, or "" to take it down. A changed name is hidden again."""
        with self.lock:
            for phone, name in names.items():
                if name != self.results.allowed_names.get(phone, ""):
                    self.record(entries.NameAllowed(phone, name))

    def overrule(self, answer: int, label: str, verdict: Verdict) -> None:
        with self.lock:
            note, marking = self._note(answer), self.notes and self.notes.marking
            if not (self.notes and marking and note.marked and note.poll == self.notes.id):
                raise LastWordsError("That note has not been judged in this round.")
            if label not in marking.labels(note.marked):
                raise LastWordsError("This round has no such fact.")
            earlier = self.results.rulings[note.poll, note.phone].get(label)
            if earlier and label in note.marked.overruled:
                ruling = replace(earlier, verdict=verdict)
            else:
                ruling = ruling_on(note.text, note.marked, label, verdict)
            self.record(entries.Ruled(note.poll, note.phone, label, ruling))
            self.record(entries.Judged(answer, marking.overruled(note.marked, label, verdict)))
            self.announce()

    def _note(self, answer: int) -> Answer:
        if (note := self.results.numbered(answer)) is None:
            raise LastWordsError("There is no such note. Its writer may have replaced it.")
        return note

    def _keep_marks(self, task: Task, marked: Marked) -> None:
        with self.lock:
            if note := self.results.numbered(task.answer):
                marked = task.marking.with_rulings(
                    note.text, marked, self.results.rulings[note.poll, note.phone]
                )
            self.record(entries.Judged(task.answer, marked))
        self.on_change()

    def _open(self, poll: str) -> Poll:
        current = self.poll
        if current is None or current.id != poll or self.is_closed(poll):
            raise TooLate("Too late: that question has closed.")
        return current

    def _check_turn(self, phone: int, poll: Poll) -> None:
        if phone in self.results.answers[poll.id] and poll.question.kind in ("guess", "choice"):
            raise TooLate("You have already answered. Your first answer stands.")
        if self.results.has_answered_elsewhere(phone, poll.id):
            self.turned_away.add(phone)
            raise TooLate("This phone has answered in another tab. If that was not you, tell the teacher.")
        self._check_changes(phone, poll.id)

    def _check_changes(self, phone: int, what: str) -> None:
        """Keeps one phone from filling the disk."""
        if self._changes[phone, what] >= MOST_CHANGES:
            raise LastWordsError(f"You have changed that {MOST_CHANGES} times. The last one stands.")


def _asked(poll: Poll | None) -> Poll | None:
    """As much of a poll as a phone sees."""
    return poll._replace(marking=None) if poll else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
