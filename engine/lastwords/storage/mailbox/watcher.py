"""Doing the mailbox's jobs from outside the game."""

import itertools
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from lastwords.errors import LastWordsError
from lastwords.storage.files import move, remove
from lastwords.storage.mailbox.manifests import Unfinished, read_input, read_manifest
from lastwords.storage.mailbox.task_folder import TASKS, TaskFolder, holds, listing, result_of
from lastwords.text import printable

SECONDS_TO_FINISH_WRITING = 10
SECONDS_BETWEEN_LOOKS = 0.2

_SAVE_FOLDER = ".files"


class Report(NamedTuple):
    """`detail` is the result, or what is wrong with the manifest."""

    what: Literal["completed", "rejected", "unfinished"]
    name: str
    detail: str


def find_tasks(path: Path) -> TaskFolder:
    """`path` is a save's own folder, the save, its tasks folder, or the folder that holds just one save."""
    real = Path(os.path.realpath(path))
    if not real.exists():
        raise LastWordsError(f"{path}: there is no such save or folder. `lastwords saves` lists the saves.")
    if not real.is_dir():
        folders = [real.with_name(real.name + _SAVE_FOLDER)]
    elif real.name.endswith(_SAVE_FOLDER) or (real / TASKS).exists():
        folders = [real]
    elif real.name == TASKS:
        folders = [real.parent]
    else:
        folders = sorted(real.glob(f"*{_SAVE_FOLDER}"))
    folders = [each for each in folders if each.is_dir()]
    if not folders:
        raise LastWordsError(
            f"{path}: there is no mailbox here. Give a save, or a folder with {TASKS}/ in it."
        )
    if len(folders) > 1:
        names = ", ".join(each.name for each in folders[:10])
        raise LastWordsError(f"{path}: this holds more than one save. Give one of them: {names}.")
    tasks = TaskFolder(folders[0])
    tasks.refuse_links()
    tasks.make()
    return tasks


class Watcher:
    """A job only reads, so it is done without the lock; the lock decides whose answer becomes the result."""

    def __init__(self, tasks: TaskFolder, should_stop: Callable[[], bool] = lambda: False) -> None:
        self._tasks = tasks
        self._should_stop = should_stop

    def sweep(self) -> Iterator[Report]:
        """Deal with what is pending now. Hidden files, and those not named *.json, are someone's drafts."""
        self._tasks.refuse_links()
        for path in listing(self._tasks.pending):
            if self._should_stop():
                return
            is_manifest = path.suffix.lower() == ".json" and not path.name.startswith(".")
            if is_manifest and (outcome := self._take(path)):
                yield outcome

    def watch(self) -> Iterator[Report]:
        while not self._should_stop():
            yield from (outcome for outcome in self.sweep() if outcome.what != "unfinished")
            time.sleep(SECONDS_BETWEEN_LOOKS)

    def _take(self, path: Path) -> Report | None:
        seen = _Stamp.of(path)
        if seen is None:
            return None
        try:
            job = read_manifest(path)
            answer = job.run(read_input(job, self._tasks.root, path.name))
        except LastWordsError as error:
            problem = printable(str(error))
            if isinstance(error, Unfinished) and seen.is_fresh():
                return Report("unfinished", path.name, problem)
            return self._if_unchanged(path, seen, lambda: self._set_aside(path, problem))
        return self._if_unchanged(path, seen, lambda: self._complete(path, answer, result_of(job, answer)))

    def _if_unchanged(self, path: Path, seen: "_Stamp", act: Callable[[], Report | None]) -> Report | None:
        """Another watcher may have done the job meanwhile, or the game taken it back."""
        while not self._tasks.try_lock(SECONDS_BETWEEN_LOOKS):
            if self._should_stop():
                return None
        try:
            return act() if _Stamp.of(path) == seen else None
        finally:
            self._tasks.lock.release()

    def _complete(self, path: Path, answer: str, result: bytes) -> Report | None:
        """The result comes before the manifest goes, so a kill between the two loses nothing."""
        target = self._tasks.completed / path.name
        is_new = not os.path.lexists(target)
        if is_new:
            self._tasks.put(target, result)
        elif not holds(target, result):
            problem = f"{path.name}: a job of this name already has another result. Give this one a new name."
            return self._set_aside(path, printable(problem))
        remove(path)
        return Report("completed", path.name, answer) if is_new else None

    def _set_aside(self, path: Path, problem: str) -> Report:
        stem = path.stem[:50]  # leaves room for a number and a suffix, in any script
        stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        targets = (self._tasks.rejected / f"{each}.json" for each in stems)
        target = next(each for each in targets if not os.path.lexists(each))
        self._tasks.put(target.with_suffix(".txt"), f"{problem}\n".encode())
        move(path, target)
        return Report("rejected", path.name, problem)


class _Stamp(NamedTuple):
    inode: int
    size: int
    changed_ns: int

    @classmethod
    def of(cls, path: Path) -> "_Stamp | None":
        try:
            status = path.lstat()
        except FileNotFoundError:
            return None
        return cls(status.st_ino, status.st_size, status.st_mtime_ns)

    def is_fresh(self) -> bool:
        return abs(time.time() - self.changed_ns / 1e9) < SECONDS_TO_FINISH_WRITING
