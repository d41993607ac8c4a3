"""Reading a chat completion from its bytes, whether it comes as server-sent events or as one object."""

import codecs
import itertools
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

_LINE_END = re.compile(r"\r\n|\r|\n")  # str.splitlines would also split inside the JSON, at U+2028


class Garbled(Exception):
    """The bytes are not a chat completion."""


class Reported(Exception):
    """The server sent an error in place of a reply, or in the middle of one."""


class Chunk(NamedTuple):
    """`finish` is why the reply ended, once it has. `thinking` is reasoning, which is no part of it."""

    text: str = ""
    finish: str | None = None
    prompt_tokens: int | None = None
    thinking: bool = False


def chunks_in(blocks: Iterable[bytes]) -> Iterator[Chunk]:
    """Always UTF-8, whatever the headers say. A block with no news gives an empty chunk."""
    decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")
    texts = map(decoder.decode, blocks)
    for first in texts:
        if first.strip():
            read = _whole if first.lstrip()[0] in "{[" else _events
            yield from read(itertools.chain([first.lstrip()], texts))
            return
        yield Chunk()


def complaint_in(body: str) -> str:
    """The words of an error, in the forms that OpenAI, llama.cpp, Ollama, vLLM and transformers use."""
    try:
        return _words(json.loads(body))
    except (ValueError, RecursionError):
        return "" if body.lstrip().startswith("<") else body


def _whole(texts: Iterable[str]) -> Iterator[Chunk]:
    body = []
    for text in texts:
        body.append(text)
        yield Chunk()
    chunk = _chunk("".join(body))
    yield chunk._replace(finish=chunk.finish or "stop")


def _events(texts: Iterable[str]) -> Iterator[Chunk]:
    unfinished: list[str] = []
    for text in texts:
        *lines, rest = _LINE_END.split(text)
        for line in lines:
            field, _, value = "".join([*unfinished, line]).partition(":")
            unfinished.clear()
            if field == "data" and value.strip() == "[DONE]":
                yield Chunk(finish="done")
                return
            if field == "data" and value.strip():
                yield _chunk(value)
            elif field == "error":
                raise Reported(complaint_in(value))
            elif field not in ("", "data", "event", "id", "retry"):
                raise Garbled
        unfinished.append(rest)
        yield Chunk()
    last = "".join(unfinished).strip()
    if re.fullmatch(r"data: ?\[DONE\]", last):
        yield Chunk(finish="done")
    elif last.startswith("data:") and last.endswith("}"):
        yield _chunk(last.removeprefix("data:"))
    elif not (last.startswith(("data:", ":")) or "data:".startswith(last)):
        raise Garbled


def _chunk(data: str) -> Chunk:
    try:
        body = json.loads(data)
        if body.get("error") or body.get("object") == "error" or "detail" in body:
            raise Reported(_words(body))
        if not body.keys() & {"choices", "usage", "type"}:
            raise Garbled
        choice = (body.get("choices") or [{}])[0]
        said = choice.get("delta") or choice.get("message") or {}
        content = said.get("content") or said.get("refusal") or ""
        text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
        count = (body.get("usage") or {}).get("prompt_tokens")
        return Chunk(
            text,
            str(choice["finish_reason"]) if choice.get("finish_reason") else None,
            count if type(count) is int and 0 < count < 2**53 else None,
            bool(said.get("reasoning_content") or said.get("reasoning")),
        )
    except (ValueError, RecursionError, AttributeError, TypeError, LookupError):
        raise Garbled from None


def _words(error: Any) -> str:
    if isinstance(error, list):
        return "; ".join(filter(None, map(_words, error[:5])))
    if not isinstance(error, dict):
        return "" if error is None else str(error)
    if inner := error.get("error") or error.get("detail"):
        return _words(inner)
    text = _words(error.get("message") or error.get("msg"))
    place = error.get("loc")
    names = (
        ".".join(map(str, place)) if isinstance(place, list) else None,
        error.get("code"),
        error.get("type"),
    )
    name = next((each for each in names if isinstance(each, str) and each), "")
    return f"{text} ({name})" if text and name else text or name
