"""A model's part in a session: when it speaks, what it is sent, and how its words become a move."""

from msgspec.structs import replace

from lastwords.errors import LastWordsError, Refused
from lastwords.game.commands import Command
from lastwords.game.events import Compacted, Error, Event, Line, Notice, Prompt
from lastwords.game.session import Session
from lastwords.live import forgetting
from lastwords.live.client import Model
from lastwords.live.opening import terms_of
from lastwords.live.quiz import Quiz
from lastwords.live.summaries import Writer
from lastwords.live.tasks import (
    ASKED_FOR,
    Drafting,
    Quizzing,
    Replying,
    Summarizing,
    Task,
    Texts,
    Usage,
    last_spoken,
)
from lastwords.text import printable
from lastwords.window.memory import clean_note
from lastwords.window.window import message, size_of

_LONGEST_NAME = 22  # leaves room for both counts in 80 columns
_TASKS = {"quiz": Quizzing, "summarize": Summarizing, "draft": Drafting}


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
        self._task, self._next = self._next or self._replying(session), None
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

    def undo(self, session: Session) -> list[Event]:
        """Take back a move, or a reply with the line that it answered and any compaction since."""
        moves = session.record.current.moves
        is_exchange = last_spoken(session) == "reply" and moves[-1].at != ASKED_FOR
        count = [move.verb for move in reversed(moves)].index("answer") + 1 if is_exchange else 1
        told = [event for _ in range(count) for event in session.undo()]
        self._tried, self._next, self._task, self.usage = _last_line(session), None, None, None
        return told

    def caption(self, session: Session) -> str:
        words, usage, task = session.words, self.usage, self._task
        name = printable(self.model.name.rpartition("/")[2])
        name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        if task and (task.doing or task.reasoned):
            return words(task.doing or "live.doing.reasoning", name=name, count=task.reasoned)
        if usage is None:
            return name
        key = f"live.read{'_both' * bool(usage.prompt_tokens)}{'_reasoned' * bool(usage.reasoning_tokens)}"
        return words(
            key, name=name, ours=usage.sent, theirs=usage.prompt_tokens, count=usage.reasoning_tokens
        )

    def _obey(self, session: Session, command: Command) -> list[Event]:
        verb, view, window = command.verb, session.view(), session.game.chat.window
        if verb == "undo":
            told, status = self.undo(session), session.view().status
            return [*told, Notice(session.words("talk.undone", used=status.used, budget=status.budget))]
        if verb == "help" and view.is_live:
            return [Notice(session.words("live.help"))]
        if verb in ("retry", "quiz", "summarize", "slide") and not view.is_live:
            raise Refused("life_is_over")
        if verb == "retry":
            if last_spoken(session) not in ("answer", "reply"):
                raise Refused("nothing_to_retry")
            self._next = self._replying(session)
            return []
        if verb in _TASKS:
            self._next = _TASKS[verb](session, self.model)
            return []
        if verb == "slide":
            half = (window.by_segment["working"] + 1) // 2
            moves = forgetting.slide(window.messages, size_of(window.messages), half)
            if not moves:
                raise Refused("nothing_to_slide")
            return session.play(replace(moves[0], at=ASKED_FOR))
        made: list[Event] = []
        if verb == "answer" and view.is_live and (text := clean_note(command.text)):
            cost, write = message(session.tokenizer, "user", text).cost, Writer(self.model, session.tokenizer)
            if moves := forgetting.making_room(_way(session), window.messages, window.budget, cost, write):
                made = session.play(*moves)
        return [*made, *(each for each in session.send(command) if not isinstance(each, Prompt))]

    def _replying(self, session: Session) -> Replying:
        return Replying(session, self.model, _way(session))

    def _with_hints(self, session: Session, told: list[Event]) -> list[Event]:
        """Each is given once."""
        due = {
            "live.joined": bool(self.model.layout),
            "live.hint_quiz": any(isinstance(each, Compacted) for each in told),
        }
        hints = [key for key, is_due in due.items() if is_due and key not in self._told]
        self._told.update(hints)
        return [*told, *(Notice(session.words(key)) for key in hints)]


def is_unanswered(session: Session) -> bool:
    return session.view().is_live and last_spoken(session) == "answer"


def _way(session: Session) -> forgetting.Forgetting:
    return terms_of(session.record, session.pack).forget or "death"


def _last_line(session: Session) -> Line | None:
    return next((each for each in reversed(session.happenings) if isinstance(each, Line)), None)
