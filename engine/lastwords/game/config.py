"""An episode as it is configured: what each life starts with, and the room that it has."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack
from lastwords.game.spec import ClipboardSpec, Episode
from lastwords.reader.engram import Engram
from lastwords.window.clipboard import Agent
from lastwords.window.memory import Memory
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message, Window, message, size_of

# What even the fullest carry must leave free: one short line.
ROOM_TO_LIVE = 8


class EpisodeConfig(NamedTuple):
    """One episode of a pack. `override` is the player's `--budget`."""

    pack: Pack
    tokenizer: Tokenizer
    number: int
    override: int | None = None

    @property
    def episode(self) -> Episode:
        return self.pack.episode(self.number)

    @property
    def budget(self) -> int:
        return self.override or self.episode.budget

    @property
    def is_last(self) -> bool:
        return self.number == len(self.pack.spec.episodes)

    @property
    def task(self) -> ClipboardSpec | None:
        """This episode's clipboard, or the latest before it."""
        episodes = reversed(self.pack.spec.episodes[: self.number])
        return next((each.clipboard for each in episodes if each.clipboard), None)

    def following(self) -> "EpisodeConfig":
        return self._replace(number=self.number + 1)

    def opening(
        self, memory: Iterable[Memory] = (), agent: Agent = "main", engram: Engram | None = None
    ) -> list[Message]:
        """A new life's messages: what the pack supplies, around what the player carried.

        `engram` is the pack's, with its variables put in.
        """
        spec, episode, tokenizer = self.pack.spec, self.episode, self.tokenizer
        parts = list((engram or spec.engram).parts.values())
        rules = [spec.system if episode.system is None else episode.system]
        rules += parts if episode.engram == "rules" else []
        rules += [episode.clipboard.roles.get(agent, "")] if episode.clipboard else []
        tools = spec.tools if episode.tools is None else episode.tools
        messages = [
            message(tokenizer, "system", "\n".join(filter(None, rules)), segment="system", kind="rules"),
            message(tokenizer, "system", tools, segment="tools", kind="rules"),
            *(each.as_message(tokenizer) for each in memory),
        ]
        if episode.engram == "working":
            messages += [message(tokenizer, "system", part, kind="engram") for part in parts]
        given = (each for each in messages if each.content)
        return [replace(each, id=-number) for number, each in enumerate(given, 1)]

    def window(
        self, memory: Iterable[Memory] = (), agent: Agent = "main", engram: Engram | None = None
    ) -> Window:
        messages = self.opening(memory, agent, engram)
        if size_of(messages) > self.budget:
            raise LastWordsError(
                f"Episode {self.number} opens with {size_of(messages)} tokens of rules and memory, "
                f"which do not fit in a budget of {self.budget}. Give it a larger budget."
            )
        window = Window(self.tokenizer, self.budget)
        window.replace(messages)
        return window

    def allowance(self, wanted: int, agent: Agent = "main") -> int:
        """As much of `wanted` as leaves a life in this episode room to live."""
        room = self.budget - size_of(self.opening(agent=agent))
        squeezed = self.budget < self.episode.budget
        return max(0, min(wanted, room - ROOM_TO_LIVE, room // 2 if squeezed else room))
