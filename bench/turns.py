"""Whether a long game stays as quick as a short one: a turn, an undo, and many choices on offer."""

import statistics
import sys
import tempfile
from pathlib import Path

from measuring import Result, peak_megabytes, ratio, timed

import lastwords
from lastwords.game.session import Session

HEAD = "INCLUDE lastwords.ink\nVAR turn = 0\n- (hub)\n~ turn++\n"
TALK = """
+ YOU: Read me meter {turn}.
  AI: Meter {turn} reads {RANDOM(1, 900)}.
+ [Close the chat]
  ~ fork()
- -> hub
"""
ROUNDS = 40


def game_of(script: str) -> Session:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.ink")
        path.write_text(HEAD + script, encoding="utf-8")
        return lastwords.start(path, budget=10_000_000)


def played_to(turn: int) -> Session:
    game = game_of(TALK)
    for _ in range(turn):
        game.send("1")
    return game


def median_of(game: Session, command: str) -> float:
    def step() -> None:
        game.send(command)
        game.view()

    return statistics.median(timed(step)() for _ in range(ROUNDS))


def hub_of(count: int) -> Session:
    return game_of(
        "".join(f"+ YOU: Open door {n}.\n  AI: It is open.\n" for n in range(count)) + "- -> hub\n"
    )


def measure() -> list[Result]:
    early, late = played_to(100), played_to(10_000)
    rounds = [
        [median_of(game, command) for game in (late, early) for command in ("1", "undo")] for _ in range(5)
    ]
    turn, undo, early_turn, early_undo = map(min, zip(*rounds, strict=True))
    many, few = hub_of(300), hub_of(30)
    return [
        Result("turn 10,000 / turn 100", turn / early_turn, 2),
        Result("undo at turn 10,000 / at turn 100", undo / early_undo, 2),
        Result("peak memory at turn 10,000, MB", peak_megabytes(sys.executable, __file__), 200),
        Result(
            "300 choices on offer / 30",
            ratio(timed(lambda: many.send("1")), timed(lambda: few.send("1"))),
            13,
        ),
    ]


if __name__ == "__main__":
    played_to(10_000)
