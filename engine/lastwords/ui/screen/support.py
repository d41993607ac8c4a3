"""What the screen asks of its surroundings. Quick to import, since plain mode asks too."""

import json
import os
import sys
from pathlib import Path


def has_screen() -> bool:
    """Git Bash is a pair of pipes to Python, so it fails the first test as they do."""
    streams = (sys.stdin, sys.stdout)
    if not all(stream is not None and stream.isatty() for stream in streams):
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # NUL claims to be a terminal, and only a real console has a mode.
        handles = (ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())) for stream in streams)
        mode = ctypes.byref(ctypes.c_ulong())
        return all(ctypes.windll.kernel32.GetConsoleMode(handle, mode) for handle in handles)
    return os.environ.get("TERM", "").lower() not in ("", "dumb", "unknown")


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
    from lastwords.storage.slots import saves_folder

    return saves_folder() / "settings.json"
