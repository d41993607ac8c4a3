"""No command harms a file: each of those that write is tried against files of someone else's."""

import os
import resource
import subprocess
import zipfile

import pytest

from lastwords.errors import LastWordsError
from lastwords.storage import outputs
from lastwords.storage.packs.publishing import pack_zip
from lastwords.storage.tables import as_csv, write_table
from playing import LASTWORDS, run, write_pack

WRITERS = {
    "out.zip": ("export", "pack", "--pack"),
    "proof.html": ("export", "pack", "--proof"),
    "report.html": ("compare", "--html"),
    "out.json": ("compile", "pack/episodes/1.ink", "-o"),
}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    write_pack(tmp_path / "pack", "YOU: Hello.\n-> END")
    monkeypatch.chdir(tmp_path)


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def on_a_full_disk(*arguments, **options):
    return subprocess.run(
        [*LASTWORDS, *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        env={key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
        | {"PYTHONDONTWRITEBYTECODE": "1"},
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


@pytest.mark.parametrize("name", WRITERS)
def test_a_command_replaces_its_own_output_and_nothing_else(tmp_path, name):
    target = tmp_path / name
    target.write_text("<!doctype html>mine")
    done = run(*WRITERS[name], name)
    assert done.returncode == 1 and "left as it is" in done.stderr
    assert target.read_text() == "<!doctype html>mine"
    target.unlink()
    assert run(*WRITERS[name], name).returncode == 0
    write_pack(tmp_path / "pack", "YOU: Hello again.\n-> END")
    assert run(*WRITERS[name], name).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} <= {"pack", "saves", name}


@pytest.mark.parametrize("name", WRITERS)
def test_a_failed_write_leaves_the_old_file(tmp_path, name):
    run(*WRITERS[name], name)
    before = files_in(tmp_path)
    done = on_a_full_disk(*WRITERS[name], name, stdout=subprocess.DEVNULL)
    assert done.returncode == 1 and f"{name}: could not be written" in done.stderr
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("command", ["new fresh/story", "class --copy fresh/lessons", "freeze pack"])
def test_a_failed_command_leaves_nothing_half_made(tmp_path, command):
    before = set(tmp_path.rglob("*"))
    assert on_a_full_disk(*command.split(), stdout=subprocess.DEVNULL).returncode == 1
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    "command", ["compare --json", "compile pack/episodes/1.ink", "map pack", "tokens abc"]
)
def test_output_that_cannot_be_written_is_a_failure(tmp_path, command):
    with (tmp_path / "out").open("w") as out:
        done = on_a_full_disk(*command.split(), stdout=out)
    assert done.returncode == 1 and "too large" in done.stderr


def test_a_zip_is_not_replaced_once_changed_or_by_another_story(tmp_path):
    write_pack(tmp_path / "other", "-> END", title="Another")
    run("export", "pack", "--pack", "out.zip")
    assert run("export", "other", "--pack", "out.zip").returncode == 1
    with zipfile.ZipFile(tmp_path / "out.zip", "a") as archive:
        archive.writestr("thesis.txt", "mine")
    assert run("export", "pack", "--pack", "out.zip").returncode == 1
    assert zipfile.ZipFile(tmp_path / "out.zip").read("thesis.txt") == b"mine"


def test_a_page_that_was_edited_is_kept(tmp_path):
    page = tmp_path / "proof.html"
    outputs.write_page(page, "<p>one", "proof")
    page.write_text(edited := page.read_text().replace("one", "one, with my remarks"))
    assert "proof.old-1.html" in outputs.write_page(page, "<p>two", "proof")[0]
    assert (tmp_path / "proof.old-1.html").read_text() == edited
    with pytest.raises(LastWordsError, match="not an earlier report"):
        outputs.write_page(page, "<p>three", "report")


def test_a_link_is_written_through_and_a_files_mode_is_kept(tmp_path):
    real, link = tmp_path / "real.html", tmp_path / "link.html"
    outputs.write_page(real, "one", "proof")
    real.chmod(0o600)
    link.symlink_to(real)
    outputs.write_page(link, "two", "proof")
    assert link.is_symlink() and real.read_text().startswith("two")
    assert real.stat().st_mode & 0o777 == 0o600


def test_a_folder_loses_only_what_the_last_export_wrote(tmp_path):
    site = tmp_path / "site"
    first = {"a/x.js": b"1", "b/y.js": b"2", "offline.js": b"3"}
    site.mkdir()
    (site / "offline.js").write_bytes(b"mine")
    with pytest.raises(LastWordsError, match=r"offline\.js"):
        outputs.write_folder(site, first, is_earlier_export=False)
    assert files_in(site) == {"offline.js": b"mine"}
    (site / "offline.js").rename(site / "story-2024010112.zip")
    outputs.write_folder(site, first, is_earlier_export=False)
    (site / "b/y.js").write_bytes(b"edited")
    (site / "offline.js").write_bytes(b"edited too")
    outputs.write_folder(site, {"offline.js": b"4"}, is_earlier_export=True)
    (site / outputs.MANIFEST).unlink()
    assert files_in(site) == {
        "story-2024010112.zip": b"mine",
        "b/y.js": b"edited",
        "offline.old-1.js": b"edited too",
        "offline.js": b"4",
    }
    assert not (site / "a").exists()


def test_a_table_replaces_only_its_own_kind_and_loses_no_row(tmp_path):
    path, columns = tmp_path / "marks.csv", ("name", "score")
    write_table(path, as_csv(columns, [("Ada", 1)]))
    assert write_table(path, as_csv(columns, [("Ada", 1), ("Bo", 2)])) == []
    with pytest.raises(LastWordsError, match="2 rows, and the new table only 0"):
        write_table(path, as_csv(columns, []))
    with pytest.raises(LastWordsError, match="not an earlier table"):
        write_table(path, as_csv(("name", "vote"), [("Ada", 1), ("Bo", 2)]))
    assert write_table(path, as_csv(columns, [("Ada", 9), ("Bo", 2)]))
    assert "Ada,1" in (tmp_path / "marks.old-1.csv").read_text("utf-8-sig")


def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits_it():
    table = as_csv(["a"], [["=1"], ["a;=1+1"], ['b; "@x'], ["\n-1\n=2"], [-1]])
    assert table.splitlines()[1:] == ["'=1", "a;'=1+1", '"b;\' ""@x"', "'-1 =2", "-1"]


def test_an_export_lists_what_it_took_and_what_only_an_edition_holds(tmp_path):
    files = {"day-1.log": "a", "day-2.log": "b", "draft.ink": "spoiler", "old.log": "c"}
    write_pack(tmp_path / "pack", "YOU: Hm. # attach: old.log\n-> END", files=files)
    run("freeze", "pack")
    (tmp_path / "pack/episodes/old.log").unlink()
    (tmp_path / "pack/episodes/1.ink").write_text("VAR n = 1\nYOU: Hm. # attach: day-{n}.log\n-> END")
    told = run("export", "pack", "--pack", "out.zip").stdout
    names = [
        "episodes/1.ink",
        "episodes/day-1.log",
        "episodes/day-2.log",
        "story/editions/1.zip",
        "story/story.yaml",
    ]
    assert zipfile.ZipFile(tmp_path / "out.zip").namelist() == names
    assert all(f"  {name}\n" in told for name in names)
    assert "also holds: episodes/old.log." in told and "names them: episodes/draft.ink." in told


def test_a_zip_with_capitals_in_its_folders_exports_as_a_clean_one(tmp_path):
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        for name, data in files_in(tmp_path / "pack").items():
            archive.writestr(f"pack/{name.capitalize()}", data)
    assert pack_zip(tmp_path / "in.zip") == pack_zip(tmp_path / "pack")
