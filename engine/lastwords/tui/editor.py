"""A wrapping text field that shows its tokens as they are typed."""

import unicodedata
from collections.abc import Iterable

from prompt_toolkit.document import Document

from lastwords.catalogue import ENGLISH, Words
from lastwords.present.window import pieces
from lastwords.text import normalized, printable, tidy
from lastwords.tui.rows import Row, Span, breaks, crop, hanging, sliced, width_of
from lastwords.window.memory import LONGEST_NOTE
from lastwords.window.tokens import Tokenizer

_LEAD = [Span("amber strong", "› ")]


def shaded(tokens: Iterable[str], style: str) -> Row:
    """Every other token has a ground of its own."""
    return [Span(f"{style} token" if index % 2 else style, text) for index, text in enumerate(tokens)]


class Editor:
    """`refusal` says why the last thing typed or pasted was not taken."""

    def __init__(
        self, tokenizer: Tokenizer, text: str = "", placeholder: str = "", words: Words = ENGLISH
    ) -> None:
        self._words = words
        self.text = text
        self.refusal = ""
        self._tokenizer = tokenizer
        self._placeholder = placeholder
        self._at = len(text)
        self._width = 80

    def insert(self, typed: str) -> None:
        self.refusal = ""
        size = len(self.text) + len(typed)
        if size > LONGEST_NOTE:
            self.refusal = self._words("screen.too_long", size=size, most=LONGEST_NOTE)
            return
        typed = printable(tidy(typed).replace("\t", " "))
        before = normalized(self.text[: self._at] + typed, "NFC").lstrip()
        self.text, self._at = before + self.text[self._at :], len(before)

    def press(self, key: str) -> None:
        if len(key) == 1 or key == "alt-enter":
            self.insert(key if len(key) == 1 else "\n")
            return
        self.refusal = ""
        at, document = self._at, Document(self.text, self._at)
        word_before = at + (document.find_start_of_previous_word(WORD=True) or -at)
        word_after = at + (document.find_next_word_ending(True, WORD=True) or len(self.text))
        moves = {
            ("left", "c-b"): self._step(-1),
            ("right", "c-f"): self._step(1),
            ("up",): at - self._width,
            ("down",): at + self._width,
            ("home", "c-a"): 0,
            ("end", "c-e"): len(self.text),
            ("c-left", "alt-left", "alt-b"): word_before,
            ("c-right", "alt-right", "alt-f"): word_after,
        }
        cuts = {
            ("backspace",): self._step(-1),
            ("delete", "c-d"): self._step(1),
            ("c-w", "alt-backspace"): word_before,
            ("c-u",): 0,
            ("c-k",): len(self.text),
        }
        for keys, target in (moves | cuts).items():
            if key in keys:
                self._at = max(0, min(len(self.text), target))
                if keys in cuts:
                    self._at, end = sorted((at, self._at))
                    self.text = self.text[: self._at] + self.text[end:]

    def rows(self, width: int, most: int) -> tuple[list[Row], tuple[int, int]]:
        """At most `most` rows, and the cursor's column and row among them."""
        self._width = width - 3
        if not self.text:
            return [crop([*_LEAD, Span("lost", self._placeholder)], width)], (2, 0)
        ranges = list(breaks(self.text, self._width))
        row = max(index for index, (start, _) in enumerate(ranges) if start <= self._at)
        column = 2 + width_of([Span("", self.text[ranges[row][0] : self._at])])
        first = max(0, row - most + 1)
        rows = sliced(shaded(pieces(self.text, self._tokenizer), "user"), ranges[first : first + most])
        return [crop(each, width) for each in hanging(_LEAD, rows)], (min(column, width - 1), row - first)

    def _step(self, direction: int) -> int:
        """One character along, with its accents."""
        at = self._at + direction
        while 0 < at < len(self.text) and unicodedata.combining(self.text[at]):
            at += direction
        return at
