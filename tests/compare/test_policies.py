"""Replaying a conversation as a harness would have run it."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from lastwords.cli.compare import command
from lastwords.compare import example
from lastwords.compare.policies import POLICIES
from lastwords.window.window import size_of
from model_server import ModelServer, status
from transcripts import chat, compared, figures

STEP = ("assistant", "Reading on."), ("tool", "The step finished without error. " * 10)
RUN = chat(("user", "Find the slow job. Use port 8443."), ("tool", "The disk is sdb7. " * 9), *STEP * 12)


def replayed(*arguments, **settings):
    return {each["name"]: each for each in figures(*arguments, **settings)["policies"]}


def test_one_long_turn_shrinks_under_every_strategy():
    result = figures(RUN, 400)
    assert all(each["fits"] for each in result["strategies"]) and result["tokens"] > 800


def test_what_each_policy_loses_of_an_agents_run_and_when():
    policies = replayed(RUN, 500, ["port 8443", "disk sdb7"])
    assert policies["window"]["kept"] == [] and policies["codex"]["kept"][0] == "port 8443"
    prune = policies["prune"]
    assert (prune["kept"], prune["overflow_at"]) == (["port 8443"], None)
    assert prune["lost_at"] == {"disk sdb7": prune["firings"][0]["at"]}
    # Gemini CLI splits only where the user speaks.
    assert policies["gemini-cli"]["fired"] == 0 and policies["gemini-cli"]["overflow_at"]


def test_a_lower_threshold_fires_more_and_presets_keep_their_own():
    low, high = replayed(RUN, 600, at=55), replayed(RUN, 600, at=95)
    assert low["window"]["fired"] > high["window"]["fired"] > 0
    assert low["codex"] == high["codex"] and (low["codex"]["at"], low["gemini-cli"]["at"]) == (90, 50)


SENTENCES = st.lists(st.sampled_from(["Use port 8443. ", "The garden is wet. "]), max_size=12).map("".join)
ROLES = st.sampled_from(["system", "user", "user", "assistant", "assistant", "tool"])


@given(st.lists(st.tuples(ROLES, SENTENCES), min_size=1, max_size=20), st.integers(3, 500))
def test_a_replay_agrees_with_walking_through_its_firings(pairs, budget):
    comparison = compared(chat(*pairs), budget)
    messages = comparison.messages
    for replay in comparison.replays:
        firings, size, read = {each.at: each for each in replay.firings}, size_of([]), 0
        for index, each in enumerate(messages[: replay.died_at]):
            if index in firings:
                assert firings[index].after < firings[index].before == size
                size = firings[index].after
            if each.role == "assistant":
                read += size * (index == 0 or messages[index - 1].role != "assistant")
                assert size + each.cost <= budget
            size += each.cost
        assert replay.bill.reread >= read if replay.summaries else replay.bill.reread == read
        assert 0 <= replay.bill.cached <= read


def test_without_a_model_a_summary_is_whole_sentences_of_the_chat():
    result, text = figures(example.PATH, example.BUDGET), example.PATH.read_text("utf-8")
    sentences = result["summary"]["wrote"].split("\n")
    assert len(sentences) > 2 and all(each in text and each[-1] in ".?" for each in sentences)
    assert result["summaries_by"] == "picked sentences"


def test_the_command_offers_every_policy():
    option = next(each for each in command.params if "--policy" in each.opts)
    assert list(option.type.choices) == [each.name for each in POLICIES]


def with_model(*answers, options=(), chat=None):
    with ModelServer(*answers) as server:
        arguments = ["--json", "--url", server.url, "--model", "tiny", *options]
        result = CliRunner().invoke(command, arguments, input=chat, env={"LASTWORDS_API_KEY": ""})
    return result, server


def test_a_real_model_writes_the_summaries_and_that_is_said():
    result, server = with_model("They spoke of 4,182 rows.", options=["--policy", "codex"])
    assert f"The chat will be sent to {server.url}" in result.stderr
    report = json.loads(result.stdout)
    assert (report["summaries_by"], report["strategies"][2]["wrote"]) == ("tiny", "They spoke of 4,182 rows.")
    assert "4,182 rows" in report["policies"][0]["kept"] and len(server.requests) == 2


def test_what_the_server_cannot_read_at_once_goes_in_parts():
    def answer(messages):
        return status(400, {"error": "context length"}) if len(messages[0]["content"]) > 1500 else "Part."

    result, _ = with_model(answer, options=["--policy", "window"])
    assert json.loads(result.stdout)["strategies"][2]["wrote"].count("Part.") > 1


def test_hundreds_of_summaries_are_refused_before_anything_is_sent():
    long = json.dumps(chat(*[("user", "The garden is wet. " * 5), ("assistant", "So it is.")] * 400))
    result, server = with_model(options=["-", "--budget", "200"], chat=long)
    assert "nothing was sent" in str(result.exception) and not server.requests


@pytest.mark.parametrize("price", ["3", "a,b", "1,nan", "-1,2", "1,2,3,4"])
def test_a_bad_price_is_refused(price):
    assert "IN,OUT" in CliRunner().invoke(command, [f"--price={price}"]).stderr


def test_a_guess_at_the_speakers_comes_before_the_verdict():
    report = CliRunner().invoke(command, ["-"], input="Ann: hi\nBob: hello").output
    assert report.index("speakers are a guess") < report.index("It fits")
