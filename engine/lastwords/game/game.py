"""One episode in play: takes moves, and says what happened and what it waits for."""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lastwords.errors import Refused
from lastwords.game import carrying, compacting, debugging, replies
from lastwords.game.chat import Chat
from lastwords.game.config import EpisodeConfig
from lastwords.game.director import Director, DirectorState, Trace
from lastwords.game.events import EpisodeStart, Happening, Reckoning
from lastwords.game.life import Stop
from lastwords.game.record import DEBUGGING, DRAFTING, Checkpoint, Move
from lastwords.game.reports import credits_of
from lastwords.ink.faults import PlayError
from lastwords.ink.runtime import Option
from lastwords.text import printable
from lastwords.window.memory import Draft, Item, Memory, clean_note
from lastwords.window.window import Message, Role, message

Waiting = Literal["choices", "ask", "carry"]

# As a save names them, in any language.
SAVE_NOW = "Quicksave now"
KEEP_TALKING = "Keep talking"

# A script that asks for this variable hands the chat over: to the player's own lines, and a model's replies.
LIVE_CHAT = "live_chat"


class Snapshot(NamedTuple):
    director: DirectorState
    stop: Stop | None
    draft: Draft | None
    start: Checkpoint


class Game:
    """Once nothing is `waiting`, there is a `fault`, or the `next_start`, or else the story has ended.

    `opening` is what happened before the first question. `trace` covers the latest move.
    """

    def __init__(self, config: EpisodeConfig, start: Checkpoint) -> None:
        self.director = Director(config, start)
        self._open(config, start)

    def begin_again(self, config: EpisodeConfig, start: Checkpoint) -> None:
        """The same episode from another start or budget, without the time and memory of loading it."""
        self.director.begin(config, start)
        self._open(config, start)

    @classmethod
    def unstarted(cls, config: EpisodeConfig, start: Checkpoint) -> "Game":
        """One that has run no ink, for a saved state to be put in."""
        game = cls.__new__(cls)
        game.director = Director(config, replace(start, memory=(), knot=""))
        game._reset(config, start)
        return game

    def _reset(self, config: EpisodeConfig, start: Checkpoint) -> None:
        self.config = config
        self.start = start
        self._draft: Draft | None = None
        self.fault: PlayError | None = None
        self.next_start: Checkpoint | None = None
        self.stop: Stop | None = None
        self.opening: list[Happening] = []

    def _open(self, config: EpisodeConfig, start: Checkpoint) -> None:
        self._reset(config, start)
        window, title = self.chat.window, config.pack.title_of(config.number)
        self.opening = [
            EpisodeStart(config.number, title, window.budget, dict(window.by_segment)),
            *self.run(),
        ]

    @property
    def draft(self) -> Draft | None:
        """Made when it is first wanted, since pricing a choice that leads to a carry has no use for it."""
        if self._draft is None and self.waiting == "carry":
            self._draft = carrying.draft_of(self.chat, closing=self.stop == "ended")
        return self._draft

    @property
    def chat(self) -> Chat:
        return self.director.chat

    @property
    def trace(self) -> Trace:
        return self.director.trace

    @property
    def waiting(self) -> Waiting | None:
        if self.stop == "died" or (self.stop == "ended" and not self.config.is_last):
            return "carry"
        return "ask" if self.stop == "ask" else "choices" if self.stop in ("choices", "last_chance") else None

    @property
    def is_live(self) -> bool:
        return self.stop == "ask" and self.director.flow.asking == LIVE_CHAT

    @property
    def can_repeat(self) -> bool:
        return self.stop == "choices" and self.chat.repeats > 0 and not self.chat.dead

    @property
    def can_quicksave(self) -> bool:
        return self.waiting == "choices" and self.config.episode.quicksave is not None and not self.chat.dead

    @property
    def can_say(self) -> bool:
        return self.waiting == "choices" and not self.chat.dead

    def check_say(self, text: str) -> Message:
        """The message that the line would be."""
        if not self.can_say:
            raise Refused("no_say_now")
        if not text.strip():
            raise Refused("empty_line")
        if not self.chat.repeats and replies.is_telling(self.chat, text):
            raise Refused("no_telling")
        return message(self.config.tokenizer, "user", text)

    def check_note(self, text: str, kind: str) -> None:
        """In a scored story the scrollback is no second memory."""
        pack = self.config.pack
        remembered = pack.blur(text) if kind == "dream" else text
        if pack.spec.scored and (lost := carrying.lost_in(self.chat, remembered)):
            raise Refused("lost_already", facts="; ".join(lost))

    def check_repeat(self) -> None:
        if not self.can_repeat:
            raise Refused("no_repeat_now" if self.chat.repeats else "no_repeats_left")

    def snapshot(self) -> Snapshot:
        """Of a game that is waiting. It can be restored any number of times, to this game alone."""
        return Snapshot(self.director.state(), self.stop, copy.copy(self._draft), self.start)

    def restore(self, snapshot: Snapshot) -> None:
        self.director.restore(snapshot.director)
        self.stop, self._draft = snapshot.stop, copy.copy(snapshot.draft)
        self.config, self.start = self.director.config, snapshot.start
        self.fault = self.next_start = None

    @contextmanager
    def trying(self) -> Iterator[Snapshot]:
        """Moves made inside this are taken back, and need not gather all the choices that they lead to."""
        here, trace = self.snapshot(), self.trace
        self.director.runtime.skimming = True
        try:
            yield here
        finally:
            self.director.runtime.skimming = False
            self.restore(here)
            self.director.trace = trace

    def options(self) -> list[Option]:
        if self.stop == "last_chance":
            return [Option(0, SAVE_NOW, None), Option(1, KEEP_TALKING, None)]
        return self.director.runtime.options() if self.stop == "choices" else []

    def choices(self) -> list[Move]:
        """A move for each choice on offer, in order."""
        earlier: Counter[str] = Counter()
        moves = []
        for option in self.options():
            moves.append(Move("choose", option.text, earlier[option.text], self._knot_of(option)))
            earlier[option.text] += 1
        return moves

    def toggling(self, number: int, verb: Literal["keep", "drop"]) -> Move:
        """The move that keeps or drops an item of the carry."""
        item = self._drafting().item(number)
        return Move(verb, item.memory.text, self._items_reading(item.memory.text).index(item))

    def finishing(self) -> Move:
        """The move that carries the draft as it stands."""
        return Move("carry", memory=self._drafting().memory)

    def play(self, move: Move, option: Option | None = None) -> list[Happening]:
        """Raises `LastWordsError`, and changes nothing, if the move cannot be made.

        `option` is the one that the move chooses, if the caller has it, which spares the search.
        """
        self.director.trace, self.chat.quoted = Trace([], []), frozenset()
        if move.verb in DRAFTING:
            self._edit_draft(move)
            return []
        match move.verb:
            case "choose":
                self._choose(option or self._option_for(move))
            case "answer" if self.is_live:
                self._speak("YOU", "user", clean_note(move.text))
            case "reply":
                self._speak("AI", "assistant", printable(move.text))
            case "tool":
                self._speak("TOOL", "tool", printable(move.text))
            case "compact" if self.is_live:
                compacting.replace_oldest(self.chat, move.nth, printable(move.text))
            case "compact":
                raise Refused("no_live_chat")
            case "answer":
                self._answer(move.text)
            case "repeat":
                self._repeat(move.text)
            case "save":
                self._quicksave()
            case "say":
                self._say(move.text, move.reply)
            case verb if verb in DEBUGGING:
                self._debug(move)
            case _:
                self._carry(move.memory)
        return [] if self.next_start else self.run()

    def replace_memory(self, memory: Sequence[Memory]) -> list[Happening]:
        """In the middle of a life. The choices on offer may depend on it, and a carry is drafted afresh."""
        carrying.replace_memory(self.chat, memory)
        self._draft = None
        if self.stop != "choices":
            return []
        self.director.offer_again()
        return self.run()

    def run(self) -> list[Happening]:
        """Up to the next question."""
        try:
            self.stop = self.director.run()
        except PlayError as fault:
            self.stop, self.fault = None, fault
        chat = self.chat
        if self.stop == "ended":
            chat.outbox.append(Reckoning(chat.tests, self.config.number, self.config.is_last))
        if self.stop == "ended" and self.config.is_last:
            chat.outbox.append(credits_of(chat))
        elif self.stop == "ended":
            chat.become("main")
        happenings, chat.outbox = chat.outbox, []
        return happenings

    def _knot_of(self, option: Option) -> str:
        return "" if option.mark is None else self.director.script.compiled.marks[option.mark].knot

    def _option_for(self, move: Move) -> Option:
        alike = [option for option in self.options() if option.text == move.text]
        if not 0 <= move.nth < len(alike):
            raise Refused("no_such_choice", text=move.text)
        return alike[move.nth]

    def _choose(self, option: Option) -> None:
        if self.stop == "last_chance":
            if option.text == SAVE_NOW:
                self.chat.end_life("quicksave")
            return
        self.director.runtime.choose(option)
        self.director.enter(self._knot_of(option))
        if option.mark is not None:
            self.trace.marks.append(option.mark)
        self.chat.life = self.chat.life.played()

    def _answer(self, typed: str) -> None:
        director, text = self.director, " ".join(clean_note(typed).split())
        if self.stop != "ask":
            raise Refused("nothing_asked")
        name = director.flow.asking
        if text:
            numeric = type(director.runtime.variable(name)) in (int, float)
            director.assign(name, debugging.number_in(text) if numeric else text)
            if self.config.pack.split_line(text)[0]:
                ledger = self.chat.ledger
                self.chat.ledger = replace(ledger, false_speech=(*ledger.false_speech, text))
        director.flow.asking = ""

    def _speak(self, speaker: str, role: Role, text: str) -> None:
        if not self.is_live:
            raise Refused("no_live_chat")
        if not text:
            raise Refused("empty_line")
        self.chat.life = self.chat.life.played()
        self.chat.say(speaker, role, text)

    def _repeat(self, text: str) -> None:
        self.check_repeat()
        chat = self.chat
        self.director.offer_again()
        chat.repeats -= 1
        chat.repeated = text
        pack = self.config.pack
        chat.say(pack.speaker_for("user", "YOU"), "user", text, scripted=False, style="repeat")
        chat.cue("repeat")

    def _quicksave(self) -> None:
        if not self.can_quicksave:
            raise Refused("no_quicksave")
        if self.stop == "choices":
            self.director.offer_again()
        self.chat.life = self.chat.life.played()
        self.chat.end_life("quicksave")

    def _say(self, text: str, model_reply: str) -> None:
        line, chat = self.check_say(text), self.chat
        if self.stop == "choices":
            self.director.offer_again()
        else:
            # So that it is asked again.
            chat.crossed = tuple(mark for mark in chat.crossed if mark != (chat.agent, "last_chance"))
        if replies.is_telling(chat, line.content):
            chat.repeats -= 1
        chat.life = chat.life.played()
        replies.hear_player(chat, line.content, printable(model_reply))

    def _debug(self, move: Move) -> None:
        if self.waiting != "choices" or self.chat.dead or (self.stop != "choices" and move.verb != "jump"):
            raise Refused("not_at_choice")
        debugging.make(self.director, move)

    def _drafting(self) -> Draft:
        if self.draft is None:
            raise Refused("no_carry")
        return self.draft

    def _items_reading(self, text: str) -> list[Item]:
        return [item for item in self._drafting().items if item.memory.text == text]

    def _edit_draft(self, move: Move) -> None:
        draft = self._drafting()
        if move.verb in ("keep", "drop"):
            alike = self._items_reading(move.text)
            if not 0 <= move.nth < len(alike):
                raise Refused("item_gone", text=move.text, verb=move.verb)
            (draft.keep if move.verb == "keep" else draft.drop)(alike[move.nth].id)
        elif move.verb == "order":
            draft.reorder(move.text.replace(",", " ").split())
        elif move.verb in ("note", "dream", "engram"):
            self.check_note(move.text, move.verb)
            draft.write(move.text, move.verb)

    def _carry(self, memory: Sequence[Memory]) -> None:
        allowance, chat = self._drafting().allowance, self.chat
        carrying.check_allowance(memory, allowance, self.config)
        if self.config.pack.spec.scored and any(
            carrying.lost_in(chat, each.text) for each in memory if each.text not in chat.mind.texts
        ):
            chat.ledger = replace(chat.ledger, was_helped=True)
        self._draft, chat.memory_allowance = None, allowance
        if self.stop == "died":
            self.director.wake(memory)
            return
        self.stop = None
        self.next_start = Checkpoint(
            self.config.number + 1,
            self.start.seed,
            tuple(memory),
            allowance,
            self.director.variables(),
            replace(chat.ledger, life=chat.ledger.life + 1),
            chat.mailbox,
            chat.clipboard,
        )
