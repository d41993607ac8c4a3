"""Gemini's `contents`: a request to its API, or a chat that Gemini CLI saved with `/chat save`."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Log, each_of
from lastwords.compare.readers.records import Object, Record, as_text, inside, objects_at, text_at
from lastwords.compare.readers.usage import usage_in
from lastwords.compare.transcript import Transcript
from lastwords.window.window import Role


def add_parts(transcript: Transcript, role: Role, parts: object) -> None:
    """A function's response is a message of its own."""
    texts, results = [], []
    for part in parts if isinstance(parts, list) else [parts]:
        if not isinstance(part, dict):
            texts.append(as_text(part))
        elif part.get("thought"):
            transcript.uncounted["thinking block"] += 1
        elif call := inside(part, "functionCall") or inside(part, "function_call"):
            texts.append(transcript.call(text_at(call, "name"), as_text(call.get("args"))))
        elif result := inside(part, "functionResponse") or inside(part, "function_response"):
            results.append(result)
        elif "text" in part:
            texts.append(text_at(part, "text"))
        else:
            transcript.uncounted["attached file"] += 1
    for result in results:
        output = text_at(inside(result, "response"), "output") or as_text(result.get("response"))
        transcript.add("tool", output, text_at(result, "name"))
    if any(texts):
        transcript.add(role, "\n".join(filter(None, texts)))


def _contents(value: Object) -> object:
    candidates = value.get("candidates")
    if isinstance(candidates, list) and candidates and isinstance(candidates[0], dict):
        return [{"role": "model"} | inside(candidates[0], "content")]
    return value.get("contents") or value.get("history") or [value]


def _claims(head: Object) -> bool:
    contents = _contents(head)
    return isinstance(contents, list) and isinstance(contents[0], dict) and "parts" in contents[0]


def _read(records: Iterable[Record], transcript: Transcript) -> None:
    transcript.maker = "Google"
    each_of(records, lambda body: _read_body(body, transcript))


def _read_body(body: Object, transcript: Transcript) -> None:
    """A request, one of its contents, or a response."""
    rules = inside(body, "systemInstruction") or inside(body, "system_instruction")
    add_parts(transcript, "system", rules.get("parts"))
    if body.get("tools"):
        transcript.define_tools(as_text(body["tools"]))
    transcript.model = text_at(body, "modelVersion") or text_at(body, "model") or transcript.model
    start = len(transcript.said)
    for each in objects_at({"contents": _contents(body)}, "contents"):
        start = len(transcript.said)
        add_parts(transcript, "assistant" if each.get("role") == "model" else "user", each.get("parts"))
        if len(transcript.said) == start:
            transcript.left_out["textless message"] += 1
    transcript.record(usage_in(inside(body, "usageMetadata") or inside(body, "usage_metadata")), start)


FORMAT = Log("Gemini messages", _claims, _read)
