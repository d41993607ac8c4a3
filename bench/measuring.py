"""What the benchmarks share: a result, the commands that they run, and timing."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

LASTWORDS = [sys.executable, "-m", "lastwords"]
INTERCEPT = Path(__file__).resolve().parents[2] / "shared/ink-samples/the-intercept/TheIntercept.ink"

Timed = Callable[[], float]
"""Does something once, and gives the seconds that it took."""


class Result(NamedTuple):
    """`target` is the most that `figure` may be."""

    what: str
    figure: float
    target: float


def timed(work: Callable[[], object]) -> Timed:
    def seconds() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return seconds


def timed_process(*command: str | Path) -> Timed:
    return timed(lambda: subprocess.run(command, check=True, capture_output=True))


def ratio(ours: Timed, peer: Timed, rounds: int = 5) -> float:
    """Best against best, in turns, so that a busy machine slows both alike."""
    mine, theirs = zip(*((ours(), peer()) for _ in range(rounds)), strict=True)
    return min(mine) / min(theirs)


def leave_out(what: str, why: str) -> None:
    print(f"Left out: {what}. {why}", file=sys.stderr)
