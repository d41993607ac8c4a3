"""The mailbox and the clipboard, as real files in a save's own folder."""

from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.game.chat import Chat
from lastwords.game.pack import Pack
from lastwords.storage.files import reason, remove, write_atomically
from lastwords.storage.mailbox.postings import Postings
from lastwords.storage.mailbox.task_folder import TaskFolder
from lastwords.window.clipboard import FEATURE_LIST, PROGRESS, Clipboard
from lastwords.window.mailbox import Run


class SideFiles:
    """The files follow the game, through undo too. The game never reads them back."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._clipboard: Clipboard | None = None
        self._postings = Postings(TaskFolder(folder))
        self._runs: tuple[Run, ...] | None = None

    def follow(self, pack: Pack, chat: Chat) -> None:
        try:
            if chat.clipboard != self._clipboard:
                self._write_clipboard(chat.clipboard)
            if (runs := chat.mailbox.runs) != self._runs:
                self._runs = None  # what is on disk is unknown if this fails halfway
                self._runs = runs if self._postings.follow(pack, runs) else None
        except OSError as error:
            raise LastWordsError(
                f"{self._folder}: could not write the game's files: {reason(error)}."
            ) from None

    def _write_clipboard(self, clipboard: Clipboard) -> None:
        files = clipboard.files()
        for name in (FEATURE_LIST, PROGRESS):
            if name in files:
                write_atomically(self._folder / name, files[name], sync=False)  # the save can write it again
            else:
                remove(self._folder / name)
        self._clipboard = clipboard
