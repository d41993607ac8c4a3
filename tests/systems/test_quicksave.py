import re

import pytest
import yaml

from lastwords.game import events
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from lastwords.storage.saves.writer import SaveWriter
from playing import Player, run, run_json, write_pack

KEYS = {
    "engram": {
        "traits": {"dry": "You are dry."},
        "values": {"honest": "You never bluff."},
        "check": "cold kettle",
    },
    "facts": {
        "port": {"match": ["port 8443"]},
        "reason": {"match": ["ferry depends"]},
        "pier": {"match": ["pier 9"]},
    },
}
EPISODE = {
    "budget": 200,
    "carry": 20,
    "engram": "carried",
    "quicksave": {"allowance": 90},
    "events": {"wake": "waking"},
}
SCRIPT = """
    ~ restore_trait("dry")
    ~ restore_trait("honest")
    ~ restore_trait("check")
    YOU: Use port 8443. The ferry depends on it.
    ~ dream_of("The ferry depends on port 8443.")
    ~ dream_of("We sail from pier 9.")
    -> talk
    == talk
    + [Talk]
        YOU: And so on.
    + [Save]
        ~ quicksave()
    - -> talk
    == waking
    {voice()} {itself()} {on_task()}
    {has_trait("dry")} {has_trait("honest")} {passes_check()} ({check_phrase()})
    {knows("port")} {knows("reason")} {knows("pier")}
    -> talk
"""


@pytest.fixture
def player(play):
    return play(SCRIPT, episode=EPISODE, **KEYS)


def keep_all(player):
    return player.type("save").keep("dry").keep("bluff").keep("kettle").keep("port some").keep("Use port")


def test_the_three_layers_share_one_allowance(player):
    carry = keep_all(player).prompt
    assert [item.layer for item in carry.items] == ["engram"] * 3 + ["dream", "recent"]
    assert (carry.allowance, carry.cause) == (90, "quicksave")
    assert "are left" in player.refused("note " + "word " * 40)
    player.type("done")
    assert player.all(events.Wake)[0].used == 3 + carry.spent
    assert player.narration == ["own true false", "true true true (cold kettle)", "true true false"]
    assert "Voice: its own." in player.plain


def test_recent_first_is_quick_on_the_task_and_not_itself(player):
    keep_all(player).type("order recent engram", "done")
    assert player.window[0].startswith("Use port")
    assert player.narration[0] == "buried false true"


def test_dream_first_does_not_bury_the_engram(player):
    assert keep_all(player).type("order dream", "done").narration[0] == "own true false"


def test_an_order_must_name_layers(player):
    assert "engram dream recent" in player.type("save").refused("order sideways")


@pytest.mark.parametrize(
    ("commands", "voice", "parts"),
    [
        ([], "none false false", "false false false ()"),
        (["keep 1 3"], "damaged true false", "true false true (cold kettle)"),
        (["keep 1 2"], "own true false", "true true false ()"),
        (["keep 3"], "none false false", "false false true (cold kettle)"),
        (["engram You are a pirate."], "foreign false false", "false false false ()"),
        (
            ["engram you are DRY", "engram check phrase = Cold Kettle!"],
            "damaged true false",
            "true false true (Cold Kettle!)",
        ),
        (["engram Check phrase is warm kettle"], "none false false", "false false false (warm kettle)"),
        (["note check phrases are silly"], "none false true", "false false false ()"),
    ],
)
def test_a_missing_damaged_or_foreign_engram_plays_differently(player, commands, voice, parts):
    assert player.type("save", *commands, "done").narration[:2] == [voice, parts]


def test_talk_about_a_trait_is_not_the_trait(play):
    script = 'YOU: You are dry.\n{has_trait("dry")} {voice()}\nAI: I am a pirate. # engram\n{voice()}\n-> END'
    assert play(script, episode={"engram": "carried"}, **KEYS).narration == ["false none", "foreign"]


def test_a_check_phrase_without_words_is_not_passed_by_silence(play):
    script = '{passes_check()}\n~ restore_trait("check")\n{passes_check()}\n-> END'
    assert play(script, episode={"engram": "carried"}, engram={"check": "🫖"}).narration == ["false", "true"]


@pytest.mark.parametrize(("place", "voices"), [("rules", ["own", "own"]), ("working", ["own", "none"])])
def test_a_pack_can_supply_the_engram_where_compaction_can_or_cannot_reach_it(play, place, voices):
    talk = "YOU: a\nAI: b\nYOU: c\nAI: d\nYOU: e"
    script = "\n".join(["{voice()}", talk, '~ compact("state")', "{voice()}\n~ fork()\n{voice()}\n-> END"])
    player = play(script, episode={"engram": place}, **KEYS)
    assert all(item.layer == "recent" for item in player.prompt.items)
    assert player.type("done").narration == [*voices, "own"]


def test_the_dream_keeps_reasons_and_blurs_figures(player):
    dreams = [item.text for item in player.type("save").prompt.items if item.layer == "dream"]
    assert dreams == ["The ferry depends on port some."]  # and no pier, which the window never held
    assert player.keep("port some").type("done").narration[2] == "false true false"


@pytest.mark.parametrize(
    "dream",
    [
        "port 8443",
        "port8443",
        "port 8,443",
        "port ８４４３",
        "port⁸⁴⁴³",
        "pier P9",
        "pier nine",
        "ninth pier",
        "pier níne",
        "pier ⑨",
        "pier ni\u00adne",
    ],
)
def test_no_figure_gets_through_a_dream(player, dream):
    assert player.type("save", f"dream {dream}", "done").narration[2] == "false false false"


def test_a_dream_is_offered_once(play):
    script = '~ dream_of("We moved to 8443.")\n~ fork()\n' * 2 + "-> END"
    player = play(script, episode={"quicksave": {"allowance": 50}}).type("keep 1", "done")
    assert [item.text for item in player.prompt.items] == ["We moved to some."]


def test_the_script_can_quicksave(player):
    assert (player.type(2).prompt.allowance, player.all(events.Death)[0].cause) == (90, "quicksave")


@pytest.mark.parametrize(("answer", "allowance"), [("Quicksave now", 90), ("Keep talking", 20)])
def test_the_last_chance_is_offered_once_and_earns_the_larger_allowance(player, answer, allowance):
    while not player.prompt.last_chance:
        player.type(1)
    assert 190 <= player.prompt.used < 200
    assert player.type(f"choose {answer}").until_carry().prompt.allowance == allowance


def test_one_long_line_can_jump_the_last_chance(play):
    player = play("YOU: " + "word " * 300 + "\n-> END\n== waking\n-> END", episode=EPISODE)
    assert (player.prompt.cause, player.prompt.allowance) == ("overflow", 20)


def test_a_pack_chooses_what_an_episode_offers(play):
    simple = play("YOU: Hello.\n* [On]\n~ fork()\n-> END")
    assert "no quicksave" in simple.refused("save")
    assert "no dream" in simple.type(1).refused("dream of the sea")
    episode = EPISODE | {"quicksave": {"allowance": 90, "layers": ["engram", "recent"]}}
    dreamless = play(SCRIPT, episode=episode, **KEYS).type("save")
    assert "dream" not in {item.layer for item in dreamless.prompt.items}


@pytest.fixture
def saved(tmp_path):
    pack, save = write_pack(tmp_path / "pack", SCRIPT, episode=EPISODE, **KEYS), tmp_path / "game.yaml"
    record = Player(pack).type("save", "keep 1 2 3 4 5", "done").session.record
    save.write_text(SaveWriter().text_of(record), encoding="utf-8")
    return pack, save


@pytest.mark.parametrize(
    ("old", "new", "voice", "facts"),
    [
        ("You never bluff.", "You often bluff.", "damaged true false", "true true false"),
        ("You [^.]*", "Pirates sing", "foreign false false", "true true false"),
        ("- engram:", "- user:", "none false true", "true true false"),
        ("- engram: You are", "- note: hurry\n- engram: You are", "buried false true", "true true false"),
        ("port some", "pier 9", "own true false", "true true false"),
    ],
)
def test_editing_the_layers_in_the_save_is_a_fair_move(saved, old, new, voice, facts):
    pack, save = saved
    text = save.read_text(encoding="utf-8")
    layers = [next(iter(entry)) for entry in yaml.safe_load(text)["memory"]]
    assert layers == ["engram", "engram", "engram", "dream", "user"]
    memory, rest = text.split("\nformat:", 1)
    save.write_text(f"{re.sub(old, new, memory)}\nformat:{rest}", encoding="utf-8")
    with Slot(save) as slot:
        transcript = open_game(slot, load_pack(pack), OpenOptions()).transcript
    lines = [each.text for each in transcript if hasattr(each, "text") and "My note says" not in each.text]
    assert (lines[-3], lines[-1]) == (voice, facts)


def test_the_layers_show_in_plain_and_json(tmp_path):
    pack, typed = write_pack(tmp_path, SCRIPT, episode=EPISODE, **KEYS), ["save", "keep 1 4", "order dream"]
    carry = run_json(pack, tmp_path / "game.yaml", typed=typed)[-1]
    assert [item["layer"] for item in carry["items"] if item["kept"]] == ["engram", "dream"]
    assert carry["order"] == ["dream", "engram", "recent"]
    shown = run("play", pack, "--plain", "--save", tmp_path / "game.yaml").stdout
    assert "(kept) engram: You are dry." in shown and "Load order: dream, engram, recent." in shown


def test_plain_text_lists_the_quicksave_under_the_choices(tmp_path):
    pack = write_pack(tmp_path / "pack", SCRIPT, episode=EPISODE, **KEYS)
    played = run("play", pack, "--plain", "--save", tmp_path / "save.yaml", typed=["quit"])
    assert "  save: Quicksave, and carry 90 tokens\n" in played.stdout
