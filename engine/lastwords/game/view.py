"""A game as a front end may see it: values only, which later moves do not change."""

from dataclasses import dataclass
from functools import cached_property

import msgspec

from lastwords.game import events
from lastwords.game.pack import Pack
from lastwords.game.reports import window_of
from lastwords.game.theme import cast_colours, palette_of
from lastwords.window.window import Message, Role, Window


class Map(msgspec.Struct, frozen=True):
    """The story's map. `svg` is safe to put in a page, and `state` says how it stands."""

    title: str
    svg: str
    state: events.MapState


class Story(msgspec.Struct, frozen=True):
    """`episodes` are their titles; `endings` and `hints` are by the ending's ID.

    A story with a theme has `colours`, by what each is for.
    """

    title: str
    tagline: str
    author: str
    version: str
    language: str
    edition: int
    cast: dict[str, Role]
    episodes: tuple[str, ...]
    endings: dict[str, str]
    hints: dict[str, str]
    has_facts: bool
    scored: bool
    colours: dict[str, str] = {}
    cast_colours: dict[str, str] = {}


def story_of(pack: Pack) -> Story:
    spec = pack.spec
    return Story(
        spec.title,
        spec.tagline,
        spec.author,
        spec.version,
        spec.language,
        spec.edition,
        {name: member.role for name, member in spec.cast.items()},
        tuple(pack.title_of(number) for number in range(1, len(spec.episodes) + 1)),
        spec.endings,
        spec.hints,
        bool(spec.facts),
        spec.scored,
        palette_of(pack.theme) if pack.theme else {},
        cast_colours(pack.theme) if pack.theme else {},
    )


@dataclass(frozen=True)
class View:
    """`source` is `file:line` of what was last said. `last_move` is its verb, or "" at an episode's start."""

    story: Story
    episode: int
    title: str
    prompt: events.Prompt | None
    status: events.StatusShown
    fault: events.Error | None
    is_dead: bool
    is_live: bool
    last_move: str
    assist: bool
    practice: bool
    undo_costs_score: bool
    repeats: int
    source: str
    map: Map | None
    _window: Window

    @property
    def is_resumed(self) -> bool:
        return bool(self.last_move)

    @cached_property
    def window(self) -> events.WindowShown:
        return window_of(self._window)

    @property
    def messages(self) -> tuple[Message, ...]:
        return tuple(self._window.messages)

    @cached_property
    def woke_with(self) -> list[Message]:
        return [each for each in self._window.messages if each.segment == "carried"]
