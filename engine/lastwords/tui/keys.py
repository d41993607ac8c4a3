"""What the terminal sends, as named keys, pastes and clicks."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lastwords.text import printable

_NAMES = {
    "c-m": "enter",
    "c-j": "enter",
    "c-h": "backspace",
    "c-i": "tab",
    "<scroll-up>": "wheel-up",
    "<scroll-down>": "wheel-down",
}
_WITH_ALT = ("b", "f", "backspace", "enter", "left", "right")
_MOUSE_REPORT = re.compile(r"\x1b\[(<?)(\d+);(\d+);(\d+)M")
_WINDOWS_BUTTONS = {"MOUSE_DOWN": 0, "SCROLL_UP": 64, "SCROLL_DOWN": 65}
_MODIFIER_BITS = 4 | 8 | 16

# Nobody types this many characters between two reads: it is a paste that the terminal did not announce.
_BURST = 200


class Paste(NamedTuple):
    text: str


class Click(NamedTuple):
    x: int
    y: int


def decoded(presses: Sequence[KeyPress]) -> Iterator[str | Paste | Click]:
    """A key is the character that it types, or a name such as `enter`, `c-z`, `alt-b` or `wheel-up`."""
    presses = _paired(presses)
    names = [_name(press) for press in presses]
    if len(names) >= _BURST and all(len(name) == 1 or name in ("enter", "tab") for name in names):
        yield Paste("".join(press.data for press in presses))
        return
    for press, before, name, after in zip(presses, ["", *names], names, [*names[1:], ""], strict=False):
        if press.key == Keys.BracketedPaste:
            yield Paste(press.data)
        elif press.key in (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent):
            yield from _mouse(press)
        elif before == "escape" and name in _WITH_ALT:
            yield f"alt-{name}"
        elif name == "escape" and after in _WITH_ALT:
            continue  # Alt is sent as an escape before the key
        elif not name.startswith("<") or name == "<":  # prompt_toolkit's own events have names like <ignore>
            yield name


def is_first_half(press: KeyPress) -> bool:
    """Windows sends an emoji as two surrogates, which may even come in two reads."""
    return len(press.key) == 1 and "\ud800" <= press.key <= "\udbff"


def _paired(presses: Sequence[KeyPress]) -> list[KeyPress]:
    paired: list[KeyPress] = []
    for press in presses:
        if paired and is_first_half(paired[-1]) and len(whole := printable(paired[-1].key + press.key)) == 1:
            paired[-1] = KeyPress(whole)
        else:
            paired.append(press)
    return paired


def _name(press: KeyPress) -> str:
    name = press.key.value if isinstance(press.key, Keys) else press.key
    return _NAMES.get(name, name)


def _mouse(press: KeyPress) -> Iterator[str | Click]:
    data = press.data
    if press.key == Keys.WindowsMouseEvent:
        _, action, column, row = data.split(";")
        button, x, y = _WINDOWS_BUTTONS.get(action, 3), int(column), int(row)
    elif report := _MOUSE_REPORT.fullmatch(data):
        button, x, y = int(report[2]) - (0 if report[1] else 32), int(report[3]) - 1, int(report[4]) - 1
    elif data.startswith("\x1b[M"):  # the oldest form: three bytes, which need not be UTF-8
        button, x, y = (ord(byte) % 256 - bias for byte, bias in zip(data[3:], (32, 33, 33), strict=True))
    else:
        return
    match button & ~_MODIFIER_BITS:
        case 0:
            yield Click(x, y)
        case 64:
            yield "wheel-up"
        case 65:
            yield "wheel-down"
