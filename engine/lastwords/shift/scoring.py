"""A player's night, judged: par, the machines' scores, and lines to share."""

import contextlib
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.catalogue import Words
from lastwords.errors import LastWordsError
from lastwords.game.events import End, Rival
from lastwords.game.pack import Pack
from lastwords.game.session import Session
from lastwords.shift.night import Challenge, Night, is_as_dealt, night_of
from lastwords.shift.players import Played, play
from lastwords.shift.rivals import MACHINES, AsksModel, Writer
from lastwords.shift.solver import Solver
from lastwords.window.tokens import Tokenizer

_MARKS = {"held": "●", "wrong": "×", "lost": "○"}


class Contender(NamedTuple):
    """A real model that is to write its own notes."""

    name: str
    writer: Writer


def par_of(pack: Pack, tokenizer: Tokenizer, night: Night) -> Played:
    return play(night.deal(pack, tokenizer), Solver(tokenizer))


def rivals_of(pack: Pack, tokenizer: Tokenizer, night: Night) -> list[Rival]:
    return [_machine_on(pack, tokenizer, night, name) for name in MACHINES]


def _machine_on(pack: Pack, tokenizer: Tokenizer, night: Night, name: str) -> Rival:
    session = night.deal(pack, tokenizer)
    played = play(session, MACHINES[name](session))
    return Rival(name, played.score, played.notes, pack.words(f"shift.rival.{name}"))


def model_on(pack: Pack, tokenizer: Tokenizer, night: Night, model: Contender) -> Rival:
    """Raises `LastWordsError` if the model fails."""
    session = night.deal(pack, tokenizer)
    played = play(session, AsksModel(session, model.writer))
    return Rival("model", played.score, played.notes, model.name)


def share_lines(night: Night, end: End, words: Words, page: str) -> tuple[str, ...]:
    """They say how each question went, and nothing of what it was. The last deals the same night."""
    heading = f"{words('shift.title')}: {night.label(words)}"
    if end.practice:
        heading += f" ({words('shift.practice')})"
    machines = [each.score for each in end.rivals if each.name in MACHINES]
    passed = sum(score <= (end.score or 0) for score in machines)
    result = (
        heading,
        "".join(_MARKS[test.outcome] for test in end.tests),
        words("shift.share.result", score=end.score, par=end.par, count=end.lives),
        words("shift.share.ladder", passed=passed, count=len(machines)),
    )
    to_beat = None if end.practice else end.score
    if page:
        return (*result, night.link(page, to_beat))
    command = f"lastwords shift --seed {night.seed} --level {night.level}"
    if to_beat:
        command += f" --beat {to_beat}"
    return (*result, words("shift.share.in_browser", link=night.link("", to_beat)), command)


class Judge:
    """Gives a session's ending its par, rivals and lines to share.

    A session may ask again, as after an undo. The night is the same, so the others play it once.
    """

    def __init__(self, challenge: Challenge, model: Contender | None = None) -> None:
        self._challenge = challenge
        self._model = model
        self._par: Played | None = None
        self._rivals: list[Rival] = []

    def play_ahead(self, session: Session) -> bool:
        """Has par or one more machine play the night, so that the ending need not wait. False if all have."""
        pack, tokenizer, night = session.pack, session.tokenizer, night_of(session.record)
        if self._par is None:
            self._par = par_of(pack, tokenizer, night)
        elif waiting := list(MACHINES)[len(self._rivals) :]:
            self._rivals.append(_machine_on(pack, tokenizer, night, waiting[0]))
        else:
            return False
        return True

    def __call__(self, session: Session, end: End) -> End:
        night, (page, to_beat) = night_of(session.record), self._challenge
        while self.play_ahead(session):
            pass
        assert self._par is not None
        if model := self._model:
            self._model = None
            # The player's ending must not be lost to a server. Whoever gave the writer reports its failure.
            with contextlib.suppress(LastWordsError):
                self._rivals.append(model_on(session.pack, session.tokenizer, night, model))
        sent = [Rival("sent", to_beat, label=session.words("shift.rival.sent"))] if to_beat else []
        end = replace(
            end,
            par=self._par.score,
            par_notes=self._par.notes,
            rivals=(*self._rivals, *sent),
            practice=end.practice or not is_as_dealt(session.record),
        )
        # A night withdraws each fact once it has been asked for, and its endings are not there to collect.
        end = replace(end, carried=(), lost=(), hints=(), found=0, endings=0)
        return replace(end, share=share_lines(night, end, session.words, page))
