"""Reading and writing files so that bad ones are named and good ones are never half written."""

import contextlib
import os
import stat
from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.text import decode

MEGABYTE = 1024 * 1024


def read_text(path: Path, limit: int, name: str | None = None) -> str:
    name = name or str(path)
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # a pipe or a device could keep us waiting for ever
            raise LastWordsError(f"{name}: this is not a file. Give the path of one.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise unreadable(name, error) from None
    if len(data) > limit:
        raise LastWordsError(f"{name}: this is larger than the limit of {limit // MEGABYTE} MB.")
    return decode(data, name)


def write_atomically(path: Path, text: str) -> None:
    """A reader, or whoever looks after a crash, finds the old text or the new and never a part."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def unreadable(name: str, error: Exception) -> LastWordsError:
    if isinstance(error, FileNotFoundError):
        return LastWordsError(f"{name}: there is no such file. Check its name and folder.")
    return LastWordsError(f"{name}: cannot be read: {reason(error)}.")


def reason(error: Exception) -> str:
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return text[:1].lower() + text[1:]
