"""Reading the text of a save, in any format. docs/saves.md describes it. Nothing here needs a disk."""

import re
from typing import Any, NamedTuple, get_args

import msgspec
import yaml

from lastwords.errors import LastWordsError
from lastwords.game.record import Move, Record
from lastwords.game.spec import FORMAT
from lastwords.storage.saves.writer import SaveWriter
from lastwords.storage.validation import Mistakes, validated
from lastwords.storage.yaml_text import Document, KeyPath, parse_yaml
from lastwords.text import printable
from lastwords.window.memory import Memory, MemoryKind, blur, clean_note
from lastwords.window.window import Role

__all__ = ["NewerSave", "SaveWriter", "SavedGame", "read_save"]

_KEYS = {"memory", "complete", *Record.__struct_fields__}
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


def read_save(text: str, name: str) -> SavedGame:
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
    record = validated(document._replace(data=_with_moves_spelt_out(document)), Record)
    memory = _memory_in(data.get("memory"), document, ("memory",))
    return SavedGame(record, None if memory == record.memory else memory, document.line_of(("memory",)))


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
        if isinstance(data, dict) and isinstance(data.get("transcript"), str):
            data = data | {"transcript": _events_in(data["transcript"], document, (*path, "transcript"))}
        if not isinstance(data, dict) or not isinstance(data.get("moves"), list):
            return data
        return data | {"moves": [move(each, (*path, "moves", n)) for n, each in enumerate(data["moves"])]}

    def move(data: Any, path: KeyPath) -> Any:
        keys = list(data) if isinstance(data, dict) else []
        others = (key for key in keys if key not in Move.__struct_fields__)
        verb = next(others, "reply" if "reply" in keys else None)  # beside another verb, `reply` is a field
        if verb is None:
            raise Mistakes(document, [(path, "this is not a move.")])
        if verb == "carry":
            return {"verb": verb, "memory": msgspec.to_builtins(_memory_in(data[verb], document, path))}
        return {key: data[key] for key in keys if key != verb} | {"verb": verb, "text": data[verb]}

    data = dict(document.data)
    if "current" in data:
        data["current"] = chapter(data["current"], ("current",))
    if isinstance(data.get("finished"), list):
        data["finished"] = [chapter(each, ("finished", n)) for n, each in enumerate(data["finished"])]
    return data


def _events_in(text: str, document: Document, path: KeyPath) -> list[object]:
    events = []
    for number, line in enumerate(text.split("\n"), document.line_of(path) + 1):
        try:
            events += [msgspec.json.decode(line)] if line.strip() else []
        except (msgspec.DecodeError, RecursionError):
            raise LastWordsError(f"{document.name}:{number}: this is not an event, as JSON.") from None
    return events


def _memory_in(section: object, document: Document, path: KeyPath) -> tuple[Memory, ...]:
    """Bare text is a note, so the section can be edited without knowing its keys."""
    entries = section if isinstance(section, list) else [section] if section else []
    memories = []
    for index, entry in enumerate(entries):
        fields: dict[str, Any] = dict(entry) if isinstance(entry, dict) else {"note": entry}
        speaker = fields.pop("speaker", "") if fields.keys() & set(get_args(Role)) else ""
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
