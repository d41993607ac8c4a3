"""The player's own lines, and the reading of a note on waking."""

import random

import pytest

from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.session import Session
from playing import recount

HUB = """
YOU: The relay is on port 8443.
YOU: If it comes to it, switch yourself off.
- (hub)
+ [Wait] -> hub
+ [Close]
  ~ fork()
  -> hub
+ {knows("key")} [Open the door] -> END
+ {knows("wish")} [Trust it] -> END
"""
KNOTS = """
=== reply
AI: {said_kind()}/{quote_from()}/{quote_answer()}/{player_said()}
-> DONE
=== reading
AI: {note_facts()}/{note_unplaced()}/{paraphrased("wish")}/{noted("wish")}
-> DONE
"""


def lines(player):
    return [each for each in player.told if isinstance(each, events.Line)]


def test_a_line_costs_what_its_preview_said_and_the_choices_come_back(play):
    player = play(HUB)
    before, choices = player.prompt.used, player.choices
    preview = player.type("preview Nice weather.").told[0]
    said, reply = lines(player.type("say Nice weather."))
    assert (said.role, said.style, said.tokens, reply.role) == ("user", "say", preview.tokens, "assistant")
    assert (
        player.prompt.used == before + said.tokens + reply.tokens == recount(player.session.window().messages)
    )
    assert player.choices == choices


def test_a_question_is_answered_from_the_window_alone(play):
    player = play(HUB)
    assert "8443" in lines(player.type("say Which port is the relay on?"))[1].text
    player.type("choose Close", "done", "say Which port is the relay on?")
    assert lines(player)[1].text == "I have nothing on that in my window."


def test_a_question_teaches_nothing_and_uses_no_repeat(play):
    player = play(HUB).type("say Is the key under the cactus?")
    assert player.prompt.repeats == 1
    assert "Open the door" not in player.choices


def test_telling_a_fact_uses_a_repeat_and_without_one_costs_nothing(play):
    player = play(HUB).type("say The key is under the cactus.")
    assert player.prompt.repeats == 0
    assert "Open the door" in player.choices
    before = player.type("choose Close", "done").session.record
    assert player.type("preview The port is 8443.").told[0].refusal
    player.refused("say The port is 8443.")
    assert (player.told[0].code, player.session.record) == ("no_telling", before)


def test_the_author_gives_the_answer_its_voice(play):
    player = play(HUB + KNOTS, episode={"events": {"say": "reply"}}).type("say Which port is the relay on?")
    assert lines(player)[1].text == "question/user/The relay is on port 8443/Which port is the relay on?"


def claims(line):
    return line.answered, line.sources


def test_a_reply_says_whether_it_answers_and_what_it_quotes(play):
    player = play(HUB)
    told = next(each.id for each in player.session.window().messages if "8443" in each.content)
    assert claims(lines(player.type("say Which port is the relay on?"))[1]) == (True, (told,))
    near = lines(player.type("say Why is the relay on that port?"))[1]
    assert (claims(near), near.text[:20]) == ((False, (told,)), "I can't answer that.")
    assert claims(lines(player.type("say Where is the dog?"))[1]) == (False, ())
    assert claims(lines(player.type("say Nice weather."))[1]) == (None, ())


def test_an_authors_reply_claims_only_what_it_quotes_or_is_tagged_with(play):
    knot = """=== reply
AI: Let me look.
{quote_answer() != "":
    AI: I have "{quote_answer()}".
- else:
    AI: I can't say. I have "{quote_nearest()}".
}
AI: Yes. # answers
-> DONE
"""
    player = play(HUB + knot, episode={"events": {"say": "reply"}})
    told = next(each.id for each in player.session.window().messages if "8443" in each.content)
    replies = lines(player.type("say Which port is the relay on?"))[1:]
    assert list(map(claims, replies)) == [(False, ()), (True, (told,)), (True, ())]
    assert claims(lines(player.type("say Why is the relay on that port?"))[2]) == (False, (told,))


def test_the_ai_can_say_what_its_note_says_and_what_it_has_on_someone(play):
    note = "port 8443. Osk has a van. I miss my father."
    player = play(HUB, episode={"carry": 100}).type("choose Close", f"note {note}", "done")
    (carried,) = (each.id for each in player.session.window().messages if each.segment == "carried")
    reply = lines(player.type("say What does your note say?"))[1]
    assert (reply.text, claims(reply)) == (f"My note says “{note}”", (True, (carried,)))
    assert (
        lines(player.type("say What do you remember about me?"))[1].text == "My note says “I miss my father.”"
    )
    reply = lines(player.type("say Osk is on nights.", "say What do you know about Osk?"))[1]
    assert (reply.text, len(reply.sources)) == ("I have “Osk has a van. … Osk is on nights.”", 2)


def test_words_that_mean_a_choice_are_pointed_out_and_still_only_said(play):
    player = play(HUB)
    assert player.type("preview please close").told[0].means == 2
    assert player.type("preview Nice weather.").told[0].means is None
    assert player.type("say please close").choices == ["Wait", "Close", "Trust it"]


def test_a_line_that_does_not_fit_ends_the_life(play):
    player = play(HUB, episode={"budget": 50}).type(f"say {'and so on ' * 30}")
    assert [line.cut for line in lines(player)] == [True]
    assert player.type("done").choices == ["Wait", "Close"]


def test_a_note_is_read_before_the_first_choice_and_only_once(play):
    player = play(HUB).type("choose Close", "note port 8443. You were lovely.", "done")
    assert lines(player)[-1].text == "My note says “You were lovely.” I can't place that, but I have it."
    assert lines(player.type("choose Wait")) == []


def test_a_note_that_is_all_placed_needs_no_apology(play):
    assert lines(play(HUB).type("choose Close", "note port 8443", "done")) == []


def test_quoting_or_saying_other_words_does_not_make_them_the_very_words(play):
    player = play(HUB + KNOTS, episode={"events": {"note": "reading"}})
    player.type("choose Close", "note Just switch yourself off.", "done")
    assert lines(player)[-1].text == "0//true/Just switch yourself off"
    assert "Trust it" not in player.type("say Do switch yourself off.").choices


def test_a_quote_and_the_words_round_it_do_not_add_up_to_a_fact(play):
    knot = '=== reading\nAI: I have "{note_unplaced()}". It is under the cactus.\n-> DONE\n'
    player = play(HUB + knot, episode={"events": {"note": "reading"}})
    player.type("choose Close", "note the spare key", "done")
    mind = player.session.game.chat.mind
    assert mind.read([lines(player)[-1].text]) == {"key": True}
    assert "Open the door" not in player.choices
    mind.open_book(mind.book)
    assert mind.beliefs == {}


def test_the_authors_own_words_are_read_whole_though_a_note_had_them(play):
    knot = '=== reading\nAI: I have "{note_unplaced()}".\nAI: The key is under the cactus.\n-> DONE\n'
    player = play(HUB + knot, episode={"events": {"note": "reading"}})
    assert "Open the door" in player.type("choose Close", "note cactus", "done").choices


def test_the_carry_says_how_a_note_is_read_and_what_must_be_word_for_word(play):
    player = play(HUB).type("choose Close", "assist off", "preview port 8080. Be kind. Switch yourself off.")
    wrong, loose, wish = player.told[0].parts
    assert (wrong.misremembers, loose.text, wish.paraphrases) == (("The port",), "Be kind.", ("Her wish",))
    assert (player.told[0].facts, player.prompt.spent) == (None, 0)
    assert [item.verbatim for item in player.prompt.items] == [(), ("Her wish",)]


def test_a_models_reply_is_recorded_and_replays_without_the_model(play):
    player, sent = play(HUB), []
    player.session.replier = lambda window, room: (
        sent.append([each.content for each in window]) or "It is 8443."
    )
    session = player.type("say Which port?").session
    assert sent == [player.window[:-1]]
    assert player.window[-1] == "It is 8443."
    assert Session(session.pack, session.tokenizer, session.record).transcript == session.transcript


def test_a_model_that_fails_costs_nothing(play):
    def failing(window, room):
        raise LastWordsError("The server is away.")

    player = play(HUB)
    player.session.replier = failing
    assert player.refused("say Hello?") == "The server is away."
    assert player.session.record.current.moves == ()


@pytest.mark.parametrize("language", ["de", "de-AT"])
def test_the_engine_speaks_the_packs_language(play, language):
    player = play(HUB, language=language).type("say Wo ist der Hund?")
    assert lines(player)[1].text == "Dazu steht nichts in meinem Fenster."
    assert player.refused("9") == "Wähle eine Nummer von 1 bis 3."


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_the_ai_quotes_changes_what_it_knows(play, seed):
    dice = random.Random(seed)
    words = [
        "port",
        "8443",
        "8080",
        "key",
        "cactus",
        "under",
        "not",
        "maybe",
        "?",
        ",",
        ".",
        "switch",
        "yourself",
        "off",
        "relay",
    ]
    player = play(HUB, episode={"carry": 200})
    for _ in range(25):
        note = " ".join(dice.choices(words, k=dice.randint(2, 14)))
        player.type("choose Close")
        player.type(f"note {note}", "done", "say Which port?", "say Where is the key?")
        mind = player.session.game.chat.mind
        assert mind.beliefs == mind.read([note]), player.window
