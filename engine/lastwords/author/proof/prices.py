"""What each line of a script costs, as far as that is known before play."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from lastwords.errors import LastWordsError
from lastwords.game.markup import without_markup
from lastwords.game.pack import Pack, split_tag
from lastwords.ink import tree
from lastwords.ink.vm.output import tidied
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import message

_MOST_WORDINGS = 32


class Wording(NamedTuple):
    """One way for a line to come out. It is `open` if play adds to it: a variable, or glue."""

    text: str = ""
    attached: tuple[str, ...] = ()
    open: bool = False


class Price(NamedTuple):
    least: int
    most: int
    open: bool

    def __str__(self) -> str:
        figures = f"{self.least:,}\u2013{self.most:,}" if self.most > self.least else f"{self.least:,}"
        return f"{figures}+" if self.open else figures


def messages_of(pack: Pack, node: tree.Line | tree.Choice) -> Iterator[tuple[str, str, bool]]:
    """Each message that the line may be: its speaker, its text, and whether play adds to that."""
    for wording in _wordings(node.parts if isinstance(node, tree.Line) else [*node.start, *node.after]):
        speaker, text = pack.split_line(without_markup(tidied(wording.text).strip(" ")))
        if speaker:
            for file in wording.attached:
                with contextlib.suppress(LastWordsError):  # the page says so where the file would be
                    attachment = pack.attachment(file)
                    text += f"\n{attachment}" if text and not text.endswith("\n") else attachment
            yield speaker, text, wording.open


def price_of(pack: Pack, tokenizer: Tokenizer, messages: list[tuple[str, str, bool]]) -> Price | None:
    costs = [message(tokenizer, pack.spec.cast[speaker].role, text).cost for speaker, text, _ in messages]
    return Price(min(costs), max(costs), any(is_open for *_, is_open in messages)) if costs else None


def _wordings(parts: list[tree.Node]) -> list[Wording]:
    found = [Wording()]
    for part in parts:
        found = [
            Wording(first.text + then.text, first.attached + then.attached, first.open or then.open)
            for first in found
            for then in _ways(part)
        ]
        if len(found) > _MOST_WORDINGS:  # the cheapest and the dearest are among the shortest and the longest
            found.sort(key=lambda each: len(each.text))
            found = found[: _MOST_WORDINGS // 2] + found[-_MOST_WORDINGS // 2 :]
    return found


def _ways(part: tree.Node) -> list[Wording]:
    match part:
        case tree.Text():
            return [Wording(part.text)]
        case tree.Tag() if split_tag(part.literal or "")[0] == "attach":
            return [Wording(attached=(split_tag(part.literal or "")[1],))]
        case tree.Tag(parts=[tree.Text(text=opening), *_]) if split_tag(opening)[0] == "attach":
            return [Wording(open=True)]
        case tree.Conditional(inline=True):
            ways = [way for branch in part.branches for way in _wordings(branch.body.items)]
            return [*ways, Wording()] if len(part.branches) == 1 else ways
        case tree.Sequence(inline=True):
            ways = [way for item in part.items for way in _wordings(item.items)]
            return [*ways, Wording()] if part.ending == "once" else ways
    return [Wording(open=isinstance(part, tree.Output | tree.Glue))]
