"""A pack's files, wherever they are kept. Here they are in memory or in a zip; `loading` reads a folder."""

import io
import posixpath
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from typing import Protocol

from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, missing, too_large

KEYS = "story/story.yaml"
LARGEST_ZIP = 256 * MEGABYTE
MOST_ENTRIES = 100_000

_JUNK = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}
_UTF_8, _ENCRYPTED = 0x800, 0x1  # flags of a zip's entry
_LINK = 0o12
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)


class Files(Protocol):
    """A path runs from the pack's top, with `/`."""

    def name(self, path: str) -> str:
        """What a message calls it."""

    def has(self, path: str) -> bool: ...

    def read(self, path: str, limit: int) -> bytes: ...

    def under(self, folder: str) -> Iterable[str]:
        """The paths of the files in this folder and below, but for hidden ones."""


class MemoryFiles:
    """As on the systems that most packs are written on, a name in the wrong case still finds its file."""

    def __init__(self, files: Mapping[str, bytes | str], name: str = "") -> None:
        self._name = name
        self._files = files
        self._index(files)

    def name(self, path: str) -> str:
        return posixpath.join(self._name, path).removesuffix("/")

    def has(self, path: str) -> bool:
        return self._key(path) is not None

    def read(self, path: str, limit: int) -> bytes:
        if posixpath.normpath(path).partition("/")[0] in ("", ".."):
            raise outside(self.name(path))
        if (key := self._key(path)) is None:
            raise missing(self.name(path))
        if len(data := self._start_of(key, limit + 1)) > limit:
            raise too_large(self.name(path), limit)
        return data

    def under(self, folder: str) -> Iterable[str]:
        start = f"{folder}/" if folder else ""
        inside = (start + path[len(start) :] for path in self._keys if path.lower().startswith(start))
        return [path for path in inside if not is_junk(path)]

    def _index(self, keys: Iterable[str]) -> None:
        self._keys = {_clean(key): key for key in keys}
        self._folded = {path.casefold(): key for path, key in self._keys.items()}

    def _key(self, path: str) -> str | None:
        return self._keys.get(_clean(path)) or self._folded.get(_clean(path).casefold())

    def _start_of(self, key: str, size: int) -> bytes:
        content = self._files[key]
        return (content.encode() if isinstance(content, str) else content)[:size]


class ZipFiles(MemoryFiles):
    """Nothing is unpacked until it is read. The pack may be inside a folder of the zip."""

    def __init__(self, data: bytes, name: str) -> None:
        if data.count(b"PK\1\2") > MOST_ENTRIES:  # each starts so, and zipfile would list them all
            raise LastWordsError(f"{name}: this holds more than the limit of {MOST_ENTRIES:,} files.")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise LastWordsError(f"{name}: this is not a zip, or it is cut short. Get it again.") from None
        entries = {_clean(_name_of(each)): each for each in self._zip.infolist() if not each.is_dir()}
        top = _top_of(entries, name)
        self._entries = {
            path.removeprefix(top): each for path, each in entries.items() if path.startswith(top)
        }
        self._name = name
        self._index(self._entries)

    def _start_of(self, key: str, size: int) -> bytes:
        entry, name = self._entries[key], self.name(key)
        if entry.flag_bits & _ENCRYPTED:
            raise LastWordsError(f"{name}: this needs a password. Zip the pack without one.")
        if entry.external_attr >> 28 == _LINK:
            raise LastWordsError(f"{name}: this is a link. Zip the pack with the file itself.")
        # Python unpacks the other methods whole, however little is asked for.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise LastWordsError(f"{name}: this is packed in an unusual way. Zip the pack with Deflate.")
        try:
            with self._zip.open(entry) as file:
                return file.read(size)
        except _DAMAGE:
            raise LastWordsError(f"{name}: this part of the zip is damaged. Get the zip again.") from None


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(_clean(path))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
    return out.getvalue()


def is_junk(path: str) -> bool:
    """What systems and editors leave lying about."""
    return path.endswith("~") or any(part in _JUNK or part.startswith(".") for part in path.split("/"))


def outside(name: str) -> LastWordsError:
    return LastWordsError(f"{name}: this leads outside the pack. Copy the file into it.")


def _clean(path: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/"))


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    try:
        return entry.filename if entry.flag_bits & _UTF_8 else entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def _top_of(paths: Iterable[str], name: str) -> str:
    tops = [
        path[: -len(KEYS)] for path in paths if f"/{path.lower()}".endswith(f"/{KEYS}") and not is_junk(path)
    ]
    if not tops:
        raise LastWordsError(f"{name}: this is not a pack, since it has no {KEYS}.")
    depth = min(top.count("/") for top in tops)
    highest = sorted(top for top in tops if top.count("/") == depth)
    if len(highest) > 1:
        raise LastWordsError(f"{name}: this holds several packs ({', '.join(highest[:5])}). Unzip it first.")
    return highest[0]
