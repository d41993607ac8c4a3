"""LangChain's messages, as `messages_to_dict`, `dumpd` or `model_dump` writes them, alone or in a state."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Export, Log
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import (
    Malformed,
    Object,
    count_at,
    first_at,
    inside,
    objects_at,
    text_at,
)
from lastwords.compare.readers.usage import usage_in
from lastwords.compare.transcript import Transcript, Usage

_KINDS = ("human", "ai", "system", "tool", "function", "chat", "generic", "remove")
_CALL_PARTS = ("tool_use", "tool_call", "function_call")


def _unwrapped(value: Object) -> tuple[str, Object] | None:
    """The kind of message and its fields, or None if this is no message of LangChain's."""
    path = value.get("id")
    if "lc" in value and isinstance(path, list) and path:
        name, fields = str(path[-1]), inside(value, "kwargs")
    elif "content" in inside(value, "data"):
        name, fields = text_at(value, "type"), value["data"]
    elif "additional_kwargs" in value or _is_bare(value):
        name, fields = text_at(value, "type"), value
    else:
        return None
    kind = name.removesuffix("Chunk").removesuffix("Message").lower()
    return (kind, fields) if kind in _KINDS else None


def _is_bare(value: Object) -> bool:
    """Other tools' logs also have entries of the type "system", but with keys of their own."""
    if value.get("type") in ("system", "tool"):
        return "content" in value and value.keys() <= {"type", "content", "name", "id", "tool_call_id"}
    return value.get("type") in ("human", "ai") and "content" in value


def _state(record: Object) -> Object:
    return inside(record, "kwargs") or inside(record, "values") or record


def _read(messages: Iterable[Object], transcript: Transcript) -> None:
    reader = MessageReader(transcript)
    for message in messages:
        _read_message(message, reader)


def _read_state(record: Object, transcript: Transcript) -> None:
    _read(objects_at(_state(record), "messages"), transcript)


def _read_message(message: Object, reader: MessageReader) -> None:
    transcript = reader.transcript
    if (found := _unwrapped(message)) is None:
        if "role" not in message:  # a list of LangChain's may also hold plain messages
            raise Malformed("this is none of LangChain's kinds of message. Mend it or remove it.")
        reader.item(message)
        return
    kind, fields = found
    if kind == "remove":
        transcript.left_out["RemoveMessage marker"] += 1
        return
    extra, metadata = inside(fields, "additional_kwargs"), inside(fields, "response_metadata")
    calls = objects_at(fields, "tool_calls") + objects_at(fields, "invalid_tool_calls")
    content = fields.get("content")
    if calls and isinstance(content, list):  # some providers' calls are in both places
        content = [
            part for part in content if not (isinstance(part, dict) and part.get("type") in _CALL_PARTS)
        ]
    start = len(transcript.said)
    reader.item(
        {
            "role": text_at(fields, "role") or kind,
            "content": content,
            "name": fields.get("name"),
            "model": metadata.get("model_name") or metadata.get("model"),
            "tool_call_id": fields.get("tool_call_id"),
            "tool_calls": calls or extra.get("tool_calls"),
            "function_call": None if calls else extra.get("function_call"),
        }
    )
    transcript.record(_usage(inside(fields, "usage_metadata"), metadata), start)


def _usage(own: Object, metadata: Object) -> Usage | None:
    """LangChain's own count includes what was cached. Older messages have only the provider's."""
    if prompt := count_at(own, "input_tokens"):
        cached = count_at(inside(own, "input_token_details"), "cache_read")
        return Usage(prompt, count_at(own, "output_tokens"), cached)
    counts = (inside(metadata, key) for key in ("token_usage", "tokenUsage", "usage", "usage_metadata"))
    return next(filter(None, map(usage_in, (*counts, metadata))), None)


FORMAT = Log("LangChain messages", lambda head: _unwrapped(head) is not None, _read)
STATE = Export(FORMAT.name, lambda head: FORMAT.claims(first_at(_state(head), "messages")), _read_state)
