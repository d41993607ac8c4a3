"""Night Shift on this machine: the pack, a save for each night, the best scores and today's date."""

import contextlib
import os
import random
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from lastwords.bundled import ASSETS
from lastwords.errors import LastWordsError
from lastwords.game.commands import Command
from lastwords.game.events import End, Error, Notice
from lastwords.game.record import Record
from lastwords.game.session import Session
from lastwords.shift import bests
from lastwords.shift.night import LEVELS, Challenge, Night, night_of
from lastwords.shift.night import daily as daily_on
from lastwords.shift.scoring import Contender, Judge
from lastwords.storage.files import MEGABYTE, read_text, write_atomically
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.loading import find_pack, load_pack
from lastwords.storage.saves.games import open_game, read_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import DamagedSave, Slot, saves_folder

__all__ = ["LEVELS", "Standing", "load_shift", "open_night", "standing", "todays"]

_SEEDS = 1_000_000  # few enough digits to read out to a class
_SCORES = "scores.jsonl"
_LAST = "last.jsonl"


class Standing(NamedTuple):
    """`best` is by level. `unfinished` is the night that was last left half done."""

    best: dict[int, bests.Result]
    daily: bests.Result | None
    unfinished: Night | None


class _Played(msgspec.Struct, frozen=True):
    night: Night
    is_over: bool


def load_shift() -> StoredPack:
    return load_pack(ASSETS / "shift")


def todays(level: int | None = None) -> Night:
    return daily_on(datetime.now(UTC).date().isoformat(), level)


def standing() -> Standing:
    results, last = bests.results_in(_read(_SCORES)), _last_played()
    edition = find_pack(ASSETS / "shift").pack.spec.edition
    unfinished = last.night if last and not last.is_over else None
    return Standing(bests.bests(results), bests.best_on(todays(), edition, results), unfinished)


@contextlib.contextmanager
def open_night(
    level: int | None = None,
    *,
    daily: bool = False,
    resume: bool = False,
    seed: int | None = None,
    save: Path | None = None,
    new: bool = False,
    restore: bool = False,
    rewind: int | None = None,
    model: Contender | None = None,
    challenge: Challenge | None = None,
) -> Iterator[tuple[Session, Path]]:
    """The night in `save` if it is the one asked for, or with `resume` the last one left; else a new one."""
    pack = load_shift()
    if daily:
        seed, level = todays(level)
    night = Night(random.SystemRandom().randrange(1, _SEEDS) if seed is None else seed, level or LEVELS[0])
    last = _last_played() if resume and not (new or save) else None
    if last and (rewind or not last.is_over) and _is_wanted(last.night, seed, level):
        night = last.night
    with Slot(save or _save_of(night)) as slot:
        if restore:
            slot.restore()
        saved = _saved(slot, pack, new=new)
        is_resumed = saved and not new and _is_wanted(night_of(saved), seed, level)
        session = open_game(slot, pack, OpenOptions()) if is_resumed else None
        if session and rewind:
            _go_back(session, rewind)
        elif rewind:
            raise LastWordsError("There is no such night to go back in. Name its file with --save.")
        if session is None or (_is_over(session) and not save):
            if copy := slot.set_aside():
                slot.notices.append(pack.words("saves.copy_kept", path=copy))
            slot.write(night.record(pack))
            session = open_game(slot, pack, OpenOptions())
            session.notices += bests.replay_notices(_read(_SCORES), session)
        if not _is_over(session):  # opening somebody's finished night earns nothing
            _follow(session, is_listed=not save)
        page, to_beat = challenge or Challenge()
        if to_beat:
            session.notices.append(pack.words("shift.to_beat", score=to_beat))
        page = page or os.environ.get("LASTWORDS_PAGE", "").strip()
        session.use_judge(Judge(Challenge(page, to_beat), model))
        yield session, slot.path


def _saved(slot: Slot, pack: StoredPack, *, new: bool) -> Record | None:
    try:
        saved = read_game(slot, pack)
    except DamagedSave:
        if new:
            return None
        raise
    return saved.record if saved else None


def _go_back(session: Session, carry: int) -> None:
    for event in session.send(Command("rewind", str(carry))):
        if isinstance(event, Error):
            raise LastWordsError(event.message)
        if isinstance(event, Notice):
            session.notices.append(event.message)


def _is_wanted(night: Night, seed: int | None, level: int | None) -> bool:
    return seed in (None, night.seed) and level in (None, night.level)


def _is_over(session: Session) -> bool:
    return isinstance(session.happenings[-1], End)


def _follow(session: Session, *, is_listed: bool) -> None:
    """After each save, keeps the score and, if it `is_listed`, which night to go on with."""
    save_game = session.autosave

    def keep_up() -> None:
        played = _Played(night_of(session.record), _is_over(session))
        with contextlib.suppress(OSError):  # the night's own save has all of this, and has been written
            if played.is_over and (scores := bests.with_result(_read(_SCORES), session)):
                _write(_SCORES, scores)
            if is_listed and session.record.current.moves and played != _last_played():
                _write(_LAST, msgspec.json.encode(played).decode())

    def autosave(session: Session) -> str | None:
        notice = save_game(session)
        keep_up()
        return notice

    session.autosave = autosave
    keep_up()


def _last_played() -> _Played | None:
    try:
        played = msgspec.json.decode(_read(_LAST), type=_Played)
    except msgspec.DecodeError:
        return None
    return played if played.night.level in LEVELS and _save_of(played.night).is_file() else None


def _folder() -> Path:
    return saves_folder() / "shift"


def _save_of(night: Night) -> Path:
    return _folder() / f"night-{night.seed}-level-{night.level}.yaml"


def _read(name: str) -> str:
    try:
        return read_text(_folder() / name, 16 * MEGABYTE)
    except LastWordsError:
        return ""


def _write(name: str, text: str) -> None:
    _folder().mkdir(parents=True, exist_ok=True)
    write_atomically(_folder() / name, text)
