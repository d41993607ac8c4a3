"""A room on the projected screen."""

from collections.abc import Callable, Sequence

from prompt_toolkit.key_binding import KeyPress

from lastwords.classroom.page import Page
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.joining import doorway_rows
from lastwords.classroom.room.server import Server
from lastwords.classroom.screen import BACK, FORWARD, ClassView, Typing
from lastwords.tui.rows import Row
from lastwords.tui.terminal import Terminal
from lastwords.tui.widgets import Hint


class RoomView(ClassView):
    def __init__(self, terminal: Terminal, host: Host) -> None:
        super().__init__(terminal, host.deck)
        self._host = host

    def step_from_afar(self, by: int) -> None:
        """The teacher's phone is a clicker."""
        self.press("pagedown" if by > 0 else "pageup")

    def _attempt(self, action: Callable[[], None]) -> None:
        super()._attempt(action)
        self._host.sync()

    def _page(self) -> Page:
        return self._host.page()

    def _step(self, by: int) -> None:
        self._host.step(by)

    def _rows(self, width: int, height: int, half_blocks: bool) -> list[Row]:
        host = self._host
        if host.shows_doorway:
            return doorway_rows(host.doorway, host.room.students, width, height, half_blocks=half_blocks)
        return super()._rows(width, height, half_blocks)

    def _hints(self) -> list[Hint]:
        host, leave = self._host, Hint("q", "quit")
        onward, doorway = Hint("right", "next", "→"), Hint("j", "join")
        teacher = Hint("t", "teacher's page" + " ✓" * bool(host.room.results.teacher))
        story = Hint("e", "slides" if host.episode else "episode")
        if host.shows_doorway:
            others = [Hint("a", "another address")] * (len(host.doorway.addresses) > 1)
            return [onward, teacher, *others, story, leave]
        if host.episode:
            return [
                onward,
                Hint("", "choose", "1-9"),
                Hint("w", "your words"),
                story,
                doorway,
                teacher,
                leave,
            ]
        offered = super()._hints()[:-1]
        return [
            *offered[:2],
            *[Hint("o", "open again")] * host.is_closed,
            doorway,
            *offered[2:],
            teacher,
            story,
            leave,
        ]

    def _present(self, key: str) -> None:
        host, letter = self._host, key.lower()
        if letter == "j":
            host.shows_doorway = not host.shows_doorway
        elif letter == "t":
            asked = f"Open {host.doorway.short}/teacher, and type its number"
            self._typing = Typing(asked, self._editor(), host.room.pair, is_figure=True)
        elif letter == "e":
            host.switch_episode()
            host.shows_doorway = False
        elif letter == "o":
            host.reopen()
        elif letter in (*FORWARD, *BACK, "q") or not (host.shows_doorway or host.episode):
            super()._present(key)
        elif host.shows_doorway:
            host.doorway = host.doorway.turned() if letter == "a" else host.doorway
        elif host.episode and key.isdecimal():
            host.episode.choose(key)
        elif host.episode and letter == "w":
            self._typing = Typing("Your words", self._editor(), host.episode.write)


class _WatchedTerminal(Terminal):
    was_left = False

    def feed(self, presses: Sequence[KeyPress]) -> None:
        super().feed(presses)
        self.was_left = not self.is_showing


def present_room(host: Host, server: Server) -> None:
    terminal = _WatchedTerminal()
    view = RoomView(terminal, host)
    server.on_change = lambda: terminal.post(host.sync)
    server.on_step = lambda by: terminal.post(lambda: view.step_from_afar(by))
    if host.deck.examiner:
        host.deck.examiner.changed = server.on_change
    terminal.show(view)
    terminal.run()
    host.was_cut_off = not terminal.was_left
