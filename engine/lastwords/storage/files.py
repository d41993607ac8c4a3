"""Reading and writing files so that bad ones are named and good ones are never half written."""

import contextlib
import os
import stat
import time
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from lastwords.errors import LastWordsError
from lastwords.text import decode

T = TypeVar("T")

MEGABYTE = 1024 * 1024

_PAUSES = (0.01, 0.05, 0.2, 0.5, 1.0)


def read_text(path: Path, limit: int, name: str | None = None) -> str:
    return decode(read_bytes(path, limit, name), name or str(path))


def read_bytes(path: Path, limit: int, name: str | None = None) -> bytes:
    name = name or str(path)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device could keep us waiting for ever
            raise LastWordsError(f"{name}: this is not a file. Give the path of one.")
        if status.st_size > limit:
            raise too_large(name, limit)
        with once_closed(lambda: path.open("rb")) if os.name == "nt" else path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise unreadable(name, error) from None
    if len(data) > limit:
        raise too_large(name, limit)
    return data


def as_on_disk(folder: Path, name: str) -> Path:
    """Text is read with its accents composed; a file's name may have them apart."""
    path = folder / name
    apart = (
        path.parent / unicodedata.normalize("NFD", path.name),
        folder / unicodedata.normalize("NFD", name),
    )
    return next((each for each in (path, *apart) if each.exists()), path)


def in_other_capitals(folder: Path, name: str) -> str | None:
    """A script written on Windows or a Mac can name its files in any capitals."""
    steps: list[str] = []
    with contextlib.suppress(OSError):
        for step in name.split("/"):
            names = sorted(each.name for each in folder.joinpath(*steps).iterdir())
            alike = (each for each in names if each.casefold() == step.casefold())
            steps.append(step if step in names else next(alike, step))
        if folder.joinpath(*steps).is_file():
            return "/".join(steps)
    return None


def write_atomically(path: Path, content: str | bytes, *, sync: bool = True) -> None:
    """A reader, or whoever looks after a crash, finds the old content or the new and never a part.

    It replaces whatever is there, so it is for the program's own files. `outputs` writes where a user says.
    """
    with _draft_of(path, content.encode() if isinstance(content, str) else content, sync=sync) as draft:
        move(draft, path)


def write_together(files: Mapping[Path, bytes]) -> None:
    """Nothing is replaced until all are on the disk, and a failure leaves no new file or folder."""
    with contextlib.ExitStack() as undo:
        drafts = {}
        for path, data in files.items():
            if path.exists() and not path.is_file():  # a device or a pipe
                path.write_bytes(data)
                continue
            real = Path(os.path.realpath(path))
            for folder in reversed(real.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(_remove_if_empty, folder)
            drafts[real] = undo.enter_context(_draft_of(real, data, sync=True))
        for real, draft in drafts.items():
            move(draft, real)


@contextlib.contextmanager
def _draft_of(path: Path, data: bytes, *, sync: bool) -> Iterator[Path]:
    """Its name is always the same, so that what a kill leaves behind is cleared by the next write."""
    draft = path.with_name(f".{path.name[:200]}.lastwords-draft")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):  # there is no old file, or the disk keeps no modes
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        yield draft
    except BaseException as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError) and error.filename in (None, str(draft)):
            error.filename = str(path)
        raise


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()


def move(path: Path, target: Path) -> None:
    once_closed(lambda: path.replace(target))


def remove(path: Path) -> None:
    once_closed(lambda: path.unlink(missing_ok=True))


def once_closed(change: Callable[[], T]) -> T:
    """Windows will not move or remove a file while another program, such as a scanner, is reading it."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return change()
        time.sleep(pause)
    return change()


def unreadable(name: str, error: Exception) -> LastWordsError:
    if isinstance(error, FileNotFoundError):
        return missing(name)
    return LastWordsError(f"{name}: cannot be read: {reason(error)}.")


def unwritable(name: object, error: Exception) -> LastWordsError:
    return LastWordsError(f"{name}: could not be written: {reason(error)}.")


def missing(name: str) -> LastWordsError:
    return LastWordsError(f"{name}: there is no such file. Check its name and folder.")


def too_large(name: str, limit: int) -> LastWordsError:
    return LastWordsError(f"{name}: this is larger than the limit of {limit // MEGABYTE} MB.")


def reason(error: Exception) -> str:
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return text[:1].lower() + text[1:]
