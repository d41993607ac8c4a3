"""Where a transcript's text comes from: a file, a pipe, or an export's zip or folder."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from lastwords.compare.readers.records import Document
from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, unreadable
from lastwords.text import decode

LARGEST = 512 * MEGABYTE
LARGEST_EXPORT = 4 * LARGEST

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_NOT_TEXT = {b"%PDF": "a PDF", b"\x1f\x8b": "gzipped", b"\x89PNG": "an image", b"\xff\xd8\xff": "an image"}
_EXPORTED = re.compile(r"(?:.*[/\\])?conversations(?:-\d+)?\.json")  # a large export comes in numbered parts
_NO_EXPORT = "there is no conversations.json in here. Give a whole export, or the transcript itself."


def from_path(path: Path) -> Iterator[Document]:
    try:
        if path.is_dir():
            parts = sorted(
                each for each in path.iterdir() if _EXPORTED.fullmatch(each.name) and each.is_file()
            )
            if not parts:
                raise LastWordsError(f"{path}: {_NO_EXPORT}")
            for part in parts:
                yield from from_path(part)
            return
        with path.open("rb") as file:
            if file.peek(4).startswith(_ZIP) and file.seekable():  # its pictures may be far over the limit
                yield from _from_zip(file, str(path))
            else:
                _check_size(path.stat().st_size, LARGEST, str(path))
                yield from from_stream(file, str(path))
    except OSError as error:
        raise unreadable(str(path), error) from None


def from_stream(stream: IO[bytes], name: str) -> Iterator[Document]:
    data = _read(stream, name)
    if data.startswith(_ZIP):
        yield from _from_zip(io.BytesIO(data), name)
        return
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise LastWordsError(f"{name}: this is {kind}. Give the conversation as JSON or plain text.")
    document = Document(name, decode(data, name))
    del data  # or it would live as long as this generator
    yield document


def _from_zip(file: IO[bytes], name: str) -> Iterator[Document]:
    try:
        with zipfile.ZipFile(file) as archive:
            parts = [each for each in archive.infolist() if _EXPORTED.fullmatch(each.filename)]
            if not parts:
                raise LastWordsError(f"{name}: {_NO_EXPORT}")
            _check_size(sum(part.file_size for part in parts), LARGEST_EXPORT, name)
            for part in sorted(parts, key=lambda part: part.filename):
                inner = f"{name}/{part.filename}"
                _check_size(part.file_size, LARGEST, inner)
                with archive.open(part) as stream:
                    yield Document(inner, decode(_read(stream, inner), inner))
    except (LastWordsError, MemoryError):
        raise
    except Exception as error:  # zipfile and each of its decompressors have errors of their own
        raise LastWordsError(
            f"{name}: the zip cannot be read ({error}). Download it again, or unzip it and give the folder."
        ) from None


def _read(stream: IO[bytes], name: str) -> bytes:
    """A little at a time: asking for the limit at once would reserve that much memory."""
    data = io.BytesIO()
    while block := stream.read(MEGABYTE):
        data.write(block)
        _check_size(data.tell(), LARGEST, name)
    return data.getvalue()


def _check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        raise LastWordsError(
            f"{name}: this is over the limit of {limit // MEGABYTE:,} MB. Give a part of it."
        )
