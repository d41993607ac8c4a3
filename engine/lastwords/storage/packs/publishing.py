"""A pack as one zip: to give away, or to keep as an edition for the games that began on it."""

import codecs
import json
import re
from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, remove, unwritable, write_atomically
from lastwords.storage.outputs import write_new, write_zip
from lastwords.storage.packs.contents import contents_of
from lastwords.storage.packs.files import KEYS, LARGEST_ZIP, MemoryFiles, zipped
from lastwords.storage.packs.format import EDITIONS, LARGEST_KEYS, StoredPack, read_pack
from lastwords.storage.packs.loading import find_pack, load_pack
from lastwords.storage.packs.media import media_named, path_of, published
from lastwords.text import decode_exactly, plural


def published_files(pack: StoredPack, *, editions: bool = True) -> dict[str, bytes]:
    """What its zip holds. An edition is packed afresh, since it may have been frozen with stray files."""
    files = contents_of(pack)
    if pack.keys is None:
        return _as_pack(pack, files)
    for number in pack.earlier if editions else ():
        files[f"{EDITIONS}/{number}.zip"] = zipped(contents_of(pack.edition(number)))
    return files


def pack_zip(path: Path, *, editions: bool = True) -> bytes:
    """Any pack as a zip that `play` opens. Raises `LastWordsError` if a script does not compile."""
    data = zipped(published_files(load_pack(path), editions=editions))
    if len(data) > LARGEST_ZIP:
        raise LastWordsError(
            f"{path}: its zip would be larger than the limit of {LARGEST_ZIP // MEGABYTE} MB."
        )
    return data


def what_is_published(path: Path) -> list[str]:
    """Lines for the author: each file taken, those that only an edition still holds, and those left out."""
    pack = load_pack(path)
    taken = published_files(pack)
    lines = [f"It holds the {plural(len(taken), 'file')} that the story uses:"]
    lines += [f"  {name}" for name in sorted(taken)]
    for number in pack.earlier:
        if older := sorted(contents_of(pack.edition(number)).keys() - taken.keys()):
            lines.append(f"Edition {number}, kept for games begun on it, also holds: {', '.join(older)}.")
    known = {name.casefold() for name in taken}
    for medium in {each.name: each for each in media_named(pack)}.values():
        try:
            known.add(path_of(pack, medium).casefold())
            published(pack, medium)
        except LastWordsError as refusal:
            lines.append(f"The story plays without this {medium.kind}: {refusal}")
    if pack.keys:
        unused = [name for name in pack.files.under("episodes") if name.casefold() not in known]
        if unused:
            lines.append(f"Left out, since no script names them: {', '.join(sorted(unused))}.")
    return lines


def story_name(pack: StoredPack) -> str:
    """What tells this story's exports from another's."""
    return f"the story {pack.spec.ifid.strip().upper() or pack.spec.title}"


def check_outside_pack(path: Path, target: Path) -> None:
    root, real = find_pack(path).root.resolve(), target.resolve()
    if real == root or any(real.is_relative_to(root / each) for each in ("story", "episodes")):
        raise LastWordsError(f"{target}: this is among the pack's own files. Give a name outside them.")


def export_pack(path: Path, target: Path) -> None:
    check_outside_pack(path, target)
    write_zip(target, pack_zip(path), f"pack of {story_name(load_pack(path))}")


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
    after = _with_edition(pack.files.read(KEYS, LARGEST_KEYS), pack, number + 1)
    if not _is_edition(after, number + 1):
        raise LastWordsError(
            f"{keys.name}: could not change `edition`, so nothing is frozen. Give it a line of its own."
        )
    write_new({target: pack_zip(root, editions=False)})
    try:
        write_atomically((root / KEYS).resolve(), after)
    except OSError as error:
        remove(target)
        raise unwritable(keys.name, error) from None
    return target


def _as_pack(script: StoredPack, files: dict[str, bytes]) -> dict[str, bytes]:
    """A bare script and the files that it names, with a story.yaml of their own."""
    spec = script.spec
    title, file = (json.dumps(text, ensure_ascii=False) for text in (spec.title, spec.episodes[0].file))
    keys = f"title: {title}\nepisodes:\n  - file: {file}\n"
    return {f"episodes/{path}": data for path, data in files.items()} | {KEYS: keys.encode()}


def _with_edition(data: bytes, pack: StoredPack, number: int) -> bytes:
    """story.yaml with one line changed or added, so that the author's comments and layout stay."""
    assert pack.keys
    text = decode_exactly(data, pack.keys.name)
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)
    if "edition" in pack.keys.data:
        at = pack.keys.line_of(("edition",)) - 1
        lines[at] = re.sub(r"(edition\W+)\d+", rf"\g<1>{number}", lines[at], count=1)
    else:
        at = pack.keys.line_of(("title",)) - 1
        indent, end = lines[at][: -len(lines[at].lstrip())], "\r\n" if "\r\n" in text else "\n"
        lines[at] = f"{indent}edition: {number}{end}{lines[at]}"
    return "".join(lines).encode("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8")


def _is_edition(keys: bytes, number: int) -> bool:
    try:
        return read_pack(MemoryFiles({KEYS: keys})).spec.edition == number
    except LastWordsError:
        return False
