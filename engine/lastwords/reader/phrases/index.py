"""A book's phrases, filed so that a text need only try those whose words it has."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lastwords.reader.facts import Fact
from lastwords.reader.phrases.clauses import Passage
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.phrases import ANY_FIGURE, Option, Phrase, compiled
from lastwords.reader.phrases.spelling import Speller
from lastwords.reader.phrases.tokens import MARKS, Figure, Word, tokens


@dataclass(slots=True, eq=False)
class Topic:
    """What the phrases of one fact have in common."""

    name: str
    roots: set[str] = field(default_factory=set)
    """Every word that belongs with it. Any other noun is about something else."""
    kinds: set[str] = field(default_factory=set)
    """What its figure measures or numbers: minute, feeder."""
    verbs: set[str] = field(default_factory=set)
    """The verbs of its own statement, which cannot be forbidden without denying it."""
    optional: set[str] = field(default_factory=set)
    barred: set[tuple[str, ...]] = field(default_factory=set)
    is_conditional: bool = False
    """Its label or its sentence has an "if", so a note may have one too."""
    is_order: bool = False
    """It is optional, and its sentence begins with no subject."""
    equated: set[str] = field(default_factory=set)
    """The words of a label that says who somebody is: Ada is the niece of Bo."""


class Entry(NamedTuple):
    topic: Topic
    phrase: Phrase
    right: bool


class Hit(NamedTuple):
    """A slot filled by the words from `first` to `last`."""

    first: int
    last: int
    is_slip: bool = False
    is_synonym: bool = False
    is_any: bool = False


class Index:
    def __init__(self, facts: Mapping[str, Fact], language: Language) -> None:
        self.language = language
        self.topics = {name: Topic(name) for name in facts}
        self.entries: list[Entry] = []
        self.wordless: list[tuple[str, str, bool]] = []
        for name, fact in facts.items():
            for right, texts in ((True, fact.match), (False, fact.wrong)):
                for text in texts:
                    self._add(self.topics[name], text, right)
            _note_label(self.topics[name], compiled(fact.label, language), language)
            said = tokens(f"{fact.label} {fact.says}", language)
            self.topics[name].is_conditional = any("conditions" in word.lists for word in said)
            self.topics[name].is_order = fact.optional and _is_imperative(tokens(fact.says, language))
        self.subjects = {
            word.root
            for entry in self.entries
            if not facts[entry.topic.name].optional  # an order begins with a verb, which is nobody's rival
            for option in entry.phrase.slots[0]
            for word in option.words[-1:]
            if word.role == "noun" and not option.is_synonym and not entry.phrase.near
        }
        self._slots: list[list[dict[str, list[Option]]]] = []
        """For each entry and each of its slots, the options by the key of their first word."""
        self._filed: dict[str, list[int]] = {}
        """Each entry, under the keys of its narrowest slot."""
        self.speller = Speller(self._file(), language)

    def hits(self, passage: Passage) -> Iterator[tuple[Entry, list[list[Hit]]]]:
        """Each phrase that has all its slots filled somewhere, with the places."""
        words = passage.words
        keys = [self.keys(words, at) for at in range(len(words))]
        present = {key for each in keys for key in each}
        places: dict[str, list[int]] = {}
        for at, each in enumerate(keys):
            for key in each:
                places.setdefault(key, []).append(at)
        for number in sorted({number for key in present for number in self._filed.get(key, ())}):
            entry, slots = self.entries[number], self._slots[number]
            if any(slot.keys().isdisjoint(present) for slot in slots):
                continue
            found = []
            for slot in slots:
                starts = sorted((at, key) for key in slot.keys() & present for at in places[key])
                hits = (
                    self._hit(entry, option, passage, keys, at) for at, key in starts for option in slot[key]
                )
                found.append(list(dict.fromkeys(filter(None, hits))))
                if not found[-1]:
                    break
            else:
                yield entry, found

    def keys(self, words: list[Word], at: int) -> tuple[str, ...]:
        word = words[at]
        if word.figure:
            return (*dict.fromkeys(value for value, _ in word.figure.readings), ANY_FIGURE)
        if not word.has_meaning:
            return (word.root,)
        keys = (word.root, *self.speller.meant(word.text), *filter(None, [word.whole]))
        joined = self.speller.joined(word, words[at + 1]) if at + 1 < len(words) else ""
        return (*keys, joined) if joined else keys

    def _add(self, topic: Topic, text: str, right: bool) -> None:
        phrase = compiled(text, self.language)
        if phrase.slots:
            self.entries.append(Entry(topic, phrase, right))
        elif phrase.barred or phrase.optional:
            topic.barred.update(phrase.barred_roots)
        elif text.strip():  # a name may be all emoji or punctuation
            self.wordless.append((text.strip(), topic.name, right))
        topic.optional.update(word.root for option in phrase.optional for word in option.words)
        if right and not phrase.near:
            _note_kinds(topic, phrase)
            if not phrase.negative:
                topic.verbs.update(each.words[0].root for slot in phrase.slots for each in slot if each.words)
        for slot in (*phrase.slots, phrase.optional) if right else phrase.slots[:1]:
            words = (word for option in slot for word in option.words)
            topic.roots.update(
                word.root for word in words if not (phrase.negative and "handling" in word.lists)
            )

    def _file(self) -> Iterator[Word]:
        # Where doors and gates are both told apart by number, neither stands for the other.
        named = {
            slot[0].words[0].root
            for entry in self.entries
            if entry.phrase.has_figure
            for slot in entry.phrase.slots
            if slot[0].words and (len(slot) == 1 or slot[1].is_synonym)
        }
        for number, entry in enumerate(self.entries):
            has_figure = entry.phrase.has_figure
            slots: list[dict[str, list[Option]]] = [{} for _ in entry.phrase.slots]
            for filed, slot in zip(slots, entry.phrase.slots, strict=True):
                for option in slot:
                    if (
                        option.is_synonym
                        and has_figure
                        and option.words[0].root in named
                        and len(option.words) == 1
                    ):
                        continue
                    for key in _keys_of(option):
                        filed.setdefault(key, []).append(option)
                    yield from option.words
            self._slots.append(slots)
            for key in min(slots, key=lambda filed: (ANY_FIGURE in filed, len(filed))):
                self._filed.setdefault(key, []).append(number)
            yield from (
                word for option in (*entry.phrase.optional, *entry.phrase.barred) for word in option.words
            )

    def _hit(
        self, entry: Entry, option: Option, passage: Passage, keys: list[tuple[str, ...]], first: int
    ) -> Hit | None:
        words = passage.words
        if option.bounds:
            figure = words[first].figure
            fits = (
                figure and _is_within(figure, option.bounds) and self._is_of_kind(entry.topic, words, first)
            )
            return Hit(first, first, is_any=True) if fits else None
        at, is_slip = first - 1, False
        for number, sought in enumerate(option.words):
            if number and words[at].root != option.words[number - 1].root and sought.root in keys[at][1:]:
                continue  # both halves of one compound
            at += 1
            while (
                number
                and at < len(words)
                and at < first + 6
                and sought.root not in keys[at]
                and words[at].lists & {"articles", "measure"}
            ):
                at += 1
            if at == len(words) or (
                words[at].clause != words[first].clause and passage.clauses[words[at].clause].opener in MARKS
            ):
                return None
            if sought.figure:
                figure = words[at].figure
                needs_unit = len(entry.phrase.slots) == 1
                if not (figure and _is_same(sought.figure, figure, needs_unit)):
                    return None
                if len(option.words) == 1 and not self._is_of_kind(entry.topic, words, at):
                    return None
            elif sought.root not in keys[at]:
                return None
            else:
                is_slip |= sought.root != words[at].root
        is_listed = len(entry.phrase.slots) == 1 and passage.clauses[words[first].clause].terse
        if option.alone and not is_listed and not _stands_alone(words, first, at):
            return None
        return Hit(first, at, is_slip, option.is_synonym)

    def _is_of_kind(self, topic: Topic, words: list[Word], at: int) -> bool:
        """Platform 4 is not four o'clock, and 90 years are not 90 minutes."""
        figure, before = words[at].figure, words[at - 1]
        if not topic.kinds or not figure:
            return True
        if (
            at
            and "numbered" in before.lists
            and before.clause == words[at].clause
            and figure.readings[0][0].isdecimal()
        ):
            return before.root in topic.roots or (
                at > 1 and words[at - 2].root in topic.kinds
            )  # "gate no. 3"
        return any(not unit or unit in topic.kinds for _, unit in figure.readings)


def _stands_alone(words: list[Word], first: int, last: int) -> bool:
    around = [*words[max(0, first - 3) : first], *words[last + 1 : last + 4]]
    return all(
        word.clause != words[first].clause
        or word.lists & {"articles", "measure", "numbered", "conjunctions", "prepositions"}
        or len(word.text) == 1
        for word in around
    )


def _note_label(topic: Topic, label: Phrase, language: Language) -> None:
    _note_kinds(topic, label)
    words = [word for slot in label.slots for word in slot[0].words]
    says_who = any(word.lists & {"kin", "naming"} for word in words[1:])
    says_more = any(word.role != "noun" and "naming" not in word.lists for word in words if word.has_meaning)
    if language.file.words.naming and says_who and not (says_more or label.negative):
        topic.equated = {word.root for word in words}


def _note_kinds(topic: Topic, phrase: Phrase) -> None:
    if phrase.has_figure:
        topic.kinds.update(word.root for option in phrase.optional for word in option.words)
    for option in (option for slot in (*phrase.slots, phrase.optional) for option in slot):
        for word in option.words if not option.is_synonym else ():
            if word.figure:
                topic.kinds.update(unit for _, unit in word.figure.readings[:2] if unit)
            elif "numbered" in word.lists and phrase.has_figure:
                topic.kinds.add(word.root)
                topic.roots.add(word.root)


def _keys_of(option: Option) -> list[str]:
    if option.bounds:
        return [ANY_FIGURE]
    figure = option.words[0].figure
    return list(dict.fromkeys(value for value, _ in figure.readings)) if figure else [option.words[0].root]


def _is_same(sought: Figure, found: Figure, needs_unit: bool) -> bool:
    is_negative = sought.readings[0][0].startswith("-")
    return any(
        value == other and (unit == its or not unit or (not its and not (needs_unit and ":" not in value)))
        for value, unit in sought.readings
        if value.startswith("-") == is_negative
        for other, its in found.readings
    )


def _is_within(figure: Figure, bounds: tuple[float, float]) -> bool:
    if figure.soft:
        return False
    value = figure.readings[0][0].replace(":", ".")
    is_number = value.lstrip("-").replace(".", "", 1).isdecimal()
    return bounds[0] <= float(value) <= bounds[1] if is_number else bounds[1] == float("inf")


def _is_imperative(words: list[Word]) -> bool:
    openers = {"articles", "persons", "pronouns", "possessives", "speaker"}
    return bool(words) and words[0].role != "noun" and openers.isdisjoint(words[0].lists)
