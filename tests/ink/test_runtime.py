"""What the game asks of the runtime: interruptions, game functions, faults and variables."""

import pytest

from lastwords.errors import LastWordsError
from lastwords.ink import compile_ink
from lastwords.ink.faults import PlayError
from lastwords.ink.runtime import Runtime


def start(source, seed=0, **externals):
    return Runtime(compile_ink(source, "a.ink"), externals, seed, frozenset({"act"}))


def read(runtime):
    texts = []
    while runtime.can_continue():
        texts.append(runtime.step().text)
    return list(filter(None, texts))


def offered(runtime):
    return [option.text for option in runtime.options()]


def interrupt(runtime, knot):
    place = runtime.bookmark()
    runtime.jump(knot)
    texts = read(runtime)
    runtime.return_to(place)
    return texts


def test_an_interruption_keeps_the_place_and_changes_the_choices():
    runtime = start(
        "VAR x = 0\nOne\n* {x == 0} old\n* {x == 1} new\n- -> END\n== event\n~ x = 1\nEvent\n-> DONE"
    )
    assert runtime.step().text == "One"
    assert interrupt(runtime, "event") == ["Event"]
    assert (read(runtime), offered(runtime)) == ([], ["new"])


def test_an_interruption_inside_a_tunnel_and_a_function_comes_back():
    source = "-> t ->\nOut\n-> END\n== t\n~ f()\nC\n->->\n== function f\nA\nB\n== event\nEvent\n-> DONE"
    runtime = start(source)
    assert runtime.step().text == "A"
    interrupt(runtime, "event")
    assert read(runtime) == ["B", "C", "Out"]


def test_a_fallback_choice_stays_hidden_after_loading():
    runtime = start("* shown\n* -> END\n- -> END")
    read(runtime)
    runtime.restore(runtime.save())
    assert offered(runtime) == ["shown"]


def test_a_fallback_choice_is_still_taken_after_loading():
    runtime = start("<- side\nOne\nTwo\n-> DONE\n== side\n* ->\n  Fell\n  -> END")
    assert runtime.step().text == "One"
    runtime.restore(runtime.save())
    assert read(runtime) == ["Two", "Fell"]


def test_an_external_runs_once_and_only_when_its_line_is_reached():
    calls = []
    runtime = start("EXTERNAL f()\nOne\n{f()}\n", f=lambda: calls.append(1) or len(calls))
    assert (runtime.step().text, calls) == ("One", [])
    assert (read(runtime), calls) == (["1"], [1])


def test_an_action_hands_control_back_before_the_next_line_is_worked_out():
    state = {"value": "before"}
    source = "EXTERNAL act()\nEXTERNAL f()\n~ act()\n{f()}\nIt gave {act()} twice.\n"
    runtime = start(source, act=lambda: 7, f=lambda: state["value"])
    assert runtime.step().text == ""
    state["value"] = "after"
    assert read(runtime) == ["after", "It gave 7 twice."]


def test_an_exception_in_an_external_is_not_swallowed():
    def refuse():
        raise LastWordsError("no such thing")

    with pytest.raises(PlayError, match=r"a\.ink:3:.*no such thing"):
        read(start("EXTERNAL f()\nOne\n{f()}\n", f=refuse))
    with pytest.raises(KeyError):
        read(start("EXTERNAL f()\n{f()}\n", f=lambda: {}["bug"]))


@pytest.mark.parametrize(
    ("source", "line", "code"),
    [
        ("VAR x = 0\nOne\nTwo {1 / x}\n", 3, "division_by_zero"),
        ("VAR x = 0\nOne\n~ x = 5 % x\n", 3, "division_by_zero"),
        ('CONST S = "s"\nVAR x = 0\n{S} {1 / x}\n', 3, "division_by_zero"),
        ("-> k ->\n== k\nDeeper\n-> k ->\n->->\n", 3, "too_deep"),
        ('VAR s = "x"\n-> k\n== k\n~ s += s\n-> k\n', 4, "too_large"),
        ('VAR s = "x"\n-> k\n== k\n~ s += s\nSo {s}\n-> k\n', 5, "too_large"),
        ("One\n-> k\n== k\n->->\n", 4, "no_caller"),
        ("One\n-> k\n== k\nTwo\nThree\n", 5, "dead_end"),
        ("One\n-> k\n== k\n-> k\n", 4, "endless"),
        ("One\n~ f()\n== function f\n~ f()\n", 4, "endless"),
        ('VAR s = " "\n-> k\n== k\n~ s = "{s}{s}"\n-> k\n', 4, "too_large"),
        ("EXTERNAL nowhere()\nOne\n{nowhere()}\n", 3, "missing_function"),
        ("VAR to = -> k\n-> to\n== k(x)\n{x}\n", 3, "bad_value"),
        ("{false:\n~ temp t = 1\n}\n~ t = 2\n", 4, "bad_value"),
    ],
)
def test_a_fault_names_its_line_and_the_game_can_go_back(source, line, code):
    runtime = start(source + "== safe\nSafe\n-> END")
    beginning = runtime.save()
    with pytest.raises(PlayError) as fault:
        read(runtime)
    assert (fault.value.position.line, fault.value.code) == (line, code)
    assert source.split("\n")[line - 1] in str(fault.value)
    runtime.restore(beginning)
    runtime.jump("safe")
    assert read(runtime) == ["Safe"]


def test_the_line_before_a_dead_end_is_shown_first():
    runtime = start("-> k\n== k\nLast\n")
    assert runtime.step().text == "Last"
    with pytest.raises(PlayError):
        read(runtime)


def test_the_seed_decides_chance():
    source = "{RANDOM(1, 1000000)}\n"
    assert read(start(source, 1)) == read(start(source, 1)) != read(start(source, 2))


def test_variables_of_every_kind_pass_between_scripts():
    declared = 'VAR n = {}\nVAR f = {}\nVAR s = "{}"\nVAR b = {}\nLIST l = {}\n'
    first = start(declared.format(1, 2.0, "x", "true", "(a), z, (c)") + "VAR d = -> k\n== k\n-> END")
    second = start(declared.format(0, 0.5, "", "false", "c, a") + "{n} {f / 4} {s} {b} {l}\n")
    second.assign(first.variables())
    assert read(second) == ["1 0.5 x true c, a"]


def test_an_empty_list_from_another_script_keeps_its_kind():
    runtime = start("LIST kit = (rope), lamp\n{LIST_COUNT(kit)} of {LIST_ALL(kit)}\n")
    runtime.assign({"kit": {}})
    assert read(runtime) == ["0 of rope, lamp"]


def test_a_nul_in_a_value_is_only_text():
    runtime = start('VAR s = ""\n{s}\n')
    runtime.assign({"s": "a\0b"})
    assert read(runtime) == ["a\ufffdb"]


@pytest.mark.parametrize(
    ("choice", "text"), [("{x} [new]", "new"), ("{f()} [new]", "new"), ("[{f()}]", "1"), ("[{x}]", "1")]
)
def test_choices_beside_a_glued_fallback_still_see_what_follows_the_line(choice, text):
    window = [0]
    source = f"EXTERNAL f()\nVAR x = 0\nOne\n* {choice}\n* [old]\n* ->\n  <> fell\n- -> END"
    runtime = start(source, f=lambda: window[0])
    assert runtime.step().text == "One"
    window[0] = 1
    runtime.assign({"x": 1})
    assert (read(runtime), offered(runtime)) == ([], [text, "old"])


def test_a_game_function_sees_the_variables_as_they_are_at_its_call():
    runtime = start(
        "EXTERNAL f()\nVAR x = 1\nOne\n~ x = 2\n{f()}", f=lambda: (runtime.variable("x"), watched())[1]
    )
    watched = runtime.watcher(["x", "undeclared"])
    assert (runtime.step().text, runtime.variable("x"), watched()) == ("One", 1, 1)
    assert read(runtime) == ["2"]


def test_a_snapshot_is_untouched_by_later_play():
    source = """
        VAR n = 0
        ~ temp t = 0
        - (top)
        ~ bump(n)
        ~ bump(t)
        {n} {t} {top} {RANDOM(1, 999)} {&a|b|c}
        {top < 4: -> top}
        == function bump(ref x)
        ~ deeper(x)
        == function deeper(ref y)
        ~ y++
    """
    runtime = start(source)
    runtime.step()
    saved, rest = runtime.save(), read(runtime)
    assert [line[:5] for line in rest] == ["2 2 2", "3 3 3", "4 4 4"]
    runtime.restore(saved)
    assert read(runtime) == rest


@pytest.mark.parametrize(
    ("line", "literal"),
    [
        ("AI: {name}", "AI: "),
        ("{name} hello", ""),
        ("{true:  AI: hi}", "AI: hi"),
        ("A{act()}. {name}", "A. "),
    ],
)
def test_a_step_says_how_much_of_it_the_script_spells_out(line, literal):
    runtime = start(f'EXTERNAL act()\nVAR name = "AI:"\n{line}', act=lambda: None)
    while not (step := runtime.step()).text:
        pass
    assert step.text[: step.literal] == literal


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("One {act()}{act()}\nTwo", ["One", "Two"]),
        ("One <>\n~ act()\n~ act()\ntwo", ["One two"]),
        ("One {act()} <>\ntwo", ["One two"]),
    ],
)
def test_a_line_that_ends_in_an_action(source, lines):
    assert read(start(f"EXTERNAL act()\n{source}", act=lambda: None)) == lines


def test_skimming_leaves_out_only_choices_that_change_nothing():
    source = """
        VAR n = 0
        <- side
        Counted {n}.
        -> DONE
        == side
        * {false} never -> END
        * first -> END
        * {n == 0} second [{n}] -> END
        * {counted()} third -> END
        * fourth -> END
        == function counted
        ~ n++
        ~ return true
    """
    runtime = start(source)
    runtime.skimming = True
    assert (read(runtime), offered(runtime)) == (["Counted 1."], ["first", "third"])
