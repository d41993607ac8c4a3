"""Starting a game, or resuming a saved one on the edition that it began on. Nothing here needs a disk."""

import random
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.fingerprint import is_unchanged
from lastwords.game.game import OverAllowance, check_allowance
from lastwords.game.identity import renumbered
from lastwords.game.pack import Pack
from lastwords.game.record import Record, new_record
from lastwords.game.replay import with_memory
from lastwords.game.session import Session
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.saves.format import SavedGame
from lastwords.storage.saves.identity import edition_for, is_save_of
from lastwords.window.tokens import Tokenizer

NEWEST = 0

_SEEDS = 1_000_000  # few enough digits to type after --seed


class Wishes(NamedTuple):
    """What the player asked for. With `again`, `episode` starts afresh even if the save is in it.

    With `fresh`, a new game that is given no `seed` rolls one; otherwise it has seed 0.
    A game on any edition but the `edition` named, which may be `NEWEST`, gives way to a new one.
    """

    new: bool = False
    episode: int | None = None
    budget: int | None = None
    seed: int | None = None
    again: bool = False
    edition: int | None = None
    fresh: bool = False


class Opened(NamedTuple):
    """If it `is_changed`, the session needs saving at once; if it `loses_moves`, keep the old save first."""

    session: Session
    is_changed: bool
    loses_moves: bool


def open_session(
    pack: Pack,
    saved: SavedGame | None,
    wishes: Wishes,
    tokenizer: Callable[[str], Tokenizer],
    name: str = "save",
) -> Opened:
    """`tokenizer` gives one by its vocabulary's name. `name` is what messages call the save."""
    wishes = wishes._replace(edition=pack.spec.edition) if wishes.edition == NEWEST else wishes
    if saved and not wishes.new:
        check_story(pack, saved.record, name)
    if saved is None or wishes.new or wishes.edition not in (None, saved.record.edition):
        story = pack if wishes.edition is None else _edition(pack, wishes.edition)
        record = _new_game(story, wishes, saved.record if saved and is_save_of(pack, saved.record) else None)
        record = replace(record, newest=pack.spec.edition if story is not pack else 0)
        return Opened(Session(story, tokenizer(story.spec.tokenizer), record), True, saved is not None)

    story = edition_for(pack, saved.record, name)
    record, notices = _following(pack, story, saved.record)
    config = EpisodeConfig(
        story,
        tokenizer(story.spec.tokenizer),
        record.current.start.episode,
        record.budget,
    )
    if saved.edited is not None:
        notices.insert(0, story.words("saves.memory_edited"))
    try:
        record = _with_edit(config, record, saved)
    except OverAllowance as refusal:
        raise _too_much(name, saved, refusal) from None
    wished = _as_wished(record, wishes)
    session = Session(story, config.tokenizer, wished)
    # If neither the script nor the budget has changed, the carry has: replace-all edits every copy of a note.
    if isinstance(session.stopped, OverAllowance) and _has_the_same_rules(session, saved.record):
        raise _too_much(name, saved, session.stopped)
    session.notices[:0] = notices

    goes_back = (record.current.start.episode, record.current.moves) != (
        wished.current.start.episode,
        wished.current.moves,
    )
    # A file that replays to a fault is the checker's evidence, and stays as it is until a move is made.
    is_changed = goes_back or (not session.game.fault and bool(session.notices or wished != record))
    return Opened(session, is_changed, goes_back or bool(session.dropped))


def check_story(pack: Pack, record: Record, name: str) -> None:
    if not is_save_of(pack, record):
        raise another_story(pack, record.pack, name)


def another_story(pack: Pack, title: str, name: str, why: str = "") -> LastWordsError:
    why = why or ", with another `ifid`" * (title == pack.spec.title)
    return LastWordsError(
        f'{name}: this is a save of another pack, "{title}"{why}, '
        f'not of "{pack.spec.title}". It has been left as it is. Give another --save.'
    )


def _edition(pack: Pack, number: int) -> Pack:
    if isinstance(pack, StoredPack):
        return pack.edition(number)
    if number != pack.spec.edition:
        raise LastWordsError(f"{pack.spec.title} has no edition {number}.")
    return pack


def _new_game(pack: Pack, wishes: Wishes, last: Record | None) -> Record:
    seed = (
        wishes.seed if wishes.seed is not None else random.SystemRandom().randrange(1, _SEEDS) * wishes.fresh
    )
    record = new_record(pack, episode=wishes.episode or 1, seed=seed, budget=wishes.budget)
    return replace(record, endings=last.endings, assist=last.assist) if last else record


def _following(pack: Pack, story: Pack, saved: Record) -> tuple[Record, list[str]]:
    """The record as `story` now names and numbers things, and what the player must be told."""
    record, is_placed = renumbered(story, saved)
    notices = [] if is_placed else [story.words("saves.episode_gone", number=record.current.start.episode)]
    newest = pack.spec.edition
    if story is not pack and record.newest < newest:
        notices.append(story.words("saves.newer_edition", edition=record.edition, newest=newest))
        record = replace(record, newest=newest)
    elif story.spec.edition != record.edition:
        notices.append(story.words("saves.edition_gone", edition=record.edition, newest=newest))
    spec = story.spec
    return replace(record, pack=spec.title, ifid=spec.ifid or record.ifid, edition=spec.edition), notices


def _with_edit(config: EpisodeConfig, record: Record, saved: SavedGame) -> Record:
    if saved.edited is not None:
        blur, is_scored = config.pack.blur, config.pack.spec.scored
        memory = tuple(
            replace(each, text=blur(each.text)) if each.kind == "dream" else each for each in saved.edited
        )
        chapter = with_memory(config, record.current, memory)
        record = replace(record, current=chapter, practice=record.practice or is_scored)
    check_allowance(record.current.start.memory, record.current.start.allowance, config)
    return record


def _has_the_same_rules(session: Session, saved: Record) -> bool:
    now = session.record
    return (
        now.budget == saved.budget
        and bool(saved.script)
        and is_unchanged(session.pack, now.current.start.episode, saved.script)
    )


def _too_much(name: str, saved: SavedGame, refusal: OverAllowance) -> LastWordsError:
    return LastWordsError(
        f"{name}:{saved.memory_line}: {refusal} Shorten `memory`; nothing has been changed."
    )


def _as_wished(record: Record, wishes: Wishes) -> Record:
    if wishes.episode is not None and (wishes.again or wishes.episode != record.current.start.episode):
        record = record.restarted_at(wishes.episode)
    if wishes.seed is not None:
        start = replace(record.current.start, seed=wishes.seed)
        record = replace(record, current=replace(record.current, start=start))
    return replace(record, budget=wishes.budget or record.budget)
