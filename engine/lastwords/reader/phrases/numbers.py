"""Numbers as a language writes them, in digits or in words, each made one word of plain digits."""

import re
from itertools import takewhile

from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.tokens import Word, word_of

_DATE = re.compile(r"(\d\d?)([./])(\d\d?)(?:\2(\d{4}|\d\d))?")
_LONGEST_NUMBER = 12


def with_numbers(words: list[Word], text: str, language: Language) -> list[Word]:
    return _spelled_out(_digits(words, text, language), language)


def number_parts(word: str, language: Language) -> list[str]:
    """The number words that make up a word such as `zweihundertvierzig`, or none."""
    if word in language.numbers:
        return [word]
    if not language.file.compounds or len(word) > 60:
        return []
    figures = language.file.figures
    joints = f"{figures.plus} {figures.and_a_half}".split()
    for cut in range(len(word) - 1, 2, -1):
        head, rest = word[:cut], word[cut:]
        if head in language.numbers and head not in language.ordinals:
            if rest in figures.and_a_half.split():
                return [head, rest]
            joint = next((each for each in joints if rest.startswith(each)), "")
            if tail := number_parts(rest.removeprefix(joint), language):
                return [head, *filter(None, [joint]), *tail]
            return []
    return []


def _digits(words: list[Word], text: str, language: Language) -> list[Word]:
    """Thousands lose their separator, a decimal comma becomes a point, and a date gets its month's name."""
    separators = language.file.figures.thousands
    grouped = re.compile(rf"[1-9]\d{{0,2}}(?:[{re.escape(separators or '_')}]\d{{3}})+(?:[.,]\d{{1,2}})?")
    result: list[Word] = []
    for word in words:
        digits = word.text
        if word.role != "figure":
            result.append(word)
            continue
        last = result[-1] if result else word
        gap = text[last.end : word.start]
        if " " in separators and len(gap) == 1 and gap.isspace() and last.text.isdigit() and len(digits) == 3:
            last.text, last.end = last.text + digits, word.end
            continue
        if grouped.fullmatch(digits):
            pieces = [re.sub(r"[.,](?=\d{3})", "", digits).replace(",", ".")]
        elif re.fullmatch(r"\d{4}-\d\d-\d\d", iso := text[max(0, word.end - 10) : word.end]) and (
            date := _date(int(iso[8:]), int(iso[5:7]), iso[:4], language)
        ):
            pieces = date
            del result[-2:]
        elif date := _written_date(digits, last, text[word.end : word.end + 1], language):
            pieces = date
        elif re.fullmatch(r"\d+,\d+", digits):
            pieces = [digits.replace(",", ".")]
        else:
            pieces = ["½"] if digits == "1/2" else re.split("(,)", digits.replace("/", ","))
        result += [word_of(piece, word, language) for piece in pieces]
    return result


def _written_date(digits: str, before: Word, after: str, language: Language) -> list[str]:
    match = _DATE.fullmatch(digits)
    figures = language.file.figures
    if not match or digits == "1/2":
        return []
    is_marked = "before_date" in before.lists or (figures.ordinal_stop and after == ".")
    if match[2] == "." and not match[4] and not is_marked:
        return []
    day, month = int(match[1]), int(match[3])
    if (figures.dates == "month first" and day <= 12) or (month > 12 and match[2] == "/"):
        day, month = month, day
    return _date(day, month, match[4], language)


def _date(day: int, month: int, year: str | None, language: Language) -> list[str]:
    if not (language.months and 1 <= day <= 31 and 1 <= month <= 12):
        return []
    return [str(day), language.months[month - 1], *filter(None, [year])]


def _spelled_out(words: list[Word], language: Language) -> list[Word]:
    words = [
        each
        for word in words
        for parts in [number_parts(word.text, language)]
        for each in ([word_of(part, word, language) for part in parts] if len(parts) > 1 else [word])
    ]
    result: list[Word] = []
    at = 0
    while at < len(words):
        word = words[at]
        value, length = (
            _number(words[at : at + _LONGEST_NUMBER], language) if word.text in language.numbers else (0, 0)
        )
        if length == 1 and value and language.file.figures.digit_by_digit:
            row = (language.numbers.get(each.text, 10) for each in words[at : at + _LONGEST_NUMBER])
            if len(digits := list(takewhile(lambda each: each < 10, row))) > 2:
                value, length = int("".join(map(str, digits))), len(digits)
        if length:
            soft = length == 1 and ("seldom" in word.lists or word.text in language.ordinals)
            lists = frozenset({"spelled", "soft"} if soft else {"spelled"}) | (word.lists & {"articles"})
            word = Word(str(value), word.start, words[at + length - 1].end, str(value), "figure", lists)
        result.append(word)
        at += length or 1
    return result


def _number(words: list[Word], language: Language) -> tuple[int, int]:
    """The number that these words begin with, and how many of them it takes."""
    total = group = length = 0
    room = 10**15  # what is added must be less than this: twenty takes a five, but five takes no twenty
    for at, word in enumerate(words):
        value = language.numbers.get(word.text)
        if value is None:
            if "plus" in word.lists and at == length:
                continue
            break
        joined = at > length
        if value >= 1000 and not joined:
            total, group, room = total + (group or 1) * value, 0, 1000
        elif value == 100 and group < 100 and not joined:
            group, room = (group or 1) * 100, 100
        elif joined and language.file.figures.units_first and 0 < group % 100 < 10 and 20 <= value < 100:
            group, room = group + value, 0
        elif value < room and (value or not length) and not (joined and room <= 20 and value not in (1, 11)):
            group += value
            # French goes on from sixty and eighty to nineteen, and from ten to nine.
            in_twenties = value in (60, 80) and 19 not in language.numbers.values()
            takes_units = value % 10 == 0 and (value > 10 or 19 not in language.numbers.values())
            room = 20 if in_twenties else 10 if takes_units and not language.file.figures.units_first else 0
        else:
            break
        length = at + 1
        if word.text in language.ordinals:
            break
    return total + group, length
