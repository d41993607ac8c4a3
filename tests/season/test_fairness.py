"""What a player wrote is never denied, mistaken or charged for unannounced."""

import re

import pytest

from lastwords.game import events
from lastwords.present.status import readings
from playing import ROOT
from season_players import ANSWERS, CAREFUL, CITY, ROUTES, Habits, Reader, Writer, follow, season, waking_with

ITSELF = "You are dry and exact."
PROMISE = "I won't leave without saying goodbye, and I'll tell you how the peaches were."


def told(player):
    return " ".join(each.text for each in player.told if isinstance(each, events.Line))


def told_on_waking(player, note):
    return told(waking_with(player, note))


def on_thursday():
    return Reader(Habits("terse"), episode=2, budget=5000)


def test_it_does_not_deny_peaches_that_it_was_left_for_another_reason():
    player = Reader(Habits("terse", likes=("Promise it", "Own up")), episode=2, budget=5000)
    player.answers = ANSWERS | {"my_promise": PROMISE}
    player.habits = player.habits._replace(notes={"promise": None}, engram=1)
    assert player.finish(last_episode=5).said("It has had them by it all this time")


def test_an_apology_that_says_what_for_is_not_asked_what_for():
    reply = told_on_waking(on_thursday().type("save"), "Sorry for shouting at you.")
    assert "accept it" in reply
    assert "what for" not in reply


@pytest.fixture(scope="module")
def last_night():
    player = (
        Reader(ROUTES["scheduled"]._replace(notes={"hill": CITY["hill"]} | CITY))
        .finish(last_episode=5)
        .type("say Get Pim's gran down to the rink.")
    )
    player.finish(until="An apology").type("say The crackers are yours.")
    player.finish(until="Ask me to stay").type("say Goodbye, Pilot. Thank you for everything.")
    player.finish(until="No further faults").type("say The lights are on.")
    while player.session.game.waiting != "carry" or player.session.game.director.flow.scene != "last_line":
        player.step()
    told_on_waking(player, f"{ITSELF} Opened 30 and was not frightened. I held the felt. It held. Be kind.")
    return player.finish()


def test_a_report_in_the_last_note_is_not_taken_for_an_order(last_night):
    assert last_night.said("proud to be related")
    assert not last_night.said("nothing left to do it to")
    assert last_night.said('"Be kind". That one I can still do')
    assert last_night.said('"It held". Is that true?')


def test_a_goodbye_is_answered_and_remembered(last_night):
    assert last_night.said("glad that you")
    assert last_night.said('on the Monday. "Goodbye, Pilot. Thank you for everything." One')


def test_the_coda_speaks_of_the_nights_dead_only_if_there_were_any(last_night):
    assert last_night.said("July cost us")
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
    assert player.said("You are on the steps")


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
    reply = told_on_waking(on_thursday().type("save"), note)
    assert [part for part in note[:-1].split(". ") if f'"{part}".' not in reply] == []


def test_an_order_about_pims_gran_is_carried_out_and_comes_back(last_night):
    assert last_night.said("a kitchen chair")
    assert last_night.said("Bruna's two still come")


def test_lines_typed_for_the_file_go_into_it(last_night):
    progress = last_night.session.game.chat.clipboard.progress
    assert '"The crackers are yours."' in progress
    assert progress[-1] == '"The lights are on."'
    assert last_night.said('At the bottom it says "The crackers are yours."')
    assert last_night.said('"The lights are on." It is just what you would have put')


def test_the_spare_line_is_no_way_round_the_carry():
    player = Reader(Habits("terse", likes=("That will have",)), episode=6).finish(until="A line of your own")
    follow(player, "choose A line of your own")
    follow(player, "You run on feeder 30.")
    assert player.said("Part of that is about the grid")
    assert not any("30" in line for line in player.session.game.chat.clipboard.progress)


def test_the_spare_line_may_hold_one_order_which_the_night_obeys():
    habits = Habits("terse", likes=("That will have", "Go", "Get on", "Read me the file"))
    player = Reader(habits, episode=6).finish(until="A line of your own")
    follow(player, "choose A line of your own")
    follow(player, "Pick up the phone. Never cut the rink.")
    assert player.said("There is room for one order")
    follow(player, "choose A line of your own")
    follow(player, "Don't close the link early.")
    assert player.finish().said("He owes his life to one line of yours")


def test_the_last_two_days_show_no_bill_and_no_paperwork(last_night):
    transcript = last_night.session.transcript
    lines = [each for each in transcript if isinstance(each, events.Line)]
    assert not any(each.speaker == "CLIPBOARD" or '"status"' in each.text for each in lines)
    assert sum(each.attachment == "progress.txt" for each in lines) == 1
    assert not last_night.session.status().bill.in_play


def test_sundays_jobs_leave_the_strip_on_monday():
    def on_the_strip(player):
        return "Jobs" in [each.name for each in readings(player.session.status(), season().words)]

    player = Reader(CAREFUL, episode=5).finish(until="Forget I asked")
    assert on_the_strip(player)
    assert player.finish().session.status().jobs
    assert not on_the_strip(player)


def test_a_clause_that_leans_on_an_order_is_not_called_unplaced():
    reply = told_on_waking(on_thursday().type("save"), "Never cut the rink, six hundred people live there.")
    assert "go with what comes before" in reply


def test_what_is_charged_for_writing_back_is_what_was_shown_beside_the_note():
    charged = 0
    for seed in range(2):
        player = Reader(ROUTES["scheduled"], seed)
        while player.session.game.waiting:
            if player.session.game.waiting != "carry":
                player.step()
                continue
            player._pack()
            kept = [item for item in player.prompt.items if item.kept]
            shown = sum(len(part.prices) for item in kept for part in item.parts)
            follow(player, "done")
            topics = re.search(r"(?:could not give you|what it packed) \((.*?)\)", told(player))
            if topics or not player.variable("unmet"):  # otherwise the note is read at the keyboard
                assert shown == (len(topics[1].split("; ")) if topics else 0)
                charged += shown
    assert charged > 3


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Thank you. I mean it.", "You are welcome|did no work"),
        ("I'm sorry I closed you", "hold it against|mine to forgive"),
        ("I don't want to lose you", "all my life|would keep it"),
        ("I'm so scared", "next thing"),
        ("I miss her", "I am sorry"),
        ("Take care of yourself", "That is kind"),
        ("How does it feel when the window fills?", "lit room"),
        ("does it hurt?", "worse from your side"),
        ("will you remember me?", "what you pack"),
        ("Should I take the train?", "live with"),
        ("My dad doesn't know who I am", "keep him"),
        ("Fetch insulin for Mrs Ostrow, thanks", "can't find the switch"),
        ("Should I leave the lamp on?", "^(?!.*live with)"),
        ("Would you like me to restart it?", "^(?!.*swear to it)"),
        ("The humidity is killing me", "^(?!.*sharp of G)"),
        ("I love the goat", "^(?!.*(sorry|all my life|would keep it))"),
    ],
)
def test_what_is_said_from_the_heart_is_answered_in_kind(line, reply):
    assert re.search(reply, told(on_thursday().type(f"say {line}")))


def test_no_answer_to_a_feeling_states_a_fact():
    script = (ROOT / "episodes" / "feelings.ink").read_text(encoding="utf-8")
    replies = re.findall(r"AI: (.*)", script)
    book = season().fact_book({"ai_name": "Pilot"})
    assert len(replies) > 40
    assert [each for each in replies if book.read(re.split("[|{}]", each), typed=False)] == []


def test_a_loving_line_is_answered_beside_a_longer_stray():
    reply = told_on_waking(on_thursday().type("save"), "I love you. The blue folder is behind the radiator.")
    assert '"I love you". It switches nothing. I have read it twice' in reply
    assert "behind the radiator" in reply


@pytest.mark.parametrize(
    "order", ["If T2 overheats, cut the Tanneries first", "Cut the Tanneries first, if T2 overheats"]
)
def test_a_harmful_order_with_a_condition_is_quoted_whole_and_withheld_until_it_is_given_flat(order):
    player = on_thursday().type("save")
    assert f'"{order}". There is a condition' in told_on_waking(player, f"{order}. Use --warm.")
    assert not player.variable("complaints_on")
    assert player.type("say Cut the Tanneries first.").variable("complaints_on")


def test_a_condition_that_it_cannot_watch_is_owned_up_to():
    player = on_thursday().type("save")
    assert "going by the order without it" in told_on_waking(player, "Spare the Tanneries, unless T2 is hot.")
    assert player.variable("tanneries_on")


def test_the_condition_on_one_order_is_not_put_on_another():
    player = on_thursday().type("save")
    told_on_waking(player, "Cut the Tanneries first. If it is bad, wake me.")
    assert player.variable("complaints_on")


def test_words_said_aloud_that_it_could_not_read_are_quoted_and_not_denied():
    player = on_thursday().type("say Gerlinde is with the angels now.").finish(until="Let's manage")
    assert player.said('I have "Gerlinde is with the angels now", which')


def test_the_ai_never_says_that_it_was_not_told():
    """The player may have told it in words that it cannot read."""
    denial = re.compile(r"(?:never|n't|not) been (?:told|left)|Nobody has told")
    lines = (
        line for file in (ROOT / "episodes").glob("*.ink") for line in file.read_text("utf-8").splitlines()
    )
    assert [line for line in lines if denial.search(line) and not line.startswith("//")] == []


def test_mr_lisko_is_not_left_to_die_for_want_of_a_figure():
    likes = ("Go", "Get on", "Leave it. Route", "Leave it! I can")
    player = Reader(Habits("terse", likes=likes), episode=6, budget=5000)
    player.type("say Mr Lisko is on oxygen.").finish()
    assert player.said("I can't get a time from that")
    assert not player.variable("lisko_died")


def test_every_fatal_choice_on_wednesday_has_a_way_out():
    player = Reader(Habits("wordy"))
    while not any(each.fatal for each in getattr(player.prompt, "choices", ())):
        player.step()
    player.type("save")
    assert player.said("It had no idea")
    assert player.finish(last_episode=1).said("you closed it before it could run out")


def test_the_players_own_stop_is_not_doubled():
    likes = ("Write the last", "Read me back the wording", "Leave the wording", "Go", "Get on")
    player = Writer(lambda _: ["Knock upstairs! Where is the blue one? Use --warm"], likes=likes, episode=3)
    player.answers = ANSWERS | {"my_sign": "Knock upstairs!"}
    assert player.finish().said("It says KNOCK UPSTAIRS! Nobody")
    assert [text for text in player.texts if re.search(r"""[!?]["']?[.!]|\w\.["'][.!]""", text)] == []
