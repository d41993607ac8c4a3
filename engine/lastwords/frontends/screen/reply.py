"""A reply that arrives from a model, a few words at a time."""

import threading
from collections.abc import Callable, Generator
from contextlib import closing

from lastwords.errors import LastWordsError
from lastwords.game.session import Session
from lastwords.live.responder import Responder


class IncomingReply:
    """Read `text` at any time. `ended` is called from the reply's own thread, unless it was abandoned."""

    def __init__(
        self, responder: Responder, session: Session, ended: Callable[["IncomingReply"], object]
    ) -> None:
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

    def _listen(self, stream: Generator[str, None, None], ended: Callable[["IncomingReply"], object]) -> None:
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
