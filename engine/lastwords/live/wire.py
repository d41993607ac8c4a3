"""Reading a chat completion from its bytes, whether it comes as server-sent events or as one object."""

import itertools
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import httpx
from httpx_sse import EventSource

# Older llama.cpp sends its errors in a field of this name, which a reader of events passes over.
_ERROR_FIELD = re.compile(rb"^error:", re.MULTILINE)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class Garbled(Exception):
    """The bytes are not a chat completion."""


class Reported(Exception):
    """The server sent an error in place of a reply, or in the middle of one."""


class Chunk(NamedTuple):
    """`finish` is why the reply ended, once it has. `thinking` is reasoning, which is no part of it."""

    text: str = ""
    finish: str | None = None
    prompt_tokens: int | None = None
    thinking: str = ""
    reasoning_tokens: int | None = None
    calls_tool: bool = False


def chunks_in(blocks: Iterable[bytes]) -> Iterator[Chunk]:
    """The content tells which it is, since servers and their proxies often send the wrong headers."""
    rest = iter(blocks)
    start = next((block for block in rest if block.strip()), b"").removeprefix(_BYTE_ORDER_MARK).lstrip()
    if start.startswith((b"{", b"[")):
        chunk = _chunk(b"".join([start, *rest]).decode(errors="replace"))
        yield chunk._replace(finish=chunk.finish or "stop")
    elif start:
        yield from _events(itertools.chain([start], rest))
    else:
        yield Chunk(finish="stop")


def complaint_in(body: str) -> str:
    """The words of an error, in the forms that servers and the gateways before them use."""
    try:
        return _words(json.loads(body))
    except (ValueError, RecursionError):
        return "" if body.lstrip().startswith("<") else body


def _events(blocks: Iterable[bytes]) -> Iterator[Chunk]:
    has_ended = has_events = False

    def stream() -> Iterator[bytes]:
        nonlocal has_ended
        for block in blocks:
            yield _ERROR_FIELD.sub(b"event: error\ndata:", block)
        has_ended = True
        yield b"\n\n"  # a last event may lack its blank line

    response = httpx.Response(200, headers={"Content-Type": "text/event-stream"}, content=stream())
    for event in EventSource(response).iter_sse():
        has_events = True
        # Some servers leave out the blank lines between events, and some spread one over several lines.
        for data in [event.data] if _is_json(event.data) else event.data.split("\n"):
            if data.strip() == "[DONE]":
                yield Chunk(finish="done")
                return
            if _is_json(data) or (data.strip() and not has_ended):  # at the end, it was cut short
                yield _event(event.event, data)
    if not has_events:
        raise Garbled


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _event(kind: str, data: str) -> Chunk:
    if kind == "error":
        raise Reported(complaint_in(data))
    try:
        return _chunk(data)
    except Garbled:
        if kind == "message" and not (_is_json(data) and data.lstrip().startswith("{")):
            raise
        return Chunk()  # a ping, or news of the server's own


def _chunk(data: str) -> Chunk:
    try:
        body = json.loads(data)
        if body.get("error") or body.get("object") == "error" or "detail" in body:
            raise Reported(_words(body))
        if not body.keys() & {"choices", "usage", "type"}:
            raise Garbled
        choice = (body.get("choices") or [{}])[0]
        if choice.get("error"):
            raise Reported(_words(choice))
        said = choice.get("delta") or choice.get("message") or {}
        content = said.get("content") or said.get("refusal") or ""
        text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
        usage = body.get("usage") or {}
        thinking = said.get("reasoning_content") or said.get("reasoning")
        return Chunk(
            text,
            str(choice["finish_reason"]) if choice.get("finish_reason") else None,
            _prompt_tokens(usage),
            str(thinking or ""),
            _count((usage.get("completion_tokens_details") or {}).get("reasoning_tokens")),
            bool(said.get("tool_calls")),
        )
    except (ValueError, RecursionError, AttributeError, TypeError, LookupError):
        raise Garbled from None


def _prompt_tokens(usage: Any) -> int | None:
    """Some gateways leave out what was cached, which would look like a prompt that was cut."""
    prompt = _count(usage.get("prompt_tokens"))
    cached = _count((usage.get("prompt_tokens_details") or {}).get("cached_tokens"))
    return prompt + cached if prompt and cached and cached > prompt else prompt


def _count(value: object) -> int | None:
    return value if type(value) is int and 0 < value < 2**53 else None


def _words(error: Any) -> str:
    if isinstance(error, list):
        return "; ".join(filter(None, map(_words, error[:5])))
    if not isinstance(error, dict):
        return "" if error is None else str(error)
    if inner := error.get("error") or error.get("detail"):
        return _words(inner)
    text = _words(error.get("message") or error.get("msg"))
    if cause := _providers_cause(error.get("metadata")):
        return cause
    place = error.get("loc")
    names = (
        ".".join(map(str, place)) if isinstance(place, list) else None,
        error.get("code"),
        error.get("type"),
    )
    name = next((each for each in names if isinstance(each, str) and each), "")
    return f"{text} ({name})" if text and name else text or name


def _providers_cause(metadata: object) -> str:
    """OpenRouter's own message says only that the provider failed."""
    if not isinstance(metadata, dict) or not (raw := metadata.get("raw")):
        return ""
    cause = complaint_in(raw) if isinstance(raw, str) else _words(raw)
    provider = metadata.get("provider_name")
    return f"{cause} (from {provider})" if cause and provider else cause
