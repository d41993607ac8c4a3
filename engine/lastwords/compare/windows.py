"""How much input each model takes, from the table that `scripts/build_windows.py` makes of LiteLLM's."""

import re
from functools import cache

import msgspec

from lastwords.bundled import ASSETS

_RELEASE = re.compile(r"(?:[-@](?:\d{8}|\d{4}-\d\d-\d\d|latest)|:\w+)$")


class Table(msgspec.Struct):
    source: str
    date: str
    windows: dict[str, int]


@cache
def table() -> Table:
    return msgspec.json.decode((ASSETS / "compare" / "windows.json").read_bytes(), type=Table)


def window_of(model: str) -> int | None:
    """By the name as it is, or else without its provider, or without its date or tag."""
    name = model.strip().lower()
    if not name:
        return None
    if name.endswith("[1m]"):  # Claude Code's way of asking for the larger window
        return 1_000_000
    bare = name.rpartition("/")[2]
    windows = table().windows
    return windows.get(name) or windows.get(bare) or windows.get(_RELEASE.sub("", bare))
