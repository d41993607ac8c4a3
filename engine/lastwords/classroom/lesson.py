"""The keys of every lesson file, which docs/teaching.md explains, and what running a lesson gives."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from lastwords.classroom.exhibits import Exhibit
from lastwords.classroom.marks import Verdict
from lastwords.game.spec import Keys
from lastwords.storage.yaml_text import KeyPath
from lastwords.text import plural
from lastwords.window.window import Message

LARGEST_LESSON_BUDGET = 1_000_000
LONGEST_WORDS = 2_000

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]+))?\}")

Figures = dict[str, int | str]
Problem = tuple[KeyPath, str]
Words = Annotated[str, Meta(min_length=1, max_length=LONGEST_WORDS)]
Budget = Annotated[int, Meta(ge=1, le=LARGEST_LESSON_BUDGET)]
Asked = tuple[Message, ...]
Answers = Mapping[Asked, str]


class Wording(Keys, frozen=True):
    title: str = ""
    say: str = ""


class Slide(Keys, frozen=True):
    title: str
    say: str = ""
    instead: dict[str, str | Wording] = field(default_factory=dict)
    show: tuple[str, ...] = ()
    points: tuple[str, ...] | dict[str, str] = ()
    bars: dict[str, Annotated[float, Meta(ge=0, le=1e15)]] = field(default_factory=dict)
    source: str = ""
    notes: str = ""
    big: Annotated[dict[str, str], Meta(max_length=3)] = field(default_factory=dict)
    predict: str = ""
    seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None
    extra: bool = False
    live: bool = False
    typing: bool = False

    def wording(self, figures: Figures) -> Wording:
        """A title or a sentence that is true of one run can be false of the next."""
        other = next((each for name, each in self.instead.items() if figures[name]), self.say)
        if isinstance(other, str):
            return Wording(self.title, other)
        return Wording(other.title or self.title, other.say)


class Trial(NamedTuple):
    """What the teacher can change. Empty `words` leave the lesson its own.

    `overruled` has the teacher's own verdicts on those words, by the label of a fact.
    """

    budget: int
    words: str = ""
    overruled: tuple[tuple[str, Verdict], ...] = ()


class Probe(NamedTuple):
    """One question for a live model: a window and then the question. A right answer mentions `expected`.

    Answers are scored by `group`; those with a `heading` are also listed under it, by `label`.
    With nothing expected it is a thing to write, and is not scored. `longest` is in tokens.
    """

    messages: Asked
    expected: str = ""
    group: str = ""
    heading: str = ""
    label: str = ""
    longest: int = 32


class Findings(NamedTuple):
    """`follow_up` gives the figures, exhibits and further questions that depend on a live model's answers."""

    figures: Figures
    exhibits: Mapping[str, Exhibit]
    probes: Sequence[Probe] = ()
    follow_up: "Callable[[Answers], Findings] | None" = None

    def live(self, answers: Answers) -> "Findings":
        more = self.follow_up(answers) if self.follow_up else Findings({}, {})
        return more._replace(probes=[*more.probes, *self.probes])


class Lesson(Keys, frozen=True, kw_only=True):
    """Each kind of lesson adds its own keys, and runs its own experiment."""

    format: Literal[2] = 2
    kind: str
    title: Words
    budget: Budget
    slides: Annotated[tuple[Slide, ...], Meta(min_length=1, max_length=100)]
    invite: str = "The room's words"
    moral: str = ""

    def run(self, trial: Trial) -> Findings:
        """Gives the same names whatever the trial. Raises `LastWordsError` if the trial cannot be run."""
        raise NotImplementedError

    def problems(self) -> Iterator[Problem]:
        """Mistakes that the keys' types do not show."""
        return iter(())


def shown(figure: int | str) -> str:
    return f"{figure:,}" if isinstance(figure, int) else figure


def with_figures(text: str, figures: Figures) -> str:
    """`{name}` becomes a figure, and `{name:token}` becomes "1 token" or "2 tokens"."""

    def fill(match: re.Match[str]) -> str:
        figure, noun = figures[match[1]], match[2]
        return plural(figure, noun) if noun and isinstance(figure, int) else shown(figure)

    return PLACEHOLDER.sub(fill, text)


def percent(part: float, whole: float) -> str:
    return f"{round(100 * part / whole) if whole else 0}%"
