"""Opening a game on the full screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lastwords.game.session import Session
from lastwords.storage.slots import DamagedSave
from lastwords.ui.screen.conversation import Conversation
from lastwords.ui.screen.live import LiveConversation
from lastwords.ui.screen.pages import Option, Picker, words
from lastwords.ui.screen.reply import Responder
from lastwords.ui.screen.rows import Span, filled, paragraph
from lastwords.ui.screen.support import wants_typing
from lastwords.ui.screen.terminal import Frame, Terminal, View
from lastwords.ui.screen.widgets import Hint, hints, rule

if TYPE_CHECKING:
    from lastwords.ui.watch import WatchedGame


def play_on_screen(
    session: Session,
    save: Path,
    *,
    instant: bool = False,
    debug: bool = False,
    responder: Responder | None = None,
    terminal: Terminal | None = None,
) -> None:
    terminal = terminal or Terminal()
    typing = not instant and wants_typing()
    if responder:
        terminal.show(LiveConversation(terminal, session, save, responder, typing=typing))
    else:
        terminal.show(Conversation(terminal, session, save, typing=typing, debug=debug))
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
    terminal.show(
        damage_picker(terminal, damage, *(partial(answers.append, to) for to in ("restore", "new")))
    )
    terminal.run()
    return answers[0] if answers else None


class Unloaded(View):
    """A watched pack that has never loaded."""

    def __init__(self, terminal: Terminal, problem: str) -> None:
        self._terminal = terminal
        self._problem = problem

    def frame(self, width: int, height: int) -> Frame:
        head = rule(width, [Span("amber strong", "The story does not load")])
        body = filled([[], *paragraph("danger", self._problem, width)], height - 3)
        offered = [Hint("", "Mend the file and save it, and the game begins."), Hint("q", "quit")]
        return Frame([head, *body, rule(width), hints(offered, width)])

    def press(self, key: str) -> None:
        if key == "q":
            self._terminal.quit()


def watch_on_screen(game: "WatchedGame", *, instant: bool) -> None:
    terminal = Terminal()
    conversation: Conversation | None = None

    def show() -> None:
        nonlocal conversation
        if game.session is None:
            terminal.show(Unloaded(terminal, game.problem))
            return
        if conversation is None:
            typing = not instant and wants_typing()
            conversation = Conversation(terminal, game.session, game.slot.path, typing=typing, debug=True)
        elif not game.problem:
            conversation.redraw()
            conversation.say(" ".join(["Reloaded.", *game.session.notices]))
        conversation.problem = game.problem
        terminal.show(conversation)

    def reload(files: set[Path]) -> None:
        if game.reload(files):
            show()

    with game.watching(lambda files: terminal.post(partial(reload, files))):
        game.start()
        show()
        terminal.run(started=partial(reload, set()))  # a save made while it was starting has gone unheard
