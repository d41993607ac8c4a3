"""Checks how the story moves: what a function may hold, and where the flow can run out."""

from collections.abc import Iterator

from lastwords.ink import tree
from lastwords.ink.diagnostics import Report
from lastwords.ink.names import Scope
from lastwords.ink.weave import has_points

DECLARATIONS = (tree.Global, tree.ListDefinition, tree.External)


def check_flow(scope: Scope, report: Report) -> None:
    flow = scope.flow
    in_function = flow is not None and flow.is_function
    for node in scope.nodes:
        match node:
            case tree.Text() | tree.Line():
                pass
            case tree.Todo():
                report.warn(node.position, f"TODO: {node.text}")
            case tree.Return() if not in_function:
                report.error(node.position, "Only a function can return. A tunnel ends with '->->'.")
            case tree.TunnelReturn() if in_function:
                report.warn(node.position, "'->->' ends a tunnel. A function ends with '~ return'.")
            case tree.Choice() | tree.Divert() if in_function:
                what = "offer choices" if isinstance(node, tree.Choice) else "divert"
                report.error(node.position, f"A function cannot {what}. Make it a knot, and use a tunnel.")
            case tree.Choice():
                _refuse_diverts([*node.start, *node.inside], "the text of a choice", report)
            case tree.String():
                _refuse_diverts(node.parts, "a string", report)
            case tree.Conditional(inline=False) | tree.Sequence(inline=False):
                _check_choices_in_braces(node, report)
    if flow is None:
        return
    if in_function:
        for stitch in flow.stitches:
            report.error(stitch.position, "A function cannot have stitches. For a knot, write '==='.")
        if scope.outer and scope.outer.flow:
            report.error(flow.position, "A stitch cannot be a function. Head it '=== function'.")
    elif not enters_first_stitch(flow) and not report.has_errors:  # a line with an error may be the way on
        advice = f" To go on to the stitch, add '-> {flow.stitches[0].name}'." if flow.stitches else ""
        for end in _loose_ends(flow.body):
            report.warn(
                end.position,
                "The story can run out after this line."
                + (advice or " Add a divert, '-> DONE' or '-> END'."),
            )


def enters_first_stitch(knot: tree.Flow) -> bool:
    """A knot with no content of its own starts at its first stitch."""
    if not knot.stitches or knot.stitches[0].parameters:
        return False
    return all(isinstance(item, (*DECLARATIONS, tree.Todo)) for item in knot.body.items)


def _refuse_diverts(parts: list[tree.Node], where: str, report: Report) -> None:
    for part in parts:
        if not isinstance(part, tree.Text):
            for node in tree.walk(part):
                if isinstance(node, tree.Divert | tree.TunnelReturn | tree.Choice | tree.Return):
                    report.error(node.position, f"The story cannot move on from inside {where}.")


def _check_choices_in_braces(node: tree.Conditional | tree.Sequence, report: Report) -> None:
    for body in node.items if isinstance(node, tree.Sequence) else [branch.body for branch in node.branches]:
        if has_points(body):
            for end in _loose_ends(body):
                report.error(
                    end.position,
                    "A choice between braces is never gathered, so it must end in a divert. "
                    "Add one, or write the choice as '* {condition} text'.",
                )


def _loose_ends(weave: tree.Weave) -> Iterator[tree.Node]:
    """The last statement of each stretch that no gather collects and that has no way on in it."""
    ending: list[tree.Node] | None = [weave]  # None once a choice or a deeper weave takes the flow over
    gathered = False
    for item in weave.items:
        if isinstance(item, tree.Gather):
            ending, gathered = [item], item.rejoins is not None
        elif isinstance(item, tree.Weave):
            ending = None
            yield from _loose_ends(item)
        elif isinstance(item, tree.Choice):
            ending = None
            if item.body and isinstance(deeper := item.body[-1], tree.Weave):
                yield from _loose_ends(deeper)
            elif item.rejoins is None and not _moves_on([*item.after, *item.body]):
                yield item.body[-1] if item.body else item
        elif ending is not None and not isinstance(item, DECLARATIONS):
            ending.append(item)
    if ending is not None and not gathered and not _moves_on(ending[1:]):
        yield ending[-1]


def _moves_on(statements: list[tree.Node]) -> bool:
    return any(
        isinstance(node, tree.TunnelReturn | tree.Todo)
        or (isinstance(node, tree.Divert) and node.kind == "divert")
        for statement in reversed(statements)
        for node in tree.walk(statement)
    )
