"""The scores that count, kept as JSON text so that a browser can hold them too."""

from collections.abc import Iterable

import msgspec

from lastwords.catalogue import Words
from lastwords.game.events import End
from lastwords.game.session import Session
from lastwords.shift.night import Night, night_of


class Result(msgspec.Struct, frozen=True):
    """A result `is_replay` if its night had been finished before."""

    seed: int
    level: int
    score: int
    par: int
    edition: int = 1
    is_replay: bool = False

    @property
    def night(self) -> Night:
        return Night(self.seed, self.level)

    def told(self, words: Words) -> str:
        key = "shift.result.replay" if self.is_replay else "shift.result.first"
        return words(key, score=self.score, par=self.par)


def results_in(text: str) -> list[Result]:
    """One a line, oldest first. A line that has been damaged costs only itself."""
    results = []
    for line in text.splitlines():
        try:
            results.append(msgspec.json.decode(line, type=Result))
        except (msgspec.DecodeError, RecursionError):
            continue
    return results


def best_on(night: Night, edition: int, results: Iterable[Result]) -> Result | None:
    same = (each for each in results if (each.night, each.edition) == (night, edition))
    return max(same, key=lambda each: each.score, default=None)


def with_result(text: str, session: Session) -> str:
    """Unchanged unless the session has ended, been judged, counts, and is the best yet on its night."""
    end = session.happenings[-1]
    if not isinstance(end, End) or end.practice or end.score is None or end.par is None:
        return text
    night, edition = night_of(session.record), session.pack.spec.edition
    earlier = best_on(night, edition, results_in(text))
    if earlier and earlier.score >= end.score:
        return text
    result = Result(*night, end.score, end.par, edition, is_replay=earlier is not None)
    return "".join(f"{each}\n" for each in (*text.splitlines(), msgspec.json.encode(result).decode()))


def replay_notices(text: str, session: Session) -> list[str]:
    """What to tell a player who is dealt a night that they have finished before."""
    earlier = best_on(night_of(session.record), session.pack.spec.edition, results_in(text))
    return [session.words("shift.replaying", result=earlier.told(session.words))] if earlier else []


def bests(results: Iterable[Result]) -> dict[int, Result]:
    """For each level. Nights differ in size, so the best is the one that did best against its par."""
    ranked = sorted(results, key=lambda each: (each.score / max(each.par, 1), each.score))
    return dict(sorted({each.level: each for each in ranked}.items()))
