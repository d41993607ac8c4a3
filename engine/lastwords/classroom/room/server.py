"""The room's web server, on a thread of its own. `routes` says what it answers.

A browser asks for the state and is kept waiting until there is news. So one that has slept, or has lost the
network, catches up with its next request.
"""

import asyncio
import contextlib
import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web

from lastwords.classroom.room import network
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.orders import Order, obey
from lastwords.classroom.room.routes import Routes
from lastwords.classroom.room.views import Views

_SETTLE_SECONDS = 0.1


class Server:
    """`on_order` is called after an order from a browser.

    The host is used on a thread of its own, which lets phones be answered while a slide is worked out.
    """

    def __init__(self, host: Host, listener: socket.socket) -> None:
        self.on_order: Callable[[], object] = lambda: None
        self._views = Views(host)
        self.routes = Routes(host, self._views, self._carry_out)
        self._host, self._listener = host, listener
        self._settling: asyncio.TimerHandle | None = None
        self._hosting = ThreadPoolExecutor(1)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        # A garbled request must not write over the slide.
        quiet = logging.Logger("room")
        quiet.addHandler(logging.NullHandler())
        self._loop.set_exception_handler(lambda *_: None)
        self._runner = web.AppRunner(
            self.routes.application(),
            access_log=None,
            logger=quiet,
            handler_cancellation=True,
            shutdown_timeout=1,
        )

    def link_to(self, page: str) -> str:
        """Whoever opens it on this machine is the teacher."""
        address = network.own_address_of(self._listener)
        return f"http://{address}/{self._host.doorway.code}/{page}?key={self.routes.key}"

    def start(self) -> None:
        host = self._host
        host.watchers += [self._views.refresh, lambda: self._soon(self.routes.screens.tell)]
        host.room.on_news = lambda: self._soon(self.routes.phones.tell)
        host.room.on_change = lambda: self._soon(self._settle)
        if host.deck.examiner:
            host.deck.examiner.changed = host.room.on_change
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()

    def stop(self) -> None:
        self._host.ended.set()
        self._host.sync()
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._soon(self._loop.stop)
        self._thread.join()
        self._hosting.shutdown()
        self._loop.close()

    async def _start(self) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, self._listener, backlog=1024).start()

    async def _stop(self) -> None:
        self.routes.phones.close()
        self.routes.screens.close()
        await self._runner.cleanup()

    def _soon(self, action: Callable[[], None]) -> None:
        with contextlib.suppress(RuntimeError):  # the room has closed
            self._loop.call_soon_threadsafe(action)

    def _settle(self) -> None:
        """A burst of votes is drawn, and forced to disk, once."""

        def settled() -> None:
            self._settling = None
            self._hosting.submit(self._host.sync)
            if journal := self._host.room.journal:
                self._loop.run_in_executor(None, journal.sync)

        self._settling = self._settling or self._loop.call_later(_SETTLE_SECONDS, settled)

    async def _carry_out(self, order: Order) -> None:
        await self._loop.run_in_executor(self._hosting, obey, self._host, order)
        self.on_order()
