"""From names back to the machine's state, in a script that may have been edited since."""

import contextlib
import json
from collections.abc import Sequence

from msgspec.structs import replace

from lastwords.ink.runtime import NOTHING, Bookmark, Gathering, Runtime, Saved, Step
from lastwords.ink.saving.alignment import Alignment
from lastwords.ink.saving.outline import Name, outline_of
from lastwords.ink.saving.stored import (
    StoredBookmark,
    StoredCall,
    StoredChoice,
    StoredInk,
    StoredLine,
    StoredOutline,
    StoredState,
)
from lastwords.ink.vm.machine import IS_FALLBACK, Machine
from lastwords.ink.vm.program import Container
from lastwords.ink.vm.state import STOPPED, Call, Choice, State, Temporaries, Thread
from lastwords.ink.vm.values import Reference, Tag, Target, list_of


class PlaceGone(Exception):
    """The script no longer has something that the story was to go on from."""


class StateReader:
    """`present` has the variables, counts and dice as they stand, and is nowhere in the script."""

    def __init__(self, runtime: Runtime, ink: StoredInk, outline: StoredOutline, *, is_edited: bool) -> None:
        self.runtime = runtime
        self.outline = outline_of(runtime.compiled, runtime.program)
        self.alignment = Alignment(outline.sections, outline.section_names, self.outline)
        self._program = runtime.program
        self._is_edited = is_edited
        self.present = self._figures(ink.now.state, replace(runtime.bookmark().state, address=STOPPED))

    def saved(self, ink: StoredInk) -> Saved:
        """Raises `PlaceGone`."""
        before_step = None
        with contextlib.suppress(PlaceGone):
            before_step = self.bookmark(ink.before_step) if ink.before_step else None
        return Saved(self.bookmark(ink.now), before_step, self.mark(ink.mark))

    def bookmark(self, stored: StoredBookmark) -> Bookmark:
        """Raises `PlaceGone`."""
        if stored.fault and self._is_edited:  # it may have been mended, and the place was not kept
            raise PlaceGone
        gatherings = []
        for each in stored.gatherings:
            with contextlib.suppress(PlaceGone):
                gatherings.append(Gathering(self.state(each), can_change=True))
        state = self.state(stored.state)
        if stored.state.choices and not state.choices and state.address == STOPPED:
            raise PlaceGone
        if len(gatherings) < len(stored.gatherings):
            gatherings = []
        fault = self.runtime.error(stored.fault[0], code=stored.fault[1]) if stored.fault else None
        return Bookmark(state, self._line(stored.held), stored.muted, fault, tuple(gatherings))

    def state(self, stored: StoredState) -> State:
        """Choices that are gone are left out. Raises `PlaceGone` for anything else."""
        thread = None
        for each in stored.threads:
            address = self._address(each.at)[0]
            thread = Thread(
                address, self.calls(each.calls), self._temporaries(each.temporaries, address), thread
            )
        address, is_same = self._address(stored.place.at)
        return replace(
            self._figures(stored, self.present),
            address=address,
            call=self.calls(stored.place.calls),
            temporaries=self._temporaries(stored.place.temporaries, address),
            thread=thread,
            stack=tuple(map(self._value, stored.stack)) if is_same else (),
            choices=self.choices(stored.choices),
            is_mid_line=stored.is_mid_line,
        )

    def choices(self, stored: Sequence[StoredChoice]) -> tuple[Choice, ...]:
        choices = []
        for each in stored:
            with contextlib.suppress(PlaceGone):
                choices.append(self._choice(each))
        return tuple(choices)

    def calls(self, stored: Sequence[StoredCall]) -> Call | None:
        call = None
        for depth, each in enumerate(stored, 1):
            address = self._address(each.at)[0]
            temporaries = self._temporaries(each.temporaries, address)
            call = Call(each.is_function, address, temporaries, each.text_start, call, depth)
        return call

    def temporaries(self, stored: dict[str, str]) -> Temporaries:
        values = {}
        for name, text in stored.items():
            with contextlib.suppress(PlaceGone):
                values[name] = self._value(text)
        return values

    def mark(self, name: str) -> int | None:
        line = self.alignment.place(Name.read(name)) if name else None
        if line is None:
            return None
        marks = (
            self.runtime.compiled.marked.get(self._program.path_at(address))
            for address in self.outline.section(line.section).addresses.get((line.line, "at"), [])
        )
        return next((mark for mark in marks if mark is not None), None)

    def _figures(self, stored: StoredState, base: State) -> State:
        variables: dict[int, object] = {}
        counts: dict[int, int] = {}
        for name, value in self.temporaries(stored.variables).items():
            if name in self._program.slots:
                variables[self._program.slots[name]] = value
        for name, (visits, turn) in stored.counts.items():
            with contextlib.suppress(PlaceGone):
                if (slot := self._container(name).slot) >= 0:
                    counts |= {slot: visits, slot + 1: turn}
        return replace(
            base.changed(variables, counts), seed=stored.seed, last_roll=stored.last_roll, turn=stored.turn
        )

    def _choice(self, stored: StoredChoice) -> Choice:
        body = self._container(stored.place.at)
        offer = self.outline.offers[body]
        flags, mark, _, route = self._program.code[offer][1]
        call, temporaries = self.calls(stored.place.calls), self._temporaries(stored.place.temporaries, offer)
        return Choice(stored.text, stored.tags, bool(flags & IS_FALLBACK), mark, route, call, temporaries)

    def _line(self, stored: StoredLine) -> Step:
        if stored == StoredLine():
            return NOTHING
        marks = tuple(mark for mark in map(self.mark, stored.marks) if mark is not None)
        return Step(stored.text, stored.tags, stored.ahead, marks, stored.literal, stored.own_signs)

    def _temporaries(self, stored: dict[str, str], address: int) -> Temporaries:
        """One that an edit has declared above this place has its first value, if that is a plain one."""
        declared: Temporaries = {}
        if self._is_edited and address != STOPPED:
            code = self._program.code
            for each in self.outline.instructions_in(self.outline.section_at(address).name):
                method, name = code[each]
                if method is Machine.declare and name != "$r" and each < address:
                    declared.setdefault(name, code[each - 1][1] if code[each - 1][0] is Machine.push else 0)
        return declared | self.temporaries(stored)

    def _address(self, at: str) -> tuple[int, bool]:
        """Where to go on from, and whether that is the very place or else a line that came after it."""
        if not at:
            return STOPPED, True
        for name in map(Name.read, at.split()):
            if (place := self.alignment.place(name)) is None:
                continue
            if not place.kind:
                if (start := self.outline.start_of(place)) is not None:
                    return start, False
            elif alike := self.outline.section(place.section).addresses.get((place.line, place.kind)):
                return alike[min(place.nth, len(alike) - 1)], True
        raise PlaceGone

    def _container(self, name: str) -> Container:
        if place := self.alignment.place(Name.read(name)):
            alike = self.outline.section(place.section).containers.get((place.line, place.kind), [])
            if place.nth < len(alike):
                return alike[place.nth]
        raise PlaceGone

    def _value(self, text: str) -> object:
        kind, _, rest = text.partition(" ")
        items, lists = self._program.items, self._program.lists
        match kind:
            case "text":
                return rest
            case "tag":
                return Tag(rest)
            case "empty":
                return list_of((), tuple(name for name in rest.split() if name in lists))
            case "list":
                return list_of(items[name] for name in rest.split() if name in items)
            case "->":
                return Target(self._container(rest).path)
            case "global" if rest in self._program.slots:
                return Reference(self._program.slots[rest])
            case "global":
                raise PlaceGone
            case "temporary":
                name, depth = rest.split()
                return Reference(name, int(depth))
        value = json.loads(text)
        if not isinstance(value, bool | int | float | None):
            raise ValueError(f"{text[:40]} is no value of ink's")
        return value
