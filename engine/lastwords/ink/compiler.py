"""The passes in order, and what they give."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from lastwords.ink import tree
from lastwords.ink.diagnostics import Diagnostic, Position, Quota, Report
from lastwords.ink.emit.marks import Mark
from lastwords.ink.emit.story import StoryEmitter
from lastwords.ink.files import Loader, Reader
from lastwords.ink.flow import DECLARATIONS, check_flow
from lastwords.ink.names import Names
from lastwords.ink.pitfalls import check_pitfalls
from lastwords.ink.resolve import Resolver


class Knot(Struct, frozen=True):
    name: str
    position: Position
    is_function: bool
    parameters: list[str]
    stitches: list[str]
    tags: list[str]  # those without logic that stand on lines of their own, before any other content


class Whole(Struct, frozen=True):
    """What only a compilation of the whole script gives. `recompile` goes on from the last three."""

    json: str
    warnings: list[Diagnostic]
    tree: tree.Story
    emitter: StoryEmitter
    pieces: Quota
    depths: dict[str, int]  # of the nesting in which each file starts


class Patch(Struct, frozen=True):
    """A script as the `kept` knots of another, and `json` for all the rest."""

    base: "Compiled"
    kept: set[str]
    json: str


class Compiled(Struct, frozen=True, eq=False, weakref=True):
    whole: Callable[[], Whole]
    sources: dict[str, str]  # each file's text, as it was given
    knots: dict[str, Knot]  # the root file's first
    variables: list[str]  # VAR and LIST
    externals: dict[str, int]  # how many parameters each has
    locate: Callable[[str], Position | None]  # the source of a runtime path, such as "knot.0.c-1.4"
    locate_opening: Callable[[str], Position]  # of the knot, choice or gather that a container stands for
    marks: list[Mark]  # the lines and choices, by number
    marked: dict[str, int]  # the number of each, by its instructions' paths
    patch: Patch | None = None

    @property
    def json(self) -> str:
        return self.whole().json

    @property
    def warnings(self) -> list[Diagnostic]:
        return self.whole().warnings

    @property
    def tree(self) -> tree.Story:
        return self.whole().tree

    def source_line(self, position: Position) -> str:
        return _lines_of(self.sources[position.file])[position.line - 1]


@lru_cache(maxsize=16)
def _lines_of(source: str) -> list[str]:
    return source.split("\n")


def compile_ink(source: str, name: str = "story.ink", *, loader: Loader | None = None) -> Compiled:
    """Compile a script to ink JSON, or raise `CompileError` with everything that is wrong with it.

    `loader` gets a path as it stands after INCLUDE, and returns that file's text or raises `LastWordsError`.
    """
    report = Report()
    reader = Reader(name, loader, report)
    story = reader.story(source)
    names = Names(story, report)
    resolution = Resolver(
        names,
        report,
        excused=None if reader.lacks_a_file else reader.unread_words,
        include_for=reader.include_for,
    ).resolve()
    for scope in names.scopes:
        check_flow(scope, report)
    report.stop_on_errors()
    for scope in names.scopes:
        check_pitfalls(scope, resolution, report)

    emitter = StoryEmitter(resolution, report)
    json, root = emitter.story(story)
    whole = Whole(json, report.in_order(), story, emitter, reader.pieces, reader.depths)
    return Compiled(
        whole=lambda: whole,
        sources=reader.sources,
        knots={knot.name: describe(knot) for knot in story.knots},
        variables=list(names.globals),
        externals={name: len(external.parameters) for name, external in names.externals.items()},
        locate=root.locate,
        locate_opening=root.locate_opening,
        marks=emitter.marks.all,
        marked=emitter.marks.by_path,
    )


def describe(knot: tree.Flow) -> Knot:
    tags: list[str] = []
    for item in knot.body.items:
        if isinstance(item, tree.Line) and item.parts and isinstance(item.parts[0], tree.Tag):
            tags += [text for tag in item.parts if isinstance(tag, tree.Tag) and (text := tag.literal)]
            if not isinstance(item.parts[-1], tree.Tag):
                break
        elif not isinstance(item, (*DECLARATIONS, tree.Todo)):
            break
    parameters = [parameter.name for parameter in knot.parameters]
    stitches = [stitch.name for stitch in knot.stitches]
    return Knot(knot.name, knot.position, knot.is_function, parameters, stitches, tags)
