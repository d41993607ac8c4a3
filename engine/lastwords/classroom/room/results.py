"""All that a room has done, built from its entries, and the same as CSV."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from lastwords.classroom.marks import Ruling
from lastwords.classroom.room import entries
from lastwords.classroom.room.aliases import alias_of
from lastwords.classroom.room.entries import Answer, Entry, Question
from lastwords.classroom.room.guesses import figure_in
from lastwords.storage.tables import as_csv, as_text

COLUMNS = (
    "time", "lesson", "question", "kind", "phone", "name", "answer",
    "right_answer", "tokens", "facts_held", "facts_wrong", "score", "projected",
)  # fmt: skip


class Results:
    """`answers` holds each phone's one answer to each poll."""

    def __init__(self, past: Iterable[Entry] = ()) -> None:
        self.opened: entries.Opened | None = None
        self.has_ended = False
        self.phones: dict[str, int] = {}
        self.names: dict[int, str] = {}
        self.allowed_names: dict[int, str] = {}
        self.teacher = 0
        self.presenters: set[int] = set()
        self.is_shared = False
        self.questions: dict[str, Question] = {}
        self.answers: dict[str, dict[int, Answer]] = defaultdict(dict)
        self.last_answer = 0
        self.answerers: set[int] = set()
        self.closed: set[str] = set()
        self.places: dict[str, entries.Turned] = {}
        self.moves: dict[str, list[entries.Played]] = defaultdict(list)
        self.rulings: dict[tuple[str, int], dict[str, Ruling]] = defaultdict(dict)
        self._excluded: dict[tuple[str, int], bool] = {}
        self._devices: dict[int, str] = {}
        self._senders: dict[int, tuple[str, int]] = {}
        self._shown: dict[int, bool] = {}
        for entry in past:
            self.apply(entry)

    def apply(self, entry: Entry) -> None:
        match entry:
            case entries.Opened():
                self.opened, self.has_ended = entry, False
            case entries.Ended():
                self.has_ended = True
            case entries.Joined(phone, key, device):
                self.phones[key], self._devices[phone] = phone, device
            case entries.Named(phone, name):
                self.names[phone] = name
            case entries.NameAllowed(phone, name):
                self.allowed_names[phone] = name
            case entries.Paired(phone):
                self.teacher = phone
            case entries.Presenting(phone):
                self.presenters.add(phone)
            case entries.Shared():
                self.is_shared = True
            case Question():
                self.questions[entry.poll] = entry
            case Answer():
                self.answers[entry.poll][entry.phone] = entry
                self._senders[entry.number] = (entry.poll, entry.phone)
                self.answerers.add(entry.phone)
                self.last_answer = max(self.last_answer, entry.number)
            case entries.Judged(number, marked):
                if note := self.numbered(number):
                    self.answers[note.poll][note.phone] = replace(note, marked=marked)
            case entries.Ruled(poll, phone, label, ruling):
                self.rulings[poll, phone][label] = ruling
            case entries.Excluded(poll, phone, is_out):
                self._excluded[poll, phone] = is_out
            case entries.Closed(poll, closed):
                (self.closed.add if closed else self.closed.discard)(poll)
            case entries.Allowed(number, is_shown):
                self._shown[number] = is_shown
            case entries.Turned():
                self.places[entry.deck] = entry
            case entries.Played():
                self.moves[entry.story].append(entry)

    @property
    def is_used(self) -> bool:
        """Whether the class began, or a student joined."""
        return bool(self.places or set(self.phones.values()) - self.presenters)

    def numbered(self, number: int) -> Answer | None:
        """None if its writer has replaced it."""
        poll, phone = self._senders.get(number, ("", 0))
        answer = self.answers.get(poll, {}).get(phone)
        return answer if answer and answer.number == number else None

    def has_answered_elsewhere(self, phone: int, poll: str) -> bool:
        device = self._devices.get(phone)
        if self.is_shared or not device:
            return False
        return any(other != phone and self._devices.get(other) == device for other in self.answers[poll])

    def is_out(self, note: Answer) -> bool:
        return self._excluded.get((note.poll, note.phone), False)

    def projected(self, note: Answer) -> str:
        """Its words, if the teacher allows them."""
        return note.text if self._shown.get(note.number) and not self.is_out(note) else ""

    def is_name_allowed(self, phone: int) -> bool:
        name = self.names.get(phone)
        return bool(name) and name == self.allowed_names.get(phone)

    def projected_name(self, phone: int) -> str:
        return self.names[phone] if self.is_name_allowed(phone) else alias_of(phone)

    def as_csv(self) -> str:
        rows = (
            self._row(question, answer)
            for poll, question in self.questions.items()
            for answer in self.answers[poll].values()
        )
        return as_csv(COLUMNS, rows)

    def _row(self, question: Question, answer: Answer) -> list[object]:
        marks: list[object] = [""] * 5
        if question.kind == "note":
            marked = None if self.is_out(answer) else answer.marked
            judged = (len(marked.held), len(marked.wrong), marked.score) if marked else ("", "", "")
            marks = [answer.tokens, *judged, "yes" if self.projected(answer) else "no"]
        return [
            answer.time,
            as_text(question.section),
            as_text(question.text),
            question.kind,
            answer.phone,
            as_text(self.names.get(answer.phone, "")),
            as_text(answer.text) if answer.value is None else f"{answer.value:.15g}",
            as_text(question.truth) if (truth := figure_in(question.truth)) is None else f"{truth:.15g}",
            *marks,
        ]
