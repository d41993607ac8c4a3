"""What a reader offers. To add a format, write a module with a `FORMAT`, and list it in `formats.py`.

A reader adds messages to the `Transcript`, gives each count of the provider's to `record`, and tallies
whatever it passes over in `left_out`, so that the report can say so.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from lastwords.compare.readers.records import Document, Object, Stream
from lastwords.compare.transcript import Transcript
from lastwords.window.window import Role

Cast = Mapping[str, Role | None]
"""The role that the user gave each name. None marks a name that is only text."""


class Log(NamedTuple):
    """The whole file is one conversation. `claims` is shown its first record."""

    name: str
    claims: Callable[[Object], bool]
    read: Callable[[Stream, Transcript], None]


class Export(NamedTuple):
    """Each record is a conversation, of which one is read."""

    name: str
    claims: Callable[[Object], bool]
    read: Callable[[Object, Transcript], None]


class Text(NamedTuple):
    """One conversation that is not JSON. `read` adds nothing and gives False for another kind."""

    name: str
    read: Callable[[Document, Transcript, Cast], bool]
