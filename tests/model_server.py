"""A small OpenAI-compatible server on loopback, which answers as it is told and records what it is sent.

    with ModelServer("Hello.", status(429), lambda messages: messages[-1]["content"]) as server:
        Model(server.url, "test").ask(...)
        server.requests[0].messages

Each request takes the next answer, and the last is repeated. An answer is a text, a `Raw` response, or a
function from the request's messages to either.
"""

import itertools
import json
import re
import threading
from collections.abc import Iterable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

DONE = b"data: [DONE]\n\n"
STALL = object()


class Request(NamedTuple):
    path: str
    headers: dict
    body: dict

    @property
    def messages(self):
        return self.body["messages"]


class Raw(NamedTuple):
    """A block is bytes to send, an `Event` to wait for, or `STALL`. With no `status`, no headers are sent.

    A `chunked` response that is `broken` lacks its last chunk; any other ends by closing the connection.
    """

    blocks: Iterable
    status: int | None = 200
    headers: tuple = (("Content-Type", "text/event-stream"),)
    chunked: bool = True
    broken: bool = False


def event(body):
    return f"data: {json.dumps(body, ensure_ascii=False)}\n\n".encode()


def delta(text=None, finish=None, **fields):
    return event({"choices": [{"index": 0, "delta": {"content": text, **fields}, "finish_reason": finish}]})


def deltas(text):
    return [delta(word) for word in re.findall(r"\s*\S+|\s+", text)]


def streamed(text, prompt_tokens=None, finish="stop"):
    """As OpenAI and llama.cpp do it: the count comes last, in a chunk with no choices."""
    usage = [event({"choices": [], "usage": {"prompt_tokens": prompt_tokens}})] if prompt_tokens else []
    return Raw([delta(role="assistant"), *deltas(text), delta(finish=finish), *usage, DONE])


def whole(text, prompt_tokens=None):
    """From a server that ignores `stream`."""
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return status(200, {"choices": [choice], "usage": {"prompt_tokens": prompt_tokens}})


def status(code, body=None, **headers):
    body = {"error": {"message": "No."}} if body is None else body
    data = body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode()
    named = tuple((name.replace("_", "-"), value) for name, value in headers.items())
    return Raw([data], code, (("Content-Type", "application/json"), *named))


def broken(text):
    return Raw(deltas(text), broken=True)


def stalled(text=""):
    return Raw([*deltas(text), STALL])


def endless(word=" and"):
    return Raw(itertools.repeat(delta(word)))


def words_in(messages):
    """The count that the server gives with a plain text, which is never the same as the game's."""
    return sum(len(each["content"].split()) for each in messages)


class ModelServer:
    def __init__(self, *answers):
        self.answers = list(answers) or ["Understood."]
        self.requests = []
        self.hung_up = threading.Event()
        self.closing = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.root = f"http://127.0.0.1:{self._http.server_port}"
        self.url = f"{self.root}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def answer(self, request):
        self.requests.append(request)
        answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        answer = answer(request.messages) if callable(answer) else answer
        return streamed(answer, words_in(request.messages)) if isinstance(answer, str) else answer


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.close_connection = True
        try:
            self._send(self.server.owner.answer(Request(self.path, dict(self.headers), body)))
        except OSError:
            self.server.owner.hung_up.set()

    def _send(self, raw):
        chunked = raw.chunked and raw.status is not None
        if raw.status is not None:
            self.send_response(raw.status)
            for header in (*raw.headers, ("Connection", "close")):
                self.send_header(*header)
            if chunked:
                self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
        for block in raw.blocks:
            if not isinstance(block, bytes):
                (self.server.owner.closing if block is STALL else block).wait(120)
            elif block:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(block), block) if chunked else block)
        if chunked and not raw.broken:
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass
