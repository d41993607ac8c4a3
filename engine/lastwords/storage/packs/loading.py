"""Finding a story pack on disk: a folder, a zip or a bare .ink file."""

import contextlib
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lastwords.errors import LastWordsError
from lastwords.storage.files import as_on_disk, in_other_capitals, read_bytes, read_text
from lastwords.storage.packs.files import KEYS, LARGEST_ZIP, is_junk, outside
from lastwords.storage.packs.format import LARGEST_FILE, StoredPack, read_pack, read_script, read_zip
from lastwords.storage.readers import judge_for
from lastwords.storage.yaml_text import Document

_INCLUDED = re.compile(r"^[^\S\n]*INCLUDE[^\S\n]+(.+?\.ink)\b", re.MULTILINE)


class PackOnDisk(NamedTuple):
    """`root` is the pack's folder or zip, or the bare script. `keys` is story.yaml, which a script lacks.

    `episode` is the number of the episode whose script was named, if one was.
    """

    pack: StoredPack
    root: Path
    keys: Document | None
    episode: int | None = None


class Folder:
    """Nothing outside it can be read, but for the file `named`: a player's own link may lead anywhere."""

    def __init__(self, root: Path, named: str | None = None) -> None:
        self._root = root
        self._named = named

    def name(self, path: str) -> str:
        return str(self._root / path)

    def has(self, path: str) -> bool:
        return self._real(path).exists()

    def read(self, path: str, limit: int) -> bytes:
        real, name = self._real(path), self.name(path)
        if not real.exists() and (likely := in_other_capitals(self._root, path)):
            raise LastWordsError(
                f"{name}: there is no such file, but there is {self.name(likely)}. Capitals must match."
            )
        return read_bytes(real, limit, name)

    def under(self, folder: str) -> Iterable[str]:
        seen = set()
        for parent, folders, names in os.walk(self._root / folder, followlinks=True):
            real = Path(parent).resolve()
            if real in seen or not real.is_relative_to(self._root.resolve()):
                folders.clear()
                continue
            seen.add(real)
            paths = (Path(parent, name).relative_to(self._root).as_posix() for name in names)
            yield from (path for path in paths if not is_junk(path))

    def _real(self, name: str) -> Path:
        path = self._root / name
        try:
            real = as_on_disk(self._root, name).resolve()
        except (OSError, RuntimeError, ValueError):
            raise LastWordsError(f"{str(path)[:200]}: this is not a usable path.") from None
        if name != self._named and not real.is_relative_to(self._root.resolve()):
            raise outside(str(path))
        return real


def load_pack(path: Path) -> StoredPack:
    return find_pack(path).pack


def find_pack(path: Path, *, alone: bool = False) -> PackOnDisk:
    """`path` is a pack's folder, zip or story.yaml, or an .ink file: with `alone`, never in its pack."""
    if not path.exists():
        raise LastWordsError(f"{path}: there is no such pack or file. `lastwords new DIR` starts one.")
    root = path if alone else pack_root(path)
    place = str(root.resolve())
    if root.is_dir():
        if not (root / KEYS).exists():
            raise LastWordsError(f"{root}: this is not a pack, since it has no {KEYS}.")
        pack = read_pack(Folder(root), place)
    elif _is_zip(root):
        pack = read_zip(read_bytes(root, LARGEST_ZIP), str(root), place)
    else:
        pack = read_script(Folder(root.parent, root.name), root.name, place)
    pack.find_judge = judge_for
    return PackOnDisk(pack, root, pack.keys, _episode_in(pack, root, path) if root.is_dir() else None)


def pack_root(path: Path) -> Path:
    """The pack's folder, if this is its story.yaml or a script that it plays."""
    if path.name == "story.yaml":
        return path.parent.parent if path.parent.name == "story" else path.resolve().parent.parent
    root = pack_around(path.parent) if path.is_file() and not _is_zip(path) else None
    return root if root and _is_played_by(root, path) else path


def pack_around(folder: Path) -> Path | None:
    """The pack that this folder is, or is in. It is named from here if the folder was."""
    try:
        real = folder.resolve()
    except OSError:  # the current folder has been removed
        return None
    root = next((each for each in (real, *real.parents) if os.path.isfile(each / KEYS)), None)  # noqa: PTH113
    if root is None or folder.is_absolute():
        return root
    try:
        return Path(os.path.relpath(root))
    except ValueError:  # another drive
        return root


def _is_played_by(root: Path, script: Path) -> bool:
    """A draft that merely lies among the episodes is a story of its own."""
    if not script.resolve().is_relative_to((root / "episodes").resolve()):
        return False
    try:
        pack = read_pack(Folder(root))
    except LastWordsError:
        return True  # so that the mistake is reported
    if _episode_in(pack, root, script):
        return True
    for path in pack.files.under("episodes"):
        with contextlib.suppress(LastWordsError):
            included = (
                _INCLUDED.findall(read_text(root / path, LARGEST_FILE)) if path.endswith(".ink") else []
            )
            if script.name in (re.split(r"[/\\]", each)[-1] for each in included):
                return True
    return False


def _episode_in(pack: StoredPack, root: Path, script: Path) -> int | None:
    for number, episode in enumerate(pack.spec.episodes, 1):
        with contextlib.suppress(OSError, ValueError):
            if script.samefile(root / "episodes" / episode.file):
                return number
    return None


def _is_zip(path: Path) -> bool:
    if path.suffix.lower() in (".zip", ".ink") or not path.is_file():
        return path.suffix.lower() == ".zip"
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(4) == b"PK\3\4"
    return False
