"""Playing a compiled script for the game: lines, choices, places to come back to, and variables."""

import copy
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import itemgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.ink import Compiled, Diagnostic, Position, limits
from lastwords.ink.faults import PlayError
from lastwords.ink.vm.loader import first_state, load
from lastwords.ink.vm.machine import FELL_BACK, Machine, Run, missing_function
from lastwords.ink.vm.operators import too_large
from lastwords.ink.vm.output import Line as Step
from lastwords.ink.vm.program import Program
from lastwords.ink.vm.state import STOPPED, Call, State
from lastwords.ink.vm.values import Fault, InkList, Reference, Target, list_of, single

__all__ = ["NOTHING", "Bookmark", "Gathering", "Option", "Runtime", "Saved", "Step", "Value", "loaded"]

Value = bool | int | float | str | dict[str, int]
"""A list is its items' full names and values."""

NOTHING = Step()
_TOO_DEEP = "tunnels or functions call one another without coming back: this is an endless recursion"
_loaded: WeakKeyDictionary[Compiled, tuple[Program, State]] = WeakKeyDictionary()


class Option(NamedTuple):
    number: int
    text: str
    mark: int | None


class Gathering(NamedTuple):
    """The state before a step that offered choices and then went on, as a thread does."""

    before: State
    can_change: bool  # it asked the game something, or its variables have been set since


class Bookmark(NamedTuple):
    """A place in the script, with the line that an action left half made there and any fault that is due."""

    state: State
    held: Step = NOTHING
    muted: bool = False
    fault: PlayError | None = None
    gatherings: tuple[Gathering, ...] = ()


class Saved(NamedTuple):
    now: Bookmark
    before_step: Bookmark | None
    mark: int | None


def loaded(compiled: Compiled) -> tuple[Program, State]:
    """The script's program, and its state before any play."""
    if compiled not in _loaded:
        if patch := compiled.patch:
            program = load(patch.json, compiled.marked, loaded(patch.base)[0], patch.kept)
        else:
            program = load(compiled.json, compiled.marked)
        _loaded.setdefault(compiled, (program, first_state(program)))  # another thread may have been quicker
    return _loaded[compiled]


class Runtime:
    """After a call to one of the `actions`, a step ends, since the next line may depend on what it did.

    A fault is raised only once the lines before it have been given. While `skimming`, to see where a
    choice leads, the choices that follow the first may be left out.
    """

    _now: Bookmark
    _before_step: Bookmark | None
    _mark: int | None
    _is_stale: bool  # whether the game may have changed since the gatherings were worked out

    def __init__(
        self,
        compiled: Compiled,
        externals: Mapping[str, Callable[..., object]],
        seed: int,
        actions: frozenset[str] = frozenset(),
    ) -> None:
        self.compiled = compiled
        self.skimming = False
        self._offered: tuple[State | None, list[Option]] = None, []
        self.program, self._unplayed = loaded(compiled)
        self._machine = Machine(self.program, externals, actions)
        harmless = {name: (lambda *_: 1) if name in actions else call for name, call in externals.items()}
        self._rehearser = Machine(self.program, harmless, actions)
        self.restart(seed)

    def restart(self, seed: int) -> None:
        self.restore(Saved(Bookmark(replace(self._unplayed, seed=seed % limits.WHOLE_NUMBER)), None, None))
        for name, address in self.program.externals.items():
            if name not in self._machine.functions and name not in self.compiled.knots:
                self._now = self._now._replace(fault=self._error_at(address, missing_function(name)))
                break

    def rehearsal(self) -> "Runtime":
        """A runtime in the same place, whose actions do nothing."""
        twin = copy.copy(self)
        twin._machine = self._rehearser
        return twin

    # Lines and choices

    def can_continue(self) -> bool:
        now = self._now
        if now.state.address != STOPPED or now.fault:
            return True
        self._gather_again()
        state = self._now.state
        if state.choices and all(choice.is_fallback for choice in state.choices):
            self._now = self._now._replace(state=state.choosing(state.choices[0]), gatherings=())
            return True
        return False

    def step(self) -> Step:
        if self._now.fault:
            raise self._now.fault
        if self._now.gatherings:
            self._gather_again()
        self._before_step = before, held, muted, _, gatherings = self._now
        if before.call and before.call.depth > limits.CALLS:
            raise self.error(_TOO_DEEP, code="too_deep")
        run = self._run(self._machine, before)
        step = run.line if held is NOTHING else _joined(held, run.line)
        if step.marks:
            self._mark = step.marks[-1]
        if len(step.text) > limits.LONGEST_LINE:
            raise self.error(str(too_large()), code="too_large")
        if run.offers or gatherings:
            gatherings = _gathered(gatherings, before, run, step)
        self._is_stale = True
        if run.stop == "action":
            self._now = Bookmark(run.state, step, muted, None, gatherings)
            self._before_step = None  # the game has acted, and ink cannot take that back
            return NOTHING
        fault = self._error_at(run.fault_address, run.fault) if run.fault else None
        self._now = Bookmark(run.state, NOTHING, False, fault, gatherings)
        return NOTHING if muted else Step(step.text.rstrip(), *step[1:])

    def options(self) -> list[Option]:
        state = self._now.state
        if state.address != STOPPED:
            return []
        if state is not self._offered[0]:
            shown = (choice for choice in state.choices if not choice.is_fallback)
            self._offered = state, [Option(number, each.text, each.mark) for number, each in enumerate(shown)]
        return self._offered[1]

    def choose(self, option: Option) -> None:
        state = self._now.state
        choice = [choice for choice in state.choices if not choice.is_fallback][option.number]
        self._now, self._mark = Bookmark(state.choosing(choice)), option.mark

    # Going elsewhere, and coming back

    def rewind(self, *, muted: bool) -> bool:
        """Take back the last step, to work it out afresh; `muted` if its text has been shown."""
        self._is_stale = True
        if before := self._before_step:
            # A step that only gathered choices showed nothing, and whatever it says this time is new.
            muted = muted and bool(before.held.text or self._run(self._rehearser, before.state).line.text)
            self._now = before._replace(muted=muted)
        return self._before_step is not None

    def jump(self, path: str) -> None:
        self._now = Bookmark(self._now.state.jumping(self.program.route(path, None)))

    def bookmark(self) -> Bookmark:
        return self._now

    def is_after_action(self, bookmark: Bookmark) -> bool:
        address = bookmark.state.address
        return address != STOPPED and self.program.code[address - 1][0] is Machine.call_game

    def return_to(self, bookmark: Bookmark) -> None:
        """Go back to a place, keeping the variables, visit counts and dice as they are now."""
        then, now = bookmark.state, self._now.state
        if bookmark.gatherings:
            changes = _changes(then.variables, now.variables), _changes(then.counts, now.counts)
            bookmark = _changed(bookmark, *changes)
        state = replace(
            then, variables=now.variables, counts=now.counts, seed=now.seed, last_roll=now.last_roll
        )
        self.restore(Saved(bookmark._replace(state=state), None, self._mark))

    def save(self) -> Saved:
        return Saved(self._now, self._before_step, self._mark)

    def restore(self, saved: Saved) -> None:
        self._now, self._before_step, self._mark = saved
        self._is_stale = True

    # Variables

    def variable(self, name: str) -> Value | None:
        """A global, also from inside a game function. None for a divert, which means nothing elsewhere."""
        slot = self.program.slots.get(name)
        return None if slot is None else _exported(self._globals()[slot])

    def watcher(self, names: Iterable[str]) -> Callable[[], object]:
        """A quick reading of these globals, to compare with an earlier one."""
        slots = [self.program.slots[name] for name in names if name in self.program.slots]
        pick = itemgetter(*slots) if slots else len
        return lambda: pick(self._globals())

    def variables(self) -> dict[str, Value]:
        return {name: value for name in self.compiled.variables if (value := self.variable(name)) is not None}

    def assign(self, values: Mapping[str, Value]) -> None:
        """Set those of the variables that this script declares."""
        slots, old = self.program.slots, self._now.state.variables
        changes = {
            slots[name]: self._imported(value, old[slots[name]])
            for name, value in values.items()
            if name in slots
        }
        before = self._before_step and _changed(self._before_step, changes, {})
        self.restore(Saved(_changed(self._now, changes, {}), before, self._mark))

    def temporaries(self) -> dict[str, Value]:
        """Those of every call under way; of two with one name, the innermost."""
        state = self._now.state
        scopes = [state.temporaries, *(call.temporaries for call in state.calls())]
        pairs = ((name, _exported(value)) for scope in reversed(scopes) for name, value in scope.items())
        return {name: value for name, value in pairs if value is not None}

    def diverts(self) -> dict[str, str]:
        """The path in each variable, global or temporary, that holds a divert."""
        state = self._now.state
        pairs = (*zip(self.program.slots, state.variables, strict=True), *state.temporaries.items())
        return {name: value.path for name, value in pairs if type(value) is Target}

    def callers(self) -> Iterator[int]:
        """For each tunnel or function under way, innermost first, a number for the place that called it."""
        return (call.address for call in self._now.state.calls())

    def knots_under_way(self) -> Iterator[str]:
        """The knot that is running, and then those that called it as a tunnel or a function."""
        return self._knots_at(self._now.state.address, self._now.state.call)

    def knots_offering(self) -> Iterator[Iterator[str]]:
        """The same for each choice on offer."""
        return (self._knots_at(choice.route.address, choice.call) for choice in self._now.state.choices)

    def _knots_at(self, address: int, call: Call | None) -> Iterator[str]:
        addresses = [address]
        while call:
            addresses.append(call.address)
            call = call.outer
        return (self.program.origins[each][0].knot for each in addresses if each != STOPPED)

    def counted_paths(self) -> list[str]:
        return list(self.program.counted)

    def visits(self, path: str) -> int:
        """How often the story has come to one of the `counted_paths`."""
        return self._now.state.counts[self.program.counted[path]]

    # Faults

    @property
    def position(self) -> Position | None:
        """The source of the line last shown or the choice last taken."""
        return None if self._mark is None else self.compiled.marks[self._mark].position

    def error(self, message: str, position: Position | None = None, code: str = PlayError.code) -> PlayError:
        position = position or self.position
        if position is None:
            return PlayError(message, None, f"{next(iter(self.compiled.sources))}: error: {message}", code)
        report = Diagnostic("error", position, message, self.compiled.source_line(position)).render()
        return PlayError(message, position, report, code)

    def _error_at(self, address: int, fault: Fault | LastWordsError) -> PlayError:
        return self.error(str(fault), self.compiled.locate(self.program.path_at(address)), fault.code)

    def _run(self, machine: Machine, state: State) -> Run:
        machine.is_skimming = self.skimming
        try:
            run = machine.run(state)
        except LastWordsError as refusal:
            fault = self._error_at(machine.address - 1, refusal)
        else:
            if run.fault is None or run.fault.code == "dead_end":
                return run
            fault = self._error_at(run.fault_address, run.fault)
        self._now = self._now._replace(fault=fault)
        raise fault

    def _gather_again(self) -> None:
        """Work out afresh the choices that were offered before the latest line, by rehearsing those steps."""
        now = self._now
        if self._is_stale and any(each.can_change for each in now.gatherings):
            choices = now.gatherings[0].before.choices
            for each in now.gatherings:
                choices = self._run(self._rehearser, replace(each.before, choices=choices)).state.choices
            self._now = now._replace(state=replace(now.state, choices=choices))
        self._is_stale = False

    def _globals(self) -> list[object]:
        for machine in (self._machine, self._rehearser):
            if machine.is_in_game_function:
                return machine.variables
        return self._now.state.variables

    def _imported(self, value: Value, old: object) -> object:
        if isinstance(value, str):
            return value.replace("\0", "\ufffd")
        if isinstance(value, dict):
            items = (self.program.items[name] for name in value if name in self.program.items)
            return list_of(items, old.origins if isinstance(old, InkList) else ())
        if isinstance(value, float) and not (math.isfinite(value) and abs(value) > limits.WHOLE_NUMBER):
            return single(value)
        return max(-limits.WHOLE_NUMBER, min(value, limits.WHOLE_NUMBER))


def _exported(value: object) -> Value | None:
    if isinstance(value, InkList):
        return dict(sorted((item.full_name, item.value) for item in value.items))
    return None if isinstance(value, Target | Reference) else value  # type: ignore[return-value]


def _joined(held: Step, rest: Step) -> Step:
    """The two sides of an action."""
    start = held.text + (" " if held.text[-1:].strip() and rest.text[:1].isalnum() else "")
    return Step(
        start + rest.text,
        held.tags + rest.tags,
        held.ahead + (() if held.marks else rest.ahead),
        held.marks + rest.marks,
        held.literal if held.literal < len(held.text) else len(start) + rest.literal,
        held.own_signs + rest.own_signs,
    )


def _gathered(earlier: tuple[Gathering, ...], before: State, run: Run, step: Step) -> tuple[Gathering, ...]:
    """The steps whose choices are still on offer after this one, with something said since."""
    if run.offers == FELL_BACK or run.stop == "end":
        return ()
    if run.offers and (run.state.address != STOPPED or step.text.strip()):
        return (*earlier, Gathering(before, run.called_game))
    return () if run.offers else earlier


def _changes(old: list[object] | list[int], new: list[object] | list[int]) -> dict[int, object]:
    return {slot: now for slot, (then, now) in enumerate(zip(old, new, strict=True)) if then != now}


def _changed(place: Bookmark, variables: Mapping[int, object], counts: Mapping[int, object]) -> Bookmark:
    """The place, and its gatherings as if these slots had been set before them."""
    gatherings = (Gathering(each.before.changed(variables, counts), True) for each in place.gatherings)
    return place._replace(state=place.state.changed(variables, counts), gatherings=tuple(gatherings))
