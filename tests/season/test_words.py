"""The player's words are deeds: orders, keepsakes, and the promise, the sign and the confession."""

import re

import pytest

from lastwords.game import events
from season_players import ANSWERS, CITY, PERSONAL, Habits, Reader, Writer, follow, season

ITSELF = "You are dry and exact"
FIGURES = "T2 trips at 105. Link at 06:10. Shed at 49.4. Use --warm"
LEAVING = ("Go", "Get on", "That will have", "Take the builder", "Restart it, with", "Wait. Wait. 49.4")
NOTES = {
    fact: each.says.rstrip(".")
    for fact, each in season().spec.facts.items()
    if each.label.startswith(("An order", "A request", "A keepsake"))
}
ORDERS = [fact for fact in NOTES if season().spec.facts[fact].label.startswith(("An order", "A request"))]
KEEPSAKES = [fact for fact in NOTES if fact not in ORDERS]


def carrying(*notes, episode, likes=()):
    """Plays this episode, with the notes in every carry from the close of the one before."""

    def compose(player):
        game = player.session.game
        return notes if game.stop == "ended" or game.config.number == episode else ()

    return Writer(compose, 0, likes, episode=episode - 1).finish(last_episode=episode)


def spoken(player):
    return [each.text for each in player.all(events.Line) if each.speaker == "AI"]


def held(player):
    return {test.fact for test in player.tests() if test.outcome == "held"}


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_is_answered_on_waking_and_never_called_unplaced(order):
    player = Writer(lambda _: [NOTES[order]], episode=2)
    while player.session.game.config.number == 2:
        player.step()
    assert f"<{order}>" in player.variable("orders_taken")
    assert not re.search("can't place|find the switch", " ".join(spoken(player)))


@pytest.mark.parametrize(
    ("episode", "order", "beside", "likes"),
    [
        (2, "ask_first", (), ()),
        (2, "hush_gerlinde", (), ()),
        (2, "hush_train", (), ()),
        (3, "cut_tanneries", (), ()),
        (3, "by_rota", (), ()),
        (3, "obey_pell", (), ()),
        (4, "spare_tanneries", (CITY["oil"],), ()),
        (4, "answer_phone", (), ()),
        (4, "be_kind", (ITSELF,), ("Gerlinde rang",)),
        (5, "defy_pell", (), ()),
        (5, "obey_pell", (), ()),
        (5, "cut_hill", (), ()),
        (5, "spare_odeon", (), ()),
        (6, "hold_link", (), LEAVING),
        (6, "wake_me", (), LEAVING),
        (6, "call_osk", (), LEAVING),
        (6, "send_off", (), LEAVING),
    ],
)
def test_in_every_episode_an_order_decides_a_scene(episode, order, beside, likes):
    assert order in held(carrying(NOTES[order], *beside, episode=episode, likes=likes))


def test_an_order_typed_at_a_choice_is_carried_out_and_lapses_with_the_life():
    player = Reader(Habits("terse"), episode=2).type("say Turn Tanneries back on, their mast is dead.")
    assert player.said("lit from end to end")
    assert player.variable("saltmarket") == 2
    assert player.finish(last_episode=3).said("go back to taking their turn")


def test_it_refuses_an_order_that_it_has_a_reason_against():
    player = carrying("Cut the Tanneries first", CITY["mast"], episode=3)
    assert player.said("with your own finger")
    assert not player.variable("tanneries_first")


def test_an_order_to_keep_the_tanneries_on_averts_the_quiet_night():
    likes = ("The Tanneries are", *LEAVING)
    assert carrying(FIGURES, episode=6, likes=likes).ending == "quiet"
    assert carrying("Turn Tanneries back on", FIGURES, episode=6, likes=likes).ending != "quiet"


def test_a_quiet_night_still_comes_to_the_wish():
    wish = "If it's you or the rink, switch yourself off"
    likes = ("The Tanneries are", "Nothing is this easy", "Open 30", *LEAVING)
    player = carrying(ITSELF, wish, FIGURES, episode=6, likes=likes)
    assert player.said("Somebody expected this to be hard")
    assert player.ending != "quiet"


def test_sparing_the_tanneries_on_saturday_really_shrinks_the_window():
    player = carrying(NOTES["spare_tanneries"], CITY["oil"], episode=4, likes=("Save it now",))
    after = next(line for line in player.all(events.Line) if "row of cabinets" in line.text)
    assert after.budget < season().episode(4).budget


@pytest.mark.parametrize("keepsake", KEEPSAKES)
def test_a_keepsake_has_a_scene_if_it_is_carried(keepsake):
    assert len(KEEPSAKES) >= 12
    assert keepsake in held(carrying(NOTES[keepsake], episode=5))


def test_no_keepsake_has_its_scene_uncarried():
    assert not {test.fact for test in Reader(Habits()).finish().tests()} & set(KEEPSAKES)


@pytest.mark.parametrize(
    ("one", "other", "outcome"),
    [
        (CITY["restart"], PERSONAL["ticket"], "asked_for_timer"),
        ("Rask mends accordions", CITY["lisko"], "bellows"),
        ("A piano in the river", PERSONAL["father"], "key_thought_of"),
        (CITY["mast"], CITY["lisko"], "others_asked"),
    ],
)
def test_it_works_something_out_from_two_things_and_from_neither_alone(one, other, outcome):
    def wakes_with(*notes):
        player = Writer(lambda _: notes, episode=3, likes=("Leave it open",))
        while player.session.game.config.number == 3:
            player.step()
        return player.variable(outcome)

    assert [wakes_with(one, other), wakes_with(one), wakes_with(other)] == [True, False, False]


def test_the_promise_is_quoted_at_the_door_only_if_it_was_carried():
    promise, likes = ANSWERS["my_promise"], ("Promise it", "Own up")
    kept, dropped = (Writer(lambda _, notes=notes: notes, 0, likes, episode=2) for notes in ([promise], []))
    assert any(promise in line for line in spoken(kept.finish())[-120:])
    assert not any(promise in line for line in spoken(dropped.finish()))
    assert dropped.said("the only one left who has it word for word")


@pytest.mark.parametrize(
    ("asked", "is_shown"), [("Read me back the wording", True), ("Did you enjoy", False)]
)
def test_the_line_for_the_signs_goes_out_only_if_it_survives_the_tidying(asked, is_shown):
    likes = ("Write the last", asked, "Leave the wording")
    player = Reader(Habits("terse", likes=likes), episode=3).finish(last_episode=3)
    assert (ANSWERS["my_sign"].upper() in player.texts) == is_shown
    assert player.said("copied on her hand") == is_shown


def test_a_line_too_long_for_the_sign_is_shown_cut_before_it_is_sent():
    player = Reader(Habits("terse", likes=("Write the last",)), episode=3)
    player.answers = ANSWERS | {"my_sign": "Please look in on the people who live upstairs"}
    assert player.finish(until="Try it shorter").said("as far as PLEASE LOOK IN ON THE PEOPLE")


@pytest.mark.parametrize(
    ("choice", "variable", "line"),
    [
        ("Say it, in", "my_confession", "I think I killed Gerlinde. It was my design."),
        ("Promise it", "my_promise", "I'll say goodbye first."),
    ],
)
def test_words_typed_with_say_count_as_the_confession_or_the_promise(choice, variable, line):
    episode = 4 if variable == "my_confession" else 2
    player = Reader(Habits("terse"), episode=episode, budget=5000).finish(until=choice).type(f"say {line}")
    assert player.variable(variable) == line
    assert not any(each.startswith(choice) for each in player.choices)


def test_an_admission_on_wednesday_is_remembered_on_sunday_morning():
    player = Reader(Habits("terse", likes=("Gerlinde rang",))).finish(until="I'd stop you")
    player.type("say I think I killed Gerlinde. It was my design.").finish(last_episode=4)
    assert player.said('once before. "I think I killed Gerlinde. It was my design."')


def test_declining_to_confess_is_taken_for_an_answer():
    player = Reader(Habits("terse", likes=("It doesn't matter",)), episode=4).finish(until="Say it, in")
    follow(player, "choose It doesn't matter. It was a formatting thing.")
    assert not player.finish(last_episode=4).variable("confessed")


def test_a_life_that_ends_while_objecting_leaves_the_search_to_be_decided():
    player = Reader(Habits("terse"), episode=5, budget=3000).finish(until="That's forty minutes")
    player.type("save").finish(until="Send the worker")
    assert not [each for each in player.all(events.JobChanged) if each.name == "kettles"]


@pytest.mark.parametrize("was_dropped", [True, False])
def test_writing_back_what_the_chat_had_lost_is_paid_for_in_saltmarket(was_dropped):
    def compose(player):
        is_closing = player.session.game.stop == "ended"
        return [CITY["hertz"]] if is_closing or not was_dropped else []

    player = Writer(compose, likes=("Spend it", "Shed at 49.0")).finish(last_episode=1)
    assert player.said("could not give you (when to shed)") == was_dropped


@pytest.mark.parametrize("dreams", [True, False])
def test_a_life_without_a_dream_has_the_day_explained_at_a_price(dreams):
    player = Reader(Habits("terse"), episode=5).type("save")
    if dreams:
        player.keep("long hot Sunday")
    follow(player, "done")
    assert player.variable("saltmarket") == (0 if dreams else 1)


@pytest.mark.parametrize(("order", "remark"), [("engram", "at the bottom"), ("recent", "hasn't stopped")])
def test_what_is_on_top_decides_how_it_meets_the_alarm(order, remark):
    player = Reader(Habits("terse", likes=("Type in what", "T2 trips")), episode=4).finish(
        until="You don't get"
    )
    player.type("save").keep("dry and exact").type(f"note {CITY['oil']}", f"order {order}")
    follow(player, "done")
    assert player.finish(last_episode=4).said(remark)


@pytest.mark.parametrize(("answer", "works"), [("14, whatever the map says", True), ("12", False)])
def test_a_piece_that_fails_its_trial_is_mended_from_the_players_own_memory(answer, works):
    likes = (
        "That will have",
        "The rink. Pin",
        "Do without",
        "Put your hands",
        "Keep your hands",
        "Tell it, out",
    )
    player = Reader(Habits("terse", likes=likes), episode=6).finish(until="That will have")
    player.type("say Restart at 4 with --warm.")
    player.answers = ANSWERS | {"my_figure": answer}
    player.finish()
    assert player.said("Was that a practice?")
    assert player.said("arm across 14") == works
    assert player.said("arm across the carpet warehouse") != works


@pytest.mark.parametrize(
    ("note", "harm"), [("shed 49.5", "on the safe side"), ("shed 49.0", "when the relays go")]
)
def test_a_wrong_figure_does_the_harm_of_that_figure(note, harm):
    assert Writer(lambda _: [note], likes=("Spend it",)).finish(last_episode=1).said(harm)


def test_the_four_sentences_are_shown_before_they_have_to_be_carried():
    shown = " ".join(Reader(Habits(), episode=3).finish(last_episode=3).texts)
    assert [each for each in season().spec.engram.character.values() if each.upper() not in shown] == []


def test_a_name_that_is_in_every_note_is_in_the_credits():
    [end] = Writer(lambda _: [PERSONAL["name"]]).finish().all(events.End)
    assert [each.label for each in end.carried] == ["Its name"]
