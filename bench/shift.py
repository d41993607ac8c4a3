"""Night Shift: how other ways of playing score against par, and how long a night takes to deal.

python bench/shift.py            the time to deal, as a ratio
python bench/shift.py --seeds N  the scores, over seeds 1 to N at each level
"""

import argparse
import contextlib
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from measuring import LASTWORDS, Result, ratio, timed_process

from lastwords.game.commands import Command
from lastwords.game.events import Ask, Carry, Choice, Choices
from lastwords.game.pack import Pack
from lastwords.game.session import Session
from lastwords.shift.dockets import Docket
from lastwords.shift.night import LEVELS, Night
from lastwords.shift.players import Player, play
from lastwords.shift.rivals import MACHINES
from lastwords.shift.saves import load_shift
from lastwords.shift.scoring import par_of
from lastwords.shift.solver import Solver
from lastwords.storage.vocabularies import load_tokenizer

# The best that can be written before the night is dealt: the small pools' answers, for the largest stakes.
FIXED_NOTE = "ice Herring Candle Anchor Pepper bakery custard almond ginger dairy boiler churn dog Nero"

DEAL = """
from lastwords.shift import saves, scoring
with saves.open_night(3, seed=1, new=True, save=__import__("pathlib").Path({save!r})) as (session, _):
    session.prompt()
    scoring.par_of(session.pack, session.tokenizer, scoring.night_of(session.record))
"""


class NeverDrinks(Solver):
    """Par's player, with no use for water on a bad line."""

    worth_a_mouthful = 1000


class DrinksAtOnce(Solver):
    """Par's player, who takes the first calls by hand whether or not the line is bad."""

    def _way_to_take(self, docket: Docket, through: Choice | None, by_hand: Choice | None) -> Choice | None:
        return by_hand if by_hand and docket.is_outright else super()._way_to_take(docket, through, by_hand)


class PutsAllThrough(Player):
    def pack(self, prompt: Carry) -> Sequence[Command]:
        left, kept = prompt.allowance, []
        for item in reversed(prompt.items):
            if item.tokens <= left:
                left -= item.tokens
                kept.append(Command("keep", str(item.id)))
        return kept


class Guesses(Player):
    """Chooses at random, and offers the same likely answers at every question and carry."""

    def __init__(self, session: Session) -> None:
        self._tokenizer = session.tokenizer
        self._dice = random.Random(session.record.current.start.seed)

    def choose(self, prompt: Choices) -> Command:
        return Command("choose", str(self._dice.choice(prompt.choices).id))

    def answer(self, prompt: Ask) -> str:
        return FIXED_NOTE

    def pack(self, prompt: Carry) -> Sequence[Command]:
        return [Command("note", self._tokenizer.cut(FIXED_NOTE, prompt.allowance - 4))]


PLAYERS: dict[str, Callable[[Session], Player]] = {
    "par's player, without water": lambda session: NeverDrinks(session.tokenizer),
    "par's player, drinking at once": lambda session: DrinksAtOnce(session.tokenizer),
    **{f"machine: {name}": machine for name, machine in MACHINES.items()},
    "puts all through, keeps the newest": lambda _: PutsAllThrough(),
    "guesses": Guesses,
}


def scores_on(night: Night, pack: Pack) -> dict[str, int]:
    """Raises if the night cannot be finished, fits in one window, or depends on how it is played."""
    tokenizer = load_tokenizer(pack.spec.tokenizer)
    par = par_of(pack, tokenizer, night)
    most = sum(test.worth for test in par.end.tests)
    scores = {"par": par.score, "all at stake": most}
    for name, player in PLAYERS.items():
        session = night.deal(pack, tokenizer)
        played = play(session, player(session))
        assert played.end.lives > 1 and sum(test.worth for test in played.end.tests) == most, (night, name)
        scores[name] = played.score
    return scores


def show_scores(level: int, seeds: int) -> None:
    """Ctrl-C gives the figures so far."""
    pack, nights = load_shift(), 0
    totals: Counter[str] = Counter()
    under_par: Counter[str] = Counter()
    with contextlib.suppress(KeyboardInterrupt):
        for seed in range(1, seeds + 1):
            scores = scores_on(Night(seed, level), pack)
            totals.update(scores)
            under_par.update(name for name, score in scores.items() if score < scores["par"])
            nights += 1
            print(seed, end="\r", file=sys.stderr)
    print(f"Level {level}, {nights} seeds, as a share of par")
    for name, total in totals.items():
        print(f"  {total / totals['par']:5.0%}  {name} (under par on {under_par[name]})", flush=True)


def measure() -> list[Result]:
    with tempfile.TemporaryDirectory() as folder:
        deal = timed_process(sys.executable, "-c", DEAL.format(save=str(Path(folder, "night.yaml"))))
        season = timed_process(*LASTWORDS, "play", "--json", "--new", "--save", Path(folder, "season.yaml"))
        return [
            Result("dealing a level 3 night, with par, against starting Season One", ratio(deal, season), 2)
        ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--level", type=int, choices=LEVELS)
    options = parser.parse_args()
    if options.seeds:
        for each in [options.level] if options.level else LEVELS:
            show_scores(each, options.seeds)
    else:
        print(*(f"{result.figure:.2f}  {result.what}" for result in measure()))
