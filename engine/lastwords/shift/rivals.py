"""The machines. They all work the desk alike, and differ only in how they remember, as real systems do."""

import re
from collections import Counter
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

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+")
_TERM = re.compile(r"\d+|[^\W\d]{4,}")


class Machine(Solver):
    """It follows the rota, reads no other clue, and spends its water on the first bad lines that it can."""

    worth_a_mouthful = 0

    def __init__(self, session: Session) -> None:
        super().__init__(session.tokenizer, reads_clues=False)
        self._session = session


class CarriesNothing(Machine):
    def pack(self, prompt: Carry) -> Sequence[Command]:
        return ()


class KeepsNewest(Machine):
    def pack(self, prompt: Carry) -> Sequence[Command]:
        return newest_lines(prompt)


class KeepsSummary(Machine):
    def pack(self, prompt: Carry) -> Sequence[Command]:
        texts = [item.text for item in prompt.items]
        return [Command("note", summary(texts, _room(prompt, self._tokenizer), self._tokenizer))]


class KeepsList(Machine):
    """It writes each docket's word and answer, but takes no account of how many people they are for."""

    def _ranked(self, dockets: Sequence[Docket]) -> Sequence[Docket]:
        return dockets[::-1]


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


MACHINES: dict[str, Callable[[Session], Player]] = {
    "nothing": CarriesNothing,
    "newest": KeepsNewest,
    "summary": KeepsSummary,
    "list": KeepsList,
}


def newest_lines(prompt: Carry) -> list[Command]:
    """From the end backwards, passing over any line that is too long for what is left."""
    left, kept = prompt.allowance, []
    for item in reversed(prompt.items):
        if item.tokens <= left:
            left -= item.tokens
            kept.append(str(item.id))
    return [Command("keep", " ".join(kept))] if kept else []


def summary(texts: Sequence[str], room: int, tokenizer: Tokenizer) -> str:
    """The sentences whose words recur most for their length, as many as fit. It knows nothing of the game."""
    sentences = [each for text in texts for each in _SENTENCE_END.split(text)]
    terms = {each: set(_TERM.findall(each.lower())) for each in sentences}
    uses = Counter(term for each in sentences for term in terms[each])

    def weight(sentence: str) -> float:
        return sum(uses[term] > 1 for term in terms[sentence]) / (tokenizer.count(sentence) + 4)

    chosen: list[str] = []
    for sentence in sorted(terms, key=weight, reverse=True):
        if weight(sentence) and tokenizer.count(" ".join([*chosen, sentence])) <= room:
            chosen.append(sentence)
    return " ".join(chosen)


def _room(prompt: Carry, tokenizer: Tokenizer) -> int:
    return prompt.allowance - message(tokenizer, "system", "").cost
