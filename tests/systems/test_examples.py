import re

import pytest

from playing import ROOT, run, run_json

EXAMPLES = ROOT / "examples"

SYSTEMS = ("gauge", "compaction", "quicksave", "mailbox", "clipboard", "bill")


@pytest.mark.parametrize("name", SYSTEMS)
def test_the_snippets_in_the_docs_are_the_examples_own(name):
    def lines(text):
        return [line.strip() for line in text.splitlines() if line.strip()]

    page = (ROOT / "docs" / "systems" / f"{name}.md").read_text(encoding="utf-8")
    files = [*(EXAMPLES / name).glob("episodes/*.ink"), EXAMPLES / name / "story" / "story.yaml"]
    source = {line for file in files for line in lines(file.read_text(encoding="utf-8"))}
    snippets = re.findall(r"```(?:ink|yaml)\n(.*?)```", page, re.DOTALL)
    assert snippets
    assert [line for snippet in snippets for line in lines(snippet) if line not in source] == []


@pytest.mark.parametrize("name", SYSTEMS)
def test_the_checker_finds_no_error(name, with_model):
    done = run("check", EXAMPLES / name, "--seconds", 1)
    assert done.returncode == 0, done.stdout


def test_the_systems_have_their_events_in_json(tmp_path):
    def told(name, *typed):
        return run_json(EXAMPLES / name, tmp_path / f"{name}.yaml", typed=typed)

    (receipt,) = (each for each in told("compaction", 4) if each["event"] == "compaction")
    assert (receipt["strategy"], receipt["lost"], receipt["loss"]) == ("summary", ["There are 143 meals"], 50)
    jobs = [each["state"] for each in told("mailbox", 1, 1, 1, 1, "done") if each["event"] == "job"]
    assert jobs == ["running", "orphaned", "running", "delivered"]
    gauge = told("gauge", 2, "status")[-2]["gauge"]
    assert gauge["method"] == "characters" and gauge["off_by"] < -30


def test_an_example_plays_from_the_command_line():
    done = run("play", EXAMPLES / "compaction", "--plain", typed=[2])
    assert "Kept: No sesame at table 12; There are 143 meals." in done.stdout
    assert "Dinner Is Served" in done.stdout
