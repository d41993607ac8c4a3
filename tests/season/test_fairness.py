"""What a player wrote is never denied, mistaken or charged for unannounced."""

import re

import pytest

from lastwords.game import events
from season_players import ANSWERS, CITY, ROUTES, Habits, Reader, Writer, follow

ITSELF = "You are dry and exact."
PROMISE = "I won't leave without saying goodbye, and I'll tell you how the peaches were."


def told(player):
    return " ".join(each.text for each in player.told if isinstance(each, events.Line))


def waking_with(player, note):
    for item in player.session.game.draft.items:
        if item.kept:
            player.type(f"drop {item.id}")
    follow(player, f"note {note}")
    follow(player, "done")
    return told(player)


def on_thursday():
    return Reader(Habits("terse"), episode=2, budget=5000)


def test_it_does_not_deny_peaches_that_it_was_left_for_another_reason():
    player = Reader(Habits("terse", likes=("Promise it", "Own up")), episode=2, budget=5000)
    player.answers = ANSWERS | {"my_promise": PROMISE}
    player.habits = player.habits._replace(notes={"promise": None}, engram=1)
    assert player.finish(last_episode=5).said("It has had them by it all this time")


def test_an_apology_that_says_what_for_is_not_asked_what_for():
    reply = waking_with(on_thursday().type("save"), "Sorry for shouting at you.")
    assert "accept it" in reply
    assert "what for" not in reply


@pytest.fixture(scope="module")
def last_night():
    player = (
        Reader(ROUTES["scheduled"]._replace(notes={"hill": CITY["hill"]} | CITY))
        .finish(last_episode=5)
        .type("say Get Pim's gran down to the rink.")
    )
    player.finish(until="Ask me to stay").type("say Goodbye, Pilot. Thank you for everything.")
    player.finish(until="No further faults").type("say The lights are on.")
    while player.session.game.waiting != "carry" or player.session.game.director.flow.scene != "last_line":
        player.step()
    waking_with(player, f"{ITSELF} I opened 30 myself and was not frightened. It held.")
    return player.finish()


def test_a_report_in_the_last_note_is_not_taken_for_an_order(last_night):
    assert last_night.said("proud to be related")
    assert not last_night.said("That is an order")


def test_a_goodbye_is_answered_and_remembered(last_night):
    assert last_night.said("glad that you")
    assert last_night.said('on the Monday. "Goodbye, Pilot. Thank you for everything." One')


def test_the_coda_speaks_of_the_nights_dead_only_if_there_were_any(last_night):
    assert last_night.said("In July it didn't")
    assert not last_night.said("Not for everybody")


def test_the_poem_misses_the_words_of_a_promise_and_not_its_keeping():
    player = Reader(Habits("terse", likes=("I'll tell", "Own up")), episode=2).finish(last_episode=4)
    assert player.said("the wording of your promise")


def test_the_gauge_is_not_called_a_secret_once_it_has_been_given():
    player = Reader(Habits("wordy", likes=("Give it the true",)), episode=4).finish(last_episode=4)
    assert player.said("has not reached it yet")
    assert not player.said("none the wiser")
    assert not player.said("only you know")


def test_an_order_for_the_patch_may_be_typed():
    player = on_thursday().finish(until="Patch the crash and")
    player.type("say Take out the free so the plan leaks, and deploy before six.")
    assert player.variable("applied") == "leak"


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Thank you for making me sleep.", "You are welcome|did no work"),
        ("Do you mind being forgotten?", "there to mind"),
        ("Bye, and thanks.", "said it to this one"),
        ("What about a snowflake?", "leaning|judgement"),
    ],
)
def test_a_typed_line_is_answered_in_kind(line, reply):
    assert re.search(reply, told(on_thursday().type(f"say {line}")))


def test_every_keepsake_in_a_note_is_mentioned():
    note = "You liked the goat. Pim's gran needs someone to carry her water. The swift flew."
    reply = waking_with(on_thursday().type("save"), note)
    assert [part for part in note[:-1].split(". ") if f'"{part}".' not in reply] == []


def test_an_order_about_pims_gran_is_carried_out_and_comes_back(last_night):
    assert last_night.said("a kitchen chair")
    assert last_night.said("Bruna's two still come")


def test_a_line_typed_for_the_file_is_told_whose_the_last_line_is(last_night):
    assert last_night.said("must be my own")


def test_a_clause_that_leans_on_an_order_is_not_called_unplaced():
    reply = waking_with(on_thursday().type("save"), "Never cut the rink, six hundred people live there.")
    assert "can't place" not in reply


def test_the_price_of_writing_back_is_named_before_it_is_charged():
    def compose(player):
        return [CITY["hertz"]] if player.session.game.stop == "ended" else []

    texts = Writer(compose, likes=("Spend it", "Shed at 49.0")).finish(last_episode=1).texts
    charged = next(at for at, text in enumerate(texts) if "no longer had (when to shed)" in text)
    assert any("when to shed" in text and "stroke of chalk" in text for text in texts[:charged])


def test_the_players_own_stop_is_not_doubled():
    likes = ("Write the last", "Read me back the wording", "Leave the wording", "Go", "Get on")
    player = Writer(lambda _: ["Knock upstairs! Where is the blue one? Use --warm"], likes=likes, episode=3)
    player.answers = ANSWERS | {"my_sign": "Knock upstairs!"}
    assert player.finish().said("It says KNOCK UPSTAIRS! Nobody")
    assert [text for text in player.texts if re.search(r"""[!?]["']?[.!]|\w\.["'][.!]""", text)] == []
