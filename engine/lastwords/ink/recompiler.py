"""Compiling only the knots that an edit has touched, and those that name something in them.

Whatever is in doubt, errors included, is left to a compilation of the whole, so messages have one source.
"""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.ink import limits, tree
from lastwords.ink.compiler import Compiled, Patch, describe
from lastwords.ink.diagnostics import CompileError, Position, Report
from lastwords.ink.emit.marks import Mark
from lastwords.ink.emit.story import StoryEmitter
from lastwords.ink.flow import DECLARATIONS, check_flow
from lastwords.ink.names import Names
from lastwords.ink.own_names import GAME_INCLUDE
from lastwords.ink.resolve import Resolution, Resolver
from lastwords.ink.source import COMMENT, Source
from lastwords.ink.syntax.statements import Parser

_COMMENT_OR_HEADING = re.compile(rf"{COMMENT.pattern}|\n(?P<heading>[ \t]*==)", re.DOTALL)
_NEXT_KNOT = "_the_next_knot"


class _NeedsWhole(Exception):
    """The edit may reach further than its knots."""


class _Part(NamedTuple):
    """A knot's text, or what a file has before its knots."""

    line: int
    text: str


class _Placed(NamedTuple):
    """A knot's nodes have lines from `line` on, and now stand `shift` lines further down."""

    line: int
    shift: int
    knot: str


def recompile(base: Compiled, sources: dict[str, str], whole: Callable[[], Compiled]) -> Compiled | None:
    """The script of `base`, whose files now hold `sources`. None if it must be compiled whole.

    It plays exactly as `whole()` does, which is called only for its JSON, its tree or its warnings.
    """
    if sources == base.sources:
        return base
    try:
        return _Edit(base, sources).compiled(whole)
    except (CompileError, _NeedsWhole):
        return None


class _Edit:
    def __init__(self, base: Compiled, sources: dict[str, str]) -> None:
        self._base, self._before, self._sources = base, base.whole(), sources
        self._report = Report()
        self._pieces = self._before.pieces.rest(self._report)
        self._placed = {name: [_Placed(1, 0, "")] for name in sources}
        self._parsed: set[str] = set()
        headings = [(name, part.line) for name, text in base.sources.items() for part in _parts(text)[1:]]
        if headings != [(knot.position.file, knot.position.line) for knot in base.tree.knots]:
            raise _NeedsWhole
        if sum(map(len, sources.values())) > limits.CHARACTERS:
            raise _NeedsWhole
        self._old_knots = dict(zip(headings, base.tree.knots, strict=True))

    def compiled(self, whole: Callable[[], Compiled]) -> Compiled:
        base = self._base
        knots = [knot for name in self._sources for knot in self._knots_in(name)]
        story = replace(base.tree, knots=knots)
        resolution = self._resolved(story)
        kept = {knot.name for knot in knots} - self._parsed - self._affected(resolution)
        emitter = StoryEmitter(resolution, self._report)
        emitter.go_on_from(self._before.emitter, kept)
        json, root = emitter.story(replace(story, knots=[knot for knot in knots if knot.name not in kept]))

        def locate(path: str) -> Position | None:
            position = (base if path.partition(".")[0] in kept else root).locate(path)
            return position and self._now(position)

        def locate_opening(path: str) -> Position:
            return self._now((base if path.partition(".")[0] in kept else root).locate_opening(path))

        return replace(
            base,
            whole=cache(lambda: whole().whole()),
            sources=self._sources,
            knots={knot.name: replace(describe(knot), position=self._now(knot.position)) for knot in knots},
            locate=locate,
            locate_opening=locate_opening,
            marks=[Mark(self._now(mark.position), mark.kind, mark.knot) for mark in emitter.marks.all],
            marked=emitter.marks.by_path,
            patch=Patch(base, kept, json),
        )

    def _knots_in(self, name: str) -> list[tree.Flow]:
        """An edited knot is parsed as if it stood past the old file's end, so no two nodes share a line."""
        old, (top, *parts) = _parts(self._base.sources[name]), _parts(self._sources[name])
        is_game_include = posixpath.basename(name) == GAME_INCLUDE  # whose names give way to the script's
        if top != old[0] or (is_game_include and parts != old[1:]):
            raise _NeedsWhole
        old_lines = {part.text: part.line for part in old[1:]}
        spare_line = old[-1].line + old[-1].text.count("\n") + 1
        knots = []
        for part in parts:
            if line := old_lines.get(part.text):
                knot = self._old_knots[name, line]
            else:
                line, spare_line = spare_line, spare_line + part.text.count("\n") + 1
                knot = self._parse(name, "\n" * (line - 1) + part.text, is_last=part is parts[-1])
                self._parsed.add(knot.name)
            knots.append(knot)
            self._placed[name].append(_Placed(line, part.line - line, knot.name))
        self._placed[name].sort()
        return knots

    def _parse(self, name: str, text: str, *, is_last: bool) -> tree.Flow:
        parser = Parser(Source(name, text, self._report), self._pieces, lambda _, at: tree.Weave(at, []))
        parser.depth = self._before.depths[name]
        opening, knots = parser.file()
        following = [] if is_last else [_NEXT_KNOT]
        if opening or not knots or [knot.name for knot in knots[1:]] != following:
            raise _NeedsWhole
        return knots[0]

    def _resolved(self, story: tree.Story) -> Resolution:
        earlier = self._before.emitter.resolution.names
        names = Names(story, self._report, earlier)
        declarations = _declarations_in_knots(names)
        includes = (node for node in declarations if isinstance(node, tree.Include))
        if declarations != _declarations_in_knots(earlier) or any(includes):
            raise _NeedsWhole
        if not names.externals.keys() <= names.top.inner.keys():
            raise _NeedsWhole  # if the game lacks the function too, play blames its first call of all
        resolution = Resolver(names, self._report, excused=set(), include_for=lambda _: None).resolve()
        for scope in names.scopes[1:]:
            if self._place_of(scope.body.position).knot in self._parsed:
                check_flow(scope, self._report)
        self._report.stop_on_errors()
        return resolution

    def _affected(self, now: Resolution) -> set[str]:
        """The knots in which a name means something new, or a place's visits begin or cease to be counted."""
        before = self._before.emitter.resolution
        nodes = {node for node, _ in now.meanings.items() ^ before.meanings.items()}
        nodes |= {place for place, _ in now.counted.items() ^ before.counted.items()}
        if any(constant.value in nodes for constant in now.names.constants.values()):
            raise _NeedsWhole  # its value is written out wherever it is used
        return {self._place_of(node.position).knot for node in nodes}

    def _place_of(self, position: Position) -> _Placed:
        placed = self._placed[position.file]
        return placed[bisect_right(placed, (position.line + 1,)) - 1]

    def _now(self, position: Position) -> Position:
        shift = self._place_of(position).shift
        return Position(position.file, position.line + shift, position.column) if shift else position


@lru_cache(maxsize=64)
def _parts(source: str) -> list[_Part]:
    """All but the last end in a heading, since an unfinished line can swallow the one that follows."""
    text = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))
    starts = [found.start() for found in _COMMENT_OR_HEADING.finditer(f"\n{text}") if found["heading"]]
    parts, line, start = [], 1, 0
    for end in starts:
        parts.append(_Part(line, f"{text[start:end]}== {_NEXT_KNOT}"))
        line, start = line + text.count("\n", start, end), end
    return [*parts, _Part(line, text[start:])]


def _declarations_in_knots(names: Names) -> list[tree.Node]:
    kinds = {*DECLARATIONS, tree.Include}
    return [node for scope in names.scopes[1:] for node in scope.named if type(node) in kinds]
