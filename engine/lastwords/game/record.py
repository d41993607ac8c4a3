"""A game as it is saved: where each episode began, and the moves made since."""

from typing import Literal

import msgspec

from lastwords.game.events import Cause, Happening
from lastwords.game.pack import Pack
from lastwords.game.spec import FORMAT
from lastwords.ink.runtime import Value
from lastwords.window.bill import Bill
from lastwords.window.clipboard import Clipboard
from lastwords.window.mailbox import Mailbox
from lastwords.window.memory import Memory

Verb = Literal[
    "choose", "answer", "reply", "repeat", "say", "save", "jump", "set", "teach", "forget", "kill",
    "keep", "drop", "note", "dream", "engram", "order", "carry", "tool", "compact",
]  # fmt: skip
DRAFTING: tuple[Verb, ...] = ("keep", "drop", "note", "dream", "engram", "order")
DEBUGGING: tuple[Verb, ...] = ("jump", "set", "teach", "forget", "kill")


class Kept(msgspec.Struct, frozen=True, omit_defaults=True):
    """A part of a save. The file leaves out what has its default."""


class Move(Kept, frozen=True):
    """Names a choice or an item by its `text`, and by `nth` among those that read alike, never by position.

    A script may be edited under a save, so a choice also notes its knot (`at`), how many other choices there
    read the same (`twins`), and a checksum of the lines shown before it (`after`). A replay takes it only if
    those lines are unchanged, or if no other choice of its knot could be mistaken for it.

    `reply` is what a real model answered to a `say`. In a live chat, `tool` is a tool's message, and
    `compact` puts `text`, if any, in place of the `nth` oldest messages.
    """

    verb: Verb
    text: str = ""
    nth: int = 0
    at: str = ""
    twins: int = 0
    after: str = ""
    memory: tuple[Memory, ...] = ()
    reply: str = ""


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
    score: int = 0
    was_helped: bool = False  # a scored game's edited memory has told the AI something lost


class Checkpoint(Kept, frozen=True):
    """All that an episode starts from. `allowance` is what `memory` had to fit; `id` is the episode's.

    An author's game may start at a `knot`, in place of the script's first line.
    """

    episode: int
    seed: int = 0
    memory: tuple[Memory, ...] = ()
    allowance: int = 0
    variables: dict[str, Value] = {}
    ledger: Ledger = Ledger()
    mailbox: Mailbox = Mailbox()
    clipboard: Clipboard = Clipboard()
    id: str = ""
    knot: str = ""


class Chapter(Kept, frozen=True):
    """One episode of a game. Once finished it holds its transcript, so no edit to the script can cost it."""

    start: Checkpoint
    moves: tuple[Move, ...] = ()
    transcript: tuple[Happening, ...] = ()


class Record(Kept, frozen=True):
    """`later` are starts of episodes that were reached before the player went back to replay one.

    `format` names the rules that the game began under. `practice` is set once a scored game is taken back.
    `newest` is the latest edition that the player has been told of.
    """

    pack: str
    current: Chapter
    finished: tuple[Chapter, ...] = ()
    later: tuple[Checkpoint, ...] = ()
    script: str = ""
    budget: int | None = None
    assist: bool | None = None
    endings: tuple[str, ...] = ()
    format: int = 1
    ifid: str = ""
    edition: int = 1
    practice: bool = False
    newest: int = 0

    @property
    def memory(self) -> tuple[Memory, ...]:
        """What the AI was given when it last woke."""
        carries = (move.memory for move in reversed(self.current.moves) if move.verb == "carry")
        return next(carries, self.current.start.memory)

    @property
    def reached(self) -> dict[int, Checkpoint]:
        starts = (*self.later, *(chapter.start for chapter in self.finished), self.current.start)
        return dict(sorted({start.episode: start for start in starts}.items()))

    @property
    def chapters(self) -> tuple[Chapter, ...]:
        return (*self.finished, self.current)

    @property
    def carries(self) -> list[tuple[Chapter, int]]:
        """Each carry made, as its chapter and its place among the moves."""
        return [
            (chapter, index)
            for chapter in self.chapters
            for index, move in enumerate(chapter.moves)
            if move.verb == "carry"
        ]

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


def new_record(
    pack: Pack | str,
    *,
    episode: int = 1,
    seed: int = 0,
    budget: int | None = None,
    variables: dict[str, Value] | None = None,
) -> Record:
    """`pack` may be only its title: a session fills in the rest. `variables` replace ink's first values."""
    chapter = Chapter(Checkpoint(episode, seed, variables=variables or {}))
    if isinstance(pack, str):
        return Record(pack, chapter, budget=budget, format=FORMAT, edition=0)
    spec = pack.spec
    return Record(spec.title, chapter, budget=budget, format=FORMAT, ifid=spec.ifid, edition=spec.edition)
