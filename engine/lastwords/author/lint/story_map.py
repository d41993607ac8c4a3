"""The story's map: its file, and the variables that it follows."""

from collections.abc import Iterator, Sequence

from lastwords.author.findings import Finding
from lastwords.author.lint.keys import KeyReader
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.pack import Pack, Script


def file_findings(pack: Pack, keys: KeyReader) -> Iterator[Finding]:
    """After an error among these, no episode can start."""
    try:
        drawing = pack.map
    except LastWordsError as refusal:
        yield keys.at("error", "name", ("map",), str(refusal))
        return
    if drawing and drawing.removed:
        problem = f"a map may hold only a drawing, so this is left out: {', '.join(drawing.removed)}."
        yield keys.at("warning", "map", ("map",), f"{drawing.name}: {problem}")
    if drawing and not drawing.has_words:
        problem = "it has no <desc>, so a screen reader or a terminal has nothing to say of it."
        yield keys.at("warning", "map", ("map",), f"{drawing.name}: {problem}")


def variable_findings(pack: Pack, keys: KeyReader, scripts: Sequence[Script]) -> Iterator[Finding]:
    """A variable needs to be declared by only one episode. Until that one, it is empty."""
    if pack.map is None:
        return
    declared = sorted({name for script in scripts for name in script.compiled.variables})
    problems = [
        unknown_name("variable", name, declared) for name in pack.map.variables if name not in declared
    ]
    items = [name.partition(".") for script in scripts for name in script.list_items]
    lists, known = {each[0] for each in items}, sorted({each[2] for each in items})
    for test in pack.map.tests:
        if test.sign and test.variable in lists and test.wanted.rpartition(".")[2] not in known:
            problems.append(unknown_name("list item", test.wanted, known))
    for problem in dict.fromkeys(problems):
        yield keys.at("error", "name", ("map",), f"{pack.map.name}: {problem}")
