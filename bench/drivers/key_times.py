"""Prints the time from each key to its frame in a pack's last episode, for screen.py.

key_times.py PACK SAVE typing|instant
"""

import io
import json
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output.vt100 import Vt100_Output

from lastwords.frontends.screen.conversation import Conversation
from lastwords.game.events import Ask, Carry, Choices
from lastwords.game.session import Session
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from lastwords.tui.rows import text_of
from lastwords.tui.terminal import Terminal

SIZE = Size(rows=36, columns=120)
KEYS_TIMED = 600


class KeyTime(NamedTuple):
    """The processor's seconds leave out the disk, and whatever else the machine is doing."""

    seconds: float
    processor_seconds: float


class Keyboard:
    """The real screen, painting into memory. Time runs fast for it, so that no key finds the guard up."""

    def __init__(self, session: Session, save: Path, *, typing: bool = False) -> None:
        self._now = 0.0
        output = Vt100_Output(io.TextIOWrapper(io.BytesIO(), "utf-8"), lambda: SIZE, term="xterm-256color")
        self._terminal = Terminal(DummyInput(), output, lambda: self._now)
        self._terminal.show(Conversation(self._terminal, session, save, typing=typing))
        self.hints = text_of(self._terminal.paint().rows[-1])
        self.times: list[KeyTime] = []

    def press(self, *keys: Keys | str) -> None:
        for key in keys:
            self._now += 10
            start, worked = time.perf_counter(), time.process_time()
            self._terminal.feed([KeyPress(key)])
            self._terminal.paint()
            self.times.append(KeyTime(time.perf_counter() - start, time.process_time() - worked))
        self._now += 10
        self.hints = text_of(self._terminal.paint().rows[-1])


def keys_in_last_episode(folder: Path, save: Path, *, typing: bool) -> list[KeyTime]:
    """Plays the story, then its last episode over and over. Leaves the save one choice from the end."""
    pack, dice = load_pack(folder), random.Random(1)
    last = len(pack.spec.episodes)
    times: list[KeyTime] = []
    with Slot(save) as slot:
        session = open_game(slot, pack, OpenOptions())
        while session.status().episode < last:
            prompt = session.prompt()
            if isinstance(prompt, Choices):
                session.send(str(dice.randint(1, len(prompt.choices))))
            else:
                session.send("" if isinstance(prompt, Ask) else "done")
        while len(times) < KEYS_TIMED:
            session = open_game(slot, pack, OpenOptions(episode=last, restart=True))
            keyboard = Keyboard(session, save, typing=typing)
            while session.game.waiting:  # asking for the prompt would price the choices off the clock
                keyboard.press(*_next_keys(keyboard.hints, session, dice))
            times += keyboard.times
        session.send("undo")
    return times


def _next_keys(hints: str, session: Session, dice: random.Random) -> Iterator[Keys | str]:
    if not hints.endswith("help"):  # text is coming out, or waits for its page to be turned
        yield " "
        return
    prompt = session.prompt()
    if isinstance(prompt, Choices):
        yield from [Keys.Down] * dice.randrange(len(prompt.choices))
    elif isinstance(prompt, Carry):
        yield from (Keys.Enter, "n", *"rink on 14", Keys.Enter, Keys.End, " ", "c")
    yield Keys.Enter


if __name__ == "__main__":
    folder, save, mode = sys.argv[1:]
    print(json.dumps(keys_in_last_episode(Path(folder), Path(save), typing=mode == "typing")))
