"""What compaction loses: one conversation through every strategy."""

import copy
from collections.abc import Iterator

from msgspec import field

from lastwords.classroom.exhibits import Bar, Bars, Cell, Checklist, Exhibit, Grid, Meter, Quote, Spoken, Talk
from lastwords.classroom.experiments.chats import (
    ChatLesson,
    Conversation,
    Detail,
    Details,
    cost_of_line,
    detail_from,
    detail_problems,
    lines_of,
    questioned,
    say,
)
from lastwords.classroom.lesson import Figures, Findings, Probe, Problem, Trial
from lastwords.context.compaction import STRATEGIES, Receipt
from lastwords.context.facts import known
from lastwords.context.mind import Mind
from lastwords.context.window import message

NAMES = {"window": "Drop oldest", "prune": "Prune tools", "summary": "Summarize", "state": "Keep files"}
UNTOUCHED = "Whole chat"


class CompactionLesson(ChatLesson, frozen=True, kw_only=True):
    """`files` are on disk, for `state` to read back. `summary` replaces the extractive one."""

    conversation: Conversation
    facts: Details
    files: dict[str, str] = field(default_factory=dict)
    summary: str = ""

    def problems(self) -> Iterator[Problem]:
        yield from detail_problems(self.facts)

    def run(self, trial: Trial) -> Findings:
        details, lines = list(self.facts), lines_of(self.conversation)
        if trial.words:
            own = detail_from(trial.words)
            details = [own, *(each for each in details if each.label != own.label)]
            lines.insert(0, ("YOU", trial.words))
        chat = self.chat(trial.budget, details)
        heard = []
        for line in lines:
            if cost_of_line(line) > chat.window.left:
                break
            say(chat, line)
            heard.append(Spoken(*line, cost_of_line(line)))
        whole = chat.mind
        if self.summary:
            whole.summarize_as(self.summary)
        told = [each for each in details if each.label in known(whole.beliefs)]
        written = (f"{name}\n{text}".rstrip() for name, text in self.files.items())
        # The AI cannot have written down what it has not yet been told.
        files = [
            message(chat.window.tokenizer, "tool", text, kind="file")
            for text in written
            if not whole.unfounded(text)
        ]
        minds = {strategy: copy.deepcopy(whole) for strategy in STRATEGIES}
        receipts = [mind.compact(strategy, files=files) for strategy, mind in minds.items()]
        summaries = (each.content for each in minds["summary"].window.messages if each.kind == "summary")
        summary = next(summaries, "")
        figures: Figures = {
            "facts": len(told),
            "messages": len(heard),
            "before": whole.window.used,
            "jammed": any(receipt.jam for receipt in receipts),
            "unsummarized": not summary,
            "unchanged": all(each.after == each.before for each in receipts),
        }
        for receipt in receipts:
            counts = {"kept": len(receipt.kept), "lost": len(receipt.lost), "tokens": receipt.after}
            figures |= {f"{receipt.strategy}_{name}": count for name, count in counts.items()}
        sizes = [Bar(UNTOUCHED, whole.window.used, f"{whole.window.used:,}", series=1)]
        sizes += [Bar(NAMES[each.strategy], each.after, _outcome(each, len(told))) for each in receipts]
        exhibits: dict[str, Exhibit] = {
            "talk": Talk(heard),
            "meter": Meter("Window", whole.window.used, trial.budget),
            "facts": Checklist([Cell(each.label) for each in told]),
            "summary": Quote(summary or "(no summary was written)"),
            "grid": _grid(told, receipts),
            "sizes": Bars(sizes),
        }
        windows = {UNTOUCHED: whole} | {NAMES[strategy]: mind for strategy, mind in minds.items()}
        return Findings(figures, exhibits, list(_probes(told, windows)))


def _outcome(receipt: Receipt, facts: int) -> str:
    return f"{receipt.after:,} ({'jammed' if receipt.jam else f'{len(receipt.kept)} of {facts} facts'})"


def _grid(told: list[Detail], receipts: list[Receipt]) -> Grid:
    def cell(label: str, receipt: Receipt) -> Cell:
        if receipt.jam:
            return Cell("jammed")
        return Cell("kept", "yes") if label in receipt.kept else Cell("LOST", "no")

    rows = [(each.label, [cell(each.label, receipt) for receipt in receipts]) for each in told]
    rows.append(("Tokens after", [Cell(f"{receipt.after:,}") for receipt in receipts]))
    return Grid([NAMES[receipt.strategy] for receipt in receipts], rows)


def _probes(told: list[Detail], windows: dict[str, Mind]) -> Iterator[Probe]:
    """Window by window, so that a server which caches what it has read reads each only once."""
    asked = [each for each in told if each.question]
    for name, mind in windows.items():
        for index, each in enumerate(asked):
            heading = each.question if index < 2 else ""  # a slide has room to list two
            yield Probe(questioned(mind.window.messages, each.question), each.answer, name, heading, name)
