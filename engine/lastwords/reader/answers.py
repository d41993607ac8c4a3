"""What in a window answers a question. Only what was stated can: a question or a guess is no answer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lastwords.reader.facts import NOTE, Answer, Said
from lastwords.reader.phrases.answering import Search
from lastwords.reader.phrases.questions import Question
from lastwords.reader.phrases.quoting import Quoter

if TYPE_CHECKING:
    from lastwords.reader.model import Judge


def answer(text: str, lines: Sequence[Said], quoter: Quoter, judge: "Judge | None") -> Answer:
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
    return _with_the_model(text, lines, search, by_rules, judge) if judge else by_rules


def _with_the_model(
    text: str, lines: Sequence[Said], search: Search, by_rules: Answer, judge: "Judge"
) -> Answer:
    if by_rules.sure and search.states_a_fact(by_rules.quotes[0]):
        return by_rules
    found = None if search.names_a_stranger(text) else judge.answer(text, lines)
    if found is None:
        return Answer(by_rules.quotes)
    if by_rules.sure and by_rules.quotes[0][0] == found.line and search.is_exact(by_rules.quotes[0]):
        return by_rules
    quote = (found.line, found.text)
    return Answer((quote,), sure=found.sure and search.could_answer(quote))
