"""`--plain`: append-only text, for screen readers and pipes."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from lastwords.game import events
from lastwords.game.commands import help_for
from lastwords.text import plural, printable
from lastwords.ui import wording

_RECALLED = 12
_LONGEST_ITEM = 200


class PlainPrinter:
    """Lines are left for the terminal to wrap, so that a screen reader hears whole sentences."""

    def __init__(self, out: TextIO, save: Path, *, interactive: bool = False) -> None:
        self._out = out
        self._save = save
        self._interactive = interactive
        self._has_listed = False
        self._has_helped = False

    def recall(self, happenings: list[events.Happening]) -> None:
        skipped = max(0, len(happenings) - 1 - _RECALLED)
        self.show([happenings[0], events.Notice("Resuming."), *happenings[1 + skipped :]])

    def show(self, told: Iterable[events.Event]) -> None:
        waits = False
        for event in told:
            self._out.write("".join(f"{printable(line)}\n" for line in self._lines(event)))
            waits = isinstance(event, events.Prompt)
        self._out.write("> " * (waits and self._interactive))
        self._out.flush()

    def _lines(self, event: events.Event) -> Iterable[str]:
        match event:
            case events.Line():
                return _line(event)
            case events.Choices():
                self._has_listed = False
                return self._choices(event)
            case events.Carry():
                return self._carry(event)
            case events.Ask():
                return [f"(Type your answer{f', or nothing for {event.default}' * bool(event.default)}.)"]
            case events.Wake():
                self._has_listed = False
                return ["", f"--- {wording.wake(event)} ---", ""]
        return _report(event)

    def _choices(self, event: events.Choices) -> Iterator[str]:
        yield ""
        gauge = wording.window(event.used, event.budget)
        yield gauge + f" Last chance: a quicksave carries {event.quicksave} tokens." * event.last_chance
        if event.bill and event.bill.cost and event.bill.replies:
            yield wording.bill(event.bill)
        for number, choice in enumerate(event.choices, 1):
            fatal = " or more, and that is more than is left" * choice.fatal
            yield f"  {number}. {choice.text} ({plural(choice.tokens, 'token')}{fatal})"
        if not self._has_helped:
            self._has_helped = True
            yield help_for(event)

    def _carry(self, event: events.Carry) -> Iterator[str]:
        """The whole list once; after that, only what is kept."""
        is_new, self._has_listed = not self._has_listed, True
        if is_new:
            yield ""
            yield f"Choose what the next one will know. It is saved in {self._save}."
        for item in event.items:
            if is_new or item.kept:
                label = item.speaker or (item.layer if item.layer != "recent" else "note")
                text = " ".join(item.text.split())
                text = text if len(text) <= _LONGEST_ITEM else f"{text[:_LONGEST_ITEM]}..."
                yield f"  {item.id}. {'(kept) ' * item.kept}{label}: {text} ({plural(item.tokens, 'token')})"
        left = event.allowance - event.spent
        yield f"Allowance: {event.spent} of {event.allowance} tokens spent, {left} left."
        if event.layers:
            yield f"Load order: {', '.join(event.order)}."
        if event.facts:
            yield from wording.draft_facts(event.facts)
        if is_new:
            yield help_for(event)


def _line(line: events.Line) -> list[str]:
    if line.speaker is None:
        return ["", line.text, ""] if line.style == "poem" else [line.text]
    speaker = line.speaker + {"repeat": " (again)", "jot": " (writing it down)"}.get(line.style or "", "")
    price = f" ({line.tokens})" if line.tokens else ""
    return [f"{speaker}{price}: {line.text.rstrip()}{' [cut off]' * line.cut}"]


def _report(event: events.Event) -> list[str]:
    match event:
        case events.EpisodeStart():
            return ["", f"=== Episode {event.number}: {event.title} ===", ""]
        case events.Death():
            return ["", wording.death(event), ""]
        case events.Compacted():
            return [f"[{line}]" for line in wording.receipt(event)]
        case events.JobChanged():
            return [f"[{wording.job(event)}]"]
        case events.FeatureChanged():
            return [f"[{wording.feature(event)}]"]
        case events.RoleChanged():
            return [f"[{wording.role(event)}]"]
        case events.End():
            name = (
                f": {event.title} ({event.ending})"
                if event.title
                else f": {event.ending}" * bool(event.ending)
            )
            return ["", f"=== The end{name} ===", *wording.credits(event)]
        case events.WindowShown():
            messages = (f"  {each.role} ({each.tokens}): {each.content.rstrip()}" for each in event.messages)
            return [f"The AI sees {event.used:,} of {event.budget:,} tokens:", *messages]
        case events.StatusShown():
            return wording.status(event)
        case events.Forgotten():
            lines = [
                f"  {each.id}. {each.speaker}: {each.text.rstrip()} ({each.tokens})" for each in event.lines
            ]
            hint = f"Type repeat and a line's number. Repeats left: {event.repeats}."
            return [*lines, hint] if lines else [wording.NOTHING_FORGOTTEN]
        case events.Error():
            return [event.message if event.fatal else f"Error: {event.message}"]
        case events.Notice():
            return [f"[{event.message}]"]
    return []
