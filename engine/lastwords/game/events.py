"""What a game tells its front end. `--json` writes these as they are; docs/formats.md lists them."""

from typing import Literal

import msgspec

from lastwords.window.character import Voice
from lastwords.window.clipboard import Agent, Status
from lastwords.window.compaction import Jam, Strategy
from lastwords.window.gauge import Method
from lastwords.window.mailbox import RunState
from lastwords.window.memory import Layer, MemoryKind, Origin
from lastwords.window.window import Role, Segment

Cause = Literal["overflow", "fork", "quicksave"]
CarryCause = Cause | Literal["close"]
Segments = dict[Segment, int]
Source = Literal["note", "user", "assistant", "tool", "rules"]
"""Whose words a part of the window is."""


class BaseEvent(msgspec.Struct, frozen=True, tag_field="event"):
    """An event. Its tag is its name in JSON."""


class Detail(msgspec.Struct, frozen=True):
    """What stands inside an event, and is not one itself."""


class EpisodeStart(BaseEvent, frozen=True, tag="episode"):
    number: int
    title: str
    budget: int = 0
    segments: Segments = {}


class MapState(Detail, frozen=True):
    """The numbers of the parts of the story's map that are on show, and the text of each of its labels."""

    shown: tuple[int, ...]
    labels: tuple[str, ...]


class Styled(Detail, frozen=True):
    """A stretch of a line's text, by characters. With `br`, it is a space that is shown as a line break."""

    style: Literal["em", "strong", "br"]
    start: int
    end: int


class Picture(BaseEvent, frozen=True, tag="picture"):
    file: str
    alt: str = ""
    classes: tuple[str, ...] = ()


class Sound(BaseEvent, frozen=True, tag="sound"):
    """A `loop` plays until the next, which may have no `file`."""

    file: str
    loop: bool = False


class Clear(BaseEvent, frozen=True, tag="clear"):
    """The screen starts afresh. The window is as it was."""


class Line(BaseEvent, frozen=True, tag="line"):
    """`tokens` is what the window grew by. From `code_at` on, `text` is the file named `attachment`.

    Messages that entered a window have an `id`, counted through the whole game. A line has a `map` if
    that changes with it. In reply to a question that the player typed, `answered` is whether the AI claims
    to answer, and `sources` are the messages that it quotes. `data` is what its tags tell a program.
    """

    text: str
    used: int
    budget: int
    speaker: str | None = None
    role: Role | None = None
    tokens: int = 0
    cut: bool = False
    id: int | None = None
    style: Literal["recap", "poem", "repeat", "jot", "say"] | None = None
    attachment: str | None = None
    code_at: int = 0
    reread: int = 0
    map: MapState | None = None
    answered: bool | None = None
    sources: tuple[int, ...] = ()
    styles: tuple[Styled, ...] = ()
    classes: tuple[str, ...] = ()
    data: dict[str, str] = {}


class Death(BaseEvent, frozen=True, tag="death"):
    """`wanted` is the size that the window would have needed; `speaker` is who was cut off."""

    life: int
    used: int
    budget: int
    cause: Cause = "overflow"
    wanted: int = 0
    speaker: str | None = None


class Wake(BaseEvent, frozen=True, tag="wake"):
    life: int
    used: int
    carried: int = 0
    budget: int = 0
    segments: Segments = {}


class Compacted(BaseEvent, frozen=True, tag="compaction"):
    """A receipt. `kept` and `lost` are the labels of facts, and `loss` is the percentage lost."""

    strategy: Strategy
    before: int
    after: int
    kept: tuple[str, ...]
    lost: tuple[str, ...]
    loss: int
    jam: Jam | None = None
    summary: str | None = None
    segments: Segments = {}


class JobChanged(BaseEvent, frozen=True, tag="job"):
    name: str
    state: RunState
    minutes: int
    due: int


class FeatureChanged(BaseEvent, frozen=True, tag="feature"):
    id: str
    title: str
    status: Status
    undone: bool = False


class RoleChanged(BaseEvent, frozen=True, tag="role"):
    role: Agent
    used: int
    segments: Segments = {}


class FactTest(Detail, frozen=True):
    """Something that the story asked of the AI. `source` is the text that held it, or that had it wrong."""

    fact: str
    label: str
    outcome: Literal["held", "lost", "wrong"]
    source: str | None
    consequence: str
    source_from: Source | None = None
    points: int = 0
    worth: int = 1
    life: int = 0
    """The life that was asked, or 0 if a save does not say."""


class Reckoning(BaseEvent, frozen=True, tag="reckoning"):
    """One episode's tests. It is `final` if the credits follow."""

    tests: tuple[FactTest, ...]
    episode: int = 1
    final: bool = False


class Carried(Detail, frozen=True):
    """One message of a carry, as it enters the next window."""

    kind: MemoryKind
    layer: Layer
    speaker: str | None
    text: str
    tokens: int


class PastCarry(Detail, frozen=True):
    """`number` is what `rewind` takes, and `life` is the one that it ended."""

    number: int
    episode: int
    title: str
    life: int
    memory: tuple[Carried, ...]


class Rival(Detail, frozen=True):
    """Another way to play the same scored game, and what it reached."""

    name: str
    score: int
    notes: tuple[str, ...] = ()
    label: str = ""


class Survivor(Detail, frozen=True):
    label: str
    since_life: int


class End(BaseEvent, frozen=True, tag="end"):
    """The credits. `carried` was never lost once known; `lost` is in the order in which it first went.

    `tests` and `notes` are the whole game's. `hints` are for the `endings` that are not yet `found`.
    """

    ending: str | None
    title: str | None = None
    lives: int = 1
    lines: int = 0
    tokens: int = 0
    reread: int = 0
    cost: str | None = None
    carried: tuple[Survivor, ...] = ()
    lost: tuple[str, ...] = ()
    tests: tuple[FactTest, ...] = ()
    notes: tuple[PastCarry, ...] = ()
    hints: tuple[str, ...] = ()
    found: int = 0
    endings: int = 0
    score: int | None = None
    practice: bool = False
    par: int | None = None
    par_notes: tuple[str, ...] = ()
    rivals: tuple[Rival, ...] = ()
    share: tuple[str, ...] = ()


class Error(BaseEvent, frozen=True, tag="error"):
    """A refused command; or, if `fatal`, a fault in the script, after which nothing waits."""

    message: str
    fatal: bool = False
    code: str = "bad_input"


class Notice(BaseEvent, frozen=True, tag="notice"):
    message: str


class BillStatus(Detail, frozen=True):
    replies: int
    last: int
    reread: int
    cost: str | None
    in_play: bool = True


class Choice(Detail, frozen=True):
    """`tokens` is all that enters the window before the next question, counting a fatal line whole.

    Of that, `own` is the choice's own line. `id` is the number that chooses it. `fatal_reason` is one
    sentence on what it is that will not fit.
    """

    text: str
    tokens: int
    speaker: str | None = None
    fatal: bool = False
    own: int = 0
    compacts: bool = False
    id: int = 0
    fatal_reason: str = ""


class Choices(BaseEvent, frozen=True, tag="choices"):
    choices: tuple[Choice, ...]
    used: int
    budget: int
    last_chance: bool = False
    repeats: int = 0
    quicksave: int | None = None
    bill: BillStatus | None = None
    waiting: bool = True
    can_say: bool = False
    id: str = ""


class Ask(BaseEvent, frozen=True, tag="ask"):
    prompt: str
    default: str = ""
    waiting: bool = True
    id: str = ""


class NotePart(Detail, frozen=True):
    """A stretch of the player's words, with the labels of what it was read to state.

    `paraphrases` are facts that count only word for word, and are here in other words. `doubt` is what
    kept it from stating anything, such as a "question", and `why` explains the reading in a sentence.
    `prices` are what the story will charge for the facts in `knows`.
    """

    text: str
    knows: tuple[str, ...] = ()
    misremembers: tuple[str, ...] = ()
    paraphrases: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    doubt: str = ""
    why: str = ""
    prices: tuple[str, ...] = ()


class CarryItem(Detail, frozen=True):
    """`parts` is how the player's own words are read. `verbatim` are the labels of facts that only this very
    line can carry; `facts`, with the assist, those of all that it holds.
    """

    id: int
    text: str
    tokens: int
    kept: bool
    speaker: str | None
    layer: Layer
    origin: Origin
    kind: MemoryKind = "line"
    parts: tuple[NotePart, ...] = ()
    verbatim: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()


class DraftFacts(Detail, frozen=True):
    """Labels: what the next life would know, misremember, and lose of what this one knows."""

    holds: tuple[str, ...]
    wrong: tuple[str, ...]
    loses: tuple[str, ...]


class Carry(BaseEvent, frozen=True, tag="carry"):
    """`layers` is empty where the episode has no quicksave; `facts` is None without the assist."""

    allowance: int
    spent: int
    items: tuple[CarryItem, ...]
    cause: CarryCause
    layers: tuple[Layer, ...]
    order: tuple[Layer, ...]
    facts: DraftFacts | None
    waiting: bool = True
    memory: tuple[Carried, ...] = ()
    verbatim: tuple[str, ...] = ()
    id: str = ""


class Preview(BaseEvent, frozen=True, tag="preview"):
    """What writing or saying `text` would cost and mean. `refusal` is why it would be refused.

    At a carry, `spent` is the whole draft with it. Elsewhere `spent` and `allowance` are the window's.
    `means` is the `id` of the choice on offer that the words mean, if one does.
    """

    text: str
    tokens: int
    spent: int
    allowance: int
    fits: bool
    parts: tuple[NotePart, ...] = ()
    memory: tuple[Carried, ...] = ()
    facts: DraftFacts | None = None
    uses_repeat: bool = False
    refusal: str | None = None
    means: int | None = None


class Seen(Detail, frozen=True):
    role: Role
    content: str
    tokens: int
    segment: Segment
    id: int | None = None


class WindowShown(BaseEvent, frozen=True, tag="window"):
    used: int
    budget: int
    messages: tuple[Seen, ...]


class GaugeStatus(Detail, frozen=True):
    """The AI's own gauge: it warns at `at` percent, by an `estimate` that is `off_by` percent out."""

    at: int
    method: Method
    estimate: int
    off_by: int
    warned: bool


class CompactionStatus(Detail, frozen=True):
    strategy: Strategy | None
    at: int | None
    jam: Jam | None


class StatusShown(BaseEvent, frozen=True, tag="status"):
    """Every gauge at once. A system that is not in play is None or empty. `map` is the story's, in words.

    `jobs_in_play` is whether any job has run in this episode.
    """

    episode: int
    life: int
    used: int
    budget: int
    segments: Segments
    bill: BillStatus
    gauge: GaugeStatus | None
    compaction: CompactionStatus | None
    voice: Voice | None
    minutes: int
    jobs: tuple[JobChanged, ...]
    features: tuple[FeatureChanged, ...]
    role: Agent
    windows: dict[Agent, int]
    map: tuple[str, ...] = ()
    jobs_in_play: bool = False


class OldLine(Detail, frozen=True):
    id: int
    speaker: str
    text: str
    tokens: int


class Forgotten(BaseEvent, frozen=True, tag="forgotten"):
    """What the AI no longer has, with the price of repeating each."""

    repeats: int
    lines: tuple[OldLine, ...]


class Debug(BaseEvent, frozen=True, tag="debug"):
    """For an author: `source` is `file:line` of what was last said, and `knots` are where `jump` can go."""

    source: str
    text: str
    scene: str
    facts: dict[str, Literal["known", "wrong", "unknown"]]
    variables: dict[str, str]
    knots: tuple[str, ...]


Happening = (
    EpisodeStart
    | Line
    | Picture
    | Sound
    | Clear
    | Death
    | Wake
    | Compacted
    | JobChanged
    | FeatureChanged
    | RoleChanged
    | Reckoning
    | End
)
"""What the transcript is made of."""

Prompt = Choices | Ask | Carry
Event = Happening | Prompt | Error | Notice | WindowShown | StatusShown | Forgotten | Preview | Debug
