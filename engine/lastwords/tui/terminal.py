"""The terminal: takes it over, feeds keys to the view on top, paints its frames, and gives it back.

prompt_toolkit reads the keys and speaks to the console. Its layout engine compares frames cell by cell,
which takes much of the time that a key has; comparing whole rows here takes almost none.
"""

import asyncio
import base64
import contextlib
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.output import ColorDepth, Output, create_output

from lastwords.catalogue import ENGLISH
from lastwords.tui.keys import Click, Paste, decoded, is_first_half
from lastwords.tui.rows import Row, filled, fit, gap, paragraph, width_of
from lastwords.tui.theme import Glyphs, Palette

WIDEST = 128
SMALLEST = (30, 10)
_ESCAPE_SECONDS = 0.05
_SIZE_POLL_SECONDS = 0.5


class Frame(NamedTuple):
    """`cursor` is a column and a row. `due` is when the view will look different, if left alone."""

    rows: Sequence[Row]
    cursor: tuple[int, int] | None = None
    due: float | None = None


class View:
    def frame(self, width: int, height: int) -> Frame:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """A click that lands on nothing is the key `click`."""
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Only a view with an editor open takes a paste, so that pasted letters are never commands."""


class Terminal:
    """`words` is the language of what is showing."""

    def __init__(
        self,
        keyboard: Input | None = None,
        output: Output | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.clock = clock
        self.words = ENGLISH
        self._keyboard = keyboard or create_input()
        self._output = output or create_output()
        self._depth = ColorDepth.from_env() or self._output.get_default_color_depth()
        self._palette = Palette(self._depth)
        self.glyphs = Glyphs(self._output.encoding())
        self._printable = lru_cache(maxsize=4096)(lambda text: text.translate(self.glyphs))
        self._views: list[View] = []
        self._painted: list[Row] = []
        self._size = (-1, -1)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._failure: BaseException | None = None
        self._half: list[KeyPress] = []
        self._copied = ""

    @property
    def is_showing(self) -> bool:
        return bool(self._views)

    def use_colours(self, colours: dict[str, str]) -> None:
        """A story's own; with none, ours."""
        self._palette, self._painted = Palette(self._depth, colours), []

    def show(self, view: View) -> None:
        """In place of all that is showing."""
        self._views = [view]

    def open(self, view: View) -> None:
        """Over what is showing, until `close`."""
        self._views.append(view)

    def close(self) -> None:
        self._views.pop()

    def quit(self) -> None:
        self._views = []

    def repaint(self) -> None:
        """Every row, next time, since something else has written on the terminal."""
        self._painted = []

    def copy(self, text: str) -> None:
        """To the clipboard. Not every terminal allows that, so it is also printed on leaving."""
        self._copied = text
        self._output.write_raw(f"\x1b]52;c;{base64.b64encode(text.encode(errors='replace')).decode()}\a")

    def post(self, action: Callable[[], object]) -> None:
        """From any thread: do this between two keys, then paint. After the run, it does nothing."""
        with contextlib.suppress(RuntimeError):
            if loop := self._loop:
                loop.call_soon_threadsafe(self._do, action)

    def run(self, started: Callable[[], object] = lambda: None) -> None:
        """Until no view is left, or the terminal closes. `started` is called once the first frame is up."""
        asyncio.run(self._run(started))
        if self._failure:
            raise self._failure

    def feed(self, presses: Sequence[KeyPress]) -> None:
        presses = [*self._half, *presses]
        self._half = [presses.pop()] if presses and is_first_half(presses[-1]) else []
        for event in decoded(presses):
            if not self.is_showing or event in ("c-c", "c-q"):
                self.quit()
            elif event == "c-l":
                self.repaint()
            elif isinstance(event, Paste):
                self._views[-1].paste(event.text)
            else:
                self._views[-1].press(self._key_at(event) if isinstance(event, Click) else event)

    def press(self, keys: Sequence[str]) -> None:
        """Keys that a view had to hold back."""
        for key in keys:
            if self.is_showing:
                self._views[-1].press(key)

    def paint(self) -> Frame:
        height, width = self._output.get_size()
        if (width, height) != self._size:
            self._size, self._painted = (width, height), []
        inner = min(width - 2, WIDEST)
        margin = (width - inner) // 2
        if width < SMALLEST[0] or height < SMALLEST[1]:
            frame = Frame(paragraph("amber", self.words("screen.too_small"), inner))
        else:
            frame = self._views[-1].frame(inner, height)
        rows = [[gap(margin), *row] for row in filled(frame.rows, height)]
        output = self._output
        output.hide_cursor()
        for y, row in enumerate(rows):
            if not self._painted or row != self._painted[y]:
                self._go_to(0, y)
                self._write(fit(row, width))
        self._painted = rows
        if frame.cursor:
            self._go_to(margin + frame.cursor[0], frame.cursor[1])
            output.show_cursor()
        output.flush()
        return frame

    async def _run(self, started: Callable[[], object]) -> None:
        self._loop = asyncio.get_running_loop()
        self._over = asyncio.Event()
        keyboard = self._keyboard
        with self._signals(), keyboard.raw_mode(), self._whole_screen(), keyboard.attach(self._read):
            self._poll_size()
            self._do(started)
            await self._over.wait()

    def _do(self, action: Callable[[], object]) -> None:
        """Every change passes through here, so a signal never lands in the middle of a save."""
        if self._over.is_set():
            return
        try:
            action()
            if self.is_showing:
                self._paint_and_wait()
        except Exception as failure:
            self._failure = failure
        if self._failure or not self.is_showing:
            self._over.set()

    def _paint_and_wait(self) -> None:
        try:
            due = self.paint().due
        except OSError:  # the terminal has gone
            self.quit()
            return
        if due is not None:
            self._after("frame", due - self.clock(), self._refresh)

    def _refresh(self) -> None:
        self._do(lambda: None)

    def _after(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        if timer := self._timers.get(name):
            timer.cancel()
        self._timers[name] = asyncio.get_running_loop().call_later(seconds, action)

    def _poll_size(self) -> None:
        """Windows has no signal for a resize."""
        if self._output.get_size()[::-1] != self._size:
            self._refresh()
        self._after("size", _SIZE_POLL_SECONDS, self._poll_size)

    def _read(self) -> None:
        self._take(self._keyboard.read_keys())
        if self._keyboard.closed:
            self._do(self.quit)
        # Escape alone looks like the start of a longer key, until nothing follows it.
        self._after("escape", _ESCAPE_SECONDS, lambda: self._take(self._keyboard.flush_keys()))

    def _take(self, presses: Sequence[KeyPress]) -> None:
        if any(decoded(presses)):  # the mouse reports every move
            self._do(lambda: self.feed(presses))

    def _key_at(self, click: Click) -> str:
        x = click.x
        for span in self._painted[click.y] if 0 <= click.y < len(self._painted) else ():
            x -= width_of([span])
            if x < 0:
                return span.key or "click"
        return "click"

    def _go_to(self, x: int, y: int) -> None:
        self._output.cursor_goto(0, 0)  # consoles differ on whether rows count from 0 or 1
        self._output.cursor_down(y)
        self._output.cursor_forward(x)

    def _write(self, row: Row) -> None:
        output, last = self._output, None
        for style, text, _ in row:
            if not text:
                continue
            if style != last:
                output.set_attributes(self._palette[style], self._depth)
                last = style
            output.write_raw(self._printable(text))

    @contextlib.contextmanager
    def _whole_screen(self) -> Iterator[None]:
        output = self._output
        output.enter_alternate_screen()
        output.disable_autowrap()
        output.reset_cursor_key_mode()
        output.enable_bracketed_paste()
        output.enable_mouse_support()
        try:
            yield
        finally:
            with contextlib.suppress(OSError):
                output.disable_mouse_support()
                output.disable_bracketed_paste()
                output.reset_attributes()
                output.erase_screen()
                output.enable_autowrap()
                output.quit_alternate_screen()
                output.show_cursor()
                for line in self._copied.splitlines():
                    output.write(f"{line.translate(self.glyphs)}\r\n")
                output.flush()

    @contextlib.contextmanager
    def _signals(self) -> Iterator[None]:
        def heard(number: int, _: object) -> None:
            self.post((lambda: None) if signal.Signals(number).name == "SIGWINCH" else self.quit)

        is_main = threading.current_thread() is threading.main_thread()
        names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK", "SIGWINCH") if is_main else ()
        numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
        before = [signal.signal(number, heard) for number in numbers]
        try:
            yield
        finally:
            for number, handler in zip(numbers, before, strict=True):
                signal.signal(number, handler)
