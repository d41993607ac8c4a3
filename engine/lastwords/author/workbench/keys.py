"""Changing one thing in the text of story.yaml, so that the author's comments and layout stay."""

import json
import re
from typing import Any

import yaml

from lastwords.errors import LastWordsError
from lastwords.storage.packs.files import KEYS
from lastwords.storage.yaml_text import KeyPath, parse_yaml

Value = str | int | list[str] | dict[str, Any] | None

_PLAIN = re.compile(r"\w[\w ./-]*\w|\w")


def with_key(text: str, path: KeyPath, value: Value) -> str:
    """None removes the key. The keys above the last must be there already."""
    changed = _with_key(text, path, value)
    wanted = json.loads(json.dumps(parse_yaml(text, KEYS).data))  # a copy in which no alias is shared
    mapping: Any = wanted
    for step in path[:-1]:
        mapping = mapping[step]
    if value is None:
        mapping.pop(path[-1], None)
    else:
        mapping[path[-1]] = _as_read(value)
    if parse_yaml(changed, KEYS).data != wanted:  # as when the key is an alias of another
        raise _by_hand()
    return changed


def with_word(text: str, path: KeyPath, word: str) -> str:
    """At the end of a list that has items already."""
    words, item = _node_at(text, path, yaml.SequenceNode), _on_one_line(word)
    return _with_item(text, words, item if words.flow_style else f"- {item}", words.start_mark.column)


def with_episode(text: str, file: str) -> str:
    """The new one is the last."""
    episodes = _node_at(text, ("episodes",), yaml.SequenceNode)
    item = f"file: {_on_one_line(file)}"
    item = f"{{{item}}}" if episodes.flow_style else f"- {item}"
    return _with_item(text, episodes, item, episodes.start_mark.column)


def _with_key(text: str, path: KeyPath, value: Value) -> str:
    mapping = _node_at(text, path[:-1], yaml.MappingNode)
    names = [key.value for key, _ in mapping.value]
    indent = mapping.value[0][0].start_mark.column
    written = f" {_on_one_line(value)}" if mapping.flow_style else _as_block(value, indent)
    if path[-1] not in names:
        return (
            text
            if value is None
            else _with_item(text, mapping, f"{_on_one_line(path[-1])}:{written}", indent)
        )
    key, old = mapping.value[names.index(path[-1])]
    if value is None:
        return _without(text, mapping, names.index(path[-1]))
    if isinstance(value, dict) and value and isinstance(old, yaml.MappingNode) and old.value:
        removed = {name.value: None for name, _ in old.value if name.value not in value}
        for name, each in (value | removed).items():
            text = _with_key(text, (*path, name), each)
        return text
    if old.value == _as_read(value):
        return text
    after_key = text.index(":", key.end_mark.index) + 1
    return _checked(f"{text[:after_key]}{written}{text[max(after_key, _end_of(text, old)) :]}")


def _without(text: str, mapping: yaml.CollectionNode, index: int) -> str:
    key, value = mapping.value[index]
    start, end = key.start_mark.index, _end_of(text, value)
    if not mapping.flow_style:
        start, end = text.rfind("\n", 0, start) + 1, (text + "\n").index("\n", end) + 1
    elif index:
        start = _end_of(text, mapping.value[index - 1][1])
    elif len(mapping.value) > 1:
        end = mapping.value[1][0].start_mark.index
    return _checked(text[:start] + text[end:])


def _with_item(text: str, collection: yaml.CollectionNode, item: str, indent: int) -> str:
    at = _end_of(text, _last_of(collection))
    if collection.flow_style:
        return _checked(f"{text[:at]}, {item}{text[at:]}")
    at = (text + "\n").index("\n", at)
    return _checked(f"{text[:at]}\n{' ' * indent}{item}{text[at:]}")


def _node_at(text: str, path: KeyPath, kind: type[yaml.CollectionNode]) -> yaml.CollectionNode:
    parse_yaml(text, KEYS)  # which has limits, and says what is wrong in plain words
    try:
        node: Any = yaml.compose(text, yaml.SafeLoader)
        for step in path:
            if isinstance(step, int):
                node = node.value[step]
            else:
                node = {key.value: value for key, value in node.value}[step]
    except (yaml.YAMLError, LookupError, AttributeError, TypeError, ValueError):
        raise _by_hand() from None
    if not (isinstance(node, kind) and node.value):
        raise _by_hand()
    return node


def _last_of(collection: yaml.CollectionNode) -> yaml.Node:
    last = collection.value[-1]
    node: yaml.Node = last[1] if isinstance(last, tuple) else last
    return node


def _end_of(text: str, node: yaml.Node) -> int:
    """YAML ends a block where the next one starts, which is after any comments between the two."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end_of(text, _last_of(node))
    return len(text[: node.end_mark.index].rstrip())


def _as_block(value: Value, indent: int) -> str:
    """What follows the colon of a key that stands at `indent`."""
    if not (isinstance(value, dict) and value):
        return f" {_on_one_line(value)}"
    margin = "\n" + " " * (indent + 2)
    return "".join(
        f"{margin}{_on_one_line(name)}:{_as_block(each, indent + 2)}" for name, each in value.items()
    )


def _on_one_line(value: Value) -> str:
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=False)


def _as_read(value: Value) -> object:
    """Every value of story.yaml is first read as text."""
    if isinstance(value, list):
        return value
    return {name: _as_read(each) for name, each in value.items()} if isinstance(value, dict) else str(value)


def _checked(text: str) -> str:
    try:
        parse_yaml(text, KEYS)
    except LastWordsError:
        raise _by_hand() from None
    return text


def _by_hand() -> LastWordsError:
    return LastWordsError(f"{KEYS} is laid out in a way that the workbench cannot change. Edit it by hand.")
