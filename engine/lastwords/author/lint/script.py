"""The names that a script uses: speakers, tags, files, functions and what they are given."""

import difflib
import re
from collections.abc import Collection, Iterator
from functools import cached_property

from lastwords.author.findings import Finding, error, warning
from lastwords.author.graph import calls_in
from lastwords.author.lint.damage import damage_in, is_accidental
from lastwords.author.lint.lines import ANY_FACT, Written, lines_of, tested_by
from lastwords.bundled import INCLUDE
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.config import EpisodeConfig
from lastwords.game.functions import FUNCTIONS, names_of
from lastwords.game.lines import POEM_PLACEHOLDER, TAGS, TAGS_WITH_VALUE
from lastwords.game.pack import ACTIONS, has_path, split_tag
from lastwords.ink import Compiled, Position, tree, walk

_LIKE_A_SPEAKER = re.compile(r"([^\W\d_][\w.-]{0,23}(?: [\w.-]{1,16})?) ?: ")
_LIKENESS = 0.75
_ABOUT_THE_STORY = ("title", "author", "theme", "version", "format")  # ink's usual tags, at the top of a file
_RECKONING = ("test", "points", "consequence")


class ScriptReader:
    """`runs` is False once it has met something that would stop the engine from starting the episode."""

    def __init__(self, config: EpisodeConfig, compiled: Compiled) -> None:
        self.config = config
        self.compiled = compiled
        self.nodes = list(walk(compiled.tree))
        self.lines = list(lines_of(config.pack, compiled))
        self.runs = True
        self._sources = {file: text.split("\n") for file, text in compiled.sources.items()}
        self._constants = {
            n.name: n.value for n in self.nodes if isinstance(n, tree.Global) and n.is_constant
        }
        self._doubted: set[str] = set()
        tags = ((part, line) for line in self.lines for part in line.parts if isinstance(part, tree.Tag))
        self._accidents = {tag for tag, line in tags if is_accidental(tag, line, self._source(tag.position))}

    def findings(self) -> Iterator[Finding]:
        own = (node for node in self.nodes if not node.position.file.endswith(INCLUDE))
        if not any(isinstance(node, tree.Line | tree.Choice) for node in own):
            yield warning("ink", self.compiled.tree.position, "this script is empty. Write a line.")
        for line in self.lines:
            yield from self._speaker(line)
            yield from self._lone_reckoning_tags(line)
            yield from damage_in(line, self._source(line.node.position))
        for node in self.nodes:
            match node:
                case tree.Tag():
                    yield from self._tag(node)
                case tree.External():
                    yield from self._external(node)
                case tree.Call() if node.name in FUNCTIONS and node.name in self.compiled.externals:
                    yield from self._arguments(node)
                case tree.Choice():
                    yield from self._actions_in(node)

    def literal(self, node: tree.Node) -> str | None:
        node = self._constants.get(node.name, node) if isinstance(node, tree.Name) else node
        return node.literal if isinstance(node, tree.String) else None

    def _source(self, position: Position) -> str:
        return self._sources[position.file][position.line - 1]

    def _speaker(self, line: Written) -> Iterator[Finding]:
        named = None if line.speaker else _LIKE_A_SPEAKER.match(line.text)
        if named is None:
            return
        name, cast, at = named[1], self.config.pack.spec.cast, line.node.position
        problem = f'there is no speaker "{name}", so this is narration, which the AI does not hear.'
        alike = (each for each in cast if each.casefold() == name.casefold() or _is_slip(name, each))
        if near := next(alike, None):
            yield error("name", at, f'{problem} Did you mean "{near}"?')
        elif name.isupper() and self._is_first_doubt(f"speaker {name}"):
            yield warning("name", at, f"{problem} If it is a speaker, add it to `cast` in story.yaml.")

    def _is_first_doubt(self, about: str) -> bool:
        is_first = about not in self._doubted
        self._doubted.add(about)
        return is_first

    def _tag(self, tag: tree.Tag) -> Iterator[Finding]:
        at, is_fixed = tag.position, tag.literal is not None
        opening = tag.parts[0].text if tag.parts and isinstance(tag.parts[0], tree.Text) else ""
        name, value = split_tag(tag.literal or opening)
        if not name or not (is_fixed or ":" in opening) or tag in self._accidents:
            return
        if name.lower() in _ABOUT_THE_STORY and self._is_before_any_knot(at):
            return
        if name == "test" and (value or not is_fixed):
            yield from self._tested(tag)
        elif name not in TAGS:
            yield from self._unknown_tag(name, bool(value) or not is_fixed, at)
        elif name in TAGS_WITH_VALUE and is_fixed and not value:
            yield error("name", at, f"this tag needs a value, as in `# {name}: NAME`.")
        elif is_fixed and (problem := self._problem_with(name, value)):
            yield error("name", at, problem)
        elif name in ("scene", "next") and not self._heads_a_scene(tag):
            yield warning(
                "name", at, f"`# {name}` does nothing here. It belongs on the first lines of a scene's knot."
            )

    def _is_before_any_knot(self, at: Position) -> bool:
        return not any(k.position.file == at.file and k.position <= at for k in self.compiled.knots.values())

    def _tested(self, tag: tree.Tag) -> Iterator[Finding]:
        pack, names = self.config.pack, list(tested_by(tag))
        known = [*pack.facts, *pack.spec.engram.parts]
        if len(names) > 1 and (whole := split_tag(tag.literal or "")[1]) in known:
            yield error("name", tag.position, f'put an order in quotes: `# test: "{whole}"`.')
            return
        for name in names if ANY_FACT not in names else ():
            if name not in known and (tag.literal or not any(name in each for each in known)):
                yield error("name", tag.position, f"`# test:`: {unknown_name('fact', name, known)}")

    def _lone_reckoning_tags(self, line: Written) -> Iterator[Finding]:
        """A tag on a line of its own belongs to the next line, so the test may be there."""
        at, names = line.node.position, dict(line.tags).keys() & set(_RECKONING[1:])
        if names:
            near = self._sources[at.file][max(0, at.line - 4) : at.line]
            if not any(
                re.search(r"#\s*test\b", each)
                for each in near
                if each is near[-1] or each.lstrip()[:1] == "#"
            ):
                yield warning("name", at, f"`# {min(names)}` does nothing without a `# test:` on its line.")

    def _unknown_tag(self, name: str, has_value: bool, at: Position) -> Iterator[Finding]:
        first, _, rest = name.partition(" ")
        near = difflib.get_close_matches(name[:40].lower(), TAGS, n=1, cutoff=_LIKENESS)
        if first in TAGS_WITH_VALUE and " " not in rest and not has_value:
            yield error("name", at, f'this tag needs a colon. Did you mean "# {first}: {rest}"?')
        elif near:
            is_sure = has_value == (near[0] in TAGS_WITH_VALUE) and _is_slip(name.lower(), near[0])
            yield (error if is_sure else warning)(
                "name", at, f'there is no tag "{name}". Did you mean "{near[0]}"?'
            )
        elif self._is_first_doubt(f"tag {first}"):
            yield warning(
                "name",
                at,
                f'there is no tag "{name}", so the game ignores it. For the sign itself, write \\#.',
            )

    def _problem_with(self, tag: str, value: str) -> str | None:
        pack, compiled = self.config.pack, self.compiled
        if tag in ("attach", "poem"):
            try:
                text = pack.attachment(value)
            except LastWordsError as refusal:
                return str(refusal)
            unknown = [name for name in POEM_PLACEHOLDER.findall(text) if name not in compiled.variables]
            if tag == "poem" and unknown:
                return f"in {value}, {unknown_name('variable', unknown[0], compiled.variables)}"
        elif tag == "ask" and value not in compiled.variables:
            return unknown_name("variable", value, compiled.variables)
        elif tag == "ending" and pack.spec.endings and value not in pack.spec.endings:
            return f"in story.yaml {unknown_name('ending', value, pack.spec.endings)}"
        elif tag == "points" and not (value.isdecimal() and len(value) < 10):
            return f'`# points:` needs a whole number, and is given "{value[:40]}".'
        elif tag == "next" and not has_path(compiled, value):
            return unknown_name("knot", value, compiled.knots)
        return None

    def _heads_a_scene(self, tag: tree.Tag) -> bool:
        at = tag.position
        above = [k for k in self.compiled.knots.values() if k.position.file == at.file and k.position <= at]
        return bool(above) and tag.literal in above[-1].tags and "scene" in above[-1].tags

    def _external(self, external: tree.External) -> Iterator[Finding]:
        name, at, knots = external.name, external.position, self.compiled.knots
        if name in FUNCTIONS and len(external.parameters) != len(FUNCTIONS[name].parameters):
            self.runs = False
            wanted = f"{name}({', '.join(FUNCTIONS[name].parameters)})"
            yield error("name", at, f"the engine's function is `{wanted}`. Declare and call it so.")
        elif name not in FUNCTIONS:
            problem = f"in the engine {unknown_name('function', name, FUNCTIONS)}"
            if name in knots and knots[name].is_function:
                yield warning("name", at, f"{problem} The game runs its ink fallback instead.")
            else:
                self.runs &= not any(call.name == name for call in calls_in([self.compiled.tree]))
                yield error("name", at, problem)

    def _arguments(self, call: tree.Call) -> Iterator[Finding]:
        for kind, argument in zip(FUNCTIONS[call.name].parameters, call.arguments, strict=False):
            text, names = self.literal(argument), names_of(kind, self.config)
            if text is not None and kind == "number":
                yield error(
                    "name", argument.position, f'{call.name}() needs a number, and is given "{text}".'
                )
            elif text is not None and names is not None and text not in names:
                yield error("name", argument.position, f"{call.name}(): {unknown_name(kind, text, names)}")
            elif isinstance(argument, tree.Name) and names is not None and self._is_no_text(argument, names):
                problem = f'{call.name}() needs a name in quotes, as in {call.name}("{argument.name}").'
                yield error("name", argument.position, f"{problem} Without them it is given ink's own value.")

    def _is_no_text(self, argument: tree.Name, names: Collection[str]) -> bool:
        """Whether it is a knot, a label or a list; or a number or a flag that is called what was meant."""
        given = self._declarations.get(argument.name, [])
        is_a_number = any(isinstance(each, tree.Number) for each in given)
        has_text = any(isinstance(each, tree.String | tree.Parameter) for each in given)
        return not given or (argument.name in names and is_a_number and not has_text)

    @cached_property
    def _declarations(self) -> dict[str, list[tree.Node]]:
        """For each variable, constant and parameter, all that it is ever given."""
        found: dict[str, list[tree.Node]] = {}
        for node in self.nodes:
            if isinstance(node, tree.Global | tree.Assignment | tree.Parameter):
                found.setdefault(node.name, []).append(
                    node if isinstance(node, tree.Parameter) else node.value
                )
        return found

    def _actions_in(self, choice: tree.Choice) -> Iterator[Finding]:
        for call in calls_in([*choice.start, *choice.inside]):
            if call.name in ACTIONS and call.name in self.compiled.externals:
                problem = f"{call.name}() acts as soon as this choice is offered. Call it on a ~ line below."
                yield warning("name", call.position, problem)


def _is_slip(typed: str, meant: str) -> bool:
    """One letter added, lost or changed, or two swapped."""
    if len(typed) == len(meant):
        changed = sum(first != second for first, second in zip(typed, meant, strict=True))
        return (changed == 1 and (len(meant) > 2 or typed[0] == meant[0])) or (
            changed == 2 and sorted(typed) == sorted(meant)
        )
    shorter, longer = sorted((typed, meant), key=len)
    return len(shorter) > 1 and any(longer[:n] + longer[n + 1 :] == shorter for n in range(len(longer)))
