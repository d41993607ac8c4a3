"""`lastwords live` in plain text and JSON. Any text is a line to the model, so commands take a slash."""

from collections.abc import Iterable
from contextlib import closing
from typing import Protocol

import msgspec

from lastwords.errors import LastWordsError
from lastwords.frontends.json_lines import JsonPrinter
from lastwords.frontends.plain import PlainPrinter
from lastwords.frontends.typed import Printer, greet
from lastwords.game import events
from lastwords.game.session import Session
from lastwords.live.responder import Responder
from lastwords.live.slash import command_of
from lastwords.live.turns import is_unanswered
from lastwords.present import status
from lastwords.text import printable

_FOR_THE_MODEL = ("answer", "retry", "quiz", "summarize", "draft")


class LivePrinter(Printer, Protocol):
    def grow(self, piece: str) -> None:
        """Show more of the reply that is arriving."""

    def count(self, responder: Responder, session: Session) -> None:
        """Show the responder's report, such as the server's count beside ours."""


class LiveJsonPrinter(JsonPrinter):
    def grow(self, piece: str) -> None:
        self._write([{"event": "delta", "text": piece}])

    def count(self, responder: Responder, session: Session) -> None:
        self._write([msgspec.to_builtins(responder.report)])


class LivePlainPrinter(PlainPrinter):
    """A reply is written as it arrives, so its price comes after it."""

    _arriving = ""
    _window = ""
    _has_listed_commands = False

    def grow(self, piece: str) -> None:
        self._out.write(printable(piece if self._arriving else f"AI: {piece}"))
        self._out.flush()
        self._arriving += piece

    def count(self, responder: Responder, session: Session) -> None:
        if responder.report is responder.usage:
            self.show([events.Notice(f"{responder.caption(session)}.")])

    def show(self, told: Iterable[events.Event]) -> None:
        """Room that was made for a reply is told of after it, since the reply is already on show."""
        waiting = list(told)
        if self._arriving and [type(each) for each in waiting[:2]] == [events.Compacted, events.Line]:
            waiting[:2] = waiting[1::-1]
        super().show(waiting)

    def _lines(self, event: events.Event) -> Iterable[str]:
        arrived, self._arriving = self._arriving, ""
        if isinstance(event, events.Compacted):
            self._window = ""
        if isinstance(event, events.Line):
            self._window = status.room(event.used, event.budget, self._words)
            if arrived and event.role == "assistant" and event.text.startswith(arrived.rstrip()):
                cut = f" {self._words('plain.cut')}" if event.cut else ""
                return [f"{event.text[len(arrived) :].rstrip()} ({event.tokens}){cut}"]
        lines = self._ask() if isinstance(event, events.Ask) else [*super()._lines(event)]
        if isinstance(event, events.Carry) and not any(item.origin == "written" for item in event.items):
            lines.append(self._words("live.hint_draft"))
        return ["", *lines] if arrived else lines

    def _ask(self) -> list[str]:
        is_first, self._has_listed_commands = not self._has_listed_commands, True
        self._has_listed = False
        gauge, self._window = self._window, ""
        return list(filter(None, [gauge, self._words("live.help") if is_first else ""]))


def talk_typed(session: Session, responder: Responder, printer: LivePrinter, lines: Iterable[str]) -> None:
    """Until the player quits or the lines run out."""
    greet(session, printer, [session.words("talk.unanswered")] if is_unanswered(session) else [])
    for typed in lines:
        try:
            command = command_of(typed, session.view())
        except LastWordsError as refusal:
            printer.show([events.Error(refusal.said_in(session.words), code=refusal.code)])
        else:
            if command.verb == "quit":
                return
            printer.show(responder.send(session, command))
            if command.verb in _FOR_THE_MODEL and responder.owed(session):
                _reply(session, responder, printer)
        printer.show(filter(None, [session.view().prompt]))


def _reply(session: Session, responder: Responder, printer: LivePrinter) -> None:
    shown = ""
    trouble: list[events.Event] = []
    try:
        with closing(responder.stream(session)) as texts:
            for text in texts:
                if len(text) > len(shown) and text.startswith(shown):
                    piece, shown = text[len(shown) :], text
                    printer.grow(piece)
    except LastWordsError as error:
        trouble = [events.Error(str(error), code=error.code)]
        if responder.is_replying:
            trouble.append(events.Notice(session.words("talk.failed")))
    except KeyboardInterrupt:
        trouble = [events.Notice(session.words("talk.interrupted"))]
    printer.show([*responder.finish(session), *trouble])
    if responder.report and not trouble:
        printer.count(responder, session)
