"""The window fills and overflows; where the tokens went."""

import textwrap
from collections import Counter

from lastwords.classroom.exhibits import Bar, Bars, Exhibit, Shares, Spoken, Talk
from lastwords.classroom.experiments.chats import (
    ROLES,
    ChatLesson,
    Conversation,
    Line,
    cost_of_line,
    lines_of,
    meter_of,
    say,
)
from lastwords.classroom.lesson import Figures, Findings, Trial, percent
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.compaction import newest
from lastwords.window.window import message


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
        meter = meter_of(window)
        shares: Counter[str] = Counter()
        for owner, tokens in meter.parts:
            shares[owner] += tokens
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
        bars = [Bar(name, tokens, f"{tokens:,}", series=name != "You") for name, tokens in shares.items()]
        exhibits: dict[str, Exhibit] = {
            "start": Talk(heard[:start]),
            "start_meter": meter_of(window, start),
            "end": Talk(heard, from_end=True),
            "end_meter": meter,
            "dropped": Talk([Spoken(*line, -cost_of_line(line)) for line in dropped]),
            "segments": Shares(meter, Bars(bars)),
        }
        return Findings(figures, exhibits)


def _dropped(lines: list[Line], room: int) -> list[Line]:
    """What is gone by the end of the chat, in an app that makes room by dropping the oldest messages."""
    whole = [message(load_tokenizer(), ROLES[speaker], text) for speaker, text in lines]
    return lines[: len(lines) - len(newest(whole, room))]
