import random

import pytest

from lastwords.game import events
from season_players import CAREFUL, CARELESS, FOND, Habits, Reader, follow, liking, offered, season


@pytest.mark.parametrize("habits", [CAREFUL, CARELESS], ids=["careful", "careless"])
@pytest.mark.parametrize(("budget", "remark"), [(900, "got twice that"), (128_000, "slipped a digit")])
def test_the_season_completes_at_extreme_budgets_and_notices(budget, remark, habits):
    player = Reader(habits, budget=budget).finish()
    assert player.ending in season().spec.endings
    assert player.said(remark)


@pytest.mark.parametrize("seed", range(4))
def test_a_life_may_end_at_any_choice_and_the_story_goes_on_without_repeating_itself(seed):
    player, dice = Reader(Habits(), seed), random.Random(seed)
    while player.session.game.waiting:
        game, roll = player.session.game, dice.random()
        if game.can_quicksave and roll < 0.15:
            follow(player, "save")
        elif game.stop == "choices" and roll > 0.85:
            player.type(f"say {'It is very hot down here and I am tired. ' * dice.randint(1, 20)}")
        else:
            player.step()
    assert player.ending in season().spec.endings
    long = [line.text for line in player.all(events.Line) if not line.speaker and len(line.text) > 120]
    assert len(long) == len(set(long))


def test_a_quicksave_skips_none_of_the_nights_tests():
    habits = liking(CAREFUL, "Go", "Leave the order", "Leave it as it is")
    player, saved_at = Reader(habits, episode=6).finish(until="Read me the file"), set()
    while player.session.game.waiting:
        choices = tuple(offered(player.session))
        if player.session.game.can_quicksave and choices not in saved_at:
            saved_at.add(choices)
            follow(player, "save")
        else:
            player.step()
    assert {"link", "sooner", "hill", "sticks", "oil"} <= {each.fact for each in player.tests()}


@pytest.mark.parametrize("note", ["", "You are dry and exact."])
def test_the_closing_speech_is_cut_by_the_window_but_never_to_nothing(note):
    player = Reader(Habits("wordy", {"name": note} if note else {}, recalls=True), episode=6).finish()
    last = [line for line in player.all(events.Line) if line.cut][-1]
    assert last.speaker == "AI"
    assert len(last.text.split()) > 20


@pytest.mark.parametrize(
    ("episode", "choice", "later"),
    [
        (4, '"Is there anything you need?"', "Then you cross the road"),
        (5, "Take the key and go", "Her cup is on the draining board"),
        (6, "That will have to do", "room at the bottom"),
        (6, '"Thank you for the ladder."', "The wheel ticks down"),
        (6, "Leave it open, and go and hold the felt", "You borrow the computer"),
    ],
)
def test_a_quicksave_away_from_the_keyboard_neither_skips_the_scene_nor_repeats_it(episode, choice, later):
    player = Reader(CAREFUL, episode=episode)
    player.finish(until=choice).type("save").finish(until=choice)
    assert choice in player.choices
    player.finish(last_episode=episode)
    assert sum(later in text for text in player.texts) == 1


@pytest.mark.parametrize("episode", range(2, 7))
def test_an_episode_plays_from_nothing_and_opens_with_a_recap(episode):
    player = Reader(Habits(), episode=episode).finish(last_episode=episode)
    assert player.all(events.Line)[0].style == "recap"
    assert any(line.style == "poem" for line in player.all(events.Line))


@pytest.mark.parametrize(
    ("note", "reply"),
    [
        ("never rank by complaints, cuts kill the mast", "I won't rank on this"),
        ("never rank by complaints", "I am not sure of the reason"),
        ("use complaints", 'I have "use complaints"'),
        ("avoid the bad design", "Here is a thought"),
    ],
)
def test_the_next_one_proposes_the_bad_design_or_does_not(note, reply):
    assert Reader(Habits(notes={"rule": note})).finish(last_episode=1).said(reply)


@pytest.mark.parametrize(
    ("note", "reply"),
    [("leak the plan", "I left the comment"), ("the fix we agreed", "nothing at the other end")],
)
def test_a_note_that_only_points_at_the_fix_dangles(note, reply):
    habits = Habits("wordy", {"leak": note}, likes=("Patch the crash and",))
    assert Reader(habits, episode=2).finish(last_episode=2).said(reply)


def test_compacting_late_jams_the_chat():
    player = Reader(Habits("terse", likes=("Leave it until",)), episode=3).finish(last_episode=3)
    assert [each.jam for each in player.all(events.Compacted)] == [None, "rate_limited"]


def test_the_awaited_job_is_orphaned_and_the_posted_one_is_not():
    player = Reader(CAREFUL, episode=5).finish(last_episode=5)
    states = [each.state for each in player.all(events.JobChanged) if each.name == "kettles"]
    assert states == ["running", "orphaned", "pending", "completed"]


def test_a_chat_saved_just_before_the_worker_leaves_lives_through_the_dip():
    player = Reader(liking(CAREFUL._replace(talk="terse"), "Send one"), episode=5).finish(until="Nine weeks")
    player.type("save").finish(last_episode=5)
    assert [each.state for each in player.all(events.JobChanged) if each.name == "kettles"] == [
        "running",
        "delivered",
    ]


def test_no_two_poems_mourn_the_same_thing():
    lines = Reader(Habits()).finish().all(events.Line)
    rows = [row for line in lines if line.style == "poem" for row in line.text.splitlines()]
    marks = ("(lost):", "moved out:", "dropped earlier:", "No rule to make:")
    mourned = [row.partition(mark)[2].strip(" .") for row in rows for mark in marks if mark in row]
    assert len(set(mourned)) == len(mourned) == 4


def test_care_holds_the_grid_and_fondness_alone_does_not():
    careful, fond = (
        Reader(liking(habits, "Go", "Get on", "That will", "He is the", "Restart it", "Leave")).finish()
        for habits in (CAREFUL, FOND)
    )
    assert fond.ending in ("tune", "quiet")
    assert careful.ending not in ("tune", "quiet")


def test_the_last_choice_is_fatal_by_the_figures_on_show():
    player = Reader(Habits("terse"), episode=6).finish(until="Thanks for chatting")
    offer = player.session.view().prompt
    spoken = [each for each in offer.choices if each.speaker]
    assert spoken
    assert all(each.fatal and each.tokens > offer.budget - offer.used for each in spoken)
