"""Loading a pack after each edit, and compiling only the scripts that have changed."""

import threading
from pathlib import Path

from lastwords.author.workbench import reading_model
from lastwords.errors import LastWordsError
from lastwords.ink import Compiled
from lastwords.storage.packs.format import StoredPack, read_pack
from lastwords.storage.packs.loading import Folder, PackOnDisk


class _OwnFolder(Folder):
    def name(self, path: str) -> str:
        """Messages name a file as the workbench lists it."""
        return path


class Loader:
    """The preview and the editor's marks each load a pack of their own, and share what has been compiled."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._compiled: dict[str, Compiled] = {}
        self._turn = threading.Lock()

    def load(self) -> PackOnDisk:
        pack = _EditedPack(read_pack(_OwnFolder(self.root), str(self.root)), self)
        pack.find_judge = reading_model.judge_if_here
        return PackOnDisk(pack, self.root, pack.keys)

    def compiled(self, pack: StoredPack, number: int) -> Compiled:
        file = pack.episode(number).file
        with self._turn:
            if file not in self._compiled or not _is_current(self._compiled[file], pack):
                self._compiled[file] = StoredPack.compile(pack, number)
            return self._compiled[file]


class _EditedPack(StoredPack):
    def __init__(self, stored: StoredPack, loader: Loader) -> None:
        super().__init__(stored.spec, stored.files, stored.keys, stored.place)
        self._loader = loader

    def compile(self, number: int) -> Compiled:
        return self._loader.compiled(self, number)


def _is_current(compiled: Compiled, pack: StoredPack) -> bool:
    try:
        return all(
            pack.read(name.removeprefix("episodes/")) == text for name, text in compiled.sources.items()
        )
    except LastWordsError:
        return False
