"""The first pass: text into folded words and marks, each knowing where it was written."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from lastwords.reader.phrases.language import UNSPACED, Language, Role
from lastwords.reader.words import fold

_UNSPACED = UNSPACED.pattern.strip("[]")
_LETTERS = rf"(?:[^\W\d_½{_UNSPACED}]|[\u0300-\u036f\u00ad\u200b-\u200d\ufeff\u0900-\u0963])+"
_TOKEN = re.compile(
    rf"\d+(?:[.,:/]\d+)*|[{_UNSPACED}]|{_LETTERS}(?:['’‘`´]{_LETTERS})*"
    r"|!=|(?<![\w-])(?:--|—)(?=[^\W\d])|[-=]+>|<-+|\.{2,}|[!?]+|(?<!\S)[-*•]+(?!\S)|\S|\n"
)
_SIGNS = {
    **dict.fromkeys(("。", "।", "\n", "•"), "."),
    **dict.fromkeys(("、", "،", "|", "·"), ","),
    **dict.fromkeys(("—", "–", "→", "⇒", "←", "...", "…"), "-"),
    "؟": "?",
    "[": "(",
    "]": ")",
    "{": "(",
    "}": ")",
    "=": ":",
    "1⁄2": "½",
    "≠": "!=",
}
NOT = "not"
"""The root of every negation, so that `not-empty` finds "never empty"."""
FLAG = "dashdash"
"""What the dashes of `--warm` are read as, so that a flag differs from the word."""
_FLAG = re.compile(r"(?<![\w-])(?:--|—)[^\W\d]")
_EXTENSIONS = ("json", "yaml", "toml", "html")
MARKS = frozenset(".?;,():-")


class Figure(NamedTuple):
    readings: tuple[tuple[str, str], ...]
    """Each value that it may mean, with its unit or "": 1.5 hours is also 90 minutes."""
    soft: bool = False
    """Seldom meant as a figure, as in "the one" or "T2", so it is nobody's rival."""

    @property
    def unit(self) -> str:
        return self.readings[0][1]


@dataclass(slots=True)
class Word:
    text: str
    start: int
    end: int
    root: str = ""
    role: Role = "mark"
    lists: frozenset[str] = frozenset()
    figure: Figure | None = None
    clause: int = 0
    place: int = 0
    denied: bool = False
    forbidden: str = ""
    """The verb of the order that denies it: "never cut 14" still says what 14 is."""
    bound: bool = False
    """It follows the limit of a negation, as 6:10 does in "not before 6:10"."""
    old: bool = False
    whole: str = ""
    """Its root with the particle that ends its clause: "heiz … vor" is vorheizen."""

    @property
    def is_firm(self) -> bool:
        """A figure that is surely meant as one."""
        return self.figure is not None and not self.figure.soft

    @property
    def negates(self) -> bool:
        return self.role == "negation" or bool(self.lists & {"refusals", "verdicts"})

    @property
    def has_meaning(self) -> bool:
        return self.role in ("noun", "plain", "figure")


def tokens(text: str, language: Language) -> list[Word]:
    found = [
        Word(piece, *match.span())
        for match in _TOKEN.finditer(text)
        if (folded := _folded(match.group())) and not _is_noise(folded, match, language)
        for piece in _pieces(folded, match, language)
    ]
    found.append(Word(".", len(text), len(text)))  # for the idioms that end a sentence
    return [
        word_of("," if word.text == "/" else word.text, word, language)
        for word in _without_idioms(found, language)
    ]


def word_of(text: str, at: Word, language: Language) -> Word:
    return Word(text, at.start, at.end, *_sense(text, language))


@lru_cache(maxsize=32768)
def _sense(text: str, language: Language) -> tuple[str, Role, frozenset[str]]:
    if text in MARKS:
        return "", "mark", frozenset()
    if text == FLAG:
        return text, "small", frozenset({"articles"})
    if text[0].isdigit():
        return text, "figure", frozenset()
    role, lists = language.classify(text)
    root = language.root(text)
    if role == "small":  # "can" is no form of "canned"
        root = f"_{root}"
    elif role == "negation" and "without" not in lists:
        root = NOT
    return root, role, lists


@lru_cache(maxsize=16384)
def _folded(token: str) -> str:
    if token in _SIGNS:
        return _SIGNS[token]
    token = re.sub("[`´]", "'", token)
    if token[0].isdecimal() and not token.isascii():
        token = "".join(str(int(each)) if each.isdecimal() else each for each in token)
    token = fold(token).strip()
    if not token or token[0].isalnum() or token == "!=":
        return _SIGNS.get(token, token)
    if token[0] in "!?":
        return "?" if "?" in token else "."
    return "-" if token.endswith((">", "--", "..", "<-")) and len(token) > 1 else _SIGNS.get(token, token)


def _is_noise(token: str, match: re.Match[str], language: Language) -> bool:
    """A hyphen within a word, the stop of an abbreviation, a quotation mark: no part of what is said."""
    if token[0].isalnum() or token == "½":
        return False
    text, (start, end) = match.string, match.span()
    before, after = text[start - 1 : start], text[end : end + 1]
    if match.group() == "-":
        return not (before.isspace() or not before) or not (after.isspace() or not after)
    if match.group() == ".":
        return _is_inner_stop(text[max(0, start - 12) : start], text[end : end + 12], language)
    if token == "/":
        is_list = text.count("/", max(0, start - 40), end + 40) > 2
        return bool(before.strip() and after.strip()) and before.lower() != "w" and not is_list
    return (
        token not in MARKS
        and token not in language.idioms
        and token not in language.units
        and token not in "*x"
    )


def _is_inner_stop(before: str, after: str, language: Language) -> bool:
    last = fold(re.split(r"[\W_]|(?<=\d)(?=\D)", before)[-1])
    following = fold(re.split(r"[^\w]", after.lstrip(" "))[0])
    if last.isdigit():  # "3. Oktober", "im 3. Stock"
        is_counted = language.root(following) in map(language.root, language.months) or bool(
            language.classify(following)[1] & {"numbered", "alternatives"}
        )
        is_counted |= bool(re.search(r"\d\.\d\d?$", before)) and after.lstrip(" ")[:1].islower()
        rest = after.lstrip(" ")[len(following) :].lstrip(" ")
        return language.file.figures.ordinal_stop and is_counted and not rest[:1].isdigit()
    if after[:1].isalpha() and before[-1:].isalpha():  # "plan.c" and "a.m.", but not "dead.Rink"
        is_extension = after[0].islower() and (len(following) == 3 or following in _EXTENSIONS)
        return len(last) == 1 or len(following) < 3 or is_extension
    if len(last) == 1 and before[-2:-1] == "." and not after.lstrip()[:1].isupper():
        return True
    if "streets" in language.classify(last)[1]:  # "Quince St. 22 sticks", but "at St. Orsola's"
        name = fold(["", "", *before.split()][-2])
        return after.lstrip()[:1].islower() or not name or language.classify(name)[0] != "noun"
    return "abbreviations" in language.classify(last)[1] or (last == "no" and following[:1].isdigit())


def _without_idioms(words: list[Word], language: Language) -> list[Word]:
    """Twice, since one idiom may be written with the words of another: "dont forget"."""
    for _ in range(2):
        is_changed = False
        result: list[Word] = []
        at = 0
        while at < len(words):
            word, taken = words[at], 1
            idioms = language.idioms.get(word.text, {})
            if not at or words[at - 1].text in (".", "?"):
                idioms = (
                    language.idioms[first] | idioms
                    if (first := f"^{word.text}") in language.idioms
                    else idioms
                )
            for said, meant in idioms.items():
                end = at + len(said)
                if (
                    end <= len(words)
                    and _fits(said[-1], words[end - 1], language)
                    and all(map(_fits, said[1:], (here := words[at:end])[1:], repeat(language)))
                ):
                    kept = here[-1:] if said[-1] == "0" or said[-1][0] == "*" else []
                    end = here[-1 - len(kept)].end
                    typed = {f"_{number}": each.text for number, each in enumerate(here, 1)}
                    result += [Word(typed.get(each, each), word.start, end) for each in meant]
                    taken, is_changed = len(said) - len(kept), True
                    break
            else:
                result.append(word)
            at += taken
        words = result
        if not is_changed:
            break
    return words


def _fits(said: str, word: Word, language: Language) -> bool:
    """`_` is any word but a negation. At the end, `0` is any figure and `*ing` any word that ends so."""
    if said == "_":
        return word.text[0].isalpha() and language.classify(word.text)[0] != "negation"
    if len(said) > 1 and said[0] == "*":
        return word.text.endswith(said[1:])
    return word.text == said.removeprefix("^") or (said == "0" and word.text[0].isdigit())


def _pieces(text: str, match: re.Match[str], language: Language) -> list[str]:
    if match.group() in ("--", "—") and _FLAG.match(match.string, match.start()):
        return [FLAG]
    if ("'" in text[1:] or text.endswith(language.tails)) and text not in language.idioms:
        for part, full in language.contractions.items():
            if part.endswith("'") and text.startswith(part):
                return [*full.split(), text.removeprefix(part)]
            if not part.endswith("'") and text.endswith(part) and text != part:
                return [text.removesuffix(part), *full.split()]
    return [text]
