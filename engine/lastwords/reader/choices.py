"""Which of the choices on offer a typed line means. The player is asked before it is taken."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lastwords.reader.phrases.clauses import passage
from lastwords.reader.phrases.language import Language
from lastwords.reader.words import sentences, wording

if TYPE_CHECKING:
    from lastwords.reader.model import Judge

# The words that they have in common, as a share of each one's own.
_OF_TYPED = 0.66
_OF_CHOICE = 0.5

_SPEECH = 3
"""So many sentences are the player's own speech, unless they have a word of the choice."""


def choice_meant(typed: str, offered: Sequence[str], language: Language, judge: "Judge | None") -> int | None:
    if typed.isdecimal():
        return int(typed) - 1 if len(typed) < 4 and 1 <= int(typed) <= len(offered) else None
    same = [place for place, choice in enumerate(offered) if wording(choice) == wording(typed) != "  "]
    if same:
        return same[0]
    # To ask whether the door is open is not to open it.
    asks = _asks(typed, language)
    open_to = [place for place, choice in enumerate(offered) if not asks or _may_ask(choice, language)]
    alike = [place for place in open_to if _has_its_words(typed, offered[place], language)]
    if len(alike) == 1:
        return alike[0]
    if len(sentences(typed)) >= _SPEECH:
        words = _keywords(typed, language).keys()
        open_to = [place for place in open_to if words & _keywords(offered[place], language).keys()]
    meant = judge.choice(typed, [offered[place] for place in open_to]) if judge and open_to else None
    return None if meant is None else open_to[meant]


def _asks(text: str, language: Language) -> bool:
    return any(clause.mood == "question" for clause in passage(text, language).clauses)


def _may_ask(choice: str, language: Language) -> bool:
    first = passage(choice, language).words[:1]
    return _asks(choice, language) or any(word.root in language.questions["to_ask"] for word in first)


def _has_its_words(typed: str, choice: str, language: Language) -> bool:
    mine, its = _keywords(typed, language), _keywords(choice, language)
    shared = [word for word in mine if word in its]
    if not shared or any(mine[word] != its[word] for word in shared):
        return False
    figures = [{word for word in each if word[:1].isdigit()} for each in (mine, its)]
    if figures[0] - figures[1]:
        return False
    return len(shared) >= _OF_TYPED * len(mine) and len(shared) >= _OF_CHOICE * len(its)


def _keywords(text: str, language: Language) -> dict[str, bool]:
    """The root of each, and whether it is denied."""
    words = passage(text, language).words
    return {word.root: word.denied for word in words if word.has_meaning and "approvals" not in word.lists}
