"""The keys of every lesson file, which docs/teaching.md explains, and what running a lesson gives."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from lastwords.classroom.exhibits import Exhibit
from lastwords.context.window import Message
from lastwords.game.spec import Keys
from lastwords.storage.yaml_text import KeyPath
from lastwords.text import plural

LARGEST_LESSON_BUDGET = 1_000_000
LONGEST_WORDS = 2_000

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]+))?\}")

Figures = dict[str, int | str]
Problem = tuple[KeyPath, str]
Words = Annotated[str, Meta(min_length=1, max_length=LONGEST_WORDS)]


class Slide(Keys, frozen=True):
    title: str
    say: str = ""
    instead: dict[str, str] = field(default_factory=dict)
    show: tuple[str, ...] = ()
    big: Annotated[dict[str, str], Meta(max_length=3)] = field(default_factory=dict)
    predict: str = ""
    seconds: Annotated[int, Meta(ge=0, le=3600)] = 20
    extra: bool = False
    live: bool = False
    typing: bool = False

    def sentence(self, figures: Figures) -> str:
        """A sentence that is true of one run can be false of the next."""
        return next((text for name, text in self.instead.items() if figures[name]), self.say)


class Trial(NamedTuple):
    """What the teacher can change. Empty `words` leave the lesson its own."""

    budget: int
    words: str = ""


class Probe(NamedTuple):
    """One question for a live model: a window and then the question. A right answer mentions `expected`.

    Answers are scored by `group`; those with a `heading` are also listed under it, by `label`.
    """

    messages: tuple[Message, ...]
    expected: str
    group: str
    heading: str = ""
    label: str = ""


class Findings(NamedTuple):
    figures: Figures
    exhibits: Mapping[str, Exhibit]
    probes: Sequence[Probe] = ()


class Lesson(Keys, frozen=True, kw_only=True):
    """Each kind of lesson adds its own keys, and runs its own experiment."""

    format: Literal[1]
    kind: str
    title: Words
    budget: Annotated[int, Meta(ge=1, le=LARGEST_LESSON_BUDGET)]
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
