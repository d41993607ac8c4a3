"""Scoring a reader on model-labelled notes. Run this file to print the figures for each set."""

import json
import sys
from pathlib import Path

import msgspec
import yaml

from lastwords.reader import Reader
from lastwords.reader.facts import Fact
from season_players import season

NOTES = Path(__file__).parent / "reader/notes"
SETS = sorted(NOTES.glob("*.jsonl"))


def book_for(language):
    if language == "en":
        return season().fact_book({"ai_name": "Moth"})
    facts = yaml.safe_load((NOTES / f"{language}.yaml").read_text("utf-8"))["facts"]
    return Reader(language).book(msgspec.convert(facts, dict[str, Fact]))


def language_of(path):
    return path.name[:2] if path.name.startswith(("de-", "fr-")) else "en"


def score(book, rows):
    """The shares accepted, of the notes that state their fact and of those that do not."""
    accepted = {True: [], False: []}
    for row in rows:
        accepted[row["label"] == "knows"].append(book.read([row["note"]], {}).get(row["fact"]) is True)
    return tuple(sum(accepted[fair]) / max(1, len(accepted[fair])) for fair in (True, False))


if __name__ == "__main__":
    for path in [Path(each) for each in sys.argv[1:]] or SETS:
        rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        fair, false = score(book_for(language_of(path)), rows)
        print(f"{path.name}: {len(rows)} notes; accepts {fair:.1%} of the fair and {false:.1%} of the others")
