"""A model's part in a session: when it speaks, what it is sent, and how its words become a move."""

from lastwords.errors import LastWordsError, Refused
from lastwords.game.commands import Command
from lastwords.game.events import Compacted, Error, Event, Line, Notice
from lastwords.game.session import Session
from lastwords.live import forgetting
from lastwords.live.client import Model
from lastwords.live.opening import way_of
from lastwords.live.quiz import Quiz
from lastwords.live.summaries import Writer
from lastwords.live.tasks import Drafting, Quizzing, Replying, Summarizing, Task, Texts, Usage
from lastwords.live.turns import is_answered, is_unanswered, latest_exchange, send_all
from lastwords.text import printable
from lastwords.window.memory import clean_note
from lastwords.window.window import message, size_of

_LONGEST_NAME = 22  # leaves room for both counts in 80 columns
_TASKS = {"retry": Replying, "quiz": Quizzing, "summarize": Summarizing, "draft": Drafting}


class Responder:
    """What `stream` returns touches neither the session nor this object, so any thread may read it.

    `report` is what the latest task has to tell `--json`.
    """

    def __init__(self, model: Model) -> None:
        self.model = model
        self.usage: Usage | None = None
        self.report: Usage | Quiz | None = None
        self._tried: Line | None = None
        self._next: Task | None = None
        self._task: Task | None = None
        self._told: set[str] = set()

    def send(self, session: Session, command: Command) -> list[Event]:
        """As `Session.send`, but with no prompt, since a reply may come first, and with live's own verbs."""
        try:
            return self._with_hints(session, self._obey(session, command))
        except LastWordsError as refusal:
            return [Error(refusal.said_in(session.words), code=refusal.code)]

    def owed(self, session: Session) -> bool:
        """True once for each of the player's lines, and once for each command that needs the model."""
        return bool(self._next) or (is_unanswered(session) and _last_line(session) is not self._tried)

    def stream(self, session: Session) -> Texts:
        """As much of the reply so far as fits. It ends, and hangs up, as soon as the reply does not."""
        self._task, self._next = self._next or Replying(session, self.model), None
        self._tried, self.report = _last_line(session), None
        if self.is_replying:
            self.usage = None
        return self._task.texts()

    @property
    def is_replying(self) -> bool:
        return isinstance(self._task, Replying)

    def finish(self, session: Session) -> list[Event]:
        """Play all that has come, whether the stream has ended, failed or been stopped."""
        task, self._task = self._task, None
        if task is None:
            return []
        told, self.report = task.finish(session), task.report
        if isinstance(task.report, Usage):
            self.usage = task.report
        return self._with_hints(session, told)

    def caption(self, session: Session) -> str:
        words, usage, task = session.words, self.usage, self._task
        name = printable(self.model.name.rpartition("/")[2])
        name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        if task and (task.doing or task.reasoned):
            return words(task.doing or "live.doing.reasoning", name=name, count=task.reasoned)
        if usage is None:
            return name
        key = "live.read_both" if usage.prompt_tokens else "live.read"
        if usage.reasoning_tokens:
            key += "_reasoned"
        return words(
            key, name=name, ours=usage.sent, theirs=usage.prompt_tokens, count=usage.reasoning_tokens
        )

    def _obey(self, session: Session, command: Command) -> list[Event]:
        verb, view = command.verb, session.view()
        if verb == "undo":
            return self._undo(session)
        if verb == "help" and view.is_live:
            return [Notice(session.words("live.help"))]
        if verb in ("retry", "quiz", "summarize", "slide") and not view.is_live:
            raise Refused("life_is_over")
        if verb == "retry" and not (is_unanswered(session) or is_answered(session)):
            raise Refused("nothing_to_retry")
        if verb in _TASKS:
            self._next = _TASKS[verb](session, self.model)
            return []
        if verb == "slide":
            half = (view.status.segments["working"] + 1) // 2
            sliding = forgetting.slide(view.messages, size_of(view.messages), half)
            if not sliding:
                raise Refused("nothing_to_slide")
            return send_all(session, sliding)
        first = []
        if verb == "answer" and view.is_live and (text := clean_note(command.text)):
            cost, write = message(session.tokenizer, "user", text).cost, Writer(self.model, session.tokenizer)
            first = forgetting.making_room(way_of(session), view.messages, view.status.budget, cost, write)
        return send_all(session, [*first, command])

    def _undo(self, session: Session) -> list[Event]:
        """Take back a move, or a reply with the line that it answered and the compactions that it caused."""
        is_exchange = is_answered(session) and not _ends_with_own_compaction(session)
        count = len(latest_exchange(session)) if is_exchange else 1
        told = send_all(session, [Command("undo") for _ in range(count)])
        if any(isinstance(each, Error) for each in told):
            return told
        self._tried, self._next, self._task, self.usage = _last_line(session), None, None, None
        status = session.view().status
        return [*told, Notice(session.words("talk.undone", used=status.used, budget=status.budget))]

    def _with_hints(self, session: Session, told: list[Event]) -> list[Event]:
        """Each is given once."""
        due = {
            "live.joined": bool(self.model.layout),
            "live.hint_quiz": any(isinstance(each, Compacted) for each in told),
        }
        hints = [key for key, is_due in due.items() if is_due and key not in self._told]
        self._told.update(hints)
        return [*told, *(Notice(session.words(key)) for key in hints)]


def _ends_with_own_compaction(session: Session) -> bool:
    """Whether the player asked for it. Only a summary that was due follows a reply unasked."""
    *_, before, last = latest_exchange(session)
    if not isinstance(last, Compacted):
        return False
    view = session.view()
    was_due = forgetting.is_summary_due(view.messages, view.status.budget, last.before)
    return not (way_of(session) == "summary" and isinstance(before, Line) and was_due)


def _last_line(session: Session) -> Line | None:
    return next((each for each in reversed(session.happenings) if isinstance(each, Line)), None)
