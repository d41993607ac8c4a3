"""Choices that ink gathers before a later line are still worked out from the window as it then stands."""

import pytest

from playing import Player, write_pack

ASKS = """
    == asks
    + {knows("port")} [knows, {tokens_used()}] Asked. -> END
    + {not knows("port")} [does not know] -> END
    - -> DONE
"""
KEYS = {"facts": {"port": {"match": ["port 8443"]}}}


def play(folder, script, **episode):
    return Player(write_pack(folder, script + ASKS, episode=episode, **KEYS))


@pytest.mark.parametrize(
    ("ending", "others"), [("-> DONE", []), ("+ [leave] -> END", ["leave"]), ("More.\n-> DONE", [])]
)
def test_a_later_line_changes_a_threads_choices(tmp_path, ending, others):
    player = play(tmp_path, f"<- asks\nYOU: port 8443\n{ending}")
    assert player.choices == ["knows, 11", *others]
    assert player.type(1).texts[-1] == "Asked."


def test_a_thread_that_offered_nothing_gets_another_chance(tmp_path):
    script = '<- shy\nYOU: port 8443\n+ [leave] -> END\n== shy\n+ {knows("port")} [ask] -> END\n- -> DONE'
    assert play(tmp_path, script).choices == ["ask", "leave"]


def test_a_death_changes_them(tmp_path):
    player = play(tmp_path, f"YOU: port 8443\n<- asks\nAI: {'word ' * 40}\n+ [leave] -> END", budget=40)
    assert player.type("done").choices == ["does not know", "leave"]


def test_an_event_changes_them(tmp_path):
    script = """
        VAR amber = false
        {true:
        + {amber} [amber] -> END
        }
        YOU: Hello there.
        + [leave] -> END
        == crowded
        ~ amber = true
        -> DONE
    """
    assert play(tmp_path, script, budget=20, events={"40%": "crowded"}).choices == ["amber", "leave"]


def test_working_them_out_again_repeats_no_action_and_no_logic(tmp_path):
    script = """
        VAR n = 0
        <- counted
        ~ pass_time(5)
        One.
        Two.
        + [{n} {story_time()}] -> END
        == counted
        ~ n++
        + [thread {n} {counted}] -> END
    """
    assert play(tmp_path, script).choices == ["thread 1 1", "1 5"]


@pytest.mark.parametrize("ending", ["-> END", "More.\n-> END"])
def test_the_end_of_the_story_discards_them(tmp_path, ending):
    assert play(tmp_path, f"<- asks\nYOU: port 8443\n{ending}").prompt is None


def test_a_choice_passed_over_by_a_fallback_does_not_come_back(tmp_path):
    script = '* {knows("port")} [old] -> END\n* ->\n- YOU: port 8443\n* [new] -> END'
    assert play(tmp_path, script).choices == ["new"]
