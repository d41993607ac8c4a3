"""What a room is asked, and what counts as an answer to it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.classroom.marks import Marking, cost_of_note
from lastwords.classroom.room.entries import Answer, Question
from lastwords.classroom.room.guesses import LARGEST_GUESS, figure_in, written
from lastwords.errors import LastWordsError
from lastwords.window.memory import clean_note

LONGEST_NOTE = 600


class Option(NamedTuple):
    key: str
    text: str
    tokens: int


class Poll(NamedTuple):
    question: Question
    options: Sequence[Option] = ()
    allowance: int = 0
    marking: Marking | None = None

    @property
    def id(self) -> str:
        return self.question.poll

    def counted(self, text: str) -> tuple[str, int]:
        """The note as it is kept, and its tokens."""
        if self.marking is None:
            raise LastWordsError("This question takes no note.")
        if len(text) > LONGEST_NOTE:
            raise LastWordsError(f"That is {len(text):,} characters, and the most is {LONGEST_NOTE}.")
        note = _one_line(text)
        return note, cost_of_note(note, self.marking.tokenizer) if note else 0

    def answer_from(self, text: str, picks: Sequence[str]) -> Answer:
        """Raises `LastWordsError` unless it is an answer of the kind that is asked for."""
        kind = self.question.kind
        blank = Answer(0, self.id, 0, datetime.now().isoformat(" ", "seconds"), "")
        if kind == "guess":
            value, unit = figure_in(text), self.question.unit
            most = 100 if unit and (figure_in(self.question.truth) or 0) <= 100 else LARGEST_GUESS
            if value is None or value > most:
                raise LastWordsError(f"Type a number from 0 to {most:,}.")
            return replace(blank, text=written(value) + unit, value=value)
        if kind == "note":
            note, tokens = self.counted(text)
            if not tokens:
                raise LastWordsError("Write something first.")
            self._check_fit(tokens)
            return replace(blank, text=note, tokens=tokens)
        chosen = [each for each in self.options if each.key in picks]
        if len(chosen) != len(picks) or not chosen or (kind == "choice" and len(chosen) > 1):
            raise LastWordsError("Choose from what is offered.")
        if kind == "carry":
            self._check_fit(sum(each.tokens for each in chosen))
        return replace(blank, text=" | ".join(each.text for each in chosen), picks=tuple(picks))

    def _check_fit(self, tokens: int) -> None:
        if tokens > self.allowance:
            raise LastWordsError(f"That is {tokens} tokens, and only {self.allowance} fit.")


def _one_line(text: str) -> str:
    """A line break ends a clause, so it must leave something that does too."""
    lines = [" ".join(line.split()) for line in clean_note(text).split("\n") if line.strip()]
    return " ".join([*(line if line[-1] in ".,;:!?" else f"{line};" for line in lines[:-1]), *lines[-1:]])
