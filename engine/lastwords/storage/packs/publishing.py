"""A pack as one zip: to give away, or to keep as an edition for the games that began on it."""

import codecs
import json
import posixpath
import re
from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.game.fingerprint import attached_files
from lastwords.storage.files import MEGABYTE, reason, remove, write_atomically
from lastwords.storage.packs.files import KEYS, LARGEST_ZIP, zipped
from lastwords.storage.packs.format import EDITIONS, LARGEST_FILE, LARGEST_KEYS, StoredPack
from lastwords.storage.packs.loading import find_pack, load_pack
from lastwords.text import decode_exactly

_LICENCES = ("LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING")
_BESIDE_A_SAVE = re.compile(r"\.ya?ml\.(bak$|files/)|\.old-\d+\.ya?ml$")


def pack_zip(path: Path, *, editions: bool = True) -> bytes:
    """Any pack as a zip that `play` opens. Raises `LastWordsError` if a script does not compile."""
    pack = load_pack(path)
    for number in range(1, len(pack.spec.episodes) + 1):  # afterwards the pack knows which files it uses
        attached_files(pack, number)
    for number in pack.earlier if editions else ():
        pack.edition(number)
    data = zipped(_files_of(pack, editions) if pack.keys else _files_around(pack))
    if len(data) > LARGEST_ZIP:
        raise LastWordsError(
            f"{path}: its zip would be larger than the limit of {LARGEST_ZIP // MEGABYTE} MB."
        )
    return data


def export_pack(path: Path, target: Path) -> None:
    root = find_pack(path).root.resolve()
    if any(target.resolve().is_relative_to(each) for each in (root / "story", root / "episodes")):
        raise LastWordsError(f"{target}: this is among the pack's own files. Name a file outside them.")
    if target.resolve() == root or target.is_dir():
        raise LastWordsError(f"{target}: this is the pack itself, or a folder. Name a new .zip file.")
    _write(target, pack_zip(path))


def freeze_edition(path: Path) -> Path:
    """Keep the pack as it stands in story/editions/N.zip, which is returned, and make it edition N + 1."""
    pack, root, keys, _ = find_pack(path)
    if keys is None or not root.is_dir():
        raise LastWordsError(f"{path}: only a pack in a folder can keep editions.")
    number = pack.spec.edition
    target = root / EDITIONS / f"{number}.zip"
    if target.exists():
        raise LastWordsError(
            f"{target}: edition {number} is frozen already, and has been left as it is. "
            f"Write `edition: {number + 1}` in {keys.name}."
        )
    before = pack.files.read(KEYS, LARGEST_KEYS)
    after = _with_edition(before, pack, number + 1)
    _write(target, pack_zip(root, editions=False))
    try:
        _write((root / KEYS).resolve(), after)
        if load_pack(root).spec.edition != number + 1:
            raise LastWordsError(keys.name)
    except LastWordsError:
        remove(target)
        _write((root / KEYS).resolve(), before)
        raise LastWordsError(
            f"{keys.name}: could not change `edition`, so nothing is frozen. Give it a line of its own."
        ) from None
    return target


def _files_of(pack: StoredPack, editions: bool) -> dict[str, bytes]:
    files = pack.files
    paths = {*files.under("story"), *files.under("episodes"), *filter(files.has, _LICENCES)}
    saves = {path.partition(".files/")[0] for path in paths if ".yaml.files/" in path}
    paths -= {*saves, *filter(_BESIDE_A_SAVE.search, paths), *files.under(EDITIONS)}
    kept = {posixpath.normpath(path): files.read(path, LARGEST_FILE) for path in paths | pack.used}
    frozen = (f"{EDITIONS}/{number}.zip" for number in pack.earlier if editions)
    return kept | {path: files.read(path, LARGEST_ZIP) for path in frozen}


def _files_around(script: StoredPack) -> dict[str, bytes]:
    """A bare script becomes a pack, with only the files that it names."""
    spec = script.spec
    title, file = (json.dumps(text, ensure_ascii=False) for text in (spec.title, spec.episodes[0].file))
    keys = f"format: {spec.format}\ntitle: {title}\nepisodes:\n  - file: {file}\n"
    files = {
        f"episodes/{posixpath.normpath(path)}": script.files.read(path, LARGEST_FILE) for path in script.used
    }
    return files | {KEYS: keys.encode()}


def _with_edition(data: bytes, pack: StoredPack, number: int) -> bytes:
    """story.yaml with one line changed or added, so that the author's comments and layout stay."""
    assert pack.keys
    text = decode_exactly(data, pack.keys.name)
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)
    if "edition" in pack.keys.data:
        at = pack.keys.line_of(("edition",)) - 1
        lines[at] = re.sub(r"(edition\W+)\d+", rf"\g<1>{number}", lines[at], count=1)
    else:
        at = pack.keys.line_of(("format",)) - 1
        indent, end = lines[at][: -len(lines[at].lstrip())], "\r\n" if "\r\n" in text else "\n"
        lines[at] = f"{lines[at].rstrip()}{end}{indent}edition: {number}{end}"
    return "".join(lines).encode("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8")


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise LastWordsError(f"{path}: could not be written: {reason(error)}.") from None
