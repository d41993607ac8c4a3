"""Playing compiled ink, one line at a time. The only module that knows bink and its traps."""

import contextlib
import json
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from time import thread_time
from typing import NamedTuple

from bink.story import Story
from bink.value import InkList

from lastwords.errors import LastWordsError
from lastwords.ink import Compiled, Diagnostic, Position, faults, states
from lastwords.ink.emit.hooks import DEAD_END, DIVISOR, FELL_BACK, MARK_SIGN, OFFERS, PAUSE, YIELD_SIGN
from lastwords.ink.faults import PlayError
from lastwords.ink.limits import WHOLE_NUMBER

Value = bool | int | float | str | dict[str, int]
"""A list is its items' full names and values."""


# A line takes microseconds. These are processor time, so a busy machine does not look like a loop.
_SLICE_MS = 20
_LONGEST_STEP = 0.5
_LONGEST_SLICE = 0.06  # one instruction overran by this much, so it copied many megabytes

_LARGEST_STATE = 4_000_000
_LONGEST_LINE = 200_000
_DEEPEST_CALLS = 2000


class Step(NamedTuple):
    """One line. `ahead` are the `tags` that stood before any text; `marks` index `Compiled.marks`."""

    text: str = ""
    tags: tuple[str, ...] = ()
    ahead: tuple[str, ...] = ()
    marks: tuple[int, ...] = ()


class Option(NamedTuple):
    number: int
    text: str
    mark: int | None


class Bookmark(NamedTuple):
    """A place in the script, with the line that was half made there and any fault that is due.

    `gatherings` are the states before each step that offered choices and then went on, as a thread does.
    """

    state: str
    held: Step = Step()
    muted: bool = False
    fault: PlayError | None = None
    gatherings: tuple[str, ...] = ()


class Saved(NamedTuple):
    now: Bookmark
    before_step: Bookmark | None
    mark: int | None


class Runtime:
    """Plays a build made with `Hooks`. A fault is raised only once the text before it has been given."""

    def __init__(self, compiled: Compiled, externals: Mapping[str, Callable[..., object]], seed: int) -> None:
        self.compiled = compiled
        self._externals = {name: call for name, call in externals.items() if name in compiled.externals}
        self._externals[DIVISOR] = _divisor
        self._errors: list[str] = []
        self._raised: Exception | None = None
        self._raised_at: Position | None = None
        self._held, self._muted = Step(), False
        self._fault: PlayError | None = None
        self._before_step: Bookmark | None = None
        self._mark: int | None = None
        self._options: list[Option] = []
        self._gatherings: tuple[str, ...] = ()
        self._is_stale = self._is_rehearsal = False
        self._time_in_calls = 0.0
        self._open()
        asks_for_origins = '"LIST_ALL"' in compiled.json or '"LIST_INVERT"' in compiled.json
        names = compiled.variables if asks_for_origins else []
        self._lists = [name for name in names if isinstance(self._value(name), InkList)]
        self._unplayed = self.save()
        self.restart(seed)

    def restart(self, seed: int) -> None:
        self.restore(self._unplayed)
        self._load_state(states.dumped(self._state() | {"storySeed": seed % WHOLE_NUMBER}))

    @property
    def position(self) -> Position | None:
        """The source of the line last shown or the choice last taken."""
        return None if self._mark is None else self.compiled.marks[self._mark].position

    def error(self, message: str, position: Position | None = None) -> PlayError:
        position = position or self.position
        if position is None:
            return PlayError(message, None, f"{next(iter(self.compiled.sources))}: error: {message}")
        report = Diagnostic("error", position, message, self.compiled.source_line(position)).render()
        return PlayError(message, position, report)

    def can_continue(self) -> bool:
        if self._fault or self._story.can_continue():
            return True
        self._gather_again()
        # Loading a state makes a fallback choice visible, so ink no longer takes it by itself.
        if not self.options() and len(self._story.choices):
            self._story.choose_choice_index(0)
            self._gatherings = ()
            return True
        return False

    def step(self) -> Step:
        if self._fault:
            raise self._fault
        self._gather_again()
        self._before_step, self._options = self.bookmark(), []
        before = self._before_step.state
        if len(before) > _LARGEST_STATE:
            raise self.error(faults.TOO_LARGE)
        if before.count('"exp":') > _DEEPEST_CALLS:
            raise self.error(faults.TOO_DEEP)
        self._run()
        step = self._read_step()
        if len(step.text) > _LONGEST_LINE:
            raise self.error(
                faults.TOO_LARGE, self.compiled.marks[step.marks[0]].position if step.marks else None
            )
        self._note_gathering(before, step)
        if step.marks:
            self._mark = step.marks[-1]
        self._note_errors()
        if YIELD_SIGN in step.text:
            self._held = step._replace(text=step.text.replace(YIELD_SIGN + "\n", "").replace(YIELD_SIGN, ""))
            self._before_step = None  # the game has acted, and ink cannot take that back
            if self._story.can_continue():
                return Step()
            step = self._held
        self._held = Step()
        if self._muted:
            self._muted = False
            return Step()
        return step._replace(text=step.text.strip())

    def options(self) -> list[Option]:
        if not self._options:  # reading them crosses into Rust several times, and they are often asked for
            self._options = self._read_options()
        return self._options

    def choose(self, option: Option) -> None:
        self._story.choose_choice_index(option.number)
        self._mark, self._options, self._gatherings = option.mark, [], ()

    def rewind(self, *, muted: bool) -> bool:
        """Take back the last step, to work it out afresh; `muted` if its text has been shown."""
        if self._before_step:
            self._load(self._before_step._replace(muted=muted))
        return self._before_step is not None

    def jump(self, path: str) -> None:
        self._held, self._muted, self._fault = Step(), False, None
        self._options, self._gatherings = [], ()
        self._story.choose_path_string(path)

    def bookmark(self) -> Bookmark:
        return Bookmark(self._saved_state(), self._held, self._muted, self._fault, self._gatherings)

    def return_to(self, bookmark: Bookmark) -> None:
        """Go back to a place, keeping the variables and visit counts as they are now."""
        then, now = json.loads(bookmark.state), self._state()
        state = now | {key: then[key] for key in ("flows", "evalStack", "turnIdx")}
        gatherings = states.with_changes(bookmark.gatherings, then, now)
        self._load(bookmark._replace(state=states.dumped(state), gatherings=gatherings))

    def save(self) -> Saved:
        return Saved(self.bookmark(), self._before_step, self._mark)

    def restore(self, saved: Saved) -> None:
        self._load(saved.now)
        _, self._before_step, self._mark = saved

    def variable(self, name: str) -> Value | None:
        """None for a divert target, which means nothing outside its own script."""
        value = self._value(name)
        return dict(sorted(value.items)) if isinstance(value, InkList) else value

    def variables(self) -> dict[str, Value]:
        return {name: value for name in self.compiled.variables if (value := self.variable(name)) is not None}

    def assign(self, values: Mapping[str, Value]) -> None:
        """Set those of the variables that this script declares."""
        before = self._state()
        known = {
            name: self._stored(name, value)
            for name, value in values.items()
            if name in self.compiled.variables
        }
        after = before | {"variablesState": before["variablesState"] | known}
        self._load_state(states.dumped(after))
        self._gatherings = states.with_changes(self._gatherings, before, after)

    def _stored(self, name: str, value: Value) -> object:
        if isinstance(value, str):
            return "^" + re.sub(f"[\0{YIELD_SIGN}{MARK_SIGN}]", "\ufffd", value)
        if isinstance(value, dict):
            if items := {item: self._list_items[item] for item in value if item in self._list_items}:
                return {"list": items}
            old = self._value(name)
            return states.empty_list(sorted(set(old.origins)) if isinstance(old, InkList) else [])
        return max(-WHOLE_NUMBER, min(value, WHOLE_NUMBER))

    @cached_property
    def _list_items(self) -> dict[str, int]:
        lists = json.loads(self.compiled.json).get("listDefs", {})
        return {f"{name}.{item}": value for name, items in lists.items() for item, value in items.items()}

    def _open(self) -> None:
        try:
            self._story = Story(self.compiled.json)
        except RuntimeError as error:
            raise self.error(f"the script cannot start: {faults.plain(str(error))}") from None
        self._broken = False
        self._story.set_allow_external_function_fallbacks(True)
        self._story.set_error_handler(self._hear_error)
        # Not safe for lookahead: or choices would see the window a line late, and actions would run twice.
        self._story.bind_external_function(PAUSE, lambda _: None, lookahead_safe=False)
        for name in self._externals:
            self._story.bind_external_function(name, self._call, lookahead_safe=False)

    def _hear_error(self, message: str, is_error: bool) -> None:
        if is_error:
            self._errors.append(message)

    def _call(self, name: str, *arguments: object) -> object:
        """bink swallows exceptions, so the first is kept and raised once it has returned."""
        is_action = self.compiled.hooks is not None and name in self.compiled.hooks.yielding
        if self._raised is None and not (self._is_rehearsal and is_action):
            start = thread_time()
            try:
                return self._externals[name](*arguments)
            except Exception as error:
                self._raised, self._raised_at = error, self._here()
            finally:  # a slow call is the game's doing, though a loop of quick ones is the script's
                self._time_in_calls += max(0.0, thread_time() - start - _SLICE_MS / 1000)
        return 1  # safe to divide by, and to test

    def _run(self) -> None:
        try:
            problem = self._run_in_slices()
        except RuntimeError as error:
            problem = faults.plain(str(error))
        raised, self._raised = self._raised, None
        if raised or problem:
            self._broken = True  # a story stopped in the middle of a line cannot be used again
            if raised and not isinstance(raised, LastWordsError):
                raise raised
            self._fault = self.error(str(raised or problem), self._raised_at if raised else self._here())
            raise self._fault

    def _run_in_slices(self) -> str:
        """Why it gave up, or "" once a line is complete."""
        last, spent, overran = thread_time() - self._time_in_calls, 0.0, False
        while not self._story.continue_async(_SLICE_MS):
            now = thread_time() - self._time_in_calls
            taken, last = now - last, now
            if taken > _LONGEST_SLICE and overran:  # once may be Python collecting its garbage
                return faults.TOO_LARGE
            overran = taken > _LONGEST_SLICE
            spent += min(taken, _LONGEST_SLICE)
            if spent > _LONGEST_STEP:
                return faults.ENDLESS
        return ""

    def _note_gathering(self, before: str, step: Step) -> None:
        if offers := self._story.get_variable(OFFERS):
            self._story.set_variable(OFFERS, 0)
        goes_on = self._story.can_continue()
        if offers == FELL_BACK:
            self._gatherings = ()
        elif offers and (goes_on or step.text.strip()):
            self._gatherings += (before,)
        elif offers:  # the last of the choices, with nothing said since the others were worked out
            self._gatherings = ()
        if self._gatherings and not goes_on and states.has_ended(self._state()):
            self._gatherings = ()
        self._is_stale = True

    def _gather_again(self) -> None:
        """Work out afresh the choices that were offered before the latest line, by rehearsing those steps."""
        if not (self._gatherings and self._is_stale):
            return
        now, gathered = self._state(), json.loads(self._gatherings[0])
        threads = states.threads_made(now)
        self._is_rehearsal = True
        try:
            for before in self._gatherings:
                self._load_state(states.dumped(states.with_choices(json.loads(before), gathered, threads)))
                self._run()
                gathered = self._state()
                threads = states.threads_made(gathered)
        finally:
            self._is_rehearsal = False
            self._errors.clear()
        self._load_state(states.dumped(states.with_choices(now, gathered, threads)))
        self._is_stale = False

    def _here(self) -> Position | None:
        with contextlib.suppress(RuntimeError):
            return self.compiled.locate(self._story.get_current_path())
        return None

    def _read_options(self) -> list[Option]:
        choices = self._story.choices
        options = []
        for number, text in enumerate(choices):
            marks = (int(tag[1:]) for tag in choices.get_tags(number) if tag.startswith(MARK_SIGN))
            mark = next((each for each in marks if self.compiled.marks[each].kind == "choice"), None)
            if text or mark is not None:
                options.append(Option(number, text.replace(YIELD_SIGN, "").strip(), mark))
        return options

    def _read_step(self) -> Step:
        text, tags, ahead, marks = self._held
        for tag in self._story.get_current_tags():
            if tag.startswith(MARK_SIGN):
                marks += (int(tag[1:]),)
            else:
                tags += (tag,)
                ahead += () if marks else (tag,)
        rest = self._story.get_current_text()
        gap = " " if text[-1:].strip() and rest[:1].isalnum() else ""  # ink trims the space after a yield
        return Step(text + gap + rest, tags, ahead, marks)

    def _note_errors(self) -> None:
        if not self._errors:
            return
        path, message = faults.split_path(self._errors[0])
        self._errors.clear()
        position = self.compiled.locate(path) if path else None
        if faults.OUT_OF_CONTENT.search(message) and (dead_end := self._story.get_variable(DEAD_END)) >= 0:
            position = self.compiled.dead_ends[dead_end]
        self._fault = self.error(faults.plain(message), position)

    def _load(self, bookmark: Bookmark) -> None:
        if self._broken:
            self._errors.clear()
            self._open()
        self._load_state(bookmark.state)
        _, self._held, self._muted, self._fault, self._gatherings = bookmark

    def _load_state(self, state: str) -> None:
        self._options, self._is_stale = [], True
        self._story.load_state(state)

    def _state(self) -> states.State:
        state: states.State = json.loads(self._saved_state())
        return state

    def _saved_state(self) -> str:
        """bink's own forgets which LIST an empty variable belongs to."""
        emptied = {name: origins for name in self._lists if (origins := self._origins_if_empty(name))}
        return states.with_origins(self._story.save_state(), emptied)

    def _origins_if_empty(self, name: str) -> list[str]:
        value = self._value(name)
        return sorted(set(value.origins)) if isinstance(value, InkList) and not len(value) else []

    def _value(self, name: str) -> bool | int | float | str | InkList | None:
        try:
            value: bool | int | float | str | InkList = self._story.get_variable(name)
        except TypeError:
            return None
        return value


def _divisor(value: object) -> object:
    """bink panics on a division by zero, and prints that over the screen."""
    if value == 0 and not isinstance(value, float):
        raise LastWordsError("division by zero")
    return value
