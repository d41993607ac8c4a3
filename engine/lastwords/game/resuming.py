"""Taking a game up from a `Moment`. No ink runs, unless the episode has been edited since."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import asdict, replace

from lastwords.errors import LastWordsError
from lastwords.game.chat import Chat, clipboard_for
from lastwords.game.config import EpisodeConfig
from lastwords.game.director import DirectorState, Flow
from lastwords.game.events import End, Happening, Line
from lastwords.game.game import Game, Snapshot
from lastwords.game.life import Interruption, Life
from lastwords.game.record import Chapter, Moment, StoredMessage, StoredMind, Version
from lastwords.game.reports import credits_of
from lastwords.ink.runtime import Bookmark, Saved
from lastwords.ink.saving.questions import offered_again, starts_near
from lastwords.ink.saving.reading import PlaceGone, StateReader
from lastwords.ink.saving.stored import StoredBookmark
from lastwords.window.memory import Draft
from lastwords.window.mind import Mind, SavedVerdicts, Verdicts
from lastwords.window.window import Message, Window, message, size_of

_NO_VERDICTS = Verdicts()


class DamagedMoment(LastWordsError):
    """Its parts do not agree with each other, as they do in any save that a game has written."""


class Resumed(NamedTuple):
    """`happenings` are the chapter's up to the moment, and then any that going back to a start has added."""

    game: Game
    happenings: list[Happening]
    is_edited: bool
    has_lost_place: bool


def resume(config: EpisodeConfig, chapter: Chapter, moment: Moment) -> Resumed:
    game = Game.unstarted(config, chapter.start)
    try:
        return _Resumption(game, chapter, moment).resumed()
    except (LookupError, ValueError, TypeError) as error:
        raise DamagedMoment(f"the place that it holds cannot be read: {error!r}.") from error


class _Resumption:
    def __init__(self, game: Game, chapter: Chapter, moment: Moment) -> None:
        config, version = game.config, chapter.versions[moment.script]
        self._game, self._moment, self._story = game, moment, moment.story
        self._happenings = list(chapter.transcript[: moment.happened])
        self._is_edited = moment.script != config.pack.fingerprint(config.number)
        self._has_lost_place = False
        self._reader = StateReader(
            game.director.runtime, moment.story.ink, version.outline, is_edited=self._is_edited
        )
        self._chat = self._stored_chat(version)
        self._flow = Flow()

    def resumed(self) -> Resumed:
        game, story = self._game, self._story
        self._flow = self._stored_flow()
        self._chat.life = self._stored_life()
        try:
            self._go_to(self._place())
        except PlaceGone:
            self._go_to_a_start()
        if game.stop == "ended" and game.config.is_last and not isinstance(self._happenings[-1], End):
            self._happenings.append(credits_of(game.chat))  # the episodes after this one have been removed
        if story.asking and game.stop == "ask" and not game.director.flow.asking:
            self._happenings += game.run()
        return Resumed(game, self._happenings, self._is_edited, self._has_lost_place)

    def _place(self) -> Saved:
        reader, ink = self._reader, self._story.ink
        if not (self._is_edited and self._moment.stop == "choices"):
            return reader.saved(ink)
        self._go_to(Saved(Bookmark(reader.present), None, None))  # a choice's condition may ask the window
        return offered_again(reader, ink)

    def _go_to(self, place: Saved) -> None:
        game = self._game
        state = DirectorState(place, self._chat, self._flow, game.start.variables)
        game.restore(Snapshot(state, self._moment.stop, None, game.start))
        if game.draft:
            game.restore(Snapshot(state, game.stop, self._stored_draft(game.draft), game.start))

    def _go_to_a_start(self) -> None:
        """The nearest from which the story comes to a question, or else the nearest of all."""
        game, nowhere = self._game, Saved(Bookmark(self._reader.present), None, None)
        self._has_lost_place = True
        self._flow.asking, self._flow.asked_ahead = "", False
        if self._chat.life.is_mourning:  # all that is left of this life is its carry
            self._go_to(nowhere)
            game.stop = "died"
            return
        starts = list(self._starts_near(self._story.ink.now))
        for start in (*starts, starts[0]):
            self._go_to(Saved(start, None, None))
            happenings = game.run()
            if game.waiting and game.stop != "ended":
                break
        self._happenings += happenings

    def _starts_near(self, stored: StoredBookmark) -> Iterator[Bookmark]:
        return starts_near(self._reader, stored, [self._story.scene] if self._story.scene else [])

    def _bookmark(self, stored: StoredBookmark) -> Bookmark:
        try:
            return self._reader.bookmark(stored)
        except PlaceGone:
            self._has_lost_place = True
            return next(self._starts_near(stored))

    def _stored_flow(self) -> Flow:
        story = self._story
        return Flow(
            tuple(map(self._bookmark, story.returns)),
            story.over,
            self._section(story.scene),
            frozenset(map(self._section, story.played)),
            self._variable(story.asking),
            story.asked_ahead,
            story.last_text,
        )

    def _stored_life(self) -> Life:
        story, interruption = self._story, None
        if stored := story.interruption:
            returns = tuple(map(self._bookmark, stored.returns))
            interruption = Interruption(self._bookmark(stored.place), returns, self._variable(stored.asking))
        return Life(story.phase, interruption, story.deaths, story.in_a_row)

    def _section(self, old: str) -> str:
        return self._reader.alignment.section(old) or old

    def _variable(self, name: str) -> str:
        return name if name in self._game.director.script.compiled.variables else ""

    def _stored_chat(self, version: Version) -> Chat:
        stored, config = self._moment.chat, self._game.config
        given = {name: value for name, value in asdict(stored).items() if value is not UNSET}
        chat = replace(self._game.chat, outbox=[], **given)
        chat.cues = tuple(each for each in chat.cues if each in config.episode.events)
        if self._is_edited:
            chat.clipboard = clipboard_for(config, chat.clipboard)
        chat.fact_values = config.pack.fact_values(self._game.director.variables() | chat.fact_values)
        chat.book = config.pack.fact_book(chat.fact_values)
        lines = {each.id: each for each in self._happenings if isinstance(each, Line) and each.id}
        chat.minds = {agent: _mind(chat, each, lines, version) for agent, each in stored.minds.items()}
        if chat.agent not in chat.minds:
            raise KeyError(chat.agent)
        return chat

    def _stored_draft(self, draft: Draft) -> Draft:
        """What the player has picked stays picked, even if the allowance has been lowered since."""
        if stored := self._moment.draft:
            draft.items, draft.order, draft.next_id = stored.items, stored.order, stored.next_id
            if self._is_edited:
                draft.allowance = max(draft.allowance, draft.spent)
        return draft


def _mind(chat: Chat, stored: StoredMind, lines: dict[int, Line], version: Version) -> Mind:
    config = chat.config
    messages = [
        each.message if isinstance(each, StoredMessage) else _as_message(lines[each])
        for each in stored.messages
    ]
    if version.tokenizer != config.tokenizer.name:
        messages = _counted_again(messages, config)
    verdicts = (
        each.verdicts if isinstance(each, StoredMessage) else _NO_VERDICTS for each in stored.messages
    )
    saved = SavedVerdicts(
        dict(zip(messages, verdicts, strict=True)), frozenset(version.facts).intersection(chat.book.facts)
    )
    budget = config.budget if stored.budget is UNSET else stored.budget
    window = Window(config.tokenizer, max(budget, size_of(messages)))  # a lowered budget ends the next line
    window.replace(messages)
    window.read = stored.read
    mind = Mind(window, chat.book, stored.originals, saved)
    mind.jam, mind.accounts = stored.jam, stored.accounts
    return mind


def _as_message(line: Line) -> Message:
    return Message(line.role or "user", line.text, line.tokens, speaker=line.speaker or "", id=line.id or 0)


def _counted_again(messages: Sequence[Message], config: EpisodeConfig) -> list[Message]:
    return [replace(each, cost=message(config.tokenizer, each.role, each.content).cost) for each in messages]
