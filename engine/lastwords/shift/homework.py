"""Marking nights that were handed in. Only a file's seed, level and moves are believed."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.events import End
from lastwords.game.record import Chapter, Move, Record
from lastwords.game.session import Session
from lastwords.shift.night import Night, is_as_dealt, night_of
from lastwords.shift.players import Played
from lastwords.shift.scoring import par_of
from lastwords.storage import tables
from lastwords.storage.files import MEGABYTE, missing, read_text
from lastwords.storage.migrations.saves import converted
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.saves.format import SavedGame, read_save
from lastwords.storage.saves.identity import edition_for, is_save_of
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.text import plural, printable

Status = Literal["verified", "practice", "unfinished", "another night", "does not replay"]

_LARGEST = 2 * MEGABYTE  # a night's save is under 300 kB


class Mark(msgspec.Struct, frozen=True):
    """`same_as` names an earlier file in which the same night was played in the same way."""

    file: str
    status: Status
    seed: int | None = None
    level: int | None = None
    score: int | None = None
    par: int | None = None
    percent_of_par: int | None = None
    lives: int | None = None
    same_as: str = ""
    notes: str = ""
    problem: str = ""


class Marker:
    """`seed` and `level` are those of the night that was set, if one was."""

    def __init__(self, pack: StoredPack, seed: int | None = None, level: int | None = None) -> None:
        self._pack = pack
        self._seed = seed
        self._level = level
        self._pars: dict[tuple[int, Night], int] = {}
        self._first_with: dict[bytes, str] = {}

    def mark(self, path: Path, name: str) -> Mark:
        name = " ".join(printable(name).split())
        try:
            return self._replayed(read_save(read_text(path, _LARGEST, name), name), name)
        except LastWordsError as error:
            problem = " ".join(printable(str(error)).removeprefix(name).lstrip(": ").split())
            return Mark(name, "does not replay", problem=_as_sentence(problem))

    def _replayed(self, saved: SavedGame, name: str) -> Mark:
        record = saved.record
        pack = self._edition_of(record, name)
        tokenizer, night = load_tokenizer(pack.spec.tokenizer), night_of(record)
        # Whatever the file says of its transcript and its state is left out.
        record, corrections = replace(record, current=Chapter(record.current.start, record.current.moves)), 0
        if saved.old:
            record, corrections = converted(pack, tokenizer, record, saved.old)
        session = Session(pack, tokenizer, record)
        if stopped := session.history.stopped:
            raise LastWordsError(
                f"Move {len(session.history.moves) + 1} cannot be made on this night. {stopped}"
            )
        end = session.happenings[-1]
        if not isinstance(end, End):
            return Mark(name, "unfinished", *night, problem="The night has not been played to its end.")
        if (key := (record.edition, night)) not in self._pars:
            self._pars[key] = par_of(pack, tokenizer, night).score
        played, par = Played(end, record), self._pars[key]
        fingerprint = _fingerprint(end, session.history.moves)
        same_as = self._first_with.get(fingerprint, "")
        self._first_with.setdefault(fingerprint, name)
        status, problem = self._standing(night, is_practice=end.practice or saved.edited is not None)
        if corrections and not problem:
            problem = f"It is marked as 1.0 read it. Today {plural(corrections, 'verdict')} would differ."
        return Mark(
            name,
            status,
            *night,
            played.score,
            par,
            round(100 * played.score / par) if par else None,
            end.lives,
            same_as,
            " | ".join(played.notes),
            problem,
        )

    def _edition_of(self, record: Record, name: str) -> StoredPack:
        if not is_save_of(self._pack, record):
            raise LastWordsError(f'This is a save of "{record.pack[:60]}", not of Night Shift.')
        pack = edition_for(self._pack, record, name)
        if record.edition != pack.spec.edition or not is_as_dealt(record):
            raise LastWordsError("The night does not start as it was dealt, so the file has been edited.")
        return pack

    def _standing(self, night: Night, *, is_practice: bool) -> tuple[Status, str]:
        if self._seed not in (None, night.seed) or self._level not in (None, night.level):
            return "another night", "This is not the night that was set."
        if is_practice:
            return "practice", "It was played with an undo, a rewind, an edited memory or another budget."
        return "verified", ""


def handed_in(path: Path) -> Iterator[tuple[Path, str]]:
    """Each file with its name. In a folder: all but what is hidden, a table, or kept beside a save."""
    if not path.exists():
        raise missing(str(path))
    if not path.is_dir():
        yield path, str(path)
        return
    for file in sorted(path.rglob("*")):
        parts = file.relative_to(path).parts
        is_aside = any(part.startswith((".", "__MACOSX")) or part.endswith(".files") for part in parts)
        if not (is_aside or file.is_dir() or file.suffix.lower() in (".bak", ".csv", ".jsonl")):
            yield file, "/".join(parts)


def as_csv(marks: Iterable[Mark]) -> str:
    return tables.as_csv(Mark.__struct_fields__, map(msgspec.structs.astuple, marks))


def _fingerprint(end: End, moves: Iterable[Move]) -> bytes:
    """Of what was asked, chosen and handed on, so that an edit which leaves the play alone hides no copy.

    So it leaves out the seed, small talk, how a carry was drafted, and the case and punctuation of words.
    """
    played = []
    for move in moves:
        if move.verb in ("choose", "answer"):
            played.append(_bare_words(move.text))
        elif move.verb == "carry":
            played.append(_bare_words(" ".join(each.text for each in move.memory)))
    return msgspec.json.encode(([(test.label, test.worth) for test in end.tests], played))


def _bare_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _as_sentence(problem: str) -> str:
    """What followed the file's name in a message: perhaps a line number, and no capital."""
    return f"Line {problem}" if problem[:1].isdigit() else problem[:1].upper() + problem[1:]
