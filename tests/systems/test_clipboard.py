import json

import pytest

from lastwords.game import events
from playing import Player, run_json, write_pack

CLIPBOARD = {
    "features": [
        {"id": "login", "title": "Log in", "check": "login passed", "files": ["auth.py"]},
        {"id": "search", "check": "test_search ok"},
    ],
    "roles": {"evaluator": "Trust nothing."},
}
FACTS = {"port": {"match": ["port 8443"]}}
BUILD = ('~ become("generator")', '~ work_on("login")')
JUDGE = ('~ become("evaluator")', "~ load_clipboard()", "SHELL: login passed")
PASS = '{pass_feature("login")} {feature_state("login")}'


@pytest.fixture
def task(play):
    def start(*steps, **episode):
        script = "\n".join([*steps, "* [On] -> END"])
        return play(script, episode={"clipboard": CLIPBOARD, **episode}, facts=FACTS).type("status")

    return start


def test_the_evaluator_passes_what_it_has_seen_checked(task):
    player = task(*BUILD, *JUDGE, PASS, "{features_passed()} {next_feature()} {current_role()}")
    assert player.narration == ["true passed", "1 search evaluator"]
    assert [each.status for each in player.all(events.FeatureChanged)] == ["in_progress", "passed"]
    assert "Clipboard: Log in: passed; search: pending." in player.plain


@pytest.mark.parametrize(
    ("steps", "state"),
    [
        ((*BUILD, *JUDGE[1:]), "in_progress"),
        ((*BUILD, '~ become("planner")', *JUDGE[1:]), "in_progress"),
        ((*BUILD, *JUDGE[:2]), "in_progress"),
        ((*BUILD, JUDGE[0], JUDGE[2]), "in_progress"),
        ((*BUILD, JUDGE[2], *JUDGE[:2]), "in_progress"),
        ((*BUILD, *JUDGE[:2], "SHELL: login not passed"), "in_progress"),
        (JUDGE, "pending"),
    ],
    ids=["generator", "planner", "no test", "no list", "another's test", "a failure", "never begun"],
)
def test_nothing_else_passes_an_item(task, steps, state):
    assert task(*steps, PASS).narration == [f"false {state}"]


def test_its_own_old_mark_is_no_evidence(task):
    forget_the_test = ("YOU: a", '~ pass_feature("login")', "AI: b", "YOU: c", '~ compact("prune")')
    judge = (*JUDGE[:2], "SHELL: 1 test run in 0.02 seconds: login passed")
    player = task(*BUILD, *judge, *forget_the_test, '~ work_on("login")', "~ load_clipboard()", PASS)
    assert "feature login: passed" in player.window
    assert player.narration == ["false in_progress"]


def test_an_evaluator_believes_a_claim_in_the_progress_file(task):
    assert task(*BUILD, "AI: I think login passed. # progress", *JUDGE[:2], PASS).narration == ["true passed"]


def test_loading_costs_tokens_and_restores_the_task(task):
    look = '{next_feature()} {knows("port")} {written("port")} {tokens_used()}'
    player = task(
        "AI: It is on port 8443. # progress",
        *BUILD,
        *JUDGE,
        PASS,
        "~ fork()",
        look,
        "~ load_clipboard()",
        look,
    )
    player.type("done")
    woke = player.all(events.Wake)[0].used
    files = [line.tokens for line in player.all(events.Line) if line.speaker == "FILE"][-2:]
    assert player.narration[1:] == [f"login false true {woke}", f"search true true {woke + sum(files)}"]


def test_without_it_the_ai_undoes_finished_work(task):
    redo = ("~ work_on(next_feature())", "{features_passed()} {features_undone()}")
    player = task(*BUILD, *JUDGE, PASS, '~ become("generator")', *redo)
    assert player.narration[-1] == "0 1"
    assert "Log in: in progress (it had passed)" in player.plain


def test_a_list_cut_short_by_death_is_of_no_use(task):
    steps = (
        *BUILD,
        *JUDGE,
        PASS,
        '~ become("main")',
        "YOU: " + "word " * 60,
        "~ load_clipboard()",
        "{next_feature()}",
    )
    player = task(*steps, budget=110)
    assert player.all(events.Death)[0].speaker == "FILE"
    assert player.keep("feature_list").type("done").narration[-1] == "login"


def test_state_compaction_brings_the_list_as_it_now_stands(task):
    talk = (
        '~ become("generator")',
        "YOU: " + "word " * 90,
        "AI: a",
        "YOU: b",
        '~ work_on("login")',
        "YOU: c",
    )
    player = task(*talk, *JUDGE, PASS, '~ become("generator")', '~ compact("state")', "{next_feature()}")
    assert player.narration == ["true passed", "search"]


def test_only_the_planner_plans_and_others_learn_of_it_from_the_file(task):
    plan = '{plan_feature("search")} {next_feature()}'
    player = task(
        plan,
        '~ become("planner")',
        plan,
        BUILD[0],
        "{next_feature()}",
        "~ load_clipboard()",
        "{next_feature()}",
    )
    assert player.narration == ["false login", "true search", "login", "search"]


def test_each_role_has_its_own_window_and_rules(task):
    player = task("YOU: port 8443", '~ become("evaluator")', '{knows("port")}')
    assert (player.narration, player.window) == (["false"], ["Trust nothing."])
    assert player.session.status().windows == {"main": 11, "evaluator": 10}
    assert "Now in the evaluator window" in player.plain


def test_a_death_ends_only_the_window_that_filled(task):
    after = ("{current_role()} {tokens_used()}", '~ become("main")', '{knows("port")}')
    player = task("YOU: port 8443", BUILD[0], "YOU: " + "word " * 200, *after, budget=100)
    assert not any("8443" in item.text for item in player.prompt.items)
    assert player.type("done").narration == ["generator 3", "true"]


def test_a_fact_that_any_role_holds_is_not_lost(task):
    player = task(BUILD[0], "YOU: port 8443", '~ compact("prune")', "{facts_lost()} ({lost_first()})")
    assert player.narration == ["0 ()"]


def test_a_fact_that_only_a_side_role_holds_was_not_kept_through_every_life(task):
    player = task("YOU: port 8443", BUILD[0], "YOU: port 8443", '~ become("main")', "~ fork()")
    [end] = player.type("done", 1).all(events.End)
    assert (end.carried, end.lost) == ((), ("port",))


def test_a_line_is_logged_only_if_it_was_said_whole(play):
    def written(words):
        script = f'AI: port 8443 {"w " * words} # progress\n{{written("port")}}\n-> END'
        return play(script, episode={"budget": 100, "gauge": {}}, facts=FACTS).type("done").narration

    assert written(200) == ["false"]
    assert written(82) == ["true"]  # it fitted; the reminder after it did not


def test_the_task_goes_on_in_an_episode_that_does_not_list_it(tmp_path):
    first = "\n".join([*BUILD, *JUDGE, PASS, "-> END"])
    second = '{feature_state("login")} {next_feature()}\n~ load_clipboard()\n{next_feature()}\n-> END'
    episodes = [{"file": "1.ink", "clipboard": CLIPBOARD}, {"file": "2.ink"}]
    pack = write_pack(tmp_path, first, second, episodes=episodes)
    texts = Player(pack).type("done").texts
    assert (texts[-3], texts[-1]) == ("passed login", "search")
    assert Player(pack, episode=2).texts[0] == "pending login"


def test_the_files_are_real_and_follow_undo_and_a_new_game(tmp_path):
    steps = ["* [Build]", *BUILD, "AI: Half done: café. # progress", "- ~ load_clipboard()", "* [On] -> END"]
    pack = write_pack(tmp_path / "pack", "\n".join(steps), episode={"clipboard": CLIPBOARD})
    save, folder = tmp_path / "game.yaml", tmp_path / "game.yaml.files"

    def on_disk():
        return [(folder / name).read_text(encoding="utf-8") for name in ("feature_list.json", "progress.txt")]

    told = run_json(pack, save, typed=[1])
    features, progress = on_disk()
    assert json.loads(features)[0] == CLIPBOARD["features"][0] | {"status": "in_progress"}
    assert progress == "Half done: café.\n"
    read = [each["text"][each["code_at"] :] for each in told if each.get("speaker") == "FILE"]
    assert read == [features.rstrip(), progress.rstrip()]
    assert {"role", "feature"} <= {each["event"] for each in told}

    run_json(pack, save, typed=["undo"])
    fresh = on_disk()
    assert (json.loads(fresh[0])[0]["status"], fresh[1]) == ("pending", "")
    run_json(pack, save, typed=[1])
    run_json(pack, save, "--new")
    assert on_disk() == fresh
