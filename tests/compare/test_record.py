"""Where a file records what the provider counted, the figures follow it."""

from hypothesis import given
from hypothesis import strategies as st

from lastwords.compare import telling
from transcripts import chat, compared, figures


def user(text):
    return {"type": "user", "message": {"role": "user", "content": text}}


def reply(content, fresh, cached=0, output=20):
    usage = {"input_tokens": fresh, "cache_read_input_tokens": cached, "output_tokens": output}
    return {
        "type": "assistant",
        "message": {"content": content, "model": "claude-sonnet-4-5", "usage": usage},
    }


BOUNDARY = {"type": "system", "subtype": "compact_boundary", "sessionId": "s"}
LOG = [
    user("Build it."),
    reply([{"type": "tool_use", "id": "t", "name": "Bash", "input": {"command": "make"}}], 18_004),
    user([{"type": "tool_result", "tool_use_id": "t", "content": "built"}]),
    {"type": "attachment", "attachment": {"type": "queued_command", "prompt": "Use port 8443"}},
    reply("Built, on that port.", 3006, 18_000),
]


def test_the_verdict_the_bill_and_the_bands_follow_the_record():
    result = figures(LOG, 20_000, ["port 8443"])
    assert (result["tokens"], result["overflow_at"], result["reread"]) == (21_026, 4, 18_004 + 21_006)
    assert result["roles"][0] == {"role": "unseen", "messages": 0, "tokens": 21_026 - result["counted"]}
    assert result["phrases"] == [{"phrase": "port 8443", "first": 3, "last": 3}]
    assert (result["model_window"], result["estimate"]) == (200_000, False)
    assert result["cost"] == {"uncached": 0.11763, "cached": 0.06903}
    assert result["tools"] == [{"tool": "Bash", "uses": 1, "calls": 7, "results": 5, "tokens": 12}]
    assert all(each["tokens"] > 17_990 for each in result["strategies"])


def test_a_real_compaction_is_marked_and_the_verdict_goes_by_the_fullest_moment():
    later = [user("Go on."), reply("Done.", 9000)]
    for log, inferred in (([*LOG, BOUNDARY, *later], False), ([*LOG, *later], True)):
        result = figures(log, 30_000)
        assert result["compactions"] == [{"at": 5, "before": 21_026, "after": 9000, "inferred": inferred}]
        assert (result["tokens"], result["peak"]) == (9020, 21_026)
        assert "8,974 to spare at its fullest" in telling.verdict(compared(log, 30_000))


def test_what_follows_the_record_is_not_passed_over():
    comparison = compared([*LOG, user("word " * 5000)], 22_000)
    assert comparison.tokens == 21_026 and "the next would die" in telling.aftermath(comparison)


def test_the_report_of_a_chat_whose_rules_alone_pass_the_budget():
    comparison = compared(LOG, 2000)
    assert "wrote 20 tokens. The 3 messages after it" in telling.aftermath(comparison)
    assert min(comparison.history.sizes) == comparison.rules
    assert telling.strategy_rows(comparison)[1][1] == "only what always stays: no message fits"
    assert sum(each.tokens for each in telling.shares(comparison)) == comparison.tokens
    assert f"Try --budget {comparison.better_budget}," in telling.no_replay(comparison)


def test_a_name_costs_its_tokens_and_one():
    pairs = chat(("user", "Which pump?"), ("assistant", "The third."))
    assert figures([pairs[0] | {"name": "night_shift"}, pairs[1] | {"name": "desk"}])["tokens"] == 22


@given(
    st.lists(st.tuples(st.integers(0, 9000), st.integers(0, 3)), min_size=1, max_size=8), st.integers(3, 9000)
)
def test_any_record_adds_up(steps, budget):
    log = [reply("First.", 50)]
    for prompt, extra in steps:
        log += [*[[], [user("Go on. " * 30)], [BOUNDARY], [user("Hi.")]][extra], reply("Done.", prompt)]
    result = figures(log, budget)
    assert result["tokens"] == [50, *(prompt for prompt, _ in steps if prompt)][-1] + 20
    assert result["tokens"] == 3 + sum(each["tokens"] for each in result["roles"])
    assert min(each["tokens"] for each in result["roles"]) >= 0
    assert (result["overflow_at"] is None) == (result["peak"] <= budget)
    if better := result["better_budget"]:
        advised = figures(log, better)
        assert any(each["overflow_at"] is None for each in advised["policies"])
        assert advised["overflow_at"] is None or advised["overflow_at"] > result["overflow_at"]
