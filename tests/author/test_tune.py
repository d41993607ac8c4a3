"""`lastwords tune`: its figures are those of real games."""

import json
import re

import pytest

from lastwords.author.tests.routes import play_route
from lastwords.author.tune.measuring import sample_carries, tune
from lastwords.author.tune.pressure import Demands
from lastwords.game import events
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.window import message
from playing import ROOT, Player, run, write_pack

STARTER = ROOT / "assets" / "starter"
ASKS = """
    -> telling
    === telling
    # scene
    YOU: The gate is 4. The dog is Rex. The lamp is green.
    {knows("lamp"): Lit.} # test: lamp
    -> closing
    === closing
    # scene
    You close the chat.
    ~ fork()
    -> asking
    === asking
    # scene
    {knows("lamp"): Lit.} {knows("gate"): Open.} # test: gate
    -> END
"""
FACTS = {"gate": {"match": ["gate 4"]}, "dog": {"match": ["Rex"]}, "lamp": {"match": ["lamp green"]}}


def first_death(pack, budget, pick):
    player = Player(pack, budget=budget)
    roomy = Player(pack, budget=10_000)
    while not player.all(events.Death):
        number = pick(roomy.prompt.choices, key=lambda choice: choice.tokens).id
        player.type(number)
        roomy.type(number)
    return player.session.game.director.flow.scene, player.all(events.Death)[0].cause


@pytest.mark.parametrize(("habit", "pick"), [("terse", min), ("wordy", max)])
def test_each_budget_puts_the_death_where_it_is_said_to(habit, pick):
    pack = load_pack(STARTER)
    [tuning] = tune(pack)
    spans = tuning.players[habit].budgets
    assert [span.scene for span in spans] == ["handover", "jar", "van"]
    assert [span.most + tuning.step for span in spans[:-1]] == [span.least for span in spans[1:]]
    for span in spans:
        for budget in (span.least, span.most or 5000):
            assert first_death(pack, budget, pick) == (span.scene, span.cause)


def test_the_window_is_given_as_each_scene_begins(tmp_path):
    pack = load_pack(write_pack(tmp_path, ASKS, facts=FACTS))
    [tuning] = tune(pack)
    said = Player(pack).all(events.Line)[0]
    assert tuning.players["usual"].used["telling"] == said.used - said.tokens == tuning.opening
    assert [(life.scene, life.cause) for life in tuning.players["usual"].lives][-1] == ("asking", None)


def test_pressure_counts_what_was_told_and_is_still_to_be_asked(tmp_path):
    pack = load_pack(write_pack(tmp_path, ASKS, "Woof. # test: dog", facts=FACTS, episode={"carry": 5}))
    cost = message(load_tokenizer(), "system", "gate 4. Rex").cost
    pressure = Demands(pack).pressure(play_route(pack, "expect death").session.game)
    assert (pressure.facts, pressure.tokens, pressure.ratio) == (("gate", "dog"), cost, cost / 5)
    assert [carry.facts for carry in sample_carries(pack)[1]] == [("gate", "dog"), ("dog",)]


def test_without_tests_knows_is_what_asks(tmp_path):
    pack = load_pack(write_pack(tmp_path, re.sub("# test.*", "", ASKS), facts=FACTS))
    assert sample_carries(pack)[1][0].facts == ("gate", "lamp")


@pytest.mark.parametrize(
    ("script", "stopped"),
    [
        ("- (top)\n+ YOU: Again.\n- -> top", "round and round"),
        ("VAR n = 0\n* YOU: Go.\n- {1 / n}", "zero"),
        ("Only narration.", ""),
    ],
)
def test_a_story_that_does_not_finish_is_still_tuned(tmp_path, script, stopped):
    [tuning] = tune(load_pack(write_pack(tmp_path, script, episode={"budget": 60, "carry": 10})))
    assert stopped in tuning.players["terse"].stopped
    assert bool(stopped) == bool(tuning.players["terse"].stopped)


def test_the_command():
    shown = run("tune", STARTER, "--budget", 100).stdout
    assert "A budget of 100" in shown
    assert max(map(len, shown.split("\n"))) <= 80
    [episode] = json.loads(run("tune", STARTER, "--json").stdout)["episodes"]
    assert [life["cause"] for life in episode["players"]["wordy"]["lives"]] == ["overflow", None]
    assert "no episode 2" in run("tune", STARTER, "--episode", 2).stderr
