import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from lastwords.text import decode, normalized, printable


@given(st.text(st.one_of(st.sampled_from("eα한\u0301\u0323\u3099か"), st.characters())))
def test_normalizing_in_stretches_changes_nothing_for_real_text(text):
    assert normalized(text, "NFC") == unicodedata.normalize("NFC", text)


def test_a_heap_of_accents_is_read_whole():
    text = "x" + "\u0301\u0323" * 300_000
    assert sorted(decode(text.encode(), "a.txt")) == sorted(text)


@given(st.text())
def test_printable_text_has_no_control_but_tab_and_line_feed(text):
    assert {each for each in printable(text) if unicodedata.category(each) in ("Cc", "Cs")} <= {"\t", "\n"}
