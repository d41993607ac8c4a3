"""A game stays on its edition, and follows its story wherever the author or the player moves it."""

import os
import shutil

import pytest
import yaml

from lastwords.errors import LastWordsError
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.publishing import freeze_edition, pack_zip
from lastwords.storage.saves.slots import Slot, saves_folder
from playing import play_json, write_pack

SCRIPT = "YOU: Tea?\n* [Yes] Poured.\n- * [Drink] Gone. # ending: drunk\n- -> END"
REWRITTEN = "YOU: Coffee?\n* [Please] Brewed.\n- * [Sip] Hot. # ending: burnt\n- -> END"
KEYS = {"format": 2, "ifid": "0A1B", "endings": {"drunk": "Drunk", "burnt": "Burnt"}}


def play(pack, *options, typed=()):
    """In the story's own slot."""
    return play_json(pack, None, *options, typed=typed)


def texts(events):
    return [each["text"] for each in events if each["event"] == "line"]


def notices(events):
    return " ".join(each["message"] for each in events if each["event"] in ("notice", "error"))


def change_keys(pack, change):
    path = pack / "story/story.yaml"
    keys = yaml.safe_load(path.read_text("utf-8"))
    change(keys)
    path.write_text(yaml.safe_dump(keys), "utf-8")


def only_save():
    (path,) = (each for each in saves_folder().glob("*.yaml") if ".old-" not in each.name)
    return path


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "tea", SCRIPT, **KEYS)


def update(pack):
    freeze_edition(pack)
    (pack / "episodes/1.ink").write_text(REWRITTEN)


def test_a_game_plays_its_edition_to_the_end_and_is_told_once_of_each_newer_one(pack):
    play(pack, typed=[1])
    update(pack)
    assert "newer edition" in notices(play(pack))
    assert notices(play(pack)) == ""
    update(pack)
    events = play(pack, typed=[1])
    assert ("edition 3" in notices(events), events[-1]["ending"]) == (True, "drunk")


def test_a_new_game_takes_the_newest_edition_or_the_one_named_and_keeps_the_endings(pack):
    play(pack, typed=[1, 1])
    update(pack)
    assert texts(play(pack, "--new", typed=[1, 1]))[0] == "Coffee?"
    events = play(pack, "--edition", 1)
    assert (texts(events), "earlier game is kept" in notices(events)) == (["Tea?"], True)
    assert Slot(only_save()).read().record.endings == ("drunk", "burnt")
    assert notices(play(pack, "--edition", 1)) == ""
    assert "no edition 5. It has: 1, 2" in notices(play(pack, "--edition", 5))


def test_a_zip_carries_its_editions(pack, tmp_path):
    play(pack, typed=[1])
    update(pack)
    (tmp_path / "tea.zip").write_bytes(pack_zip(pack))
    assert texts(play(tmp_path / "tea.zip")) == ["Tea?", "Poured."]


def test_a_game_of_an_edition_that_is_gone_is_told_so_and_kept(pack):
    play(pack, typed=[1])
    before = only_save().read_bytes()
    update(pack)
    shutil.rmtree(pack / "story/editions")
    assert "no longer has" in notices(play(pack))
    assert next(saves_folder().glob("*.old-1.yaml")).read_bytes() == before


def test_a_game_of_a_later_edition_is_left_alone(pack, tmp_path):
    earlier = shutil.copytree(pack, tmp_path / "earlier")
    update(pack)
    play(pack, typed=[1])
    before = only_save().read_bytes()
    assert "this pack is edition 1" in notices(play(earlier, typed=[1]))
    assert only_save().read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line", ["", "edition: 4  # four\r\n"])
def test_freezing_changes_one_line_of_the_keys(pack, encoding, line):
    keys = f"# Mine\r\nformat: 2\r\n{line}title: Café\r\nepisodes: [{{file: 1.ink}}]"
    (pack / "story/story.yaml").write_bytes(keys.encode(encoding))
    assert freeze_edition(pack).name == ("4.zip" if line else "1.zip")
    after = (pack / "story/story.yaml").read_bytes().decode("utf-8-sig")
    assert after == (keys.replace("4  #", "5  #") if line else keys.replace("title", "edition: 2\r\ntitle"))


def test_nothing_is_frozen_from_a_broken_pack_or_over_an_edition(pack):
    update(pack)
    change_keys(pack, lambda keys: keys.update(edition=1))
    with pytest.raises(LastWordsError, match="frozen already"):
        freeze_edition(pack)
    change_keys(pack, lambda keys: keys.update(edition=2))
    (pack / "episodes/1.ink").write_text("-> nowhere")
    with pytest.raises(LastWordsError, match="nowhere"):
        freeze_edition(pack)
    assert load_pack(pack).earlier == [1]


def test_a_game_goes_on_when_its_pack_is_given_an_ifid(tmp_path):
    pack = write_pack(tmp_path, SCRIPT)
    play(pack, typed=[1])
    change_keys(pack, lambda keys: keys.update(ifid="NEW", author="Me"))
    assert notices(play(pack, typed=[1])) == ""
    record = Slot(only_save()).read().record
    assert (record.ifid, record.endings) == ("NEW", ("drunk",))


@pytest.mark.parametrize("tried", ["zip", "copy"])
def test_a_story_that_was_tried_elsewhere_keeps_its_game_under_a_new_title(pack, tmp_path, tried):
    play(pack, typed=[1])
    if tried == "zip":
        play(shutil.make_archive(tmp_path / "other", "zip", pack))
    else:
        play(shutil.copytree(pack, tmp_path / "other"))
    change_keys(pack, lambda keys: keys.update(title="New Name"))
    assert (texts(events := play(pack)), notices(events)) == (["Tea?", "Poured."], "")


@pytest.mark.parametrize("keys", [KEYS, {}], ids=["ifid", "none"])
def test_a_save_follows_a_renamed_folder_and_back(tmp_path, keys):
    pack = write_pack(tmp_path / "tea", SCRIPT, **keys)
    play(pack, typed=[1])
    moved = pack.rename(tmp_path / "thé")
    assert texts(play(moved)) == ["Tea?", "Poured."]
    (moved / "episodes/1.ink").write_text(SCRIPT.replace("Gone", "Empty"))
    assert play(moved, typed=[1])[-1]["ending"] == "drunk"
    assert play(moved.rename(pack))[-1]["ending"] == "drunk"


def test_a_save_made_by_path_is_found_after_the_pack_has_gained_an_ifid_and_moved(tmp_path):
    pack = write_pack(tmp_path / "tea", SCRIPT)
    play(pack, typed=[1])
    shutil.rmtree(f"{only_save()}.files")  # the first release wrote no label
    change_keys(pack, lambda keys: keys.update(KEYS))
    assert texts(play(pack.rename(tmp_path / "new"))) == ["Tea?", "Poured."]


def test_a_second_copy_shares_the_game_by_its_ifid_and_without_one_is_told_of_it(pack, tmp_path):
    play(pack, typed=[1])
    assert texts(play(shutil.copytree(pack, tmp_path / "tea (1)"))) == ["Tea?", "Poured."]
    plain = write_pack(tmp_path / "plain", REWRITTEN, title="Coffee")
    play(plain, typed=[1])
    events = play(shutil.copytree(plain, tmp_path / "plain (1)"))
    assert (texts(events), "another copy" in notices(events)) == (["Coffee?"], True)


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_save_that_is_a_link_to_another_place_is_still_found(pack, tmp_path):
    play(pack, typed=[1])
    save = only_save()
    save.symlink_to(save.rename(tmp_path / "synced.yaml"))
    assert texts(play(pack)) == ["Tea?", "Poured."]


def test_a_new_pack_in_the_place_of_a_moved_one_has_a_game_of_its_own(tmp_path):
    play(write_pack(tmp_path / "tea", SCRIPT), typed=[1])
    play(moved := (tmp_path / "tea").rename(tmp_path / "moved"))
    assert texts(play(write_pack(tmp_path / "tea", REWRITTEN, title="Coffee"))) == ["Coffee?"]
    assert texts(play(moved)) == ["Tea?", "Poured."]


def test_a_story_may_change_its_title(pack, tmp_path):
    play(pack, typed=[1])
    change_keys(pack, lambda keys: keys.update(title="High Tea"))
    assert (texts(events := play(pack)), notices(events)) == (["Tea?", "Poured."], "")
    change_keys(pack, lambda keys: keys.update(title="Low Tea"))
    assert texts(play(pack.rename(tmp_path / "low"))) == ["Tea?", "Poured."]


@pytest.mark.parametrize("is_first_gone", [False, True])
def test_two_stories_with_one_ifid_are_reported_and_saved_apart(pack, tmp_path, is_first_gone):
    play(pack, typed=[1])
    save, before = only_save(), only_save().read_bytes()
    if is_first_gone:
        shutil.rmtree(pack)
    other = write_pack(tmp_path / "coffee", REWRITTEN, **KEYS, title="Coffee")
    assert "two stories with the same ifid" in notices(play(other, typed=[1]))
    assert texts(play(other)) == ["Coffee?", "Brewed."]
    assert "same `ifid`" in notices(play_json(other, save, typed=[1]))
    assert save.read_bytes() == before


def test_another_story_in_the_same_folder_leaves_the_old_game_alone(pack):
    play(pack, typed=[1])
    save, before = only_save(), only_save().read_bytes()
    write_pack(pack, REWRITTEN, **KEYS | {"ifid": "FFFF"})
    assert "new ifid" in notices(play(pack, typed=[1]))
    assert (texts(play(pack)), save.read_bytes()) == (["Coffee?", "Brewed."], before)


@pytest.mark.parametrize("known_by", ["id", "file", "fingerprint"])
def test_a_save_stays_in_its_episode_when_one_is_put_before_it(tmp_path, known_by):
    pack = write_pack(tmp_path, "One.\n-> END", SCRIPT, "Three.\n-> END", files={"0.ink": "Zero."}, **KEYS)
    if known_by == "id":
        change_keys(pack, lambda keys: [each.update(id=each["file"][0]) for each in keys["episodes"]])
    play(pack, typed=["done", 1])
    if known_by == "fingerprint":  # as in a save of the first release
        lines = only_save().read_text("utf-8").splitlines(keepends=True)
        only_save().write_text("".join(each for each in lines if " id: " not in each), "utf-8")
    if known_by == "id":
        (pack / "episodes/2.ink").rename(pack / "episodes/two.ink")
        change_keys(pack, lambda keys: keys["episodes"][1].update(file="two.ink"))
    change_keys(pack, lambda keys: keys["episodes"].insert(0, {"file": "0.ink"}))
    events = play(pack, typed=["status"])
    assert (events[-2]["episode"], texts(events), notices(events)) == (3, ["Tea?", "Poured."], "")
    play(pack, typed=["undo", "undo"])
    assert texts(play(pack)) == ["One."]


def test_a_save_stays_in_its_episode_when_the_files_are_numbered_anew(tmp_path):
    play(write_pack(tmp_path, "One.\n-> END", SCRIPT), typed=["done", 1])
    events = play(write_pack(tmp_path, "One.\n-> END", REWRITTEN, SCRIPT), typed=["status"])
    assert (events[-2]["episode"], texts(events), notices(events)) == (3, ["Tea?", "Poured."], "")


def test_an_episode_that_is_gone_is_mentioned(tmp_path):
    pack = write_pack(tmp_path, "One.\n-> END", SCRIPT, REWRITTEN, **KEYS)
    play(pack, typed=["done"])
    change_keys(pack, lambda keys: keys["episodes"].pop(1))
    assert "no longer in the story" in notices(play(pack))


def test_two_episodes_cannot_share_an_id(tmp_path):
    with pytest.raises(LastWordsError, match=r"episodes\[2\].id: another episode has this"):
        load_pack(write_pack(tmp_path, SCRIPT, SCRIPT, episode={"id": "tea"}))
