"""ShareGPT's `from` and `value`, as in the data sets that took up its form."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Export, Log
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, as_text, first_at, objects_at, text_at
from lastwords.compare.transcript import Transcript

_KEYS = ("conversations", "conversation", "items")
_ROLES = {
    **dict.fromkeys(("gpt", "chatgpt", "bing", "bard", "bot", "function_call", "tool_call"), "assistant"),
    **dict.fromkeys(("observation", "function_response", "tool_response", "function-response"), "tool"),
}


def _turns_key(value: Object) -> str:
    for key in _KEYS:
        first = first_at(value, key)
        if value.get(key) == [] or "from" in first or (key != "items" and "role" in first):
            return key
    return ""


def _read(conversation: Object, transcript: Transcript) -> None:
    transcript.title, transcript.model = text_at(conversation, "title"), text_at(conversation, "model")
    transcript.add_rules(text_at(conversation, "system"))
    if conversation.get("tools") != "[]":
        transcript.define_tools(conversation.get("tools"))
    _read_turns(objects_at(conversation, _turns_key(conversation) or _KEYS[0]), transcript)


def _read_turns(turns: Iterable[Object], transcript: Transcript) -> None:
    reader = MessageReader(transcript)
    for turn in turns:
        if "from" in turn:
            speaker, text = as_text(turn["from"]).lower(), as_text(turn.get("value", turn.get("text")))
            if speaker.endswith("_call"):
                transcript.tool_calls += 1
            turn = {"role": _ROLES.get(speaker, speaker), "content": text}
        reader.item(turn)


FORMAT = Export("ShareGPT", lambda head: bool(_turns_key(head)), _read)
TURNS = Log(FORMAT.name, lambda head: head.keys() >= {"from", "value"}, _read_turns)
