"""Starting a game, or resuming a saved one on the edition that it began on. Nothing here needs a disk."""

import random
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.errors import LastWordsError, Refused
from lastwords.game.identity import renumbered
from lastwords.game.record import Chapter, Record, new_record
from lastwords.game.resuming import DamagedMoment
from lastwords.game.session import Session
from lastwords.storage.migrations.saves import converted
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.saves.format import SavedGame
from lastwords.storage.saves.identity import edition_for, is_save_of
from lastwords.window.memory import Memory
from lastwords.window.tokens import Tokenizer

NEWEST = 0

_SEEDS = 1_000_000  # few enough digits to type after --seed


class OpenOptions(NamedTuple):
    """What the player asked for. With `restart`, `episode` starts afresh even if the save is in it.

    With `rolls_seed`, a new game that is given no `seed` rolls one; otherwise it has seed 0.
    A game on any edition but the `edition` named, which may be `NEWEST`, gives way to a new one.
    """

    new: bool = False
    episode: int | None = None
    budget: int | None = None
    seed: int | None = None
    restart: bool = False
    edition: int | None = None
    rolls_seed: bool = False


class Opened(NamedTuple):
    """If it `is_changed`, the session needs saving at once; if it `needs_copy`, keep the old save first."""

    session: Session
    is_changed: bool
    needs_copy: bool


def open_session(
    pack: StoredPack,
    saved: SavedGame | None,
    options: OpenOptions,
    tokenizer: Callable[[str], Tokenizer],
    name: str = "save",
) -> Opened:
    """`tokenizer` gives one by its vocabulary's name. `name` is what messages call the save."""
    options = options._replace(edition=pack.spec.edition) if options.edition == NEWEST else options
    if saved and not options.new:
        check_story(pack, saved.record, name)
    if saved is None or options.new or options.edition not in (None, saved.record.edition):
        story = pack if options.edition is None else pack.edition(options.edition)
        record = _new_game(story, options, saved.record if saved and is_save_of(pack, saved.record) else None)
        record = replace(record, newest=pack.spec.edition if story is not pack else 0)
        return Opened(Session(story, tokenizer(story.spec.tokenizer), record), True, saved is not None)
    try:
        return _resumed(pack, saved, options, tokenizer, name)
    except DamagedMoment as damage:
        raise DamagedMoment(f"{name}: {damage}") from None


def _resumed(
    pack: StoredPack, saved: SavedGame, options: OpenOptions, tokenizer: Callable[[str], Tokenizer], name: str
) -> Opened:
    story = edition_for(pack, saved.record, name)
    counter = tokenizer(story.spec.tokenizer)
    record, notices = _following(pack, story, saved.record)
    if saved.old:
        record = converted(story, counter, record, saved.old).record
        notices.insert(0, story.words("saves.converted"))
    record = replace(record, budget=options.budget or record.budget)
    start = record.current.start
    if not (record.current.moves or record.finished):  # never played, so it opens as the story now does
        record = replace(record, current=Chapter(start))
    restarts = options.episode is not None and (options.restart or options.episode != start.episode)
    if options.seed not in (None, start.seed) and not restarts:
        notices.append(story.words("saves.seed_ignored", seed=start.seed))

    session = None
    if saved.edited is not None:
        session = Session(story, counter, record)
        _edit_memory(session, saved.edited, f"{name}:{saved.memory_line}")
        record = session.record
        notices.insert(0, story.words("saves.memory_edited"))
    if restarts and options.episode:
        session = Session(story, counter, _restarted(record, options.episode, options.seed))
    session = session or Session(story, counter, record)
    session.notices[:0] = notices

    goes_back = restarts and (bool(record.current.moves) or options.episode != start.episode)
    is_news = bool(session.notices) or record.budget != saved.record.budget
    # A file that replays to a fault is the checker's evidence, and stays as it is until a move is made.
    is_changed = restarts or (is_news and not session.game.fault)
    is_another_game = bool(saved.old) or record.edition != saved.record.edition
    return Opened(session, is_changed, goes_back or is_another_game or session.history.has_gone_back)


def check_story(pack: StoredPack, record: Record, name: str) -> None:
    if not is_save_of(pack, record):
        raise another_story(pack, record.pack, name)


def another_story(pack: StoredPack, title: str, name: str, why: str = "") -> LastWordsError:
    if not why and title == pack.spec.title:
        why = ", with another `ifid`"
    return LastWordsError(
        f'{name}: this is a save of another pack, "{title}"{why}, '
        f'not of "{pack.spec.title}". It has been left as it is. Give another --save.'
    )


def _new_game(pack: StoredPack, options: OpenOptions, last: Record | None) -> Record:
    seed = options.seed
    if seed is None:
        seed = random.SystemRandom().randrange(1, _SEEDS) if options.rolls_seed else 0
    record = new_record(pack, episode=options.episode or 1, seed=seed, budget=options.budget)
    return replace(record, endings=last.endings, assist=last.assist) if last else record


def _following(pack: StoredPack, story: StoredPack, saved: Record) -> tuple[Record, list[str]]:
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


def _edit_memory(session: Session, edited: tuple[Memory, ...], place: str) -> None:
    blur = session.pack.blur
    memory = tuple(replace(each, text=blur(each.text)) if each.kind == "dream" else each for each in edited)
    try:
        session.history.replace_memory(memory)
    except Refused as refusal:
        raise LastWordsError(f"{place}: {refusal} Shorten `memory`; nothing has been changed.") from None


def _restarted(record: Record, episode: int, seed: int | None) -> Record:
    record = record.restarted_at(episode)
    if seed is None:
        return record
    return replace(record, current=Chapter(replace(record.current.start, seed=seed)))
