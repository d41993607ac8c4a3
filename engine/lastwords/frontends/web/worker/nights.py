"""Night Shift on the page: the nights on offer, and dealing one."""

import random
from collections.abc import Callable
from functools import cache

from lastwords.bundled import ASSETS
from lastwords.frontends.web.worker.plain import Data
from lastwords.game.events import End
from lastwords.game.session import Session
from lastwords.present.phrases import capitalized
from lastwords.shift import bests
from lastwords.shift.night import LEVELS, Night, daily, night_of
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.loading import load_pack
from lastwords.window.tokens import Tokenizer

_SEEDS = 1_000_000


@cache
def shift_pack() -> StoredPack:
    return load_pack(ASSETS / "shift")


def on_offer(scores: str, today: str) -> Data:
    """`today` is the date in UTC."""
    pack, results, tonight = shift_pack(), bests.results_in(scores), daily(today)
    words, played = pack.words, bests.best_on(tonight, pack.spec.edition, results)
    best = {
        level: words("shift.best", result=each.told(words)) for level, each in bests.bests(results).items()
    }
    return {
        "about": words("shift.about"),
        "tonight": tonight._asdict(),
        "played": played.told(words) if played else "",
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
    return night.deal(pack, tokenizer(pack.spec.tokenizer))


def label_of(session: Session) -> str:
    """What tells this night's save from the others: which night it is, and how far it has come."""
    view, words, end = session.view(), session.words, session.happenings[-1]
    status, parts = view.status, [capitalized(night_of(session.record).label(words))]
    if isinstance(end, End):
        parts.append(words("shift.result.first", score=end.score or 0, par=end.par or 0))
    else:
        parts.append(words("shift.unfinished", life=status.life, percent=100 * status.used // status.budget))
    if view.practice:
        parts.append(words("shift.practice"))
    return " · ".join(parts)
