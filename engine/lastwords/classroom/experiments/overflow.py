"""The window fills and overflows; where the tokens went."""

import textwrap

from lastwords.classroom.exhibits import Bar, Bars, Exhibit, Meter, Spoken, Talk
from lastwords.classroom.experiments.chats import (
    ROLES,
    ChatLesson,
    Conversation,
    Line,
    cost_of_line,
    lines_of,
    say,
)
from lastwords.classroom.lesson import Figures, Findings, Trial, percent
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.compaction import newest
from lastwords.window.window import Window, message


class OverflowLesson(ChatLesson, frozen=True, kw_only=True):
    conversation: Conversation

    def run(self, trial: Trial) -> Findings:
        lines: list[Line] = [("YOU", trial.words)] if trial.words else []
        lines += lines_of(self.conversation)
        chat = self.chat(trial.budget)
        window = chat.window
        opening = window.used
        heard: list[Spoken] = []
        levels = [opening]
        for speaker, text in lines:
            say(chat, (speaker, text))
            parting = chat.ledger.parting
            said, unsaid = (parting.said, parting.unsaid) if parting else (text, "")
            heard.append(Spoken(speaker, said, window.used - levels[-1], unsaid))
            levels.append(window.used)
            if chat.dead:
                break
        shares = _shares(window)
        start = min(3, len(heard) - chat.dead)
        dropped = _dropped(lines, trial.budget - opening)
        figures: Figures = {
            "messages": len(lines),
            "whole": len(heard) - chat.dead,
            "last": len(heard),
            "fits": not chat.dead,
            "unsaid": textwrap.shorten(heard[-1].unsaid, 60, placeholder="…"),
            "dropped": len(dropped),
            "opening": opening,
            "used": window.used,
            "wanted": opening + sum(map(cost_of_line, lines)),
            "yours": percent(shares["You"], window.used),
            "largest_tokens": max(shares.values()),
            "largest": max(shares, key=shares.__getitem__).lower(),
        }
        bars = [
            Bar(name, tokens, f"{tokens:,}", series=name != "You")
            for name, tokens in shares.items()
            if tokens
        ]
        exhibits: dict[str, Exhibit] = {
            "start": Talk(heard[:start]),
            "start_meter": Meter("Window", levels[start], trial.budget),
            "end": Talk(heard, from_end=True),
            "end_meter": Meter("Window", window.used, trial.budget),
            "dropped": Talk([Spoken(*line, -cost_of_line(line)) for line in dropped]),
            "segments": Bars(bars),
        }
        return Findings(figures, exhibits)


def _dropped(lines: list[Line], room: int) -> list[Line]:
    """What is gone by the end of the chat, in an app that makes room by dropping the oldest messages."""
    whole = [message(load_tokenizer(), ROLES[speaker], text) for speaker, text in lines]
    return lines[: len(lines) - len(newest(whole, room))]


def _shares(window: Window) -> dict[str, int]:
    """The window's segments, with working memory divided by who wrote it."""

    def by(role: str) -> int:
        return sum(each.cost for each in window.messages if each.segment == "working" and each.role == role)

    return {
        "Hidden rules": window.by_segment["system"],
        "Tool manuals": window.by_segment["tools"],
        "You": by("user"),
        "The AI's replies": by("assistant"),
        "Tool output": by("tool"),
    }
