"""What reading by phrases costs on a long note, against as much text in short ones."""

import itertools
from collections.abc import Iterator

from measuring import Result, Timed, ratio, timed

from lastwords.bundled import SEASON
from lastwords.reader import FactBook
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
    book = load_pack(SEASON).fact_book({"ai_name": "Moth"})
    for kind, unit in (("prose", NOTE), ("one fact repeated", "rink 14 ")):
        short, long = ((unit * size)[:size] for size in (2_000, 20_000))
        times = ratio(reading(book, [long]), reading(book, [short] * 10), rounds=3)
        yield Result(f"20,000 characters of {kind}, against ten times 2,000", times, 2)


if __name__ == "__main__":
    for result in measure():
        print(f"{result.figure:6.2f}  {result.what}")
