"""Gemini's `contents`: a request to its API, or a chat that Gemini CLI saved with `/chat save`."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Log
from lastwords.compare.readers.records import (
    Object,
    as_list,
    as_text,
    first_at,
    inside,
    objects_at,
    text_at,
)
from lastwords.compare.readers.usage import usage_in
from lastwords.compare.transcript import Transcript
from lastwords.window.window import Role


def add_parts(transcript: Transcript, role: Role, parts: object) -> None:
    """A function's response is a message of its own."""
    texts, results = [], []
    for part in as_list(parts):
        if not isinstance(part, dict):
            texts.append(as_text(part))
        elif part.get("thought"):
            transcript.uncounted["thinking block"] += 1
        elif call := inside(part, "functionCall") or inside(part, "function_call"):
            texts.append(transcript.call(text_at(call, "name"), call.get("args")))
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


def _as_request(body: Object) -> Object:
    """A request, one of its contents, or a response, each with its messages under `contents`."""
    if candidate := first_at(body, "candidates"):
        return {"contents": [{"role": "model"} | inside(candidate, "content")]}
    return {"contents": body.get("contents") or body.get("history") or [body]}


def _read(bodies: Iterable[Object], transcript: Transcript) -> None:
    transcript.maker = "Google"
    for body in bodies:
        _read_body(body, transcript)


def _read_body(body: Object, transcript: Transcript) -> None:
    rules = inside(body, "systemInstruction") or inside(body, "system_instruction")
    add_parts(transcript, "system", rules.get("parts"))
    transcript.define_tools(body.get("tools"))
    transcript.model = text_at(body, "modelVersion") or text_at(body, "model") or transcript.model
    start = len(transcript.said)
    for each in objects_at(_as_request(body), "contents"):
        start = len(transcript.said)
        add_parts(transcript, "assistant" if each.get("role") == "model" else "user", each.get("parts"))
        if len(transcript.said) == start:
            transcript.left_out["textless message"] += 1
    transcript.record(usage_in(inside(body, "usageMetadata") or inside(body, "usage_metadata")), start)


FORMAT = Log("Gemini messages", lambda head: "parts" in first_at(_as_request(head), "contents"), _read)
