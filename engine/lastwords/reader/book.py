"""What any text states of a story's facts. Phrases decide first, and the model reads what they leave."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from lastwords.catalogue import Words
from lastwords.reader.answers import answer
from lastwords.reader.choices import choice_meant
from lastwords.reader.engram import Engram
from lastwords.reader.facts import Answer, Beliefs, Fact, Finding, Found, Originals, Part, Said
from lastwords.reader.meanings import Meanings, meanings_of
from lastwords.reader.merging import joined, merged
from lastwords.reader.phrases.answering import Search
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.phrases import example
from lastwords.reader.phrases.questions import Question
from lastwords.reader.phrases.quoting import Quoter
from lastwords.reader.phrases.rules import Rules
from lastwords.reader.phrases.sentences import rivals_of, shorthand_of, with_phrases
from lastwords.reader.words import quotes, wording

if TYPE_CHECKING:
    from lastwords.reader.model import Judge


class FactBook:
    """A text is `typed` unless it is the script's own. An author's phrases are enough for the script's lines,
    so the model leaves those alone, and a story with phrases takes the same routes with it and without.
    """

    def __init__(
        self,
        facts: Mapping[str, Fact],
        engram: Engram,
        language: Language,
        judge: "Judge | None",
        words: Words,
    ) -> None:
        self.facts = facts
        self.engram = engram
        self.language = language
        self.judge = judge
        self._words = words
        self.stated = lru_cache(maxsize=8192)(self._stated)
        self.of_sentence = lru_cache(maxsize=256)(self._of_sentence)
        self.choice = lru_cache(maxsize=64)(self._choice)
        self.notes_for = lru_cache(maxsize=256)(self._notes_for)
        self._by_model = lru_cache(maxsize=4096)(self._read_by_model)
        self._plain_parts = lru_cache(maxsize=4096)(
            lambda text, typed: self._parts(text, {}, typed, self.facts)
        )

    @cached_property
    def rules(self) -> Rules:
        facts = self.facts if self.judge else with_phrases(self.facts, self.language)
        return Rules(facts, self.engram, self.language)

    @cached_property
    def quoter(self) -> Quoter:
        return Quoter(self.rules, self.label)

    def label(self, name: str) -> str:
        fact = self.facts.get(name)
        return (fact.label or fact.says.removesuffix(".") or name) if fact else name

    def example(self, name: str) -> str:
        """Plain text that states the fact, or "" if a variable that it needs is empty."""
        fact = self.facts[name]
        return next(filter(None, (example(text, self.language) for text in fact.match)), fact.says)

    def _notes_for(self, name: str, right: bool) -> list[str]:
        """Notes, the shortest first, that teach a fact with no phrases, or else a false version of it."""
        says = self.facts[name].says
        sentences = [says] if right else list(rivals_of(says, self.language))
        notes = (note for each in sentences for note in (f"{shorthand_of(each, self.language)}.", each))
        return sorted((note for note in notes if self.stated(note, True).get(name) is right), key=len)

    def fact_saying(self, sentence: str) -> str | None:
        return self._by_sentence.get(wording(sentence))

    def read(
        self, texts: Iterable[str], originals: Originals | None = None, *, typed: bool = True
    ) -> Beliefs:
        """What a window of these texts would believe."""
        beliefs: Beliefs = {}
        for text in texts:
            for name, right in self.stated(text, typed).items():
                if not right or not self._needs_its_words(name, text, originals or {}):
                    beliefs[name] = right
        return beliefs

    def statements(self, line: str) -> Iterable[tuple[str, bool]]:
        """Each fact that a line of the script states, and whether rightly."""
        return self.stated(line, False).items()

    def traits(self, text: str, *, typed: bool = True) -> tuple[str, ...]:
        found = set(self.rules.traits.names_in(text))
        found.update(name for each in self._by_model(text, typed).findings for name in each.traits)
        return tuple(name for name in self.engram.parts if name in found)

    def paraphrases(self, text: str, *, typed: bool = True) -> list[str]:
        """The verbatim facts that the text gives, in their own words or in others."""
        right = (name for name, right in self.stated(text, typed).items() if right)
        return [name for name in dict.fromkeys((*right, *self.rules.near(text))) if self.facts[name].verbatim]

    def parts(
        self,
        text: str,
        originals: Originals | None = None,
        *,
        typed: bool = True,
        among: Collection[str] | None = None,
    ) -> tuple[Part, ...]:
        """The whole text in order, cut into parts, each with what it states of the facts `among` these."""
        if among is None and not (originals and self.paraphrases(text, typed=typed)):
            return self._plain_parts(text, typed)
        return self._parts(text, originals or {}, typed, self.facts if among is None else among)

    def nearest(self, fact: str, texts: Sequence[str]) -> Found | None:
        """The latest part that states the fact, denies it or fills a `~` phrase; or else the closest."""
        if fact not in self.facts:
            return None
        about = [
            (number, each, text[each.start : each.end])
            for number, text in enumerate(texts)
            if fact in self.stated(text, False) or any(each.name == fact for each in self.rules.matches(text))
            for each in self._findings(text, {}, False)
        ]
        stating = [(number, part) for number, each, part in about if fact in each.stated]
        close = [(number, part) for number, each, part in about if fact in each.near]
        found = stating or close
        return found[-1] if found else self.quoter.nearest(fact, texts)

    def closest(self, words: str, lines: Sequence[Said]) -> Found | None:
        """The part that has most of these words, if it has enough of them."""
        return Search(Question(words, self.language), lines, self.quoter).closest()

    def answer(self, question: str, lines: Sequence[Said]) -> Answer:
        """The parts of the lines that answer the question. It admits sooner than it guesses."""
        return answer(question, lines, self.quoter, self.judge, self._glosses)

    def _glosses(self, note: str) -> list[tuple[str, str]]:
        taught = ((part.text, self.facts[name]) for part in self.parts(note) for name in part.knows)
        return [(text.rstrip(",;|/ "), fact.says) for text, fact in taught if fact.says]

    def _choice(self, typed: str, offered: tuple[str, ...]) -> int | None:
        """The place of the one choice that the typed words mean."""
        return choice_meant(typed, offered, self.language, self.judge)

    @cached_property
    def _by_sentence(self) -> dict[str, str]:
        return {wording(fact.says): name for name, fact in reversed(list(self.facts.items())) if fact.says}

    def _of_sentence(self, sentence: str) -> "FactBook":
        """A book whose one fact is this sentence, which is also its ID."""
        return FactBook({sentence: Fact(says=sentence)}, Engram(), self.language, self.judge, self._words)

    def _stated(self, text: str, typed: bool) -> Beliefs:
        """Here a verbatim fact counts in any words. Callers share the result, and must not change it."""
        by_model = {
            name: right
            for each in self._by_model(text, typed).findings
            for name, right in each.stated.items()
        }
        return self.rules.stated(text) | by_model

    def _read_by_model(self, text: str, typed: bool) -> Meanings:
        return meanings_of(text, self.rules, self.judge, typed=typed)

    def _findings(self, text: str, originals: Originals, typed: bool) -> list[Finding]:
        of_leftovers, of_whole = self._by_model(text, typed)
        by_rules = self.rules.findings(text, originals)
        return merged(text, joined(by_rules, of_leftovers), of_whole)

    def _needs_its_words(self, name: str, text: str, originals: Originals) -> bool:
        fact = self.facts[name]
        return fact.verbatim and not any(
            quotes(text, line) for line in (fact.whole, *originals.get(name, ()))
        )

    def _parts(
        self, text: str, originals: Originals, typed: bool, among: Collection[str]
    ) -> tuple[Part, ...]:
        parts = []
        for found in self._findings(text, originals, typed):
            stated = {name: right for name, right in found.stated.items() if name in among}
            right = [name for name in stated if stated[name]]
            loose = tuple(name for name in right if self._needs_its_words(name, text, originals))
            near = next((name for name in found.near if name in among), "")
            part = Part(
                text[found.start : found.end],
                knows=tuple(name for name in right if name not in loose),
                misremembers=tuple(name for name in stated if name not in right),
                paraphrases=loose,
                traits=found.traits,
                doubt="" if found.placed or (found.doubt == "near" and not near) else found.doubt,
            )
            words = found.words if stated == found.stated else ()
            parts.append(replace(part, why=self._why(part, near, words)))
        return tuple(parts)

    def _why(self, part: Part, near: str, matched: Sequence[str]) -> str:
        words = self._words

        def quoted(texts: Iterable[str]) -> str:
            each = [words("why.quoted", text=text.removesuffix(".")) for text in texts]
            if len(each) < 2:
                return "".join(each)
            return words("why.listed", others=", ".join(each[:-1]), last=each[-1])

        stated = [*map(self.label, part.knows), *(self.engram.parts[name] for name in part.traits)]
        verdicts = {
            "states": stated,
            "gets_wrong": list(map(self.label, part.misremembers)),
            "paraphrases": list(map(self.label, part.paraphrases)),
        }
        said = [words(f"why.{key}", facts=quoted(labels)) for key, labels in verdicts.items() if labels]
        if said:
            return words(
                "why.by_words" if matched else "why.by_sense", words=quoted(matched), verdict="; ".join(said)
            )
        if near and part.doubt in ("near", "denial"):
            return words(f"why.{part.doubt}_fact", fact=quoted([self.label(near)]))
        return words(f"why.{part.doubt or 'nothing'}")
