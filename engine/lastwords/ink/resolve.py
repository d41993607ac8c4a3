"""Finds what every name in a story stands for, and checks that it is used as what it is."""

from collections.abc import Callable, Iterable

from lastwords.ink import tree
from lastwords.ink.diagnostics import Report, did_you_mean
from lastwords.ink.names import BUILT_INS, Names, Place, Variable
from lastwords.text import plural

VISITS, TURNS = 1, 2
STOPS = ("END", "DONE")
_NAMES_TO_SEARCH = 200_000  # for suggestions, in all: a huge story with many errors is still refused quickly


class Resolution:
    """What the emitter needs to know. A name that has no entry is a list item or a built-in function."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.meanings: dict[tree.Node, tree.Node] = {}  # a use of a name: its declaration
        self.counted: dict[tree.Node, int] = {}  # a place: whether its VISITS and TURNS are ever read
        self.by_reference: set[tree.Node] = set()  # arguments


class Resolver:
    def __init__(
        self,
        names: Names,
        report: Report,
        *,
        excused: set[str] | None,
        include_for: Callable[[str], str | None],
    ) -> None:
        """Unknown names that are `excused` (all, if None) may follow from an error already reported.

        `include_for` gives the file that would declare a name, if it were included.
        """
        self._include_for = include_for
        self._given_to: dict[tree.Node, str] = {}  # an argument: the external function that takes it
        self._names = names
        self._report = report
        self._excused = excused
        self._scope = names.top
        self._names_searched = 0
        self._result = Resolution(names)
        self._needs: dict[tree.Node, int] = {}  # divert values of which only one count is read

    def resolve(self) -> Resolution:
        for scope in self._names.scopes:
            self._scope = scope
            for node in scope.named:
                match node:
                    case tree.Divert():
                        self._divert(node)
                    case tree.Name():
                        self._name(node)
                    case tree.Call():
                        self._call(node)
                    case tree.Assignment():
                        self._assignment(node)
                    case tree.DivertValue():
                        self._divert_value(node)
                    case tree.ListValue():
                        self._list_value(node)
                    case tree.Global():
                        self._first_value(node)
                    case tree.TunnelReturn(onwards=tree.Divert() as onwards):
                        self._leave_tunnel(onwards)
        return self._result

    def _name(self, node: tree.Name) -> None:
        names, name = self._names, node.name
        if meaning := names.constants.get(name) or names.variable(name, self._scope):
            self._result.meanings[node] = meaning
        elif name in names.items:
            self._item(node)
        elif place := names.place(name, self._scope):
            self._result.meanings[node] = place
            self._count(place, VISITS)
            if isinstance(place, tree.Flow) and place.is_function:
                self._report.warn(
                    node.position, f"This counts the calls of '{name}'. To call it, write {name}()."
                )
        elif name in names.externals or name in BUILT_INS:
            self._error(node, f"'{name}' is a function. To call it, write {name}().")
        elif any(name in around.variables for around in self._scope.outwards()):
            self._error(node, f"'{name}' belongs to the knot, and a stitch cannot see it. Pass it on.")
        else:
            known = (*self._variables(), *names.constants, *names.items, "true", "false")
            quoted = (
                f' If {self._given_to[node]}() is to have the word itself, write "{name}".'
                if node in self._given_to
                else ""
            )
            self._unknown(node, name, "variable, list item or knot", known, places=True, besides=quoted)

    def _item(self, node: tree.Name) -> None:
        candidates = [full_name for full_name, _ in self._names.items[node.name]]
        if len(set(candidates)) > 1:
            self._error(node, f"Several lists have '{node.name}'. Write {' or '.join(candidates[:3])}.")

    def _list_value(self, node: tree.ListValue) -> None:
        for item in node.items:
            if item.name in self._names.items:
                self._item(item)
            elif len(node.items) == 1:
                self._name(item)
                if item in self._result.meanings:
                    self._report.warn(
                        node.position, f"Inky reads '({item.name})' as a list. Drop the brackets."
                    )
            else:
                self._unknown(item, item.name, "list item", self._names.items)

    def _assignment(self, node: tree.Assignment) -> None:
        if variable := self._names.variable(node.name, self._scope):
            self._result.meanings[node] = variable
        elif node.name in self._names.constants:
            self._error(node, f"'{node.name}' is a constant. Declare it with VAR if it has to change.")
        else:
            advice = f" Declare it with 'VAR {node.name} = ...' or '~ temp {node.name} = ...'."
            self._unknown(node, node.name, "variable", self._variables(), otherwise=advice)

    def _first_value(self, node: tree.Global) -> None:
        value, names = node.value, self._names
        if isinstance(value, tree.Number | tree.DivertValue):
            return
        if isinstance(value, tree.String) and value.literal is not None:
            return
        if node.is_constant:
            self._error(value, "A constant is a number, true, false, a plain string or a divert target.")
            return
        if isinstance(value, tree.Name | tree.ListValue):
            used = [value] if isinstance(value, tree.Name) else value.items
            if not any(names.variable(n.name, self._scope) or names.place(n.name, self._scope) for n in used):
                return
        self._error(
            value,
            "A variable starts as a plain value, a constant or list items. "
            f"Work out the rest afterwards: '~ {node.name} = ...'.",
        )

    def _divert(self, node: tree.Divert) -> None:
        name = node.target
        if name in STOPS:
            self._count_arguments(node, name, 0)
        elif variable := self._names.variable(name, self._scope):
            self._result.meanings[node] = variable
        elif place := self._place(node, name):
            self._result.meanings[node] = place
            if isinstance(place, tree.Flow) and place.is_function:
                self._error(node, f"'{name}' is a function. Call it instead: '~ {name}()'.")
            else:
                self._pass_arguments(node, name, place.parameters if isinstance(place, tree.Flow) else [])

    def _leave_tunnel(self, onwards: tree.Divert) -> None:
        if onwards.target in STOPS:
            self._error(onwards, f"'->->' can only go on to a knot. Write '-> {onwards.target}' alone.")
        place = self._names.place(onwards.target, self._scope)
        parameters = place.parameters if isinstance(place, tree.Flow) else []
        for argument, parameter in zip(onwards.arguments, parameters, strict=False):
            if parameter.by_reference and isinstance(self._variable_in(argument), tree.Assignment):
                self._error(argument, "This variable ends with the tunnel, so it cannot be passed by 'ref'.")

    def _place(self, node: tree.Node, name: str) -> Place | None:
        """A constant can stand for a place, as a variable can."""
        constant = self._names.constants.get(name)
        if constant and isinstance(constant.value, tree.DivertValue):
            name = constant.value.target
        place = self._names.place(name, self._scope)
        if place is None:
            self._unknown(node, name, "knot, stitch or label", STOPS, places=True)
        return place

    def _divert_value(self, node: tree.DivertValue) -> None:
        name = node.target
        if name in STOPS:
            self._error(node, f"'-> {name}' cannot be a value. Use a knot that holds only '-> {name}'.")
        elif self._names.variable(name, self._scope):
            self._error(node, f"'{name}' is a variable, so it needs no arrow here.")
        elif place := self._place(node, name):
            self._result.meanings[node] = place
            self._count(place, self._needs.get(node, VISITS | TURNS))
            takes_references = isinstance(place, tree.Flow) and any(p.by_reference for p in place.parameters)
            if takes_references and node not in self._needs:
                self._error(node, f"'{name}' has a 'ref' parameter, so it cannot be kept as a value.")

    def _call(self, node: tree.Call) -> None:
        names, name = self._names, node.name
        place = names.place(name, self._scope)
        if name in BUILT_INS:
            self._built_in(node)
        elif external := names.externals.get(name):
            self._result.meanings[node] = external
            self._given_to |= dict.fromkeys(node.arguments, name)
            self._count_arguments(node, name, len(external.parameters))
        elif variable := names.variable(name, self._scope):
            self._result.meanings[node] = variable
            if isinstance(variable, tree.ListDefinition) and node.arguments:
                self._count_arguments(node, name, 1)
        elif isinstance(place, tree.Flow) and place.is_function:
            self._result.meanings[node] = place
            self._pass_arguments(node, name, place.parameters)
        elif place:
            self._error(node, f"'{name}' is not a function. Divert to it, or head it '=== function {name}'.")
        else:
            functions = [
                name for name, knot in names.top.inner.items() if knot.flow and knot.flow.is_function
            ]
            advice = f" Write it as '=== function {name}', or declare it with EXTERNAL or in an INCLUDE."
            self._unknown(
                node, name, "function", (*functions, *names.externals, *BUILT_INS), otherwise=advice
            )

    def _built_in(self, node: tree.Call) -> None:
        name = node.name
        if self._count_arguments(node, name, BUILT_INS[name][0]) and name in ("TURNS_SINCE", "READ_COUNT"):
            argument = node.arguments[0]
            self._needs[argument] = TURNS if name == "TURNS_SINCE" else VISITS
            self._expect_divert_value(argument, name)

    def _pass_arguments(
        self, node: tree.Call | tree.Divert, name: str, parameters: list[tree.Parameter]
    ) -> None:
        if not self._count_arguments(node, name, len(parameters)):
            return
        for argument, parameter in zip(node.arguments, parameters, strict=True):
            if parameter.by_reference:
                self._result.by_reference.add(argument)
                if not self._variable_in(argument) and not self._is_unknown(argument):
                    self._error(argument, f"'{name}' can change its '{parameter.name}', so pass a variable.")
            elif parameter.is_divert:
                self._expect_divert_value(argument, name)

    def _variable_in(self, argument: tree.Node) -> Variable | None:
        if isinstance(argument, tree.Name) and argument.name not in self._names.constants:
            return self._names.variable(argument.name, self._scope)
        return None

    def _is_unknown(self, argument: tree.Node) -> bool:
        names = self._names
        return isinstance(argument, tree.Name) and not (
            argument.name in names.constants
            or argument.name in names.items
            or names.place(argument.name, self._scope)
        )

    def _expect_divert_value(self, argument: tree.Node, wanted_by: str) -> None:
        if isinstance(argument, tree.Name):
            if not self._variable_in(argument) and self._names.place(argument.name, self._scope):
                self._error(argument, f"'{wanted_by}' needs a place. Did you mean '-> {argument.name}'?")
        elif not isinstance(argument, tree.DivertValue | tree.Call):
            self._error(argument, f"'{wanted_by}' needs a place here, such as '-> knot'.")

    def _count_arguments(self, node: tree.Call | tree.Divert, name: str, wanted: int) -> bool:
        given = len(node.arguments)
        if given != wanted and not self._is_excused(name):
            self._error(node, f"'{name}' takes {plural(wanted, 'argument')}, not {given}.")
        return given == wanted

    def _count(self, place: Place, what: int) -> None:
        self._result.counted[place] = self._result.counted.get(place, 0) | what

    def _variables(self) -> Iterable[str]:
        return (*self._names.globals, *self._names.top.variables, *self._scope.variables)

    def _is_excused(self, name: str) -> bool:
        return self._excused is not None and not self._excused.isdisjoint(name.split("."))

    def _unknown(
        self,
        node: tree.Node,
        name: str,
        kind: str,
        known: Iterable[str],
        *,
        places: bool = False,
        otherwise: str = "",
        besides: str = "",
    ) -> None:
        if self._excused is None or self._is_excused(name):
            return
        if not besides and (file := self._include_for(name)):
            self._error(node, f"'{name}' comes from {file}. Put 'INCLUDE {file}' at the top of the script.")
            return
        if self._names_searched > _NAMES_TO_SEARCH:
            known, places = (), False
        paths = list(self._names.places_seen_from(self._scope)) if places else []
        known = (*known, *paths)
        self._names_searched += len(known)
        elsewhere = next((f" Did you mean '{path}'?" for path in paths if path.endswith(f".{name}")), "")
        advice = elsewhere or did_you_mean(name, known) or otherwise
        self._error(node, f"There is no {kind} called '{name}'.{besides}{advice}")

    def _error(self, node: tree.Node, message: str) -> None:
        self._report.error(node.position, message)
