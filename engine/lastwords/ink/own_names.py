"""A script's own names come before those of lastwords.ink, so that a new engine function breaks no story."""

import posixpath

from lastwords.ink import tree

GAME_INCLUDE = "lastwords.ink"


def with_own_names_first(story: tree.Story) -> tree.Story:
    """Leaves out each function of the include whose name the script has given to something else."""
    offered = {knot.name for knot in story.knots if knot.is_function and _is_included(knot)}
    if not offered:
        return story
    nodes = list(tree.walk(story))
    called = {node.name for node in nodes if isinstance(node, tree.Call)}
    taken = set()
    for node in nodes:
        name = _name_declared_by(node)
        # A script that calls the function and has a variable of its name has made a mistake, and is told so.
        if name in offered and not _is_included(node) and (name not in called or _can_be_called(node)):
            taken.add(name)
    if not taken:
        return story
    story.knots = [knot for knot in story.knots if not (knot.name in taken and _is_included(knot))]
    for node in nodes:
        if isinstance(node, tree.Weave):
            node.items = [
                item for item in node.items if not (isinstance(item, tree.External) and item.name in taken)
            ]
    return story


def _is_included(node: tree.Node) -> bool:
    return posixpath.basename(node.position.file) == GAME_INCLUDE


def _name_declared_by(node: tree.Node) -> str | None:
    match node:
        case tree.Flow() | tree.Global() | tree.ListDefinition() | tree.ListItem() | tree.Parameter():
            return node.name
        case tree.Assignment(operator="temp"):
            return node.name
        case tree.Choice() | tree.Gather():
            return node.label
    return None


def _can_be_called(node: tree.Node) -> bool:
    return isinstance(node, tree.ListDefinition) or (isinstance(node, tree.Flow) and node.is_function)
