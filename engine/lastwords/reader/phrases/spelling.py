"""Which of a book's words a note's word may be meant for: a slip of the finger, a short form, a compound."""

import re
from collections.abc import Iterable
from functools import lru_cache

from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.tokens import Word

_VOWELS = frozenset("aeiouy")


class Speller:
    def __init__(self, words: Iterable[Word], language: Language) -> None:
        self.language = language
        self._roots = {
            word.text: word.root
            for word in words
            if word.role in ("noun", "plain") or (word.role == "small" and len(word.text) > 4)
        }
        self._known = set(self._roots.values())
        self._bases = {
            language.root(base): root for text, root in self._roots.items() for base in language.bases(text)
        }
        self._starts = {each[:3] for each in (*self._roots, *self._known)}
        self._by_letter: dict[str, list[tuple[str, str, int]]] = {}
        for text, root in self._roots.items():
            if len(text) >= 3 and text.isalpha():
                self._by_letter.setdefault(text[0], []).append((text, root, _letters(text)))
        self.meant = lru_cache(maxsize=8192)(self._meant)

    def joined(self, one: Word, other: Word) -> str:
        """The root of "mail box", where the book has mailbox."""
        if len(one.text) < 2 or len(other.text) < 3:
            return ""
        whole = one.text + other.text
        return self._roots.get(whole) or self._roots.get(one.text + other.root, "")

    def _meant(self, typed: str) -> tuple[str, ...]:
        """The roots of the words that this may stand for, if it is not itself one of the book's."""
        root = self.language.root(typed)
        if root in self._known or not 3 <= len(typed) <= 40 or not typed.isalpha():
            return ()
        if self.language.is_listed(typed):
            return self._halves(typed) if self.language.file.compounds else ()
        for base in (root, *map(self.language.root, self.language.bases(typed))):
            if len(base) > 3 and (base in self._known or base in self._bases):
                return (base if base in self._known else self._bases[base],)
        single = _single(typed)
        if single != typed and (one := self.language.root(single)) in self._known and len(one) > 3:
            return (one,)
        if len(halves := self._halves(typed)) == 2:
            return halves
        swapped = [each for each in self._by_letter.get(typed[1], []) if each[0][1] == typed[0]]
        # A slip brings in one letter at most, which rules out most words at a glance.
        own = _letters(root) & _letters(typed) & ~_letters("s")
        candidates = [
            (text, known)
            for text, known, letters in self._by_letter.get(typed[0], []) + swapped
            if (own & ~letters).bit_count() <= 1
        ]
        slips = [
            known
            for text, known in candidates
            if self._is_slip(typed, text)
            or (len(known) > 4 and self._is_slip(root, known))
            or self._is_slip(typed, text + "s")
        ]
        shortened = (known for text, known in candidates if _is_short_for(typed, text))
        return tuple(dict.fromkeys([*slips, *halves] or shortened))

    def _halves(self, typed: str) -> tuple[str, ...]:
        """ "coolroom" is both its words. Where compounds are the rule, one known half is enough."""
        found: tuple[str, ...] = ()
        has_compounds = self.language.file.compounds
        for cut in range(3, len(typed) - 2):
            if not (has_compounds or {typed[:3], typed[cut : cut + 3]} <= self._starts):
                continue
            head, tail = (self.language.root(half) for half in (typed[:cut], typed[cut:]))
            halves = tuple(half for half in (head, tail) if half in self._known)
            if len(halves) == 2:
                return halves
            if has_compounds and halves and len(halves[0]) > 3 and 3 < cut < len(typed) - 3:
                found = found or halves
            elif has_compounds and tail in halves and cut > 3 and self.language.is_listed(typed[:cut]):
                found = found or halves  # a short word ends too many others, unless the rest is a word too
        return found

    def _is_slip(self, typed: str, word: str) -> bool:
        """One edit. A short word is one edit from many others, so there only a finger's own slips count."""
        if abs(len(typed) - len(word)) > 1 or typed == word:
            return False
        at = next(
            (at for at, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b),
            min(len(typed), len(word)),
        )
        is_long = len(word) > 4 and at > 0
        if len(typed) < len(word):
            return typed[at:] == word[at + 1 :] and (is_long or (at > 0 and len(word) == 4 and at < 3))
        if len(typed) > len(word):
            is_doubled = at > 0 and any(
                each == typed[at] or self.language.are_neighbours(each, typed[at])
                for each in word[at - 1 : at + 1]
            )
            return typed[at + 1 :] == word[at:] and ((is_long and len(word) > 5) or is_doubled)
        if _single(typed) == _single(word):  # the wrong letter doubled
            return True
        if typed[at + 1 :] == word[at + 1 :]:
            return (is_long and len(word) > 5) or (
                at > 0
                and len(word) > 3
                and (self.language.are_neighbours(typed[at], word[at]) or {typed[at], word[at]} <= _VOWELS)
            )
        return typed[at : at + 2] == word[at : at + 2][::-1] and typed[at + 2 :] == word[at + 2 :]


@lru_cache(maxsize=16384)
def _letters(word: str) -> int:
    """The word's letters as a set of bits."""
    return sum({1 << ord(letter) % 32 for letter in word})


@lru_cache(maxsize=16384)
def _single(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word, count=1)


def _is_short_for(typed: str, word: str) -> bool:
    """As `transf` or `brkr`."""
    if len(word) < len(typed) + 2 or typed[0] != word[0]:
        return False
    if _VOWELS.isdisjoint(typed[1:]):
        letters = iter(word)
        return all(letter in letters for letter in typed) and len(typed) * 2 >= len(word)
    return len(typed) >= 5 and len(word) >= max(9, len(typed) + 3) and word.startswith(typed)
