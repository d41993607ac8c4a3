"""Numbers for the lines and choices of a script, by which the game knows what it has shown."""

from typing import Literal

from msgspec import Struct

from lastwords.ink.diagnostics import Position


class Mark(Struct, frozen=True):
    position: Position
    kind: Literal["text", "choice"]
    knot: str


class Marks:
    """All the text of one source line has one number. `by_path` gives it for each instruction."""

    def __init__(self) -> None:
        self.all: list[Mark] = []
        self.by_path: dict[str, int] = {}
        self._numbers: dict[tuple[str, int, str], int] = {}

    def keeping(self, knots: set[str]) -> "Marks":
        """A copy with only these knots' instructions. Every number stays taken."""
        kept = Marks()
        kept.all, kept._numbers = list(self.all), dict(self._numbers)
        kept.by_path = {path: n for path, n in self.by_path.items() if self.all[n].knot in knots}
        return kept

    def add(self, path: str, position: Position, kind: Literal["text", "choice"], knot: str) -> None:
        number = self._numbers.setdefault((position.file, position.line, kind), len(self.all))
        if number == len(self.all):
            self.all.append(Mark(position, kind, knot))
        self.by_path[path] = number
