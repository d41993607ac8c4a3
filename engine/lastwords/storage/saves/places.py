"""Finding a story's save in the saves folder, wherever the pack has been moved to."""

import contextlib
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from lastwords.errors import LastWordsError
from lastwords.game.record import Record
from lastwords.storage.files import MEGABYTE, read_bytes, write_atomically
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.identity import has_title, same_ifid, was_played_on
from lastwords.storage.saves.slots import LABEL, Slot, default_save, saves_folder

_OWN_NAME = re.compile(r"(.*-[0-9a-f]{8}|season-one)(-\d+)?\.yaml")  # not a copy, or one named by hand


class Label(msgspec.Struct, frozen=True):
    """Whose save a slot holds, and where that pack is. The save itself names no path."""

    title: str = ""
    ifid: str = ""
    edition: int = 1
    place: str = ""


def slot_for(pack: StoredPack) -> Slot:
    """The story's own slot. Its `notices` say if that is not what the player might expect."""
    spec, by_path = pack.spec, default_save(Path(pack.place))
    first = Slot(by_path).path
    labels = {slot: _label_of(slot) for slot in sorted(_slots(), key=lambda slot: slot.path != first)}
    twins = {slot: label for slot, label in labels.items() if twin_in(slot, pack)}

    def is_own(slot: Slot, label: Label) -> bool:
        if label.ifid and spec.ifid:
            return same_ifid(label.ifid, spec.ifid) and slot not in twins
        return label.place == pack.place or (slot.path == first and not _is_still_there(label))

    own = (slot for slot, label in labels.items() if is_own(slot, label))
    found = next(own, None) or _left_behind(pack, labels, by_path)
    found.notices += [
        pack.words("saves.same_ifid", title=spec.title, other=twin.title, place=twin.place)
        for twin in twins.values()
    ]
    return found


def twin_in(slot: Slot, pack: StoredPack) -> Label | None:
    """The slot's story, if it has this one's `ifid` but is another, and not this one under a new title."""
    label = _label_of(slot)
    if not same_ifid(label.ifid, pack.spec.ifid):
        return None
    if label.place == pack.place or has_title(pack, label.title, label.edition):
        return None
    with contextlib.suppress(LastWordsError):
        if load_pack(Path(label.place)).spec.title == label.title:
            return label
    record = _record_in(slot)
    ids = {episode.id for episode in pack.spec.episodes} - {""}
    return None if record and (record.current.start.id in ids or was_played_on(pack, record)) else label


def label_slot(slot: Slot, pack: StoredPack) -> None:
    """The slot must be held. Without a label, it is still found by the pack's path."""
    if not pack.place:
        return
    label, last = Label(pack.spec.title, pack.spec.ifid, pack.spec.edition, pack.place), _label_of(slot)
    # Trying a zip or a copy does not make it the story's home, where a new title is still the same story.
    is_visit = last.place != pack.place and same_ifid(last.ifid, label.ifid) and last.title == label.title
    if label != last and not (is_visit and last.place and os.path.isdir(last.place)):  # noqa: PTH112
        with contextlib.suppress(OSError, UnicodeError):
            write_atomically(slot.folder / LABEL, msgspec.json.encode(label))


def title_in(save: Path) -> str | None:
    """The story that a save is of, if it can be read."""
    record = _record_in(Slot(save))
    return record.pack if record else None


def _left_behind(pack: StoredPack, labels: dict[Slot, Label], by_path: Path) -> Slot:
    """With no `ifid`, a game is this pack's if it was played on the same script, in a place now gone."""
    notices = []
    for slot, label in labels.items():
        if label.ifid and pack.spec.ifid:
            is_akin = label.place == pack.place and label.title == pack.spec.title
        else:
            is_akin = not label.title or has_title(pack, label.title, label.edition)
        record = _record_in(slot) if is_akin else None
        if not record or not has_title(pack, record.pack, record.edition):
            continue
        if record.ifid and pack.spec.ifid and not same_ifid(record.ifid, pack.spec.ifid):
            if label.ifid:
                notices.append(pack.words("saves.other_ifid", path=slot.path))
        elif same_ifid(record.ifid, pack.spec.ifid):
            return slot
        elif not _is_still_there(label) and was_played_on(pack, record):
            slot.notices.append(pack.words("saves.followed", path=slot.path))
            return slot
        else:
            notices.append(pack.words("saves.elsewhere", path=slot.path))
    others = (by_path.with_stem(f"{by_path.stem}-{number}") for number in itertools.count(2))
    slot = Slot(next(path for path in itertools.chain([by_path], others) if not path.is_file()))
    slot.notices += notices[:1]
    return slot


def _is_still_there(label: Label) -> bool:
    return os.path.exists(label.place)  # noqa: PTH110  (it is False, not an error, for an empty or bad path)


def _slots() -> Iterator[Slot]:
    """The latest first."""
    played = []
    for path in saves_folder().glob("*.yaml"):
        with contextlib.suppress(OSError):
            if _OWN_NAME.fullmatch(path.name) and path.is_file():
                played.append((-path.stat().st_mtime, path))
    return (Slot(path) for _, path in sorted(played))


def _label_of(slot: Slot) -> Label:
    try:
        return msgspec.json.decode(read_bytes(slot.folder / LABEL, MEGABYTE), type=Label)
    except (LastWordsError, ValueError, msgspec.DecodeError, RecursionError):
        return Label()


def _record_in(slot: Slot) -> Record | None:
    with contextlib.suppress(LastWordsError):
        return saved.record if (saved := slot.read()) else None
    return None
