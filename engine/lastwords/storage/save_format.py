"""The text of a save file. docs/formats.md describes it."""

import json
import re
import textwrap
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, get_args

import msgspec
import yaml

from lastwords.context.memory import Memory, MemoryKind, blur, clean_note
from lastwords.context.window import Role
from lastwords.errors import LastWordsError
from lastwords.game.events import Happening
from lastwords.game.record import Chapter, Checkpoint, Move, Record
from lastwords.storage.validation import Mistakes, validated
from lastwords.storage.yaml_text import Document, KeyPath, parse_yaml
from lastwords.text import printable

FORMAT = 1

Part = TypeVar("Part", Chapter, Checkpoint)

_MEMORY_HEADING = (
    "# What the AI woke with. You may edit this: it is counted again when the game loads.\n"
    "# Put quotes round text that holds a # sign.\n"
)
_GAME_HEADING = "\n# The rest is the game itself, which is replayed from its moves.\n"
_UNPRINTABLE_IN_YAML = re.compile("[\ufeff\ufffe\uffff]")
_RESOLVER = yaml.resolver.Resolver()
_CONSTANTS = {
    spelt(word): value
    for word, value in (("true", True), ("false", False), ("null", None))
    for spelt in (str.lower, str.title, str.upper)
}


class NewerSave(LastWordsError):
    """It is not damaged, so no backup is offered in its place."""


class SavedGame(NamedTuple):
    """`edited` is the memory section, if it is no longer what the record says."""

    record: Record
    edited: tuple[Memory, ...] | None
    memory_line: int


class _Dumper(yaml.SafeDumper):
    """PyYAML's own emitter, since libyaml's writes emoji as escapes."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else "'" if "\xa0" in data else None  # unquoted, a hard space is a typo
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


class SaveWriter:
    """Remembers the text of the parts that never change, so a long game saves as quickly as a short one."""

    def __init__(self) -> None:
        self._texts: dict[int, tuple[object, str]] = {}

    def text_of(self, record: Record) -> str:
        texts, self._texts = self._texts, {}

        def remembered(part: Part, write: Callable[[Part], str]) -> str:
            self._texts[id(part)] = texts.get(id(part)) or (part, write(part))
            return self._texts[id(part)][1]

        settings = (record.pack, record.script, record.budget, record.assist, record.endings)
        parts = [_memory_text(record.memory), _GAME_HEADING, _settings_text(*settings), "current:\n"]
        parts += [remembered(record.current.start, _start_text), _moves_text(record.current.moves)]
        parts += ["later:\n"] * bool(record.later)
        parts += [
            remembered(start, lambda start: _dump([msgspec.to_builtins(start)])) for start in record.later
        ]
        parts += ["finished:\n"] * bool(record.finished)
        parts += [remembered(chapter, _chapter_text) for chapter in record.finished]
        return "".join(parts) + "complete: true\n"


def read_save(text: str, name: str) -> SavedGame:
    document = parse_yaml(text, name, _plain)
    data = document.data
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise Mistakes(document, [(("format",), "a save needs its format number.")])
    if data["format"] > FORMAT:
        raise NewerSave(
            f"{name}: this save is format {data['format']}, from a newer Last Words; this one reads format "
            f"{FORMAT}. Upgrade, or play with another --save."
        )
    if data.get("complete") is not True:  # or a file cut between two moves would pass for a shorter game
        raise LastWordsError(f"{name}:{text.count(chr(10)) + 1}: the file ends before `complete: true`.")
    record = validated(document._replace(data=_with_moves_spelt_out(document)), Record)
    memory = _memory_in(data.get("memory"), document, ("memory",))
    return SavedGame(record, None if memory == record.memory else memory, document.line_of(("memory",)))


def _dump(data: object, indent: int = 0) -> str:
    text = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
    # After text that ends in blank lines, the emitter closes the document.
    return textwrap.indent(text.removesuffix("...\n") if text.endswith("\n...\n") else text, " " * indent)


def _entry(memory: Memory) -> dict[str, str]:
    key = memory.role if memory.kind == "line" else memory.kind
    return {key: memory.text} | ({"speaker": memory.speaker} if memory.speaker else {})


@lru_cache(maxsize=2)
def _memory_text(memory: tuple[Memory, ...]) -> str:
    return _MEMORY_HEADING + _dump({"memory": [_entry(each) for each in memory]})


@lru_cache(maxsize=2)
def _settings_text(
    pack: str, script: str, budget: int | None, assist: bool | None, endings: tuple[str, ...]
) -> str:
    keys = {"format": FORMAT, "pack": pack, "script": script, "budget": budget, "assist": assist}
    return _dump(
        {key: value for key, value in keys.items() if value is not None} | {"endings": list(endings)}
    )


def _start_text(start: Checkpoint) -> str:
    return _dump({"start": msgspec.to_builtins(start)}, indent=2)


def _moves_text(moves: tuple[Move, ...]) -> str:
    return "  moves:\n" + "".join(map(_move_text, moves)) if moves else ""


@lru_cache(maxsize=16384)
def _move_text(move: Move) -> str:
    details = {key: value for key in ("nth", "at", "twins", "after") if (value := getattr(move, key))}
    subject = [_entry(each) for each in move.memory] if move.verb == "carry" else move.text
    return _dump([{move.verb: subject} | details], indent=2)


def _chapter_text(chapter: Chapter) -> str:
    lines = "".join(f"  - {_one_line(each)}\n" for each in chapter.transcript)
    return f"-{_start_text(chapter.start)[1:]}{_moves_text(chapter.moves)}  transcript:\n{lines}"


def _one_line(happening: Happening) -> str:
    """JSON is YAML, and far quicker to write."""
    defaults = _defaults(type(happening))
    fields = {
        key: value for key, value in msgspec.to_builtins(happening).items() if defaults.get(key, ...) != value
    }
    return _UNPRINTABLE_IN_YAML.sub(
        lambda match: f"\\u{ord(match[0]):x}", json.dumps(fields, ensure_ascii=False)
    )


@lru_cache
def _defaults(kind: type[Happening]) -> dict[str, object]:
    return {field.name: field.default for field in msgspec.structs.fields(kind)}


def _plain(text: str, path: KeyPath) -> object:
    """In the memory section `no`, `null` and `1e3` are words, even when someone types them without quotes."""
    if path[:1] == ("memory",) and (len(path) > 1 or text not in _CONSTANTS):
        return text
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,17})", text):
        return int(text)
    is_float = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)).endswith(":float")  # type: ignore[no-untyped-call]
    return yaml.safe_load(text) if is_float else text


def _with_moves_spelt_out(document: Document) -> dict[str, Any]:
    """The file writes a move as `choose: text`; the record has it as a verb and a text."""

    def chapter(data: Any, path: KeyPath) -> Any:
        if not isinstance(data, dict) or not isinstance(data.get("moves"), list):
            return data
        return data | {"moves": [move(each, (*path, "moves", n)) for n, each in enumerate(data["moves"])]}

    def move(data: Any, path: KeyPath) -> Any:
        verb = (
            next((key for key in data if key not in Move.__struct_fields__), None)
            if isinstance(data, dict)
            else None
        )
        if verb is None:
            raise Mistakes(document, [(path, "this is not a move.")])
        if verb == "carry":
            return {"verb": verb, "memory": msgspec.to_builtins(_memory_in(data[verb], document, path))}
        return data | {"verb": verb, "text": data[verb]}

    data = dict(document.data)
    if "current" in data:
        data["current"] = chapter(data["current"], ("current",))
    if isinstance(data.get("finished"), list):
        data["finished"] = [chapter(each, ("finished", n)) for n, each in enumerate(data["finished"])]
    return data


def _memory_in(section: object, document: Document, path: KeyPath) -> tuple[Memory, ...]:
    """Bare text is a note, so the section can be edited without knowing its keys."""
    entries = section if isinstance(section, list) else [section] if section else []
    memories = []
    for index, entry in enumerate(entries):
        fields: dict[str, Any] = dict(entry) if isinstance(entry, dict) else {"note": entry}
        speaker = fields.pop("speaker", "")
        if not all(isinstance(value, str) for value in (speaker, *fields.values())):
            raise Mistakes(document, [((*path, index), "this needs to be text, as in `- note: port 8443`.")])
        memories += [_memory(key, text, printable(speaker)) for key, text in fields.items() if text.strip()]
    return tuple(memories)


def _memory(key: Any, text: str, speaker: str) -> Memory:
    if key in get_args(Role):
        return Memory("line", printable(text), key, speaker)
    if key == "dream":
        return Memory("dream", blur(clean_note(text)))
    if key in get_args(MemoryKind):
        return Memory("note" if key == "line" else key, clean_note(text))
    return Memory("note", clean_note(f"{key}: {text}"))  # to YAML, the note `port: 8443` is a key and a value
