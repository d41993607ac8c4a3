"""The title screen loads on one thread while a class opens on another, and the room reads on a third."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from lastwords.reader import reader_for
from lastwords.reader.facts import Fact


@pytest.fixture
def restless_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.parametrize("format", [1, 2])
def test_notes_are_read_rightly_on_several_threads_at_once(restless_threads, format):
    def is_read(start):
        word = f"{start}{'ba' * format}nd"  # made up, so that no cache has seen it
        book = reader_for(format, "en").book({"fact": Fact((f"{word}ed rinks",))})
        return book.read([f"{word}ing rink"], {}) == {"fact": True}

    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(is_read, (f"{a}o{b}" for a in "bcdfghjklm" for b in "nprstvz")))
