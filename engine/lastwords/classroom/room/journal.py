"""The results file. It is only ever added to, so a crash can cost at most the line being written."""

import codecs
import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

import filelock
import msgspec

from lastwords.classroom.room.entries import Ended, Entry, Opened
from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, reason, unreadable
from lastwords.storage.saves.slots import saves_folder

LARGEST_RESULTS = 64 * MEGABYTE
RESUMED_WITHIN_HOURS = 3

_DECODER = msgspec.json.Decoder(Entry)


class Journal:
    """`past` is what the file held. If a write fails, `fault` says so, and the next tries it again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault = ""
        self._lock = filelock.FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
        self._unsynced = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
            self.past = read_entries(path) if path.exists() and path.stat().st_size else []
            self._file = open(path, "ab", buffering=0, opener=_private)  # noqa: SIM115
        except filelock.Timeout:
            raise LastWordsError(
                f"{path}: another class is using these results. Close it, or name another file."
            ) from None
        except OSError as error:
            raise LastWordsError(f"{path}: results cannot be saved here: {reason(error)}.") from None
        self._waiting = b"\n" if self.past else b""  # ends a line that a crash may have torn

    def append(self, entry: Entry) -> None:
        self._waiting += msgspec.json.encode(entry) + b"\n"
        try:
            while self._waiting:
                self._waiting = self._waiting[self._file.write(self._waiting) :]
        except OSError as error:
            self.fault = f"Results are not being saved: {reason(error)}."
        else:
            self.fault, self._unsynced = "", True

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


def open_journal(path: Path | None) -> Journal:
    """The file named; or else that of a class that has just crashed; or else a new one."""
    if path:
        return Journal(path)
    latest = latest_results()
    if latest and time.time() - latest.stat().st_mtime < RESUMED_WITHIN_HOURS * 3600:
        with contextlib.suppress(LastWordsError):
            if not isinstance(read_entries(latest)[-1], Ended):
                return Journal(latest)
    return Journal(next(each for each in _new_names() if not each.exists()))


def latest_results() -> Path | None:
    return max(_folder().glob("*.jsonl"), key=lambda path: path.stat().st_mtime, default=None)


def read_entries(path: Path) -> list[Entry]:
    """A torn or damaged line is passed over."""
    entries: list[Entry] = []
    for line in _lines_of(path):
        with contextlib.suppress(msgspec.DecodeError, UnicodeError):
            entries.append(_DECODER.decode(line))
    if not entries or not isinstance(entries[0], Opened):
        raise LastWordsError(f"{path}: this is not a results file that `lastwords class --room` wrote.")
    return entries


def _lines_of(path: Path) -> list[bytes]:
    """As bytes, since a line may be torn in the middle of a character."""
    try:
        if path.stat().st_size > LARGEST_RESULTS or not path.is_file():
            raise LastWordsError(f"{path}: results are a file of at most {LARGEST_RESULTS // MEGABYTE} MB.")
        return path.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines()
    except OSError as error:
        raise unreadable(str(path), error) from None


def _folder() -> Path:
    return saves_folder() / "class"


def _new_names() -> Iterator[Path]:
    stamp = time.strftime("%Y-%m-%d-%H%M")
    yield _folder() / f"{stamp}.jsonl"
    yield from (_folder() / f"{stamp}-{number}.jsonl" for number in range(2, 1_000_000))


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
