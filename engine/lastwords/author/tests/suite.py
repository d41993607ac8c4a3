"""Finding a pack's test files, and running them."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from lastwords.author.tests.notes import try_notes
from lastwords.author.tests.routes import play_route
from lastwords.author.tests.steps import Failure
from lastwords.errors import LastWordsError
from lastwords.game.record import Record
from lastwords.storage.packs.format import LARGEST_FILE, StoredPack
from lastwords.text import decode

FOLDER = "tests"
ROUTE, NOTES = ".route", ".notes"


class Result(NamedTuple):
    """`size` counts a route's steps, or the notes in a list. `record` is the game that a route played."""

    file: str
    failures: list[Failure]
    size: int = 0
    record: Record | None = None


def kind_of(file: str) -> str | None:
    """Notepad adds `.txt` to a name without saying so."""
    name = file.lower().removesuffix(".txt")
    return next((ending for ending in (ROUTE, NOTES) if name.endswith(ending)), None)


def files_to_run(pack: StoredPack) -> list[str]:
    """Paths from the pack's top. Anything else in the folder is left alone."""
    return sorted(filter(kind_of, pack.files.under(FOLDER)))


def run_file(pack: StoredPack, path: str) -> Result:
    name = pack.files.name(path)
    try:
        return run_text(pack, name, decode(pack.files.read(path, LARGEST_FILE), name))
    except LastWordsError as error:
        return Result(name, [Failure(1, str(error).removeprefix(name).lstrip(": 0123456789"))])


def run_text(pack: StoredPack, name: str, source: str) -> Result:
    if kind_of(name) == NOTES:
        return Result(name, *try_notes(pack, source))
    session, failures, steps = play_route(pack, source)
    return Result(name, failures, steps, session.record if session else None)


def passing_routes(pack: StoredPack) -> Iterator[Record]:
    """The games of the routes that pass on this edition. Each is played when asked for."""
    with contextlib.suppress(LastWordsError):
        for path in (path for path in files_to_run(pack) if kind_of(path) == ROUTE):
            _, failures, _, record = run_file(pack, path)
            if record and not failures and record.edition == pack.spec.edition:
                yield record
