"""Letting out what the game has already decided, row by row and page by page, at the pace of reading."""

from collections.abc import Iterable

from lastwords.frontends.screen.blocks import BLANK, Laid, Measure
from lastwords.frontends.screen.scrollback import Scrollback
from lastwords.game import events
from lastwords.game.session import Session
from lastwords.present import pacing
from lastwords.present.pacing import Beat, Entry
from lastwords.tui.rows import text_of
from lastwords.window.window import Segment

FRAME_SECONDS = 1 / 30
_EXCEPTION_ROWS = 3


class Playback:
    """`unread` counts the rows let out since the player last acted. At a pageful it is `paused`.

    `view` is the game once everything has come out. It may lack its choices until `price_choices`.
    """

    def __init__(self, session: Session, *, typing: bool) -> None:
        self.typing = typing
        self._session = session
        self.catch_up()

    @property
    def is_done(self) -> bool:
        return self.scrollback.end[0] == len(self.scrollback.entries)

    @property
    def is_hushed(self) -> bool:
        """Whether a death has the stage."""
        return self._now < self._hush[1]

    @property
    def fade(self) -> float:
        return min(1.0, (self._now - self._fade_at) / pacing.FADE) if self.is_hushed else 1.0

    def catch_up(self, leaving_out: int = 0) -> None:
        """Show the game as it stands, but for its last few happenings."""
        session = self._session
        past: list[Entry] = list(session.transcript)
        del past[len(past) - leaving_out :]
        self.view = session.view()
        self.scrollback = Scrollback(_visible(past), self.view, session.words, Measure(78, 5, False))
        self._now = self._clock = self._due = 0.0
        self._hush, self._fade_at = (0.0, 0.0), -pacing.FADE
        self._hurrying = self.paused = False
        self._seen: tuple[str, ...] = ()
        self.unread = 0

    def add(self, entries: Iterable[Entry], seen: tuple[str, ...] = ()) -> None:
        """Lines in the `seen` roles have been read already, and come out at once."""
        if self.is_done:
            self._clock = self._due = 0.0
            self._hurrying = False
        self._seen = seen
        self.scrollback.entries += _visible(entries)
        self.view = self._session.view(priced=False)
        if self.is_done:
            self.scrollback.shown.catch_up(self.view)

    def price_choices(self) -> None:
        self.view = self._session.view()

    def turn_page(self) -> None:
        self.unread, self.paused, self._hurrying = 0, False, False

    def skip(self) -> None:
        """To the end of the page, or to the next beat of a death."""
        if not self.is_hushed:
            self._hurrying = True
        elif self._now >= self._hush[0] + pacing.UNSKIPPABLE:
            self._clock, self._hush = self._now, (0.0, 0.0)

    def advance(self, now: float, room: int) -> float | None:
        """Let out what is due, on a page of `room` rows. Returns when more will be."""
        if now - self._due > 0.25:  # time spent on another view, or waiting for a key, does not count
            self._clock = max(self._clock, min(now, self._clock + now - self._due))
        self._now = now
        scrollback = self.scrollback
        while not self.is_done and not self.paused and (self._is_instant or now >= self._clock):
            index, number = scrollback.end
            entry, rows = scrollback.entries[index], scrollback.laid(index)
            if scrollback.letters is None and not self._begin_row(entry, rows, number, room):
                break
            seconds = 0.0 if self._is_instant else self._seconds(entry, rows, number)
            if seconds and now < self._clock + seconds:
                scrollback.letters = int(len(text_of(rows[number].body)) * (now - self._clock) / seconds)
                break
            self._clock = now if self._is_instant else self._clock + seconds
            scrollback.letters = None
            scrollback.end = (index, number + 1) if number + 1 < len(rows) else (index + 1, 0)
            if number + 1 == len(rows):
                self._finish(entry, index)
        if (self.is_done and not self.is_hushed) or self.paused:
            return None
        self._due = now + FRAME_SECONDS
        return self._due

    def segments(self) -> dict[Segment, int]:
        """The window as far as the text on show has filled it."""
        scrollback = self.scrollback
        sizes = dict(scrollback.shown.segments)
        index, number = scrollback.end
        if not self.is_done and isinstance(line := scrollback.entries[index], events.Line):
            letters = sum(len(text_of(row.body)) for row in scrollback.laid(index)[:number])
            letters += scrollback.letters or 0
            sizes["working"] += pacing.typed_tokens(line, letters, self._session.tokenizer)
        return sizes

    @property
    def _is_instant(self) -> bool:
        return not self.typing or self._hurrying

    def _begin_row(self, entry: Entry, rows: list[Laid], number: int, room: int) -> bool:
        is_cut = isinstance(entry, events.Line) and entry.cut
        if not self._was_seen(entry):
            # An entry that fits on a page is not split, nor is the last line parted from its exception.
            whole = len(rows) + (_EXCEPTION_ROWS if is_cut else 0)
            needed = whole if number == 0 and whole <= room else 1
            if self.unread and self.unread + needed > room:
                self.paused = True
                return False
            # A blank row at the top of a page is nothing to read.
            self.unread += self.unread > 0 or rows[number] != BLANK
        if number == 0 and is_cut and self._hurrying:
            self._hurrying, self._clock = False, self._now
        self.scrollback.letters = 0
        return True

    def _was_seen(self, entry: Entry) -> bool:
        return isinstance(entry, events.Line) and entry.role in self._seen

    def _beat(self, entry: Entry) -> Beat:
        beat = pacing.beat_of(entry)
        return Beat(pause=beat.pause if beat.hush else 0, hush=beat.hush) if self._was_seen(entry) else beat

    def _seconds(self, entry: Entry, rows: list[Laid], number: int) -> float:
        beat, row = self._beat(entry), rows[number]
        if not beat.speed:
            return beat.row_seconds
        letters = len(text_of(row.body))
        if beat.hush and not any(each.body for each in rows[number + 1 :]):
            return letters / beat.last_speed
        is_poem = isinstance(entry, events.Line) and entry.style == "poem"
        return beat.row_seconds if row.is_code and not is_poem else letters / beat.speed

    def _finish(self, entry: Entry, index: int) -> None:
        shown, beat = self.scrollback.shown, self._beat(entry)
        shown.follow(entry, index, self.view)
        if self.is_done:
            shown.catch_up(self.view)
        if beat.fade_after is not None:
            self._fade_at = self._now + beat.fade_after
        if not beat.hush:
            self._clock += beat.pause
            return
        self._hurrying = False
        if self.typing:
            self._clock = self._now + beat.pause
            self._hush = (self._now, self._clock)


def _visible(entries: Iterable[Entry]) -> list[Entry]:
    return [each for each in entries if not isinstance(each, events.Sound)]
