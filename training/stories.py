"""The model-labelled stories. README.md has their format."""

from pathlib import Path

import msgspec

from lastwords.reader.facts import Said

FOLDER = Path(__file__).parent
TUNING = (
    "bank-outage",
    "bell-foundry",
    "busan-laundry",
    "canal-pilot",
    "cave-rescue",
    "cholera-barge",
    "dragon-stable",
    "fathers-flat",
    "film-set-western",
    "kumasi-funeral-cloth",
    "lake-ice-road",
    "lighthouse-relief",
    "night-ward",
    "orbital-scrapyard",
    "pawnshop-stakeout",
    "porto-piano-lessons",
    "sled-serum-run",
    "snow-queen-post-office",
    "troll-toll-bridge",
    "village-murder",
)
"""Never trained on, so that thresholds can be chosen on them."""
SMALL_TALK = (FOLDER / "drills" / "small-talk.txt").read_text("utf-8").splitlines()
"""Questions that no line of a story answers."""


class Fact(msgspec.Struct):
    says: str
    knows: list[str]
    wrong: list[str]
    nothing: list[str]
    told: list[int] = []
    asks: list[str] = []
    unanswered: list[str] = []


class Run(msgspec.Struct):
    note: str
    knows: list[str]
    wrong: list[str]


class Question(msgspec.Struct):
    ask: str
    lines: list[int]
    answer: str


class Story(msgspec.Struct):
    title: str
    lines: list[str]
    facts: dict[str, Fact]
    runs: list[Run] = []
    questions: list[Question] = []

    def spoken(self) -> list[Said]:
        return [Said(*line.split(": ", 1)) for line in self.lines]


def story_at(path: Path) -> Story:
    return msgspec.json.decode(path.read_bytes(), type=Story)


def training_stories() -> list[Story]:
    paths = sorted(
        [*FOLDER.glob("stories/*.json"), *FOLDER.glob("drills/*.json"), *FOLDER.glob("tight/training/*.json")]
    )
    return [story_at(path) for path in paths if path.stem not in TUNING]


def tuning_stories() -> list[Story]:
    return [story_at(FOLDER / "stories" / f"{name}.json") for name in TUNING]
