"""`lastwords live` in plain text and JSON. Any text is a line to the model, so commands take a slash."""

from collections.abc import Iterable
from contextlib import closing
from typing import Protocol

import msgspec

from lastwords.errors import LastWordsError
from lastwords.game import commands, events
from lastwords.game.record import Move
from lastwords.game.session import Session
from lastwords.live.responder import Responder, is_unanswered
from lastwords.live.slash import HELP, command_in, talk_in
from lastwords.text import printable
from lastwords.ui import wording
from lastwords.ui.json_lines import JsonPrinter
from lastwords.ui.plain import PlainPrinter
from lastwords.ui.typed import Printer, greet


class LivePrinter(Printer, Protocol):
    def grow(self, piece: str) -> None:
        """Show more of the reply that is arriving."""

    def count(self, responder: Responder) -> None:
        """Show the server's count beside ours."""


class LiveJsonPrinter(JsonPrinter):
    def grow(self, piece: str) -> None:
        self._write([{"event": "delta", "text": piece}])

    def count(self, responder: Responder) -> None:
        self._write([msgspec.to_builtins(responder.usage)])


class LivePlainPrinter(PlainPrinter):
    """A reply is written as it arrives, so its price comes after it."""

    _arriving = ""
    _window = ""
    _has_listed_commands = False

    def grow(self, piece: str) -> None:
        self._out.write(printable(piece if self._arriving else f"AI: {piece}"))
        self._out.flush()
        self._arriving += piece

    def count(self, responder: Responder) -> None:
        self.show([events.Notice(f"{responder.caption()}.")])

    def _lines(self, event: events.Event) -> Iterable[str]:
        arrived, self._arriving = self._arriving, ""
        if isinstance(event, events.Line):
            self._window = wording.window(event.used, event.budget)
            if arrived and event.role == "assistant":
                price = f" ({event.tokens})" + " [cut off]" * event.cut
                return [f"{event.text[len(arrived) :].rstrip()}{price}"]
        lines = self._ask() if isinstance(event, events.Ask) else super()._lines(event)
        return [""] * bool(arrived) + [*lines]

    def _ask(self) -> list[str]:
        is_first, self._has_listed_commands = not self._has_listed_commands, True
        self._has_listed = False
        gauge, self._window = self._window, ""
        return [gauge] * bool(gauge) + [HELP] * is_first


def talk_typed(session: Session, responder: Responder, printer: LivePrinter, lines: Iterable[str]) -> None:
    """Until the player quits or the lines run out."""
    if is_unanswered(session):
        session.notices.append("Your last line has no reply yet. Type /retry to ask for one.")
    greet(session, printer)
    for typed in lines:
        try:
            command = command_in(typed) if session.game.is_live else typed.strip().removeprefix("/")
            if command and command.lower() == "quit":
                return
            if command is None:
                printer.show(session.play(Move("answer", talk_in(typed))))
            else:
                printer.show(_obey(session, responder, command))
            if command in (None, "retry") and responder.owed(session):
                _reply(session, responder, printer)
        except LastWordsError as refusal:
            printer.show([events.Error(str(refusal))])
        printer.show(filter(None, [session.prompt()]))


def _obey(session: Session, responder: Responder, command: str) -> list[events.Event]:
    match command.lower():
        case "window":
            return [session.window()]
        case "status":
            return [session.status()]
        case "help" if session.game.is_live:
            return [events.Notice(HELP)]
        case "retry":
            responder.again(session)
            return []
        case "undo":
            told, window = responder.undo(session), session.window()
            return [
                *told,
                events.Notice(f"Undone. The window holds {window.used:,} of {window.budget:,} tokens."),
            ]
    return [each for each in commands.obey(session, command) if not isinstance(each, events.Prompt)]


def _reply(session: Session, responder: Responder, printer: LivePrinter) -> None:
    shown = ""
    trouble: list[events.Event] = []
    try:
        with closing(responder.stream(session)) as texts:
            for text in texts:
                if len(text) > len(shown):
                    piece, shown = text[len(shown) :], text
                    printer.grow(piece)
    except LastWordsError as error:
        trouble = [events.Error(str(error)), events.Notice("Nothing is lost. Type /retry to ask again.")]
    except KeyboardInterrupt:
        trouble = [events.Notice("Stopped. Type /retry to ask again, or /quit.")]
    printer.show([*responder.finish(session), *trouble])
    if responder.usage and not trouble:
        printer.count(responder)
