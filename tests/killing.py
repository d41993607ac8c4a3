"""Kill a game at random moments, and count the saves that lose more than the move in progress.

python tests/killing.py 1000
"""

import os
import random
import signal
import sys
import tempfile
import time
from pathlib import Path

from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from playing import Player, write_pack

GAMES_PER_SAVE = 10


def loop_pack(folder):
    return write_pack(folder, "- (top) YOU: Still there?\n+ [Again] -> top", episode={"budget": 100})


def play_for_ever(pack, save, acknowledge):
    with Slot(save) as slot:
        session = open_game(slot, pack, OpenOptions())
        while True:
            os.write(acknowledge, b".")
            session.send("done" if session.game.draft else "1")


def kill_at_random(pack, save, chance):
    """Returns how many moves were acknowledged. Forking skips start-up, so every kill falls in play."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            play_for_ever(pack, save, writer)
        finally:
            os._exit(1)
    os.close(writer)
    with os.fdopen(reader, "rb", buffering=0) as acknowledgements:
        assert acknowledgements.read(1), "the game did not open"
        time.sleep(chance.uniform(0, 0.03))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return len(acknowledgements.read())


def main(kills):
    chance, lost, made = random.Random(0), 0, 0
    with tempfile.TemporaryDirectory() as folder:
        pack = load_pack(loop_pack(Path(folder)))
        Player(pack)
        for kill in range(kills):
            save = Path(folder) / f"{kill // GAMES_PER_SAVE}.yaml"
            before = moves_in(save)
            acknowledged = kill_at_random(pack, save, chance)
            lost += moves_in(save) - before not in (acknowledged, acknowledged + 1)
            made += acknowledged
    print(f"{kills} kills, {lost} lost more than the move in progress ({made:,} moves were made)")


def moves_in(save):
    saved = Slot(save).read()
    return len(saved.record.current.moves) if saved else 0


if __name__ == "__main__":
    main(int(sys.argv[1]))
