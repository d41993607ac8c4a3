"""The conversation: the gauge above, the scrollback, and below it whatever the game waits for."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.frontends.screen import offers, sheets
from lastwords.frontends.screen.carry import CarryScreen
from lastwords.frontends.screen.credits import CreditsScreen
from lastwords.frontends.screen.debug import DebugScreen
from lastwords.frontends.screen.errand import Errand
from lastwords.frontends.screen.panels import (
    AskPanel,
    ChoicePanel,
    Gate,
    MeantPanel,
    Panel,
    SayPanel,
    WaitPanel,
)
from lastwords.frontends.screen.previewer import POLL_SECONDS
from lastwords.frontends.screen.settings import remember_typing
from lastwords.frontends.screen.stage import Stage
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.present.carry import still_wanted
from lastwords.present.credits import has_credits
from lastwords.present.pacing import Entry
from lastwords.present.phrases import capitalized
from lastwords.tui.pages import Draw, Option, Page, Picker, prose
from lastwords.tui.terminal import Frame, Terminal
from lastwords.tui.widgets import PICK, Hint

KEYS = {
    "help": ("?", "f1", "c-g"),
    "window": ("w", "f2", "c-t"),
    "status": ("i", "f3"),
    "undo": ("u", "f4", "c-z"),
    "repeat": ("r", "f5", "c-r"),
    "quicksave": ("s", "f6"),
    "typing": ("t", "f7"),
    "debug": ("d", "f8"),
    "jump": ("j", "f9"),
    "quit": ("q",),
}
_ACTIONS = {key: action for action, keys in KEYS.items() for key in keys}
_WHILE_TYPING = ("help", "undo", "typing", "quit")


class Conversation(Stage):
    """Turns keys into commands for the session. `leave` is where the story's end leads."""

    _roles_already_read: tuple[str, ...] = ()

    def __init__(
        self, terminal: Terminal, session: Session, save: Path, *, typing: bool, leave: Option | None = None
    ) -> None:
        self._save = save
        self._leave = leave or Option(session.words("screen.leave"), terminal.quit)
        self._errand: tuple[Errand, Panel | None] | None = None
        super().__init__(terminal, session, typing=typing)

    def frame(self, width: int, height: int) -> Frame:
        self._collect()
        frame = super().frame(width, height)
        is_waiting = self._errand or (self._panel and self._panel.is_reading)
        return frame._replace(due=self._terminal.clock() + POLL_SECONDS) if is_waiting else frame

    def press(self, key: str) -> None:
        self._collect()
        self._advance()
        self._message = None
        playback = self._playback
        panel = self._panel if self._is_asking else None
        if self._errand:
            if not self._scrolls(key, panel) and key == "escape":
                self._errand[0].stop()
            return
        # An answer may be begun before its question has finished typing, and its letters are not commands.
        takes_text = self._is_writing or isinstance(self._view.prompt, events.Ask)
        is_letter = len(key) == 1 and takes_text and not self.problem
        action = None if is_letter else _ACTIONS.get(key)
        if action and (panel or self.problem or action in _WHILE_TYPING or self._scrollback.scrolled_to):
            self._act(action)
        elif self._scrolls(key, panel) or self.problem:
            return
        elif panel is None:
            if playback.paused:
                playback.turn_page()
            else:
                playback.skip()
            self._guard.after(key)
            self._advance(by_key=True)
        elif is_letter or not self._guard.stops(key):
            panel.press(key)
            if key.startswith(PICK):  # it may be half of a double click
                self._guard.settle()
            elif isinstance(panel, ChoicePanel) and panel.is_long and panel is not self._panel:
                self._guard.after(key)  # a number in a long list is often followed by Enter

    def paste(self, text: str) -> None:
        if self._panel and self._is_asking:
            self._panel.paste(text)

    def _new_panel(self) -> Panel:
        words, prompt = self._words, self._view.prompt
        match prompt:
            case events.Choices():
                return ChoicePanel(
                    prompt,
                    words,
                    lambda number: self._send(Command("choose", str(number))),
                    self._begin_saying,
                )
            case events.Ask():
                placeholder = words(
                    "choice.ask.default" if prompt.default else "choice.ask", default=prompt.default
                )
                return AskPanel(self._session, placeholder, self._answer)
            case events.Carry():
                return Gate(words("carry.gate"), self._open_carry, words, is_page=True)
        end = self._session.transcript[-1]
        if isinstance(end, events.End) and has_credits(end):
            told = words("credits.gate" if end.score is None else "credits.gate.scored")
            return Gate(told, partial(self._open_credits, end), words, is_page=True)
        if self._view.fault or self._leave.action is None:
            return Panel()
        return Gate(self._leave.text, self._leave.action, words, is_page=False)

    def _answer(self, text: str) -> None:
        self._send(Command("answer", text))

    def _begin_saying(self) -> None:
        choices, prompt = self._panel, self._view.prompt

        def show(panel: Panel | None) -> None:
            self._panel = panel

        def say(text: str) -> None:
            show(editor)  # where a line that is refused goes back to
            self._send(Command("say", text))

        def enter(text: str) -> None:
            if editor.means is None or not isinstance(prompt, events.Choices):
                say(text)
                return
            take = partial(self._send, Command("choose", str(editor.means)))
            back = partial(show, editor)
            show(MeantPanel(prompt, editor.means, self._words, take=take, say=partial(say, text), back=back))

        editor = SayPanel(self._session, self._words("choice.say.advice"), enter, partial(show, choices))
        self._panel, self._slack = editor, 0

    def _send(self, command: Command) -> None:
        if not Errand.is_needed(self._session, command):
            self._show(self._session.send(command, priced=False))
            return
        self._errand = (Errand(self._session, command), self._panel)
        self._panel = WaitPanel(
            command.text if command.verb == "say" else "", self._terminal.clock, self._words
        )
        self._collect()

    def _collect(self) -> None:
        """A line that was refused goes back into its editor."""
        if self._panel:
            self._panel.collect()
        if self._errand and self._errand[0].is_done:
            (errand, self._panel), self._errand = self._errand, None
            self._show(errand.told())

    def _show(self, told: Sequence[events.Event]) -> None:
        if refusal := offers.refusal_in(told):
            self.say(refusal, "danger")
        else:
            self._tell([each for each in told if isinstance(each, Entry)], self._roles_already_read)

    def _open_carry(self) -> None:
        def finish() -> None:
            self._terminal.show(self)
            self._send(Command("done"))
            self._guard.after("enter")

        def undo() -> None:
            if self._undo() and not isinstance(self._view.prompt, events.Carry):
                self._terminal.show(self)

        screen = CarryScreen(self._terminal, self._session, self._save, finish=finish, undo=undo)
        self._terminal.open(screen)
        prompt = self._view.prompt
        # Such a carry is nearly all note, so a player starts typing at once.
        if self._view.story.scored and isinstance(prompt, events.Carry) and not prompt.memory:
            screen.paste(still_wanted(prompt))

    def _undo(self) -> bool:
        """False if it would cost the score, and the player has yet to say whether they mean it."""
        if not self._session.view().undo_costs_score:
            self._go_back(Command("undo"))
            return True

        def undo() -> None:
            self._terminal.show(self)
            self._go_back(Command("undo"))

        words = self._words
        options = [Option(words("screen.not_now")), Option(words("screen.undo.yes"), undo)]
        told = prose(words("screen.undo.scored"))
        self._terminal.open(
            Picker(self._terminal, self._header, capitalized(words("hint.undo")), told, options)
        )
        return False

    def _open_credits(self, end: events.End) -> None:
        def rewind(number: int) -> None:
            self._terminal.show(self)
            self._go_back(Command("rewind", str(number)))

        self._terminal.open(CreditsScreen(self._terminal, end, self._view.story, rewind, self._leave))

    def _act(self, action: str) -> None:
        session, words = self._session, self._words
        match action:
            case "help":
                self._read(
                    "page.help", partial(sheets.help_page, words("page.rule"), self._keys(), words), action
                )
            case "window":
                self._read("page.window", partial(sheets.window_page, session), action)
            case "status":
                self._read("status.title", partial(sheets.status_page, session, self._caption()), action)
            case "typing":
                self._switch_typing()
            case "quit":
                self._terminal.quit()
            case _ if self.problem:
                pass
            case "undo":
                self._undo()
            case "repeat":
                self._offer_repeats()
            case "quicksave":
                self._offer(offers.quicksave)
            case "debug" if self._debug:
                self._terminal.open(DebugScreen(self._terminal, session, self._header, self._show_change))
            case "jump" if self._debug:
                self._offer(offers.jumps)

    def _show_change(self, told: Sequence[events.Event]) -> None:
        """An author's change is on show at once, behind the panel, unless it has ended the life."""
        self._show(told)
        if not self._view.is_dead:
            self.redraw()

    def _read(self, title: str, body: Draw, action: str) -> None:
        self._terminal.open(Page(self._terminal, self._header, self._words(title), body, KEYS[action]))

    def _offer(self, make: Callable[[Session, offers.Play], offers.Offer]) -> None:
        try:
            title, explanation, options, cursor = make(self._session, self._send)
        except LastWordsError as refusal:
            self.say(str(refusal))
            return
        self._terminal.open(Picker(self._terminal, self._header, title, prose(explanation), options, cursor))

    def _offer_repeats(self) -> None:
        if isinstance(self._view.prompt, events.Choices):
            self._offer(offers.repeats)

    def _switch_typing(self) -> None:
        on = self._playback.typing = not self._playback.typing
        told = self._words("screen.typing_on" if on else "screen.typing_off")
        self.say(told if remember_typing(on) else f"{told} {self._words('screen.typing_unsaved')}")

    def _go_back(self, command: Command) -> None:
        told = self._take_back(command)
        if refusal := offers.refusal_in(told):
            self.say(refusal, "danger")
        else:
            self.redraw()
            self.say(offers.notices_in(told))

    def _take_back(self, command: Command) -> Sequence[events.Event]:
        return self._session.send(command)

    def _keys(self) -> sheets.Keys:
        can_say = isinstance(prompt := self._view.prompt, events.Choices) and prompt.can_say
        keys = {key: does for key, does in sheets.TALKING_KEYS.items() if can_say or key != "/"}
        return keys | (sheets.DEBUG_KEYS if self._debug else {})

    def _hints(self) -> list[Hint]:
        def offered(**keys: str) -> list[Hint]:
            return [Hint(key, self._words(f"hint.{does}")) for does, key in keys.items()]

        playback, panel, prompt = self._playback, self._panel, self._view.prompt
        if self.problem:
            return [Hint("", self._words("watch.goes_on")), *offered(quit="q")]
        if self._scrollback.scrolled_to:
            legend = [Hint(" ", self._words("hint.scroll"), "↑↓"), Hint("", self._words("hint.lost"), "×")]
            return legend + offered(back="escape")
        if self._errand:
            return offered(stop_reply="escape", quit="c-q")[not self._errand[0].can_stop :]
        if playback.paused:
            return offered(more=" ")
        if playback.is_hushed or (panel and self._guard.is_up):
            return []
        if panel is None:
            return offered(skip=" ")
        if panel.takes_text:
            return [*panel.hints(), *offered(window="c-t", undo="c-z", quit="c-q", help="f1")]
        found = panel.hints() + offered(window="w", undo="u")
        if isinstance(prompt, events.Choices):
            if prompt.quicksave is not None and not prompt.last_chance:  # where it is one of the choices
                found += offered(quicksave="s")
            found += offered(repeat="r") if prompt.repeats and self._view.status.life > 1 else []
        found += offered(debug="d", jump="j") if self._debug else []
        return found + offered(gauges="i", quit="q", help="?")
