"""Writing the text of a save. It happens after every move, so only what is new is worked out."""

import re
import textwrap
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar

import msgspec
import yaml
from msgspec.structs import astuple, replace

from lastwords.errors import LastWordsError
from lastwords.game.events import Happening, Line
from lastwords.game.record import Chapter, Checkpoint, Move, Record, Version
from lastwords.storage.files import MEGABYTE
from lastwords.window.memory import LONGEST_NOTE, Memory

FORMAT = 3
LARGEST_SAVE = 64 * MEGABYTE
FIRST_WORDS = "# What the AI woke with."

Part = TypeVar("Part")

_MEMORY_HEADING = f"{FIRST_WORDS} You may edit this: it is counted again when the game loads.\n"
_MEMORY_HEADING += "# Start each note with a dash and a space, as in `- note: TEXT`.\n"
_GAME_HEADING = "\n# The rest is the game itself: what happened, and where it stands.\n"
_SETTINGS = ("pack", "ifid", "edition", "newest", "script", "budget", "assist", "practice")
_BLOCK = 100  # moves or events whose text is kept as one piece
_DETAILS = ("nth", "at", "reply")
_UNPRINTABLE_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NEEDS_QUOTES = re.compile(r"^[^A-Za-z]|: | #|[: ]$|^(y|n|yes|no|on|off|true|false|null|)$", re.IGNORECASE)


class SaveTooLarge(LastWordsError):
    code = "save_too_large"


class SaveWriter:
    """Remembers the text of the parts that have not changed, so a long game is quick to save."""

    def __init__(self) -> None:
        self._texts: dict[int, tuple[object, bytes]] = {}
        self._earlier_texts = self._texts
        self._moves = _GrowingText(_move_text)
        self._transcript = _GrowingText(_happening_text)

    def text_of(self, record: Record) -> str:
        return self.bytes_of(record).decode()

    def bytes_of(self, record: Record) -> bytes:
        return b"".join(self.pieces_of(record))

    def pieces_of(self, record: Record) -> list[bytes]:
        """Whole lines. A piece that the last call gave too is the same object.

        Raises `SaveTooLarge` rather than give what could not be loaded.
        """
        pieces = self._pieces(record)
        if sum(map(len, pieces)) > LARGEST_SAVE:
            pieces = self._pieces(_shortened(record))
        if sum(map(len, pieces)) > LARGEST_SAVE:
            raise SaveTooLarge(f"the game has outgrown the limit of a save, {LARGEST_SAVE // MEGABYTE} MB")
        return pieces

    def _pieces(self, record: Record) -> list[bytes]:
        self._earlier_texts, self._texts = self._texts, {}
        settings = tuple(getattr(record, name) for name in _SETTINGS)
        pieces = [_head(record.memory, settings, record.endings)]
        if record.later:
            pieces += [b"later:\n", *(self._remembered(each, _later_text) for each in record.later)]
        if record.finished:
            pieces += [b"finished:\n", *(self._remembered(each, _finished_text) for each in record.finished)]
        return [*pieces, b"current:\n", *self._chapter_pieces(record.current), b"complete: true\n"]

    def _chapter_pieces(self, chapter: Chapter) -> Iterator[bytes]:
        """JSON is far quicker than YAML to write and to read, so the long parts are text in JSON lines."""
        yield self._remembered(chapter.start, _start_text)
        if chapter.moves:
            yield from (b"  moves:\n", *self._moves.of(chapter.moves))
        if chapter.transcript:
            yield from (b"  transcript: |\n", *self._transcript.of(chapter.transcript))
        if chapter.moments:
            yield b"  versions:\n"
            for script, version in chapter.versions.items():
                yield from (f"    '{script}': |\n".encode(), self._remembered(version, _version_text))
            yield b"  moments: |\n"
            yield from (self._remembered(each, _json_line) for each in chapter.moments)

    def _remembered(self, part: Part, write: Callable[[Part], bytes]) -> bytes:
        self._texts[id(part)] = self._earlier_texts.get(id(part)) or (part, write(part))
        return self._texts[id(part)][1]


class _GrowingText(Generic[Part]):
    """The text of a list that mostly grows at its end."""

    def __init__(self, write: Callable[[Part], bytes]) -> None:
        self._write = write
        self._parts: Sequence[Part] = ()
        self._blocks: list[bytes] = []
        self._rest: list[bytes] = []

    def of(self, parts: Sequence[Part]) -> list[bytes]:
        same = min(len(parts), len(self._parts))
        if parts[:same] != self._parts[:same]:
            same = 0
        if same < len(self._blocks) * _BLOCK:
            self._blocks, self._rest = self._blocks[: same // _BLOCK], []
        del self._rest[same % _BLOCK :]
        for part in parts[len(self._blocks) * _BLOCK + len(self._rest) :]:
            self._rest.append(self._write(part))
            if len(self._rest) == _BLOCK:
                self._blocks.append(b"".join(self._rest))
                self._rest = []
        self._parts = parts
        return self._blocks + self._rest


class _Dumper(yaml.SafeDumper):
    """PyYAML's own emitter, since libyaml's writes emoji as escapes."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else "'" if "\xa0" in data else None  # unquoted, a hard space is a typo
        style = '"' if _UNPRINTABLE_IN_YAML.search(data) else style
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def checksum_of(memory: Sequence[Memory]) -> str:
    """An editor's replace-all changes every copy of a note alike, and only this then shows the edit."""
    return f"{zlib.crc32(msgspec.json.encode([each.text.split() for each in memory])):08x}"


def _shortened(record: Record) -> Record:
    """Finished episodes lose their long pastes and their moments. One full of pastes keeps only its moves."""

    def cut(happening: Happening) -> Happening:
        if isinstance(happening, Line) and len(happening.text) > LONGEST_NOTE:
            return replace(happening, text=f"{happening.text[:LONGEST_NOTE]}\n…", cut=True)
        return happening

    finished = (Chapter(each.start, each.moves, tuple(map(cut, each.transcript))) for each in record.finished)
    current = record.current
    if sum(len(each.text) for each in current.transcript if isinstance(each, Line)) > LARGEST_SAVE // 4:
        current = Chapter(current.start, current.moves)
    return replace(record, finished=tuple(finished), current=current)


def _dump(data: object, indent: int = 0) -> bytes:
    text = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
    # After text that ends in blank lines, the emitter closes the document.
    text = text.removesuffix("...\n") if text.endswith("\n...\n") else text
    text = textwrap.indent(text, " " * indent, lambda line: line != "\n")  # a hard space is not blank
    return text.encode()


@lru_cache(maxsize=2)
def _head(memory: tuple[Memory, ...], settings: tuple[object, ...], endings: tuple[str, ...]) -> bytes:
    defaults = {field.name: field.default for field in msgspec.structs.fields(Record)}
    given = {name: value for name, value in zip(_SETTINGS, settings, strict=True) if value != defaults[name]}
    keys = {"format": FORMAT, **given, "endings": list(endings), "memory_checksum": checksum_of(memory)}
    entries = [_entry(replace(each, typed=False)) for each in memory]
    return _MEMORY_HEADING.encode() + _dump({"memory": entries}) + _GAME_HEADING.encode() + _dump(keys)


def _entry(memory: Memory) -> dict[str, object]:
    entry: dict[str, object] = {memory.role if memory.kind == "line" else memory.kind: memory.text}
    if memory.speaker:
        entry["speaker"] = memory.speaker
    if memory.typed:
        entry["typed"] = True
    return entry


def _start_text(start: Checkpoint) -> bytes:
    return _dump({"start": msgspec.to_builtins(start)}, indent=2)


def _later_text(start: Checkpoint) -> bytes:
    return _dump([msgspec.to_builtins(start)])


def _finished_text(chapter: Chapter) -> bytes:
    return b"-" + b"".join(SaveWriter()._chapter_pieces(chapter))[1:]


def _move_text(move: Move) -> bytes:
    subject = [_entry(each) for each in move.memory] if move.verb == "carry" else move.text
    keys = {move.verb: subject} | {key: value for key in _DETAILS if (value := getattr(move, key))}
    if move.verb == "carry" or not all(str(value).isprintable() for value in keys.values()):
        return _dump([keys], indent=2)
    lines = "\n    ".join(f"{key}: {_scalar(value)}" for key, value in keys.items())  # 30 times as quick
    return f"  - {lines}\n".encode()


def _scalar(value: object) -> object:
    is_quoted = isinstance(value, str) and _NEEDS_QUOTES.search(value)
    return "'{}'".format(str(value).replace("'", "''")) if is_quoted else value


def _happening_text(happening: Happening) -> bytes:
    return _json_line(_omitting_defaults(type(happening))(*astuple(happening)))


@cache
def _omitting_defaults(event: Any) -> Any:
    """`--json` writes every field of an event, and a save only those that say something."""
    return msgspec.defstruct(
        event.__name__, (), bases=(event,), frozen=True, omit_defaults=True, tag=event.__struct_config__.tag
    )


def _version_text(version: Version) -> bytes:
    return b"  " + _json_line(version)


def _json_line(value: object) -> bytes:
    data = msgspec.json.encode(value)
    if not data.isascii() or b"\x7f" in data:
        data = _UNPRINTABLE_IN_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", data.decode()).encode()
    return b"    " + data + b"\n"
