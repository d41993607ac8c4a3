"""Quick patterns that tell which parts of a vast text are worth reading for a phrase."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.phrases import Slot, compiled
from lastwords.reader.phrases.tokens import Word
from lastwords.reader.words import fold

_CHANGING_END = re.compile(r"(?<=..)(?:ie|le|[eily])$")  # "hope" is the root of "hoping"


@lru_cache(maxsize=1024)
def clues_to(phrase: str, language: Language) -> list[re.Pattern[str]]:
    """Folded text that has the phrase, in any inflection or synonym, matches them all. A misspelling may not.

    The likely rarest comes first.
    """
    slots = [slot for slot in compiled(phrase, language).slots if all(each.words for each in slot)]
    slots.sort(key=lambda slot: (not slot[0].words[0].figure, -len(slot[0].words[0].text)))
    meaningful = [slot for slot in slots if slot[0].words[0].has_meaning] or slots
    clues = [clue for slot in meaningful if (clue := _clue(slot, language)).search(fold(phrase))]
    return clues or [re.compile(re.escape(fold(phrase.strip())))]


def _clue(slot: Slot, language: Language) -> re.Pattern[str]:
    spellings = {each for option in slot for each in _spellings(option.words[0], language)}
    return re.compile("|".join(sorted(spellings)))


def _spellings(word: Word, language: Language) -> Iterator[str]:
    if word.figure is None:
        yield _word_start(_CHANGING_END.sub("", word.root.lstrip("_")))
        yield _word_start(word.text)
        for forms in map(str.split, language.file.inflections):
            if word.text in forms or word.root == language.root(forms[0]):
                yield from map(_word_start, forms)
        return
    for value, _ in word.figure.readings:
        for digits in re.findall(r"[1-9]\d*", value)[:1] or ["0"]:
            yield ",?".join(digits) + r"(?!\d)"
            number = int(digits[:9])
            tens = number - number % 10 if number > 20 else number  # "forty" is enough for forty-two
            yield from (_word_start(name) for name, each in language.numbers.items() if each == tens)


def _word_start(letters: str) -> str:
    """It looks behind only after its first letter, which `re` can then scan for quickly."""
    if not letters.isascii():
        return re.escape(letters)
    return f"{re.escape(letters[:1])}(?<![a-z].){re.escape(letters[1:])}"
