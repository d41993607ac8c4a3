"""Sliding windows, summaries, the model's own note, loaded chats and the quiz."""

import json
import re
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.cli.live import command
from model_server import DONE, ModelServer, Raw, delta, endless, status, streamed
from talking import SMALL, Talk, size_of
from transcripts import SAMPLES

SLIDING, SUMMARIZING = SMALL._replace(forget="window"), SMALL._replace(forget="summary", budget=120)
TALK = ["The relay is on port 8443.", *["and so it goes on and on and on"] * 6]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "live.yaml"


def honest(messages):
    """Summarizes badly, and answers a question only from what it is sent."""
    if "Summarize" in messages[-1]["content"]:
        return "We talked."
    if "____" in messages[-1]["content"]:
        return "".join(re.findall(r"\d{4}", json.dumps(messages))) or "No idea."
    return "Yes, I see."


@pytest.mark.parametrize(("terms", "strategy"), [(SLIDING, "window"), (SUMMARIZING, "summary")])
def test_it_forgets_and_lives_and_the_quiz_shows_the_loss(save, terms, strategy):
    talk = Talk(save, [honest], [*TALK, "/quiz"], terms)
    assert {each["strategy"] for each in talk.all("compaction")} == {strategy} and not talk.all("death")
    assert ("We talked." in talk.window) == (strategy == "summary")
    result = talk.all("quiz")[0]["results"][0]
    assert (result["question"], result["word"]) == ("The relay is on port ____.", "8443")
    assert result["before"] == {"text": "8443", "right": True, "in_window": True}
    assert result["now"] == {"text": "No idea.", "right": False, "in_window": False}
    resumed = Talk(save, [], [], SMALL._replace(budget=None))
    assert (resumed.window, resumed.sent, resumed.session.notices) == (talk.window, [], [])


def test_a_retry_is_sent_the_window_as_it_was_and_undo_brings_back_what_slid_out(save):
    long = "word " * 45
    talk = Talk(
        save, ["Yes.", long, "Short."], ["Port 8443 it is, then, for the relay.", "Go", "/retry"], SLIDING
    )
    assert talk.sent[1] == talk.sent[2] and talk.window[0].startswith("Port") and talk.window[-1] == "Short."
    assert Talk(save, [long], ["Again", "/undo"], SLIDING).window == talk.window


def test_a_failed_summary_is_told_and_costs_no_reply(save):
    talk = Talk(save, ["word " * 85, status(503)], ["Go"], SUMMARIZING)
    assert "503" in talk.all("error")[0]["message"] and talk.window[-1].startswith("word")


def test_forgetting_on_request_is_undone_by_itself(save):
    for asked in ("/slide", "/summarize"):
        talk = Talk(save, [honest], [*TALK[:3], asked], SMALL._replace(budget=300), new=True)
        assert TALK[0] not in talk.window
        assert Talk(save, [], ["/undo"], SMALL._replace(budget=300)).window[::2] == TALK[:3]


def test_a_summary_that_a_reply_caused_is_undone_with_it(save):
    talk = Talk(save, ["Yes.", "word " * 72, "We talked."], ["Hello", "Go"], SUMMARIZING)
    assert talk.session.view().last_move == "compact"
    assert Talk(save, [], ["/undo"], SUMMARIZING).window == ["Hello", "Yes."]


@settings(max_examples=15, deadline=None)
@given(
    st.lists(st.sampled_from(["Hi", "word " * 30, "/undo", "/retry", "/slide"]), max_size=8),
    st.sampled_from([SLIDING, SUMMARIZING]),
    st.sampled_from([2, 40, 300]),
)
def test_a_forgetting_window_never_dies_nor_passes_its_budget(typed, terms, length):
    with tempfile.TemporaryDirectory() as folder:
        talk = Talk(Path(folder, "live.yaml"), ["so " * length], typed, terms)
    assert not talk.all("death")
    assert all(size_of(sent) <= terms.budget for sent in talk.sent if sent[0]["role"] == "system")


def test_the_model_writes_a_note_within_the_allowance(save):
    talk = Talk(save, [endless(), "Port 8443. " * 40, "Yes."], ["Port 8443.", "draft", "done", "Well?"])
    assert "user: Port 8443." in talk.sent[1][0]["content"]
    assert talk.sent[2][0]["content"].startswith("Be brief.\n\nPort 8443. Port") and not talk.all("error")


@pytest.mark.parametrize(
    "answer",
    [
        streamed("<think>one two three</think>Yes."),
        Raw([delta(reasoning="one two three"), delta("Yes."), DONE]),
    ],
)
def test_reasoning_shows_as_tokens_spent_and_is_not_kept(save, answer):
    talk = Talk(save, [answer], ["Hi"])
    assert (talk.all("usage")[0]["reasoning_tokens"], talk.window) == (3, ["Hi", "Yes."])


def test_a_prompt_cut_in_silence_is_said(save):
    talk = Talk(save, [streamed("Yes.", 128)], ["word " * 400], SMALL._replace(budget=500), plain=True)
    assert "it read 128 tokens of about" in talk.text


def loaded(save, path, *options):
    with ModelServer(honest) as server:
        arguments = [
            "--url",
            server.url,
            "--model",
            "tiny",
            "--save",
            save,
            "--json",
            "--load",
            path,
            *options,
        ]
        result = CliRunner().invoke(command, list(map(str, arguments)), input="Well?\n")
    return result, [each.messages for each in server.requests]


@pytest.mark.parametrize("name", ["openai.json", "codex.jsonl", "swe-agent.traj"])
def test_a_chat_is_loaded_with_its_rules_and_tool_output(save, name):
    result, [sent] = loaded(save, SAMPLES / name)
    assert "will be sent to" in result.stderr
    assert (sent[0]["content"], sent[-3]["content"], sent[-1]["content"]) == (
        "Be brief.",
        "listen 8443",
        "Well?",
    )
    assert "--new" in str(loaded(save, SAMPLES / name)[0].exception)


def test_a_chat_too_long_for_the_budget_dies_or_slides(save, tmp_path):
    path = tmp_path / "chat.txt"
    path.write_text("".join(f"User: Line {n}.\nAI: Yes.\n" for n in range(50)), "utf-8")
    assert "the rest was never read" in loaded(save, path, "--budget", 100)[0].stdout
    _, [sent] = loaded(save, path, "--budget", 100, "--forget", "window", "--new")
    assert sent[-3]["content"] == "Line 49." and size_of(sent) <= 100
