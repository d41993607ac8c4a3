"""A save's text for the page, which is sent only what it does not have already."""

from typing import NamedTuple

from lastwords.game.session import Session
from lastwords.storage.saves.writer import SaveWriter

Part = str | list[int]
"""New text, or where a stretch of the last text starts and ends, as JavaScript counts characters."""


class _Sent(NamedTuple):
    piece: bytes  # held, so that no other object takes its `id`
    start: int
    end: int


class SaveText:
    def __init__(self) -> None:
        self._writer = SaveWriter()
        self._sent: dict[int, _Sent] = {}

    def parts_of(self, session: Session) -> list[Part]:
        parts: list[Part] = []
        sent, end = {}, 0
        for piece in self._writer.pieces_of(session.record):
            start = end
            if (old := self._sent.get(id(piece))) is None:
                parts.append(text := piece.decode())
                end += len(text.encode("utf-16-le")) // 2
            else:
                if parts and isinstance(last := parts[-1], list) and last[1] == old.start:
                    last[1] = old.end
                else:
                    parts.append([old.start, old.end])
                end += old.end - old.start
            sent[id(piece)] = _Sent(piece, start, end)
        self._sent = sent
        return parts
