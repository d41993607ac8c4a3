"""Playing a night by program. A player is shown the events that a person would be, and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from lastwords.errors import LastWordsError
from lastwords.game.commands import Command
from lastwords.game.events import Ask, Carry, Choices, End, Error, Event
from lastwords.game.record import Record
from lastwords.game.session import Session


class Player:
    """Takes the first choice, types nothing and carries nothing."""

    def see(self, event: Event) -> None:
        pass

    def choose(self, prompt: Choices) -> Command:
        return Command("choose", "1")

    def answer(self, prompt: Ask) -> str:
        return ""

    def pack(self, prompt: Carry) -> Sequence[Command]:
        """What to keep and write. Any of it may be refused; the rest is carried."""
        return ()


class Played(NamedTuple):
    end: End
    record: Record

    @property
    def score(self) -> int:
        return self.end.score or 0

    @property
    def notes(self) -> tuple[str, ...]:
        """What went through each carry that was not empty."""
        carries = (carry.memory for carry in self.end.notes if carry.memory)
        return tuple(" / ".join(each.text for each in memory) for memory in carries)


def play(session: Session, player: Player) -> Played:
    def send(command: Command) -> list[Event]:
        told = session.send(command)
        for event in told:
            player.see(event)
        return told

    for happening in session.happenings:
        player.see(happening)
    while prompt := session.prompt():
        if isinstance(prompt, Carry):
            for command in player.pack(prompt):
                send(command)
            move = Command("done")
        else:
            move = (
                player.choose(prompt)
                if isinstance(prompt, Choices)
                else Command("answer", player.answer(prompt))
            )
        if refusal := next((each for each in send(move) if isinstance(each, Error)), None):
            raise LastWordsError(refusal.message)
    end = session.happenings[-1]
    if not isinstance(end, End):
        raise LastWordsError(" ".join(each.message for each in session.fault()))
    return Played(end, session.record)
