"""Words apart from case, accents and endings, for what needs no grammar: quotations, topics, figures."""

import re
from functools import lru_cache

from lastwords.text import normalized

_ACCENT = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_STAND_INS = {"×": "x", "’": "'", "‘": "'", "ø": "o", "ł": "l", "đ": "d", "≠": " not "}
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_LETTERS = rf"[^\W\d_{_UNSPACED}]+"
_WORD = re.compile(
    rf"\d+(?:[.x]\d+)*(?:(?:st|nd|rd|th)\b)?|[{_UNSPACED}]|{_LETTERS}(?:'{_LETTERS})*|[:()—–|]"
    r"|(?<= )(?:-+>?|/)(?= )"
)

_PAUSES = ":()—–-|/"

_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_FIGURES = {
    **{word: number for number, word in enumerate(_CARDINALS.split())},
    **{word: number for number, word in enumerate(_ORDINALS.split(), 1) if word != "second"},
    **{word: number * 10 for number, word in enumerate(_TENS.split(), 3)},
}
_INFLECTIONS = (
    "be is are am was were been|have has had|do does did done|go goes went gone|keep kept|leave left|"
    "lose lost|hold held|say said|tell told|take took taken|give gave given|make made|find found|run ran|"
    "write wrote written|break broke broken|choose chose chosen|know knew known|send sent|pay paid|"
    "buy bought|build built|freeze froze frozen|free freed|forget forgot forgotten|sleep slept|"
    "think thought|come came|see saw seen|get got|die died dying|child children|person people"
)
_IRREGULAR = {form: forms.split()[0] for forms in _INFLECTIONS.split("|") for form in forms.split()}


def fold(text: str) -> str:
    """Drop the differences of case, accents and typography."""
    text = text.casefold()
    if text.isascii():
        return text
    for sign, plain in _STAND_INS.items():  # many times quicker than str.translate
        text = text.replace(sign, plain)
    bare = _ACCENT.sub("", normalized(text, "NFKD"))
    return normalized(bare, "NFC").casefold()


@lru_cache(maxsize=4096)
def wording(text: str) -> str:
    """The words in order, spaced so that `wording(part) in wording(whole)` tests for a quotation."""
    return " " + " ".join(word for word in _WORD.findall(fold(text)) if word[0] not in _PAUSES) + " "


def quotes(text: str, line: str) -> bool:
    """Whether the text holds the very words of the line, which may be all emoji or punctuation."""
    if wording(line).strip():
        return wording(line) in wording(text)
    return bool(line.strip()) and line.strip() in text


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+|\n+", text.strip()) if part]


def is_figure(word: str) -> bool:
    return word[0].isdigit() or word in _FIGURES


def is_english_figure(word: str) -> bool:
    """Whether a word is a number that a dream would lose. "One" and "first" seldom are."""
    word = fold(word)
    is_large = word in ("dozen", "hundred", "thousand", "million")
    return word not in ("", "one", "first") and (is_large or is_figure(word))


@lru_cache(maxsize=65536)
def root(word: str) -> str:
    """What a folded word has in common with its inflections."""
    if word[0].isdigit():
        return word.rstrip("stndrh").lstrip("0") or "0"
    word = word.partition("'")[0] if word.endswith(("'s", "'re", "'ll", "'ve", "'m", "'d")) else word
    if word in _FIGURES:
        return str(_FIGURES[word])
    return stem(_IRREGULAR.get(word, word), "english")


def stem(word: str, language: str) -> str:
    """A stemmer keeps the word that it is working on, so threads cannot share one."""
    import snowballstemmer  # loads every language, so not before it is needed

    return str(snowballstemmer.stemmer(language).stemWord(word))
