"""Beginning a live conversation with one that was held elsewhere."""

from collections.abc import Sequence

from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.live import forgetting
from lastwords.live.opening import Terms, way_of
from lastwords.live.turns import send_all
from lastwords.text import printable
from lastwords.window.memory import LONGEST_NOTE, clean_note
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message, message, size_of

_VERBS = {"user": "answer", "assistant": "reply", "tool": "tool"}
_ROOM_TO_GO_ON = 500


def terms_for(chat: Sequence[Message], given: Terms) -> Terms:
    """Unless they are given, the chat's own rules, and a budget that holds all of it."""
    rules = "\n\n".join(each.content for each in chat if each.role == "system")[:LONGEST_NOTE]
    system = given.system if given.system is not None else rules or None
    extra = len(given.system or "")  # no token is under a character of plain text
    return given._replace(
        budget=given.budget or (size_of(chat) + extra) // 100 * 100 + _ROOM_TO_GO_ON, system=system
    )


def load(session: Session, chat: Sequence[Message], write: forgetting.Write) -> None:
    """Each message is said in turn, and the window forgets or dies as it would have."""
    way = way_of(session)
    talk = [each for each in chat if each.role != "system" and each.content.strip()]
    budget, said = session.view().status.budget, 0
    autosave, session.autosave = session.autosave, lambda _: None  # once at the end is enough
    try:
        for each in talk:
            window = session.view().messages
            room = None if way == "death" else forgetting.room_in(window, budget)
            line = _fitted(session.tokenizer, each, room)
            commands = forgetting.making_room(way, window, budget, line.cost, write)
            if line.content:
                commands.append(Command(_VERBS[each.role], line.content))
            send_all(session, commands)
            said += 1
            if not session.view().is_live:
                break
    finally:
        session.autosave = autosave
    session.save()
    key = "live.loaded" if session.view().is_live else "live.loaded_died"
    session.notices.append(session.words(key, said=said, count=len(talk)))


def _fitted(tokenizer: Tokenizer, each: Message, room: int | None) -> Message:
    """Where the window forgets, a message larger than all of it is cut."""
    text = clean_note(each.content[:LONGEST_NOTE]) if each.role == "user" else printable(each.content)
    if room is not None:
        text = tokenizer.cut(text, room - message(tokenizer, each.role, "").cost).strip()
    return message(tokenizer, each.role, text)
