"""A pack and its save, opened afresh for each sitting."""

from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from playing import write_pack

KEYS = {"facts": {"port": {"match": ["port 8443"]}}, "episode": {"carry": 60}}


class Desk:
    def __init__(self, folder, scripts):
        self.folder, self.save = folder, folder / "game.yaml"
        write_pack(folder, *scripts, **KEYS)

    def play(self, *commands, **options):
        with Slot(self.save) as slot:
            session = open_game(slot, load_pack(self.folder), OpenOptions(**options))
            for command in commands:
                session.send(command)
        return session

    def edit(self, path, old, new, count=-1):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, count), "utf-8")

    def edit_script(self, old, new):
        self.edit(self.folder / "episodes/1.ink", old, new)
