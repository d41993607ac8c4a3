"""The standard streams, any of which may be a console with few characters, a pipe, or closed."""

import errno
import io
import os
import sys


def prepare_streams() -> None:
    """Afterwards output can always be written. `sys.stdin` is still None if it is closed."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A cp1252 console lacks most of Unicode; a file or a pipe need not.
            stream.reconfigure(encoding="utf-8" if _is_redirected(stream) else None, errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)  # any line end ends a command


def _is_redirected(stream: io.TextIOWrapper) -> bool:
    """Windows would use its old code page for it. An encoding that the user has named is left alone."""
    return not (stream.isatty() or os.environ.get("PYTHONIOENCODING"))


def has_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_input_as_utf8() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")


def finish_output() -> None:
    """Raises `OSError` if the output is incomplete, unless that is because its reader has gone (`| head`)."""
    try:
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows' word for the first
            raise
