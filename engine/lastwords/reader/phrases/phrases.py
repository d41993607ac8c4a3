"""An author's phrase, compiled. docs/reader.md has the syntax."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from lastwords.reader.phrases.figures import with_figures
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.tokens import Word, tokens
from lastwords.reader.words import fold

ANY_FIGURE = "*"
_RANGE = re.compile(r"(\d+(?:\.\d+)?)\.\.(\d+(?:\.\d+)?)")
_SYNTAX = re.compile(r"[|*>]|^=.|^--\w|\d\.\.\d|^\(.*\)$|^-[^\W\d]|[^\W\d]-\w|\d-[^\W\d]")
_SIGNS = re.compile(r"[|*>=~()]|\.{2,}|(?<![\w-])-+(?!\d)")
VARIABLE = re.compile(r"\{(\w+)\}")


class Option(NamedTuple):
    """One way to fill a slot: words that stand together, or any figure between two bounds."""

    words: tuple[Word, ...]
    is_synonym: bool = False
    bounds: tuple[float, float] | None = None
    alone: bool = False


Slot = tuple[Option, ...]


class Phrase(NamedTuple):
    slots: tuple[Slot, ...]
    """All must be filled. The first is the subject."""
    negative: bool = False
    near: bool = False
    ordered: tuple[int, ...] = ()
    """The slots that must come after the one before them."""
    optional: Slot = ()
    barred: Slot = ()
    barred_roots: frozenset[tuple[str, ...]] = frozenset()
    roles: tuple[int, int, int] | None = None
    """The slots of two names and the verb between them, as in `Ada owes Bo`, whose order matters."""

    @property
    def has_figure(self) -> bool:
        return any(slot[0].bounds or slot[0].words[-1].role == "figure" for slot in self.slots)


@lru_cache(maxsize=8192)
def compiled(text: str, language: Language) -> Phrase:
    near = text.lstrip().startswith("~")
    slots: list[Slot] = []
    optional: list[Option] = []
    barred: list[Option] = []
    ordered: list[int] = []
    negative = False
    terms = _terms(text.lstrip("~ "))
    for number, term in enumerate(terms, 1):
        if term == ">":
            ordered.append(len(slots))
        elif not _SYNTAX.search(term) or " " in term:
            words = _words(term, language)
            negative |= any(word.role == "negation" for word in words)
            slots += _plain_slots(
                [word for word in words if word.role != "negation"],
                term,
                language,
                any(each[0] not in "-(>" for each in terms[number:]),
            )
        elif term.startswith("("):
            optional += _slot(term[1:-1], language)
        elif re.match(r"-[^\W\d]", term):
            barred += _slot(term[1:], language)
        elif re.fullmatch(r"--\w+", term):  # people leave out a flag's dashes
            slots.append(_slot(term[2:], language))
        elif slot := _slot(term, language):
            slots.append(tuple(each._replace(alone=True) for each in slot) if term.startswith("=") else slot)
    if all(slot[0].bounds for slot in slots):
        slots = []
    if negative and not slots:  # an AI may be called Nobody
        negative, slots = False, [(Option(_words(text, language)),)]
    ordered = [at for at in ordered if 0 < at < len(slots)]
    return Phrase(
        tuple(slots),
        negative,
        near,
        tuple(ordered),
        tuple(optional),
        tuple(barred),
        frozenset(tuple(word.root for word in each.words) for each in barred),
        _roles(text, slots, language),
    )


def _roles(text: str, slots: list[Slot], language: Language) -> tuple[int, int, int] | None:
    written = [
        word for word in re.findall(r"\w+", text) if language.classify(fold(word))[0] in ("noun", "plain")
    ]
    if len(written) != len(slots) or len(slots) < 3:
        return None
    names = [at for at, word in enumerate(written) if word[0].isupper()]
    if len(names) != 2 or names[0] or names[1] == 1:
        return None
    return 0, 1, names[1]


def filled(text: str, values: Mapping[str, str]) -> str:
    """The phrase with each `{variable}` put in as words, whatever signs of the syntax its value has."""

    def fill(term: re.Match[str]) -> str:
        joint = "-" if _SYNTAX.search(VARIABLE.sub("a", term[0])) else " "
        return VARIABLE.sub(lambda name: _literal(values.get(name[1], name[0]), joint), term[0])

    whole = VARIABLE.fullmatch(text.strip())
    if whole and not any(map(str.isalnum, value := values.get(whole[1], text))):
        return value  # a name may be all emoji or punctuation
    return re.sub(r"(?:\s*\|\s*|\S)+", fill, text)


def _literal(value: str, joint: str) -> str:
    return joint.join(_SIGNS.sub(" ", value).split())


def _terms(text: str) -> list[str]:
    """Words with no syntax stay together, since "90 minutes" and "no longer" are each one thing."""
    terms: list[str] = []
    is_plain = False
    for term in re.sub(r"\s*\|\s*", "|", text).split():
        was_plain, is_plain = is_plain, not _SYNTAX.search(term)
        if was_plain and is_plain:
            terms[-1] += f" {term}"
        else:
            terms.append(term)
    return terms


@lru_cache(maxsize=8192)
def _words(text: str, language: Language) -> tuple[Word, ...]:
    found = tokens(text, language)
    if (
        any(word.role == "figure" or word.text in language.numbers for word in found)
        or language.file.compounds
    ):
        found = with_figures(found, text, language)
    return tuple(word for word in found if word.role != "mark" and "measure" not in word.lists)


def _plain_slots(words: list[Word], text: str, language: Language, goes_on: bool) -> list[Slot]:
    slots: list[Slot] = []
    for at, word in enumerate(words):
        if (
            slots
            and word.role == "small"
            and word.end - word.start == 1
            and text[word.start].isupper()
            and "articles" in word.lists
        ):
            slots[-1] = (Option((*slots[-1][0].words, word)),)  # gate A
            continue
        leads_on = "prepositions" in word.lists and (at + 1 < len(words) or goes_on)
        if not (word.lists & {"articles", "copulas"} or leads_on) or not (
            goes_on or any(each.has_meaning for each in words)
        ):
            slots.append(_with_synonyms([Option((word,))], language))
    return slots


@lru_cache(maxsize=8192)
def _slot(term: str, language: Language) -> Slot:
    options: list[Option] = []
    for text in term.removeprefix("=").split("|"):
        if text == ANY_FIGURE:
            options.append(Option((), bounds=(float("-inf"), float("inf"))))
        elif bounds := _RANGE.fullmatch(text):
            options.append(Option((), bounds=(float(bounds[1]), float(bounds[2]))))
        elif words := _words(text, language):
            options.append(Option(words))
    return _with_synonyms(options, language)


def _with_synonyms(options: list[Option], language: Language) -> Slot:
    others = [
        Option(words, is_synonym=True) for option in options for words in _synonyms(option.words, language)
    ]
    found: dict[object, Option] = {}
    for option in (*options, *others):
        found.setdefault((tuple((word.root, word.figure) for word in option.words), option.bounds), option)
    return tuple(found.values())


def _synonyms(words: tuple[Word, ...], language: Language) -> Iterator[tuple[Word, ...]]:
    """Of the whole, or of any one of several words."""
    roots = tuple(language.root(word.text) for word in words)
    for start, end in dict.fromkeys([(0, len(words)), *((at, at + 1) for at in range(len(words)))]):
        for other in language.synonyms.get(roots[start:end], ()):
            if middle := _words(" ".join(other), language):
                yield (*words[:start], *middle, *words[end:])


def example(text: str, language: Language) -> str:
    """Plain words that fill the phrase: the first of each set of alternatives."""
    if compiled(text, language).near:
        return ""
    terms = (term for term in _terms(text) if term != ">" and not re.match(r"-[^\W\d]|\(.*\)$", term))
    firsts = (term.removeprefix("=").split("|")[0] for term in terms)
    return " ".join(
        re.sub(r"(?<=\w)-(?=[^\W\d])", " ", _RANGE.sub(r"\1", each)).replace("*", "1") for each in firsts
    )
