"""Ink through a whole game: other people's transcripts, and scripts that a borrowed runtime got wrong."""

import re

import pytest

from ink_players import CASES, needs_samples
from playing import Player, play_json, write_pack

SCRIPTS = {
    "a tie in a list": (
        "LIST Fruit = pear\nLIST Tree = oak\nLIST Fish = cod\n* Drop the {LIST_MIN((pear, oak, cod))}\n* x",
        ["Drop the pear"],
    ),
    "an empty temporary list": (
        "LIST kit = (rope), lamp\n~ temp left = kit\n~ left -= rope\n* [Look]\n- {LIST_ALL(left)}",
        ["rope, lamp"],
    ),
    "glue between threads": (
        "It has\n<- well\n<- gate\n-> DONE\n== well\n<> a well\n* [a] -> END\n"
        "== gate\n<> and a gate.\n* [b] -> END",
        ["It has a well and a gate."],
    ),
    "glue far on from a fallback": (
        "* [On]\n- Knock\n* -> next\n== next\n<> knock.\n-> END",
        ["Knock knock."],
    ),
    "a long loop": (
        "VAR i = 0\n* Counting.\n- (again)\n~ i++\n{i < 20000: -> again}\nCounted {i}.",
        ["Counting.", "Counted 20000."],
    ),
    "a decimal divided by zero": ("VAR x = 1.0\n~ x = x / 0.0\n* [On]\n- x is {x}", ["x is inf"]),
    "the widest roll": ("* [On]\n- {RANDOM(0, 2147483647) >= 0}", ["true"]),
    "non-breaking spaces": ("* [On]\n- «\u00a0{3}\u202fkm\u00a0»", ["«\u00a03\u202fkm\u00a0»"]),
    "logic in brackets": (
        "VAR n = 0\n~ (ring())\n~ ((n++))\n* [On]\n- Rang {n}.\n-> END\n== function ring\n~ n++",
        ["Rang 2."],
    ),
    "a full stop after a name": (
        "VAR n = 4\n* [On] -> hall(-> yard.)\n== hall(-> back)\n-> back.\n== yard\n{n.} {Dr.: No|x} -> END",
        ["4 Dr.: No"],
    ),
    "a middle dot in a name": ("* [On] -> ジョン・スミス\n== ジョン・スミス\nはい -> END", ["はい"]),
    "a thread at a variable": (
        "VAR side = -> asks\n<- side\nAfter.\n-> DONE\n== asks\n* Asked. -> END",
        ["After.", "Asked."],
    ),
}


def texts(events):
    return [event["text"] for event in events if event["event"] == "line"]


@pytest.mark.parametrize(("source", "lines"), SCRIPTS.values(), ids=SCRIPTS)
def test_a_script_plays_the_same_live_and_resumed(tmp_path, source, lines):
    script = tmp_path / "story.ink"
    script.write_text(source, "utf-8")
    live = play_json(script, tmp_path / "live.yaml", typed=["1"])
    opening = play_json(script, tmp_path / "resumed.yaml")
    resumed = play_json(script, tmp_path / "resumed.yaml", typed=["1"])
    assert texts(live) == lines
    assert texts(resumed)[-1] == lines[-1]
    assert not [event for event in live + opening + resumed if event["event"] == "error"]


def test_a_threads_choice_outlasts_an_event_and_a_repeat(tmp_path):
    script = f"""
        YOU: Hello there.
        <- options
        AI: {"word " * 20}
        -> DONE
        == options
        * [Go on] -> END
        == fan
        The fan spins up.
        -> DONE
    """
    player = Player(write_pack(tmp_path, script, episode={"budget": 200, "events": {"10%": "fan"}}))
    assert "The fan spins up." in player.texts
    assert player.type("repeat 1").choices == ["Go on"]


@needs_samples
def test_every_ink_proof_case_gives_its_transcript(tmp_path):
    assert len(CASES) == 130
    for case in CASES:
        picks = (case / "input.txt").read_text("utf-8").split()
        shown = []
        for event in play_json(case / "story.ink", tmp_path / f"{case.name}.yaml", typed=picks):
            if event["event"] == "line":
                shown += event["text"].split("\n")
            elif event["event"] == "choices":
                shown += [f"{n}: {each['text']}" for n, each in enumerate(event["choices"], 1)]
        transcript = re.sub(r"\?> ?|# tags: .*", "", (case / "transcript.txt").read_text("utf-8"))
        expected = [line.strip() for line in transcript.split("\n") if line.strip()]
        assert [line.strip() for line in shown if line.strip()] == expected, case.name
