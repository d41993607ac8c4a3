"""Keeping a snapshot of a game cheap."""

from typing import Any, Self


class Shared:
    """For what never changes: a deep copy of a game shares it."""

    __slots__ = ()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self
