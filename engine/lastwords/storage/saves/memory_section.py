"""Reading a save's `memory`, which people edit by hand, and the memory of each carry."""

import json
import re
from typing import Any, get_args

import yaml
from msgspec.structs import replace

from lastwords.storage.validation import Mistakes
from lastwords.storage.yaml_text import Document, KeyPath
from lastwords.text import printable
from lastwords.window.memory import Memory, MemoryKind, blur, clean_note
from lastwords.window.window import Role

_KEYS = "|".join((*get_args(MemoryKind), *get_args(Role)))
_SECTION = re.compile(r"^memory:.*?(?=^\w+:|\Z)", re.MULTILINE | re.DOTALL)
_ENTRY = re.compile(rf"^( {{0,2}}- +(?:(?:{_KEYS}): +)?)(\S.*?)((?:  |\t)# .*)?$", re.MULTILINE)


def memory_in(section: object, document: Document, path: KeyPath) -> tuple[Memory, ...]:
    """Bare text is a note, so the section can be edited without knowing its keys."""
    entries = section if isinstance(section, list) else [section] if section else []
    memories = []
    for index, entry in enumerate(entries):
        if entry == {}:  # to YAML, a note that ends in a colon is a key with no value
            keys = (str(each[-1]) for each in document.lines if each[:-1] == (*path, index))
            entry = next((f"{key}:" for key in keys if key not in _KEYS.split("|")), "")
        fields: dict[str, Any] = dict(entry) if isinstance(entry, dict) else {"note": entry}
        speaker = fields.pop("speaker", "") if fields.keys() & set(get_args(Role)) else ""
        is_typed = fields.get("typed") is True and fields.pop("typed")
        if not all(isinstance(value, str) for value in (speaker, *fields.values())):
            raise Mistakes(document, [((*path, index), "this needs to be text, as in `- note: port 8443`.")])
        read = (_memory(key, text, printable(speaker)) for key, text in fields.items() if text.strip())
        memories += [replace(each, typed=is_typed) for each in read]
    return tuple(memories)


def with_notes_quoted(text: str) -> str:
    """The save, with quotes round each entry of its memory that YAML would not take for text."""

    def quoted(entry: re.Match[str]) -> str:
        start, written = entry[1], entry[2].rstrip()
        return entry[0] if _is_text(written) else start + json.dumps(written, ensure_ascii=False)

    return _SECTION.sub(lambda section: _ENTRY.sub(quoted, section[0]), text, count=1)


def _is_text(written: str) -> bool:
    try:
        events = list(yaml.parse(f"note: {written}", yaml.SafeLoader))
    except yaml.YAMLError:
        return False
    return isinstance(events[4], yaml.ScalarEvent)  # after the stream, the document, the mapping and its key


def _memory(key: Any, text: str, speaker: str) -> Memory:
    if key in get_args(Role):
        return Memory("line", printable(text), key, speaker)
    if key == "dream":
        return Memory("dream", blur(clean_note(text)))
    if key in get_args(MemoryKind):
        return Memory("note" if key == "line" else key, clean_note(text))
    return Memory("note", clean_note(f"{key}: {text}"))  # to YAML, the note `port: 8443` is a key and a value
