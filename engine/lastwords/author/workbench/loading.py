"""Loading a pack after each edit, and compiling only what has changed."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lastwords.author.workbench import reading_model
from lastwords.errors import LastWordsError
from lastwords.ink import Compiled
from lastwords.ink.recompiler import recompile
from lastwords.ink.runtime import loaded
from lastwords.storage.packs.format import StoredPack, read_pack
from lastwords.storage.packs.loading import Folder, PackOnDisk

_Compiler = Callable[[StoredPack, int], Compiled]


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
        pack = self._pack(self._whole)
        return PackOnDisk(pack, self.root, pack.keys)

    def load_to_play(self) -> StoredPack:
        """Compiles only the knots that have been edited since the last `load`, if that will do."""
        return self._pack(self._patched)

    def _pack(self, compiler: _Compiler) -> StoredPack:
        pack = _EditedPack(read_pack(_OwnFolder(self.root), str(self.root)), compiler)
        pack.find_judge = reading_model.judge_if_here
        return pack

    def _whole(self, pack: StoredPack, number: int) -> Compiled:
        file = pack.episode(number).file
        with self._turn:
            compiled = self._compiled.get(file)
            if compiled is None or _sources_now(compiled, pack) != compiled.sources:
                compiled = StoredPack.compile(pack, number)
                loaded(compiled)  # now, so that the next edit does not wait for it
                self._compiled[file] = compiled
            return compiled

    def _patched(self, pack: StoredPack, number: int) -> Compiled:
        whole = partial(self._whole, pack, number)
        base = self._compiled.get(pack.episode(number).file)
        if base and (sources := _sources_now(base, pack)):
            return recompile(base, sources, whole) or whole()
        return whole()


class _EditedPack(StoredPack):
    def __init__(self, stored: StoredPack, compiler: _Compiler) -> None:
        super().__init__(stored.spec, stored.files, stored.keys, stored.place)
        self._compiler = compiler

    def compile(self, number: int) -> Compiled:
        return self._compiler(self, number)


def _sources_now(compiled: Compiled, pack: StoredPack) -> dict[str, str] | None:
    try:
        return {name: pack.read(name.removeprefix("episodes/")) for name in compiled.sources}
    except LastWordsError:
        return None
