"""What the compiler says about bad scripts, however bad."""

import pickle
import random

import pytest
from bink.story import Story

from ink_programs import program
from lastwords.ink import CompileError, compile_ink, limits


def errors(source, **options):
    with pytest.raises(CompileError) as raised:
        compile_ink(source, **options)
    return [each for each in raised.value.diagnostics if each.severity == "error"]


@pytest.mark.parametrize(
    ("source", "line", "column", "says"),
    [
        ("-> shpo\n== shop\n-> END", 1, 4, "Did you mean 'shop'?"),
        ("-> till\n== shop\n= till\n-> END", 1, 4, "Did you mean 'shop.till'?"),
        ("-> end", 1, 4, "Did you mean 'END'?"),
        ("VAR gold = 1\n/* c */ {glod}", 2, 10, "Did you mean 'gold'?"),
        ("{random(1, 2)}", 1, 2, "Did you mean 'RANDOM'?"),
        ("LIST L = rope, lamp\n{(rope, lmap)}", 2, 9, "Did you mean 'lamp'?"),
        ("VAR x = 1\n{x = 1: a}", 2, 4, "Did you mean '=='?"),
        ("~ x = 1", 1, 3, "'VAR x = ...'"),
        ("CONST C = 1\n~ C = 2", 2, 3, "is a constant"),
        ("VAR s = “a”", 1, 9, "straight quotes"),
        ("VAR x = 1 + 1", 1, 11, "starts as a plain value"),
        ('~ temp s = "http://a"', 1, 12, "reads // as a comment"),
        ("a\n{true:\nb\n== k\n-> END", 2, 1, "never closed"),
        ("{true:\nb }", 2, 3, "a line of its own"),
        ("{true: a|b|c}", 1, 12, "two alternatives at most"),
        ("ls | wc", 1, 4, "write \\|"),
        ("* {a|b} c", 1, 5, "put '\\ ' before them"),
        ("* a {true: -> END}", 1, 15, "the text of a choice"),
        ("-> END # tag", 1, 8, "before the arrow"),
        ("{true:\n* a\n}", 2, 1, "never gathered"),
        ("== k\n-> END\n== k\n-> END", 3, 4, "on line 1"),
        ("VAR k = 1\n== j(k)\n-> END", 2, 6, "already the name of a variable"),
        ("== the end\n-> END", 1, 8, "one word"),
        ("== k(a)\n-> s\n= s\n{a} -> END", 4, 2, "a stitch cannot see it"),
        ("-> k(1)\n== k\n-> END", 1, 4, "takes 0 arguments, not 1"),
        ("-> f\n== function f", 1, 4, "Call it instead"),
        ("{k()}\n== k\n-> END", 1, 2, "not a function"),
        ("== function f\n-> END", 2, 4, "cannot divert"),
        ("~ return", 1, 1, "Only a function"),
        ("~ f(1)\n== function f(ref x)", 1, 5, "pass a variable"),
        ("VAR v = -> k\n== k(ref x)\n-> END", 1, 9, "'ref' parameter"),
        ("== t\n~ temp x = 1\n->-> k(x)\n== k(ref y)\n-> END", 3, 8, "ends with the tunnel"),
        ("{TURNS_SINCE(k)}\n== k\n-> END", 1, 14, "Did you mean '-> k'?"),
        ("LIST A = x\nLIST B = x\n{x}", 3, 2, "A.x or B.x"),
        ("{2147483648}", 1, 2, "too large"),
        ("{\n- f(“a”):\n  x\n- else:\n  y\n}", 2, 5, "straight quotes"),
        ("VAR x = 1\n{\n- x = 1:\n  a\n- else:\n  b\n}", 3, 5, "Did you mean '=='?"),
        ("EXTERNAL knows(fact)\n{knows(depth)}", 2, 8, 'write "depth"'),
        ("VAR x = \n{x}", 1, 9, "Expected a value"),
    ],
)
def test_one_mistake_gives_one_error_with_its_place_and_fix(source, line, column, says):
    [error] = errors(source)
    assert (error.position.line, error.position.column) == (line, column)
    assert says in error.message


@pytest.mark.parametrize(
    ("source", "line", "says"),
    [
        ("== k\n* a -> END\n* b\n  c\n", 4, "can run out"),
        ("== k\n# tag\n= s\n-> END", 2, "add '-> s'"),
        ("a\nTODO: write it", 2, "TODO: write it"),
        ("ls /*.txt\nmore", 1, "never closed"),
        ("VAR x = 1\n{!x: no}", 2, "once-only sequence"),
        ("{f}\n== function f", 1, "write f()"),
        ("* {true}\n* b", 2, "text of the choice above"),
        ("{\n- f(“a”):\n  x\n}", 2, "straight quotes"),
        ("{f(“a”): x|y}", 1, "straight quotes"),
        ("AI: def f(x):\nAI:     return x", 2, "indent is lost"),
        ("¯\\_(ツ)_/¯", 1, "drops the backslash"),
        ("{true:|no}", 1, "Inky refuses"),
        ("{true:\n}", 1, "Inky refuses"),
        ("{true:\n  a\n- else:\n}", 3, "Inky refuses"),
        ("* [a] {true: -> END}", 1, "Inky refuses"),
        ("~ f()\n== function f", 2, "Inky refuses"),
        ("CONST TO = -> k\n-> TO\n== k\n-> END", 2, "Inky refuses"),
        ("make \\\n  all", 1, "next line part of it"),
    ],
)
def test_a_likely_slip_gives_a_warning(source, line, says):
    [warning] = compile_ink(source).warnings
    assert warning.position.line == line
    assert says in warning.message


def test_lined_up_speakers_and_needed_backslashes_give_no_warning():
    source = "AI:     a\nENGRAM: b\nAI:     c \\# \\{ \\\\_\nAI:     d\n{She said “no”|“Yes”}"
    assert compile_ink(source).warnings == []


@pytest.mark.parametrize("use", ['{knows("key")}', "-> resume"])
def test_a_name_of_the_games_include_says_to_include_it(use):
    files = {"lastwords.ink": "EXTERNAL knows(fact)\n=== resume ===\n-> DONE"}
    [error] = errors(use, loader=files.__getitem__)
    assert "Put 'INCLUDE lastwords.ink' at the top" in error.message
    [error] = errors(use, loader={}.__getitem__)
    assert "There is no" in error.message


def test_one_run_reports_the_errors_of_every_pass_in_order():
    found = errors("-> nowhere\n{1 +}\n{true:\n  a | b\n  ~ return\n}\nVAR true = 1")
    assert [error.position.line for error in found] == [1, 2, 4, 5, 7]


def test_the_mark_lines_up_under_tabs_and_wide_and_combining_characters():
    [error] = errors("\t猫\tq\u0301 {x}", name="cat.ink")
    assert error.render().split("\n") == [
        "cat.ink:1:8: error: There is no variable, list item or knot called 'x'.",
        "  1 | 猫 q\u0301 {x}",
        "    |       ^",
    ]


def test_a_long_line_is_shown_around_the_mark_and_without_escape_codes():
    [error] = errors("a" * 5000 + "\x1b[2J {x} " + "b" * 5000)
    _, line, mark = error.render().split("\n")
    assert len(line) < 90
    assert line[mark.index("^")] == "x"
    assert "\x1b" not in line


def test_an_error_can_cross_to_another_process():
    error = CompileError(errors("-> nowhere"))
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


BEYOND_A_LIMIT = {
    "braces": ("{" * 5000, "nest more than"),
    "conditions": ("{true:" * 5000 + "}" * 5000, "nest more than"),
    "blocks": ("{true:\n" * 5000 + "}\n" * 5000, "nest more than"),
    "strings": ('{"' * 5000 + '"}' * 5000, "nest more than"),
    "brackets": ("~ temp x = " + "(" * 5000, "nest more than"),
    "negations": ("~ temp x = " + "not " * 5000 + "x", "nest more than"),
    "JSON depth": ("{true:\n" * 45 + "a\n" + "}\n" * 45, "too deep here for ink to load"),
    "bullets": ("*" * 5000, "30 deep at most"),
    "a name": ("== " + "k" * 5000, "at most 200 characters"),
    "characters": ("a" * (limits.CHARACTERS + 1), "5,000,000 characters"),
    "a repeated constant": (f'CONST C = "{"a" * 100_000}"\n' + "{C}" * 1000, "JSON would be too large"),
}


@pytest.mark.parametrize(("source", "says"), BEYOND_A_LIMIT.values(), ids=BEYOND_A_LIMIT)
def test_a_script_beyond_a_limit_is_refused(source, says):
    assert says in errors(source)[0].message


def test_a_story_of_too_many_pieces_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "PIECES", 1000)
    assert "1,000 pieces" in errors("{" + "1+" * 1000 + "1}")[0].message


def test_a_flood_of_errors_is_cut_short():
    assert len(errors("a | b\n" * 5000)) == limits.DIAGNOSTICS + 1


def test_the_deepest_script_that_compiles_also_loads():
    def nested(depth):
        return "LIST L = a\n" + "{true:\n" * depth + "+ [{(a)}] a -> END\n" + "}\n" * depth

    assert "too deep" in errors(nested(39))[0].message
    assert Story(compile_ink(nested(38)).json).can_continue()


def test_includes_that_never_end_are_refused():
    files = {"a.ink": "INCLUDE b.ink", "b.ink": "INCLUDE ./a.ink"}
    [error] = errors("INCLUDE a.ink", loader=files.__getitem__)
    assert "a.ink includes b.ink includes a.ink" in error.message
    deep = "".join("- " * depth + "a\n" for depth in range(1, 31))
    assert "30 deep" in errors("INCLUDE a", loader=lambda path: f"{deep}INCLUDE {path}a")[0].message


SCRAPS = [
    *'{}[]()|\\"#*+-=~:,.!&<>/\n\t \x00\ud800é猫1',
    *(
        "->",
        "->->",
        "<-",
        "<>",
        "==",
        "//",
        "/*",
        "*/",
        "- else:",
        "\n}\n",
        "{true:\n",
        "\n= ",
        "\n== function ",
    ),
    *(
        "\nVAR ",
        "\nCONST ",
        "\nLIST ",
        "\nEXTERNAL ",
        "\nINCLUDE ",
        "\n~ temp ",
        "ref ",
        "END",
        "n",
        "k0",
        "kit",
    ),
]


def damaged(seed):
    luck = random.Random(seed)
    if seed % 3 == 0:
        return "".join(luck.choices(SCRAPS, k=luck.randrange(12)))
    source = program(seed, knots=1)
    for _ in range(luck.randint(1, 3)):
        at, other = luck.randrange(len(source)), luck.randrange(len(source))
        scrap = luck.choice([luck.choice(SCRAPS), "", source[other : other + luck.randrange(30)]])
        source = source[:at] + scrap + source[at + luck.choice([0, 0, 1, 5]) :]
    return source


def test_any_input_gives_json_that_loads_or_a_clear_error():
    compiled = 0
    for seed in range(600):
        source = damaged(seed)
        try:
            Story(compile_ink(source).json)
            compiled += 1
        except CompileError as error:
            assert str(error).encode().startswith(b"story.ink:"), seed
            assert all(each.position.line <= source.count("\n") + 1 for each in error.diagnostics), seed
    assert 150 < compiled < 500
