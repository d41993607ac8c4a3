"""The files that a command writes where its user says. None replaces what Last Words did not write.

A page or a zip is sealed with a checksum, and a folder lists one for each of its files. So an export knows
its earlier self on any machine, and whether someone has changed it since. A writer that may keep a copy
returns notices for the user.
"""

import hashlib
import io
import itertools
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

import msgspec

from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, read_bytes, remove, unwritable, write_together

MANIFEST = ".lastwords-export.json"

_LARGEST = 1024 * MEGABYTE
_CHECKSUM_SIZE = 16
_END_OF_PAGE = b" -->\n"


def write_new(files: Mapping[Path, bytes]) -> None:
    """All of them or none, and never in place of anything."""
    for path in files:
        if path.exists() or path.is_symlink():
            raise LastWordsError(
                f"{path}: this is there already, so nothing was written. Remove it, or give another name."
            )
    _write(files)


def write_output(path: Path, data: bytes, what: str, is_ours: Callable[[bytes], bool]) -> None:
    """`what` names the kind of file, and `is_ours` knows an earlier one that may be replaced."""
    if (old := existing(path)) and old != data and not is_ours(old):
        raise foreign(path, what)
    _write({path: data})


def check_page(path: Path, what: str) -> None:
    """Refuse now, before any long work, what `write_page` would refuse."""
    if (old := existing(path)) and _page_label(what) not in old:
        raise foreign(path, what)


def write_page(path: Path, html: str, what: str) -> list[str]:
    """`what` is the kind of page, such as "proof"."""
    check_page(path, what)
    page = html.encode() + _page_label(what)
    page += _checksum(page) + _END_OF_PAGE
    old = existing(path)
    if old and not _is_sealed(old.removesuffix(_END_OF_PAGE)):
        return write_beside_copy(path, page)
    _write({path: page})
    return []


def check_zip(path: Path, what: str) -> None:
    """Refuse now what `write_zip` would refuse."""
    old = existing(path)
    if old and not (_is_sealed(old) and old[:-_CHECKSUM_SIZE].endswith(_zip_label(what))):
        raise foreign(path, what)


def write_zip(path: Path, data: bytes, what: str) -> None:
    """`what` names the story too, since the zip of another may be someone's only copy."""
    check_zip(path, what)
    out = io.BytesIO(data)
    with zipfile.ZipFile(out, "a") as archive:  # its comment is the end of the file
        archive.comment = _zip_label(what) + bytes(_CHECKSUM_SIZE)
    labelled = out.getvalue()[:-_CHECKSUM_SIZE]
    _write({path: labelled + _checksum(labelled)})


def write_folder(folder: Path, files: Mapping[str, bytes], *, is_earlier_export: bool) -> list[str]:
    """Files appear in the order given. Those of the last export that are no longer needed are removed.

    Where `is_earlier_export`, a file in the way that is not as it was written is kept as a copy.
    """
    listed = _listed_in(folder)
    written: dict[Path, bytes] = {}
    notices = []
    for name, data in files.items():
        path = folder / name
        old = existing(path)
        if old == data:
            continue
        if old and listed.get(name) != _checksum(old).decode():
            if not is_earlier_export:
                raise foreign(path, "export")
            copy = name_for_copy(path)
            written[copy] = old
            notices.append(_kept(path, copy))
        written[path] = data
    checksums = {name: _checksum(data).decode() for name, data in files.items()}
    _write(written | {folder / MANIFEST: msgspec.json.encode(checksums)})
    for name in listed.keys() - files.keys():
        _remove_unchanged(folder, name, listed[name])
    return notices


def write_beside_copy(path: Path, data: bytes) -> list[str]:
    """Replace a file of ours that holds something which the new one does not."""
    copy = name_for_copy(path)
    _write({copy: existing(path), path: data})
    return [_kept(path, copy)]


def existing(path: Path) -> bytes:
    """What writing here would replace: nothing, if it is a new name or a device such as /dev/null."""
    if path.is_dir():
        raise LastWordsError(f"{path}: this is a folder. Give the name of a file.")
    return read_bytes(path, _LARGEST) if path.is_file() else b""


def foreign(path: Path, what: str) -> LastWordsError:
    return LastWordsError(
        f"{path}: this is not an earlier {what} as Last Words wrote it, so it has been left as it is. "
        "Give another name, or remove it first."
    )


def _write(files: Mapping[Path, bytes]) -> None:
    try:
        write_together(files)
    except (OSError, ValueError) as error:
        raise unwritable(getattr(error, "filename", None) or next(iter(files)), error) from None


def _listed_in(folder: Path) -> dict[str, str]:
    path = folder / MANIFEST
    try:
        return msgspec.json.decode(existing(path) or b"{}", type=dict[str, str])
    except msgspec.DecodeError:
        raise foreign(path, "list of an export's files") from None


def _remove_unchanged(folder: Path, name: str, checksum: str) -> None:
    path = folder / name
    is_inside = path.resolve().is_relative_to(folder.resolve())
    if not (is_inside and path.is_file() and _checksum(existing(path)).decode() == checksum):
        return
    remove(path)
    for parent in PurePosixPath(name).parents[:-1]:
        if not any((folder / parent).iterdir()):
            (folder / parent).rmdir()


def name_for_copy(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.old-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())


def _kept(path: Path, copy: Path) -> str:
    return f"{path} held something that the new one does not, so it is kept as {copy.name}."


def _page_label(what: str) -> bytes:
    return f"\n<!-- Last Words {what} ".encode()


def _zip_label(what: str) -> bytes:
    return f"Last Words {what[:1000]} ".encode()


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:_CHECKSUM_SIZE].encode()


def _is_sealed(data: bytes) -> bool:
    return data[-_CHECKSUM_SIZE:] == _checksum(data[:-_CHECKSUM_SIZE])
