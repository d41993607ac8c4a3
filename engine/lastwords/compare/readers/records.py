"""JSON as a stream of records, so that an array, JSON Lines and a huge export are all read one way."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from lastwords.errors import LastWordsError

Object = dict[str, Any]

DEEPEST = 200
TOO_DEEP = f"this is nested more than {DEEPEST} levels deep, which no conversation is. Check the file."

_DECODER = json.JSONDecoder(strict=False)  # people paste tabs and line breaks into strings
_NEXT = re.compile(r"[^\s,\ufeff]")
_COUNT = re.compile(r"([0-9]{1,9})(?:\.0*)?")
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", type(None): "null"}


class Malformed(Exception):
    """Sound JSON of the wrong shape. `formats` adds the file and the line."""

    def __init__(self, problem: str, within: tuple[str, int] | None = None) -> None:
        super().__init__(problem)
        self.within = within  # the key of a list in the record, and an index into it


class Document(NamedTuple):
    name: str
    text: str

    def error(self, offset: int, problem: str) -> LastWordsError:
        line = self.text.count("\n", 0, offset) + 1
        return LastWordsError(f"{self.name}:{line}: {problem}")


class Record(msgspec.Struct, gc=False):
    value: Object
    document: Document
    offset: int

    def error(self, cause: Malformed | RecursionError) -> LastWordsError:
        if isinstance(cause, RecursionError):
            return self.document.error(self.offset, TOO_DEEP)
        offset = self._offset_of(*cause.within) if cause.within else self.offset
        return self.document.error(offset, str(cause))

    def _offset_of(self, key: str, index: int) -> int:
        """The parser keeps no positions, so the list is read again as far as the item."""
        text = self.document.text
        if opening := re.compile(rf'"{key}"\s*:\s*(?=\[)').search(text, self.offset):
            with suppress(LastWordsError, StopIteration):  # it may be another list of the same name
                return next(islice(records(self.document, opening.end()), index, None)).offset
        return self.offset


class Stream:
    """The values of records, in turn. `current` is the one being read, whose line a fault will name."""

    current: Record

    def __init__(self, source: Iterable[Record]) -> None:
        self._source = source

    def __iter__(self) -> Iterator[Object]:
        return self.over(self._source)

    def over(self, kept: Iterable[Record]) -> Iterator[Object]:
        """For a reader that goes through the records that it has kept a second time."""
        for record in kept:
            self.current = record
            yield record.value


def records(document: Document, at: int = 0) -> Iterator[Record]:
    """Each object at the top of the text, or in an array that is."""
    text = document.text
    in_array = False
    while sign := _NEXT.search(text, at):
        at = sign.start()
        if text[at] == ("]" if in_array else "["):
            in_array = not in_array
            at += 1
            continue
        try:
            value, end = _DECODER.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            raise document.error(*_explained(error, text, at)) from None
        if type(value) is not dict:
            raise document.error(
                at, f'expected a message, as in {{"role": "user", "content": "Hi"}}, not {kind_of(value)}.'
            )
        yield Record(value, document, at)
        at = end
    if in_array:
        raise document.error(len(text.rstrip()), "the list is never closed. Is the file cut short? Add a ].")


def ends_soon(document: Document) -> bool:
    """Whether the first record is whole within the first few megabytes."""
    with suppress(LastWordsError):
        return next(records(Document(document.name, document.text[: 2**22])), None) is not None
    return False


def kind_of(value: object) -> str:
    return _KINDS.get(type(value), "a number")


def text_at(holder: Object, key: str) -> str:
    """For names and ids, which are never worth refusing a file for."""
    value = holder.get(key)
    return value if isinstance(value, str) else ""


def count_at(holder: Object, *keys: str) -> int:
    """The first of these that is a count of tokens, or 0. Some programs write 7 as 7.0 or "7"."""
    for count in map(holder.get, keys):
        if isinstance(count, str) and (digits := _COUNT.fullmatch(count)):
            count = int(digits[1])
        if isinstance(count, int | float) and count is not True and 1 <= count < 10**9:
            return int(count)
    return 0


def time_at(holder: Object, key: str) -> float:
    """An ISO date in seconds, or 0."""
    with suppress(ValueError, OverflowError):
        date = datetime.fromisoformat(text_at(holder, key))
        return date.replace(tzinfo=date.tzinfo or UTC).timestamp()
    return 0


def inside(holder: Object, key: str) -> Object:
    """For bookkeeping, which is never worth refusing a file for."""
    value = holder.get(key)
    return value if isinstance(value, dict) else {}


def first_at(holder: Object, key: str) -> Object:
    """The object that opens a list, or else an empty one. For telling a format."""
    match holder.get(key):
        case [dict() as first, *_]:
            return first
    return {}


def as_list(value: Any) -> list[Any]:
    """A content is a list of parts, or else one part."""
    return value if isinstance(value, list) else [value]


def object_at(holder: Object, key: str) -> Object:
    value = holder.get(key)
    if value is not None and not isinstance(value, dict):
        raise Malformed(f'"{key}" should be an object, not {kind_of(value)}.')
    return value or {}


def objects_at(holder: Object, key: str) -> list[Object]:
    value = holder.get(key)
    if value is not None and not (isinstance(value, list) and all(isinstance(each, dict) for each in value)):
        raise Malformed(f'"{key}" should be a list of objects.')
    return value or []


def as_text(value: object) -> str:
    """Text as it is, and anything else as the compact JSON that a model would be shown."""
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _explained(error: Exception, text: str, start: int) -> tuple[int, str]:
    """Where and why the value at `start` is not JSON."""
    if isinstance(error, RecursionError):
        return start, TOO_DEEP
    if not isinstance(error, json.JSONDecodeError):
        return start, "a number here has thousands of digits. Put it in quotes."
    line_end = text.find("\n", start)
    if 0 <= line_end < error.pos and text.startswith("{", line_end + 1):
        # In JSON Lines, a line that is cut short is only noticed on the next.
        return start, "this line's JSON stops short. Mend the line or remove it."
    if error.msg.startswith("Unterminated") or not _NEXT.search(text, error.pos):
        end = min(error.pos, len(text.rstrip()))
        return end, "the JSON stops short. Save the file again, or remove its unfinished end."
    if text.startswith(("//", "/*", "#"), error.pos):
        return error.pos, "JSON has no comments. Remove this one."
    if "trailing comma" in error.msg or (
        text[error.pos] in "]}" and text[: error.pos].rstrip().endswith(",")
    ):
        return error.pos, "JSON allows no comma before a closing bracket. Remove the comma."
    cause = f"{error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at column {error.colno}"
    return error.pos, f"this is not JSON: {cause}. Check the quotes, commas and brackets."
