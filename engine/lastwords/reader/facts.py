"""Facts as an author writes them, and what a text was read to state."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import msgspec

Beliefs = dict[str, bool]
"""For each fact stated, whether its latest statement is right."""

Originals = Mapping[str, tuple[str, ...]]
"""For each verbatim fact, the whole lines in which it was said."""

Doubt = Literal["", "question", "guess", "condition", "hearsay", "denial", "heap", "near"]

Found = tuple[int, str]
"""Which of the texts, and the part of it."""


class Said(NamedTuple):
    """A message of a window, for answering from. `speaker` is one of the three below, or any other name."""

    speaker: str
    text: str


PLAYER, AI, NOTE = "YOU", "AI", "NOTE"


class Answer(NamedTuple):
    """What to quote for a question. Unless it is `sure`, it is only near, and no answer."""

    quotes: tuple[Found, ...] = ()
    sure: bool = False


class Fact(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`says` is the fact in one sentence. Phrases, in `match` and `wrong`, decide first where given.

    An `optional` fact is an order, a wish or a keepsake. It is read like any other, but is never lost.
    A `personal` fact is the player's own to tell, so saying it needs no repeat.
    Any text that holds the very words of `whole` states the fact, even a `verbatim` one.
    A note that says any of `also` states a fact that has no phrases, though `says` does not follow from it.
    """

    match: tuple[str, ...] = ()
    label: str = ""
    wrong: tuple[str, ...] = ()
    verbatim: bool = False
    says: str = ""
    optional: bool = False
    whole: str = ""
    personal: bool = False
    also: tuple[str, ...] = ()


class Part(msgspec.Struct, frozen=True):
    """A stretch of a note as it was written, and the IDs of what it was read to state."""

    text: str
    knows: tuple[str, ...] = ()
    misremembers: tuple[str, ...] = ()
    paraphrases: tuple[str, ...] = ()
    """Verbatim facts that it gives in other words, which is not knowing them."""
    traits: tuple[str, ...] = ()
    """Parts of the engram: traits, values and `check`."""
    doubt: Doubt = ""
    """What kept it from stating anything."""
    why: str = ""
    """One plain sentence on why it was read so."""

    @property
    def placed(self) -> bool:
        return bool(self.knows or self.misremembers or self.paraphrases or self.traits)


class Finding(NamedTuple):
    """What the rules or the model found between two places of a text. A `Part` is made from it."""

    start: int
    end: int
    stated: Beliefs
    traits: tuple[str, ...] = ()
    doubt: Doubt = ""
    near: tuple[str, ...] = ()
    """The facts that it is about and does not state."""
    words: tuple[str, ...] = ()
    """The words that filled a phrase."""

    @property
    def placed(self) -> bool:
        return bool(self.stated or self.traits)


def known(beliefs: Beliefs) -> list[str]:
    return [name for name, right in beliefs.items() if right]
