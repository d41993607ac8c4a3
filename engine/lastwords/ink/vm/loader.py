"""Ink JSON to a program. Whatever can be settled before play is: paths, slots and what each divert visits."""

import json
from collections.abc import Callable, Collection, Mapping
from typing import Any

from lastwords.ink.vm import operators
from lastwords.ink.vm.machine import Machine
from lastwords.ink.vm.output import TAG_END, TAG_START, UNMARKED, piece_of
from lastwords.ink.vm.program import Container, Instruction, Link, Program, Route
from lastwords.ink.vm.state import State
from lastwords.ink.vm.values import InkList, Item, Reference, Target, list_of, single

GLOBALS = "global decl"

_COUNTED, _AT_START_ONLY = 3, 4
_EVALUATING = {"ev": True, "/ev": False, "str": False, "/str": True}
_COMMANDS: dict[str, Instruction] = {
    "\n": (Machine.line_break, None),
    "<>": (Machine.glue, None),
    "out": (Machine.print, None),
    "#": (Machine.tag, TAG_START),
    "/#": (Machine.tag, TAG_END),
    "str": (Machine.start_string, None),
    "/str": (Machine.end_string, None),
    "pop": (Machine.drop, None),
    "du": (Machine.duplicate, None),
    "void": (Machine.push, None),
    "~ret": (Machine.leave_function, None),
    "->->": (Machine.leave_tunnel, None),
    "done": (Machine.done, None),
    "end": (Machine.end, None),
    "choiceCnt": (Machine.choice_count, None),
    "turn": (Machine.turns, None),
    "turns": (Machine.turns_since, None),
    "readc": (Machine.read_count, None),
    "rnd": (Machine.random, None),
    "srnd": (Machine.seed_random, None),
    "lrnd": (Machine.list_random, None),
    "listInt": (Machine.list_item, None),
    "range": (Machine.list_range, None),
    **{name: (Machine.unary, name) for name in operators.UNARY},
    **{name: (Machine.binary, (name, operators.WHOLE.get(name))) for name in operators.BINARY},
    **{name: (Machine.binary, (name, None)) for name in "/%"},  # the long way looks out for zero
}
_DIVERTS = {"->": Machine.go, "f()": Machine.call_function, "->t->": Machine.call_tunnel}


def load(
    story_json: str, marks: Mapping[str, int], base: Program | None = None, kept: Collection[str] = ()
) -> Program:
    """`marks` are numbers for texts and choices, by path, which the machine gives back with them.

    The JSON may leave out the knots that are `kept` from a `base`, which is not changed.
    """
    return _Loader(json.loads(story_json), marks, base, kept).program


def first_state(program: Program) -> State:
    state = State([0] * len(program.slots), [0] * program.counts_size, address=program.root.entrance)
    if GLOBALS not in program.root.inner:
        return state
    declared = Machine(program, {}, frozenset()).run(state.jumping(program.route(GLOBALS, None)))
    return State(declared.state.variables, state.counts, address=state.address)


class _Loader:
    def __init__(
        self, story: dict[str, Any], marks: Mapping[str, int], base: Program | None, kept: Collection[str]
    ) -> None:
        lists = {
            origin: tuple(Item(value, origin, name) for name, value in items.items())
            for origin, items in story.get("listDefs", {}).items()
        }
        self.program = program = Program(lists)
        self._marks = marks
        declarations = (story["root"][-1] or {}).get(GLOBALS, ())
        names = dict.fromkeys(each["VAR="] for each in declarations if type(each) is dict and "VAR=" in each)
        program.slots = {name: slot for slot, name in enumerate(names)}
        self._links: list[Link] = []  # operands that wait for every address
        if base:
            self._keep(base, kept)
        self._asides = [(program.root, story["root"])]
        self._is_evaluating = False
        while self._asides:
            container, content = self._asides.pop()
            self._is_evaluating = False
            self._container(container, content)
            self._at = container, len(content) - 1
            self._add(Machine.run_out)
        for address, operand, arguments in (*self._links, *program.crossings):
            program.code[address] = program.code[address][0], operand(program, *arguments)
        self._inline_choice_starts()

    def _keep(self, base: Program, kept: Collection[str]) -> None:
        """These knots stay at their addresses and slots, between gaps that nothing leads to."""
        program, gap = self.program, (Machine.run_out, None)
        program.origins = list(base.origins)
        program.code = [
            instruction if container.knot in kept else gap
            for instruction, (container, _) in zip(base.code, base.origins, strict=True)
        ]
        program.root.inner = {name: knot for name, knot in base.root.inner.items() if name in kept}
        program.counted = {path: at for path, at in base.counted.items() if path.partition(".")[0] in kept}
        program.counts_size = base.counts_size
        program.crossings = [link for link in base.crossings if base.origins[link[0]][0].knot in kept]

    def _inline_choice_starts(self) -> None:
        """The text before a choice's `[` is a routine that returns through `$r`. Most are one plain text."""
        code = self.program.code
        for address, _, _ in self._links:
            method, route = code[address]
            if method is Machine.go:
                start, *rest = code[route.address : route.address + 2]
                is_whole = self.program.path_at(route.address).endswith(".s.0")
                if is_whole and start[0] is Machine.text and rest == [(Machine.get_temporary, "$r")]:
                    code[address] = start

    def _add(self, method: Callable[..., object], operand: object = None) -> None:
        self.program.code.append((method, operand))
        self.program.origins.append(self._at)

    def _link(
        self, method: Callable[..., object], operand: Callable[..., object], *arguments: object
    ) -> None:
        self._links.append((len(self.program.code), operand, arguments))
        self._add(method)

    def _link_to(
        self, method: Callable[..., object], operand: Callable[..., object], path: str, *more: object
    ) -> None:
        """To a place that may be in another knot."""
        container = self._at[0]
        is_near = path.partition(".")[0] in ("", container.knot)
        links = self._links if is_near else self.program.crossings
        links.append((len(self.program.code), operand, (path, container, *more)))
        self._add(method)

    def _container(self, container: Container, content: list[Any]) -> None:
        code = self.program.code
        *elements, named = content
        flags = (named or {}).get("#f", 0)
        container.entrance, container.at_start_only = len(code), bool(flags & _AT_START_ONLY)
        if flags & _COUNTED:
            container.slot = self.program.counted[container.path] = self.program.counts_size
            self.program.counts_size += 2
            self._at = container, 0
            self._add(Machine.visit, (container.slot,))
        for index, element in enumerate(elements):
            container.addresses.append(len(code))
            self._at = container, index
            if type(element) is str:
                self._word(element, elements[index - 2 : index] if element == "/str" else [])
            elif type(element) is dict:
                self._object(element, container)
            elif type(element) is list:
                name = (element[-1] or {}).get("#n", str(index))
                inner = Container(container.child(name), container, index, len(code))
                container.inner[name] = container.inner[str(index)] = inner
                self._container(inner, element)
            else:
                self._add(Machine.push, single(element) if type(element) is float else element)
        container.addresses.append(len(code))
        for name, aside in (named or {}).items():
            if type(aside) is list:
                container.inner[name] = Container(container.child(name), container, -1, 0)
                self._asides.append((container.inner[name], aside))

    def _mark(self) -> int | None:
        container, index = self._at
        return self._marks.get(container.child(str(index)))

    def _word(self, word: str, before: list[Any]) -> None:
        container, index = self._at
        self._is_evaluating = _EVALUATING.get(word, self._is_evaluating)
        if word.startswith("^"):
            mark = self._mark()
            if self._is_evaluating:
                self._add(Machine.push, word[1:])
            else:
                self._add(Machine.text, piece_of(word[1:], UNMARKED if mark is None else mark))
        elif before[:1] == ["str"] and type(before[1]) is str and before[1].startswith("^"):
            del self.program.code[-2:], self.program.origins[-2:]  # a plain string needs no building
            self._add(Machine.push, before[1][1:])
        elif word == "thread":
            self._link(Machine.start_thread, lambda _: container.addresses[index + 2])
        elif word == "visit":
            self._add(Machine.earlier_visits, container.slot)
        elif word == "seq":
            self._add(Machine.shuffle, sum(map(ord, container.path)))
        elif word not in ("ev", "/ev", "nop"):
            self._add(*_COMMANDS[word])

    def _object(self, element: dict[str, Any], container: Container) -> None:
        program = self.program
        if kind := next((key for key in _DIVERTS if key in element), None):
            if element.get("var"):
                self._read(element[kind])
                self._add(Machine.go_to_value if kind == "->" else _DIVERTS[kind])
            else:
                method = Machine.go_if if element.get("c") else _DIVERTS[kind]
                self._link_to(method, Program.route, element[kind])
        elif "VAR?" in element:
            self._read(element["VAR?"])
        elif "VAR=" in element and element["VAR="] in program.slots:
            self._add(Machine.set_global, program.slots[element["VAR="]])
        elif name := element.get("temp=") or element.get("VAR="):
            self._add(Machine.set_temporary if element.get("re") else Machine.declare, name)
        elif "*" in element:
            self._link(Machine.offer, _choice, element, self._mark(), container)
        elif "^->" in element:
            self._add(Machine.push, Target(element["^->"]))
        elif "CNT?" in element:
            self._link_to(Machine.get_visits, Program.slot_of, element["CNT?"])
        elif "x()" in element:
            program.externals.setdefault(element["x()"], len(program.code))
            self._link_to(Machine.call_game, _external, element["x()"], element.get("exArgs", 0))
        elif (name := element.get("^var")) in program.slots:
            self._add(Machine.push, Reference(program.slots[name]))
        elif name:
            self._add(Machine.refer, name)
        else:
            items = (self.program.items[each] for each in element["list"])
            self._add(Machine.push, list_of(items, tuple(element.get("origins", ()))))

    def _read(self, name: str) -> None:
        if name in self.program.slots:
            self._add(Machine.get_global, self.program.slots[name])
        elif name in self.program.items:
            self._add(Machine.push, InkList((self.program.items[name],)))
        else:
            self._add(Machine.get_temporary, name)


def _choice(program: Program, point: dict[str, Any], mark: int | None, container: Container) -> object:
    path = point["*"]
    return point["flg"], mark, program.slot_of(path, container), program.route(path, container)


def _external(program: Program, name: str, container: Container, count: int) -> tuple[str, int, Route | None]:
    fallback = program.route(name, container) if name in program.root.inner else None
    return name, count, fallback
