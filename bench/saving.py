"""What saving adds to a move, against only writing the same bytes.

python bench/saving.py
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from measuring import Result

TURNS = (100, 10_000)
SAVES = 30
SECONDS_BETWEEN_KEYS = 0.05


def measure() -> list[Result]:
    return list(_results())


def _results() -> Iterator[Result]:
    for turns in TURNS:
        ours, bare = seconds_to_save(turns)
        yield Result(f"saving at turn {turns:,}, in ms", ours * 1000, None)
        yield Result(f"saving at turn {turns:,}, against writing and syncing its bytes", ours / bare, None)


def seconds_to_save(turns: int) -> tuple[float, float]:
    """The median of saves that each add a move, and of bare writes of the file."""
    from lastwords.game.record import Chapter, Checkpoint, Move, Record
    from lastwords.storage.saves.slots import Slot

    moves = [
        Move("choose", f"Ask about feeder {n}", at="grid", after=f"{n:08x}") for n in range(turns + SAVES)
    ]
    records = [Record("Bench", Chapter(Checkpoint(1), tuple(moves[: turns + n]))) for n in range(SAVES)]
    with tempfile.TemporaryDirectory() as folder, Slot(Path(folder, "game.yaml")) as slot:
        saving = _median(lambda n: slot.write(records[n]))
        data = slot.path.read_bytes()

        def write(number: int) -> None:
            with Path(folder, str(number)).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())

        return saving, _median(write)


def _median(work: Callable[[int], object]) -> float:
    seconds = []
    for number in range(SAVES):
        start = time.perf_counter()
        work(number)
        seconds.append(time.perf_counter() - start)
        time.sleep(SECONDS_BETWEEN_KEYS)
    return statistics.median(seconds)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(*seconds_to_save(int(sys.argv[1])))
    else:
        for result in measure():
            print(f"{result.figure:8.2f}  {result.what}")
