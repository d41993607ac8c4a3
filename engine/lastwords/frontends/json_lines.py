"""`--json`: one object a line, for bots and tests."""

import json
from collections.abc import Iterable
from typing import TextIO

import msgspec

from lastwords.catalogue import Words
from lastwords.game.events import Event, Happening
from lastwords.game.view import Story


class JsonPrinter:
    """Writes ASCII only, so that no console's encoding can damage the text."""

    def __init__(self, out: TextIO) -> None:
        self._out = out

    def begin(self, story: Story, words: Words) -> None:
        """Events have no wording of ours."""

    def wait_for_model(self) -> None:
        """A program can wait without being told to."""

    def recall(self, happenings: list[Happening]) -> None:
        self._write(msgspec.to_builtins(each) | {"replayed": True} for each in happenings)

    def show(self, events: Iterable[Event]) -> None:
        self._write(map(msgspec.to_builtins, events))

    def _write(self, objects: Iterable[object]) -> None:
        self._out.write("".join(f"{json.dumps(each)}\n" for each in objects))
        self._out.flush()
