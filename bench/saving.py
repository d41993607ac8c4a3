"""Saving a move, against only writing the same bytes; and loading, against only parsing the file."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml
from measuring import Result, ratio, timed
from turns import played_to

from lastwords.frontends.web.worker.save_text import SaveText
from lastwords.game.session import Session
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot

TURNS = (100, 10_000)
SAVES = 30
SECONDS_BETWEEN_KEYS = 0.05


def measure() -> list[Result]:
    results: list[Result] = []
    for turns in TURNS:
        with tempfile.TemporaryDirectory() as folder, Slot(Path(folder, "game.yaml")) as slot:
            results += _results(played_to(turns), slot, f"at move {turns:,}")
    return results


def _results(game: Session, slot: Slot, when: str) -> Iterator[Result]:
    """Every line of this game is still in its window, which is the most that a save can have to hold."""
    slot.write(game.record)
    saving = _after_each_move(game, lambda: slot.write(game.record))
    data = slot.path.read_bytes()

    def write() -> None:
        with slot.path.with_name(str(time.time_ns())).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    page = SaveText()
    page.parts_of(game)
    loading = timed(lambda: open_game(slot, game.pack, OpenOptions()))
    parsing = timed(lambda: yaml.load(slot.path.read_bytes(), yaml.CSafeLoader))
    yield Result(f"the save {when}, MB", len(data) / 2**20, None)
    yield Result(f"saving {when}, ms", saving * 1000, None)
    yield Result(f"saving {when} / writing and syncing its bytes", saving / _after_each_move(game, write), 3)
    yield Result(
        f"saving {when} for the page, in CPython, ms",
        _after_each_move(game, lambda: page.parts_of(game)) * 1000,
        None,
    )
    target = 1.5 if len(data) > 2**20 else None  # loading a small file is mostly fixed costs
    yield Result(f"loading {when} / parsing the file with libyaml", ratio(loading, parsing), target)


def _after_each_move(game: Session, work: Callable[[], object]) -> float:
    seconds = []
    for _ in range(SAVES):
        game.send("1")
        seconds.append(timed(work)())
        time.sleep(SECONDS_BETWEEN_KEYS)
    return statistics.median(seconds)
