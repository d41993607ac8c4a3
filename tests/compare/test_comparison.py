import pytest
from hypothesis import given
from hypothesis import strategies as st

from lastwords.compare import example
from lastwords.storage.vocabularies import load_tokenizer
from transcripts import SAMPLES, chat, figures

NAMES = ["window", "prune", "summary", "state", "note"]
TEXTS = st.lists(
    st.sampled_from(["port", " 8443", " not", " garden", ". ", "\n", "🙂", "<|endoftext|>"]), max_size=25
)
CHATS = st.lists(
    st.tuples(st.sampled_from(["system", "user", "user", "assistant", "tool"]), TEXTS.map("".join)),
    min_size=1,
    max_size=14,
)


def size(pairs):
    encode = load_tokenizer().encode
    return 3 + sum(3 + len(encode(role)) + len(encode(text)) for role, text in pairs)


@given(CHATS, st.integers(3, 300))
def test_the_figures_follow_the_chat_formula(pairs, budget):
    keep = ["port 8443", "garden", "earlier we discussed", "pruned"]
    result = figures(chat(*pairs), budget, keep)
    assert (result["messages"], result["tokens"]) == (len(pairs), size(pairs))
    assert result["overflow_at"] == next(
        (n for n in range(len(pairs)) if size(pairs[: n + 1]) > budget), None
    )
    assert result["tokens"] == 3 + sum(each["tokens"] for each in result["roles"])
    rules = size([pair for pair in pairs if pair[0] == "system"])
    assert result["window"]["tokens"] <= max(budget, rules)
    assert result["prune"]["messages"] == len(pairs)
    assert result["note"]["lost"] == result["absent"]
    assert [each["name"] for each in result["strategies"]] == NAMES
    for each in result["strategies"]:
        assert sorted(each["kept"] + each["lost"]) == sorted(keep)
        assert {"earlier we discussed", "pruned"} <= set(each["lost"])
        assert each["fits"] == (each["tokens"] <= budget)
        assert rules <= each["tokens"] and (each["tokens"] <= size(pairs) or each["name"] == "note")


def test_the_example_tells_the_strategies_apart():
    result = figures(example.PATH, example.BUDGET, example.KEEP)
    port, loans, rows, friday, priya = example.KEEP
    assert result["overflow_at"] is not None
    assert {name: result[name]["kept"] for name in NAMES} == {
        "window": [rows, friday, priya],
        "prune": [port, loans, friday, priya],
        "summary": [port, loans, friday, priya],
        "state": [priya],
        "note": [port, loans, rows, friday, priya],
    }


def test_an_exact_fit_lives_and_one_token_less_is_cut():
    pairs = [("user", "Hello there"), ("assistant", "The port is 8443")]
    assert figures(chat(*pairs), size(pairs))["overflow_at"] is None
    assert figures(chat(*pairs), size(pairs))["window"]["tokens"] == size(pairs)
    result = figures(chat(*pairs), size(pairs) - 1)
    assert (result["overflow_at"], pairs[1][1][: result["cut_at"]]) == (1, "The port is 844")


def test_prune_keeps_all_dialogue_and_may_not_fit():
    pairs = [("user", "We planted the garden today."), ("assistant", "Good.")] * 20
    prune = figures(chat(*pairs), 50)["prune"]
    assert (prune["tokens"], prune["fits"]) == (size(pairs), False)


def test_rules_stay_wherever_they_stand():
    talk = [("user", "Hello."), ("assistant", "Hello.")] * 10
    result = figures(chat(*talk, ("system", "Use port 8443."), *talk), 40, ["port 8443"])
    assert all(each["kept"] for each in result["strategies"])


def test_a_last_message_too_large_for_the_window_is_cut():
    result = figures(chat(("user", f"Alpha. {'More. ' * 3000}Omega.")), 100, ["alpha", "omega"])
    assert (result["window"]["tokens"], result["window"]["kept"]) == (100, ["alpha"])


def test_what_was_denied_or_never_said_is_not_credited_to_the_note():
    result = figures(
        chat(("user", "The port is not 8080. Come on Friday, 14 March.")), keep=["8080", "Friday, 14 March"]
    )
    assert (result["absent"], result["note"]["wrote"]) == (["8080"], "Friday, 14 March")
    assert result["note"]["tokens"] == size([("system", "Friday, 14 March")])


def test_each_reply_rereads_what_came_before():
    pairs = [
        ("user", "One"),
        ("assistant", "Two"),
        ("assistant", "And"),
        ("user", "Three"),
        ("assistant", "Four"),
    ]
    result = figures(chat(*pairs))
    assert (result["replies"], result["reread"]) == (2, size(pairs[:1]) + size(pairs[:4]))


def test_only_the_summary_pays_to_read_everything_once_more():
    result = figures(example.PATH)
    assert result["state"]["reread"] == 10 * result["state"]["tokens"]
    assert result["summary"]["reread"] > 10 * result["summary"]["tokens"] + result["tokens"]


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"model": "gpt-4o-mini", "messages": chat(("user", "Hi"))}, None),
        ({"model": "gpt-4.1", "messages": chat(("user", "Hi"))}, None),
        ({"model": "gpt-4-0613", "messages": chat(("user", "Hi"))}, "--vocabulary cl100k_base"),
        ({"model": "llama3", "messages": chat(("user", "Hi"))}, "llama3 may have another tokenizer"),
        ({"system": "Be brief.", "messages": chat(("user", "Hi"))}, "Anthropic's models"),
        ("Human: Hi\nClaude: Hello", "Anthropic's models"),
        (SAMPLES / "openai.json", "Tool calls"),
        (SAMPLES / "anthropic.json", "Not counted: 1 image, 1 thinking block."),
    ],
)
def test_an_estimate_says_why(given, reason):
    result = figures(given)
    assert result["estimate"] == bool(reason)
    assert reason in " ".join(result["notes"]) if reason else not result["notes"]
