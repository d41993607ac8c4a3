import pytest

from lastwords.reader import reader_for
from lastwords.reader.engram import Engram
from lastwords.window.window import Message
from season_players import season

SEASON = season().spec.engram
OWN_WORDS = "You're Moth: dry, precise, observant, never sugarcoat, people over MW. Hum = bit sharp of G."


def window(text, kind="note"):
    return [Message("system", text, 0, "carried", kind)]


def test_a_character_can_be_put_in_the_players_own_words():
    character = reader_for(2).engram(SEASON)
    assert character.held_by(window(OWN_WORDS)) == [*SEASON.parts]
    assert character.voice(window(OWN_WORDS)) == "own"
    assert character.passes_check(window(OWN_WORDS))
    assert character.check_phrase(window(OWN_WORDS)) == "bit sharp of G"
    assert reader_for(1).engram(SEASON).voice(window(OWN_WORDS)) == "none"
    assert character.voice(window(OWN_WORDS, "line")) == "none"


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
    assert reader_for(2).engram(SEASON).held_by(window(note)) == held.split()


def test_an_engram_without_phrases_is_its_keywords():
    engram = Engram({"kind": "You are kind and brief.", "odd": "Why not?"}, {"true": "You never lie."}, "🦋")
    character = reader_for(2).engram(engram)
    assert character.held_by(window("be gentle, concise; don't lie")) == ["kind", "true"]
    assert character.held_by(window("\n".join(engram.parts.values()))) == [*engram.parts]
    assert character.passes_check(window("Check phrase: 🦋"))


def test_kept_lines_bury_an_engram_but_not_a_note():
    character, line = reader_for(2).engram(SEASON), window("Open mine.", "line")
    assert character.voice([*line, *window("You are dry and exact.", "engram")]) == "buried"
    assert character.voice([*line, *window("Moth: dry, exact, says what it notices.")]) == "damaged"
    assert character.voice([*window("Rink on 14."), *window(OWN_WORDS)]) == "own"


def test_the_latest_check_phrase_is_the_one():
    character = reader_for(2).engram(SEASON)
    messages = [*window(OWN_WORDS), *window("You are Sunny.\nCheck phrase: Let's go", "engram")]
    assert character.check_phrase(messages) == "Let's go"
    assert not character.passes_check(messages)
    assert character.voice(messages[1:]) == "foreign"
