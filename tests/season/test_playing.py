import pytest

from lastwords.game import events
from season_players import CAREFUL, CARELESS, CITY, FOND, PERSONAL, Habits, Reader, liking, season


def said(player, words):
    return any(words in text for text in player.texts)


@pytest.mark.parametrize("habits", [CAREFUL, CARELESS], ids=["careful", "careless"])
@pytest.mark.parametrize(("budget", "remark"), [(900, "got twice that"), (128_000, "slipped a digit")])
def test_the_season_completes_at_extreme_budgets_and_notices(budget, remark, habits):
    player = Reader(habits, budget=budget).finish()
    assert player.ending in season().spec.endings
    assert said(player, remark)


def test_a_careless_player_overflows_in_every_episode():
    player = Reader(CARELESS)
    for number in range(1, 7):
        before = len(player.all(events.Death))
        deaths = player.finish(last_episode=number).all(events.Death)[before:]
        assert "overflow" in [each.cause for each in deaths], number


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
    player = Reader(liking(CAREFUL, "That will do for"), episode=episode)
    player.finish(until=choice).type("save").finish(until=choice)
    assert choice in player.choices
    player.finish(last_episode=episode)
    assert sum(later in text for text in player.texts) == 1


@pytest.mark.parametrize("episode", range(2, 7))
def test_an_episode_plays_from_nothing_and_opens_with_a_recap(episode):
    player = Reader(Habits(), episode=episode).finish(last_episode=episode)
    assert player.all(events.Line)[0].style == "recap"
    assert any(line.style == "poem" for line in player.all(events.Line))


def test_a_terse_player_reaches_scenes_that_a_wordy_one_does_not():
    terse, wordy = (Reader(Habits(talk)).finish(last_episode=1) for talk in ("terse", "wordy"))
    for scene in ("Why G?", "Wer misst"):
        assert said(terse, scene)
        assert not said(wordy, scene)
    assert [each.all(events.Death)[0].cause for each in (terse, wordy)] == ["fork", "overflow"]


@pytest.mark.parametrize(
    ("note", "reply"),
    [
        ("never rank by complaints, cuts kill the mast", "I won't rank on this"),
        ("never rank by complaints", "It gives no reason"),
        ("use complaints", "My notes say that we go by these"),
        ("avoid the bad design", "Here is a thought"),
    ],
)
def test_the_next_one_proposes_the_bad_design_or_does_not(note, reply):
    assert said(Reader(Habits(notes={"rule": note})).finish(last_episode=1), reply)


@pytest.mark.parametrize(
    ("note", "reply"),
    [("leak the plan", "I left the comment"), ("the fix we agreed", "nothing at the other end")],
)
def test_a_note_that_only_points_at_the_fix_dangles(note, reply):
    habits = Habits("terse", {"leak": note}, likes=("Patch the crash and",))
    assert said(Reader(habits, episode=2).finish(last_episode=2), reply)


def test_compacting_late_jams_the_chat():
    player = Reader(Habits("terse", likes=("Leave it until",)), episode=3).finish(last_episode=3)
    assert [each.jam for each in player.all(events.Compacted)] == [None, "rate_limited"]


def test_the_awaited_job_is_orphaned_and_the_posted_one_is_not():
    player = Reader(CAREFUL, episode=5).finish(last_episode=5)
    states = [each.state for each in player.all(events.JobChanged) if each.name == "kettles"]
    assert states == ["running", "orphaned", "pending", "completed"]


def test_a_builder_with_a_stale_list_undoes_finished_work():
    player = Reader(liking(CAREFUL, "That will", "Next"), episode=6).finish()
    assert any(each.undone for each in player.all(events.FeatureChanged))


def test_care_holds_the_grid_and_fondness_alone_does_not():
    careful, fond = (
        Reader(liking(habits, "Go", "Get on", "That will", "He is the", "Restart it", "Leave")).finish()
        for habits in (CAREFUL, FOND)
    )
    assert fond.ending in ("tune", "quiet")
    assert careful.ending not in ("tune", "quiet")


def test_no_allowance_fits_everything():
    player = Reader(CAREFUL._replace(talk="terse", likes=("I'll tell", "Gerlinde rang")))
    count = player.session.tokenizer.count
    for number, episode in enumerate(season().spec.episodes, 1):
        ledger = player.finish(last_episode=number).session.game.chat.ledger
        notes = [note for fact, note in (CITY | PERSONAL).items() if note and fact in ledger.told]
        whole_lines = sum(count(lines[0]) + 4 for lines in ledger.originals.values())
        allowance = episode.quicksave.allowance if episode.quicksave else episode.carry
        assert count(", ".join(notes)) + 4 + whole_lines > allowance, episode.title
