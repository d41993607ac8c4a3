"""A command that is started with a standard stream closed, as by `>&-` or a service manager."""

import os
import subprocess
import sys

import pytest

from lastwords.storage.saves.slots import saves_folder
from playing import LASTWORDS, ROOT, run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="closing a child's streams needs POSIX")

PACK = ROOT / "examples" / "bill"


def run_without(descriptor, *arguments):
    return subprocess.run(
        [*LASTWORDS, *map(str, arguments)],
        input="",
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: os.close(descriptor),
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ("tokens", "Hello"),
        ("compile", ROOT / "assets" / "lastwords.ink"),
        ("play", PACK, "--plain"),
        ("play", PACK, "--json"),
        ("map", PACK, "--format", "dot"),
    ],
)
def test_with_no_output_a_command_still_does_its_work(arguments):
    done = run_without(1, *arguments)
    assert (done.returncode, done.stderr) == (0, "")


def test_with_no_error_stream_a_message_stays_out_of_the_output(tmp_path):
    done = run_without(2, "compile", tmp_path / "absent.ink")
    assert (done.returncode, done.stdout) == (1, "")


def test_with_no_input_a_save_is_removed_as_it_is_from_a_pipe():
    save = saves_folder() / "game.yaml"
    run("play", PACK, "--save", save)
    assert save.exists()
    done = run_without(0, "saves", "remove", "game")
    assert (done.returncode, done.stderr) == (0, "")
    assert not save.exists()
