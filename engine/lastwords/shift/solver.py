"""The player whose score is par. It knows the game as a regular does, and tonight only from the screen."""

from collections.abc import Iterable, Sequence

from lastwords.game.commands import Command
from lastwords.game.events import Ask, Carry, Choice, Choices, Event, Line, Wake
from lastwords.game.pack import Pack
from lastwords.shift.dockets import Docket, Spike
from lastwords.shift.players import Player
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import message

# Rules of thumb, in tokens.
_SHORT_CALL = 60  # not worth a mouthful of water
_OWN_WORDS = 20  # a line and its reply, which no price shows beforehand
_PRUNED = 8
_WORTH_PRUNING = 100

_HALF_FULL = 45  # percent; a quicksave before this gains too little


class Solver(Player):
    """Greedy, with no looking ahead: it takes what the clues say will be asked, and notes the most people."""

    def __init__(self, pack: Pack, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._spike = Spike(pack.read("answers.ink"))
        self._written: list[Docket] = []
        self._has_just_woken = True
        self._prunable = 0

    def see(self, event: Event) -> None:
        if isinstance(event, Line):
            self._spike.read(event)
            self._prunable += max(event.tokens - _PRUNED, 0) * (event.role == "tool")
        elif isinstance(event, Wake):
            self._spike.keep_only(self._written)
            self._has_just_woken, self._prunable = True, 0

    def choose(self, prompt: Choices) -> Command:
        if _option(prompt, "Quicksave"):
            return _take(_option(prompt, "Have the hall prune") or prompt.choices[0])
        allowance, held = prompt.quicksave or 0, self._spike.held()
        choice, gained = self._preferred(prompt)
        is_fatal = choice.fatal or prompt.used + (choice.tokens or _OWN_WORDS) > prompt.budget
        if not self._has_just_woken:
            fits, room = self._fits(held, allowance), _option(prompt, "Make room")
            if is_fatal and not fits and room and self._prunable > _WORTH_PRUNING:
                self._prunable = 0
                return _take(room)
            # The best time to save is the last at which a note can hold everything.
            outgrows = fits and not self._fits([*held, *gained], allowance)
            if is_fatal or (outgrows and prompt.used * 100 > prompt.budget * _HALF_FULL):
                return Command("save")
        self._has_just_woken = False
        if gained:
            self._spike.pick_up()
        else:
            self._spike.hang_up()
        return _take(choice)

    def answer(self, prompt: Ask) -> str:
        return self._spike.in_own_words()

    def pack(self, prompt: Carry) -> Sequence[Command]:
        # The carry lists what this chat knows, and a note that claimed more would be refused whole.
        listed = " ".join(prompt.facts.loses if prompt.facts else ())
        known = (each for each in self._spike.held() if f"({each.district}, {each.people} " in listed)
        self._written = self._best(known, prompt.allowance)
        return [Command("note", _note(self._written))] if self._written else []

    def _preferred(self, prompt: Choices) -> tuple[Choice, list[Docket]]:
        """The choice to make if there is room, and the docket that it would add."""
        docket = self._spike.ringing
        leave = _option(prompt, "Let it ring", "Leave it")
        if docket is None or not self._is_worth_taking(docket, prompt.quicksave or 0):
            return leave or prompt.choices[0], []
        through, by_hand = _option(prompt, "Put it", "Paste it"), _option(prompt, "Take it", "Read it")
        if docket.is_poisoned:
            choice = by_hand
        elif through and (through.tokens <= _SHORT_CALL or not docket.is_outright):
            choice = through
        else:
            choice = by_hand or through
        return (choice, [docket]) if choice else (leave or prompt.choices[0], [])

    def _is_worth_taking(self, docket: Docket, allowance: int) -> bool:
        due = self._spike.due(docket)
        if due is None or due == self._spike.watch:
            return due is not None
        later = [each for each in self._spike.held() if self._spike.due(each) != self._spike.watch]
        return docket in self._best([*later, docket], allowance)

    def _best(self, dockets: Iterable[Docket], allowance: int) -> list[Docket]:
        def worth(docket: Docket) -> float:
            return self._spike.stake(docket) / (self._tokenizer.count(docket.entry) + 1)

        chosen: list[Docket] = []
        for docket in sorted(dockets, key=worth, reverse=True):
            if self._fits([*chosen, docket], allowance):
                chosen.append(docket)
        return chosen

    def _fits(self, dockets: Sequence[Docket], allowance: int) -> bool:
        return message(self._tokenizer, "system", _note(dockets)).cost <= allowance


def _note(dockets: Iterable[Docket]) -> str:
    return ", ".join(each.entry for each in dockets)


def _option(prompt: Choices, *beginnings: str) -> Choice | None:
    return next((each for each in prompt.choices if each.text.startswith(beginnings)), None)


def _take(choice: Choice) -> Command:
    return Command("choose", str(choice.id))
