"""Which story and edition a save is of."""

from lastwords.errors import LastWordsError
from lastwords.game.identity import episode_unchanged, renumbered
from lastwords.game.record import Record
from lastwords.storage.packs.format import StoredPack


def same_ifid(one: str, other: str) -> bool:
    return one.strip().casefold() == other.strip().casefold() != ""


def is_save_of(pack: StoredPack, record: Record) -> bool:
    """By the `ifid` if both have one, and otherwise by the title."""
    if record.ifid and pack.spec.ifid:
        return same_ifid(record.ifid, pack.spec.ifid)
    return has_title(pack, record.pack, record.edition)


def has_title(pack: StoredPack, title: str, edition: int) -> bool:
    return title == pack.spec.title or title == _kept(pack, edition).spec.title


def edition_for(pack: StoredPack, record: Record, name: str = "save") -> StoredPack:
    """The edition that the game began on; or the newest, if the pack has not kept that one."""
    if record.edition > pack.spec.edition:
        raise LastWordsError(
            f"{name}: this game is of edition {record.edition} of {pack.spec.title}, and this pack is "
            f"edition {pack.spec.edition}. Play the newer pack, or add --new to set the game aside."
        )
    return _kept(pack, record.edition)


def as_numbered_now(pack: StoredPack, record: Record) -> Record:
    return renumbered(pack, record)[0]


def was_played_on(pack: StoredPack, record: Record) -> bool:
    """Whether the pack has the very episode that the game is in."""
    return episode_unchanged(_kept(pack, record.edition), record) is not None


def _kept(pack: StoredPack, edition: int) -> StoredPack:
    return pack.edition(edition) if edition in pack.earlier else pack
