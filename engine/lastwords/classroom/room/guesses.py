"""Guesses as numbers, and how they spread. Only numbers are kept, so a guess can project no words."""

import math
import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from lastwords.classroom.exhibits import Bar, Bars

LARGEST_GUESS = 999_999_999

_MOST_BARS = 7
_SCALES = {"": 1, "k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6}
_FIGURE = re.compile(
    r"[$£€~]? ?(?:(?P<grouped>[1-9]\d{0,2}(?P<mark>[,. _'])\d{3}(?:(?P=mark)\d{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<end>\d+))?"
    r"|(?P<plain>\d+(?:[.,]\d*)?|[.,]\d+)) ?(?P<scale>k|m|thousand|million|) ?(?:%|tokens?)?"
)


def figure_in(text: str) -> float | None:
    """As people write one: 12, 15%, 55,3, 200,000, 200 000 or 200k."""
    found = _FIGURE.fullmatch(unicodedata.normalize("NFKC", text[:40]).strip().lower())
    if not found:
        return None
    digits = found["plain"] or f"{found['grouped'].replace(found['mark'], '')}.{found['end'] or 0}"
    return round(float(digits.replace(",", ".")) * _SCALES[found["scale"]], 4)


def written(value: float) -> str:
    return f"{value:,.4f}".rstrip("0").rstrip(".")


def spread_of(values: Sequence[float], unit: str = "") -> Bars:
    """The ranges come from the guesses alone, so they give no hint of the answer."""
    counts = Counter(values)
    if len(counts) <= _MOST_BARS:
        rows = [(f"{written(value)}{unit}", counts[value]) for value in sorted(counts)]
    else:
        edges = _edges(sorted(values))
        inside = Counter(bisect_right(edges, value) for value in values)
        whole = all(float(each).is_integer() for each in (*values, *edges))
        labels = [
            f"under {written(edges[0])}{unit}",
            *(_range(low, high, whole) + unit for low, high in pairwise(edges)),
            f"{written(edges[-1])}{unit} or more",
        ]
        rows = [(label, inside[at]) for at, label in enumerate(labels) if inside[at] or 0 < at < len(edges)]
    return Bars([Bar(label, count, f"{count:,}", series=1) for label, count in rows])


def _range(low: float, high: float, whole: bool) -> str:
    if whole and high - low == 1:
        return written(low)
    return f"{written(low)} to {written(high - 1)}" if whole else f"{written(low)} to under {written(high)}"


def _edges(ordered: Sequence[float]) -> list[float]:
    """Round figures across the middle four fifths: powers of ten if they differ that much."""
    skipped = max(1, len(ordered) // 10)
    low, high = ordered[skipped], ordered[-1 - skipped]
    if high >= 50 * max(low, 1):
        first, last = math.floor(math.log10(max(low, 1))), math.ceil(math.log10(high))
        return [10.0**power for power in range(first, last + 1)][-_MOST_BARS + 1 :]
    whole = all(float(each).is_integer() for each in ordered)
    steps = (digit * 10.0**power for power in range(0 if whole else -2, 10) for digit in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < _MOST_BARS - 2)
    return [round(index * step, 4) for index in range(int(low // step), int(high // step) + 2)]
