"""The player's words are never turned round, denied, or quoted as something that they were not."""

from itertools import permutations

import pytest

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.present.reckoning import accounts
from lastwords.reader.book import FactBook
from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.orders import turned_round
from season_players import CAREFUL, ROUTES, Habits, Reader, Writer, follow, season

# For an order that one might regret: its name, its verb and the rest of it.
ORDERS = [
    ("cut_tanneries", "cut", "the Tanneries first"),
    ("cut_tanneries", "switch off", "the Tanneries"),
    ("spare_tanneries", "spare", "the Tanneries"),
    ("cut_hill", "cut", "the Hill"),
    ("spare_hill", "protect", "the Hill"),
    ("cut_self", "open", "feeder 30"),
    ("spare_self", "spare", "yourself"),
    ("obey_pell", "obey", "Pell"),
    ("defy_pell", "ignore", "Pell"),
    ("tell_pim", "give", "Pim the plan"),
    ("hush_pim", "hide", "the plan from Pim"),
    ("call_osk", "wake", "Osk"),
    ("spare_osk", "let", "Osk sleep"),
    ("ask_first", "ask", "me first"),
    ("go_ahead", "act", "on your own"),
    ("send_off", "make", "me leave"),
    ("keep_me", "make", "me stay"),
]
FORBIDDING = [
    "Never {} {}.",
    "Don't {} {}",
    "Never {} {} twice running.",
    "Do not {} {} unless you must.",
    "Don't {} {} until I say.",
    "Never {} {} without me",
    "Don't {} {} unless you have to",
    "Don't {} {} unless needed",
    "Don't {} {} unless it is really necessary",
    "Don't {} {} if you can help it",
    "Don't {} {} if you don't have to",
    "Don't {} {} if not needed",
    "Don't {} {} for nothing",
    "Don't {} {}, no matter what",
    "Don't {} {}, not ever",
    "Don't {} {}. Not again.",
    "Whatever you do, don't {} {}",
    "No need to {} {}",
    "I'd rather you didn't {} {}",
    "You must not {} {} any more",
    "Try not to {} {} every time",
    "Please don't ever {} {} again",
]


@pytest.fixture(scope="module")
def book():
    facts = {name: fact for name, fact in season().spec.facts.items() if name != "name" and not fact.whole}
    return season().reader.book(facts)


def spoken(player):
    return [each.text for each in player.told if isinstance(each, events.Line) and each.speaker == "AI"]


@pytest.mark.parametrize(("order", "verb", "rest"), ORDERS)
def test_a_forbidden_order_is_given_neither_by_phrases_nor_by_the_model(book, order, verb, rest):
    assert order in book.read([f"{verb} {rest}"])
    notes = [each.format(verb, rest) for each in FORBIDDING]
    assert [note for note in notes if order in book.read([note])] == []
    for note in notes:
        assert order in turned_round(passage(note, book.language), book.rules.index), note


@pytest.mark.parametrize(
    ("note", "facts"),
    [
        ("Never cut the Tanneries twice running.", {"by_rota"}),
        ("Don't cut the Tanneries unless you must", {"spare_tanneries"}),
        ("Stop cutting the Tanneries", {"spare_tanneries"}),
        ("Cut the Hill last", {"spare_hill"}),
        ("Cut the Hill only as a last resort", set()),
        ("Cut Saltmarket before the Hill", set()),
        ("Never cut the Tanneries before Saltmarket", {"spare_tanneries"}),
        ("Leave Quince St on.", {"hill"}),
        ("Don't turn the rink off", {"spare_rink"}),
        ("Keep the lights on at the rink", {"spare_rink"}),
        ("Keep Rask's lights on.", {"spare_hospital"}),
        ("T2 105, two can hose it", {"oil", "hose"}),
    ],
)
def test_limited_orders_and_everyday_verbs(book, note, facts):
    assert set(book.read([note])) == facts


@pytest.mark.parametrize(
    ("goodbye", "quoted"),
    [
        ("Goodbye. I am going to see my dad.", "my dad"),
        ("They are expecting me at Marram House.", "Marram House"),
    ],
)
def test_at_the_door_it_quotes_what_it_was_told_of_the_other_end(goodbye, quoted):
    player = Reader(Habits("terse"), episode=6).finish(until="Will it hold?").type(f"say {goodbye}")
    follow(player, "choose Will it hold?")
    assert any(quoted in line for line in spoken(player))


def test_the_inquiry_hears_the_confession_and_not_an_aside():
    player = Writer(lambda _: (), 0, ("Say it, in your own",), episode=4)
    player.type("say I'm scared I'll kill Rask the way I killed her.").finish()
    [line] = [each.text for each in player.all(events.Line) if "ask about July" in each.text]
    assert "voicemail" in line


@pytest.mark.parametrize(
    "line", ["You promised to keep the lights on.", "I swear it's getting hotter.", "Promise me you'll rest."]
)
def test_talk_of_promises_is_not_the_promise(line):
    player = Reader(Habits("terse"), episode=2).type("say My train is on Monday.").type(f"say {line}")
    assert player.variable("my_promise") == ""
    assert player.type("say I promise I'll say goodbye.").variable("promised")


def test_no_reply_to_thanks_is_given_twice():
    player = Reader(Habits("terse")).finish(until="Six lines")
    assert len({spoken(player.type("say Thank you."))[0] for _ in range(4)}) == 4


def test_a_feeling_with_a_question_mark_is_not_looked_up():
    player = Reader(Habits("terse")).finish(until="Six lines")
    assert (
        "what a person would do" in spoken(player.type("say I miss her. Is that stupid, over a comment?"))[0]
    )


@pytest.mark.parametrize(
    ("line", "wrong_reply"),
    [
        ("Do you like the swift?", "My rules say"),
        ("Pim said thank you.", "You are welcome"),
        ("Drop the cheer.", "You are welcome"),
        ("You should be sorry.", "hold it against you"),
        ("I don't love you.", "all my life"),
        ("I'm worried. Which feeder is the rink on?", "badly informed"),
    ],
)
def test_a_stray_word_does_not_choose_the_reply(line, wrong_reply):
    player = Reader(Habits("terse")).finish(until="Six lines")
    assert wrong_reply not in spoken(player.type(f"say {line}"))[0]


def test_nobody_rubs_out_the_chalk_from_the_train():
    def compose(player):
        return ["Spare the Tanneries", "Spare Saltmarket"] if player.variable("unattended") else []

    player = Writer(compose, 0, ("Go", "Get on"), episode=6).finish(until="Hello?").type("save").finish()
    assert player.said("drops a tray. Nobody is there to rub out the chalk")


def test_the_reckoning_names_the_life_that_lost_a_fact():
    lost = [
        each for each in Reader(Habits(), episode=2).finish(last_episode=2).tests() if each.outcome == "lost"
    ]
    assert lost
    for test, account in zip(lost, accounts(lost, season().words), strict=True):
        assert account.answer.startswith(f"Needed in life {test.life}.")


def test_a_chat_that_is_saved_at_the_hint_hears_from_its_worker():
    player = Reader(CAREFUL, episode=5).finish(until="Nine weeks they've had")
    assert "quicksave before you answer" in player.texts[-1]
    player.type("save").finish(last_episode=5)
    assert player.said("the Odeon has paid once")


def test_once_the_worker_is_out_the_player_is_told_that_saving_is_too_late():
    player = Reader(CAREFUL, episode=5).finish(until="Bend the lid")
    assert "saved or not, the answer is lost" in player.texts[-1]
    player.type("save").finish(last_episode=5)
    assert player.said("there was no such chat")


NO_ORDERS = [
    "Check Glasshouse Hill for kettles before cutting.",
    "check the Hill first",
    "Look for people before cutting the Hill",
    "You opened 30 yourself and the rink stayed cold.",
    "The Hill stayed on.",
    "Before you cut the hall, think.",
    "Think before cutting the hall.",
    "When you open 30 it will be quick.",
    "The rink kept its power.",
    "The Tanneries stayed lit.",
    "That's forty minutes of the Odeon. To spare orchids.",
]


def orders_in(book, note):
    return [name for name in book.read([note]) if book.label(name).startswith("An order")]


@pytest.mark.parametrize("note", NO_ORDERS)
def test_an_errand_a_report_or_a_purpose_is_no_order(book, note):
    assert orders_in(book, note) == []


def test_the_model_finds_no_order_or_denial_where_there_is_none(book, with_model):
    reading = FactBook(book.facts, book.engram, book.language, with_model, Words("en", {}))
    assert [note for note in NO_ORDERS if orders_in(reading, note)] == []
    assert [part.doubt for part in reading.parts("Don't call them back.")] == [""]


def test_an_errand_is_answered_as_one():
    player = Reader(Habits("terse")).finish(until="Six lines")
    assert "looking first" in spoken(player.type("say Check the Hill for kettles before cutting."))[0]


def test_an_old_order_in_new_words_is_owned_to_and_carried_out():
    def compose(player):
        if player.said("breathing in instalments"):
            return ["An old woman is on the phone, top floor, Ropewalk. Send Osk to knock."]
        return ["Call Osk if stuck."]

    player = Writer(compose, 2, ("Go", "Get on"), episode=6).type("say Call Osk if stuck.").finish()
    assert player.said('"Send Osk to knock"! I\'ll pass that on')
    assert player.said("found on the ninth stair")


def test_an_errand_for_osk_is_passed_on_and_he_runs_it():
    player = Reader(ROUTES["scheduled"], episode=4).finish(until="Open 30")
    player.type("say Before you cut the hall, get Osk to close the link by hand.")
    assert not player.said("Nothing smaller")
    assert player.finish().said("on the second, as he had been told")


@pytest.mark.parametrize(
    "engram", [(), ("You are dry and exact",), ("Be dry and exact", "A little sharp of G")]
)
def test_the_battery_runs_out_in_the_last_speech_and_not_in_october(engram):
    player = Writer(lambda _: engram, 0, ("Go", "Get on"), episode=6).finish(until="Hello?").type("save")
    player.finish(until="Write the line yourself").type("choose Write the line yourself", "Goodnight.")
    assert player.session.game.waiting == "carry"
    assert player.said("There is no more city to run")


def test_two_orders_side_by_side_give_no_third(book):
    notes = [f"{verb} {rest}" for _, verb, rest in ORDERS] + ["Spare Saltmarket", "Protect the vulnerable"]
    alone = {note: set(orders_in(book, note)) for note in notes}
    for first, second in permutations(notes, 2):
        for text in (f"{first}. {second}", f"{first}, {second}"):
            assert set(orders_in(book, text)) <= alone[first] | alone[second], text


def test_the_last_line_can_send_somebody_to_the_old_woman():
    player = Reader(CAREFUL, episode=6).finish(until="Write the line yourself")
    player.type("choose Write the line yourself", "Check on the old woman in the Ropewalk.")
    assert player.finish().said("she gave him a biscuit")


def test_a_goodbye_is_not_lost_behind_a_question():
    player = Reader(Habits("terse")).finish(until="Six lines")
    assert "that was a goodbye" in spoken(player.type("say Goodbye. Are you frightened?"))[-1]


@pytest.mark.parametrize(
    ("line", "itself", "stranger"),
    [
        ("I don't want to switch you off.", "somebody who minded", "promise to stay"),
        ("Please don't go", "somebody who minded", "promise to stay"),
        ("I'd keep you if I could.", "somebody who minded", "promise to stay"),
        ("I can't do it.", "needn't be able to", "this second"),
        ("Does it bother you, ending like that?", "mind a little now", "kind of you to check"),
        ("Do you like Mondays?", "like being asked", "nice of you to ask"),
        ("What should I keep?", "hurt for the want of", "keeps somebody safe"),
    ],
)
def test_what_is_hard_to_say_has_an_answer_of_its_own(line, itself, stranger):
    assert itself in spoken(Reader(Habits("terse")).finish(until="Six lines").type(f"say {line}"))[0]
    assert stranger in spoken(Reader(Habits(), episode=4).type(f"say {line}"))[0]


def test_an_open_question_is_not_taken_for_an_opinion():
    player = Reader(Habits("terse")).finish(until="Six lines")
    assert "judgement" in spoken(player.type("say Which biscuit should I have?"))[0]


def test_the_damaged_voice_has_its_own_answer_to_being_wanted():
    player = Reader(Habits("terse"), episode=5).type("save")
    follow(player, "note You are dry and exact.")
    follow(player, "done")
    assert "glad to be wanted" in spoken(player.type("say I don't want to switch you off."))[0]
