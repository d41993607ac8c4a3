"""What a reader offers. To add a format, write a module with a `FORMAT`, and list it in `formats.py`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lastwords.compare.readers.records import Object, Record
from lastwords.compare.transcript import Transcript


class Log(NamedTuple):
    """The whole file is one conversation. `claims` is shown its first record."""

    name: str
    claims: Callable[[Object], bool]
    read: Callable[[Iterable[Record], Transcript], None]


class Export(NamedTuple):
    """Each record is a conversation, of which one is read."""

    name: str
    claims: Callable[[Object], bool]
    read: Callable[[Object, Transcript], None]
