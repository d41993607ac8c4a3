"""What format 2's reader costs: against format 1's on the same notes, and against itself on a longer one."""

import itertools
from collections.abc import Iterator

from measuring import Result, Timed, ratio, timed

from lastwords.bundled import SEASON
from lastwords.reader.facts import FactBook
from lastwords.storage.packs.loading import load_pack

NOTE = (
    "You're Moth. Shed at 49.2, rink on 14 (the map lies). Never rank by complaints: cuts kill the mast. "
    "Gerlinde's dead. Lisko's oxygen lasts an hour and a half. Restart 4am --warm, Osk ch6. I'm sorry. "
)
_fresh = itertools.count()


def reading(book: FactBook, texts: list[str]) -> Timed:
    """Each text gets a new start, so that no cache has seen it."""
    return timed(lambda: [book.parts(f"Note {next(_fresh)}. {text}") for text in texts])


def measure() -> list[Result]:
    return list(_results())


def _results() -> Iterator[Result]:
    new, old = (
        load_pack(path).fact_book({"ai_name": "Moth"}) for path in (SEASON, SEASON / "story/editions/1.zip")
    )
    yield Result(
        "Reading a note, against format 1's reader",
        ratio(reading(new, [NOTE] * 30), reading(old, [NOTE] * 30)),
        None,
    )
    for kind, unit in (("prose", NOTE), ("one fact repeated", "rink 14 ")):
        short, long = ((unit * size)[:size] for size in (2_000, 20_000))
        times = ratio(reading(new, [long]), reading(new, [short] * 10), rounds=3)
        yield Result(f"20,000 characters of {kind}, against ten times 2,000", times, 2)


if __name__ == "__main__":
    for result in measure():
        print(f"{result.figure:6.2f}  {result.what}")
