"""A checklist and a progress log: all that a planner, a generator and an evaluator share."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec

from lastwords.reader import Reader
from lastwords.window.window import Message

Status = Literal["pending", "in_progress", "passed"]
Agent = Literal["main", "planner", "generator", "evaluator"]
"""Whose window is in use. Scripts and players call this a role; here `Role` is that of a message."""

FEATURE_LIST = "feature_list.json"
PROGRESS = "progress.txt"

_MARK = re.compile(r"feature (.+): (pending|in_progress|passed|first)")


class Feature(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`check` is the phrase that the evaluator must have seen, such as a line of test output."""

    id: Annotated[str, msgspec.Meta(min_length=1)]
    check: Annotated[str, msgspec.Meta(min_length=1)]
    title: str = ""
    files: tuple[str, ...] = ()
    status: Status = "pending"


class Clipboard(msgspec.Struct, frozen=True):
    features: tuple[Feature, ...] = ()
    progress: tuple[str, ...] = ()
    undone: int = 0

    def files(self) -> dict[str, str]:
        progress = {PROGRESS: "".join(f"{line}\n" for line in self.progress)}
        if not self.features:
            return progress if self.progress else {}
        rows = (
            {key: value for key, value in msgspec.to_builtins(each).items() if value}
            for each in self.features
        )
        lines = ",\n".join(json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
        return {FEATURE_LIST: f"[{lines}]\n"} | progress

    def feature(self, name: str) -> Feature:
        return next(each for each in self.features if each.id == name)

    def logged(self, text: str) -> "Clipboard":
        return msgspec.structs.replace(self, progress=(*self.progress, text))

    def planned(self, name: str) -> "Clipboard":
        return msgspec.structs.replace(
            self, features=tuple(sorted(self.features, key=lambda f: f.id != name))
        )

    def marked(self, name: str, status: Status) -> "Clipboard":
        reopened = self.feature(name).status == "passed" and status != "passed"
        features = (msgspec.structs.replace(f, status=status) if f.id == name else f for f in self.features)
        return Clipboard(tuple(features), self.progress, self.undone + reopened)

    def may_pass(self, name: str, agent: Agent, messages: Sequence[Message], reader: Reader) -> bool:
        feature = self.feature(name)
        texts = (each.content for each in messages)
        # The list names the check, and a mark may happen to: neither shows that it was run.
        evidence = (text for text in texts if not text.startswith(FEATURE_LIST) and not _MARK.fullmatch(text))
        return (
            agent == "evaluator"
            and feature.status == "in_progress"
            and any(name in _listed(each.content) for each in messages)
            and reader.mentions(evidence, feature.check)
        )


def mark_text(name: str, change: Status | Literal["first"]) -> str:
    return f"feature {name}: {change}"


def next_feature(task: Sequence[Feature], messages: Sequence[Message]) -> str:
    """The first item not passed, as the window has it. A window with no list starts the task from the top."""
    believed = {each.id: "pending" for each in task}
    for each in messages:
        believed = _listed(each.content) or believed
        if (mark := _MARK.fullmatch(each.content)) and mark[1] in believed:
            if mark[2] == "first":
                believed = {mark[1]: believed[mark[1]], **believed}
            else:
                believed[mark[1]] = mark[2]
    return next((name for name, status in believed.items() if status != "passed"), "")


def _listed(content: str) -> dict[str, str]:
    if not content.startswith(FEATURE_LIST):
        return {}
    try:
        features = msgspec.json.decode(content.removeprefix(FEATURE_LIST), type=list[Feature])
    except msgspec.DecodeError:  # cut short by a death, and so of no use
        return {}
    return {each.id: each.status for each in features}
