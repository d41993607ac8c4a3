"""Opening a game on the full screen, and asking what to do if its save is damaged."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lastwords.game.session import Session
from lastwords.storage.slots import DamagedSave
from lastwords.ui.screen.conversation import Conversation
from lastwords.ui.screen.pages import Option, Picker, words
from lastwords.ui.screen.settings import wants_typing
from lastwords.ui.screen.terminal import Terminal


def play_on_screen(session: Session, save: Path, *, instant: bool, debug: bool) -> None:
    terminal = Terminal()
    terminal.show(Conversation(terminal, session, save, typing=not instant and wants_typing(), debug=debug))
    terminal.run()


def damage_picker(
    terminal: Terminal, damage: DamagedSave, restore: Callable[[], object], renew: Callable[[], object]
) -> Picker:
    options = [Option("Go on from the backup, one move earlier", restore)] * damage.has_backup
    options += [Option("Set it aside and start a new game", renew), Option("Leave it as it is")]
    told = words(f"{damage.problem}\n\nWhatever you choose, the damaged file is kept.")
    return Picker(terminal, lambda _: [], "The save is damaged", told, options)


def ask_about(damage: DamagedSave) -> str | None:
    """Whether to `restore` the backup or start a `new` game; None for neither."""
    terminal, answers = Terminal(), list[str]()
    restore, renew = partial(answers.append, "restore"), partial(answers.append, "new")
    terminal.show(damage_picker(terminal, damage, restore, renew))
    terminal.run()
    return answers[0] if answers else None
