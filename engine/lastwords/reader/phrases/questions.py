"""What a question asks for, and whether a part of the window has that kind of thing."""

from itertools import pairwise
from typing import Literal

from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.quoting import Candidate
from lastwords.reader.phrases.tokens import Word

Kind = Literal["when", "who", "where", "why", "figure", "thing", "yes or no"]
Recall = Literal["", "note", "player", "itself", "topic", "anything"]
"""A question may ask for all that there is on something: "What do you know about Osk?"."""

_LONGEST_QUESTION = 80
_SHORTHAND = 4
_NAMED_KINDS: tuple[Kind, ...] = ("when", "who", "where", "why")


class Question:
    def __init__(self, text: str, language: Language) -> None:
        self._language = language
        clauses = passage(text, language).clauses
        asking = [each for each in clauses if each.mood == "question"] or clauses
        self.words = [word for clause in asking for word in clause.words][:_LONGEST_QUESTION]
        opener = next((at for at, word in enumerate(self.words) if self._opens(word)), len(self.words))
        self._opening = self.words[opener : opener + 3]
        """As "how many hives"."""
        self._is_numbered = any("numbered" in word.lists for word in self._opening[1:2])
        self.kind = self._kind()
        self.keywords = [word for word in self.words if word.has_meaning and not self._only_asks(word)]
        self.topic = [word for word in self.keywords if not self.is_slight(word)]
        self.names_note = any(self.is_in(word, "notes") for word in self.words) and (
            not self.topic or any(self.is_in(word, "listener") for word in self.words)
        )

    def is_in(self, word: Word, name: str) -> bool:
        return self._language.root(word.text) in self._language.questions[name]

    def is_slight(self, word: Word) -> bool:
        """A word of asking, which an answer need not have."""
        is_listed = any(self.is_in(word, name) for name in ("who", "notes", "recalling", "about"))
        return is_listed or bool(word.lists & {"asking", "asks_figure"})

    def is_category(self, word: Word) -> bool:
        """As food is in "what food do I hate": the answer names one instead."""
        return word.role == "noun" and self._opening[1:2] == [word] and not self.is_in(word, "measures")

    @property
    def recall(self) -> Recall:
        if self.names_note and not self.topic:
            return "note"
        subject = self._subject()
        if self.topic:
            return "topic" if subject and all(word in subject for word in self.topic) else ""
        if any("speaker" in word.lists for word in subject):
            return "player"
        if any(self.is_in(word, "listener") for word in subject):
            return "itself"
        return (
            "anything"
            if any(self.is_in(word, "recalling") for word in self.words) and self.kind != "who"
            else ""
        )

    @property
    def wants_figure(self) -> bool:
        """As "how many" does. "How long" may get "all night"."""
        return self.kind == "figure" and any(self.is_in(word, "counting") for word in self._opening[:2])

    def is_met_by(self, candidate: Candidate, asked: set[str]) -> bool:
        """Whether the candidate has the kind of thing that is asked for, beyond the `asked` roots."""
        words = candidate.words
        new = [word for word in words if word.has_meaning and word.root not in asked]
        match self.kind:
            case "yes or no":
                return True
            case "when":
                return any(self._is_time(word, words) for word in new)
            case "figure":
                figures = [word for word in new if word.is_firm]
                if not figures and self._is_numbered:  # a door may have a name instead
                    return self._opening[1].root in candidate.label
                return any(self._is_amount(word, candidate) for word in figures)
            case "who":
                return any(self._is_person(word, candidate.text) for word in new)
            case "where":
                return any(self._is_place(word, words) for word in new)
            case "why":
                return (
                    any(self.is_in(word, "reasons") for word in words)
                    or "_why" in candidate.label | candidate.context
                )
        return any(word.role != "plain" for word in new) or bool(candidate.label and new)

    def _opens(self, word: Word) -> bool:
        return "question_words" in word.lists or (
            word is self.words[0] and any(self.is_in(word, kind) for kind in _NAMED_KINDS)
        )

    def _kind(self) -> Kind:
        if not self._opening:
            return "yes or no"
        for word in self._opening[:2]:
            for kind in _NAMED_KINDS:
                if self.is_in(word, kind) and (word is self._opening[0] or word.role != "plain"):
                    return kind
        if any(self.is_in(word, "who") for word in self.words[2:]):  # "what is the goat called"
            return "who"
        return "figure" if self._is_numbered or any(map(self._measures, self.words)) else "thing"

    def _measures(self, word: Word) -> bool:
        return "asks_figure" in word.lists or self.is_in(word, "measures")

    def _only_asks(self, word: Word) -> bool:
        is_opening = word in self._opening[:2] and (self.is_in(word, "when") or "asks_figure" in word.lists)
        return is_opening or bool(word.lists & {"soft", "requests"})

    def _subject(self) -> list[Word]:
        """What follows the "about" of a request to recall, or the "who is" before a lone name."""
        words = self.words
        if (
            self.kind == "who"
            and len(words) == 3
            and "copulas" in words[1].lists
            and not self.is_in(words[2], "who")
        ):
            return words[2:]
        if self.kind == "yes or no" and len(words) > 3 and self.is_in(words[1], "listener"):
            return words[3:] if self.is_in(words[2], "recalling") else []  # "do you remember my father"
        for at, (before, word) in enumerate(pairwise(words), 1):
            is_request = self.is_in(before, "recalling") or (at == 1 and self.kind == "thing")
            if is_request and (
                self.is_in(word, "about") or (at == len(words) - 1 and "speaker" in word.lists)
            ):
                return words[at:]
        return []

    def _is_led_by(self, name: str, word: Word, words: list[Word]) -> bool:
        return any(self.is_in(each, name) for each in words[max(0, word.place - 3) : word.place])

    def _is_time(self, word: Word, words: list[Word]) -> bool:
        if not word.figure:
            return self.is_in(word, "times") or "months" in word.lists
        is_plain = ":" in word.root or bool(word.figure.unit) or len(words) <= _SHORTHAND
        return is_plain or self._is_led_by("before_times", word, words)

    def _is_amount(self, figure: Word, candidate: Candidate) -> bool:
        """The figure must stand beside what is counted. A date counts nothing."""
        if (
            any("months" in word.lists for word in candidate.words if word.start == figure.start)
            or "/" in figure.root
        ):
            return False
        counted = {
            word.root
            for word in self._opening[2:]
            if word.role == "noun" and self._measures(self._opening[1])
        }
        beside = candidate.words[max(0, figure.place - 3) : figure.place + 4]
        if counted & candidate.said:
            return any(word.root in counted for word in beside)
        return not counted or bool(counted & (candidate.label | candidate.context))

    def _is_place(self, word: Word, words: list[Word]) -> bool:
        if word.role == "plain" or self.is_in(word, "times") or "months" in word.lists:
            return False
        is_shorthand = len(words) <= _SHORTHAND and all(each.has_meaning for each in words)
        return is_shorthand or self._is_led_by("before_places", word, words)

    def _is_person(self, word: Word, text: str) -> bool:
        if word.role != "noun" or word.lists & {"nouns", "months"} or self.is_in(word, "times"):
            return False
        return text[word.start].isupper() or "kin" in word.lists or text.islower()
