"""The one way into a game: commands go in, and events and a view come out."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from lastwords.catalogue import Words
from lastwords.errors import LastWordsError, Refused
from lastwords.game import debugging, events, previews, reports
from lastwords.game.commands import Command, help_for, parse
from lastwords.game.events import End, Event, Happening, Line, Notice
from lastwords.game.game import Game
from lastwords.game.history import History
from lastwords.game.pack import Pack
from lastwords.game.prompts import prompt_of
from lastwords.game.record import Move, Record
from lastwords.game.view import Map, View, story_of
from lastwords.window.memory import clean_note
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message, message

Replier = Callable[[Sequence[Message], int], str]
"""A real model's answer to a window, given how many tokens are left for it."""

Judge = Callable[["Session", End], End]
"""Adds to the credits what the game alone cannot know, such as par."""

_LONGEST_NUMBER = 9


class Session:
    """Whoever opens a session sets its hooks. Each may return a notice, or raise `LastWordsError`.

    `autosave` is called after every change; if it fails, play goes on and `unsaved` says why. `keep_copy` is
    called before a rewind. An author's commands work only while `debugging`. `notices` are what the player
    must be told on opening the game.
    """

    def __init__(self, pack: Pack, tokenizer: Tokenizer, record: Record) -> None:
        self.history = History(pack, tokenizer, record)
        self.notices = self.history.notices
        self.autosave: Callable[[Session], str | None] = lambda _: None
        self.keep_copy: Callable[[], str | None] = lambda: None
        self.replier: Replier | None = None
        self.debugging = False
        self.unsaved: str | None = None
        self._prompt: events.Prompt | None = None
        self._view: View | None = None

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def pack(self) -> Pack:
        return self.history.pack

    @property
    def words(self) -> Words:
        return self.pack.words

    @property
    def tokenizer(self) -> Tokenizer:
        return self.game.config.tokenizer

    @property
    def record(self) -> Record:
        return self.history.record

    @property
    def transcript(self) -> list[Happening]:
        return self.history.transcript

    @property
    def happenings(self) -> list[Happening]:
        """The current episode's part of the transcript."""
        return self.history.happenings

    @property
    def has_judge(self) -> bool:
        return self.history.judge is not None

    def use_judge(self, judge: Judge) -> None:
        self.history.judge = partial(judge, self)
        self.history.write_credits()

    def reload(self, pack: Pack, tokenizer: Tokenizer | None = None) -> None:
        """Follow an author's edit, as `History.reload` describes."""
        self.history.reload(pack, tokenizer or self.tokenizer)
        self.notices = self.history.notices
        self._changed()

    def send(self, command: Command | str, *, priced: bool = True) -> list[Event]:
        """What the command caused, and then the prompt that waits, if one does. A refusal changes nothing.

        Pricing the next choices is the slow part of a move. Without `priced` they are left off, here and in
        `view`, so that a screen can start on the text first.
        """
        try:
            told = self._obey(parse(command, self.prompt()) if isinstance(command, str) else command)
        except LastWordsError as refusal:
            told = [events.Error(refusal.said_in(self.words), code=refusal.code)]
        prompt = self._prompt_if(priced)
        return [*told, prompt] if prompt else told

    def preview_unread(self, command: Command) -> previews.Unread | None:
        """For a screen that must not wait for the reader's model. None if the `preview` would not."""
        return previews.unread(self.game, command)

    def may_wait_for_reader(self, command: Command) -> bool:
        """The model reads what the player types, and the script's lines too if a fact has no phrases."""
        has_model = self.game.chat.book.judge is not None
        return has_model and (self.pack.needs_model or command.verb != "choose")

    def view(self, *, priced: bool = True) -> View:
        prompt = self._prompt_if(priced)
        if self._view is None or self._view.prompt is not prompt:
            history, game, chat = self.history, self.game, self.game.chat
            self._view = View(
                story=story_of(self.pack),
                episode=game.config.number,
                title=self.pack.title_of(game.config.number),
                prompt=prompt,
                status=self.status(),
                fault=next(iter(self.fault()), None),
                is_dead=chat.dead,
                is_live=game.is_live,
                last_move=history.moves[-1].verb if history.moves else "",
                assist=history.assist,
                practice=history.is_practice,
                undo_costs_score=history.undo_costs_score,
                repeats=chat.repeats,
                source=debugging.source_place(game.director),
                map=self._map(),
                _window=chat.window.copy(),
            )
        return self._view

    def prompt(self) -> events.Prompt | None:
        if self._prompt is None and (prompt := prompt_of(self.game, assist=self.history.assist)):
            self._prompt = replace(prompt, id=f"{self.game.config.number}.{len(self.history.moves)}")
        return self._prompt

    def status(self) -> events.StatusShown:
        status = reports.status_of(self.game.chat, self.game.start)
        if self.pack.map is None:
            return status
        return replace(status, map=self.pack.map.sentences(self.game.director.map_variables()))

    def window(self) -> events.WindowShown:
        return reports.window_of(self.game.chat.window)

    def windows_before(self, *verbs: str) -> Iterator[Sequence[Message]]:
        """The window as it stood before each of this episode's moves that has one of these verbs."""
        past = Game(self.game.config, self.game.start)
        for move in self.history.moves:
            if move.verb in verbs:
                yield tuple(past.chat.window.messages)
            with contextlib.suppress(Refused):  # a line that was kept may be gone, if the memory was edited
                past.play(move)

    def held(self) -> set[str]:
        return set(self.game.chat.mind.texts)

    def forgotten(self, holding: str = "") -> events.Forgotten:
        held, wanted = self.held(), holding.casefold().split()
        lost = {line.text: line for line in self._old_lines() if line.text not in held}.values()
        priced = (
            events.OldLine(
                line.id or 0, line.speaker or "", line.text, message(self.tokenizer, "user", line.text).cost
            )
            for line in lost
            if all(word in line.text.casefold() for word in wanted)
        )
        return events.Forgotten(self.game.chat.repeats, tuple(priced))

    def fault(self) -> list[events.Error]:
        fault = self.game.fault
        return [events.Error(str(fault), fatal=True, code=fault.code)] if fault else []

    def advance(self, move: Move) -> list[Happening]:
        """A move that is not saved. Raises `LastWordsError`, and changes nothing, if it cannot be made."""
        happenings = self.history.advance(move)
        self._changed()
        return happenings

    def play(self, *moves: Move) -> list[Event]:
        """Raises `LastWordsError` at a move that cannot be made."""
        happenings = [each for move in moves for each in self.advance(move)]
        return [*happenings, *self.fault(), *self.save()]

    def choose(self, number: int) -> list[Event]:
        """`number` counts from 1."""
        moves = self.game.choices()
        if not 1 <= number <= len(moves):
            raise Refused("no_such_number", count=len(moves))
        return self.play(moves[number - 1])

    def undo(self) -> list[Event]:
        """Take back one move. The transcript is then shorter, and must be drawn again."""
        return self._go_back(self.history.undo)

    def save(self) -> list[Event]:
        before, self.unsaved = self.unsaved, None
        try:
            notice = self.autosave(self)
        except LastWordsError as error:
            self.unsaved = error.said_in(self.words)
            notice = self.unsaved if self.unsaved != before else None
        return [Notice(notice)] if notice else []

    def _map(self) -> Map | None:
        if (drawing := self.pack.map) is None:
            return None
        return Map(drawing.title, drawing.svg, drawing.state(self.game.director.map_variables()))

    def _prompt_if(self, priced: bool) -> events.Prompt | None:
        return self.prompt() if priced or self.game.waiting != "choices" else self._prompt

    def _changed(self) -> None:
        self._prompt = self._view = None

    def _obey(self, command: Command) -> list[Event]:
        verb, text, game = command.verb, command.text, self.game
        if command.prompt and command.prompt != getattr(self.prompt(), "id", None):
            raise Refused("stale_prompt")
        match verb, game.waiting:
            case "choose", "choices":
                return self.choose(_number(text) if text.isdecimal() else self._choice_reading(text))
            case (
                (("answer" | "reply") as verb, "ask")
                | ("save" as verb, "choices")
                | ("order" as verb, "carry")
            ):
                return self.play(Move(verb, "" if verb == "save" else text))
            case "tool", "ask" if game.is_live:
                return self.play(Move("tool", text))
            case "compact", "ask" if game.is_live:
                return self.play(Move("compact", text, command.item or 0))
            case "say", "choices":
                return self._say(clean_note(text))
            case "repeat", "choices":
                return self._repeat(text)
            case "keep" | "drop" as verb, "carry":
                numbers = [_number(each) for each in text.replace(",", " ").split() or [""]]
                return self._edit_draft(game.toggling(number, verb) for number in numbers)
            case "note" | "dream" | "engram" as verb, "carry":
                return self._edit_draft(self._writing(verb, text, command.item))
            case "done", "carry":
                return self.play(game.finishing())
            case "lines", "carry":
                return []  # the prompt has them all
            case "preview", "carry":
                return [previews.of_note(game, command, assist=self.history.assist)]
            case "preview", "choices" | "ask":
                return [previews.of_line(game, text)]
            case "undo", _:
                return [*self.undo(), Notice(self.words("told.undone"))]
            case "rewind", _:
                number = _number(text) if text else 0
                told = self._go_back(partial(self.history.rewind, number))
                return [Notice(self.words("told.rewound", number=number)), *told]
            case "window", _:
                return [self.window()]
            case "status", _:
                return [self.status()]
            case "map", _ if self.pack.map:
                return [Notice(" ".join(self.status().map))]
            case "assist", _ if text.lower() in ("on", "off"):
                self.history.assist = text.lower() == "on"
                self._changed()
                return self.save()
            case "help", _:
                return [Notice(help_for(self.prompt(), self.words))]
            case "debug" | "jump" | "set" | "teach" | "forget" | "kill", _ if not self.debugging:
                raise Refused("no_debugging", word=verb)
            case "debug", _:
                return [debugging.report(game.director)]
            case "jump" | "set" | "teach" | "forget" | "kill" as verb, _:
                return self.play(Move(verb, clean_note(text)))
        help = help_for(self.prompt(), self.words)
        raise Refused("unknown_command" if verb else "no_command", word=verb[:40], help=help)

    def _say(self, text: str) -> list[Event]:
        line, reply = self.game.check_say(text), ""
        window = self.game.chat.window
        if self.replier and line.cost < window.left:
            room = window.left - line.cost - message(self.tokenizer, "assistant", "").cost
            reply = clean_note(self.replier([*window.messages, line], max(room, 0)))
        return self.play(Move("say", text, reply=reply))

    def _repeat(self, text: str) -> list[Event]:
        """A figure is the number of a lost line, or else a word of one, or else the number of any line."""
        if not text.isdecimal():
            return [self.forgotten(text)]
        line = next((line for line in self._old_lines() if str(line.id) == text.lstrip("0")), None)
        if line is None or line.text in self.held():
            listed = self.forgotten(text)
            holding = tuple(each for each in listed.lines if re.search(rf"(?<!\d){text}(?!\d)", each.text))
            if holding:
                return [replace(listed, lines=holding)]
        if line is None:
            raise Refused("no_such_line", number=text[:40])
        return self.play(Move("repeat", line.text))

    def _writing(
        self, kind: Literal["note", "dream", "engram"], text: str, item: int | None
    ) -> Iterator[Move]:
        if item is not None:
            yield self.game.toggling(item, "drop")
        yield Move(kind, text)

    def _edit_draft(self, moves: Iterable[Move]) -> list[Event]:
        self.history.edit_draft(moves)
        self._changed()
        return self.save()

    def _go_back(self, go_back: Callable[[Callable[[], object]], bool]) -> list[Event]:
        was_practice = self.history.is_practice
        notices: list[str | None] = []
        if go_back(lambda: notices.append(self.keep_copy())):
            notices.insert(0, self.words("saves.retold"))
        if self.history.is_practice and not was_practice:
            notices.append(self.words("told.practice"))
        self._changed()
        return [*(Notice(each) for each in notices if each), *self.save()]

    def _choice_reading(self, text: str) -> int:
        prompt = self.prompt()
        for choice in prompt.choices if isinstance(prompt, events.Choices) else ():
            if choice.text == text:
                return choice.id
        raise Refused("no_such_choice", text=text[:200])

    def _old_lines(self) -> list[Line]:
        return reports.repeatable_lines(self.transcript, self.pack.spec.cast)


def _number(text: str) -> int:
    if not text.isdecimal() or len(text) > _LONGEST_NUMBER:
        raise Refused("not_a_number", text=text[:40])
    return int(text)
