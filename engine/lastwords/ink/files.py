"""A root file and all that it includes, parsed into one story."""

import posixpath
import re
from collections.abc import Callable
from functools import cached_property

from lastwords.errors import LastWordsError
from lastwords.ink import limits, tree
from lastwords.ink.diagnostics import Position, Quota, Report
from lastwords.ink.own_names import GAME_INCLUDE, with_own_names_first
from lastwords.ink.source import Source
from lastwords.ink.syntax.statements import Parser
from lastwords.ink.weave import weave

Loader = Callable[[str], str]

_DECLARED = re.compile(r"^(?:EXTERNAL|===) (\w+)", re.MULTILINE)


class Reader:
    def __init__(self, root: str, loader: Loader | None, report: Report) -> None:
        self.sources: dict[str, str] = {}
        self.depths: dict[str, int] = {}
        self.unread_words: set[str] = set()
        self.lacks_a_file = False
        self._root = root
        self._folder = posixpath.dirname(_normal_path(root))
        self._loader = loader
        self._report = report
        self._open: list[str] = []
        self._knots: dict[str, list[tree.Flow]] = {}
        too_long = "The story has more than {:,} {}. Split it in two."
        self._characters = Quota(report, limits.CHARACTERS, too_long.format(limits.CHARACTERS, "characters"))
        self.pieces = Quota(report, limits.PIECES, too_long.format(limits.PIECES, "pieces of text and logic"))

    def story(self, text: str) -> tree.Story:
        start = Position(self._root, 1, 1)
        statements = self._parse(self._root, text, start, depth=0)
        # Whatever is left open outside knots gathers at the end, where the story is done.
        end = statements[-1].position if statements else start
        body = weave(start, [*statements, tree.Gather(end, 1, None)])
        story = tree.Story(start, body, [knot for name in self.sources for knot in self._knots[name]])
        return with_own_names_first(story)

    def include_for(self, name: str) -> str | None:
        """The game's own include, if the script lacks it and it declares this name."""
        return GAME_INCLUDE if name in self._names_left_out else None

    @cached_property
    def _names_left_out(self) -> set[str]:
        if self._loader is None or GAME_INCLUDE in map(posixpath.basename, self.sources):
            return set()
        try:
            return set(_DECLARED.findall(self._loader(GAME_INCLUDE)))
        except (LastWordsError, LookupError, OSError):  # the script did not ask for it, so no failure counts
            return set()

    def _parse(self, name: str, text: str, wanted_at: Position, depth: int) -> list[tree.Node]:
        self._characters.spend(len(text), wanted_at)
        self.sources[name] = text
        source = Source(name, text, self._report)
        parser: Parser = Parser(source, self.pieces, lambda path, at: self._include(path, at, parser.depth))
        parser.depth = self.depths[name] = depth
        self._open.append(name)
        statements, self._knots[name] = parser.file()
        self._open.pop()
        self.unread_words |= parser.unread_words
        return statements

    def _include(self, path: str, position: Position, depth: int) -> tree.Weave:
        name = _normal_path(posixpath.join(self._folder, _normal_path(path)))
        if name == _normal_path(self._root):
            name = self._root
        if name in self._open:
            circle = " includes ".join([*self._open[self._open.index(name) :], name])
            self._report.error(position, f"These files go round in a circle: {circle}. Remove this line.")
        elif name not in self.sources and (text := self._load(path, position)) is not None:
            return weave(position, self._parse(name, text, position, depth + 1))
        return tree.Weave(position, [])

    def _load(self, path: str, position: Position) -> str | None:
        if len(self._open) > limits.INCLUDE_DEPTH or len(self.sources) >= limits.FILES:
            self._report.give_up(
                position,
                f"A story can have {limits.FILES:,} files, included at most {limits.INCLUDE_DEPTH} deep.",
            )
        try:
            if self._loader is None:
                raise LastWordsError(f"'{path}' cannot be included: no loader was given to compile_ink.")
            return self._loader(path)
        except LastWordsError as error:
            self.lacks_a_file = True
            self._report.error(position, str(error))
            return None


def _normal_path(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))
