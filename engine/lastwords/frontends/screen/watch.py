"""`play --watch` on the full screen."""

from functools import partial
from pathlib import Path

from lastwords.frontends.screen.conversation import Conversation
from lastwords.frontends.screen.settings import wants_typing
from lastwords.frontends.watch import WatchedGame
from lastwords.tui.rows import Span, filled, paragraph
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import Hint, hints, rule


class Unloaded(View):
    """A watched pack that has never loaded."""

    def __init__(self, terminal: Terminal, problem: str) -> None:
        self._terminal = terminal
        self._problem = problem

    def frame(self, width: int, height: int) -> Frame:
        words = self._terminal.words
        head = rule(width, [Span("amber strong", words("watch.unloaded"))])
        body = filled([[], *paragraph("danger", self._problem, width)], height - 3)
        offered = [Hint("", words("watch.begins")), Hint("q", words("hint.quit"))]
        return Frame([head, *body, rule(width), hints(offered, width, words)])

    def press(self, key: str) -> None:
        if key == "q":
            self._terminal.quit()


def watch_on_screen(game: WatchedGame, *, instant: bool) -> None:
    terminal = Terminal()
    conversation: Conversation | None = None

    def show() -> None:
        nonlocal conversation
        if game.session is None:
            terminal.show(Unloaded(terminal, game.problem))
            return
        if conversation is None:
            typing = not instant and wants_typing()
            conversation = Conversation(terminal, game.session, game.slot.path, typing=typing)
        elif game.problem:
            conversation.say("")  # what the last reload said is no longer so
        else:
            conversation.redraw()
            conversation.say(" ".join([game.words("watch.reloaded"), *game.session.notices]))
        conversation.problem = game.problem
        terminal.show(conversation)

    def reload(files: set[Path]) -> None:
        if game.reload(files):
            show()

    with game.watching(lambda files: terminal.post(partial(reload, files))):
        game.start()
        show()
        terminal.run(started=partial(reload, set()))  # a save made while it was starting has gone unheard
