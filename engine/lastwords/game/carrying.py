"""What a life can hand on: the carry's first draft, and a memory that was edited by hand."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from lastwords.errors import Refused
from lastwords.game.chat import Chat
from lastwords.game.config import EpisodeConfig
from lastwords.reader.facts import known
from lastwords.window.character import holders
from lastwords.window.memory import Draft, Memory, Origin, cost_of, memories_in
from lastwords.window.window import size_of


def draft_of(chat: Chat, *, closing: bool) -> Draft:
    episode = chat.config.episode
    quicksave = episode.quicksave
    saved = closing or (chat.ledger.parting is not None and chat.ledger.parting.cause == "quicksave")
    wanted = chat.allowances[1] if quicksave and saved else chat.allowances[0]
    heir = chat.config.following() if closing else chat.config
    layers = quicksave.layers if quicksave else ()
    dreams = chat.dreams if "dream" in layers else ()
    choices = _offers(chat, heir, dreams)
    pack = chat.config.pack
    return Draft(
        chat.config.tokenizer, heir.allowance(wanted, chat.agent), choices, layers, pack.words, pack.blur
    )


def check_allowance(memory: Sequence[Memory], allowance: int, config: EpisodeConfig) -> None:
    cost = cost_of(memory, config.tokenizer)
    if cost > allowance:
        raise Refused("over_allowance", cost=cost, allowance=allowance)


def lost_in(chat: Chat, text: str) -> list[str]:
    """The labels of the facts that this text would teach, and that are no longer to be had.

    A fact that a later message contradicts is still in the window, and may be put right.
    """
    mind = chat.mind
    stated = mind.required(known(mind.read([text], typed=True)))
    missing = [name for name in stated if not mind.beliefs.get(name) and name not in chat.player_has]
    return [
        chat.book.label(name)
        for name in missing
        if not any(mind.stated_by(each).get(name) for each in chat.window.messages)
    ]


def replace_memory(chat: Chat, memory: Sequence[Memory]) -> None:
    """In the middle of a life, for a save that was edited by hand. The rest of the window stays."""
    agents = (chat.agent, *chat.minds)
    agent = next((each for each in agents if chat.minds[each].window.by_segment["carried"]), chat.agent)
    mind = chat.minds[agent]
    rules = [each for each in mind.window.messages if each.segment in ("system", "tools")]
    working = [each for each in mind.window.messages if each.segment == "working"]
    carried = [
        each for each in chat.config.opening(memory, agent, chat.book.engram) if each.segment == "carried"
    ]
    room = mind.window.budget - size_of([*rules, *working])
    if (cost := sum(each.cost for each in carried)) > room:
        raise Refused("no_room_for_memory", cost=cost, room=room)
    mind.window.replace([*rules, *carried, *working])
    verdicts = {each: kept for each, kept in mind.saved.verdicts.items() if each.segment != "carried"}
    mind.saved = mind.saved._replace(verdicts=verdicts)
    mind.reread()
    chat.ledger = replace(chat.ledger, carried=cost)
    chat.note_knowledge()
    chat.note_losses()


def _offers(chat: Chat, heir: EpisodeConfig, dreams: Sequence[str]) -> Iterator[tuple[Memory, Origin]]:
    """All that this window could pass to a life in `heir`, but for what that life is given anyway."""
    mind, pack = chat.mind, heir.pack
    messages = mind.window.messages
    parts, pruned = mind.book.engram.parts, pack.words("ai.pruned")
    if heir.episode.engram == "carried":
        yield from ((Memory("engram", parts[name]), "offered") for name in holders(mind) if parts[name])
    old_dreams = " ".join(each.content for each in messages if each.kind == "dream")
    for text in dreams:
        if pack.blur(text) not in old_dreams and not mind.unfounded(text):
            yield Memory("dream", text), "offered"
    for each in messages:
        is_given = each.kind == "rules" or (each.kind == "engram" and each.content in parts.values())
        if is_given or each.kind == "reminder" or each.content in (pruned, ""):
            continue
        origin: Origin = (
            "carried" if each.segment == "carried" else "jotted" if each.content in chat.jotted else "said"
        )
        yield from ((memory, origin) for memory in memories_in(each))
