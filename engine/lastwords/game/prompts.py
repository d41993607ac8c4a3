"""The question that a game is waiting on, with its prices."""

from collections.abc import Iterable

from lastwords.game import events
from lastwords.game.chat import Chat
from lastwords.game.game import SAVE_NOW, Game
from lastwords.game.record import Move
from lastwords.game.reports import bill_of, carried, draft_facts, parts_of, told_of
from lastwords.ink.runtime import Option
from lastwords.reader.facts import known
from lastwords.text import printable
from lastwords.window.memory import Draft, Item


def prompt_of(game: Game, *, assist: bool) -> events.Prompt | None:
    if game.draft:
        return _carry(game, game.draft, assist)
    if game.is_live:
        return events.Ask(game.config.pack.words("choice.say_anything"))
    if game.waiting == "ask":
        flow = game.director.flow
        question = game.config.pack.split_line(flow.last_text)[1] or flow.asking
        return events.Ask(printable(question), str(game.director.runtime.variable(flow.asking) or ""))
    return _choices(game) if game.waiting else None


def _carry(game: Game, draft: Draft, assist: bool) -> events.Carry:
    chat, parting = game.chat, game.chat.ledger.parting
    return events.Carry(
        draft.allowance,
        draft.spent,
        tuple(_item(chat, item, draft.price(item), assist) for item in draft.items),
        parting.cause if parting and game.stop == "died" else "close",
        draft.layers,
        draft.load_order,
        draft_facts(chat, draft.memory) if assist and chat.book.facts else None,
        memory=carried(draft.memory, draft.tokenizer),
        verbatim=_verbatim(chat, known(chat.mind.beliefs)),
    )


def _item(chat: Chat, item: Item, price: int, assist: bool) -> events.CarryItem:
    memory = item.memory
    holds = known(told_of(chat, chat.mind.stated_by(memory.as_message(chat.config.tokenizer))))
    return events.CarryItem(
        item.id,
        memory.text,
        price,
        item.kept,
        memory.speaker or None,
        memory.layer,
        item.origin,
        memory.kind,
        parts_of(chat, memory.text) if memory.kind == "note" or item.origin == "written" else (),
        _verbatim(chat, holds),
        tuple(map(chat.book.label, holds)) if assist else (),
    )


def _verbatim(chat: Chat, facts: Iterable[str]) -> tuple[str, ...]:
    return tuple(chat.book.label(name) for name in facts if chat.book.facts[name].verbatim)


def _priced(game: Game, move: Move, option: Option) -> events.Choice:
    """Makes the move, which the caller must take back."""
    pack, spent = game.config.pack, game.chat.charged
    budget, left = game.chat.window.budget, game.chat.window.left
    speaker, text = pack.split_line(printable(game.director.script.wording(option)))
    if game.stop == "last_chance":
        text = pack.words("choice.save_now" if text == SAVE_NOW else "choice.keep_talking")
    happenings = game.play(move, option)
    lines = [each for each in happenings if isinstance(each, events.Line)]
    own = lines[0] if lines and speaker and lines[0].speaker == speaker else None
    cut = next((line for line in lines if line.cut), None)
    reason = pack.words(f"fatal.{_overflowed_by(cut, own, budget)}", left=left) if cut else ""
    return events.Choice(
        text,
        game.chat.charged - spent,
        speaker,
        fatal=any(isinstance(each, events.Death) and each.cause == "overflow" for each in happenings),
        own=own.tokens if own else 0,
        compacts=any(isinstance(each, events.Compacted) for each in happenings),
        id=option.number + 1,
        fatal_reason=reason,
    )


def _overflowed_by(cut: events.Line, own: events.Line | None, budget: int) -> str:
    if cut.budget < budget:
        return "shrinking"
    if cut is own:
        return "own_line"
    if cut.role == "tool":
        return "output"
    return "talk" if own else "later_talk"


def _choices(game: Game) -> events.Choices:
    """Each price is found by making the move and taking it back."""
    choices = []
    with game.trying() as here:
        for move, option in zip(game.choices(), game.options(), strict=True):
            game.restore(here)
            choices.append(_priced(game, move, option))
    quicksave = game.config.episode.quicksave
    room = (
        game.config.allowance(game.chat.allowances[1], game.chat.agent)
        if quicksave and game.can_quicksave
        else None
    )
    repeats = game.chat.repeats if game.can_repeat else 0
    window = game.chat.window
    return events.Choices(
        tuple(choices),
        window.used,
        window.budget,
        game.stop == "last_chance",
        repeats,
        room,
        bill_of(game.chat),
        can_say=game.can_say,
    )
