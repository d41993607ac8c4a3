"""Files made by a release. They must go on opening, whole: never edit or regenerate them."""

import shutil

import pytest
from msgspec.structs import replace

from lastwords.game import events
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from model_server import ModelServer
from playing import ROOT, run

FORMAT_1 = ROOT / "tests/fixtures/format-1"
FORMAT_2 = ROOT / "tests/fixtures/format-2"


def opened(folder, name, pack):
    with Slot(shutil.copy(FORMAT_1 / name, folder / name)) as slot:
        saved = slot.read().record
        return saved, open_game(slot, load_pack(pack), OpenOptions())


@pytest.mark.parametrize(
    ("name", "pack", "episode"),
    [
        ("season-episode-1.yaml", ROOT, 1),
        ("season-episode-6.yaml", ROOT, 6),
        ("pack.yaml", FORMAT_1 / "pack", 2),
    ],
)
def test_every_move_and_memory_is_still_there(tmp_path, name, pack, episode):
    saved, session = opened(tmp_path, name, pack)
    carried = [each.content for each in session.window().messages if each.segment == "carried"]
    now = session.record
    assert (replace(now.current.start, id=""), now.current.moves) == (
        saved.current.start,
        saved.current.moves,
    )
    assert now.finished == saved.finished
    assert carried == [each.text for each in saved.memory] != []
    assert (session.status().episode, session.game.waiting) == (episode, "choices")
    assert sum(isinstance(each, events.EpisodeStart) for each in session.transcript) == episode


def test_a_pack_with_every_key_still_plays_to_its_ending(tmp_path):
    _, session = opened(tmp_path, "pack.yaml", FORMAT_1 / "pack")
    line, end = session.send("1")
    assert (line.text, end.ending) == ("Zoë here. Fog came 2 times.", "lit")


def test_a_live_conversation_opens_without_asking_the_model(tmp_path):
    save = shutil.copy(FORMAT_1 / "live.yaml", tmp_path)
    with ModelServer() as server:
        done = run("live", "--url", server.url, "--model", "m", "--save", save, typed=["/window"])
    assert (done.returncode, server.requests) == (0, [])
    assert all(text in done.stdout for text in ("key under mat", "Where is the key?", "Under the mat."))


@pytest.mark.parametrize(
    ("name", "line", "is_practice"),
    [("edition-1.yaml", "The fog lifts.", False), ("edition-2.yaml", "The fog stays.", True)],
)
def test_a_format_2_save_opens_in_silence_on_its_edition_and_plays_to_its_ending(
    tmp_path, name, line, is_practice
):
    with Slot(shutil.copy(FORMAT_2 / name, tmp_path)) as slot:
        saved = slot.read().record
        session = open_game(slot, load_pack(FORMAT_2 / "pack"), OpenOptions())
        assert (session.record, session.notices, session.transcript[-1].text) == (saved, [], line)
        end = session.send("1")[-1]
    assert (end.ending, end.score, end.practice) == ("across", 3, is_practice)
