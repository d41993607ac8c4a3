"""What compaction loses: one conversation through every strategy."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from lastwords.classroom.exhibits import Bar, Bars, Cell, Checklist, Exhibit, Grid, Quote, Spoken, Talk
from lastwords.classroom.experiments.chats import (
    ChatLesson,
    Conversation,
    Detail,
    Details,
    Line,
    cost_of_line,
    detail_from,
    detail_problems,
    facts_of,
    lines_of,
    meter_of,
    questioned,
    say,
)
from lastwords.classroom.experiments.summaries import (
    fair_summarizer,
    figures_of,
    history_of,
    model_summarizer,
    retold,
)
from lastwords.classroom.lesson import Answers, Figures, Findings, Probe, Problem, Trial
from lastwords.errors import unknown_name
from lastwords.reader import known
from lastwords.storage.readers import reader_here
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.compaction import STRATEGIES, Receipt
from lastwords.window.window import Message, message

NAMES = {"window": "Drop oldest", "prune": "Prune tools", "summary": "Summarize", "state": "Keep files"}
UNTOUCHED = "Whole chat"


class CompactionLesson(ChatLesson, frozen=True, kw_only=True):
    """`files` are on disk, for `state` to read back. `summary` replaces the lesson's own.

    That is a fair one of `summary_size` tokens, which is written again after each stretch of talk in `later`;
    at the end the fact labelled `needed` is asked for. With a size of 0 it is the game's list of topics.
    """

    conversation: Conversation
    facts: Details
    files: dict[str, str] = field(default_factory=dict)
    summary: str = ""
    summary_size: Annotated[int, Meta(ge=0, le=2000)] = 60
    later: Annotated[tuple[Conversation, ...], Meta(max_length=6)] = ()
    needed: str = ""

    def problems(self) -> Iterator[Problem]:
        yield from (mistakes := list(detail_problems(self.facts)))
        labels = [each.label for each in self.facts]
        if self.needed and self.needed not in labels:
            yield ("needed",), unknown_name("fact labelled", self.needed, labels)
        if not self.summary_size and self.later:
            yield ("later",), "this needs a `summary_size` above 0."
        if self.summary_size and not mistakes:
            book = reader_here().book(facts_of(self.facts))
            for index, each in enumerate(self.facts):
                if not book.read([each.in_brief], typed=False).get(each.label):
                    problem = f'"{each.in_brief}" would not state this in a summary. Give a better `brief`.'
                    yield ("facts", index), problem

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
        if self.summary or self.summary_size:
            whole.summarize_as(self.summary or fair_summarizer(details, self.summary_size)(whole) or "")
        told = [each for each in details if each.label in known(whole.beliefs)]
        written = (f"{name}\n{text}".rstrip() for name, text in self.files.items())
        # The AI cannot have written down what it has not yet been told.
        files = [
            message(chat.window.tokenizer, "tool", text, kind="file")
            for text in written
            if not whole.unfounded(text)
        ]
        minds = {strategy: whole.copy() for strategy in STRATEGIES}
        receipts = [mind.compact(strategy, files=files) for strategy, mind in minds.items()]
        summaries = (each.content for each in minds["summary"].window.messages if each.kind == "summary")
        summary = next(summaries, "")
        figures: Figures = {
            "facts": len(told),
            "messages": len(heard),
            "before": whole.window.used,
            "jammed": any(receipt.jam for receipt in receipts),
            "summary_size": self.summary_size,
            "summary_words": len(summary.split()[1:]),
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
            "meter": meter_of(whole.window),
            "facts": Checklist([Cell(each.label) for each in told]),
            "summary": Quote(summary or "(no summary was written)"),
            "grid": _grid(told, receipts),
            "sizes": Bars(sizes),
        }
        windows = {UNTOUCHED: whole.window.messages}
        windows |= {NAMES[strategy]: mind.window.messages for strategy, mind in minds.items()}
        if not self.summary_size:
            return Findings(figures, exhibits, list(_probes(told, windows)))
        stretches = [lines[: len(heard)], *map(lines_of, self.later)]
        again = self._again(details, stretches)
        follow_up = partial(self._by_a_model, details, stretches, told, windows)
        return Findings(figures | again.figures, {**exhibits, **again.exhibits}, follow_up=follow_up)

    def _again(self, details: list[Detail], stretches: list[list[Line]]) -> Findings:
        """A summarizer that is forewarned puts the needed fact first."""
        needed = next((each for each in details if each.label == self.needed), details[-1])
        figures: Figures = {"needed": needed.label, "needed_question": needed.question or f"{needed.label}?"}
        exhibits: dict[str, Exhibit] = {}
        orders = {"again": details, "forewarned": sorted(details, key=lambda each: each is not needed)}
        for way, order in orders.items():
            rounds = retold(self, details, stretches, fair_summarizer(order, self.summary_size))
            figures |= {f"{way}_{name}": figure for name, figure in figures_of(rounds, needed.label).items()}
            exhibits |= {way: history_of(rounds), f"{way}_summary": Quote(rounds[-1].summary)}
        return Findings(figures, exhibits)

    def _by_a_model(
        self,
        details: list[Detail],
        stretches: list[list[Line]],
        told: list[Detail],
        windows: dict[str, list[Message]],
        answers: Answers,
    ) -> Findings:
        """The model writes every summary, and is then questioned with its own first one in its window."""
        asked: list[Probe] = []
        rounds = retold(
            self, details, stretches, model_summarizer(answers, self.summary_size, asked), is_typed=True
        )
        first = rounds[0] if rounds else None
        summary = " ".join(first.summary.split()) if first else ""
        figures: Figures = {
            "model_unwritten": not first,
            "model_unfinished": len(rounds) < len(stretches),
            "model_summary_kept": len(first.kept) if first else 0,
            "model_summary_lost": len(first.dropped) if first else 0,
            "model_summary_tokens": load_tokenizer().count(summary),
        }
        again = figures_of(rounds, self.needed or details[-1].label)
        figures |= {f"model_{name}": figure for name, figure in again.items()}
        own = message(load_tokenizer(), "system", f"Summary: {summary}")
        summarized = [
            replace(each, content=own.content, cost=own.cost) if each.kind == "summary" else each
            for each in windows[NAMES["summary"]]
        ]
        asked += _probes(told, windows | {NAMES["summary"]: summarized}) if first else ()
        return Findings(
            figures, {"model_summary": Quote(summary or "…"), "model_again": history_of(rounds)}, asked
        )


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


def _probes(told: list[Detail], windows: Mapping[str, Sequence[Message]]) -> Iterator[Probe]:
    """Window by window, so that a server which caches what it has read reads each only once."""
    asked = [each for each in told if each.question]
    for name, window in windows.items():
        for index, each in enumerate(asked):
            heading = each.question if index < 2 else ""  # a slide has room to list two
            yield Probe(questioned(window, each.question), each.answer, name, heading, name)
