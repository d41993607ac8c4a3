"""A model's part in a session: when it speaks, what it is sent, and how its words become a move."""

from collections.abc import Generator
from contextlib import closing

import msgspec

from lastwords.context.tokens import Tokenizer
from lastwords.context.window import Message, message, size_of
from lastwords.game.events import Event, Line, Notice
from lastwords.game.game import Refused
from lastwords.game.record import Move
from lastwords.game.session import Session
from lastwords.live.client import Model, Reply
from lastwords.text import printable

# The last few tokens of a growing text can still split another way, so near the budget they are held back.
_UNSETTLED = 4


class Usage(msgspec.Struct, frozen=True, tag_field="event", tag="usage"):
    """The size of what the model was last sent: by our count, and by the server's if it gave one."""

    model: str
    sent: int
    prompt_tokens: int | None


class Responder:
    """Only `finish` and `undo` change the session, so `stream` may run in another thread."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.usage: Usage | None = None
        self._tried: Line | None = None
        self._again = False
        self._reply = Reply("")
        self._is_whole = False
        self._has_told_of_layout = False

    def owed(self, session: Session) -> bool:
        """True once for each of the player's lines, and once more after `again`."""
        return self._again or (is_unanswered(session) and _last_line(session) is not self._tried)

    def again(self, session: Session) -> None:
        """Ask for the last reply anew. The old one stays until a whole new one has come."""
        if not (session.game.is_live and _last_verb(session) in ("answer", "reply")):
            raise Refused("There is nothing to retry: this life has not been spoken to.")
        self._again = True

    def stream(self, session: Session) -> Generator[str, None, None]:
        """The reply so far. It ends, and the server is left, as soon as the reply cannot fit."""
        self._tried, self._again = _last_line(session), False
        self._reply, self._is_whole, self.usage = Reply(""), False, None
        messages, tokenizer = _question(session), session.tokenizer
        sent = size_of(messages)
        room = session.game.chat.window.budget - sent - message(tokenizer, "assistant", "").cost
        meter = _Meter(tokenizer, room - _UNSETTLED)
        with closing(self.model.stream(messages)) as replies:
            for reply in replies:
                self._reply, self.usage = reply, Usage(self.model.name, sent, reply.prompt_tokens)
                if meter.fits(reply.text):
                    yield reply.text
                elif tokenizer.count(reply.text) > room:
                    break
        self._is_whole = True
        yield tokenizer.cut(self._reply.text, room)

    def finish(self, session: Session, text: str) -> list[Event]:
        """Play the reply. `text` is the last that `stream` gave before it ended, failed or was stopped."""
        text = max(text, self._reply.text, key=len)  # with what was held back, or does not fit
        is_retry = _last_verb(session) == "reply"
        if not self._is_whole and (is_retry or not text):
            return [Notice("The earlier reply is kept.")] if is_retry else []
        unsaved = session.undo() if is_retry else []
        return [*unsaved, *session.play(Move("reply", text)), *self._remarks()]

    def undo(self, session: Session) -> list[Event]:
        """Take back a move, or a reply together with the line that it answered."""
        was_reply = _last_verb(session) == "reply"
        told = session.undo()
        if was_reply and _last_verb(session) == "answer":
            told += session.undo()
        self._tried, self._again, self.usage = _last_line(session), False, None
        return told

    def caption(self) -> str:
        name, usage = printable(self.model.name), self.usage
        if usage is None:
            return name
        theirs = (
            f"{usage.prompt_tokens:,} by the server's" if usage.prompt_tokens else "no count from the server"
        )
        return f"{name.rpartition('/')[2]} read {usage.sent:,} tokens by our count, {theirs}"

    def _remarks(self) -> list[Notice]:
        remarks = []
        if self._reply.at_limit:
            remarks.append(Notice("The server stopped this reply at a limit of its own."))
        if self.model.layout and not self._has_told_of_layout:
            self._has_told_of_layout = True
            remarks.append(
                Notice("This model takes only alternating turns, so the window is joined into those.")
            )
        return remarks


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


def is_unanswered(session: Session) -> bool:
    return session.game.is_live and _last_verb(session) == "answer"


def _question(session: Session) -> list[Message]:
    """The window, without the reply that is being asked for again."""
    messages = session.game.chat.window.messages
    return messages[:-1] if _last_verb(session) == "reply" else messages[:]


def _last_verb(session: Session) -> str:
    moves = session.record.current.moves
    return moves[-1].verb if moves else ""


def _last_line(session: Session) -> Line | None:
    return next((each for each in reversed(session.happenings) if isinstance(each, Line)), None)
