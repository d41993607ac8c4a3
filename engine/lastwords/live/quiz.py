"""A short quiz on what the player has said: each question is one of their sentences, with a word left out."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from lastwords.catalogue import Words
from lastwords.game.session import Session
from lastwords.window.window import Message

QUESTIONS = 4

_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\S))+[.!?]?")
_WORD = re.compile(r"\w(?:[\w./:,-]*\w)?")
_BLANK = "____"

Window = Sequence[Message]


class Question(NamedTuple):
    """`before` is the last window that held the sentence, or None if the present one does."""

    text: str
    word: str
    before: Window | None


class Answer(msgspec.Struct, frozen=True):
    text: str
    right: bool
    in_window: bool


class Result(msgspec.Struct, frozen=True):
    question: str
    word: str
    before: Answer | None
    now: Answer


class Quiz(msgspec.Struct, frozen=True, tag_field="event", tag="quiz"):
    results: tuple[Result, ...]

    def lines(self, words: Words) -> Iterator[str]:
        for each in self.results:
            yield words("live.quiz.question", question=each.question, word=each.word)
            for when, answer in (("before", each.before), ("now", each.now)):
                if answer:
                    verdict = words(f"live.quiz.{'right' if answer.right else 'wrong'}")
                    held = words(f"live.quiz.{'held' if answer.in_window else 'gone'}")
                    text = " ".join(answer.text.split())[:100]
                    yield words(f"live.quiz.{when}", verdict=verdict, held=held, text=text)
        before = sum((each.before or each.now).right for each in self.results)
        now = sum(each.now.right for each in self.results)
        has_lost = any(each.before for each in self.results)
        key = "live.quiz.score" if has_lost else "live.quiz.score_so_far"
        yield words(key, before=before, now=now, count=len(self.results))


def questions_for(session: Session) -> list[Question]:
    """Figures and names make the best questions, and what has left the window comes first."""
    present = session.view().messages
    held = {each.content for each in present}
    found: dict[str, tuple[int, Question]] = {}
    for window in (*session.windows_before("compact", "carry"), present):
        for each in window:
            for worth, text, word in _blanked(each.content) if each.role == "user" else ():
                before = None if each.content in held else window
                if before is not None and worth > 0:
                    worth += 2
                found[word.casefold()] = worth, Question(text, word, before)
    best = sorted(found.values(), key=lambda each: -each[0])[:QUESTIONS]
    return [question for _, question in best]


def graded(question: Question, window: Window, text: str) -> Answer:
    word = re.compile(rf"(?<!\w){re.escape(question.word)}(?!\w)", re.IGNORECASE)
    return Answer(text, bool(word.search(text)), any(word.search(each.content) for each in window))


def _blanked(line: str) -> Iterator[tuple[int, str, str]]:
    for sentence in map(str.strip, _SENTENCE.findall(line[:2000])):
        words = _WORD.findall(sentence)
        if sentence.endswith("?") or not 3 <= len(words) <= 30:
            continue
        worth, _, word = max((_worth(word, at), at, word) for at, word in enumerate(words))
        if worth >= 0 and sentence.casefold().count(word.casefold()) == 1:
            yield worth, sentence.replace(word, _BLANK), word


def _worth(word: str, place: int) -> int:
    if any(map(str.isdigit, word)):
        return 2
    is_name = place > 0 and len(word) > 2 and (word[0].isupper() or "." in word)
    if is_name:
        return 1
    return 0 if len(word) > 3 else -1
