"""Checking YAML against a type, with every mistake named by its line and key."""

import re
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

import msgspec

from lastwords.errors import LastWordsError, unknown_name
from lastwords.storage.yaml_text import Document, KeyPath
from lastwords.text import printable

T = TypeVar("T")

_MOST_MISTAKES = 20
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list, as in [one, two]",
    "object": "keys with values",
    "null": "nothing",
}


class Mistake(NamedTuple):
    file: str
    line: int
    message: str


class Mistakes(LastWordsError):
    def __init__(self, document: Document, problems: list[tuple[KeyPath, str]]) -> None:
        self.mistakes = [
            Mistake(
                document.name, document.line_of(path), f"{key_name(path)}: {problem}" if path else problem
            )
            for path, problem in problems[:_MOST_MISTAKES]
        ]
        super().__init__("\n".join(f"{file}:{line}: {message}" for file, line, message in self.mistakes))


def key_name(path: KeyPath) -> str:
    """List items count from 1, as an author counts episodes."""
    return "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in path).removeprefix(".")


def validated(document: Document, kind: type[T]) -> T:
    try:
        return msgspec.convert(document.data, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Mistakes(document, list(_problems(document.data, kind, ())) or [((), str(error))]) from None


def only_text(value: object) -> object:
    """A quoted string can spell out an escape code."""
    if isinstance(value, dict):
        return {printable(key): only_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [only_text(item) for item in value]
    return printable(value) if isinstance(value, str) else value


def _problems(value: Any, kind: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    try:
        msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        yield from list(_inner_problems(value, _bare(kind, value), path)) or [
            (path, _reworded(error, value, kind))
        ]


def _inner_problems(value: Any, kind: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, dict) and _is_struct(kind):
        fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
        for key, item in value.items():
            if key in fields:
                yield from _problems(item, fields[key].type, (*path, key))
            elif kind.__struct_config__.forbid_unknown_fields:
                advice = getattr(kind, "MISTAKEN_KEYS", {}).get(key)
                problem = f'there is no key "{key}". {advice}' if advice else unknown_name("key", key, fields)
                yield (*path, key), problem
        missing = (name for name, field in fields.items() if field.required and name not in value)
        yield from ((path, f"the key `{name}` is missing. Add it.") for name in missing)
    elif isinstance(value, dict) and get_origin(kind) is dict:
        for key, item in value.items():
            yield from _problems(key, get_args(kind)[0], (*path, key))
            yield from _problems(item, get_args(kind)[1], (*path, key))
    elif isinstance(value, list) and get_origin(kind) in (tuple, list):
        for index, item in enumerate(value):
            yield from _problems(item, get_args(kind)[0], (*path, index))


def _bare(kind: Any, value: Any) -> Any:
    """The type without its constraints. Of several, the one that has the value's shape."""
    if get_origin(kind) is Annotated:
        return _bare(get_args(kind)[0], value)
    if get_origin(kind) not in (Union, UnionType):
        return kind
    options = [option for option in get_args(kind) if option is not NoneType]
    if len(options) > 1:
        options = [option for option in options if _is_struct(option) == isinstance(value, dict)]
    return _bare(options[0], value) if len(options) == 1 else kind


def _is_struct(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, msgspec.Struct)


def _description(kind: Any) -> str | None:
    if isinstance(kind, msgspec.Meta):
        return kind.description
    return next(filter(None, map(_description, get_args(kind))), None)


def _reworded(error: msgspec.ValidationError, value: Any, kind: Any) -> str:
    bare = _bare(kind, value)
    if get_origin(bare) is Literal and isinstance(value, str):
        return unknown_name("such value as", value, map(str, get_args(bare)))
    given = (
        f'"{value[:60]}"' if isinstance(value, str) else _KINDS["array"] if isinstance(value, list) else ""
    )
    expected = re.match(r"Expected `(\w+)[^`]*`(.*?)(?:, got .*)?$", str(error))
    if expected is None:
        return f"{error}."
    wanted = _KINDS.get(expected[1], expected[1]) + expected[2]
    if "regex" in wanted:
        wanted = _description(kind) or wanted
    if isinstance(value, dict) and bare is str:
        return "this needs to be text. Quote it, since it holds `: ` or starts with {."
    return f"this needs {wanted}" + (f", not {given.partition(', as in')[0]}." if given and value else ".")
