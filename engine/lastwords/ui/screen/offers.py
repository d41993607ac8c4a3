"""The moves that are not among a scene's choices: a repeat, a quicksave and the author's jump."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from lastwords.bundled import INCLUDE
from lastwords.game import events
from lastwords.game.game import Refused
from lastwords.game.record import Move
from lastwords.game.session import Session
from lastwords.ui import wording
from lastwords.ui.screen.pages import Option

Play = Callable[[Callable[[], Sequence[events.Event]]], object]
"""Makes a move, and shows what came of it."""


class Offer(NamedTuple):
    title: str
    explanation: str
    options: list[Option]
    cursor: int = 0


def repeats(session: Session, play: Play) -> Offer:
    forgotten = session.forgotten()
    if not forgotten.lines:
        raise Refused(wording.NOTHING_FORGOTTEN)
    session.game.check_repeat()
    options = [
        Option(
            f"{line.speaker}: {line.text}",
            partial(play, partial(session.repeat, line.id)),
            f"{line.tokens:,}",
        )
        for line in forgotten.lines
    ]
    told = f"The AI has lost these. Say one again, at its price. Repeats left: {forgotten.repeats}."
    return Offer("Repeat a line", told, options, len(options) - 1)


def quicksave(session: Session, play: Play) -> Offer:
    session.game.check_quicksave()
    prompt = session.prompt()
    assert isinstance(prompt, events.Choices)
    told = f"This ends the life now, with {prompt.budget - prompt.used:,} tokens unspent."
    save = partial(play, partial(session.play, Move("save")))
    options = [Option(f"Quicksave, and carry {prompt.quicksave} tokens", save), Option("Keep talking")]
    return Offer("Quicksave", told, options)


def jumps(session: Session, play: Play) -> Offer:
    knots = session.game.director.script.compiled.knots.values()
    paths = [
        path
        for knot in knots
        if not (knot.is_function or knot.parameters or knot.position.file.endswith(INCLUDE))
        for path in (knot.name, *(f"{knot.name}.{stitch}" for stitch in knot.stitches))
    ]
    if not paths:
        raise Refused("This script has no knot to jump to.")
    options = [Option(path, partial(play, partial(session.play, Move("jump", path)))) for path in paths]
    return Offer("Jump to a knot", "The window and the variables stay as they are. Undo comes back.", options)
