"""A decoded story: one flat list of instructions, and what is known of the containers they came from."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lastwords.ink.vm.values import Fault, Item

Instruction = tuple[Callable[[Any, Any], Any], Any]
"""A method of the machine, and its operand."""


class Container:
    """`slot` is where its visits are counted, or -1. The turn of the latest visit is in the slot after."""

    __slots__ = ("addresses", "at_start_only", "entrance", "index", "inner", "knot", "outer", "path", "slot")

    def __init__(self, path: str, outer: "Container | None", index: int, entrance: int) -> None:
        self.path = path
        self.outer = outer
        self.knot: str = (outer and outer.knot) or path  # the first step of its path
        self.index = index  # in `outer`, or -1 if only a divert reaches it
        self.entrance = entrance  # the address from which a visit is counted on the way in
        self.addresses: list[int] = []  # of each element, and of the end
        self.inner: dict[str, Container] = {}
        self.slot = -1
        self.at_start_only = False

    def child(self, step: str) -> str:
        return f"{self.path}.{step}" if self.path else step


class Route(NamedTuple):
    """Where a divert leads, and the slots of the containers that it enters."""

    address: int
    visited: tuple[int, ...]


Link = tuple[int, Callable[..., object], tuple[object, ...]]
"""An instruction's address, and what works out its operand from the program and these arguments."""


class Program:
    def __init__(self, lists: dict[str, tuple[Item, ...]]) -> None:
        self.lists = lists
        self.items = {
            name: item for items in lists.values() for item in items for name in (item.name, item.full_name)
        }
        self.code: list[Instruction] = []
        self.origins: list[tuple[Container, int]] = []  # each instruction's container, and its index there
        self.root = Container("", None, -1, 0)
        self.counted: dict[str, int] = {}  # the slot of each container whose visits are read, by path
        self.counts_size = 0
        self.crossings: list[Link] = []  # those from one knot to another
        self.slots: dict[str, int] = {}  # of the global variables
        self.externals: dict[str, int] = {}  # the address of a call to each
        self._routes: dict[tuple[str, Container | None, bool], Route] = {}

    def path_at(self, address: int) -> str:
        container, index = self.origins[address]
        return container.child(str(index))

    def find(self, path: str, start: Container | None = None) -> tuple[Container, int | None]:
        """A container, with an index if the path ends in one. A path that opens with "." is from `start`."""
        container: Container | None = self.root
        *steps, last = path.split(".")
        if start and path.startswith(".^"):
            container, steps, last = start, steps[2:], last if len(steps) > 1 else ""
        for step in steps if last.isdecimal() and last.isascii() else filter(None, (*steps, last)):
            container = container and (container.outer if step == "^" else container.inner.get(step))
        index = int(last) if last.isdecimal() and last.isascii() else None
        if container is None or (index or 0) >= len(container.addresses):
            raise Fault("bad_value", f"there is no place `{path}` to go to")
        return container, index

    def slot_of(self, path: str, start: Container | None = None) -> int:
        container, index = self.find(path, start)
        return (container if index is None else container.inner.get(str(index), self.root)).slot

    def route(self, path: str, source: Container | None, *, is_value: bool = False) -> Route:
        """A divert kept as a value counts a visit even from inside its target, as a plain one does not."""
        key = path, source, is_value
        if key not in self._routes:
            target, index = self.find(path, source)
            if index is None and target.outer and (is_value or len(target.addresses) == 1):
                route = Route(target.entrance, _entered(target.outer, target.index, source))
            else:
                route = Route(target.addresses[index or 0], _entered(target, index or 0, source))
            self._routes[key] = route
        return self._routes[key]


def _entered(target: Container, index: int, source: Container | None) -> tuple[int, ...]:
    around = set()
    while source:
        around.add(source)
        source = source.outer
    slots = []
    container: Container | None = target
    at_start = index == 0
    while container and (container.at_start_only or container not in around):
        if container.slot >= 0 and (at_start or not container.at_start_only):
            slots.append(container.slot)
        at_start = at_start and container.index == 0
        container = container.outer
    return tuple(slots)
