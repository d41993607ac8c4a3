"""What agents' logs do besides listing messages: compress, fork, repeat themselves and count in parts."""

import json

import pytest

from transcripts import figures, lines, read

# Gemini CLI

HEADER = {"sessionId": "s", "projectHash": "p"}


def typed(key, text):
    return {"id": key, "type": "user", "content": [{"text": text}]}


def gemini(key, text, prompt=0, **more):
    counts = {"tokens": {"input": prompt, "output": 5}} if prompt else {}
    return {"id": key, "type": "gemini", "content": text, **counts, **more}


def checkpoint(*messages):
    return {"$set": {"messages": list(messages)}}


def compression(tag, *kept):
    recap = typed(f"{tag}r", f"<state_snapshot>Knots, part {tag}.</state_snapshot>")
    return checkpoint(
        typed(f"{tag}c", f"<session_context>{tag}</session_context>"),
        recap,
        gemini(f"{tag}a", "Got it."),
        *kept,
    )


TALK = [
    HEADER,
    checkpoint(typed("c", "<session_context>A boatyard.</session_context>")),
    typed("1", "Tie a bowline."),
    gemini("2", "Done.", 6000),
    typed("3", "Again."),
    gemini("4", "Done.", 9000),
]


def test_gemini_keeps_all_that_was_said_once_through_two_compressions():
    first = compression("x", typed("5", "Again."), gemini("6", [{"text": "Do"}, {"text": "ne."}]))
    second = compression("y", typed("9", "Again."), gemini("10", "Tied."))
    log = [*TALK, first, typed("7", "Again."), first, gemini("8", "Tied.", 8500), second]
    log += [typed("11", "Enough."), gemini("12", "Good.", 3000)]
    said = ["Tie a bowline.", "Done.", "Again.", "Done.", "Again.", "Tied.", "Enough.", "Good."]
    assert [text for _, text in lines(log)[1:]] == said
    result = figures(log, 8000, ["bowline"])
    assert (result["peak"], result["overflow_at"], result["absent"]) == (9005, 4, [])
    assert [(each["at"], each["inferred"]) for each in result["compactions"]] == [(5, False), (7, False)]
    assert "Left out: 2 compaction recaps." in result["notes"]


def test_gemini_can_rewind_to_a_copy():
    log = [*TALK, compression("x", typed("5", "Again.")), {"$rewindTo": "5"}]
    assert [text for _, text in lines(log)[1:]] == ["Tie a bowline.", "Done."]


def test_geminis_parallel_calls_have_a_result_each_as_it_was_first_written():
    def result(key, output):
        return {"functionResponse": {"id": key, "name": "look", "response": {"output": output}}}

    def reply(*results):
        calls = [
            {"id": key, "name": "look", "args": {}, "result": each}
            for key, each in zip("ab", results, strict=True)
        ]
        return gemini("2", "", 900, toolCalls=calls)

    both, masked = [result("a", "fore"), result("b", "aft")], [result("a", "…"), result("b", "…")]
    ask, answers = typed("1", "Look."), {"id": "3", "type": "user", "content": both}
    expected = [("user", "Look."), ("assistant", "look({})\nlook({})"), ("tool", "fore"), ("tool", "aft")]
    assert lines(HEADER | {"messages": [ask, reply(both, both), answers]}) == expected
    later = checkpoint(ask, reply(masked, masked), answers | {"content": masked})
    assert lines([HEADER, ask, reply(both[:1], both[1:]), answers, later]) == expected


# Claude


@pytest.mark.parametrize("last", ["message", "fallback_message"])
@pytest.mark.parametrize("in_a_log", [True, False])
def test_claudes_window_is_that_of_its_last_message_iteration(last, in_a_log):
    iterations = [
        {"type": "message", "input_tokens": 5000, "output_tokens": 30},
        {"type": last, "input_tokens": 200, "cache_read_input_tokens": 5000, "output_tokens": 8},
        {"type": "advisor_message", "input_tokens": 7000, "output_tokens": 60},
    ]
    usage = {
        "input_tokens": 5200,
        "cache_read_input_tokens": 5000,
        "output_tokens": 38,
        "iterations": iterations,
    }
    chat = [{"role": "user", "content": "Safe?"}, {"role": "assistant", "content": "Yes.", "usage": usage}]
    result = figures([{"type": each["role"], "message": each} for each in chat] if in_a_log else chat, 8000)
    assert (result["tokens"], result["reread"], result["overflow_at"]) == (5208, 5200, None)
    assert any("The others read 12,000 tokens" in note for note in result["notes"])


# Codex


def entry(second, kind, **payload):
    return {"timestamp": f"2026-03-03T10:00:{second:06.3f}Z", "type": kind, "payload": payload}


def says(second, role, text):
    return entry(
        second, "response_item", type="message", role=role, content=[{"type": "input_text", "text": text}]
    )


def exchange(second, prompt, wait=0.0, text="Go on."):
    counts = {"last_token_usage": {"input_tokens": prompt, "output_tokens": 4}}
    return [
        says(second, "user", text),
        says(second + wait, "assistant", "Very well."),
        entry(second + wait, "event_msg", type="token_count", info=counts),
    ]


FORK = {"forked_from_id": "p"}
SUBAGENT = {"source": {"subagent": {"thread_spawn": {"parent_thread_id": "p"}}}}


@pytest.mark.parametrize("meta", [FORK, SUBAGENT])
@pytest.mark.parametrize(
    "times", [(20, 20), (20.3, 20.6), (1, 9)], ids=["at once", "slowly", "as first written"]
)
def test_what_codex_copied_from_a_parent_is_in_the_window_and_not_in_the_bill(meta, times):
    log = [entry(20, "session_meta", id="c", **meta), *exchange(times[0], 2000), *exchange(times[1], 2020)]
    result = figures([*log, *exchange(20.7, 2040, wait=2)], 5000)
    assert (result["messages"], result["replies"], result["reread"]) == (6, 1, 2040)
    assert {each["reread"] for each in result["policies"]} == {2040}
    assert any("the parent's 2 replies are not in the cost" in note for note in result["notes"])


def test_codex_may_number_the_first_line_of_a_subagents_own():
    header = entry(0, "session_meta", id="c", subagent_history_start_ordinal=4, **SUBAGENT)
    log = [each | {"ordinal": n} for n, each in enumerate([header, *exchange(0, 2000), *exchange(0, 2020)])]
    assert figures(log)["reread"] == 2020


def test_a_subagent_that_copied_no_reply_pays_for_all():
    log = [entry(0, "session_meta", id="c", **SUBAGENT), exchange(0, 99)[2], *exchange(0, 2000, wait=2)]
    result = figures(log)
    assert result["reread"] == 2000 and "Left out: 1 unmatched usage record." in result["notes"]


def test_codex_keeps_agents_md_through_every_compaction():
    rules = says(
        0, "user", "# AGENTS.md instructions for x\n\n<INSTRUCTIONS>\nIndent with tabs.\n</INSTRUCTIONS>"
    )
    log = [entry(0, "session_meta", id="s"), rules]
    for n in range(8):
        log += exchange(n, 800 + 100 * n, text="Count the sheep again. " * 18)
    codex = figures(log, 1100, ["tabs"])["policies"][4]
    assert codex["fired"] and (codex["kept"], codex["lost_at"]) == (["tabs"], {})
    assert [said.segment for said in read([*log, rules]).said].count("system") == 1


def test_codex_counts_once_in_either_form_and_follows_a_rollback():
    question, reply, count = exchange(1, 700)
    record = entry(1, "token_usage_record", usage=count["payload"]["info"]["last_token_usage"])
    undone = [*exchange(2, 800), entry(3, "event_msg", type="thread_rolled_back", num_turns=1)]
    for counts in ([record], [record, count]):
        result = figures([entry(0, "session_meta", id="s"), question, reply, *counts, *undone])
        assert (result["messages"], result["tokens"]) == (2, 704)
        assert "Left out: 2 rewound messages." in result["notes"]


# A request that was logged with its response

ASKED = [{"role": "user", "content": "Sort them."}]
COUNT = {"prompt_tokens": 900, "completion_tokens": 3}
COMPLETION = {"choices": [{"message": {"role": "assistant", "content": "Sorted."}}], "usage": COUNT}
OUTPUT = [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Sorted."}]}]


@pytest.mark.parametrize(
    "logged",
    [
        {"messages": ASKED, "response": COMPLETION, "kwargs": {}},
        {"input": ASKED, "response": {"output": OUTPUT, "usage": COUNT}},
        {"request": {"messages": ASKED}, "response": {"body": COMPLETION}},
        {"messages": ASKED, **COMPLETION},
        {"messages": [*ASKED, OUTPUT[0]], "usage": COUNT},
        [
            {"role": "user", "parts": [{"text": "Sort them."}]},
            {
                "candidates": [{"content": {"parts": [{"text": "Sorted."}]}}],
                "usageMetadata": {"promptTokenCount": 900, "candidatesTokenCount": 3},
            },
        ],
    ],
)
def test_the_reply_and_its_count_are_read_with_the_request(logged):
    assert lines(logged) == [("user", "Sort them."), ("assistant", "Sorted.")]
    assert figures(json.dumps(logged))["tokens"] == 903


def test_openhands_counts_a_reply_without_calls_by_its_running_totals():
    def message(source, total=0):
        metrics = {"accumulated_token_usage": {"prompt_tokens": total, "completion_tokens": total // 100}}
        event = {"action": "message", "source": source, "args": {"content": "Hello."}}
        return event | {"llm_metrics": metrics} if total else event

    result = figures([message("user"), message("agent", 1000), message("user"), message("agent", 2100)])
    assert (result["reread"], result["tokens"]) == (2100, 1111)
