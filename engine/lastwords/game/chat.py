"""The AI's side of an episode: its windows, and every system that fills, shrinks or outlives them."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from lastwords.errors import Refused
from lastwords.game.config import EpisodeConfig, offers
from lastwords.game.events import Cause, Compacted, Death, FactTest, Happening, Line, RoleChanged, Wake
from lastwords.game.life import Life
from lastwords.game.markup import within
from lastwords.game.quoting import Saying
from lastwords.game.record import Checkpoint, Parting
from lastwords.game.spec import Episode, level
from lastwords.reader.facts import known
from lastwords.window.clipboard import Agent, Clipboard
from lastwords.window.compaction import Receipt, Strategy, compacted
from lastwords.window.gauge import Gauge
from lastwords.window.memory import Draft, Memory
from lastwords.window.mind import Mind
from lastwords.window.tokens import LARGEST_BUDGET
from lastwords.window.window import ContextWindowExceeded, Kind, Message, Role, Window, message, size_of

_SHORTEST_ECHO = 3  # a shorter quote is in a line by chance

ANSWERS = ("say", "note")
"""The events that answer the player, and so run at once, even inside another event."""


class Chat:
    """Knows nothing of ink. It reports what happened in `outbox`, and the events to run in `cues`.

    Every field but `minds` and `outbox` is replaced rather than changed, which keeps copies cheap. One that
    must outlast a move is in `StoredChat` too.
    """

    def __init__(self, config: EpisodeConfig, start: Checkpoint, variables: Mapping[str, object]) -> None:
        self.config = config
        self.ledger = start.ledger
        self.mailbox = start.mailbox
        self.clipboard = clipboard_for(config, start.clipboard)
        self.fact_values = config.pack.fact_values(variables)
        self.book = config.pack.fact_book(variables)
        settings = settings_of(config.episode)
        self.gauge: Gauge | None = settings["gauge"]
        self.auto_compaction: tuple[Strategy, int] | None = settings["auto_compaction"]
        self.receipt: Receipt | None = None
        self.service_back_at = 0  # the story time at which summaries work again
        self.repeats: int = settings["repeats"]
        self.repeated = ""
        self.handing_back = ""  # where the script has asked to go on after a waking
        self.life = Life()
        self.saying = Saying()
        self.tests: tuple[FactTest, ...] = ()
        self.shows_bill = True
        self.shows_files = True
        self.echoes: frozenset[int] = frozenset()  # the lines in which the AI quoted its window
        self.allowances: tuple[int, int] = settings["allowances"]  # of a death, and of a quicksave
        self.memory_allowance = start.allowance  # what the memory of this life had to fit
        self.charged = 0  # counts a fatal line whole, which is how a choice is priced
        self.agent: Agent = "main"
        self.minds: dict[Agent, Mind] = {}
        self.outbox: list[Happening] = []
        self.cues: tuple[str, ...] = ()
        self.running: tuple[str, ...] = ()  # the events run since the main thread last went on
        self.crossed: frozenset[tuple[Agent, str]] = frozenset()
        self._begin_life(start.memory)

    def copy(self) -> "Chat":
        twin = object.__new__(Chat)
        minds = {agent: mind.copy() for agent, mind in self.minds.items()}
        twin.__dict__ = self.__dict__ | {"minds": minds, "outbox": self.outbox.copy()}
        return twin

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
            self.echoes |= {whole.id}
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
        return [
            each for each in self.window.messages if each.segment == "carried" or each.id not in self.echoes
        ]

    def cue(self, event: str) -> None:
        # Talk in one of these knots can cause another, and they must not call each other for ever.
        is_echo = event in ("compacted", "jam", "warned") and event in (*self.running, *self.cues)
        if event in self.config.episode.events and not self.dead and not is_echo:
            self.cues = (event, *self.cues) if event in ANSWERS else (*self.cues, event)

    def cross(self, name: str, percent: str) -> bool:
        """True the first time in this life that the window is at this level."""
        if self.window.percent < level(percent) or (self.agent, name) in self.crossed:
            return False
        self.crossed |= {(self.agent, name)}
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

    def forget(self, fact: str) -> None:
        """Take every message that states the fact out of the window."""
        self.window.replace(each for each in self.window.messages if fact not in self.mind.stated_by(each))
        self.mind.reread()
        self._note_losses()

    def overflow_now(self) -> None:
        """Leave no room, so that the AI's next line cannot fit."""
        self.set_budget(0)
        self.say(self.config.pack.speaker_for("assistant", "AI"), "assistant", "…")

    def become(self, agent: Agent) -> None:
        if agent != self.agent and not self.dead:
            self.agent = agent
            if agent not in self.minds:
                self._open_mind(())
            self.outbox.append(RoleChanged(agent, self.window.used, dict(self.window.by_segment)))

    def gone(self) -> list[str]:
        """The facts that were known once, and that no window holds now."""
        minds = self.minds.values()
        told = self.mind.required(self.ledger.told)
        return [name for name in told if not any(mind.beliefs.get(name) for mind in minds)]

    def bill_total(self) -> str | None:
        """As money, if the pack has a price."""
        price = self.config.pack.spec.price
        return price.show(self.ledger.bill.amount(price)) if price else None

    def lost_in(self, text: str) -> list[str]:
        """The labels of the facts that this text would teach, and that are no longer to be had.

        A fact that a later message contradicts is still in the window, and may be put right.
        """
        mind = self.mind
        stated = mind.required(known(mind.read([text], typed=True)))
        missing = [name for name in stated if not mind.beliefs.get(name) and name not in self.player_has]
        return [
            self.book.label(name)
            for name in missing
            if not any(mind.stated_by(each).get(name) for each in self.window.messages)
        ]

    def fits(self, role: Role, text: str) -> bool:
        return not self.dead and message(self.config.tokenizer, role, text).cost <= self.window.left

    def files(self) -> list[Message]:
        """The clipboard's files, as the AI would read them."""
        return [
            message(self.config.tokenizer, "tool", f"{name}\n{text}".rstrip(), kind="file", speaker="FILE")
            for name, text in self.clipboard.files().items()
            if text
        ]

    def compact(self, strategy: Strategy) -> bool:
        if self.dead:
            return False
        pack = self.config.pack
        service_up = self.mailbox.minutes >= self.service_back_at
        self.receipt = receipt = self.mind.compact(
            strategy, files=self.files(), service_up=service_up, words=pack.words
        )
        self.echoes = frozenset()  # what they quoted may have gone
        self.player_has -= set(receipt.lost)
        summary = None
        if strategy == "summary" and receipt.after < receipt.before:
            summary = next(each.content for each in self.window.messages if each.kind == "summary")
            count = self.config.tokenizer.count
            bill = self.ledger.bill.plus(
                receipt.before + count(pack.words("ai.summary_request")), count(summary)
            )
            self.ledger = replace(self.ledger, bill=bill)
        kept, lost = (tuple(map(self.book.label, names)) for names in (receipt.kept, receipt.lost))
        self.outbox.append(
            Compacted(
                strategy,
                receipt.before,
                receipt.after,
                kept,
                lost,
                receipt.loss,
                receipt.jam,
                summary,
                dict(self.window.by_segment),
            )
        )
        self._note_losses()
        if receipt.jam:
            self.cue("jam")
        return receipt.jam is None

    def replace_oldest(self, count: int, summary: str) -> None:
        """A live chat's compaction, which is decided outside the game. A summary is cut to fit."""
        window, before = self.window, self.window.used
        working = [each for each in window.messages if each.segment == "working"]
        fixed, rest = [each for each in window.messages if each.segment != "working"], working[count:]
        tokenizer = window.tokenizer
        room = window.budget - size_of([*fixed, *rest, message(tokenizer, "system", "")])
        summary = tokenizer.cut(summary, room)
        if summary:
            fixed.append(message(tokenizer, "system", summary, kind="summary", speaker="SUMMARY"))
        window.replace([*fixed, *rest])
        strategy: Strategy = "summary" if summary else "window"
        segments = dict(window.by_segment)
        self.outbox.append(
            Compacted(strategy, before, window.used, (), (), 0, None, summary or None, segments)
        )

    def end_life(self, cause: Cause, parting: Parting | None = None, wanted: int = 0) -> None:
        if self.dead:
            return
        self.life, self.cues = self.life.ended(), ()
        self.ledger = replace(self.ledger, parting=parting or Parting(cause))
        window, speaker = self.window, parting.speaker if parting else None
        self.outbox.append(Death(self.ledger.life, window.used, window.budget, cause, wanted, speaker))

    def draft(self, *, closing: bool) -> Draft:
        episode = self.config.episode
        quicksave = episode.quicksave
        saved = closing or (self.ledger.parting is not None and self.ledger.parting.cause == "quicksave")
        wanted = self.allowances[1] if quicksave and saved else self.allowances[0]
        heir = self.config.following() if closing else self.config
        layers = quicksave.layers if quicksave else ()
        dreams = self.dreams if "dream" in layers else ()
        choices = offers(self.mind, heir, dreams, self.jotted)
        pack = self.config.pack
        return Draft(
            self.config.tokenizer, heir.allowance(wanted, self.agent), choices, layers, pack.words, pack.blur
        )

    def wake(self, memory: Sequence[Memory]) -> None:
        self.life = self.life.woken()
        self.ledger = replace(self.ledger, life=self.ledger.life + 1)
        self.crossed = frozenset(mark for mark in self.crossed if mark[0] != self.agent)
        self._begin_life(memory)

    def replace_memory(self, memory: Sequence[Memory]) -> None:
        """In the middle of a life, for a save that was edited by hand. The rest of the window stays."""
        agents = (self.agent, *self.minds)
        agent = next((each for each in agents if self.minds[each].window.by_segment["carried"]), self.agent)
        mind = self.minds[agent]
        rules = [each for each in mind.window.messages if each.segment in ("system", "tools")]
        working = [each for each in mind.window.messages if each.segment == "working"]
        carried = [
            each for each in self.config.opening(memory, agent, self.book.engram) if each.segment == "carried"
        ]
        room = mind.window.budget - size_of([*rules, *working])
        if (cost := sum(each.cost for each in carried)) > room:
            raise Refused("no_room_for_memory", cost=cost, room=room)
        mind.window.replace([*rules, *carried, *working])
        verdicts = {each: kept for each, kept in mind.saved.verdicts.items() if each.segment != "carried"}
        mind.saved = mind.saved._replace(verdicts=verdicts)
        mind.reread()
        self.ledger = replace(self.ledger, carried=cost)
        self._note_knowledge()
        self._note_losses()

    def _begin_life(self, memory: Sequence[Memory]) -> None:
        self.has_unread_note = any(each.kind == "note" for each in memory)
        self.quoted: frozenset[str] = frozenset()
        self.echoes = frozenset()
        self.dreams: tuple[str, ...] = ()
        self.jotted: frozenset[str] = frozenset()
        self.player_has: frozenset[str] = frozenset()  # facts that the player heard in this life
        self.prices: dict[str, str] = {}  # what the script will charge for writing each fact down
        self._open_mind(memory)
        carried = self.window.by_segment["carried"]
        self.ledger = replace(self.ledger, carried=carried)
        self._note_knowledge()
        self._note_losses()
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
        self._note_knowledge()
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
        elif (auto := self.auto_compaction) and self._is_worth_compacting(*auto) and self.compact(auto[0]):
            self.cue("compacted")

    def _is_worth_compacting(self, strategy: Strategy, percent: int) -> bool:
        window = self.window
        if window.percent < percent or self.mind.jam:
            return False
        pack, account = self.config.pack, self.mind.account()
        result = compacted(window, strategy, account=account, files=self.files(), words=pack.words)
        return result != window.messages

    def _note_knowledge(self) -> None:
        ledger, mind = self.ledger, self.mind
        news = {name: ledger.life for name in known(mind.beliefs) if name not in ledger.told}
        if news or any(ledger.originals.get(name) != lines for name, lines in mind.originals.items()):
            self.ledger = replace(
                ledger, told=ledger.told | news, originals={**ledger.originals, **mind.originals}
            )

    def _note_losses(self) -> None:
        ledger = self.ledger
        self.ledger = replace(
            ledger, lost=(*ledger.lost, *(name for name in self.gone() if name not in ledger.lost))
        )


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
