"""Opening a game on the full screen, and asking what to do if its save is damaged."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lastwords.catalogue import Words
from lastwords.frontends.screen.conversation import Conversation
from lastwords.frontends.screen.settings import wants_typing
from lastwords.game.session import Session
from lastwords.storage.saves.slots import DamagedSave
from lastwords.tui.pages import Option, Picker, no_header, prose
from lastwords.tui.terminal import Terminal


def play_on_screen(session: Session, save: Path, *, instant: bool) -> None:
    terminal = Terminal()
    show_game(terminal, session, save, instant=instant)
    terminal.run()


def show_game(
    terminal: Terminal, session: Session, save: Path, *, instant: bool = False, leave: Option | None = None
) -> None:
    typing = not instant and wants_typing()
    terminal.show(Conversation(terminal, session, save, typing=typing, leave=leave))
    gc.freeze()  # looking through all that has been loaded would now and then hold a key up for 100 ms


def damage_picker(
    terminal: Terminal, damage: DamagedSave, restore: Callable[[], object], renew: Callable[[], object]
) -> Picker:
    words = terminal.words
    options = [Option(words("lobby.damaged.restore"), restore)] if damage.has_backup else []
    options += [Option(words("lobby.damaged.renew"), renew), Option(words("lobby.damaged.leave"))]
    told = prose(f"{damage.problem}\n\n{words('lobby.damaged.told')}")
    return Picker(terminal, no_header, words("lobby.damaged"), told, options)


def ask_about(damage: DamagedSave, words: Words) -> str | None:
    """Whether to `restore` the backup or start a `new` game; None for neither."""
    terminal, answers = Terminal(), list[str]()
    terminal.words = words
    restore, renew = partial(answers.append, "restore"), partial(answers.append, "new")
    terminal.show(damage_picker(terminal, damage, restore, renew))
    terminal.run()
    return answers[0] if answers else None
