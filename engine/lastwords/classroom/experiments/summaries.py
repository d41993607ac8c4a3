"""Summaries of summaries: a chat that goes on, and is cut back to the same size again and again."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from lastwords.classroom.exhibits import Loss, Losses
from lastwords.classroom.experiments.chats import ChatLesson, Detail, Line, say
from lastwords.classroom.lesson import LARGEST_LESSON_BUDGET, Answers, Figures, Probe
from lastwords.reader.facts import known
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.mind import Mind
from lastwords.window.window import message

Summarizer = Callable[[Mind], str | None]
"""Has only the window to go on. None means that the summary is still to come."""

_REQUEST = (
    "Summarize all of the above in at most {words} words, so that the chat can go on from your summary alone."
)


class Round(NamedTuple):
    """Labels: all the facts `told` so far, those that this summary has `kept`, and those it has `dropped`."""

    summary: str
    told: list[str]
    kept: list[str]
    dropped: list[str]


def fair_summarizer(details: Sequence[Detail], most: int) -> Summarizer:
    """Gives as many of the window's facts as fit, from the first, and gets none of them wrong."""

    def summarize(mind: Mind) -> str:
        text = ""
        for each in details:
            longer = f"{text} {each.in_brief}".strip()
            if mind.beliefs.get(each.label) and load_tokenizer().count(longer) <= most:
                text = longer
        return text

    return summarize


def model_summarizer(answers: Answers, most: int, asked: list[Probe]) -> Summarizer:
    """Adds each request to `asked`. A model cannot count tokens, so it is told words, and may overrun."""

    def summarize(mind: Mind) -> str | None:
        request = message(load_tokenizer(), "user", _REQUEST.format(words=most * 3 // 4))
        asked.append(Probe((*mind.window.messages, request), longest=most * 4))
        return answers.get(asked[-1].messages)

    return summarize


def retold(
    lesson: ChatLesson,
    details: Sequence[Detail],
    stretches: Iterable[Sequence[Line]],
    summarize: Summarizer,
    *,
    is_typed: bool = False,
) -> list[Round]:
    """After each stretch of talk the summary is all that is left. A model's is read as a player's note is."""
    rounds: list[Round] = []
    for lines in stretches:
        chat = lesson.chat(LARGEST_LESSON_BUDGET, details)
        if rounds:
            chat.say("SUMMARY", "system", f"Summary: {rounds[-1].summary}", typed=is_typed)
        for line in lines:
            say(chat, line)
        if (summary := summarize(chat.mind)) is None:
            break
        held, stated = known(chat.mind.beliefs), chat.mind.read([summary], typed=is_typed)
        told = list(dict.fromkeys([*(rounds[-1].told if rounds else ()), *held]))
        kept = [label for label in told if stated.get(label)]
        rounds.append(Round(summary, told, kept, [label for label in held if label not in kept]))
    return rounds


def figures_of(rounds: Sequence[Round], needed: str) -> Figures:
    last = rounds[-1] if rounds else Round("", [], [], [])
    drops = [number for number, each in enumerate(rounds, 1) if needed in each.dropped]
    return {
        "rounds": len(rounds),
        "told": len(last.told),
        "kept": len(last.kept),
        "lost": len(last.told) - len(last.kept),
        "whole": last.kept == last.told,
        "needed_kept": needed in last.kept,
        "needed_untold": needed not in last.told,
        "needed_went": drops[-1] if drops else 0,
    }


def history_of(rounds: Sequence[Round]) -> Losses:
    return Losses(
        [
            Loss(f"Summary {number}", len(each.told), len(each.kept), each.dropped)
            for number, each in enumerate(rounds, 1)
        ]
    )
