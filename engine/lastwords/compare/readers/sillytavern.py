"""A SillyTavern chat: a header, and then a message a line. `mes` is the swipe that was chosen."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Log
from lastwords.compare.readers.plain import key_of, sure_role
from lastwords.compare.readers.records import Object, as_text, inside, objects_at, text_at
from lastwords.compare.transcript import Transcript


def _is_header(head: Object) -> bool:
    return "chat_metadata" in head or head.keys() >= {"user_name", "character_name"}


def _claims(head: Object) -> bool:
    return _is_header(head) or head.keys() >= {"name", "mes"}  # older group chats have no header


def _read(lines: Iterable[Object], transcript: Transcript) -> None:
    transcript.doubts.append("The chat omits the character's card, the system prompt and any lore.")
    for line in lines:
        extra = inside(line, "extra")
        if "mes" not in line:
            if not _is_header(line):
                transcript.left_out["unknown record"] += 1
        elif uses := objects_at(extra, "tool_invocations"):  # hidden from the chat, and yet sent
            calls = [transcript.call(text_at(use, "name"), use.get("parameters")) for use in uses]
            transcript.add("assistant", "\n".join(calls))
            for use in uses:
                transcript.add("tool", as_text(use.get("result")), text_at(use, "name"))
        elif line.get("is_system"):
            transcript.left_out["hidden message"] += 1
        else:
            _read_message(line, extra, transcript)


def _read_message(line: Object, extra: Object, transcript: Transcript) -> None:
    text, name = text_at(inside(line, "mes"), "message") or as_text(line["mes"]), text_at(line, "name")
    if extra.get("type") == "narrator":
        transcript.add("system", text, name)
        transcript.said[-1].segment = "working"  # it is a part of the story, and no rule
    else:
        is_user = line.get("is_user", sure_role(key_of(name)) == "user")  # converters leave it out
        transcript.add("user" if is_user else "assistant", text, name)
    transcript.model = text_at(extra, "model") or transcript.model
    if isinstance(swipes := line.get("swipes"), list) and swipes:
        transcript.left_out["unchosen swipe"] += len(swipes) - 1
    if extra.get("reasoning"):
        transcript.uncounted["thinking block"] += 1
    if any(extra.get(key) for key in ("image", "media", "file", "files")):
        transcript.uncounted["attached file"] += 1


FORMAT = Log("SillyTavern chat", _claims, _read)
