"""The files that a story uses, which are all that is published of it."""

import posixpath
import re
from collections.abc import Iterator

from lastwords.game.fingerprint import attached_files
from lastwords.storage.packs.files import KEYS
from lastwords.storage.packs.format import LARGEST_FILE, StoredPack

_OPTIONAL = ("story/words.toml", "story/language.toml", "LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING")
_FILE_TAG = re.compile(r"#\s*(?:attach|poem)\s*:([^#\n]*)")
_QUOTED = re.compile(r'"([^"\n]*\.\w{1,8})"')
_WORKED_OUT = re.compile(r"\{[^{}|]*\}")


def contents_of(pack: StoredPack) -> dict[str, bytes]:
    """By path, without its frozen editions. Raises `LastWordsError` if a script does not compile."""
    for number in range(1, len(pack.spec.episodes) + 1):  # afterwards the pack knows which files it has read
        attached_files(pack, number)
    if pack.keys is None:
        paths = {*pack.used, *_named_in_play(pack, "")}
    else:
        paths = {KEYS, *pack.used, *filter(pack.files.has, _OPTIONAL), *_named_in_play(pack, "episodes/")}
    if pack.map:
        paths.add(pack.map_path)
    return {posixpath.normpath(path): pack.files.read(path, LARGEST_FILE) for path in sorted(paths)}


def _named_in_play(pack: StoredPack, folder: str) -> Iterator[str]:
    """Each file that a name such as `day-{n}.log` could turn out to be."""
    patterns = set()
    for number in range(1, len(pack.spec.episodes) + 1):
        script = "\n".join(pack.script(number).compiled.sources.values())
        for tag in _FILE_TAG.findall(script):
            name = tag.partition("//")[0].partition("->")[0].strip()
            if _WORKED_OUT.fullmatch(name):  # all that is known of it is in the script's strings
                patterns |= {_pattern_of(each) for each in _QUOTED.findall(script)}
            elif _WORKED_OUT.search(name):
                patterns.add(_pattern_of(name))
    if not patterns:
        return
    wanted = re.compile("|".join(patterns), re.IGNORECASE)
    for path in pack.files.under(folder.rstrip("/")):
        if wanted.fullmatch(path[len(folder) :]):
            yield folder + path[len(folder) :]


def _pattern_of(name: str) -> str:
    """A bare ending, such as ".log", is the last piece of a name that is joined together."""
    pieces = _WORKED_OUT.split("{}" + name if name.startswith(".") else name)
    return "[^/]*".join(map(re.escape, pieces))
