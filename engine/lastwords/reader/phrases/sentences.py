"""Phrases made from a fact's own sentence, for when no model reads it."""

from collections.abc import Mapping
from itertools import combinations

from msgspec.structs import replace

from lastwords.reader.facts import Fact
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.language import Language


def with_phrases(facts: Mapping[str, Fact], language: Language) -> dict[str, Fact]:
    return {
        name: fact if fact.match else replace(fact, match=_phrases_of(fact.says, language))
        for name, fact in facts.items()
    }


def _phrases_of(sentence: str, language: Language) -> tuple[str, ...]:
    words = passage(sentence, language).words
    keywords = [sentence[word.start : word.end] for word in words if word.has_meaning][:8]
    negation = next((f"{word.text} " for word in words if word.role == "negation"), "")
    size = len(keywords) - (len(keywords) > 3)
    return tuple(negation + " ".join(each) for each in combinations(keywords, size) if each)
