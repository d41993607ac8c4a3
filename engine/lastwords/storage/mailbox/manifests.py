"""Reading a job that anyone may have written, and may still be writing."""

import os
import re
from pathlib import Path, PureWindowsPath

import msgspec

from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, read_text, reason
from lastwords.text import decode
from lastwords.window.workers import Job

LARGEST_MANIFEST = 64 * 1024
LARGEST_INPUT = 64 * MEGABYTE

_EXAMPLE = (
    'A manifest reads like {"kind": "search", "file": "inputs/app.log", "pattern": "error"}, '
    "and its kind is search, count or digest."
)
_ENOUGH_TO_TELL = 16  # bytes, from which an encoding can be told
_LONGEST_CHARACTER = 4
_DECODER = msgspec.json.Decoder(Job, strict=False)


class Unfinished(LastWordsError):
    """The manifest is good as far as it goes."""


def read_manifest(path: Path) -> Job:
    if path.is_symlink() or not path.is_file():
        raise LastWordsError(f"{path.name}: this is a link, a folder or a device. Post a plain file.")
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_MANIFEST + 1)
    except OSError as error:
        # Windows lets nobody read a file that is being copied in.
        raise Unfinished(f"{path.name}: cannot be read: {reason(error)}.") from None
    if len(data) > LARGEST_MANIFEST:
        raise LastWordsError(
            f"{path.name}: this is larger than the limit of {LARGEST_MANIFEST // 1024} KB. {_EXAMPLE}"
        )
    try:
        return _job_in(decode(data, path.name), path.name)
    except LastWordsError:
        if _stops_early(data):
            raise Unfinished(f"{path.name}: the JSON stops before its end. {_EXAMPLE}") from None
        raise


def read_input(job: Job, root: Path, manifest: str) -> str:
    """The text of the job's file, which must be under `root` even once links are followed."""
    name = f'{manifest}: "{job.file[:200]}"'
    outside = LastWordsError(f"{name} leads outside the tasks folder. Copy the file into tasks/inputs.")
    given = PureWindowsPath(job.file)  # knows both kinds of slash, drives and network shares
    if given.anchor or ".." in given.parts:
        raise outside
    try:
        real = Path(os.path.realpath(root.joinpath(*given.parts)))
    except (OSError, ValueError):
        raise LastWordsError(f"{name} is not a usable path. Name a file in the tasks folder.") from None
    if not real.is_relative_to(os.path.realpath(root)):
        raise outside
    return read_text(real, LARGEST_INPUT, name)


def _job_in(text: str, name: str) -> Job:
    """A job has no nesting, so decoding straight into one refuses a deep file at its first bracket."""
    try:
        return _DECODER.decode(text)
    except msgspec.DecodeError as error:
        problem, place = str(error), re.search(r" \(byte (\d+)\)$", str(error))
        if place:
            line = text.encode().count(b"\n", 0, int(place[1])) + 1
            name, problem = f"{name}:{line}", problem[: place.start()]
        problem = problem.replace("Invalid enum value", "unknown value").replace(" - at `$.", " for `")
        raise LastWordsError(f"{name}: {problem[:200]}. {_EXAMPLE}") from None


def _stops_early(data: bytes) -> bool:
    """Whether more bytes could make a job of these. They may end in the middle of a character."""
    is_unfilled = not data.strip(b"\0")  # a copy may reserve its space first
    hides_its_encoding = len(data) < _ENOUGH_TO_TELL and (b"\0" in data or not data.isascii())
    if is_unfilled or hides_its_encoding:
        return True
    for cut in range(_LONGEST_CHARACTER):
        try:
            _DECODER.decode(decode(data[: len(data) - cut], ""))
        except LastWordsError:
            continue
        except msgspec.DecodeError as error:
            return "truncated" in str(error)
        return False
    return False
