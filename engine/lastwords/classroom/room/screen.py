"""A room on a projected terminal."""

from collections.abc import Callable

from lastwords.classroom.page import Page
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.joining import doorway_rows
from lastwords.classroom.room.orders import Order, obey
from lastwords.classroom.room.server import Server
from lastwords.classroom.screen import BACK, FORWARD, ClassView, Typing
from lastwords.errors import LastWordsError
from lastwords.tui.rows import Row
from lastwords.tui.terminal import Frame, Terminal
from lastwords.tui.widgets import Hint


class RoomView(ClassView):
    def __init__(self, terminal: Terminal, host: Host, server: Server) -> None:
        super().__init__(terminal, host.deck)
        self._host, self._server = host, server
        self._is_asked_to_end = False
        self._withdrawals = 0

    def frame(self, width: int, height: int) -> Frame:
        with self._host.lock:
            self._forget_hidden_note()
            return super().frame(width, height)

    def press(self, key: str) -> None:
        was_asked, self._is_asked_to_end = self._is_asked_to_end, False
        if was_asked and key.lower() == "y":
            self._host.ended.set()
        elif was_asked:
            self._refusal = ""
        else:
            super().press(key)
        self.leave_if_ended()

    def leave_if_ended(self) -> None:
        if self._host.ended.is_set():
            self._terminal.quit()

    def _forget_hidden_note(self) -> None:
        """The editor may hold it, and would put it back."""
        if self._withdrawals != self._host.lending.withdrawals:
            self._withdrawals, self._typing = self._host.lending.withdrawals, None

    def _attempt(self, action: Callable[[], None]) -> None:
        with self._host.lock:
            self._forget_hidden_note()
            super()._attempt(action)
            self._server.sync()

    def _page(self) -> Page:
        return self._host.page_with_count()

    def _step(self, by: int) -> None:
        self._host.step(by)

    def _rows(self, width: int, height: int, half_blocks: bool) -> list[Row]:
        host = self._host
        if host.shows_doorway and not host.counting:
            joined = len(host.room.students())
            return doorway_rows(host.doorway, joined, width, height, half_blocks=half_blocks)
        return super()._rows(width, height, half_blocks)

    def _hints(self) -> list[Hint]:
        host, onward = self._host, Hint("right", "next", "→")
        teacher = Hint("t", "teacher's page ✓" if host.room.results.teacher else "teacher's page")
        last = [teacher, Hint("e", "slides" if host.episode else "episode"), Hint("q", "end")]
        if host.shows_doorway:
            others = [Hint("a", "another address")] if len(host.doorway.addresses) > 1 else []
            return [onward, *others, *last]
        offered = [onward, Hint("", "choose", "1-9"), Hint("w", "your words")]
        if not host.episode:
            offered = super()._hints()[:-1]
        again = [Hint("o", "open again")] if host.can_reopen else []
        return [*offered[:2], *again, Hint("j", "join"), *offered[2:], *last]

    def _present(self, key: str) -> None:
        host, letter = self._host, key.lower()
        if letter == "q":
            self._is_asked_to_end = True
            raise LastWordsError("End the room for everyone? Press y to end it, or any other key to go on.")
        if letter == "j":
            obey(host, Order("doorway", on=not host.shows_doorway))
        elif letter == "t":
            asked = f"Open {host.doorway.short}/teacher, and type its number"
            self._typing = Typing(asked, self._editor(), host.room.pair, is_figure=True)
        elif letter == "e":
            obey(host, Order("episode"))
        elif letter == "o":
            host.reopen()
        elif letter in (*FORWARD, *BACK) or not (host.shows_doorway or host.episode):
            super()._present(key)
        elif host.shows_doorway:
            if letter == "a":
                obey(host, Order("address"))
        elif host.episode and key.isdecimal():
            host.episode.choose(key)
        elif host.episode and letter == "w":
            self._typing = Typing(host.episode.invite or "Your words", self._editor(), host.episode.write)


def present_room(host: Host, server: Server) -> None:
    terminal = Terminal()
    view = RoomView(terminal, host, server)
    server.on_change = server.on_order = lambda: terminal.post(view.leave_if_ended)
    terminal.show(view)
    terminal.run()
