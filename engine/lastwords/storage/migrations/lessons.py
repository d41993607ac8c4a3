"""Lesson files of format 1, whose note was scored against a search and whose summary was a list of topics."""

import re
from typing import Any

_SEARCHED = re.compile(r"(?<=\{)(shortest|floor)(?=[:}])|^(shortest|floor)$")


def upgraded_lesson(data: Any) -> Any:
    """Every key stays where it was, so that a mistake is still named by its line."""
    if data.get("format") != "1":
        return data
    data = data | {"format": "2"}
    if data.get("kind") == "compaction":
        return {"summary_size": "0"} | data
    if data.get("kind") == "note":
        return {"par": _first_phrases(data.get("facts"))} | data | {"slides": _by_par(data.get("slides"))}
    return data


def _first_phrases(facts: Any) -> str:
    try:
        return ", ".join(fact["match"][0] for fact in facts)
    except (TypeError, LookupError):  # checking the lesson will name the mistake
        return ""


def _by_par(value: Any) -> Any:
    """What named the search's note now names par, which is never unproved."""
    if isinstance(value, dict):
        return {_by_par(key): _by_par(each) for key, each in value.items() if key != "unproved"}
    if isinstance(value, list):
        return [_by_par(each) for each in value]
    return _SEARCHED.sub("par", value) if isinstance(value, str) else value
