from lastwords.game import events

FILLING = """
    -> talk
    == talk
    + [Talk]
        YOU: one two three four five six seven eight nine ten
    + [Call]
        SHELL: 0x7f 0x1c 0x9e 0x04
    + [Look]
        {warned()} {gauge_reading()}
    + [Prune]
        ~ compact("prune")
    + [Drop]
        ~ compact("window")
    - -> talk
    == told
    AI: The port is 8443. # jot # discovery
    -> DONE
"""
TALK, CALL, LOOK, PRUNE, DROP = range(1, 6)


def reminders(player):
    return [line for line in player.all(events.Line) if line.speaker == "GAUGE"]


def test_by_default_only_the_player_sees_it(play):
    player = play(FILLING, episode={"budget": 100}).hurry(*[TALK] * 6, LOOK)
    assert player.narration == ["false 0"]
    assert player.prompt.used == 87
    assert player.session.status().gauge is None


def test_the_reminder_gives_the_true_figures_once_and_costs_tokens(play):
    player = play(FILLING, episode={"budget": 200, "gauge": {}}).hurry(*[TALK] * 10)
    assert not reminders(player)
    assert player.prompt.choices[0].tokens == 14 + 16
    player.type(TALK, TALK, LOOK)
    (reminder,) = reminders(player)
    assert (reminder.text, reminder.tokens) == ("Context: 157 of 200 tokens used (78%).", 16)
    assert reminder.text in player.window
    assert player.narration == ["true 78"]
    assert "GAUGE (16): Context: 157 of 200" in player.plain
    assert "has been warned" in player.plain


def test_a_warned_ai_writes_down_what_the_next_one_wakes_with(play):
    episode = {"budget": 200, "gauge": {}, "events": {"warned": "told"}}
    player = play(FILLING, episode=episode).until_carry()
    assert [item.text for item in player.prompt.items if item.kept] == ["The port is 8443."]
    assert not any("Context:" in item.text for item in player.prompt.items)
    player.type("done", LOOK)
    assert player.window[0] == "The port is 8443."
    assert player.narration[-1] == "false 0"


def test_a_late_reminder_is_itself_the_last_straw(play):
    player = play(FILLING, episode={"budget": 90, "gauge": {"at": "95%"}}).until_carry()
    assert player.all(events.Death)[0].speaker == "GAUGE"


def test_what_is_jotted_stays_jotted_when_the_reminder_after_it_does_not_fit(play):
    player = play("AI: " + "word " * 75 + "# jot\n-> END", episode={"budget": 95, "gauge": {}})
    assert player.all(events.Death)[0].speaker == "GAUGE"
    assert [item.kept for item in player.prompt.items] == [True]


def test_estimates_are_what_they_say_and_status_shows_how_far_off(play):
    script = """
        ~ show_gauge(75, "characters")
        SHELL: 0x7f 0x1c 0x9e 0x04
        YOU: Well?
        {estimate_tokens("exact")} {estimate_tokens("characters")} {estimate_tokens("calls")}
        * [On] -> END
    """
    player = play(script)
    used = player.prompt.used
    assert player.narration == [f"{used} {(19 + 5) // 4} 100"]
    gauge = player.session.status().gauge
    assert (gauge.estimate, gauge.off_by) == (6, round(100 * (6 - used) / used))
    assert f"four characters a token, which says 6 ({gauge.off_by}% out)" in player.plain


def test_counting_characters_never_sees_dense_output_coming(play):
    episode = {"budget": 200, "gauge": {"method": "characters"}}
    assert not reminders(play(FILLING, episode=episode).until_carry(CALL))


def test_counting_calls_cries_wolf(play):
    player = play(FILLING, episode={"budget": 400, "gauge": {"method": "calls"}}).type(CALL, CALL, CALL)
    assert reminders(player)[0].text == "Context: about 300 of 400 tokens used (75%)."
    assert player.prompt.used < 100


def test_it_warns_again_after_compaction_has_taken_the_window_under_the_level(play):
    player = play(FILLING, episode={"budget": 300, "gauge": {"at": "50%"}}).hurry(*[TALK] * 11, DROP)
    assert reminders(player)[0].text in player.window
    player.type(TALK)
    assert len(reminders(player)) == 1
    player.hurry(*[TALK] * 6)
    assert len(reminders(player)) == 2


def test_a_compaction_that_stays_over_the_level_brings_no_second_reminder(play):
    player = play(FILLING, episode={"budget": 400, "gauge": {"at": "25%"}})
    player.hurry(*[TALK] * 7, CALL, TALK, CALL, TALK, PRUNE, TALK)
    assert "[pruned]" in player.window
    assert len(reminders(player)) == 1


def test_a_script_can_raise_the_level_and_stop_it(play):
    line = "YOU: " + "word " * 30
    script = f"""
        ~ show_gauge(10, "exact")
        {line}
        ~ show_gauge(30, "exact")
        {line}
        {line}
        ~ show_gauge(50, "exact")
        ~ show_gauge(0, "exact")
        {line}
        -> END
    """
    assert [each.text[-6:] for each in reminders(play(script, episode={"budget": 300}))] == [
        "(12%).",
        "(40%).",
    ]
