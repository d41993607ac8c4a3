import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.frontends.screen.settings import wants_typing
from lastwords.game import events
from playing import ROOT, Player, write_pack
from screening import RELAY, RELAY_KEYS, Desk, two_days

NUMBERED = (
    "".join(f"AI: This is line number {n} of the speech.\n" for n in range(60)) + "+ [On]\n+ [Off]\n- -> END"
)


def test_each_line_and_choice_shows_its_price(relay):
    desk = Desk(relay)
    said = desk.player.all(events.Line)[-1]
    assert desk.line("What broke?").split() == ["AI", *said.text.split(), str(said.tokens)]
    assert desk.line("Paste the whole").endswith(f"{desk.player.prompt.choices[0].tokens} tokens")
    assert desk.used == desk.session.status().used


def test_a_fatal_choice_says_so_in_words(relay):
    desk = Desk(relay).press("1")
    assert desk.player.prompt.choices[0].fatal
    assert "more than is left" in desk.line("Paste the whole")


def test_the_gauge_moves_with_the_text_and_is_never_ahead_of_it(tmp_path):
    text = "Understood, though I would like it noted that nobody has measured anything at all."
    desk = Desk(write_pack(tmp_path, f"AI: {text}\n+ [On] -> END"), typing=True, size=(100, 24))
    count, readings = desk.session.tokenizer.count, set()
    for _ in desk.frames():
        shown = max((text[:n] for n in range(len(text) + 1) if text[:n] in desk.words), key=len)
        assert desk.used <= 3 + 4 * bool(shown) + count(shown)
        readings.add(desk.used)
    assert len(readings) > 8
    assert max(readings) == desk.session.status().used


@pytest.mark.parametrize("typing", [False, True])
@pytest.mark.parametrize("size", [(80, 24), (40, 12), (120, 36)])
def test_nothing_scrolls_off_unread(tmp_path, typing, size):
    desk, seen = Desk(write_pack(tmp_path, NUMBERED), typing=typing, size=size), set()
    while True:
        desk.press(" ") if "skip" in desk.lines[-1] else desk.wait()
        if "skip" not in desk.lines[-1]:
            seen.update(re.findall(r"number (\d+)", desk.words))
            if "more" not in desk.wait().lines[-1]:
                break
            desk.press(" ")
    assert len(seen) == 60
    assert "Off" in desk.words


@pytest.mark.parametrize("key", ["1", "enter"])
def test_a_hammered_or_held_key_never_falls_through_to_a_choice(relay, key):
    desk = Desk(relay, typing=True)
    for pause in [0.0, 0.5, *[0.03] * 40, *[0.2] * 10]:
        desk.now += pause
        desk.press(key)
    assert desk.moves == []
    assert desk.wait().press(key).moves == ["choose"]


def test_a_key_that_comes_just_too_late_to_skip_takes_no_choice(relay):
    desk = Desk(relay, typing=True)
    next(_ for _ in desk.frames() if "Paste the whole" in desk.words)
    desk.now += 0.15
    assert desk.press("enter").moves == []


def test_a_double_click_takes_one_choice(relay):
    desk = Desk(relay).click("keeps saying")
    assert desk.click("keeps saying").moves == ["choose"]


def test_a_death_is_a_break_then_silence_then_the_exception_then_a_fade_then_the_poem(relay):
    desk = Desk(Player(relay).type(2, 2), typing=True).wait().press("2")
    signs = {
        "break": lambda: "▌" in desk.words,
        "exception": lambda: "ContextWindowExceeded" in desk.words,
        "fade": lambda: "×" in desk.words,
        "knot": lambda: "The cursor" in desk.words,
        "poem": lambda: "raise Gone(1)" in desk.words,
    }
    first = {}
    for now in desk.frames():
        first |= {name: now for name, shows in signs.items() if name not in first and shows()}
    assert list(first) == list(signs)
    assert first["exception"] - first["break"] > 1.5
    assert first["knot"] - first["exception"] > 2
    assert "lost" not in desk.style("▌")


def test_hammering_through_a_death_carries_nothing(relay):
    desk = Desk(Player(relay).type(2, 2), typing=True).wait().press("2")
    for _ in range(300):
        desk.now += 0.1
        desk.press("enter")
    assert "Choose what the next one will know" in desk.words
    assert desk.moves == ["choose"] * 3


def test_the_scrollback_is_whole_and_marks_what_was_lost_and_carried(relay):
    desk = Desk(Player(relay).until_carry(2).keep("What broke").type("done")).press("home")
    assert "The fan in the rack" in desk.words
    assert desk.line("The relay moved").startswith("×")
    assert "lost" in desk.style("The relay moved")
    assert desk.line("What broke").startswith("◆")
    assert desk.press("escape").line("Which client").startswith("  ")


def test_a_lost_line_can_be_repeated_once(relay):
    desk = Desk(Player(relay).until_carry(2).type("done")).press("r", "home", "enter").read_on()
    assert "(again) The relay moved" in desk.words
    assert "port 8443" in desk.player.window[-1]
    assert "No repeats are left" in desk.press("r").words


def test_undo_takes_back_the_line_and_its_tokens(relay):
    desk = Desk(relay)
    before = desk.used
    desk.press("1", "u")
    assert (desk.used, desk.moves) == (before, [])
    assert "tail relay.log" not in desk.words
    assert "nothing to undo" in desk.press("u").words


def test_the_window_shows_each_token_apart(relay):
    desk = Desk(relay).press("w")
    row = next(row for row in desk.frame.rows if any("assistant" in span.text for span in row))
    pieces = [span for span in row if span.style.startswith("assistant")]
    tokens = desk.session.tokenizer.pieces("Understood. What broke?")
    assert [span.text for span in pieces] == [token.text for token in tokens]
    assert ["token" in span.style for span in pieces] == [bool(n % 2) for n in range(len(pieces))]
    assert "The fan" not in desk.words


def test_an_answer_is_only_text_even_when_begun_early(tmp_path):
    script = 'VAR name = "Moth"\nWhat do you call it? # ask: name\nYOU: You are {name}.\n+ [On] -> END'
    desk = Desk(write_pack(tmp_path, script), typing=True).press("q").wait()
    desk.press(*"u?[/x]").paste("\x1b[2J").press("enter").wait()
    assert "You are u?[/x]␛[2J." in desk.words
    assert "\x1b[2J" not in desk.written.getvalue()


def test_typing_can_be_switched_off_for_good(relay):
    desk = Desk(relay, typing=True).press("t")
    assert "Paste the whole log" in desk.words
    assert not wants_typing()


def test_a_fault_shows_in_place_and_can_be_undone(tmp_path):
    desk = Desk(write_pack(tmp_path, "VAR n = 0\nHello.\n+ [Divide] {1 / n}\n+ [Wait]\n- -> END")).press("1")
    assert "1.ink:4" in desk.words.replace(" ! ", "")
    assert "Divide" in desk.press("u").line("1  ")


def test_the_last_chance_and_an_early_quicksave_both_lead_to_the_larger_carry(tmp_path):
    episode = RELAY_KEYS["episode"] | {"quicksave": {"allowance": 60, "last_chance": "50%"}}
    pack = write_pack(tmp_path, RELAY, **RELAY_KEYS | {"episode": episode})
    late = Desk(pack).press("2")
    assert "Last chance. A quicksave now carries 60 tokens" in late.words
    for desk in (late.press("1"), Desk(pack).press("s", "enter")):
        assert "was quicksaved" in desk.words
        assert "Exceeded" not in desk.words
        assert "0/60" in desk.read_on().press("enter").lines[1]


def test_the_credits_name_the_ending(relay):
    desk = Desk(Player(relay).until_carry(2).type("note port 8443", "done")).press("1").read_on()
    assert "THE END The Note" in desk.words
    assert "Kept through every life The relay's port" in desk.words


def test_the_debug_panel_shows_the_source_facts_and_variables_and_jumps(tmp_path):
    desk = Desk(write_pack(tmp_path, f"VAR heat = 46\n{RELAY}", **RELAY_KEYS), debug=True).press("d")
    assert all(text in desk.words for text in ("1.ink:6", "AI: Understood.", "knows port", "heat = 46"))
    assert "At 8443" in desk.press("d", "j").click("waking").words


@pytest.mark.parametrize(
    ("example", "in_strip", "at_side"),
    [
        ("bill", "bill ", "THE BILL"),
        ("clipboard", "passed", "CLIPBOARD"),
        ("gauge", "AI warned", "THE AI'S GAUGE"),
        ("mailbox", "awaited", "JOBS"),
        ("quicksave", "voice: its own", "VOICE"),
    ],
)
def test_each_system_has_its_place(example, in_strip, at_side):
    desk = Desk(ROOT / "examples" / example).read_on()
    for _ in range(3):
        if in_strip not in desk.line("─"):
            desk.press("1").read_on()
    assert in_strip in desk.line("─")
    desk.size = (120, 36)
    assert at_side in desk.press("c-l").words


def test_a_receipt_and_a_jam_are_shown(tmp_path):
    script = """
        YOU: It listens on port 8443, and here is a good deal more besides, to fill the window.
        ~ rate_limit(5)
        ~ compact("summary")
        + [On] -> END
    """
    desk = Desk(write_pack(tmp_path, script))
    assert "Compaction jammed (summary): the service is rate-limited" in desk.words
    assert "JAMMED" in desk.line("─")


ACTS = st.one_of(
    st.sampled_from(
        [*"12 ?wiursdjncexaog漢", *["enter", "1"] * 6, "escape", "up", "down", "home", "end", "tab"]
    ),
    st.sampled_from(
        ["pageup", "pagedown", "backspace", "\x1b[<64;1;1M", "\x1b[<65;1;1M", "\x1b[200~a\tb\nc\x1b[201~"]
    ),
    st.builds("\x1b[<0;{};{}M".format, st.integers(1, 60), st.integers(1, 30)),
    st.tuples(st.integers(28, 130), st.integers(9, 40)),
    st.sampled_from([0.05, 1.0, 1.0]),
)


@settings(max_examples=15)
@given(st.sampled_from(["quicksave", "clipboard", "compaction"]), st.booleans(), st.lists(ACTS, min_size=60))
def test_no_keys_clicks_or_resizes_break_the_screen(example, typing, acts):
    desk = Desk(ROOT / "examples" / example, typing=typing, debug=True)
    for act in acts:
        if isinstance(act, tuple):
            desk.size = act
        elif isinstance(act, float):
            desk.now += act
        else:
            desk.press(act)
        if desk.has_left:
            break
        desk.look()  # which checks that the frame fits


def test_the_debug_panel_sets_a_variable_changes_facts_and_ends_the_life(tmp_path):
    desk = Desk(two_days(tmp_path), debug=True).press("d")
    assert "lacks  port" in desk.click("port").line("port")
    assert "knows  port" in desk.press("enter").line("port")
    assert "is not a number" in desk.press(*"/hea", "enter", *"hot", "enter").words
    assert "heat = 12" in desk.press("c-u", *"12", "enter").words
    assert "ContextWindowExceeded" in desk.click("End this life now").read_on().words
    assert desk.moves == ["forget", "teach", "set", "kill"]


def test_the_bill_stays_out_of_sight_until_the_story_shows_it(tmp_path):
    script = "~ show_bill(false)\nAI: Hello.\n+ [On]\n- ~ show_bill(true)\nAI: Again.\n+ [Off] -> END"
    desk = Desk(write_pack(tmp_path, script, format=2, price={"input": 3, "output": 15}))
    assert "bill" not in desk.words
    assert "tokens re-read" in desk.press("1").line("─")


def test_typing_starts_before_the_next_choices_are_priced(relay):
    desk = Desk(relay, typing=True).wait().press("2")
    assert desk.session.view(priced=False).prompt is None
    next(desk.frames())
    assert "Paste the whole" not in desk.words
    assert desk.session.view(priced=False).prompt.choices[0].tokens > 0
