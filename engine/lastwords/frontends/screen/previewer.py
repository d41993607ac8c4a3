"""The price and the reading of what is being typed, with the reader's model kept off the keys' thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.frontends.screen import offers
from lastwords.frontends.screen.errand import on_a_thread
from lastwords.game.commands import Command
from lastwords.game.events import Preview
from lastwords.game.session import Session

POLL_SECONDS = 0.05
_PAUSE_IN_TYPING = 0.15


class Previewer:
    """`preview` has the latest text's price. While `is_reading`, its reading is an older one."""

    def __init__(self, session: Session) -> None:
        self.preview: Preview | None = None
        self.refusal = ""
        self._session = session
        self._command = Command("preview")
        self._reading: Future[None] | None = None

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def show(self, command: Command) -> None:
        if command == self._command:
            return
        self._command, self._reading, self.refusal = command, None, ""
        unread = self._session.preview_unread(command) if command.text else None
        if unread is None:
            self._ask()
            return
        (priced, read), older = unread, self.preview
        self.preview = replace(priced, parts=older.parts, facts=older.facts) if older else priced
        self._reading = on_a_thread(lambda: self._read_after_a_pause(command, read))

    def collect(self) -> None:
        """A failure on the other thread comes again here, where it can be shown."""
        if self._reading and self._reading.done():
            self._reading = None
            self._ask()

    def _read_after_a_pause(self, command: Command, read: Callable[[], None]) -> None:
        time.sleep(_PAUSE_IN_TYPING)
        if command is self._command:
            read()

    def _ask(self) -> None:
        try:
            self.preview = offers.ask(self._session, self._command, Preview) if self._command.text else None
        except LastWordsError as refusal:
            self.preview, self.refusal = None, str(refusal)
