"""The game's side of the mailbox: its posted jobs as files, among whatever others have put there."""

import hashlib
import re
from collections.abc import Sequence

import msgspec

from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack
from lastwords.storage.files import MEGABYTE, read_text, remove
from lastwords.storage.mailbox.task_folder import TaskFolder, holds, listing, manifest_of, result_of
from lastwords.text import decode
from lastwords.window.mailbox import Run
from lastwords.window.workers import Job

_REGISTER = ".posted.json"
_PATIENCE = 2.0


class Register(msgspec.Struct):
    """The files that are the game's, and so the only ones that it may remove. `jobs` gives their states."""

    jobs: dict[str, str] = {}
    inputs: list[str] = []


class Postings:
    def __init__(self, tasks: TaskFolder) -> None:
        self._tasks = tasks
        self._register = tasks.root / _REGISTER
        self._patience = _PATIENCE

    def follow(self, pack: Pack, runs: Sequence[Run]) -> bool:
        """False if a suspended watcher holds the lock: play does not wait for it, and tries again later."""
        tasks, posted = self._tasks, [run for run in runs if run.posted]
        if not posted and not self._register.exists():
            return True
        tasks.refuse_links()
        tasks.make()
        if not tasks.try_lock(self._patience):
            self._patience = 0
            return False
        self._patience = _PATIENCE
        try:
            self._write(pack, posted)
        finally:
            tasks.lock.release()
        return True

    def _write(self, pack: Pack, runs: Sequence[Run]) -> None:
        """In an order that a kill cannot spoil: remove, register, copy the inputs, and only then post."""
        tasks = self._tasks
        inputs = {_input_name(run.job): _input(pack, run.job) for run in runs}
        register = Register({_job_name(run): run.state for run in runs}, sorted(inputs))
        self._withdraw(self._registered(), register)
        if not holds(self._register, entries := msgspec.json.encode(register)):
            tasks.put(self._register, entries)
        for name, data in inputs.items():
            if data is not None and not holds(tasks.inputs / name, data):
                tasks.put(tasks.inputs / name, data)
        for run in runs:
            self._post(run, inputs[_input_name(run.job)])

    def _registered(self) -> Register:
        try:
            return msgspec.json.decode(read_text(self._register, 16 * MEGABYTE), type=Register)
        except (LastWordsError, msgspec.DecodeError, RecursionError):
            return Register()

    def _withdraw(self, before: Register, now: Register) -> None:
        """A result goes too when the game returns to before it was due. A watcher's early one stays."""
        tasks = self._tasks
        gone = before.jobs.keys() - now.jobs.keys()
        undone = {
            name
            for name, state in now.jobs.items()
            if (before.jobs.get(name), state) == ("completed", "pending")
        }
        unused = set(before.inputs) - set(now.inputs)
        for folder, names in (
            (tasks.pending, gone),
            (tasks.completed, gone | undone),
            (tasks.inputs, unused),
        ):
            for path in listing(folder) if names else ():
                if path.name in names:
                    remove(path)

    def _post(self, run: Run, data: bytes | None) -> None:
        tasks, name = self._tasks, _job_name(run)
        job = msgspec.structs.replace(run.job, file=f"{tasks.inputs.name}/{_input_name(run.job)}")
        manifest, completed, result = tasks.pending / name, tasks.completed / name, result_of(job, run.result)
        if not holds(completed, result):
            if run.state == "pending" and _watcher_would_agree(run, data):
                remove(completed)
                if not holds(manifest, manifest_of(job)):
                    tasks.put(manifest, manifest_of(job))
                return
            tasks.put(completed, result)
        remove(manifest)


def _watcher_would_agree(run: Run, data: bytes | None) -> bool:
    """It would not if the job was posted in a finished episode, and the pack's file has changed since."""
    return data is not None and run.job.run(decode(data, run.job.file)) == run.result


def _input(pack: Pack, job: Job) -> bytes | None:
    try:
        return pack.read(job.file).encode()
    except LastWordsError:
        return None


def _job_name(run: Run) -> str:
    """The digest keeps a result that another game left here from passing for this job's."""
    return f"{run.number:03}-{_plain(run.name)}-{_digest(run.job, run.result)}.json"


def _input_name(job: Job) -> str:
    return f"{_digest(job.file)}-{_plain(job.file)}"


def _digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:8]


def _plain(name: str) -> str:
    """Part of a file's name that every file system takes as it is."""
    return re.sub(r"[^A-Za-z0-9_.]+", "-", name)[-40:].strip("-.") or "job"
