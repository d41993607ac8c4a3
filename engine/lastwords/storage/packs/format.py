"""Reading a story pack from its files, with the editions that it keeps. Nothing here needs a disk."""

import json
import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace

from lastwords.bundled import ASSETS, INCLUDE
from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack
from lastwords.game.spec import Episode, StorySpec
from lastwords.game.story_map import StoryMap
from lastwords.storage.files import MEGABYTE, read_text
from lastwords.storage.packs.files import KEYS, LARGEST_ZIP, Files, ZipFiles
from lastwords.storage.validation import Mistakes, only_text, validated
from lastwords.storage.yaml_text import Document, KeyPath, parse_yaml, yes_or_no
from lastwords.text import decode, printable

LARGEST_KEYS = 2 * MEGABYTE
LARGEST_MAP = 4 * MEGABYTE
LARGEST_FILE = 16 * MEGABYTE
EDITIONS = "story/editions"

_SWITCHES = ("verbatim", "optional", "personal", "assist", "scored")
_BEFORE_A_VALUE = re.compile(
    r"^[ \t\xa0]*([\w.-]+[ \t\xa0]*=[ \t\xa0]*)?", re.MULTILINE
)  # may hold hard spaces
_ENGINE_DECLARATION = re.compile(r"^(?:(?:EXTERNAL|VAR) (\w+).*|=== function (\w+).*\n.*)$", re.MULTILINE)
_DECLARED_NAME = re.compile(r"^\s*(?:EXTERNAL|=+\s*function|=+|VAR|CONST|LIST)\s*(\w+)", re.MULTILINE)


class StoredPack(Pack):
    """A pack that knows its `files`. `keys` is story.yaml, which a bare script lacks.

    `place` is where it is on disk, if it is. `used` has the path of each file that it has read.
    """

    def __init__(self, spec: StorySpec, files: Files, keys: Document | None = None, place: str = "") -> None:
        self.files = files
        self.keys = keys
        self.place = place
        self.used: set[str] = set()
        self._scripts_folder = "episodes" if keys else ""
        self._frozen: dict[int, StoredPack] = {}
        folder = files.name(self._scripts_folder).replace("\\", "/") or "."
        if keys is None:
            super().__init__(spec, self._text, folder)
        else:
            words, language = (_table(files, f"story/{name}.toml") for name in ("words", "language"))
            super().__init__(spec, self._text, folder, partial(_blame, keys), words=words, language=language)

    @cached_property
    def earlier(self) -> list[int]:
        """The numbers of the frozen editions."""
        return (
            [number for number in _frozen_in(self.files) if number < self.spec.edition] if self.keys else []
        )

    @cached_property
    def map(self) -> StoryMap | None:
        if not self.spec.map:
            return None
        return StoryMap(self.files.read(self.map_path, LARGEST_MAP), self.files.name(self.map_path))

    @property
    def map_path(self) -> str:
        return posixpath.join("story", self.spec.map.replace("\\", "/"))

    def edition(self, number: int) -> "StoredPack":
        if number == self.spec.edition:
            return self
        if number not in self.earlier:
            numbers = ", ".join(map(str, [*self.earlier, self.spec.edition]))
            raise LastWordsError(f"{self.spec.title} has no edition {number}. It has: {numbers}.")
        if number not in self._frozen:
            path = f"{EDITIONS}/{number}.zip"
            files = ZipFiles(self.files.read(path, LARGEST_ZIP), self.files.name(path))
            keys = _keys_in(files)
            spec = replace(_spec_of(keys), edition=number, ifid=self.spec.ifid)
            self._frozen[number] = StoredPack(spec, files, keys, self.place)
            self._frozen[number].find_judge = self.find_judge
        return self._frozen[number]

    def read_text(self, path: str) -> str:
        """`path` runs from the pack's top."""
        text = decode(self.files.read(path, LARGEST_FILE), self.files.name(path))
        self.used.add(path)
        return text

    def _text(self, name: str) -> str:
        path = posixpath.join(self._scripts_folder, name.replace("\\", "/"))
        is_include = posixpath.basename(path) == INCLUDE
        if is_include and not self.files.has(path):
            return _engine_include()
        text = self.read_text(path)
        return _completed_include(text) if is_include else text


def read_pack(files: Files, place: str = "") -> StoredPack:
    keys = _keys_in(files)
    spec = _spec_of(keys)
    if "edition" not in keys.data:
        spec = replace(spec, edition=max(_frozen_in(files), default=0) + 1)
    return StoredPack(spec, files, keys, place)


def read_zip(data: bytes, name: str = "story.zip", place: str = "") -> StoredPack:
    return read_pack(ZipFiles(data, name), place)


def read_script(files: Files, path: str, place: str = "") -> StoredPack:
    """A bare .ink file, as a pack of one episode."""
    decode(files.read(path, LARGEST_FILE), files.name(path))  # refuses at once what is no script
    title = printable(posixpath.splitext(path)[0]) or "Story"
    spec = StorySpec(title=title, episodes=(Episode(path),))
    return StoredPack(spec, files, place=place)


def _engine_include() -> str:
    return read_text(ASSETS / INCLUDE, LARGEST_FILE)


def _completed_include(own: str) -> str:
    """A pack's copy of lastwords.ink, with the functions that the engine has gained since it was made."""
    declared = set(_DECLARED_NAME.findall(own))
    declarations = _ENGINE_DECLARATION.finditer(_engine_include())
    return "\n".join([own, *(each[0] for each in declarations if (each[1] or each[2]) not in declared)])


def _frozen_in(files: Files) -> list[int]:
    names = (re.fullmatch(rf"{EDITIONS}/([1-9][0-9]{{0,5}})\.zip", path) for path in files.under(EDITIONS))
    return sorted(int(name[1]) for name in names if name)


def _blame(keys: Document, path: KeyPath, problem: str) -> LastWordsError:
    return Mistakes(keys, [(path, problem)])


def _keys_in(files: Files) -> Document:
    name = files.name(KEYS)
    return parse_yaml(decode(files.read(KEYS, LARGEST_KEYS), name), name, _plain)


def _table(files: Files, path: str) -> Any:
    if not files.has(path):
        return None
    import tomllib  # slow to import, and few packs need it

    name = files.name(path)
    text = decode(files.read(path, LARGEST_KEYS), name)
    try:
        return only_text(tomllib.loads(_BEFORE_A_VALUE.sub(lambda lead: lead[0].replace("\xa0", " "), text)))
    except (ValueError, RecursionError) as error:
        problem = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        raise LastWordsError(f'{name}: this is not valid TOML: {problem}. Write `key = "text"`.') from None


def _plain(text: str, path: KeyPath) -> object:
    if path and path[-1] in _SWITCHES:
        return yes_or_no(text)
    return None if path and path[-1] == "last_chance" and text in ("null", "~", "never") else text


def _spec_of(keys: Document) -> StorySpec:
    if not isinstance(keys.data, dict):
        raise Mistakes(keys, [((), "this needs the keys `title` and `episodes`.")])
    if keys.data.get("format", "1") not in ("1", "2"):
        problem = "this version of Last Words knows formats 1 and 2. Upgrade it, or remove the line."
        raise Mistakes(keys, [(("format",), problem)])
    if strays := list(_unindented(keys)):
        raise Mistakes(keys, strays)
    spec = validated(
        keys._replace(data=only_text(_with_whole_facts(_with_tools_as_text(keys.data)))), StorySpec
    )
    if problems := list(_contradictions(spec)):
        raise Mistakes(keys, problems)
    return spec


def _unindented(keys: Document) -> Iterator[tuple[KeyPath, str]]:
    """A fact, an ending or a speaker at the margin is read as a key of the story's own."""
    own, above = StorySpec.__struct_encode_fields__, ""
    for key in (str(path[0]) for path in keys.lines if len(path) == 1):
        if key in own or key in StorySpec.MISTAKEN_KEYS or _is_slip_for(key, own):
            above = key
        elif above in ("facts", "endings", "cast") and key in keys.data:
            yield (key,), f'there is no key "{key}". If it belongs under `{above}`, put two spaces before it.'


def _is_slip_for(key: str, keys: tuple[str, ...]) -> bool:
    import difflib  # slow to import, and needed only when something is wrong

    return bool(difflib.get_close_matches(key[:40], keys, cutoff=0.8))


def _with_tools_as_text(keys: dict[str, object]) -> dict[str, object]:
    """Tool definitions may be written out as a list, which the AI reads one a line."""
    tools = keys.get("tools", "")
    if isinstance(tools, str):
        return keys
    each = tools if isinstance(tools, list) else [tools]
    lines = (tool if isinstance(tool, str) else json.dumps(tool, ensure_ascii=False) for tool in each)
    return keys | {"tools": "\n".join(lines)}


def _with_whole_facts(keys: dict[str, object]) -> dict[str, object]:
    """A fact may be no more than its sentence."""
    facts = keys.get("facts")
    if not isinstance(facts, dict):
        return keys
    return keys | {
        "facts": {name: {"says": each} if isinstance(each, str) else each for name, each in facts.items()}
    }


def _contradictions(spec: StorySpec) -> Iterator[tuple[KeyPath, str]]:
    for name in spec.cast:
        if ":" in name or not name.strip():
            yield ("cast", name), "a speaker needs a name, with no colon in it."
    for name, fact in spec.facts.items():
        if not (fact.match or fact.says.strip() or fact.whole):
            yield ("facts", name), f"a fact needs its sentence, as in `{name}: The key is under the mat.`"
        if fact.also and (fact.match or not fact.says):
            yield ("facts", name, "also"), "this goes with `says` alone. With `match`, add a phrase instead."
    for name in (*spec.engram.traits, "check"):
        if name in spec.engram.values or (name == "check" and name in spec.engram.traits):
            yield ("engram",), f"the name `{name}` is taken. Give each trait and value its own."
    ids = Counter(episode.id for episode in spec.episodes if episode.id)
    for index, episode in enumerate(spec.episodes):
        if ids[episode.id] > 1:
            yield (
                ("episodes", index, "id"),
                "another episode has this `id`. Saves follow it, so give each its own.",
            )
        names = [feature.id for feature in episode.clipboard.features] if episode.clipboard else []
        if len(names) != len(set(names)):
            yield ("episodes", index, "clipboard", "features"), "two features have the same `id`."
