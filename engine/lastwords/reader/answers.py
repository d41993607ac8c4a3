"""What in a window answers a question. Only what was stated can: a question or a guess is no answer."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from lastwords.reader.facts import AI, NOTE, PLAYER, Answer, Found, Said
from lastwords.reader.phrases.answering import Search
from lastwords.reader.phrases.questions import Question
from lastwords.reader.phrases.quoting import Quoter

if TYPE_CHECKING:
    from lastwords.reader.model import Judge


_SECOND_QUESTION = re.compile(r",? and (?=(?:what|which|who|where|when|why|how)\b)")
_WHO_SAID = re.compile(
    r"^(.*\w) did (?:the )?(\w+) (?:just )?(?:say|mention|tell (?:me|you|us))\b(?: that\b)?(.*)$",
    re.IGNORECASE,
)
_ANYONE = ("he", "she", "they", "it", "we")
_SPEAKER_CALLED = {"i": PLAYER, "you": AI}

Glossing = Callable[[str], Sequence[tuple[str, str]]]
"""Gives each part of a note that teaches a fact, with that fact's sentence."""


def answer(
    text: str, lines: Sequence[Said], quoter: Quoter, judge: "Judge | None", glossing: Glossing
) -> Answer:
    """Two questions joined by "and" get both answers, if the lines have both."""
    halves = _SECOND_QUESTION.split(text, maxsplit=1)
    if len(halves) == 2:
        first, second = (_answer_one(each, lines, quoter, judge, glossing) for each in halves)
        if first.sure and second.sure:
            quoted = " ".join(part for _, part in first.quotes)
            more = tuple(each for each in second.quotes if each[1] not in quoted)
            return Answer(first.quotes + more, sure=True)
    found = _answer_one(text, lines, quoter, judge, glossing)
    if judge and not found.sure and (reported := _WHO_SAID.match(text)):
        opening, who, rest = reported.groups()
        if len(f"{opening}{rest}".split()) > 1:
            plainly = _answer_one(opening + rest, _told_by(who, lines), quoter, judge, glossing)
            return plainly if plainly.sure else found
    return found


def _told_by(who: str, lines: Sequence[Said]) -> Sequence[Said]:
    """ "Which post did Nan say?" is "Which post?", asked of the lines that are Nan's or that name her."""
    who = who.casefold()
    if who in _ANYONE:
        return lines

    def is_theirs(line: Said) -> bool:
        if who in _SPEAKER_CALLED:
            return line.speaker == _SPEAKER_CALLED[who]
        return who in re.findall(r"\w+", f"{line.speaker} {line.text}".casefold())

    return [each if is_theirs(each) else each._replace(text="") for each in lines]


def _answer_one(
    text: str, lines: Sequence[Said], quoter: Quoter, judge: "Judge | None", glossing: Glossing
) -> Answer:
    question = Question(text, quoter.index.language)
    if question.recall == "note":
        notes = tuple(
            (number, each.text) for number, each in enumerate(lines) if each.speaker == NOTE and each.text
        )
        return Answer(notes, sure=bool(notes))
    if question.names_note:
        lines = [each if each.speaker == NOTE else each._replace(text="") for each in lines]
    search = Search(question, lines, quoter)
    if question.recall and (recalled := search.recalled()):
        return Answer(recalled, sure=True)
    by_rules = search.answer()
    if judge is None or (by_rules.sure and search.states_a_fact(by_rules.quotes[0])):
        return by_rules
    found = None if search.names_a_stranger(text) else _by_model(text, lines, judge, glossing)
    if found is None:
        return Answer(by_rules.quotes)
    quote, meaning, is_sure = found
    if by_rules.sure and by_rules.quotes[0][0] == quote[0] and search.is_exact(by_rules.quotes[0]):
        return Answer((min(by_rules.quotes[0], quote, key=lambda each: len(each[1])),), sure=True)
    return Answer((quote,), sure=is_sure and search.could_answer((quote[0], meaning)))


def _by_model(
    text: str, lines: Sequence[Said], judge: "Judge", glossing: Glossing
) -> tuple[Found, str, bool] | None:
    """The words to quote, what they mean, and whether they surely answer.

    A note's shorthand is also tried as the sentence that it teaches: "gate 9" says when the gate shuts.
    """
    glosses = [
        ((number, part), sentence)
        for number, line in enumerate(lines)
        if line.speaker == NOTE
        for part, sentence in glossing(line.text)
        if judge.is_about(text, sentence)
    ]
    found = judge.answer(text, [*lines, *(Said(NOTE, sentence) for _, sentence in glosses)])
    if found is None:
        return None
    if found.line < len(lines):
        return (found.line, found.text), found.text, found.sure
    quote, sentence = glosses[found.line - len(lines)]
    return quote, sentence, found.sure
