import io
import itertools
from pathlib import Path

import pytest

from lastwords.frontends.plain import PlainPrinter
from lastwords.game.session import Session
from lastwords.storage.saves.format import read_save
from lastwords.storage.saves.writer import SaveWriter
from playing import Player, write_pack


def all_that_shows(session):
    return session.transcript, session.window(), session.status(), session.prompt()


def loaded(session):
    saved = read_save(SaveWriter().text_of(session.record), "game.yaml")
    assert saved.edited is None
    return Session(session.pack, session.tokenizer, saved.record)


def position(record):
    return len(record.finished), len(record.current.moves)


class Scenario(Player):
    """Every command is also undone, made again, saved and loaded, and must give the same game each time."""

    def type(self, *commands):
        for command in commands:
            before, record = all_that_shows(self.session), self.session.record
            super().type(command)
            after = all_that_shows(self.session)
            assert all_that_shows(loaded(self.session)) == after
            if self.session.record != record:
                while position(self.session.record) > position(record):
                    self.session.undo()
                assert all_that_shows(self.session) == before
                super().type(command)
                assert all_that_shows(self.session) == after
        return self

    def hurry(self, *commands):
        """Checks only the last command, since each check replays the whole game."""
        super().type(*commands[:-1])
        return self.type(commands[-1])

    def until_carry(self, choice=1):
        for _ in range(500):
            if self.session.game.waiting == "choices":
                super().type(choice)
        assert self.session.game.waiting == "carry"
        return self.type("status")

    @property
    def narration(self):
        return [
            each.text
            for each in self.session.transcript
            if getattr(each, "speaker", "") is None and hasattr(each, "text")
        ]

    @property
    def plain(self):
        """The whole game, and its status, as --plain prints them."""
        out = io.StringIO()
        PlainPrinter(out, Path("game.yaml")).show([*self.session.transcript, self.session.status()])
        return out.getvalue()

    @property
    def fault(self):
        return str(self.session.game.fault)


@pytest.fixture
def play(tmp_path):
    """Starts a pack, given as a folder or as the arguments of `write_pack`."""
    numbers = itertools.count()

    def start(script, *more_scripts, **keys):
        if not isinstance(script, Path):
            script = write_pack(tmp_path / f"pack-{next(numbers)}", script, *more_scripts, **keys)
        return Scenario(script)

    return start


@pytest.fixture
def link():
    def make(path, target):
        try:
            path.symlink_to(target, target.is_dir())
        except OSError:
            pytest.skip("this account may not make symbolic links")

    return make
