"""How much `lastwords check` reaches in the time that it is given.

It takes about two minutes, and wants two idle cores.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from measuring import INTERCEPT, LASTWORDS, Result, leave_out

from lastwords.bundled import SEASON
from lastwords.storage.packs.loading import load_pack


def measure() -> list[Result]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        return [*_maze(folder), *_intercept(folder), *_season(folder)]


def _season(folder: Path) -> list[Result]:
    report, seconds = _check(folder, SEASON)
    endings = len(load_pack(SEASON).spec.endings.keys() - set(report["endings"]))
    return [
        Result("check, Season One: seconds", seconds, 55),
        Result(
            "check, Season One: percent of lines missed", 100 * _missed(report, "lines") / report["lines"], 2
        ),
        Result("check, Season One: endings missed", endings, 0),
        Result("check, Season One: errors", len(_errors(report)), 0),
    ]


def _missed(report: dict[str, Any], what: str) -> int:
    return int(report[what] - report[f"{what}_reached"])


def _maze(folder: Path) -> list[Result]:
    ways = ["* [Left]\n", "* [Right]\n", "* [On]\n  ~ right++\n"]
    steps = "".join(f"Step {n}.\n{''.join(ways[n % 3 :] + ways[: n % 3])}-\n" for n in range(16))
    script = folder / "maze.ink"
    script.write_text(f"VAR right = 0\n-> maze\n=== maze\n{steps}{{right < 16: -> END}}\n", "utf-8")
    report, seconds = _check(folder, script)
    return [
        Result("check, sixteen three-way choices: dead ends missed", 1 - len(_errors(report)), 0),
        Result("check, sixteen three-way choices: seconds", seconds, 10),
    ]


def _intercept(folder: Path) -> list[Result]:
    if not INTERCEPT.exists():
        leave_out("The Intercept", f"It is not at {INTERCEPT}.")
        return []
    now, _ = _check(folder, INTERCEPT, "--seconds", "2")
    is_found = any("harrumphs" in message for message in _errors(now))
    return [
        Result("check, The Intercept in 2 s: choices missed, of 343", _missed(now, "choices"), 24),
        Result("check, The Intercept in 2 s: dead ends missed", float(not is_found), 0),
    ]


def _check(saves: Path, *arguments: str | Path) -> tuple[dict[str, Any], float]:
    command = [*LASTWORDS, "check", "--json", *map(str, arguments)]
    environment = os.environ | {"LASTWORDS_SAVES": str(saves)}
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, env=environment)
    return json.loads(done.stdout), time.perf_counter() - start


def _errors(report: dict[str, Any]) -> list[str]:
    return [each["message"] for each in report["diagnostics"] if each["severity"] == "error"]
