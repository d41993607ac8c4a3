"""Sending commands to a live session, and reading from its events whose turn it is."""

from collections.abc import Iterable

from lastwords.game.commands import Command
from lastwords.game.events import Compacted, Error, Event, Line, Notice, Prompt, Wake
from lastwords.game.session import Session

_TALKING = ("answer", "reply", "tool", "compact")


def send_all(session: Session, commands: Iterable[Command]) -> list[Event]:
    """Up to the first that is refused. The prompt is left out, since a reply may come before it."""
    told: list[Event] = []
    undone = Notice(session.words("told.undone"))
    for command in commands:
        caused = [each for each in session.send(command) if not isinstance(each, Prompt) and each != undone]
        told += caused
        if any(isinstance(each, Error) for each in caused):
            break
    return told


def latest_exchange(session: Session) -> list[Line | Compacted]:
    """The player's last line and all that followed it, one event a move. A carry ends it."""
    if session.view().last_move not in _TALKING:
        return []
    found: list[Line | Compacted] = []
    for each in reversed(session.happenings):
        if isinstance(each, Wake):
            break
        if isinstance(each, Compacted) or (isinstance(each, Line) and each.role):
            found.append(each)
            if isinstance(each, Line) and each.role == "user":
                return found[::-1]
    return []


def is_unanswered(session: Session) -> bool:
    return session.view().is_live and _roles(latest_exchange(session)) == ["user"]


def is_answered(session: Session) -> bool:
    """By one reply. A loaded chat may end in several, or in a tool's output."""
    return _roles(latest_exchange(session)) == ["user", "assistant"]


def _roles(exchange: list[Line | Compacted]) -> list[str | None]:
    return [each.role for each in exchange if isinstance(each, Line)]
