"""The reckoning: what was asked of the AI, which words answered, and what came of it."""

from collections.abc import Sequence
from typing import NamedTuple

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.present.phrases import Phrase, Tone, quoted

_LOOKS: dict[str, tuple[Tone, str]] = {
    "held": ("carried", "✓"),
    "lost": ("ember", "×"),
    "wrong": ("danger", "!"),
}


class Account(NamedTuple):
    """One test. `outcome` is a word for what the mark of `asked` shows."""

    asked: Phrase
    outcome: str
    answer: str
    consequence: str


def accounts(tests: Sequence[events.FactTest], words: Words) -> list[Account]:
    return [
        Account(
            Phrase(test.label, *_LOOKS[test.outcome]),
            words(f"reckoning.{test.outcome}"),
            _answer(test, words),
            test.consequence,
        )
        for test in tests
    ]


def tally(tests: Sequence[events.FactTest], words: Words) -> str:
    return words("reckoning.tally", held=sum(test.outcome == "held" for test in tests), count=len(tests))


def marks(tests: Sequence[events.FactTest]) -> str:
    """A sign for each test, which gives away nothing of the story."""
    return "".join(_LOOKS[test.outcome][1] for test in tests)


def _answer(test: events.FactTest, words: Words) -> str:
    if test.outcome == "lost":
        # The present life may well have it, so the one that did not is named.
        answer = words("reckoning.unanswered")
        return words("reckoning.asked_in", life=test.life, answer=answer) if test.life else answer
    if not test.source:
        return ""
    return words(f"reckoning.from.{test.source_from or 'user'}", source=quoted(test.source, words, 140))
