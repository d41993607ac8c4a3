"""Nests a flat run of statements by its bullets, and works out where each loose end is gathered."""

from lastwords.ink import tree
from lastwords.ink.diagnostics import Position

Point = tree.Choice | tree.Gather


def weave(position: Position, statements: list[tree.Node], *, in_block: bool = False) -> tree.Weave:
    """Between braces the first bullet sets the outer depth; elsewhere it is 1."""
    outer_depth = next((each.depth for each in statements if isinstance(each, Point)), 1) if in_block else 1
    whole = tree.Weave(position, [])
    levels = [(outer_depth, whole)]
    for statement in statements:
        if isinstance(statement, Point):
            while len(levels) > 1 and statement.depth <= levels[-2][0]:
                levels.pop()
            if statement.depth > levels[-1][0]:
                inner = tree.Weave(statement.position, [])
                _open_end(levels[-1][1]).append(inner)
                levels.append((statement.depth, inner))
            levels[-1][1].items.append(statement)
        else:
            _open_end(levels[-1][1]).append(statement)
    _gather_loose_ends(whole, outermost=True)
    return whole


def has_points(weave: tree.Weave) -> bool:
    return any(isinstance(item, Point) for item in weave.items)


def _open_end(weave: tree.Weave) -> list[tree.Node]:
    """Where the next statement belongs: in the latest choice, unless a gather has come since."""
    if weave.items and isinstance(last := weave.items[-1], tree.Choice):
        return last.body
    return weave.items


def _gather_loose_ends(weave: tree.Weave, *, outermost: bool = False) -> list[Point]:
    """Link choices and gathers to the gather that they run on to. Those left over rise to the outer weave."""
    loose: list[Point] = []
    gather: tree.Gather | None = None  # the latest, while only plain content has followed it
    aside: Point | None = None
    choice_seen = False
    for item in weave.items:
        if isinstance(item, tree.Gather):
            item.fallen_into = not choice_seen
            for end in loose:
                end.rejoins = item
            loose, gather, choice_seen = [], item, False
        elif isinstance(item, tree.Choice):
            if loose and loose[-1] is aside:
                loose.pop()  # a deeper gather with nothing to gather runs on to this choice
            gather, choice_seen = None, True
            deeper = item.body[-1] if item.body else None
            loose += _gather_loose_ends(deeper) if isinstance(deeper, tree.Weave) else [item]
        elif isinstance(item, tree.Weave):
            loose += _gather_loose_ends(item)
            if gather and not any(isinstance(inner, tree.Choice | tree.Weave) for inner in item.items):
                aside = loose[-1]
            gather = None
        elif isinstance(item, tree.Include) and outermost:
            loose += _gather_loose_ends(item.body, outermost=True)
    return [*loose, gather] if gather else loose
