"""Where lives end at some budget, on each way through an episode that has been tried."""

import contextlib
import posixpath
from collections.abc import Iterator

import msgspec

from lastwords.author.tests import suite
from lastwords.author.tests.routes import play_route
from lastwords.author.tune.measuring import HABITS
from lastwords.author.tune.players import Players
from lastwords.author.tune.pressure import Demands
from lastwords.author.workbench.folder import PackFolder
from lastwords.author.workbench.loading import Loader
from lastwords.author.workbench.preview import Preview
from lastwords.author.workbench.tracing import Death, deaths_on
from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.pack import Pack
from lastwords.game.record import Checkpoint, Record
from lastwords.storage.vocabularies import load_tokenizer

_MOST_ROUTES = 6
_MOST_LIVES = 6


class Way(msgspec.Struct, frozen=True):
    """`kind` is "player" for those of `tune`, "game" for one of the preview, and "route" for a test."""

    kind: str
    name: str
    deaths: list[Death]


class Deaths:
    """The slider asks many times about one script, so the players and the routes' games are kept."""

    def __init__(self, loader: Loader, folder: PackFolder, preview: Preview) -> None:
        self._loader, self._folder, self._preview = loader, folder, preview
        self._players: tuple[object, Players] | None = None
        self._routes: dict[str, Record] = {}

    def at_budget(self, episode: int, budget: int) -> list[Way]:
        pack, played = self._loader.load().pack, self._preview.played
        config = EpisodeConfig(pack, load_tokenizer(pack.spec.tokenizer), episode)
        games = [
            ("game", "An earlier game" if index else "Your game", each) for index, each in enumerate(played)
        ]
        games += (("route", name, record) for name, record in self._routes_in(pack))
        tried = [
            (kind, name, chapter)
            for kind, name, record in games
            for chapter in record.chapters
            if chapter.start.episode == episode and chapter.moves
        ]
        starts = (chapter.start for *_, chapter in tried if episode > 1 and not chapter.start.knot)
        players = self._players_of(config, next(starts, Checkpoint(episode)))
        ways = []
        for habit in HABITS:
            lives = players.play(habit, budget, lives=_MOST_LIVES).lives
            deaths = [
                Death(life.at.file, life.at.line, life.cause) for life in lives if life.cause and life.at
            ]
            ways.append(Way("player", f"A {habit} player", deaths))
        for kind, name, chapter in tried:
            with contextlib.suppress(LastWordsError):  # the script has changed too much under it
                ways.append(Way(kind, name, deaths_on(config._replace(override=budget), chapter)))
        return ways

    def _players_of(self, config: EpisodeConfig, start: Checkpoint) -> Players:
        pack = config.pack
        key = (pack.script(config.number).compiled, pack.fingerprint(config.number), start)
        if self._players is None or self._players[0] != key:
            self._players = key, Players(config, start, Demands(pack))
        return self._players[1]

    def _routes_in(self, pack: Pack) -> Iterator[tuple[str, Record]]:
        paths = [each.path for each in self._folder.entries() if suite.kind_of(each.path) == suite.ROUTE]
        for path in paths[:_MOST_ROUTES]:
            with contextlib.suppress(LastWordsError):  # `test` says what is wrong with it
                text = self._folder.read(path).text
                record = self._routes.get(text)
                if record is None:
                    session, failures, _ = play_route(pack, text)
                    record = session.record if session else None
                    if record and not failures:
                        self._routes[text] = record
                if record:
                    yield posixpath.basename(path), record
