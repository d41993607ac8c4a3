"""JSON as a stream of records, so that an array, JSON Lines and a huge export are all read one way."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from lastwords.errors import LastWordsError

Object = dict[str, Any]

DEEPEST = 200
TOO_DEEP = f"this is nested more than {DEEPEST} levels deep, which no conversation is. Check the file."

_DECODER = json.JSONDecoder(strict=False)  # people paste tabs and line breaks into strings
_SPACE = re.compile(r"[\s\ufeff]*")
_NEXT_ITEM = re.compile(r"\s*(?:,\s*)?")
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", type(None): "null"}


class Malformed(Exception):
    """Sound JSON of the wrong shape. Whoever holds the `Record` adds the file and the line."""


class Document(NamedTuple):
    name: str
    text: str

    def error(self, offset: int, problem: str) -> LastWordsError:
        line = self.text.count("\n", 0, offset) + 1
        return LastWordsError(f"{self.name}:{line}: {problem}")


class Record(NamedTuple):
    value: Object
    document: Document
    offset: int

    def error(self, cause: Malformed | RecursionError) -> LastWordsError:
        return self.document.error(self.offset, str(cause) if isinstance(cause, Malformed) else TOO_DEEP)


def records(document: Document) -> Iterator[Record]:
    """Each object at the top of the text, or in an array that is."""
    text = document.text
    in_array = False
    at = 0
    while (at := _skip(_NEXT_ITEM if in_array else _SPACE, text, at)) < len(text):
        if text[at] == ("]" if in_array else "["):
            in_array = not in_array
            at += 1
            continue
        value, end = _decode(document, at)
        if type(value) is not dict:
            raise document.error(
                at, f'expected a message, as in {{"role": "user", "content": "Hi"}}, not {kind_of(value)}.'
            )
        yield Record(value, document, at)
        at = end
    if in_array:
        raise document.error(len(text.rstrip()), "the list is never closed. Is the file cut short? Add a ].")


def kind_of(value: object) -> str:
    return _KINDS.get(type(value), "a number")


def text_at(holder: Object, key: str) -> str:
    """For names and ids, which are never worth refusing a file for."""
    value = holder.get(key)
    return value if isinstance(value, str) else ""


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


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    return match.end() if (match := pattern.match(text, at)) else at


def _decode(document: Document, at: int) -> tuple[Any, int]:
    text = document.text
    try:
        return _DECODER.raw_decode(text, at)
    except json.JSONDecodeError as error:
        line_end = text.find("\n", at)
        if 0 <= line_end < error.pos and text.startswith("{", line_end + 1):
            # In JSON Lines, a line that is cut short is only noticed on the next.
            raise document.error(at, "this line's JSON stops short. Mend the line or remove it.") from None
        if error.msg.startswith("Unterminated") or _skip(_SPACE, text, error.pos) == len(text):
            problem = "the JSON stops short. Save the file again, or remove its unfinished end."
            raise document.error(min(error.pos, len(text.rstrip())), problem) from None
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        problem = f"this is not JSON: {cause} at column {error.colno}. Check the quotes, commas and brackets."
        raise document.error(error.pos, problem) from None
    except RecursionError:
        raise document.error(at, TOO_DEEP) from None
    except ValueError:
        raise document.error(at, "a number here has thousands of digits. Put it in quotes.") from None
