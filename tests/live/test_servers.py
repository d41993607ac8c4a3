"""Live play against the habits of real servers: their limits, their cuts and their empty replies."""

import json

import pytest
from click.testing import CliRunner

from lastwords.cli.live import command
from model_server import DONE, ModelServer, Raw, delta, event, status, streamed, words_in

STORY = "The otter rowed on past the mill. " * 20
GATE = ["The gate code is 5172. Tell me a story.", "What is the gate code?"]


def play(tmp_path, habit, typed, *options):
    """`habit` is given each request's messages and limit. Gives all that was printed, and the limits."""
    with ModelServer(lambda messages: habit(messages, server.requests[-1].body["max_tokens"])) as server:
        arguments = ["--url", server.url, "--model", "tiny", "--budget", "2000", "--plain", *options]
        arguments += ["--save", str(tmp_path / "live.yaml")]
        result = CliRunner().invoke(command, arguments, input="\n".join(typed), catch_exceptions=False)
    return " ".join(result.stdout.split()), [each.body["max_tokens"] for each in server.requests]


def refusal(code, text, **more):
    return status(code, {"error": {"message": text, **more}})


def size(messages):
    return words_in(messages) + 4 * len(messages)


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        (402, "Add credits, or send fewer max_tokens. You asked for {limit}, but can only afford 900."),
        (400, "max_tokens is too large: {limit}. This model supports at most 900 completion tokens."),
        (400, "`max_tokens` must be less than or equal to `900`, which is less than the `context_window`."),
        (400, "The maximum context length is 900 tokens, and you ask for more ({limit} in the completion)."),
        (400, "'max_tokens' or 'max_completion_tokens' is too large. The maximum context length is 900."),
        (422, "`inputs` tokens + `max_new_tokens` must be <= 900."),
        (413, "Request too large for this model on tokens per minute (TPM): Limit 900."),
        (400, "Invalid max_tokens."),
    ],
)
def test_a_limit_that_the_server_refuses_is_lowered_until_it_fits(tmp_path, code, complaint):
    def habit(messages, limit):
        return "Hello to you." if limit <= 900 else refusal(code, complaint.format(limit=limit))

    text, limits = play(tmp_path, habit, ["Hello."])
    assert "AI: Hello to you." in text and "HTTP" not in text
    assert len(limits) <= 3 and limits[-1] > 200


def test_what_the_account_can_afford_is_remembered_and_named_when_it_stops_a_reply(tmp_path):
    def habit(messages, limit):
        if limit > 900:
            return refusal(402, "Send fewer max_tokens: you can only afford 900.")
        return streamed("And then", finish="length")

    text, limits = play(tmp_path, habit, ["Hello.", "Go on."])
    assert limits[1:] == [810, 810]
    assert "allowed 810 tokens. The account's credit allows no more." in text


def test_a_model_that_reasons_takes_the_quiz_within_a_small_context(tmp_path):
    def habit(messages, limit):
        if size(messages) + limit > 4096:
            return refusal(400, f"The maximum context length is 4096 tokens ({limit} in the completion).")
        return Raw([delta(reasoning_content="Let me look."), delta("It is 5172."), DONE])

    text, _ = play(tmp_path, habit, ["The gate code is 5172.", "/quiz"])
    assert "Right: 1 of 1." in text and "--budget" not in text


def test_a_prompt_that_is_itself_too_long_is_not_sent_again_and_again(tmp_path):
    complaint = refusal(
        400, "The maximum context length is 64 tokens (200 in the messages, 9 in the completion)."
    )
    text, limits = play(tmp_path, lambda *_: complaint, [STORY])
    assert len(limits) == 2 and "smaller --budget" in text


def test_the_users_limit_is_sent_and_includes_reasoning(tmp_path):
    spent = Raw([delta(reasoning="Hm."), delta(finish="length")])
    text, limits = play(tmp_path, lambda *_: spent, ["Hello.", "/retry"], "--max-tokens", "300")
    assert limits == [300, 300]
    assert "300 tokens on reasoning. A larger --max-tokens" in text


@pytest.mark.parametrize("raw", [json.dumps({"error": {"message": "It is busy."}}), "It is busy."])
def test_a_gateways_error_gives_the_providers_own_cause(tmp_path, raw):
    wrapped = refusal(400, "Provider returned error", metadata={"raw": raw, "provider_name": "Example"})
    assert 'It said: "It is busy. (from Example)"' in play(tmp_path, lambda *_: wrapped, ["Hello."])[0]


@pytest.mark.parametrize("context", [48, 100, 170, 200, 10_000])
def test_a_cut_is_noticed_at_any_size_and_only_then(tmp_path, context):
    was_cut = []

    def habit(messages, limit):
        rules, *talk = messages
        while len(talk) > 1 and size([rules, *talk]) > context:
            del talk[0]
        was_cut.append(len(talk) + 1 < len(messages))
        return streamed(STORY[: 34 * 4], size([rules, *talk]))

    text, _ = play(tmp_path, habit, [f"Tell me story number {n}." for n in range(7)])
    warned = ["cut the prompt" in turn for turn in text.split("YOU")[1:]]
    assert warned == was_cut and any(was_cut) == (context < 10_000)


def test_a_count_that_leaves_out_the_cache_is_no_cut(tmp_path):
    usage = {"prompt_tokens": 9, "prompt_tokens_details": {"cached_tokens": 200}}
    text, _ = play(tmp_path, lambda *_: Raw([delta("Yes."), event({"usage": usage}), DONE]), [STORY])
    assert "209 by the server's" in text and "cut the prompt" not in text


def test_an_empty_reply_is_put_down_to_the_context_only_if_the_prompt_could_pass_it(tmp_path):
    text, _ = play(tmp_path, lambda messages, _: STORY if len(messages) == 2 else streamed(""), GATE)
    assert "longer than the context that the model was loaded with" in text
    text, _ = play(tmp_path, lambda *_: streamed(""), ["Hello."], "--new")
    assert "chat template" in text and "loaded with" not in text
