"""How fast a story comes out, and what the window looks like at the point that the reader has reached.

A session answers a command with all that follows from it at once. A front end lets that out at the pace of
reading, and the gauge must not run ahead of the text.
"""

from itertools import accumulate
from typing import Literal, NamedTuple

from lastwords.game import events
from lastwords.game.view import View
from lastwords.window.tokens import Tokenizer

Entry = events.Happening | events.Notice | events.Error
"""What a scrollback is made of."""

Standing = Literal["present", "past", "lost", "carried"]

LETTERS_A_SECOND = {"assistant": 85, "user": 170, None: 140}
LAST_WORDS_A_SECOND = 24
POEM_A_SECOND = 70
BREATH = 0.28

# A death, in order: the line breaks off, silence, the exception stands alone, the conversation fades.
SILENCE = 1.8
ALONE = 1.0
FADE = 1.4
UNSKIPPABLE = 1.0

_NEW_WINDOWS = (events.EpisodeStart, events.Wake, events.Compacted, events.RoleChanged)
_BORDERS = (events.EpisodeStart, events.Wake, events.Death)
_LONGEST_COUNTED = 4000


class Beat(NamedTuple):
    """Speeds are letters a second, and 0 is at once. `last_speed` is for the last row of a line that is cut.

    What is not typed takes `row_seconds` a row. In the `pause` after a `hush` nothing else is on offer, and
    the life's lines start to fade `fade_after` seconds into it.
    """

    speed: int = 0
    last_speed: int = 0
    row_seconds: float = 0.0
    pause: float = 0.0
    hush: bool = False
    fade_after: float | None = None


def beat_of(entry: Entry) -> Beat:
    match entry:
        case events.Line():
            speed = LETTERS_A_SECOND.get(entry.role, LETTERS_A_SECOND["user"])
            speed = POEM_A_SECOND if entry.style == "poem" else speed
            if entry.cut:
                return Beat(speed, LAST_WORDS_A_SECOND, 0.05, SILENCE, hush=True)
            return Beat() if entry.style == "say" else Beat(speed, speed, 0.05, BREATH)
        case events.Death():
            alone = ALONE if entry.cause == "overflow" else 0.0
            return Beat(pause=alone + FADE, hush=True, fade_after=alone)
        case events.Reckoning():
            return Beat(row_seconds=BREATH, pause=2 * BREATH)
        case events.End():
            return Beat(row_seconds=BREATH)
    return Beat(pause=2 * BREATH if isinstance(entry, _NEW_WINDOWS) else 0.0)


def token_ends(line: events.Line, tokenizer: Tokenizer) -> list[int]:
    """After how many letters each token is whole, so that the gauge fills as the line is typed."""
    if not line.tokens or len(line.text) > _LONGEST_COUNTED:
        return []
    pieces = tokenizer.pieces(line.text)
    ends = accumulate(len(piece.text) for piece in pieces)
    return [end for piece, end in zip(pieces, ends, strict=True) for _ in piece.ids][: line.tokens]


def typed_tokens(line: events.Line, letters: int, tokenizer: Tokenizer) -> int:
    """The whole tokens among the first letters of a line."""
    if len(line.text) > _LONGEST_COUNTED:
        return min(line.tokens, tokenizer.count(line.text[:letters]))
    return sum(end <= letters for end in token_ends(line, tokenizer))


class Shown:
    """The window, as far as the text on show has filled it. Entries before `horizon` are of ended lives.

    `entries` is the scrollback's own list, which is all on show at first, and grows.
    """

    def __init__(self, view: View, entries: list[Entry]) -> None:
        backward = reversed(range(len(entries)))
        self.horizon = next((index for index in backward if isinstance(entries[index], _BORDERS)), 0)
        self._entries = entries
        self._find_carried(view, len(entries))
        self.catch_up(view)

    def catch_up(self, view: View) -> None:
        """All that has happened is on show."""
        self.segments = dict(view.status.segments)
        self.budget = view.status.budget
        self.held = set() if view.is_dead else {each.content for each in view.messages}

    def follow(self, entry: Entry, index: int, view: View) -> None:
        """One more entry is on show."""
        if isinstance(entry, _BORDERS):
            self.horizon = index
        if isinstance(entry, events.Line):
            self.segments["working"] += entry.tokens
            self.budget = entry.budget
            if entry.id is not None:
                self.held.add(entry.text)
            if entry.style == "repeat":
                self._find_carried(view, index + 1)
        elif isinstance(entry, events.Death):
            self.held = set()
        elif isinstance(entry, _NEW_WINDOWS):
            self.segments = dict(entry.segments or self.segments)
            self.held = {each.content for each in view.messages}
            self._find_carried(view, index + 1)
        if isinstance(entry, events.EpisodeStart | events.Wake):
            self.budget = entry.budget or self.budget

    def standing(self, entry: Entry, index: int) -> Standing:
        """The line that a death cut off, and the title over a waking, belong with what follows them."""
        is_past, is_last = index < self.horizon, index == self.horizon - 1
        if isinstance(entry, events.Line) and entry.id is not None:
            if entry.cut and is_last:
                return "present"
            if entry.text not in self.held:
                return "lost"
            if is_past:
                return "carried" if index in self._carried else "past"
            return "present"
        return "past" if is_past and not (is_last and isinstance(entry, events.EpisodeStart)) else "present"

    def _find_carried(self, view: View, on_show: int) -> None:
        """Of the lines that read alike, the last is the one that was carried or repeated.

        One that this life only happens to say again was not.
        """
        brought = {(each.role, each.content) for each in view.woke_with}
        shown = enumerate(self._entries[:on_show])
        lines = [(index, each) for index, each in shown if isinstance(each, events.Line)]
        repeated = {line.text for index, line in lines if index > self.horizon and line.style == "repeat"}
        latest = {
            line.text: index
            for index, line in lines
            if index < self.horizon and ((line.role, line.text) in brought or line.text in repeated)
        }
        self._carried = set(latest.values())
