"""Where a transcript's text comes from: a file, a pipe, or an export's zips, folder or manifest."""

import io
import json
import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO

from lastwords.compare.readers.records import Document
from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, unreadable
from lastwords.text import decode_exactly

LARGEST = 512 * MEGABYTE
LARGEST_EXPORT = 4 * LARGEST
TRANSCRIPT_ENDINGS = (".json", ".jsonl", ".ndjson", ".zip", ".txt", ".md", ".traj")

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"\x1f\x8b": "gzipped",
    b"\x28\xb5\x2f\xfd": "compressed with zstd",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"SQLite format 3": "a database",
}
# Where the conversations are, in a zip or a folder. The first pattern that finds any is used.
_LAYOUTS = (
    re.compile(r"conversations(?:[-_]\d+)?\.json"),  # ChatGPT and Claude.ai, whole or in numbered parts
    re.compile(r"conversations(?:-\d+|__.*)\.zip", re.IGNORECASE),  # the same, each part zipped
    re.compile(r"event[-_]\d+[-_].*\.json"),  # OpenHands
)
_OPENHANDS_STATE = "base_state.json"
_MANIFEST = re.compile(r"(?:export_)?manifest.*\.json")
_PART = re.compile(r"conversations(?:-\d+)?\.(?:json|zip)")
_NO_EXPORT = "there is no conversations.json in here. Give a whole export, or the transcript itself."


def from_path(path: Path) -> Iterator[Document]:
    try:
        if path.is_dir():
            yield from _from_folder(path)
        elif parts := _named_by_manifest(path):
            yield from _from_parts([_downloaded(path, part) for part in parts])
        else:
            yield from _from_file(path)
    except OSError as error:
        raise unreadable(str(path), error) from None


def from_stream(stream: IO[bytes], name: str) -> Iterator[Document]:
    data = _read(stream, name)
    if data.startswith(_ZIP):
        yield from _from_zip(io.BytesIO(data), name)
        return
    document = _document(data, name)
    del data  # or it would live as long as this generator
    yield document


def _document(data: bytes, name: str) -> Document:
    """Accents stay as they were written, since that is what the model was sent."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise LastWordsError(f"{name}: this is {kind}. Give the conversation as JSON or plain text.")
    return Document(name, decode_exactly(data, name).replace("\r\n", "\n").replace("\r", "\n"))


def _from_file(path: Path) -> Iterator[Document]:
    with path.open("rb") as file:
        if file.peek(4).startswith(_ZIP) and file.seekable():  # its pictures may be far over the limit
            yield from _from_zip(file, str(path))
        else:
            _check_size(path.stat().st_size, LARGEST, str(path))
            yield from from_stream(file, str(path))


def _from_parts(paths: Sequence[Path]) -> Iterator[Document]:
    for path in paths:
        yield from _from_file(path)


def _from_folder(folder: Path) -> Iterator[Document]:
    """Unzipping may have put the files one folder down."""
    files = [each for each in folder.iterdir() if each.is_file()]
    for each in files:
        if _named_by_manifest(each):
            yield from from_path(each)
            return
    below = [each for each in folder.glob("*/*") if each.is_file()]
    parts = _parts_among(list(map(str, files))) or _parts_among(list(map(str, files + below)))
    if not parts:
        raise LastWordsError(f"{folder}: {_NO_EXPORT}")
    yield from _from_parts(list(map(Path, parts)))


def _parts_among(paths: list[str]) -> list[str]:
    """In the order of their numbers."""
    for layout in _LAYOUTS:
        if parts := [path for path in paths if layout.fullmatch(_base(path))]:
            parts.sort(key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(12), path))
            return parts + [path for path in paths if _base(path) == _OPENHANDS_STATE]
    return []


def _base(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).name


def _named_by_manifest(path: Path) -> list[str]:
    """The files of conversations that an export's manifest lists. Its links are never followed."""
    if not _MANIFEST.fullmatch(path.name) or not path.is_file() or path.stat().st_size > LARGEST:
        return []
    with suppress(ValueError, RecursionError):
        return _parts_listed(path.read_bytes())
    return []


def _parts_listed(manifest: bytes) -> list[str]:
    """Each maker lays out its manifest in its own way, so every name in it is looked at."""
    texts = re.findall(r'"([^"]*)"', json.dumps(json.loads(manifest)))
    names = {_base(text) for text in texts if "://" not in text and _PART.fullmatch(_base(text))}
    numbered = {name for name in names if "-" in name}  # ChatGPT also names the whole that they make up
    return sorted(numbered or names)


def _downloaded(manifest: Path, part: str) -> Path:
    beside = manifest.with_name(part)
    for path in (beside, beside.with_suffix("") / "conversations.json"):  # a browser may have unzipped it
        if path.is_file():
            return path
    raise LastWordsError(
        f"{manifest}: this manifest lists {part}, which is not beside it. Download that file into the same "
        "folder, or give one part by itself."
    )


def _from_zip(file: IO[bytes], name: str, *, is_inner: bool = False) -> Iterator[Document]:
    try:
        with zipfile.ZipFile(file) as archive:
            parts = _parts_of(archive, name)
            _check_size(sum(part.file_size for part in parts), LARGEST_EXPORT, name)
            for part in parts:
                inner = f"{name}/{part.filename}"
                with archive.open(part) as stream:
                    if part.filename.lower().endswith(".zip") and not is_inner:
                        yield from _from_zip(stream, inner, is_inner=True)
                    else:
                        _check_size(part.file_size, LARGEST, inner)
                        yield _document(_read(stream, inner), inner)
    except (LastWordsError, MemoryError):
        raise
    except Exception as error:  # zipfile and each of its decompressors have errors of their own
        raise LastWordsError(
            f"{name}: the zip cannot be read ({error}). Download it again, or unzip it and give the folder."
        ) from None


def _parts_of(archive: zipfile.ZipFile, name: str) -> list[zipfile.ZipInfo]:
    """An export's conversations, or the one transcript that was zipped."""
    paths = [path for path in archive.namelist() if path[-1:] != "/" and not path.startswith("__MACOSX/")]
    parts = _parts_among(paths)
    if not parts and len(paths) == 1 and paths[0].lower().endswith(TRANSCRIPT_ENDINGS):
        parts = paths
    if not parts:
        raise LastWordsError(f"{name}: {_NO_EXPORT}")
    return [archive.getinfo(part) for part in parts]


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
