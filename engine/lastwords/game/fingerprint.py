"""A checksum of all that an episode is played from, so that a save notices an edit."""

import contextlib
import posixpath
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import msgspec

from lastwords.errors import LastWordsError
from lastwords.game.facts import COMMENT
from lastwords.ink.own_names import GAME_INCLUDE

if TYPE_CHECKING:
    from lastwords.game.pack import Pack

_FILE_TAG = re.compile(r"#\s*(?:attach|poem)\s*:([^#\n]*)")
_AROUND_A_NAME = re.compile(r"[{}|:\]]|->|<>")
_QUOTED_NAME = re.compile(r'"([^"\n{}]{1,200}\.\w{1,8})"')


def fingerprint(pack: "Pack", number: int) -> str:
    """It is taken from the pack's own text, so that no new key, function or compiler can change it."""
    spec, episode = pack.spec, msgspec.structs.replace(pack.episode(number), id="", file="")
    keys = (episode, spec.cast, spec.system, spec.tools, spec.facts, spec.tokenizer, spec.engram, spec.jobs)
    checksum = zlib.crc32(msgspec.json.encode(_without_defaults((*keys, spec.price, spec.language))))
    for text in (*_scripts(pack, number), *attached_files(pack, number).values()):
        checksum = zlib.crc32(text.encode() + b"\0", checksum)
    return f"{checksum:08x}"


def attached_files(pack: "Pack", number: int) -> dict[str, str]:
    """The text of each file that the episode may attach, show or give to a job, by its name.

    Released saves hold a checksum of just the files that these patterns find, so they must not find more.
    """
    names = {job.file for job in pack.spec.jobs.values()}
    scripts = list(_scripts(pack, number))
    tags = [tag for script in scripts for tag in _FILE_TAG.findall(script)]
    names |= {name.strip() for tag in tags for name in (tag, *_AROUND_A_NAME.split(tag))}
    if any("{" in tag for tag in tags):  # the name is worked out in play, most likely from a string
        names |= {name for script in scripts for name in _QUOTED_NAME.findall(script)}
    files = {}
    for name in sorted(names - {""}):
        with contextlib.suppress(LastWordsError):  # play reports a missing file, at its line
            files[name] = pack.read(name)
    return files


def _scripts(pack: "Pack", number: int) -> Iterator[str]:
    """Without comments, indents or blank lines."""
    for name, source in pack.script(number).compiled.sources.items():
        if posixpath.basename(name) != GAME_INCLUDE:
            yield "\n".join(filter(None, map(str.strip, COMMENT.sub("", source).split("\n"))))


def _without_defaults(value: object) -> object:
    if isinstance(value, msgspec.Struct):
        given = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
        kept = {field.name: each for field, each in given if each not in (field.default, {})}
        return _without_defaults(dict(sorted(kept.items())))
    if isinstance(value, Mapping):
        return {key: _without_defaults(each) for key, each in value.items()}
    return list(map(_without_defaults, value)) if isinstance(value, tuple) else value
