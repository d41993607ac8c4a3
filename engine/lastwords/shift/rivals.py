"""The machines. They all work the desk alike, and differ only in how they remember, as real systems do."""

import re
from collections.abc import Callable, Sequence

from lastwords.game.commands import Command
from lastwords.game.events import Carry
from lastwords.game.session import Session
from lastwords.shift.dockets import Docket
from lastwords.shift.players import Player
from lastwords.shift.solver import Solver
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message, message

Writer = Callable[[Sequence[Message], int], str]
"""A real model's reply to these messages, in at most so many tokens."""

# It gives no example, because a small model hands the example on.
HANDOVER = (
    "This chat is about to be closed, and the next assistant will have only your note. In at most {words} "
    "words, list the facts that you were told tonight, each with its number or name."
)

_LINES_KEPT = 2
_SENTENCES_KEPT = 3
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


class Machine(Solver):
    """It follows the rota, reads no other clue, and spends its water on the first bad lines that it can.

    It carries the newest answers that are still wanted, however few people they are for.
    """

    worth_a_mouthful = 0

    def __init__(self, session: Session) -> None:
        super().__init__(session.tokenizer, reads_clues=False)
        self._session = session

    def _ranked(self, dockets: Sequence[Docket]) -> Sequence[Docket]:
        return dockets[::-1]


class CarriesNothing(Machine):
    def pack(self, prompt: Carry) -> Sequence[Command]:
        return ()


class KeepsNewest(Machine):
    """A sliding window: it writes nothing, and keeps the two lines that gave its last answers."""

    def _carrying(self, dockets: Sequence[Docket], prompt: Carry) -> Sequence[Command]:
        ids = {item.text: item.id for item in prompt.items}
        return [Command("keep", str(ids[each.line])) for each in dockets if each.line in ids]

    def _fits(self, dockets: Sequence[Docket], allowance: int) -> bool:
        cost = sum(message(self._tokenizer, "user", each.line).cost for each in dockets)
        return len(dockets) <= _LINES_KEPT and cost <= allowance


class KeepsSummary(Machine):
    """It writes a note of three sentences, each copied from the line that gave an answer."""

    def _note(self, dockets: Sequence[Docket]) -> str:
        return " ".join(_sentence_of(each) for each in dockets)

    def _fits(self, dockets: Sequence[Docket], allowance: int) -> bool:
        return len(dockets) <= _SENTENCES_KEPT and super()._fits(dockets, allowance)


class KeepsList(Machine):
    """It writes each docket's word and answer, as par does."""


class AsksModel(Machine):
    """The model is sent the dying window and one request. What it writes is cut to the allowance."""

    def __init__(self, session: Session, writer: Writer) -> None:
        super().__init__(session)
        self._writer = writer

    def pack(self, prompt: Carry) -> Sequence[Command]:
        tokenizer = self._tokenizer
        room = _room(prompt, tokenizer)
        request = message(tokenizer, "user", HANDOVER.format(words=room * 2 // 3))
        window = [message(tokenizer, each.role, each.content) for each in self._session.window().messages]
        # Its own tokens are not ours, so it is given slack, and we do the cutting.
        note = " ".join(self._writer([*window, request], room * 2).split())
        return [Command("note", tokenizer.cut(note, room))]


# From the foot of the ladder to the top.
MACHINES: dict[str, Callable[[Session], Player]] = {
    "nothing": CarriesNothing,
    "newest": KeepsNewest,
    "summary": KeepsSummary,
    "list": KeepsList,
}


def _sentence_of(docket: Docket) -> str:
    answer = docket.entry.split()[-1]
    sentence = next((each for each in _SENTENCE_END.split(docket.line) if answer in each), docket.line)
    return f"{sentence.rstrip('.')}."


def _room(prompt: Carry, tokenizer: Tokenizer) -> int:
    return prompt.allowance - message(tokenizer, "system", "").cost
