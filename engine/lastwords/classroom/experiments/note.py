"""Write the note: the room packs facts into a small allowance, and is scored against the shortest."""

from collections.abc import Iterator

from lastwords.classroom.exhibits import Bar, Bars, Cell, Checklist, Exhibit, Meter, Quote, Strip, Strips
from lastwords.classroom.experiments.chats import (
    ChatLesson,
    Details,
    detail_problems,
    facts_of,
    questioned,
)
from lastwords.classroom.experiments.shortest import shortest_note
from lastwords.classroom.lesson import LARGEST_LESSON_BUDGET, Figures, Findings, Probe, Problem, Trial, Words
from lastwords.context.facts import known
from lastwords.context.memory import Memory
from lastwords.context.mind import Mind
from lastwords.storage.vocabularies import load_tokenizer


class NoteLesson(ChatLesson, frozen=True, kw_only=True):
    """The budget is the allowance. `note` stands in until the room has written its own."""

    facts: Details
    note: Words

    def problems(self) -> Iterator[Problem]:
        yield from (mistakes := list(detail_problems(self.facts)))
        if not mistakes and shortest_note(load_tokenizer(), tuple(facts_of(self.facts).items())) is None:
            yield ("facts",), "no note holds all these facts. See that no `wrong` phrase undoes a `match`."

    def run(self, trial: Trial) -> Findings:
        tokenizer = load_tokenizer()
        best = shortest_note(tokenizer, tuple(facts_of(self.facts).items()))
        assert best is not None
        note = trial.words or self.note
        frame = _cost("")
        fitted = note if _cost(note) <= trial.budget else tokenizer.cut(note, trial.budget - frame)
        woken = self._woken_with(fitted)
        held, total = len(known(woken.beliefs)), len(self.facts)
        spent, shortest = _cost(fitted) if fitted else 0, _cost(best.text)
        in_full = _cost(" ".join(f"{each.label}." for each in self.facts))
        figures: Figures = {
            "facts": total,
            "in_full": in_full,
            "frame": frame,
            "held": held,
            "spent": spent,
            "over": max(_cost(note) - trial.budget, 0),
            "shortest": shortest,
            "floor": frame + best.floor,
            "unproved": shortest != frame + best.floor,
            "too_tight": shortest > trial.budget,
            "complete": held == total,
            "beaten": held == total and spent < shortest,
            "tied": held == total and spent == shortest,
            "score": _score(held, total, spent, shortest),
        }
        checklist = [
            Cell(
                f"{each.label} (WRONG)" if woken.beliefs.get(each.label) is False else each.label,
                "yes" if woken.beliefs.get(each.label) else "no",
            )
            for each in self.facts
        ]
        author = "The room's note" if trial.words else "A first try"
        sizes = [
            Bar("Written out", in_full, f"{in_full:,} ({total} facts)", series=1),
            Bar(author, spent, f"{spent:,} ({held} of {total})"),
            Bar("The shortest", shortest, f"{shortest:,} ({total} facts)", series=1),
        ]
        exhibits: dict[str, Exhibit] = {
            "facts": Checklist([Cell(each.label) for each in self.facts]),
            "note": Quote(fitted, author, note[len(fitted) :]),
            "meter": Meter("Allowance", _cost(note), trial.budget),
            "checklist": Checklist(checklist),
            "shortest": Strips([Strip("", tokenizer.pieces(best.text))]),
            "sizes": Bars(sizes),
        }
        minds = {author: woken, "The shortest": self._woken_with(best.text)}
        probes = [
            Probe(
                questioned(mind.window.messages, each.question),
                each.answer,
                name,
                author if mind is woken else "",
                each.label,
            )
            for name, mind in minds.items()
            for each in self.facts
            if each.question
        ]
        return Findings(figures, exhibits, probes)

    def _woken_with(self, note: str) -> Mind:
        chat = self.chat(LARGEST_LESSON_BUDGET, self.facts)
        chat.wake([Memory("note", note)])
        return chat.mind


def _cost(note: str) -> int:
    return Memory("note", note).as_message(load_tokenizer()).cost


def _score(held: int, total: int, spent: int, shortest: int) -> int:
    """The share of the facts held, scaled for length. Only a whole note can pass 100."""
    brevity = shortest / max(spent, 1)
    return round(100 * (brevity if held == total else held / total * min(brevity, 1)))
