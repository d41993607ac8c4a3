"""Putting a window to a model. It contacts the given URL and nothing else."""

import os
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from typing import Any, NamedTuple

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import HTTPError

from lastwords.context.window import Message
from lastwords.live.address import Key, address_of
from lastwords.live.faults import Faults, ModelError, is_overflow
from lastwords.live.layouts import LAYOUTS, is_about_layout
from lastwords.live.wire import Chunk, Garbled, Reported, chunks_in, complaint_in
from lastwords.text import printable

TIMEOUT = 120.0
LONGEST_REPLY = 100_000
LARGEST_RESPONSE = 32 * 2**20

_BLOCK = 2**16


class Reply(NamedTuple):
    """`prompt_tokens` is the server's own count of what it was sent, if it gave one.

    `at_limit` says that the server stopped the reply for its length.
    """

    text: str
    prompt_tokens: int | None = None
    at_limit: bool = False


class Model:
    """Every failure is a `ModelError`, and no failed request is tried again.

    The one exception is a server that refuses the request's form and says which part: the same words are then
    sent without that part, from then on. `layout` is the first of `LAYOUTS` that it has not refused.
    `timeout` is the longest wait, in seconds, for the next piece of a reply.
    """

    def __init__(self, url: str, name: str, timeout: float = TIMEOUT) -> None:
        self.name = name
        self.layout = 0
        self._address = address_of(url)
        self._key = Key()
        self._timeout = timeout
        self._faults = Faults(self._address.shown, name, self._key, timeout)
        self._unwanted: set[str] = set()

    def ask(self, messages: Sequence[Message], max_tokens: int = 64) -> Reply:
        """The whole reply, at temperature 0 so that a measurement can be repeated."""
        return deque(self.stream(messages, max_tokens, temperature=0), maxlen=1)[0]

    def stream(
        self, messages: Sequence[Message], max_tokens: int | None = None, temperature: float | None = None
    ) -> Generator[Reply, None, None]:
        """The reply so far, each time that it grows, and last of all the whole. Closing this hangs up."""
        options = {
            "stream_options": {"include_usage": True},
            "max_tokens": max_tokens,
            "temperature": temperature,
        }
        # A bare adapter, unlike a session, knows nothing of redirects, proxies, cookies or .netrc.
        with closing(HTTPAdapter()) as http, self._accepted(http, messages, options) as response:
            yield from self._growing(self._chunks(response))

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
                or not self._adapt(body, complaint)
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

    def _adapt(self, body: dict[str, Any], complaint: str) -> bool:
        """Learn from a refusal. True if the next request will differ."""
        signs = {
            "stream_options": "stream_options",
            "temperature": "temperature",
            "max_tokens": "max_completion_tokens",
        }
        if named := {option for option, sign in signs.items() if option in body and sign in complaint}:
            self._unwanted |= named
            return True
        if is_about_layout(complaint) and self.layout + 1 < len(LAYOUTS):
            self.layout += 1
            return True
        return False

    def _post(self, http: HTTPAdapter, body: dict[str, Any]) -> requests.Response:
        headers = {"Accept-Encoding": "identity", "User-Agent": "lastwords", **self._key.headers()}
        try:
            request = requests.Request("POST", self._address.full, headers, json=body).prepare()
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
        text, held, count, at_limit, thought = "", "", None, False, False
        try:
            for chunk in chunks:
                count = chunk.prompt_tokens or count
                at_limit, thought = at_limit or chunk.finish == "length", thought or chunk.thinking
                if not chunk.text:
                    continue
                fresh = self._key.hidden_in_reply(held + printable(chunk.text.replace("\r", "")))
                safe = len(fresh) - self._key.unfinished_in(fresh)
                text, held = text + fresh[:safe], fresh[safe:]
                if so_far := text[:LONGEST_REPLY].strip():
                    yield Reply(so_far, count)
                if len(text) > LONGEST_REPLY:
                    raise self._faults.endless()
        except ModelError:
            if 0 < len(held) < 4:  # too short to give a key away, and most likely the end of a word
                yield Reply((text + held).strip(), count)
            raise
        if not (text + held).strip():
            raise self._faults.empty(thought=thought)
        yield Reply((text + held).strip(), count, at_limit)


def _complaint_of(response: requests.Response) -> str:
    try:
        return complaint_in(response.raw.read(_BLOCK, decode_content=True).decode(errors="replace"))
    except (OSError, HTTPError):
        return ""
