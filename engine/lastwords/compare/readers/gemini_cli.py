"""Gemini CLI's `chats/session-*`: one object, or JSON Lines in which a later entry amends an earlier."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Log
from lastwords.compare.readers.gemini import add_parts
from lastwords.compare.readers.records import Object, Record, count_at, inside, objects_at, text_at
from lastwords.compare.transcript import Transcript, Usage


def _claims(head: Object) -> bool:
    return "type" not in head and ("projectHash" in head or head.keys() >= {"sessionId", "startTime"})


def _read(records: Iterable[Record], transcript: Transcript) -> None:
    transcript.maker = "Google"
    transcript.doubts.append("The log omits Gemini CLI's system prompt and tool definitions.")
    messages: dict[object, Record] = {}
    for record in records:
        with record.blamed():
            value = inside(record.value, "$set") or record.value
            transcript.title = text_at(value, "summary") or transcript.title
            if (target := text_at(value, "$rewindTo")) in messages:
                while messages.popitem()[0] != target:
                    pass
            if "messages" in value:
                messages.clear()
            for each in [value] if "type" in value else objects_at(value, "messages"):
                messages[text_at(each, "id") or len(messages)] = Record(each, record.document, record.offset)
    answered: set[str] = set()
    for record in messages.values():
        with record.blamed():
            _read_message(record.value, transcript, answered)


def _read_message(message: Object, transcript: Transcript, answered: set[str]) -> None:
    content = message.get("content")
    parts = content if isinstance(content, list) else [content]
    if message.get("type") == "user":
        add_parts(
            transcript, "user", [part for part in parts if _id(part, "functionResponse") not in answered]
        )
    elif message.get("type") in ("gemini", "model"):
        start, calls = len(transcript.said), objects_at(message, "toolCalls")
        listed = {_id(part, "functionCall") for part in parts}
        unlisted = [{"functionCall": call} for call in calls if text_at(call, "id") not in listed]
        add_parts(transcript, "assistant", parts + unlisted)
        transcript.model = text_at(message, "model") or transcript.model
        transcript.uncounted["thinking block"] += bool(message.get("thoughts"))
        counts = inside(message, "tokens")
        if prompt := count_at(counts, "input"):
            output = count_at(counts, "output") + count_at(counts, "thoughts")
            transcript.record(Usage(prompt, output, count_at(counts, "cached")), start)
        for call in calls:
            if call.get("result"):
                add_parts(transcript, "tool", call["result"])
                answered.add(text_at(call, "id"))


def _id(part: object, key: str) -> str | None:
    return text_at(inside(part, key), "id") if isinstance(part, dict) and key in part else None


FORMAT = Log("Gemini CLI log", _claims, _read)
