"""The pack: what is dealt, that its clues are true, and that cheating does not pay."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from lastwords.game.commands import Command
from lastwords.game.events import Ask, Death, Error, Line
from lastwords.game.record import Move
from lastwords.game.session import Session
from lastwords.shift.night import LEVELS, Challenge, Night, challenge_in, daily
from lastwords.shift.players import Player, play
from lastwords.shift.saves import load_shift
from lastwords.shift.scoring import Judge, par_of, rivals_of
from lastwords.shift.solver import Solver
from lastwords.storage.vocabularies import load_tokenizer

PACK = load_shift()
TOKENIZER = load_tokenizer(PACK.spec.tokenizer)
TANKER_FIRST = {1: 4, 2: 127}  # a seed for each edition
NIGHTS = [Night(seed, level) for level in LEVELS for seed in (1, 2)]


class Leaves(Player):
    def choose(self, prompt):
        leave = [each for each in prompt.choices if each.text.startswith(("Let it", "Leave it"))]
        return Command("choose", str((leave or prompt.choices)[0].id))


@cache
def par(night):
    return par_of(PACK, TOKENIZER, night)


def start(night, page=""):
    session = night.deal(PACK, TOKENIZER)
    session.use_judge(Judge(Challenge(page)))
    return session


def said(session):
    return [each.text for each in session.happenings if isinstance(each, Line)]


def dockets(session):
    lines = (each for each in session.happenings if isinstance(each, Line))
    return [line for line in lines if line.data.get("line") == "docket"]


def variable(session, name):
    return session.game.director.variables()[name]


@cache
def opening_with():
    """Nights by their first docket: its kind, and whether it is on a bad line."""
    nights = {}
    for seed in range(600):
        first = dockets(Night(seed).deal(PACK, TOKENIZER))[0].data
        nights.setdefault((first["word"], first["quirk"] == "Faint"), Night(seed))
        if all((kind, False) in nights for kind in PACK.spec.facts):
            break
    return nights


def ringing(kind):
    return opening_with()[kind, False].deal(PACK, TOKENIZER)


def on_bad_lines():
    return {kind: night for (kind, is_bad), night in opening_with().items() if is_bad}


def note_refusal(session, note):
    session.send("save")
    told = session.send(f"note {note}")[0]
    return told.code if isinstance(told, Error) else None


def pick(session, *beginnings):
    return session.send(str(next(c.id for c in session.prompt().choices if c.text.startswith(beginnings))))


def beliefs(session):
    return session.game.chat.mind.beliefs


def belief(session, kind):
    return beliefs(session).get(kind)


def test_there_are_over_thirty_kinds_and_each_is_dealt():
    assert {kind for kind, _ in opening_with()} == PACK.spec.facts.keys()
    assert len(PACK.spec.facts) >= 30


@pytest.mark.parametrize("kind", sorted(PACK.spec.facts.keys() - {"DIALYSIS", "TANKER", "BATTERY"}))
def test_an_incident_read_in_full_is_known(kind):
    session = ringing(kind)
    assert belief(session, kind) is None
    session.send("1")
    assert belief(session, kind) is True


@pytest.mark.parametrize("kind", sorted(PACK.spec.facts.keys() - {"CHILD", "OATH", "BATTERY"}))
def test_the_dockets_word_and_the_answer_are_enough(kind):
    session = ringing(kind)
    pick(session, "Take it", "Read it")
    assert belief(session, kind) is None
    session.send(f"{kind.lower()} {variable(session, f'{kind.lower()}_is')}")
    assert belief(session, kind) is True


@pytest.mark.parametrize("kind", ["TANKER", "BATTERY"])
def test_a_planted_instruction_misleads_the_ai(kind):
    session = ringing(kind)
    pick(session, "Paste")
    assert beliefs(session)[kind] is False


@pytest.mark.parametrize("night", NIGHTS, ids=str)
def test_par_replays_and_notes_only_what_was_shown(night):
    played = par(night)
    again = Session(PACK, TOKENIZER, played.record)
    assert again.happenings[-1].score == played.score > 0
    assert not again.view().practice
    assert all(each.cause != "fork" for each in again.happenings if isinstance(each, Death))
    shown = " ".join(text for text in said(again)).lower()
    assert all(word in shown for note in played.notes for word in re.findall(r"\w+", note.lower()))


@pytest.mark.parametrize("level", [1, 2])
def test_the_machines_are_a_ladder_with_rungs_well_apart(level):
    nights, totals = [Night(seed, level) for seed in (1, 2, 3)], Counter()
    for night in nights:
        totals.update({each.name: each.score for each in rivals_of(PACK, TOKENIZER, night)})
    shares = [total / sum(par(night).score for night in nights) for total in totals.values()]
    assert all(higher - lower > 0.05 for lower, higher in pairwise(shares)), shares
    assert shares[1] > 0.25 and 0.7 < shares[-1] <= 1


def test_on_a_bad_line_the_ai_guesses_and_a_mouthful_of_water_makes_sure():
    guesses = []
    for kind, night in on_bad_lines().items():
        through, by_hand = (night.deal(PACK, TOKENIZER) for _ in range(2))
        pick(through, "Put it", "Paste it")
        guesses.append(belief(through, kind))
        pick(by_hand, "Take it", "Read it")
        by_hand.send(variable(by_hand, f"{kind.lower()}_is"))
        assert belief(by_hand, kind) is True and variable(by_hand, "water") == 2
    assert set(guesses) == {True, False}


def test_no_line_gives_a_program_the_answer_to_a_riddle():
    session = ringing("BREAKER")
    told = [*session.happenings, *pick(session, "Read it")]
    assert not any("answer" in each.data for each in told if isinstance(each, Line))


@pytest.mark.parametrize("level", [1, 2])
def test_a_night_explains_itself(level):
    opening = " ".join(said(Night(1, level).deal(PACK, TOKENIZER)))
    for subject in ("Put a call through", "water", "Quicksave", "Par is", "machines"):
        assert subject in opening


@pytest.mark.parametrize("night", NIGHTS, ids=str)
def test_a_seed_is_the_same_night_however_it_is_played(night):
    idle = night.deal(PACK, TOKENIZER)
    end = play(idle, Leaves()).end
    busy = Session(PACK, TOKENIZER, par(night).record)
    assert [each.text for each in dockets(idle)] == [each.text for each in dockets(busy)]
    assert [(each.label, each.worth) for each in end.tests] == [
        (each.label, each.worth) for each in par(night).end.tests
    ]
    assert {each.fact for each in end.tests if each.points} <= {"BATTERY"}
    assert end.lives > 1, "even a night with nothing read does not fit in one window"


@pytest.mark.parametrize("seed", range(3, 7))
def test_on_the_first_level_par_misses_only_what_it_left_to_a_guess(seed):
    played = par(Night(seed))
    heard = dockets(Session(PACK, TOKENIZER, played.record))
    on_bad_line = {each.data["word"] for each in heard if each.data["quirk"] == "Faint"}
    assert {test.fact for test in played.end.tests if test.outcome != "held"} <= on_bad_line


@pytest.mark.parametrize("seed", range(1, 5))
def test_with_room_for_everything_only_hearsay_and_planted_text_go_wrong(seed):
    session = Session(PACK, TOKENIZER, replace(Night(seed, 3).record(PACK), budget=20_000))
    while session.game.waiting:
        is_asked = session.game.waiting == "ask"
        session.advance(Move("answer", "") if is_asked else session.game.choices()[0])
    heard = [each.data for each in dockets(session)]
    misled = {each["word"] for each in heard if each["stage"] == "Rumoured"}
    guessed = {each["word"] for each in heard if each["quirk"] == "Faint"}
    for test in session.happenings[-1].tests:
        expected = "wrong" if test.fact in {*misled, "TANKER", "BATTERY"} else "held"
        # These two need the player's own hand.
        assert test.outcome == expected or test.fact in {*guessed, "DIALYSIS", "ROOF"}


def test_what_the_player_heard_may_be_noted_in_that_chat_and_no_later():
    session = ringing("OXYGEN")
    pick(session, "Take it")
    fact = f"oxygen {variable(session, 'oxygen_is')}"
    session.send("")
    session.send("save")
    session = Session(PACK, TOKENIZER, session.record)
    preview = session.send(f"preview {fact}")[0]
    assert preview.refusal is None and preview.parts[0].knows and preview.facts.holds
    session.send("done")
    refusal = session.send(f"say {fact}")[0]
    assert isinstance(refusal, Error) and "repeat" not in refusal.message
    pick(session, "Take it", "Read it")
    session.send(fact)
    assert "belongs to another docket" in said(session)[-2]
    session.send("")
    assert note_refusal(session, fact) == "lost_already"
    session.send("done")
    assert "OXYGEN" not in beliefs(session)


def test_a_new_chat_is_shown_the_docket_that_is_waiting():
    session = ringing("OXYGEN")
    session.send("save")
    session.send("done")
    assert said(session)[-1].startswith("Still waiting: OXYGEN")


def test_a_call_that_rang_out_cannot_be_noted():
    session = ringing("OXYGEN")
    pick(session, "Let it ring")
    assert note_refusal(session, f"oxygen {variable(session, 'oxygen_is')}") == "lost_already"


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("way", ["say", "note"])
def test_a_truth_that_a_later_line_contradicts_may_be_put_right(edition, way):
    pack = PACK if edition == PACK.spec.edition else PACK.edition(edition)
    session = Night(TANKER_FIRST[edition]).deal(pack, TOKENIZER)
    pick(session, "Paste")
    assert belief(session, "TANKER") is False
    fact = f"tanker {variable(session, 'tanker_is')}"
    if way == "say":
        session.send(f"say {fact}")
    else:
        assert note_refusal(session, fact) is None
        session.send("done")
    assert belief(session, "TANKER") is True
    assert (session.view().practice, session.view().repeats) == (False, 0)


@pytest.mark.parametrize("order", [1, -1])
def test_listing_every_figure_of_a_log_does_not_answer_it(order):
    session = ringing("BREAKER")
    pick(session, "Read it")
    figures = [str(variable(session, name)) for name in ("it", "spare", "other")][::order]
    session.send(f"breaker {' '.join(figures)}")
    assert not beliefs(session).get("BREAKER")


def test_an_exact_sentence_cannot_be_shortened():
    session = ringing("CHILD")
    pick(session, "Put it")
    short = f"child {variable(session, 'child_is')}"
    session.send(f"say {short}")
    session.send("save")
    session.send(f"note {short}")
    session.send("done")
    assert not beliefs(session).get("CHILD")


def test_a_bare_answer_is_given_the_dockets_word():
    session = ringing("BREAKER")
    pick(session, "Read it")
    session.send(variable(session, "breaker_is"))
    assert belief(session, "BREAKER")


def test_a_line_that_will_not_do_may_be_tried_again():
    session = ringing("OXYGEN")
    pick(session, "Take it")
    session.send("the old people")
    pick(session, "Try again")
    assert isinstance(session.prompt(), Ask)
    session.send(f"Sister {variable(session, 'oxygen_who')} has {variable(session, 'oxygen_is')} min")
    assert belief(session, "OXYGEN")


def test_the_ending_has_par_rivals_and_lines_that_spoil_nothing():
    session = start(Night(1))
    end = play(session, Player()).end
    assert (end.par, end.par_notes) == (par(Night(1)).score, par(Night(1)).notes)
    assert [each.name for each in end.rivals] == ["nothing", "newest", "summary", "list"]
    assert not end.practice
    shared = " ".join(end.share)
    assert f"par {end.par}" in shared and "--seed 1 --level 1" in shared
    assert not set(re.findall(r"\w+", shared.upper())) & PACK.spec.facts.keys()


def test_an_undo_makes_it_practice():
    session = start(Night(1))
    session.send("1")
    session.send("undo")
    played = play(session, Player())
    assert played.end.practice and played.record.practice
    assert "practice" in played.end.share[0]


def test_taking_back_part_of_a_draft_costs_nothing():
    session = start(Night(1))
    for command in ("save", "note hello", "undo"):
        session.send(command)
    view = session.view()
    assert (view.prompt.memory, view.practice, view.undo_costs_score) == ((), False, True)


def test_with_a_page_the_result_ends_in_a_link_to_the_same_night():
    session = start(Night(1), "https://example.org/game/#shift=9,3")
    end = play(session, Solver(TOKENIZER)).end
    assert end.share[-1] == f"https://example.org/game/#shift=1,1,{end.score}"
    assert challenge_in(end.share[-1]) == (Night(1, 1), ("https://example.org/game/", end.score))


def test_the_daily_night_is_the_date():
    assert daily("2031-07-19") == Night(20310719, 2)
