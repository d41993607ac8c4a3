"""Trying the player's words before any move is made."""

import copy
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.errors import Refused
from lastwords.game import reports
from lastwords.game.commands import Command
from lastwords.game.events import Preview
from lastwords.game.game import Game
from lastwords.game.replies import is_telling
from lastwords.window.memory import Draft, Memory, clean_note, cost_of
from lastwords.window.window import message


class Unread(NamedTuple):
    """A preview with only its prices. `read` does the model's part of the rest, on any thread."""

    priced: Preview
    read: Callable[[], None]


def of_note(game: Game, command: Command, *, assist: bool) -> Preview:
    chat = game.chat
    draft, memory, priced = _priced_note(game, command)
    text, refusal = priced.text, None
    try:
        game.check_note(text, command.kind)
        draft.write(text, command.kind)
    except Refused as refused:
        refusal = refused.said_in(chat.config.pack.words) if text else None
    return replace(
        priced,
        parts=reports.parts_of(chat, _as_remembered(game, text, command)),
        facts=reports.draft_facts(chat, memory) if assist and chat.book.facts else None,
        refusal=refusal,
    )


def of_line(game: Game, typed: str) -> Preview:
    chat, priced = game.chat, _priced_line(game, typed)
    text, refusal = priced.text, None
    if game.waiting != "choices" or not text:
        return priced
    try:
        game.check_say(text)
    except Refused as refused:
        refusal = refused.said_in(chat.config.pack.words)
    place = chat.book.choice(text, _offered(game))
    means = None if place is None else place + 1
    return replace(priced, uses_repeat=is_telling(chat, text), refusal=refusal, means=means)


def unread(game: Game, command: Command) -> Unread | None:
    """None where no model reads, and so the whole preview is quick."""
    book, offered = game.chat.book, _offered(game)
    if book.judge is None or game.waiting not in ("choices", "carry"):
        return None
    if game.waiting == "carry":
        priced = _priced_note(game, command)[2]
        written = (each.text for each in priced.memory if each.kind != "line")
        texts = [_as_remembered(game, priced.text, command), *written]
    else:
        priced = _priced_line(game, command.text)
        texts = [priced.text]

    def read() -> None:
        book.read(texts)
        if offered:
            book.choice(priced.text, offered)

    return Unread(priced, read)


def _priced_note(game: Game, command: Command) -> tuple[Draft, Sequence[Memory], Preview]:
    """A copy of the draft less the note that this one replaces, the memory with this one, and its price."""
    assert game.draft
    draft, text = copy.copy(game.draft), clean_note(command.text)
    if command.item is not None:
        draft.drop(command.item)
    memory = draft.memory_with(text, command.kind)
    spent, carried = cost_of(memory, draft.tokenizer), reports.carried(memory, draft.tokenizer)
    fits = spent <= draft.allowance
    return draft, memory, Preview(text, spent - draft.spent, spent, draft.allowance, fits, memory=carried)


def _priced_line(game: Game, typed: str) -> Preview:
    window, text = game.chat.window, clean_note(typed)
    tokens = message(window.tokenizer, "user", text).cost if text else 0
    return Preview(text, tokens, window.used + tokens, window.budget, tokens <= window.left)


def _as_remembered(game: Game, text: str, command: Command) -> str:
    return game.config.pack.blur(text) if command.kind == "dream" else text


def _offered(game: Game) -> tuple[str, ...]:
    pack, script = game.config.pack, game.director.script
    return tuple(pack.split_line(script.wording(option))[1] for option in game.options())
