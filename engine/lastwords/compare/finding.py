"""Finding phrases in a million tokens.

The game's matcher reads ten times slower than the tokenizer, so it is shown only the clauses whose spelling
leaves a match possible. It alone says yes, and the answers are the ones that it gives for the whole text.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, pairwise

from lastwords.reader.facts import mentions, phrase
from lastwords.reader.words import clauses, fold, odd_forms

# Ends of clauses that no rewriting undoes, as it does those in "1,000", "Dr. Lee" and "!=".
_SURE_END = re.compile(
    r"""[\n;?。、]|[,，](?=[ "A-Za-z\u4e00-\u9fff])|\.(?:(?<=[a-z]{4}\.)(?<!rox\.)|(?<=[0-9]\.))(?= )"""
)
# A space that is inside nothing read as one, as those in "3 x 4" and "rather than" are.
_PLAIN_SPACE = re.compile(
    r" (?<=[a-z0-9]{3} )(?!forget|only|just|than|x|by)(?=[a-z][a-z0-9]{2,40} )", re.IGNORECASE | re.ASCII
)
_CHANGING_END = re.compile(r"(?<=.)(?:ie|le|[eily])$")  # "lie" is the root of "lying", "hope" of "hoping"
_PASSAGE = 600


class Finder:
    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        self._owners = [index for index, text in enumerate(texts) if len(text) <= _PASSAGE]
        self._passages = [texts[index] for index in self._owners]
        for index, text in enumerate(texts):
            if len(text) > _PASSAGE:
                self._passages += _split(text, _SURE_END, _PASSAGE)
                self._owners += [index] * (len(self._passages) - len(self._owners))
        self._folded = list(map(fold, self._passages))
        self._suspects = cache(self._find_suspects)
        self.holds = cache(self._holds)

    def suspects(self, wanted: str) -> list[int]:
        """In order, the texts that may hold the phrase. No other does."""
        first, *others = map(self._suspects, parts_of(wanted))
        return sorted(set(first).intersection(*others))

    def _holds(self, index: int, wanted: str) -> bool:
        return all(
            any(_passage_holds(passage, part) for passage in self._suspects(part).get(index, ()))
            for part in parts_of(wanted)
        )

    def _find_suspects(self, wanted: str) -> dict[int, list[str]]:
        if not phrase(wanted).words:
            return {index: [text] for index, text in enumerate(self._texts) if wanted.strip() in text}
        places: Sequence[int] = range(len(self._folded))
        for clue in _clues(wanted):
            places = list(compress(places, map(clue.search, map(self._folded.__getitem__, places))))
        suspects: dict[int, list[str]] = {}
        for place in places:
            suspects.setdefault(self._owners[place], []).append(self._passages[place])
        return suspects


@cache
def parts_of(wanted: str) -> tuple[str, ...]:
    """No one clause can hold "Friday, 14 March" as it was said, so each of its clauses is sought."""
    parts = [""]
    for piece in re.split(r"(?<=[^\w\s])|(?<=\n)", wanted):
        if sum(1 for clause in clauses(parts[-1] + piece) if clause.words) > 1:
            parts.append(piece)
        else:
            parts[-1] += piece
    return tuple(parts)


def _passage_holds(passage: str, wanted: str) -> bool:
    if not phrase(wanted).words:
        return mentions([passage], wanted)
    for piece in _split(passage, _SURE_END, 0):
        if _may_hold(piece, wanted) and (_holds_closely(piece, wanted) or mentions([piece], wanted)):
            return True
    return False


def _holds_closely(clause: str, wanted: str) -> bool:
    """Spares reading all of a vast clause whose words lie together. Each excerpt but the first is read as
    though a negation stood before it, since one may."""
    doubt = "" if phrase(wanted).negative else "nor "
    excerpts = map("".join, pairwise(_split(clause, _PLAIN_SPACE, _PASSAGE)))
    return any(
        _may_hold(excerpt, wanted) and mentions([doubt + excerpt if number else excerpt], wanted)
        for number, excerpt in enumerate(excerpts)
    )


def _may_hold(text: str, wanted: str) -> bool:
    folded = fold(text)
    return all(clue.search(folded) for clue in _clues(wanted))


@cache
def _clues(wanted: str) -> list[re.Pattern[str]]:
    """Patterns that all occur in any folded text that holds the phrase, the likely rarest first."""
    clues: list[re.Pattern[str]] = []
    for root in sorted(phrase(wanted).words, key=lambda root: (root.isalpha() or len(root) < 3, -len(root))):
        others = [_word_start(form) for form in odd_forms(root)] + [r"no\."] * (root == "number")
        spellings = [_figure(digits) for digits in re.findall(r"\d+", root)]
        for spelling in spellings or [_word_start(_CHANGING_END.sub("", root))]:
            clues.append(re.compile("|".join([spelling, *others])))
    return clues


# Both patterns look behind only after their first character, which `re` can then scan for quickly.
def _figure(digits: str) -> str:
    return rf"{digits[0]}(?<![1-9].){''.join(f',?{digit}' for digit in digits[1:])}(?!\d)"


def _word_start(letters: str) -> str:
    """A dot may stand inside: "vs.code" is read as one word."""
    first, *rest = map(re.escape, letters)
    return r"\.?".join([first + "(?<![a-z].)" * first.isascii(), *rest])


def _split(text: str, end: re.Pattern[str], at_least: int) -> Iterator[str]:
    start = 0
    while found := end.search(text, start + at_least):
        yield text[start : found.end()]
        start = found.end()
    yield text[start:]
