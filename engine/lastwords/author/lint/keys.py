"""story.yaml against the scripts and the tokenizer: events, facts, endings, jobs, budgets and allowances."""

import contextlib
from collections.abc import Collection, Iterator

from lastwords.author.findings import Finding, Severity
from lastwords.author.lint.lines import ANY_FACT, tested_by
from lastwords.author.lint.script import ScriptReader
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.config import ROOM_TO_LIVE, EpisodeConfig
from lastwords.game.facts import PLACEHOLDER
from lastwords.game.functions import FUNCTIONS
from lastwords.game.pack import Pack, has_path, split_tag
from lastwords.ink import Compiled, tree
from lastwords.reader.phrases.phrases import compiled as compiled_phrase
from lastwords.storage.packs.loading import PackOnDisk
from lastwords.storage.yaml_text import KeyPath
from lastwords.window.memory import Memory, cost_of
from lastwords.window.window import size_of

_OFFERED_AS_MEMORY = ("summarize_as", "dream_of")


class KeyReader:
    def __init__(self, found: PackOnDisk) -> None:
        self._found = found
        self._pack = found.pack
        self._spec = found.pack.spec

    def at(self, severity: Severity, kind: str, path: KeyPath, message: str) -> Finding:
        keys = self._found.keys
        file, line = (keys.name, keys.line_of(path)) if keys else (str(self._found.root), 1)
        return Finding(severity, file, line, message, kind)

    def events(self, number: int, compiled: Compiled) -> Iterator[Finding]:
        for event, path in self._pack.episode(number).events.items():
            if not has_path(compiled, path):
                knots = compiled.knots.values()
                known = [knot.name for knot in knots if has_path(compiled, knot.name)]
                if "." in path:
                    known += [f"{knot.name}.{stitch}" for knot in knots for stitch in knot.stitches]
                problem = unknown_name("knot", path, known)
                if path in compiled.knots:
                    problem = f'"{path}" is a function or has parameters. An event needs a plain knot.'
                yield self.at(
                    "error", "name", ("episodes", number - 1, "events", event), f"{event}: {problem}"
                )

    def budget(self, config: EpisodeConfig) -> Iterator[Finding]:
        rules = size_of(config.opening())
        if config.budget - rules < ROOM_TO_LIVE:
            problem = (
                f"a budget of {config.budget} cannot work: the rules take {rules} tokens, and a life "
                f"needs at least {ROOM_TO_LIVE} more. Raise `budget`, or shorten `system`."
            )
            yield self.at("error", "budget", ("episodes", config.number - 1, "budget"), problem)

    def allowances(self, config: EpisodeConfig) -> Iterator[Finding]:
        episode, here = config.episode, ("episodes", config.number - 1)
        yield from self._allowance(config, (*here, "carry"), episode.carry)
        largest = episode.carry
        if quicksave := episode.quicksave:
            yield from self._allowance(config, (*here, "quicksave", "allowance"), quicksave.allowance)
            largest = max(largest, quicksave.allowance)
            if quicksave.allowance < episode.carry:
                problem = "this allowance is less than `carry`, so nobody gains by saving. Raise it."
                yield self.at("warning", "budget", (*here, "quicksave", "allowance"), problem)
        parts = self._spec.engram.parts.values()
        engram = cost_of((Memory("engram", part) for part in parts), config.tokenizer)
        if episode.engram == "carried" and engram > largest:
            problem = f"the engram costs {engram} tokens, and no allowance here holds it. Raise one."
            yield self.at("warning", "budget", (*here, "engram"), problem)

    def _allowance(self, config: EpisodeConfig, path: KeyPath, wanted: int) -> Iterator[Finding]:
        smallest = cost_of([Memory("note", "x")], config.tokenizer)
        if config.allowance(wanted) < wanted:
            is_written = self._found.keys is not None and path in self._found.keys.lines
            problem = (
                f"an allowance of {wanted} cannot work: after the rules, a budget of {config.budget} has "
                f"room to carry {config.allowance(wanted)} at most, and then none to live in. "
                f"Lower `{path[-1]}`, or raise `budget`."
            )
            yield self.at("error" if is_written else "warning", "budget", path, problem)
        elif 0 < wanted < smallest:
            problem = f"an allowance of {wanted} holds nothing: a note of one word costs {smallest}."
            yield self.at("warning", "budget", path, f"{problem} Raise `{path[-1]}`.")

    def jobs(self) -> Iterator[Finding]:
        for name, job in self._spec.jobs.items():
            try:
                self._pack.read(job.file)
            except LastWordsError as refusal:
                yield self.at("error", "name", ("jobs", name, "file"), str(refusal))

    def hints(self) -> Iterator[Finding]:
        for name in self._spec.hints:
            if name not in self._spec.endings:
                problem = f"in `endings` {unknown_name('ending', name, self._spec.endings)}"
                yield self.at("error", "name", ("hints", name), problem)

    def episode_ids(self) -> Iterator[Finding]:
        """Two with the same `id` are refused on loading, but an episode that has none goes by its file."""
        first: dict[str, int] = {}
        for index, episode in enumerate(self._spec.episodes):
            name = episode.id or episode.file
            if first.setdefault(name, index) != index:
                problem = f'a save knows this episode as "{name}", and episode {first[name] + 1} too.'
                yield self.at(
                    "warning", "name", ("episodes", index), f"{problem} Give it an `id` of its own."
                )

    def phrases(self, scripts: list[ScriptReader]) -> Iterator[Finding]:
        variables = {name: None for script in scripts for name in script.compiled.variables}
        for name, fact in self._spec.facts.items():
            for key, texts in (("match", fact.match), ("wrong", fact.wrong)):
                for index, text in enumerate(texts):
                    path = ("facts", name, key, index)
                    if unknown := [each for each in PLACEHOLDER.findall(text) if each not in variables]:
                        yield self.at("error", "name", path, unknown_name("variable", unknown[0], variables))
                    elif not self._words_of(text) and not _only_qualifies(text, self._pack):
                        yield self.at("warning", "fact", path, f'"{text}" has no words, so it never matches.')
                    elif key == "wrong" and self._words_of(text) in filter(
                        None, map(self._words_of, fact.match)
                    ):
                        problem = f'"{text}" has the same words as a `match` phrase. Change one.'
                        yield self.at("warning", "fact", path, problem)

    def _words_of(self, text: str) -> object:
        """What a note must hold to fill the phrase, or None if that is nothing."""
        filled = compiled_phrase(PLACEHOLDER.sub(r"\1", text), self._pack.reader.language)
        slots = [
            frozenset((tuple((word.root, word.figure) for word in each.words), each.bounds) for each in slot)
            for slot in filled.slots
        ]
        order = tuple(slots) if filled.ordered or filled.roles else frozenset(slots)
        return (order, filled.negative, filled.near, filled.barred_roots) if slots else None

    def idle_facts(self, scripts: list[ScriptReader], told_in_play: Collection[str]) -> Iterator[Finding]:
        book = self._pack.fact_book({})
        heard = {name for text in self._heard(scripts) for name, right in book.statements(text) if right}
        narration = (line.text for script in scripts for line in script.lines if not line.speaker)
        narrated = {name for text in narration for name, right in book.statements(text) if right}
        asked = {name for script in scripts for name in _facts_asked_for(script)}
        for name, fact in self._spec.facts.items():
            is_typed = any(PLACEHOLDER.search(text) for text in (fact.says, *fact.match))
            if name not in heard and name not in told_in_play and not (is_typed or fact.optional):
                why = (
                    "only narration states it, which the AI does not hear"
                    if name in narrated
                    else f'none has all the words of a phrase such as "{book.example(name)}" in one clause'
                )
                yield self.at(
                    "warning", "fact", ("facts", name), f'no line teaches the fact "{name}": {why}.'
                )
            if name not in asked and ANY_FACT not in asked and not fact.optional:
                problem = (
                    f'no scene asks for the fact "{name}". Let it pay off with knows("{name}"), or remove it.'
                )
                yield self.at("warning", "fact", ("facts", name), problem)

    def _heard(self, scripts: list[ScriptReader]) -> Iterator[str]:
        """All that the pack itself can put into a window."""
        spec = self._spec
        yield from (spec.system, spec.tools, *spec.engram.parts.values())
        for episode in spec.episodes:
            yield from (episode.system or "", episode.tools or "")
            for feature in episode.clipboard.features if episode.clipboard else ():
                yield from (feature.title, feature.check)
        for job in spec.jobs.values():
            with contextlib.suppress(LastWordsError):
                yield job.run(self._pack.read(job.file))
        for script in scripts:
            yield from (line.text for line in script.lines if line.speaker or "progress" in dict(line.tags))
            for node in script.nodes:
                if isinstance(node, tree.Call) and node.name in _OFFERED_AS_MEMORY:
                    yield from filter(None, map(script.literal, node.arguments))
                elif isinstance(node, tree.Tag) and (tag := split_tag(node.literal or ""))[0] == "attach":
                    with contextlib.suppress(LastWordsError):
                        yield self._pack.attachment(tag[1])


def _only_qualifies(text: str, pack: Pack) -> bool:
    """`-word` and `(word)` may stand alone, and bear on the fact's other phrases."""
    filled = compiled_phrase(text, pack.reader.language)
    return bool(filled.barred or filled.optional)


def _facts_asked_for(script: ScriptReader) -> Iterator[str | None]:
    """Where a name is worked out in play, any string in the script may be it; if it is built, any fact."""
    is_open = False
    for node in script.nodes:
        yield from tested_by(node)
        if isinstance(node, tree.Call) and node.name in FUNCTIONS:
            for kind, argument in zip(FUNCTIONS[node.name].parameters, node.arguments, strict=False):
                if kind == "fact":
                    name = script.literal(argument)
                    is_open |= name is None
                    yield (
                        ANY_FACT if name is None and isinstance(argument, tree.String | tree.Binary) else name
                    )
    yield from map(script.literal, script.nodes) if is_open else ()
