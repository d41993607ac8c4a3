"""What the checker has to say about a pack."""

import re
from typing import Literal

import msgspec

from lastwords.errors import LastWordsError
from lastwords.ink import CompileError, Position
from lastwords.storage.validation import Mistakes

Severity = Literal["error", "warning"]

_PLACE = re.compile(r"(.+?)(?::(\d+))?: (.*)", re.DOTALL)


class Finding(msgspec.Struct, frozen=True):
    """`replay` is the command that shows it in play, from the save file `save`."""

    severity: Severity
    file: str
    line: int
    message: str
    kind: str
    replay: str | None = None
    save: str | None = None


def error(kind: str, position: Position, message: str) -> Finding:
    return Finding("error", position.file, position.line, message, kind)


def warning(kind: str, position: Position, message: str) -> Finding:
    return Finding("warning", position.file, position.line, message, kind)


def from_refusal(refusal: LastWordsError, file: str) -> list[Finding]:
    """Why a pack cannot be read. `file` takes the blame if the refusal names none."""
    if isinstance(refusal, Mistakes):
        return [Finding("error", *mistake, "keys") for mistake in refusal.mistakes]
    if isinstance(refusal, CompileError):
        return [
            error("ink", each.position, each.message)
            for each in refusal.diagnostics
            if each.severity == "error"
        ]
    place = _PLACE.fullmatch(str(refusal))
    file, line, message = place.groups("1") if place else (file, "1", str(refusal))
    return [Finding("error", file, int(line), message, "keys")]
