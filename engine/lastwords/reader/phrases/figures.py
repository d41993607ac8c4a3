"""The second pass: numbers, with their units, times and sizes, become figures that can be compared."""

import re
from decimal import Decimal

from lastwords.reader.phrases.language import Language, Role
from lastwords.reader.phrases.numbers import with_numbers
from lastwords.reader.phrases.tokens import Figure, Word

CLOCK = "clock"

_SMALLER = {
    "hour": ("minute", 60),
    "day": ("hour", 24),
    "week": ("day", 7),
    "kg": ("g", 1000),
    "g": ("mg", 1000),
    "l": ("ml", 1000),
    "km": ("m", 1000),
    "mw": ("kw", 1000),
    "kw": ("w", 1000),
}
_NUMBER = re.compile(r"\d{1,15}(?:\.\d{1,9})?")
_TIME = re.compile(r"([01]?\d|2[0-4])[:.]([0-5]\d)|([01]\d|2[0-3])([0-5]\d)")


def with_figures(words: list[Word], text: str, language: Language) -> list[Word]:
    words = with_numbers(words, text, language)
    result: list[Word] = []
    at = 0
    while at < len(words):
        if words[at].role == "figure":
            at = _Measure(words, at, text, language).read_into(result)
        else:
            result.append(words[at])
            at += 1
    return result


class _Measure:
    """One figure with all that belongs to it: "1 h 30", "ten past six", "28 by 3"."""

    def __init__(self, words: list[Word], at: int, text: str, language: Language) -> None:
        self.words, self.at, self.text, self.language = words, at + 1, text, language
        self.first = words[at]
        self.value = self.first.text

    def read_into(self, result: list[Word]) -> int:
        first, start = self.first, self.at
        before = result[-1] if result else None
        soft = "soft" in first.lists
        is_date = False
        if self._has("ordinal_endings") and self._ahead().start == first.end:
            self.at += 1
            is_date = self._ahead().role == "mark" and not self._has("unit", -1)  # "on the 14th"
        elif before and before.end == first.start and len(before.text) == 1 and before.text.isalpha():
            soft = True
        self._fraction()
        if is_date:
            readings = [(self.value, "date")]
        else:
            readings = self._size() or self._spoken_time(result) or self._quantity()
        if self._is_negative(before):
            readings = [("-" + value, unit) for value, unit in readings] + readings
        end = self.words[self.at - 1].end
        figure = Figure(tuple(dict.fromkeys(readings)), soft and self.at == start)
        role: Role = "small" if figure.soft and "articles" in first.lists else "figure"
        result.append(Word(first.text, first.start, end, readings[0][0], role, first.lists, figure))
        # A unit stays a word too, for a phrase that asks for it alone.
        for word in self.words[start : self.at]:
            if word.lists & {"unit", "morning", "evening"} and figure.unit:
                result.append(Word(word.text, word.start, end, word.root, "small", frozenset({"measure"})))
        return self.at

    def _ahead(self, by: int = 0) -> Word:
        at = self.at + by
        return self.words[at] if at < len(self.words) else Word(".", -1, -1)

    def _has(self, name: str, by: int = 0) -> bool:
        return name in self._ahead(by).lists

    def _has_half(self) -> bool:
        return self._has("and_a_half") or self._ahead().text == "½"

    def _whole(self, by: int = 0, below: int = 10**9) -> int | None:
        text = self._ahead(by).text
        return int(text) if text.isdecimal() and len(text) < 10 and int(text) < below else None

    def _is_negative(self, before: Word | None) -> bool:
        sign = self.text[max(0, self.first.start - 2) : self.first.start]
        return (sign[-1:] in ("-", "−") and not sign[:-1].isalnum()) or bool(
            before and "minus" in before.lists
        )

    def _fraction(self) -> None:
        if not self.value.isdecimal():
            return
        if self._has("point") and self._whole(1) is not None:
            self.value += f".{self._ahead(1).text}"
            self.at += 2
        elif self._has_half():
            self.value += ".5"
            self.at += 1

    def _size(self) -> list[tuple[str, str]]:
        sides = [_plain(self.value)]
        while self._has("by") and self._whole(1) is not None and len(sides) < 4:
            sides.append(_plain(self._ahead(1).text))
            self.at += 2
        return [("x".join(sides), "")] if len(sides) > 1 else []

    def _spoken_time(self, result: list[Word]) -> list[tuple[str, str]]:
        number = self._whole(-1, 60) if self.value.isdecimal() else None
        if number is None:
            return []
        if result and "half_before" in result[-1].lists and 0 < number <= 12:
            result.pop()
            return self._clock(number - 1, 30)
        skip = int(self.language.units.get(self._ahead().text) == "minute")
        half = int(self._has("half_before", skip + 1))  # "zehn nach halb sieben"
        hour = self._whole(skip + half + 1, 13)
        is_range = "spelled" not in self.first.lists and self._has("prepositions", skip)  # "5 to 7"
        is_round = number in (5, 10, 15, 20, 25) and not is_range
        if hour and (self._has("past", skip) or (self._has("before", skip) and is_round)):
            minutes = hour * 60 - half * 30 + (number if self._has("past", skip) else -number)
            self.at += skip + half + 2
            return self._clock(*divmod(minutes, 60))
        minute = self._whole(0, 60)
        if (
            minute
            and minute >= 10
            and 0 < number <= 12
            and "spelled" in self.first.lists & self._ahead().lists
        ):
            self.at += 1
            return [*self._clock(number, minute), (f"{number}{minute}", "")]  # six ten, or six twelve people
        return []

    def _quantity(self) -> list[tuple[str, str]]:
        value = _plain(self.value)
        time = _TIME.fullmatch(self.value)
        hour, minute = (
            (int(time[1] or time[3]), int(time[2] or time[4])) if time else (self._whole(-1, 25), 0)
        )
        unit = self.language.unit_of(self._ahead().text)
        is_told = any(map(self._has, ("clock", "morning", "evening")))
        is_military = bool(time) and self.value[0] == "0" and self.value.isdecimal()
        is_dotted = bool(time) and "." in self.value and self._has("clock")  # "6.30h"
        if hour is not None and ((is_told and not unit) or is_dotted or ":" in self.value or is_military):
            self.at += unit == "hour"
            readings = self._clock(hour, minute)
            if is_military:
                readings.append((value, ""))
            elif minute and self.value[:2] in ("1:", "2:"):
                readings.append((str(hour * 60 + minute), "minute"))
            return readings
        if not unit or not _NUMBER.fullmatch(value):
            return [(value, ""), *([(f"{hour}:{minute:02}", CLOCK)] if time else [])]
        self.at += 1
        if unit == "hour":
            return self._hours(value, hour, is_told)
        may_be_minutes = self._ahead(-1).text == "m"
        if self._has_half() and "." not in value:
            value += ".5"
            self.at += 1
        elif self._has_decimals(unit) and "." not in value:
            value = _plain(f"{value}.{self._ahead().text}")
            self.at += 1
        readings = _converted(value, unit)
        return [*readings, (value, "minute")] if may_be_minutes else readings

    def _has_decimals(self, unit: str) -> bool:
        """As in "2 kg 500", unless the second figure has a unit or a month of its own."""
        places = self.language.file.figures.decimals.get(unit)
        is_taken = self._ahead(1).lists & {"unit", "clock", "months"}
        return self._whole() is not None and len(self._ahead().text) == places and not is_taken

    def _hours(self, value: str, hour: int | None, is_told: bool) -> list[tuple[str, str]]:
        """`6h10` is a time of day as well as a length of time."""
        if (
            hour and is_told and self._has("minus") and (early := self._whole(1, 30))
        ):  # "six heures moins dix"
            self.at += 2
            return self._clock(hour - 1, 60 - early)
        is_short = len(self._ahead(-1).text) == 1
        skip = int(self._has("plus"))
        minutes = self._whole(skip, 60) if "." not in value else None
        has_unit = self.language.units.get(self._ahead(skip + 1).text) in ("minute", "m")
        if self._has_half() and "." not in value:
            minutes = 30
            self.at += 1
        elif minutes is not None and (
            has_unit or (not skip and len(self._ahead().text) == 2 and not self._has("unit", 1))
        ):
            self.at += skip + 1 + has_unit
        else:
            minutes = None
        if minutes is None:
            readings = _converted(value, "hour")
        else:
            readings = [(str(int(value) * 60 + minutes), "minute")]
        if hour is not None and "." not in value and (is_told or (is_short and minutes is not None)):
            readings += self._clock(hour, minutes or 0)
        return readings

    def _clock(self, hour: int, minute: int) -> list[tuple[str, str]]:
        if self._has("clock"):
            self.at += 1
            if not minute and len(self._ahead().text) == 2 and (later := self._whole(0, 60)):  # "6 Uhr 10"
                minute = later
                self.at += 1
        is_evening, is_morning = self._has("evening"), self._has("morning")
        self.at += is_evening or is_morning
        hours = [(hour % 12 + 12, CLOCK), (hour, "evening")] if is_evening else [(hour, CLOCK)]
        return [(f"{each}:{minute:02}", unit) for each, unit in hours] + [
            (str(each), unit) for each, unit in hours if not minute
        ]


def _plain(value: str) -> str:
    """49.20 is 49.2, and 007 is 7."""
    return f"{Decimal(value).normalize():f}" if _NUMBER.fullmatch(value) else value


def _converted(value: str, unit: str) -> list[tuple[str, str]]:
    if unit not in _SMALLER:
        return [(value, unit)]
    smaller, factor = _SMALLER[unit]
    return [(value, unit), (f"{(Decimal(value) * factor).normalize():f}", smaller)]
