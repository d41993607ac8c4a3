"""A command that may have to wait for a model, sent on a thread so that the screen stays alive."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from lastwords.errors import LastWordsError
from lastwords.game.commands import Command
from lastwords.game.events import Event
from lastwords.game.session import Session

Result = TypeVar("Result")

_UNNOTICED = 0.15


class Errand:
    """Nothing else may use the session until it `is_done`. One that is quick is done once it is made."""

    def __init__(self, session: Session, command: Command) -> None:
        self.can_stop = command.verb == "say" and session.replier is not None
        self._session = session
        self._stopped: Future[None] = Future()
        self._told = on_a_thread(lambda: self._send(command))
        wait([self._told], _UNNOTICED)

    @staticmethod
    def is_needed(session: Session, command: Command) -> bool:
        asks_a_model = command.verb == "say" and session.replier is not None
        return session.has_judge or asks_a_model or session.may_wait_for_reader(command)

    @property
    def is_done(self) -> bool:
        return self._told.done()

    def told(self) -> list[Event]:
        return self._told.result()

    def stop(self) -> None:
        """The session then refuses the line, and nothing has changed."""
        if not self._stopped.done():
            self._stopped.set_result(None)

    def _send(self, command: Command) -> list[Event]:
        session, replier = self._session, self._session.replier
        if replier is None:
            return session.send(command)

        def reply_unless_stopped(*asked: Any) -> str:
            reply = on_a_thread(lambda: replier(*asked))
            either: list[Future[Any]] = [reply, self._stopped]
            wait(either, return_when="FIRST_COMPLETED")
            if not reply.done():
                raise LastWordsError(session.words("screen.stopped"))
            return reply.result()

        session.replier = reply_unless_stopped
        try:
            return session.send(command)
        finally:
            session.replier = replier


def on_a_thread(work: Callable[[], Result]) -> Future[Result]:
    """Not a pool's, since Python waits for those before it exits."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as failure:
            future.set_exception(failure)

    threading.Thread(target=run, daemon=True).start()
    return future
