"""The one setting that outlasts a game: whether text types itself out."""

import codecs
from pathlib import Path

import msgspec

from lastwords.errors import LastWordsError
from lastwords.storage.outputs import existing, write_output
from lastwords.storage.saves.slots import saves_folder


def wants_typing() -> bool:
    try:
        return _keys_in(existing(_settings())).get("typing") is not False
    except LastWordsError:
        return True


def remember_typing(on: bool) -> bool:
    """False if it could not be written down. LASTWORDS_SAVES may be a folder with others' settings in it."""
    try:
        write_output(_settings(), msgspec.json.encode({"typing": on}) + b"\n", "settings file", _is_ours)
    except LastWordsError:
        return False
    return True


def _is_ours(data: bytes) -> bool:
    return _keys_in(data).keys() == {"typing"}


def _keys_in(data: bytes) -> dict[str, object]:
    try:
        return msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=dict[str, object])
    except (msgspec.DecodeError, ValueError, RecursionError):
        return {}


def _settings() -> Path:
    return saves_folder() / "settings.json"
