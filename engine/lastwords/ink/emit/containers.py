"""The containers of ink JSON, each knowing its path and the source of its instructions."""

from bisect import bisect_right
from typing import Any

from lastwords.ink import limits
from lastwords.ink.diagnostics import Position, Quota

COUNTS_AT_START_ONLY = 4


class Container:
    """Instructions are only ever appended, so that a path is final as soon as it is known."""

    __slots__ = ("_depth", "_inner", "_named", "_positions", "_room", "_starts", "code", "counts", "path")

    def __init__(self, position: Position, room: Quota, path: str = "", depth: int = 2) -> None:
        if depth > limits.JSON_DEPTH:
            room.report.give_up(
                position, "Choices and braces nest too deep here for ink to load. Move some to a stitch."
            )
        room.spend(len(path), position)
        self._room = room
        self.path = path
        self.code: list[Any] = []
        self.counts = 0
        self._depth = depth
        self._named: dict[str, Any] = {}
        self._inner: dict[str, Container] = {}
        self._starts = [0]
        self._positions = [position]

    @property
    def latest_position(self) -> Position:
        return self._positions[-1]

    def next_path(self) -> str:
        """The path that the next instruction will have."""
        return f"{self.path}.{len(self.code)}"

    def note(self, position: Position) -> None:
        """The instructions from here on come from this place in the source."""
        self._starts.append(len(self.code))
        self._positions.append(position)

    def nest(self, position: Position, name: str | None = None) -> "Container":
        """Add a container that the flow runs into, and out of again."""
        index = str(len(self.code))
        inner = self._inner[index] = self._adopt(position, name or index, levels=1)
        if name:
            inner._named["#n"] = name
        self.code.append(inner.code)
        return inner

    def aside(self, position: Position, name: str) -> "Container":
        """Add a container that only a divert reaches. The flow stops at its end."""
        inner = self._adopt(position, name, levels=2)
        self._named[name] = inner.code
        return inner

    def seal(self) -> None:
        """Give this container and all inside it the last element that the format asks for."""
        waiting = [self]
        while waiting:
            container = waiting.pop()
            if container.counts:
                container._named["#f"] = container.counts
            container.code.append(container._named or None)
            waiting += set(container._inner.values())

    def locate(self, path: str) -> Position | None:
        container = self
        for step in path.split("."):
            if step in container._inner:
                container = container._inner[step]
            elif container is self:
                return None
            elif step.isdecimal() and len(step) < 10:
                return container._positions[bisect_right(container._starts, int(step)) - 1]
            else:
                break
        return container._positions[bisect_right(container._starts, 0) - 1]

    def locate_opening(self, path: str) -> Position:
        container = self
        for step in filter(None, path.split(".")):
            container = container._inner[step]
        return container._positions[0]

    def _adopt(self, position: Position, step: str, levels: int) -> "Container":
        path = f"{self.path}.{step}" if self.path else step
        inner = self._inner[step] = Container(position, self._room, path, self._depth + levels)
        return inner
