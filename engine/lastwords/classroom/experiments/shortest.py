"""The shortest note that holds a set of facts, by the real tokenizer and the real matcher.

The notes searched are made of one `match` phrase for each fact: any choice of phrases, their words in any
order, merged into clauses that say a shared word once, each word in any spelling of `_spellings`.

The tokenizer never joins two spaced words in one token, so such a note cannot cost less than the sum of its
distinct words, each at its cheapest. The least such sum, over every choice of phrases, is the floor. A note
that reaches it is proved the shortest; one that does not is only the shortest found.
"""

import heapq
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

from lastwords.reader import Reader
from lastwords.reader.facts import Fact, Phrase, known, phrase
from lastwords.reader.words import wording
from lastwords.window.tokens import Tokenizer

_JOINERS = (" ", "", "-", "/", "_")
_ENDINGS = ("", "s", "e", "es", "ed", "ing", "y")
_NEGATION = "no"  # never the root of a word, because the matcher takes it out

# These keep a teacher's own facts from stalling the class. The bundled lesson is far inside them.
_MOST_STEPS = 1_000
_MOST_CHOICES = 8
_MOST_ORDERS = 1_500

Words = tuple[str, ...]


class Shortest(NamedTuple):
    """No note of the kind searched has fewer tokens than `floor`."""

    text: str
    floor: int


@lru_cache(maxsize=8)
def shortest_note(tokenizer: Tokenizer, facts: tuple[tuple[str, Fact], ...]) -> Shortest | None:
    """None if no note is found that holds all the facts."""
    return _Search(tokenizer, dict(facts)).run()


class _Search:
    def __init__(self, tokenizer: Tokenizer, facts: dict[str, Fact]) -> None:
        self._count = tokenizer.count
        self._book = Reader().book(facts)
        self._phrases = [[_words_of(text) for text in fact.match] for fact in facts.values()]
        texts = [text for fact in facts.values() for text in fact.match]
        words = {word for phrases in self._phrases for words in phrases for word in words}
        self._forms = {
            word: sorted(
                (joiner + spelling for spelling in _spellings(word, texts) for joiner in _JOINERS),
                key=self._count,
            )
            for word in words
        }
        self._least = {word: self._count(forms[0]) * _is_spaced(word) for word, forms in self._forms.items()}
        self._after: dict[tuple[str, str], str] = {}
        self._orders_left = _MOST_ORDERS

    def run(self) -> Shortest | None:
        choices = list(islice(self._cheapest_choices(), _MOST_CHOICES))
        floor = choices[0][0]
        plain = ", ".join(fact.match[0] for fact in self._book.facts.values())
        best = plain if self._holds_all(plain) else None
        for bound, choice in choices:
            if best is not None and self._count(best) <= bound:
                break
            note = self._reordered(self._merged(choice), bound)
            if self._holds_all(note) and (best is None or self._count(note) < self._count(best)):
                best = note
        return None if best is None else Shortest(best, floor)

    def _cheapest_choices(self) -> Iterator[tuple[int, tuple[Words, ...]]]:
        """Choices of one phrase a fact, with a bound on their cost, in order of that bound."""
        tie = count()
        queue: list[tuple[int, int, int, tuple[Words, ...]]] = [(0, 0, 0, ())]
        for _ in range(_MOST_STEPS):
            if not queue:
                return
            bound, _, _, chosen = heapq.heappop(queue)
            if len(chosen) == len(self._phrases):
                yield bound, chosen
                continue
            for words in self._phrases[len(chosen)]:
                longer = (*chosen, words)
                heapq.heappush(queue, (self._bound(longer), -len(longer), next(tie), longer))
        # Out of steps: the least bound left still holds for every choice that has not been given.
        for bound, _, _, chosen in queue[:1]:
            yield (
                bound,
                (*chosen, *(min(phrases, key=self._cost) for phrases in self._phrases[len(chosen) :])),
            )

    def _bound(self, chosen: Sequence[Words]) -> int:
        """What is chosen, and for each fact still to come the fewest words that no other could supply."""
        said = {word for words in chosen for word in words}
        total = self._cost(said)
        for phrases in self._phrases[len(chosen) :]:
            total += min(self._cost(set(words) - said) for words in phrases)
            said.update(*phrases)
        return total

    def _cost(self, words: Iterable[str]) -> int:
        return sum(self._least[word] for word in words)

    def _merged(self, choice: Sequence[Words]) -> list[Words]:
        """Each fact joins the first clause where it harms none. Negated ones go last, to cover no others."""
        clauses: list[Words] = []
        names: set[str] = set()
        for name, words in sorted(
            zip(self._book.facts, choice, strict=True), key=lambda f: _NEGATION in f[1]
        ):
            names.add(name)
            trials = (
                [*clauses[:index], tuple(dict.fromkeys(clause + words)), *clauses[index + 1 :]]
                for index, clause in enumerate(clauses)
            )
            clauses = next(
                (each for each in trials if self._held(self._text(each)) >= names), [*clauses, words]
            )
        return clauses

    def _reordered(self, clauses: list[Words], bound: int) -> str:
        """Move one word at a time while that helps: a figure after a word, for one, needs no space."""
        best = self._text(clauses)
        while self._count(best) > bound:
            for moved in islice(_moves(clauses), max(self._orders_left, 0)):
                self._orders_left -= 1
                text = self._text(moved)
                if self._count(text) < self._count(best) and self._holds_all(text):
                    clauses, best = moved, text
                    break
            else:
                break
        return best

    def _text(self, clauses: Sequence[Words]) -> str:
        parts = [""]
        for clause in clauses:
            parts += [","] * (len(parts) > 1)
            for word in clause:
                parts.append(self._form(parts[-1], word))
        return "".join(parts)

    def _form(self, before: str, word: str) -> str:
        """The cheapest way to write a word that keeps it apart from the one before. A note is trimmed."""
        if (before, word) not in self._after:
            apart = wording(before).split()
            fitting = (
                form
                for form in self._forms[word]
                if (before or not form[0].isspace()) and wording(before + form).split()[:-1] == apart
            )
            self._after[before, word] = next(fitting, f" {word}")
        return self._after[before, word]

    def _held(self, text: str) -> set[str]:
        return set(known(self._book.read([text], {})))

    def _holds_all(self, text: str) -> bool:
        return len(self._held(text)) == len(self._phrases)


def _words_of(text: str) -> Words:
    """The roots that a phrase needs, in its own order, after a negation if it needs one."""
    sought = phrase(text)
    in_order = (root for word in wording(text).split() for root in phrase(word).words if root in sought.words)
    return tuple(dict.fromkeys([*[_NEGATION] * sought.negative, *in_order, *sorted(sought.words)]))


def _spellings(root: str, texts: Iterable[str]) -> list[str]:
    """As the phrases write it, as its root or figure, and with common endings; each in three cases."""
    if root == _NEGATION:
        return [_NEGATION]
    using = (text for text in texts if root in phrase(text).words)
    written = (word for text in using for word in (*re.findall(r"\w+", text), *wording(text).split()))
    bare = dict.fromkeys([*written, *(root + ending for ending in _ENDINGS)])
    cased = dict.fromkeys(case(each) for case in (str, str.lower, str.title, str.upper) for each in bare)
    return [each for each in cased if phrase(each) == Phrase(frozenset({root}), negative=False)] or [root]


def _is_spaced(word: str) -> bool:
    """Chinese and Japanese are matched character by character, and one token can hold several."""
    return word[0].isdigit() or len(wording(word * 2).split()) == 1


def _moves(clauses: list[Words]) -> Iterator[list[Words]]:
    """Every order that is one word's move away, the shortest moves first."""
    for distance in range(1, max(map(len, clauses))):
        for index, clause in enumerate(clauses):
            for start in range(len(clause) - distance):
                end = start + distance + 1
                span = clause[start:end]
                for turned in ((*span[1:], span[0]), (span[-1], *span[:-1])):
                    yield [*clauses[:index], (*clause[:start], *turned, *clause[end:]), *clauses[index + 1 :]]
