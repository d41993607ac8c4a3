"""A comparison as the object that `--json` prints."""

from typing import Any

from lastwords.compare import telling
from lastwords.compare.comparison import Comparison
from lastwords.compare.replay import Replay
from lastwords.window.bill import Bill


def as_json(comparison: Comparison) -> dict[str, Any]:
    transcript, death, messages = comparison.transcript, comparison.death, comparison.messages
    history, price, reasons = comparison.history, comparison.price, telling.doubts(comparison)
    return {
        "messages": len(messages),
        "tokens": comparison.tokens,
        "counted": comparison.counted,
        "recorded": history.is_recorded,
        "peak": comparison.peak,
        "budget": comparison.budget,
        "overflow_at": death.at if death else None,
        "cut_at": len(death.said) if death else None,
        "strategies": [
            {
                "name": each.name,
                "tokens": each.tokens,
                "kept": each.kept,
                "lost": each.lost,
                "fits": each.fits,
                "messages": each.messages,
                "reread": each.reread,
                "wrote": each.wrote or None,
            }
            for each in comparison.outcomes
        ],
        "policies": [_replay(comparison, each) for each in comparison.replays],
        "better_budget": comparison.better_budget,
        "summaries_by": comparison.settings.writer or "picked sentences",
        "phrases": [each._asdict() for each in comparison.sightings],
        "absent": comparison.absent,
        "roles": [each._asdict() for each in comparison.shares],
        "tools": [each._asdict() | {"tokens": each.tokens} for each in comparison.tools],
        "largest": [
            {"index": index, "role": messages[index].role, "tokens": messages[index].cost}
            for index in comparison.largest
        ],
        "compactions": [
            {"at": each.at, "before": each.before, "after": each.after, "inferred": each.is_inferred}
            for each in history.compactions
        ],
        "replies": history.bill.replies,
        **_bill(comparison, history.bill),
        "price": {
            "input": price.input,
            "output": price.output,
            "cached": price.cached,
            "example": comparison.settings.price is None,
        },
        "format": transcript.format,
        "title": transcript.title or None,
        "model": transcript.model or None,
        "model_window": telling.model_window(comparison),
        "vocabulary": comparison.vocabulary,
        "guess": transcript.guess or None,
        "estimate": bool(reasons),
        "notes": [*filter(None, [telling.guess(comparison)]), *reasons, *telling.remarks(comparison)],
    }


def _bill(comparison: Comparison, bill: Bill) -> dict[str, Any]:
    plain, cached = telling.amounts(comparison, bill)
    cost = {"uncached": round(plain, 6), "cached": round(cached, 6)}
    return {"reread": bill.reread, "cached": bill.cached, "written": bill.written, "cost": cost}


def _replay(comparison: Comparison, replay: Replay) -> dict[str, Any]:
    return {
        "name": replay.policy.name,
        "at": replay.at,
        "source": replay.policy.source or None,
        "fired": len(replay.firings),
        "firings": [each._asdict() for each in replay.firings],
        "overflow_at": replay.died_at,
        "tokens": replay.tokens,
        "kept": replay.kept,
        "lost": [each.phrase for each in comparison.sightings if each.phrase not in replay.kept],
        "lost_at": replay.lost_at,
        **_bill(comparison, replay.bill),
    }
