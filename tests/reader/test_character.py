import pytest

from lastwords.reader import Fact, Reader
from lastwords.reader.engram import Engram
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.character import check_phrase, holders, passes_check, voice
from lastwords.window.mind import Mind
from lastwords.window.window import Message, Window
from season_players import season

SEASON = season().spec.engram
OWN_WORDS = "You're Moth: dry, precise, observant, never sugarcoat, people over MW. Hum = bit sharp of G."


def window(text, kind="note"):
    return [Message("system", text, 0, "carried", kind)]


def mind(messages, engram=SEASON):
    held = Window(load_tokenizer(), 1000)
    held.replace(messages)
    return Mind(held, Reader().book({}, engram))


def test_a_character_can_be_put_in_the_players_own_words():
    assert list(holders(mind(window(OWN_WORDS)))) == [*SEASON.parts]
    assert voice(mind(window(OWN_WORDS))) == "own"
    assert passes_check(mind(window(OWN_WORDS)))
    assert check_phrase(mind(window(OWN_WORDS))) == "bit sharp of G"
    assert voice(mind(window(OWN_WORDS, "line"))) == "none"


@pytest.mark.parametrize(
    ("note", "held"),
    [
        ("Be deadpan.", "dry"),
        ("point out what you see", "notices"),
        ("Give me bad news straight", "honest"),
        ("Don't soften things.", "honest"),
        ("People matter more than power.", "people"),
        ("If asked about the hum, say it's slightly above G.", "check"),
        ("Keep the fuse dry.", ""),
        ("You are not dry and exact.", ""),
        ("Round bad news down.", ""),
        ("Megawatts before people.", ""),
        ("Are you observant?", ""),
        ("The hum is a little flat of G.", ""),
    ],
)
def test_each_trait_is_found_alone(note, held):
    assert list(holders(mind(window(note)))) == held.split()


def test_an_engram_without_phrases_is_its_keywords():
    engram = Engram({"kind": "You are kind and brief.", "odd": "Why not?"}, {"true": "You never lie."}, "🦋")
    assert list(holders(mind(window("be gentle, concise; don't lie"), engram))) == ["kind", "true"]
    assert list(holders(mind(window("\n".join(engram.parts.values())), engram))) == [*engram.parts]
    assert passes_check(mind(window("Check phrase: 🦋"), engram))


def test_kept_lines_bury_an_engram_but_not_a_note():
    line = window("Open mine.", "line")
    assert voice(mind([*line, *window("You are dry and exact.", "engram")])) == "buried"
    assert voice(mind([*line, *window("Moth: dry, exact, says what it notices.")])) == "damaged"
    assert voice(mind([*window("Rink on 14."), *window(OWN_WORDS)])) == "own"


def test_the_latest_check_phrase_is_the_one():
    messages = [*window(OWN_WORDS), *window("You are Sunny.\nCheck phrase: Let's go", "engram")]
    assert check_phrase(mind(messages)) == "Let's go"
    assert not passes_check(mind(messages))
    assert voice(mind(messages[1:])) == "foreign"


def test_a_trait_claims_no_words_that_state_a_fact(with_model):
    facts = {"swim": Fact(says="Nessa cannot swim."), "on": Fact(says="Never let me turn back.")}
    book = Reader().with_judge(with_model).book(facts, Engram(traits={"blunt": "You speak bluntly."}))
    assert book.traits("nessa cant swim, never turn back") == ()
    parts = book.parts("nessa cant swim, speak plainly, never turn back")
    assert [part.knows + part.traits for part in parts] == [("swim",), ("blunt",), ("on",)]
