"""What happens in a room. The results file is a list of these, one JSON object a line."""

from typing import Literal

import msgspec

from lastwords.classroom.marks import Marked, Ruling

PollKind = Literal["guess", "note", "choice", "carry"]


class BaseEntry(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="entry", tag=str.lower):
    pass


class Opened(BaseEntry, frozen=True):
    """`lessons`, `pack` and `episode` are as the teacher gave them, so that a resumed room needs none."""

    format: Literal[2]
    code: str
    port: int
    lessons: tuple[str, ...] = ()
    pack: str = ""
    episode: int = 0


class Joined(BaseEntry, frozen=True):
    """`key` is a digest of the phone's cookie, so the file lets nobody pose as a phone.

    `device` is a digest of its address and browser, which its private tabs share.
    """

    phone: int
    key: str
    device: str = ""


class Named(BaseEntry, frozen=True):
    phone: int
    name: str


class Paired(BaseEntry, frozen=True):
    """This phone is the teacher's, in place of any other."""

    phone: int


class Presenting(BaseEntry, frozen=True):
    """This browser came by the teacher's own link."""

    phone: int


class Shared(BaseEntry, frozen=True):
    """From now on, phones with one address and browser are taken for different people."""


class Question(BaseEntry, frozen=True):
    """`truth` is the right answer to a guess, which no phone is sent."""

    poll: str
    kind: PollKind
    section: str
    text: str
    truth: str = ""

    @property
    def unit(self) -> str:
        return "%" if self.truth.endswith("%") else ""


class Answer(BaseEntry, frozen=True):
    """A guess has a `value`, and a vote `picks`. A note has `tokens`, and is `marked` once it is judged."""

    number: int
    poll: str
    phone: int
    time: str
    text: str
    value: float | None = None
    tokens: int = 0
    marked: Marked | None = None
    picks: tuple[str, ...] = ()


class Judged(BaseEntry, frozen=True):
    """By the reader, or after that by the teacher."""

    answer: int
    marked: Marked


class Ruled(BaseEntry, frozen=True):
    """Kept apart from the note's marks, since it may stand for the phone's next note too."""

    poll: str
    phone: int
    label: str
    ruling: Ruling


class Excluded(BaseEntry, frozen=True):
    """Whether a phone is out of this round, whatever it sends."""

    poll: str
    phone: int
    is_out: bool


class Closed(BaseEntry, frozen=True):
    poll: str
    closed: bool = True


class Allowed(BaseEntry, frozen=True):
    """Whether one note may be projected."""

    answer: int
    is_shown: bool


class NameAllowed(BaseEntry, frozen=True):
    """This phone's name may be projected for as long as it is this one."""

    phone: int
    name: str


class Tried(msgspec.Struct, frozen=True):
    """What has been changed in one lesson. `lent` is the student's note from which its words came."""

    budget: int
    words: str
    lent: str
    guesses: dict[str, tuple[str, str]]


class Turned(BaseEntry, frozen=True):
    """Where the class is. `at` is a place in the lessons that `deck` names, and `read` one in the story."""

    deck: str
    at: int
    extras: bool = False
    tally: int = 0
    playing: bool = False
    read: int | None = None
    tried: dict[str, Tried] = {}


class Played(BaseEntry, frozen=True):
    """One command in the episode that `story` names."""

    story: str
    verb: str
    text: str = ""


class Ended(BaseEntry, frozen=True):
    pass


Entry = (
    Opened | Joined | Named | Paired | Presenting | Shared | Question | Answer | Judged | Closed | Allowed
    | Ruled | Excluded | NameAllowed | Turned | Played | Ended
)  # fmt: skip
