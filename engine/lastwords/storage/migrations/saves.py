"""Saves of formats 1 and 2, which held moves and no state. `steering` makes the moves again."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import Happening, Line
from lastwords.game.pack import Pack
from lastwords.game.record import Chapter, Record
from lastwords.window.tokens import Tokenizer

Checksums = dict[int, str]
"""For each choice among a chapter's moves, by its place: the checksum of the lines that came before it."""


class OldSave(NamedTuple):
    """`checksums` has the finished chapters' and then the current one's."""

    format: int
    checksums: list[Checksums]


class Converted(NamedTuple):
    """`corrections` counts the verdicts that the game had and today's reader does not give."""

    record: Record
    corrections: int


def set_apart(data: dict[str, Any]) -> OldSave:
    """Take out of a save's keys what today's moves do not have."""
    finished = data.get("finished")
    chapters = [*(finished if isinstance(finished, list) else []), data.get("current")]
    return OldSave(data["format"], [_checksums_out_of(chapter) for chapter in chapters])


def converted(pack: Pack, tokenizer: Tokenizer, record: Record, old: OldSave) -> Converted:
    """Any moves that cannot be made stay after the last moment, and are reported when the game is opened."""
    from lastwords.storage.migrations.steering import Steering  # only an old save needs it

    def steering(chapter: Chapter, checksums: Checksums) -> Steering:
        config = EpisodeConfig(pack, tokenizer, chapter.start.episode, record.budget)
        return Steering(config, chapter, checksums, old.format, record.endings)

    def with_moments(chapter: Chapter, checksums: Checksums) -> Chapter:
        """A finished episode's transcript stands. Its carries are stored too, if it plays the same again."""
        try:
            again = steering(chapter, checksums).chapter()
        except LastWordsError:
            return chapter
        is_same = _lines(again.transcript) == _lines(chapter.transcript) and again.moves == chapter.moves
        return again if is_same else chapter

    current = steering(record.current, old.checksums[-1])
    finished = tuple(map(with_moments, record.finished, old.checksums))
    return Converted(replace(record, current=current.chapter(), finished=finished), current.corrections)


def _checksums_out_of(chapter: Any) -> Checksums:
    moves = chapter.get("moves") if isinstance(chapter, dict) else None
    checksums = {}
    for index, move in enumerate(moves if isinstance(moves, list) else []):
        if isinstance(move, dict):
            move.pop("twins", None)
            if "after" in move:
                checksums[index] = str(move.pop("after"))
    return checksums


def _lines(transcript: tuple[Happening, ...]) -> list[tuple[str, int]]:
    return [(each.text, each.tokens) for each in transcript if isinstance(each, Line)]
