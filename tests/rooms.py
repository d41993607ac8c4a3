"""A room on this machine's loopback, and phones to join it."""

import contextlib
import os
import re
import subprocess
import sys
import time
from functools import cache

import requests
from requests.adapters import HTTPAdapter

from lastwords.classroom.deck import Deck
from lastwords.classroom.layout import lay_out
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.classroom.room.opening import Settings, open_room
from lastwords.tui.rows import text_of


class _From(HTTPAdapter):
    """Connects from another loopback address, as a phone does from its own."""

    def __init__(self, address):
        self._address = address
        super().__init__()

    def init_poolmanager(self, *arguments, **options):
        super().init_poolmanager(*arguments, source_address=(self._address, 0), **options)


class Phone:
    def __init__(self, url, name="", address=None):
        self.url = url
        self.http = requests.Session()
        self.http.trust_env = False
        if address:
            self.http.mount("http://", _From(address))
        self.post("join").raise_for_status()
        if name:
            self.post("name", text=name)

    def get(self, path, **options):
        return self.http.get(f"{self.url}/{path}", timeout=60, **options)

    def post(self, path, **body):
        return self.http.post(f"{self.url}/{path}", json=body, timeout=60)

    @property
    def poll(self):
        return self.get("state").json()["poll"]

    @property
    def desk(self):
        return self.get("desk").json()

    def order(self, verb, **details):
        return self.post("order", verb=verb, **details)

    def answer(self, text="", picks=(), poll=None):
        return self.post("answer", poll=poll or self.poll["id"], text=text, picks=picks)


class Class:
    """The teacher's side, without a terminal."""

    def __init__(self, host, server):
        self.host, self.server, self.url = host, server, host.doorway.url

    def step(self, by=1):
        with self.host.lock:
            self.host.step(by)
            self.host.sync()

    def step_to(self, kind):
        room = self.host.room
        while not (room.poll and room.poll.question.kind == kind and not room.is_closed(room.poll.id)):
            self.step()

    def teacher(self):
        phone = Phone(self.url)
        self.host.room.pair(phone.desk["pairing"])
        return phone

    def judged(self):
        """The latest round's notes, the best first, once the reader has come to them all."""
        room = self.host.room
        until(lambda: all(each.marked for each in room.answers(room.notes.id)))
        self.host.sync()
        return room.answers(room.notes.id)

    @property
    def slide(self):
        """Its words, as drawn at 80 by 24."""
        with self.host.lock:
            self.host.sync()
            rows = lay_out(self.host.page_with_count(), 78, 23, half_blocks=True)
        return " ".join(" ".join(map(text_of, rows)).split())


def until(condition, seconds=90, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(pause)
    return found


@contextlib.contextmanager
def serving(folder, *arguments):
    """`lastwords class --web`: its process, and the links that it prints."""
    command = [sys.executable, "-m", "lastwords", "class", "--web", "--no-open", *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", env=without_games(folder)
    ) as process:
        try:
            told = ""
            while "Ctrl-C" not in told:
                told += (line := process.stdout.readline())
                assert line, told
            yield process, *re.findall(r"http://\S+", told)
        finally:
            process.kill()


def without_games(folder):
    """An environment in which a room spends no time on building the browser's games."""
    return os.environ | {"LASTWORDS_PARTS": str(folder)}


@cache
def _lesson(name):
    return load_lesson(*lesson_files([name]))


@contextlib.contextmanager
def holding(*lessons, examiner=None, **settings):
    """A class on the short route through these lessons, already past the slide for joining."""
    deck = Deck([_lesson(name) for name in lessons], examiner=examiner)
    deck.open(lessons[0])
    with open_room(deck, Settings(**{"host": "127.0.0.1", "port": 0} | settings)) as opened:
        held = Class(*opened)
        if held.host.shows_doorway:
            held.step()
        yield held
