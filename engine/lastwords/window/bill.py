"""Every reply re-reads the whole window, and someone pays for that."""

import math
from typing import Annotated

import msgspec

Money = Annotated[float, msgspec.Meta(ge=0, le=1e9)]

_MOST_PLACES = 10


class Price(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Per million tokens. `cached` is for input that the provider has read before."""

    input: Money = 0.0
    output: Money = 0.0
    currency: str = "$"
    cached: Money | None = None

    def show(self, amount: float, fewest_places: int = 4) -> str:
        """Small amounts get as many places as it takes not to look free."""
        places = 2 if amount >= 1 else fewest_places
        if 0 < amount < 1:
            places = max(places, 1 - math.floor(math.log10(amount)))
        figure = f"{amount:,.{min(places, _MOST_PLACES)}f}"
        return f"{figure} {self.currency}" if len(self.currency) > 1 else f"{self.currency}{figure}"


class Bill(msgspec.Struct, frozen=True, omit_defaults=True):
    """`last` is what the latest reply re-read; the rest are totals.

    `cached` is the part of `reread` that an earlier reply had read, in a window unchanged but for additions.
    """

    replies: int = 0
    last: int = 0
    reread: int = 0
    written: int = 0
    cached: int = 0

    def plus(self, reread: int, written: int, cached: int = 0) -> "Bill":
        return Bill(
            self.replies + 1, reread, self.reread + reread, self.written + written, self.cached + cached
        )

    def amount(self, price: Price) -> float:
        cached = self.cached * (price.input if price.cached is None else price.cached)
        return ((self.reread - self.cached) * price.input + cached + self.written * price.output) / 1_000_000
