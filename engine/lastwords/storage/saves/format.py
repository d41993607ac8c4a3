"""Reading the text of a save. docs/saves.md describes it. Nothing here needs a disk."""

import contextlib
import json
import re
from typing import Any, NamedTuple

import msgspec
import yaml
from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.events import Happening
from lastwords.game.record import Moment, Move, Record, Version
from lastwords.storage.migrations.saves import OldSave, set_apart
from lastwords.storage.saves.memory_section import memory_in, with_notes_quoted
from lastwords.storage.saves.writer import FORMAT, checksum_of
from lastwords.storage.validation import Mistakes, validated
from lastwords.storage.yaml_text import Document, KeyPath, parse_yaml
from lastwords.text import printable
from lastwords.window.memory import Memory

_KEYS = {"memory", "format", "memory_checksum", "complete", *Record.__struct_fields__}
_RESOLVER = yaml.resolver.Resolver()
_CONSTANTS = {
    spelt(word): value
    for word, value in (("true", True), ("false", False), ("null", None))
    for spelt in (str.lower, str.title, str.upper)
}
_WHOLE_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})")
_JSON_ESCAPE = re.compile(r"\\(?:u(?:00|20)[0-9a-fA-F]{2}|[bfr\\])")


class NewerSave(LastWordsError):
    """It is not damaged, so no backup is offered in its place."""


class SavedGame(NamedTuple):
    """`edited` is the memory section, if someone has changed it. An `old` save has yet to be converted."""

    record: Record
    edited: tuple[Memory, ...] | None
    memory_line: int
    old: OldSave | None = None


def read_save(text: str, name: str) -> SavedGame:
    try:
        return _read(text, name)
    except LastWordsError:
        if (quoted := with_notes_quoted(text)) == text:
            raise
        return _read(quoted, name)


def _read(text: str, name: str) -> SavedGame:
    document = parse_yaml(text, name, _plain, as_typed="memory")
    data = document.data
    if isinstance(data, dict) and isinstance(data.get("format"), str):
        data["format"] = _plain(data["format"], ())
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise Mistakes(document, [(("format",), "a save needs its format number.")])
    if data["format"] > FORMAT:
        raise NewerSave(
            f"{name}: this save is format {data['format']}, from a newer Last Words; this one reads up to "
            f"{FORMAT}. Upgrade, or play with another --save."
        )
    if data.get("complete") is not True:  # or a file cut between two moves would pass for a shorter game
        raise LastWordsError(f"{name}:{text.count(chr(10)) + 1}: the file ends before `complete: true`.")
    if strays := [key for key in data if key not in _KEYS]:  # or a note would be dropped in silence
        problem = "this is no key of a save. For a note, write `- note: TEXT` under `memory:`."
        raise Mistakes(document, [((key,), problem) for key in strays])
    old = set_apart(data) if data["format"] < FORMAT else None
    record = validated(document._replace(data=_as_a_record_has_it(document)), Record)
    return SavedGame(record, _edited_memory(document, record), document.line_of(("memory",)), old)


def _edited_memory(document: Document, record: Record) -> tuple[Memory, ...] | None:
    """Whatever is new in it is the player's own words."""
    section = memory_in(document.data.get("memory"), document, ("memory",))
    as_listed = {replace(each, typed=False): each for each in record.memory}
    memory = tuple(as_listed.get(each) or replace(each, typed=each.kind != "note") for each in section)
    checksum = document.data.get("memory_checksum", checksum_of(record.memory))
    return None if memory == record.memory and checksum == checksum_of(memory) else memory


def _plain(text: str, path: KeyPath) -> object:
    """In the memory section `no`, `null` and `1e3` are words, even when someone types them without quotes."""
    if path[:1] == ("memory_checksum",) or (
        path[:1] == ("memory",) and (len(path) > 1 or text not in _CONSTANTS)
    ):
        return text
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if text[:1].isalpha():
        return text
    if _WHOLE_NUMBER.fullmatch(text):
        return int(text)
    is_float = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)).endswith(":float")  # type: ignore[no-untyped-call, unused-ignore]
    return yaml.safe_load(text) if is_float else text


def _as_a_record_has_it(document: Document) -> dict[str, Any]:
    data = dict(document.data)
    if "current" in data:
        data["current"] = _chapter(data["current"], document, ("current",))
    if isinstance(data.get("finished"), list):
        finished = enumerate(data["finished"])
        data["finished"] = [_chapter(each, document, ("finished", number)) for number, each in finished]
    return data


def _chapter(data: Any, document: Document, path: KeyPath) -> Any:
    """What has another shape than it should is left for `validated` to name."""
    if not isinstance(data, dict):
        return data
    data = dict(data)
    for key, kind in (("transcript", Happening), ("moments", Moment)):
        if isinstance(data.get(key), str):
            data[key] = _json_lines(data[key], kind, document, (*path, key))
    if isinstance(data.get("versions"), dict):
        data["versions"] = {
            script: version
            for script, text in data["versions"].items()
            for version in _json_lines(str(text), Version, document, (*path, "versions", script))
        }
    if isinstance(data.get("moves"), list):
        moves = enumerate(data["moves"])
        data["moves"] = [_move(each, document, (*path, "moves", number)) for number, each in moves]
    return data


def _move(data: Any, document: Document, path: KeyPath) -> dict[str, Any]:
    """The file writes a move as `choose: text`; the record has it as a verb and a text."""
    keys = list(data) if isinstance(data, dict) else []
    others = (key for key in keys if key not in Move.__struct_fields__)
    verb = next(others, "reply" if "reply" in keys else None)  # beside another verb, `reply` is a field
    if verb is None:
        raise Mistakes(document, [(path, "this is not a move.")])
    if verb == "carry":
        return {"verb": verb, "memory": memory_in(data[verb], document, path)}
    return {key: data[key] for key in keys if key != verb} | {"verb": verb, "text": data[verb]}


def _json_lines(text: str, kind: Any, document: Document, path: KeyPath) -> list[object]:
    """A save may come from anyone, so what a terminal would obey is made visible."""
    text = _JSON_ESCAPE.sub(_printable_escape, text if text.isascii() else printable(text))
    decoder = msgspec.json.Decoder(kind)
    with contextlib.suppress(msgspec.DecodeError):
        return decoder.decode_lines(text)
    values = []
    for number, line in enumerate(text.split("\n"), document.line_of(path) + 1):
        try:
            values += decoder.decode_lines(line)
        except msgspec.DecodeError as error:
            raise LastWordsError(f"{document.name}:{number}: this line cannot be read: {error}.") from None
    return values


def _printable_escape(escape: re.Match[str]) -> str:
    return json.dumps(printable(json.loads(f'"{escape[0]}"')))[1:-1]
