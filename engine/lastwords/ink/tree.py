"""The syntax tree: plain data, each node with its position. Nodes compare and hash by identity."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec import Struct

from lastwords.ink.diagnostics import Position


class Node(Struct, eq=False):
    position: Position
    holds: ClassVar[tuple[str, ...]] = ()  # the fields that hold child nodes, in source order


def walk(node: Node) -> Iterator[Node]:
    """The node and everything inside it, in source order, parents first."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        for field in node.holds[::-1]:
            held = getattr(node, field)
            if isinstance(held, list):
                waiting += held[::-1]
            elif held is not None:
                waiting.append(held)


# Expressions


class Number(Node):
    value: bool | int | float


class String(Node):
    parts: list[Node]
    holds = ("parts",)

    @property
    def literal(self) -> str | None:
        """The text, unless logic has a part in it."""
        return _literal(self.parts)


class Name(Node):
    """A variable, constant, list item or read count. Dots stay in the name: `knot.stitch`."""

    name: str


class ListValue(Node):
    items: list[Name]


class DivertValue(Node):
    target: str


class Call(Node):
    name: str
    arguments: list[Node]
    holds = ("arguments",)


class Unary(Node):
    operator: Literal["-", "!"]
    operand: Node
    holds = ("operand",)


class Binary(Node):
    """The operator is always a symbol: `and` is `&&`, `has` is `?`."""

    operator: str
    left: Node
    right: Node
    holds = ("left", "right")


# The parts of a line


class Text(Node):
    text: str


class Glue(Node):
    pass


class Tag(Node):
    parts: list[Node]
    holds = ("parts",)

    @property
    def literal(self) -> str | None:
        """The text as the game gets it, unless logic has a part in it."""
        text = _literal(self.parts)
        return None if text is None else " ".join(filter(None, text.replace("\t", " ").split(" ")))


class Output(Node):
    """`{expression}`"""

    expression: Node
    holds = ("expression",)


class Branch(Node):
    """Without a condition, it is the `else`, or what is shown when the conditional's subject is true."""

    condition: Node | None
    body: Weave
    is_else: bool = False
    holds = ("condition", "body")


class Conditional(Node):
    """With a subject and branches that have conditions, it is a switch."""

    subject: Node | None
    branches: list[Branch]
    inline: bool
    holds = ("subject", "branches")


class Sequence(Node):
    ending: Literal["stopping", "cycle", "once"]
    shuffled: bool
    items: list[Weave]
    inline: bool
    holds = ("items",)


class Divert(Node):
    target: str
    arguments: list[Node]
    kind: Literal["divert", "tunnel", "thread"] = "divert"
    holds = ("arguments",)


class TunnelReturn(Node):
    onwards: Divert | None
    holds = ("onwards",)


# Statements


class Line(Node):
    """A line of content. One that starts with a tag or a divert outputs no line break."""

    parts: list[Node]
    breaks: bool
    holds = ("parts",)


class Assignment(Node):
    """`x++` is `x += 1`."""

    name: str
    operator: Literal["temp", "=", "+=", "-="]
    value: Node
    holds = ("value",)


class Evaluation(Node):
    """`~ call()`"""

    call: Call
    holds = ("call",)


class Return(Node):
    value: Node | None
    holds = ("value",)


class Todo(Node):
    text: str


class Global(Node):
    name: str
    value: Node
    is_constant: bool
    holds = ("value",)


class ListItem(Node):
    name: str
    value: int
    included: bool


class ListDefinition(Node):
    name: str
    items: list[ListItem]
    holds = ("items",)


class External(Node):
    name: str
    parameters: list[str]


class Include(Node):
    path: str
    body: Weave  # the file's content outside knots
    holds = ("body",)


class Gather(Node):
    depth: int
    label: str | None
    fallen_into: bool = False  # no choice stands between it and the gather before
    rejoins: Gather | None = None  # where the flow goes when the content after it runs out


class Choice(Node):
    """`* (label) {conditions} start[inside]after`, then the `body` that follows on later lines."""

    depth: int
    sticky: bool
    label: str | None
    conditions: list[Node]
    start: list[Node]
    inside: list[Node]
    after: list[Node]
    is_fallback: bool
    body: list[Node] = []
    rejoins: Gather | None = None
    holds = ("conditions", "start", "inside", "after", "body")


class Weave(Node):
    """Statements, choices and gathers of one depth. Deeper ones are a `Weave` among them or in a choice."""

    items: list[Node]
    holds = ("items",)


class Parameter(Node):
    name: str
    by_reference: bool
    is_divert: bool


class Flow(Node):
    """A knot, a function or a stitch."""

    name: str
    parameters: list[Parameter]
    is_function: bool
    body: Weave
    stitches: list[Flow]
    holds = ("parameters", "body", "stitches")


class Story(Node):
    body: Weave
    knots: list[Flow]
    holds = ("body", "knots")


def _literal(parts: list[Node]) -> str | None:
    texts = [part.text for part in parts if isinstance(part, Text)]
    return "".join(texts) if len(texts) == len(parts) else None
