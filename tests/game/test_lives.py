"""Lines, events, death and waking."""

import pytest

from lastwords.game import events
from lastwords.storage.packs.loading import load_pack
from playing import Player, recount, write_pack

LONG = "word " * 60
EVENTS = {"death": "dying", "wake": "waking"}


def test_only_the_cast_is_heard(tmp_path):
    player = Player(
        write_pack(tmp_path, "A fan ticks.\nYOU: Hello.\nNOBODY: Hello?\n-> END", system="Be brief.")
    )
    lines = [(line.speaker, line.role, line.text, line.tokens) for line in player.all(events.Line)]
    assert lines == [
        (None, None, "A fan ticks.", 0),
        ("YOU", "user", "Hello.", 6),
        (None, None, "NOBODY: Hello?", 0),
    ]
    assert player.window == ["Be brief.", "Hello."]


def test_rules_and_tools_are_segments_of_their_own(tmp_path):
    status = Player(
        write_pack(tmp_path, "YOU: Hi\n-> END", system="Be brief.", tools="grep")
    ).session.status()
    assert status.segments == {"system": 10, "tools": 5, "carried": 0, "working": 5}


def test_the_pack_chooses_its_tokenizer(tmp_path):
    script = "YOU: 停電は火曜日まで続きます\n-> END"
    sizes = [
        Player(write_pack(tmp_path, script, tokenizer=name)).session.window().used
        for name in ("o200k_base", "cl100k_base")
    ]
    assert sizes[0] < sizes[1]


def test_an_attachment_joins_its_message_verbatim(tmp_path):
    code = "if (a) { // C:\\temp #12\n\treturn b | c;\n}\n"
    player = Player(write_pack(tmp_path, "SHELL: cat a.c # attach: a.c\n-> END", files={"a.c": code}))
    line = player.all(events.Line)[0]
    assert player.window == [f"cat a.c\n{code}"]
    assert (line.attachment, line.text[line.code_at :]) == ("a.c", code)


def test_a_choice_costs_what_the_window_then_grows_by(tmp_path):
    script = "* YOU: Short.\n* [Long]\n  YOU: A good deal longer.\n  AI: Yes.\n- AI: So.\n* [End]\n- -> END"
    player = Player(write_pack(tmp_path, script))
    assert player.choices == ["Short.", "Long"]
    for number, choice in enumerate(player.prompt.choices, 1):
        assert player.type(number).session.window().used == 3 + choice.tokens
        player.type("undo")


def test_pricing_a_choice_leaves_no_trace(tmp_path):
    script = "VAR n = 0\n- (top) {n} {&a|b} {RANDOM(1, 9999)}\n+ [Go]\n  ~ n++\n  AI: Yes.\n- -> top"
    priced, unpriced = Player(write_pack(tmp_path, script)), Player(tmp_path)
    priced.type(1, 1, 1)
    for _ in range(3):
        unpriced.session.choose(1)
    assert priced.session.transcript == unpriced.session.transcript


def test_a_level_runs_its_knot_once_a_life_and_the_choices_see_it(tmp_path):
    script = """
        VAR amber = false
        - (top) YOU: Some words that take up room.
        + {not amber} [calm] -> top
        + {amber} [amber at {percent_used()}] -> top
        == crowded
        ~ amber = true
        Amber in life {life()}.
        -> DONE
    """
    player = Player(write_pack(tmp_path, script, episode={"budget": 50, "events": {"50%": "crowded"}}))
    assert player.choices == ["calm"]
    assert player.type(1).choices == ["amber at 50"]
    player.until_carry().type("done").until_carry()
    assert [text for text in player.texts if "Amber" in text] == ["Amber in life 1.", "Amber in life 2."]


def test_levels_crossed_by_one_line_run_in_order(tmp_path):
    script = f"YOU: {LONG}\nAfter.\n-> END\n== a\nLow.\n-> DONE\n== b\nHigh.\n-> DONE"
    player = Player(write_pack(tmp_path, script, episode={"budget": 100, "events": {"60%": "b", "9%": "a"}}))
    assert player.texts[1:] == ["Low.", "High.", "After."]


def test_an_event_may_offer_choices_of_its_own(tmp_path):
    script = f"YOU: {LONG}\n* scene\n- -> END\n== aside\n* aside\n- -> DONE"
    player = Player(write_pack(tmp_path, script, episode={"budget": 100, "events": {"50%": "aside"}}))
    assert player.choices == ["aside"]
    assert player.type(1).choices == ["scene"]


@pytest.mark.parametrize("speaker", ["YOU", "AI", "SHELL"])
def test_whoever_does_not_fit_is_cut_and_the_death_knot_is_free(tmp_path, speaker):
    script = f"""
        {speaker}: one two three four five
        Never shown.
        == dying
        AI: {{cut_off()}} / {{last_words()}} / {{unsaid()}} / {{tokens_left()}}
        -> DONE
        == waking
        Life {{life()}}.
        -> END
    """
    player = Player(write_pack(tmp_path, script, episode={"budget": 9, "events": EVENTS}))
    cut, death, mourning = player.session.transcript[1:]
    assert (cut.text, cut.cut, cut.used) == ("one two", True, 9)
    assert death == events.Death(1, 9, 9, "overflow", 12, speaker)
    assert (mourning.text, mourning.tokens) == (f"{speaker} / one two / three four five / 0", 0)
    assert player.window == ["one two"]
    assert player.type("done").texts[-1] == "Life 2."


def test_without_a_wake_knot_the_script_goes_on_and_knows_the_new_window(tmp_path):
    script = (
        f'YOU: port 8443\nAI: {LONG}\n{{knows("port"): Kept.|Lost.}}\n* {{knows("port")}} yes\n* no\n- -> END'
    )
    pack = write_pack(tmp_path, script, episode={"budget": 40}, facts={"port": {"match": ["port 8443"]}})
    lost, kept = Player(pack).type("done"), Player(pack).keep("8443").type("done")
    assert (lost.texts[-1], lost.choices) == ("Lost.", ["no"])
    assert (kept.texts[-1], kept.choices) == ("Kept.", ["yes", "no"])


def test_a_fact_in_the_part_that_was_cut_is_not_known(tmp_path):
    script = 'YOU: the port is 8443\n== dying\n{knows("port")}\n-> DONE'
    episode = {"budget": 10, "events": {"death": "dying"}}
    player = Player(write_pack(tmp_path, script, episode=episode, facts={"port": {"match": ["port 8443"]}}))
    assert player.texts == ["the port is", "false"]


def test_a_fork_ends_the_life_before_the_next_line_is_worked_out(tmp_path):
    script = 'YOU: I am Ada.\n~ fork()\n{mentions("ada")} {life()} {cause_of_death()}\n-> END'
    player = Player(write_pack(tmp_path, script))
    assert player.all(events.Death)[0].cause == "fork"
    assert player.type("done").texts[-1] == "false 2 fork"


def test_lives_that_keep_dying_before_a_choice_end_in_an_error(tmp_path):
    script = f"-> waking\n== waking\nAI: {LONG}\n* go\n- -> END"
    player = Player(write_pack(tmp_path, script, episode={"budget": 20, "events": {"wake": "waking"}}))
    assert "budget of 20 is too small" in player.type("done", "done", "done").refused("done")
    assert player.prompt is None


def test_endless_narration_is_an_error(tmp_path):
    assert "endless loop" in Player(write_pack(tmp_path, "- (top) Again.\n-> top")).session.fault()[0].message


def test_rules_that_do_not_fit_are_refused_with_the_figures(tmp_path):
    with pytest.raises(Exception, match="opens with 68 tokens"):
        Player(write_pack(tmp_path, "-> END", system=LONG), budget=20)


def test_a_wrong_name_is_reported_at_its_line(tmp_path):
    player = Player(write_pack(tmp_path, 'One.\n{knows("prot")}\n-> END', facts={"port": {"match": ["x"]}}))
    message = player.session.fault()[0].message
    assert "1.ink:3:" in message
    assert 'Did you mean "port"?' in message


@pytest.mark.parametrize("asking", ["AI: Name? # ask: name", "AI: Name?\n# ask: name"])
def test_the_player_types_a_value(tmp_path, asking):
    script = f'VAR name = "Bo"\n{asking}\nYOU: You are {{name}}.\n{{knows("name")}}\n-> END'
    pack = write_pack(tmp_path, script, facts={"name": {"match": ["{name}"]}})
    assert Player(pack).prompt == events.Ask("Name?", "Bo", id="1.0")
    assert Player(pack).type("quit {x} #1").texts == ["Name?", "You are quit {x} #1.", "true"]
    assert Player(pack).type("").texts[1] == "You are Bo."


def test_a_typed_answer_cannot_put_words_in_a_speakers_mouth(tmp_path):
    player = Player(write_pack(tmp_path, 'VAR name = ""\nWho? # ask: name\n{name} walks in.\n-> END'))
    assert (player.type("AI: port 8443").texts[-1], player.window) == ("AI: port 8443 walks in.", [])


def test_a_number_is_asked_for_until_one_is_given(tmp_path):
    player = Player(write_pack(tmp_path, "VAR n = 0\nHow many? # ask: n\n{n + 1}\n-> END"))
    assert "not a number" in player.refused("lots")
    assert player.type("41").texts[-1] == "42"


def test_a_poem_and_a_fact_print_a_variable_as_ink_does(tmp_path):
    script = """
        VAR hz = 49.2
        VAR lit = true
        LIST kit = (torch), (axe)
        YOU: Shed load at 49.2 hertz.
        {hz} {lit} {kit} {knows("shed")} # poem: p.txt
        -> END
    """
    facts = {"shed": {"match": ["shed {hz}"]}}
    player = Player(write_pack(tmp_path, script, files={"p.txt": "{{hz}} {{lit}} {{kit}}"}, facts=facts))
    assert player.texts[-2:] == ["49.2 true torch, axe true", "49.2 true torch, axe"]


def test_a_poem_is_filled_from_variables(tmp_path):
    script = 'VAR n = 0\nVAR gone = ""\n~ n = token_budget()\nSo. # poem: p.py\n-> END'
    player = Player(write_pack(tmp_path, script, files={"p.py": "x = {{{n}}}\n# {{gone}}\n    y\n"}))
    assert player.texts == ["So.", "x = {2000}\n    y"]
    assert recount(player.session.window().messages) == 3


def test_a_repeated_line_costs_its_price_and_the_script_answers(tmp_path):
    script = """
        VAR n = 0
        YOU: The port is 8443.
        ~ fork()
        ~ n++
        * {knows("port")} [knows {n}]
        * {not knows("port")} [lost {n}]
        - -> END
        == again
        {repeated("port"): AI: Again?}
        -> DONE
    """
    episode = {"repeats": 1, "events": {"repeat": "again"}}
    player = Player(write_pack(tmp_path, script, episode=episode, facts={"port": {"match": ["port 8443"]}}))
    assert player.type("done").choices == ["lost 1"]
    assert player.type("repeat").told[0].lines == (events.OldLine(1, "YOU", "The port is 8443.", 11),)
    assert player.type("repeat 1").choices == ["knows 1"]
    assert player.window == ["The port is 8443.", "Again?"]
    assert "No repeats" in player.refused("repeat 1")


def test_a_choice_is_fatal_only_if_it_overflows(tmp_path):
    script = f"* [long] YOU: {LONG}\n* [forked]\n  ~ fork()\n* [short] YOU: Hi.\n- * [End] -> END"
    choices = Player(write_pack(tmp_path, script, episode={"budget": 40})).prompt.choices
    assert [choice.fatal for choice in choices] == [True, False, False]


def test_an_event_does_not_cue_itself(tmp_path):
    script = (
        '~ rate_limit(9)\n~ compact("summary")\n* [On] -> END\n== jam\nJam.\n~ compact("summary")\n-> DONE'
    )
    assert Player(write_pack(tmp_path, script, episode={"events": {"jam": "jam"}})).texts == ["Jam."]


def test_a_mended_typo_costs_the_author_nothing(tmp_path):
    script = "* [One]\n- * [Two]\n- * [Three] -> END"
    player = Player(write_pack(tmp_path, script)).type(1, 1)
    player.session.reload(load_pack(write_pack(tmp_path, script.replace("* [Three]", "Three"))))
    assert player.prompt is None
    player.session.reload(load_pack(write_pack(tmp_path, script)))
    assert player.choices == ["Three"]
