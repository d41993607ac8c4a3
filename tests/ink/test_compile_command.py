"""`lastwords compile`, and the examples in its manual page."""

import doctest
import subprocess
import sys
from pathlib import Path

import pytest

from ink_players import transcript

MANUAL = Path(__file__).parents[2] / "docs" / "compiler.md"


@pytest.fixture
def compile_(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-X", "utf8", "-m", "lastwords", "compile", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


def test_a_story_and_its_includes_compile_however_they_were_saved(tmp_path, compile_):
    folder = tmp_path / "mon récit"
    (folder / "parts").mkdir(parents=True)
    (folder / "main.ink").write_text("INCLUDE parts\\a.ink\nINCLUDE lastwords.ink\n-> a", "utf-16")
    (folder / "parts" / "a.ink").write_bytes(
        "INCLUDE b.ink\r\n== a\r\nÀ côté du café, déjà fermé, -> b".encode("cp1252")
    )
    (folder / "b.ink").write_text("== b\n猫 -> END\nTODO: more", "utf-8-sig")
    done = compile_("mon récit/main.ink", "-o", "out.json")
    assert (done.returncode, done.stdout) == (0, "")
    assert done.stderr.startswith("mon récit/b.ink:3:1: warning: TODO: more")
    assert transcript((tmp_path / "out.json").read_text("utf-8")) == "À côté du café, déjà fermé, 猫"
    assert compile_("mon récit/main.ink").stdout == (tmp_path / "out.json").read_text("utf-8")


def test_errors_leave_the_last_output_as_it_was(tmp_path, compile_):
    (tmp_path / "main.ink").write_text("INCLUDE shpo.ink")
    (tmp_path / "shop.ink").write_text("")
    (tmp_path / "out.json").write_text("old")
    done = compile_("main.ink", "-o", "out.json")
    assert done.returncode == 1
    assert done.stderr.startswith(
        "main.ink:1:9: error: There is no file 'shpo.ink'. Did you mean 'shop.ink'?"
    )
    assert (tmp_path / "out.json").read_text() == "old"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["gone.ink"], "gone.ink cannot be read"),
        (["."], "cannot be read"),
        (["main.ink", "-o", "part.ink"], "left as it is"),
        (["main.ink", "-o", "main.ink/folder.json"], "folder.json"),
    ],
)
def test_bad_paths_are_refused(tmp_path, compile_, arguments, says):
    (tmp_path / "main.ink").write_text("INCLUDE part.ink")
    (tmp_path / "part.ink").write_text("a")
    done = compile_(*arguments)
    assert done.returncode == 1
    assert says in done.stderr
    assert "Traceback" not in done.stderr
    assert (tmp_path / "part.ink").read_text() == "a"


def test_the_manuals_examples_are_true():
    text = MANUAL.read_text("utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, None, 0))
    assert (results.failed, results.attempted > 5) == (0, True)


@pytest.mark.parametrize("written", ["Parts/Bag.ink", "parts\\bag.ink"])
def test_an_include_in_other_capitals_is_told_so(tmp_path, compile_, written):
    (tmp_path / "Parts").mkdir()
    (tmp_path / "Parts" / "Bag.Ink").write_text("VAR gold = 3")
    if (tmp_path / "parts").exists():
        pytest.skip("this file system ignores capitals")
    (tmp_path / "main.ink").write_text(f"INCLUDE {written}\n{{gold}}")
    assert "there is 'Parts/Bag.Ink'. Capitals must match." in compile_("main.ink").stderr
