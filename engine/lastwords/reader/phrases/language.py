"""A language as the reader needs it, from a data file."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import cached_property, lru_cache
from importlib import resources
from itertools import chain, product, zip_longest
from typing import Any, Literal

import msgspec

from lastwords.errors import LastWordsError
from lastwords.reader.phrases.language_file import LanguageFile
from lastwords.reader.words import fold, stem

BUILT_IN = ("de", "en", "fr")

Role = Literal["noun", "plain", "small", "figure", "negation", "mark"]
"""A word that the language does not list is taken for a noun. `plain` is any other word with a meaning."""

UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
_MOST_SPELLINGS = 2000


_BY_ROOT = (
    "refusals",
    "beliefs",
    "handling",
    "reports",
    "rumours",
    "trusting",
    "numbered",
    "kin",
    "naming",
    "verbs",
    "plain",
    "nouns",
    "asks_figure",
    "asking",
    "mutual",
)
_NEGATIONS = {"negations", "noun_negations", "without"}
_SMALL = {
    *(
        "articles",
        "copulas",
        "modals",
        "persons",
        "prepositions",
        "small",
        "pronouns",
        "conjunctions",
        "alternatives",
    ),
    *("question_words", "question_verbs"),
}
_NOUNS = {"numbered", "kin", "nouns", "abbreviations", "streets", "unit", "months"}


class Language:
    def __init__(self, code: str, file: LanguageFile) -> None:
        self.code = code
        self.file = file
        self.has_grammar = bool(file.words.prepositions)
        """Whether a sentence can be told from a heap of keywords."""
        self.root: Callable[[str], str] = lru_cache(maxsize=32768)(self._root)
        self.classify = lru_cache(maxsize=32768)(self._classify)
        figures = file.figures
        self.numbers = self._table((figures.numbers | figures.ordinals).items())
        self.ordinals = self._table(figures.ordinals.items())
        self.units = self._table(
            (word, unit) for unit, each in figures.units.items() for word in each.split()
        )
        self.months = [fold(word) for word in figures.months.split()]
        self.contractions = self._table((part, fold(full)) for part, full in file.contractions.items())
        self._irregular = self._table(
            (form, fold(forms.split()[0])) for forms in file.inflections for form in forms.split()
        )
        self._verbs = {each for verb in file.words.verbs.split() for each in self.spelt(verb)}
        self._nouns = {each for noun in file.words.nouns.split() for each in self.spelt(noun)}
        self.tails = tuple(part for part in self.contractions if "'" not in part)
        self._forms = [
            (re.compile(re.escape(form).replace(r"\*", "(.*?)", 2)), fold(base).split("*"))
            for forms, base in file.forms.items()
            for form in fold(forms).split("|")
        ]

    def spelt(self, word: str) -> set[str]:
        """A listed word as it may be typed: `fünf` as funf or fuenf."""
        other = word.lower()
        for letter, spelling in self.file.spellings.items():
            other = other.replace(letter, spelling)
        return {fold(word), fold(other)}

    @cached_property
    def idioms(self) -> dict[str, dict[tuple[str, ...], tuple[str, ...]]]:
        """By first word, the longest first: the words, and those that they are read as."""
        found: dict[tuple[str, ...], tuple[str, ...]] = {}
        for said, meant in self.file.idioms.items():
            places = [
                sorted({each for word in place.split("|") for each in self.spelt(word)})
                for place in said.split()
            ]
            for words, _ in zip(product(*places), range(_MOST_SPELLINGS), strict=False):
                if words := tuple(filter(None, words)):
                    found[words] = tuple(fold(meant).split())
        table: dict[str, dict[tuple[str, ...], tuple[str, ...]]] = {}
        for words in sorted(found, key=len, reverse=True):
            table.setdefault(words[0], {})[words] = found[words]
        return table

    @cached_property
    def synonyms(self) -> dict[tuple[str, ...], list[tuple[str, ...]]]:
        """For the roots of a word or of hyphenated words, the others that may stand for it, as spelt."""
        table: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
        for line in self.file.synonyms:
            heads, one_way, rest = fold(line).partition(":")
            group = [tuple(each.split("-")) for each in f"{heads} {rest}".split()]
            for words in group[: len(heads.split())] if one_way else group:
                table.setdefault(tuple(map(self.root, words)), []).extend(e for e in group if e != words)
        return table

    @cached_property
    def questions(self) -> dict[str, set[str]]:
        """The roots of each list of `QuestionWords`."""
        lists = msgspec.structs.asdict(self.file.questions)
        return {
            name: {self.root(each) for word in words.split() for each in self.spelt(word)}
            for name, words in lists.items()
        }

    def bases(self, word: str) -> list[str]:
        """What a word may be a form of. Most are no words, so only a known one counts."""
        return [
            "".join(chain(*zip_longest(parts, match.groups(), fillvalue="")))
            for form, parts in (self._forms if 3 < len(word) <= 40 else ())
            if (match := form.fullmatch(word))
        ]

    def is_listed(self, word: str) -> bool:
        """Whether this is a word in its own right, and so no slip for another."""
        return (
            word in self._by_spelling
            or self.root(word) in self._by_root
            or (self.root(word),) in self.synonyms
        )

    def unit_of(self, word: str) -> str:
        """The unit that a word names, even with a slip in it, or ""."""
        if word in self.units or len(word) < 6 or self.is_listed(word):
            return str(self.units.get(word, ""))
        close = get_close_matches(word, [each for each in self.units if each[0] == word[0]], 1, 0.85)
        return str(self.units[close[0]]) if close else ""

    def is_plural(self, word: str) -> bool:
        endings = tuple(self.file.plural_endings.split())
        return self.root(word) != word and (word.endswith(endings) or word in self._irregular)

    def is_past(self, verb: str) -> bool:
        endings = tuple(self.file.past_endings.split())
        return bool(endings) and (verb.endswith(endings) or self._irregular.get(verb, verb) != verb)

    def are_neighbours(self, key: str, other: str) -> bool:
        return key + other in self.file.keyboard or other + key in self.file.keyboard

    def _table(self, pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        return {
            each: value for words, value in pairs for word in words.split("|") for each in self.spelt(word)
        }

    @cached_property
    def _by_spelling(self) -> dict[str, set[str]]:
        lists = msgspec.structs.asdict(self.file.words) | {
            name: words
            for name, words in msgspec.structs.asdict(self.file.figures).items()
            if isinstance(words, str) and name not in ("thousands", "dates")
        }
        table: dict[str, set[str]] = {word: {"unit"} for word in self.units}
        for name, words in lists.items():
            for word in words.split() if name not in _BY_ROOT else ():
                for each in self.spelt(word):
                    table.setdefault(each, set()).add(name)
        return table

    @cached_property
    def _by_root(self) -> dict[str, set[str]]:
        table: dict[str, set[str]] = {}
        for name in _BY_ROOT:
            for word in getattr(self.file.words, name).split():
                table.setdefault(self.root(fold(word)), set()).add(name)
        return table

    def _classify(self, word: str) -> tuple[Role, frozenset[str]]:
        """A folded word's role, and the names of the lists that it is in."""
        lists = frozenset(self._by_spelling.get(word, set()) | self._by_root.get(self.root(word), set()))
        if "verbs" in lists:
            is_noun = word in self._nouns or word.endswith(tuple(self.file.noun_endings.split()))
            lists = lists - {"verbs"} | {"nouns"} if is_noun else lists | {"plain"}
        if word.endswith(tuple(self.file.hedge_endings.split())):
            lists |= {"hedges"}
        if lists & _NEGATIONS:
            return "negation", lists
        if lists & _SMALL or ("limits" in lists and "plain" not in lists):
            return "small", lists
        if UNSPACED.match(word):  # read character by character, so no character is a thing
            return "plain", lists | {"character"}
        if lists:
            return "noun" if lists & _NOUNS and "plain" not in lists else "plain", lists
        is_plain = len(word) > 5 and word.endswith(tuple(self.file.plain_endings.split()))
        return "plain" if is_plain else "noun", lists

    def _root(self, word: str) -> str:
        if word not in self._irregular and word not in self._verbs:
            word = next((base for base in self.bases(word) if base in self._verbs), word)
        word = self._irregular.get(word, word)
        return stem(word, self.file.stemmer) if self.file.stemmer and len(word) < 60 else word


def language_for(code: str, own: Mapping[str, object] | None = None) -> Language:
    """A built-in language under a pack's own file: lists and tables grow, and the rest is replaced."""
    return _language(re.split("[-_]", code.lower())[0], msgspec.json.encode(own or {}))


def gaps(language: Language) -> list[str]:
    """What will not work in this language, each with the key that would mend it."""
    file = language.file
    needs = (
        (
            file.stemmer or file.inflections,
            "A word counts only in the very form that a phrase has",
            "stemmer",
        ),
        (file.words.negations, "A note that denies a fact teaches it", "words.negations"),
        (
            file.words.question_words,
            "A question without a question mark is a statement",
            "words.question_words",
        ),
        (
            file.figures.numbers,
            "Numbers count only in digits, and a dream keeps the others",
            "figures.numbers",
        ),
        (file.figures.months, "A date counts only as the phrase writes it", "figures.months"),
        (file.words.conjunctions, "Only punctuation parts one statement from the next", "words.conjunctions"),
        (file.words.pronouns, "A pronoun does not stand for what came before it", "words.pronouns"),
        (file.words.prepositions, "A row of keywords is read as loosely as a sentence", "words.prepositions"),
    )
    return [f"{problem} (`{key}`)." for has, problem, key in needs if not has]


@lru_cache(maxsize=32)
def _language(code: str, own: bytes) -> Language:
    data: dict[str, Any] = {"stemmer": _STEMMERS.get(code, "")}
    if code in BUILT_IN:
        data = tomllib.loads((resources.files(__package__) / "languages" / f"{code}.toml").read_text("utf-8"))
    try:
        mine = msgspec.json.decode(own)
        msgspec.convert(mine, LanguageFile)  # alone first, so that a fault is named where the author made it
        file = msgspec.convert(_merged(data, mine), LanguageFile)
    except msgspec.ValidationError as error:
        problem = str(error).replace("$.", "")
        raise LastWordsError(f"story/language.toml: {problem}. docs/languages.md lists the keys.") from None
    if file.stemmer and file.stemmer not in _STEMMERS.values():
        names = ", ".join(sorted(set(_STEMMERS.values())))
        raise LastWordsError(
            f'story/language.toml: there is no stemmer "{file.stemmer}". There are: {names}.'
        )
    if len(file.figures.months.split()) not in (0, 12):
        raise LastWordsError("story/language.toml: `figures.months` must be twelve words, January first.")
    return Language(code, file)


def _merged(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in over.items():
        old = base.get(key)
        if isinstance(old, dict) and key in ("words", "units"):
            result[key] = old | {name: f"{old.get(name, '')} {words}" for name, words in value.items()}
        elif isinstance(old, dict):
            result[key] = _merged(old, value)
        else:
            result[key] = old + value if isinstance(old, list) else value
    return result


_STEMMERS = dict(
    re.findall(
        r"(\w+):(\w+)",
        "ar:arabic hy:armenian eu:basque ca:catalan da:danish nl:dutch en:english eo:esperanto et:estonian "
        "fi:finnish fr:french de:german el:greek hi:hindi hu:hungarian id:indonesian ga:irish it:italian "
        "lt:lithuanian ne:nepali no:norwegian nb:norwegian pt:portuguese ro:romanian ru:russian sr:serbian "
        "es:spanish sv:swedish ta:tamil tr:turkish yi:yiddish",
    )
)
