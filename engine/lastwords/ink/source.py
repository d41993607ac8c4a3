"""The first pass: a file as people save it becomes clean text without comments."""

import re
from bisect import bisect_right
from itertools import accumulate

from lastwords.ink.diagnostics import Position, Report
from lastwords.text import printable, tidy

COMMENT = re.compile(r"//[^\n]*|/\*.*?(\*/|\Z)", re.DOTALL)
_SPECIAL_SPACES = "\u00a0\u2007\u202f\u3000"
_SPECIAL_SPACE = re.compile(f"[{_SPECIAL_SPACES}]")
_STRAY_SPECIAL_SPACE = re.compile(
    rf"(?<!\S)[{_SPECIAL_SPACES}]|[{_SPECIAL_SPACES}](?=\s|#|->|<-)|(?<=\])[{_SPECIAL_SPACES}](?![!?:;»])"
)


class Source:
    """One file. `text` is what the parser reads; it ends in a line break."""

    def __init__(self, name: str, original: str, report: Report) -> None:
        self.name = name
        text = printable(tidy(original.removeprefix("\ufeff")))
        report.lines[name] = lines = text.split("\n")
        self._line_starts = [0, *accumulate(len(line) + 1 for line in lines[:-1])]
        self._resumes = [0]  # where, in `text`, something follows a comment...
        self._shifts = [0]  # ...and how much further on it stood in the file
        self._spelled = self._without_comments(text, report) + "\n"
        self.text, special_spaces = _SPECIAL_SPACE.subn(" ", self._spelled)
        if special_spaces:
            self._spelled = _STRAY_SPECIAL_SPACE.sub(" ", self._spelled)

    def position(self, offset: int) -> Position:
        return self._position_in_file(offset + self._shifts[bisect_right(self._resumes, offset) - 1])

    def prose(self, start: int, end: int) -> str:
        """A stretch of story text. A non-breaking space with something on each side is meant, so it stays."""
        return self._spelled[start:end]

    def _position_in_file(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset)
        return Position(self.name, line, offset - self._line_starts[line - 1] + 1)

    def _without_comments(self, text: str, report: Report) -> str:
        kept: list[str] = []
        taken = length = 0
        for comment in COMMENT.finditer(text):
            if comment[1] == "":
                report.warn(
                    self._position_in_file(comment.start()),
                    "This comment is never closed, so it hides the rest of the file. End it with */, "
                    "or write /\\* if it is text.",
                )
            kept.append(text[taken : comment.start()] + "\n" * comment[0].count("\n"))
            taken = comment.end()
            length += len(kept[-1])
            self._resumes.append(length)
            self._shifts.append(taken - length)
        return "".join(kept) + text[taken:]
