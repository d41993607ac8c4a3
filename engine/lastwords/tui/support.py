"""Whether the terminal can show the full screen. Quick to import, since plain mode asks too."""

import os
import sys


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
