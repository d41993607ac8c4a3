"""The files of a pack as the workbench reads and writes them. No path, and no link, leads out of the pack."""

import hashlib
import itertools
import posixpath
import re
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

import msgspec

from lastwords.author.tests.suite import kind_of
from lastwords.author.workbench.encoding import for_disk, for_editor
from lastwords.bundled import INCLUDE
from lastwords.errors import LastWordsError
from lastwords.storage.files import move, read_bytes, too_large, unwritable, write_atomically
from lastwords.storage.outputs import write_new
from lastwords.storage.packs.files import KEYS, is_junk, outside
from lastwords.storage.packs.format import EDITIONS, LARGEST_FILE
from lastwords.storage.packs.loading import Folder
from lastwords.storage.packs.media import FONTS, PICTURES, SOUNDS

FOLDERS = ("story", "episodes", "tests")
DELETED = ".deleted"
PUBLISHED = "published"

Kind = Literal["text", "picture", "sound", "other"]

_NO_TEXT = (*FONTS, ".zip", ".pdf", ".docx", ".psd", ".mp4", ".flac")
_NOT_THE_AUTHORS = (INCLUDE, "story.schema.json")
_UNFIT_FOR_A_NAME = re.compile(r'[\x00-\x1f\\:*?"<>|]|[ .](/|$)')  # on one system or another


class Entry(msgspec.Struct, frozen=True):
    """`stamp` changes whenever the file may have."""

    path: str
    kind: Kind
    stamp: str


class Text(NamedTuple):
    """`version` is a checksum of the file's bytes."""

    text: str
    version: str


class Clash(LastWordsError):
    """The file is no longer the version that was edited."""

    code = "clash"


class PackFolder:
    """A path runs from the pack's top, with `/`."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def entries(self) -> list[Entry]:
        found = []
        for path in sorted(path for folder in FOLDERS for path in Folder(self.root).under(folder)):
            if not _is_listed(path):
                continue
            try:
                status = self.inside(path).stat()
            except (OSError, LastWordsError):  # it has just gone, or it is a link that leads out
                continue
            stamp = f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}"
            found.append(Entry(path, kind_of_file(path), stamp))
        return found

    def inside(self, path: str) -> Path:
        """Where the path really leads, which must be in the pack."""
        try:
            real = (self.root / path).resolve()
        except (OSError, RuntimeError, ValueError):
            raise LastWordsError(f"{path[:200]}: this is not a usable name.") from None
        if not real.is_relative_to(self.root):
            raise outside(path)
        return real

    def bytes_of(self, path: str) -> bytes:
        return read_bytes(self._own(path), LARGEST_FILE, path)

    def read(self, path: str) -> Text:
        data = self.bytes_of(path)
        return Text(for_editor(data, path), _version_of(data))

    def save(self, path: str, text: str, version: str) -> tuple[str, bool]:
        """Replaces only that `version`. Returns the new one, and whether the file had to become UTF-8."""
        real = self._own(path)
        old = self.bytes_of(path) if real.exists() else None
        if old is None or _version_of(old) != version:
            raise Clash(f"{path} has been changed by another program.")
        data, is_converted = for_disk(text, old, path)
        _check_size(path, data)
        if data != old:
            try:
                write_atomically(real, data)
            except OSError as error:
                raise unwritable(path, error) from None
        return _version_of(data), is_converted

    def add(self, path: str, data: bytes) -> None:
        _check_size(path, data)
        write_new({self._new(path): data})

    def free_name(self, path: str, word: str = "") -> str:
        """The path, with `word` and then a number if need be, as in `night-word-2.ink`."""
        stem, suffix = posixpath.splitext(path)
        stem += f"-{word}" if word else ""
        names = itertools.chain([stem + suffix], (f"{stem}-{n}{suffix}" for n in itertools.count(2)))
        return next(name for name in names if not self.inside(name).exists())

    def rename(self, path: str, to: str) -> None:
        source = self._movable(path)
        is_only_case = path.casefold() == to.casefold() and self._own(to).exists()
        is_same_file = is_only_case and source.samefile(self._own(to))
        self._move(source, self.root / to if is_same_file else self._new(to), path)

    def delete(self, path: str) -> str:
        """Moves it into the pack's hidden folder of deleted files, and returns its path there."""
        source = self._movable(path)
        kept = self.free_name(f"{DELETED}/{path}")
        self._move(source, self.inside(kept), path)
        return kept

    def add_to_deleted(self, path: str, data: bytes) -> str:
        """Returns its path there."""
        self._own(path)
        _check_size(path, data)
        kept = self.free_name(f"{DELETED}/{path}")
        write_new({self.inside(kept): data})
        return kept

    def delete_all(self) -> None:
        """Into one folder among the deleted files, where they are still a pack."""
        kept = self.inside(self.free_name(f"{DELETED}/earlier-story"))
        paths = [entry.path for entry in self.entries()] + list(Folder(self.root).under(EDITIONS))
        for path in paths:
            self._move(self.root / path, kept / path, path)

    def restore(self, kept: str, path: str) -> None:
        if not self.inside(kept).is_relative_to(self.root / DELETED):
            raise LastWordsError(f"{kept}: this is not a deleted file.")
        self._move(self.inside(kept), self._new(path), path)

    def _own(self, path: str) -> Path:
        """Of a file that an author writes. A link to the pack's `.git` leads to none."""
        real = self.inside(path)
        parts = PurePosixPath(path).parts
        if len(parts) < 2 or parts[0] not in FOLDERS or is_junk(path):
            raise LastWordsError(f"{path}: a story's files go in story/, episodes/ or tests/.")
        if is_junk(real.relative_to(self.root).as_posix()):
            raise LastWordsError(f"{path}: this is a link to a hidden file. Copy the file into its place.")
        return real

    def _new(self, path: str) -> Path:
        if _UNFIT_FOR_A_NAME.search(path):
            raise LastWordsError(
                f'{path}: a name cannot hold \\ : * ? " < > or |, nor end in a space or a full stop.'
            )
        real = self._own(path)
        if real.exists():
            raise LastWordsError(f"There is a file called {path} already. Choose another name.")
        if not _is_listed(path):
            raise LastWordsError(f"{path}: choose another name. A test's name ends in .route or .notes.")
        return real

    def _movable(self, path: str) -> Path:
        """The file itself, and not what it may be a link to."""
        if path == KEYS:
            raise LastWordsError(f"Every story needs its {KEYS}, under that name.")
        if not self._own(path).is_file():
            raise LastWordsError(f"{path}: there is no such file.")
        return self.inside(posixpath.dirname(path)) / posixpath.basename(path)

    def _move(self, source: Path, target: Path, name: str) -> None:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            move(source, target)
        except OSError as error:
            raise unwritable(name, error) from None


def kind_of_file(path: str) -> Kind:
    suffix = posixpath.splitext(path)[1].lower()
    if suffix in PICTURES:
        return "picture"
    if suffix in SOUNDS:
        return "sound"
    return "other" if suffix in _NO_TEXT else "text"


def _is_listed(path: str) -> bool:
    if path.startswith("tests/"):
        return kind_of(path) is not None
    return posixpath.basename(path) not in _NOT_THE_AUTHORS and not path.startswith(f"{EDITIONS}/")


def _check_size(path: str, data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise too_large(path, LARGEST_FILE)


def _version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
