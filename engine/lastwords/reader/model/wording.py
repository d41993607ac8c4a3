"""The pairs of texts that the model is shown, in training and in play alike."""

import re
from functools import lru_cache

from lastwords.reader.model.figures import in_digits, spelled_as_in
from lastwords.reader.words import fold

Pair = tuple[str, str]
"""A text, and the sentence or question that it is judged against."""

_SIGNS = str.maketrans(
    {"“": '"', "”": '"', "—": " - ", "–": "-", "→": " -> ", "←": " <- ", "*": " ", "_": " ", "`": ""}
)
_SHORTHAND = {
    "b4": "before",
    "w/": "with",
    "w/o": "without",
    "b/c": "because",
    "bc": "because",
    "cos": "because",
    "coz": "because",
    "cuz": "because",
    "u": "you",
    "ur": "your",
    "pls": "please",
    "plz": "please",
    "nvr": "never",
    "idk": "i don't know",
    "iirc": "if i recall correctly",
    "im": "i'm",
    "youre": "you're",
    "whats": "what's",
    "wheres": "where's",
    "whos": "who's",
    "whens": "when's",
    "@": "at",
    "&": "and",
    "!=": "is not",
}
_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west"}
_COMPASS_POINT = re.compile(r"\b(?:north|south|east|west)(?:ern|wards?)?\b")
_COMPASS_LETTER = re.compile(r"(?<![\w'./])(?<!\d )[nsew](?![\w'/])")
_JOINING_SIGN = re.compile(r"(?<=\w)(?:=|!=|->|=>|<-|@|&)(?=\w)")
_YOUR_FOR_YOU_ARE = re.compile(r"\byour(?= (?:on|in|at|not|the|an) )")
_NO_APOSTROPHE = re.compile(r"\b(do|does|did|is|was|are|were|ca|wo|has|have|must|should|could|would)nt\b")


@lru_cache(maxsize=16384)
def plain(text: str) -> str:
    """Lower case, with no accents or shorthand, and with figures in digits."""
    spaced = _JOINING_SIGN.sub(r" \g<0> ", fold(text).translate(_SIGNS))
    words = [_SHORTHAND.get(word, word) for word in spaced.split()]
    spelled_out = _YOUR_FOR_YOU_ARE.sub("you're", " ".join(words))
    return in_digits(_NO_APOSTROPHE.sub(r"\1n't", spelled_out))


def stating(text: str, sentence: str) -> Pair:
    """Whether the text states the sentence. A closing stop must not sway the verdict, so it is left off."""
    sentence = plain(sentence).rstrip(".! ")
    text = spelled_as_in(sentence, plain(text).rstrip(".! "))
    if _COMPASS_POINT.search(sentence):
        text = _COMPASS_LETTER.sub(lambda letter: _COMPASS[letter[0]], text)
    return text, sentence + "."


def answering(text: str, question: str) -> Pair:
    """Whether the text answers the question."""
    question = plain(question).rstrip("?.! ")
    return spelled_as_in(question, plain(text)), f"question: {question}?"
