"""Everything that a story declares, and what a name means from a given place."""

from collections.abc import Iterator

from lastwords.ink import tree
from lastwords.ink.diagnostics import Report

Place = tree.Flow | tree.Choice | tree.Gather
Variable = tree.Global | tree.ListDefinition | tree.Parameter | tree.Assignment

# name: (number of arguments, instruction)
BUILT_INS = {
    "CHOICE_COUNT": (0, "choiceCnt"),
    "TURNS": (0, "turn"),
    "TURNS_SINCE": (1, "turns"),
    "READ_COUNT": (1, "readc"),
    "RANDOM": (2, "rnd"),
    "SEED_RANDOM": (1, "srnd"),
    "LIST_RANDOM": (1, "lrnd"),
    "LIST_RANGE": (3, "range"),
    **{name: (2, name) for name in ("MIN", "MAX", "POW")},
    **{name: (1, name) for name in ("FLOOR", "CEILING", "INT", "FLOAT")},
    **{f"LIST_{name}": (1, f"LIST_{name}") for name in ("MIN", "MAX", "ALL", "COUNT", "VALUE", "INVERT")},
}
_RESERVED = {"true", "false", "not", "return", "else", "temp", "function", "VAR", "CONST", "LIST", *BUILT_INS}
_NAMELESS = {tree.Text, tree.Line, tree.Weave, tree.Tag, tree.Number, tree.Binary, tree.Branch}


class Scope:
    """The top of the story, a knot or a stitch. `named` has all its `nodes` that can declare or use a name.

    `earlier` is the scope of the same body in an earlier compilation.
    """

    nodes: list[tree.Node]
    named: list[tree.Node]

    def __init__(
        self, flow: tree.Flow | None, body: tree.Weave, outer: "Scope | None", earlier: "Scope | None" = None
    ) -> None:
        self.flow = flow
        self.outer = outer
        self.body = body
        self.nodes = earlier.nodes if earlier else list(tree.walk(body))
        self.named = earlier.named if earlier else [n for n in self.nodes if type(n) not in _NAMELESS]
        self.inner: dict[str, Scope] = {}
        self.labels: dict[str, Place] = {}
        self.inner_labels: dict[str, Place] = {}  # a knot also answers for its stitches' labels
        self.variables: dict[str, Variable] = {}

    def place(self, name: str) -> Place | None:
        if name in self.inner:
            return self.inner[name].flow
        return self.labels.get(name) or self.inner_labels.get(name)

    def outwards(self) -> Iterator["Scope"]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.outer


class Names:
    def __init__(self, story: tree.Story, report: Report, earlier: "Names | None" = None) -> None:
        """Knots that the story shares with an `earlier` one are not walked again."""
        self._report = report
        self._earlier_scopes = earlier._scope_of if earlier else {}
        self.top = Scope(None, story.body, None)
        self.scopes = [self.top]
        self.globals: dict[str, tree.Global | tree.ListDefinition] = {}
        self.constants: dict[str, tree.Global] = {}
        self.externals: dict[str, tree.External] = {}
        self.items: dict[str, list[tuple[str, int]]] = {}  # by short and by full name: (full name, value)
        self._scope_of: dict[Place, Scope] = {}
        self._story_wide: dict[str, tree.Node] = {}
        for knot in story.knots:
            self._declare_flow(knot, self.top)
        for scope in self.scopes:
            self._declare_globals(scope)
        for scope in self.scopes:
            self._declare_locals(scope)
        for variables in (self.globals.items(), *(scope.variables.items() for scope in self.scopes)):
            for name, variable in variables:
                if name in self.constants:
                    report.warn(variable.position, f"The constant '{name}' hides this variable. Rename one.")

    def place(self, path: str, scope: Scope) -> Place | None:
        first, *rest = path.split(".")
        for around in scope.outwards():
            found = around.place(first)
            for name in rest:
                found = self._scope_of[found].place(name) if found in self._scope_of else None
            if found:
                return found
        return None

    def variable(self, name: str, scope: Scope) -> Variable | None:
        """A stitch does not see its knot's temporary variables, but all see those at the top of the story."""
        return scope.variables.get(name) or self.globals.get(name) or self.top.variables.get(name)

    def places_seen_from(self, scope: Scope) -> Iterator[str]:
        for knot_name, knot in self.top.inner.items():
            yield from (f"{knot_name}.{name}" for name in (*knot.inner, *knot.labels, *knot.inner_labels))
            for name, stitch in knot.inner.items():
                yield from (f"{knot_name}.{name}.{label}" for label in stitch.labels)
        for around in scope.outwards():
            yield from (*around.inner, *around.labels, *around.inner_labels)

    def _declare_flow(self, flow: tree.Flow, outer: Scope) -> None:
        scope = self._scope_of[flow] = Scope(flow, flow.body, outer, self._earlier_scopes.get(flow))
        self.scopes.append(scope)
        if flow.name:  # a heading with an error has none
            if outer is self.top:
                self._claim(flow.name, flow, self._story_wide.get(flow.name))
                self._story_wide.setdefault(flow.name, flow)
            elif flow.name in outer.inner:
                self._claim(flow.name, flow, outer.inner[flow.name].flow)
            outer.inner.setdefault(flow.name, scope)
        for stitch in flow.stitches:
            self._declare_flow(stitch, scope)

    def _declare_globals(self, scope: Scope) -> None:
        for node in scope.named:
            if isinstance(node, tree.External):
                first = self.externals.setdefault(node.name, node)
                self._claim(node.name, node, first if len(first.parameters) != len(node.parameters) else None)
            elif isinstance(node, tree.Global) and node.is_constant:
                earlier = self.constants.setdefault(node.name, node)
                differs = _constant_value(earlier.value) != _constant_value(node.value)
                self._claim(node.name, node, earlier if differs else None)
            elif isinstance(node, tree.Global | tree.ListDefinition):
                self._claim(node.name, node, self._story_wide.get(node.name))
                self._story_wide.setdefault(node.name, node)
                self.globals.setdefault(node.name, node)
                if isinstance(node, tree.ListDefinition):
                    self._declare_items(node)

    def _declare_items(self, definition: tree.ListDefinition) -> None:
        seen: dict[str, tree.ListItem] = {}
        for item in definition.items:
            other = self._story_wide.setdefault(item.name, item)
            self._claim(item.name, item, seen.get(item.name) if isinstance(other, tree.ListItem) else other)
            if seen.setdefault(item.name, item) is item:
                full_name = f"{definition.name}.{item.name}"
                for name in (item.name, full_name):
                    self.items.setdefault(name, []).append((full_name, item.value))

    def _declare_locals(self, scope: Scope) -> None:
        in_stitch = scope.outer is not None and scope.outer is not self.top
        if scope.flow and in_stitch:
            self._claim(scope.flow.name, scope.flow, self._story_wide.get(scope.flow.name))
        for node in scope.named:
            if isinstance(node, tree.Choice | tree.Gather) and node.label:
                self._claim(
                    node.label, node, self._story_wide.get(node.label) or scope.labels.get(node.label)
                )
                if node.label in scope.inner:
                    self._claim(node.label, node, scope.inner[node.label].flow)
                scope.labels.setdefault(node.label, node)
                if scope.outer and in_stitch:
                    scope.outer.inner_labels.setdefault(node.label, node)
        temporaries = [n for n in scope.named if isinstance(n, tree.Assignment) and n.operator == "temp"]
        for variable in (*(scope.flow.parameters if scope.flow else ()), *temporaries):
            earlier = scope.variables.get(variable.name)
            if isinstance(earlier, tree.Assignment):
                self._report.warn(
                    variable.position,
                    f"'{variable.name}' is already declared on line {earlier.position.line}, "
                    "and Inky refuses that. Leave out 'temp' here.",
                )
            else:
                holder = earlier or self._story_wide.get(variable.name) or scope.labels.get(variable.name)
                self._claim(variable.name, variable, holder)
                scope.variables.setdefault(variable.name, variable)

    def _claim(self, name: str, node: tree.Node, holder: tree.Node | None) -> None:
        if name in _RESERVED:
            self._report.error(node.position, f"'{name}' is one of ink's own words. Choose another name.")
        elif holder is not None:
            there = holder.position
            where = f"line {there.line}" + ("" if there.file == node.position.file else f" of {there.file}")
            self._report.error(
                node.position, f"'{name}' is already the name of {_kind(holder)}, on {where}. Rename one."
            )


def _constant_value(value: tree.Node) -> object:
    if isinstance(value, tree.Number):
        return value.value
    if isinstance(value, tree.String):
        return value.literal
    return ("->", value.target) if isinstance(value, tree.DivertValue) else None


def _kind(node: tree.Node) -> str:
    match node:
        case tree.Flow():
            return "a function" if node.is_function else "a knot or stitch"
        case tree.Global():
            return "a constant" if node.is_constant else "a variable"
        case tree.ListDefinition():
            return "a list"
        case tree.ListItem():
            return "a list item"
        case tree.Parameter():
            return "a parameter"
        case tree.External():
            return "an external function with other parameters"
    return "a label"
