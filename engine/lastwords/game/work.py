"""A chat's use of workers, the mailbox and the clipboard: each step costs the tokens that it shows."""

from typing import Literal

from msgspec.structs import replace

from lastwords.game.chat import Chat
from lastwords.game.compacting import files
from lastwords.game.events import FeatureChanged, JobChanged, Line
from lastwords.window.clipboard import Agent, Status, mark_text
from lastwords.window.mailbox import Run, RunState, is_awaited


def start_job(chat: Chat, name: str, *, posted: bool) -> None:
    if chat.dead:
        return
    pack = chat.config.pack
    job = pack.spec.jobs[name]
    chat.mailbox = chat.mailbox.started(name, job, pack.read(job.file), posted=posted)
    run = chat.mailbox.runs[-1]
    chat.outbox.append(job_event(run, run.state))
    chat.say("MAILBOX" if posted else "WORKER", "tool", run.call)
    _finish_due_jobs(chat)


def pass_time(chat: Chat, minutes: int) -> None:
    chat.mailbox = chat.mailbox.after(minutes)
    _finish_due_jobs(chat)


def become(chat: Chat, agent: Agent) -> None:
    chat.become(agent)
    _finish_due_jobs(chat)


def _finish_due_jobs(chat: Chat) -> None:
    """A result goes to the window that called for it, so another role's is held until that role's turn."""
    for run in chat.mailbox.due():
        if any(
            is_awaited(run, mind.window.messages) for agent, mind in chat.minds.items() if agent != chat.agent
        ):
            continue
        awaited = not chat.dead and is_awaited(run, chat.window.messages)
        state: RunState = "completed" if run.posted else "delivered" if awaited else "orphaned"
        chat.mailbox = chat.mailbox.finished(run, state)
        chat.outbox.append(job_event(run, state))
        if state == "delivered":
            chat.say("WORKER", "tool", run.report)
            chat.cue("result")
        elif state == "orphaned":
            chat.cue("orphan")


def wait_for(chat: Chat, name: str) -> None:
    if run := chat.mailbox.latest(name):
        pass_time(chat, run.due - chat.mailbox.minutes)


def read_mail(chat: Chat, name: str) -> bool:
    run = chat.mailbox.completed(name)
    if run is None or chat.dead:
        return False
    chat.say("MAILBOX", "tool", run.report)
    return True


def job_event(run: Run, state: RunState) -> JobChanged:
    return JobChanged(run.name, state, run.job.minutes, run.due)


def load_clipboard(chat: Chat, only: str = "") -> None:
    for file in files(chat):
        name = file.content.partition("\n")[0]
        if only in ("", name) and not chat.dead:
            chat.say(file.speaker, file.role, file.content, file.kind, attachment=name, code_at=len(name) + 1)
            if not chat.shows_files and not chat.dead:
                _show_only_its_name(chat, name)


def _show_only_its_name(chat: Chat, name: str) -> None:
    chat.outbox = [
        replace(each, text=name, attachment=None, code_at=0)
        if isinstance(each, Line) and each.attachment == name and each.id == chat.ledger.lines
        else each
        for each in chat.outbox
    ]


def plan_feature(chat: Chat, name: str) -> bool:
    if chat.agent != "planner" or chat.dead:
        return False
    chat.clipboard = chat.clipboard.planned(name)
    _report(chat, name, "first")
    return True


def work_on(chat: Chat, name: str) -> None:
    if not chat.dead:
        _mark(chat, name, "in_progress")


def pass_feature(chat: Chat, name: str) -> bool:
    if chat.dead or not chat.clipboard.may_pass(
        name, chat.agent, chat.window.messages, chat.config.pack.reader
    ):
        return False
    _mark(chat, name, "passed")
    return True


def _mark(chat: Chat, name: str, status: Status) -> None:
    before = chat.clipboard
    chat.clipboard = before.marked(name, status)
    chat.outbox.append(
        FeatureChanged(name, before.feature(name).title, status, chat.clipboard.undone > before.undone)
    )
    _report(chat, name, status)


def _report(chat: Chat, name: str, change: Status | Literal["first"]) -> None:
    # As part of a file, so that `state` compaction drops it for the list, which may be newer.
    chat.say("CLIPBOARD", "tool", mark_text(name, change), "file")
    if not chat.shows_files and not chat.dead:
        chat.outbox = [
            each for each in chat.outbox if not (isinstance(each, Line) and each.speaker == "CLIPBOARD")
        ]
