import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.game import events
from lastwords.game.session import Session
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import read_save
from lastwords.storage.saves.writer import SaveWriter
from playing import Player, recount, write_pack

TALK = """
    VAR lives = 0
    YOU: The relay is on port 8443.
    AI: Two hard things: the heat, and naming it.
    - (top)
    + [Talk]
      YOU: Some words that take up a good deal of room, one way or another.
    + [Ask]
      {knows("port")} {misremembers("port")} {knows("joke")}
    + [Leave] -> END
    - -> top
"""
FACTS = {
    "port": {"label": "Port", "match": ["port 8443"], "wrong": ["port 8080"]},
    "joke": {"label": "Joke", "match": ["hard things heat"], "verbatim": True},
}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    return load_pack(
        write_pack(folder, TALK, TALK, episode={"budget": 120, "carry": 30}, facts=FACTS, system="Hi.")
    )


@pytest.fixture
def player(pack):
    return Player(pack).until_carry()


def beliefs(player):
    return player.type("done", "choose Ask").texts[-1]


def test_the_next_life_knows_what_was_carried_and_nothing_more(player):
    assert beliefs(player.type("note port 8443")) == "true false false"
    assert player.window == ["Hi.", "port 8443"]


def test_a_wrong_note_plants_a_false_memory(player):
    assert beliefs(player.keep("8443").type("note port 8080")) == "false true false"


def test_keywords_cannot_carry_a_verbatim_fact_but_its_line_can(player):
    assert beliefs(player.type("note hard things heat")) == "false false false"
    assert beliefs(player.type("undo", "undo", "undo").keep("Two hard")) == "false false true"


def test_the_allowance_is_a_hard_limit(player):
    player.keep("8443").keep("Two hard")
    assert "That costs 8 tokens, and 2 of 30 are left" in player.refused("note port 8443")
    assert player.type("drop 1 2", "note port 8443").prompt.spent == 8


def test_a_very_large_paste_is_refused_politely(player):
    assert "the most is 20,000" in player.refused("note " + "x" * 100_000)


def test_carried_memory_is_offered_again_and_must_be_chosen_again(player):
    first = player.type("note port 8443", "done").until_carry().prompt.items[0]
    assert (first.text, first.origin, first.kept) == ("port 8443", "carried", False)
    assert beliefs(player) == "false false false"


def test_the_assist_is_on_in_the_first_episode_or_when_asked_for(player):
    assert player.type("note port 8080").prompt.facts == events.DraftFacts((), ("Port",), ("Joke",))
    player.type("done", "choose Leave", "done").until_carry()
    assert player.prompt.facts is None
    assert player.type("assist on").prompt.facts.loses == ("Port", "Joke")


def test_a_small_budget_clamps_the_allowance_to_half_the_room(pack):
    assert Player(pack, budget=49).until_carry().prompt.allowance == 20


def test_every_episode_but_the_last_closes_with_a_carry(pack):
    player = Player(pack).type("choose Leave")
    assert (player.prompt.cause, player.all(events.Death)) == ("close", [])
    told = player.type("note port 8443", "done").told
    segments = {"system": 9, "tools": 0, "carried": 8, "working": 0}
    assert told[:2] == [events.EpisodeStart(2, "2", 120, segments), events.Wake(2, 17, 8, 120, segments)]
    assert isinstance(player.type("choose Leave").told[-1], events.End)


def test_globals_pass_on_even_through_an_episode_that_lacks_them(tmp_path):
    scripts = (
        'VAR a = 5\nVAR b = ""\n~ b = "no"\n-> END',
        "-> END",
        'VAR a = 0\nVAR b = ""\n{a} {b}\n-> END',
    )
    assert Player(write_pack(tmp_path, *scripts)).type("done", "done").texts == ["5 no"]


def test_undo_goes_back_into_the_last_episode(pack):
    player = Player(pack).type("choose Leave", "note port 8443")
    before = (player.session.transcript, player.prompt)
    player.type("done", "undo")
    assert (player.session.transcript, player.prompt) == before


def test_the_credits_tell_what_was_carried_and_what_went_first(tmp_path):
    script = "YOU: port 8443\nAI: Two hard things: the heat.\n~ fork()\n~ fork()\nOver. # ending: a\n-> END"
    player = Player(write_pack(tmp_path, script, facts=FACTS, endings={"a": "The A"}))
    end = player.keep("8443").type("done").keep("8443").type("done").told[-1]
    assert (end.title, end.lives, end.carried, end.lost) == (
        "The A",
        3,
        (events.Survivor("Port", 1),),
        ("Joke",),
    )
    assert player.session.record.endings == ("a",)


commands = st.one_of(
    st.sampled_from(["1", "1", "1", "1", "2", "3", "done", "done", "undo", "repeat 1", "repeat 2"]),
    st.builds("{} {}".format, st.sampled_from(["keep", "keep", "drop"]), st.integers(1, 8)),
    st.builds("note {}".format, st.text(max_size=12)),
)


@settings(max_examples=60)
@given(st.lists(commands, min_size=15, max_size=50), st.integers(30, 130))
def test_the_figures_are_true_and_a_loaded_game_is_the_saved_one(pack, typed, budget):
    session = Player(pack, budget=budget).session
    for command in typed:
        before = session.prompt()
        for event in session.send(command):
            if isinstance(event, events.Wake):
                assert event.used == 9 + before.spent <= 9 + before.allowance
                assert before.spent == sum(item.tokens for item in before.items if item.kept)
        window = session.window()
        assert recount(window.messages) == window.used <= budget
    saved = read_save(SaveWriter().text_of(session.record), "save.yaml")
    assert (saved.record, saved.edited) == (session.record, None)
    if not session.game.fault:
        loaded = Session(pack, session.tokenizer, saved.record)
        assert (loaded.transcript, loaded.prompt(), loaded.window()) == (
            session.transcript,
            session.prompt(),
            window,
        )


def test_the_assist_warns_of_an_order_that_the_player_gave_and_is_not_carrying(tmp_path):
    facts = {name: {"match": [name], "label": name.title(), "optional": True} for name in ("vents", "goat")}
    script = "YOU: There is a goat.\n* [Go]\n- ~ fork()\nDone.\n-> END"
    player = Player(write_pack(tmp_path, script, facts=facts)).type("say Open the vents.", 1)
    assert player.prompt.facts.loses == ("Vents",)
    assert player.type("note vents").prompt.facts.loses == ()
