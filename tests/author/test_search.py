"""What `check` finds by playing. Every search here is bounded by moves, not by the clock."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from lastwords.author.check import check
from lastwords.author.outline import Outline, as_searched
from lastwords.author.search.playthrough import Focus
from lastwords.author.search.pool import Effort
from lastwords.author.search.replayer import Replayer, Start
from lastwords.author.search.shorten import shortened
from lastwords.author.search.tally import Failure
from lastwords.game.history import History
from lastwords.game.record import Checkpoint, Move
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import read_save
from lastwords.storage.vocabularies import load_tokenizer
from playing import ROOT, SHARED, needs_shared, write_pack

PORT = {"port": {"match": ["port 8443"], "wrong": ["port 8080"]}}
WAKES = {"budget": 120, "carry": 20, "events": {"wake": "waking"}}
FILLS = "=== work\n+ YOU: Here is some more of the log, and then some more of it.\n- -> work\n"
RIGHT = [(step * 7 + step // 3) % 3 for step in range(16)]
DOORS = "".join(f"+ [Way {way}]\n  ~ ok = ok and right == {way}\n" for way in range(3)) + "-\n"


def only(checked, kind):
    [finding] = [each for each in checked.diagnostics if each.kind == kind]
    return finding


def moves_of(finding):
    return read_save(Path(finding.save).read_text("utf-8"), finding.save).record.current.moves


def maze(right, wrong, then, opening=""):
    steps = (
        f"=== s{step}\nStep {step}.\n"
        + "".join(
            f"* {f'(k{step})' * (way == good)} [Way {way}]\n  {right if way == good else wrong}\n"
            for way in range(3)
        )
        + f"- -> s{step + 1}\n"
        for step, good in enumerate(RIGHT)
    )
    return f"{opening}\n-> s0\n{''.join(steps)}=== s16\n{then}\n=== trap\nThe floor ends here.\n"


@pytest.mark.parametrize(
    "script",
    [
        maze("", "-> END", "-> trap"),
        maze("~ n++", "", "{n == 16: -> trap}\n-> END", "VAR n = 0"),
        maze("", "~ ok = false", "{ok: -> trap}\n-> END", "VAR ok = true"),
        maze("~ up(n)", "", "{won(): -> trap}\n-> END", "VAR n = 0")
        + "=== function up(ref x)\n~ x = x + 1\n=== function won()\n~ return n > 15",
        maze("", "", f"{{{' and '.join(f's{n}.k{n}' for n in range(16))}: -> trap}}\n-> END"),
        maze("~ n = n * 2", "~ n = 1", "{n < 65536: -> END}", "VAR n = 1"),
        "VAR ok = true\n-> maze\n=== maze\n"
        + "".join(f"-> door({way}) ->\n" for way in RIGHT)
        + f"{{not ok: -> END}}\n=== door(right)\n{DOORS}->->",
        "VAR ok = true\nVAR step = 0\n-> door\n=== door\n~ temp right = (step * 7 + step / 3) % 3\n"
        f"{DOORS}~ step++\n{{step < 16: -> door}}\n{{not ok: -> END}}",
    ],
    ids=[
        "leaving the path",
        "a counter",
        "a flag",
        "functions",
        "labels",
        "no line to reach",
        "a tunnel",
        "a loop",
    ],
)
def test_a_dead_end_behind_sixteen_three_way_choices(checking, script):
    finding = only(checking(script, moves=6000), "dead-end")
    assert finding.severity == "error"
    assert [move.text for move in moves_of(finding)] == [f"Way {way}" for way in RIGHT]


@needs_shared
def test_the_intercept():
    checked = check(SHARED / "ink-samples/the-intercept/TheIntercept.ink", Effort(moves=2000))
    [error] = [each for each in checked.diagnostics if each.severity == "error"]
    assert "claim_hooper_took_component.harrumphs, dead end" in error.message
    assert checked.choices == 343
    assert checked.choices_reached > 307
    assert {each.kind for each in checked.diagnostics} <= {"dead-end", "unreached", "loose-end"}


@needs_shared
def test_a_loop_that_death_leaves_is_fine():
    checked = check(SHARED / "example", Effort(moves=5000))
    assert (checked.diagnostics, checked.endings) == ([], ["false", "kept", "lost"])
    assert checked.finished
    assert checked.episodes[0].deaths == {"work": checked.episodes[0].plays}


@pytest.mark.parametrize(
    "example", sorted((ROOT / "examples").glob("*/story")), ids=lambda path: path.parent.name
)
def test_each_survival_system_is_explored(example, with_model):
    checked = check(example.parent, Effort(moves=3000))
    assert checked.count("error") == 0
    assert checked.lines_reached == checked.lines


@pytest.mark.parametrize(
    ("script", "path"),
    [
        ("* [Leave] -> END\n* [Stay] -> room\n=== room\n+ [Sit]\n+ [Stand]\n- -> room", ["Stay"]),
        (
            "VAR key = true\n* [Keep it]\n* [Drop it]\n  ~ key = false\n- -> room\n"
            "=== room\n+ [Knock] -> room\n+ {key} [Unlock] -> END",
            ["Drop it"],
        ),
        ("-> work\n" + FILLS, []),
        ("VAR n = 0\n-> room\n=== room\n+ [Again]\n~ n++\n- {n % 2: Odd.|Even.} -> room", []),
    ],
    ids=["no way out", "a key left behind", "death only picks it up", "a counter that runs on"],
)
def test_choices_that_only_go_round(checking, script, path):
    finding = only(checking(script, episode={"budget": 120, "carry": 20}), "loop")
    assert finding.severity == "error"
    assert [move.text for move in moves_of(finding)] == path


@pytest.mark.parametrize(
    "script",
    [
        "VAR n = 0\n-> room\n=== room\n+ [Push]\n~ n++\n- {n < 400: -> room}\n-> END",
        'VAR word = ""\n- (gate) Password? # ask: word\n+ [Try]\n- {word != "swordfish": -> gate}',
        "VAR pin = 0\n- (gate) Number? # ask: pin\n+ [Try]\n- {pin != 4711: -> gate}\nOpen.",
        "-> room\n=== room\n+ [Roll]\n- {RANDOM(1, 20) < 20: -> room}\n-> END",
        "VAR n = 0\nVAR goal = 350\n- (room)\n+ [Push]\n~ n++\n- {n == 1: Once.}\n{n < goal: -> room}",
        "-> room\n=== room\n+ [Again]\n~ fork()\n- {life() < 170: -> room}\n-> END",
    ],
    ids=["a long count", "a password", "a number", "dice", "a count against a variable", "many lives"],
)
def test_loops_with_a_way_out_are_not_reported(checking, script):
    checked = checking(script, moves=900)
    assert checked.diagnostics == []


@pytest.mark.parametrize("body", ["-> spin", "Round. -> again\n= again\nAnd round.\n-> spin"])
def test_a_loop_with_no_choice_in_it(checking, body):
    checked = checking(f"* [Stop] -> END\n* [Spin] -> spin\n=== spin\n{body}", moves=300)
    assert "endless loop" in only(checked, "endless").message


def test_a_life_too_short_to_reach_a_choice(checking):
    waking = "=== waking\nAI: " + "very " * 200 + "long.\n-> END"
    checked = checking(f"-> work\n{FILLS}{waking}", episode=WAKES)
    assert only(checked, "short-life").severity == "error"


def test_a_life_that_only_a_full_carry_makes_too_short(checking):
    waking = "=== waking\nAI: " + "very " * 60 + "long.\n* [Go] -> END"
    checked = checking(f"-> work\n{FILLS}{waking}", episode=WAKES | {"carry": 90})
    assert only(checked, "short-life").severity == "error"


def test_the_ai_may_not_state_what_its_window_lacks(checking):
    script = f"""YOU: Use port 8443.
AI: Port 8443, then.
-> work
{FILLS}=== waking
{{knows("port"): AI: Still port 8443.}}
AI: Perhaps port 8080? # guess
AI: It was port 8443.
-> END"""
    finding = only(checking(script, facts=PORT, episode=WAKES), "unfounded")
    assert (finding.severity, finding.line) == ("error", 11)
    assert moves_of(finding)[-1].memory == ()


def test_a_fact_that_a_death_keeps_from_ordinary_players_is_named(tmp_path):
    script = f"""
        YOU: The gate is 9.
        * [Listen]
        * [Wait]
        - YOU: {"Far too long. " * 26}
        YOU: The key is 4.
        {{knows("gate") and knows("key"): Home.}}
        -> END
        === up
        -> END
    """
    facts = {"gate": {"match": ["gate 9"]}, "key": {"match": ["key 4"]}}
    pack = write_pack(
        tmp_path, script, facts=facts, episode={"budget": 100, "carry": 10, "events": {"wake": "up"}}
    )
    assert check(pack, Effort(moves=2000)).seldom_told == ["key"]


def test_a_fault_at_other_budgets_only_is_a_warning(checking):
    checked = checking("* [Go]\n- {token_budget() > 5000: -> trap}\n-> END\n=== trap\nNo floor.")
    finding = only(checked, "dead-end")
    assert finding.severity == "warning"
    assert finding.message.startswith("at a budget of ")
    assert "the check tries others" in finding.message
    assert (checked.count("error"), checked.lines_at_other_budgets) == (0, 1)


def test_a_scene_line_read_twice_after_waking(checking):
    scene = "=== talk\n# scene\nThe rain starts.\n~ fork()\n-> END\n= reentry\n{}\n=== waking\n-> resume"
    again = checking(
        "-> talk\n" + scene.format("-> END").replace("-> resume", "{life() < 3: -> talk}\n-> END"),
        episode=WAKES,
    )
    assert (only(again, "reread").severity, only(again, "reread").line) == ("warning", 5)
    assert checking("-> talk\n" + scene.format("It rains on. -> END"), episode=WAKES).diagnostics == []


def test_a_waking_that_stops_the_story_with_no_ending(checking):
    script = f"* [Leave] Out. # ending: out\n  -> END\n* [Work] -> work\n{FILLS}=== waking\nAwake.\n-> DONE"
    finding = only(checking(script, episode=WAKES, endings={"out": "Out"}), "no-ending")
    assert (finding.severity, finding.line) == ("warning", 9)


def test_what_is_never_reached(checking):
    script = """VAR debug = false
* [Go] Gone. # ending: gone
    -> END
* {debug} [Cheat]
    Cheated. # ending: cheat
    -> END
=== attic
Dust.
-> END"""
    checked = checking(script, endings={"gone": "", "cheat": "", "spare": ""})
    assert checked.finished
    assert (checked.lines_reached, checked.lines, checked.choices_reached, checked.choices) == (1, 3, 1, 2)
    assert [(each.line, each.message) for each in checked.diagnostics] == [
        (5, "1 line and 1 choice, to line 6, never reached."),
        (6, 'the ending "cheat" was never reached.'),
        (9, "1 line never reached: nothing leads here."),
        (7, 'the ending "spare" was never reached. Tag its last line `# ending: spare`.'),
    ]


@pytest.mark.parametrize(
    "guarded", ['{misremembers("pump"): Bucket.}', '{\n- misremembers("pump"): Bucket.\n}']
)
def test_a_false_version_that_the_check_cannot_think_of(checking, guarded):
    script = f"YOU: Kicking starts the pump.\n~ fork()\n-> END\n=== waking\n{guarded}\nAwake.\n-> END"
    pump = {"match": ["kick pump"]}
    finding = only(checking(script, facts={"pump": pump}, episode=WAKES, moves=300), "unreached")
    assert 'a false version of "pump"' in finding.message
    advised = checking(script, facts={"pump": pump | {"wrong": ["hug pump"]}}, episode=WAKES, moves=300)
    assert advised.unreached == []


def test_orders_as_a_key_are_pointed_to_holds(checking):
    [finding] = checking("Hello.\n-> END", orders={"horn": "Sound the horn."}).diagnostics
    assert 'holds("' in finding.message


def test_carries_are_aimed_at_facts_across_episodes(checking):
    facts = {f"f{n}": {"match": [f"code{n} right"], "wrong": [f"code{n} wrong"]} for n in range(30)}
    facts["joke"] = {"match": ["light bulb"], "verbatim": True}
    first = (
        "VAR kind = false\nYOU: It takes nine to change a light bulb.\n* [Nod]\n* [Smile]\n  ~ kind = true"
    )
    wanted = 'knows("f3") and knows("f17") and misremembers("f22") and not knows("f4") and knows("joke")'
    last = f'VAR kind = false\n* [Ask]\n- {{kind and {wanted} and mentions("ferry"): All. # ending: all}}'
    checked = checking(first, "* [Wait]\n- -> END", last, facts=facts, episode={"carry": 45}, moves=1500)
    assert checked.endings == ["all"]


def test_a_fact_that_must_be_known_and_so_not_be_wrong(checking):
    facts = PORT | {f"f{n}": {"match": [f"code{n} right"]} for n in range(30)}
    branches = '- misremembers("port"): Wrong.\n- not knows("port"): Lost.\n- not knows("f1"): Half.'
    script = f"* [Close]\n~ fork()\n- -> END\n=== waking\n{{\n{branches}\n}}\n-> END"
    assert checking(script, facts=facts, episode=WAKES, moves=300).unreached == []


def test_later_episodes_start_only_from_real_play(checking):
    checked = checking("VAR n = 0\n~ n = 1\n* [Go] -> END", "VAR n = 0\n{n == 0: Never.}\n{n == 1: Always.}")
    assert only(checked, "unreached").line == 3


def test_engrams_load_orders_quicksaves_and_repeats_are_varied(checking):
    voices = "\n".join(
        f'- "{voice}": It is {voice}.' for voice in ("own", "damaged", "buried", "foreign", "none")
    )
    script = f"""YOU: Use port 8443.
-> work
{FILLS}=== waking
{{voice():
{voices}
}}
{{cause_of_death() == "quicksave" and on_task(): Saved early.}}
* [End] -> END
=== echo
{{repeated("port") and life() > 1: Again.}}
-> DONE"""
    episode = {
        "engram": "carried",
        "quicksave": {"allowance": 40},
        "events": {"wake": "waking", "repeat": "echo"},
    }
    engram = {"traits": {"dry": "You are dry.", "kind": "You are kind."}}
    checked = checking(script, facts=PORT, engram=engram, episode=WAKES | episode, moves=4000)
    assert checked.diagnostics == []


def test_a_replay_is_cut_down_to_what_it_needs(checking):
    hub = "=== hub\n+ [Pace] -> hub\n* (a) [A] -> hub\n* (b) [B] -> hub\n+ [Go]\n- {not (a && b): -> END}"
    assert sorted(move.text for move in moves_of(only(checking(f"-> hub\n{hub}"), "dead-end"))) == [
        "A",
        "B",
        "Go",
    ]


def test_conditions_that_are_hard_to_work_back_through(checking):
    script = f"""VAR a = 0
* [Go]
- {{deep(a): Never.}}
{{{" and ".join(["a"] * 1500)}: Nor this.}}
=== function deep(x)
{{x > 3:
    ~ return deep(x - 1) or deep(x - 2)
}}
~ return x + 1 < 0"""
    assert only(checking(script), "unreached").message == "2 lines, to line 5, never reached."


def test_the_same_effort_gives_the_same_report(checking):
    script = maze("~ n++", "", "{n == 16: -> trap}\n-> END", "VAR n = 0")
    assert replace(checking(script, moves=300), seconds=0) == replace(checking(script, moves=300), seconds=0)


def test_season_one_has_no_error_and_every_episode_is_entered():
    checked = check(ROOT, Effort(moves=2400))
    assert [each for each in checked.diagnostics if each.severity == "error"] == []
    assert all(episode.lines_reached > episode.lines / 2 for episode in checked.episodes)
    assert len(checked.episodes) == 6


@pytest.mark.parametrize("name", ["entry", "kept"])
def test_a_function_that_words_a_choice_is_not_called_unreached(checking, name):
    script = f"""VAR kept = -> entry
* {{{name}(false)}} [{{{name}(true)}}] Gone. {{{name}(false)}}
- -> END
=== function entry(wording)
{{wording:
    Go {{way()}}
- else:
    ~ return true
}}
=== function way
north"""
    assert checking(script).diagnostics == []


def test_a_fault_that_needs_a_typed_line_is_shortened_too(tmp_path):
    script = "-> hall\n=== hall\n+ [Wait] -> hall\n+ [Go] -> END\n=== hearing\nNo floor."
    pack = load_pack(write_pack(tmp_path, script, episode={"events": {"say": "hearing"}}))
    replayer = Replayer(Outline(pack, 1), load_tokenizer())
    point = replayer.enter(Start(Checkpoint(1)))
    for _ in range(3):
        point = replayer.play(point, replayer.game.choices()[0])
    point = replayer.play(point, Move("say", "Hello"))
    short = shortened(replayer, Failure(*point.troubles, point.play()), lambda: False)
    assert short.play.moves == (Move("say", "Hello"),)


ORDERS = {f"o{n}": {"match": [f"ring bell{chr(97 + n)}x"], "optional": True} for n in range(20)}


def test_orders_are_typed_however_the_script_asks_for_them(checking):
    tests = "\n".join(f'- test("{name}"): ~ return "{name}"' for name in ORDERS)
    answers = "\n".join(f'- "{name}": AI: That is number {name[1:]}.' for name in ORDERS)
    script = f"""* [Go] -> END
=== function first(-> test)
{{
{tests}
}}
~ return ""
=== function is_typed(order)
~ return text_states(player_said(), order)
=== hearing
~ temp order = first(-> is_typed)
{{order:
{answers}
}}
-> DONE"""
    assert checking(script, facts=ORDERS, episode={"events": {"say": "hearing"}}, moves=400).unreached == []


def test_words_are_put_together_as_the_conditions_want_them(checking):
    script = """* [Go] -> END
=== function has(text, capitals)
~ return text_upper(text) ? capitals
=== function mood(text)
{
- has(text, "RAIN") and text_mentions(text, "umbrella\\|coat"): ~ return "wet"
- has(text, "SUN") and has(text, "HAT"): ~ return "dry"
}
~ return ""
=== hearing
-> answering(mood(player_said()))
=== answering(weather)
{
- weather == "wet" and said_kind() == "question": AI: Yes, take it.
- weather == "dry": AI: Very wise.
}
-> DONE"""
    assert checking(script, episode={"events": {"say": "hearing"}}, moves=400).unreached == []


def test_what_there_was_no_time_for_is_not_called_unreachable(tmp_path):
    rooms = "".join(f"=== r{n}\n* [On] -> r{n + 1}\n" for n in range(50))
    first, last = f"INCLUDE both.ink\n-> r0\n{rooms}=== r50\n-> END", "INCLUDE both.ink\n-> cellar"
    pack = write_pack(tmp_path, first, last)
    (pack / "episodes/both.ink").write_text("=== cellar\nDamp.\n-> END", "utf-8")
    hurried = [each.message for each in check(pack, Effort(moves=5)).diagnostics]
    assert hurried
    assert all("in the time allowed" in each for each in hurried)
    [alone] = check(pack, Effort(moves=2000), Focus(episode=1)).diagnostics
    assert alone.message == "1 line never reached: nothing in the episodes checked leads here."


def test_an_ending_that_there_was_no_time_for(checking):
    checked = checking("* [On]\n- On.\n" * 50 + "Out. # ending: out", endings={"out": ""}, moves=5)
    assert only(checked, "ending").message == 'the ending "out" was not reached in the time allowed.'


def test_the_model_reads_only_for_a_story_that_cannot_do_without(tmp_path, with_model):
    def has_model(name, script, facts):
        pack = load_pack(write_pack(tmp_path / name, script, facts=facts))
        return as_searched(pack, 1).fact_book({}).judge is not None

    assert not has_model("phrases", "Hello.", PORT)
    assert has_model("sentence", "Hello.", {"port": "The port is 8443."})
    assert has_model("holds", '{holds("The door is shut."): Good.}', PORT)


def test_a_replay_does_not_depend_on_how_its_notes_are_read(checking, tmp_path):
    script = '* [Close]\n~ fork()\n- -> END\n=== waking\n* {knows("port")} [Dial] No floor.\n* [Go] -> END'
    finding = only(checking(script, facts=PORT, episode=WAKES), "dead-end")
    record = read_save(Path(finding.save).read_text("utf-8"), finding.save).record
    assert record.current.moments[-1].moves == len(record.current.moves) - 1
    assert History(load_pack(tmp_path / "pack"), load_tokenizer(), record).game.fault.code == "dead_end"
