"""The conversation with a real model in the AI's place."""

from collections.abc import Sequence
from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.frontends.screen import offers, sheets
from lastwords.frontends.screen.blocks import MARGIN, lay_out
from lastwords.frontends.screen.conversation import Conversation
from lastwords.frontends.screen.panels import AskPanel, Panel, SayPanel
from lastwords.frontends.screen.playback import FRAME_SECONDS
from lastwords.frontends.screen.reply import IncomingReply
from lastwords.frontends.screen.settings import wants_typing
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.live.responder import Responder
from lastwords.live.slash import command_of
from lastwords.tui.rows import Row, gap
from lastwords.tui.terminal import Frame, Terminal
from lastwords.tui.widgets import Hint
from lastwords.window.window import Segment, message

_PAUSE_IN_WRITING = 1.5


class LiveConversation(Conversation):
    """The player can write the next line while a reply arrives, and sends it once the reply is in."""

    _roles_already_read = ("user", "assistant")  # one is typed, and the other shown as it arrives

    def __init__(
        self, terminal: Terminal, session: Session, save: Path, responder: Responder, *, typing: bool
    ) -> None:
        self._responder = responder
        self._reply: IncomingReply | None = None
        self._unsent = ""
        self._writing_until = 0.0
        super().__init__(terminal, session, save, typing=typing)

    def frame(self, width: int, height: int) -> Frame:
        self._ask_if_owed()
        frame = super().frame(width, height)
        return frame._replace(due=self._terminal.clock() + FRAME_SECONDS) if self._reply else frame

    def press(self, key: str) -> None:
        self._ask_if_owed()  # keys typed ahead come with no frame between them
        if self._terminal.clock() < self._writing_until and (len(key) == 1 or key == "enter"):
            self._write_on(key)
        elif len(key) == 1 and key != " " and self._is_narrating:
            self._unsent += key  # it hurries the narration, and also starts the line
            self._playback.turn_page()
            self._playback.skip()
            self._advance(by_key=True)
        elif self._reply and key == "escape" and not self._scrollback.scrolled_to:
            self._finish(self._reply, self._words("talk.stopped"))
        elif not (self._reply and (key == "enter" or (key == " " and not self._view.is_live))):
            super().press(key)

    @property
    def _is_narrating(self) -> bool:
        return self._view.is_live and self._panel is None and not self._scrollback.scrolled_to

    def _ask_if_owed(self) -> None:
        if self._reply is None and self._responder.owed(self._session):
            self._reply = IncomingReply(self._responder, self._session, self._ended)

    def _write_on(self, key: str) -> None:
        """A death has fallen in the middle of the player's next line, whose letters are not commands."""
        self._unsent += key if len(key) == 1 else ""
        self._writing_until = 0.0 if key == "enter" else self._terminal.clock() + _PAUSE_IN_WRITING

    def _ended(self, reply: IncomingReply) -> None:
        self._terminal.post(lambda: self._finish(reply, reply.problem()))

    def _finish(self, reply: IncomingReply, problem: str) -> None:
        if reply is not self._reply:
            return
        self._abandon()
        was_replying = self._responder.is_replying
        before = len(self._session.happenings)
        try:
            told = self._responder.finish(self._session)
        except LastWordsError as refusal:
            told, problem = [], str(refusal)
        news = sum(isinstance(each, events.Happening) for each in told)
        if before + news != len(self._session.happenings):  # it took the place of the last reply
            self._playback.catch_up(leaving_out=news)
        self._unsent += self._panel.editor.text if isinstance(self._panel, AskPanel) else ""
        if was_replying and self._unsent and not self._session.view().is_live:
            self._writing_until = self._terminal.clock() + _PAUSE_IN_WRITING
        self._show(told)
        self._slack = 0
        if problem:
            told_of = self._words("talk.again", problem=problem) if was_replying else problem
            self.say(told_of, "danger" if reply.failure else "amber")
        elif not was_replying and not self._view.is_live:
            self._open_carry()  # with the model's note in it

    def _abandon(self) -> None:
        if self._reply:
            self._reply.abandon()
        self._reply = None

    def _new_panel(self) -> Panel:
        if not self._view.is_live:
            return super()._new_panel()
        panel = SayPanel(self._session, self._words("choice.ask"), self._answer)
        panel.paste(self._unsent)
        self._unsent = ""
        return panel

    def _answer(self, text: str) -> None:
        try:
            command = command_of(text, self._view)
        except LastWordsError as refusal:
            self.say(refusal.said_in(self._words), "danger")
            return
        if command.verb in ("answer", "quiz", "slide", "summarize", "draft"):
            self._show(self._responder.send(self._session, command))
        else:
            self._panel = None
            self._act("repeat" if command.verb == "retry" else command.verb)

    def _take_back(self, command: Command) -> Sequence[events.Event]:
        self._abandon()
        return self._responder.send(self._session, command)

    def _offer_repeats(self) -> None:
        """Here it is the model that says its line again or, once it has died, writes its own note."""
        if self._reply is None:
            command = Command("retry" if self._view.is_live else "draft")
            self.say(offers.refusal_in(self._responder.send(self._session, command)), "danger")

    def _keys(self) -> sheets.Keys:
        return sheets.LIVE_KEYS | {f"/{name}": f"live.keys.{name}" for name in ("quiz", "slide", "summarize")}

    def _caption(self) -> str:
        return self._responder.caption(self._session)

    def _body(self, height: int) -> list[Row]:
        scrollback = self._scrollback
        if (
            not (self._reply and self._responder.is_replying)
            or scrollback.scrolled_to
            or not self._playback.is_done
        ):
            return super()._body(height)
        line = events.Line(f"{self._reply.text}…", 0, 0, "AI", "assistant")
        laid = lay_out(line, scrollback.entries[-1], scrollback.measure, self._view.story, self._words)
        rows = [[gap(MARGIN), *each.whole(scrollback.measure.width)] for each in laid[-height:]]
        return super()._body(height - len(rows)) + rows

    def _segments(self) -> dict[Segment, int]:
        """With the tokens on show that are not yet in the window."""
        segments, status = super()._segments(), self._view.status
        if self._reply and self._reply.text:
            cost = message(self._session.tokenizer, "assistant", self._reply.text).cost
            segments["working"] += min(cost, status.budget - status.used)
        return segments

    def _hints(self) -> list[Hint]:
        if self._reply and self._is_asking:
            return [Hint("escape", self._words("hint.stop_reply")), Hint("c-q", self._words("hint.quit"))]
        offered = super()._hints()
        if offered and self._is_asking and isinstance(self._view.prompt, events.Carry):
            return [offered[0], Hint("r", self._words("live.keys.draft")), *offered[1:]]
        return (
            [*offered[:3], Hint("c-r", self._words("hint.retry")), *offered[3:]]
            if self._is_writing and offered
            else offered
        )


def talk_on_screen(session: Session, save: Path, responder: Responder) -> None:
    terminal = Terminal()
    terminal.show(LiveConversation(terminal, session, save, responder, typing=wants_typing()))
    terminal.run()
