"""Real processes, real files, and the ways in which both fail."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys

import pytest

from killing import loop_pack
from lastwords.errors import LastWordsError
from lastwords.storage.saves.slots import Slot, saves_folder
from playing import LASTWORDS, ROOT, run, run_json

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture
def pack(tmp_path):
    return loop_pack(tmp_path / "pack")


@pytest.fixture
def save(tmp_path, pack):
    path = tmp_path / "mes jeux é" / "game.yaml"
    run_json(pack, path, typed=[1, 1])
    return path


def moves(save):
    return len(Slot(save).read().record.current.moves)


def waiting_game(pack, save, **options):
    command = [*LASTWORDS, "play", pack, "--json", "--save", save]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = subprocess.Popen(command, text=True, **pipes, **options)
    next(line for line in game.stdout if json.loads(line).get("waiting"))
    return game


@posix_only
def test_a_kill_loses_at_most_the_move_in_progress():
    done = subprocess.run([sys.executable, ROOT / "tests/killing.py", "40"], capture_output=True, text=True)
    assert done.stdout.startswith("40 kills, 0 lost"), done.stdout + done.stderr


def test_a_second_game_is_told_that_the_save_is_in_use(pack, save):
    first = waiting_game(pack, save)
    second = run("play", pack, "--save", save, "--new")
    removal = run("saves", "remove", save)
    first.communicate("1\n")
    assert (second.returncode, removal.returncode) == (1, 1)
    assert "another game is already using this save" in second.stderr
    assert moves(save) == 3


def test_an_edit_made_while_the_game_runs_is_not_overwritten(pack, save):
    game = waiting_game(pack, save)
    save.write_text(edited := save.read_text() + "# mine\n")
    game.communicate("1\n")
    assert save.with_name("game.old-1.yaml").read_text() == edited


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_a_signal_leaves_the_save(pack, save, name):
    game = waiting_game(pack, save, preexec_fn=lambda: signal.signal(getattr(signal, name), signal.SIG_DFL))
    game.send_signal(getattr(signal, name))
    game.wait()
    assert "Traceback" not in game.communicate()[1]
    assert moves(save) == 2


@posix_only
def test_a_full_disk_is_reported_and_leaves_the_last_good_save(pack, save):
    import resource

    before = save.read_bytes()
    full = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before)))  # noqa: E731
    done = run("play", pack, "--save", save, typed=[1, 1], preexec_fn=full)
    assert done.returncode == 1
    assert done.stdout.count("could not save") == 1
    assert save.read_bytes() == before
    assert not list(save.parent.glob(".*"))


@posix_only
def test_a_read_only_folder_leaves_the_save(pack, save):
    as_user = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)  # or root writes anywhere
    if as_user and (not shutil.which("setpriv") or subprocess.call([*as_user, "true"])):
        pytest.skip("root cannot give up its rights here")
    save.parent.chmod(0o500)
    command = [*as_user, *LASTWORDS, "play", pack, "--save", save]
    done = subprocess.run(command, input="1\n", capture_output=True, text=True)
    save.parent.chmod(0o700)
    assert (done.returncode, moves(save)) == (1, 2)
    assert "could not save: permission denied" in done.stderr


def test_a_place_that_cannot_hold_a_save_is_refused_at_the_start(pack, save):
    assert "cannot save here" in run("play", pack, "--save", save / "inside.yaml").stderr
    assert "not a file" in run("play", pack, "--save", save.parent).stderr


@pytest.mark.parametrize(
    "damage", [b"", b"memory: [", random.Random(0).randbytes(200)], ids=["empty", "cut", "noise"]
)
def test_a_damaged_save_offers_its_backup(pack, save, damage):
    save.write_bytes(damage)
    refused = run("play", pack, "--save", save)
    assert (refused.returncode, save.read_bytes()) == (1, damage)
    assert "--restore" in refused.stderr
    run_json(pack, save, "--restore")
    assert moves(save) == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("format: 3", "format: 4", "newer"), ("pack: Test", "pack: Other", "another pack")],
)
def test_a_save_that_is_not_ours_to_read_is_left_untouched(pack, save, old, new, words):
    save.write_text(text := save.read_text().replace(old, new))
    done = run("play", pack, "--save", save, typed=[1])
    assert (done.returncode, save.read_text()) == (1, text)
    assert words in done.stderr


def test_saves_are_listed_copied_and_removed(pack):
    run("play", pack, typed=[1])
    (name,) = (path.stem for path in saves_folder().glob("*.yaml"))
    assert run("saves", "copy", name, "mine").returncode == 0
    assert "exists" in run("saves", "copy", name, "mine").stderr
    assert run("saves", "remove", name).returncode == 0
    (saves_folder() / "bad.yaml").write_text("[")
    listing = run("saves").stdout
    assert all(words in listing for words in ("2 saves", "mine", "Test: episode 1, life 1", "damaged"))
    assert sorted(path.name for path in saves_folder().iterdir()) == ["bad.yaml", "mine.yaml"]


def test_only_a_save_can_be_removed(pack):
    with pytest.raises(LastWordsError, match="not a save"):
        Slot(pack / "story/story.yaml").remove()
    assert (pack / "story/story.yaml").exists()
