"""Loading a story pack, or a bare .ink file, from disk."""

import json
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from lastwords.bundled import ASSETS, INCLUDE
from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack
from lastwords.game.spec import Episode, StorySpec
from lastwords.storage.files import MEGABYTE, read_text
from lastwords.storage.validation import Mistakes, only_text, validated
from lastwords.storage.yaml_text import Document, KeyPath, parse_yaml, yes_or_no
from lastwords.text import printable

LARGEST_KEYS = 2 * MEGABYTE
LARGEST_FILE = 16 * MEGABYTE

_SWITCHES = ("verbatim", "assist")


class PackOnDisk(NamedTuple):
    """`root` is the pack's folder or the bare script. `keys` is story.yaml, which a bare script lacks."""

    pack: Pack
    root: Path
    keys: Document | None


def load_pack(path: Path) -> Pack:
    return find_pack(path).pack


def pack_root(path: Path) -> Path:
    """The pack's folder, if this is its story.yaml."""
    if path.name != "story.yaml":
        return path
    return path.parent.parent if path.parent.name == "story" else path.resolve().parent.parent


def find_pack(path: Path) -> PackOnDisk:
    """`path` is a pack's folder, its story.yaml or an .ink file."""
    if not path.exists():
        raise LastWordsError(f"{path}: there is no such pack or file. `lastwords new DIR` starts one.")
    path = pack_root(path)
    if not path.is_dir():
        spec = StorySpec(format=1, title=printable(path.stem) or "Story", episodes=(Episode(path.name),))
        script = read_text(path, LARGEST_FILE)  # the player named it, so it may be a link to anywhere
        beside = _reader(path.parent, path.parent)
        pack = Pack(spec, lambda name: script if name == path.name else beside(name), path.parent.as_posix())
        return PackOnDisk(pack, path, None)
    file = path / "story" / "story.yaml"
    if not file.exists():
        raise LastWordsError(f"{path}: this is not a pack, since it has no story/story.yaml.")
    keys = parse_yaml(read_text(_inside(path, file), LARGEST_KEYS, str(file)), str(file), _plain)
    scripts = path / "episodes"
    pack = Pack(
        _spec_of(keys), _reader(path, scripts), scripts.as_posix(), lambda *wrong: Mistakes(keys, [wrong])
    )
    return PackOnDisk(pack, path, keys)


def _plain(text: str, path: KeyPath) -> object:
    if path and path[-1] in _SWITCHES:
        return yes_or_no(text)
    return None if path and path[-1] == "last_chance" and text in ("null", "~", "never") else text


def _spec_of(keys: Document) -> StorySpec:
    if not isinstance(keys.data, dict):
        raise Mistakes(keys, [((), "this needs the keys `format`, `title` and `episodes`.")])
    if keys.data.get("format", "1") != "1":
        problem = "this version of Last Words reads format 1. Upgrade it, or correct the number."
        raise Mistakes(keys, [(("format",), problem)])
    spec = validated(keys._replace(data=only_text(_with_tools_as_text(keys.data))), StorySpec)
    if problems := list(_contradictions(spec)):
        raise Mistakes(keys, problems)
    return spec


def _with_tools_as_text(keys: dict[str, object]) -> dict[str, object]:
    """Tool definitions may be written out as a list, which the AI reads one a line."""
    tools = keys.get("tools", "")
    if isinstance(tools, str):
        return keys
    each = tools if isinstance(tools, list) else [tools]
    lines = (tool if isinstance(tool, str) else json.dumps(tool, ensure_ascii=False) for tool in each)
    return keys | {"tools": "\n".join(lines)}


def _contradictions(spec: StorySpec) -> Iterator[tuple[KeyPath, str]]:
    for name in spec.cast:
        if ":" in name or not name.strip():
            yield ("cast", name), "a speaker needs a name, with no colon in it."
    for name, fact in spec.facts.items():
        if not fact.match:
            yield ("facts", name, "match"), "a fact needs at least one phrase."
    for name in (*spec.engram.traits, "check"):
        if name in spec.engram.values or (name == "check" and name in spec.engram.traits):
            yield ("engram",), f"the name `{name}` is taken. Give each trait and value its own."
    for index, episode in enumerate(spec.episodes):
        names = [feature.id for feature in episode.clipboard.features] if episode.clipboard else []
        if len(names) != len(set(names)):
            yield ("episodes", index, "clipboard", "features"), "two features have the same `id`."


def _reader(root: Path, scripts: Path) -> Callable[[str], str]:
    def read(name: str) -> str:
        path = scripts / name.replace("\\", "/")
        real = _inside(root, path)
        if real.name == INCLUDE and not real.exists():
            real = ASSETS / INCLUDE
        return read_text(real, LARGEST_FILE, str(path))

    return read


def _inside(root: Path, path: Path) -> Path:
    try:
        # Text is read with its accents composed; a file's name may have them apart.
        spellings = (path, path.with_name(unicodedata.normalize("NFD", path.name)))
        real = next((each for each in spellings if each.exists()), path).resolve()
    except (OSError, RuntimeError, ValueError):
        raise LastWordsError(f"{str(path)[:200]}: this is not a usable path.") from None
    if not real.is_relative_to(root.resolve()):
        raise LastWordsError(f"{path}: this leads outside the pack. Copy the file into it.")
    return real
