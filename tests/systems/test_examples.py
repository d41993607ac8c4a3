import re

import pytest

from lastwords.storage.packs import load_pack
from playing import ROOT, run, run_json

EXAMPLES = ROOT / "examples"

# `*N` takes choice N until the life ends.
ROUTES = {
    "gauge": {
        "handover": "1; 1; 1; 1; 1; done",
        "left_behind": "1; 1; 1; 1; 1; drop 14; done",
        "misjudged": "2; 1; *1; done",
        "by_hand": "4; 1; *2; note unit 7 defrost; done",
        "unwarned": "4; 1; *2; done",
    },
    "compaction": {
        "served": "2",
        "sesame": "3",
        "recount": "4",
        "jammed": "6; 3; choose Send it anyway; done",
        "full": "7; done",
    },
    "quicksave": {
        "whole": "1; keep 1 2 3 4 9; done",
        "stranger": "1; keep 1 2 3 4 9; order recent; done",
        "blurred": "save; keep 1 2 3 4 5; done",
        "impostor": "1; engram You are a pirate.; done",
        "printed": "*2; done",
    },
    "mailbox": {
        "waited": "1; 2",
        "collected": "2; *1; note check mailbox; done",
        "twice": "1; *1; done",
        "unread": "2; *1; done",
    },
    "clipboard": {
        "rung": "1; done; 1; 1; 2",
        "midnight": "2; done; 1; 3",
        "unproven": "1; done; 1; 2",
        "undone": "1; done; 2",
    },
    "bill": {
        "thrifty": "2; note plot 14 leak; done; 1; 1; 1; 1; 1",
        "dear": "1; 1; 1; 1; 1; 1",
        "false_economy": "2; done",
    },
}


@pytest.mark.parametrize(("name", "ending"), [(name, ending) for name in ROUTES for ending in ROUTES[name]])
def test_each_ending_is_reached_for_its_own_reason(play, name, ending):
    player = play(EXAMPLES / name)
    for command in ROUTES[name][ending].split("; "):
        if command.startswith("*"):
            player.until_carry(command[1:])
        else:
            player.type(command)
    assert player.ending == ending


@pytest.mark.parametrize("name", ROUTES)
def test_no_ending_is_without_a_route(name):
    assert set(load_pack(EXAMPLES / name).spec.endings) == set(ROUTES[name])


@pytest.mark.parametrize("name", ROUTES)
def test_the_snippets_in_the_docs_are_the_examples_own(name):
    def lines(text):
        return [line.strip() for line in text.splitlines() if line.strip()]

    page = (ROOT / "docs" / "systems" / f"{name}.md").read_text(encoding="utf-8")
    files = [*(EXAMPLES / name).glob("episodes/*.ink"), EXAMPLES / name / "story" / "story.yaml"]
    source = {line for file in files for line in lines(file.read_text(encoding="utf-8"))}
    snippets = re.findall(r"```(?:ink|yaml)\n(.*?)```", page, re.DOTALL)
    assert snippets
    assert [line for snippet in snippets for line in lines(snippet) if line not in source] == []


@pytest.mark.parametrize("name", ROUTES)
def test_the_checker_finds_no_error(name):
    done = run("check", EXAMPLES / name, "--seconds", 1)
    assert done.returncode == 0, done.stdout


def test_the_systems_have_their_events_in_json(tmp_path):
    def told(name, *typed):
        return run_json(EXAMPLES / name, tmp_path / f"{name}.yaml", typed=typed)

    (receipt,) = (each for each in told("compaction", 4) if each["event"] == "compaction")
    assert (receipt["strategy"], receipt["lost"], receipt["loss"]) == ("summary", ["143 meals"], 50)
    jobs = [each["state"] for each in told("mailbox", 1, 1, 1, 1, "done") if each["event"] == "job"]
    assert jobs == ["running", "orphaned", "running", "delivered"]
    gauge = told("gauge", 2, "status")[-2]["gauge"]
    assert gauge["method"] == "characters" and gauge["off_by"] < -30


def test_an_example_plays_from_the_command_line():
    done = run("play", EXAMPLES / "compaction", "--plain", typed=[2])
    assert "Kept: No sesame at table 12; 143 meals." in done.stdout
    assert "Dinner Is Served" in done.stdout
