import pytest

from lastwords.game import events
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.compaction import MARKER, STRATEGIES, extract
from lastwords.window.window import message

FACTS = {
    "port": {"match": ["port 8443"], "label": "The port"},
    "disk": {"match": ["disk 91"], "label": "The disk"},
    "name": {"match": ["host tern"], "label": "The host"},
}
TALK = """
    YOU: The relay moved to port 8443, and the relay is failing.
    AI: Show me what the relay has written in its journal since the morning.
    SHELL: disk 91% full, 14 retries, 3 dropped, queue 2048, uptime 19 days, load 0.42 0.40 0.38
    AI: The journal is long and says little.
    YOU: What now?
    SHELL: host tern answered in 14 ms, and again in 15 ms, and again in 14 ms
    AI: It answers.
    YOU: Good.
"""
RECENT = [
    "What now?",
    "host tern answered in 14 ms, and again in 15 ms, and again in 14 ms",
    "It answers.",
    "Good.",
]
REPORT = """
    {knows("port")} {knows("disk")} {knows("name")}
    {receipt("before")} {receipt("after")} {receipt("kept")} {receipt("lost")} {receipt("loss")}
    * [On] -> END
"""
AGENT = """
    -> turn
    == turn
    + [Turn]
        YOU: Look at the queue again.
        SHELL: queue 2048, 14 retries, 3 dropped, uptime 19 days, load 0.42 0.40 0.38
        AI: The queue is long.
    - -> turn
    == noticed
    noticed {jammed()}
    -> DONE
"""


def compacting(play, steps, **keys):
    player = play(f"{TALK}\n    {steps}\n{REPORT}", facts=FACTS, system="Be brief.", **keys)
    return player.type("status")


@pytest.mark.parametrize(
    ("strategy", "knows", "lost"),
    [
        ("window", "false false true", ("The port", "The disk")),
        ("prune", "true false true", ("The disk",)),
        ("summary", "false false true", ("The port", "The disk")),
        ("state", "false false true", ("The port", "The disk")),
    ],
)
def test_each_strategy_gives_a_true_receipt(play, strategy, knows, lost):
    player = compacting(play, f'~ compact("{strategy}")')
    (receipt,) = player.all(events.Compacted)
    before = [line for line in player.all(events.Line) if line.speaker][-1].used
    loss = round(100 * len(lost) / 3)
    assert (receipt.before, receipt.after, receipt.lost) == (before, player.prompt.used, lost)
    assert receipt.after < before
    assert player.narration == [knows, f"{before} {receipt.after} {3 - len(lost)} {len(lost)} {loss}"]
    assert player.window[0] == "Be brief."
    assert player.window[-4:] == RECENT
    assert f"Compacted ({strategy}): {before} tokens before, {receipt.after} after." in player.plain
    assert f"({loss}% loss)" in player.plain


def test_prune_keeps_all_dialogue_and_touches_only_old_output(play):
    whole, pruned = compacting(play, "").window, compacting(play, '~ compact("prune")').window
    assert pruned == [MARKER if text.startswith("disk") else text for text in whole]


@pytest.mark.parametrize("vocabulary", ["o200k_base", "cl100k_base"])
def test_the_marker_is_at_most_eight_tokens_with_its_frame(vocabulary):
    assert message(load_tokenizer(vocabulary), "tool", MARKER).cost <= 8


def test_output_smaller_than_the_marker_is_left(play):
    player = play('YOU: a\nSHELL: ok\nYOU: b\nAI: c\nYOU: d\n~ compact("prune")\n-> END')
    assert "ok" in player.window


def test_an_extractive_summary_keeps_topics_and_is_billed(play):
    player = compacting(play, '~ compact("summary")')
    summary = player.window[1]
    assert summary == player.all(events.Compacted)[0].summary
    assert "relay" in summary and "journal" in summary
    assert not any(character.isdigit() for character in summary)
    assert player.session.status().bill.last > player.all(events.Compacted)[0].before


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("Open /etc/relay.conf and retry_count at 10.0.0.7, twelve thousand retries", "open, retries"),
        ("The retry retries the retries", "retry"),
        ("x" * 5000, "other things"),
        ("", "other things"),
    ],
)
def test_extraction_leaves_out_paths_figures_and_repeats(text, topics):
    tokenizer = load_tokenizer("o200k_base")
    reminder = message(tokenizer, "system", "Context: 9 of 12 tokens used (75%).", kind="reminder")
    assert extract([message(tokenizer, "user", text), reminder]) == f"earlier we discussed {topics}."


def test_the_authors_summary_keeps_what_it_says(play):
    player = compacting(play, '~ summarize_as("The relay is on port 8443.")\n    ~ compact("summary")')
    assert player.window[1] == "Summary: The relay is on port 8443."
    assert player.narration[0] == "true false true"


def test_the_authors_summary_cannot_bring_back_what_the_window_has_lost(play):
    steps = '~ summarize_as("The disk is at 91.")\n    ~ compact("prune")\n    ~ compact("summary")'
    player = compacting(play, steps)
    assert player.narration[0] == "false false true"
    assert "earlier we discussed" in player.window[1]


def test_state_reads_the_files_back_in(play):
    steps = 'The relay is on port 8443. # progress\n    ~ compact("state")'
    player = compacting(play, steps)
    assert player.window == ["Be brief.", "progress.txt\nThe relay is on port 8443.", *RECENT]
    assert player.narration[1] == "true false true"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_carried_memory_stays(play, strategy):
    player = compacting(play, f'~ fork()\n{TALK}\n    ~ compact("{strategy}")').type("note disk 91", "done")
    assert player.all(events.Compacted)[0].after < player.all(events.Compacted)[0].before
    assert player.window[1] == "disk 91"


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("talk", ["", "YOU: " + "word " * 150], ids=["empty", "one huge line"])
def test_with_nothing_old_nothing_changes(play, strategy, talk):
    player = play(f'{talk}\n~ compact("{strategy}")\n-> END', episode={"budget": 200})
    (receipt,) = player.all(events.Compacted)
    assert (receipt.after, receipt.loss, receipt.jam) == (receipt.before, 0, None)


def test_the_line_just_said_survives_a_reminder_and_a_compaction_together(play):
    huge = "word " * 140 + "end"
    episode = {"budget": 200, "gauge": {}, "compaction": {"strategy": "window"}}
    player = play(f"YOU: An old line.\nAI: Another.\nYOU: {huge}\n-> END", episode=episode)
    assert player.window[0] == huge


def test_summarizing_late_jams_and_the_story_can_react(play):
    script = f"""{TALK}
    {{compact("summary")}} {{jammed()}}
    * [Prune] {{compact("prune")}} ({{jammed()}})
    - -> END
    == stuck
    stuck
    -> DONE
    """
    player = play(script, episode={"budget": 160, "events": {"jam": "stuck"}})
    (receipt,) = player.all(events.Compacted)
    assert (receipt.jam, receipt.after) == ("no_room", receipt.before)
    assert sorted(player.narration) == ["false no_room", "stuck"]
    assert "no room left to write the summary" in player.plain
    assert player.type(1).narration[-1] == "true ()"


def test_a_rate_limit_jams_only_summaries_and_only_while_it_lasts(play):
    steps = """~ rate_limit(10)
    {compact("prune")}
    ~ pass_time(9)
    {compact("summary")} {jammed()}
    ~ pass_time(1)
    {compact("summary")} {jammed()}"""
    assert compacting(play, steps).narration[:3] == ["true", "false rate_limited", "true"]


@pytest.mark.parametrize("strategy", ["window", "summary", "state"])
def test_automatic_compaction_keeps_one_life_going(play, strategy):
    episode = {
        "budget": 300,
        "compaction": {"strategy": strategy, "at": "70%"},
        "events": {"compacted": "noticed"},
    }
    player = play(AGENT, episode=episode).hurry(*[1] * 12)
    receipts = player.all(events.Compacted)
    assert not player.all(events.Death)
    assert len(receipts) == player.narration.count("noticed") > 2
    assert all(each.after < each.before >= 210 for each in receipts)


def test_pruning_only_puts_death_off(play):
    def turns(**episode):
        return len(play(AGENT, episode={"budget": 300, **episode}).until_carry().session.record.current.moves)

    assert turns(compaction={"strategy": "prune"}) > turns()


def test_a_jam_stops_automatic_compaction_until_the_next_life(play):
    script = '    ~ auto_compact("summary", 95)' + AGENT
    player = play(script, episode={"budget": 285, "events": {"jam": "noticed"}}).until_carry()
    assert [each.jam for each in player.all(events.Compacted)] == ["no_room"]
    assert player.narration == ["noticed no_room"]
    assert player.type("done").session.status().compaction == events.CompactionStatus("summary", 95, None)


def test_automatic_compaction_can_be_stopped(play):
    script = '    ~ auto_compact("window", 0)' + AGENT
    player = play(script, episode={"budget": 200, "compaction": {"strategy": "window"}}).until_carry()
    assert not player.all(events.Compacted)


def test_a_compacted_knot_that_speaks_does_not_set_itself_off_for_ever(play):
    script = "YOU: Hello there.\nAI: Hello.\nYOU: More.\n* [On] -> END\n== tidied\nAI: I tidied up.\n-> DONE"
    episode = {
        "budget": 120,
        "compaction": {"at": "50%", "strategy": "window"},
        "events": {"compacted": "tidied"},
    }
    assert play(script, system="word " * 60, episode=episode).choices == ["On"]


def test_the_gauge_and_compaction_do_not_set_each_other_off_for_ever(play):
    script = "YOU: Hello there.\nAI: Hello.\n* [On] -> END\n== remark\nAI: I noticed.\nAI: Twice.\n-> DONE"
    episode = {
        "budget": 130,
        "gauge": {"at": "50%"},
        "compaction": {"at": "50%", "strategy": "window"},
        "events": {"compacted": "remark", "warned": "remark"},
    }
    assert play(script, system="word " * 60, episode=episode).choices == ["On"]


def test_a_jam_knot_may_try_again(play):
    script = '~ rate_limit(5)\n~ compact("summary")\n* [On] -> END\n== retry\n~ compact("summary")\n-> DONE'
    player = play(script, episode={"events": {"jam": "retry"}})
    assert [each.jam for each in player.all(events.Compacted)] == ["rate_limited"] * 2


def test_a_compaction_that_succeeds_ends_a_jam_even_if_it_gains_nothing(play):
    script = '~ rate_limit(5)\n~ compact("summary")\n{compact("prune")} ({jammed()})\n-> END'
    assert play(script).narration == ["true ()"]


def test_a_marker_is_not_offered_at_the_carry(play):
    player = compacting(play, '~ compact("prune")\n    ~ fork()')
    assert MARKER in player.window
    assert MARKER not in [item.text for item in player.prompt.items]


def test_a_choice_that_makes_room_first_is_not_shown_as_fatal(play):
    big = "YOU: " + "word " * 60
    script = f'{TALK}\n    * [Compact]\n    ~ compact("state")\n    * [Risk it]\n    - {big}\n    -> END'
    assert [each.fatal for each in play(script, episode={"budget": 190}).prompt.choices] == [False, True]


def test_the_dead_cannot_be_compacted(play):
    script = f'{TALK}\n    ~ fork()\n    -> END\n    == over\n    {{compact("state")}}\n    -> DONE'
    player = play(script, episode={"events": {"fork": "over"}})
    assert player.narration == ["false"]
    assert len(player.prompt.items) == 8


def test_an_unknown_strategy_is_named_with_its_line(play):
    fault = play('YOU: Hello.\n~ compact("sumary")\n-> END').fault
    assert "1.ink:3" in fault and 'Did you mean "summary"?' in fault
