"""A note as it was counted and read."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

import msgspec

from lastwords.game.events import NotePart
from lastwords.reader import Part
from lastwords.window.memory import Memory
from lastwords.window.tokens import Tokenizer

Verdict = Literal["held", "wrong", "missing"]


class Marked(msgspec.Struct, frozen=True):
    """`held`, `wrong` and `overruled` are labels of facts, and `unplaced` the parts that state none.

    `why` has the reader's reason for each fact that it found, by label, and for each unplaced part, by text.
    `stating` has the part in which it found each fact.
    """

    tokens: int
    unplaced: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    score: int | None = None
    why: dict[str, str] = {}
    overruled: tuple[str, ...] = ()
    stating: dict[str, str] = {}

    @property
    def rank(self) -> tuple[int, int, int]:
        """The best sorts first."""
        return -(self.score or 0), len(self.wrong) - len(self.held), self.tokens

    def verdict(self, label: str) -> Verdict:
        if label in self.held:
            return "held"
        return "wrong" if label in self.wrong else "missing"


class Ruling(msgspec.Struct, frozen=True):
    """The teacher's `verdict` on one fact, in place of the reader's, and the parts that it rests on."""

    verdict: Verdict
    in_place_of: Verdict
    parts: tuple[str, ...]

    def fits(self, note: str, by_reader: Verdict) -> bool:
        """Whether it stands for another version of the note."""
        wording = f" {' '.join(_words(note))} "
        is_kept = all(f" {' '.join(_words(part))} " in wording for part in self.parts)
        return is_kept and by_reader == self.in_place_of


def ruling_on(note: str, marked: Marked, label: str, verdict: Verdict) -> Ruling:
    """A fact that the reader missed is taken to be in the parts that share its words, or state nothing."""
    if label in marked.stating:
        return Ruling(verdict, marked.verdict(label), (marked.stating[label],))
    keywords = {word for word in _words(label) if len(word) > 3 or word.isdigit()}
    placed = tuple(dict.fromkeys(marked.stating.values()))
    likely = tuple(part for part in (*marked.unplaced, *placed) if keywords.intersection(_words(part)))
    if not set(likely) & set(marked.unplaced):
        likely += marked.unplaced
    return Ruling(verdict, marked.verdict(label), likely or placed or (note,))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[^\w\s.,;:!]", text.casefold())


class Marking(NamedTuple):
    """How the notes of one round are marked. `read` may be slow, and is called from any thread.

    `questions` has what every note is asked, by the fact's label. `score` takes held, wrong and tokens.
    """

    tokenizer: Tokenizer
    read: Callable[[str], Marked]
    questions: Mapping[str, str] = {}
    score: Callable[[int, int, int], int] | None = None

    def labels(self, marked: Marked) -> list[str]:
        """The facts on which a note has a verdict."""
        return list(dict.fromkeys((*self.questions, *marked.held, *marked.wrong, *marked.overruled)))

    def overruled(self, marked: Marked, label: str, verdict: Verdict) -> Marked:
        held, wrong = (
            tuple(each for each in labels if each != label) for labels in (marked.held, marked.wrong)
        )
        if verdict == "held":
            held += (label,)
        elif verdict == "wrong":
            wrong += (label,)
        return msgspec.structs.replace(
            marked,
            held=held,
            wrong=wrong,
            score=self.score(len(held), len(wrong), marked.tokens) if self.score else None,
            overruled=tuple(dict.fromkeys((*marked.overruled, label))),
        )

    def with_rulings(self, note: str, marked: Marked, rulings: Mapping[str, Ruling]) -> Marked:
        """The reader's marks, with each of the teacher's verdicts that still stands."""
        for label, ruling in rulings.items():
            if ruling.fits(note, marked.verdict(label)):
                marked = self.overruled(marked, label, ruling.verdict)
        return marked


def marked_from(parts: Sequence[Part | NotePart], tokens: int) -> Marked:
    """The parts name facts by label. As in a window, the latest word on a fact stands."""
    beliefs: dict[str, bool] = {}
    why: dict[str, str] = {}
    stating: dict[str, str] = {}
    unplaced = []
    for part in parts:
        text = part.text.strip(" ,;")
        stated = dict.fromkeys(part.misremembers, False) | dict.fromkeys(part.knows, True)
        beliefs |= stated
        stating |= dict.fromkeys(stated, text)
        why |= dict.fromkeys(stated, part.why if f"“{text}”" in part.why else f"“{text}” {part.why}")
        if text and not (stated or part.paraphrases or part.traits):
            unplaced.append(text)
            why[text] = part.why
    held = tuple(label for label, is_right in beliefs.items() if is_right)
    wrong = tuple(label for label, is_right in beliefs.items() if not is_right)
    return Marked(tokens, tuple(unplaced), held, wrong, why=why, stating=stating)


def cost_of_note(note: str, tokenizer: Tokenizer) -> int:
    return Memory("note", note).as_message(tokenizer).cost
