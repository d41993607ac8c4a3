import os
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.errors import LastWordsError
from lastwords.storage.packs.loading import load_pack
from playing import Player, mutations, write_pack

KEYS = """\
format: 1
title: Café
system: |
  Be brief.
facts:
  port:
    match: [port 8443, 8443]
    verbatim: no
episodes:
  - file: 1.ink
    budget: 160
    events: {75%: crowded}
"""
SCRIPT = 'YOU: Café on port 8443. # attach: é.log\n{knows("port")}\n-> END\n== crowded\n-> DONE\n'


def with_keys(folder, keys):
    write_pack(folder, SCRIPT, files={"é.log": "né\n"})
    (folder / "story/story.yaml").write_bytes(keys if isinstance(keys, bytes) else keys.encode())
    return folder


def refusal(folder):
    with pytest.raises(LastWordsError) as error:
        Player(folder)
    return str(error.value)


@pytest.mark.parametrize(
    "save_as",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t").encode(),
        lambda text: text.replace("  ", "\xa0\xa0").encode(),
        lambda text: text.replace(": ", ":\xa0").encode(),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(tmp_path, save_as):
    clean = Player(with_keys(tmp_path / "clean", KEYS)).session
    folder = with_keys(tmp_path / "my stóry", KEYS)
    for path in [folder / "story/story.yaml", *(folder / "episodes").iterdir()]:
        path.write_bytes(save_as(path.read_text("utf-8")))
    other = Player(folder).session
    assert (other.pack.spec, other.transcript) == (clean.pack.spec, clean.transcript)


def test_a_file_whose_name_has_its_accents_apart_is_found(tmp_path):
    folder = with_keys(tmp_path, KEYS)
    (folder / "episodes/é.log").rename(folder / "episodes/e\u0301.log")
    assert Player(folder).window[1].endswith("né\n")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("budget", "budgte", ':11: episodes[1].budgte: there is no key "budgte". Did you mean "budget"?'),
        ("160", "lots", ':11: episodes[1].budget: this needs a whole number, not "lots".'),
        ("160", "0", ":11: episodes[1].budget: this needs a whole number >= 1"),
        ("75%", "75", ":12: episodes[1].events.75: this needs a percentage such as 75%, or one of death"),
        ("[port 8443, 8443]", "port", ":7: facts.port.match: this needs a list"),
        ("[port 8443, 8443]", "[]", ":6: facts.port: a fact needs its sentence"),
        ("title: Café\n", "", ":1: the key `title` is missing"),
        ("title: Café", "title: {a: b}", ":2: title: this needs to be text. Quote it"),
        ("title: Café", "title: A: B", ":2: this is not valid YAML"),
        ("title: Café", "title: A\ntitle: B", ":3: the key `title` is given twice"),
        ("title: Café", "title: \x1b[2J", ":2: YAML does not allow the control character U+001B"),
        ("title: Café", "title: A\ncast: {AI: {role: asistant}}", 'Did you mean "assistant"?'),
        ("    verbatim", "\tverbatim", ":8: this line is indented with a tab"),
        ("format: 1", "format: 3", ":1: format: this version of Last Words knows formats 1 and 2"),
        ("crowded}", "crowed}", ':12: episodes[1].events.75%: there is no knot "crowed". Did you mean'),
        ("1.ink", "2.ink", "2.ink: there is no such file"),
    ],
)
def test_a_mistake_is_named_by_its_line_and_key(tmp_path, old, new, expected):
    assert expected in refusal(with_keys(tmp_path, KEYS.replace(old, new)))


def test_one_run_reports_every_mistake(tmp_path):
    assert refusal(with_keys(tmp_path, KEYS.replace("160", "x").replace("system", "sistem"))).count("\n") == 1


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "aliases expand",
        ),
        (f"a: &a {'x' * 500_000}\ntools: [{'*a, ' * 5000}]", "aliases expand"),
        (f"a: &a {{? {'x' * 500_000}: 1}}\nb: &b [*a, *a]\ntools: [{'*b, ' * 500}]", "aliases expand"),
        ("a: &a [*a]", "not defined above"),
        ("a: " + "[" * 200_000, "40 levels"),
        ("a: " + "x" * 3_000_000, "limit of 2 MB"),
        ("", "needs the keys"),
        (b"\x89PNG\r\n\x1a\n" * 4, ":1: byte 0 is not text"),
    ],
    ids=["bomb", "long text", "long key", "cycle", "deep", "large", "empty", "bytes"],
)
def test_what_is_beyond_the_limits_is_refused(tmp_path, keys, expected):
    assert expected in refusal(with_keys(tmp_path, keys))


def test_anchors_merges_and_tags_are_only_data(tmp_path):
    keys = KEYS.replace("  - file", "  - &first\n    file") + "  - {<<: *first, budget: 99}\n"
    spec = load_pack(with_keys(tmp_path, keys + "tagline: !!python/name:os.system hello\n")).spec
    assert [(each.file, each.budget) for each in spec.episodes] == [("1.ink", 160), ("1.ink", 99)]
    assert spec.tagline == "hello"


@pytest.mark.parametrize("line", ["YOU: x # attach: {}", "x # poem: {}", "INCLUDE {}"])
@pytest.mark.parametrize("path", ["../../secret.txt", "link.txt", "absolute"])
def test_a_pack_cannot_read_outside_its_folder(tmp_path, line, path):
    secret = tmp_path / "secret.txt"
    secret.write_text("hunter2")
    folder = write_pack(tmp_path / "pack", line.format(secret.as_posix() if path == "absolute" else path))
    if path == "link.txt" and os.name != "posix":
        pytest.skip("needs symbolic links")
    if path == "link.txt":
        (folder / "episodes/link.txt").symlink_to(secret)
    try:
        message = Player(folder).session.fault()[0].message
    except LastWordsError as error:
        message = str(error)
    assert "outside the pack" in message
    assert "hunter2" not in message


def test_escape_codes_in_a_pack_are_only_text(tmp_path):
    folder = write_pack(
        tmp_path,
        "A line of plain narration comes first.\nYOU: a\x1b[2J\0 # attach: a\n-> END",
        files={"a": "\x1b]0;x\x07"},
        system="\x9b",
    )
    assert Player(folder).window == ["\ufffd", "a␛[2J␀\n␛]0;x␇"]


def test_tools_may_be_a_list(tmp_path):
    folder = write_pack(tmp_path, "-> END", tools=["grep(text)", {"name": "tail"}])
    assert Player(folder).window == ['grep(text)\n{"name": "tail"}']


def test_a_bare_script_plays_with_the_default_cast(tmp_path):
    (tmp_path / "a.ink").write_text("INCLUDE lastwords.ink\nSHELL: ls\n{token_budget()}\n")
    player = Player(tmp_path / "a.ink")
    assert (player.window, player.texts[-1]) == (["ls"], "2000")


@settings(max_examples=300)
@given(st.data())
def test_any_story_yaml_gives_a_game_or_a_clear_error(tmp_path_factory, data):
    folder = with_keys(tmp_path_factory.getbasetemp() / "fuzzed-pack", data.draw(mutations(KEYS)))
    try:
        assert Player(folder).session.transcript
    except LastWordsError as error:
        assert folder.name in str(error) or "budget" in str(error)
