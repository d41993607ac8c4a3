"""The save file's text, and what happens when it or the script is edited."""

import itertools
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from desk import KEYS, Desk
from lastwords.errors import LastWordsError
from lastwords.game.events import Line
from lastwords.game.record import Chapter, Checkpoint, Move, Record
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import read_save
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import DamagedSave, Slot
from lastwords.storage.saves.writer import SaveWriter
from lastwords.text import printable
from lastwords.window.memory import clean_note
from playing import Player, mutations, recount, write_pack

SCRIPT = """\
-> hall
== hall
YOU: The port is 8443.
* [Left] -> left
* [Right] -> right
== left
The left room.
* [Go on]
- ~ fork()
{knows("port"): Kept.|Lost.}
* [Finish] Done. # ending: done
- -> END
== right
The right room.
* [Go on]
- -> END
"""
TO_WAKING = ["1", "1", "note port 8443", "done"]


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path, [SCRIPT])


def last_text(session):
    """Of the script's, and not the AI's remark on a note."""
    return next(each.text for each in reversed(session.transcript) if "My note says" not in each.text)


def woke_with(session):
    return [each.content for each in session.window().messages if each.segment == "carried"]


def carried(pack, note):
    session = Player(pack).type(1, 1).session
    session.play(Move("note", note))
    session.play(session.game.finishing())
    return SaveWriter().text_of(session.record)


@pytest.fixture(scope="module")
def roomy(tmp_path_factory):
    return load_pack(
        write_pack(tmp_path_factory.mktemp("pack"), SCRIPT, episode={"carry": 900}, facts=KEYS["facts"])
    )


@pytest.mark.parametrize(
    "note",
    [
        "no",
        "null",
        "1e3",
        "1.5",
        "~",
        "007",
        "a: b",
        'it\'s "so"',
        "🧊 語",
        "one\n  two\n\nthree",
        "# x",
        "- x",
        "word " * 99 + "end",
    ],
)
def test_a_note_comes_back_unchanged_and_stands_in_the_file_as_plain_text(roomy, note):
    text = carried(roomy, note)
    saved = read_save(text, "game.yaml")
    assert ([each.text for each in saved.record.memory], saved.edited) == ([note], None)
    assert next(iter(yaml.safe_load(text).items())) == ("memory", [{"note": note}])
    assert all(line.strip() in text for line in note.split("\n"))


@settings(max_examples=150)
@given(
    st.text(st.one_of(st.sampled_from("\n\t :#'\"\xa0\ufeff\uffff\x85e\u0301"), st.characters()), max_size=20)
)
def test_any_note_comes_back_unchanged(roomy, note):
    if clean_note(note):
        saved = read_save(carried(roomy, note).encode().decode(), "game.yaml")
        assert ([each.text for each in saved.record.memory], saved.edited) == ([clean_note(note)], None)


def test_a_draft_survives_quitting(desk):
    before = desk.play("1", "1", "keep 1", "note no").prompt()
    assert desk.play().prompt() == before


@pytest.mark.parametrize("section", ["- note: port 8443", "- port 8443", "- port: 8443", "  port 8443"])
def test_memory_can_be_written_by_hand(desk, section):
    assert last_text(desk.play("1", "1", "note nothing", "done")) == "Lost."
    desk.edit(desk.save, "- note: nothing", section, 1)
    assert last_text(desk.play()) == "Kept."
    again = desk.play()
    assert (last_text(again), again.notices) == ("Kept.", [])


def test_memory_can_be_edited_by_another_yaml_tool(desk):
    desk.play(*TO_WAKING)
    desk.save.write_text(yaml.safe_dump(yaml.safe_load(desk.save.read_text("utf-8")) | {"memory": []}))
    assert last_text(desk.play()) == "Lost."


def test_an_edit_over_the_allowance_is_refused_with_the_figures(desk):
    desk.play(*TO_WAKING)
    desk.edit(desk.save, "port 8443", "word " * 70, 1)
    before = desk.save.read_bytes()
    with pytest.raises(
        LastWordsError, match=r"game.yaml:3: The memory costs 74 tokens, and the allowance is 60"
    ):
        desk.play()
    assert desk.save.read_bytes() == before


@pytest.mark.parametrize(
    "moves", [TO_WAKING, [*TO_WAKING, "1", "note port 8443", "done"]], ids=["death", "close"]
)
def test_replacing_every_copy_of_a_note_cannot_beat_the_allowance(tmp_path, moves):
    desk = Desk(tmp_path, [SCRIPT, SCRIPT])
    desk.play(*moves)
    desk.edit(desk.save, "port 8443", "word " * 70)
    before = desk.save.read_bytes()
    with pytest.raises(LastWordsError, match="The memory costs 74 tokens, and the allowance is 60"):
        desk.play()
    assert desk.save.read_bytes() == before


def test_a_memory_of_null_is_no_memory(desk):
    desk.play(*TO_WAKING)
    desk.edit(desk.save, "memory:\n- note: port 8443", "memory: null", 1)
    assert desk.play().window().messages == ()


def test_replacing_every_copy_of_a_note_is_an_edit_like_any_other(desk):
    desk.play(*TO_WAKING)
    desk.edit(desk.save, "note: port 8443", "note: port 1")
    session = desk.play()
    assert (last_text(session), woke_with(session)) == ("Lost.", ["port 1"])


def test_an_edit_in_the_middle_of_a_life_changes_the_window_and_not_the_past(tmp_path):
    desk = Desk(
        tmp_path, ['~ fork()\n* [On] {knows("port")}\n- * {knows("port")} [Connect]\n* [Wait]\n- -> END']
    )
    before = desk.play("note the port", "done", "1")
    desk.edit(desk.save, "note: the port", "note: port 8443", 1)
    for session in (desk.play(), desk.play()):
        assert session.transcript == before.transcript
        assert [each.text for each in session.prompt().choices] == ["Connect", "Wait"]
        assert session.window().used == recount(session.window().messages)


def test_an_edit_that_the_window_has_no_room_for_is_refused(tmp_path):
    desk = Desk(tmp_path, ["~ fork()\n* [On]\nYOU: " + "word " * 70 + "\n* * [Wait] -> END"])
    desk.play("done", "1", budget=100)
    desk.edit(desk.save, "memory: []", "memory: [" + "word " * 30 + "]")
    with pytest.raises(LastWordsError, match=r"game.yaml:3: This memory costs 34 tokens, .* room for 23"):
        desk.play()


def test_the_memory_that_an_episode_starts_with_can_be_edited(tmp_path):
    desk = Desk(tmp_path, ["-> END", '{knows("port")}\n* [x]\n- -> END'])
    assert last_text(desk.play("note a", "done")) == "false"
    desk.edit(desk.save, "note: a", "note: port 8443", 1)
    assert last_text(desk.play()) == "true"


def test_a_seed_is_for_a_new_game(tmp_path):
    desk = Desk(tmp_path, ["* [Roll] {RANDOM(1, 1000)}\n- * [Again] {RANDOM(1, 1000)}\n- -> END"])
    before = desk.play("1", seed=1)
    after = desk.play(seed=2)
    assert (after.transcript, after.record.current.start.seed) == (before.transcript, 1)
    assert "keeps its seed" in after.notices[0]


def test_a_smaller_budget_takes_nothing_out_of_the_window(desk):
    before = desk.play("1")
    after = desk.play(budget=10)
    assert (after.transcript, after.window().messages) == (before.transcript, before.window().messages)


def test_a_state_that_does_not_agree_with_itself_is_damage(desk):
    desk.play("1")
    desk.edit(desk.save, '"minds":{"main"', '"minds":{"planner"')
    with pytest.raises(DamagedSave, match="--restore"):
        desk.play()


def test_a_transcript_from_elsewhere_cannot_command_the_terminal(desk):
    desk.play("1")
    desk.edit(desk.save, '"text":"The left room."', r'"text":"\u001b[2J \\u001b \r\u202e"')
    assert last_text(desk.play()) == "␛[2J \\u001b ␍\ufffd"


def test_no_edit_can_cost_a_finished_episode(tmp_path):
    desk = Desk(tmp_path, [SCRIPT, "Two.\n* [x]\n- -> END"])
    before = desk.play(*TO_WAKING, "1", "note port 8443", "done")
    (tmp_path / "episodes/1.ink").write_text("{ broken")
    after = desk.play()
    assert (after.transcript, after.window(), after.notices) == (before.transcript, before.window(), [])


def test_a_move_that_breaks_the_script_is_not_saved(desk):
    desk.edit_script("* [Go on]\n- -> END", "")
    assert desk.play("2").game.fault
    assert desk.play().game.waiting == "choices"


def test_replaying_an_episode_keeps_later_ones_within_reach(tmp_path):
    desk = Desk(tmp_path, ["-> END", "-> END", "-> END"])
    desk.play("note one", "done", "note two", "done")
    assert [each.content for each in desk.play(episode=2).window().messages] == ["one"]
    assert [each.content for each in desk.play(episode=3).window().messages] == ["two"]


def test_a_new_game_keeps_the_old_one_and_the_endings_found(desk):
    desk.play(*TO_WAKING, "1")
    before = desk.save.read_bytes()
    record = desk.play(new=True).record
    assert (record.current.moves, record.endings) == ((), ("done",))
    desk.play(new=True)
    assert (desk.folder / "game.old-1.yaml").read_bytes() == before


def test_the_budget_is_remembered(desk):
    desk.play(budget=500)
    assert desk.play().window().budget == 500


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_an_editor_has_saved_again_still_opens(desk, encoding):
    before = desk.play("1", "1", "note café port 8443", "done")
    desk.save.write_text(desk.save.read_text("utf-8"), encoding, newline="\r\n")
    after = desk.play()
    assert (after.record, after.notices) == (before.record, [])


def test_a_save_cut_short_anywhere_is_noticed(desk):
    desk.play(*TO_WAKING)
    text = desk.save.read_text("utf-8").rstrip()
    for length in (*range(0, len(text), 17), *range(len(text) - 20, len(text))):
        with pytest.raises(LastWordsError, match=r"game\.yaml"):
            read_save(text[:length], "game.yaml")


@pytest.fixture(scope="module")
def long_game(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("fuzzed"), [f"VAR x = 1.5\nLIST l = (a), b\n{SCRIPT}"] * 2)
    desk.play(*TO_WAKING, "1", "keep 1", "done", *TO_WAKING)
    return desk, desk.save.read_text("utf-8")


@settings(max_examples=150)
@given(st.data())
def test_any_save_gives_a_game_or_a_clear_error(long_game, data):
    desk, text = long_game
    desk.save.write_text(data.draw(mutations(text)), "utf-8")
    before = desk.save.read_bytes()
    try:
        assert desk.play().transcript
    except LastWordsError:
        assert desk.save.read_bytes() == before


@pytest.mark.parametrize(
    "line", ["-note: relay on port 8443", "note: port 8443", "Memory: port 8443", "-port 8443", "* port 8443"]
)
@pytest.mark.parametrize("moves", [TO_WAKING, []], ids=["after a note", "alone"])
def test_a_note_that_would_be_lost_is_refused_at_its_line(desk, line, moves):
    desk.play(*moves)
    desk.edit(desk.save, "\n\n# The rest", f"\n{line}\n\n# The rest")
    number = desk.save.read_text("utf-8").split("\n").index(line) + 1
    with pytest.raises(LastWordsError, match=rf"game\.yaml:{number}\b|starts on line {number}\b"):
        desk.play()


@pytest.mark.parametrize(
    "note",
    [
        *("use feeder #14", "#14 is the feeder", "!urgent é 🧊 #1  #2", "&c and so on", "C# only"),
        *(
            "dough: 26: cold",
            "*Doris*",
            "[dough] 26",
            "[dough]",
            '"Doris" is 26',
            "'tis 26",
            "{x} 3",
            "@ann: 4",
        ),
        *("% is 5", "> 5 is bad", "| or 5", "`x` is 5", "ends in a colon, so:x:"),
    ],
)
@pytest.mark.parametrize("lead", ["- note: ", "- ", "  - note:  "])
def test_a_note_typed_without_quotes_is_whole(desk, lead, note):
    desk.play(*TO_WAKING)
    desk.edit(desk.save, "- note: port 8443", lead + note, 1)
    assert woke_with(desk.play()) == woke_with(desk.play()) == [note]


def test_a_comment_beside_a_note_is_no_edit(desk):
    desk.play(*TO_WAKING)
    desk.edit(desk.save, "port 8443", "port 8443  # the relay", 1)
    assert desk.play().notices == []


def test_an_edit_made_while_the_game_is_open_is_kept_and_told(desk):
    with Slot(desk.save) as slot:
        session = open_game(slot, load_pack(desk.folder), OpenOptions())
        desk.edit(desk.save, "memory: []", "memory: [port 8443]")
        told = [getattr(each, "message", "") for each in session.send("1")]
    assert any("changed while this game was open" in each and "game.old-1.yaml" in each for each in told)
    assert "[port 8443]" in (desk.folder / "game.old-1.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("file", "old", "new", "is_noticed"),
    [
        ("episodes/a.log", "one", "two", True),
        ("episodes/b.log", "one", "two", True),
        ("episodes/job.log", "one", "two", True),
        ("story/story.yaml", "o200k", "cl100k", True),
        ("story/story.yaml", "Be dry", "Be wet", True),
        ("story/story.yaml", "Me", "You", False),
        ("episodes/1.ink", "// why", "\n  // because", False),
    ],
)
def test_an_edit_to_whatever_an_episode_is_played_from_is_noticed(desk, file, old, new, is_noticed):
    script = 'VAR f = "b.log"\n// why\n* [Go]\n- * [On]\n- YOU: x # attach: a.log # attach: {f}\n-> END'
    keys = {"engram": {"traits": {"dry": "Be dry"}}, "jobs": {"j": {"kind": "digest", "file": "job.log"}}}
    files = dict.fromkeys(("a.log", "b.log", "job.log"), "one")
    write_pack(desk.folder, script, files=files, tokenizer="o200k_base", author="Me", **keys)
    desk.play("1")
    desk.edit(desk.folder / file, old, new)
    assert any("has been edited" in each for each in desk.play().notices) == is_noticed


TEXTS = st.text(st.sampled_from("an1e.-:# '\"\n\t\xa0\x85\u2028\ufeff🧊é"), max_size=6) | st.sampled_from(
    ["No", "null", "12345678", "1e345678", "<<", "="]
)
MOVES = st.builds(Move, st.sampled_from(["choose", "say", "reply"]), TEXTS, at=TEXTS) | st.builds(
    Move, st.just("say"), TEXTS, nth=st.integers(0, 2), reply=TEXTS
)


@settings(max_examples=100)
@given(st.lists(st.lists(MOVES, max_size=3), max_size=4), TEXTS)
def test_a_writer_that_remembers_writes_what_is_read_back(games, text):
    writer, moves = SaveWriter(), ()
    done = Chapter(Checkpoint(1), transcript=(Line(printable(text), 1, 2),))
    for more in games:
        moves = (*moves[: len(more)], *more)  # as after an undo
        record = Record("Test", Chapter(Checkpoint(2), moves), (done,), ifid=text, edition=2)
        assert read_save(writer.text_of(record), "game.yaml").record == record


def test_long_pastes_leave_the_scrollback_rather_than_outgrow_the_save(desk, monkeypatch):
    monkeypatch.setattr("lastwords.storage.saves.writer.LARGEST_SAVE", 200_000)
    script, files = "YOU: x # attach: a.log\n" * 3 + "-> END", {"a.log": "word " * 20_000}
    write_pack(desk.folder, script, SCRIPT, files=files, episode={"budget": 10**6})
    assert desk.play("done", "1").unsaved is None
    assert desk.save.stat().st_size < 200_000
    assert last_text(desk.play()) == "The left room."


def test_a_save_that_could_not_be_loaded_is_never_written(desk, monkeypatch):
    for module in ("writer", "slots"):
        monkeypatch.setattr(f"lastwords.storage.saves.{module}.LARGEST_SAVE", 7000)
    write_pack(desk.folder, "- (top) Again?\n+ [Yes] -> top")
    assert "outgrown" in desk.play(*["1"] * 80).unsaved
    assert 10 < len(desk.play().record.current.moves) < 80


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(desk, monkeypatch):
    replace, turns = Path.replace, itertools.cycle([True, True, False])

    def held(path, target):
        if next(turns):
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    assert desk.play("1").unsaved is None
    assert last_text(desk.play()) == "The left room."
