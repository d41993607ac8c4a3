import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from lastwords.errors import LastWordsError
from lastwords.storage.mailbox import watcher as watcher_module
from lastwords.storage.mailbox.watcher import Watcher, find_tasks
from playing import LASTWORDS, run, run_json, write_pack

JOB = {"kind": "count", "file": "inputs/app.log", "pattern": "café"}
TEXT = json.dumps(JOB, ensure_ascii=False)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or file types")


@pytest.fixture
def tasks(tmp_path):
    folder = tmp_path / "game.yaml.files" / "tasks"
    for name in ("pending", "inputs"):
        (folder / name).mkdir(parents=True)
    (folder / "inputs" / "app.log").write_text("Café\ntea\ncafé\n", encoding="utf-8")
    (tmp_path / "outside.log").write_text("café\n", encoding="utf-8")
    return folder


@pytest.fixture
def start():
    """Starts real processes, and leaves none behind."""
    processes = []

    def start(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"} | options
        processes.append(subprocess.Popen([*LASTWORDS, *map(str, arguments)], **options))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


def post(tasks, data=TEXT, name="job.json", age=0):
    path = tasks / "pending" / name
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    os.utime(path, (time.time() - age,) * 2)
    return path


def sweep(tasks):
    return [(each.what, each.detail) for each in Watcher(find_tasks(tasks)).sweep()]


def names(folder):
    return sorted(path.name for path in folder.glob("*"))


def results(tasks):
    return {path.name: json.loads(path.read_bytes())["result"] for path in (tasks / "completed").iterdir()}


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def why_rejected(tasks):
    ((what, problem),) = sweep(tasks)
    assert (what, names(tasks / "pending"), results(tasks)) == ("rejected", [], {})
    assert names(tasks / "rejected") == ["job.json", "job.txt"]
    assert (tasks / "rejected" / "job.txt").read_text(encoding="utf-8") == f"{problem}\n"
    assert problem.startswith("job.json")
    return problem


def test_once_does_what_is_pending_and_says_so(tasks):
    post(tasks)
    post(tasks, '{"kind": "shell", "file": "\\u001b[2J"}', "bad.json")
    post(tasks, '{"kind": "cou', "slow.json", age=-5)
    post(tasks, "a draft", "next.tmp")
    done = run("watcher", tasks.parent, "--once")
    assert (done.returncode, results(tasks)) == (0, {"job.json": "2"})
    assert "Completed job.json: 2" in done.stdout and "1 job done" in done.stdout
    assert "Set aside bad.json: unknown value 'shell' for `kind`" in done.stdout
    assert "next.tmp" in names(tasks / "pending")


@pytest.mark.parametrize("path", ["game.yaml", "game.yaml.files", "game.yaml.files/tasks", "."])
def test_any_natural_name_for_the_mailbox_will_do(tasks, tmp_path, path):
    (tmp_path / "game.yaml").touch()
    assert find_tasks(tmp_path / path).root == tasks.resolve()


def test_anything_else_is_refused_with_the_fix(tasks, tmp_path):
    (tmp_path / "other.yaml.files").mkdir()
    problems = {"absent": "no such save", "outside.log": "no mailbox here", ".": "more than one save"}
    for path, problem in problems.items():
        with pytest.raises(LastWordsError, match=problem):
            find_tasks(tmp_path / path)
    assert run("watcher", tmp_path / "absent").returncode == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_manifest_and_its_input_may_be_saved_as_windows_saves_them(tasks, encoding):
    post(tasks, f"{TEXT}\r\n".replace("inputs/", "inputs\\\\").encode(encoding), "JOB.JSON")
    (tasks / "inputs" / "app.log").write_bytes("Café\r\ntea\r\n".encode(encoding))
    assert sweep(tasks) == [("completed", "1")]


@pytest.mark.parametrize("minutes", ["10", 10.0])
def test_minutes_may_be_spelt_as_other_programs_spell_them(tasks, minutes):
    post(tasks, json.dumps(JOB | {"minutes": minutes}))
    assert sweep(tasks) == [("completed", "2")]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        ('{"kind": "count",\n\n "file": oops}', "job.json:3: JSON is malformed"),
        (TEXT + "}", "trailing characters"),
        ("nonsense", "JSON"),
        ("[]", "Expected `object`"),
        ("{}", "missing required field `kind`"),
        ('{"kind": "shell", "file": "x"}', "search, count or digest"),
        ('{"kind": "count", "file": "x", "command": "true"}', "unknown field `command`"),
        ('{"kind": "count", "file": 7}', "Expected `str`"),
        ('{"kind": "count", "file": "x", "minutes": 1e999}', "minutes"),
        ('{"kind": "count", "file": "\\ud800 is half a character"}', "surrogate"),
        (TEXT + " " * 70_000, "limit of 64 KB"),
        ("[" * 60_000, "Expected `object`"),
        ('{"pattern":' * 5000, "Expected `str`"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d\x8f\x90\x9d" * 2, "Save the file as UTF-8"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_bad_manifest_is_set_aside_whole_with_the_reason(tasks, data, problem):
    original = post(tasks, data).read_bytes()
    assert problem in why_rejected(tasks)
    assert (tasks / "rejected" / "job.json").read_bytes() == original


@pytest.mark.parametrize(
    ("file", "problem"),
    [
        ("../../outside.log", "leads outside"),
        ("inputs\\..\\..\\..\\outside.log", "leads outside"),
        ("{absolute}", "leads outside"),
        ("C:outside.log", "leads outside"),
        ("inputs/absent.log", "no such file"),
        ("inputs", "not a file"),
        ("", "not a file"),
        ("a\0b", "not a usable path"),
        ("x" * 5000, "cannot be read"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_job_reads_only_a_file_in_the_folder(tasks, tmp_path, file, problem):
    post(tasks, json.dumps(JOB | {"file": file.format(absolute=tmp_path / "outside.log")}))
    assert problem in why_rejected(tasks)


def test_a_link_does_not_lead_a_job_outside(tasks, tmp_path, link):
    link(tasks / "inputs" / "up", tmp_path)
    post(tasks, json.dumps(JOB | {"file": "inputs/up/outside.log"}))
    assert "leads outside" in why_rejected(tasks)


def test_a_manifest_that_is_a_link_is_not_followed(tasks, tmp_path, link):
    (tmp_path / "theirs.json").write_text(TEXT, encoding="utf-8")
    link(tasks / "pending" / "job.json", tmp_path / "theirs.json")
    assert "plain file" in why_rejected(tasks)
    assert (tmp_path / "theirs.json").exists()


def test_a_folder_that_is_a_link_is_refused(tasks, tmp_path, link):
    link(tasks / "completed", tmp_path)
    with pytest.raises(LastWordsError, match="Make it a real folder"):
        sweep(tasks)


@posix_only
@pytest.mark.parametrize("pipe", ["pending/job.json", "inputs/app.log"])
def test_a_pipe_does_not_keep_it_waiting(tasks, pipe):
    post(tasks)
    (tasks / pipe).unlink()
    os.mkfifo(tasks / pipe)
    assert "file" in why_rejected(tasks)


def test_a_huge_input_is_refused(tasks):
    post(tasks)
    os.truncate(tasks / "inputs" / "app.log", 65 * 2**20)
    assert "limit of 64 MB" in why_rejected(tasks)


@posix_only
def test_the_longest_and_oddest_names_work(tasks):
    post(tasks, name="x" * 250 + ".json")
    post(tasks, "[]   ", "é" * 125 + ".json")
    post(tasks, name="\x1b[2J\n.json")
    done = run("watcher", tasks, "--once")
    assert (len(results(tasks)), names(tasks / "pending")) == (2, [])
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_manifest_is_left_at_every_byte_of_its_writing(tasks, encoding):
    data = json.dumps(
        {"pattern": "é🫖", "minutes": 12, "kind": "count", "file": "inputs/app.log"}, ensure_ascii=False
    ).encode(encoding)
    for length in range(len(data)):
        post(tasks, data[:length])
        assert [what for what, _ in sweep(tasks)] == ["unfinished"], data[:length]
    post(tasks, data)
    assert sweep(tasks) == [("completed", "0")]


def test_a_manifest_that_nobody_finishes_is_set_aside_in_the_end(tasks):
    post(tasks, TEXT[:20], age=60)
    assert "stops before its end" in why_rejected(tasks)


def test_nothing_is_overwritten_when_a_name_is_used_again(tasks):
    for data in (TEXT, TEXT.replace("café", "tea"), "[1, 2]"):
        post(tasks, data)
        sweep(tasks)
    assert results(tasks) == {"job.json": "2"}
    assert names(tasks / "rejected") == ["job-2.json", "job-2.txt", "job.json", "job.txt"]
    assert "already has another result" in (tasks / "rejected" / "job.txt").read_text()


def test_a_death_between_the_result_and_the_manifest_gives_no_second_result(tasks):
    post(tasks)
    sweep(tasks)
    written = (tasks / "completed" / "job.json").stat().st_mtime_ns
    post(tasks)
    assert (sweep(tasks), names(tasks / "pending")) == ([], [])
    assert (tasks / "completed" / "job.json").stat().st_mtime_ns == written


def test_a_job_that_is_taken_back_while_it_runs_gets_no_result(tasks, monkeypatch):
    manifest, read_input = post(tasks), watcher_module.read_input
    monkeypatch.setattr(watcher_module, "read_input", lambda *given: manifest.unlink() or read_input(*given))
    assert (sweep(tasks), results(tasks)) == ([], {})


def test_it_waits_for_a_file_that_windows_holds_open(tasks, monkeypatch):
    refusals, unlink = [PermissionError()] * 2, Path.unlink

    def unlink_when_closed(path, **options):
        if path.name == "job.json" and refusals:
            raise refusals.pop()
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", unlink_when_closed)
    post(tasks)
    assert (sweep(tasks), names(tasks / "pending"), refusals) == ([("completed", "2")], [], [])


def post_many(tasks, count):
    (tasks / "inputs" / "app.log").write_text("".join(f"<{n}>\n" * (n % 7) for n in range(count)))
    for n in range(count):
        post(tasks, json.dumps(JOB | {"pattern": f"<{n}>"}), f".{n}").rename(tasks / "pending" / f"{n}.json")
    return {f"{n}.json": str(n % 7) for n in range(count)}


def test_two_watchers_give_each_job_one_result(tasks, start):
    watchers = [start("watcher", tasks) for _ in range(2)]
    assert all(each.stdout.readline().startswith("Watching") for each in watchers)
    expected = post_many(tasks, 300)
    until(lambda: not names(tasks / "pending"))
    for each in watchers:
        each.terminate()
    said = [line for each in watchers for line in each.stdout if line.startswith("Completed")]
    assert results(tasks) == expected
    assert len(said) == len(set(said))
    assert not (tasks / "rejected").exists()


def test_watchers_that_are_killed_leave_only_whole_results_and_lose_no_job(tasks, start):
    expected = post_many(tasks, 600)
    for _ in range(4):
        watcher = start("watcher", tasks, "--once")
        watcher.stdout.readline()
        watcher.kill()
        watcher.wait()
        assert results(tasks).items() <= expected.items()
        assert {*results(tasks), *names(tasks / "pending")} == expected.keys()
    sweep(tasks)
    assert (results(tasks), names(tasks / "pending")) == (expected, [])


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_cleanly(tasks, start, number):
    watcher = start("watcher", tasks)
    watcher.stdout.readline()
    post(tasks)
    assert watcher.stdout.readline() == "Completed job.json: 2\n"
    watcher.send_signal(number)
    assert (watcher.stdout.read(), watcher.wait()) == ("1 job done.\n", 0)


@pytest.fixture
def pack(tmp_path):
    script = '-> a\n== a\n+ [Post]\n~ post_job("j")\n+ [Wait]\n~ wait_for("j")\n~ read_mail("j")\n- -> a'
    jobs = {"j": {"kind": "search", "file": "a.log", "pattern": "cello"}}
    return write_pack(tmp_path / "pack", script, files={"a.log": "urn\ncello 19\n"}, jobs=jobs)


def test_it_does_the_job_of_a_game_that_was_killed(pack, tmp_path, start):
    save, tasks = tmp_path / "killed.yaml", tmp_path / "killed.yaml.files" / "tasks"
    game = start("play", pack, "--json", "--save", save, stdin=subprocess.PIPE)
    print(1, file=game.stdin, flush=True)
    assert any('"job"' in line for line in game.stdout)
    game.kill()
    game.wait()
    assert "1 job done" in run("watcher", save, "--once").stdout
    assert list(results(tasks).values()) == ["cello 19"]
    assert "j result:\ncello 19" in [each.get("text") for each in run_json(pack, save, typed=[2])]


def test_a_game_racing_two_watchers_ends_as_it_would_alone(pack, tmp_path, start):
    def finish(name):
        told = run_json(pack, tmp_path / name, typed=[1, 1, "undo", 2, "undo", 1, "undo", "undo", 1, 2] * 6)
        files = Path(tmp_path, f"{name}.files", "tasks").glob("*/*")
        return told, {(path.parent.name, path.name): path.read_bytes() for path in files}

    (tmp_path / "raced.yaml.files").mkdir()
    watchers = [start("watcher", tmp_path / "raced.yaml.files") for _ in range(2)]
    assert all(each.stdout.readline().startswith("Watching") for each in watchers)
    assert finish("raced.yaml") == finish("alone.yaml")
    assert all(each.poll() is None for each in watchers)
