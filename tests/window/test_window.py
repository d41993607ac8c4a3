import pytest
from hypothesis import given
from hypothesis import strategies as st

from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.window import ContextWindowExceeded, Window, message
from playing import recount

roles = st.sampled_from(["system", "user", "assistant", "tool"])
contents = st.text("abc de,1\n🧊語", max_size=30)


@given(st.integers(3, 120), st.lists(st.tuples(roles, contents), max_size=12))
def test_used_is_a_recount_and_never_passes_the_budget(budget, lines):
    window = Window(load_tokenizer(), budget)
    for role, content in lines:
        whole = message(window.tokenizer, role, content)
        fits = window.used + whole.cost <= budget
        try:
            window.append(whole)
            assert fits
        except ContextWindowExceeded as overflow:
            assert not fits
            assert overflow.fitted is None or content.startswith(window.messages[-1].content)
        assert recount(window.messages) == window.used == sum(window.by_segment.values()) <= budget


@pytest.mark.parametrize(
    ("budget", "kept"), [(10, ["one two three"]), (9, ["one two"]), (8, ["one"]), (7, []), (3, [])]
)
def test_a_message_is_cut_at_the_last_token_that_fits(budget, kept):
    window = Window(load_tokenizer(), budget)
    with pytest.raises(ContextWindowExceeded, match=f"11 tokens do not fit in {budget}"):
        window.append(message(window.tokenizer, "user", "one two three four"))
    assert [each.content for each in window.messages] == kept


def test_a_cut_never_falls_inside_a_character():
    tokenizer = load_tokenizer()
    assert tokenizer.count("🧊") == 3
    assert [tokenizer.cut("🧊🧊", limit) for limit in range(7)] == ["", "", "", "🧊", "🧊", "🧊", "🧊🧊"]
