"""YAML as plain data, within limits, with the line of every key.

Built from the parser's events, because PyYAML's loaders recurse without bound, expand any alias bomb, let a
repeated key win in silence and read `no` as false.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from lastwords.errors import LastWordsError

KeyPath = tuple[str | int, ...]

DEEPEST = 40
MOST_VALUES = 2_000_000
MOST_ALIASED = 100_000
MOST_ALIASED_TEXT = 4_000_000

_LIMITS = f"the limits are {DEEPEST} levels and {MOST_VALUES:,} values"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INDENT = re.compile(r"^[ \t\xa0]+", re.MULTILINE)
_HARD_SPACE = re.compile(r"(?<=[:,-])\xa0")
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_PLAINLY_A_COMMENT = re.compile(r"(  |\t)# .*")
_COLOUR = re.compile(r"\s*(#\w+)")
_KEY_WITH_TEXT = re.compile(r"( *(?:- +)?)([\w-]+): +[^\s#|>].*\n( +)[\w-]+:(?: .*)?")
_TWO_COLONS = re.compile(r"""[ -]*([\w-]+): +(\w[^"#\\]{0,100}: [^"#\\]{1,100})""")
_ABSENT = object()


class Document(NamedTuple):
    name: str
    data: Any
    lines: dict[KeyPath, int]

    def line_of(self, path: KeyPath) -> int:
        """The line of this key, or of the nearest one above it that exists."""
        return next((self.lines[path[:n]] for n in range(len(path), 0, -1) if path[:n] in self.lines), 1)


def parse_yaml(
    text: str,
    name: str,
    plain: Callable[[str, KeyPath], object] = lambda text, _: text,
    as_typed: str | None = None,
) -> Document:
    """Every scalar is text, unless it is unquoted and `plain` makes something else of it.

    Under the top key `as_typed`, unquoted text keeps what YAML would drop: `#14`, `!urgent`, `&c`.
    """
    try:
        return _Builder(text, name, plain, as_typed).build()
    except (yaml.YAMLError, _NotAMapping) as error:
        spaced = _with_plain_spaces(text)
        if spaced != text:
            return parse_yaml(spaced, name, plain, as_typed)
        raise LastWordsError(_explain(error, text, name)) from None


def yes_or_no(text: str) -> bool | str:
    """For the keys that are switches; anywhere else these are words."""
    return {"yes": True, "on": True, "no": False, "off": False}.get(text.lower(), text.lower())


def _with_plain_spaces(text: str) -> str:
    """Hard spaces are meant as spaces. So are tabs, unless mixed with spaces, when their width is a guess."""
    text = _HARD_SPACE.sub(" ", _INDENT.sub(lambda run: run[0].replace("\xa0", " "), text))
    return text if "\n " in text else _INDENT.sub(lambda run: run[0].expandtabs(2), text)


class _NotAMapping(Exception):
    """A key that starts with a hard space is indentation that YAML did not see."""


class _Builder:
    def __init__(
        self, text: str, name: str, plain: Callable[[str, KeyPath], object], as_typed: str | None
    ) -> None:
        self._text = text
        self._as_typed = as_typed
        self._name = name
        self._plain = plain
        self._lines: dict[KeyPath, int] = {}
        self._anchors: dict[str, tuple[object, int, int]] = {}
        self._count = 0
        self._aliased = 0
        self._characters = 0
        self._aliased_characters = 0

    def build(self) -> Document:
        self._events: Iterator[Any] = yaml.parse(self._text, _LOADER)
        roots = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (root := self._value(event, ())) is not _ABSENT:
                roots.append(root)
                if len(roots) > 1:
                    raise self._refusal(event, "a second document starts here. Remove the `---` above it")
        return Document(self._name, roots[0] if roots else None, self._lines)

    def _value(self, event: Any, path: KeyPath) -> object:
        before, characters_before = self._count, self._characters
        self._count += 1
        if len(path) > DEEPEST or before > MOST_VALUES:
            raise self._refusal(event, _LIMITS)
        value: object
        if isinstance(event, yaml.ScalarEvent):
            if "\xa0" in event.value and not event.style and _HARD_SPACE.search(event.value):
                raise _NotAMapping
            text = self._typed(event, path) if path[:1] == (self._as_typed,) else event.value
            if not text and len(path) > 1 and path[0] == "theme":
                text = self._colour_after(event)
            self._characters += len(text)
            value = text if event.style else self._plain(text, path) if text else _ABSENT
        elif isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(path)
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before, self._characters - characters_before)
        return value

    def _typed(self, event: Any, path: KeyPath) -> str:
        if event.style or (len(path) == 1 and event.value in ("", "null")):
            return str(event.value)
        start, end = event.start_mark, event.end_mark
        line = "".join(self._text_lines[end.line : end.line + 1])
        text = line[start.column : end.column] if start.line == end.line else event.value
        rest = line[end.column :] if line[end.column :].lstrip().startswith("#") else ""
        return (text + _PLAINLY_A_COMMENT.sub("", rest)).strip()

    def _colour_after(self, event: Any) -> str:
        """YAML takes an unquoted colour for a comment."""
        line = "".join(self._text_lines[event.end_mark.line : event.end_mark.line + 1])
        colour = _COLOUR.match(line, event.end_mark.column)
        return colour[1] if colour else ""

    @cached_property
    def _text_lines(self) -> list[str]:
        return _LINE_BREAK.split(self._text)

    def _alias(self, event: Any) -> object:
        if event.anchor not in self._anchors:
            raise self._refusal(
                event, f"*{event.anchor} is not defined above. To start text with *, quote it"
            )
        value, size, characters = self._anchors[event.anchor]
        self._characters += characters
        self._aliased_characters += characters
        self._count += size
        self._aliased += size
        if self._aliased > MOST_ALIASED or self._aliased_characters > MOST_ALIASED_TEXT:
            limit = f"{MOST_ALIASED:,} values or {MOST_ALIASED_TEXT:,} characters"
            raise self._refusal(event, f"aliases expand to more than the limit of {limit}")
        return value

    def _sequence(self, path: KeyPath) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            here = (*path, len(items))
            self._lines[here] = event.start_mark.line + 1
            if (item := self._value(event, here)) is not _ABSENT:
                items.append(item)
        return items

    def _mapping(self, path: KeyPath) -> dict[str, object]:
        own: dict[str, object] = {}
        merged: dict[str, object] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "a key must be plain text. To start text with { or [, quote it")
            key = event.value
            self._characters += len(key)
            if not event.style and (key.startswith("\xa0") or _HARD_SPACE.search(key)):
                raise _NotAMapping
            if key in own:
                raise self._refusal(event, f"the key `{key}` is given twice. Remove one")
            self._lines[*path, key] = event.start_mark.line + 1  # type: ignore[union-attr]
            value = self._value(next(self._events), (*path, key))
            if key == "<<" and not event.style and isinstance(value, dict):
                merged |= value
            elif value is not _ABSENT:
                own[key] = value
        return merged | own if merged else own

    def _refusal(self, event: Any, problem: str) -> LastWordsError:
        return LastWordsError(f"{self._name}:{event.start_mark.line + 1}: {problem}.")


def _explain(error: Exception, text: str, name: str) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may meet its own limit first
            return f"{name}:{error.problem_mark.line + 1}: {_LIMITS}."
        error_line = "".join(text.split("\n")[error.problem_mark.line :][:1])
        if error_line.lstrip(" ").startswith("\t"):
            return f"{name}:{error.problem_mark.line + 1}: this line is indented with a tab. Use spaces."
        is_stray_key = "mapping values" in str(error.problem)
        if is_stray_key and (advice := _advice_on_stray_key(text, error.problem_mark.line)):
            return f"{name}:{error.problem_mark.line + 1}: {advice}"
        start = error.context_mark
        opened = f" (in what starts on line {start.line + 1})" if start else ""
        return (
            f"{name}:{error.problem_mark.line + 1}: this is not valid YAML: {error.problem}{opened}. "
            "Check the indentation, and quote text that holds `: ` or starts with a sign."
        )
    control = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
    line = text.count("\n", 0, control.start()) + 1 if control else 1
    what = f"the control character U+{ord(control[0]):04X}" if control else "a character"
    return f"{name}:{line}: YAML does not allow {what} here. Remove it."


def _advice_on_stray_key(text: str, line: int) -> str:
    """For a key under one that has its value already, and for a colon in a text. Otherwise empty."""
    written = [each for each in _LINE_BREAK.split(text)[: line + 1] if each.strip()]
    above = _KEY_WITH_TEXT.fullmatch("\n".join(written[-2:]))
    if above and len(above[3]) > len(above[1]):
        return (
            f"no key can stand under `{above[2]}`, which has text on its own line. "
            "Line this up with it, or move that text down to a key such as `says:`."
        )
    if two := _TWO_COLONS.fullmatch("".join(written[-1:]).rstrip()):
        mended = f'{two[1]}: "{two[2]}"'
        return f"this is not valid YAML, since its text holds `: `. Put the text in quotes: `{mended}`."
    return ""
