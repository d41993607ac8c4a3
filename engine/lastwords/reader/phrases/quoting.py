"""A window as the parts that might be quoted, each with the words that it has and those that it leans on."""

from collections.abc import Callable, Iterator, Sequence, Set
from functools import cached_property, lru_cache
from typing import NamedTuple

from lastwords.reader.facts import Finding, Found
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.rules import Rules
from lastwords.reader.phrases.spelling import Speller
from lastwords.reader.phrases.tokens import Word

_SHORT_LINE = 70


class Candidate(NamedTuple):
    text: str
    words: list[Word]
    said: set[str]
    """The roots of its own words."""
    label: Set[str] = frozenset()
    """Those of the labels and sentences of the facts that it states."""
    implied: Set[str] = frozenset()
    """Those of their phrases."""
    context: Set[str] = frozenset()
    """What its pronouns may stand for, or the question that it replies to."""
    around: Set[str] = frozenset()
    """The rest of its message."""
    is_unsure: bool = False
    is_speakers: bool = False
    """It states a fact that is put as "I" or "my"."""


class Source:
    """One text of a window. Many windows hold the same text."""

    def __init__(self, text: str, rules: Rules, label: Callable[[str], str]) -> None:
        self._text, self._index, self._label = text, rules.index, label
        self._facts = rules.facts
        self.parts: list[Candidate] = []
        self.asks: set[str] = set()
        """The words of the question that it ends on, if it does."""
        self.nouns: set[str] = set()
        """The last things that it named."""
        self.said: set[str] = set()
        for found in rules.findings(text, {}):
            part = self._candidate(text[found.start : found.end], found)
            if found.doubt == "question" and not found.placed:
                self.asks = part.said
            else:
                context = self.asks | (self.nouns if _refers_back(part) else set())
                self.parts.append(part._replace(context=context))
                self.asks = set()
            own = {word.root for word in part.words if word.role == "noun"}
            self.nouns = own | self.nouns if _refers_back(part) or not own else own
            self.said |= part.said
        self.parts = [each._replace(around=self.said) for each in self.parts]

    @cached_property
    def short_lines(self) -> list[Candidate]:
        """An answer may be spread over a few short sentences: "10 July. Eleven dead. Haas among them."."""
        lines = (line.strip() for line in self._text.splitlines())
        return [self._candidate(line) for line in lines if len(line) <= _SHORT_LINE and "?" not in line]

    @property
    def words(self) -> list[Word]:
        return passage(self._text, self._index.language).words

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.words, self._index.language)

    def _candidate(self, text: str, found: Finding | None = None) -> Candidate:
        index, names = self._index, found.stated if found else {}
        words, is_wrong = passage(text, index.language).words, not all(names.values())
        titles = (f"{self._label(name)}. {self._facts[name].says} {name}" for name in names)
        labels = [passage(title, index.language) for title in titles]
        return Candidate(
            text,
            words,
            {root for at in range(len(words)) for root in index.keys(words, at)},
            {word.root for each in labels for word in each.words if not (word.figure and is_wrong)},
            {root for name in names for root in index.topics[name].roots},
            is_unsure=found is not None and not found.placed and found.doubt in ("guess", "condition"),
            is_speakers=any("speaker" in word.lists for each in labels for word in each.words),
        )


class Quoter:
    def __init__(self, rules: Rules, label: Callable[[str], str]) -> None:
        self.index, self._label = rules.index, label
        self.source = lru_cache(maxsize=4096)(lambda text: Source(text, rules, label))
        self._names = lru_cache(maxsize=None)(self._names_of)

    def candidates(self, texts: Sequence[str]) -> Iterator[tuple[int, Candidate]]:
        """A message's first part may reply to the message before it, or speak of what that named."""
        before: Source | None = None
        for number, source in enumerate(map(self.source, texts)):
            for at, part in enumerate(source.parts):
                if before and not at:
                    context = before.asks | (before.nouns if _refers_back(part) else set())
                    yield number, part._replace(context=part.context | context)
                else:
                    yield number, part._replace(around=part.around | before.asks) if before else part
            before = source

    def nearest(self, name: str, texts: Sequence[str]) -> Found | None:
        """The part with most of the names in the fact's label and first phrase."""
        names, subject = self._names(name)
        most, found = 1, None
        for number, source in enumerate(map(self.source, texts)):
            for each in () if self._named(source.said).isdisjoint(names) else source.parts:
                named = self._named(each.said)
                shared = len(named & names)
                # A part that states another fact is about that one, unless it has much of this one too.
                if shared >= most and (shared > 1 or (named & subject and not each.label)):
                    most, found = shared, (number, each.text)
        return found

    def _named(self, roots: set[str]) -> set[str]:
        """With their synonyms: words about "dad" are about a father."""
        language = self.index.language
        others = (each for root in roots for each in language.synonyms.get((root,), ()))
        return roots | {language.root(each[0]) for each in others if len(each) == 1}

    def _names_of(self, name: str) -> tuple[set[str], set[str]]:
        """The things that a fact names, and those of them that are its subject."""
        phrase = next((entry.phrase for entry in self.index.entries if entry.topic.name == name), None)
        slots = phrase.slots if phrase else ()
        words = [
            *passage(self._label(name), self.index.language).words,
            *(word for slot in slots for word in slot[0].words),
        ]
        names = {
            word.root
            for word in words
            if word.is_firm or (word.role == "noun" and "numbered" not in word.lists)
        }
        return names, {word.root for slot in slots[:1] for word in slot[0].words} & names


def _refers_back(part: Candidate) -> bool:
    """A second sentence with no verb does so too, as in "A tin of peaches. For Tuesday."."""
    has_pronoun = any(word.lists & {"pronouns", "possessives"} for word in part.words)
    is_fragment = len(part.words) <= 4 and not any(word.lists & {"copulas", "persons"} for word in part.words)
    return has_pronoun or (is_fragment and not part.label)
