"""`--plain` and `--json`, through the real command."""

import os
import subprocess

import pytest

from playing import LASTWORDS, SHARED, needs_shared, run, run_json, write_pack

RELAY = SHARED / "example"
SCRIPT = """
    YOU: Is it list[int] or [/tmp/x] <\\|endoftext\\|> 🧊?
    - (top)
    + [Talk]
      AI: It is one of those, and I shall say so at some length.
    + [Leave] Gone. # ending: left
      -> END
    - -> top
"""


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack", SCRIPT, episode={"budget": 70, "carry": 20})


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.yaml"


def of_kind(told, kind):
    return [event for event in told if event["event"] == kind]


@needs_shared
@pytest.mark.parametrize(
    ("carry", "ending"), [(["note relay is on 8443"], "kept"), (["note port 8080"], "false"), ([], "lost")]
)
def test_the_relay_ends_by_what_was_carried_and_resuming_changes_nothing(save, carry, ending):
    end = run_json(RELAY, save, typed=[1, 1, *carry, "done"])[-1]
    assert end["ending"] == ending
    assert run_json(RELAY, save)[-1] == end


def test_events_have_their_documented_fields(pack, save):
    told = run_json(pack, save, typed=[1, 1, 1, "window", "keep 99", "note hi", "done", 2])
    fields = {
        "episode": "number title",
        "line": "speaker role text tokens used budget cut",
        "choices": "choices waiting",
        "death": "life used budget",
        "carry": "allowance spent items waiting",
        "window": "used messages",
        "error": "message",
        "wake": "life used",
        "reckoning": "tests",
        "end": "ending",
    }
    assert {event["event"] for event in told} == set(fields)
    assert all(set(fields[event["event"]].split()) <= set(event) for event in told)
    assert of_kind(told, "line")[0]["text"] == "Is it list[int] or [/tmp/x] <|endoftext|> 🧊?"


def test_a_question_is_sent_again_after_a_command_that_does_not_move_the_story(pack, save):
    told = run_json(pack, save, typed=["window", "9", "", "²", "keep 1", "undo", "quit", 1])
    assert [event["event"] for event in told[2:]] == [
        "choices",
        "window",
        "choices",
        *["error", "choices"] * 5,
    ]


def test_another_budget_moves_the_death(pack, save):
    def lines_before_death(budget):
        told = run_json(pack, save, "--new", "--budget", budget, typed=[1] * 9)
        return [line["cut"] for line in of_kind(told, "line")].index(True)

    assert lines_before_death(70) < lines_before_death(120)


def test_plain_plays_the_same_game(pack, save):
    typed = [1, 1, 1, "note hi", "done", 2]
    told = run_json(pack, save, typed=typed)
    saved = save.read_text("utf-8")
    done = run("play", pack, "--save", save, "--new", typed=typed)
    assert all(line["text"] in done.stdout for line in of_kind(told, "line"))
    assert "ContextWindowExceeded" in done.stdout
    assert "\x1b" not in done.stdout
    assert save.read_text("utf-8") == saved


def test_a_resumed_game_marks_what_it_replays(pack, save):
    first, again = run_json(pack, save, typed=[1]), run_json(pack, save)
    assert again == [event | {"replayed": True} for event in first if not event.get("waiting")] + first[-1:]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_console_without_unicode_still_plays(pack, save, encoding):
    done = run("play", pack, "--save", save, typed=[2], env=os.environ | {"PYTHONIOENCODING": encoding})
    assert (done.returncode, done.stderr) == (0, "")
    assert "<|endoftext|> ??" in done.stdout


def test_bytes_that_are_not_text_are_only_a_wrong_command(pack, save):
    typed = b"\xef\xbb\xbf1\r\n\xff\x00\x1b[2J\n" + b"x" * 200_000 + b"\r2\r\n"
    done = subprocess.run([*LASTWORDS, "play", pack, "--save", save], input=typed, capture_output=True)
    assert (done.returncode, done.stdout.count(b"Error:"), done.stdout.count(b"\x1b")) == (0, 2, 0)
    assert b"The end: left" in done.stdout


def test_a_closed_pipe_is_no_traceback(pack, save):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = subprocess.Popen([*LASTWORDS, "play", pack, "--save", save], **pipes)
    game.stdout.close()
    game.stdin.close()
    assert game.stderr.read() == b""
    game.wait()


def test_a_fault_in_the_script_is_an_error_event_and_exit_1(tmp_path, save):
    done = run("play", write_pack(tmp_path, "-> k\n== k\nThe last line."), "--json", "--save", save)
    assert done.returncode == 1
    assert '"fatal": true' in done.stdout.splitlines()[-1]
    assert "1.ink:4:" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing"], "no such pack"),
        (["--episode", "99"], "no episode 99"),
        (["--budget", "5"], "larger budget"),
    ],
)
def test_bad_arguments_name_the_cause_and_write_no_save(save, arguments, words):
    done = run("play", "--save", save, *arguments)
    assert (done.returncode, save.exists()) == (1, False)
    assert words in done.stderr


def test_plain_lists_only_the_last_lost_lines_and_searches_the_rest(tmp_path, save):
    script = "".join(f"YOU: Feeder {n} is down.\n" for n in range(100, 160)) + "~ fork()\n+ [On] -> END"
    done = run(
        "play", write_pack(tmp_path, script), "--save", save, typed=["done", "repeat", "repeat 101 down"]
    )
    after_waking = done.stdout.partition("wakes")[2]
    assert after_waking.count("is down") == 15 + 1
    assert "last 15 of 60" in after_waking
    assert "Feeder 101" in after_waking


def test_plain_text_tells_only_what_has_changed_in_a_draft(tmp_path):
    pack = write_pack(tmp_path, "YOU: One thing.\nYOU: Another thing.\n~ fork()\nDone.\n-> END")
    typed = ["keep 1", "keep 2", "drop 1"]
    shown = run("play", pack, "--plain", "--save", tmp_path / "game.yaml", typed=typed).stdout
    assert shown.count("(kept) YOU: One thing.") == shown.count("(kept) YOU: Another thing.") == 1
    assert [line for line in shown.splitlines() if line.startswith("Kept")] == [
        "Kept so far: 1.",
        "Kept so far: 1, 2.",
        "Kept so far: 2.",
    ]
