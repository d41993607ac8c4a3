"""All that a room has done, built from its entries, and the same as CSV."""

from collections import defaultdict
from collections.abc import Iterable

from lastwords.classroom.room import entries
from lastwords.classroom.room.entries import Answer, Entry, Question, Showing
from lastwords.classroom.room.guesses import figure_in
from lastwords.storage.tables import as_csv, as_text

COLUMNS = (
    "time", "lesson", "question", "kind", "phone", "name", "answer",
    "right_answer", "tokens", "facts_held", "facts_wrong", "score", "projected",
)  # fmt: skip


class Results:
    """`answers` holds each phone's one answer to each poll."""

    def __init__(self, past: Iterable[Entry] = ()) -> None:
        self.phones: dict[str, int] = {}
        self.names: dict[int, str] = {}
        self.teacher = 0
        self.questions: dict[str, Question] = {}
        self.answers: dict[str, dict[int, Answer]] = defaultdict(dict)
        self.last_answer = 0
        self.answerers: set[int] = set()
        self.closed: set[str] = set()
        self.allowed: dict[int, Showing] = {}
        self.places: dict[str, int] = {}
        self.moves: dict[str, list[entries.Played]] = defaultdict(list)
        for entry in past:
            self.apply(entry)

    def apply(self, entry: Entry) -> None:
        match entry:
            case entries.Joined(phone, key):
                self.phones[key] = phone
            case entries.Named(phone, name):
                self.names[phone] = name
            case entries.Paired(phone):
                self.teacher = phone
            case Question():
                self.questions[entry.poll] = entry
            case Answer():
                self.answers[entry.poll][entry.phone] = entry
                self.answerers.add(entry.phone)
                self.last_answer = max(self.last_answer, entry.number)
            case entries.Closed(poll, closed):
                (self.closed.add if closed else self.closed.discard)(poll)
            case entries.Allowed(answer, showing):
                self.allowed[answer] = showing
            case entries.Turned(deck, at):
                self.places[deck] = at
            case entries.Played():
                self.moves[entry.story].append(entry)

    def showing(self, answer: Answer) -> Showing:
        return self.allowed.get(answer.number, "hidden")

    def as_csv(self) -> str:
        rows = (
            self._row(question, answer)
            for poll, question in self.questions.items()
            for answer in self.answers[poll].values()
        )
        return as_csv(COLUMNS, rows)

    def _row(self, question: Question, answer: Answer) -> list[object]:
        marked = answer.marked
        marks: list[object] = [""] * 5
        if marked:
            projected = "no" if self.showing(answer) == "hidden" else "yes"
            marks = [marked.tokens, len(marked.held), len(marked.wrong), marked.score, projected]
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
