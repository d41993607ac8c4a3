"""How long a slide takes with a room answering. docs/teaching.md states the method."""

from collections.abc import Iterable

from lastwords.classroom.layout import lay_out
from lastwords.classroom.page import Page
from lastwords.tui.rows import text_of

SPOKEN_A_MINUTE = 130
READ_A_MINUTE = 240
TO_TURN = 2
TO_JOIN = 45
TO_GUESS = 25
TO_WRITE = 100

_SCREEN = (78, 23)


def seconds_for(page: Page, *, is_writing: bool = False) -> int:
    """The teacher says the title, the large figures and the sentence; then the room reads all the rest."""
    spoken = _words(
        [page.title, page.sentence, *(f"{each.figure} {each.caption}" for each in page.headlines)]
    )
    exhibits = Page("", "", page.exhibits, source=page.source)
    read = _words(text_of(row) for row in lay_out(exhibits, *_SCREEN, half_blocks=True))
    answering = TO_WRITE if is_writing else TO_GUESS if page.is_question else 0
    return round(60 * spoken / SPOKEN_A_MINUTE + 60 * read / READ_A_MINUTE) + TO_TURN + answering


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _words(texts: Iterable[str]) -> int:
    """A figure counts as a word for every two digits, or part of two."""
    words = (word for text in texts for word in text.replace("│", " ").split() if any(map(str.isalnum, word)))
    return sum(max(1, (sum(map(str.isdigit, word)) + 1) // 2) for word in words)
