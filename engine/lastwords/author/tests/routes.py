"""Playing a route: a file of moves, named by their text, and of what must then be true."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, cast

from msgspec.structs import replace

from lastwords.author.tests.expecting import unmet, waiting_for
from lastwords.author.tests.steps import Failure, Step, assignment, pick, steps_in
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game import reports
from lastwords.game.events import Happening
from lastwords.game.game import Game
from lastwords.game.pack import Pack
from lastwords.game.record import DEBUGGING, DRAFTING, Chapter, Move, Verb, new_record
from lastwords.game.session import Session
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import Item, Memory, MemoryKind, clean_note
from lastwords.window.tokens import LARGEST_BUDGET
from lastwords.window.window import Role

_RANGES = {
    "episode": (1, 9999),
    "seed": (-(2**63), 2**63),
    "budget": (1, LARGEST_BUDGET),
    "edition": (1, 1_000_000),
    "format": (1, 2),  # recorded routes may have it, and it changes nothing
}
_OPENING = (*_RANGES, "var", "given", "start")
_PROMPTS: dict[str, str] = {
    **dict.fromkeys(("choose", "say", "repeat", "save", *DEBUGGING), "choices"),
    **dict.fromkeys(("answer", "reply"), "ask"),
    **dict.fromkeys((*DRAFTING, "memory", "done"), "carry"),
}


class Played(NamedTuple):
    """`session` is the game as far as the route got, if it began at all."""

    session: Session | None
    failures: list[Failure]
    steps: int


def play_route(pack: Pack, source: str) -> Played:
    """Every `expect` is tried, up to the first move that cannot be made."""
    steps = steps_in(source)
    opening = list(takewhile(lambda step: step.word in _OPENING, steps))
    start, player, failures, at = _Start(pack), None, [], 1
    try:
        if len(opening) == len(steps):
            raise LastWordsError("this route makes no move and expects nothing.")
        for step in opening:
            at = step.line
            start.take(step)
        player = _Player(start.session())
        player.check_script()
        for step, following in zip(steps[len(opening) :], [*steps[len(opening) + 1 :], None], strict=True):
            at = step.line
            if step.word != "expect":
                player.take(step, following)
            elif problem := unmet(player.session, step.text, player.latest):
                failures.append(Failure(at, problem))
    except LastWordsError as error:
        failures.append(Failure(at, str(error)))
    return Played(player.session if player else None, failures, len(steps))


def choices_of(game: Game) -> list[tuple[str, str]]:
    """Each choice on offer, without its speaker and with."""
    return [(game.config.pack.split_line(option.text)[1], option.text) for option in game.options()]


def items_of(game: Game, verb: str) -> dict[Item, tuple[str, str]]:
    """What `keep` or `drop` could name."""
    items = (item for item in (game.draft.items if game.draft else ()) if item.kept == (verb == "drop"))
    return {item: (item.memory.text, f"{item.memory.speaker}: {item.memory.text}") for item in items}


class _Start:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._numbers: dict[str, int] = {}
        self._variables = new_record(pack).current.start.variables
        self._memory: list[Memory] = []
        self._knot = ""

    def take(self, step: Step) -> None:
        pack = self._pack
        if step.word == "var":
            self._variables.update([assignment(pack, step.text)])
        elif step.word == "given":
            self._memory.append(_memory(pack, step.text))
        elif step.word == "start":
            self._knot = step.text
        else:
            ids = [each.id for each in pack.spec.episodes] if step.word == "episode" else []
            number = ids.index(step.text) + 1 if step.text and step.text in ids else _number(step)
            self._numbers[step.word] = number
            if step.word == "episode":
                pack.episode(number)
            elif step.word == "edition" and isinstance(pack, StoredPack):
                self._pack = pack.edition(number)

    def session(self) -> Session:
        pack, numbers = self._pack, self._numbers
        record = new_record(
            pack,
            episode=numbers.get("episode", 1),
            seed=numbers.get("seed", 0),
            budget=numbers.get("budget"),
            variables=self._variables,
        )
        tokenizer, memory = load_tokenizer(pack.spec.tokenizer), tuple(self._memory)
        allowance = sum(each.as_message(tokenizer).cost for each in memory)
        first = Chapter(replace(record.current.start, memory=memory, allowance=allowance, knot=self._knot))
        return Session(pack, tokenizer, replace(record, current=first))


class _Player:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.latest: Sequence[Happening] = list(session.happenings)
        self._memory: tuple[Memory, ...] | None = None
        self._said = ""

    def take(self, step: Step, following: Step | None) -> None:
        if step.word == "say" and following and following.word == "reply":  # the two are one move
            self._said = step.text
        elif move := self._move_for(step):
            self.latest = self.session.advance(move)
            self.check_script()

    def check_script(self) -> None:
        if fault := self.session.game.fault:
            raise LastWordsError(f"the script breaks here: {fault}")

    def _move_for(self, step: Step) -> Move | None:
        session, word, text = self.session, step.word, step.text
        game = session.game
        if self._said:
            said, self._said = self._said, ""
            return Move("say", said, reply=text)
        if word in _OPENING:
            raise LastWordsError(f"`{word}` says how the game starts, so it goes above every other step.")
        if word not in _PROMPTS:
            raise LastWordsError(unknown_name("step", word[:40], [*_PROMPTS, *_OPENING, "expect"]))
        if _PROMPTS[word] != game.waiting:
            raise LastWordsError(f"`{word}` cannot come here: {waiting_for(session)}.")
        match word:
            case "choose":
                return game.choices()[pick(text, choices_of(game), "choice")]
            case "keep" | "drop":
                items = items_of(game, word)
                item = list(items)[pick(text, list(items.values()), f"line to {word}")]
                return game.toggling(item.id, "keep" if word == "keep" else "drop")
            case "repeat":
                old = reports.repeatable_lines(session.transcript, session.pack.spec.cast)
                lines = [(line,) for line in dict.fromkeys(line.text for line in old)]
                return Move("repeat", lines[pick(text, lines, "line to repeat")][0])
            case "memory":
                self._memory = (*(self._memory or ()), *([_memory(session.pack, text)] if text else []))
                return None
            case "done":
                memory, self._memory = self._memory, None
                return game.finishing() if memory is None else Move("carry", memory=memory)
        return Move(cast(Verb, word), "" if word == "save" else text)


def _number(step: Step) -> int:
    least, most = _RANGES[step.word]
    if step.text.removeprefix("-").isdecimal() and len(step.text) < 21 and least <= int(step.text) <= most:
        return int(step.text)
    limits = "" if step.word == "seed" else f" from {least} to {most:,}"
    raise LastWordsError(f'`{step.word}` needs a whole number{limits}, and was given "{step.text[:40]}".')


def _memory(pack: Pack, written: str) -> Memory:
    """`note: TEXT`, or a speaker's line, as in the `memory` of a save."""
    name, colon, text = written.partition(":")
    if not (colon and clean_note(text)):
        raise LastWordsError("write `note: TEXT`, or a line with its speaker, as in `YOU: TEXT`.")
    if name in ("note", "dream", "engram"):
        return Memory(cast(MemoryKind, name), clean_note(text))
    speaker, _, role = name.removesuffix(")").partition(" (")
    if role in ("system", "user", "assistant", "tool"):  # one of the engine's own, such as a summary
        return Memory("line", clean_note(text), cast(Role, role), speaker)
    if name not in pack.spec.cast:
        raise LastWordsError(unknown_name("speaker", name, ["note", "dream", "engram", *pack.spec.cast]))
    return Memory("line", clean_note(text), pack.spec.cast[name].role, name)
