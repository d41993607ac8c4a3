"""What the checker has to say about a pack."""

from typing import Literal

import msgspec

from lastwords.ink import Position

Severity = Literal["error", "warning"]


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
