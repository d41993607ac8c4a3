"""Names for the places of a script, which mean something after it has been edited.

A section is a knot, a stitch, or the top of the story. A place is named by its section, a line of that
section's outline, and what it is on that line: `hall.door:3:choice`, or `hall:5:break:1` for the second
line break there.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lastwords.ink import Compiled, Position
from lastwords.ink.own_names import GAME_INCLUDE
from lastwords.ink.vm.loader import GLOBALS
from lastwords.ink.vm.machine import Machine
from lastwords.ink.vm.program import Container, Program, Route

HEADING = "="
PROSE, VARYING_PROSE = '"', "{"

_LONGEST_SUMMARY = 80
_LINES_ONWARD = 3
_CHOICE = re.compile(r"[-\s]*(\(\w+\)\s*)?[*+][*+\s]*")
_GATHER = re.compile(r"(?:-(?!>)\s*)*(\(\w+\))?\s*")
_VARIES = re.compile(r"\{[^:{}]*\|")

# The story can stop straight after one of these, and wait there to go on.
_PAUSES: dict[object, str] = {
    Machine.line_break: "break",
    Machine.print: "value",
    Machine.call_tunnel: "tunnel",
    Machine.call_function: "call",
    Machine.call_game: "call",
}
_DEPARTURES = (Machine.run_out, Machine.done, Machine.end, Machine.go_to_value)
_RETURNS = (Machine.leave_tunnel, Machine.leave_function)

_SourceLine = tuple[str, int]


class Name(NamedTuple):
    section: str
    line: int
    kind: str = ""
    nth: int = 0

    def __str__(self) -> str:
        return f"{self.section}:{self.line}:{self.kind}:{self.nth or ''}".rstrip(":")

    @staticmethod
    def read(text: str) -> "Name":
        section, line, kind, nth = [*text.split(":"), "", ""][:4]
        return Name(section, int(line), kind, int(nth or 0))


class Section:
    """`lines` has a summary of each source line that does something, after one for the heading."""

    def __init__(self, name: str, lines: list[str]) -> None:
        self.name = name
        self.lines = lines
        self.text = "\n".join(lines)
        self.addresses: dict[tuple[int, str], list[int]] = defaultdict(list)
        self.containers: dict[tuple[int, str], list[Container]] = defaultdict(list)
        self.line_at: dict[int, int] = {}
        self.address_names: dict[int, Name] = {}
        self.container_names: dict[Container, Name] = {}

    def add_address(self, line: int, kind: str, address: int) -> None:
        """An address keeps the first name that it is given."""
        alike = self.addresses[line, kind]
        self.address_names.setdefault(address, Name(self.name, line, kind, len(alike)))
        alike.append(address)

    def add_container(self, line: int, kind: str, container: Container) -> None:
        alike = self.containers[line, kind]
        self.container_names[container] = Name(self.name, line, kind, len(alike))
        alike.append(container)


class Outline:
    """A section is worked out when it is first wanted, since a game has been to few of them."""

    def __init__(self, compiled: Compiled, program: Program) -> None:
        self.program = program
        self._sources = {name: text.split("\n") for name, text in compiled.sources.items()}
        self._locate, self._locate_opening = compiled.locate, compiled.locate_opening
        self._sections: dict[str, Section] = {}
        self._section_of: dict[Container, str] = {}
        self._containers: dict[str, list[Container]] = {"": []}
        own = [""]
        for knot in compiled.knots.values():
            names = [knot.name, *(f"{knot.name}.{stitch}" for stitch in knot.stitches)]
            self._containers |= {name: [] for name in names}
            if not knot.position.file.endswith(GAME_INCLUDE):
                own += names
        self.section_names = " ".join(own).strip()
        self._sort_containers(program.root, "")
        self._addresses: dict[str, list[int]] = defaultdict(list)
        self.offers: dict[Container, int] = {}  # where each choice is offered, by its body
        for address, (container, _) in enumerate(program.origins):
            if container in self._section_of:
                self._addresses[self._section_of[container]].append(address)
            method, operand = program.code[address]
            if method is Machine.offer:
                self.offers[self.body_of(operand[3])] = address
        self.counted = {slot: self.container_at(path) for path, slot in program.counted.items()}
        self.mark_paths = {mark: path for path, mark in compiled.marked.items()}

    def has(self, section: str) -> bool:
        return section in self._containers

    def section(self, name: str) -> Section:
        if name not in self._sections:
            self._sections[name] = self._outlined(name)
        return self._sections[name]

    def section_at(self, address: int) -> Section:
        return self.section(self._section_of[self.program.origins[address][0]])

    def container_at(self, path: str) -> Container:
        container, index = self.program.find(path)
        return container if index is None else container.inner.get(str(index), container)

    def body_of(self, choice: Route) -> Container:
        """The container that a choice leads into. Its first instruction may be in one nested further."""
        container = self.program.origins[choice.address][0]
        while container.index >= 0 and container.outer:
            container = container.outer
        return container

    def name_of(self, container: Container) -> Name:
        return self.section(self._section_of[container]).container_names[container]

    def name_at(self, address: int) -> Name:
        return self.section_at(address).address_names[address]

    def line_at(self, address: int) -> Name:
        section = self.section_at(address)
        return Name(section.name, section.line_at[address])

    def start_of(self, line: Name) -> int | None:
        """The line's first instruction. The compiler's own diverts are put down to the latest line."""
        code = self.program.code
        addresses = self.section(line.section).addresses.get((line.line, "at"), [])
        own = (each for each in addresses if code[each][0] not in (Machine.go, *_DEPARTURES))
        return next(own, addresses[-1] if addresses else None)

    def lines_after(self, address: int) -> list[Name]:
        """The next few lines that the story would come to."""
        found: dict[Name, None] = {}
        seen = set()
        while address not in seen and len(found) <= _LINES_ONWARD:
            seen.add(address)
            method, operand = self.program.code[address]
            if method is Machine.go:
                address = operand.address
            elif method is not Machine.run_out:
                if self.start_of(self.line_at(address)) == address:
                    found[self.line_at(address)] = None
                if method not in (*_DEPARTURES, *_RETURNS):
                    address += 1
        return list(found)[:_LINES_ONWARD]

    def instructions_in(self, section: str) -> Iterator[int]:
        return iter(self._addresses[section])

    def _sort_containers(self, container: Container, section: str) -> None:
        if container.path in self._containers:
            section = container.path
        self._section_of[container] = section
        self._containers[section].append(container)
        for inner in dict.fromkeys(container.inner.values()):
            if inner.path != GLOBALS:
                self._sort_containers(inner, section)

    def _outlined(self, name: str) -> Section:
        whole, *containers = self._containers[name]
        opened = {each: _line_of(self._locate_opening(each.path)) for each in containers}
        written = {address: self._source_of(address) for address in self._addresses[name]}
        heading = _line_of(self._locate_opening(name)) if name else None
        files = list(self._sources)
        in_order = sorted(
            {*opened.values(), *written.values()} - {heading},
            key=lambda each: (files.index(each[0]), each[1]),
        )
        numbers = {source: number for number, source in enumerate(in_order, 1)}
        summaries = ("".join(self._sources[file][line - 1 : line]) for file, line in in_order)
        section = Section(name, [HEADING, *map(_summary, summaries)])
        section.line_at = {address: numbers.get(source, 0) for address, source in written.items()}

        section.add_container(0, "start", whole)
        for container, source in opened.items():
            section.add_container(numbers.get(source, 0), _kind_of(container), container)
        for address, line in section.line_at.items():
            method, operand = self.program.code[address]
            if method in _PAUSES:
                section.add_address(line, _PAUSES[method], address + 1)
            elif method is Machine.start_thread:
                section.add_address(line, "thread", operand)
        for container, (_, line, kind, _) in section.container_names.items():
            if container.index < 0:
                section.add_address(line, kind, container.addresses[0])
        for address, line in section.line_at.items():
            section.add_address(line, "at", address)
        return section

    def _source_of(self, address: int) -> _SourceLine:
        if self.program.code[address][0] is Machine.visit:
            return _line_of(self._locate_opening(self.program.origins[address][0].path))
        position = self._locate(self.program.path_at(address))
        return _line_of(position or self._locate_opening(""))


_outlines: WeakKeyDictionary[Compiled, Outline] = WeakKeyDictionary()


def outline_of(compiled: Compiled, program: Program) -> Outline:
    if compiled not in _outlines:
        _outlines[compiled] = Outline(compiled, program)
    return _outlines[compiled]


def _line_of(position: Position) -> _SourceLine:
    return position.file, position.line


def _kind_of(container: Container) -> str:
    step = container.path.rpartition(".")[2]
    if step.startswith("c-"):
        return "choice"
    if step.isdecimal():
        return "sequence" if container.slot >= 0 else "part"
    return "part" if re.fullmatch(r"b|s\d*|\$r\d", step) and container.slot < 0 else "gather"


def _summary(source: str) -> str:
    """Its first sign is the kind of line. Prose is only a checksum, so a save gives no story away."""
    text = " ".join(source.partition("//")[0].split())
    if choice := _CHOICE.match(text):
        return f"*{choice[1] or ''} {text[choice.end() :]}"[:_LONGEST_SUMMARY]
    gather = _GATHER.match(text)
    assert gather
    label, text = gather[1] or "", text[gather.end() :]
    if text.startswith(("~", "->", "<-")):
        return (label + text)[:_LONGEST_SUMMARY]
    sign = VARYING_PROSE if _VARIES.search(text) else PROSE
    return f"{label}{sign}{zlib.crc32(text.encode()) % 2**20:05x}"
