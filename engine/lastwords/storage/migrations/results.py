"""A room's results of format 1, in which a name was allowed along with a note."""

from collections.abc import Iterable, Iterator
from typing import Any


def upgraded_results(entries: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A resumed file has entries of both formats, so each is known by its shape."""
    answers = {}
    for entry in entries:
        match entry:
            case {"entry": "opened", "format": 1}:
                yield entry | {"format": 2}
            case {"entry": "answer", "number": int(number), "marked": {"tokens": tokens}}:
                answers[number] = entry
                yield entry | {"tokens": tokens}
            case {"entry": "allowed", "answer": int(number), "showing": showing}:
                yield {"entry": "allowed", "answer": number, "is_shown": showing != "hidden"}
                note = answers.get(number, {})
                name = note.get("name", "") if showing == "named" else ""
                yield {"entry": "nameallowed", "phone": note.get("phone"), "name": name}
            case _:
                yield entry
