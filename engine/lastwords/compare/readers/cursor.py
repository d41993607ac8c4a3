"""Cursor's `agent-transcripts/*.jsonl`: Anthropic's parts under `message`, with no results and no counts."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Log
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, inside
from lastwords.compare.transcript import Transcript


def _claims(head: Object) -> bool:
    is_message = "role" in head and "content" not in head and "content" in inside(head, "message")
    return is_message or head.get("type") == "turn_ended"


def _read(entries: Iterable[Object], transcript: Transcript) -> None:
    reader = MessageReader(transcript)
    for entry in entries:
        if "role" in entry:
            reader.item(entry | inside(entry, "message"))
        elif entry.get("type") != "turn_ended":
            transcript.left_out["unknown record"] += 1
    transcript.maker = ""  # the parts are Anthropic's whatever the model was
    transcript.doubts.append("The log omits Cursor's system prompt, its tools and what they returned.")


FORMAT = Log("Cursor transcript", _claims, _read)
