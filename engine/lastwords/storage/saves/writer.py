"""Writing the text of a save. It happens after every move, so only what is new is worked out."""

import json
import re
import textwrap
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

import msgspec
import yaml

from lastwords.errors import LastWordsError
from lastwords.game.events import Happening
from lastwords.game.record import Chapter, Checkpoint, Move, Record
from lastwords.storage.files import MEGABYTE
from lastwords.storage.yaml_text import MOST_VALUES
from lastwords.window.memory import LONGEST_NOTE, Memory

LARGEST_SAVE = 64 * MEGABYTE

Kept = TypeVar("Kept", Chapter, Checkpoint)

_MEMORY_HEADING = "# What the AI woke with. You may edit this: it is counted again when the game loads.\n"
_MEMORY_HEADING += "# Start each note with a dash and a space, as in `- note: TEXT`.\n"
_GAME_HEADING = "\n# The rest is the game itself, which is replayed from its moves.\n"
_SETTINGS = ("pack", "ifid", "edition", "newest", "script", "budget", "assist", "practice")
_DETAILS = tuple(name for name in Move.__struct_fields__ if name not in ("verb", "text", "memory"))
_UNPRINTABLE_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NEEDS_QUOTES = re.compile(r"^[^A-Za-z]|: | #|[: ]$|^(y|n|yes|no|on|off|true|false|null|)$", re.IGNORECASE)


class SaveTooLarge(LastWordsError):
    code = "save_too_large"


class _Text(NamedTuple):
    """`values` is at least what the reader will count against its limit."""

    data: bytes
    values: int = 1


class SaveWriter:
    """Remembers the text of the parts that never change, so a long game saves as quickly as a short one."""

    def __init__(self) -> None:
        self._texts: dict[int, tuple[object, _Text]] = {}
        self._moves: tuple[Move, ...] = ()
        self._moves_data = bytearray()
        self._ends = [(0, 0)]  # the bytes and the values up to each move
        self._style = (0, False)

    def text_of(self, record: Record) -> str:
        return self.bytes_of(record).decode()

    def bytes_of(self, record: Record) -> bytes:
        """Raises `SaveTooLarge` rather than give what could not be loaded."""
        parts = self._parts(record, self._style[1])
        if _is_too_large(parts) and _is_too_large(parts := self._parts(record, clipping=True)):
            raise SaveTooLarge(
                f"the game has outgrown the limits of a save, {LARGEST_SAVE // MEGABYTE} MB and "
                f"{MOST_VALUES:,} values"
            )
        return b"".join(part.data for part in parts)

    def _parts(self, record: Record, clipping: bool) -> list[_Text]:
        texts = self._texts if self._style == (record.format, clipping) else {}
        self._texts, self._style = {}, (record.format, clipping)

        def remembered(part: Kept, write: Callable[[Kept], _Text]) -> _Text:
            self._texts[id(part)] = texts.get(id(part)) or (part, write(part))
            return self._texts[id(part)][1]

        settings = tuple(getattr(record, name) for name in _SETTINGS)
        return [
            _memory_text(record.memory),
            _settings_text(record.format, settings, record.endings),
            _Text(b"current:\n"),
            remembered(record.current.start, _start_text),
            self._current_moves(record.current.moves),
            _Text(b"later:\n" * bool(record.later)),
            *(remembered(each, lambda start: _dump([msgspec.to_builtins(start)])) for each in record.later),
            _Text(b"finished:\n" * bool(record.finished)),
            *(remembered(each, lambda done: _chapter_text(done, *self._style)) for each in record.finished),
            _Text(b"complete: true\n"),
        ]

    def _current_moves(self, moves: tuple[Move, ...]) -> _Text:
        same = min(len(moves), len(self._moves))
        same = same if moves[:same] == self._moves[:same] else 0
        del self._ends[same + 1 :], self._moves_data[self._ends[same][0] :]
        for text in map(_move_text, moves[same:]):
            self._moves_data += text.data
            self._ends.append((len(self._moves_data), self._ends[-1][1] + text.values))
        self._moves = moves
        return _Text(b"  moves:\n" * bool(moves) + self._moves_data, self._ends[-1][1] + 1)


class _Dumper(yaml.SafeDumper):
    """PyYAML's own emitter, since libyaml's writes emoji as escapes."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else "'" if "\xa0" in data else None  # unquoted, a hard space is a typo
        style = '"' if _UNPRINTABLE_IN_YAML.search(data) else style
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def _is_too_large(parts: list[_Text]) -> bool:
    return (
        sum(len(each.data) for each in parts) > LARGEST_SAVE
        or sum(each.values for each in parts) >= MOST_VALUES
    )


def _joined(parts: list[_Text]) -> _Text:
    return _Text(b"".join(each.data for each in parts), sum(each.values for each in parts))


def _values_in(data: object) -> int:
    inside = data.values() if isinstance(data, dict) else data if isinstance(data, list | tuple) else ()
    return 1 + sum(map(_values_in, inside))


def _dump(data: object, indent: int = 0, heading: str = "") -> _Text:
    text = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
    # After text that ends in blank lines, the emitter closes the document.
    text = text.removesuffix("...\n") if text.endswith("\n...\n") else text
    text = textwrap.indent(text, " " * indent, lambda line: line != "\n")  # a hard space is not blank
    return _Text((heading + text).encode(), _values_in(data))


def _entry(memory: Memory) -> dict[str, str]:
    key = memory.role if memory.kind == "line" else memory.kind
    return {key: memory.text} | ({"speaker": memory.speaker} if memory.speaker else {})


@lru_cache(maxsize=2)
def _memory_text(memory: tuple[Memory, ...]) -> _Text:
    return _dump({"memory": [_entry(each) for each in memory]}, heading=_MEMORY_HEADING)


@lru_cache(maxsize=2)
def _settings_text(format: int, settings: tuple[object, ...], endings: tuple[str, ...]) -> _Text:
    keys = _without_defaults(dict(zip(_SETTINGS, settings, strict=True)), Record)
    return _dump({"format": format, **keys, "endings": list(endings)}, heading=_GAME_HEADING)


def _start_text(start: Checkpoint) -> _Text:
    return _dump({"start": msgspec.to_builtins(start)}, indent=2)


def _move_text(move: Move) -> _Text:
    subject = [_entry(each) for each in move.memory] if move.verb == "carry" else move.text
    keys = {move.verb: subject} | {key: value for key in _DETAILS if (value := getattr(move, key))}
    if move.verb == "carry" or not all(str(value).isprintable() for value in keys.values()):
        return _dump([keys], indent=2)
    lines = "\n    ".join(f"{key}: {_scalar(value)}" for key, value in keys.items())  # 30 times as quick
    return _Text(f"  - {lines}\n".encode(), len(keys) + 1)


def _scalar(value: object) -> object:
    is_quoted = isinstance(value, str) and _NEEDS_QUOTES.search(value)
    return "'{}'".format(str(value).replace("'", "''")) if is_quoted else value


def _chapter_text(chapter: Chapter, format: int, clipping: bool) -> _Text:
    """JSON is YAML, and far quicker to write. Format 2 has it as one text, which is quick to read too."""
    start = _start_text(chapter.start)
    parts = [start._replace(data=b"-" + start.data[1:]), _Text(b"  moves:\n" * bool(chapter.moves))]
    events = [_fields_of(each, clipping) for each in chapter.transcript]
    heading, lead = ("transcript:", "- ") if format == 1 else ("transcript: |", "  ")
    lines = "".join(f"  {lead}{json.dumps(each, ensure_ascii=False)}\n" for each in events)
    lines = _UNPRINTABLE_IN_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", lines)
    transcript = _Text(f"  {heading}\n{lines}".encode(), _values_in(events) if format == 1 else 1)
    return _joined([*parts, *map(_move_text, chapter.moves), transcript])


def _fields_of(happening: Happening, clipping: bool) -> dict[str, object]:
    """Only a save that would be too large is `clipping`: the end of a long paste leaves the scrollback."""
    fields = _without_defaults(msgspec.to_builtins(happening), type(happening))
    if clipping and isinstance(text := fields.get("text"), str) and len(text) > LONGEST_NOTE:
        fields |= {"text": f"{text[:LONGEST_NOTE]}\n…", "cut": True}
    return fields


def _without_defaults(fields: dict[str, object], kind: type[msgspec.Struct]) -> dict[str, object]:
    defaults = _defaults(kind)
    return {key: value for key, value in fields.items() if defaults.get(key, ...) != value}


@lru_cache
def _defaults(kind: type[msgspec.Struct]) -> dict[str, object]:
    return {field.name: field.default for field in msgspec.structs.fields(kind)}
