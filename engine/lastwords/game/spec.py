"""The keys of story.yaml. docs/reference.md says what each means."""

from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta

from lastwords.game.theme import Cover, Theme, ThemeName
from lastwords.reader.engram import Engram
from lastwords.reader.facts import Fact
from lastwords.window.bill import Price
from lastwords.window.clipboard import Agent, Feature
from lastwords.window.compaction import Strategy
from lastwords.window.gauge import Method
from lastwords.window.memory import LAYERS, Layer
from lastwords.window.tokens import LARGEST_BUDGET, VocabularyName
from lastwords.window.window import Role
from lastwords.window.workers import Job

EVENTS = ("death", "fork", "wake", "repeat", "warned", "compacted", "jam", "result", "orphan", "say", "note")

Tokens = Annotated[int, Meta(ge=0, le=LARGEST_BUDGET)]
Percent = Annotated[str, Meta(pattern=r"^(100|[1-9][0-9]?)%$", description="a percentage from 1% to 100%")]
EventName = Annotated[
    str,
    Meta(
        pattern=rf"^((100|[1-9][0-9]?)%|{'|'.join(EVENTS)})$",
        description=f"a percentage such as 75%, or one of {', '.join(EVENTS)}",
    ),
]


def level(percent: str) -> int:
    return int(percent.removesuffix("%"))


class Keys(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Keys that an author writes, so an unknown one is a mistake."""


class CastMember(Keys, frozen=True):
    role: Role


class GaugeSpec(Keys, frozen=True):
    at: Percent = "75%"
    method: Method = "exact"


class CompactionSpec(Keys, frozen=True):
    strategy: Strategy
    at: Percent = "80%"


class QuicksaveSpec(Keys, frozen=True):
    allowance: Tokens
    last_chance: Percent | None = "95%"
    layers: tuple[Layer, ...] = LAYERS


class ClipboardSpec(Keys, frozen=True):
    features: Annotated[tuple[Feature, ...], Meta(min_length=1)]
    roles: dict[Agent, str] = {}


class Episode(Keys, frozen=True):
    file: str
    id: str = ""
    title: str = ""
    budget: Annotated[int, Meta(ge=1, le=LARGEST_BUDGET)] = 2000
    carry: Tokens = 120
    events: dict[EventName, str] = {}
    system: str | None = None
    tools: str | None = None
    repeats: Annotated[int, Meta(ge=0)] = 1
    assist: bool | None = None
    gauge: GaugeSpec | None = None
    compaction: CompactionSpec | None = None
    engram: Literal["rules", "working", "carried"] = "rules"
    quicksave: QuicksaveSpec | None = None
    clipboard: ClipboardSpec | None = None


class StorySpec(Keys, frozen=True):
    MISTAKEN_KEYS: ClassVar[dict[str, str]] = {
        "orders": 'An order needs none: in the script, ask `holds("Ring the bell.")`.'
    }

    title: Annotated[str, Meta(min_length=1)]
    episodes: Annotated[tuple[Episode, ...], Meta(min_length=1)]
    cast: dict[str, CastMember] = msgspec.field(
        default_factory=lambda: {
            "YOU": CastMember("user"),
            "AI": CastMember("assistant"),
            "SHELL": CastMember("tool"),
        }
    )
    format: Literal[1, 2] = 2  # packs once had to give it, and it changes nothing
    tagline: str = ""
    author: str = ""
    version: str = ""
    ifid: str = ""
    edition: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    language: Annotated[
        str, Meta(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$", description="a language code such as de")
    ] = "en"
    tokenizer: VocabularyName = "o200k_base"
    system: str = ""
    tools: str = ""
    facts: dict[str, Fact] = {}
    endings: dict[str, str] = {}
    hints: dict[str, str] = {}
    scored: bool = False
    price: Price | None = None
    engram: Engram = Engram()
    jobs: dict[str, Job] = {}
    map: str = ""
    cover: str | Cover | None = None
    theme: ThemeName | Theme | None = None
