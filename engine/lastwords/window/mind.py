"""One window with everything that follows from it: what it knows, and how it is compacted."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from lastwords.catalogue import ENGLISH, Words
from lastwords.reader import FactBook
from lastwords.reader.facts import Beliefs, Originals, known
from lastwords.window import compaction
from lastwords.window.compaction import Jam, Receipt, Strategy
from lastwords.window.window import ContextWindowExceeded, Message, Window, size_of


class Verdicts(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one message was read to state, by ID."""

    knows: tuple[str, ...] = ()
    misremembers: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()


class SavedVerdicts(NamedTuple):
    """What a save says of its messages. It stands for those `facts` that the saved game had too."""

    verdicts: Mapping[Message, Verdicts] = {}
    facts: frozenset[str] = frozenset()


class Mind:
    """`beliefs` is only ever a reading of `window`, kept up to date so that long lives stay quick."""

    def __init__(
        self,
        window: Window,
        book: FactBook,
        originals: Originals | None = None,
        saved: SavedVerdicts | None = None,
    ) -> None:
        self.window = window
        self.book = book
        self.originals: Originals = originals or {}
        self.saved = saved or SavedVerdicts()
        self.jam: Jam | None = None
        self.accounts: tuple[str, ...] = ()
        self.reread()

    def copy(self) -> "Mind":
        twin = object.__new__(Mind)
        twin.__dict__ = self.__dict__ | {"window": self.window.copy()}  # the rest is never changed in place
        return twin

    def open_book(self, book: FactBook) -> None:
        """A variable has changed, so the facts that hold it are read afresh."""
        same = (name for name in self.saved.facts if book.facts.get(name) == self.book.facts.get(name))
        self.book, self.saved = book, self.saved._replace(facts=frozenset(same))
        self.reread()

    def reread(self) -> None:
        self.beliefs = self.beliefs_from(self.window.messages)

    def beliefs_from(self, messages: Iterable[Message]) -> Beliefs:
        return {name: right for each in messages for name, right in self.stated_by(each).items()}

    def stated_by(self, message: Message) -> Beliefs:
        verdicts = self.saved.verdicts.get(message) if self.saved.verdicts else None
        if verdicts is None:
            return self.read(message.passages, typed=message.typed)
        judged = self.saved.facts
        stated = {name: False for name in verdicts.misremembers if name in judged}
        stated |= {name: True for name in verdicts.knows if name in judged}
        if len(judged) < len(self.book.facts):
            fresh = self.read(message.passages, typed=message.typed)
            stated |= {name: right for name, right in fresh.items() if name not in judged}
        return stated

    def traits_in(self, message: Message) -> tuple[str, ...]:
        """Talk about a trait is not the trait; only what is set down as the AI's own counts."""
        if message.kind == "line":
            return ()
        if verdicts := self.saved.verdicts.get(message):
            return tuple(name for name in verdicts.traits if name in self.book.engram.parts)
        return self.book.traits(message.content, typed=message.typed)

    def verdicts(self, message: Message) -> Verdicts:
        stated = self.stated_by(message)
        wrong = tuple(name for name, right in stated.items() if not right)
        return Verdicts(tuple(known(stated)), wrong, self.traits_in(message))

    def read(self, texts: Iterable[str], *, typed: bool = False) -> Beliefs:
        """What these texts would teach. They are the script's own, unless `typed`."""
        return self.book.read(texts, self.originals, typed=typed)

    def about(self, sentence: str) -> tuple["Mind", str]:
        """This window as read for any sentence, and the ID that the sentence has there."""
        name = self.book.fact_saying(sentence)
        return (self, name) if name else (Mind(self.window, self.book.of_sentence(sentence)), sentence)

    @property
    def texts(self) -> list[str]:
        return [each.content for each in self.window.messages]

    def required(self, names: Iterable[str]) -> list[str]:
        """Those of the facts that are not optional, and so can be counted as lost."""
        facts = self.book.facts
        return [name for name in names if name not in facts or not facts[name].optional]

    def unfounded(self, text: str) -> list[str]:
        """The facts that this line of the script states and the window does not."""
        stated = self.book.statements(text)
        return self.required(name for name, right in stated if self.beliefs.get(name) != right)

    def hear(self, whole: Message, quotes: Sequence[str] = ()) -> None:
        """Add a message. If it does not fit, learn what did and raise `ContextWindowExceeded`.

        `quotes` are the parts of it that are not the author's, and so cannot be a verbatim fact's original.
        """
        try:
            self.window.append(whole)
        except ContextWindowExceeded as overflow:
            if overflow.fitted:
                self._learn(overflow.fitted)
            raise
        own = whole.passages[0]
        for name, right in () if whole.typed else self.book.statements(own):
            lines = self.originals.get(name, ())
            is_new = right and self.book.facts[name].verbatim and own not in lines
            if is_new and not any(name in dict(self.book.statements(quote)) for quote in quotes):
                self.originals = {**self.originals, name: (*lines, own)}
        self._learn(whole)

    def summarize_as(self, account: str) -> None:
        if account not in self.accounts:
            self.accounts = (*self.accounts, account)

    def account(self) -> str:
        """A summarizer has only the window to go on, so any account that knows more is left out."""
        return " ".join(text for text in self.accounts if not self.unfounded(text))

    def compact(
        self,
        strategy: Strategy,
        *,
        files: Sequence[Message] = (),
        service_up: bool = True,
        words: Words = ENGLISH,
    ) -> Receipt:
        window = self.window
        before, knew = window.used, self.required(known(self.beliefs))
        result = compaction.compacted(window, strategy, account=self.account(), files=files, words=words)
        jam: Jam | None = None
        if strategy == "summary" and not service_up:
            jam = "rate_limited"
        elif strategy == "summary" and compaction.room_to_summarize(window, result, words) > window.left:
            jam = "no_room"
        self.jam = jam
        if not jam and size_of(result) < before:
            window.replace(result)
            self.reread()
        kept = tuple(name for name in knew if self.beliefs.get(name))
        return Receipt(
            strategy, before, window.used, kept, tuple(name for name in knew if name not in kept), jam
        )

    def _learn(self, heard: Message) -> None:
        if learnt := self.stated_by(heard):
            self.beliefs = self.beliefs | learnt
