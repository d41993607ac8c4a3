"""Which episode a game is in, once the author has renamed, added and reordered episodes."""

from collections.abc import Iterable

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.events import EpisodeStart
from lastwords.game.pack import Pack
from lastwords.game.record import Chapter, Checkpoint, Record

_NEIGHBOURS = 3  # an episode and those on either side


def renumbered(pack: Pack, record: Record) -> tuple[Record, bool]:
    """Each episode under the number that it has now; and False if the current one is nowhere to be found."""
    start = record.current.start
    number = named = _with_id(pack, start)
    if named is None:
        number = episode_unchanged(pack, record)
    elif not pack.episode(named).id:  # the files may have been numbered anew
        number = _with_fingerprint(pack, record, _nearest_first(pack, named)[:_NEIGHBOURS]) or named
    shift = (number or start.episode) - start.episode

    def moved(each: Checkpoint, title: str = "") -> Checkpoint:
        numbers = _nearest_first(pack, each.episode) if shift and title and not each.id else []
        titled = next((n for n in numbers if pack.title_of(n) == title), None)
        by_id = _with_id(pack, each) if named in (None, number) else None
        now = by_id or titled or (each.episode + shift if each.episode > start.episode else each.episode)
        return each if now == each.episode else replace(each, episode=now)

    def finished(chapter: Chapter) -> Chapter:
        title = next((each.title for each in chapter.transcript if isinstance(each, EpisodeStart)), "")
        now = moved(chapter.start, title)
        return chapter if now is chapter.start else replace(chapter, start=now)

    return replace(
        record,
        current=replace(record.current, start=replace(start, episode=start.episode + shift)),
        finished=tuple(map(finished, record.finished)),
        later=tuple(map(moved, record.later)),
    ), number is not None or not start.id


def episode_unchanged(pack: Pack, record: Record) -> int | None:
    """The episode that has the game's fingerprint, wherever it stands and whatever its file is called."""
    return _with_fingerprint(pack, record, _nearest_first(pack, record.current.start.episode))


def _nearest_first(pack: Pack, number: int) -> list[int]:
    return sorted(range(1, len(pack.spec.episodes) + 1), key=lambda each: (abs(each - number), -each))


def _with_id(pack: Pack, start: Checkpoint) -> int | None:
    """An episode with no `id` goes by its file, and is still found after it has been given one."""
    numbers = _nearest_first(pack, start.episode) if start.id else []
    found = (n for key in ("id", "file") for n in numbers if getattr(pack.episode(n), key) == start.id)
    return next(found, None)


def _with_fingerprint(pack: Pack, record: Record, numbers: Iterable[int]) -> int | None:
    for number in numbers if record.script else ():
        try:
            if pack.fingerprint(number) == record.script:
                return number
        except LastWordsError:
            continue  # a broken episode is reported when it is played
    return None
