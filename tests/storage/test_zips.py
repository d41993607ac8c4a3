"""A pack as a zip, made by us or by whatever the author had to hand."""

import io
import subprocess
import sys
import unicodedata
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.errors import LastWordsError
from lastwords.storage.packs.files import MemoryFiles, ZipFiles
from lastwords.storage.packs.format import read_pack, read_zip
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.publishing import export_pack, pack_zip
from playing import ROOT, Player, write_pack

FILES = {
    "story/story.yaml": "format: 2\ntitle: Café\nepisodes: [{file: one.ink}]\n",
    "episodes/one.ink": "INCLUDE lastwords.ink\nYOU: Look. # attach: logs/é.log\n-> END\n",
    "episodes/logs/é.log": "né",
}


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return out.getvalue()


def renamed(change):
    return {change(name): text for name, text in FILES.items()}


def by_macos():
    """Names in UTF-8 with their accents apart, and no flag to say so."""
    files = renamed(lambda name: f"Tea/{name.replace('é', 'xxx')}")
    junk = {"__MACOSX/Tea/story/story.yaml": "\0", "__MACOSX/Tea/._story": "\0", "Tea/.DS_Store": "\0"}
    return zip_of(junk | files).replace(b"xxx", unicodedata.normalize("NFD", "é").encode())


def failure_of(data):
    try:
        return Player(read_zip(data, "a.zip")).session.fault()[0].message
    except LastWordsError as error:
        return str(error)


@pytest.mark.parametrize(
    "data",
    [
        zip_of(FILES),
        zip_of(FILES, zipfile.ZIP_STORED),
        zip_of({"my tea/": ""} | renamed(lambda name: f"my tea/{name}")),
        zip_of(renamed(lambda name: f"a/b/{name}") | {"a/b/examples/x/story/story.yaml": "?"}),
        zip_of(renamed(lambda name: f"./{name}")),
        zip_of(renamed(lambda name: f"tea/{name}".replace("/", "\\"))),
        zip_of(renamed(str.title)),
        zip_of(renamed(lambda name: name.replace("é", "%"))).replace(b"%.log", "é.log".encode("cp437")),
        zip_of({name: text.replace("\n", "\r\n").encode("utf-16") for name, text in FILES.items()}),
        by_macos(),
    ],
    ids=["plain", "stored", "folder", "nested", "dot", "backslash", "case", "explorer", "utf-16", "macos"],
)
def test_a_zip_as_people_make_it_plays(tmp_path, data):
    (tmp_path / "Tea.ZIP").write_bytes(data)
    assert Player(tmp_path / "Tea.ZIP").window == ["Look.\nné"]


def test_a_pack_plays_from_a_mapping():
    assert Player(read_pack(MemoryFiles(FILES))).window == ["Look.\nné"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"one.ink": ""}, "a.zip: this is not a pack"),
        (renamed(lambda name: f"a/{name}") | renamed(lambda name: f"b/{name}"), "several packs (a/, b/)"),
        (FILES | {"episodes/logs/é.log": " " * 17_000_000}, "é.log: this is larger than the limit of 16 MB"),
        (FILES | {"story/story.yaml": " " * 3_000_000}, "larger than the limit of 2 MB"),
        (FILES | {"episodes/one.ink": "INCLUDE ../../x.ink", "../x.ink": ""}, "outside the pack"),
        (FILES | {"episodes/one.ink": "INCLUDE two.ink"}, "a.zip/episodes/two.ink: there is no such file"),
        (FILES | {"story/words.toml": "a = b"}, "a.zip/story/words.toml: this is not valid TOML"),
    ],
    ids=["none", "several", "large file", "large keys", "outside", "missing", "words"],
)
def test_a_bad_zip_is_refused_with_its_cause(files, words):
    assert words in failure_of(zip_of(files))


def test_a_zip_that_cannot_be_read_within_the_limits_is_refused():
    assert "Deflate" in failure_of(zip_of(FILES, zipfile.ZIP_BZIP2))
    assert "100,000 files" in failure_of(zip_of(FILES) + b"PK\1\2" * 100_000)
    assert "cut short" in failure_of(zip_of(FILES)[:-30])


@settings(max_examples=300)
@given(st.data())
def test_any_damage_to_a_zip_gives_a_game_or_a_clear_error(data):
    damaged = bytearray(zip_of(FILES))
    for _ in range(3):
        damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    try:
        assert Player(read_zip(bytes(damaged), "a.zip")).session.transcript
    except LastWordsError as error:
        assert "a.zip" in str(error)


def names_in(data):
    return zipfile.ZipFile(io.BytesIO(data)).namelist()


def test_an_export_has_what_the_story_uses_and_nothing_private(tmp_path):
    junk = dict.fromkeys((".env", "1.ink~", "game.yaml", "game.yaml.bak", "game.old-1.yaml", "draft.ink"), "")
    pack = write_pack(
        tmp_path / "tea", "INCLUDE ../shared.ink\nYOU: Hm. # attach: a.log", files=junk | {"a.log": ""}
    )
    for name in ("shared.ink", "diary.txt", "LICENSE"):
        (pack / name).write_text("")
    (pack / "episodes/game.yaml.files").mkdir()
    (pack / "episodes/game.yaml.files/story.json").write_text("")
    data = pack_zip(pack)
    assert names_in(data) == [
        "LICENSE", "episodes/1.ink", "episodes/a.log", "shared.ink", "story/story.yaml",
    ]  # fmt: skip
    (tmp_path / "tea.zip").write_bytes(data)
    assert pack_zip(tmp_path / "tea.zip") == data


def test_a_bare_script_is_exported_with_only_its_own_files(tmp_path):
    (tmp_path / "no 1.ink").write_text("# format: 2\nYOU: Hm. # attach: {true: a.log|b.log}\n")
    for name in ("a.log", "b.log", "diary.txt"):
        (tmp_path / name).write_text(name)
    pack = read_zip(data := pack_zip(tmp_path / "no 1.ink"))
    assert (pack.spec.format, pack.spec.title, Player(pack).window) == (2, "no 1", ["Hm.\na.log"])
    assert len(names_in(data)) == 4


def test_season_one_is_exported_with_its_first_edition_and_without_the_engine():
    files = ZipFiles(pack_zip(ROOT), "season.zip")
    assert read_pack(files).edition(1).spec.format == 1
    assert not files.has("pyproject.toml")


@pytest.mark.parametrize("target", ["episodes/out.zip", "story/story.yaml", "."])
def test_an_export_never_goes_over_the_pack(tmp_path, target):
    pack = write_pack(tmp_path, "-> END")
    with pytest.raises(LastWordsError, match="Give a name outside"):
        export_pack(pack, pack / target)
    assert load_pack(pack).spec.title == "Test"


def test_packs_and_saves_are_read_without_what_a_browser_lacks():
    absent = dict.fromkeys(["filelock", "platformdirs", "click", "requests", "rich", "yaml._yaml"])
    modules = (
        "lastwords.storage.saves.opening, lastwords.storage.packs.format, lastwords.storage.saves.format"
    )
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.modules.update({absent}); import {modules}"], check=True
    )
