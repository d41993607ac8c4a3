"""How quick the full screen is: to start, to answer a key, late in a long life, and to resume.

It needs a pseudo-terminal.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pexpect
from drivers.key_times import SIZE, Keyboard
from measuring import LASTWORDS, Result, Timed, ratio, timed_process

from lastwords.bundled import SEASON
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot

_ENDLESS = """
- (again)
+ YOU: Now {thing} {{again}} has tripped again, and the log says that nothing is wrong with it.
+ YOU: Leave {thing} {{again}} alone.
- AI: Noted. That makes {{again}}, and I would not trust the log on any {thing}.
-> again
"""


def measure() -> list[Result]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        late = folder / "keys" / "late.yaml"
        keys = _key_results(late)
        peaks: list[float] = []

        def start(sign: str, *arguments: object) -> Timed:
            return lambda: _seconds_until(sign, [*LASTWORDS, *map(str, arguments)], folder, peaks)

        imports = timed_process(sys.executable, "-c", "import prompt_toolkit, rich, yaml")
        resume = start("life ", "play", "--instant", "--save", late)
        fresh = start("life ", "play", "--instant", "--new", "--save", folder / "new.yaml")
        rows = [
            Result(
                "title screen / importing prompt_toolkit, rich and yaml", ratio(start("Quit"), imports), 1.5
            ),
            Result("--help / the same imports", ratio(timed_process(*LASTWORDS, "--help"), imports), 0.5),
            *keys,
            Result("turn 1,000 / turn 1", _late_against_early(folder), 2.0),
            Result("resuming in the last episode / a new game", ratio(resume, fresh), 1.5),
        ]
        return [*rows, Result("peak memory, MB", max(peaks), 200.0)] if peaks else rows


def _key_results(late: Path) -> list[Result]:
    """Leaves `late` one choice from the season's end.

    While text types itself out, a key's frame is the text's first, and the choices are priced before the
    second. With `--instant` that frame has the priced choices too.
    """

    def run(mode: str) -> float:
        shutil.rmtree(late.parent, ignore_errors=True)
        command = [sys.executable, Path(__file__).parent / "drivers" / "key_times.py", SEASON, late, mode]
        return _slow_ms([seconds for seconds, _ in json.loads(subprocess.check_output(command))])

    return [
        Result("key to first frame in the last episode, 99th percentile, ms", run("typing"), 16.0),
        Result("key to the frame with priced choices, 99th percentile, ms", run("instant"), None),
    ]


def _slow_ms(seconds: Sequence[float]) -> float:
    return 1000 * sorted(seconds)[len(seconds) * 99 // 100]


def _late_against_early(folder: Path) -> float:
    """The median of twenty turns at each end, taken in turn so that a busy machine slows both alike.

    The two games have other words, or the short one would find its lines read and counted already.
    """

    def keyboard(slot: Slot, thing: str) -> Keyboard:
        script = folder / f"{thing}.ink"
        script.write_text(_ENDLESS.format(thing=thing), encoding="utf-8")
        return Keyboard(open_game(slot, load_pack(script), OpenOptions(budget=1_000_000)), slot.path)

    with Slot(folder / "long.yaml") as long, Slot(folder / "short.yaml") as short:
        late, early = keyboard(long, "feeder"), keyboard(short, "breaker")
        late.press(*"1" * 990)
        for _ in range(20):
            late.press("1")
            early.press("1")
    last, first = (statistics.median(key.seconds for key in each.times[-20:]) for each in (late, early))
    return last / first


def _seconds_until(sign: str, command: list[str], saves: Path, peaks: list[float]) -> float:
    """From starting the process to seeing the sign. Adds its peak memory to `peaks`, where Linux tells it."""
    environment = os.environ | {"TERM": "xterm-256color", "LASTWORDS_SAVES": str(saves)}
    start = time.perf_counter()
    with closing(
        pexpect.spawn(command[0], command[1:], env=environment, dimensions=SIZE, timeout=120)
    ) as game:
        game.expect_exact(sign)
        seconds = time.perf_counter() - start
        status = Path(f"/proc/{game.pid}/status")
        if status.exists() and (peak := re.search(r"VmHWM:\s*(\d+)", status.read_text())):
            peaks.append(int(peak[1]) / 1024)
        game.sendcontrol("c")
        game.expect(pexpect.EOF)
    return seconds
