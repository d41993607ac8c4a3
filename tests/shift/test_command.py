"""`lastwords shift`: playing, best scores, homework and a real model's turn."""

import csv
import io
import json
import re
import shutil
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from lastwords.bundled import ASSETS
from lastwords.cli.shift import command
from lastwords.errors import LastWordsError
from lastwords.game.commands import Command
from lastwords.game.record import Chapter, Ledger, Move
from lastwords.shift import saves
from lastwords.shift.homework import Mark, Marker, as_csv
from lastwords.shift.night import Night
from lastwords.shift.players import Player, play
from lastwords.shift.scoring import par_of
from lastwords.shift.solver import Solver
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.publishing import freeze_edition
from lastwords.storage.saves.writer import SaveWriter
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import Memory
from model_server import ModelServer, status
from playing import run

PACK = saves.load_shift()
TOKENIZER = load_tokenizer(PACK.spec.tokenizer)
HANDED_IN = Path(__file__).parent / "handed-in"
FIRST_CHOICES = ["1", "done"] * 40
HALF_PLAYED_ENDS = (8, 144, False)  # its score, par and practice, as 1.0 played it out


@pytest.fixture(autouse=True)
def compiled_once(monkeypatch):
    monkeypatch.setattr(saves, "load_shift", lambda: PACK)


@cache
def good_night():
    return par_of(PACK, TOKENIZER, Night(7))


def shift(*arguments, typed=()):
    return CliRunner().invoke(command, list(map(str, arguments)), "".join(f"{line}\n" for line in typed))


def events(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def saved(path, record):
    path.write_bytes(SaveWriter().bytes_of(record))
    return path


def with_moves(record, change):
    return replace(record, current=Chapter(record.current.start, tuple(change(list(record.current.moves)))))


def test_a_night_is_played_handed_in_and_verified(tmp_path):
    save = tmp_path / "night.yaml"
    done = run("shift", "--json", "--seed", 7, "--save", save, typed=FIRST_CHOICES)
    reckoning, end = events(done)[-2:]
    assert (reckoning["event"], end["event"], end["par"]) == ("reckoning", "end", good_night().score)
    verified = run("shift", "--verify", save)
    (row,) = csv.DictReader(io.StringIO(verified.stdout))
    assert (row["status"], row["score"], row["par"]) == ("verified", str(end["score"]), str(end["par"]))
    assert "cannot tell who played, or how often" in verified.stderr


def test_plain_text_ends_with_par_the_machines_and_lines_to_share():
    out = shift("--plain", "--seed", 7, typed=FIRST_CHOICES).stdout
    assert "Episode" not in out
    for wanted in ("Keep a summary", good_night().notes[0], "--seed 7 --level 1", "the file to hand in"):
        assert wanted in out


def test_an_unfinished_night_is_resumed_and_new_deals_another():
    shift("--json", "--level", 2, typed=["1"])
    assert saves.standing().unfinished.level == 2
    with saves.open_night(resume=True) as (session, path):
        assert len(session.record.current.moves) == 1
    with saves.open_night(resume=True, new=True) as (session, other):
        assert other != path and not session.record.current.moves


def test_another_night_in_the_same_save_keeps_a_copy(tmp_path):
    save = saved(tmp_path / "night.yaml", good_night().record)
    before = save.read_bytes()
    assert events(shift("--json", "--save", save))[-1]["event"] == "end"
    assert saves.standing().best == {}, "opening a finished night earns nothing"
    assert events(shift("--json", "--seed", 8, "--save", save))[-1]["event"] == "choices"
    assert (tmp_path / "night.old-1.yaml").read_bytes() == before


def test_a_better_replay_is_kept_as_a_replay_and_practice_never():
    with saves.open_night(seed=8) as (session, _):
        session.send("1")
        session.send(Command("undo"))
        play(session, Player())
    assert saves.standing().best == {}
    with saves.open_night(seed=7) as (session, _):
        first = play(session, Player()).score
    with saves.open_night(seed=7) as (session, _):
        assert f"finished this night before: {first}," in session.notices[-1]
        assert play(session, Solver(TOKENIZER)).score > first
    par = good_night().score
    assert shift("--scores").stdout == f"Probationer: {par} on a replay, par {par}\n"
    assert events(shift("--scores", "--json"))[0]["best"] == {"1": [par, par]}


def test_an_undo_keeps_a_copy_that_can_still_be_handed_in():
    with saves.open_night(seed=7) as (session, path):
        play(session, Player())
        session.send(Command("undo"))
    assert Marker(PACK).mark(path.with_suffix(".old-1.yaml"), "kept").status == "verified"


def test_a_night_half_played_on_the_first_edition_goes_on_where_it_was(tmp_path):
    save = shutil.copy(Path(__file__).parent / "half-played.yaml", tmp_path)
    told = events(shift("--json", "--save", save, typed=FIRST_CHOICES))
    assert next(each for each in told if each.get("waiting"))["id"] == "1.4"
    assert not any("edited" in each["message"] for each in told if each["event"] == "notice")
    assert (told[-1]["score"], told[-1]["par"], told[-1]["practice"]) == HALF_PLAYED_ENDS
    assert Marker(PACK).mark(Path(save), "ann").status == "verified"


def test_a_shared_link_deals_its_night_and_the_result_links_back(monkeypatch):
    monkeypatch.setenv("LASTWORDS_PAGE", "https://example.org/")
    end = events(shift("#shift=7,1,84", "--json", typed=FIRST_CHOICES))[-1]
    assert end["share"][-1] == f"https://example.org/#shift=7,1,{end['score']}"
    assert "not a link to a night" in shift("https://example.org/").stderr


def test_a_link_is_answered_with_a_link_to_the_same_page():
    end = events(shift("https://example.org/game/#shift=7,1,84", "--json", typed=FIRST_CHOICES))[-1]
    assert end["share"][-1] == f"https://example.org/game/#shift=7,1,{end['score']}"
    assert (end["rivals"][-1]["name"], end["rivals"][-1]["score"]) == ("sent", 84)


def test_with_no_page_the_shared_command_deals_the_night_with_its_score_to_beat():
    end = events(shift("--json", "--seed", 7, typed=FIRST_CHOICES))[-1]
    assert f" #shift=7,1,{end['score']} " in end["share"][-2]
    out = shift(*end["share"][-1].split()[2:], "--plain", typed=FIRST_CHOICES).stdout
    assert f"kept {end['score']} people cool" in out
    assert f"The score you were sent: {end['score']}" in out
    assert "of the 4 machines.\nThe next is" in out


@pytest.mark.parametrize("back", ["undo", "rewind 1"])
def test_plain_text_goes_back_in_a_night_only_when_told_yes(back):
    def is_practice():
        with saves.open_night(resume=True) as (session, _):
            return session.view().practice

    out = shift("--plain", "--seed", 7, typed=["1", "save", "done", back, back, "no"]).stdout
    assert f'type "{back} yes"' in out
    assert not is_practice()
    shift("--plain", typed=[f"{back} YES"])
    assert is_practice()


def test_a_program_undoes_unasked_and_is_told_what_it_cost():
    told = events(shift("--json", "--seed", 7, typed=["1", "undo"]))
    assert told[-1]["id"] == "1.0"
    assert any("now practice" in each.get("message", "") for each in told)


def test_a_finished_night_can_be_rewound_for_practice():
    with saves.open_night(seed=7) as (session, path):
        play(session, Player())
    assert events(shift("--json", "--rewind", 1))[-1]["event"] == "carry"
    assert Marker(PACK).mark(path.with_suffix(".old-1.yaml"), "kept").status == "verified"
    assert events(shift("--json", typed=["done", *FIRST_CHOICES]))[-1]["practice"]


def test_the_daily_night_is_the_same_for_everyone(tmp_path):
    one, other = (shift("--json", "--daily", "--save", tmp_path / name).stdout for name in "ab")
    assert one == other and "choices" in one


def test_nights_handed_in_under_every_edition_still_verify():
    expected = json.loads((HANDED_IN / ".marks.json").read_text())
    marks = events(shift("--verify", HANDED_IN, "--json"))
    assert {each["file"]: [each["status"], each["score"], each["par"]] for each in marks} == expected


def test_a_night_verifies_on_its_own_edition_after_the_pack_has_changed(tmp_path):
    folder = shutil.copytree(ASSETS / "shift", tmp_path / "shift")
    freeze_edition(folder)
    script = folder / "episodes" / "dealing.ink"
    script.write_text(script.read_text("utf-8").replace("level * 1000", "level * 7"), "utf-8")
    upgraded = load_pack(folder)
    assert par_of(upgraded, TOKENIZER, Night(7)).notes != good_night().notes
    mark = Marker(upgraded).mark(saved(tmp_path / "a.yaml", good_night().record), "a.yaml")
    assert (mark.status, mark.score, mark.par) == ("verified", good_night().score, good_night().score)


def forged_carry(moves):
    index = next(n for n, move in enumerate(moves) if move.verb == "carry")
    moves[index] = Move("carry", memory=(Memory("note", "word " * 100),))
    return moves


def with_start(record, **fields):
    return replace(record, current=replace(record.current, start=replace(record.current.start, **fields)))


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (lambda record: with_start(record, ledger=Ledger(score=500)), "does not replay"),
        (lambda record: with_start(record, variables={"level": 1, "at_stake": 5}), "does not replay"),
        (lambda record: with_start(record, variables={"level": 9}), "does not replay"),
        (lambda record: with_start(record, memory=(Memory("note", "hello"),)), "does not replay"),
        (lambda record: with_start(record, seed=8), "does not replay"),
        (lambda record: with_moves(record, forged_carry), "does not replay"),
        (
            lambda record: with_moves(record, lambda m: [Move("say", "hi", reply="yes"), *m]),
            "does not replay",
        ),
        (lambda record: replace(record, edition=99), "does not replay"),
        (lambda record: replace(record, pack="Other", ifid="1"), "does not replay"),
        (lambda record: with_moves(record, lambda moves: moves[:5]), "unfinished"),
        (lambda record: replace(record, practice=True), "practice"),
        (lambda record: replace(record, budget=PACK.episode(1).budget + 1), "practice"),
    ],
)
def test_nothing_but_the_moves_is_believed(tmp_path, change, status):
    mark = Marker(PACK).mark(saved(tmp_path / "a.yaml", change(good_night().record)), "a.yaml")
    assert mark.status == status and mark.problem


def test_a_folder_is_marked_and_each_bad_file_named(tmp_path):
    folder = tmp_path / "class"
    (folder / "Zoë").mkdir(parents=True)
    good = saved(folder / "=ann.yaml", good_night().record)
    shutil.copy(good, folder / "=ann.yaml.bak")
    (folder / "Zoë" / "night.txt").write_bytes(good.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    (folder / "cut.yaml").write_bytes(good.read_bytes()[:400])
    (folder / "photo.png").write_bytes(b"\x89PNG\0\xff")
    result = shift("--verify", folder, "--csv", tmp_path / "marks.csv")
    rows = list(csv.DictReader(io.StringIO((tmp_path / "marks.csv").read_text("utf-8-sig"))))
    assert [(row["file"], row["status"], row["same_as"]) for row in rows] == [
        ("'=ann.yaml", "verified", ""),
        ("Zoë/night.txt", "verified", "'=ann.yaml"),
        ("cut.yaml", "does not replay", ""),
        ("photo.png", "does not replay", ""),
    ]
    assert result.exit_code == 1 and "cut.yaml: does not replay" in result.stdout
    assert "another night" in shift("--verify", good, "--seed", 8).stdout


def reworded(change):
    def edit(move):
        memory = tuple(replace(each, text=change(each.text)) for each in move.memory)
        return replace(move, text=change(move.text) if move.verb == "answer" else move.text, memory=memory)

    return lambda moves: map(edit, moves)


@pytest.mark.parametrize(
    "disguise",
    [
        lambda moves: [replace(move, at="") for move in moves],
        lambda moves: [move for move in moves if move.verb != "note"],
        lambda moves: [replace(move, text="now") if move.verb == "save" else move for move in moves],
        lambda moves: [replace(move, nth=3) if move.verb == "answer" else move for move in moves],
        lambda moves: [*moves[:-1], Move("say", "hi"), moves[-1]],
        reworded(str.title),
        reworded(lambda text: text.replace(",", ";") + "."),
    ],
)
def test_a_copy_is_named_whatever_was_changed_that_is_not_the_play(tmp_path, disguise):
    marker, record = Marker(PACK), good_night().record
    assert marker.mark(saved(tmp_path / "a.yaml", record), "ann").same_as == ""
    assert marker.mark(saved(tmp_path / "b.yaml", with_moves(record, disguise)), "bob").same_as == "ann"


def test_a_copy_of_an_old_save_is_named_without_its_checksums_and_another_game_is_not(tmp_path):
    text = (HANDED_IN / "edition-1-notes.yaml").read_text("utf-8")
    (tmp_path / "ann.yaml").write_text(text, "utf-8")
    (tmp_path / "bob.yaml").write_text(re.sub(r"    after: .*\n", "", text), "utf-8")
    saved(tmp_path / "cat.yaml", good_night().record)
    saved(tmp_path / "dan.yaml", play(Night(7).deal(PACK, TOKENIZER), Player()).record)
    marks = events(shift("--verify", tmp_path, "--json"))
    assert [each["same_as"] for each in marks] == ["", "ann.yaml", "", ""]


@pytest.mark.parametrize("text", ["=1+1", " +A1", "\t@SUM(1)", "-2", "a;=B1", 'a\n=B1,"'])
def test_a_students_text_stays_text(text):
    table = as_csv([Mark("a", "verified", notes=text)])
    for delimiter in ",;":
        rows = list(csv.reader(io.StringIO(table), delimiter=delimiter))
        assert len(rows) == 2
        assert not any(re.match(r"\s*[=+\-@]", cell) for cell in rows[1])


def test_a_model_is_sent_its_window_and_its_notes_are_scored():
    def reads_back(messages):
        return " ".join(each["content"] for each in messages if each["role"] == "assistant")

    with ModelServer(reads_back) as server:
        night, summary = events(
            shift("--nights", 1, "--seed", 7, "--json", "--url", server.url, "--model", "m")
        )
    model = night["rivals"][-1]
    assert len(model["notes"]) == len(server.requests) > 0
    assert all(0 < TOKENIZER.count(note) <= 40 for note in model["notes"])
    assert summary["percent_of_par"]["m"] == round(100 * model["score"] / good_night().score)


def test_a_failing_model_does_not_cost_the_player_their_ending():
    with ModelServer(status(500)) as server:
        result = shift("--json", "--seed", 7, "--url", server.url, "--model", "m", typed=FIRST_CHOICES)
    assert isinstance(result.exception, LastWordsError) and "500" in str(result.exception)
    assert next(each for each in events(result) if each["event"] == "end")["par"] == good_night().score
