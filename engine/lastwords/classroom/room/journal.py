"""The results file. It is only ever added to, so a crash can cost at most the line being written."""

import codecs
import contextlib
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import filelock
import msgspec

from lastwords.classroom.room.entries import Entry, Opened
from lastwords.classroom.room.results import Results
from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, read_bytes, reason
from lastwords.storage.migrations.results import upgraded_results
from lastwords.storage.saves.slots import saves_folder

LARGEST_RESULTS = 64 * MEGABYTE


class Journal:
    """`results` start as what the file held. While writes fail, `fault` says so."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault = ""
        self._lock = filelock.FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
        self._unsynced = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
            self.results = read_results(path) if path.exists() and path.stat().st_size else Results()
            self._file = open(path, "ab", buffering=0, opener=_private)  # noqa: SIM115
        except filelock.Timeout:
            raise LastWordsError(
                f"{path}: another class is using these results. Close it, or name another file."
            ) from None
        except OSError as error:
            raise LastWordsError(f"{path}: results cannot be saved here: {reason(error)}.") from None
        self._waiting = b"\n" if self.results.opened else b""  # ends a line that a crash may have torn

    def append(self, entry: Entry, *, now_or_never: bool = False) -> None:
        """An entry that cannot be written waits for the next, or with `now_or_never` is refused."""
        line = msgspec.json.encode(entry) + b"\n"
        try:
            self._write(self._waiting + line)
        except OSError as error:
            self.fault = f"Results cannot be saved: {reason(error)}. No answer counts until they can."
            if now_or_never:
                raise LastWordsError(
                    "That could not be saved. Tell the teacher, and send it again."
                ) from None
            self._waiting += line
        else:
            self._waiting, self.fault, self._unsynced = b"", "", True

    def sync(self) -> None:
        """Against a power cut. Too slow to do for every vote."""
        if self._unsynced:
            self._unsynced = False
            with contextlib.suppress(OSError, ValueError):
                os.fsync(self._file.fileno())

    def close(self) -> None:
        self.sync()
        self._file.close()
        with contextlib.suppress(OSError):
            if not self.path.stat().st_size:  # the room never opened
                self.path.unlink()
        self._lock.release()

    def _write(self, data: bytes) -> None:
        """All of it or none."""
        size = os.fstat(self._file.fileno()).st_size
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError:
            self._file.truncate(size)
            raise


def new_results_file() -> Path:
    stamp = time.strftime("%Y-%m-%d-%H%M")
    names = (f"{stamp}-{number}" if number > 1 else stamp for number in range(1, 1_000_000))
    return next(path for name in names if not (path := _folder() / f"{name}.jsonl").exists())


def latest_results(is_wanted: Callable[[Results], object]) -> Path | None:
    for path in sorted(_folder().glob("*.jsonl"), key=lambda path: path.stat().st_mtime, reverse=True):
        with contextlib.suppress(LastWordsError):
            if is_wanted(read_results(path)):
                return path
    return None


def read_results(path: Path) -> Results:
    """A torn or damaged line is passed over."""
    entries: list[Entry] = []
    for each in upgraded_results(_objects_in(path)):
        with contextlib.suppress(msgspec.ValidationError):
            entries.append(msgspec.convert(each, Entry))
    if not entries or not isinstance(entries[0], Opened):
        raise LastWordsError(f"{path}: this is not a results file that `lastwords class --room` wrote.")
    return Results(entries)


def _objects_in(path: Path) -> Iterator[dict[str, Any]]:
    """Read as bytes, since a line may be torn in the middle of a character."""
    for line in read_bytes(path, LARGEST_RESULTS).removeprefix(codecs.BOM_UTF8).splitlines():
        with contextlib.suppress(msgspec.DecodeError, UnicodeError):
            yield msgspec.json.decode(line, type=dict[str, Any])


def _folder() -> Path:
    return saves_folder() / "class"


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
