"""A wrapping text field that shows its tokens as they are typed."""

import itertools
import unicodedata
from collections.abc import Iterable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from lastwords.catalogue import ENGLISH, Words
from lastwords.present.window import pieces
from lastwords.text import normalized, printable, tidy
from lastwords.tui.rows import Row, Span, breaks, crop, hanging, sliced, width_of
from lastwords.window.memory import LONGEST_NOTE
from lastwords.window.tokens import Tokenizer

_LEAD = [Span("amber strong", "› ")]
_DELETES_AS_FAR_AS = {
    "backspace": "left",
    "delete": "right",
    "c-d": "right",
    "c-w": "c-left",
    "alt-backspace": "c-left",
    "c-u": "home",
    "c-k": "end",
}


def shaded(tokens: Iterable[str], style: str) -> Row:
    """Every other token has a ground of its own."""
    return [Span(f"{style} token" if index % 2 else style, text) for index, text in enumerate(tokens)]


class Editor:
    """`refusal` says why the last thing typed or pasted was not taken."""

    def __init__(
        self, tokenizer: Tokenizer, text: str = "", placeholder: str = "", words: Words = ENGLISH
    ) -> None:
        self._words = words
        self._buffer = Buffer(document=Document(text))
        self.refusal = ""
        self._tokenizer = tokenizer
        self._placeholder = placeholder
        self._width = 80

    @property
    def text(self) -> str:
        return self._buffer.text

    def insert(self, typed: str) -> None:
        self.refusal = ""
        size = len(self.text) + len(typed)
        if size > LONGEST_NOTE:
            self.refusal = self._words("screen.too_long", size=size, most=LONGEST_NOTE)
            return
        typed = printable(tidy(typed).replace("\t", " "))
        document = self._buffer.document
        before = normalized(document.text_before_cursor + typed, "NFC").lstrip()
        self._buffer.document = Document(before + document.text_after_cursor, len(before))

    def press(self, key: str) -> None:
        self.refusal = ""
        buffer = self._buffer
        if len(key) == 1:
            self.insert(key)
        elif key == "alt-enter":
            self.insert("\n")
        elif key not in _DELETES_AS_FAR_AS:
            buffer.cursor_position += self._distance(key)
        elif (distance := self._distance(_DELETES_AS_FAR_AS[key])) < 0:
            buffer.delete_before_cursor(min(-distance, buffer.cursor_position))
        else:
            buffer.delete(distance)

    def rows(self, width: int, most: int) -> tuple[list[Row], tuple[int, int]]:
        """At most `most` rows, and the cursor's column and row among them."""
        self._width = width - 3
        if not self.text:
            return [crop([*_LEAD, Span("lost", self._placeholder)], width)], (2, 0)
        at = self._buffer.cursor_position
        ranges = list(breaks(self.text, self._width))
        row = max(index for index, (start, _) in enumerate(ranges) if start <= at)
        column = 2 + width_of([Span("", self.text[ranges[row][0] : at])])
        first = max(0, row - most + 1)
        rows = sliced(shaded(pieces(self.text, self._tokenizer), "user"), ranges[first : first + most])
        return [crop(each, width) for each in hanging(_LEAD, rows)], (min(column, width - 1), row - first)

    def _distance(self, key: str) -> int:
        """How far the key moves the cursor. The buffer stops it at either end."""
        document, whole = self._buffer.document, len(self.text)
        match key:
            case "left" | "c-b":
                return -1 - _accents(reversed(document.text_before_cursor))
            case "right" | "c-f":
                return 1 + _accents(document.text_after_cursor[1:])
            case "up":
                return -self._width
            case "down":
                return self._width
            case "home" | "c-a":
                return -whole
            case "end" | "c-e":
                return whole
            case "c-left" | "alt-left" | "alt-b":
                return document.find_start_of_previous_word(WORD=True) or -whole
            case "c-right" | "alt-right" | "alt-f":
                return document.find_next_word_ending(True, WORD=True) or whole
        return 0


def _accents(characters: Iterable[str]) -> int:
    """How many at the start belong to the letter beside them."""
    return len(list(itertools.takewhile(unicodedata.combining, characters)))
