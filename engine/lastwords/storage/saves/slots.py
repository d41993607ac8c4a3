"""A save on disk: its lock, its backups and its own folder."""

import contextlib
import os
import re
import shutil
import threading
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import filelock
import platformdirs

from lastwords.bundled import SEASON
from lastwords.errors import LastWordsError
from lastwords.game.record import Record
from lastwords.storage.files import (
    move,
    once_closed,
    read_bytes,
    read_text,
    reason,
    remove,
    unwritable,
    write_atomically,
)
from lastwords.storage.mailbox.task_folder import TASKS
from lastwords.storage.outputs import name_for_copy, write_new
from lastwords.storage.saves.format import NewerSave, SavedGame, read_save
from lastwords.storage.saves.writer import FIRST_WORDS, LARGEST_SAVE, SaveTooLarge, SaveWriter
from lastwords.window.clipboard import FEATURE_LIST, PROGRESS

LABEL = "story.json"

_LOCK = "lock"


class DamagedSave(LastWordsError):
    """`has_backup` says whether `Slot.restore` would help."""

    def __init__(self, problem: str, slot: "Slot") -> None:
        self.problem = problem
        self.has_backup = slot.has_backup()
        advice = "Mend it"
        if self.has_backup:
            advice = f"Its backup, {slot.backup}, is good: add --restore to go on from it"
        super().__init__(
            f"{problem}\nThis save is damaged, and has been left as it is. {advice}, or "
            "add --new to set it aside and start again."
        )


def saves_folder() -> Path:
    return Path(
        os.environ.get("LASTWORDS_SAVES") or platformdirs.user_data_path("lastwords", False) / "saves"
    )


def default_save(root: Path) -> Path:
    """The name of a pack's first slot. Two packs may share a name, so it depends on where the pack is."""
    root = root.resolve()
    if root == SEASON.resolve():
        return saves_folder() / "season-one.yaml"
    name = re.sub(r"\W+", "-", root.stem.lower()).strip("-")[:40] or "story"
    return saves_folder() / f"{name}-{zlib.crc32(os.fsencode(root)):08x}.yaml"


def named_slot(folder: Path, name: str) -> "Slot":
    """A bare name is a slot in the folder; anything else is a path."""
    is_path = Path(name).name != name or (name.endswith((".yaml", ".yml")) and not (folder / name).exists())
    return Slot(Path(name) if is_path else folder / f"{name.removesuffix('.yaml')}.yaml")


class Slot:
    """Hold it (`with Slot(path)`) to write. `backup` is the last good save but one, and only a good save
    ever takes its place.

    `notices` are for the player, when the game in it is next opened.
    """

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        if self.path.exists() and not self.path.is_file():
            raise LastWordsError(f"{path}: this is not a file. Give --save a name such as game.yaml.")
        self.backup = self.path.with_name(f"{self.path.name}.bak")
        self.folder = self.path.with_name(f"{self.path.name}.files")
        self.notices: list[str] = []
        self._lock = filelock.FileLock(self.folder / _LOCK, timeout=0, thread_local=False)
        self._writer = SaveWriter()
        self._disk = _Disk()
        self._seen: tuple[int, int] | None = None
        self._good: tuple[int, int] | None = None  # the stamp of the save, when last known to be whole

    def __enter__(self) -> Self:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except filelock.Timeout:
            raise LastWordsError(
                f"{self.path}: another game is already using this save. Close it, or give another --save."
            ) from None
        except OSError as error:
            raise LastWordsError(
                f"{self.path}: cannot save here: {reason(error)}. Give another --save."
            ) from None
        return self

    def __exit__(self, *_: object) -> None:
        self._disk.wait()
        self._lock.release()

    def read(self) -> SavedGame | None:
        self._seen = self._stamp()
        if self._seen is None or (self._seen[1] == 0 and not self.backup.exists()):
            return None
        try:
            saved = _read(self.path)
        except NewerSave:
            raise
        except LastWordsError as error:
            raise DamagedSave(str(error), self) from None
        self._good = self._seen
        return saved

    def has_backup(self) -> bool:
        return _is_save(self.backup)

    def prepare(self, record: Record) -> None:
        """Work out the save's text now, so that the first move is saved as quickly as the rest."""
        with contextlib.suppress(SaveTooLarge):
            self._writer.bytes_of(record)

    def write(self, record: Record) -> Path | None:
        """If someone has edited the save since it was read, that version is set aside, and this is where."""
        try:
            data = self._writer.bytes_of(record)
            edited = self.set_aside() if self._stamp() != self._seen else None
            with self._disk.catching_up_later(self.path, self.backup) as is_deferred, self._backing_up():
                write_atomically(self.path, data, sync=not is_deferred)
        except (OSError, SaveTooLarge) as error:
            raise LastWordsError(
                f"{self.path}: could not save: {reason(error)}. The last good save is untouched."
            ) from None
        self._seen = self._good = self._stamp()
        return edited

    def set_aside(self) -> Path | None:
        """Copy the save to a slot of its own, which nothing will overwrite."""
        self._seen = self._stamp()
        if self._seen is None or self._seen[1] == 0:
            return None
        return self._copy_of(self.path)

    def set_aside_stray_backup(self) -> Path | None:
        """One that is all there is of a game, or that is someone else's file, must outlast the next saves."""
        if not self.backup.is_file() or not self.backup.stat().st_size:
            return None
        is_routine = self._good is not None and _looks_like_a_save(self.backup)
        return None if is_routine else self._copy_of(self.backup)

    def restore(self) -> None:
        """Go back to the backup. The save that it replaces is set aside."""
        if not self.has_backup():
            raise LastWordsError(f"{self.path}: there is no good backup. Add --new to start again.")
        self.set_aside()
        try:
            write_atomically(self.path, read_bytes(self.backup, LARGEST_SAVE))
        except OSError as error:
            raise unwritable(self.path, error) from None

    def require(self) -> None:
        if not self.path.exists():
            raise LastWordsError(f"{self.path}: there is no such save. `lastwords saves` lists them.")

    def copy_to(self, target: "Slot") -> None:
        """The copy's own folder is made from the game when it is next opened."""
        self.require()
        if target.path.exists():
            raise LastWordsError(f"{target.path}: this save exists. Remove it first, or choose another name.")
        write_new({target.path: read_bytes(self.path, LARGEST_SAVE)})

    def remove(self) -> None:
        """Anything else that has been put in its folder stays."""
        if not (_looks_like_a_save(self.path) or (self.folder / LABEL).exists() or _is_save(self.path)):
            raise LastWordsError(f"{self.path}: this is not a save, so it has been left as it is.")
        try:
            with self:
                remove(self.path)
                if _looks_like_a_save(self.backup):
                    remove(self.backup)
            for name in (_LOCK, LABEL, FEATURE_LIST, PROGRESS):
                remove(self.folder / name)
        except OSError as error:
            raise LastWordsError(f"{self.path}: could not be removed: {reason(error)}.") from None
        shutil.rmtree(self.folder / TASKS, ignore_errors=True)
        with contextlib.suppress(OSError):
            self.folder.rmdir()

    def _copy_of(self, file: Path) -> Path:
        copy = name_for_copy(self.path)
        try:
            write_atomically(copy, once_closed(file.read_bytes))
        except OSError as error:
            raise LastWordsError(
                f"{file}: could not keep a copy: {reason(error)}. It is untouched."
            ) from None
        return copy

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_mtime_ns, status.st_size

    @contextlib.contextmanager
    def _backing_up(self) -> Iterator[None]:
        """The save becomes the backup only once it has been replaced, so the two are never one file."""
        if self._good is None or self._good != self._stamp():
            yield
            return
        draft = self.backup.with_name(f".{self.backup.name}.tmp")
        remove(draft)
        try:
            try:
                draft.hardlink_to(self.path)  # needs no room, and the save is replaced, never changed
            except OSError:
                once_closed(lambda: shutil.copyfile(self.path, draft))
            yield
            with contextlib.suppress(OSError):  # the game is saved, and the older backup is still good
                move(draft, self.backup)
        finally:
            remove(draft)


class _Disk:
    """Syncing a save and freeing its old backup take far longer than the move, so they follow it in a thread.

    A kill cannot lose what is written but not synced. A power cut can, but the backup is always synced.
    """

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._may_defer = os.name == "posix"  # Windows cannot replace a file that is open

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    @contextlib.contextmanager
    def catching_up_later(self, save: Path, backup: Path) -> Iterator[bool]:
        self.wait()
        with contextlib.ExitStack() as files:
            if is_deferred := self._may_defer:
                with contextlib.suppress(OSError):  # a file is freed only once it is closed
                    files.callback(os.close, os.open(backup, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0)))
            yield is_deferred
            if is_deferred:
                self._thread = threading.Thread(target=self._catch_up, args=(save, files.pop_all()))
                self._thread.start()

    def _catch_up(self, save: Path, files: contextlib.ExitStack) -> None:
        try:
            with files, save.open("rb") as file:
                os.fsync(file.fileno())
        except OSError:
            self._may_defer = False  # so that the next save reports it


def _read(path: Path) -> SavedGame:
    return read_save(read_text(path, LARGEST_SAVE), str(path))


def _looks_like_a_save(path: Path) -> bool:
    with contextlib.suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return FIRST_WORDS.encode() in file.read(2 * len(FIRST_WORDS))
    return False


def _is_save(path: Path) -> bool:
    try:
        _read(path)
    except LastWordsError:
        return False
    return True
