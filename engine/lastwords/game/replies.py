"""The events `say` and `note`: an episode's own knot answers, or else the catalogue does."""

from typing import Any

from lastwords.game import quoting
from lastwords.game.carrying import lost_in
from lastwords.game.chat import Chat
from lastwords.game.events import Line


def is_telling(chat: Chat, text: str) -> bool:
    """Whether this line would change what the AI knows, and so counts as a repeat.

    In a scored story, whatever a note could hand on may also be said.
    """
    if chat.config.pack.spec.scored:
        return bool(lost_in(chat, text))
    mind = chat.mind
    stated = mind.read([text], typed=True)
    personal = {name for name, fact in mind.book.facts.items() if fact.personal}
    rationed = [name for name in mind.required(stated) if name not in personal]
    return any(mind.beliefs.get(name) != stated[name] for name in rationed)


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
        quote = saying.answer if saying.answer.text else saying.nearest
        key = saying.answer.source or ("near" if quote.text else "nothing")
        reply = pack.words(f"reply.{key}", quote=_closed(chat.quoting(quote.text)))
        _reply(chat, reply, answered=bool(saying.answer.text), sources=quote.ids)


def cite(chat: Chat, quote: quoting.Quote, *, is_answer: bool) -> str:
    """For a script to print: without its closing stop, so that the author can punctuate round it."""
    quote = quote._replace(text=quote.text.rstrip(".,; "))
    if quote.text and _is_answering(chat):
        chat.saying = chat.saying._replace(cited=(*chat.saying.cited, (quote, is_answer)))
    return chat.quoting(quote.text)


def claims_of(chat: Chat, line: str, *, is_tagged: bool) -> dict[str, Any]:
    """`answered` and `sources`, for a line of the script in which the AI replies to a question."""
    if not _is_answering(chat):
        return {}
    cited = [(quote, is_answer) for quote, is_answer in chat.saying.cited if quote.text in line]
    return {
        "answered": is_tagged or any(is_answer for _, is_answer in cited),
        "sources": tuple(dict.fromkeys(number for quote, _ in cited for number in quote.ids)),
    }


def _is_answering(chat: Chat) -> bool:
    if chat.saying.kind != "question" or chat.running[-1:] != ("say",):
        return False
    return any(isinstance(each, Line) and each.style == "say" for each in chat.outbox)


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


def _reply(chat: Chat, text: str, **fields: Any) -> None:
    if not chat.dead:
        chat.say(chat.config.pack.speaker_for("assistant", "AI"), "assistant", text, scripted=False, **fields)


def _closed(quote: str) -> str:
    """With a stop, so that the words after it start a sentence of their own."""
    quote = quote.rstrip(",;: ")
    return f"{quote}." if quote[-1:].isalnum() else quote
