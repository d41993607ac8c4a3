import pytest

from lastwords.game import events
from playing import Player, write_pack
from screening import RELAY, RELAY_KEYS, Desk


@pytest.fixture
def desk(relay):
    return Desk(relay).to_carry()


@pytest.fixture
def layered(tmp_path):
    episode = RELAY_KEYS["episode"] | {"quicksave": {"allowance": 60}, "engram": "working"}
    keys = RELAY_KEYS | {"episode": episode, "engram": {"traits": {"dry": "You are dry."}}}
    return Desk(Player(write_pack(tmp_path, RELAY, **keys)).type("save")).press("enter")


def carried(desk):
    return [each.text for each in desk.session.view().prompt.memory]


def test_it_says_what_to_do_and_where_the_file_is(desk):
    assert all(text in desk.words for text in ("only what you keep", "Write a note", "saved in game.yaml"))


def test_a_line_is_kept_and_dropped_by_key_or_click(desk):
    assert carried(desk.click("What broke")) == ["Understood. What broke?"]
    assert "[x]" in desk.line("What broke")
    assert desk.used == desk.session.view().prompt.spent > 0
    assert carried(desk.press(" ")) == []


def test_a_line_that_does_not_fit_is_marked_and_refused(desk):
    desk.click("The relay moved")
    assert "[-]" in desk.line("calling a number")
    assert "Drop something" in desk.click("calling a number").words
    assert len(carried(desk)) == 1


def test_what_is_counted_while_typing_is_what_the_next_window_grows_by(desk):
    counts = [desk.press(key).used for key in ("n", *"port 8443, 漢字")]
    assert counts[0] == 0
    desk.press("enter", "c")
    assert "This is all it will know" in desk.words
    desk.press("enter")
    assert desk.player.all(events.Wake)[-1].carried == counts[-1]
    assert "You left me a note" in desk.read_on().words


def test_the_assist_follows_the_typing_and_can_be_switched_off(desk):
    assert "Will forget: The relay's port" in desk.words
    assert "✓" in desk.press("tab").line("›")
    assert "Misremembers: The relay's port" in desk.press("n", *"port 8080").words
    assert "Will know: The relay's port" in desk.press(*["backspace"] * 3, *"443").words
    assert "Will know" not in desk.press("enter", "a").words
    assert "✓" not in desk.line("The relay moved")


def test_a_pack_without_facts_offers_no_assist(tmp_path):
    desk = Desk(write_pack(tmp_path, "AI: Hello.\n~ fork()\n+ [On] -> END")).press("enter")
    assert "Write a note" in desk.words
    assert "fact" not in desk.words
    assert "Will know" not in desk.words


def test_a_note_can_be_edited_and_removed_but_not_by_a_stray_click(desk):
    desk.press("n", *"port 80", "enter").click("port 80").press("backspace", *"443", "enter")
    assert carried(desk) == ["port 8443"]
    assert carried(desk.press("x")) == []
    assert carried(desk.press("u")) == ["port 8443"]


def test_a_note_over_the_allowance_stays_in_the_editor_and_costs_nothing(desk):
    desk.press("n", *"port 8443", "enter", "e").paste(" and more" * 20).press("enter")
    assert "too many" in desk.words
    assert " over" in desk.lines[1]
    assert carried(desk) == ["port 8443"]


def test_a_very_large_paste_is_refused_politely(desk):
    desk.press("n", *"mine").paste("x " * 500_000)
    assert "1,000,004 characters, and the most is 20,000" in desk.words
    assert carried(desk.press("enter")) == ["mine"]


def test_undo_goes_back_to_before_the_death(desk):
    assert "Paste the whole log" in desk.press("u").words


def test_the_conversation_can_be_read_again_without_losing_the_draft(desk):
    assert "raise Gone" in desk.click("What broke").press("escape").words
    assert "[x]" in desk.press("enter").line("What broke")


def test_layers_stand_apart_and_a_dream_is_shown_blurred(layered):
    assert all(name in layered.words for name in ("ENGRAM", "DREAM", "RECENT"))
    assert "It will dream: we moved to some" in layered.press("d", *"we moved to 8443").words
    assert carried(layered.press("enter")) == ["we moved to some."]


def test_the_load_order_is_explained_and_obeyed(layered):
    layered.press("g", *"Be dry", "enter", "n", *"port 8443", "enter", "o").click("recent → engram")
    assert "Quick on the task, but not itself" in layered.words
    assert carried(layered) == ["port 8443", "Be dry"]


def test_a_long_life_lists_a_few_lines_and_unfolds_the_rest(tmp_path):
    talk = "\n".join(f"YOU: Remark {letter}." for letter in "abcdefghijkl")
    desk = Desk(Player(write_pack(tmp_path, f"{talk}\n* [Stay]\n* [Close]\n- ~ fork()\n-> END"))).to_carry()
    assert "Remark a." not in desk.words
    assert "Remark a." in desk.click("Show the other lines (7)").words


def test_a_storys_price_is_shown_while_the_note_is_typed(tmp_path):
    script = '~ set_price("port", "Costs a biscuit")\nYOU: The relay is on port 8443.\n+ [On] -> END'
    keys = {"facts": {"port": {"match": ["port 8443"]}}, "episode": {"quicksave": {"allowance": 60}}}
    desk = Desk(Player(write_pack(tmp_path, script, **keys)).type("save")).press("enter")
    assert "Costs a biscuit" in desk.press("n", *"port 8443").words
