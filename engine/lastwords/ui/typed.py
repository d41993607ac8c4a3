"""The loop behind `--plain` and `--json`: one typed command a line."""

import sys
from collections.abc import Iterable, Iterator
from typing import Protocol

from lastwords.context.memory import LONGEST_NOTE
from lastwords.game.commands import is_quit, obey
from lastwords.game.events import Event, Happening, Notice
from lastwords.game.session import Session

_LONGEST_LINE = 2 * LONGEST_NOTE


class Printer(Protocol):
    def recall(self, happenings: list[Happening]) -> None:
        """Show what happened before the game was resumed."""

    def show(self, events: Iterable[Event]) -> None: ...


def play_typed(session: Session, printer: Printer, commands: Iterable[str]) -> None:
    """Until the story ends, the player quits or the commands run out."""
    greet(session, printer)
    lines = iter(commands)
    while session.game.waiting and (typed := next(lines, None)) is not None and not is_quit(session, typed):
        printer.show(obey(session, typed))


def greet(session: Session, printer: Printer) -> None:
    """Show where the game stands. The last thing shown is what it waits for, or its end."""
    prompt = session.prompt()
    past = session.happenings if prompt or session.game.fault else session.happenings[:-1]
    (printer.recall if session.record.current.moves else printer.show)(past)
    last = [prompt] if prompt else session.fault() or session.happenings[-1:]
    printer.show([*map(Notice, session.notices), *last])


def typed_lines() -> Iterator[str]:
    """An endless line is cut short, and is then long enough to be refused as a note."""
    stream = sys.stdin
    while stream is not None and (line := stream.readline(_LONGEST_LINE)):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield line.removeprefix("\ufeff").rstrip("\r\n")
