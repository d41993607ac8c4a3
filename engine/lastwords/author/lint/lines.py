"""A script's lines of text, as far as they are known before play."""

from collections.abc import Iterator
from typing import NamedTuple

from lastwords.game.markup import without_markup
from lastwords.game.pack import Pack, split_tag
from lastwords.game.reckoning import names_tested
from lastwords.ink import Compiled, tree, walk

ANY_FACT = "*"  # stands for a fact whose name is worked out in play


class Written(NamedTuple):
    """A line, or what a choice says. `text` has every alternative in it, one after another."""

    node: tree.Node
    parts: list[tree.Node]
    speaker: str | None
    text: str
    choice: tree.Choice | None

    @property
    def tags(self) -> list[tuple[str, str]]:
        found = (each for part in self.parts for each in walk(part) if isinstance(each, tree.Tag))
        return [split_tag(tag.literal) for tag in found if tag.literal]


def lines_of(pack: Pack, compiled: Compiled) -> Iterator[Written]:
    """An alternative that has a speaker of its own, as in `{tired: AI: Later.}`, is a line too."""
    for node in walk(compiled.tree):
        if isinstance(node, tree.Line | tree.Choice):
            parts = node.parts if isinstance(node, tree.Line) else [*node.start, *node.after]
            yield from _written(pack, node, parts)


def tested_by(node: tree.Node) -> Iterator[str]:
    """The names in a `# test:` tag, on every branch."""
    if not (isinstance(node, tree.Tag) and node.parts and isinstance(node.parts[0], tree.Text)):
        return
    name, first = split_tag(node.parts[0].text)
    if name == "test":
        rest = [each for part in node.parts[1:] for each in walk(part)]
        in_strings = {text for each in rest if isinstance(each, tree.String) for text in each.parts}
        texts = [each.text for each in rest if isinstance(each, tree.Text) and each not in in_strings]
        yield from names_tested(" ".join([first, *texts]))
        if any(isinstance(each, tree.Output) for each in rest):
            yield ANY_FACT


def _written(pack: Pack, node: tree.Node, parts: list[tree.Node]) -> Iterator[Written]:
    opening = next((part for part in parts if not isinstance(part, tree.Text) or part.text.strip()), None)
    if isinstance(opening, tree.Conditional | tree.Sequence):
        rest = parts[parts.index(opening) + 1 :]
        bodies = opening.items if isinstance(opening, tree.Sequence) else [b.body for b in opening.branches]
        for body in bodies if opening.inline else ():
            yield from _written(
                pack, body, [*body.items, *(each for each in rest if isinstance(each, tree.Text | tree.Tag))]
            )
    elif text := without_markup("".join(_texts(parts)).strip()):
        yield Written(
            opening or node,
            parts,
            pack.split_line(text)[0],
            text,
            node if isinstance(node, tree.Choice) else None,
        )


def _texts(parts: list[tree.Node]) -> Iterator[str]:
    for part in parts:
        match part:
            case tree.Text():
                yield part.text
            case tree.Conditional(inline=True):
                yield " ".join("".join(_texts(branch.body.items)) for branch in part.branches)
            case tree.Sequence(inline=True):
                yield " ".join("".join(_texts(item.items)) for item in part.items)
            case tree.Output():
                yield "…"
