"""What can be made of a fact's own sentence: phrases for when no model reads it, and notes to try on it."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from msgspec.structs import replace

from lastwords.reader.facts import Fact
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.phrases import ANY_FIGURE
from lastwords.reader.phrases.tokens import Word

_MOST_KEYWORDS = 8


def with_phrases(facts: Mapping[str, Fact], language: Language) -> dict[str, Fact]:
    return {name: fact if fact.match else _with_own_phrases(fact, language) for name, fact in facts.items()}


def shorthand_of(sentence: str, language: Language) -> str:
    words = passage(sentence, language).words
    return _as_written(sentence, [word for word in words if word.has_meaning or word.negates])


def rivals_of(sentence: str, language: Language) -> Iterator[str]:
    """The sentence with another figure, day or name, or the opposite sense. Not every one need be a rival."""
    words = passage(sentence, language).words
    for word in reversed(words):
        before, written, after = sentence[: word.start], sentence[word.start : word.end], sentence[word.end :]
        if word.is_firm and written[0].isdigit():
            yield f"{before}{int(written[0]) % 9 + 1}{written[1:]}{after}"
        elif word.is_firm:
            yield f"{before}17{after}"
        elif word.root in language.questions["times"]:
            yield from (f"{before}{day}{after}" for day in ("Monday", "Friday") if day != written)
        elif word.role == "noun" and written[0].isupper() and word.place:
            yield f"{before}Quentin{after}"
        elif word.role == "negation":
            yield f"{before}always{after}"
        elif "copulas" in word.lists:
            yield f"{before}{written} not{after}"


def _with_own_phrases(fact: Fact, language: Language) -> Fact:
    """A figure is needed, with half of the other keywords. With no figure, only one verb may be missing."""
    words = passage(fact.says, language).words
    keywords = [word for word in words if word.has_meaning][:_MOST_KEYWORDS]
    negation = next((f"{word.text} " for word in words if word.role == "negation"), "")
    figures = [word for word in keywords if word.is_firm]
    others = [word for word in keywords if not word.is_firm]
    if figures:
        halves = combinations(others, (len(others) + 1) // 2)
        choices = [sorted((*half, *figures), key=lambda word: word.place) for half in halves]
    else:
        spare = [word for word in keywords if word.role == "plain" and len(keywords) > 3]
        choices = [keywords, *([word for word in keywords if word is not each] for each in spare)]
    match = tuple(negation + _as_written(fact.says, each) for each in choices if each)
    match += tuple(filter(None, (shorthand_of(each, language) for each in fact.also if fact.says)))
    wrong = fact.wrong
    if len(figures) == 1 and others and not negation:
        wrong += (f"{_as_written(fact.says, others)} {ANY_FIGURE}",)
    return replace(fact, match=match, wrong=wrong)


def _as_written(sentence: str, words: list[Word]) -> str:
    places = dict.fromkeys((word.start, word.end) for word in words)
    return " ".join(sentence[start:end] for start, end in places)
