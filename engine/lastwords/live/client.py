"""Putting a window to a model. It contacts the given URL and nothing else."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import HTTPError

from lastwords.catalogue import ENGLISH
from lastwords.live.address import Key, address_of
from lastwords.live.cutting import CutWatch
from lastwords.live.faults import Faults, ModelError, is_overflow
from lastwords.live.layouts import LAYOUTS, is_about_layout
from lastwords.live.reasoning import parted
from lastwords.live.wire import Chunk, Garbled, Reported, chunks_in, complaint_in
from lastwords.text import printable
from lastwords.window.window import Message, size_of

TIMEOUT = 120.0
LONGEST_REPLY = 100_000
LARGEST_RESPONSE = 32 * 2**20
ROOM_TO_REASON = 4096

_BLOCK = 2**16
_TIME_TO_OBJECT = 4.0
_LONGEST_TOKEN = 6  # characters, on a generous average


@dataclass(frozen=True)
class Reply:
    """`prompt_tokens` is the server's own count of what it was sent, if it gave one.

    `at_limit` says that the server stopped the reply for its length, and `prompt_cut` that it read only
    part of the prompt. `thought` is the reasoning that it showed, and `reasoning_tokens` its count of it all.
    """

    text: str
    prompt_tokens: int | None = None
    at_limit: bool = False
    prompt_cut: bool = False
    thought: str = field(default="", compare=False)
    reasoning_tokens: int | None = None


def tell_first(warning: str) -> None:
    """A full screen is about to cover the terminal, so there it stays long enough to be read."""
    if sys.stderr is None:
        return
    print(printable(warning), file=sys.stderr, flush=True)
    if sys.stderr.isatty():
        print(ENGLISH("key.time_to_object"), file=sys.stderr, flush=True)
        time.sleep(_TIME_TO_OBJECT)


class Model:
    """Every failure is a `ModelError`, and no failed request is tried again.

    There are two exceptions, and both are remembered. A server that refuses the request's form and says which
    part is sent the same words without that part; `layout` is the first of `LAYOUTS` that it has not refused.
    A model that spends a limited reply on reasoning is asked again with room for both.

    `timeout` is the longest wait, in seconds, for the next piece of a reply. `warn` hears at once of a key
    that is to go where its owner may not expect.
    """

    def __init__(
        self, url: str, name: str, timeout: float = TIMEOUT, warn: Callable[[str], None] = tell_first
    ) -> None:
        self.name = name
        self.layout = 0
        self.address = address_of(url)
        self._key = Key()
        self._timeout = timeout
        self._faults = Faults(self.address.shown, name, self._key, timeout)
        self._unwanted: set[str] = set()
        self._watch = CutWatch()
        self._reasons = False
        if warning := self._key.warning(self.address):
            warn(warning)

    def ask(self, messages: Sequence[Message], max_tokens: int = 64) -> Reply:
        """The whole reply to the whole prompt, at temperature 0 so that a measurement can be repeated."""
        reply = deque(self.stream(messages, max_tokens, temperature=0), maxlen=1)[0]
        if reply.prompt_cut:
            raise self._faults.cut(size_of(messages), reply.prompt_tokens or 0)
        return reply

    def stream(
        self, messages: Sequence[Message], max_tokens: int | None = None, temperature: float | None = None
    ) -> Generator[Reply, None, None]:
        """The reply so far, each time that it grows, and last of all the whole. Closing this hangs up.

        `max_tokens` is for the answer alone.
        """
        has_room = self._reasons or max_tokens is None
        options = {
            "stream_options": {"include_usage": True},
            "max_tokens": max_tokens and max_tokens + ROOM_TO_REASON * self._reasons,
            "temperature": temperature,
        }
        reply = Reply("")
        # A bare adapter, unlike a session, knows nothing of redirects, proxies, cookies or .netrc.
        with closing(HTTPAdapter()) as http, self._accepted(http, messages, options) as response:
            for reply in self._growing(self._chunks(response)):
                if self._reasons and max_tokens and len(reply.text) > _LONGEST_TOKEN * max_tokens:
                    yield replace(reply, text=reply.text[: _LONGEST_TOKEN * max_tokens], at_limit=True)
                    return
                if reply.text or reply.thought:
                    yield reply
        has_reasoned = bool(reply.thought or reply.reasoning_tokens or (reply.at_limit and not reply.text))
        self._reasons = self._reasons or has_reasoned
        if has_reasoned and reply.at_limit and not has_room:
            yield from self.stream(messages, max_tokens, temperature)
        elif not reply.text:
            raise self._faults.empty(thought=has_reasoned)
        elif self._watch.is_cut(messages, reply.prompt_tokens):
            yield replace(reply, prompt_cut=True)

    def _accepted(
        self, http: HTTPAdapter, messages: Sequence[Message], options: dict[str, Any]
    ) -> requests.Response:
        while True:
            body = self._body(messages, options)
            response = self._post(http, body)
            if response.status_code == 200:
                return response
            with response:
                status, complaint = response.status_code, _complaint_of(response)
            if (
                status not in (400, 422, 500)
                or is_overflow(status, complaint)
                or not self._adapt(messages, body, complaint)
            ):
                raise self._faults.refused(status, complaint, response.headers)

    def _body(self, messages: Sequence[Message], options: dict[str, Any]) -> dict[str, Any]:
        turns = LAYOUTS[self.layout](messages)
        if "max_tokens" in self._unwanted:
            options = options | {"max_completion_tokens": options["max_tokens"]}
        wanted = {
            name: value for name, value in options.items() if value is not None and name not in self._unwanted
        }
        return {"model": self.name, "messages": turns, "stream": True, **wanted}

    def _adapt(self, messages: Sequence[Message], body: dict[str, Any], complaint: str) -> bool:
        """Learn from a refusal. True if the next request will differ."""
        signs = {
            "stream_options": "stream_options",
            "temperature": "temperature",
            "max_tokens": "max_completion_tokens",
        }
        if named := {option for option, sign in signs.items() if option in body and sign in complaint}:
            self._unwanted |= named
            return True
        while is_about_layout(complaint) and self.layout + 1 < len(LAYOUTS):
            self.layout += 1
            if LAYOUTS[self.layout](messages) != body["messages"]:
                return True
        return False

    def _post(self, http: HTTPAdapter, body: dict[str, Any]) -> requests.Response:
        headers = {
            "Accept-Encoding": "identity",
            "User-Agent": "lastwords",
            **self._key.headers(self.address),
        }
        try:
            request = requests.Request("POST", self.address.full, headers, json=body).prepare()
            authorities = os.environ.get("REQUESTS_CA_BUNDLE") or True
            return http.send(request, stream=True, timeout=self._timeout, verify=authorities)
        except (OSError, HTTPError, ValueError) as error:
            raise self._faults.unreachable(error) from None

    def _chunks(self, response: requests.Response) -> Iterator[Chunk]:
        """Raises unless the server marks the reply finished. After that, only the count can be lost."""
        finished, heard = False, time.monotonic()
        try:
            for chunk in chunks_in(self._blocks(response)):
                finished = finished or chunk.finish is not None
                yield chunk
                if chunk.text or chunk.thinking:
                    heard = time.monotonic()
                elif time.monotonic() - heard > self._timeout:  # keep-alives alone are silence
                    raise self._faults.timed_out()
            fault = self._faults.broken()
        except Reported as error:
            raise self._faults.reported(str(error)) from None
        except Garbled:
            fault = self._faults.garbled()
        except (OSError, HTTPError) as error:
            fault = self._faults.interrupted(error)
        except ModelError as error:
            fault = error
        if not finished:
            raise fault

    def _blocks(self, response: requests.Response) -> Iterator[bytes]:
        size = 0
        # iter_content would wait for a full block, unless the server happens to use chunked encoding.
        while block := response.raw.read1(_BLOCK, decode_content=True):
            size += len(block)
            if size > LARGEST_RESPONSE:
                raise self._faults.endless()
            yield block
        if not size:
            raise self._faults.empty(thought=False)

    def _growing(self, chunks: Iterator[Chunk]) -> Iterator[Reply]:
        """The last is the whole, which may be empty."""
        text, held, apart, finishes = "", "", "", set()
        counts = Reply("")

        def so_far(text: str, *, is_whole: bool = False) -> Reply:
            thought, answer = parted(text, is_whole=is_whole)
            return replace(counts, text=answer[:LONGEST_REPLY], thought=apart + thought)

        try:
            for chunk in chunks:
                finishes.add(chunk.finish)
                if chunk.prompt_tokens or chunk.reasoning_tokens:
                    counts = Reply("", chunk.prompt_tokens, reasoning_tokens=chunk.reasoning_tokens)
                if not (chunk.text or chunk.thinking):
                    continue
                apart += chunk.thinking
                fresh = self._key.hidden_in_reply(held + printable(chunk.text.replace("\r", "")))
                safe = len(fresh) - self._key.unfinished_in(fresh)
                text, held = text + fresh[:safe], fresh[safe:]
                yield so_far(text)
                if max(len(text), len(apart) // 4) > LONGEST_REPLY:
                    raise self._faults.endless()
            if "content_filter" in finishes:
                raise self._faults.filtered()
        except ModelError:
            if 0 < len(held) < 4:  # too short to give a key away, and most likely the end of a word
                yield so_far(text + held)
            raise
        yield replace(so_far(text + held, is_whole=True), at_limit="length" in finishes)


def _complaint_of(response: requests.Response) -> str:
    try:
        return complaint_in(response.raw.read(_BLOCK, decode_content=True).decode(errors="replace"))
    except (OSError, HTTPError):
        return ""
