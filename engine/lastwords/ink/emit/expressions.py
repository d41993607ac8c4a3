"""Code for expressions. It runs between `ev` and `/ev`."""

from abc import ABC, abstractmethod
from typing import Any

from lastwords.ink import limits, tree
from lastwords.ink.diagnostics import Quota, Report
from lastwords.ink.emit.containers import Container
from lastwords.ink.names import BUILT_INS, Place
from lastwords.ink.resolve import Resolution


class ExpressionEmitter(ABC):
    def __init__(self, resolution: Resolution, report: Report) -> None:
        message = "The story's JSON would be too large. Use shorter names and constants, or split the story."
        self.room = Quota(report, limits.JSON_CHARACTERS, message)
        self.resolution = resolution
        self.meanings = resolution.meanings
        self.links: list[tuple[dict[str, Any], str, tree.Node]] = []
        self.marking = True  # where literal text can reach the page

    @abstractmethod
    def emit(self, nodes: list[tree.Node], out: Container) -> None:
        """A string holds story text, which the next layer emits."""

    def link(self, key: str, place: tree.Node, **more: object) -> dict[str, Any]:
        """An instruction that names a place, whose path is filled in when all are known."""
        instruction = {key: None, **more}
        self.links.append((instruction, key, place))
        return instruction

    def capture(self, parts: list[tree.Node], out: Container, *, marking: bool = False) -> None:
        before, self.marking = self.marking, marking
        self.emit(parts, out)
        self.marking = before

    def evaluate(self, expressions: list[tree.Node], out: Container, *then: object) -> None:
        out.code.append("ev")
        for expression in expressions:
            self.expression(expression, out)
        out.code += (*then, "/ev")

    def expression(self, node: tree.Node, out: Container) -> None:
        code = out.code
        match node:
            case tree.Name():
                self._name(node, out)
            case tree.Number():
                code.append(node.value)
            case tree.Binary():
                self._operations(node, out)
            case tree.Unary():
                self.expression(node.operand, out)
                code.append("_" if node.operator == "-" else "!")
            case tree.Call():
                self._call(node, out)
            case tree.String():
                code += ("str",) if node.parts else ("str", "^")
                self.capture(node.parts, out)
                code.append("/str")
            case tree.DivertValue():
                code.append(self.link("^->", self.meanings[node]))
            case tree.ListValue(items=[only]) if only in self.meanings:
                self._name(only, out)
            case tree.ListValue():
                code.append({"list": dict(self.resolution.names.items[item.name][0] for item in node.items)})

    def _operations(self, node: tree.Node, out: Container) -> None:
        chain = []  # `a + b + c + ...` leans left, and can be longer than Python recurses
        while isinstance(node, tree.Binary):
            chain.append(node)
            node = node.left
        self.expression(node, out)
        for operation in reversed(chain):
            self.expression(operation.right, out)
            out.code.append("L^" if operation.operator == "^" else operation.operator)

    def _name(self, node: tree.Name, out: Container) -> None:
        meaning = self.meanings.get(node)
        if isinstance(meaning, tree.Global) and meaning.is_constant:
            if isinstance(meaning.value, tree.String):
                self.room.spend(len(meaning.value.literal or ""), node.position)
            self.expression(meaning.value, out)
            out.note(node.position)  # the value's text noted where it was declared
        elif isinstance(meaning, Place):
            out.code.append(self.link("CNT?", meaning))
        elif node in self.resolution.by_reference:
            out.code.append({"^var": variable_name(node.name, meaning), "ci": -1})
        else:
            out.code.append({"VAR?": variable_name(node.name, meaning)})

    def _call(self, node: tree.Call, out: Container) -> None:
        meaning = self.meanings.get(node)
        if isinstance(meaning, tree.ListDefinition):
            if not node.arguments:
                out.code.append({"list": {}, "origins": [node.name]})
                return
            out.code.append(f"^{node.name}")
        for argument in node.arguments:
            self.expression(argument, out)
        if meaning is None:
            out.code.append(BUILT_INS[node.name][1])
        elif isinstance(meaning, tree.ListDefinition):
            out.code.append("listInt")
        else:
            out.code.append(self._call_to(node, meaning))

    def _call_to(self, node: tree.Call, meaning: tree.Node) -> object:
        if isinstance(meaning, tree.Flow):
            return self.link("f()", meaning)
        if isinstance(meaning, tree.External):
            return {"x()": node.name, "exArgs": len(node.arguments)} if node.arguments else {"x()": node.name}
        return {"f()": variable_name(node.name, meaning), "var": True}


def variable_name(name: str, declaration: tree.Node | None) -> str:
    """A `ref` parameter gets a name that no variable can have.

    A divert opens no new frame, so under its own name it could replace the very variable that it
    refers to, and a runtime that follows such a reference overflows its stack.
    """
    return f"&{name}" if isinstance(declaration, tree.Parameter) and declaration.by_reference else name
