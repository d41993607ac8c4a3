"""One window with everything that follows from it: what it knows, and how it is compacted."""

from collections.abc import Iterable, Sequence

from lastwords.catalogue import ENGLISH, Words
from lastwords.reader.facts import Beliefs, FactBook, Originals, known
from lastwords.window import compaction
from lastwords.window.compaction import Jam, Receipt, Strategy
from lastwords.window.window import ContextWindowExceeded, Message, Window, size_of


class Mind:
    """`beliefs` is only ever a reading of `window`, kept up to date so that long lives stay quick."""

    def __init__(self, window: Window, book: FactBook, originals: Originals | None = None) -> None:
        self.window = window
        self.originals: Originals = originals or {}
        self.jam: Jam | None = None
        self._accounts: tuple[str, ...] = ()
        self.open_book(book)

    def copy(self) -> "Mind":
        twin = object.__new__(Mind)
        twin.__dict__ = self.__dict__ | {"window": self.window.copy()}  # the rest is never changed in place
        return twin

    def open_book(self, book: FactBook) -> None:
        self.book = book
        self.beliefs = self.read(text for each in self.window.messages for text in each.passages)

    def read(self, texts: Iterable[str]) -> Beliefs:
        return self.book.read(texts, self.originals)

    @property
    def texts(self) -> list[str]:
        return [each.content for each in self.window.messages]

    def unfounded(self, text: str) -> list[str]:
        """The facts that this text states and the window does not."""
        stated = dict(self.book.statements(text))
        return [name for name, right in stated.items() if self.beliefs.get(name) != right]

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
        for name, right in self.book.statements(own):
            lines = self.originals.get(name, ())
            is_new = right and self.book.facts[name].verbatim and own not in lines
            if is_new and not any(name in dict(self.book.statements(quote)) for quote in quotes):
                self.originals = {**self.originals, name: (*lines, own)}
        self._learn(whole)

    def summarize_as(self, account: str) -> None:
        if account not in self._accounts:
            self._accounts = (*self._accounts, account)

    def account(self) -> str:
        """A summarizer has only the window to go on, so any account that knows more is left out."""
        return " ".join(text for text in self._accounts if not self.unfounded(text))

    def compact(
        self,
        strategy: Strategy,
        *,
        files: Sequence[Message] = (),
        service_up: bool = True,
        words: Words = ENGLISH,
    ) -> Receipt:
        window = self.window
        before, knew = window.used, known(self.beliefs)
        result = compaction.compacted(window, strategy, account=self.account(), files=files, words=words)
        jam: Jam | None = None
        if strategy == "summary" and not service_up:
            jam = "rate_limited"
        elif strategy == "summary" and compaction.room_to_summarize(window, result, words) > window.left:
            jam = "no_room"
        self.jam = jam
        if not jam and size_of(result) < before:
            window.replace(result)
            self.open_book(self.book)
        kept = tuple(name for name in knew if self.beliefs.get(name))
        return Receipt(
            strategy, before, window.used, kept, tuple(name for name in knew if name not in kept), jam
        )

    def _learn(self, heard: Message) -> None:
        if learnt := self.read(heard.passages):
            self.beliefs = self.beliefs | learnt
