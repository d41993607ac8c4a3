"""bink's errors, in words that an author can act on."""

import re

from lastwords.errors import LastWordsError
from lastwords.ink.diagnostics import Position

OUT_OF_CONTENT = re.compile("ran out of content|unexpectedly reached end of content")
ENDLESS = "this never reaches a line or a choice: it is an endless loop or recursion"
TOO_LARGE = "a line or a value grows without limit here: look for an endless loop that adds to it"
TOO_DEEP = "tunnels or functions call one another without coming back: this is an endless recursion"

_PLACED = re.compile(r"RUNTIME (?:ERROR|WARNING): (?:\((.*?)\): )?(.*)", re.DOTALL)
_PLAIN_WORDS = {
    OUT_OF_CONTENT.pattern: (
        "dead end: the story runs out after this line. Add a choice, a divert, -> DONE or -> END"
    ),
    "(?i)panic": "ink cannot run this: check the arguments of a divert or call, and the size of numbers",
    "Found tunnel onwards statement": (
        "`->->` has no tunnel to return from. Enter with `-> knot ->`; or, in an event's knot, use -> DONE"
    ),
    "Missing function binding for externals?:? '?([^ ']+)": (
        r"the game has no function \1(). Correct its EXTERNAL line, or write it as an ink function"
    ),
    "Operation not available for type": "this operator does not work on these values. Is one of them text?",
}


class PlayError(LastWordsError):
    """The script cannot go on."""

    def __init__(self, message: str, position: Position | None, report: str) -> None:
        super().__init__(report)
        self.message = message
        self.position = position


def split_path(error: str) -> tuple[str | None, str]:
    """The runtime path that an error names, if any, and the rest of it."""
    parts = _PLACED.search(error)
    return (parts[1], parts[2]) if parts else (None, error)


def plain(message: str) -> str:
    for pattern, words in _PLAIN_WORDS.items():
        if found := re.search(pattern, message):
            return found.expand(words)
    return message.removeprefix("Invalid story state: ").strip()
