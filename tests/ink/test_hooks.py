"""The build that the game plays: marks, the barrier, yields, and finding the source of a fault."""

import pytest
from bink.story import Story

from ink_players import INTERCEPT, load, needs_samples, run
from lastwords.ink import DEAD_END, DIVISOR, MARK_SIGN, YIELD_SIGN, Hooks, compile_ink

HOOKS = Hooks(yielding=frozenset({"act"}))


def marks(compiled, tags):
    found = [compiled.marks[int(tag[1:])] for tag in tags if tag.startswith(MARK_SIGN)]
    return list(dict.fromkeys((mark.kind, mark.position.line, mark.knot) for mark in found))


def lines(compiled, story):
    shown = []
    while story.can_continue():
        if text := story.cont():
            shown.append((text, marks(compiled, story.tags)))
    return shown


def events(source):
    """Lines and calls to externals, in the order in which they happen."""
    story, log = load(compile_ink(f"EXTERNAL act()\nEXTERNAL look()\n{source}", hooks=HOOKS).json), []
    for name in ("act", "look"):
        story.bind_external_function(
            name,
            lambda name: log.append(name) or 7,
        )
    while story.can_continue():
        if text := story.cont().replace(YIELD_SIGN + "\n", "<yield>"):
            log.append(text)
    return log + list(story.choices)


def test_a_line_carries_a_mark_for_each_source_line_in_it():
    compiled = compile_ink(
        "a <>\n{true: b}\n{1} {2}\n-> k\n== k\nc {f()} -> END\n== function f\nd", hooks=HOOKS
    )
    assert lines(compiled, load(compiled.json)) == [
        ("a b\n", [("text", 1, ""), ("text", 2, "")]),
        ("1 2\n", []),
        ("c d", [("text", 6, "k"), ("text", 8, "f")]),
    ]


def test_each_visible_choice_carries_its_own_mark():
    source = "* a {f()}[b] c\n* {false} hidden\n* [{f()} # own]\n* [] blank\n* ->\n- -> END\n== function f\nf"
    compiled = compile_ink(source, hooks=HOOKS)
    story = load(compiled.json)
    assert lines(compiled, story) == []
    assert list(story.choices) == ["a fb", "f", ""]
    found = [marks(compiled, story.choices.get_tags(index)) for index in range(3)]
    assert found == [[("choice", 1, ""), ("text", 1, "")], [("choice", 3, "")], [("choice", 4, "")]]
    assert [mark.position.line for mark in compiled.marks if mark.kind == "choice"] == [1, 2, 3, 4]
    story.choose_choice_index(0)
    assert lines(compiled, story) == [("a f c\n", [("text", 1, "")])]


def test_text_captured_from_a_function_is_left_alone():
    source = 'a\n~ temp s = "x" + "{f()}"\n<> {s == "xf"} # {f()}\n== function f\nf'
    assert run(source, hooks=HOOKS) == run(source) == "a true\n# tags: f\n"


def test_a_script_cannot_forge_the_signs():
    assert run(f"a{YIELD_SIGN} # {MARK_SIGN}9", hooks=HOOKS) == "a\ufffd\n# tags: \ufffd9\n"


def test_choices_are_not_worked_out_until_the_line_before_has_been_given():
    assert events("a\n* {look()} b\n* c {look()}") == ["a\n", "look", "look", "b", "c 7"]
    story = load(compile_ink("VAR n = 0\na\n~ n = 1\n* b", hooks=HOOKS).json)
    assert (story.cont(), story.get_variable("n"), list(story.choices)) == ("a\n", 0, [])


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a\n~ act()\n{look()}", ["a\n", "act", "<yield>", "look", "7\n"]),
        ("~ temp x = act() + look()\n{x}", ["act", "<yield>", "look", "14\n"]),
        ("{act(): yes {look()}}", ["act", "<yield>", "look", "yes 7\n"]),
        ("a {act()}.", ["act", "a <yield>", "7.\n"]),
        ("{f()}\n== function f\n~ return act() + look()", ["act", "<yield>", "look", "14\n"]),
        ("* {act()} a", ["act", "<yield>", "a"]),
        ('{"s{act()}"}\n* a {act()}', ["act", "s7\n", "act", "a 7"]),
        ('{"s{f()}"}\n== function f\n~ return act()', ["act", "s7\n"]),
    ],
)
def test_a_yield_hands_back_before_anything_else_is_evaluated(source, expected):
    assert events(source) == expected


@pytest.mark.parametrize("division", ["1 / z", "1 % z", "1 / 0", "1 mod false", '"{1 / z}"'])
def test_the_game_hears_of_a_division_by_zero_before_bink_does(division):
    source = f"VAR z = 0\n-> k\n== k\n- a {{6 / (z + 2)}}\n{{z == 0:\n  <> {{{division}}}\n}}\n-> END"
    compiled, heard = compile_ink(source, hooks=HOOKS), []
    story = Story(compiled.json)
    story.bind_external_function(DIVISOR, lambda *_: heard.append(story.get_current_path()) or 1)
    assert story.cont().startswith("a 3 ")
    assert [compiled.locate(path).line for path in heard] == [6]


def test_an_endless_loop_is_located():
    compiled = compile_ink("VAR n = 0\n-> k\n== k\n~ n = 1\n- (again)\n~ n = 1 - n\n-> again", hooks=HOOKS)
    story = load(compiled.json)
    assert not story.continue_async(20)
    assert compiled.locate(story.get_current_path()).line in (5, 6, 7)


@pytest.mark.parametrize("path", ["", "nowhere.3", "99"])
def test_a_path_that_is_not_in_the_story_has_no_place(path):
    assert compile_ink("a").locate(path) is None


def dead_end(compiled, story):
    with pytest.raises(RuntimeError, match=r"ran out of content|end of content"):
        story.continue_maximally()
    return compiled.dead_ends[story.get_variable(DEAD_END)].line


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("a -> k\n== k\nb\nc", 4),
        ("a -> k\n== k\n* {false} b\n* {false} c\n- -> END", 4),
        ("a -> k\n== k\n* ->\n  b\n  {false: -> END}", 5),
        ("a -> k\n== k\n* ->\n- b\n- c", 5),
        ("-> k ->\n== k\n~ temp x = 1", 3),
        ("a -> k\n== k", 2),
    ],
)
def test_a_dead_end_is_located(source, line):
    compiled = compile_ink(source, hooks=HOOKS)
    assert dead_end(compiled, load(compiled.json)) == line


@needs_samples
def test_the_dead_end_in_the_intercept_is_located():
    compiled = compile_ink(INTERCEPT.read_text("utf-8"), hooks=HOOKS)
    found = set()
    for seed in range(20):
        story, luck = load(compiled.json), seed
        try:
            while story.continue_maximally() is not None and story.choices:
                luck = (luck * 75 + 74) % 65537
                story.choose_choice_index(luck % len(story.choices))
        except RuntimeError:
            found.add(compiled.dead_ends[story.get_variable(DEAD_END)].line)
    assert found == {763}  # the last choice of the stitch `harrumphs`
