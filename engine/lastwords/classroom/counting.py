"""The slide on which any text of the teacher's is counted."""

from lastwords.classroom.exhibits import Strip, Strips
from lastwords.classroom.page import Headline, Page
from lastwords.errors import LastWordsError
from lastwords.storage.vocabularies import load_tokenizer

LONGEST_COUNTED = 100_000

_MOST_PIECES = 200
_MOST_WITH_IDS = 24


def counted_page(text: str) -> Page:
    if len(text) > LONGEST_COUNTED:
        raise LastWordsError(f"That is {len(text):,} characters, and the most is {LONGEST_COUNTED:,}.")
    pieces = load_tokenizer().pieces(text)
    tokens = sum(len(piece.ids) for piece in pieces)
    counts = {"token": tokens, "word": len(text.split()), "character": len(text)}
    return Page(
        "Your own text",
        "How many tokens is it?",
        [Strips([Strip("", pieces[:_MOST_PIECES])], ids=len(pieces) <= _MOST_WITH_IDS)],
        "Only its start is shown." if len(pieces) > _MOST_PIECES else "",
        headlines=[
            Headline(f"{count:,}", noun if count == 1 else f"{noun}s") for noun, count in counts.items()
        ],
    )
