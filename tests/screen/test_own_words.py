"""The player's own words on the full screen: saying a line, and how a note is read."""

import threading
import time

import pytest

from lastwords.errors import LastWordsError
from playing import Player, write_pack
from screening import Desk, two_days


@pytest.fixture
def desk(tmp_path):
    return Desk(two_days(tmp_path))


def test_a_line_is_priced_as_it_is_typed_and_costs_that(desk):
    before = desk.used
    desk.press("/", *"quiet, isn't it")
    price = int(desk.line("and its reply").split()[1])
    assert desk.moves == []
    desk.press("enter")
    assert desk.line("quiet, isn't it").split() == ["YOU", "quiet,", "isn't", "it", str(price)]
    assert desk.moves == ["say"]
    assert desk.used > before + price
    assert "Good night" in desk.line("›")


def test_saying_can_be_picked_from_the_list_and_cancelled(desk):
    desk.click("Say something").wait().press(*"never mind", "escape")
    assert desk.moves == []
    assert "Leave without a word" in desk.words


def test_words_that_mean_a_choice_ask_whether_to_take_it(desk):
    desk.press("/", *"good night", "enter")
    assert ("Did you mean this choice?" in desk.words, desk.moves) == (True, [])
    assert "› good night" in desk.press("escape").words
    assert desk.press("enter", "2").moves == ["say"]
    assert desk.wait().press("/", *"leave without a word", "enter", "enter").moves == ["say", "choose"]


def until(desk, wanted):
    deadline = time.monotonic() + 30
    while wanted not in desk.words:
        assert time.monotonic() < deadline, desk.words
        time.sleep(0.02)
        desk.look()


def test_typing_goes_on_while_the_model_reads_and_no_key_is_lost(tmp_path, with_model, monkeypatch):
    pack = two_days(
        tmp_path, facts={"port": "The relay listens on port 8443.", "key": "The key is under the cactus."}
    )
    desk = Desk(Player(pack).type(1)).press("enter").wait()
    go_on, scores, waited_on = threading.Event(), with_model.scorer.scores, []

    def held_up(pairs):
        waited_on.append(threading.current_thread())
        assert go_on.wait(30)
        return scores(pairs)

    monkeypatch.setattr(with_model.scorer, "scores", held_up)
    desk.press("n", *"relay port 8443")
    assert "› relay port 8443" in desk.words
    assert "tokens" in desk.line("Note")
    desk.press("enter", "c")
    assert desk.moves == ["choose"]
    go_on.set()
    until(desk, "Wake the next one")
    assert desk.moves == ["choose", "note"]
    assert desk.session.prompt().facts.holds == ("The relay listens on port 8443",)
    assert threading.main_thread() not in waited_on


def test_telling_a_lost_fact_says_that_it_takes_a_repeat_and_is_refused_without_one(tmp_path):
    desk = Desk(Player(two_days(tmp_path)).type(1, "done")).press("/", *"It listens on port 8443.")
    assert "and a repeat" in desk.words
    desk.press("enter", "/", *"The key is under the cactus.")
    assert "no repeats are left" in desk.words
    assert desk.press("enter").moves == ["say"]
    assert "› The key is under the cactus." in desk.words


def test_an_emoji_that_comes_as_two_surrogates_is_one_character(desk):
    desk.press("/", "\ud83e", "\uddca").send("\ud83d\ude00").press("enter")
    assert "🧊😀" in desk.player.texts


class SlowModel:
    def __init__(self, reply):
        self.may_answer, self._reply = threading.Event(), reply

    def __call__(self, window, room):
        self.may_answer.wait(30)
        if isinstance(self._reply, Exception):
            raise self._reply
        return self._reply


def asking(desk, reply):
    desk.session.replier = model = SlowModel(reply)
    desk.press("/", *"Well?", "enter")
    return model


def test_the_screen_moves_while_a_model_writes_and_takes_no_other_move(desk):
    model = asking(desk, "Well enough.")
    desk.now += 3
    assert "The model is writing (3 s)" in desk.press("1", "u").words
    assert desk.frame.due is not None
    model.may_answer.set()
    assert "AI Well enough." in desk.wait().words
    assert desk.moves == ["say"]


def test_a_stopped_or_failed_reply_costs_nothing_and_keeps_the_line(desk):
    asking(desk, "Too late.")
    assert "Nothing was said" in desk.press("escape").wait().words
    desk.press("escape")
    asking(desk, LastWordsError("The server is down.")).may_answer.set()
    assert "The server is down. › Well?" in desk.wait().words
    assert desk.moves == []


def test_each_part_of_a_note_is_explained_as_it_is_typed_even_without_the_assist(desk):
    desk.to_carry().press("a", "n", *"port 8080. Never restart past midnight. I will miss you. key: cactus")
    assert "Will forget" not in desk.words
    for _ in ("typed", "kept"):
        assert "! Misremembers: The relay's port" in desk.line("port 8080.")
        assert "≈ Not word for word" in desk.line("Never restart past")
        assert "no fact" in desk.line("I will miss you.")
        assert "✓ Where the key is" in desk.line("key: cactus")
        desk.press("enter")


def test_what_needs_its_very_words_is_marked_until_it_is_kept(desk):
    desk.to_carry().press("a")
    assert "≡" in desk.line("Never restart it")
    assert "so keep its line: The midnight rule" in desk.press("c").words
    desk.press("escape", "tab", " ")
    assert "so keep its line" not in desk.words
    assert "[x]" in desk.line("Never restart it")


@pytest.mark.parametrize("keys", [(), ("a",)], ids=["with the assist", "without"])
def test_a_line_that_is_typed_out_whole_is_no_longer_asked_for(desk, keys):
    desk.to_carry().press(*keys, "n", *"Never restart it")
    assert "so keep its line" in desk.words
    desk.press(*" after midnight.")
    assert "so keep its line" not in desk.words


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
@pytest.mark.parametrize(
    ("count", "padding"), [(24, ""), (10, " (the Tanneries, seventeen people, at four)")]
)
def test_all_that_will_be_forgotten_can_be_read_and_the_lines_get_the_screen(tmp_path, size, count, padding):
    facts = {
        f"f{n}": {"label": f"Gate {n}'s code{padding}", "match": [f"gate {n + 100}"]} for n in range(count)
    }
    script = "".join(f"YOU: It is gate {n + 100}.\n" for n in range(60)) + "~ fork()\n+ [On] -> END"
    desk = Desk(write_pack(tmp_path, script, facts=facts), size=size).read_on().press(" ", "n", *"hello")
    pane = " ".join(" ".join(line.rpartition("│")[2] for line in desk.lines).split())
    assert all(fact["label"] in pane for fact in facts.values())
    desk.press("escape", "end", "enter", *["down"] * 40)  # the last row unfolds the other lines
    assert sum("[ ]" in line for line in desk.lines) >= size[1] - 5


def test_what_it_woke_with_stops_between_words(tmp_path):
    note = " ".join(f"keepsake{n}x" for n in range(90))
    player = Player(two_days(tmp_path, episode={"budget": 2000, "carry": 900})).type(
        1, f"note {note}", "done"
    )
    side = [line.rpartition("│")[2] for line in Desk(player, size=(120, 36)).lines if "│" in line]
    shown = [word for line in side for word in line.split() if word.startswith("k")]
    assert shown == note.split()[: len(shown)] != []
    assert "w shows it all" in side[-1]
