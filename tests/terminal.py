"""Driving the real command through a pseudo-terminal, and reading the screen as a person would."""

import codecs
import os
import re
import sys
import time

import pytest

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")

needs_terminal = pytest.mark.skipif(sys.platform == "win32", reason="pseudo-terminals need POSIX")

PATIENCE = 90  # seconds; only a test that is going to fail ever waits so long

KEYS = {
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "escape": "\x1b",
    "backspace": "\x7f",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "f1": "\x1bOP",
    "f2": "\x1bOQ",
    "f3": "\x1bOR",
    "f4": "\x1bOS",
    "f5": "\x1b[15~",
    "f7": "\x1b[18~",
    **{f"c-{letter}": chr(ord(letter) - 96) for letter in "abcdefghijklmnopqrstuvwxyz"},
}


class Terminal:
    """`lastwords ARGUMENTS` in a terminal of its own. Use it in a `with`. `raw` is all that it wrote."""

    def __init__(self, *arguments, size=(80, 24), env=None, cwd=None, encoding="utf-8"):
        columns, rows = size
        inherited = {
            name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLUMNS", "LINES")
        }
        self.screen = pyte.Screen(columns, rows)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        self._ended = False
        # Not left to pexpect, which would put the command's own path through this encoding too.
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "lastwords", *map(str, arguments)],
            dimensions=(rows, columns),
            env=inherited | {"TERM": "xterm-256color", "PYTHONIOENCODING": encoding} | (env or {}),
            cwd=cwd,
        )
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)
        assert "Traceback" not in self.raw, self.raw[self.raw.index("Traceback") :]

    @property
    def lines(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The text with its line breaks and runs of spaces as single spaces."""
        return " ".join(self.text.split())

    def read(self, seconds=0.03):
        """Take in what comes, until there is a pause of that length."""
        deadline = time.monotonic() + 1
        while not self._ended and time.monotonic() < deadline:
            try:
                data = self._decoder.decode(self.process.read_nonblocking(65536, seconds))
            except pexpect.TIMEOUT:
                break
            except pexpect.EOF:
                self._ended = True
            else:
                self.raw += data
                self._stream.feed(data)
                seconds = min(seconds, 0.01)

    def wait_until(self, condition, what="the screen to change"):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.read()
            if result := condition():
                return result
            assert not self._ended, f"It ended while we waited for {what}:\n{self.raw[-1500:]}"
            assert time.monotonic() < deadline, f"Still waiting for {what}:\n{self.text}"

    def wait_for(self, *texts):
        """Until one of these is on the screen. Returns which."""
        return self.wait_until(lambda: next((text for text in texts if text in self.words), None), texts)

    def wait_for_no(self, text):
        self.wait_until(lambda: text not in self.words, f"{text!r} to go")

    def press(self, *keys):
        """Named keys, or single characters."""
        for key in keys:
            self.process.send(key if len(key) == 1 else KEYS[key])

    def type(self, text):
        self.process.send(text)

    def paste(self, text):
        data = f"\x1b[200~{text}\x1b[201~"
        for start in range(0, len(data), 1000):
            self.process.send(data[start : start + 1000])

    def find(self, text):
        """The column and row at which the text last appears."""
        y = max(y for y, line in enumerate(self.lines) if text in line)
        cells = [self.screen.buffer[y][x].data for x in range(self.screen.columns)]
        return next(x for x in range(len(cells)) if cells[x] and "".join(cells[x:]).startswith(text)), y

    def cell(self, text):
        """The first character of the text, with its colours."""
        x, y = self.find(text)
        return self.screen.buffer[y][x]

    def click(self, text):
        x, y = self.find(text)
        self.process.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def wheel(self, notches):
        """Up if negative."""
        self.process.send(f"\x1b[<{64 if notches < 0 else 65};5;5M" * abs(notches))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def gauge(self):
        """Used and budget, as the second row of the game's screen gives them."""
        figures = re.search(r"([\d,]+)/([\d,]+)", self.lines[1])
        return tuple(int(figure.replace(",", "")) for figure in figures.groups())

    def read_on(self):
        """Skip the typing and turn the pages, until the game waits for more than that."""

        def waits():
            hints = self.lines[-1]
            if "space more" in hints or "space skip" in hints:
                before = self.text
                self.press("space")
                self.wait_until(lambda: self.text != before)
                return False
            return hints.endswith("help")

        self.wait_until(waits, "a question")

    def hang_up(self):
        """Close the terminal under it, as closing a window does. Returns its exit status."""
        self.process.ptyproc.fileobj.close()
        self._ended = True
        return self.exit_status()

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self.process.isalive():
            assert time.monotonic() < deadline, f"It has not ended:\n{self.text}"
            self.read()
            time.sleep(0.01)
        self.read()
        return self.process.exitstatus
