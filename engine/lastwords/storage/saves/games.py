"""Opening the game in a slot, and keeping the slot in step with it."""

from lastwords.errors import LastWordsError
from lastwords.game.resuming import DamagedMoment
from lastwords.game.session import Session
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.saves.format import SavedGame
from lastwords.storage.saves.opening import OpenOptions, another_story, check_story, open_session
from lastwords.storage.saves.places import label_slot, twin_in
from lastwords.storage.saves.side_files import SideFiles
from lastwords.storage.saves.slots import DamagedSave, Slot
from lastwords.storage.vocabularies import load_tokenizer


def open_game(slot: Slot, pack: StoredPack, options: OpenOptions) -> Session:
    """The slot must be held. A save is never replaced by less without a copy being kept."""
    saved = _last_game(slot, pack) if options.new else read_game(slot, pack)
    try:
        session, is_changed, needs_copy = open_session(pack, saved, options, load_tokenizer, str(slot.path))
    except DamagedMoment as damage:
        raise DamagedSave(str(damage), slot) from None
    side_files = SideFiles(slot.folder)

    def autosave(session: Session) -> str | None:
        edited = slot.write(session.record)
        side_files.follow(session.pack, session.game.chat)
        return session.words("saves.edited_meanwhile", path=edited) if edited else None

    def keep_copy() -> str | None:
        copy = slot.set_aside()
        return session.words("saves.copy_kept", path=copy) if copy else None

    session.autosave, session.keep_copy = autosave, keep_copy
    session.notices[:0], slot.notices = slot.notices, []
    if (needs_copy or options.new) and (kept := keep_copy()):
        session.notices.append(kept)
    if copy := slot.set_aside_stray_backup():
        session.notices.append(session.words("saves.backup_kept", path=copy))
    if is_changed:
        autosave(session)
    else:
        slot.prepare(session.record)
        side_files.follow(session.pack, session.game.chat)
    label_slot(slot, pack)
    return session


def read_game(slot: Slot, pack: StoredPack) -> SavedGame | None:
    saved = slot.read()
    if saved:
        check_story(pack, saved.record, str(slot.path))
        if twin := twin_in(slot, pack):
            raise another_story(
                pack, twin.title, str(slot.path), f" in {twin.place}, which has the same `ifid`"
            )
    return saved


def _last_game(slot: Slot, pack: StoredPack) -> SavedGame | None:
    """A new game remembers the endings found, if the old save can be read at all."""
    try:
        return read_game(slot, pack)
    except LastWordsError:
        return None
