"""Figures and times, put into one spelling. A small model cannot tell that 19:45 is a quarter to eight."""

import re


def _numbered(names: str, first: int, step: int = 1) -> dict[str, int]:
    return {name: first + place * step for place, name in enumerate(names.split())}


_UNITS = _numbered("one two three four five six seven eight nine", 1)
_TEENS = _numbered("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10)
_TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_ORDINAL_UNITS = _numbered("first second third fourth fifth sixth seventh eighth ninth", 1)
_ORDINALS = {"tenth": 10, "eleventh": 11, "twelfth": 12, "twentieth": 20, "thirtieth": 30}
_ORDINALS |= {f"{name}th": value for name, value in _TEENS.items() if value > 12}
_VALUES = _UNITS | _TEENS | _TENS | _ORDINAL_UNITS | _ORDINALS | {"zero": 0}
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "million": 10**6}

_OFTEN_NO_FIGURE = ("one", "first", "second", "third")
"""Left as words when alone, unless the other text of the pair has that figure."""

_UNIT = "|".join(_UNITS)
_DIGIT = f"(?:{_UNIT}|zero|oh)"
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})[ -](?:{_UNIT}|{'|'.join(_ORDINAL_UNITS)})|{'|'.join(_VALUES)})\b"
_BELOW_1000 = rf"(?:(?:a|{_BELOW_100})[ -]hundred\b(?: (?:and )?{_BELOW_100})?|{_BELOW_100})"
_SPELLED = rf"\b(?:(?:a|{_BELOW_1000}) thousand\b(?: (?:and )?{_BELOW_1000})?|{_BELOW_1000})"
_HOUR = r"(1[0-2]|[1-9]|one)\b(?![:.]\d)"
_FIGURE = re.compile(r"(?<![\d.:])(\d+(?:[.:]\d+)*)(?: ([ap]m)\b)?")
_TIME = re.compile(r"([01]?\d|2[0-4])(?:[:.]?([0-5]\d))?")
_DURATION = re.compile(r"(?<![\d.:])(\d{1,9}(?:\.\d+)?) ?(h|hrs?|hours?|mins?|minutes?|secs?|seconds?)\b")
_CURRENCIES = {"£": "pounds", "$": "dollars", "€": "euros"}
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY_OR_MONTH = re.compile(
    r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\b(?:january|february|april|june|july|august|september|"
    r"october|november|december)\b|(?<=\d )(?:march|may)\b|(?<=\d of )(?:march|may)\b|\b(?:march|may)(?= \d)"
)


def _value(words: str) -> int:
    total = group = 0
    for word in re.split("[ -]", words):
        if word == "thousand":
            total, group = (group or 1) * 1000, 0
        elif word == "hundred":
            group = (group or 1) * 100
        else:
            group += int(word) if word.isdecimal() else _VALUES.get(word, 0)
    return total + group


def _in_digits(match: re.Match[str]) -> str:
    return match[0] if match[0] in _OFTEN_NO_FIGURE else str(_value(match[0]))


def _digit_by_digit(words: str) -> str:
    return "".join(str(_value(word)) for word in re.split("[ -]", words.strip()))


def _scaled(match: re.Match[str]) -> str:
    count = {"a": "1", "one": "1", "half a": "0.5"}.get(match[1], match[1])
    return str(round(float(count) * _SCALES[match[2]]))


def _by_the_clock(match: re.Match[str]) -> str:
    minutes = {"half": 30, "quarter": 15}.get(match[1]) or int(match[1])
    hour = _value(match[3])
    if match[2] == "to":
        return f"{hour - 1 or 12}:{60 - minutes:02}"
    return f"{hour}:{minutes:02}"


def _hour_and_minutes(match: re.Match[str]) -> str:
    hour, minutes = _value(match[1]), _value(match[2])
    return f"{hour}:{minutes:02}" if hour <= 12 else match[0]


_MINUTES = rf"(?:oh[ -](?:{_UNIT})|(?:twenty|thirty|forty|fifty)(?:[ -](?:{_UNIT}))?|{'|'.join(_TEENS)})"
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<![\d,.])\d{1,3}(?:,\d{3})+(?!\d)", lambda match: match[0].replace(",", "")),
        (r"(?<=\d)(?:st|nd|rd|th)\b", ""),
        (r"(?<=[\d ])([ap])\.m\b\.?", r"\1m"),
        (r"(?<=\d)(?=[a-z]{2})", " "),
        (rf"(?<= point ){_DIGIT}(?: {_DIGIT})*\b", lambda match: _digit_by_digit(match[0])),
        (rf"\b({_UNIT}|ten|eleven|twelve)[ -]({_MINUTES})\b(?![ -](?:hundred|thousand))", _hour_and_minutes),
        (rf"\b{_DIGIT}(?:[ -]{_DIGIT}){{2,}}\b", lambda match: _digit_by_digit(match[0])),
        (_SPELLED, _in_digits),
        (r"\b(\d{1,9}|one) point (?=\d)", lambda match: f"{_value(match[1])}."),
        (r"\b(\d{1,9}|one) and a half\b", lambda match: f"{_value(match[1])}.5"),
        (rf"\b(half a|a(?= dozen| million)|one|\d{{1,9}}(?:\.\d+)?) ?({'|'.join(_SCALES)})\b", _scaled),
        (rf"\b(?:a )?(half|quarter) (past|to) {_HOUR}", _by_the_clock),
        (rf"\b([1-5]?\d)(?: min\w*)? (past) {_HOUR}", _by_the_clock),
        # "5 to 8" is a range, unless it follows "at" or counts down, as "20 to 5" does.
        (rf"\b((?<=at )(?:5|10)|2[05]|[12]?\d(?= min))(?: min\w*)? (to) {_HOUR}", _by_the_clock),
        (rf"\bhalf {_HOUR}", lambda match: f"{_value(match[1])}:30"),
        (r"(\bat \d\d?|\d:\d\d)(?: o'clock)? in the morning", r"\1 am"),
        (r"(\bat \d\d?|\d:\d\d)(?: o'clock)? in the (?:afternoon|evening)", r"\1 pm"),
        (r"\b(?:an?|one) (hour|minute) and a half\b", r"1.5 \1s"),
        (r"\bhalf an hour\b", "30 minutes"),
        (r"([£$€])(\d+(?:\.\d+)?)\b", lambda match: f"{match[2]} {_CURRENCIES[match[1]]}"),
        (r"(?:(?<=[a-z])[:#]| [:#])(?=\d)", " "),
        (r"(?<=\d) ?per ?cent\b", "%"),
    )
]


def in_digits(text: str) -> str:
    """Lower-case text, with its spelled numbers and times in digits."""
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def figures_in(text: str) -> list[str]:
    return [match[1] for match in _FIGURE.finditer(text)]


def particulars_in(text: str) -> set[str]:
    """Its figures, days and months: what a note must get exactly right."""
    return {*figures_in(text), *_DAY_OR_MONTH.findall(text)}


def spelled_as_in(sentence: str, text: str) -> str:
    """The text, with each figure that the sentence also has written as it is there. Both are `in_digits`."""
    wanted = list(_FIGURE.finditer(sentence))

    def respelled(figure: re.Match[str]) -> str:
        if any(figure[0] == each[0] for each in wanted):
            return figure[0]
        return next((each[0] for each in wanted if _is_same(figure, each, sentence)), figure[0])

    durations = {_seconds(each): each[0] for each in _DURATION.finditer(sentence)}
    text = _DURATION.sub(lambda each: durations.get(_seconds(each), each[0]), text)
    text = _FIGURE.sub(respelled, text)
    for word in _OFTEN_NO_FIGURE:
        digit = str(_VALUES[word])
        if any(each[1] == digit for each in wanted):
            text = re.sub(rf"(?<!no )\b{word}\b", digit, text)
    return text


def _seconds(duration: re.Match[str]) -> float:
    return float(duration[1]) * _SECONDS[duration[2][0]]


def _is_same(figure: re.Match[str], wanted: re.Match[str], sentence: str) -> bool:
    if ":" in wanted[1] or wanted[2] or re.search(rf"\bat {wanted[1]}(?: o'clock|\W*$| in the)", sentence):
        if times := _times(wanted) & _times(figure):
            return not (min(times) >= 12 * 60 and "morning" in sentence)
        return False
    return not figure[2] and _amount(figure[1]) == _amount(wanted[1])


def _amount(digits: str) -> str:
    """6:50 is how "six fifty" was read, and 3.50 is 3.5."""
    digits = digits.replace(":", "")
    return digits.rstrip("0").rstrip(".") if digits.count(".") == 1 else digits


def _times(figure: re.Match[str]) -> set[int]:
    """The minutes of the day that a figure may stand for."""
    time = _TIME.fullmatch(figure[1])
    if not time or not (time[2] or figure[2] or int(time[1]) <= 12):
        return set()
    hour, minutes = int(time[1]), int(time[2] or 0)
    if hour > 12:
        hours = [hour % 24]
    elif figure[2]:
        hours = [hour % 12 + 12 if figure[2] == "pm" else hour % 12]
    elif time[1].startswith("0"):
        hours = [hour]
    else:
        hours = [hour % 12, hour % 12 + 12]
    return {each * 60 + minutes for each in hours}
