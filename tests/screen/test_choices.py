"""What a choice is said to cost, and long lists of them."""

import pytest

from playing import Player, write_pack
from screening import Desk


def offering(folder, count):
    options = "".join(f"+ [Door {n}] Opened {n}.\n" for n in range(1, count + 1))
    return Desk(write_pack(folder, f"- (top)\n{options}- -> top"))


@pytest.mark.parametrize(
    ("count", "keys", "opened"),
    [
        (14, "12", [12]),
        (14, ["1", "2", "enter"], [12]),
        (14, "2", [2]),
        (14, "1", []),
        (14, ["1", "enter"], [1]),
        (14, "19", []),
        (14, "0", []),
        (300, "250", [250]),
        (300, ["2", "5", "backspace", "6", "enter"], [26]),
        (300, ["end", "up", "up", "enter"], [299]),
        (300, ["pagedown", "pagedown", "home", "enter"], [1]),
        (9, "12", [1, 2]),
    ],
)
def test_a_number_is_taken_whole(tmp_path, count, keys, opened):
    assert offering(tmp_path, count).press(*keys).player.texts == [f"Opened {n}." for n in opened]


def test_a_long_list_says_how_much_is_out_of_sight_and_follows_the_number(tmp_path):
    desk = offering(tmp_path, 300)
    assert "↓ 289 more" in desk.words
    assert "Door 25" in desk.press("2", "5").line("›")
    assert "enter choose 25" in desk.lines[-1]


def test_narration_is_free_and_only_leads_to_what_follows(tmp_path):
    desk = Desk(write_pack(tmp_path, "+ [Nod]\n  AI: Was that a nod?\n+ [Go]\n+ YOU: Hello.\n- -> END"))
    assert desk.line("Nod").endswith("then 9 tokens")
    assert desk.line("Go").endswith("free")
    assert desk.line("Hello").endswith("  6 tokens")


def test_a_fatal_choice_is_marked_and_explained(relay):
    desk = Desk(relay).press("1")
    assert "†" in desk.line("Paste the whole")
    assert "† Fatal" in desk.line("─")


def test_a_choice_that_is_dearer_than_the_room_left_warns_though_it_is_not_fatal(tmp_path):
    log = "SHELL: " + "refused " * 30 + "\n"
    script = f'{log * 2}+ [Read on]\n~ compact("window")\n{log}+ [Stop]\n- -> END'
    player = Player(write_pack(tmp_path, script, episode={"budget": 100, "carry": 10}))
    desk = Desk(player)
    assert not player.prompt.choices[0].fatal
    assert "more than is left" in desk.line("Read on")
    assert "will be compacted" in desk.line("─")


def test_space_turns_the_page_before_the_carry_and_writes_nothing_there(relay):
    desk = Desk(Player(relay).until_carry(2)).press(" ", " ", " ")
    assert "enter write" in desk.lines[-1]
