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
from lastwords.game.record import Ledger, Move
from lastwords.shift import desk
from lastwords.shift.homework import Mark, Marker, as_csv
from lastwords.shift.night import Night
from lastwords.shift.players import Player, play
from lastwords.shift.solver import Solver
from lastwords.shift.verdict import par_of
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.publishing import freeze_edition
from lastwords.storage.saves.writer import SaveWriter
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import Memory
from model_server import ModelServer, status
from playing import run

PACK = desk.load_shift()
TOKENIZER = load_tokenizer(PACK.spec.tokenizer)
HANDED_IN = Path(__file__).parent / "handed-in"
FIRST_CHOICES = ["1", "done"] * 40


@pytest.fixture(autouse=True)
def compiled_once(monkeypatch):
    monkeypatch.setattr(desk, "load_shift", lambda: PACK)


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
    return replace(record, current=replace(record.current, moves=tuple(change(list(record.current.moves)))))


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
    for wanted in ("Keep a summary", good_night().notes[0], "--seed 7 --level 1", "the file to hand in"):
        assert wanted in out


def test_an_unfinished_night_is_resumed_and_new_deals_another():
    shift("--json", "--level", 2, typed=["1"])
    assert desk.standing().unfinished == 2
    with desk.open_night(resume=True) as (session, path):
        assert len(session.record.current.moves) == 1
    with desk.open_night(resume=True, new=True) as (session, other):
        assert other != path and not session.record.current.moves


def test_another_night_in_the_same_save_keeps_a_copy(tmp_path):
    save = saved(tmp_path / "night.yaml", good_night().record)
    before = save.read_bytes()
    assert events(shift("--json", "--save", save))[-1]["event"] == "end"
    assert desk.standing().best == {}, "opening a finished night earns nothing"
    assert events(shift("--json", "--seed", 8, "--save", save))[-1]["event"] == "choices"
    assert (tmp_path / "night.old-1.yaml").read_bytes() == before


def test_a_night_counts_the_first_time_and_practice_never():
    with desk.open_night(seed=8) as (session, _):
        session.send("1")
        session.send("undo")
        play(session, Player())
    assert desk.standing().best == {}
    with desk.open_night(seed=7) as (session, _):
        first = play(session, Player()).score
    with desk.open_night(seed=7) as (session, _):
        assert play(session, Solver(PACK, TOKENIZER)).score > first
    assert desk.standing().best == {1: (first, good_night().score)}
    assert f"par {good_night().score}" in shift("--scores").stdout


def test_a_finished_night_can_be_rewound_for_practice():
    with desk.open_night(seed=7) as (session, path):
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
        (lambda record: replace(record, format=1), "does not replay"),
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
