"""Jobs over story time: awaited ones share their caller's fate, posted ones outlive it."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from lastwords.window.window import Message
from lastwords.window.workers import Job

RunState = Literal["running", "delivered", "orphaned", "pending", "completed"]


class Run(msgspec.Struct, frozen=True):
    """One start of a job. `result` is worked out at once, and nobody may see it before `due`."""

    number: int
    name: str
    job: Job
    due: int
    state: RunState
    result: str

    @property
    def posted(self) -> bool:
        return self.state in ("pending", "completed")

    @property
    def call(self) -> str:
        """What the window gains when the job starts. An awaited result is addressed to this."""
        verb = "posted" if self.posted else "waiting for"
        return f"{verb} job {self.number}: {self.job.describe()}"

    @property
    def report(self) -> str:
        return f"{_heading(self.name, self.job)}{self.result}"


class Mailbox(msgspec.Struct, frozen=True):
    minutes: int = 0
    runs: tuple[Run, ...] = ()

    @property
    def minutes_paid(self) -> int:
        return sum(run.job.minutes for run in self.runs)

    def latest(self, name: str) -> Run | None:
        return next((run for run in reversed(self.runs) if run.name == name), None)

    def completed(self, name: str) -> Run | None:
        return next(
            (run for run in reversed(self.runs) if run.name == name and run.state == "completed"), None
        )

    def due(self) -> list[Run]:
        """The unfinished runs whose time has come, earliest first."""
        due = (run for run in self.runs if run.state in ("running", "pending") and run.due <= self.minutes)
        return sorted(due, key=lambda run: run.due)

    def started(self, name: str, job: Job, text: str, *, posted: bool) -> "Mailbox":
        state: RunState = "pending" if posted else "running"
        run = Run(len(self.runs) + 1, name, job, self.minutes + job.minutes, state, job.run(text))
        return Mailbox(self.minutes, (*self.runs, run))

    def after(self, minutes: int) -> "Mailbox":
        return Mailbox(self.minutes + max(minutes, 0), self.runs)

    def finished(self, run: Run, state: RunState) -> "Mailbox":
        done = msgspec.structs.replace(run, state=state)
        return Mailbox(self.minutes, tuple(done if each is run else each for each in self.runs))


def is_awaited(run: Run, messages: Sequence[Message]) -> bool:
    """A copy of the call in carried memory is only a memory of waiting, and takes no delivery."""
    call = (run.call, "tool", "working")
    return any((each.content, each.role, each.segment) == call for each in messages)


def result_in(messages: Sequence[Message], name: str, job: Job) -> str:
    heading = _heading(name, job)
    reports = (each.content for each in reversed(messages) if each.content.startswith(heading))
    return next(reports, "").removeprefix(heading)


def _heading(name: str, job: Job) -> str:
    return f"{name} result:\n" if job.kind == "search" else f"{name} result: "
