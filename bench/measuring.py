"""What the benchmarks share: a result, the commands that they run, and timing."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

LASTWORDS = [sys.executable, "-m", "lastwords"]
INTERCEPT = Path(__file__).resolve().parents[2] / "shared/ink-samples/the-intercept/TheIntercept.ink"

# A child's peak starts from its parent's, so a small process stands between.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10))
"""

Timed = Callable[[], float]
"""Does something once, and gives the seconds that it took."""


class Result(NamedTuple):
    """`target` is the most that `figure` may be, or None for a figure that is only reported."""

    what: str
    figure: float
    target: float | None


def timed(work: Callable[[], object]) -> Timed:
    def seconds() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return seconds


def timed_process(*command: str | Path) -> Timed:
    return timed(lambda: subprocess.run(command, check=True, capture_output=True))


def peak_megabytes(*command: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _PEAK, *command]))


def ratio(ours: Timed, peer: Timed, rounds: int = 5) -> float:
    """Best against best, in turns, so that a busy machine slows both alike."""
    mine, theirs = zip(*((ours(), peer()) for _ in range(rounds)), strict=True)
    return min(mine) / min(theirs)


def leave_out(what: str, why: str) -> None:
    print(f"Left out: {what}. {why}", file=sys.stderr)
