"""A lesson goes on with the room's best note, for as long as the teacher allows that note."""

from collections.abc import Mapping

from lastwords.classroom.deck import Unit
from lastwords.classroom.lesson import Trial
from lastwords.classroom.marks import Marked


class Lending:
    """`lent` has the note from which each lesson's words came, even if the teacher has edited them since.

    `withdrawals` rises when one is taken down, so that an editor which still holds it can be closed.
    """

    def __init__(self) -> None:
        self.lent: dict[Unit, str] = {}
        self.withdrawals = 0

    def follow(self, unit: Unit, allowed: Mapping[str, Marked]) -> bool:
        """`allowed` has each note's marks by its text, the best first. True if the lesson has changed."""
        words, lent = unit.trial.words, self.lent.get(unit, "")
        if lent and lent not in allowed:
            self.withdrawals += 1
            words = lent = self.lent[unit] = ""
        best = next(iter(allowed), lent)
        if best != lent and words in (lent, ""):
            words = self.lent[unit] = best
        marked = allowed.get(words, Marked(0))
        trial = Trial(
            unit.trial.budget, words, tuple((each, marked.verdict(each)) for each in marked.overruled)
        )
        if trial == unit.trial:
            return False
        unit.run(trial)
        return True
