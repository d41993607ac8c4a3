"""Answering by rules: the part of a window that has a question's words, and the kind of thing it asks for."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from lastwords.reader.facts import AI, NOTE, PLAYER, Answer, Found, Said
from lastwords.reader.phrases.questions import Question
from lastwords.reader.phrases.quoting import Candidate, Quoter
from lastwords.reader.phrases.tokens import Word

# Shares of a question's weight.
_ANSWERS = 0.85
_IS_ABOUT = 0.6
_IS_NEAR = 0.55

# What a word of the question weighs, where a thing weighs 1. A verb may be there in other words.
_VERB = 0.6
_LIGHT = 0.3

# How much of a word a part has, if it is not among the part's own.
_BY_CONTEXT = 0.9
_BY_PHRASES = 0.85
_BY_NEIGHBOURS = 0.5

_MOST_RECALLED = 3
_PLAIN_KINDS = ("where", "when", "figure")


class Sought(NamedTuple):
    senses: set[str]
    weight: float
    only_asks: bool = False
    is_category: bool = False
    is_verb: bool = False

    def share_in(self, candidate: Candidate) -> float:
        if self.senses & candidate.said:
            return 1
        if self.senses & candidate.label or self.senses & candidate.context:
            return _BY_CONTEXT
        if self.senses & candidate.implied:
            return _BY_PHRASES
        return _BY_NEIGHBOURS if self.senses & candidate.around else 0


class Search:
    """One question, put to one window."""

    def __init__(self, question: Question, lines: Sequence[Said], quoter: Quoter) -> None:
        self._question, self._lines, self._quoter = question, lines, quoter
        self._candidates = list(quoter.candidates([each.text for each in lines]))
        self._uses = Counter(root for _, each in self._candidates for root in each.said | each.label)
        self._sought = list(map(self._sought_for, question.keywords))
        self._asked = {root for each in self._sought for root in each.senses}

    def answer(self) -> Answer:
        sources = (self._quoter.source(each.text) for each in self._lines)
        short_lines = ((number, line) for number, each in enumerate(sources) for line in each.short_lines)
        for candidates in (self._candidates, short_lines):
            fitting = (each for each in candidates if self._may_answer(each[1]))
            if found := self._best(fitting, _ANSWERS):
                return Answer((found,), sure=True)
        near = self._best(self._candidates, _IS_NEAR)
        return Answer((near,)) if near else Answer()

    def closest(self) -> Found | None:
        """For words that ask nothing, the part that has most of them."""
        return self._best(self._candidates, _IS_ABOUT)

    def recalled(self) -> tuple[Found, ...]:
        """A few parts on the subject, in the window's order. Facts come first, and the AI's own talk last."""
        bears_on = self._test_of_subject()
        found = {
            each.text: (self._lines[number].speaker != AI, bool(each.label), number, place)
            for place, (number, each) in enumerate(self._candidates)
            if not each.is_unsure and bears_on(each, self._lines[number].speaker)
        }
        best = sorted(found, key=found.__getitem__)[-_MOST_RECALLED:]
        return tuple((found[text][2], text) for text in sorted(best, key=lambda text: found[text][3]))

    def states_a_fact(self, found: Found) -> bool:
        return any(each.label and (number, each.text) == found for number, each in self._candidates)

    def names_a_stranger(self, text: str) -> bool:
        """Whether the question asks about a name that is nowhere in the window."""
        names = (
            word for word in self._question.topic if word.place and text[word.start : word.end].istitle()
        )
        known = self._uses.keys() | {
            root for each in self._lines for root in self._quoter.source(each.text).said
        }
        return any(word.role == "noun" and not self._senses(word) & known for word in names)

    def is_exact(self, found: Found) -> bool:
        """Whether it has every word of a question that asks for a place, a time or a figure."""
        parts = (each for number, each in self._candidates if (number, each.text) == found)
        return self._question.kind in _PLAIN_KINDS and any(self._fit(each) >= _BY_CONTEXT for each in parts)

    def could_answer(self, found: Found) -> bool:
        """ "How many" needs a figure. Shorthand that phrases can read is judged by them."""
        source = self._quoter.source(found[1])
        if source.parts and all(each.label for each in source.parts):
            return any(self._may_answer(each) and self._fit(each) >= _IS_NEAR for each in source.parts)
        return not self._question.wants_figure or any(word.figure for word in source.words)

    def _test_of_subject(self) -> Callable[[Candidate, str], bool]:
        question = self._question
        if question.recall == "player":
            return lambda part, speaker: speaker in (PLAYER, NOTE) and _is_personal(part)
        if question.recall == "itself":
            return lambda part, speaker: speaker != AI and question.is_in(part.words[0], "listener")
        if question.recall == "anything":
            return lambda part, speaker: bool(part.label) or speaker == NOTE
        topic = [self._sought_for(word) for word in question.topic]
        return lambda part, _: all(each.share_in(part) >= _BY_CONTEXT for each in topic)

    def _may_answer(self, candidate: Candidate) -> bool:
        return not candidate.is_unsure and self._question.is_met_by(candidate, self._asked)

    def _best(self, candidates: Iterable[tuple[int, Candidate]], enough: float) -> Found | None:
        """Of two that fit alike the later stands, unless it merely repeats the earlier."""
        best, found = 0.0, None
        for number, candidate in candidates:
            if (fit := self._fit(candidate)) < enough:
                continue
            is_its_fact = bool(self._asked & candidate.label)  # a fact is what was worth asking about
            rank = round(fit + 0.15 if is_its_fact else fit, 2)
            is_echo = found is not None and found[1].rstrip(".") in candidate.text
            if rank > best or (rank == best and not is_echo):
                best, found = rank, (number, candidate.text)
        return found

    def _fit(self, candidate: Candidate) -> float:
        """The share of the question that the candidate covers."""
        shares = [(each, each.share_in(candidate)) for each in self._sought]
        telling = [share for each, share in shares if share == 1 or not each.only_asks]
        if max(telling, default=0) < _BY_CONTEXT and telling.count(_BY_PHRASES) < 2:
            return 0
        # A fact, a place or a figure may be asked for in any words. "What food" is met by "I hate celery".
        is_plain = bool(candidate.label) or self._question.kind in _PLAIN_KINDS
        has_verb = any(each.is_verb and share == 1 for each, share in shares)
        covered = total = 0.0
        for each, share in shares:
            if share or not ((each.only_asks and is_plain) or (each.is_category and has_verb)):
                weight = max(each.weight, _VERB) if share else each.weight
                covered, total = covered + weight * share, total + weight
        return covered / total

    def _sought_for(self, word: Word) -> Sought:
        question, senses = self._question, self._senses(word)
        if question.is_slight(word):
            return Sought(senses, _LIGHT, only_asks=not question.is_in(word, "who"))
        if question.is_category(word):
            return Sought(senses, _LIGHT, is_category=True)
        if word.figure and question.kind == "yes or no":  # "is it on 12" is answered by "it is on 14"
            return Sought(senses, _VERB, only_asks=True)
        if word.role == "plain":
            return Sought(senses, _VERB if senses & self._uses.keys() else _LIGHT, is_verb=True)
        return Sought(senses, 1)

    def _senses(self, word: Word) -> set[str]:
        if word.figure:
            return {value for value, _ in word.figure.readings}
        index = self._quoter.index
        synonyms = index.language.synonyms.get((word.root,), ())
        spellers = [index.speller]
        if not index.language.is_listed(word.text) and word.root not in self._uses:
            spellers += [self._quoter.source(each.text).speller for each in self._lines]
        return {
            word.root,
            *(index.language.root(each[0]) for each in synonyms if len(each) == 1),
            *(root for each in spellers for root in each.meant(word.text)),
        }


def _is_personal(part: Candidate) -> bool:
    """A note leaves out the "my" of "dad tuned pianos"."""
    opens_with_kin = bool(part.words) and "kin" in part.words[0].lists
    return part.is_speakers or opens_with_kin or any("speaker" in word.lists for word in part.words)
