"""What a model can be asked to do. Each task keeps its own results, since a stopped one may still be running.

`texts` touches no session, so any thread may read it. `finish` then plays whatever has come.
"""

from collections.abc import Generator, Sequence
from contextlib import closing

import msgspec

from lastwords.errors import Refused
from lastwords.game.commands import Command
from lastwords.game.events import Carry, Event, Notice
from lastwords.game.session import Session
from lastwords.live import forgetting, quiz
from lastwords.live.client import Model, Reply
from lastwords.live.opening import way_of
from lastwords.live.summaries import Writer
from lastwords.live.turns import is_answered, latest_exchange, send_all
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message, message, size_of

# The last few tokens of a growing text can still split another way, so near the budget they are held back.
_UNSETTLED = 4
_QUIZ_ANSWER = 40

Texts = Generator[str, None, None]


class Usage(msgspec.Struct, frozen=True, tag_field="event", tag="usage", omit_defaults=True):
    """The size of what the model was last sent, by our count and by the server's, and of its reasoning."""

    model: str
    sent: int
    prompt_tokens: int | None
    reasoning_tokens: int = 0


class Task:
    """`doing` is a key of the catalogue, and `report` is for `--json`."""

    doing = ""
    report: Usage | quiz.Quiz | None = None

    def __init__(self, session: Session, model: Model) -> None:
        self._model = model
        self._tokenizer = session.tokenizer
        self._budget = session.view().status.budget
        self._messages = list(session.view().messages)
        self.reasoned = 0

    def texts(self) -> Texts:
        raise NotImplementedError

    def finish(self, session: Session) -> list[Event]:
        raise NotImplementedError


class Replying(Task):
    """Where the window forgets, a reply may take the room of all but the line that it answers."""

    def __init__(self, session: Session, model: Model) -> None:
        super().__init__(session, model)
        self._way = way = way_of(session)
        self._replaced = len(latest_exchange(session)) - 1 if is_answered(session) else 0
        if self._replaced == 1:
            del self._messages[-1]
        elif self._replaced:
            self._messages = list([*session.windows_before("reply", "compact")][-self._replaced])
        staying = [each for each in self._messages[:-1] if way == "death" or each.segment != "working"]
        self._room = self._budget - size_of([*staying, *self._messages[-1:], self._line("")])
        self._reply = Reply("")
        self._is_whole = False
        self._before: list[Command] = []
        self._after: list[Command] = []

    def texts(self) -> Texts:
        tokenizer, room = self._tokenizer, self._room
        meter, thoughts = _Meter(tokenizer, room - _UNSETTLED), 0
        with closing(self._model.stream(self._messages, self._model.limits.for_room(room))) as replies:
            for reply in replies:
                self._reply = reply
                self.reasoned += tokenizer.count(reply.thought[thoughts:])
                thoughts = len(reply.thought)
                if meter.fits(reply.text):
                    yield reply.text
                elif tokenizer.count(reply.text) > room:
                    break
        self._is_whole = True
        yield tokenizer.cut(self._reply.text, room)
        if self._way == "summary":
            self._summarize()

    def finish(self, session: Session) -> list[Event]:
        reply, words = self._reply, session.words
        if self._replaced and not self._is_whole:
            return [Notice(words("live.earlier_kept"))] if reply.text else []
        if not reply.text:
            return []
        reasoned = reply.reasoning_tokens or self._tokenizer.count(reply.thought)
        sent = size_of(self._messages)
        self.report = Usage(self._model.name, sent, reply.prompt_tokens, reasoned)
        line, before = self._line(self._text()), self._before
        if self._way != "death" and not before:
            before = forgetting.slide(self._messages, self._budget, line.cost)
        remarks = []
        if reply.at_limit:
            stopped = words("live.at_limit", count=reply.limit.tokens)
            remarks.append(f"{stopped} {words(f'live.limit.{reply.limit.cause}')}")
        if line.content != reply.text:
            remarks.append(words("live.reply_cut"))
        if reply.prompt_cut:
            remarks.append(words("live.prompt_cut", ours=sent, theirs=reply.prompt_tokens))
        undoing = [Command("undo") for _ in range(self._replaced)]
        told = send_all(session, [*undoing, *before, Command("reply", line.content), *self._after])
        return [*told, *map(Notice, remarks)]

    def _summarize(self) -> None:
        line, write = self._line(self._text()), Writer(self._model, self._tokenizer)
        grown = [*self._messages, line]
        self.doing = "live.doing.summary"
        if size_of(grown) > self._budget:
            self._before = forgetting.summarize(self._messages, self._budget, line.cost, write)
        elif forgetting.is_summary_due(grown, self._budget, size_of(grown)):
            self._after = forgetting.summarize(grown, self._budget, 0, write)

    def _text(self) -> str:
        text = self._reply.text
        return text if self._way == "death" else self._tokenizer.cut(text, self._room) or text

    def _line(self, text: str) -> Message:
        return message(self._tokenizer, "assistant", text)


class Summarizing(Task):
    doing = "live.doing.summary"
    _commands: Sequence[Command] = ()

    def texts(self) -> Texts:
        full = size_of(self._messages)  # so that a window with room to spare shrinks as much
        self._commands = forgetting.summarize(self._messages, full, 0, Writer(self._model, self._tokenizer))
        yield ""

    def finish(self, session: Session) -> list[Event]:
        if not self._commands:
            return [Notice(session.words("live.no_summary"))]
        return send_all(session, self._commands)


class Drafting(Task):
    """The dying model is shown its full window once more, and writes a note for the player to edit."""

    doing = "live.doing.draft"
    _note = ""

    def __init__(self, session: Session, model: Model) -> None:
        super().__init__(session, model)
        carry = session.view().prompt
        if not isinstance(carry, Carry):
            raise Refused("draft_at_carry")
        taken = sum(each.tokens for each in carry.memory)
        self._room = carry.allowance - taken - message(self._tokenizer, "system", "").cost
        if self._room < _UNSETTLED:
            raise Refused("no_room_for_draft")

    def texts(self) -> Texts:
        talk = [each for each in self._messages if each.kind != "rules"]
        self._note = " ".join(Writer(self._model, self._tokenizer, "live.ask_note")(talk, self._room).split())
        yield ""

    def finish(self, session: Session) -> list[Event]:
        note = self._tokenizer.cut(self._note, self._room)
        if not note:
            return []
        return [*send_all(session, [Command("note", note)]), Notice(session.words("live.drafted", note=note))]


class Quizzing(Task):
    """Neither the questions nor the answers enter the window."""

    doing = "live.doing.quiz"

    def __init__(self, session: Session, model: Model) -> None:
        super().__init__(session, model)
        self._words = session.words
        self._questions = quiz.questions_for(session)
        if not self._questions:
            raise Refused("nothing_to_quiz")

    def texts(self) -> Texts:
        results = []
        for each in self._questions:
            before = self._answer(each, each.before) if each.before else None
            results.append(quiz.Result(each.text, each.word, before, self._answer(each, self._messages)))
            yield ""  # a chance to stop
        self.report = quiz.Quiz(tuple(results))

    def finish(self, session: Session) -> list[Event]:
        return [*map(Notice, self.report.lines(session.words))] if isinstance(self.report, quiz.Quiz) else []

    def _answer(self, question: quiz.Question, window: quiz.Window) -> quiz.Answer:
        asking = message(self._tokenizer, "user", self._words("live.ask_quiz", question=question.text))
        return quiz.graded(question, window, self._model.ask([*window, asking], _QUIZ_ANSWER).text)


class _Meter:
    """Whether a growing text is within a limit. No token is under a byte, so it seldom needs counting."""

    def __init__(self, tokenizer: Tokenizer, limit: int) -> None:
        self._tokenizer = tokenizer
        self._limit = limit
        self._safe_bytes = limit

    def fits(self, text: str) -> bool:
        size = len(text.encode())
        if size > self._safe_bytes:
            self._safe_bytes = size + self._limit - self._tokenizer.count(text)
        return size <= self._safe_bytes
