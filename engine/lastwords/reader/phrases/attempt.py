"""One way in which a text's words might fill a phrase, with what the tests of it share."""

from collections.abc import Iterable

from lastwords.reader.phrases.clause import Clause
from lastwords.reader.phrases.clauses import Passage
from lastwords.reader.phrases.index import Entry, Hit, Index
from lastwords.reader.phrases.tokens import Word

FURTHEST = 30
"""The most words between two that belong together. No test looks further, which keeps the time linear."""


class Attempt:
    def __init__(self, index: Index, passage: Passage, entry: Entry, hits: tuple[Hit, ...]) -> None:
        self.index = index
        self.words, self.clauses = passage
        self.entry = entry
        self.topic, self.phrase = entry.topic, entry.phrase
        self.hits = hits
        self.in_order = sorted(hits)
        self.numbers = sorted({self.words[hit.first].clause for hit in hits})
        # The first slot is the subject, but "the red valve" is about a valve.
        named = next((hit for hit in hits if self.words[hit.last].role != "plain"), hits[0])
        self.subject = named if self.words[named.last].role == "noun" else hits[0]
        self.places = frozenset(at for hit in hits for at in range(hit.first, hit.last + 1))

    def clause_of(self, hit: Hit) -> Clause:
        return self.clauses[self.words[hit.first].clause]

    def after(self, hit: Hit, count: int) -> list[Word]:
        following = self.words[hit.last + 1 : hit.last + 1 + count]
        return [word for word in following if word.clause == self.words[hit.last].clause]

    def before(self, hit: Hit, count: int) -> list[Word]:
        """The nearest first."""
        return self.words[max(self.clause_of(hit).first, hit.first - count) : hit.first][::-1]

    def around(self, clause: Clause) -> list[Word]:
        """The words of a clause that are within reach."""
        start = max(0, self.in_order[0].first - FURTHEST - clause.first)
        return clause.words[start : max(0, self.in_order[-1].last + FURTHEST - clause.first)]

    def unused(self, clause: Clause) -> list[Word]:
        return [word for word in self.around(clause) if word.place not in self.places]

    def belongs(self, word: Word) -> bool:
        return not self.topic.roots.isdisjoint(self.index.keys(self.words, word.place))

    def foreign_nouns(self, words: Iterable[Word]) -> list[Word]:
        """The nouns that have nothing to do with this fact."""
        return [
            word for word in words if word.role == "noun" and len(word.text) > 1 and not self.belongs(word)
        ]

    def has_rival(self, words: Iterable[Word]) -> bool:
        """Whether one of them is the subject of another fact."""
        return any(word.root in self.index.subjects for word in self.foreign_nouns(words))
