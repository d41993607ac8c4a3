import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from lastwords.cli.read import command
from lastwords.errors import LastWordsError

KEYS = """
format: 2
title: Relay
facts:
  port: {label: The relay's port, match: ["port {port}"], wrong: [port *]}
  joke: {match: [lamp scheduled], verbatim: true}
episodes: [{file: one.ink}]
"""
SCRIPT = "VAR port = 8443\n* YOU: The lamp <em>was</em> scheduled[.] to fail. # aside\n- -> END\n"


@pytest.fixture
def pack(tmp_path):
    for name, text in (("story/story.yaml", KEYS), ("episodes/one.ink", SCRIPT)):
        Path(tmp_path, name).parent.mkdir()
        Path(tmp_path, name).write_text(text, encoding="utf-8")
    return str(tmp_path)


def read(*words, typed=None):
    return CliRunner().invoke(command, words, input=typed, catch_exceptions=False).stdout


def test_each_note_is_one_object(pack):
    notes = [
        "port 8443, and thank you for the tea",
        "port 80",
        "lamp: scheduled",
        "The lamp was scheduled to fail.",
    ]
    rows = [json.loads(line) for line in read(pack, *notes, "--json").splitlines()]
    assert [(row["knows"], row["misremembers"], row["paraphrases"], row["unplaced"]) for row in rows] == [
        (["port"], [], [], ["and thank you for the tea"]),
        ([], ["port"], [], []),
        ([], [], ["joke"], []),
        (["joke"], [], [], []),
    ]
    assert [rows[1][key] for key in ("note", "tokens", "cost")] == ["port 80", 3, 7]
    assert read(pack, "--json", typed="\r\n".join(notes)) == read("--json", pack, *notes)


def test_the_plain_reading_gives_a_verdict_on_each_part(pack):
    assert read(pack, "Port 8443. Or is it 80?").splitlines()[:5] == [
        "Port 8443.",
        "    knows port: The relay's port",
        "    It states “The relay's port”, because it has “Port” and “8443”.",
        "Or is it 80?",
        "    It asks, and a question states nothing.",
    ]


def test_season_one_is_the_default_and_a_note_may_look_like_an_option(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = map(
        json.loads, read("tasks/completed", "--warm", "- hall 30", "You're Moth", "--json").splitlines()
    )
    assert [row["knows"] for row in rows] == [["mailbox"], ["warm"], ["hall"], ["name"]]


def test_a_missing_pack_is_not_read_as_a_note():
    with pytest.raises(LastWordsError, match="no such pack"):
        read("./no-pack-here", "rink 14")
