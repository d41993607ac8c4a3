"""The first slide of a room: how to get in."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import segno

from lastwords.classroom.room.network import is_loopback
from lastwords.tui.rows import Row, Span, crop, filled, gap, paragraph, stacked, width_of

_HALVES = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}
_LEAST_WORDS = 36
_MOST_WORDS = 46


class Doorway(NamedTuple):
    """`addresses` are each `host:port`, the likeliest first. `bound` says where the server listens."""

    addresses: Sequence[str]
    code: str
    bound: str
    is_resumed: bool = False

    @property
    def short(self) -> str:
        return f"{self.addresses[0]}/{self.code}"

    @property
    def url(self) -> str:
        return f"http://{self.short}"

    def turned(self) -> "Doorway":
        return self._replace(addresses=[*self.addresses[1:], self.addresses[0]])

    def small_print(self) -> Iterator[str]:
        if self.is_resumed:
            yield "This room is resumed, with its phones and answers."
        if is_loopback(self.addresses[0]):
            yield f"Listening on {self.bound}, and no phone can reach this address."
        else:
            yield f"Listening on {self.bound}."
        yield (
            "No page? Turn off mobile data and any VPN. If the Wi-Fi keeps phones apart, use a hotspot. "
            "Or go on from this keyboard."
        )


def doorway_rows(doorway: Doorway, joined: int, width: int, height: int, *, half_blocks: bool) -> list[Row]:
    """The largest QR code that leaves room for the words beside it, or else the words alone."""
    codes = _codes(doorway.url) if half_blocks else iter(())
    least = max(_LEAST_WORDS, len(doorway.url))
    code = next((each for each in codes if len(each) <= height and len(each[0]) + least + 2 <= width), [])
    left = len(code[0]) + 2 if code else 0
    inner = min(width - left, max(_MOST_WORDS, least))
    blocks = [
        paragraph("amber strong", "Join the class", inner),
        paragraph("user", f"On the same network, {'scan the code or ' if code else ''}go to", inner),
        paragraph("carried strong", doorway.url, inner),
        paragraph("user strong", f"{joined} joined", inner),
        *(paragraph("quiet", text, inner) for text in doorway.small_print()),
    ]
    words = stacked(blocks, sum(map(len, blocks)) + len(blocks) <= height)
    above: list[Row] = [[]] * (max(len(code) - len(words), 0) // 2)
    rows = [
        [Span("user", (line or "").ljust(left)), *(row or [])]
        for line, row in zip_longest(code, above + words)
    ]
    margin = gap(max(width - max(map(width_of, rows)), 0) // 2)
    above = [[]] * (max(height - len(rows), 0) // 2)
    return filled(above + [crop([margin, *row], width) for row in rows], height)


def _codes(url: str) -> Iterator[list[str]]:
    """From the largest down. The light modules are drawn, since the screen's ground is dark."""
    code = segno.make_qr(url, error="L")
    for scale, border in ((2, 4), (2, 2), (1, 4), (1, 2)):
        dots = [[bool(dot) for dot in row] for row in code.matrix_iter(scale, border)]
        pairs = zip_longest(dots[0::2], dots[1::2], fillvalue=[True] * len(dots[0]))
        yield ["".join(_HALVES[pair] for pair in zip(up, down, strict=True)) for up, down in pairs]
