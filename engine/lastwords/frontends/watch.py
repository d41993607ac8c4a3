"""`play --watch`: whenever a file of the pack is saved, load it again and go on from where the author was."""

import contextlib
import itertools
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import watchfiles

from lastwords.catalogue import ENGLISH, Words
from lastwords.errors import LastWordsError
from lastwords.frontends.typed import Printer, greet, send_typed
from lastwords.game.commands import is_quit
from lastwords.game.events import Error, Notice
from lastwords.game.session import Session
from lastwords.storage.packs.loading import find_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from lastwords.storage.vocabularies import load_tokenizer

_MOST_FOLDERS = 200  # a bare script may sit in a home folder
_SOURCES = (".ink", ".yaml", ".toml", ".zip")
_is_content = watchfiles.DefaultFilter()  # not an editor's swap file


class WatchedGame:
    """`session` is None until the pack first loads. While there is a `problem`, the game waits.

    `opened` is given the session once there is one.
    """

    def __init__(
        self,
        path: Path,
        slot: Slot,
        options: OpenOptions,
        opened: Callable[[Session], object] = lambda _: None,
    ) -> None:
        self.session: Session | None = None
        self.problem = ""
        self.slot = slot
        self._opened = opened
        self._path = path
        self._options = options
        self._has_kept_a_copy = False

    @property
    def words(self) -> Words:
        return self.session.words if self.session else ENGLISH

    def start(self) -> None:
        """Raises `LastWordsError` for what no edit to the pack would mend."""
        if not self._options.new:
            self.slot.read()
        self.reload()

    def reload(self, files: Iterable[Path] = ()) -> bool:
        """False if there is nothing to tell: a file that is no part of the story has changed."""
        before = self._outcome()
        try:
            self._load()
        except LastWordsError as error:
            self.problem = str(error)
        else:
            self.problem = ""
        return any(file.suffix in _SOURCES for file in files) or self._outcome() != before

    @contextlib.contextmanager
    def watching(self, changed: Callable[[set[Path]], object]) -> Iterator[None]:
        """`changed` is called from another thread, for every save from the moment that this is entered."""
        ready, stop = threading.Event(), threading.Event()

        def watch() -> None:
            try:
                for changes in self._changes(stop):
                    ready.set()
                    if changes:
                        changed({Path(name) for _, name in changes})
            finally:
                ready.set()

        thread = threading.Thread(target=watch, daemon=True)
        thread.start()
        ready.wait()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _changes(self, stop: threading.Event) -> Iterator[set[tuple[watchfiles.Change, str]]]:
        root = self._path.resolve()
        is_pack = (root / "episodes").is_dir()
        folders = [root / "story", root / "episodes"] if is_pack else _folders_from(root)
        for is_polling in (None, True):  # the system may have no more watches to give
            with contextlib.suppress(OSError, RuntimeError):
                yield from watchfiles.watch(
                    *filter(Path.is_dir, folders),
                    watch_filter=lambda change, name: _is_content(change, name) and not self._is_save(name),
                    recursive=is_pack,
                    stop_event=stop,
                    rust_timeout=50,
                    yield_on_timeout=True,
                    force_polling=is_polling,
                    ignore_permission_denied=True,
                )
                return

    def _is_save(self, name: str) -> bool:
        """The save, its backups or its folder, which may lie among the pack's files."""
        file, save = Path(name), self.slot.path
        if not file.is_relative_to(save.parent) or file == save.parent:
            return False
        first = file.relative_to(save.parent).parts[0].removeprefix(".")
        return first.startswith((save.name, f"{save.stem}.old-"))

    def _load(self) -> None:
        pack, session = find_pack(self._path).pack, self.session
        if session is None:
            self.session = open_game(self.slot, pack, self._options)
            _show_earlier_edits(self.session)
            self._opened(self.session)
            return
        session.reload(pack, load_tokenizer(pack.spec.tokenizer))
        if session.history.has_gone_back and not self._has_kept_a_copy and (kept := session.keep_copy()):
            session.notices.append(kept)
            self._has_kept_a_copy = True

    def _outcome(self) -> object:
        session = self.session
        return self.problem, session and (
            list(session.happenings),
            session.view().prompt,
            session.view().fault,
        )


def play_watched(game: WatchedGame, printer: Printer, commands: Iterable[str]) -> None:
    """The typed loop, which here outlasts errors and the story's end."""
    turn = threading.Lock()

    def report() -> None:
        if game.problem:
            printer.show([Error(game.problem), Notice(game.words("watch.waiting"))])
        elif game.session:
            greet(game.session, printer)

    def changed(files: set[Path]) -> None:
        with turn, contextlib.suppress(OSError):  # a closed pipe ends the game at its next command
            if game.reload(files):
                printer.show([] if game.problem else [Notice(game.words("watch.reloaded"))])
                report()

    with game.watching(changed):
        with turn:
            game.start()
            report()
        for typed in commands:
            with turn:
                session = None if game.problem else game.session
                if is_quit(typed, session.view().prompt if session else None):
                    return
                if session:
                    send_typed(session, printer, typed)
                else:
                    report()


def _show_earlier_edits(session: Session) -> None:
    """Those made before the watching began."""
    notices, edited = session.notices, session.words("saves.story_edited")
    if edited in notices:
        session.reload(session.pack)
        session.notices[:0] = [each for each in notices if each != edited]


def _folders_from(root: Path) -> list[Path]:
    def walk() -> Iterator[Path]:
        queue = [root if root.is_dir() else root.parent]
        for folder in queue:
            yield folder
            with contextlib.suppress(OSError), os.scandir(folder) as entries:
                queue += (Path(each) for each in entries if each.is_dir() and not each.name.startswith("."))

    return list(itertools.islice(walk(), _MOST_FOLDERS))
