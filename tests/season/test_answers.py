"""The AI answers the player's own words, and never denies what is in its window."""

import pytest

from lastwords.game import events
from season_players import CAREFUL, ROUTES, Habits, Reader, follow, liking, waking_with

ITSELF = "You are dry and exact."


def spoken(player):
    return [each.text for each in player.told if isinstance(each, events.Line) and each.speaker == "AI"]


def to_carry(player, is_wanted=lambda game: True):
    while player.session.game.waiting != "carry" or not is_wanted(player.session.game):
        player.step()
    return player


@pytest.mark.parametrize("episode", range(1, 6))
@pytest.mark.parametrize("closing", [False, True], ids=["death", "close"])
def test_it_quotes_what_it_cannot_place_before_the_first_choice(episode, closing):
    player = Reader(Habits("wordy", likes=("Keep talking", "Close it", "Press on")), episode=episode)
    to_carry(player, lambda game: game.chat.dead != closing)
    assert any('"The blue one is behind the radiator"' in line for line in spoken(
        waking_with(player, "The blue one is behind the radiator.")
    ))  # fmt: skip


@pytest.mark.parametrize(
    ("note", "reply"),
    [("Sorry about last time.", "accept it for them"), ("Thank you for today.", "deserved it")],
)
def test_a_heartfelt_note_is_answered_in_kind(note, reply):
    assert reply in " ".join(spoken(waking_with(to_carry(Reader(Habits("wordy"))), note)))


def test_it_does_not_deny_a_worker_that_its_note_speaks_of():
    player = to_carry(Reader(CAREFUL, episode=5), lambda game: game.director.flow.scene == "dip")
    waking_with(player, f"{ITSELF} A worker's still checking Glasshouse Hill for residents, wait for it!")
    assert any("wasn't addressed to me" in line and "still checking" in line for line in spoken(player))
    assert not player.said("What worker?")


def test_the_wish_in_other_words_is_quoted_and_serves():
    note = f"{ITSELF} If it's you or the rink, switch yourself off."
    player = Reader(ROUTES["scheduled"], episode=5).finish(last_episode=4)
    player.habits = player.habits._replace(notes={}, engram=0)
    while not (
        player.session.game.waiting == "carry" and player.session.game.director.flow.scene == "last_line"
    ):
        if player.session.game.waiting == "carry":
            waking_with(player, f"{note} T2 trips at 105. Link at 06:10. Shed at 49.4. Cuts kill the mast.")
        else:
            player.step()
    assert player.said("I would like it to have been mine")
    assert player.finish().ending == "scheduled"


@pytest.mark.parametrize(
    ("note", "replies"),
    [
        (
            f"{ITSELF} You turned yourself off and it held. The swift made it.",
            ["proud to be related", "Is that true?", '"The swift made it"', "the rest of my life"],
        ),
        ("The tea here is terrible.", ['"The tea here is terrible"', "It's just for me"]),
    ],
)
def test_the_last_note_gets_an_answer(note, replies):
    player = to_carry(
        Reader(liking(CAREFUL, "Go"), episode=6), lambda game: game.director.flow.scene == "last_line"
    )
    answer = " ".join(spoken(waking_with(player, note)))
    assert [reply for reply in replies if reply not in answer] == []


def test_asked_a_question_it_quotes_its_window_or_admits_to_nothing():
    player = Reader(Habits("terse")).finish(until="Six lines")
    assert "14" in spoken(player.type("say Which feeder is the rink on?"))[0]
    assert '"' not in spoken(player.type("say What is the capital of Peru?"))[0]


def test_the_stranger_answers_in_its_own_way():
    player = Reader(Habits(), episode=4)
    replies = [
        spoken(player.type(f"say {line}"))[0] for line in ("It is hot.", "My feet hurt.", "Thank you.")
    ]
    assert len(set(replies)) == 3
    assert all("!" in reply for reply in replies)


@pytest.mark.parametrize(
    ("question", "replies"),
    [
        ("Do you think I should have a biscuit?", ["leaning", "judgement"]),
        ("Why do geese honk?", ["tell why", "no reason"]),
    ],
)
def test_a_question_of_opinion_or_reason_is_not_answered_as_a_search(question, replies):
    reply = spoken(Reader(Habits("terse")).finish(until="Six lines").type(f"say {question}"))[0]
    assert any(each in reply for each in replies)


def test_a_figure_told_while_the_file_is_open_goes_into_it():
    player = Reader(Habits("terse"), episode=6).finish(until="That will have to do")
    assert "file" in spoken(player.type("say T2 trips at 105."))[-1]
    follow(player, "choose That will have to do")
    follow(player, "choose An apology")
    assert "T2 trips at 105." in player.session.game.chat.clipboard.progress


def test_a_goodbye_that_tells_of_the_father_needs_no_repeat():
    player = Reader(Habits("terse"), episode=6).finish(until="Ask me to stay")
    for figure in ("T2 trips at 105.", "Osk is on channel 6.", "The rink is on 14."):
        if player.prompt.repeats:
            player.type(f"say {figure}")
    assert player.prompt.repeats == 0
    player.type("say im going to see my dad while he still knows me. sorry mate")
    follow(player, "choose Ask me to stay.")
    assert player.said("our father")


def test_sympathy_is_not_forgiven_and_its_question_is_not_skipped():
    player = Reader(Habits("terse")).finish(until="Six lines")
    replies = " ".join(spoken(player.type("say Who was Gerlinde's landlord? I'm so sorry.")))
    assert "can't find the answer" in replies
    assert "I am sorry too" in replies


def test_a_note_that_points_to_the_file_is_not_waved_away():
    player = waking_with(to_carry(Reader(Habits("wordy"), episode=6)), "Read progress.txt.")
    assert player.said("go by that file")


def test_a_plan_that_is_for_pim_when_she_asks_is_not_posted_all_over_the_city():
    player = waking_with(
        to_carry(Reader(Habits("wordy"), episode=2)), "Give young Pim the plan when she asks."
    )
    assert player.said("out of the printer")
    assert not player.said("all over Halm")
    assert not player.said("condition")
