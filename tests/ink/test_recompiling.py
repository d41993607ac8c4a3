"""After any edit, what the workbench plays is what a fresh load gives."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest

from ink_players import in_the_game
from lastwords.author.workbench.loading import Loader
from lastwords.errors import LastWordsError
from lastwords.ink.runtime import loaded
from lastwords.ink.saving.outline import outline_of
from lastwords.ink.vm.machine import Machine
from lastwords.ink.vm.program import Route

SEASON = Path(__file__).parents[2] / "episodes"
MAIN = """\
VAR n = 1
CONST WORDS = "two words"
LIST kit = rope, (lamp)
- (top) -> k0
=== k0 ===
At the door, {&tea|rain} and {WORDS}. {top}
<- offers(-> k1.part.late)
* (asked) Ask [the man] -> aside(n) -> k1
* {k1.part} [Wait]
  * * Longer
  - - ~ bump(n)
+ Stay
- -> k1
=== k1
# scene
{k0.asked: You asked.|You did not.} {(early)}
- (early) -> part
= part
* Take the {kit} {twice(n)}
* ->
- (late) {n > 2: -> k2}
-> k2
"""
PART = """\
=== k2
{TURNS_SINCE(-> k1.part.late)} turns. // of the clock
+ [Round] -> k0
* [Out] -> END
=== aside(x)
Aside, {x} and {~up|down}.
->->
=== offers(-> back)
+ [The offer] -> back
=== function twice(x)
~ return x * 2
=== function bump(ref x)
~ x++
"""
LINES = [
    *(
        "A new line.",
        "",
        "// aside",
        "* [Another] -> END",
        "+ (again) Again",
        "- (spot) Here.",
        "- -",
        "# tag",
    ),
    *("=== fresh\nFresh.\n-> END", "= corner", "{k1} {k2} {TURNS_SINCE(-> k0)}", "-> k1.spot", "{k1.spot}"),
    *("{&a|b}", "{n > 1:", "}", "/*", "*/", "/*\n=== hidden\n*/", "Joined \\", "* (open)", "- === inline"),
    *("VAR extra = 1", "CONST WHERE = -> k1", "~ temp way = WHERE", "~ temp n = 1", "LIST more = x, y,"),
    *("EXTERNAL twice(x)", "EXTERNAL absent()", "INCLUDE part.ink", "~ return", "TODO: mend", "-> nowhere"),
    *("~ temp fork = 1", "~ fork()", "{WORDS} and {WORDS}", "\u00a0=== spaced", "e\u0301\x07"),
]


def edited(text, dice):
    lines = text.split("\n")
    at = dice.randrange(len(lines))
    headings = [n for n, line in enumerate(lines) if line.startswith("==")] or [0]
    start = dice.choice(headings)
    end = next((n for n in headings if n > start), len(lines))
    match dice.randrange(9):
        case 0 | 1 | 2:
            lines.insert(at, dice.choice(LINES))
        case 3:
            del lines[at]
        case 4:
            lines.insert(at, dice.choice(lines))
        case 5:
            column = dice.randint(0, len(lines[at]))
            lines[at] = lines[at][:column] + dice.choice("ab {}|\\/*=[\n") + lines[at][column:]
        case 6:
            lines[at] = re.sub(r"\btea\b|\bthe\b", "a moth", lines[at]) + " "
        case 7:
            lines = lines[:start] + lines[end:] + lines[start:end] * dice.choice([0, 1, 1, 1])
        case 8:
            lines.insert(end, dice.choice(LINES))
    return "\n".join(lines)


def instructions(compiled):
    """By path, with a name in place of each address, slot and mark, whose numbers may differ."""
    program, seen, names = loaded(compiled)[0], Counter(), {}
    for address, (container, _) in enumerate(program.origins):
        if is_in(program, container):
            path = program.path_at(address)
            seen[path] += 1
            names[address] = path, seen[path]
    slots = {slot: path for path, slot in program.counted.items()}

    def route(way):
        return way and (names[way.address], [slots[each] for each in way.visited])

    def mark(number):
        return number if number is None or number < 0 else compiled.marks[number]

    def operand(method, value):
        if isinstance(value, Route):
            return route(value)
        if method is Machine.offer:
            return value[0], mark(value[1]), slots.get(value[2]), route(value[3])
        named = {
            Machine.text: lambda: (value[:2], mark(value[2])),
            Machine.call_game: lambda: (value[:2], route(value[2])),
            Machine.start_thread: lambda: names[value],
            Machine.visit: lambda: slots[value[0]],
            Machine.get_visits: lambda: slots.get(value),
            Machine.earlier_visits: lambda: slots[value],
        }
        return named[method]() if method in named else value

    return {
        name: (program.code[at][0], operand(*program.code[at]), compiled.locate(name[0]))
        for at, name in names.items()
    }


def is_in(program, container):
    """A program keeps gaps where edited knots were."""
    while container.outer and container.outer.outer:
        container = container.outer
    return container is program.root or container in program.root.inner.values()


def all_about(pack):
    try:
        compiled = pack.script(1).compiled
    except LastWordsError as refusal:
        return str(refusal)
    outline = outline_of(compiled, loaded(compiled)[0])
    return {
        "instructions": instructions(compiled),
        "marks": {path: compiled.marks[number] for path, number in compiled.marked.items()},
        "knots": list(compiled.knots.items()),
        "names": (compiled.variables, compiled.externals, compiled.sources),
        "outline": {name: outline.section(name).lines for name in ["", *outline.section_names.split()]},
        "plays": [in_the_game(compiled, seed, steps=60) for seed in (1, 2)],
    }


def write(root, files, line_end="\n"):
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, "utf-8", newline=line_end)


def follow_edits(root, files, dice, count, line_end="\n"):
    """Returns how many of the edits were followed without compiling the whole."""
    keys = f"title: T\nepisodes:\n  - {{file: {next(iter(files)).removeprefix('episodes/')}}}\n"
    write(root, files | {"story/story.yaml": keys}, line_end)
    loader, patched = Loader(root), 0
    loader.load().pack.compile(1)
    for _ in range(count):
        name = dice.choice(list(files))
        after = files | {name: edited(files[name], dice)}
        write(root, after, line_end)
        pack = loader.load_to_play()
        fresh = all_about(Loader(root).load().pack)
        assert all_about(pack) == fresh
        if not isinstance(fresh, str) and pack.script(1).compiled.patch:
            files, patched = after, patched + 1
            if dice.random() < 0.3:  # the author pauses, and the script is checked
                loader.load().pack.compile(1)
    return patched


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_of_one_file_or_two(tmp_path, seed):
    files = {"episodes/main.ink": ("INCLUDE lastwords.ink\n" if seed == 2 else "") + MAIN + PART}
    if seed % 2:
        files = {"episodes/main.ink": f"INCLUDE part.ink\n{MAIN}", "episodes/part.ink": PART}
    line_end = "\r\n" if seed % 4 == 1 else "\n"
    assert follow_edits(tmp_path, files, random.Random(seed), 40, line_end) >= 10


def test_random_edits_of_season_one(tmp_path):
    files = {f"episodes/{each.name}": each.read_text("utf-8") for each in sorted(SEASON.glob("*.ink"))}
    write(tmp_path, files)
    first = next(iter(files))
    assert follow_edits(tmp_path, {first: files[first]}, random.Random(1), 4) >= 2


BEFORE = """\
CONST WAY = -> hall.spot
-> yard
=== hall
* One
- (spot) Spot.
-> END
=== yard
~ temp way = WAY
Yard. -> cellar
=== cellar
* Down -> far
=== far
Far. -> END
"""


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("Far.", "Far.\nFurther.", {"hall", "yard"}),
        ("Far.", "Far, and {yard} yards.", {"hall"}),
        ("Far. -> END\n", "Far. -> END\n=== new\nNew. -> END\n", {"hall", "yard"}),
        ("* One\n", "- (first) First.\n", None),
        ("Far.", "VAR late = 1\nFar.", None),
    ],
)
def test_only_the_knots_that_an_edit_reaches_are_compiled(tmp_path, old, new, kept):
    write(
        tmp_path, {"story/story.yaml": "title: T\nepisodes:\n  - {file: a.ink}\n", "episodes/a.ink": BEFORE}
    )
    loader = Loader(tmp_path)
    base = loader.load().pack
    before = all_about(base)
    write(tmp_path, {"episodes/a.ink": BEFORE.replace(old, new)})
    pack, fresh = loader.load_to_play(), Loader(tmp_path).load().pack
    compiled, whole = pack.script(1).compiled, fresh.compile(1)
    assert (compiled.patch and compiled.patch.kept) == kept
    assert all_about(pack) == all_about(fresh)
    assert (compiled.json, compiled.warnings) == (whole.json, whole.warnings)
    assert all_about(base) == before
