"""`lastwords tokens`."""

import json
import os
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from lastwords.classroom.token_listing import Listing, as_json
from lastwords.storage.vocabularies import load_tokenizer
from playing import LASTWORDS, run
from terminal import Terminal, needs_terminal


def piped(data, *arguments, encoding="utf-8"):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.run(
        [*LASTWORDS, "tokens", *arguments], input=data, capture_output=True, env=environment
    )


def listed(text, *, encoding="utf-8", ids=True, width=79):
    return "".join(Listing(width, encoding, colour=False, ids=ids).lines(load_tokenizer(), text))


def test_tokens_are_shown_with_boundaries_ids_and_counts():
    assert run("tokens", "Hello", "world").stdout == (
        "│Hello│·world│\n│13225│2375  │\n\n2 tokens in o200k_base; 11 characters, 5.5 a token.\n"
    )
    assert "│9906 │1917  │" in run("tokens", "Hello world", "--vocabulary", "cl100k_base").stdout


def test_a_character_split_between_tokens_says_so():
    first, second = load_tokenizer().encode("🎂")
    assert f"│{first}+{second}│" in listed("🎂")
    assert listed("🎂", ids=False).startswith("│🎂×2│\n\n2 tokens")


def test_escape_codes_and_special_tokens_are_only_text():
    shown = listed("\x1b[2J<|endoftext|>\x00\u202e\r\n")
    assert all(part in shown for part in ("\\x1b", "\\x00", "\\u202e", "\\r\\n", "│text"))
    assert "199999" not in shown


def test_a_console_without_unicode_gets_it_spelt_out():
    assert piped("a 日".encode(), encoding="ascii").stdout.startswith(b"|a |_\\u65e5|")


@given(st.text() | st.text("a é\u0301\u200d👩🏽日\n│"))
def test_ids_line_up_and_nothing_is_obeyed(text):
    rows = listed(text, width=200).split("\n\n")[:-1]
    for texts, ids in (row.split("\n") for row in rows):
        assert cell_len(texts) == len(ids)
        assert not any(ord(character) < 32 or 127 <= ord(character) < 160 for character in texts)


def test_json_gives_back_a_long_text_and_its_ids():
    text = "Crème brûlée, 誕生日 🎂.\n" * 3000
    found = json.loads("".join(as_json(load_tokenizer(), text)))
    assert "".join(piece["text"] for piece in found["pieces"]) == text
    assert [each for piece in found["pieces"] for each in piece["ids"]] == load_tokenizer().encode(text)
    assert (found["tokens"], found["characters"]) == (load_tokenizer().count(text), len(text))
    assert json.loads("".join(as_json(load_tokenizer(), "")))["pieces"] == []


@pytest.mark.parametrize(
    ("text", "encoding"), [("cafe\u0301\r\n", "utf-8-sig"), ("café\r\n", "utf-16"), ("café\r\n", "cp1252")]
)
def test_piped_text_is_decoded_and_otherwise_exact(text, encoding):
    found = json.loads(piped(text.encode(encoding), "-", "--json").stdout)
    assert "".join(piece["text"] for piece in found["pieces"]) == text


def test_a_file_reads_like_a_clean_one(tmp_path):
    file = tmp_path / "mon café.txt"
    file.write_bytes("cafe\u0301\r\n".encode("utf-16"))
    assert run("tokens", "--file", file).stdout == run("tokens", "café\n").stdout


def test_bad_input_is_refused_with_the_cause(tmp_path):
    assert b"Save the file as UTF-8" in piped("é".encode() + b"\xff\x81").stderr
    assert b"limit of 32 MB" in piped(b"a " * 17_000_000).stderr
    assert "no such file" in run("tokens", "--file", tmp_path / "absent").stderr


def test_a_reader_that_leaves_early_causes_no_complaint(tmp_path):
    (tmp_path / "long.txt").write_text("one two three\n" * 100_000)
    command = [*LASTWORDS, "tokens", "--file", tmp_path / "long.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"one" in process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@needs_terminal
@pytest.mark.parametrize(("environment", "grounds"), [({}, 2), ({"NO_COLOR": "1"}, 1)])
def test_neighbours_differ_in_colour_unless_there_is_to_be_none(environment, grounds):
    with Terminal("tokens", "Hello world", env=environment) as terminal:
        terminal.wait_for("2 tokens")
        assert len({terminal.cell("Hello").bg, terminal.cell("world").bg}) == grounds
