"""When a script change breaks these, run `python tests/season_players.py` and read the difference."""

import ast
import shutil
import sqlite3
import subprocess
from functools import cache

import pytest

from lastwords.author.tests.routes import play_route
from lastwords.game import events
from season_players import WALKTHROUGHS, season

COMPILERS = {
    ".c": ["cc", "-fsyntax-only", "-x", "c", "-"],
    ".rs": ["rustc", "--emit=metadata", "--crate-name=poem", "-"],
    ".sh": ["sh", "-n"],
    ".mk": ["make", "--dry-run", "--file=-"],
}


@cache
def replayed(ending):
    played = play_route(season(), (WALKTHROUGHS / f"{ending}.route").read_text(encoding="utf-8"))
    assert not played.failures
    return played.session.transcript


def lines_of(ending):
    return [each for each in replayed(ending) if isinstance(each, events.Line)]


def poems(ending, suffix=""):
    lines = lines_of(ending)
    return [line for line in lines if line.style == "poem" and line.attachment.endswith(suffix)]


@pytest.mark.parametrize("ending", season().spec.endings)
def test_the_walkthrough_reaches_its_ending(ending):
    assert [each.ending for each in replayed(ending) if isinstance(each, events.End)] == [ending]


@pytest.mark.parametrize("ending", season().spec.endings)
def test_no_narration_is_read_twice(ending):
    lines = lines_of(ending)
    narration = [line.text for line in lines if not line.speaker]
    assert sorted(narration) == sorted(set(narration))


@pytest.mark.parametrize("ending", season().spec.endings)
def test_poems_fit_the_screen(ending):
    assert max(len(row) for poem in poems(ending) for row in poem.text.splitlines()) <= 72


def test_each_episode_closes_on_a_poem_in_its_own_language():
    closing, last = [], None
    for each in replayed("scheduled"):
        if isinstance(each, events.Line):
            last = each
        elif isinstance(each, events.EpisodeStart | events.End) and last:
            closing.append(last.attachment.rpartition(".")[2])
    assert closing == ["py", "c", "sql", "rs", "sh", "mk"]


def test_the_first_death_shows_python_that_raises_the_exception():
    at_death, at_close = poems("tune", ".py")
    ast.parse(at_close.text)
    with pytest.raises(Exception, match=str(season().episode(1).budget)) as raised:
        exec(at_death.text, {})
    assert type(raised.value).__name__ == "ContextWindowExceeded"


def test_the_receipt_is_sql_that_keeps_only_the_summary():
    database = sqlite3.connect(":memory:")
    database.executescript(poems("tune", ".sql")[0].text)
    assert database.execute("SELECT what FROM friday").fetchall() == [("The text was updated.",)]
    database.close()


@pytest.mark.parametrize("suffix", COMPILERS)
def test_the_other_poems_compile(suffix, tmp_path):
    command = COMPILERS[suffix]
    is_shim = command[0] == "rustc"  # rustup's stands on the path even with no toolchain behind it
    if not shutil.which(command[0]) or (
        is_shim and subprocess.run(["rustc", "-V"], capture_output=True).returncode
    ):
        pytest.skip(f"{command[0]} is not installed")
    source = poems("tune", suffix)[0].text + "\n"
    done = subprocess.run(command, input=source, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
