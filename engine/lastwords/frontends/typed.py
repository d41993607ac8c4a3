"""The loop behind `--plain` and `--json`: one typed command a line."""

import sys
from collections.abc import Iterable, Iterator
from typing import Protocol

from lastwords.catalogue import Words
from lastwords.frontends.json_lines import JsonPrinter
from lastwords.game.commands import Command, is_quit, parse
from lastwords.game.events import Event, Happening, Notice
from lastwords.game.session import Session
from lastwords.game.view import Story, View
from lastwords.window.memory import LONGEST_NOTE

_LONGEST_LINE = 2 * LONGEST_NOTE


class Printer(Protocol):
    def begin(self, story: Story, words: Words) -> None:
        """What follows is of this story, and in its language."""

    def recall(self, happenings: list[Happening]) -> None:
        """Show what happened before the game was resumed."""

    def show(self, events: Iterable[Event]) -> None: ...

    def wait_for_model(self) -> None:
        """The next events may be seconds away."""


def play_typed(session: Session, printer: Printer, commands: Iterable[str]) -> None:
    """Until the story ends, the player quits or the commands run out."""
    greet(session, printer)
    lines = iter(commands)
    while prompt := session.view().prompt:
        typed = next(lines, None)
        if typed is None or is_quit(typed, prompt):
            return
        send_typed(session, printer, typed)


def send_typed(session: Session, printer: Printer, typed: str) -> None:
    prompt = session.view().prompt
    command = parse(typed, prompt)
    if command.verb == "say" and session.replier:
        printer.wait_for_model()
    if command.verb in ("undo", "rewind"):
        words = command.text.lower().split()
        is_meant = words[-1:] == ["yes"] or isinstance(printer, JsonPrinter)  # a program cannot be asked
        if not is_meant and _costs_score(command, session.view()):
            again = f"rewind {command.text} yes" if command.verb == "rewind" else "undo yes"
            printer.show([Notice(session.words("shift.confirm", command=again)), *filter(None, [prompt])])
            return
        command = command._replace(text=" ".join(word for word in words if word != "yes"))
    printer.show(session.send(command))


def _costs_score(command: Command, view: View) -> bool:
    if command.verb == "undo":
        return view.undo_costs_score
    return view.story.scored and not view.practice and command.text.isdecimal()


def greet(session: Session, printer: Printer, notices: Iterable[str] = ()) -> None:
    """Show where the game stands. The last thing shown is what it waits for, or its end."""
    view, past = session.view(), list(session.happenings)
    printer.begin(view.story, session.words)
    last: Event = view.prompt or view.fault or past.pop()
    (printer.recall if view.is_resumed else printer.show)(past)
    printer.show([*map(Notice, (*session.notices, *notices)), last])


def typed_lines() -> Iterator[str]:
    """An endless line is cut short, and is then long enough to be refused as a note."""
    stream = sys.stdin
    while stream is not None and (line := stream.readline(_LONGEST_LINE)):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield line.removeprefix("\ufeff").rstrip("\r\n")
