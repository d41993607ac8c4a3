"""The line being made: ink's rules for white space, glue, tags and strings."""

import re
from typing import NamedTuple

from lastwords.ink.limits import LONGEST_TEXT
from lastwords.ink.vm.operators import too_large

# The kinds of piece. Those before WORDS are blank, and those after it are signs that hold no text.
SPACE, BREAK, WORDS, TAG_START, TAG_END, STRING_START = range(6)
UNMARKED, PRINTED = -1, -2  # in place of a mark: other text of the script's own, and a value

Piece = tuple[int, str, int]
"""Its kind, its text and its mark."""

_LINE_BREAK = (BREAK, "\n", UNMARKED)
_LOOSE, _GLUED, _STUCK = range(3)  # ink never takes away glue that a tag has followed
_BLANKS = re.compile(r"[ \t]+")
_AROUND_BREAK = re.compile(r" ?\n ?")


class Line(NamedTuple):
    """`ahead` are the `tags` that stood before any of the script's text; `marks` say where that came from.

    `literal` is how many characters at the start of `text` the script itself spells out. The rest begins
    with a value that it printed, which a player may have typed. `own_signs` says of each `<` in `text`
    whether the script spells it.
    """

    text: str = ""
    tags: tuple[str, ...] = ()
    ahead: tuple[str, ...] = ()
    marks: tuple[int, ...] = ()
    literal: int = 0
    own_signs: tuple[bool, ...] = ()


def piece_of(text: str, mark: int) -> Piece:
    return WORDS if text.strip(" \t") else SPACE, text, mark


class Output:
    """`call_start` is where the running function's text begins, or -1 once it has said something."""

    __slots__ = ("_glue", "_size", "call_start", "in_tag", "pieces", "strings")

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.strings: list[tuple[int, int, int]] = []  # for each one open: its start, and what it suspends
        self.in_tag = False
        self.call_start = -1
        self._glue = _LOOSE
        self._size = 0

    @property
    def is_glued(self) -> bool:
        return self._glue != _LOOSE

    def add(self, piece: Piece) -> None:
        kind, text, _ = piece
        if kind == WORDS:
            if self._glue == _GLUED:
                self._glue = _LOOSE
            if self.call_start >= 0 and self._is_call_silent():
                self.call_start = -1
        elif self.pieces and not self.strings:
            last_kind, last_text, _ = self.pieces[-1]
            if last_kind == SPACE and (last_text or not text):
                return  # it would not show, and a long loop adds many
        self._size += len(text)
        if self._size > LONGEST_TEXT:
            raise too_large()
        self.pieces.append(piece)

    def add_break(self) -> bool:
        """Whether the break stands: none does after glue, another break, or nothing."""
        if self._glue or (self.call_start >= 0 and self._is_call_silent()):
            return False
        for kind, _, _ in reversed(self.pieces):
            if kind == BREAK:
                return False
            if kind != SPACE:
                break
        for kind, _, _ in self.pieces:
            if kind <= WORDS:
                self.pieces.append(_LINE_BREAK)
                return True
        return False

    def glue(self) -> None:
        pieces = self.pieces
        index = len(pieces)
        while index and pieces[index - 1][0] < WORDS:
            index -= 1
            if pieces[index][0] == BREAK:
                del pieces[index:]
        self._glue = self._glue or _GLUED

    def end_call(self, callers_start: int) -> None:
        """A function's text has no white space at its end."""
        pieces = self.pieces
        for index in range(len(pieces) - 1, max(self.call_start, 0) - 1, -1):
            if pieces[index][0] == WORDS:
                break
            if pieces[index][0] < WORDS:
                del pieces[index]
        if self.call_start >= 0:
            self.call_start = callers_start

    def start_string(self) -> None:
        self.strings.append((len(self.pieces), self._glue, self._size))
        self.pieces.append((STRING_START, "", UNMARKED))
        self._glue = _LOOSE

    def end_string(self) -> str:
        start, self._glue, self._size = self.strings.pop()
        return self._take(start)

    def sign_tag(self, kind: int) -> None:
        if not self.strings:
            self.in_tag = kind == TAG_START
            self._glue = self._glue and _STUCK
        self.pieces.append((kind, "", UNMARKED))

    def take_tag(self) -> str:
        """A tag inside a string is no part of it."""
        start = len(self.pieces)
        while self.pieces[start - 1][0] <= WORDS:
            start -= 1
        return tidied(self._take(start - (self.pieces[start - 1][0] == TAG_START))).strip(" ")

    def line(self) -> Line:
        """Its text may still end in white space."""
        text, literal = "", -1
        tags: tuple[str, ...] = ()
        ahead: tuple[str, ...] = ()
        marks: tuple[int, ...] = ()
        own_signs: tuple[bool, ...] = ()
        texts: list[str] = []
        tag: list[str] | None = None
        pieces = self.pieces[: self.strings[0][0]] if self.strings else self.pieces
        for kind, text, mark in pieces:
            if kind > WORDS:
                if tag:
                    tags += (tidied("".join(tag)).strip(" "),)
                    ahead = ahead if marks else tags
                tag = [] if kind == TAG_START else None
            elif tag is not None:
                tag += [text] if text else []
            else:
                if mark >= 0:
                    marks += (mark,)
                elif mark == PRINTED and literal < 0 and kind == WORDS:
                    literal = len(tidied("".join(texts)).lstrip())
                if "<" in text:
                    own_signs += (mark != PRINTED,) * text.count("<")
                texts.append(text)
        text = tidied("".join(texts)).lstrip()
        return Line(text, tags, ahead, marks, len(text) if literal < 0 else literal, own_signs)

    def _is_call_silent(self) -> bool:
        return not self.strings or self.strings[-1][0] < self.call_start

    def _take(self, start: int) -> str:
        text = "".join([piece[1] for piece in self.pieces[start:]])
        del self.pieces[start:]
        return text


def tidied(text: str) -> str:
    """With each run of spaces made one, and none beside a line break."""
    if "  " in text or "\t" in text:
        text = _BLANKS.sub(" ", text)
    return _AROUND_BREAK.sub("\n", text) if " \n" in text or "\n " in text else text
