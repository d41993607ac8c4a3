"""The gauges in words: a few for a strip, figures for a side panel, and whole sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.game.view import View
from lastwords.present import happenings
from lastwords.present.phrases import Phrase, Tone

_JOB_MARKS = {"running": "…", "pending": "…", "delivered": "✓", "completed": "✓", "orphaned": "×"}
_FEATURE_MARKS = {"pending": "[ ]", "in_progress": "[~]", "passed": "[✓]"}
_JOBS_LISTED = 5


class Figure(NamedTuple):
    name: Phrase
    value: str = ""


class Reading(NamedTuple):
    """One system that is in play."""

    name: str
    brief: Phrase
    figures: tuple[Figure, ...]


class Sentence(NamedTuple):
    heading: str
    text: str


def heat(used: int, budget: int) -> Tone:
    return "danger" if used * 100 >= budget * 92 else "amber" if used * 100 >= budget * 75 else ""


def room(used: int, budget: int, words: Words) -> str:
    return words("status.window.left", used=used, budget=budget, left=budget - used)


def readings(status: events.StatusShown, words: Words) -> Iterator[Reading]:
    """The most urgent first, since a strip may have no room for the last."""
    if compaction := status.compaction:
        if compaction.jam:
            brief = Phrase(words(f"status.compaction.{compaction.jam}"), "danger")
        else:
            told = words("status.compaction.brief", strategy=compaction.strategy, at=compaction.at)
            brief = Phrase(told, "quiet")
        yield Reading(words("status.compaction"), brief, (Figure(brief),))
    if len(status.windows) > 1:
        sizes = tuple(
            Figure(
                Phrase(words(f"agent.{agent}"), "", "›" if agent == status.role else " "), words.number(used)
            )
            for agent, used in status.windows.items()
        )
        brief = Phrase(words("status.windows.brief", role=words(f"agent.{status.role}")), "amber")
        yield Reading(words("status.windows"), brief, sizes)
    if status.gauge:
        yield _gauge(status.gauge, words)
    if status.jobs_in_play:
        yield _jobs(status, words)
    if status.features:
        yield _clipboard(status.features, words)
    if status.voice:
        voice = Phrase(words(f"status.voice.{status.voice}"), "quiet" if status.voice == "own" else "ember")
        brief = voice._replace(text=words("status.voice.brief", voice=voice.text))
        yield Reading(words("status.voice"), brief, (Figure(voice),))
    if status.bill.cost and status.bill.in_play:
        yield _bill(status.bill, words)


def sentences(status: events.StatusShown, words: Words) -> list[Sentence]:
    """The window, the bill, and each system that is in play."""
    segments = ", ".join(
        f"{words(f'segment.{name}')} {words.number(size)}" for name, size in status.segments.items()
    )
    told = {
        "window": words(
            "status.window.told", used=status.used, budget=status.budget, segments=segments, life=status.life
        ),
        "bill": f"{bill(status.bill, words)} {words('status.bill.why')}",
    }
    if gauge := status.gauge:
        error = words("status.gauge.error", estimate=gauge.estimate, off_by=f"{gauge.off_by:+}")
        told["gauge"] = words(
            "status.gauge.told",
            when=words(f"status.gauge.{'has' if gauge.warned else 'will'}", at=gauge.at),
            method=words(f"status.gauge.{gauge.method}"),
            error="" if gauge.method == "exact" else error,
        )
    if (compaction := status.compaction) and compaction.jam:
        told["compaction"] = words("status.compaction.jammed", reason=words(f"event.jam.{compaction.jam}"))
    elif compaction:
        told["compaction"] = words("status.compaction.told", strategy=compaction.strategy, at=compaction.at)
    if status.voice:
        told["voice"] = words(f"status.voice.{status.voice}") + "."
    if status.jobs:
        told["jobs"] = " ".join(f"{happenings.job(each, words)}." for each in status.jobs)
        told["time"] = words("screen.minutes", count=status.minutes) + "."
    if status.features:
        told["clipboard"] = "; ".join(happenings.feature(each, words) for each in status.features) + "."
    if len(status.windows) > 1:
        this = f" {words('status.windows.this')}"
        sizes = (
            f"{words(f'agent.{agent}')} {words.number(used)}{this if agent == status.role else ''}"
            for agent, used in status.windows.items()
        )
        told["windows"] = "; ".join(sizes) + "."
    if status.map:
        told["map"] = " ".join(status.map)
    return [Sentence(words(f"status.{name}"), text) for name, text in told.items()]


def in_full(view: View, past: Sequence[events.Happening], words: Words) -> list[Sentence]:
    """The `sentences`, then the episode's latest compaction and the repeats that are left."""
    told = sentences(view.status, words)
    if receipt := next((each for each in reversed(past) if isinstance(each, events.Compacted)), None):
        told.append(Sentence(words("status.receipt"), " ".join(happenings.receipt(receipt, words))))
    if view.repeats:
        told.append(Sentence(words("status.repeats"), words("status.repeats.told", count=view.repeats)))
    return told


def bill(status: events.BillStatus, words: Words) -> str:
    cost = words("status.bill.cost", cost=status.cost) if status.cost else ""
    return words("status.bill.told", last=status.last, reread=status.reread, cost=cost)


def _gauge(gauge: events.GaugeStatus, words: Words) -> Reading:
    tone: Tone = "amber" if gauge.warned else "quiet"
    told = words(f"status.gauge.{'warned' if gauge.warned else 'warns'}", at=gauge.at)
    figures = [Figure(Phrase(told, tone))]
    if gauge.method != "exact":
        off_by = f"{gauge.off_by:+}"
        told += f" {words('status.gauge.out', off_by=off_by)}"
        figures.append(Figure(Phrase(words("status.gauge.estimate")), words.number(gauge.estimate)))
        figures.append(Figure(Phrase(words("status.gauge.off_by"), "ember"), f"{off_by}%"))
    return Reading(words("status.gauge.side"), Phrase(told, tone), tuple(figures))


def _jobs(status: events.StatusShown, words: Words) -> Reading:
    figures = [
        Figure(
            Phrase(job.name, "danger" if job.state == "orphaned" else "quiet", _JOB_MARKS[job.state]),
            words(f"status.job.{job.state}"),
        )
        for job in status.jobs[-_JOBS_LISTED:]
    ]
    last = figures[-1]
    brief = Phrase(words("status.job.brief", name=last.name.text, state=last.value), last.name.tone)
    time = Figure(Phrase(words("status.time")), words("screen.minutes", count=status.minutes))
    return Reading(words("status.jobs"), brief, (*figures, time))


def _clipboard(features: tuple[events.FeatureChanged, ...], words: Words) -> Reading:
    figures = tuple(
        Figure(
            Phrase(
                each.title or each.id, "good" if each.status == "passed" else "", _FEATURE_MARKS[each.status]
            )
        )
        for each in features
    )
    passed = sum(each.status == "passed" for each in features)
    brief = Phrase(words("status.clipboard.brief", passed=passed, count=len(features)), "quiet")
    return Reading(words("status.clipboard"), brief, figures)


def _bill(status: events.BillStatus, words: Words) -> Reading:
    values = {"last": words.number(status.last), "reread": words.number(status.reread), "paid": status.cost}
    figures = tuple(
        Figure(Phrase(words(f"status.bill.{name}")), value or "") for name, value in values.items()
    )
    brief = Phrase(words("status.bill.brief", cost=status.cost, reread=status.reread), "quiet")
    return Reading(words("status.bill.side"), brief, figures)
