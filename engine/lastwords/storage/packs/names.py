"""The files that a tag could name, when its name is worked out in play, as in `# attach: day-{n}.log`."""

import re
from collections.abc import Iterator, Sequence

from lastwords.game.pack import split_tag
from lastwords.ink import Compiled, tree, walk
from lastwords.storage.packs.format import StoredPack

_ANYTHING = "[^/]*"
_FILE_ENDING = re.compile(r"\.\w{1,8}$")


def name_of_tag(tag: tree.Tag) -> str:
    opening = tag.parts[0] if tag.parts else None
    return split_tag(opening.text)[0] if isinstance(opening, tree.Text) else ""


def files_like(pack: StoredPack, compiled: Compiled, tag: tree.Tag, folder: str) -> Iterator[str]:
    """Their names from `folder`."""
    pattern = names_like(compiled, tag)
    start = len(folder) + 1 if folder else 0
    for path in pack.files.under(folder):
        if pattern.fullmatch(path[start:]):
            yield path[start:]


def names_like(compiled: Compiled, tag: tree.Tag) -> re.Pattern[str]:
    """The tag begins with its own name and a colon."""
    opening, *rest = tag.parts
    assert isinstance(opening, tree.Text)
    while rest and isinstance(last := rest[-1], tree.Text) and not last.text.strip():
        rest.pop()
    pattern = re.escape(opening.text.partition(":")[2].lstrip()) + _pattern_of(rest)
    if pattern == _ANYTHING:  # all that is known of the name is in the script's strings
        pattern = "|".join(_names_in_strings(compiled))
    return re.compile(pattern, re.IGNORECASE)


def _names_in_strings(compiled: Compiled) -> Iterator[str]:
    """A bare ending, such as ".log", is the last piece of a name that is joined together."""
    for node in walk(compiled.tree):
        last = node.parts[-1] if isinstance(node, tree.String) and node.parts else None
        if isinstance(node, tree.String) and isinstance(last, tree.Text) and _FILE_ENDING.search(last.text):
            is_piece = node.literal is not None and node.literal.startswith(".")
            yield (_ANYTHING if is_piece else "") + _pattern_of(node.parts)


def _pattern_of(parts: Sequence[tree.Node]) -> str:
    pattern = ""
    for part in parts:
        match part:
            case tree.Text():
                pattern += " *".join(map(re.escape, part.text.split(" ")))
            case tree.Conditional():
                pattern += f"(?:{'|'.join(_pattern_of(each.body.items) for each in part.branches)})?"
            case tree.Sequence():
                pattern += f"(?:{'|'.join(_pattern_of(each.items) for each in part.items)})?"
            case _:
                pattern += _ANYTHING
    return pattern
