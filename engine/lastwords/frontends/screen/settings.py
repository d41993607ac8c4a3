"""The one setting that outlasts a game: whether text types itself out."""

import json
from pathlib import Path

from lastwords.storage.saves.slots import saves_folder


def wants_typing() -> bool:
    try:
        return json.loads(_settings().read_bytes())["typing"] is not False
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return True


def remember_typing(on: bool) -> bool:
    """False if it could not be written down."""
    try:
        _settings().parent.mkdir(parents=True, exist_ok=True)
        _settings().write_text(json.dumps({"typing": on}) + "\n", encoding="utf-8")
    except OSError:
        return False
    return True


def _settings() -> Path:
    return saves_folder() / "settings.json"
