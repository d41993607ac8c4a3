"""The AI's side of an episode: its windows, what enters them, and how a life in them begins and ends."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from lastwords.game.compacting import compact_if_due
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import Cause, Death, Happening, Line, RoleChanged, Wake
from lastwords.game.life import Life
from lastwords.game.markup import within
from lastwords.game.record import ChatState, Checkpoint, Parting
from lastwords.game.spec import Episode, level
from lastwords.reader import FactBook
from lastwords.reader.facts import known
from lastwords.window.clipboard import Agent, Clipboard
from lastwords.window.compaction import Strategy
from lastwords.window.gauge import Gauge
from lastwords.window.memory import Memory
from lastwords.window.mind import Mind
from lastwords.window.tokens import LARGEST_BUDGET
from lastwords.window.window import ContextWindowExceeded, Kind, Message, Role, Window, message

_SHORTEST_ECHO = 3  # a shorter quote is in a line by chance

ANSWERS = ("say", "note")
"""The events that answer the player, and so run at once, even inside another event."""


class Chat(ChatState, kw_only=True, eq=False):
    """Knows nothing of ink. It reports what happened in `outbox`, and the events to run in `cues`.

    Every field but `minds` and `outbox` is replaced rather than changed, which keeps copies cheap.
    """

    config: EpisodeConfig
    book: FactBook
    minds: dict[Agent, Mind]
    outbox: list[Happening]
    gauge: Gauge | None
    auto_compaction: tuple[Strategy, int] | None
    allowances: tuple[int, int]  # of a death, and of a quicksave
    repeats: int
    life: Life = Life()
    quoted: frozenset[str] = frozenset()
    charged: int = 0  # counts a fatal line whole, which is how a choice is priced

    @classmethod
    def opened(cls, config: EpisodeConfig, start: Checkpoint, variables: Mapping[str, object]) -> "Chat":
        chat = cls(
            config=config,
            book=config.pack.fact_book(variables),
            minds={},
            outbox=[],
            ledger=start.ledger,
            mailbox=start.mailbox,
            clipboard=clipboard_for(config, start.clipboard),
            fact_values=config.pack.fact_values(variables),
            memory_allowance=start.allowance,
            **settings_of(config.episode),
        )
        chat._begin_life(start.memory)
        return chat

    def copy(self) -> "Chat":
        minds = {agent: mind.copy() for agent, mind in self.minds.items()}
        return replace(self, minds=minds, outbox=self.outbox.copy())

    @property
    def dead(self) -> bool:
        return self.life.is_dead

    @property
    def mind(self) -> Mind:
        return self.minds[self.agent]

    @property
    def window(self) -> Window:
        return self.mind.window

    def line(self, text: str, **fields: Any) -> Line:
        return Line(text, self.window.used, self.window.budget, **fields)

    def say(
        self,
        speaker: str,
        role: Role,
        text: str,
        kind: Kind = "line",
        *,
        scripted: bool = True,
        typed: bool = False,
        **fields: Any,
    ) -> None:
        """Put a message to the AI. `fields` go to its `Line`."""
        echoed = self.echoed_in(text) if role == "assistant" else ()
        number = self.ledger.lines + 1
        whole = message(
            self.config.tokenizer,
            role,
            text,
            kind=kind,
            speaker=speaker,
            id=number,
            quotes=echoed,
            typed=typed,
        )
        if self.dead:
            self.outbox.append(self.line(text, speaker=speaker, role=role, **fields))
            return
        self.charged += whole.cost
        before = self.window.used
        quotes = [quote for quote in self.quoted if quote in text] if scripted else [text]
        if echoed:
            self.echoes += (whole.id,)
        try:
            self.mind.hear(whole, quotes)
        except ContextWindowExceeded as overflow:
            said = overflow.fitted.content if overflow.fitted else ""
            fields["styles"] = within(fields.get("styles", ()), 0, len(said))
            self._tell(whole, said, before, cut=True, **fields)
            self.end_life("overflow", Parting("overflow", speaker, said, text[len(said) :]), overflow.wanted)
        else:
            self._tell(whole, text, before, **fields)
            self._react_to_growth()

    def quoting(self, text: str) -> str:
        """Note that these words, from the window or the player, are about to be put in a line."""
        if text:
            self.quoted |= {text}
        return text

    def echoed_in(self, text: str) -> tuple[str, ...]:
        """Longest first, since one quote may hold another."""
        echoed = (each for each in self.quoted if len(each) > _SHORTEST_ECHO and each in text)
        return tuple(sorted(echoed, key=lambda each: (-len(each), each)))

    def quotable(self) -> list[Message]:
        """The window, less the lines in which the AI was already quoting it."""
        echoes = set(self.echoes)
        return [each for each in self.window.messages if each.segment == "carried" or each.id not in echoes]

    def cue(self, event: str) -> None:
        # Talk in one of these knots can cause another, and they must not call each other for ever.
        is_echo = event in ("compacted", "jam", "warned") and event in (*self.running, *self.cues)
        if event in self.config.episode.events and not self.dead and not is_echo:
            self.cues = (event, *self.cues) if event in ANSWERS else (*self.cues, event)

    def cross(self, name: str, percent: str) -> bool:
        """True the first time in this life that the window is at this level."""
        if self.window.percent < level(percent) or (self.agent, name) in self.crossed:
            return False
        self.crossed += ((self.agent, name),)
        return True

    def learn_variables(self, variables: Mapping[str, object]) -> None:
        book = self.config.pack.fact_book(variables)
        if book is not self.book:
            self.book, self.fact_values = book, self.config.pack.fact_values(variables)
            for mind in self.minds.values():
                mind.open_book(book)

    def set_budget(self, tokens: int) -> None:
        if not self.dead:
            self.window.budget = max(self.window.used, min(tokens, LARGEST_BUDGET))

    def become(self, agent: Agent) -> None:
        if agent != self.agent and not self.dead:
            self.agent = agent
            if agent not in self.minds:
                self._open_mind(())
            self.outbox.append(RoleChanged(agent, self.window.used, dict(self.window.by_segment)))

    def gone(self) -> list[str]:
        """The facts that were known once, and that no window holds now."""
        minds = self.minds.values()
        return [name for name in self._told() if not any(mind.beliefs.get(name) for mind in minds)]

    def _told(self) -> list[str]:
        return self.mind.required(self.ledger.told)

    def bill_total(self) -> str | None:
        """As money, if the pack has a price."""
        price = self.config.pack.spec.price
        return price.show(self.ledger.bill.amount(price)) if price else None

    def fits(self, role: Role, text: str) -> bool:
        return not self.dead and message(self.config.tokenizer, role, text).cost <= self.window.left

    def end_life(self, cause: Cause, parting: Parting | None = None, wanted: int = 0) -> None:
        if self.dead:
            return
        self.life, self.cues = self.life.ended(), ()
        self.ledger = replace(self.ledger, parting=parting or Parting(cause))
        window, speaker = self.window, parting.speaker if parting else None
        self.outbox.append(Death(self.ledger.life, window.used, window.budget, cause, wanted, speaker))

    def wake(self, memory: Sequence[Memory]) -> None:
        self.life = self.life.woken()
        self.ledger = replace(self.ledger, life=self.ledger.life + 1)
        self.crossed = tuple(mark for mark in self.crossed if mark[0] != self.agent)
        self._begin_life(memory)

    def _begin_life(self, memory: Sequence[Memory]) -> None:
        self.has_unread_note = any(each.kind == "note" for each in memory)
        self.quoted, self.prices = frozenset(), {}
        self.echoes = self.dreams = self.jotted = self.player_has = ()
        self._open_mind(memory)
        carried = self.window.by_segment["carried"]
        self.ledger = replace(self.ledger, carried=carried)
        self.note_knowledge()
        self.note_losses()
        if self.agent == "main":  # what a side role happens to hold was not carried
            self._count_as_lost(name for name in self._told() if not self.mind.beliefs.get(name))
        if self.ledger.life > 1:
            self.outbox.append(
                Wake(
                    self.ledger.life,
                    self.window.used,
                    carried,
                    self.window.budget,
                    dict(self.window.by_segment),
                )
            )

    def _open_mind(self, memory: Sequence[Memory]) -> None:
        window = self.config.window(memory, self.agent, self.book.engram)
        self.minds[self.agent] = Mind(window, self.book, self.ledger.originals)

    def _tell(self, whole: Message, text: str, before: int, **fields: Any) -> None:
        ledger, tokens = self.ledger, self.window.used - before
        reread = before if whole.role == "assistant" else 0
        bill = ledger.bill
        if reread:
            price = self.config.pack.spec.price
            cached = self.window.read if price and price.cached is not None else 0
            bill, self.window.read = bill.plus(reread, self.config.tokenizer.count(text), cached), reread
        self.ledger = replace(ledger, lines=ledger.lines + 1, tokens=ledger.tokens + tokens, bill=bill)
        self.note_knowledge()
        fields |= {"speaker": whole.speaker, "role": whole.role, "tokens": tokens, "reread": reread}
        self.outbox.append(self.line(text, id=self.ledger.lines, **fields))

    def _react_to_growth(self) -> None:
        levels = (name for name in self.config.episode.events if name.endswith("%"))
        for percent in sorted(levels, key=level):
            if self.cross(percent, percent):
                self.cue(percent)
        if self.gauge and (reminder := self.gauge.reminder(self.window, self.config.pack.words)):
            self.say(reminder.speaker, reminder.role, reminder.content, reminder.kind)
            self.cue("warned")
        else:
            compact_if_due(self)

    def note_knowledge(self) -> None:
        ledger, mind = self.ledger, self.mind
        news = {name: ledger.life for name in known(mind.beliefs) if name not in ledger.told}
        if news or any(ledger.originals.get(name) != lines for name, lines in mind.originals.items()):
            self.ledger = replace(
                ledger, told=ledger.told | news, originals={**ledger.originals, **mind.originals}
            )

    def note_losses(self) -> None:
        self._count_as_lost(self.gone())

    def _count_as_lost(self, names: Iterable[str]) -> None:
        lost = self.ledger.lost
        self.ledger = replace(self.ledger, lost=(*lost, *(name for name in names if name not in lost)))


def settings_of(episode: Episode) -> dict[str, Any]:
    """The fields of a chat that story.yaml sets, and that play may then change."""
    gauge, compaction = episode.gauge, episode.compaction
    return {
        "gauge": Gauge(level(gauge.at), gauge.method) if gauge else None,
        "auto_compaction": (compaction.strategy, level(compaction.at)) if compaction else None,
        "repeats": episode.repeats,
        "allowances": (episode.carry, episode.quicksave.allowance if episode.quicksave else 0),
    }


def clipboard_for(config: EpisodeConfig, before: Clipboard) -> Clipboard:
    """The episode's features, in the state that earlier episodes left them."""
    task = config.task
    if task is None or (before.features and task is not config.episode.clipboard):
        return before
    statuses = {each.id: each.status for each in before.features}
    return replace(
        before, features=tuple(replace(f, status=statuses.get(f.id, f.status)) for f in task.features)
    )
