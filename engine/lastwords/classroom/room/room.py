"""The rules of a room: who is in it, what is being asked, and which answers count."""

import hashlib
import secrets
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from msgspec.structs import replace

from lastwords.classroom.marks import Marked
from lastwords.classroom.room import entries
from lastwords.classroom.room.entries import Answer, Entry, Question, Showing
from lastwords.classroom.room.guesses import LARGEST_GUESS, figure_in, written
from lastwords.classroom.room.journal import Journal
from lastwords.classroom.room.results import Results
from lastwords.errors import LastWordsError
from lastwords.window.memory import clean_note

MOST_PHONES = 1_000
LONGEST_NAME = 30
LONGEST_NOTE = 600
MOST_CHANGES = 30
PAIRING_DIGITS = 6


class TooLate(LastWordsError):
    """The poll has closed, or this phone has had its say."""


class Option(NamedTuple):
    key: str
    text: str
    tokens: int


class Poll(NamedTuple):
    """`mark` reads a note, from any thread. `facts` are the labels that a note should hold."""

    question: Question
    options: Sequence[Option] = ()
    allowance: int = 0
    facts: Sequence[str] = ()
    mark: Callable[[str], Marked] | None = None


class Notice(NamedTuple):
    """What every phone shows above any poll."""

    section: str = ""
    title: str = ""
    lines: Sequence[str] = ()


class Room:
    """Safe to use from the server's thread and the terminal's.

    `version` rises, and `on_news` is called, when every phone has something new to show.
    `on_change` is called when the slide may have.
    """

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.results = Results(journal.past)
        self.version = secrets.randbelow(2**40)  # so that a phone notices a restart
        self.links: dict[str, str] = {}
        self.no_games = ""
        self.on_news: Callable[[], None] = lambda: None
        self.on_change: Callable[[], None] = lambda: None
        self._lock = threading.RLock()
        self._notice = Notice()
        self._poll: Poll | None = None
        self._notes: Question | None = None
        self._pairing: dict[int, str] = {}
        self._changes: Counter[tuple[int, str]] = Counter()

    @property
    def students(self) -> int:
        """The teacher's phone counts once it has joined in."""
        teacher = self.results.teacher
        return len(self.results.phones) - bool(teacher and teacher not in self.results.answerers)

    def record(self, entry: Entry) -> None:
        with self._lock:
            self.journal.append(entry)
            self.results.apply(entry)

    def show(self, notice: Notice, poll: Poll | None) -> None:
        with self._lock:
            is_news = notice != self._notice or _public(poll) != _public(self._poll)
            self._notice, self._poll = notice, poll
            if poll and poll.question.kind == "note":
                self._notes = poll.question
            if is_news:
                self._announce()

    def offer(self, links: dict[str, str]) -> None:
        with self._lock:
            self.links = links
            self._announce()

    def is_closed(self, poll: str) -> bool:
        return poll in self.results.closed

    def close(self, poll: str, closed: bool = True) -> None:
        with self._lock:
            if closed != self.is_closed(poll):
                self.record(entries.Closed(poll, closed))
                self._announce()

    def close_if_answered(self, poll: str) -> bool:
        """Either way, no answer can come in after this and count unseen."""
        with self._lock:
            if answered := bool(self.answers(poll)):
                self.close(poll)
            else:
                self.show(self._notice, None)
            return answered

    def answers(self, poll: str) -> list[Answer]:
        """Notes come best first, and all else in the order sent."""
        with self._lock:
            given = self.results.answers.get(poll, {}).values()
            return sorted(given, key=lambda each: (each.marked.rank if each.marked else (), each.number))

    def as_csv(self) -> str:
        with self._lock:
            return self.results.as_csv()

    def pair(self, number: str) -> None:
        """The teacher types in the number that their own phone shows, so no secret is ever projected."""
        with self._lock:
            typed = "".join(number.split())
            phone = next((phone for phone, shown in self._pairing.items() if shown == typed), None)
            if phone is None:
                raise LastWordsError("No teacher's page shows that number. Look again, or reload the page.")
            self._pairing.clear()
            self.record(entries.Paired(phone))

    def phone_of(self, cookie: str) -> int | None:
        return self.results.phones.get(_digest(cookie))

    def join(self) -> tuple[int, str]:
        """A new phone's number, and the cookie by which it comes back as itself."""
        with self._lock:
            if len(self.results.phones) >= MOST_PHONES:
                raise LastWordsError(f"The room is full, at {MOST_PHONES:,} phones.")
            phone, cookie = max(self.results.phones.values(), default=0) + 1, secrets.token_urlsafe(18)
            self.record(entries.Joined(phone, _digest(cookie)))
        self.on_change()
        return phone, cookie

    def name(self, phone: int, text: str) -> None:
        name = " ".join(clean_note(text).split())[:LONGEST_NAME]
        with self._lock:
            if name != self.results.names.get(phone, ""):
                self._count_change(phone, "name")
                self.record(entries.Named(phone, name))

    def read(self, poll: str, text: str) -> Marked:
        return _marked(self._open(poll), text)

    def answer(self, phone: int, poll: str, text: str, picks: Sequence[str]) -> None:
        """A guess or a vote is final. A note may be replaced, and the new one is hidden until allowed."""
        draft = _answer_to(self._open(poll), text, picks)  # reading a note must not hold up the slide
        with self._lock:
            question, results = self._open(poll).question, self.results
            if phone in results.answers[poll] and question.kind != "note":
                raise TooLate("You have already answered. Your first answer stands.")
            self._count_change(phone, poll)
            if poll not in results.questions:
                self.record(question)
            name = results.names.get(phone, "")
            self.record(replace(draft, number=results.last_answer + 1, phone=phone, name=name))
        self.on_change()

    def allow(self, answer: int, showing: Showing) -> None:
        with self._lock:
            if not 0 < answer <= self.results.last_answer:  # never a note that is still to be written
                raise LastWordsError("There is no such note.")
            self.record(entries.Allowed(answer, showing))
        self.on_change()

    def for_phone(self, phone: int) -> dict[str, Any]:
        with self._lock:
            poll = _public(self._poll)
            if poll:
                mine = self.results.answers[poll["id"]].get(phone)
                poll |= {"open": not self.is_closed(poll["id"]), "mine": mine and mine.text}
            name = self.results.names.get(phone, "")
            return self._notice._asdict() | {
                "version": self.version,
                "name": name,
                "poll": poll,
                "links": self.links,
            }

    def for_teacher(self, phone: int) -> dict[str, Any]:
        """Until it is paired, a phone learns only its number."""
        with self._lock:
            if phone != self.results.teacher:
                while phone not in self._pairing:
                    number = f"{secrets.randbelow(10**PAIRING_DIGITS):0{PAIRING_DIGITS}}"
                    if number not in self._pairing.values():
                        self._pairing[phone] = number
                return {"pairing": self._pairing[phone]}
            asked, notes = self._poll and self._poll.question, self._notes
            return self._notice._asdict() | {
                "students": self.students,
                "answered": asked and len(self.answers(asked.poll)),
                "truth": asked and asked.truth,
                "fault": self.journal.fault,
                "no_games": self.no_games,
                "round": notes and f"{notes.poll} {self.is_closed(notes.poll)}",
                "notes": [
                    {"number": each.number, "name": each.name, "text": each.text, "marked": each.marked}
                    | {"showing": self.results.showing(each)}
                    for each in (self.answers(notes.poll) if notes else ())
                ],
            }

    def _open(self, poll: str) -> Poll:
        current = self._poll
        if current is None or current.question.poll != poll or self.is_closed(poll):
            raise TooLate("Too late: that question has closed.")
        return current

    def _count_change(self, phone: int, what: str) -> None:
        """Keeps one phone from filling the disk."""
        if self._changes[phone, what] >= MOST_CHANGES:
            raise LastWordsError(f"You have changed that {MOST_CHANGES} times. The last one stands.")
        self._changes[phone, what] += 1

    def _announce(self) -> None:
        self.version += 1
        self.on_news()


def _public(poll: Poll | None) -> dict[str, Any] | None:
    if poll is None:
        return None
    return {
        "id": poll.question.poll,
        "kind": poll.question.kind,
        "unit": unit_of(poll.question),
        "options": [each._asdict() for each in poll.options],
        "allowance": poll.allowance,
        "facts": list(poll.facts),
        "longest": LONGEST_NOTE,
    }


def unit_of(question: Question) -> str:
    return "%" * question.truth.endswith("%")


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()[:32]


def _marked(poll: Poll, text: str) -> Marked:
    if poll.mark is None:
        raise LastWordsError("This question takes no note.")
    if len(text) > LONGEST_NOTE:
        raise LastWordsError(f"That is {len(text):,} characters, and the most is {LONGEST_NOTE}.")
    note = _one_line(text)
    return poll.mark(note) if note else Marked(0)


def _one_line(text: str) -> str:
    """A line break ends a clause, so it must leave something that does too."""
    lines = [" ".join(line.split()) for line in clean_note(text).split("\n") if line.strip()]
    return " ".join([*(line if line[-1] in ".,;:!?" else f"{line};" for line in lines[:-1]), *lines[-1:]])


def _answer_to(poll: Poll, text: str, picks: Sequence[str]) -> Answer:
    """Raises `LastWordsError` unless it is an answer of the kind that the poll asks for."""
    kind = poll.question.kind
    blank = Answer(0, poll.question.poll, 0, datetime.now().isoformat(" ", "seconds"), "")
    if kind == "guess":
        value, unit = figure_in(text), unit_of(poll.question)
        most = 100 if unit and (figure_in(poll.question.truth) or 0) <= 100 else LARGEST_GUESS
        if value is None or value > most:
            raise LastWordsError(f"Type a number from 0 to {most:,}.")
        return replace(blank, text=written(value) + unit, value=value)
    if kind == "note":
        marked = _marked(poll, text)
        if not marked.tokens:
            raise LastWordsError("Write something first.")
        if marked.tokens > poll.allowance:
            raise LastWordsError(f"That is {marked.tokens} tokens, and only {poll.allowance} fit.")
        return replace(blank, text=_one_line(text), marked=replace(marked, unplaced=()))
    chosen = [each for each in poll.options if each.key in picks]
    if len(chosen) != len(picks) or not chosen or (kind == "choice" and len(chosen) > 1):
        raise LastWordsError("Choose from what is offered.")
    if kind == "carry" and (tokens := sum(each.tokens for each in chosen)) > poll.allowance:
        raise LastWordsError(f"That is {tokens} tokens, and only {poll.allowance} fit.")
    return replace(blank, text=" | ".join(each.text for each in chosen), picks=tuple(picks))
