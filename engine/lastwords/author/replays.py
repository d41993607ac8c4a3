"""Save files that show a failure, kept with the saves and not among the pack's sources."""

import contextlib
import itertools
import tempfile
from pathlib import Path

from msgspec.structs import replace

from lastwords.author.commands import command_line
from lastwords.author.search.tally import Failure
from lastwords.game.record import Chapter, new_record
from lastwords.storage.packs.loading import PackOnDisk
from lastwords.storage.saves.slots import default_save
from lastwords.storage.saves.writer import SaveWriter


class Replays:
    """A pack has one folder of them, which each check empties of the last one's."""

    def __init__(self, found: PackOnDisk) -> None:
        self._found = found
        slot = default_save(found.root)
        self._folder = slot.parent / "replays" / slot.stem
        with contextlib.suppress(OSError):
            for old in self._folder.glob("*.yaml*"):
                if old.is_file():
                    old.unlink()

    def write(self, failure: Failure) -> Path | None:
        """None if there is nowhere to write."""
        pack, (start, moves) = self._found.pack, failure.play
        script = pack.fingerprint(start.checkpoint.episode)
        record = replace(
            new_record(pack, budget=start.budget), current=Chapter(start.checkpoint, moves), script=script
        )
        name, text = f"{failure.trouble.kind}-{failure.trouble.position.line}", SaveWriter().text_of(record)
        with contextlib.suppress(OSError):
            return self._write(name, text)
        with contextlib.suppress(OSError):
            self._folder = Path(tempfile.mkdtemp(prefix="lastwords-"))
            return self._write(name, text)
        return None

    def command(self, save: Path) -> str:
        return command_line("play", self._found.root, "--save", save)

    def _write(self, name: str, text: str) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
        path = next(path for each in names if not (path := self._folder / f"{each}.yaml").exists())
        path.write_bytes(text.encode())
        return path
