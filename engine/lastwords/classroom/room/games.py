"""The browser's games, for a room's phones.

Building them takes seconds, and on a thread would keep phones waiting. So this file is also run as a program.
"""

import subprocess
import sys
import threading

import msgspec

from lastwords.classroom.room.room import Room
from lastwords.errors import LastWordsError

Files = dict[str, tuple[bytes, str]]
"""By path, each with its type."""

_LINKS = {"Play Last Words": "game/index.html", "Play Night Shift": "game/index.html#shift"}


def offer_games(room: Room, served: Files) -> None:
    """Fills `served` behind the slides, if the games' parts are on this machine."""

    def fill() -> None:
        try:
            served.update(_built())
        except LastWordsError as error:
            room.no_games = str(error)
            room.on_change()
        else:
            room.offer(_LINKS)

    threading.Thread(target=fill, daemon=True).start()


def _built() -> Files:
    from lastwords.frontends.web.parts import parts_at_hand

    parts_at_hand()
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__], stdin=subprocess.DEVNULL, capture_output=True
    )
    if done.returncode:
        raise LastWordsError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    return msgspec.msgpack.decode(done.stdout, type=Files)


def _build() -> None:
    from lastwords.frontends.web.server import content_type
    from lastwords.frontends.web.site import site_at_hand

    try:
        files = {name: (body, content_type(name)) for name, body in site_at_hand().items()}
    except LastWordsError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(msgspec.msgpack.encode(files))


if __name__ == "__main__":
    _build()
