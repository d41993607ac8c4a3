"""The events `say` and `note`: an episode's own knot answers, or else the catalogue does."""

from lastwords.game import quoting
from lastwords.game.chat import Chat


def is_telling(chat: Chat, text: str) -> bool:
    """Whether this line would change what the AI knows, and so counts as a repeat."""
    mind = chat.mind
    stated = mind.read([text], typed=True)
    return any(mind.beliefs.get(name) != stated[name] for name in mind.required(stated))


def hear_player(chat: Chat, text: str, model_reply: str) -> None:
    pack = chat.config.pack
    chat.saying = saying = quoting.heard(chat.mind, pack.reader, text, chat.quotable())
    chat.say(pack.speaker_for("user", "YOU"), "user", text, scripted=False, typed=True, style="say")
    if model_reply:
        _reply(chat, model_reply)
    elif "say" in chat.config.episode.events:
        chat.cue("say")
    elif saying.kind != "question":
        _reply(chat, pack.words(f"reply.{saying.kind}"))
    else:
        quote, source = saying.answer
        _reply(chat, pack.words(f"reply.{source or 'nothing'}", quote=_closed(chat.quoting(quote))))


def has_note_to_answer(chat: Chat) -> bool:
    if "note" in chat.config.episode.events:
        return bool(quoting.notes_in(chat.mind))
    return bool(quoting.unplaced(chat.mind))


def answer_note(chat: Chat) -> None:
    if "note" in chat.config.episode.events:
        chat.cue("note")
    else:
        quote = _closed(chat.quoting(quoting.unplaced(chat.mind)))
        _reply(chat, chat.config.pack.words("reply.unplaced", quote=quote))


def _reply(chat: Chat, text: str) -> None:
    if not chat.dead:
        chat.say(chat.config.pack.speaker_for("assistant", "AI"), "assistant", text, scripted=False)


def _closed(quote: str) -> str:
    """With a stop, so that the words after it start a sentence of their own."""
    quote = quote.rstrip(",;: ")
    return f"{quote}." if quote[-1:].isalnum() else quote
