"""The reader's model, which a story needs if a fact of it is a sentence alone."""

from typing import TYPE_CHECKING, Literal

from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack
from lastwords.storage.model import is_installed, is_switched_off, open_judge

if TYPE_CHECKING:
    from lastwords.reader.model import Judge

Lack = Literal["missing", "off"]


def lack_of(pack: Pack) -> Lack | None:
    """Why this story cannot be read as its players' notes will be."""
    if not pack.needs_model:
        return None
    if is_switched_off():
        return "off"
    return None if is_installed() else "missing"


def judge_if_here(pack: Pack) -> "Judge | None":
    """Without it the story still plays, and the page says so for as long as that lasts."""
    return open_judge()


def require(pack: Pack) -> None:
    """For work whose result would be wrong without it."""
    match lack_of(pack):
        case "missing":
            raise LastWordsError(
                "This story's facts are sentences, so it needs the reader. Fetch that first."
            )
        case "off":
            raise LastWordsError("This story's facts are sentences, and LASTWORDS_READER has the reader off.")
