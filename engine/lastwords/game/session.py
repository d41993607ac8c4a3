"""The one way into a game: commands go in, and events and a view come out."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from lastwords.errors import LastWordsError, Refused
from lastwords.game import debugging, events, previews, reports
from lastwords.game.commands import Command, help_for, parse
from lastwords.game.events import Event, Line, Notice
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


class Session(History):
    """Whoever opens a session sets its hooks. Each may return a notice, or raise `LastWordsError`.

    `autosave` is called after every change; if it fails, play goes on and `unsaved` says why. `keep_copy` is
    called before a rewind. An author's commands work only while `debugging`.
    """

    def __init__(self, pack: Pack, tokenizer: Tokenizer, record: Record) -> None:
        self.autosave: Callable[[Session], str | None] = lambda _: None
        self.keep_copy: Callable[[], str | None] = lambda: None
        self.replier: Replier | None = None
        self.debugging = False
        self.unsaved: str | None = None
        self._prompt: events.Prompt | None = None
        self._view: View | None = None
        super().__init__(pack, tokenizer, record)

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

    def view(self, *, priced: bool = True) -> View:
        prompt = self._prompt_if(priced)
        if self._view is None or self._view.prompt is not prompt:
            game, chat = self.game, self.game.chat
            self._view = View(
                story=story_of(self.pack),
                episode=game.config.number,
                title=self.pack.title_of(game.config.number),
                prompt=prompt,
                status=self.status(),
                fault=next(iter(self.fault()), None),
                is_dead=chat.dead,
                is_live=game.is_live,
                last_move=self._moves[-1].verb if self._moves else "",
                assist=self.assist,
                practice=self.is_practice,
                repeats=chat.repeats,
                carries=self._carries,
                source=debugging.source_place(game.director),
                map=self._map(),
                _window=chat.window.copy(),
            )
        return self._view

    @property
    def assist(self) -> bool:
        chosen = (self._record.assist, self.game.config.episode.assist, self.game.config.number == 1)
        return next(value for value in chosen if value is not None)

    def prompt(self) -> events.Prompt | None:
        if self._prompt is None and (prompt := prompt_of(self.game, assist=self.assist)):
            self._prompt = replace(prompt, id=f"{self.game.config.number}.{len(self._moves)}")
        return self._prompt

    def status(self) -> events.StatusShown:
        status = reports.status_of(self.game.chat)
        if self.pack.map is None:
            return status
        return replace(status, map=self.pack.map.sentences(self.game.director.map_variables()))

    def window(self) -> events.WindowShown:
        return reports.window_of(self.game.chat.window)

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

    def repeat(self, number: int) -> list[Event]:
        line = next((line for line in self._old_lines() if line.id == number), None)
        if line is None:
            raise Refused("no_such_line", number=number)
        return self.play(Move("repeat", line.text))

    def undo(self) -> list[Event]:
        """Take back one move. The transcript is then shorter, and must be drawn again."""
        was_practice = self.is_practice
        self.take_back()
        return [*self._practice_notice(was_practice), *self.save()]

    def set_assist(self, on: bool) -> list[Event]:
        self._record, self._prompt, self._view = replace(self._record, assist=on), None, None
        return self.save()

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
        super()._changed()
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
            case "say", "choices":
                return self._say(clean_note(text))
            case "repeat", "choices":
                return self.repeat(_number(text)) if text.isdecimal() else [self.forgotten(text)]
            case "keep" | "drop" as verb, "carry":
                numbers = [_number(each) for each in text.replace(",", " ").split() or [""]]
                return self.play(*previews.toggles(game, numbers, verb))
            case "note" | "dream" | "engram" as verb, "carry":
                return self.play(*previews.writing(game, Move(verb, text), command.item))
            case "done", "carry":
                return self.play(game.finishing())
            case "preview", "carry":
                return [previews.of_note(game, command, assist=self.assist)]
            case "preview", "choices" | "ask":
                return [previews.of_line(game, text)]
            case "undo", _:
                return [*self.undo(), Notice(self.words("told.undone"))]
            case "rewind", _:
                return self._rewind(_number(text) if text else 0)
            case "window", _:
                return [self.window()]
            case "status", _:
                return [self.status()]
            case "map", _ if self.pack.map:
                return [Notice(" ".join(self.status().map))]
            case "assist", _ if text.lower() in ("on", "off"):
                return self.set_assist(text.lower() == "on")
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

    def _rewind(self, number: int) -> list[Event]:
        was_practice = self.is_practice
        copies: list[str | None] = []
        self.go_back_to_carry(number, lambda: copies.append(self.keep_copy()))
        notices = filter(None, [self.words("told.rewound", number=number), *copies])
        return [*map(Notice, notices), *self._practice_notice(was_practice), *self.save()]

    def _practice_notice(self, was_practice: bool) -> list[Notice]:
        return [Notice(self.words("told.practice"))] * (self.is_practice and not was_practice)

    def _choice_reading(self, text: str) -> int:
        prompt = self.prompt()
        for choice in prompt.choices if isinstance(prompt, events.Choices) else ():
            if choice.text == text:
                return choice.id
        raise Refused("no_such_choice", text=text[:200])

    def _old_lines(self) -> list[Line]:
        return reports.repeatable_lines(self.transcript, self.pack.spec.cast)


def _number(text: str) -> int:
    if not text.isdecimal() or len(text) > 9:
        raise Refused("not_a_number", text=text[:40])
    return int(text)
