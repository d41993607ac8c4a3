"""Small scripts, each with what it prints."""

import pytest

from ink_players import run
from lastwords.errors import LastWordsError
from lastwords.ink import compile_ink, tree, walk

SCRIPTS = {
    "operators bind as in ink": ("{1 or 0 and 0} {8 * 3 / 2} {7 - 2 - 1} {2 * 7 mod 4}", "false 8 4 6"),
    "a float stays a float": ("{7 / 2.0} {7 / 2} {-7 / 2}", "3.5 3 -3"),
    "words that start like keywords": (
        "VAR nothing = 1\nVAR temperature = 2\n~ temperature += nothing\n{temperature}\nVARiable TODOs",
        "3\nVARiable TODOs",
    ),
    "comments go first": ("a/* x */b // c\nd /* e\nf */ g\nhttp:\\/\\/h", "ab\nd\ng\nhttp://h"),
    "escapes": ("\\* \\{a\\|b\\} \\# \\-> \\\\", "* {a|b} # -> \\"),
    "glue and an inline divert": ("a <>\nb-> k\n== k\nc -> END", "a b c"),
    "a sequence with a gap is no 'or'": ("- (top) {a||b}.\n{top < 3: -> top}", "a.\n.\nb."),
    "a once-only block": ("- (top)\n{once:\n- a\n- b\n}\n<>.{top < 4:-> top}", "a.\nb..."),
    "a switch": ("{2:\n- 1: one\n- 2: two\n- else: many\n}", "two"),
    "a negated block": ("VAR x = false\n{!x:\nno\n- else:\nyes\n}", "no"),
    "a name in brackets": ("VAR x = 2\n{(x) * 2}", "4"),
    "a tag ends with its alternative": ("{true: a # yes| b # no} c # all", "a c\n# tags: yes, all"),
    "a dynamic tag": ("VAR n = 2\na # take {n}{n > 1:s}", "a\n# tags: take 2s"),
    "lists": (
        "LIST L = a, (b), (c = 5), d\n{L} {L(6)} {LIST_VALUE(L.d)} {L ? (b, c)} {L ^ (a, b)}",
        "b, c d 6 true b",
    ),
    "a list that starts on a later line": ("LIST L = \n\n  (1_a),\n  b, (c)\n{L}", "1_a, c"),
    "constants": ('CONST A = "x"\nCONST TO = -> k\nVAR v = A\n{v}\n-> TO\n== k\nk -> END', "x\nk"),
    "tunnels": ("-> a -> b ->\n== a\na\n->->\n== b\nb\n->-> c(1)\n== c(x)\n{x} -> END", "a\nb\n1"),
    "a function through a variable": ("VAR v = -> f\n{v(2)}\n== function f(x)\n~ return x + 1", "3"),
    "a label in another stitch": ("-> k\n== k\n= a\n-> l\n= b\nno\n- (l) {k.l} {b.l} -> END", "1 1"),
    "declarations before the first stitch": ("-> k\n== k\nVAR x = 1\n= s\n{x} -> END", "1"),
    "names in any script": ("VAR 猫 = 1\nVAR संख्या = 2\n-> начало\n== начало\n{猫 + संख्या} -> END", "3"),
    "a long run of gathers": ("- a\n" * 300, "a\n" * 299 + "a"),
    "a long sum": ("{" + "1 + " * 3000 + "1}", "3001"),
    "a ref that would refer to itself": ("~ temp x = 1\n-> k(x)\n== k(ref x)\n~ x++\n{x} -> END", "2"),
    "refs that would refer to each other": (
        "~ temp a = 1\n-> k(a)\n== k(ref b)\n-> j(b)\n== j(ref a)\n~ a++\n{a} -> END",
        "2",
    ),
    "a ref into a thread": ("~ temp x = 1\n<- k(x)\n== k(ref x)\n{x} -> DONE", "1"),
    "control codes are only text": ("a\x00b\x1b[31m", "a␀b␛[31m"),
    "a non-breaking space between words stays": ("oui\u00a0!", "oui\u00a0!"),
    "a full stop after a divert": ("a -> END.", "a"),
    "an equals sign that heads nothing": ("= 3\n=)", "= 3\n=)"),
    "a deeper gather runs on to the choices": ("- a\n- - b\n* c\n- d", "a\nb\n\n1: c\n?> "),
    "a list over several lines": ("LIST L = (a),\n  (b)\n  , (c)\n{L}", "a, b, c"),
    "a comma after the last argument": ("{f(1,)}\n== function f(x,)\n{x}", "1"),
    "nothing": ("", ""),
}


@pytest.mark.parametrize(("source", "expected"), SCRIPTS.values(), ids=SCRIPTS)
def test_script(source, expected):
    assert run(source).rstrip("\n") == expected


def test_text_before_the_bracket_is_one_sequence():
    assert run("+ x {a|b|c}[?]!", 1) == "\n1: x a?\n?> x b!\n"


def test_loose_ends_rise_to_the_outer_gather():
    source = "- top\n* * deep\n* shallow\n    * * deeper\n- gathered"
    assert run(source, 1).endswith("?> deep\ngathered\n")
    assert run(source, 2, 1).endswith("?> deeper\ngathered\n")


CLEAN = 'VAR café = "é"\n-> été\n== été\n* (a) {café == "é"} [Oui] {café}\n  - ~ café = "è"\n{café} -> END\n'


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("é", "e\u0301", 3),
        CLEAN.rstrip("\n"),
    ],
)
def test_a_script_as_people_save_it_reads_like_a_clean_one(saved):
    assert run(saved, 1) == run(CLEAN, 1) == "\n1: Oui\n?> é\nè"


def test_includes_start_from_the_root_and_are_read_once():
    files = {"parts/a.ink": "A\nINCLUDE b.ink\n== a\n-> b", "b.ink": "B\n== b\nend -> END"}
    source = "INCLUDE parts/a.ink\nINCLUDE ./b.ink\nmain -> a\n== own\n-> END"
    compiled = compile_ink(source, "story/main.ink", loader=files.__getitem__)
    assert list(compiled.sources) == ["story/main.ink", "story/parts/a.ink", "story/b.ink"]
    assert list(compiled.knots) == ["own", "a", "b"]
    assert str(compiled.knots["b"].position) == "story/b.ink:2:4"
    assert run(source, loader=files.__getitem__) == "A\nB\nmain end"


def test_a_file_that_is_missing_is_the_only_error_that_it_causes():
    def loader(path):
        raise LastWordsError(f"No {path}.")

    with pytest.raises(LastWordsError) as raised:
        compile_ink("\nINCLUDE gone.ink\n-> inside_it", loader=loader)
    assert [(each.position.line, each.message) for each in raised.value.diagnostics] == [(2, "No gone.ink.")]


def test_what_a_story_declares():
    compiled = compile_ink(
        "VAR v = 1\nCONST C = 2\nLIST L = i\nEXTERNAL e(a, b)\nEXTERNAL e(x, y)\n"
        "== k(p)\n# scene:  one # two\n# {v}\n# three\ntext # not this\n# nor this\n-> s\n= s\n-> END\n"
        "== function f()\n"
    )
    assert (compiled.variables, compiled.externals) == (["v", "L"], {"e": 2})
    knot = compiled.knots["k"]
    assert (knot.parameters, knot.stitches, knot.tags) == (["p"], ["s"], ["scene: one", "two", "three"])
    assert [each.is_function for each in compiled.knots.values()] == [False, True]


def test_walking_the_tree_finds_nodes_in_order_at_their_original_columns():
    compiled = compile_ink('EXTERNAL f(a)\n/* x */ * {f("a")} b\n  {true: {f("c{f(1)}")}}')
    calls = [node for node in walk(compiled.tree) if isinstance(node, tree.Call)]
    assert [(call.position.line, call.position.column) for call in calls] == [(2, 12), (3, 11), (3, 16)]
    assert [call.arguments[0].literal for call in calls[:2]] == ["a", None]
