"""The save file's text, and what happens when it or the script is edited."""

import itertools
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.errors import LastWordsError
from lastwords.game.commands import obey
from lastwords.game.events import Line
from lastwords.game.record import Chapter, Checkpoint, Move, Record
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import SaveWriter, read_save
from lastwords.storage.saves.games import Wishes, open_game
from lastwords.storage.saves.slots import Slot
from lastwords.window.memory import clean_note
from playing import Player, mutations, write_pack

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
KEYS = {"facts": {"port": {"match": ["port 8443"]}}, "episode": {"carry": 60}}
TO_WAKING = ["1", "1", "note port 8443", "done"]


class Desk:
    def __init__(self, folder, scripts=(SCRIPT,)):
        self.folder, self.save = folder, folder / "game.yaml"
        write_pack(folder, *scripts, **KEYS)

    def play(self, *commands, **wishes):
        with Slot(self.save) as slot:
            session = open_game(slot, load_pack(self.folder), Wishes(**wishes))
            for command in commands:
                obey(session, command)
        return session

    def edit(self, path, old, new, count=-1):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, count), "utf-8")

    def edit_script(self, old, new):
        self.edit(self.folder / "episodes/1.ink", old, new)


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def last_text(session):
    return session.transcript[-1].text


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


@pytest.mark.parametrize(
    "above", ["Fire Bob?\n* [Yes] Fired.\n* [No]\n- Tea?", "Tea?\n* [Yes] Fired."], ids=["question", "choice"]
)
def test_a_new_choice_in_the_same_words_is_not_taken_for_the_old(tmp_path, above):
    desk = Desk(tmp_path, ["Tea?\n* [Yes] Poured.\n* [No]\n- * [Leave] -> END"])
    desk.play("1")
    desk.edit_script("Tea?", above)
    session = desk.play()
    assert (session.dropped, last_text(session)) == (1, above.partition("\n")[0])


def test_the_memory_that_an_episode_starts_with_can_be_edited(tmp_path):
    desk = Desk(tmp_path, ["-> END", '{knows("port")}\n* [x]\n- -> END'])
    assert last_text(desk.play("note a", "done")) == "false"
    desk.edit(desk.save, "note: a", "note: port 8443", 1)
    assert last_text(desk.play()) == "true"


@pytest.mark.parametrize(
    ("old", "new"),
    [("* [Left]", "* [Up] -> right\n* [Left]"), ("left\n", "west\n"), ("The left room.", "A room.")],
    ids=["choice added", "knot renamed", "line reworded"],
)
def test_an_edit_that_leaves_the_moves_alone_costs_nothing_and_is_mentioned(desk, old, new):
    desk.play(*TO_WAKING)
    desk.edit_script(old, new)
    session = desk.play()
    assert (last_text(session), session.dropped) == ("Kept.", 0)
    assert "script has changed" in session.notices[0]


@pytest.mark.parametrize(
    ("old", "new", "resumes_at"),
    [("[Left]", "[West]", "The port is 8443."), ("[Left] -> left", "[Left] -> right", "The right room.")],
    ids=["choice reworded", "the same words in another room"],
)
def test_the_game_stops_at_the_last_move_that_matches_and_keeps_the_old_file(desk, old, new, resumes_at):
    desk.play(*TO_WAKING)
    before = desk.save.read_bytes()
    desk.edit_script(old, new)
    session = desk.play()
    assert last_text(session) == resumes_at
    assert "last point that still matches" in session.notices[0]
    assert (desk.folder / "game.old-1.yaml").read_bytes() == before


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
    for length in range(len(text)):
        with pytest.raises(LastWordsError, match=r"game\.yaml"):
            read_save(text[:length], "game.yaml")


@pytest.fixture(scope="module")
def long_game(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("fuzzed"), [f"VAR x = 1.5\nLIST l = (a), b\n{SCRIPT}"] * 2)
    desk.play(*TO_WAKING, "1", "keep 1", "done", *TO_WAKING)
    return desk, desk.save.read_text("utf-8")


@settings(max_examples=300)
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
    "note", ["use feeder #14", "#14 is the feeder", "!urgent é 🧊 #1  #2", "&c and so on", "C# only"]
)
@pytest.mark.parametrize("lead", ["- note: ", "- ", "  - note:  "])
def test_a_note_typed_without_quotes_is_whole(desk, lead, note):
    desk.play(*TO_WAKING)
    desk.edit(desk.save, "- note: port 8443", lead + note, 1)
    assert desk.play().held() == desk.play().held() == {note}


def test_a_comment_beside_a_note_is_no_edit(desk):
    desk.play(*TO_WAKING)
    desk.edit(desk.save, "port 8443", "port 8443  # the relay", 1)
    assert desk.play().notices == []


def test_an_edit_made_while_the_game_is_open_is_kept_and_told(desk):
    with Slot(desk.save) as slot:
        session = open_game(slot, load_pack(desk.folder), Wishes())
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
@pytest.mark.parametrize("format", [1, 2])
def test_an_edit_to_whatever_an_episode_is_played_from_is_noticed(desk, format, file, old, new, is_noticed):
    script = 'VAR f = "b.log"\n// why\n* [Go]\n- * [On]\n- YOU: x # attach: a.log # attach: {f}\n-> END'
    keys = {"engram": {"traits": {"dry": "Be dry"}}, "jobs": {"j": {"kind": "digest", "file": "job.log"}}}
    files = dict.fromkeys(("a.log", "b.log", "job.log"), "one")
    write_pack(desk.folder, script, files=files, format=format, tokenizer="o200k_base", author="Me", **keys)
    desk.play("1")
    desk.edit(desk.folder / file, old, new)
    assert ["script has changed" in each for each in desk.play().notices] == [True] * is_noticed


TEXTS = st.text(st.sampled_from("an1e.-:# '\"\n\t\xa0\x85\u2028\ufeff🧊é"), max_size=6) | st.sampled_from(
    ["No", "null", "12345678", "1e345678", "<<", "="]
)
MOVES = st.builds(
    Move, st.sampled_from(["choose", "say", "reply"]), TEXTS, at=TEXTS, after=TEXTS
) | st.builds(Move, st.just("say"), TEXTS, nth=st.integers(0, 2), reply=TEXTS)


@settings(max_examples=100)
@given(st.lists(st.lists(MOVES, max_size=3), max_size=4), TEXTS, st.sampled_from([1, 2]))
def test_a_writer_that_remembers_writes_what_is_read_back(games, text, format):
    writer, moves = SaveWriter(), ()
    done = Chapter(Checkpoint(1), transcript=(Line(text, 1, 2),))
    for more in games:
        moves = (*moves[: len(more)], *more)  # as after an undo
        record = Record("Test", Chapter(Checkpoint(2), moves), (done,), format=format, ifid=text, edition=2)
        assert read_save(writer.text_of(record), "game.yaml").record == record


@pytest.mark.parametrize("format", [1, 2])
def test_long_pastes_leave_the_scrollback_rather_than_outgrow_the_save(desk, monkeypatch, format):
    monkeypatch.setattr("lastwords.storage.saves.writer.LARGEST_SAVE", 200_000)
    script, files = "YOU: x # attach: a.log\n" * 3 + "-> END", {"a.log": "word " * 20_000}
    write_pack(desk.folder, script, SCRIPT, files=files, episode={"budget": 10**6}, format=format)
    assert desk.play("done", "1").unsaved is None
    assert desk.save.stat().st_size < 200_000
    assert last_text(desk.play()) == "The left room."


@pytest.mark.parametrize(("limit", "most"), [("LARGEST_SAVE", 1500), ("MOST_VALUES", 150)])
def test_a_save_that_could_not_be_loaded_is_never_written(desk, monkeypatch, limit, most):
    for module in ("saves.writer", "saves.slots", "yaml_text"):
        monkeypatch.setattr(f"lastwords.storage.{module}.{limit}", most, raising=False)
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
