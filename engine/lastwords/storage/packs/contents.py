"""The files that a story uses, which are all that is published of it."""

import contextlib
import posixpath
from collections.abc import Iterator

from lastwords.errors import LastWordsError
from lastwords.game.fingerprint import attached_files
from lastwords.ink import tree, walk
from lastwords.storage.packs.files import KEYS
from lastwords.storage.packs.format import LARGEST_FILE, StoredPack
from lastwords.storage.packs.media import media_named, path_of, read_medium
from lastwords.storage.packs.names import files_like, name_of_tag

_OPTIONAL = ("story/words.toml", "story/language.toml", "LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING")


def contents_of(pack: StoredPack) -> dict[str, bytes]:
    """By path, without its frozen editions. Raises `LastWordsError` if a script does not compile."""
    for number in range(1, len(pack.spec.episodes) + 1):  # afterwards the pack knows which files it has read
        attached_files(pack, number)
    paths = {*_named_in_play(pack), *_media(pack), *pack.used}
    if pack.keys:
        paths |= {KEYS, *filter(pack.files.has, _OPTIONAL)}
    if pack.map:
        paths.add(pack.map_path)
    return {posixpath.normpath(path): pack.files.read(path, LARGEST_FILE) for path in sorted(paths)}


def _named_in_play(pack: StoredPack) -> Iterator[str]:
    folder = "episodes" if pack.keys else ""
    for number in range(1, len(pack.spec.episodes) + 1):
        compiled = pack.script(number).compiled
        for tag in walk(compiled.tree):
            if isinstance(tag, tree.Tag) and tag.literal is None and name_of_tag(tag) in ("attach", "poem"):
                yield from (posixpath.join(folder, name) for name in files_like(pack, compiled, tag, folder))


def _media(pack: StoredPack) -> Iterator[str]:
    """A story plays without a missing one, and `check` reports it."""
    for medium in media_named(pack):
        with contextlib.suppress(LastWordsError):
            read_medium(pack, medium)
            yield path_of(pack, medium)
