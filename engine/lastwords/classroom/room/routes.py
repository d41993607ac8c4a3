"""What the room's server answers, and to whom. Every address but the front door starts with the code."""

import asyncio
import contextlib
import io
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from lastwords.classroom.room.entries import Presenting
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.limits import Limit
from lastwords.classroom.room.orders import Order
from lastwords.classroom.room.room import TooLate
from lastwords.classroom.room.views import Views
from lastwords.errors import LastWordsError

LARGEST_REQUEST = 8 * 1024
LARGEST_ORDER = 1024 * 1024
REQUESTS_A_SECOND = 20
WRONG_CODES_A_MINUTE = 600
JOINS_A_MINUTE = 600

T = TypeVar("T")

_COOKIE = "phone"
_COOKIE_SECONDS = 24 * 3600
_WAIT_SECONDS = 25
_MOST_WAITING = 6
_PIECE = 2**16
_PAGES = Path(__file__).parent / "pages"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"


class Said(msgspec.Struct):
    poll: str = ""
    text: str = ""
    picks: Annotated[tuple[str, ...], msgspec.Meta(max_length=200)] = ()


class News:
    """Keeps requests waiting until there is something to tell them. For the server's thread only."""

    def __init__(self, version: Callable[[], int]) -> None:
        self._version = version
        self._told = asyncio.Event()
        self._waiting: Counter[int] = Counter()
        self._is_closed = False

    def tell(self) -> None:
        self._told.set()
        self._told = asyncio.Event()

    def close(self) -> None:
        self._is_closed = True
        self.tell()

    async def wait(self, request: web.Request, phone: int) -> None:
        if self._waiting[phone] >= _MOST_WAITING:
            raise web.HTTPTooManyRequests(text="Close this room's other tabs.")
        self._waiting[phone] += 1
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_WAIT_SECONDS):
                    while request.query.get("after") == str(self._version()) and not self._is_closed:
                        await self._told.wait()
        finally:
            self._waiting[phone] -= 1


class Routes:
    """`key` makes a browser the teacher's. `games` holds files, each with its type."""

    def __init__(self, host: Host, views: Views, carry_out: Callable[[Order], Awaitable[None]]) -> None:
        self.key = secrets.token_urlsafe(9)
        self.games: dict[str, tuple[bytes, str]] = {}
        self.phones = News(lambda: host.room.version)
        self.screens = News(lambda: views.version)
        self._host, self._room, self._views, self._carry_out = host, host.room, views, carry_out
        self._code = host.doorway.code
        self._is_key_used = False
        self._pages = {path.name: path.read_bytes() for path in _PAGES.iterdir() if path.suffix in _TYPES}
        self._requests = Limit(REQUESTS_A_SECOND * 3, 3)
        self._wrong_codes = Limit(WRONG_CODES_A_MINUTE, 60)
        self._joins = Limit(JOINS_A_MINUTE, 60)

    def application(self) -> web.Application:
        @web.middleware
        async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
            self._check_code(request)
            try:
                return await handler(request)
            except LastWordsError as error:
                return web.Response(status=409 if isinstance(error, TooLate) else 422, text=str(error))

        app = web.Application(client_max_size=LARGEST_REQUEST, middlewares=[guarded])
        here = f"/{self._code}"
        files = (name for name in self._pages if not name.endswith(".html"))
        app.add_routes(
            [
                web.get("/", self._page("door.html") if self._host.has_phones else self._to_the_slides),
                web.get("/room.css", self._page("room.css")),
                web.get(f"{here}/", self._page("phone.html")),
                web.get(f"{here}/teacher", self._private_page("teacher.html")),
                web.get(f"{here}/slides", self._private_page("slides.html")),
                *(web.get(f"{here}/{name}", self._page(name)) for name in files),
                web.get(f"{here}/qr.svg", self._qr_code),
                web.get(f"{here}/game/{{name:.*}}", self._game),
                web.post(f"{here}/join", self._join),
                web.get(f"{here}/state", self._state),
                web.post(f"{here}/name", self._name),
                web.post(f"{here}/read", self._read),
                web.post(f"{here}/answer", self._answer),
                web.get(f"{here}/stage", self._stage),
                web.get(f"{here}/desk", self._desk),
                web.get(rf"{here}/why/{{answer:\d{{1,9}}}}", self._why),
                web.post(f"{here}/order", self._order),
                web.get(f"{here}/results.csv", self._csv),
            ]
        )
        return app

    def _check_code(self, request: web.Request) -> None:
        """Past the limit even the right code is refused, or it would stop no guessing. Those in stay in."""
        code, slash, rest = request.path[1:].partition("/")
        code = "".join(request.query.get("code", "").split()) if request.path == "/" else code
        if not code or request.path in ("/room.css", "/favicon.ico"):
            return
        is_right = code.upper() == self._code
        is_in = is_right and self._known(request) is not None
        if not is_right or (not is_in and self._wrong_codes.is_reached(request.remote)):
            self._wrong_codes.spend(request.remote)
        if not is_right:
            door = self._pages["door.html"].decode().replace(" hidden>", ">")
            raise web.HTTPNotFound(text=door, content_type="text/html")
        page = rest.lower().removesuffix("/")
        is_private = page in ("teacher", "slides")
        if code != self._code or not slash or (is_private and rest != page):
            raise web.HTTPFound(f"/{self._code}/{page if is_private else ''}")

    def _page(self, name: str) -> Handler:
        async def page(_: web.Request) -> web.Response:
            headers = {"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache"}
            kind = _TYPES[Path(name).suffix]
            return web.Response(body=self._pages[name], content_type=kind, charset="utf-8", headers=headers)

        return page

    def _private_page(self, name: str) -> Handler:
        """The key leaves the address at once. Once used it works only here, in case the room has seen it."""

        async def page(request: web.Request) -> web.StreamResponse:
            if "key" not in request.query:
                return await self._page(name)(request)
            response = web.Response(status=303, headers={"Location": request.path})
            is_right = secrets.compare_digest(
                request.query["key"].encode(errors="replace"), self.key.encode()
            )
            if is_right and (_is_from_here(request) or not self._is_key_used):
                self._is_key_used = True
                self._room.record(Presenting(self._known(request) or self._admit(request, response)))
                self._room.on_change()
            return response

        return page

    async def _to_the_slides(self, _: web.Request) -> web.Response:
        """Without phones only this machine is listened to, and there is nothing to keep from it."""
        raise web.HTTPFound(f"/{self._code}/slides?key={self.key}")

    async def _qr_code(self, request: web.Request) -> web.Response:
        url, picture = self._host.doorway.url, io.BytesIO()
        code = segno.make_qr(f"{url}/teacher" if "teacher" in request.query else url, error="M")
        code.save(picture, kind="svg", light="white", border=3, omitsize=True)
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml")

    async def _game(self, request: web.Request) -> web.StreamResponse:
        """In pieces, so that a room of slow phones does not hold a copy each."""
        if (file := self.games.get(request.match_info["name"] or "index.html")) is None:
            raise web.HTTPNotFound(text="This room has no such file.")
        body, kind = file
        response = web.StreamResponse(
            headers={"Content-Type": kind, "Cache-Control": "private, max-age=7200"}
        )
        response.content_length = len(body)
        await response.prepare(request)
        if request.method == "GET":
            for start in range(0, len(body), _PIECE):
                await response.write(body[start : start + _PIECE])
        return response

    def _known(self, request: web.Request) -> int | None:
        return self._room.phone_of(request.cookies.get(_COOKIE, ""))

    def _phone(self, request: web.Request) -> int:
        if (phone := self._known(request)) is None:
            raise web.HTTPUnauthorized(text="Join the room first. It needs cookies to be on.")
        if not self._room.is_teacher(phone):
            self._requests.spend(phone)
        return phone

    def _teacher(self, request: web.Request) -> int:
        if not self._room.is_teacher(phone := self._phone(request)):
            raise web.HTTPForbidden(
                text="Only the teacher can do that. Use the link that the terminal shows."
            )
        return phone

    def _admit(self, request: web.Request, response: web.Response) -> int:
        """A private tab has no cookie, but the same address and browser. So may all behind a proxy here."""
        self._joins.spend(request.remote)
        device = f"{self._code} {request.remote} {request.headers.get('User-Agent', '')}"
        phone, cookie = self._room.join("" if _is_from_here(request) else device)
        response.set_cookie(
            _COOKIE, cookie, path=f"/{self._code}", max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
        )
        return phone

    async def _join(self, request: web.Request) -> web.Response:
        await _body(request, Said)
        response = _json({})
        if self._known(request) is None:
            self._admit(request, response)
        return response

    async def _state(self, request: web.Request) -> web.Response:
        await self.phones.wait(request, phone := self._phone(request))
        return _json(self._views.for_phone(phone))

    async def _name(self, request: web.Request) -> web.Response:
        self._room.name(self._phone(request), (await _body(request, Said)).text)
        return _json({})

    async def _read(self, request: web.Request) -> web.Response:
        phone, said = self._phone(request), await _body(request, Said)
        tokens, marked = self._room.read(phone, said.poll, said.text)
        return _json({"tokens": tokens, "marked": marked})

    async def _answer(self, request: web.Request) -> web.Response:
        phone, said = self._phone(request), await _body(request, Said)
        self._room.answer(phone, said.poll, said.text, said.picks)
        return _json(self._views.for_phone(phone))

    async def _stage(self, request: web.Request) -> web.Response:
        await self.screens.wait(request, self._teacher(request))
        return _json(self._views.for_projector())

    async def _desk(self, request: web.Request) -> web.Response:
        """Until it is paired, a phone learns only its number."""
        if self._room.is_teacher(phone := self._phone(request)):
            await self.screens.wait(request, phone)
        if not self._room.is_teacher(phone):  # another phone may have been paired during the wait
            return _json({"pairing": self._room.pairing_number(phone)})
        return _json(self._views.for_teacher())

    async def _why(self, request: web.Request) -> web.Response:
        self._teacher(request)
        return _json(self._views.reasons(int(request.match_info["answer"])))

    async def _order(self, request: web.Request) -> web.Response:
        self._teacher(request)
        await self._carry_out(await _body(request.clone(client_max_size=LARGEST_ORDER), Order))
        return _json({})

    async def _csv(self, request: web.Request) -> web.Response:
        self._teacher(request)
        name = f"results-{self._code}.csv"
        headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
        table = self._room.as_csv().encode("utf-8-sig")  # without the mark, Excel guesses
        return web.Response(body=table, content_type="text/csv", charset="utf-8", headers=headers)


def _is_from_here(request: web.Request) -> bool:
    own = request.get_extra_info("sockname")
    return bool(own) and request.remote == own[0]


async def _body(request: web.Request, kind: type[T]) -> T:
    """Another site's page cannot send JSON here without asking first, and nothing here says yes."""
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send JSON.")
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise web.HTTPBadRequest(text=f"That could not be read: {error}.") from None


def _json(value: object) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, content_type="application/json", headers={"Cache-Control": "no-store"})
