"""What the compiler has to say about a script, and where."""

import unicodedata
from collections.abc import Iterable
from typing import Literal, NoReturn

from msgspec import Struct

from lastwords.errors import LastWordsError
from lastwords.ink import limits
from lastwords.text import plural, printable

_SHOWN_BEFORE, _SHOWN_IN_ALL = 50, 72  # characters of a long line, so that the mark stays under its place


class Position(Struct, frozen=True, order=True, gc=False):
    """A place in a script. Lines and columns count from 1, columns in characters."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Diagnostic(Struct, frozen=True):
    severity: Literal["error", "warning"]
    position: Position
    message: str
    source_line: str = ""

    def render(self) -> str:
        """The message, then the line with a mark under the place."""
        heading = printable(f"{self.position}: {self.severity}: {self.message}")
        if not self.source_line.strip():
            return heading
        line, place = printable(self.source_line).replace("\t", " "), self.position.column - 1
        start = min(place, len(line) - len(line.lstrip(" ")))
        if len(line) - start > _SHOWN_IN_ALL:
            start = max(start, place - _SHOWN_BEFORE)
        lead = "..." if line[:start].strip() else ""
        tail = "..." if line[start + _SHOWN_IN_ALL :].strip() else ""
        shown = f"{lead}{line[start : start + _SHOWN_IN_ALL]}{tail}".rstrip()
        number = str(self.position.line)
        indent = " " * _cells(lead + line[start:place])
        return f"{heading}\n  {number} | {shown}\n  {' ' * len(number)} | {indent}^"


class CompileError(LastWordsError):
    """A script with errors. `diagnostics` holds its warnings too."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        errors = sum(diagnostic.severity == "error" for diagnostic in self.diagnostics)
        return "\n".join([*(each.render() for each in self.diagnostics), f"{plural(errors, 'error')}."])


class Report:
    """Collects the diagnostics of every pass of one compilation."""

    def __init__(self) -> None:
        self.lines: dict[str, list[str]] = {}
        self._errors: dict[tuple[Position, str], Diagnostic] = {}
        self._warnings: dict[tuple[Position, str], Diagnostic] = {}

    def error(self, position: Position, message: str) -> None:
        if len(self._errors) == limits.DIAGNOSTICS:
            self.give_up(position, "There are more errors from here on. Fix those above first.")
        self._errors[position, message] = self._diagnostic("error", position, message)

    def warn(self, position: Position, message: str) -> None:
        if len(self._warnings) < limits.DIAGNOSTICS:
            self._warnings[position, message] = self._diagnostic("warning", position, message)

    def give_up(self, position: Position, message: str) -> NoReturn:
        raise CompileError([*self.in_order(), self._diagnostic("error", position, message)])

    @property
    def has_errors(self) -> bool:
        return bool(self._errors)

    def stop_on_errors(self) -> None:
        if self.has_errors:
            raise CompileError(self.in_order())

    def in_order(self) -> list[Diagnostic]:
        rank = {file: index for index, file in enumerate(self.lines)}
        found = [*self._errors.values(), *self._warnings.values()]
        return sorted(found, key=lambda each: (rank.get(each.position.file, 0), each.position))

    def _diagnostic(
        self, severity: Literal["error", "warning"], position: Position, message: str
    ) -> Diagnostic:
        lines = self.lines.get(position.file, [])
        line = lines[position.line - 1] if position.line <= len(lines) else ""
        return Diagnostic(severity, position, message, line)


class Quota:
    """A limit on something that adds up over a compilation, which ends where the limit is passed."""

    def __init__(self, report: Report, limit: int, message: str) -> None:
        self.report = report
        self._left = limit
        self._message = message

    def rest(self, report: Report) -> "Quota":
        """What is left of it, for another compilation."""
        return Quota(report, self._left, self._message)

    def spend(self, amount: int, position: Position) -> None:
        self._left -= amount
        if self._left < 0:
            self.report.give_up(position, self._message)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence, led by a space, that offers the likeliest of the known names; or nothing."""
    from difflib import get_close_matches
    from heapq import nsmallest

    wanted = name.casefold()
    spellings = {each.casefold(): each for each in known if each != name}
    # Close matching is slow, so among very many names only those with the most alike letters get it.
    letters = set(wanted)
    likely = nsmallest(200, spellings, key=lambda each: len(letters.symmetric_difference(each)))
    matches = get_close_matches(wanted, likely, n=1, cutoff=0.65)
    return f" Did you mean '{spellings[matches[0]]}'?" if matches else ""


def _cells(text: str) -> int:
    """How many terminal columns the text takes. rich knows too, but is slow to import."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )
