"""A game as it is saved: where each episode began, and the moves made since."""

from typing import Literal

import msgspec

from lastwords.context.bill import Bill
from lastwords.context.clipboard import Clipboard
from lastwords.context.mailbox import Mailbox
from lastwords.context.memory import Memory
from lastwords.context.shared import Shared
from lastwords.game.events import Cause, Happening
from lastwords.ink.runtime import Value

Verb = Literal[
    "choose", "answer", "reply", "repeat", "save", "jump",
    "keep", "drop", "note", "dream", "engram", "order", "carry",
]  # fmt: skip
DRAFTING: tuple[Verb, ...] = ("keep", "drop", "note", "dream", "engram", "order")


class Kept(msgspec.Struct, Shared, frozen=True, omit_defaults=True):
    """A part of a save. The file leaves out what has its default."""


class Move(Kept, frozen=True):
    """Names a choice or an item by its `text`, and by `nth` among those that read alike, never by position.

    A choice also notes its knot (`at`), how many others there read the same (`twins`), and a digest of the
    lines that led to it (`after`). It is the same choice if those lines are, or if it is alone in its knot.
    """

    verb: Verb
    text: str = ""
    nth: int = 0
    at: str = ""
    twins: int = 0
    after: str = ""
    memory: tuple[Memory, ...] = ()


class Parting(Kept, frozen=True):
    cause: Cause
    speaker: str = ""
    said: str = ""
    unsaid: str = ""


class Ledger(Kept, frozen=True):
    """The programmer's side of the story: figures for narration and the credits, which the AI never sees.

    `told` gives the life in which each fact was first known, and `lost` the order in which facts first went.
    """

    life: int = 1
    lines: int = 0
    tokens: int = 0
    carried: int = 0
    bill: Bill = Bill()
    told: dict[str, int] = {}
    lost: tuple[str, ...] = ()
    originals: dict[str, tuple[str, ...]] = {}
    parting: Parting | None = None
    ending: str | None = None
    false_speech: tuple[str, ...] = ()  # typed answers that read like `NAME: text`, and are only text


class Checkpoint(Kept, frozen=True):
    """Everything that an episode starts from. `allowance` is what `memory` had to fit."""

    episode: int
    seed: int = 0
    memory: tuple[Memory, ...] = ()
    allowance: int = 0
    variables: dict[str, Value] = {}
    ledger: Ledger = Ledger()
    mailbox: Mailbox = Mailbox()
    clipboard: Clipboard = Clipboard()


class Chapter(Kept, frozen=True):
    """One episode of a game. Once finished it holds its transcript, so no edit to the script can cost it."""

    start: Checkpoint
    moves: tuple[Move, ...] = ()
    transcript: tuple[Happening, ...] = ()


class Record(Kept, frozen=True):
    """`later` are starts of episodes that were reached before the player went back to replay one."""

    pack: str
    current: Chapter
    finished: tuple[Chapter, ...] = ()
    later: tuple[Checkpoint, ...] = ()
    script: str = ""
    budget: int | None = None
    assist: bool | None = None
    endings: tuple[str, ...] = ()

    @property
    def memory(self) -> tuple[Memory, ...]:
        """What the AI was given when it last woke."""
        carries = (move.memory for move in reversed(self.current.moves) if move.verb == "carry")
        return next(carries, self.current.start.memory)

    @property
    def reached(self) -> dict[int, Checkpoint]:
        starts = (*self.later, *(chapter.start for chapter in self.finished), self.current.start)
        return dict(sorted({start.episode: start for start in starts}.items()))

    def restarted_at(self, episode: int) -> "Record":
        """From that episode's start if it was reached, or else from nothing."""
        start = self.reached.get(episode) or Checkpoint(episode, self.current.start.seed)
        return msgspec.structs.replace(
            self,
            current=Chapter(start),
            finished=tuple(chapter for chapter in self.finished if chapter.start.episode < episode),
            later=tuple(each for number, each in self.reached.items() if number > episode),
            script="",
        )


def new_record(pack: str, *, episode: int = 1, seed: int = 0, budget: int | None = None) -> Record:
    return Record(pack, Chapter(Checkpoint(episode, seed)), budget=budget)
