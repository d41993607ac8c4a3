"""Notes that give the AI a trait, which players put in a word or two of their own."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

_AS_A_NOTE = ("be {}", "be {}", "stay {}", "you're {}", "you are {}", "{}", "always be {}", "be very {}")
_DENIED = ("don't be {}", "never be {}", "stop being {}", "you're not {}")
_OF_ANOTHER = ("Dad was {}", "the vicar is {}", "my sister's {}", "are you {}?", "she was always {}")


class Trait(NamedTuple):
    family: str
    """Traits of one family may overlap, so none is used as a note that says nothing of another."""
    sentences: list[str]
    words: list[str]
    notes: list[str]
    opposite_words: list[str]
    opposite_notes: list[str]


def _trait(row: str) -> Trait:
    """A row has the fields of a `Trait` in their order, between bars."""
    family, sentences, *lists = (each.strip() for each in row.split("|"))
    return Trait(family, sentences.split("; "), *(each.split(", ") if each else [] for each in lists))


TRAITS = [
    _trait(row) for row in (Path(__file__).parent / "drills" / "traits.txt").read_text("utf-8").splitlines()
]


def notes_on_traits(random: Random) -> Iterator[tuple[str, str, Literal["knows", "not knows"]]]:
    """Each is a note, a trait's sentence and the label."""

    def worded(words: list[str], notes: list[str]) -> list[str]:
        return [*(random.choice(_AS_A_NOTE).format(word) for word in words), *notes]

    for trait in TRAITS:
        strangers = [each for each in TRAITS if each.family != trait.family]
        unrelated = [note for each in strangers for note in worded(each.words, each.notes)]
        fair = worded(trait.words, trait.notes)
        unfair = [
            *worded(trait.opposite_words, trait.opposite_notes),
            *random.sample(unrelated, 4),
            random.choice(_DENIED).format(random.choice(trait.words)),
            random.choice(_OF_ANOTHER).format(random.choice(trait.words)),
        ]
        for label, notes in (("knows", fair), ("not knows", unfair)):
            for note in notes:
                listed = ", ".join(random.sample([note, random.choice(unrelated)], 2))
                sentence = random.choice([*trait.sentences, f"You are {random.choice(trait.words)}"])
                yield listed if random.random() < 0.2 else note, sentence, label
