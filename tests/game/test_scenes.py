import pytest

from playing import Player, write_pack

SCRIPT = """
    -> one
    == one
    # scene
    One.
    * [die] -> dying ->
    * [live]
    - Rest of one.
    -> two
    = reentry
    Back in one.
    * [die] -> dying ->
    * [live]
    - -> two
    == two
    # scene
    # next: four
    Two.
    * [die] -> dying ->
    - Rest of two.
    -> three
    == three
    # scene
    Three.
    -> four
    == four
    # scene
    Four.
    * [die] -> dying ->
    - -> END
    == dying
    ~ fork()
    ->->
    == waking
    Awake.
    * [resume] -> resume
    * [resume] -> resume
    * [resume] -> resume
    * [resume] -> resume
    * [pick up] -> pick_up
    * [die] -> dying ->
"""


def play(folder, *choices):
    player = Player(write_pack(folder, SCRIPT, episode={"events": {"wake": "waking"}}))
    for choice in choices:
        player.type(f"choose {choice}", *["done"] * (choice == "die"))
    return player


@pytest.mark.parametrize(
    ("choices", "read"),
    [
        (["die", "resume"], ["One.", "Back in one."]),
        (["die", "resume", "die", "resume"], ["One.", "Back in one.", "Two."]),
        (["live", "die", "resume"], ["One.", "Rest of one.", "Two.", "Four."]),
        (["die", "pick up"], ["One.", "Rest of one.", "Two."]),
        (["die", "die", "pick up"], ["One.", "Rest of one.", "Two."]),
    ],
)
def test_waking_hands_back_and_nothing_is_read_twice(tmp_path, choices, read):
    assert [text for text in play(tmp_path, *choices).texts if text != "Awake."] == read


def test_with_no_scene_left_the_episode_ends(tmp_path):
    assert play(tmp_path, "live", "die", "resume", "die", "resume").ending is None


def test_an_event_that_diverts_into_a_scene_does_not_come_back(tmp_path):
    script = "YOU: Hello there.\nNever.\n-> END\n== plug\n-> dark\n== dark\n# scene\nDark.\n-> END"
    player = Player(write_pack(tmp_path, script, episode={"budget": 20, "events": {"10%": "plug"}}))
    assert player.texts == ["Hello there.", "Dark."]


@pytest.mark.parametrize("fork", ["~ fork()", "-> dying ->"])
@pytest.mark.parametrize("rest", [[], ["On the step."]])
def test_a_fork_before_the_first_line_of_a_scene_is_in_that_scene(tmp_path, fork, rest):
    script = (
        "-> one\n== one\n# scene\n-> reentry\n= reentry\nOne.\n* [go] -> doorstep\n"
        f"== doorstep\n# scene\n{{deaths() == 0:\n{fork}\n}}\n{''.join(rest)}\n-> last\n"
        "== last\n# scene\nLast.\n-> END\n== dying\n~ fork()\n->->\n== waking\n-> resume"
    )
    player = Player(write_pack(tmp_path, script, episode={"events": {"wake": "waking"}}))
    player.type("choose go", "done")
    assert player.texts == ["One.", *rest, "Last."]


def silent_scene(folder, body, way_in="* [go] -> doorstep", reentry="= reentry\nBack in one.\n-> last"):
    script = (
        f"VAR knocks = 0\n-> one\n== one\n# scene\nOne.\n{way_in}\n{reentry}\n"
        f"== doorstep\n# scene\n~ knocks++\n{body}\n"
        "== last\n# scene\nLast, {knocks}.\n-> END\n== dying\n~ fork()\n->->\n"
        "== asking\n* [knock] ->->\n== waking\n-> resume"
    )
    episode = {"events": {"wake": "waking"}, "quicksave": {"allowance": 50}}
    return Player(write_pack(folder, script, episode=episode))


@pytest.mark.parametrize("ending", ["~ fork()", "-> dying ->", "~ quicksave()"])
@pytest.mark.parametrize("way_in", ["* [go] -> doorstep", "-> doorstep", "* [go] -> dying -> last"])
def test_a_life_ended_before_the_first_line_of_a_scene_ends_once(tmp_path, ending, way_in):
    """The last way in is by `resume`, after a death in the scene before."""
    player = silent_scene(tmp_path, f"{ending}\nOn the step.\n-> last", way_in, reentry="")
    player.type(*["choose go"] * ("go" in way_in), *["done"] * (1 + way_in.count("dying")))
    assert player.texts == ["One.", "On the step.", "Last, 1."]


@pytest.mark.parametrize("way_in", ["* [go] -> doorstep", "-> doorstep"])
@pytest.mark.parametrize(
    ("body", "after", "read"),
    [
        ("* [knock] -> last", ["choose knock"], []),
        ("-> asking -> last", ["choose knock"], []),
        ("* [knock] -> last\n= reentry\nBack on the step.\n-> last", [], ["Back on the step."]),
    ],
)
def test_a_quicksave_in_a_scene_of_choices_is_in_that_scene(tmp_path, way_in, body, after, read):
    player = silent_scene(tmp_path, body, way_in)
    player.type(*["choose go"] * ("go" in way_in), "save", "done", *after)
    assert player.texts[:-1] == ["One.", *read]
    assert player.texts[-1].startswith("Last")
