"""Facts as an author writes them, and what a text was read to state."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec

from lastwords.reader.words import Clause, clauses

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
    Any text that holds the very words of `whole` states the fact, even a `verbatim` one.
    """

    match: tuple[str, ...] = ()
    label: str = ""
    wrong: tuple[str, ...] = ()
    verbatim: bool = False
    says: str = ""
    optional: bool = False
    whole: str = ""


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


class Phrase(NamedTuple):
    words: frozenset[str]
    negative: bool

    def end_in(self, clause: Clause) -> int | None:
        """The place where the clause has said all of this phrase, if it does."""
        held = clause.words if self.negative else clause.affirmed
        if not self.words or (self.negative and not clause.has_negation) or not held.keys() >= self.words:
            return None
        return max(held[word] for word in self.words)


@lru_cache(maxsize=4096)
def phrase(text: str) -> Phrase:
    parts = clauses(text)
    words = frozenset(word for part in parts for word in part.words)
    return Phrase(words, any(part.has_negation for part in parts))


def mentions(texts: Iterable[str], wanted: str) -> bool:
    """Whether one clause of one text holds all the words of the phrase."""
    sought = phrase(wanted)
    if not sought.words:  # a name may be all emoji or punctuation
        return bool(wanted.strip()) and any(wanted.strip() in text for text in texts)
    return any(sought.end_in(clause) is not None for text in texts for clause in clauses(text))
