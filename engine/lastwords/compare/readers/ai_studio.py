"""A chat that Google AI Studio saved to Drive. It has Google's count of each chunk, attached files too."""

from lastwords.compare.readers.format import Export
from lastwords.compare.readers.records import Object, count_at, inside, objects_at, text_at
from lastwords.compare.transcript import Transcript, Usage


def _read(prompt: Object, transcript: Transcript) -> None:
    transcript.maker = "Google"
    transcript.model = text_at(inside(prompt, "runSettings"), "model").removeprefix("models/")
    rules = inside(prompt, "systemInstruction")
    transcript.add_rules(text_at(rules, "text") or _parts_text(rules))
    chunks = objects_at(inside(prompt, "chunkedPrompt"), "chunks")
    is_counted = all("tokenCount" in chunk for chunk in chunks if chunk.get("text"))
    read = thought = 0
    for chunk in chunks:
        tokens = count_at(chunk, "tokenCount")
        if chunk.get("isThought"):  # paid for with the reply, and not read again
            transcript.uncounted["thinking block"] += 1
            thought += tokens
            continue
        is_reply, start = chunk.get("role") == "model", len(transcript.said)
        if text := text_at(chunk, "text") or _parts_text(chunk):
            transcript.add("assistant" if is_reply else "user", text)
        elif any(key.startswith(("drive", "inline", "youtube")) for key in chunk):
            transcript.uncounted["attached file"] += 1
        else:
            transcript.left_out["textless message"] += 1
        if is_reply and text and is_counted and read:
            transcript.record(Usage(read, tokens + thought, None, omits_rules=True), start)
            thought = 0
        read += tokens


def _parts_text(holder: Object) -> str:
    return "".join(text_at(part, "text") for part in objects_at(holder, "parts") if not part.get("thought"))


FORMAT = Export("Google AI Studio chat", lambda head: "chunkedPrompt" in head, _read)
