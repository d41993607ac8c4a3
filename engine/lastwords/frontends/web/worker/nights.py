"""Night Shift on the page: the nights on offer, and dealing one."""

import random
from collections.abc import Callable
from functools import cache

from lastwords.bundled import ASSETS
from lastwords.frontends.web.worker.plain import Data
from lastwords.game.session import Session
from lastwords.shift import bests, verdict
from lastwords.shift.night import LEVELS, Night, daily
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.loading import load_pack
from lastwords.window.tokens import Tokenizer

_SEEDS = 1_000_000


@cache
def shift_pack() -> StoredPack:
    return load_pack(ASSETS / "shift")


def on_offer(scores: str, today: str) -> Data:
    """`today` is the date in UTC."""
    words, results, tonight = shift_pack().words, bests.results_in(scores), daily(today)
    played = next((each for each in results if each.night == tonight), None)
    best = {
        level: words("lobby.shift.best", score=each.score, par=each.par)
        for level, each in bests.bests(results).items()
    }
    return {
        "about": words("shift.about"),
        "tonight": tonight._asdict(),
        "played": words("lobby.shift.played", score=played.score, par=played.par) if played else "",
        "levels": [
            {
                "level": level,
                "name": f"{level}. {words(f'shift.level.{level}.name')}",
                "about": words(f"shift.level.{level}.about"),
                "best": best.get(level, ""),
            }
            for level in LEVELS
        ],
    }


def dealt(tokenizer: Callable[[str], Tokenizer], level: int, seed: int | None) -> Session:
    pack = shift_pack()
    night = Night(random.SystemRandom().randrange(1, _SEEDS) if seed is None else seed, level)
    return verdict.start(pack, tokenizer(pack.spec.tokenizer), night)
