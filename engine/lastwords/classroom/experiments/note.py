"""Write the note: the room packs facts into a small allowance, and is scored against par."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from lastwords.classroom.exhibits import Bar, Bars, Cell, Checklist, Exhibit, Meter, Quote
from lastwords.classroom.experiments.chats import ChatLesson, Details, detail_problems, facts_of, questioned
from lastwords.classroom.lesson import LARGEST_LESSON_BUDGET, Figures, Findings, Probe, Problem, Trial, Words
from lastwords.classroom.marks import Marked, Marking, cost_of_note, marked_from
from lastwords.reader import FactBook, Reader
from lastwords.storage.readers import reader_here
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import Memory

if TYPE_CHECKING:
    from lastwords.reader.model import Judge

_FOR_FACTS = 90
_FOR_BREVITY = 10


class NoteLesson(ChatLesson, frozen=True, kw_only=True):
    """The budget is the allowance. `note` stands in until the room has written its own.

    `par` is a good note that a person can read.
    """

    facts: Details
    note: Words
    par: str = ""

    def problems(self) -> Iterator[Problem]:
        if mistakes := list(detail_problems(self.facts)):
            yield from mistakes
        else:
            held = self.marked(self._par_note()).held
            if lacking := [each.label for each in self.facts if each.label not in held]:
                problem = f'`par` must be a note that holds every fact, and it lacks "{lacking[0]}".'
                yield ("par" if self.par else "facts",), problem

    def marking(self) -> Marking:
        questions = {each.label: each.question for each in self.facts}
        return Marking(load_tokenizer(), self.marked, questions, self._score)

    def marked(self, note: str) -> Marked:
        marked = marked_from(
            _book_of(self.facts, reader_here().judge).parts(note), _cost(note) if note else 0
        )
        return replace(marked, score=self._score(len(marked.held), len(marked.wrong), marked.tokens))

    def run(self, trial: Trial) -> Findings:
        tokenizer, total, frame = load_tokenizer(), len(self.facts), _cost("")
        note, par_note = trial.words or self.note, self._par_note()
        fitted = note if _cost(note) <= trial.budget else tokenizer.cut(note, trial.budget - frame)
        marked, par, in_full = self.marked(fitted), _cost(par_note), _cost(self._in_full())
        for label, verdict in trial.overruled:
            marked = self.marking().overruled(marked, label, verdict)
        held, spent = len(marked.held), marked.tokens
        figures: Figures = {
            "facts": total,
            "in_full": in_full,
            "frame": frame,
            "held": held,
            "wrong": len(marked.wrong),
            "spent": spent,
            "over": max(_cost(note) - trial.budget, 0),
            "par": par,
            "par_note": par_note,
            "too_tight": par > trial.budget,
            "complete": held == total,
            "beaten": held == total and spent < par,
            "tied": held == total and spent == par,
            "score": marked.score or 0,
        }
        checklist = [
            Cell(
                f"{each.label} (WRONG)" if each.label in marked.wrong else each.label,
                "yes" if each.label in marked.held else "no",
            )
            for each in self.facts
        ]
        author = "The room's note" if trial.words else "A first try"
        sizes = [
            Bar("Written out", in_full, f"{in_full:,} ({total} facts)", series=1),
            Bar(author, spent, f"{spent:,} ({held} of {total})"),
            Bar("Par", par, f"{par:,} ({total} facts)", series=1),
        ]
        exhibits: dict[str, Exhibit] = {
            "facts": Checklist([Cell(each.label) for each in self.facts]),
            "note": Quote(fitted, author, note[len(fitted) :]),
            "meter": Meter("Allowance", _cost(note), trial.budget),
            "checklist": Checklist(checklist),
            "par": Quote(par_note),
            "sizes": Bars(sizes),
        }
        return Findings(
            figures, exhibits, [*self._probes(fitted, author, author), *self._probes(par_note, "Par")]
        )

    def _score(self, held: int, wrong: int, spent: int) -> int:
        """Facts come first: any whole note beats any other. Nothing is gained below par, where sense goes."""
        total, par = len(self.facts), _cost(self._par_note())
        if held < total:
            return round(_FOR_FACTS * max(held - wrong, 0) / total)
        return _FOR_FACTS + _FOR_BREVITY - min(max(spent - par, 0), _FOR_BREVITY)

    def _par_note(self) -> str:
        return self.par.strip() or self._in_full()

    def _in_full(self) -> str:
        return " ".join(f"{each.label}." for each in self.facts)

    def _probes(self, note: str, group: str, heading: str = "") -> Iterator[Probe]:
        chat = self.chat(LARGEST_LESSON_BUDGET)
        chat.wake([Memory("note", note)])
        for each in self.facts:
            if each.question:
                yield Probe(
                    questioned(chat.window.messages, each.question), each.answer, group, heading, each.label
                )


@lru_cache(maxsize=8)
def _book_of(details: Details, judge: "Judge | None") -> FactBook:
    return Reader().with_judge(judge).book(facts_of(details))


def _cost(note: str) -> int:
    return cost_of_note(note, load_tokenizer())
