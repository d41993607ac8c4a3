"""How the conversation is laid out and scrolled. What its keys do is `Conversation`'s part."""

from collections.abc import Sequence

from lastwords.catalogue import Words
from lastwords.frontends.screen import debug, gauges, offers, sheets
from lastwords.frontends.screen.blocks import Measure
from lastwords.frontends.screen.panels import ChoicePanel, Panel
from lastwords.frontends.screen.playback import Playback
from lastwords.frontends.screen.scrollback import Scrollback
from lastwords.game import events, view
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.present.pacing import Entry
from lastwords.present.phrases import Phrase
from lastwords.present.status import readings
from lastwords.tui.guard import Guard
from lastwords.tui.rows import Row, Span, beside, filled, paragraph, width_of
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import Hint, hints, rule
from lastwords.window.window import Segment

SIDE = 28
_SIDE_FROM = 108
_WIDEST_TEXT = 96
_AIRY_FROM = 32
_FURNITURE = 4  # the header's two rows, the rule and the hints


class Stage(View):
    """While there is a `problem` with the pack, the game waits."""

    def __init__(self, terminal: Terminal, session: Session, *, typing: bool) -> None:
        self.problem = ""
        self._terminal = terminal
        self._session = session
        self._debug = session.debugging
        self._guard = Guard(terminal.clock)
        self._playback = Playback(session, typing=typing)
        self._size = (78, 24)
        self._message: Span | None = None
        self._room = self._panel_height = 0
        self._is_answering = False  # the next frame is the first since a move
        self.redraw(replaying=() if self._view.is_resumed else session.happenings)
        self._playback.add(map(events.Notice, session.notices))

    def redraw(self, replaying: Sequence[events.Happening] = ()) -> None:
        """After the past has changed. Its last part can be played out again."""
        self._terminal.words = self._words
        self._terminal.use_colours(self._view.story.colours)
        self._playback.catch_up(leaving_out=len(replaying))
        self._playback.add([*replaying, *filter(None, [self._view.fault])])
        self._panel: Panel | None = None
        self._settled: view.View | None = (
            None  # the game when it last waited, which is never ahead of the text
        )
        self._systems: list[Row] = []
        self._source: events.Debug | None = None
        self._slack = 0

    def say(self, text: str, style: str = "amber") -> None:
        """Until the next key."""
        self._message = Span(style, text) if text else None

    def frame(self, width: int, height: int) -> Frame:
        self._size = (width, height)
        is_first, self._is_answering = self._is_answering, False
        if self._panel is None and not is_first:
            self._playback.price_choices()  # in the frame after a move's first, where nobody waits for it
        due = self._advance()
        due = due or (self._terminal.clock() if is_first and self._panel is None else None)
        playback, guard = self._playback, self._guard
        panel = self._panel if self._is_asking else None
        notes = self._notes(width)[: height // 2]
        room = min(self._panel_room, self._page - len(notes))
        below = panel.frame(width, room, active=not guard.is_up) if panel else Frame([])
        self._panel_height = len(below.rows)
        self._room = room = max(0, self._page - len(below.rows) - len(notes))
        # Text stays where it was when the choices go, and what is new fills the room that they left.
        slack = 0 if self._scrollback.scrolled_to else self._slack - playback.unread - len(below.rows)
        body = [*self._air, *filled(self._body(room - max(0, slack)), room), *self._air]
        if width >= _SIDE_FROM:
            body = beside(body, width - SIDE - 4, self._side(len(body)))
        rows = [*self._header(width, panel), *body, self._rule(width, panel), *notes]
        cursor = below.cursor and (below.cursor[0], below.cursor[1] + len(rows))
        due = due or (guard.until if guard.is_up else None)
        return Frame([*rows, *below.rows, hints(self._hints(), width, self._words)], cursor, due)

    def _new_panel(self) -> Panel:
        raise NotImplementedError

    def _hints(self) -> list[Hint]:
        raise NotImplementedError

    @property
    def _words(self) -> Words:
        return self._session.words

    @property
    def _view(self) -> view.View:
        return self._playback.view

    @property
    def _scrollback(self) -> Scrollback:
        return self._playback.scrollback

    @property
    def _is_asking(self) -> bool:
        playback = self._playback
        is_busy = playback.paused or playback.is_hushed or self._scrollback.scrolled_to or self.problem
        return playback.is_done and not is_busy

    @property
    def _is_writing(self) -> bool:
        return self._panel is not None and self._panel.takes_text and self._is_asking

    @property
    def _air(self) -> list[Row]:
        """What stands above and below the text."""
        return [[]] if self._size[1] >= _AIRY_FROM else []

    @property
    def _page(self) -> int:
        return self._size[1] - _FURNITURE - 2 * len(self._air)

    @property
    def _panel_room(self) -> int:
        return self._page * 3 // 5

    def _tell(self, entries: Sequence[Entry], already_read: tuple[str, ...] = ()) -> None:
        self._panel, self._slack, self._scrollback.scrolled_to = None, self._panel_height, None
        if any(isinstance(each, events.Wake | events.EpisodeStart) for each in entries):
            self._settled = None
        self._is_answering = True
        self._playback.turn_page()
        self._playback.add(entries, already_read)

    def _advance(self, *, by_key: bool = False) -> float | None:
        width, height = self._size
        playback, scrollback = self._playback, self._scrollback
        label = max(width_of([Span("", name)]) for name in (*self._view.story.cast, "GAUGE"))
        text_width = width - SIDE - 4 if width >= _SIDE_FROM else min(width, _WIDEST_TEXT)
        scrollback.resize(Measure(text_width, min(label, 10) if width >= 54 else 0, height >= _AIRY_FROM))
        if scrollback.scrolled_to:
            return None
        due = playback.advance(self._terminal.clock(), self._page)
        if self._panel is None and self._is_asking:
            playback.price_choices()
            self._panel, self._settled = self._new_panel(), self._view
            self._systems = gauges.systems(self._view.status, SIDE, self._words)
            if self._debug:
                self._source = offers.ask(self._session, Command("debug"), events.Debug)
            needed = len(self._panel.frame(width, self._panel_room, active=False).rows)
            playback.paused = playback.unread + needed > self._page
            if playback.typing and playback.unread and not by_key:
                self._guard.settle()
        return due

    def _scrolls(self, key: str, panel: Panel | None) -> bool:
        scrollback, page = self._scrollback, self._page
        steps = {"pageup": 1 - self._room, "wheel-up": -3}
        if panel is None or not (panel.takes_text or isinstance(panel, ChoicePanel)):
            steps["up"] = -1
        if scrollback.scrolled_to:
            steps |= {"pagedown": page - 1, " ": page - 1, "wheel-down": 3, "down": 1}
        elif isinstance(panel, ChoicePanel) and panel.is_long and (panel.is_scrolled or key not in steps):
            return False  # the list has pages of its own, and gives these keys up at its top
        elif panel:
            steps |= {"pagedown": 0, "wheel-down": 0}
        if key in steps:
            scrollback.scroll(steps[key], min(page, self._room))
        elif key == "home" and not self._is_writing:
            scrollback.scroll_to_start(min(page, self._room))
        elif scrollback.scrolled_to:
            scrollback.scrolled_to = None
            self._guard.after(key)
        else:
            return False
        return True

    def _caption(self) -> str:
        return ""

    def _body(self, height: int) -> list[Row]:
        return self._scrollback.rows(height, self._playback.fade)

    def _segments(self) -> dict[Segment, int]:
        return self._playback.segments()

    def _header(self, width: int, panel: Panel | None = None) -> list[Row]:
        words, dot = self._words, Span("line", " · ")
        life = Span("quiet", words("screen.life", life=self._view.status.life))
        title = [Span("amber strong", self._view.title), dot, life]
        title += [dot, Span("ember", words("screen.practice"))] if self._view.practice else []
        ahead = panel.price() if panel else 0
        return gauges.header(title, self._segments(), self._scrollback.shown.budget, ahead, width, words)

    def _side(self, height: int) -> list[Row]:
        words, settled = self._words, self._settled
        systems = self._systems if settled else []
        if self._debug:
            return (debug.summary(self._source, SIDE, words) if self._source else []) + systems
        window = gauges.segment_table(self._segments(), self._scrollback.shown.budget, SIDE, words)
        # The header has the window's figures too, so they are the first to give way.
        rows = window + systems if len(window + systems) <= height else systems
        if len(rows) > height:
            return [row for row in rows if row]
        return rows + sheets.woke_with(self._view, SIDE, height - len(rows), words)

    def _rule(self, width: int, panel: Panel | None) -> Row:
        if self._playback.is_hushed:
            return []
        words, settled = self._words, self._settled
        caption = panel.caption() if panel else []
        first = self._view.source if self._debug else self._caption()
        briefs = [Phrase(first, "quiet")] if first else []
        if settled and settled.prompt and (width < _SIDE_FROM or self._debug):
            briefs += [reading.brief for reading in readings(settled.status, words)]
        return rule(width, caption, gauges.strip(briefs, width - width_of(caption) - 8))

    def _notes(self, width: int) -> list[Row]:
        notes = paragraph("danger", self.problem, width) if self.problem else []
        return notes + (paragraph(self._message.style, self._message.text, width) if self._message else [])
