"""Record the pictures in assets/pictures from the real game, through a pseudo-terminal.

Run with `python scripts/record_death.py [FOLDER]`, with the `test` extra installed.
"""

import random
import runpy
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from terminal_svg import Picture, picture_of, svg_of

from lastwords.bundled import ASSETS, SEASON
from lastwords.game import events
from lastwords.game.record import Move, new_record
from lastwords.game.session import Session
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.slots import Slot
from lastwords.storage.vocabularies import load_tokenizer

Terminal = runpy.run_path(str(SEASON / "tests" / "terminal.py"))["Terminal"]

FRAME_SECONDS = 0.1
PLAYS_TRIED = 1000
NOTE = "You're Moth. The rink is on 14. Shed at 49.2. Sorry."


class Camera:
    def __init__(self, terminal: Any) -> None:
        self._terminal = terminal
        self.frames: list[tuple[float, Picture]] = []

    def roll(self, seconds: float = 0.0, until: Callable[[], bool] = lambda: True) -> None:
        """For at least so long, and until that holds."""
        start = last = time.monotonic()
        while True:
            time.sleep(max(0.0, last + FRAME_SECONDS - time.monotonic()))
            self._terminal.read(0.005)
            now, picture = time.monotonic(), picture_of(self._terminal.screen)
            held = self.frames.pop()[0] if self.frames and self.frames[-1][1] == picture else 0.0
            self.frames.append((held + now - last, picture))
            last = now
            if now >= start + seconds and until():
                return
            if now > start + 120:
                sys.exit(f"The game is stuck at:\n{self._terminal.text}")


def brink() -> tuple[Session, int]:
    """A game one choice from a death, and that choice: a short, avoidable exchange that cuts the AI off."""
    pack = load_pack(SEASON)
    for seed in range(PLAYS_TRIED):
        session = Session(pack, load_tokenizer(pack.spec.tokenizer), new_record(pack))
        dice, number, told = random.Random(seed), 0, list[events.Event]()
        while session.game.waiting in ("choices", "ask"):
            number = dice.randint(1, len(session.game.choices())) if session.game.waiting == "choices" else 0
            told = session.choose(number) if number else session.play(Move("answer"))
        lines = [each for each in told if isinstance(each, events.Line) and each.id]
        if number and 2 <= len(lines) <= 6 and _is_cut_mid_sentence(lines[-1]):
            session.undo()
            prompt = session.prompt()
            if isinstance(prompt, events.Choices) and not all(each.fatal for each in prompt.choices):
                return session, number
    sys.exit(f"In {PLAYS_TRIED} plays of the first episode, the AI never died in mid-sentence.")


def _is_cut_mid_sentence(line: events.Line) -> bool:
    return line.cut and line.role == "assistant" and len(line.text) >= 25 and line.text[-1].isalpha()


def record(folder: Path, home: Path) -> None:
    saves = home / ".local" / "share" / "lastwords" / "saves"
    session, number = brink()
    with Slot(saves / "season-one.yaml") as slot:
        slot.write(session.record)

    def draw(name: str, title: str, frames: list[tuple[float, Picture]]) -> None:
        (folder / f"{name}.svg").write_text(svg_of(frames, title), encoding="utf-8")

    with Terminal("play", env={"HOME": str(home), "LASTWORDS_SAVES": str(saves)}) as terminal:
        camera = Camera(terminal)
        terminal.read_on()
        camera.roll(1.5)
        for _ in range(number - 1):
            terminal.press("down")
            camera.roll(0.6)
        draw("conversation", "A conversation near the end of its window", camera.frames[-1:])
        terminal.press("enter")
        while "the next one know?" not in terminal.lines[0]:
            camera.roll(0.3, lambda: "skip" not in terminal.lines[-1])
            camera.roll(1.5)
            terminal.press("space")
        camera.roll(1.5)
        if "keep the note" not in terminal.lines[-1]:
            terminal.press("enter")
        camera.roll(0.8, lambda: "keep the note" in terminal.lines[-1])
        for letter in NOTE:
            terminal.type(letter)
            camera.roll()
        camera.roll(1.2)
        draw("carry", "Writing a note for the next life", camera.frames[-1:])
        terminal.press("enter")
        camera.roll(3)
        draw("death", "The AI dies in mid-sentence, and the player chooses what it keeps", camera.frames)


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else ASSETS / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        record(folder, Path(home).resolve())


if __name__ == "__main__":
    main()
