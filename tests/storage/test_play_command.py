"""How `play` picks its pack, its seed and its place in the game."""

import os
import shutil

import pytest

from lastwords.storage.packs.loading import find_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from model_server import ModelServer
from playing import LASTWORDS, ROOT, play_json, run, write_pack

ONE = "INCLUDE parts.ink\nYOU: One.\n* [On] Went.\n- ~ fork()\nAwake.\n* [End]\n- -> END"
TWO = "YOU: Two.\n* [On] Done. # ending: done\n- -> END"


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack", ONE, TWO, files={"parts.ink": "", "draft.ink": "Draft."}, format=2)


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.yaml"


def texts(events):
    return [each["text"] for each in events if each["event"] == "line"]


def test_an_episode_starts_again_even_from_within_it(pack, save):
    play_json(pack, save, typed=[1])
    before = save.read_bytes()
    assert texts(play_json(pack, save, "--episode", 1)) == ["One."]
    play_json(pack, save, "--episode", 1)
    assert [each.read_bytes() for each in save.parent.glob("*.old-*")] == [before]


@pytest.mark.parametrize("by_option", [True, False])
def test_a_rewind_keeps_a_copy_of_the_game(pack, save, by_option):
    play_json(pack, save, typed=[1, "note a", "done", 1, "done", *[1] * by_option])
    before = save.read_bytes()
    events = play_json(pack, save, "--rewind", 1) if by_option else play_json(pack, save, typed=["rewind 1"])
    assert (events[-1]["event"], events[-1]["spent"]) == ("carry", 0)
    assert any("game.old-1.yaml" in each.get("message", "") for each in events)
    assert save.with_stem("game.old-1").read_bytes() == before


def test_a_rewind_to_nowhere_changes_nothing(pack, save):
    assert "no such save" in play_json(pack, save, "--rewind", 1)[-1]["message"]
    play_json(pack, save, typed=[1, "done"])
    before = save.read_bytes()
    assert play_json(pack, save, "--rewind", 9)[-1]["fatal"]
    assert (save.read_bytes(), list(save.parent.glob("*.old-*"))) == (before, [])


def test_a_bare_play_inside_a_pack_plays_it(pack):
    assert "One." in run("play", cwd=pack / "episodes").stdout


def test_a_save_of_season_one_opens_from_inside_another_pack(pack, save):
    shutil.copy(ROOT / "tests/fixtures/format-1/season-episode-1.yaml", save)
    assert "Context Window" in run("play", "--save", save, cwd=pack).stdout


def test_a_script_is_played_in_its_pack_from_its_own_episode(pack, save):
    assert texts(play_json(pack / "episodes/2.ink", save, typed=[1])) == ["Two.", "Done."]
    assert play_json(pack / "episodes/2.ink", save)[-1]["ending"] == "done"
    assert find_pack(pack / "episodes/parts.ink").root == pack
    assert find_pack(pack / "episodes/draft.ink").keys is None


def test_a_game_begun_on_the_script_alone_goes_on(pack, save):
    with Slot(save) as slot:
        open_game(slot, find_pack(pack / "episodes/1.ink", alone=True).pack, OpenOptions()).send("1")
    assert texts(play_json(pack / "episodes/1.ink", save)) == ["One.", "Went."]


@pytest.mark.parametrize("first", ["# format: 2", "# format: 1", ""])
def test_the_ai_of_a_bare_script_can_be_spoken_to(tmp_path, first):
    (tmp_path / "a.ink").write_text(f"{first}\nYOU: The gate code is 5172.\n* On -> END\n")
    told = play_json(tmp_path / "a.ink", tmp_path / "s.yaml", typed=["say What is the gate code?"])
    assert "5172" in texts(told)[-1]
    assert texts(told)[-2] == "What is the gate code?"


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_only_a_person_at_a_terminal_gets_a_fresh_seed(pack, save):
    import pexpect

    def seed(*options):
        game = pexpect.spawn(LASTWORDS[0], [*LASTWORDS[1:], "play", str(pack), "--save", str(save), *options])
        game.expect("One")
        game.close(force=True)
        return Slot(save).read().record.current.start.seed

    first = seed("--plain")
    assert (first > 0, seed("--plain"), seed("--new", "--json")) == (True, first, 0)
    run("play", pack, "--save", save, "--new")
    assert Slot(save).read().record.current.start.seed == 0


def test_a_real_model_answers_once_and_its_reply_is_saved(pack, save):
    with ModelServer() as server:
        live = play_json(pack, save, "--url", server.url, "--model", "m", typed=["say Hello?"])
        assert texts(play_json(pack, save)) == texts(live)
    assert (len(server.requests), len(texts(live))) == (1, 3)


def test_an_edited_memory_makes_a_scored_game_practice(tmp_path, save):
    pack = write_pack(tmp_path / "scored", ONE, files={"parts.ink": ""}, format=2, scored=True)
    play_json(pack, save, typed=[1, "note a", "done"])
    assert not Slot(save).read().record.practice
    save.write_text(save.read_text("utf-8").replace("note: a", "note: b", 1), "utf-8")
    assert play_json(pack, save, typed=[1])[-1]["practice"]


def test_a_pack_brings_its_own_words(pack, save):
    (pack / "story/words.toml").write_text('[saves]\ncopy_kept\xa0=\xa0"Gardé : {path}"', "utf-16")
    play_json(pack, save)
    assert any(each.get("message", "").startswith("Gardé") for each in play_json(pack, save, "--new"))
