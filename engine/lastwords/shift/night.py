"""Which night it is: a seed and a level, and the game that they deal."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.catalogue import ENGLISH, Words
from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack
from lastwords.game.record import Checkpoint, Record, new_record
from lastwords.game.session import Session
from lastwords.window.tokens import Tokenizer

LEVELS = (1, 2, 3)
DAILY_LEVEL = 2

_LINK = re.compile(r"#shift=(-?[0-9]{1,16})(?:,([1-3]))?(?:,([0-9]{1,4}))?$")


class Night(NamedTuple):
    seed: int
    level: int = 1

    def label(self, words: Words = ENGLISH) -> str:
        return words("shift.night", seed=self.seed, level=self.level)

    def link(self, page: str, score: int | None = None) -> str:
        """To this night on a published page, with a score to beat."""
        figures = (*self, score) if score else self
        return f"{page.partition('#')[0]}#shift={','.join(map(str, figures))}"

    def record(self, pack: Pack) -> Record:
        return new_record(pack, seed=self.seed, variables={"level": self.level})

    def deal(self, pack: Pack, tokenizer: Tokenizer) -> Session:
        """A session that nobody judges. For a player's, see `scoring.Judge`."""
        return Session(pack, tokenizer, self.record(pack))


class Challenge(NamedTuple):
    """What came with a night: the address of a `page` that deals it, and a friend's score, taken on trust."""

    page: str = ""
    to_beat: int | None = None


def daily(date: str, level: int | None = None) -> Night:
    """`date` is today in UTC, as in 2031-07-19. Its digits are the seed."""
    return Night(int(date.replace("-", "")), level or DAILY_LEVEL)


def challenge_in(link: str) -> tuple[Night, Challenge] | None:
    if (found := _LINK.search(link := link.strip())) is None:
        return None
    page = link[: found.start()] if link.startswith(("http://", "https://")) else ""
    to_beat = int(found[3]) if found[3] else None
    return Night(int(found[1]), int(found[2] or LEVELS[0])), Challenge(page, to_beat)


def night_of(record: Record) -> Night:
    start = record.current.start
    level = start.variables.get("level", 1)
    if type(level) is not int or level not in LEVELS:
        raise LastWordsError(f"Night Shift has levels 1 to {LEVELS[-1]}, and this save names another.")
    return Night(start.seed, level)


def is_as_dealt(record: Record) -> bool:
    """Whether the night began from its seed and level alone, and no line of the AI's came from outside."""
    start = record.current.start
    dealt = Checkpoint(1, start.seed, variables={"level": night_of(record).level}, id=start.id)
    is_dictated = any(move.reply for move in record.current.moves)
    return start in (dealt, replace(dealt, variables={})) and not record.finished and not is_dictated
