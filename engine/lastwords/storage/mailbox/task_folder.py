"""The mailbox on disk, as the game and its watchers share it. docs/systems/mailbox.md gives the formats."""

import json
import os
from pathlib import Path

import filelock
import msgspec

from lastwords.errors import LastWordsError
from lastwords.storage.files import move
from lastwords.window.workers import Job

TASKS = "tasks"


class TaskFolder:
    """Hold `lock` to change anything. The system frees it when its holder dies, so a kill blocks nobody."""

    def __init__(self, save_folder: Path) -> None:
        self.root = save_folder / TASKS
        self.pending = self.root / "pending"
        self.completed = self.root / "completed"
        self.rejected = self.root / "rejected"
        self.inputs = self.root / "inputs"
        self.lock = filelock.FileLock(self.root / ".lock", thread_local=False)

    def refuse_links(self) -> None:
        home = Path(os.path.realpath(self.root.parent))
        for folder in (self.root, self.pending, self.completed, self.rejected, self.inputs):
            if Path(os.path.realpath(folder)) != home / folder.relative_to(self.root.parent):
                raise LastWordsError(f"{folder}: this is a link to another place. Make it a real folder.")

    def make(self) -> None:
        for folder in (self.root, self.pending, self.completed):
            folder.mkdir(exist_ok=True)

    def try_lock(self, seconds: float) -> bool:
        try:
            self.lock.acquire(timeout=seconds, poll_interval=0.005)
        except filelock.Timeout:
            return False
        return True

    def put(self, path: Path, data: bytes) -> None:
        """The draft is made elsewhere, so the folder of `path` never holds a part, even after a kill."""
        draft = self.root / ".draft"
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        path.parent.mkdir(exist_ok=True)
        move(draft, path)


def manifest_of(job: Job) -> bytes:
    return _json(msgspec.to_builtins(job))


def result_of(job: Job, result: str) -> bytes:
    """Says nothing of who did the job or when, so the game and a watcher write the same bytes."""
    return _json(msgspec.to_builtins(job) | {"result": result})


def holds(path: Path, data: bytes) -> bool:
    is_plain_file = not path.is_symlink() and path.is_file()
    return is_plain_file and path.stat().st_size == len(data) and path.read_bytes() == data


def listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except FileNotFoundError:
        return []


def _json(fields: dict[str, object]) -> bytes:
    return f"{json.dumps(fields, ensure_ascii=False, indent=2)}\n".encode()
