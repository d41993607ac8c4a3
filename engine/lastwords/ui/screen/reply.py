"""A reply that arrives from outside the script, a few words at a time."""

import threading
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Protocol

from lastwords.errors import LastWordsError
from lastwords.game.events import Event
from lastwords.game.session import Session


class Responder(Protocol):
    """Whoever speaks for the AI. Only what `stream` returns is read in another thread."""

    def owed(self, session: Session) -> bool: ...

    def again(self, session: Session) -> None:
        """Owe the last reply anew."""

    def stream(self, session: Session) -> Generator[str, None, None]:
        """The reply's text so far. Blocks, and may raise `LastWordsError`."""

    def finish(self, session: Session) -> list[Event]:
        """Play the reply, however little of it came. It may take the place of the last one."""

    def undo(self, session: Session) -> list[Event]: ...

    def caption(self) -> str: ...


class Reply:
    """Read `text` at any time. `ended` is called from the reply's own thread, unless it was abandoned."""

    def __init__(self, responder: Responder, session: Session, ended: Callable[["Reply"], object]) -> None:
        self.text = ""
        self.failure: Exception | None = None
        self._abandoned = False
        threading.Thread(target=self._listen, args=(responder.stream(session), ended), daemon=True).start()

    def abandon(self) -> None:
        self._abandoned = True

    def problem(self) -> str:
        """What went wrong, if anything. A failure that is not the user's to fix is raised here."""
        if self.failure and not isinstance(self.failure, LastWordsError):
            raise self.failure
        return str(self.failure or "")

    def _listen(self, stream: Generator[str, None, None], ended: Callable[["Reply"], object]) -> None:
        try:
            with closing(stream):
                for text in stream:
                    if self._abandoned:
                        return
                    self.text = text
        except Exception as failure:
            self.failure = failure
        if not self._abandoned:
            ended(self)
