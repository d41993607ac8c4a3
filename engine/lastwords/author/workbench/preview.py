"""The player's own page, played against the engine in this process. Each public method is a call."""

import contextlib
import json
import secrets
from collections import deque
from typing import Any, Literal

from msgspec.structs import replace

from lastwords.author.findings import from_refusal
from lastwords.author.outline import is_chance
from lastwords.author.tests.recording import record_route
from lastwords.author.tests.routes import play_route
from lastwords.author.workbench.editing import Data
from lastwords.author.workbench.loading import Loader
from lastwords.author.workbench.tracing import source_of
from lastwords.errors import LastWordsError
from lastwords.frontends.web.worker.bridge import Bridge
from lastwords.frontends.web.worker.scenes import Scenes
from lastwords.game.events import End, Line
from lastwords.game.pack import Pack, has_path
from lastwords.game.record import Chapter, Move, Record, new_record
from lastwords.game.session import Session
from lastwords.ink import walk
from lastwords.storage.packs.files import KEYS
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import Memory, clean_note

_MOST_EARLIER_GAMES = 4
_BELIEFS = {True: "known", False: "wrong", None: "unknown"}


class _Bridge(Bridge):
    """One whose pack can change under it, and whose game is the workbench's rather than the browser's."""

    session: Session | None = None
    _saved: Session | None = None

    def use(self, pack: StoredPack) -> None:
        self._pack = pack

    def show(self, session: Session) -> Data:
        """The browser's save outlives an edit, so a game that is only shown again is not written again."""
        self.session = session
        if session is self._saved:
            self._scenes = Scenes(session)
            return self._scenes.opening() | {"save": None, "keeps_copy": False}
        self._saved = session
        return super().show(session)

    def open(self, game: Any, save: str | None = None, name: str = "save", **wishes: Any) -> Data:
        """Only after a restart is the game that the browser kept taken up, if it still fits the story."""
        if any(wishes.get(each) for each in ("new", "episode", "replaces")):
            return super().open(game, save, name, **wishes)
        if self.session is None and save:
            with contextlib.suppress(LastWordsError):
                super().open(game, save, name)
            self.session = _following(self.session, self._pack)
        return self.show(self.session or _new_game(self._pack, 1))

    def entries_up_to(self, index: int) -> list[object]:
        return list(self._scenes.scrollback.entries[: index + 1])


class Preview:
    """`played` has the game on show and the last few before it. `replays` are the last check's games."""

    def __init__(self, loader: Loader) -> None:
        self.played: tuple[Record, ...] = ()
        self.replays: list[Record] = []
        self._loader = loader
        self._opened: tuple[StoredPack, _Bridge] | None = None
        self._outdated: Session | None = None
        self._earlier: deque[Record] = deque(maxlen=_MOST_EARLIER_GAMES)

    def follow(self) -> Data:
        """Take up the files as they are now. If they have an error, the game stays as it was."""
        try:
            pack = self._loader.load_to_play()
            bridge = self._opened[1] if self._opened else _Bridge(pack, load_tokenizer, has_nights=False)
            session = _following(bridge.session, pack)
            if session is None:
                _new_game(pack, 1)  # to hear now of what would stop one
        except LastWordsError as refusal:
            return {"obstacle": from_refusal(refusal, KEYS)[0]}
        is_resized = self._opened is not None and _sizes(self._opened[0]) != _sizes(pack)
        bridge.session, self._opened = session, (pack, bridge)
        bridge.use(pack)
        self._outdated = session if session and session.notices else None
        if self._outdated:
            self._outdated.notices.clear()
            if is_resized:  # the author wants to see the death move, more than to stay in one place
                self.replay()
        return {"obstacle": None}

    def replay(self) -> None:
        self._take(_replayed(self._session))

    def answer(self, name: str, fields: str) -> str:
        """A call of the page's own, and its answer, both in JSON."""
        if name == "send" and not (self._opened and self._bridge.session):  # it waited through a restart
            return json.dumps({"refusal": "", "code": "stale_prompt"})
        return self._bridge.answer(name, fields)

    def standing(self) -> Data:
        """Where the game is, and what its AI knows. It `is_outdated` if its moves no longer lead there."""
        session = self._session
        self.played = (session.record, *self._earlier)  # here, since the page has been drawn by now
        chat, last = session.game.chat, session.happenings[-1]
        return {
            "episode": session.game.config.number,
            "knot": session.game.start.knot,
            "is_outdated": session is self._outdated,
            "beliefs": {name: _BELIEFS[chat.mind.beliefs.get(name)] for name in chat.book.facts},
            "can_be_changed": session.game.waiting == "choices" and not chat.dead,
            "ending": last.ending if isinstance(last, End) else None,
        }

    def start(self, episode: int, knot: str = "", note: str = "") -> None:
        """A new game. A later episode starts as the last game began it, if that got so far."""
        last = self._bridge.session
        self._take(_new_game(self._pack, episode, knot, note, last.record if last else None))

    def meddle(self, verb: Literal["teach", "forget", "kill"], fact: str = "") -> None:
        self._session.advance(Move(verb, fact))

    def play_route(self, text: str) -> None:
        """As far as it goes."""
        session, failures, _ = play_route(self._pack, text)
        if session is None:
            raise LastWordsError(failures[0].message)
        self._take(session)

    def play_replay(self, number: int) -> None:
        if not 0 <= number < len(self.replays):
            raise LastWordsError("That game is from an earlier check. Run the check again.")
        self._take(Session(self._pack, load_tokenizer(self._pack.spec.tokenizer), self.replays[number]))

    def route(self) -> Data:
        """The game on show, as the text of a test."""
        return record_route(self._pack, self._session)._asdict()

    def source(self, index: int) -> Data | None:
        """Where the script has the line with this index on the page."""
        session = self._session
        *before, line = self._bridge.entries_up_to(index) or [None]
        if not isinstance(line, Line):
            return None
        nth = sum(isinstance(each, Line) and each.text == line.text for each in before)
        at = source_of(session, line.text, nth)
        return {"file": at.file, "line": at.line} if at else None

    def _take(self, session: Session) -> None:
        bridge = self._bridge
        if bridge.session and bridge.session.history.moves:
            self._earlier.appendleft(bridge.session.record)
        bridge.session = session

    @property
    def _pack(self) -> StoredPack:
        if self._opened is None:
            raise _not_playing()
        return self._opened[0]

    @property
    def _bridge(self) -> _Bridge:
        if self._opened is None:
            raise _not_playing()
        return self._opened[1]

    @property
    def _session(self) -> Session:
        if (session := self._bridge.session) is None:
            raise _not_playing()
        return session


def _new_game(
    pack: StoredPack, episode: int, knot: str = "", note: str = "", last: Record | None = None
) -> Session:
    """The dice are new only where they matter, so that a recorded route has no needless seed."""
    has_chance = any(map(is_chance, walk(pack.script(episode).compiled.tree)))
    record = new_record(pack, episode=episode, seed=secrets.randbelow(10_000) if has_chance else 0)
    reached = last.reached.get(episode) if last and episode > 1 else None
    start = replace(reached or record.current.start, knot=knot)
    tokenizer = load_tokenizer(pack.spec.tokenizer)
    if note.strip():
        memory = Memory("note", clean_note(note))
        start = replace(start, memory=(memory,), allowance=memory.as_message(tokenizer).cost)
    return Session(pack, tokenizer, replace(record, current=Chapter(start)))


def _following(session: Session | None, pack: StoredPack) -> Session | None:
    """The same game on the edited pack. None if it is another story's now, or its start has gone."""
    if session is None or session.pack.spec.ifid != pack.spec.ifid:
        return None
    start = session.game.start
    if start.episode > len(pack.spec.episodes):
        return None
    if start.knot and not has_path(pack.script(start.episode).compiled, start.knot):
        return None
    session.reload(pack, load_tokenizer(pack.spec.tokenizer))
    return session


def _replayed(session: Session) -> Session:
    """Its moves made again from the episode's start, as far as they go."""
    record = session.record
    chapter = Chapter(record.current.start, record.current.moves)
    again = Session(session.pack, session.tokenizer, replace(record, current=chapter))
    again.notices.clear()
    return again


def _sizes(pack: Pack) -> list[tuple[int, int]]:
    return [(episode.budget, episode.carry) for episode in pack.spec.episodes]


def _not_playing() -> LastWordsError:
    return LastWordsError("The story cannot be played yet. Mend its errors first.")
