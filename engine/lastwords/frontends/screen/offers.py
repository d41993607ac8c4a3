"""The moves that are not among a scene's choices: a repeat, a quicksave and the author's jump."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.tui.pages import Option

Play = Callable[[Command], object]
"""Sends a command, and shows what came of it."""

Wanted = TypeVar("Wanted")


class Offer(NamedTuple):
    title: str
    explanation: str
    options: list[Option]
    cursor: int = 0


def refusal_in(told: Iterable[events.Event]) -> str:
    return " ".join(each.message for each in told if isinstance(each, events.Error) and not each.fatal)


def notices_in(told: Iterable[events.Event]) -> str:
    return " ".join(each.message for each in told if isinstance(each, events.Notice))


def ask(session: Session, command: Command, kind: type[Wanted]) -> Wanted:
    """The event that answers a command which makes no move. Raises `LastWordsError` if it is refused."""
    told = session.send(command)
    for each in told:
        if isinstance(each, kind):
            return each
    raise LastWordsError(refusal_in(told))


def repeats(session: Session, play: Play) -> Offer:
    words, forgotten = session.words, ask(session, Command("repeat"), events.Forgotten)
    if not forgotten.lines or not forgotten.repeats:
        raise LastWordsError(words("offer.no_repeats" if forgotten.lines else "offer.nothing_lost"))
    options = [
        Option(
            f"{line.speaker}: {line.text}",
            partial(play, Command("repeat", str(line.id))),
            words.number(line.tokens),
        )
        for line in forgotten.lines
    ]
    told = words("offer.repeat.told", count=forgotten.repeats)
    return Offer(words("offer.repeat"), told, options, len(options) - 1)


def quicksave(session: Session, play: Play) -> Offer:
    words, prompt = session.words, session.view().prompt
    if not isinstance(prompt, events.Choices) or prompt.quicksave is None:
        raise LastWordsError(words("offer.no_quicksave"))
    options = [
        Option(words("offer.quicksave.yes", count=prompt.quicksave), partial(play, Command("save"))),
        Option(words("offer.quicksave.no")),
    ]
    told = words("offer.quicksave.told", count=prompt.budget - prompt.used)
    return Offer(words("offer.quicksave"), told, options)


def jumps(session: Session, play: Play) -> Offer:
    words, knots = session.words, ask(session, Command("debug"), events.Debug).knots
    if not knots:
        raise LastWordsError(words("panel.no_knots"))
    options = [Option(path, partial(play, Command("jump", path))) for path in knots]
    return Offer(words("panel.jump"), words("panel.jump.told"), options)
