"""The window as the AI sees it, token by token."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Role, Segment


class Message(NamedTuple):
    role: Role
    tokens: int
    pieces: list[str]


class Section(NamedTuple):
    segment: Segment
    name: str
    messages: list[Message]


def sections(window: events.WindowShown, tokenizer: Tokenizer, words: Words) -> list[Section]:
    return [
        Section(
            segment,
            words(f"segment.{segment}"),
            [Message(each.role, each.tokens, pieces(each.content, tokenizer)) for each in messages],
        )
        for segment, messages in groupby(window.messages, lambda each: each.segment)
    ]


def pieces(text: str, tokenizer: Tokenizer) -> list[str]:
    """The text of each token. An accent stays with its letter, whichever token it is in."""
    found: list[str] = []
    for piece in tokenizer.pieces(text):
        if found and unicodedata.combining(piece.text[0]):
            found[-1] += piece.text
        else:
            found.append(piece.text)
    return found
