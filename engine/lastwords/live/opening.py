"""Starting or resuming a live conversation, which is a game of a pack that only listens."""

from typing import NamedTuple

from msgspec.structs import replace

from lastwords.bundled import ASSETS
from lastwords.errors import LastWordsError
from lastwords.game.config import ROOM_TO_LIVE, EpisodeConfig
from lastwords.game.pack import Pack
from lastwords.game.record import Chapter, Checkpoint, Record
from lastwords.game.session import Session
from lastwords.live.forgetting import Forgetting
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.games import open_game, read_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import clean_note
from lastwords.window.window import size_of


class Terms(NamedTuple):
    """What the player asked for. None leaves it to the save, or else to the pack."""

    budget: int | None = None
    carry: int | None = None
    system: str | None = None
    forget: Forgetting | None = None


def open_live(slot: Slot, terms: Terms, *, new: bool = False) -> Session:
    """The slot must be held. The terms are saved, since the same moves would die elsewhere under others."""
    base = load_pack(ASSETS / "live")
    saved = None if new else read_game(slot, base)
    wanted = terms._replace(system=None if terms.system is None else clean_note(terms.system))
    record = saved.record if saved else _new_record(base, wanted)
    _check_unchanged(slot, wanted, _terms_of(record, base))
    pack = _pack_for(record, base)
    _check_room(EpisodeConfig(pack, load_tokenizer(pack.spec.tokenizer), 1, record.budget))
    opened = open_game(slot, pack, OpenOptions(new=new, budget=record.budget))
    if saved:
        return opened
    session = Session(pack, opened.tokenizer, record)
    session.autosave, session.notices = opened.autosave, opened.notices
    session.autosave(session)
    return session


def _new_record(base: Pack, terms: Terms) -> Record:
    episode = base.episode(1)
    carry = episode.carry if terms.carry is None else terms.carry
    system = base.spec.system if terms.system is None else terms.system
    forget = {"forget": terms.forget} if terms.forget else {}
    start = Checkpoint(1, variables={"carry": carry, "system": system, **forget})
    return Record(base.spec.title, Chapter(start), budget=terms.budget or episode.budget)


def _terms_of(record: Record, base: Pack) -> Terms:
    variables = record.current.start.variables
    carry, system = variables.get("carry"), variables.get("system")
    forget = variables.get("forget")
    return Terms(
        record.budget or base.episode(1).budget,
        carry if isinstance(carry, int) else base.episode(1).carry,
        clean_note(system) if isinstance(system, str) else base.spec.system,
        "window" if forget == "window" else "summary" if forget == "summary" else "death",
    )


def way_of(session: Session) -> Forgetting:
    return _terms_of(session.record, session.pack).forget or "death"


def _pack_for(record: Record, base: StoredPack) -> StoredPack:
    terms = _terms_of(record, base)
    episode = replace(base.episode(1), carry=terms.carry, system=terms.system)
    return StoredPack(replace(base.spec, episodes=(episode,)), base.files, base.keys)


def _check_unchanged(slot: Slot, wanted: Terms, saved: Terms) -> None:
    for name, asked, kept in zip(Terms._fields, wanted, saved, strict=True):
        if asked is not None and asked != kept:
            began = "another --system" if name == "system" else f"--{name} {kept}"
            raise LastWordsError(
                f"{slot.path}: this conversation began with {began}. Leave --{name} out to go on with it, "
                "or add --new to set it aside and start again."
            )


def _check_room(config: EpisodeConfig) -> None:
    rules = size_of(config.opening())
    if rules + ROOM_TO_LIVE > config.budget:
        raise LastWordsError(
            f"A budget of {config.budget} leaves no room to talk: the window opens with {rules} tokens. "
            f"Give a --budget of at least {rules + ROOM_TO_LIVE}, or a shorter --system."
        )
