"""Trying the player's words, or several changes to a draft, before any move is made."""

import copy

from lastwords.errors import Refused
from lastwords.game import reports
from lastwords.game.commands import Command
from lastwords.game.events import Preview
from lastwords.game.game import Game
from lastwords.game.replies import is_telling
from lastwords.window.memory import clean_note, cost_of
from lastwords.window.window import message


def of_note(game: Game, command: Command, *, assist: bool) -> Preview:
    assert game.draft
    draft, chat, text = copy.copy(game.draft), game.chat, clean_note(command.text)
    if command.item is not None:
        draft.drop(command.item)
    memory = draft.memory_with(text, command.kind)
    spent = cost_of(memory, draft.tokenizer)
    tokens, refusal = spent - draft.spent, None
    try:
        game.check_note(text, command.kind)
        draft.write(text, command.kind)
    except Refused as refused:
        refusal = refused.said_in(chat.config.pack.words) if text else None
    return Preview(
        text,
        tokens,
        spent,
        draft.allowance,
        spent <= draft.allowance,
        reports.parts_of(chat, chat.config.pack.blur(text) if command.kind == "dream" else text),
        reports.carried(memory, draft.tokenizer),
        reports.draft_facts(chat, memory) if assist and chat.book.facts else None,
        refusal=refusal,
    )


def of_line(game: Game, typed: str) -> Preview:
    chat, text, refusal = game.chat, clean_note(typed), None
    window, tokens = chat.window, message(chat.window.tokenizer, "user", text).cost if text else 0
    is_say = game.waiting == "choices" and bool(text)
    try:
        if is_say:
            game.check_say(text)
    except Refused as refused:
        refusal = refused.said_in(chat.config.pack.words)
    return Preview(
        text,
        tokens,
        window.used + tokens,
        window.budget,
        tokens <= window.left,
        uses_repeat=is_say and is_telling(chat, text),
        refusal=refusal,
        means=_choice_meant(game, text) if is_say else None,
    )


def _choice_meant(game: Game, text: str) -> int | None:
    pack, script = game.config.pack, game.director.script
    offered = [pack.split_line(script.wording(option))[1] for option in game.options()]
    place = game.chat.book.choice(text, offered)
    return None if place is None else place + 1
