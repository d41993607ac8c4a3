"""A room on this machine's loopback, and phones to join it."""

import contextlib
import os
from functools import cache

import requests

from lastwords.classroom.deck import Deck
from lastwords.classroom.layout import lay_out
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.classroom.room.opening import Settings, open_room
from lastwords.tui.rows import text_of


class Phone:
    def __init__(self, url, name=""):
        self.url = url
        self.http = requests.Session()
        self.http.trust_env = False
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

    def answer(self, text="", picks=(), poll=None):
        return self.post("answer", poll=poll or self.poll["id"], text=text, picks=picks)


class Class:
    """The teacher's side, without a terminal."""

    def __init__(self, host, server):
        self.host, self.server, self.url = host, server, host.doorway.url

    def step(self, by=1):
        self.host.step(by)
        self.host.sync()

    def step_to(self, kind):
        while not ((poll := self.host.room.for_phone(0)["poll"]) and poll["kind"] == kind and poll["open"]):
            self.step()

    def teacher(self):
        phone = Phone(self.url)
        self.host.room.pair(phone.get("desk").json()["pairing"])
        return phone

    @property
    def slide(self):
        """Its words, as drawn at 80 by 24."""
        self.host.sync()
        return " ".join(" ".join(map(text_of, lay_out(self.host.page(), 78, 23, half_blocks=True))).split())


def without_games(folder):
    """An environment in which a room spends no time on building the browser's games."""
    return os.environ | {"LASTWORDS_PARTS": str(folder)}


@cache
def _lesson(name):
    return load_lesson(*lesson_files([name]))


@contextlib.contextmanager
def holding(*lessons, **settings):
    """A class on the short route through these lessons, already past the slide for joining."""
    deck = Deck([_lesson(name) for name in lessons])
    deck.open(lessons[0])
    with open_room(deck, Settings(**{"host": "127.0.0.1", "port": 0} | settings)) as opened:
        held = Class(*opened)
        held.step()
        yield held
