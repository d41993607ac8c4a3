"""ShareGPT's `from` and `value`, as in the data sets that took up its form."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Export, Log, each_of
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, Record, as_text, objects_at, text_at
from lastwords.compare.transcript import Transcript

_KEYS = ("conversations", "conversation", "items")
_ROLES = {
    **dict.fromkeys(("gpt", "chatgpt", "bing", "bard", "bot", "function_call", "tool_call"), "assistant"),
    **dict.fromkeys(("observation", "function_response", "tool_response", "function-response"), "tool"),
}


def turns_key(value: Object) -> str | None:
    for key in _KEYS:
        turns = value.get(key)
        first = turns[0] if isinstance(turns, list) and turns else None
        if turns == [] or (
            isinstance(first, dict) and ("from" in first or (key != "items" and "role" in first))
        ):
            return key
    return None


def _read(conversation: Object, transcript: Transcript) -> None:
    transcript.title, transcript.model = text_at(conversation, "title"), text_at(conversation, "model")
    if rules := text_at(conversation, "system"):
        transcript.add("system", rules)
    if conversation.get("tools") not in (None, "", "[]", []):
        transcript.define_tools(as_text(conversation["tools"]))
    reader = MessageReader(transcript)
    for turn in objects_at(conversation, turns_key(conversation) or _KEYS[0]):
        _read_turn(turn, reader)


def _read_turns(records: Iterable[Record], transcript: Transcript) -> None:
    reader = MessageReader(transcript)
    each_of(records, lambda turn: _read_turn(turn, reader))


def _read_turn(turn: Object, reader: MessageReader) -> None:
    if "from" in turn:
        speaker = as_text(turn["from"]).lower()
        if speaker.endswith("_call"):
            reader.transcript.tool_calls += 1
        turn = {"role": _ROLES.get(speaker, speaker), "content": as_text(turn.get("value", turn.get("text")))}
    reader.item(turn)


FORMAT = Export("ShareGPT", lambda head: turns_key(head) is not None, _read)
TURNS = Log(FORMAT.name, lambda head: head.keys() >= {"from", "value"}, _read_turns)
