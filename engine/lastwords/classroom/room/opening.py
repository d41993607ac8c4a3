"""Opening a room, and closing it."""

import contextlib
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lastwords.classroom.deck import Deck
from lastwords.classroom.room import network
from lastwords.classroom.room.entries import Ended, Opened
from lastwords.classroom.room.episode import open_story
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.joining import Doorway
from lastwords.classroom.room.journal import Journal, new_results_file
from lastwords.classroom.room.room import Room
from lastwords.classroom.room.server import Server
from lastwords.errors import LastWordsError

_LETTERS = "BCDFGHJKMNPQRSTVWXYZ"  # no vowels, so no words
_CODE_LENGTH = 5


class Settings(NamedTuple):
    """With an `episode` or a `pack`, the room starts on the story and not the slides.

    Without `has_phones` only the slides are served, to this machine alone, and nothing is saved.
    `lessons` are kept for resuming.
    """

    host: str | None = None
    port: int | None = None
    results: Path | None = None
    pack: Path | None = None
    episode: int | None = None
    lessons: tuple[str, ...] = ()
    has_phones: bool = True


@contextlib.contextmanager
def open_room(deck: Deck, settings: Settings) -> Iterator[tuple[Host, Server]]:
    """A new room, unless `results` names the file of an earlier one."""
    with contextlib.ExitStack() as stack:
        journal = Journal(settings.results or new_results_file()) if settings.has_phones else None
        if journal:
            stack.callback(journal.close)
        room = Room(journal)
        stack.callback(room.marker.close)
        before = room.results.opened
        address = (settings.host or network.EVERYWHERE) if settings.has_phones else network.LOOPBACK
        listener = stack.enter_context(
            network.listen(address, settings.port, before.port if before else None)
        )
        bound, port = listener.getsockname()[:2]
        code = before.code if before else "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        where = "every network of this machine" if bound in (network.EVERYWHERE, "::") else f"{bound} only"
        doorway = Doorway(network.addresses_of(listener), code, f"{where}, port {port}", bool(before))
        story = (
            open_story(code, settings.pack, settings.episode) if settings.pack or settings.episode else None
        )
        pack = str(settings.pack.resolve()) if settings.pack else ""
        room.record(Opened(2, code, port, settings.lessons, pack, settings.episode or 0))
        if room.fault:
            raise LastWordsError(f"{journal and journal.path}: {room.fault}")
        host = Host(deck, room, doorway, story)
        server = Server(host, listener)
        server.start()
        try:
            with contextlib.suppress(KeyboardInterrupt):
                yield host, server
            if host.ended.is_set():
                room.record(Ended())
        finally:
            server.stop()
