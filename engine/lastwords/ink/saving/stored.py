"""The machine's state with a name for every address, slot and mark, and the writing of it."""

import json
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from lastwords.ink.runtime import Bookmark, Runtime, Saved
from lastwords.ink.saving.outline import Name, outline_of
from lastwords.ink.vm.state import STOPPED, Call, Choice, State, Temporaries
from lastwords.ink.vm.values import InkList, Reference, Tag, Target


class Stored(Struct, frozen=True, omit_defaults=True):
    """A part of a save. The file leaves out what has its default."""


class StoredCall(Stored, frozen=True):
    at: str
    temporaries: dict[str, str] = {}
    is_function: bool = False
    text_start: int = -1


class StoredPlace(Stored, frozen=True):
    """`at` is a name and then, should that be gone, the lines that came next. Outer `calls` come first."""

    at: str = ""
    temporaries: dict[str, str] = {}
    calls: tuple[StoredCall, ...] = ()


class StoredChoice(Stored, frozen=True):
    text: str
    place: StoredPlace
    tags: tuple[str, ...] = ()


class StoredState(Stored, frozen=True):
    """Any state but the present one has only the `variables` and `counts` in which it differs from that.

    A count is the number of visits, and the turn of the latest.
    """

    place: StoredPlace = StoredPlace()
    choices: tuple[StoredChoice, ...] = ()
    threads: tuple[StoredPlace, ...] = ()
    stack: tuple[str, ...] = ()
    variables: dict[str, str] = {}
    counts: dict[str, tuple[int, int]] = {}
    seed: int = 0
    last_roll: int = 0
    turn: int = -1
    is_mid_line: bool = False


class StoredLine(Stored, frozen=True):
    text: str = ""
    tags: tuple[str, ...] = ()
    ahead: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    literal: int = 0
    own_signs: tuple[bool, ...] = ()


class StoredBookmark(Stored, frozen=True):
    """`fault` is the message and the code of one that is due."""

    state: StoredState
    held: StoredLine = StoredLine()
    muted: bool = False
    fault: tuple[str, str] | None = None
    gatherings: tuple[StoredState, ...] = ()


class StoredInk(Stored, frozen=True):
    now: StoredBookmark
    before_step: StoredBookmark | None = None
    mark: str = ""


class StoredOutline(Stored, frozen=True):
    """`sections` has each one that a name is in, and `section_names` has them all."""

    sections: dict[str, str] = {}
    section_names: str = ""


class StateWriter:
    """Names the bookmarks of one moment. Ask for `outline` last, since it has what they all refer to."""

    def __init__(self, runtime: Runtime, saved: Saved) -> None:
        self._program = runtime.program
        self._outline = outline_of(runtime.compiled, runtime.program)
        self._saved = saved
        self._sections: dict[str, str] = {}

    def ink(self) -> StoredInk:
        now, before_step, mark = self._saved
        return StoredInk(
            self._bookmark(now, None),
            self.bookmark(before_step) if before_step else None,
            "" if mark is None else self._mark(mark),
        )

    def outline(self) -> StoredOutline:
        return StoredOutline(self._sections, self._outline.section_names)

    def bookmark(self, bookmark: Bookmark) -> StoredBookmark:
        return self._bookmark(bookmark, self._saved.now.state)

    def section(self, name: str) -> str:
        """Note a knot that the game itself refers to, so that it can be followed if it is renamed."""
        if name not in self._sections and self._outline.has(name):
            self._sections[name] = self._outline.section(name).text
        return name

    def _bookmark(self, bookmark: Bookmark, base: State | None) -> StoredBookmark:
        state, held, muted, fault, gatherings = bookmark
        marks = tuple(map(self._mark, held.marks))
        return StoredBookmark(
            self._state(state, base),
            StoredLine(held.text, held.tags, held.ahead, marks, held.literal, held.own_signs),
            muted,
            (fault.message, fault.code) if fault else None,
            tuple(self._state(each.before, self._saved.now.state) for each in gatherings),
        )

    def _state(self, state: State, base: State | None) -> StoredState:
        threads, thread = [], state.thread
        while thread:
            threads.append(self._place(thread.address, thread.temporaries, thread.call))
            thread = thread.outer
        variables = {
            name: self._value(state.variables[slot])
            for name, slot in self._program.slots.items()
            if base is None or state.variables[slot] is not base.variables[slot]
        }
        counts, usual = state.counts, base.counts if base else [0] * len(state.counts)
        return StoredState(
            self._place(state.address, state.temporaries, state.call),
            tuple(map(self._choice, state.choices)),
            tuple(reversed(threads)),
            tuple(map(self._value, state.stack)),
            variables,
            {
                self._name(self._outline.name_of(container)): (counts[slot], counts[slot + 1])
                for slot, container in self._outline.counted.items()
                if counts[slot] != usual[slot]
            },
            state.seed,
            state.last_roll,
            state.turn,
            state.is_mid_line,
        )

    def _choice(self, choice: Choice) -> StoredChoice:
        at = self._name(self._outline.name_of(self._outline.body_of(choice.route)))
        place = StoredPlace(at, self._temporaries(choice.temporaries, STOPPED), self._calls(choice.call))
        return StoredChoice(choice.text, place, choice.tags)

    def _place(self, address: int, temporaries: Temporaries, call: Call | None) -> StoredPlace:
        return StoredPlace(self._address(address), self._temporaries(temporaries, address), self._calls(call))

    def _calls(self, call: Call | None) -> tuple[StoredCall, ...]:
        calls = []
        while call:
            temporaries = self._temporaries(call.temporaries, call.address)
            calls.append(
                StoredCall(self._address(call.address), temporaries, call.is_function, call.text_start)
            )
            call = call.outer
        return tuple(reversed(calls))

    def _temporaries(self, temporaries: Mapping[str, Any], address: int) -> dict[str, str]:
        """`$r` is where a choice's opening words return to, and is left over anywhere else."""
        is_in_a_choice = address != STOPPED and ".s." in self._program.path_at(address)
        return {
            name: self._value(value) for name, value in temporaries.items() if name != "$r" or is_in_a_choice
        }

    def _address(self, address: int) -> str:
        if address == STOPPED:
            return ""
        return " ".join(
            map(self._name, [self._outline.name_at(address), *self._outline.lines_after(address)])
        )

    def _mark(self, mark: int) -> str:
        container, index = self._program.find(self._outline.mark_paths[mark])
        return self._name(self._outline.line_at(container.addresses[index or 0]))

    def _name(self, name: Name) -> str:
        self.section(name.section)
        return str(name)

    def _value(self, value: object) -> str:
        """As text, since JSON would take `1.0` for `1` and has no infinity."""
        match value:
            case InkList(items=()):
                return f"empty {' '.join(value.emptied_from)}"
            case InkList():
                return f"list {' '.join(item.full_name for item in value.items)}"
            case Target():
                return f"-> {self._name(self._outline.name_of(self._outline.container_at(value.path)))}"
            case Reference(key=int(slot)):
                return f"global {list(self._program.slots)[slot]}"
            case Reference():
                return f"temporary {value.key} {value.depth}"
            case Tag():
                return f"tag {value.text}"
            case str():
                return f"text {value}"
        return json.dumps(value)
