"""A format 1 pack: what it uses of format 2 in vain, and what changing the number would change."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from lastwords.author.findings import Finding, warning
from lastwords.author.lint.keys import KeyReader
from lastwords.author.lint.script import ScriptReader
from lastwords.bundled import ASSETS, INCLUDE, INCLUDE_1
from lastwords.game.pack import PLACEHOLDER, Pack
from lastwords.ink import Position, tree

_DECLARED = re.compile(r"^(?:EXTERNAL|VAR) (\w+)", re.MULTILINE)
_COMPACTIONS = ("compact", "auto_compact")
_PRUNED = "a compaction also clears the tool results of the last two turns, but for the newest two."
_WOULD = {True: "state", False: "get wrong", None: "not state"}
_DOES = {True: "states", False: "gets wrong", None: "does not state"}
_MOST_LINES = 3  # for each fact


def idle_keys(pack: Pack, keys: KeyReader) -> Iterator[Finding]:
    spec, needs = pack.spec, "needs `format: 2`"
    if spec.format > 1:
        return
    if spec.scored:
        yield keys.at("warning", "format", ("scored",), f"a score {needs}.")
    if pack.words.language != "en":
        problem = f"reading notes in this language {needs}. Format 1 reads them as English."
        yield keys.at("warning", "format", ("language",), problem)
    for index, episode in enumerate(spec.episodes):
        for event in episode.events.keys() & {"say", "note"}:
            path = ("episodes", index, "events", event)
            yield keys.at("warning", "format", path, f"the event `{event}` {needs}, and never runs.")


def moving(pack: Pack, keys: KeyReader, scripts: list[ScriptReader]) -> Iterator[Finding]:
    if pack.spec.format > 1:
        return
    moved = Pack(replace(pack.spec, format=2), pack.read)
    if any(line.speaker for script in scripts for line in script.lines):
        change = "the player can type lines to the AI, and it quotes what it cannot place in a note."
        yield keys.at("warning", "format", ("format",), change)
    yield from _phrases(moved, keys)
    yield from _lines(pack, moved, scripts)
    for index, episode in enumerate(pack.spec.episodes):
        if episode.compaction and episode.compaction.strategy != "window":
            yield keys.at("warning", "format", ("episodes", index, "compaction"), _PRUNED)
    for script in scripts:
        yield from _names(script)


def _phrases(moved: Pack, keys: KeyReader) -> Iterator[Finding]:
    book = moved.fact_book({})
    for name, fact in moved.spec.facts.items():
        for key, texts in (("match", fact.match), ("wrong", fact.wrong)):
            for index, text in enumerate(texts):
                if not PLACEHOLDER.search(text) and (name, key == "match") not in book.statements(text):
                    change = f'the phrase "{text}" would not match its own words. Reword it.'
                    yield keys.at("warning", "format", ("facts", name, key, index), change)


def _lines(pack: Pack, moved: Pack, scripts: list[ScriptReader]) -> Iterator[Finding]:
    books, told = (pack.fact_book({}), moved.fact_book({})), dict.fromkeys(pack.spec.facts, 0)
    lines = {line.node.position: line for script in scripts for line in script.lines}
    for at, line in lines.items():
        speaker, said = moved.split_line(line.text)
        if speaker and not line.speaker:
            yield warning("format", at, f"this would be {speaker}'s line, and cost tokens.")
        elif speaker and told:
            before, after = (dict(book.statements(said)) for book in books)
            for name in (name for name in before | after if before.get(name) != after.get(name)):
                told[name] += 1
                if told[name] <= _MOST_LINES:
                    would, now = _WOULD[after.get(name)], _DOES[before.get(name)]
                    change = f'this line would {would} the fact "{name}", which it {now} now.'
                    yield warning("format", at, change)


def _names(script: ScriptReader) -> Iterator[Finding]:
    compiled = script.compiled
    has_include = any(file.endswith(INCLUDE) for file in compiled.sources)
    own: list[tuple[str, Position]] = [(knot.name, knot.position) for knot in compiled.knots.values()]
    for node in script.nodes:
        match node:
            case tree.Global() | tree.ListDefinition() | tree.ListItem() | tree.Parameter():
                own.append((node.name, node.position))
            case tree.Assignment(operator="temp"):
                own.append((node.name, node.position))
            case tree.Call(arguments=[strategy, *_]) if node.name in _COMPACTIONS:
                yield from [warning("format", node.position, _PRUNED)] * (
                    script.literal(strategy) != "window"
                )
    for name, at in own if has_include else ():
        if name in _later_names() and not at.file.endswith(INCLUDE):
            yield warning("format", at, f'the name "{name}" would be taken by {INCLUDE}. Rename yours.')


@cache
def _later_names() -> set[str]:
    first, second = (_DECLARED.findall((ASSETS / name).read_text("utf-8")) for name in (INCLUDE_1, INCLUDE))
    return set(second) - set(first)
