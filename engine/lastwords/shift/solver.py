"""The player whose score is par. It knows the game as a regular does, and tonight only from the screen."""

from collections.abc import Sequence

from lastwords.game.commands import Command
from lastwords.game.events import Ask, Carry, Choice, Choices, Event, Line, Wake
from lastwords.shift.dockets import Docket, Dockets
from lastwords.shift.players import Player
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import message

# How each of the desk's choices begins.
_THROUGH = ("Put it", "Paste it")
_BY_HAND = ("Take it", "Read it")
_LEAVE = ("Let it ring", "Leave it")
_MAKE_ROOM = ("Make room",)
_QUICKSAVE = ("Quicksave",)
_PRUNE = ("Have the hall prune",)

# Rules of thumb, in tokens.
_SHORT_CALL = 60  # not worth a mouthful of water
_OWN_WORDS = 20  # a line and its reply, which no price shows beforehand
_PRUNED = 8
_WORTH_PRUNING = 100

_HALF_FULL = 45  # percent; a quicksave before this gains too little


class Solver(Player):
    """Greedy, with no looking ahead: it takes what the clues say will be asked, and notes the most people."""

    worth_a_mouthful = 14  # people, on a bad line

    def __init__(self, tokenizer: Tokenizer, *, reads_clues: bool = True) -> None:
        self._tokenizer = tokenizer
        self._dockets = Dockets(reads_clues=reads_clues)
        self._written: list[Docket] = []
        self._has_just_woken = True
        self._prunable = 0

    def see(self, event: Event) -> None:
        if isinstance(event, Line):
            self._dockets.read(event)
            if event.role == "tool":
                self._prunable += max(event.tokens - _PRUNED, 0)
        elif isinstance(event, Wake):
            self._dockets.wake_with(self._written)
            self._has_just_woken, self._prunable = True, 0

    def choose(self, prompt: Choices) -> Command:
        if _option(prompt, _QUICKSAVE):
            return _take(_option(prompt, _PRUNE) or prompt.choices[0])
        allowance, held = prompt.quicksave or 0, self._dockets.held()
        choice, gained = self._preferred(prompt)
        is_fatal = choice.fatal or prompt.used + (choice.tokens or _OWN_WORDS) > prompt.budget
        if not self._has_just_woken:
            fits, room = self._fits(held, allowance), _option(prompt, _MAKE_ROOM)
            if is_fatal and not fits and room and self._prunable > _WORTH_PRUNING:
                self._prunable = 0
                return _take(room)
            # The best time to save is the last at which a note can hold everything.
            outgrows = fits and not self._fits([*held, *gained], allowance)
            if is_fatal or (outgrows and prompt.used * 100 > prompt.budget * _HALF_FULL):
                return Command("save")
        self._has_just_woken = False
        if gained:
            self._dockets.pick_up()
        else:
            self._dockets.hang_up()
        return _take(choice)

    def answer(self, prompt: Ask) -> str:
        return self._dockets.in_own_words()

    def pack(self, prompt: Carry) -> Sequence[Command]:
        # The carry lists what this chat has right, and a note that claimed more could be refused whole.
        listed = prompt.facts.loses if prompt.facts else ()
        known = [each for each in self._dockets.held() if any(each.label in label for label in listed)]
        self._written = self._best(known, prompt.allowance)
        return self._carrying(self._written, prompt) if self._written else []

    def _carrying(self, dockets: Sequence[Docket], prompt: Carry) -> Sequence[Command]:
        return [Command("note", self._note(dockets))]

    def _note(self, dockets: Sequence[Docket]) -> str:
        return ", ".join(each.entry for each in dockets)

    def _preferred(self, prompt: Choices) -> tuple[Choice, list[Docket]]:
        """The choice to make if there is room, and the docket that it would add."""
        docket = self._dockets.ringing
        if docket and self._is_worth_taking(docket, prompt.quicksave or 0):
            through, by_hand = _option(prompt, _THROUGH), _option(prompt, _BY_HAND)
            if choice := self._way_to_take(docket, through, by_hand):
                return choice, [docket]
        return _option(prompt, _LEAVE) or prompt.choices[0], []

    def _way_to_take(self, docket: Docket, through: Choice | None, by_hand: Choice | None) -> Choice | None:
        if docket.quirk == "Poisoned" or through is None:
            return by_hand
        if not docket.is_outright or by_hand is None:
            return through
        if self._dockets.expects_bad_lines:
            is_worth_water = docket.quirk == "Faint" and self._dockets.stake(docket) >= self.worth_a_mouthful
        else:
            is_worth_water = through.tokens > _SHORT_CALL
        return by_hand if is_worth_water else through

    def _is_worth_taking(self, docket: Docket, allowance: int) -> bool:
        dockets = self._dockets
        due = dockets.due(docket)
        if due is None or due == dockets.watch:
            return due is not None
        later = [each for each in dockets.held() if dockets.due(each) != dockets.watch]
        return docket in self._best([*later, docket], allowance)

    def _ranked(self, dockets: Sequence[Docket]) -> Sequence[Docket]:
        """`dockets` are oldest first."""

        def worth(docket: Docket) -> float:
            return self._dockets.stake(docket) / (self._tokenizer.count(docket.entry) + 1)

        return sorted(dockets, key=worth, reverse=True)

    def _best(self, dockets: Sequence[Docket], allowance: int) -> list[Docket]:
        chosen: list[Docket] = []
        for docket in self._ranked(dockets):
            if self._fits([*chosen, docket], allowance):
                chosen.append(docket)
        return chosen

    def _fits(self, dockets: Sequence[Docket], allowance: int) -> bool:
        return message(self._tokenizer, "system", self._note(dockets)).cost <= allowance


def _option(prompt: Choices, beginnings: tuple[str, ...]) -> Choice | None:
    return next((each for each in prompt.choices if each.text.startswith(beginnings)), None)


def _take(choice: Choice) -> Command:
    return Command("choose", str(choice.id))
