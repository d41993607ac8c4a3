"""The title screen loads on one thread while a class opens on another, and the room reads on a third."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from lastwords.reader import Reader
from lastwords.reader.facts import Fact


@pytest.fixture
def restless_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


def test_notes_are_read_rightly_on_several_threads_at_once(restless_threads):
    def is_read(start):
        word = f"{start}band"  # made up, so that no cache has seen it
        book = Reader().book({"fact": Fact((f"{word}ed rinks",))})
        return book.read([f"{word}ing rink"], {}) == {"fact": True}

    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(is_read, (f"{a}o{b}" for a in "bcdfghjklm" for b in "nprstvz")))
