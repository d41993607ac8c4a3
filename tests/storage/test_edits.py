"""Each kind of edit, made under a saved game."""

import pytest

from desk import Desk
from lastwords.frontends.watch import WatchedGame
from lastwords.game import events
from lastwords.game.chat import Chat
from lastwords.game.record import StoredChat
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot

SCRIPT = """\
VAR coins = 0
-> hall
== hall
YOU: The port is 8443.
* [Yes open it] -> cellar(2) ->
- Back in the hall with {coins}.
* [Leave] -> END
== cellar(depth)
~ temp lamp = "lit"
- (top) It is dark at level {depth}. {First|Second|Third} look.
<- shelves
* [Feel the wall] Damp.
  ~ coins++
  -> top
* [Shout] An echo. -> top
+ [Climb out] The lamp is {lamp}.
  ->->
== shelves
* [Take the jar] Plums.
  ~ coins += 10
  -> cellar.top
* [Take the rope] Frayed. -> cellar.top
"""
INTO_THE_CELLAR = ["choose Yes open it", "choose Take the jar", "choose Feel the wall"]
ON_OFFER = ["Take the rope", "Shout", "Climb out"]
JAR = "* [Take the jar] Plums.\n  ~ coins += 10\n  -> cellar.top\n"
ROPE = "* [Take the rope] Frayed. -> cellar.top\n"
SHELVES = f"== shelves\n{JAR}{ROPE}"


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path, [SCRIPT])


def choices(session):
    return [each.text for each in session.prompt().choices]


def said(told):
    return [each.text for each in told if isinstance(each, events.Line)]


def copies(desk):
    return sorted(desk.folder.glob("*.old-*"))


EDITS = {
    "a comma in a taken choice": ([("Yes open", "Yes, open")], ON_OFFER),
    "a taken choice in new words": ([("Feel the wall", "Grope about")], ON_OFFER),
    "a taken choice of a thread": ([("Take the jar", "Take the old jar")], ON_OFFER),
    "an offered choice": ([("[Shout]", "[Shout aloud]")], ["Take the rope", "Shout aloud", "Climb out"]),
    "a line reworded": ([("It is dark", "All is black")], ON_OFFER),
    "a line added": ([("<- shelves", "A drip.\n<- shelves")], ON_OFFER),
    "a line removed": ([("YOU: The port is 8443.\n", "")], ON_OFFER),
    "a choice added": ([("* [Feel", "* [Sit] -> top\n* [Feel")], ["Take the rope", "Sit", *ON_OFFER[1:]]),
    "a choice added to a thread": ([(JAR, f"* [Dust] -> cellar.top\n{JAR}")], ["Dust", *ON_OFFER]),
    "a choice removed": ([("* [Shout] An echo. -> top\n", "")], ["Take the rope", "Climb out"]),
    "choices reordered": ([(JAR + ROPE, ROPE + JAR)], ON_OFFER),
    "a question added before": ([("* [Yes open", "* [Knock]\n- * [Yes open")], ON_OFFER),
    "a knot moved": ([(SHELVES, ""), ("== hall", f"{SHELVES}== hall")], ON_OFFER),
    "a knot moved to a file": ([(SHELVES, ""), ("VAR", "INCLUDE shelves.ink\nVAR")], ON_OFFER),
    "the tunnel renamed": ([("cellar", "vault")], ON_OFFER),
    "the thread renamed": ([("shelves", "racks")], ON_OFFER),
    "the caller renamed": ([("-> hall\n== hall", "-> lobby\n== lobby")], ON_OFFER),
    "a new variable": ([("VAR", "VAR fear = 1\nVAR"), ("* [Shout]", "* {fear} [Shout]")], ON_OFFER),
}


@pytest.mark.parametrize(("changes", "offered"), EDITS.values(), ids=EDITS)
def test_the_player_is_at_the_same_question_in_a_tunnel_with_a_thread(desk, changes, offered):
    (desk.folder / "episodes/shelves.ink").write_text(SHELVES)
    before = desk.play(*INTO_THE_CELLAR)
    for old, new in changes:
        desk.edit_script(old, new)
    after = desk.play()
    assert (choices(after), after.transcript, after.window()) == (offered, before.transcript, before.window())
    assert (after.notices, copies(desk)) == ([after.words("saves.story_edited")], [])
    again = desk.play()
    assert (choices(again), again.notices) == (offered, [])
    assert said(again.send("choose Take the rope"))[0].endswith("at level 2. Third look.")
    assert said(again.send("choose Climb out")) == ["The lamp is lit.", "Back in the hall with 11."]


def test_a_place_that_is_gone_gives_way_to_the_nearest_start_and_a_copy_is_kept(desk):
    before = desk.play(*INTO_THE_CELLAR)
    saved = desk.save.read_bytes()
    (desk.folder / "episodes/1.ink").write_text(
        SCRIPT.partition("== cellar")[0].replace("-> cellar(2) ->", "")
    )
    after = desk.play()
    assert after.transcript[: len(before.transcript)] == before.transcript
    assert (said(after.transcript)[-1], choices(after)) == ("Back in the hall with 11.", ["Leave"])
    assert "nearest start" in after.notices[0]
    assert [each.read_bytes() for each in copies(desk)] == [saved]


def test_an_edited_fact_changes_no_verdict_and_a_new_one_is_read(tmp_path):
    script = 'YOU: The port is 8443.\n* [Ask]\n- {knows("port"): Yes.|No.}\n* [On] {knows("port")}\n- -> END'
    desk = Desk(tmp_path, [script])
    before = desk.play("1")
    desk.edit(tmp_path / "story/story.yaml", "port 8443", "door 12\n  digits:\n    match:\n    - '8443'")
    assert desk.play().transcript == before.transcript
    session = desk.play()
    assert session.game.chat.mind.beliefs == {"port": True, "digits": True}
    assert said(session.send("1")) == ["true"]


DYING = """\
YOU: The port is 8443.
* [Paste it]
- ~ fork()
After the death.
* [Go on]
- * [Further]
- * [Leave] -> END
"""


def test_a_carry_and_the_line_that_a_death_broke_off_outlive_an_edit(tmp_path):
    desk = Desk(tmp_path, [DYING])
    before = desk.play("1", "keep 1", "note port 8443")
    desk.edit_script("* [Paste it]", "* [Wait]\n* [Paste it all]")
    desk.edit_script("After the death.", "First this.\nAfter it.")
    session = desk.play()
    assert session.prompt() == before.prompt()
    assert said(session.send("done")) == ["First this.", "After it."]


def test_undo_and_rewind_cross_an_edit_and_leave_the_past_as_it_was(tmp_path):
    desk = Desk(tmp_path, [DYING])
    before = desk.play("1", "note port 8443", "done", "1", "1").transcript
    desk.edit_script("Paste it", "Send the lot")
    desk.edit_script("The port is 8443.", "Hello.")
    desk.edit_script("After the death.", "Later.")
    session = desk.play("undo", "undo")
    assert (choices(session), session.transcript, copies(desk)) == (["Go on"], before, [])
    session = desk.play("rewind 1")
    assert [(each.text, each.kept) for each in session.prompt().items] == [("The port is 8443.", False)]
    assert session.transcript == before[: len(session.transcript)]


def test_an_undo_beyond_the_stored_ones_plays_the_moves_again_and_says_if_they_differ(tmp_path):
    desk = Desk(tmp_path, ["Once.\n- (top)\n+ [Again] -> top"])
    desk.play(*["1"] * 9)
    assert (len(desk.play(*["undo"] * 7).history.moves), copies(desk)) == (2, [])
    desk.play(*["1"] * 9)
    desk.edit_script("Once.", "Long ago.")
    told = desk.play(*["undo"] * 5).send("undo")
    assert "played again" in told[0].message
    assert len(copies(desk)) == 1


def test_loading_runs_no_ink(desk, monkeypatch):
    before = desk.play(*INTO_THE_CELLAR)
    monkeypatch.setattr("lastwords.ink.runtime.Runtime.step", None)
    after = desk.play()
    assert (after.transcript, after.game.choices()) == (before.transcript, before.game.choices())


def test_a_figure_after_repeat_finds_the_lost_line_that_holds_it(tmp_path):
    session = Desk(tmp_path, [DYING]).play("1", "done")
    assert [line.text for line in session.send("repeat 8443")[0].lines] == ["The port is 8443."]
    assert session.send("repeat 44")[0].code == "no_such_line"
    assert said(session.send("repeat 1")) == ["The port is 8443."]


def test_all_of_a_chat_is_stored_but_what_is_made_anew():
    unstored = set(Chat.__struct_fields__) - set(StoredChat.__struct_fields__)
    assert unstored == {"config", "book", "life", "outbox", "quoted", "charged"}


def test_a_game_that_was_never_played_opens_as_the_story_now_does(desk):
    desk.play()
    desk.edit_script("The port is 8443.", "Hello.")
    session = desk.play()
    assert (said(session.transcript), session.notices) == (["Hello."], [])


def test_watching_shows_an_edit_and_keeps_the_place_when_the_moves_no_longer_lead_there(desk):
    desk.play(*INTO_THE_CELLAR)
    desk.edit_script("Plums.", "Pears.")
    with Slot(desk.save) as slot:
        game = WatchedGame(desk.folder, slot, OpenOptions())
        game.start()
        assert "Pears." in said(game.session.transcript)[2]
        desk.edit_script("* [Yes open", "* [Knock]\n- * [Yes open")
        game.reload()
        assert (choices(game.session), game.session.notices) == (ON_OFFER, [game.words("saves.not_replayed")])
