"""Running a program for one line: the loop, and the instructions that write text or move the flow.

A line break may yet be undone by glue, so the machine takes a snapshot there and looks ahead. If it meets
more text, a game function, a fault or the choices first, the line stands and the snapshot is the result.
So the game is never asked anything, and no choice is worked out, before it has had the line.
"""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from lastwords.ink import limits
from lastwords.ink.vm.output import PRINTED, TAG_END, UNMARKED, WORDS, Line, Output, Piece, piece_of
from lastwords.ink.vm.program import Program, Route
from lastwords.ink.vm.registers import Registers
from lastwords.ink.vm.state import STOPPED, Call, Choice, State, Thread
from lastwords.ink.vm.values import Fault, Tag, shown, single, wrapped

Stop = Literal["line", "action", "done", "end", "fault"]

HAS_CONDITION, HAS_START, HAS_INSIDE, IS_FALLBACK, ONCE_ONLY = 1, 2, 4, 8, 16
OFFERED, FELL_BACK = 1, 2

_ENDLESS = "this never reaches a line or a choice: it is an endless loop or recursion"
_WRONG_ARGUMENTS = "a divert or a call through a variable gave the wrong number of arguments"
_DEAD_END = "dead end: the story runs out after this line. Add a choice, a divert, -> DONE or -> END"
_NO_TUNNEL = (
    "`->->` has no tunnel to return from. Enter with `-> knot ->`; or, in an event's knot, use -> DONE"
)


class Run(Struct):
    """`offers` is OFFERED if it came to any choice, shown or not, and FELL_BACK if it took a fallback."""

    state: State
    line: Line
    stop: Stop
    offers: int
    called_game: bool
    fault: Fault | None = None
    fault_address: int = 0


class Machine(Registers):
    """`functions` are the game's. After a call to one of the `actions`, the machine stops."""

    def __init__(
        self, program: Program, functions: Mapping[str, Callable[..., object]], actions: frozenset[str]
    ) -> None:
        super().__init__(program)
        self.functions = functions
        self.actions = actions
        self.is_in_game_function = self.is_skimming = False
        self._skips: dict[int, int] = {}

    def run(self, state: State) -> Run:
        self.open(state)
        self._output = Output()
        was_mid_line = state.is_mid_line
        if was_mid_line:
            self._output.add(piece_of("", UNMARKED))  # so that the line's break stands
        self._at_break: State | None = None
        self._line_length = self._offers_at_break = self._offers = self._game_calls = 0
        self._offered_ahead = self._left_safely = False
        fault = None
        try:
            stop = self._execute()
        except Fault as raised:
            stop, fault = "fault", raised
        except (IndexError, TypeError):  # the stack is out of step; the compiler checks every other call
            if self.is_in_game_function:
                raise
            stop, fault = "fault", Fault("bad_value", _WRONG_ARGUMENTS)
        finally:
            self.is_in_game_function = False
        if self._at_break and (stop in ("line", "fault") or self._offered_ahead):
            del self._output.pieces[self._line_length :]
            return Run(
                self._at_break, self._output.line(), "line", self._offers_at_break, self._game_calls > 0
            )
        if stop == "done" and not (self.choices or self._left_safely):
            fault = Fault("dead_end", _DEAD_END)
        last = self.address - 1
        if stop != "action":
            self.address = STOPPED
        state, line = self.snapshot(), self._output.line()
        if stop == "action" and (line.text or was_mid_line) and not self._output.is_glued:
            state = replace(state, is_mid_line=True)
        return Run(state, line, stop, self._offers, self._game_calls > 0, fault, last)

    def _execute(self) -> Stop:
        code = self.program.code
        for _ in range(limits.INSTRUCTIONS):
            address = self.address
            self.address = address + 1
            method, operand = code[address]
            stop: Stop | None = method(self, operand)
            if stop:
                return stop
        self.address += 1  # blame the instruction that was next, since the last may have been a divert
        raise Fault("endless", _ENDLESS)

    # Text

    def text(self, piece: Piece) -> Stop | None:
        if self._at_break and piece[0] == WORDS and not self._output.strings:
            return "line"
        self._output.add(piece)
        return None

    def line_break(self, _: None) -> None:
        output = self._output
        if output.add_break() and not (self._at_break or output.strings or output.in_tag):
            self._at_break, self._line_length = self.snapshot(), len(output.pieces)
            self._offers_at_break, self._offered_ahead = self._offers, False

    def print(self, _: None) -> Stop | None:
        value = self.stack.pop() if self.stack else None
        if value is None:
            return None
        text = shown(value)
        if "\n" not in text:
            return self.text(piece_of(text, PRINTED))
        lines = text.split("\n")
        if words := [index for index, line in enumerate(lines) if line.strip(" \t")]:
            if words[0]:
                self._output.add_break()
            if self.text(piece_of("\n".join(lines[words[0] : words[-1] + 1]), PRINTED)):
                return "line"
        if not lines[-1].strip(" \t"):
            self.line_break(None)
        return None

    def glue(self, _: None) -> None:
        self._output.glue()
        self._see_if_break_stands()

    def _see_if_break_stands(self) -> None:
        if len(self._output.pieces) < self._line_length:
            self._at_break, self._line_length = None, 0

    def start_string(self, _: None) -> None:
        self._output.start_string()

    def end_string(self, _: None) -> None:
        self.stack.append(self._output.end_string())

    def tag(self, sign: int) -> None:
        if sign == TAG_END and self._output.strings:
            self.stack.append(Tag(self._output.take_tag()))
        else:
            self._output.sign_tag(sign)

    # Diverts

    def go(self, route: Route) -> None:
        self.address, visited = route
        if visited:
            self.visit(visited)

    def go_if(self, route: Route) -> None:
        if self.stack.pop():
            self.go(route)

    def go_to_value(self, _: None) -> None:
        source, _index = self.program.origins[self.address - 1]
        self.go(self.program.route(self.target().path, source, is_value=True))

    def call_function(self, route: Route | None) -> None:
        output = self._output
        self._enter(route, is_function=True)
        output.call_start = len(output.pieces)

    def call_tunnel(self, route: Route | None) -> None:
        self._enter(route, is_function=False)

    def _enter(self, route: Route | None, *, is_function: bool) -> None:
        """Without a route, the target is on the stack."""
        depth = self.depth + 1
        if depth > limits.CALLS_IN_A_LINE:
            raise Fault("endless", _ENDLESS)
        self.call = Call(
            is_function, self.address, self.temporaries, self._output.call_start, self.call, depth
        )
        self.temporaries = {}
        if route:
            self.go(route)
        else:
            self.go_to_value(None)

    def leave_function(self, _: None) -> None:
        call = self.call
        if not (call and call.is_function):
            raise Fault("no_caller", "`~ return` has no call to return from. Call the function: `~ name()`")
        self.address, self.temporaries, self.call = call.address, call.temporaries, call.outer
        self._output.end_call(call.text_start)
        self._see_if_break_stands()

    def leave_tunnel(self, _: None) -> None:
        call = self.call
        if not call or call.is_function:
            raise Fault("no_caller", _NO_TUNNEL)
        self.address, self.temporaries, self.call = call.address, call.temporaries, call.outer
        if self.stack[-1] is None:
            self.stack.pop()
        else:
            self.go_to_value(None)

    def start_thread(self, after_divert: int) -> None:
        self.thread = Thread(after_divert, self.call, self.temporaries, self.thread)

    def run_out(self, _: None) -> Stop | None:
        """The end of a container that nothing follows."""
        if self.call and self.call.is_function:
            self.stack.append(None)
            self.leave_function(None)
        elif thread := self.thread:
            self.address, self.call, self.temporaries = thread.address, thread.call, thread.temporaries
            self.thread = thread.outer
        elif self.choices and all(choice.is_fallback for choice in self.choices):
            choice, self.choices = self.choices[0], []
            self.call, self.temporaries = choice.call, choice.temporaries
            self._offers, self._offered_ahead = FELL_BACK, True
            self.go(choice.route)
        else:
            return "done"
        return None

    def done(self, _: None) -> Stop | None:
        self._left_safely |= self.thread is None
        return self.run_out(None)

    def end(self, _: None) -> Stop:
        self.choices, self.call, self.temporaries, self.thread = [], None, {}, None
        return "end"

    # Choices

    def offer(self, operand: tuple[int, int | None, int, Route]) -> None:
        flags, mark, slot, route = operand
        stack = self.stack
        self._offers, self._offered_ahead = self._offers or OFFERED, True
        is_shown = bool(stack.pop()) if flags & HAS_CONDITION else True
        text = ""
        tags: tuple[str, ...] = ()
        for part in (HAS_INSIDE, HAS_START):
            if flags & part:
                text = stack.pop() + text
                while stack and type(stack[-1]) is Tag:
                    tags = (stack.pop().text, *tags)
        if is_shown and not (flags & ONCE_ONLY and self.counts[slot]):
            is_fallback = bool(flags & IS_FALLBACK)
            self.choices.append(
                Choice(text.strip(), tags, is_fallback, mark, route, self.call, self.temporaries)
            )
            if self.is_skimming and not is_fallback:
                if self.address not in self._skips:
                    self._skips[self.address] = self._past_idle_choices(self.address)
                self.address = self._skips[self.address]

    def _past_idle_choices(self, start: int) -> int:
        """The address after the choices from here on whose working out can make no difference later."""
        code, past, strings = self.program.code, start, 0
        if (Machine.choice_count, None) in code:
            return start
        for address in range(start, len(code)):
            method, operand = code[address]
            strings += (method is Machine.start_string) - (method is Machine.end_string)
            if method is Machine.offer:
                past = address + 1
            elif not (
                method in _IDLE
                or (strings and method in (Machine.text, Machine.print, Machine.tag))
                or (method is Machine.declare and operand == "$r")
                or (method is Machine.call_game and operand[0] in self.functions.keys() - self.actions)
            ):
                break
        return past

    # The game

    def call_game(self, operand: tuple[str, int, Route | None]) -> Stop | None:
        name, count, fallback = operand
        if name not in self.functions:
            if fallback is None:
                raise missing_function(name)
            self.call_function(fallback)
            return None
        if self._at_break:
            return "line"
        self._game_calls += 1
        if self._game_calls > limits.GAME_CALLS_IN_A_LINE:
            raise Fault("endless", _ENDLESS)
        first = len(self.stack) - count
        self.is_in_game_function = True
        result = self.functions[name](*self.stack[first:])
        self.is_in_game_function = False
        if type(result) is int:
            result = wrapped(result)
        self.stack[first:] = [single(result) if isinstance(result, float) else result]
        return (
            "action" if name in self.actions and not (self._output.strings or self._output.in_tag) else None
        )


_IDLE = {
    *(Machine.push, Machine.get_global, Machine.get_temporary, Machine.get_visits),
    *(Machine.turns, Machine.turns_since, Machine.unary, Machine.binary),
    *(Machine.start_string, Machine.end_string),
}


def missing_function(name: str) -> Fault:
    message = f"the game has no function {name}(). Correct its EXTERNAL line, or write it as an ink function"
    return Fault("missing_function", message)
