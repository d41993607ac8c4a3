"""Being in the window is not being attended to: published figures, and the same test for a live model."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated

from msgspec import Meta

from lastwords.classroom.exhibits import Bar, Bars, Cell, Exhibit, Meter, Replies
from lastwords.classroom.experiments.chats import ChatLesson, Detail, detail_from, questioned, say
from lastwords.classroom.lesson import Figures, Findings, Probe, Problem, Trial, Words, percent
from lastwords.errors import LastWordsError
from lastwords.game.spec import Keys
from lastwords.window.window import PER_MESSAGE

PLACES = ("first", "a quarter in", "halfway", "three quarters in", "last")

Score = Annotated[float, Meta(ge=0, le=100)]
Names = Annotated[tuple[Annotated[str, Meta(max_length=40)], ...], Meta(min_length=1, max_length=60)]


class Published(Keys, frozen=True):
    """Someone else's measurements: percent right, by the place of the answer among the documents."""

    source: str
    model: str
    documents: int
    scores: Annotated[dict[int, Score], Meta(min_length=2, max_length=8)]
    alone: Score
    without: Score


class ByLength(Keys, frozen=True):
    """Someone else's measurements: percent right, by the length of the text, as the source names it."""

    source: str
    model: str
    scores: Annotated[dict[str, Score], Meta(min_length=2, max_length=8)]


class AttentionLesson(ChatLesson, frozen=True, kw_only=True):
    """The window is filled with `note`s, one for each pairing of the names, and one is asked about."""

    published: Published
    note: Words
    question: Words
    first_names: Names
    last_names: Names
    by_length: ByLength | None = None
    trials: Annotated[int, Meta(ge=1, le=100)] = 4

    def problems(self) -> Iterator[Problem]:
        if "{name}" not in self.note or "{number}" not in self.note:
            yield ("note",), "this needs both {name} and {number} in it."
        if "{name}" not in self.question:
            yield ("question",), "this needs {name} in it."

    def run(self, trial: Trial) -> Findings:
        notes = self._notes()
        needles = (
            [detail_from(trial.words)] if trial.words else notes[: min(self.trials, len(notes) - 1) or 1]
        )
        others = self._fitting([each.label for each in notes if each not in needles], needles, trial.budget)
        probes, held, used = [], 0, 0
        for index, needle in enumerate(needles):
            for quarter, place in enumerate(PLACES):
                at = len(others) * quarter // (len(PLACES) - 1)
                chat = self.chat(trial.budget, [needle])
                say(chat, ("YOU", "\n".join([*others[:at], needle.label, *others[at:]])))
                held += bool(chat.mind.beliefs.get(needle.label))
                used = max(used, chat.window.used)
                asked = questioned(chat.window.messages, needle.question)
                heading = f"{needle.question} ({needle.answer})" if index < 2 else ""
                probes.append(Probe(asked, needle.answer, place, heading, place))
        middle = len(others) // 2
        pile = [*others[:middle], needles[0].label, *others[middle:]]
        rows = [
            (f"note {at + 1}", Cell(pile[at], "yes" if at == middle else ""))
            for at in sorted({0, min(1, middle), middle, max(len(pile) - 2, middle), len(pile) - 1})
        ]
        figures: Figures = {
            "notes": len(pile),
            "needle": needles[0].label,
            "tests": len(probes),
            "held": percent(held, len(probes)),
            **self._published_figures(),
        }
        exhibits: dict[str, Exhibit] = {
            "published": self._published_bars(),
            "pile": Replies({"": rows}),
            "meter": Meter("Window", used, trial.budget),
        }
        if study := self.by_length:
            bars = [Bar(f"{length} tokens", score, f"{score:.1f}%") for length, score in study.scores.items()]
            exhibits["by_length"] = Bars(bars, top=100)
            figures |= {"length_source": study.source, "length_model": study.model}
            figures |= {"length_first": bars[0].figure, "length_last": bars[-1].figure}
        return Findings(figures, exhibits, probes)

    def _notes(self) -> list[Detail]:
        """Neighbours share neither name, and no two notes share a number."""
        firsts, lasts = self.first_names, self.last_names
        names = (
            f"{firsts[row]} {lasts[(row + turn) % len(lasts)]}"
            for turn, row in product(range(len(lasts)), range(len(firsts)))
        )
        notes = []
        for index, name in enumerate(dict.fromkeys(names), 1):
            number = str(1000 + index * 3719 % 9000)
            text = self.note.replace("{name}", name).replace("{number}", number)
            question = self.question.replace("{name}", name)
            notes.append(Detail(text, (f"{name} {number}",), question=question, answer=number))
        return notes

    def _fitting(self, texts: list[str], needles: list[Detail], budget: int) -> list[str]:
        """As many of the texts as leave room for any one needle."""
        window = self.chat(budget).window
        count = window.tokenizer.count
        room = window.left - PER_MESSAGE - count("user") - max(count(f"{each.label}\n") for each in needles)
        if room < 0:
            raise LastWordsError(f"Not even one note fits. Give it a budget of at least {budget - room:,}.")
        fitting = []
        for text in texts:
            room -= count(f"{text}\n")
            if room < 0:
                break
            fitting.append(text)
        return fitting

    def _published_figures(self) -> Figures:
        paper = self.published
        figures: Figures = {"paper_source": paper.source, "paper_model": paper.model}
        scores = {f"at_{place}": score for place, score in paper.scores.items()}
        scores |= {"alone": paper.alone, "without": paper.without}
        figures |= {f"paper_{name}": f"{score:.1f}%" for name, score in scores.items()}
        return figures | {"paper_documents": paper.documents}

    def _published_bars(self) -> Bars:
        paper = self.published
        bars = [
            Bar(f"document {place} of {paper.documents}", score, f"{score:.1f}%")
            for place, score in paper.scores.items()
        ]
        return Bars(bars, top=100, caption=f"Published, not measured here: {paper.source}")
