"""Real processes, real files, and the ways in which both fail."""

import contextlib
import json
import os
import random
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from killing import loop_pack
from lastwords.errors import LastWordsError
from lastwords.frontends.screen.settings import remember_typing, wants_typing
from lastwords.storage.files import read_text
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import read_save
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot, saves_folder
from playing import LASTWORDS, ROOT, play_json, run, run_json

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


def games_in(folder):
    """The moves of each file there that is a good save."""
    found = []
    for path in folder.glob("*.yaml*"):
        with contextlib.suppress(LastWordsError):
            found.append(len(read_save(read_text(path, 10**6), path.name).record.current.moves))
    return found


@pytest.mark.parametrize(
    "harm", [lambda save: save.write_text("memory: ["), Path.unlink], ids=["cut", "gone"]
)
def test_a_backup_that_is_all_there_is_of_a_game_outlasts_a_new_one(pack, save, harm):
    play_json(pack, save, typed=[1] * 5)
    harm(save)
    told = play_json(pack, save, "--new", typed=[1, 1])
    assert 6 in games_in(save.parent)
    assert any("backup that was there is kept" in each.get("message", "") for each in told)


def test_a_file_of_someone_elses_is_not_taken_for_the_backup(pack, save):
    save.with_name("game.yaml.bak").write_text("my own notes")
    play_json(pack, save, typed=[1])
    assert save.with_name("game.old-1.yaml").read_text() == "my own notes"


def test_a_save_that_was_damaged_during_play_does_not_become_the_backup(pack, save):
    with Slot(save) as slot:
        session = open_game(slot, load_pack(pack), OpenOptions())
        save.write_text("oops: [")
        session.send("1")
        assert slot.has_backup()


@posix_only
def test_after_a_failed_save_the_backup_is_still_a_file_of_its_own(pack, save):
    import resource

    run(
        "play",
        pack,
        "--save",
        save,
        typed=[1],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    with save.open("a") as file:
        file.write("oops: [")
    play_json(pack, save, "--restore")
    assert moves(save) == 1


def test_removing_a_save_takes_only_what_the_game_wrote(pack, save):
    mine = save.with_name("game.yaml.files") / "mine.txt"
    mine.write_text("mine")
    Slot(save).remove()
    assert [each for each in save.parent.rglob("*") if each.is_file()] == [mine]
    essay = save.with_name("essay.txt")
    essay.write_text("mine")
    play_json(pack, essay)
    with pytest.raises(LastWordsError, match="not a save"):
        Slot(essay).remove()


def test_the_typing_setting_replaces_no_other_programs_settings():
    assert remember_typing(False) and not wants_typing() and remember_typing(True) and wants_typing()
    (saves_folder() / "settings.json").write_text('{"theme": "dark"}')
    assert not remember_typing(False)
    assert (saves_folder() / "settings.json").read_text() == '{"theme": "dark"}'
