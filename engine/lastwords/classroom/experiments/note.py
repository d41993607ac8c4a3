"""Write the note: the room packs facts into a small allowance, and is scored against par."""

from collections.abc import Iterator
from functools import lru_cache

from lastwords.classroom.exhibits import Bar, Bars, Cell, Checklist, Exhibit, Meter, Quote, Strip, Strips
from lastwords.classroom.experiments.chats import ChatLesson, Details, detail_problems, facts_of, questioned
from lastwords.classroom.experiments.shortest import Shortest, shortest_note
from lastwords.classroom.lesson import LARGEST_LESSON_BUDGET, Figures, Findings, Probe, Problem, Trial, Words
from lastwords.classroom.marks import Marked
from lastwords.reader import FactBook, Reader
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import Memory

_FOR_FACTS = 90
_FOR_BREVITY = 10


class NoteLesson(ChatLesson, frozen=True, kw_only=True):
    """The budget is the allowance. `note` stands in until the room has written its own.

    `par` is a good note that a person can read. In format 1, par is the shortest note that a search finds.
    """

    facts: Details
    note: Words
    par: str = ""

    def problems(self) -> Iterator[Problem]:
        if mistakes := list(detail_problems(self.facts)):
            yield from mistakes
        elif self.format == 1:
            if self.par:
                yield ("par",), "this needs `format: 2`."
            elif self._shortest() is None:
                yield (
                    ("facts",),
                    "no note holds all these facts. See that no `wrong` phrase undoes a `match`.",
                )
        else:
            held = self.marked(self._par_note()).held
            if lacking := [each.label for each in self.facts if each.label not in held]:
                problem = f'`par` must be a note that holds every fact, and it lacks "{lacking[0]}".'
                yield ("par" if self.par else "facts",), problem

    def marked(self, note: str) -> Marked:
        book = _book_of(self.format, self.facts)
        beliefs = book.read([note], {})
        held, wrong = (
            tuple(name for name in book.facts if beliefs.get(name) is state) for state in (True, False)
        )
        tokens = _cost(note) if note else 0
        parts = book.parts(note)
        unplaced = tuple(part.text for part in parts if not part.placed)
        is_heap = any(part.doubt == "heap" for part in parts)
        return Marked(tokens, unplaced, held, wrong, self._score(len(held), len(wrong), tokens), is_heap)

    def run(self, trial: Trial) -> Findings:
        tokenizer, total, frame = load_tokenizer(), len(self.facts), _cost("")
        note, par_note = trial.words or self.note, self._par_note()
        fitted = note if _cost(note) <= trial.budget else tokenizer.cut(note, trial.budget - frame)
        marked, par, in_full = self.marked(fitted), _cost(par_note), _cost(self._in_full())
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
                each.label + " (WRONG)" * (each.label in marked.wrong),
                "yes" if each.label in marked.held else "no",
            )
            for each in self.facts
        ]
        author = "The room's note" if trial.words else "A first try"
        best = "The shortest" if self.format == 1 else "Par"
        sizes = [
            Bar("Written out", in_full, f"{in_full:,} ({total} facts)", series=1),
            Bar(author, spent, f"{spent:,} ({held} of {total})"),
            Bar(best, par, f"{par:,} ({total} facts)", series=1),
        ]
        exhibits: dict[str, Exhibit] = {
            "facts": Checklist([Cell(each.label) for each in self.facts]),
            "note": Quote(fitted, author, note[len(fitted) :]),
            "meter": Meter("Allowance", _cost(note), trial.budget),
            "checklist": Checklist(checklist),
            "par": Quote(par_note),
            "sizes": Bars(sizes),
        }
        if self.format == 1 and (shortest := self._shortest()):
            floor = frame + shortest.floor
            figures |= {"shortest": par, "floor": floor, "unproved": par != floor}
            exhibits["shortest"] = Strips([Strip("", tokenizer.pieces(par_note))])
        return Findings(
            figures, exhibits, [*self._probes(fitted, author, author), *self._probes(par_note, best)]
        )

    def _score(self, held: int, wrong: int, spent: int) -> int:
        """Facts come first: any whole note beats any other. Nothing is gained below par, where sense goes."""
        total, par = len(self.facts), _cost(self._par_note())
        if self.format == 1:
            brevity = par / max(spent, 1)
            return round(100 * (brevity if held == total else held / total * min(brevity, 1)))
        if held < total:
            return round(_FOR_FACTS * max(held - wrong, 0) / total)
        return _FOR_FACTS + _FOR_BREVITY - min(max(spent - par, 0), _FOR_BREVITY)

    def _par_note(self) -> str:
        shortest = self._shortest() if self.format == 1 else None
        return shortest.text if shortest else self.par.strip() or self._in_full()

    def _in_full(self) -> str:
        return " ".join(f"{each.label}." for each in self.facts)

    def _shortest(self) -> Shortest | None:
        return shortest_note(load_tokenizer(), tuple(facts_of(self.facts).items()))

    def _probes(self, note: str, group: str, heading: str = "") -> Iterator[Probe]:
        chat = self.chat(LARGEST_LESSON_BUDGET)
        chat.wake([Memory("note", note)])
        for each in self.facts:
            if each.question:
                yield Probe(
                    questioned(chat.window.messages, each.question), each.answer, group, heading, each.label
                )


@lru_cache(maxsize=8)
def _book_of(format: int, details: Details) -> FactBook:
    return Reader().book(facts_of(details))


def _cost(note: str) -> int:
    return Memory("note", note).as_message(load_tokenizer()).cost
