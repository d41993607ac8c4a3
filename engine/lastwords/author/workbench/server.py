"""Serving the workbench to this machine, and to no page but its own."""

import contextlib
import gc
import hashlib
import inspect
import posixpath
import threading
import time
import traceback
import typing
from collections.abc import Callable
from contextlib import AbstractContextManager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote, urlsplit

import msgspec

from lastwords.author.workbench.deaths import Deaths
from lastwords.author.workbench.editing import Editing
from lastwords.author.workbench.folder import PUBLISHED, PackFolder
from lastwords.author.workbench.inspecting import Inspecting
from lastwords.author.workbench.loading import Loader
from lastwords.author.workbench.preview import Preview
from lastwords.author.workbench.tasks import Tasks
from lastwords.errors import LastWordsError
from lastwords.frontends.web.modules import Files
from lastwords.frontends.web.server import HOST, SiteServer, content_type
from lastwords.storage.files import MEGABYTE, read_bytes
from lastwords.storage.packs.format import LARGEST_FILE

PAGE = Path(__file__).with_name("page")

_FIRST_PORT, _PORTS = 8400, 400
_OBJECTS_WORTH_COLLECTING, _SECONDS_OF_PAUSE = 100_000, 2
_LARGEST_CALL = 4 * LARGEST_FILE
_LARGEST_DOWNLOAD = 1024 * MEGABYTE
_OWN_PAGE = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'"
)
_SOMEONES_FILE = "sandbox allow-downloads; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def usual_port(root: Path) -> int:
    """Each story has its own, since a browser keeps unsaved typing and the preview's game by port."""
    return _FIRST_PORT + int(_key_of(root), 16) % _PORTS


def _key_of(root: Path) -> str:
    return hashlib.sha256(bytes(root.resolve())).hexdigest()[:8]


class _Guarded(BaseHTTPRequestHandler):
    """Serves its server's `files`."""

    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if self._is_refused():
            return
        try:
            self._get(unquote(urlsplit(self.path).path).lstrip("/"))
        except LastWordsError:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _get(self, path: str) -> None:
        name = path or "index.html"
        self._send(self.server.files.get(name), name)

    def _is_refused(self) -> bool:
        """Another site may point a name of its own at this machine, or send a request from its page."""
        host, origin = self.headers.get("Host"), self.headers.get("Origin")
        is_own_name = host in [f"{name}:{self.server.server_port}" for name in (HOST, "localhost")]
        is_own_page = self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        is_link = self.path == "/" and self.headers.get("Sec-Fetch-Dest") == "document"
        if is_own_name and origin in (None, f"http://{host}") and (is_own_page or is_link):
            return False
        self.send_error(HTTPStatus.FORBIDDEN, explain="The workbench answers only its own page")
        return True

    def _send(self, body: bytes | None, name: str, policy: str = "") -> None:
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("Content-Security-Policy", f"frame-ancestors 'self'; {policy}")
        self.end_headers()
        self.wfile.write(body)


class Workbench(SiteServer):
    """Every call has `key` in its path, so a tab left open on one story cannot write into another."""

    def __init__(self, root: Path, port: int) -> None:
        self._export: SiteServer | None = None
        self._calls: list[str] = []
        self._answered_at = 0.0
        super().__init__({}, port)
        self.RequestHandlerClass = _Handler
        self.key, self.folder = _key_of(root), PackFolder(root)
        loader = Loader(self.folder.root)
        preview = Preview(loader)
        self.inspecting = Inspecting(loader)
        self._callees: dict[str, tuple[object, AbstractContextManager[object]]] = {
            "files": (Editing(self.folder), threading.Lock()),
            "play": (preview, threading.Lock()),
            "deaths": (Deaths(loader, self.folder, preview), threading.Lock()),
            "inspect": (self.inspecting, contextlib.nullcontext()),
            "tasks": (Tasks(loader, self.folder, preview, self._serve_export), contextlib.nullcontext()),
        }

    def call(self, name: str, fields: bytes) -> object:
        """`name` is as in `files/save`."""
        group, _, method_name = name.partition("/")
        callee, turn = self._callees.get(group, (None, contextlib.nullcontext()))
        method = getattr(callee, method_name, None)
        if method_name.startswith("_") or not inspect.ismethod(method):
            raise LastWordsError(f"The workbench has no call {name[:80]}. Reload its page.")
        arguments = _arguments(method, fields)
        self._calls.append(name)
        try:
            with turn:
                return method(**arguments)
        finally:
            self._calls.remove(name)
            if name != "files/entries":  # which the page asks for each second
                self._answered_at = time.monotonic()

    def service_actions(self) -> None:
        """Each edit leaves a whole script as garbage, which is best collected while the author thinks."""
        is_pause = not self._calls and time.monotonic() - self._answered_at > _SECONDS_OF_PAUSE
        if is_pause and gc.get_count()[0] > _OBJECTS_WORTH_COLLECTING:
            gc.collect()

    def server_close(self) -> None:
        super().server_close()
        if self._export:
            self._export.shutdown()
            self._export.server_close()

    def _serve_export(self, files: Files) -> str:
        """On a port of its own, so that it shares no saves and no settings with the preview."""
        if self._export is None:
            self._export = SiteServer({}, 0)
            self._export.RequestHandlerClass = _Guarded
            threading.Thread(target=self._export.serve_forever, daemon=True).start()
        self._export.files = files
        return self._export.address


class _Handler(_Guarded):
    server: Workbench

    def do_POST(self) -> None:
        if self._is_refused():
            return
        key, _, name = self.path.lstrip("/").partition("/")
        size = self.headers.get("Content-Length", "")
        if self.headers.get("Content-Type") != "application/json" or not size.isdecimal():
            self.send_error(HTTPStatus.BAD_REQUEST)
        elif int(size) > _LARGEST_CALL:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif key != self.server.key:
            self.send_error(HTTPStatus.GONE, explain="This port now serves another story")
        else:
            self._send(msgspec.json.encode(self._answer(name, self.rfile.read(int(size)))), "answer.json")

    def _answer(self, name: str, fields: bytes) -> dict[str, object]:
        try:
            return {"result": self.server.call(name, fields)}
        except LastWordsError as refusal:
            return {"refusal": str(refusal), "code": refusal.code}
        except OSError as error:
            return {"refusal": f"{error.filename or 'A file'}: {error.strerror}.", "code": "disk"}
        except Exception as error:  # the author must hear of it, and go on writing
            traceback.print_exc()
            return {"refusal": f"Last Words has a fault of its own here: {error!r}", "code": "fault"}

    def _get(self, path: str) -> None:
        server = self.server
        key, _, name = path.partition("/")
        group, _, rest = name.partition("/")
        if not path:
            page = (PAGE / "index.html").read_bytes().replace(b"KEY/", f"{server.key}/".encode())
            self._send(page, "index.html", _OWN_PAGE)
        elif key != server.key:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif group == "page":
            files = {file.name: file for file in PAGE.iterdir() if file.is_file()}
            self._send(files[rest].read_bytes() if rest in files else None, rest)
        elif group == "preview":
            self._send(server.inspecting.page.get(rest), rest)
        elif group == PUBLISHED and posixpath.normpath(name) == name:
            self._send(read_bytes(server.folder.inside(name), _LARGEST_DOWNLOAD), name, _SOMEONES_FILE)
        else:
            self._send(server.folder.bytes_of(name), name, _SOMEONES_FILE)


def _arguments(method: Callable[..., object], fields: bytes) -> dict[str, object]:
    """As the method's annotations have them. Bytes come in base64."""
    kinds = typing.get_type_hints(method)
    try:
        given = msgspec.json.decode(fields, type=dict[str, object])
        inspect.signature(method).bind(**given)
        return {name: msgspec.convert(value, kinds[name]) for name, value in given.items()}
    except (msgspec.DecodeError, TypeError) as error:
        raise LastWordsError(f"The workbench cannot read this call: {error}.") from None
