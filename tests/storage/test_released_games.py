"""Whatever changes, a game on a released pack gives the same text, counts, choices and ending."""

import pytest

from lastwords.storage.saves.slots import Slot
from playing import ROOT
from released import GAMES, assert_as_released, play_json, recorded, unpack_packs

STEPS_AFTER_RESUMING = 6


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    return unpack_packs(tmp_path_factory.mktemp("released"))


def events_of(steps):
    return [event for _, events in steps for event in events]


def shipped(pack):
    """Today's pack of that name, which must still open the saves of the released one."""
    path = ROOT if pack == "season" else ROOT / "examples" / pack
    return path if path.exists() else None


@pytest.mark.parametrize("name", GAMES)
def test_a_game_plays_as_it_was_released(name, packs, tmp_path):
    game = recorded(name)
    typed = [line for line, _ in game["steps"][1:]]
    events = play_json(packs / game["pack"], tmp_path / "game.yaml", *game["options"], typed=typed)
    assert_as_released(events, events_of(game["steps"]))


@pytest.mark.parametrize("name", GAMES)
def test_a_released_save_opens_whole_and_goes_on_as_it_would_have(name, packs, tmp_path):
    game = recorded(name)
    for index, (made, text, greeting) in enumerate(game["saves"]):
        pack = (index != 1 and shipped(game["pack"])) or packs / game["pack"]
        save = tmp_path / f"{made}.yaml"
        save.write_text(text, encoding="utf-8")
        steps = game["steps"][made + 1 :][:STEPS_AFTER_RESUMING]
        moves = Slot(save).read().record.current.moves
        events = play_json(pack, save, typed=[line for line, _ in steps])
        events = [each for each in events if "newer edition" not in each.get("message", "")]
        assert_as_released(events, greeting + events_of(steps))
        assert not any(each["event"] == "notice" for each in greeting)
        assert steps or Slot(save).read().record.current.moves == moves
        assert not list(tmp_path.glob("*.old-*"))


def test_the_record_covers_every_ending_and_every_kind_of_move():
    steps = [step for name in GAMES if name.startswith("season") for step in recorded(name)["steps"]]
    assert len({event["ending"] for event in events_of(steps) if event["event"] == "end"}) == 7
    verbs = {line.partition(" ")[0] for line, _ in steps if line}
    assert verbs >= {"repeat", "undo", "save", "keep", "drop", "note", "dream", "engram", "order", "done"}
