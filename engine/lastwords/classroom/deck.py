"""A class in progress: where it stands, what the teacher has changed, and what there is to show."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lastwords.classroom.examiner import Examiner
from lastwords.classroom.exhibits import Bar, Bars, Cell, Exhibit, Grid, Points, Replies
from lastwords.classroom.lesson import (
    LARGEST_LESSON_BUDGET,
    LONGEST_WORDS,
    Figures,
    Findings,
    Lesson,
    Slide,
    Trial,
    shown,
    with_figures,
)
from lastwords.classroom.library import Shelved
from lastwords.classroom.page import Headline, Page
from lastwords.classroom.timing import TO_JOIN, clock, seconds_for
from lastwords.errors import LastWordsError
from lastwords.window.memory import clean_note

GUESS_CAPTION = "the room's guess"
LONGEST_GUESS = 12

_BUDGET_STEP = 1.25
_WHOLE_NUMBER = re.compile(r"(\d{1,9}|\d{1,3}(?:[,. _]\d{3}){1,2}) ?(k?)", re.IGNORECASE)

_MOST_CLOSING_LINES = 6


class Guess(NamedTuple):
    text: str
    truth: str


class Unit:
    """One lesson, as this class has run it.

    `lent` is the student's note from which its words came, even if the teacher has edited them since.
    """

    def __init__(self, shelved: Shelved, budget: int | None) -> None:
        self.number, self.name = shelved.number, shelved.name
        self.lesson: Lesson = shelved.lesson
        self.guesses: dict[str, Guess] = {}
        self.lent = ""
        self.first_trial = Trial(budget or self.lesson.budget)
        self.run(self.first_trial)

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.lesson.title}" if self.number else self.lesson.title

    @property
    def figures(self) -> Figures:
        return {"budget": self.trial.budget, **self.findings.figures}

    def run(self, trial: Trial) -> None:
        """Raises `LastWordsError`, and changes nothing, if the trial cannot be run."""
        if len(trial.words) > LONGEST_WORDS:
            raise LastWordsError(
                f"That is {len(trial.words):,} characters, and the most is {LONGEST_WORDS:,}."
            )
        trial = trial._replace(words=clean_note(trial.words))
        self.findings: Findings = self.lesson.run(trial)
        self.trial: Trial = trial


class Stop(NamedTuple):
    unit: Unit
    slide: Slide

    @property
    def is_writing(self) -> bool:
        """Whether everyone writes a note here."""
        return self.slide.typing and self.unit.lesson.kind == "note"


class Deck:
    """Several lessons have a page of contents before them; any class has a closing page.

    Stepping passes over `extra` slides unless `extras` is on, which leaves the short route.
    """

    def __init__(
        self,
        lessons: Sequence[Shelved],
        *,
        budget: int | None = None,
        extras: bool = False,
        examiner: Examiner | None = None,
    ) -> None:
        self.units = [_unit(each, budget) for each in lessons]
        self.extras = extras
        self.examiner = examiner
        self.stops = [
            Stop(unit, slide)
            for unit in self.units
            for slide in unit.lesson.slides
            if examiner or not slide.live
        ]
        self._first = -1 if len(self.units) > 1 else 0
        self._examined: tuple[Unit, Trial] | None = None
        self._timings: dict[Unit, list[int]] = {}
        self.go_to(self._first)

    @property
    def stop(self) -> Stop | None:
        """None on the contents and the closing page."""
        return self.stops[self.at] if 0 <= self.at < len(self.stops) else None

    @property
    def at_contents(self) -> bool:
        return self.at < 0

    @property
    def at_end(self) -> bool:
        return self.at == len(self.stops)

    def route(self) -> list[Stop]:
        return [stop for stop in self.stops if self.extras or not stop.slide.extra]

    def go_to(self, at: int) -> None:
        self.at = max(self._first, min(at, len(self.stops)))
        self.examine()

    def step(self, by: int) -> None:
        """`by` is 1 or -1."""
        at = self.at + by
        while 0 <= at < len(self.stops) and self.stops[at].slide.extra and not self.extras:
            at += by
        self.go_to(at)

    def open(self, number: str) -> None:
        """Go to a lesson by the number in its heading, or else by its place in the contents."""
        units = {str(place): unit for place, unit in enumerate(self.units, 1)}
        units |= {unit.number: unit for unit in self.units}
        if number not in units:
            raise LastWordsError(f"There is no lesson {number}.")
        places = [at for at, stop in enumerate(self.stops) if stop.unit is units[number]]
        self.go_to(next((at for at in places if self.extras or not self.stops[at].slide.extra), places[0]))

    def turn_to_words(self) -> None:
        """Where only one slide of a lesson shows the room's words, go to it. A live slide shows them too."""
        unit = self._unit_here()
        if self.stop and not self.stop.slide.live and not self.stop.slide.typing:
            typing = (at for at, stop in enumerate(self.stops) if stop.unit is unit and stop.slide.typing)
            self.at = next(typing, self.at)

    def guess(self, text: str, stop: Stop | None = None) -> None:
        stop = stop or self.stop
        if stop is None or not stop.slide.predict:
            raise LastWordsError("This slide asks for no guess.")
        unit, name = stop.unit, stop.slide.predict
        unit.guesses.pop(name, None)
        if text := " ".join(clean_note(text).split())[:LONGEST_GUESS]:
            truth = shown(self._findings(stop).figures[name])
            text = f"{int(text):,}" if text.isdecimal() else text
            if truth.endswith("%") and not text.endswith("%"):
                text += "%"
            unit.guesses[name] = Guess(text, truth)

    def change(self, *, budget: str | None = None, words: str | None = None) -> None:
        """Run this lesson again. A live model hears of it only from `examine`."""
        unit = self._unit_here()
        trial = unit.trial if budget is None else unit.trial._replace(budget=parse_budget(budget))
        unit.run(trial if words in (None, trial.words) else Trial(trial.budget, words or ""))

    def scale_budget(self, direction: int) -> None:
        """Up or down by a step, and by at least a token."""
        budget = self._unit_here().trial.budget
        if direction > 0:
            budget = min(max(round(budget * _BUDGET_STEP), budget + 1), LARGEST_LESSON_BUDGET)
        else:
            budget = max(min(round(budget / _BUDGET_STEP), budget - 1), 1)
        self.change(budget=str(budget))

    def reset(self) -> None:
        unit = self._unit_here()
        unit.run(unit.first_trial)

    def examine(self, *, retry: bool = False) -> None:
        """Start on this lesson's questions, so that the answers are there by the slide that shows them."""
        now = (self.stop.unit, self.stop.unit.trial) if self.stop else None
        if self.examiner and (retry or now != self._examined):
            self._examined = now
            wanted = now is not None and any(slide.live for slide in now[0].lesson.slides)
            self.examiner.want(now[0].findings if now and wanted else None)

    def seconds(self, unit: Unit, *, extras: bool) -> int:
        slides = self._slides(unit)
        if unit not in self._timings:
            self._timings[unit] = [self._seconds_at(Stop(unit, slide)) for slide in slides]
        timed = zip(slides, self._timings[unit], strict=True)
        return sum(seconds for slide, seconds in timed if extras or not slide.extra)

    def seconds_around(self) -> int:
        """For the room to join, and for the closing page."""
        return TO_JOIN + seconds_for(self.closing()._replace(exhibits=[self._morals()]))

    def page(self) -> Page:
        if self.stop is None:
            return self._contents() if self.at_contents else self.closing()
        return self.page_at(self.stop)

    def page_at(self, stop: Stop) -> Page:
        unit, slide = stop
        findings = self._findings(stop)
        figures, wording = findings.figures, slide.wording(findings.figures)
        route = [each for each in self._slides(unit) if self.extras or not each.extra or each is slide]
        return Page(
            unit.heading,
            with_figures(wording.title, figures),
            [*(findings.exhibits[name] for name in slide.show), *_own_exhibits(slide, figures)],
            with_figures(wording.say, figures),
            self._headlines(stop, figures),
            (next(number for number, each in enumerate(route, 1) if each is slide), len(route)),
            bool(slide.predict),
            self._status(figures) if slide.live else "",
            with_figures(slide.source, figures),
            notes=with_figures(slide.notes, figures).strip(),
        )

    def task_at(self, stop: Stop) -> Page:
        """Where everyone writes: the facts alone, with nobody's note to copy."""
        facts = stop.unit.findings.exhibits["facts"]
        title = with_figures(stop.slide.title, stop.unit.figures)
        return self.page_at(stop)._replace(title=title, exhibits=[facts], sentence="", is_question=True)

    def closing(self) -> Page:
        guesses = [
            (unit.number, Cell(f"{unit.lesson.title}: guessed {guess.text}, and it was {guess.truth}"))
            for unit in self.units
            for guess in list(unit.guesses.values())[:1]
        ]
        sections = dict(self._morals().sections)
        if guesses and len(guesses) + len(sections.get("", ())) <= _MOST_CLOSING_LINES:
            sections["The room's guesses"] = guesses
        title = "An AI knows its training, and what is in its window"
        return Page("The end", title, [Replies(sections)] if sections else [])

    def _morals(self) -> Replies:
        morals = [(unit.number, Cell(unit.lesson.moral)) for unit in self.units if unit.lesson.moral]
        return Replies({"": morals} if morals else {})

    def _seconds_at(self, stop: Stop) -> int:
        if stop.slide.seconds is not None:
            return stop.slide.seconds
        page = self.task_at(stop) if stop.is_writing else self.page_at(stop)
        return seconds_for(page, is_writing=stop.is_writing)

    def _unit_here(self) -> Unit:
        if self.stop is None:
            raise LastWordsError("Go to a lesson first.")
        return self.stop.unit

    def _slides(self, unit: Unit) -> list[Slide]:
        return [stop.slide for stop in self.stops if stop.unit is unit]

    def _findings(self, stop: Stop) -> Findings:
        unit = stop.unit
        live = (
            self.examiner.findings(unit.findings) if self.examiner and stop.slide.live else Findings({}, {})
        )
        return Findings(unit.figures | live.figures, {**unit.findings.exhibits, **live.exhibits})

    def _headlines(self, stop: Stop, figures: Figures) -> list[Headline]:
        """A guess stands beside its figure's first showing, until a change alters that figure."""
        unit, slide = stop
        guesses = {
            name: guess.text
            for name, guess in unit.guesses.items()
            if guess.truth == shown(figures.get(name, ""))
        }
        headlines = [
            Headline(shown(figures[name]), with_figures(text, figures)) for name, text in slide.big.items()
        ]
        if slide.predict:
            return [*headlines, Headline(guesses.get(slide.predict, "?"), GUESS_CAPTION, is_guess=True)]
        slides = self._slides(unit)
        revealed = {name for each in slides[: slides.index(slide)] for name in each.big}
        answered = [name for name in slide.big if name in guesses and name not in revealed]
        return [Headline(guesses[name], GUESS_CAPTION, is_guess=True) for name in answered[:1]] + headlines

    def _status(self, figures: Figures) -> str:
        assert self.examiner is not None
        if self.examiner.failure:
            return f"{self.examiner.failure} The lesson goes on without the model."
        asking = figures["answered"] != figures["asked"]
        return with_figures("Asking {model}: {answered} of {asked} answered…", figures) if asking else ""

    def _contents(self) -> Page:
        times = [self.seconds(unit, extras=self.extras) for unit in self.units]
        rows = [(unit.heading, [Cell(clock(time))]) for unit, time in zip(self.units, times, strict=True)]
        route = "for every slide" if self.extras else "for the short route"
        total = Headline(clock(sum(times) + self.seconds_around()), route)
        return Page("Last Words: the class", "Why an AI forgets", [Grid([""], rows)], headlines=[total])


def _own_exhibits(slide: Slide, figures: Figures) -> list[Exhibit]:
    """What the slide spells out itself."""
    points = slide.points
    pairs = points.items() if isinstance(points, dict) else (("", text) for text in points)
    rows = [(with_figures(label, figures), with_figures(text, figures)) for label, text in pairs]
    bars = [
        Bar(label, value, f"{int(value) if value.is_integer() else value:,}")
        for label, value in slide.bars.items()
    ]
    exhibits: list[Exhibit] = [Points(rows)] if rows else []
    return [*exhibits, Bars(bars)] if bars else exhibits


def parse_budget(text: str) -> int:
    """As people write it: 8000, 8,000 or 8k."""
    number = _WHOLE_NUMBER.fullmatch(text.strip())
    budget = int(re.sub(r"\D", "", number[1])) * (1000 if number[2] else 1) if number else 0
    if not 1 <= budget <= LARGEST_LESSON_BUDGET:
        raise LastWordsError(f"A budget is a whole number of tokens from 1 to {LARGEST_LESSON_BUDGET:,}.")
    return budget


def _unit(shelved: Shelved, budget: int | None) -> Unit:
    try:
        return Unit(shelved, budget)
    except LastWordsError as error:
        raise LastWordsError(f'--budget {budget}, in "{shelved.lesson.title}": {error}') from None
