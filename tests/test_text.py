import os
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lastwords.text import decode, normalized, printable
from playing import run


@given(st.text(st.one_of(st.sampled_from("eα한\u0301\u0323\u3099か"), st.characters())))
def test_normalizing_in_stretches_changes_nothing_for_real_text(text):
    assert normalized(text, "NFC") == unicodedata.normalize("NFC", text)


def test_a_heap_of_accents_is_read_whole():
    text = "x" + "\u0301\u0323" * 300_000
    assert sorted(decode(text.encode(), "a.txt")) == sorted(text)


@given(st.text())
def test_printable_text_has_no_control_but_tab_and_line_feed(text):
    assert {each for each in printable(text) if unicodedata.category(each) in ("Cc", "Cs")} <= {"\t", "\n"}


def test_an_emoji_that_arrives_in_two_halves_is_one_character():
    assert printable("a\ud83e\uddca\ud83e b\uddca") == "a🧊\ufffd b\ufffd"


def test_output_to_a_file_is_utf_8_whatever_the_systems_own_encoding():
    environment = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    environment.pop("PYTHONIOENCODING", None)
    assert "語" in run("tokens", typed=["語"], env=environment).stdout


@pytest.mark.parametrize(
    ("encoding", "greeting"),
    [
        ("cp1251", "Добрый вечер."),
        ("koi8-r", "Добрый вечер, дорогой друг."),
        ("cp1250", "Dobrý večer, příteli."),
        ("cp1252", "Grüße aus Köln – schön, dass du da bist."),
        ("cp1253", "Καλησπέρα, φίλε μου."),
        ("cp932", "こんばんは、お元気ですか。"),
        ("gb18030", "晚上好，我的朋友，你今天过得怎么样？"),
    ],
)
def test_a_script_in_an_old_encoding_is_read_and_its_author_is_told(tmp_path, encoding, greeting):
    script = tmp_path / "tale.ink"
    script.write_bytes(f"{greeting}\n* [Go]\n- -> END\n".encode(encoding))
    assert greeting in run("play", script, "--plain").stdout
    assert "save it as UTF-8" in " ".join(run("check", script).stdout.split())


def test_an_accent_far_into_a_file_is_read():
    text = "plain\n" * 100_000 + "é"
    assert decode(text.encode(), "a.txt") == decode(text.encode("utf-16-be"), "a.txt") == text
