"""Saves that a release wrote must go on opening, whole. Never edit or regenerate the fixtures.

ALL_SAVES=1 opens every recorded save, and not a sample.
"""

import json
import os
import shutil
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from lastwords.game import events
from lastwords.reader import FactBook
from lastwords.shift.homework import Marker
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import read_save
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions, open_session
from lastwords.storage.saves.slots import Slot
from lastwords.storage.saves.writer import SaveWriter
from lastwords.storage.vocabularies import load_tokenizer
from model_server import ModelServer
from playing import ROOT, run
from released import saves_of, unpack_packs

FIXTURES = ROOT / "tests/fixtures"
SHIPPED = {"season": ROOT, "shift": ROOT / "assets/shift"}
STEP = 1 if os.environ.get("ALL_SAVES") else 4


@pytest.fixture(scope="module")
def pack_named(tmp_path_factory):
    folder = unpack_packs(tmp_path_factory.mktemp("released"))
    return cache(lambda name: load_pack(SHIPPED.get(name) or folder / name))


def standing(shown):
    """What must be as it was. The words in which the AI quotes a note, or answers a question, may differ."""
    last = shown[-1]
    lines = (each for each in shown if each["event"] == "line")
    return {
        "place": (last["event"], [each["text"] for each in last.get("choices", [])]),
        "ending": (last.get("ending"), last.get("score")) if last.get("score") else last.get("ending"),
        "deaths": [each["cause"] for each in shown if each["event"] == "death"],
        "player": [each["text"] for each in lines if each["role"] == "user" and not each["cut"]],
    }


def assert_whole(pack, game):
    saved = read_save(game["text"], "game.yaml")
    old = replace(saved.record, finished=())  # converting those too would only make this slow
    converted = open_session(pack, saved._replace(record=old), OpenOptions(), load_tokenizer).session
    again = read_save(SaveWriter().text_of(converted.record), "game.yaml")
    session = open_session(pack, again, OpenOptions(), load_tokenizer).session
    shown = json.loads(msgspec.json.encode([*session.happenings, *filter(None, [session.prompt()])]))
    assert standing(shown) == standing(game["events"])
    assert (session.record.memory, session.record.endings) == (old.memory, old.endings)
    assert (again.old, session.notices, converted.history.dropped) == (None, [], 0)


@pytest.mark.parametrize("format", [1, 2])
def test_a_released_save_opens_whole(pack_named, format):
    for game in saves_of(format)[2::STEP]:
        assert_whole(pack_named(game["pack"]), game)


@pytest.fixture
def reader_that_places_no_note(monkeypatch):
    stated = FactBook._stated
    monkeypatch.setattr(
        FactBook, "_stated", lambda book, text, typed: {} if typed else stated(book, text, typed)
    )


def test_no_move_is_lost_to_a_reader_that_has_changed(reader_that_places_no_note):
    pack = load_pack(ROOT)
    for game in [each for each in saves_of(2) if each["pack"] == "season"][:: 1 if STEP == 1 else 20]:
        saved = read_save(game["text"], "game.yaml")
        old = saved._replace(record=replace(saved.record, finished=()))
        session = open_session(pack, old, OpenOptions(), load_tokenizer).session
        assert (session.history.dropped, session.record.endings) == (0, saved.record.endings)


def test_a_night_that_was_handed_in_verifies_with_its_score(tmp_path):
    marker, nights = (
        Marker(load_pack(SHIPPED["shift"])),
        [each for each in saves_of(2) if each["pack"] == "shift"],
    )
    for night in nights[::-STEP]:
        (tmp_path / "ann.yaml").write_text(night["text"], "utf-8")
        mark, end = marker.mark(tmp_path / "ann.yaml", "ann.yaml"), night["events"][-1]
        assert (mark.status, mark.score, mark.lives) == ("verified", end["score"], end["lives"])


def test_it_keeps_its_score_where_its_checksums_show_what_the_reader_found(
    tmp_path, reader_that_places_no_note
):
    night = next(each for each in saves_of(2) if each["pack"] == "shift" and "seed: 11\n" in each["text"])
    (tmp_path / "ann.yaml").write_text(night["text"], "utf-8")
    mark = Marker(load_pack(SHIPPED["shift"])).mark(tmp_path / "ann.yaml", "ann.yaml")
    assert (mark.status, mark.score) == ("verified", night["events"][-1]["score"])
    assert "would differ" in mark.problem


@pytest.mark.parametrize("budget", [870, 940])
def test_a_death_stays_where_it_was_when_there_is_more_or_less_room(pack_named, budget):
    game = saves_of(2)[23]
    assert (game["events"][0]["budget"], standing(game["events"])["deaths"]) == (
        900,
        ["overflow", "quicksave"],
    )
    assert_whole(
        pack_named("season"),
        game | {"text": game["text"].replace("\nendings:", f"\nbudget: {budget}\nendings:")},
    )


def opened(folder, fixture, pack, *commands):
    save = folder / "game.yaml"
    if not save.exists():
        shutil.copy(FIXTURES / fixture, save)
    with Slot(save) as slot:
        session = open_game(slot, load_pack(pack), OpenOptions())
        return session, [event for command in commands for event in session.send(command)]


@pytest.mark.parametrize(
    ("fixture", "pack", "episode", "ending"),
    [
        ("format-1/season-episode-1.yaml", ROOT, 1, None),
        ("format-1/season-episode-6.yaml", ROOT, 6, None),
        ("format-1/pack.yaml", FIXTURES / "format-1/pack", 2, "lit"),
        ("format-2/edition-1.yaml", FIXTURES / "format-2/pack", 2, "across"),
        ("format-2/edition-2.yaml", FIXTURES / "format-2/pack", 2, "across"),
    ],
)
def test_it_is_converted_once_and_the_old_file_is_kept(tmp_path, fixture, pack, episode, ending):
    old = read_save((FIXTURES / fixture).read_text("utf-8"), "game.yaml").record
    first, _ = opened(tmp_path, fixture, pack)
    assert "converted" in first.notices[0]
    session, _ = opened(tmp_path, fixture, pack)
    assert (session.notices, session.transcript) == ([], first.transcript)
    assert [each.read_bytes() for each in tmp_path.glob("*.old-*")] == [(FIXTURES / fixture).read_bytes()]
    assert [each.moves for each in session.record.chapters] == [each.moves for each in old.chapters]
    carried = [each.content for each in session.window().messages if each.segment == "carried"]
    assert carried == [each.text for each in old.memory] != []
    assert sum(isinstance(each, events.EpisodeStart) for each in session.transcript) == episode
    if ending:
        assert opened(tmp_path, fixture, pack, "1")[1][-1].ending == ending
    told = opened(tmp_path, fixture, pack, "rewind 1")[1]
    assert isinstance(told[-1], events.Carry)
    assert not any("played again" in each.message for each in told[:-1])


def test_a_live_conversation_opens_without_asking_the_model(tmp_path):
    save = shutil.copy(FIXTURES / "format-1/live.yaml", tmp_path)
    with ModelServer() as server:
        done = run("live", "--url", server.url, "--model", "m", "--save", save, typed=["/window"])
    assert (done.returncode, server.requests) == (0, [])
    assert all(text in done.stdout for text in ("key under mat", "Where is the key?", "Under the mat."))


def test_a_save_of_format_3_opens_in_silence_and_plays_to_its_ending(tmp_path):
    session, _ = opened(tmp_path, "format-3/game.yaml", FIXTURES / "format-3/pack")
    assert (session.notices, session.game.chat.mind.beliefs) == ([], {"berth": True})
    assert [each.text for each in session.prompt().choices] == ["Ask the mate", "Go ashore"]
    assert session.send("2")[-1].ending == "across"
    assert isinstance(session.send("rewind 1")[-1], events.Carry)
