"""A game as it is saved: what happened, the moves that were made, and where it stands."""

# ruff: noqa: RUF012  (msgspec copies an empty default)

from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from lastwords.game.events import Cause, FactTest, Happening
from lastwords.game.life import Phase, Stop
from lastwords.game.pack import Pack
from lastwords.game.quoting import Saying
from lastwords.ink.runtime import Value
from lastwords.ink.saving.stored import Stored, StoredBookmark, StoredInk, StoredOutline
from lastwords.window.bill import Bill
from lastwords.window.clipboard import Agent, Clipboard
from lastwords.window.compaction import Jam, Receipt, Strategy
from lastwords.window.gauge import Gauge
from lastwords.window.mailbox import Mailbox
from lastwords.window.memory import Item, Layer, Memory
from lastwords.window.mind import Verdicts
from lastwords.window.window import Message

Verb = Literal[
    "choose", "answer", "reply", "repeat", "say", "save", "jump", "set", "teach", "forget", "kill",
    "keep", "drop", "note", "dream", "engram", "order", "carry", "tool", "compact",
]  # fmt: skip
DRAFTING: tuple[Verb, ...] = ("keep", "drop", "note", "dream", "engram", "order")
DEBUGGING: tuple[Verb, ...] = ("jump", "set", "teach", "forget", "kill")


class Move(Stored, frozen=True):
    """Names a choice or an item by its `text`, and by `nth` among those that read alike, never by position.

    `at` is a choice's knot, and `reply` is what a real model answered to a `say`. In a live chat, `tool` is
    a tool's message, and `compact` puts `text`, if any, in place of the `nth` oldest messages.
    """

    verb: Verb
    text: str = ""
    nth: int = 0
    at: str = ""
    memory: tuple[Memory, ...] = ()
    reply: str = ""


class Parting(Stored, frozen=True):
    cause: Cause
    speaker: str = ""
    said: str = ""
    unsaid: str = ""


class Ledger(Stored, frozen=True):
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


class Checkpoint(Stored, frozen=True):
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


class StoredMessage(Stored, frozen=True):
    message: Message
    verdicts: Verdicts = Verdicts()


class StoredMind(Stored, frozen=True):
    """A message that is only a line of the transcript, and states nothing, is given by that line's `id`."""

    messages: tuple[int | StoredMessage, ...]
    budget: int | UnsetType = UNSET
    read: int = 0
    originals: dict[str, tuple[str, ...]] = {}
    jam: Jam | None = None
    accounts: tuple[str, ...] = ()


class ChatState(Struct, kw_only=True, omit_defaults=True):
    """What a `Chat` has that a save holds just as it is."""

    ledger: Ledger
    agent: Agent = "main"
    mailbox: Mailbox = Mailbox()
    clipboard: Clipboard = Clipboard()
    fact_values: dict[str, str] = {}
    memory_allowance: int = 0  # what the memory of this life had to fit
    receipt: Receipt | None = None
    service_back_at: int = 0  # the story time at which summaries work again
    repeated: str = ""
    handing_back: str = ""  # where the script has asked to go on after a waking
    saying: Saying = Saying()
    tests: tuple[FactTest, ...] = ()
    shows_bill: bool = True
    shows_files: bool = True
    prices: dict[str, str] = {}  # what the script will charge for writing each fact down
    echoes: tuple[int, ...] = ()  # the lines in which the AI quoted its window
    cues: tuple[str, ...] = ()
    running: tuple[str, ...] = ()  # the events run since the main thread last went on
    crossed: tuple[tuple[Agent, str], ...] = ()
    has_unread_note: bool = False
    dreams: tuple[str, ...] = ()
    jotted: tuple[str, ...] = ()
    player_has: tuple[str, ...] = ()  # facts that the player heard in this life


class StoredChat(ChatState, kw_only=True):
    """What is unset is as story.yaml has it, now or later."""

    minds: dict[Agent, StoredMind]
    gauge: Gauge | UnsetType | None = UNSET
    auto_compaction: tuple[Strategy, int] | UnsetType | None = UNSET
    allowances: tuple[int, int] | UnsetType = UNSET
    repeats: int | UnsetType = UNSET


class StoredInterruption(Stored, frozen=True):
    place: StoredBookmark
    returns: tuple[StoredBookmark, ...] = ()
    asking: str = ""


class StoredStory(Stored, frozen=True):
    """Where the script is, by name: ink's own state, then a `Flow` and a `Life`."""

    ink: StoredInk
    returns: tuple[StoredBookmark, ...] = ()
    over: bool = False
    scene: str = ""
    played: tuple[str, ...] = ()
    asking: str = ""
    asked_ahead: bool = False
    last_text: str = ""
    phase: Phase = "living"
    interruption: StoredInterruption | None = None
    deaths: int = 0
    in_a_row: int = 0


class StoredDraft(Stored, frozen=True):
    allowance: int
    items: tuple[Item, ...]
    order: tuple[Layer, ...]
    next_id: int


class Moment(Stored, frozen=True):
    """Where an episode stood after so many `moves`, when so many things had `happened`.

    `script` is the fingerprint of the episode that it was in. One that is `lasting` stays in the save.
    """

    moves: int
    happened: int
    script: str
    stop: Stop
    chat: StoredChat
    story: StoredStory
    draft: StoredDraft | None = None
    lasting: bool = False


class Version(Stored, frozen=True):
    """What a moment needs to know of the episode that it was in, once that has been edited."""

    outline: StoredOutline
    facts: tuple[str, ...] = ()
    tokenizer: str = ""


class Chapter(Stored, frozen=True):
    """One episode of a game. Moves that come after its last moment are played when it is opened.

    `moments` are the start of each carry, the last few moves and the present. `versions` are by fingerprint.
    """

    start: Checkpoint
    moves: tuple[Move, ...] = ()
    transcript: tuple[Happening, ...] = ()
    moments: tuple[Moment, ...] = ()
    versions: dict[str, Version] = {}


class Record(Stored, frozen=True):
    """`later` are starts of episodes that were reached before the player went back to replay one.

    `practice` is set once a scored game is taken back. `newest` is the latest edition that the player has
    been told of.
    """

    pack: str
    current: Chapter
    finished: tuple[Chapter, ...] = ()
    later: tuple[Checkpoint, ...] = ()
    script: str = ""
    budget: int | None = None
    assist: bool | None = None
    endings: tuple[str, ...] = ()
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
        return replace(
            self,
            current=Chapter(start),
            finished=tuple(chapter for chapter in self.finished if chapter.start.episode < episode),
            later=tuple(each for number, each in self.reached.items() if number > episode),
            script="",
        )


def new_record(
    pack: Pack,
    *,
    episode: int = 1,
    seed: int = 0,
    budget: int | None = None,
    variables: dict[str, Value] | None = None,
) -> Record:
    """`variables` replace ink's first values."""
    chapter = Chapter(Checkpoint(episode, seed, variables=variables or {}))
    return Record(pack.spec.title, chapter, budget=budget, ifid=pack.spec.ifid, edition=pack.spec.edition)
