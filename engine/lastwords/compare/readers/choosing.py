"""Picking one conversation from a file of several, without holding them all in memory."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from lastwords.compare.readers.records import Object, Record, count_at, text_at, time_at
from lastwords.compare.transcript import Transcript
from lastwords.errors import LastWordsError
from lastwords.text import normalized, plural

_LAST_DATE = 32_000_000_000  # seconds: about the year 3000
_LONGEST_TITLE = 60
_MATCHES_SHOWN = 10


class Listed(NamedTuple):
    number: int
    title: str
    updated: float = 0

    def __str__(self) -> str:
        date = f"{datetime.fromtimestamp(self.updated, UTC):%Y-%m-%d}  " if self.updated else ""
        return f"{self.number:>4}  {date}{' '.join(self.title.split()) or '(no title)'}"


def listed(number: int, value: Object) -> Listed:
    time = value.get("update_time") or value.get("create_time") or value.get("createdAt")
    if date := time_at(value, "updated_at") or time_at(value, "created_at"):
        time = date + count_at(value, "order") / 1e6  # the conversations of one run of aider share its date
    updated = time if isinstance(time, int | float) and 0 < time < _LAST_DATE * 1000 else 0
    if updated > _LAST_DATE:
        updated /= 1000  # it was in milliseconds
    title = text_at(value, "title") or text_at(value, "name") or text_at(value, "instance_id")
    return Listed(number, title or _first_question(value), updated)


def choose(conversations: Iterable[Record], wanted: str | None, transcript: Transcript) -> Record:
    """By number, by title or by part of one; otherwise the latest. A remark tells of the choice."""
    name, sought = transcript.name, normalized(wanted or "", "NFC").strip().casefold()
    best: tuple[tuple[int, bool, float], Record, Listed] | None = None
    matches: dict[int, list[Listed]] = {}
    total = 0
    for total, record in enumerate(conversations, 1):
        entry = listed(total, record.value)
        title = normalized(entry.title, "NFC").casefold()
        if closeness := _closeness(sought, total, title):
            matches.setdefault(closeness, []).append(entry)
            if best is None or (closeness, _has_talk(record), entry.updated) > best[0]:
                best = (closeness, _has_talk(record), entry.updated), record, entry
    if best is None:
        raise LastWordsError(
            f'{name}: there is no conversation "{wanted}" among its {total:,}. See them with --list.'
        )
    (closeness, *_), record, entry = best
    if sought and len(rivals := matches[closeness]) > 1:
        lines = "\n".join(map(str, rivals[:_MATCHES_SHOWN]))
        raise LastWordsError(
            f'{name}: "{wanted}" fits {plural(len(rivals), "conversation")}. Give its number:\n{lines}'
        )
    remark = f"This is conversation {entry.number:,} of {total:,}"
    if not sought:
        if entry.updated:
            remark += ", the latest"
        remark += ". See the others with --list, and pick one with --conversation"
    if total > 1:
        transcript.remarks.append(f"{remark}.")
    return record


def _closeness(sought: str, number: int, title: str) -> int:
    """Its number is best, then its title, then a part of that."""
    if sought == str(number):
        return 3
    if sought and sought == title:
        return 2
    return 1 if sought in title and not sought.isdigit() else 0


def _has_talk(record: Record) -> bool:
    """Exports keep conversations that were opened and never used."""
    return all(record.value.get(key) != [] for key in ("chat_messages", "conversations", "messages"))


def _first_question(value: Object) -> str:
    messages = value.get("messages") or value.get("conversations")
    for each in messages if isinstance(messages, list) else ():
        if isinstance(each, dict) and each.get("role", each.get("from")) in ("user", "human"):
            return (text_at(each, "content") or text_at(each, "value"))[:_LONGEST_TITLE]
    return ""
