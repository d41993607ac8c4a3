"""The conversation as the page has it, so that each answer carries only what has changed."""

from collections.abc import Sequence

from lastwords.frontends.web.worker.entries import worded
from lastwords.frontends.web.worker.plain import Data, plain
from lastwords.game import events
from lastwords.game.session import Session
from lastwords.present import status, window
from lastwords.present.pacing import Entry, Shown, Standing, beat_of, token_ends
from lastwords.present.phrases import shortened

PAGE = 150  # entries; the page asks for earlier ones
_LONGEST_CARRIED = 400


class Scrollback:
    """It starts as the game stands, less the last `leaving_out` happenings, which are yet to be played."""

    def __init__(self, session: Session, leaving_out: int = 0) -> None:
        transcript = session.transcript
        self.entries: list[Entry] = list(transcript[: len(transcript) - leaving_out])
        self._session = session
        self._shown = Shown(session.view(), self.entries)
        self._first = len(self.entries)
        self._standings: dict[int, Standing] = {}
        self._loop = _last_loop(self.entries, "")

    @property
    def has_lost_lines(self) -> bool:
        return self._session.view().status.life > 1 or "lost" in self._standings.values()

    def earlier(self) -> list[Data]:
        """The entries before those that the page has."""
        end, self._first = self._first, max(0, self._first - PAGE)
        return [self._entry(index) for index in range(self._first, end)]

    def add(self, entries: Sequence[Entry]) -> list[Data]:
        """Each with its pace, and with the gauge and the marks as they stand once it is on show."""
        view, added = self._session.view(), []
        self._loop = _last_loop(entries, self._loop)
        for entry in entries:
            self.entries.append(entry)
            index = len(self.entries) - 1
            self._shown.follow(entry, index, view)
            data = self._entry(index) | {"beat": beat_of(entry)._asdict(), "gauge": self._gauge()}
            if isinstance(entry, events.Line):
                data |= {"token_ends": token_ends(entry, self._session.tokenizer), "map": plain(entry.map)}
            else:
                data["standings"] = self._changed_standings()
            if isinstance(entry, events.Wake):
                data["carried"] = self._carried_tokens()
            added.append(data)
        return added

    def settled(self) -> Data:
        """The gauge, the marks and the looping sound when all is on show."""
        self._shown.catch_up(self._session.view())
        return {"gauge": self._gauge(), "standings": self._changed_standings(), "loop": self._loop}

    def _entry(self, index: int) -> Data:
        entry, session = self.entries[index], self._session
        standing = self._standings[index] = self._shown.standing(entry, index)
        return worded(entry, session.view().story, session.words) | {"index": index, "standing": standing}

    def _gauge(self) -> Data:
        segments, budget = self._shown.segments, self._shown.budget
        return {
            "segments": dict(segments),
            "budget": budget,
            "heat": status.heat(sum(segments.values()), budget),
        }

    def _changed_standings(self) -> dict[int, Standing]:
        standing, entries = self._shown.standing, self.entries
        changed = {
            index: now
            for index, was in self._standings.items()
            if (now := standing(entries[index], index)) != was
        }
        self._standings |= changed
        return changed

    def _carried_tokens(self) -> list[Sequence[str]]:
        texts = (shortened(each.content, _LONGEST_CARRIED) for each in self._session.view().woke_with)
        return [window.pieces(text, self._session.tokenizer) for text in texts]


def _last_loop(entries: Sequence[Entry], otherwise: str) -> str:
    loops = (each.file for each in reversed(entries) if isinstance(each, events.Sound) and each.loop)
    return next(loops, otherwise)
