"""A player's night, judged: par, the machines' scores, and lines to share."""

import contextlib
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.catalogue import Words
from lastwords.errors import LastWordsError
from lastwords.game.events import End, Rival
from lastwords.game.pack import Pack
from lastwords.game.session import Session
from lastwords.shift.night import Night, is_as_dealt, night_of
from lastwords.shift.players import Played, play
from lastwords.shift.rivals import MACHINES, AsksModel, Writer
from lastwords.shift.solver import Solver
from lastwords.window.tokens import Tokenizer

_MARKS = {"held": "●", "wrong": "×", "lost": "○"}


class Contender(NamedTuple):
    """A real model that is to write its own notes."""

    name: str
    writer: Writer


def start(pack: Pack, tokenizer: Tokenizer, night: Night, page: str = "") -> Session:
    return judged(night.deal(pack, tokenizer), page=page)


def judged(session: Session, model: Contender | None = None, page: str = "") -> Session:
    """The same session, which will now end with par, rivals and lines to share.

    `page` is the address at which Night Shift is published, if that is known.
    """
    session.use_judge(_Judge(model, page))
    return session


def par_of(pack: Pack, tokenizer: Tokenizer, night: Night) -> Played:
    return play(night.deal(pack, tokenizer), Solver(tokenizer))


def rivals_of(pack: Pack, tokenizer: Tokenizer, night: Night) -> list[Rival]:
    rivals = []
    for name, machine in MACHINES.items():
        session = night.deal(pack, tokenizer)
        played = play(session, machine(session))
        rivals.append(Rival(name, played.score, played.notes, pack.words(f"shift.rival.{name}")))
    return rivals


def model_on(pack: Pack, tokenizer: Tokenizer, night: Night, model: Contender) -> Rival:
    """Raises `LastWordsError` if the model fails."""
    session = night.deal(pack, tokenizer)
    played = play(session, AsksModel(session, model.writer))
    return Rival("model", played.score, played.notes, model.name)


def share_lines(night: Night, end: End, words: Words, page: str) -> tuple[str, ...]:
    """They say how each question went, and nothing of what it was."""
    heading = f"{words('shift.title')}: {night.label(words)}"
    if end.practice:
        heading += f" ({words('shift.practice')})"
    if page:
        invitation = night.link(page, None if end.practice else end.score)
    else:
        invitation = f"lastwords shift --seed {night.seed} --level {night.level}"
    return (
        heading,
        "".join(_MARKS[test.outcome] for test in end.tests),
        words("shift.share.result", score=end.score, par=end.par, count=end.lives),
        invitation,
    )


class _Judge:
    """A session may ask again, as after an undo. The night is the same, so the others play it once."""

    def __init__(self, model: Contender | None, page: str) -> None:
        self._model = model
        self._page = page
        self._par: Played | None = None
        self._rivals: list[Rival] = []

    def __call__(self, session: Session, end: End) -> End:
        pack, tokenizer, night = session.pack, session.tokenizer, night_of(session.record)
        if self._par is None:
            self._par = par_of(pack, tokenizer, night)
            self._rivals = rivals_of(pack, tokenizer, night)
            # The player's ending must not be lost to a server. Whoever gave the writer reports its failure.
            with contextlib.suppress(LastWordsError):
                if self._model:
                    self._rivals.append(model_on(pack, tokenizer, night, self._model))
        end = replace(
            end,
            par=self._par.score,
            par_notes=self._par.notes,
            rivals=tuple(self._rivals),
            practice=end.practice or not is_as_dealt(session.record),
        )
        # A night withdraws each fact once it has been asked for, and its endings are not there to collect.
        end = replace(end, carried=(), lost=(), hints=(), found=0, endings=0)
        return replace(end, share=share_lines(night, end, session.words, self._page))
