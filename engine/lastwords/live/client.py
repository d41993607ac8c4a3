"""Putting a window to a model. It contacts the given URL and nothing else."""

import os
import re
import ssl
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import httpx

from lastwords.catalogue import ENGLISH
from lastwords.live.address import Key, address_of
from lastwords.live.cutting import CutWatch
from lastwords.live.faults import Faults, ModelError, ServerOverflow, is_overflow
from lastwords.live.layouts import LAYOUTS, is_about_layout
from lastwords.live.limits import USUAL_REPLY, Limit, Limits
from lastwords.live.reasoning import parted
from lastwords.live.wire import Chunk, Garbled, Reported, chunks_in, complaint_in
from lastwords.text import printable
from lastwords.window.window import Message, size_of

TIMEOUT = 120.0
LONGEST_REPLY = 100_000
LARGEST_RESPONSE = 32 * 2**20

_LONGEST_COMPLAINT = 2**16
_TIME_TO_OBJECT = 4.0
_LONGEST_TOKEN = 6  # characters, on a generous average
_AUTHORITIES = ("REQUESTS_CA_BUNDLE", "SSL_CERT_FILE")
_ENDLESS = "The reply showed no sign of ending, and was stopped."
_RENAMED = re.compile(r"(?:unsupported|not supported|deprecated|use\b).*max_completion_tokens", re.IGNORECASE)


@dataclass(frozen=True)
class Reply:
    """`prompt_tokens` is the server's own count of what it was sent, if it gave one.

    `at_limit` says that the server stopped the reply for its length, and `prompt_cut` that it read only
    part of the prompt. `thought` is the reasoning that it showed, and `reasoning_tokens` its count of it all.
    `limit` is what the server was asked to stay within.
    """

    text: str
    prompt_tokens: int | None = None
    at_limit: bool = False
    prompt_cut: bool = False
    thought: str = field(default="", compare=False)
    reasoning_tokens: int | None = None
    limit: Limit = field(default=Limit(0), compare=False)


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
    part is sent the same words without that part, or with a lower limit; `layout` is the first of `LAYOUTS`
    that it has not refused. A model that spends its limit on reasoning is asked again with room for both.

    `timeout` is the longest wait, in seconds, for the next piece of a reply. `warn` hears at once of a key
    that is to go where its owner may not expect.
    """

    def __init__(
        self,
        url: str,
        name: str,
        timeout: float = TIMEOUT,
        warn: Callable[[str], None] = tell_first,
        max_tokens: int | None = None,
    ) -> None:
        self.name = name
        self.layout = 0
        self.limits = Limits(max_tokens)
        self.address = address_of(url)
        self._key = Key()
        self._timeout = timeout
        self._faults = Faults(self.address.shown, name, self._key, timeout)
        self._unwanted: set[str] = set()
        self._watch = CutWatch()
        self._longest_answered = 0
        if warning := self._key.warning(self.address):
            warn(warning)

    def ask(self, messages: Sequence[Message], max_tokens: int = 64) -> Reply:
        """The whole reply to the whole prompt, at temperature 0 so that a measurement can be repeated."""
        reply = deque(self.stream(messages, max_tokens, temperature=0), maxlen=1)[0]
        if reply.prompt_cut:
            raise ServerOverflow(
                ENGLISH("live.prompt_cut", ours=size_of(messages), theirs=reply.prompt_tokens)
            )
        return reply

    def stream(
        self, messages: Sequence[Message], max_tokens: int = USUAL_REPLY, temperature: float | None = None
    ) -> Generator[Reply, None, None]:
        """The reply so far, each time that it grows, and last of all the whole. Closing this hangs up.

        `max_tokens` is for the answer alone.
        """
        limits, prompt, longest = self.limits, size_of(messages), _LONGEST_TOKEN * max_tokens
        had_room_to_reason = limits.model_reasons
        with self._client() as http:
            response, limit = self._accepted(http, messages, limits.limit(max_tokens, prompt), temperature)
            reply = Reply("", limit=limit)
            with closing(response):
                for reply in self._growing(self._chunks(response), limit):
                    if had_room_to_reason and len(reply.text) > longest:
                        yield replace(reply, text=reply.text[:longest], at_limit=True)
                        return
                    if reply.text or reply.thought:
                        yield reply
        has_reasoned = bool(reply.thought or reply.reasoning_tokens or (reply.at_limit and not reply.text))
        limits.model_reasons = had_room_to_reason or has_reasoned
        has_more_room = not had_room_to_reason and limits.limit(max_tokens, prompt).tokens > limit.tokens
        if has_reasoned and reply.at_limit and has_more_room:
            yield from self.stream(messages, max_tokens, temperature)
        elif not reply.text and (reply.thought or reply.reasoning_tokens):
            raise self._faults.only_reasoning(limit if reply.at_limit else None)
        elif not reply.text:
            raise self._faults.empty(prompt, self._longest_answered)
        elif self._watch.is_cut(messages, reply.prompt_tokens):
            yield replace(reply, prompt_cut=True)
        else:
            self._longest_answered = max(self._longest_answered, prompt)

    def _client(self) -> httpx.Client:
        """It takes no proxy or password from the environment, and follows no redirect."""
        headers = {"Accept-Encoding": "identity", "User-Agent": "lastwords"} | self._key.headers(self.address)
        is_secure = self.address.shown.startswith("https:")  # loading the authorities takes a while
        verify = _authorities() if is_secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        return httpx.Client(headers=headers, timeout=self._timeout, verify=verify, trust_env=False)

    def _accepted(
        self, http: httpx.Client, messages: Sequence[Message], limit: Limit, temperature: float | None
    ) -> tuple[httpx.Response, Limit]:
        while True:
            body = self._body(messages, limit, temperature)
            try:
                response = http.send(http.build_request("POST", self.address.full, json=body), stream=True)
            except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
                raise self._faults.unreachable(error) from None
            status = response.status_code
            if status == 200:
                return response, limit
            complaint = _complaint_of(response)
            is_about_form = status in (400, 422, 500) and not is_overflow(status, complaint)
            if is_about_form and self._adapt(messages, body, complaint):
                continue
            lower = self.limits.lowered(limit, complaint, size_of(messages))
            if lower is None or status not in (400, 402, 413, 422, 429, 500):
                raise self._faults.refused(status, complaint, response.headers)
            limit = lower

    def _body(self, messages: Sequence[Message], limit: Limit, temperature: float | None) -> dict[str, Any]:
        options = {
            "stream_options": {"include_usage": True},
            "max_completion_tokens" if "max_tokens" in self._unwanted else "max_tokens": limit.tokens,
            "temperature": temperature,
        }
        wanted = {
            name: value for name, value in options.items() if value is not None and name not in self._unwanted
        }
        return {"model": self.name, "messages": LAYOUTS[self.layout](messages), "stream": True, **wanted}

    def _adapt(self, messages: Sequence[Message], body: dict[str, Any], complaint: str) -> bool:
        """Learn from a refusal. True if the next request will differ."""
        named = {option for option in ("stream_options", "temperature") if option in complaint}
        if _RENAMED.search(complaint):
            named.add("max_tokens")
        if named & body.keys():
            self._unwanted |= named
            return True
        while is_about_layout(complaint) and self.layout + 1 < len(LAYOUTS):
            self.layout += 1
            if LAYOUTS[self.layout](messages) != body["messages"]:
                return True
        return False

    def _chunks(self, response: httpx.Response) -> Iterator[Chunk]:
        """Raises unless the server marks the reply finished. After that, only the count can be lost."""
        is_finished, heard = False, time.monotonic()
        fault = ModelError("The stream broke off before the reply was finished.")

        def blocks() -> Iterator[bytes]:
            for block in response.iter_bytes():
                if response.num_bytes_downloaded > LARGEST_RESPONSE:
                    raise ModelError(_ENDLESS)
                yield block
                if time.monotonic() - heard > self._timeout:  # keep-alives alone are silence
                    raise self._faults.timed_out()

        try:
            for chunk in chunks_in(blocks()):
                is_finished = is_finished or chunk.finish is not None
                yield chunk
                if chunk.text or chunk.thinking:
                    heard = time.monotonic()
        except Reported as error:
            raise self._faults.reported(str(error)) from None
        except Garbled:
            fault = self._faults.garbled()
        except httpx.HTTPError as error:
            if isinstance(error, httpx.TimeoutException):
                fault = self._faults.timed_out()
        except ModelError as error:
            fault = error
        if not is_finished:
            raise fault

    def _growing(self, chunks: Iterator[Chunk], limit: Limit) -> Iterator[Reply]:
        """The last is the whole, which may be empty."""
        text, held, apart, finishes = "", "", "", set()
        counts = Reply("", limit=limit)

        def so_far(text: str, *, is_whole: bool = False) -> Reply:
            thought, answer = parted(text, is_whole=is_whole)
            return replace(counts, text=answer[:LONGEST_REPLY], thought=apart + thought)

        try:
            for chunk in chunks:
                finishes.add("tool_calls" if chunk.calls_tool else chunk.finish)
                if chunk.prompt_tokens or chunk.reasoning_tokens:
                    counts = Reply(
                        "", chunk.prompt_tokens, reasoning_tokens=chunk.reasoning_tokens, limit=limit
                    )
                if not (chunk.text or chunk.thinking):
                    continue
                apart += chunk.thinking
                fresh = self._key.hidden_in_reply(held + printable(chunk.text.replace("\r", "")))
                safe = len(fresh) - self._key.unfinished_in(fresh)
                text, held = text + fresh[:safe], fresh[safe:]
                yield so_far(text)
                if max(len(text), len(apart) // 4) > LONGEST_REPLY:
                    raise ModelError(_ENDLESS)
            if "content_filter" in finishes:
                raise ModelError("The server's content filter stopped the reply before it was finished.")
            if "tool_calls" in finishes and not (text + held).strip():
                raise ModelError(
                    "The model's reply was empty: it tried to call a tool, and has none. "
                    "Ask it to answer in words."
                )
        except ModelError:
            if 0 < len(held) < 4:  # too short to give a key away, and most likely the end of a word
                yield so_far(text + held)
            raise
        yield replace(so_far(text + held, is_whole=True), at_limit="length" in finishes)


def _authorities() -> ssl.SSLContext:
    variable = next((name for name in _AUTHORITIES if os.environ.get(name)), None)
    if variable is None:
        return httpx.create_ssl_context(trust_env=False)
    path = Path(os.environ[variable])
    try:
        if path.is_dir():
            return ssl.create_default_context(capath=path)
        return ssl.create_default_context(cafile=path)
    except OSError:
        raise ModelError(f"The file named in {variable} does not exist, or holds no certificates.") from None


def _complaint_of(response: httpx.Response) -> str:
    with closing(response), suppress(httpx.HTTPError):
        return complaint_in(next(response.iter_text(_LONGEST_COMPLAINT), ""))
    return ""
