"""`--plain`: append-only text, for screen readers and pipes."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from lastwords.catalogue import ENGLISH, Words
from lastwords.frontends import plain_reports
from lastwords.game import events
from lastwords.game.commands import help_for
from lastwords.game.view import Story
from lastwords.present import carry, choices, credits, happenings, status
from lastwords.present.emphasis import starred
from lastwords.present.phrases import listed, quoted, shortened, tokens
from lastwords.text import printable

_RECALLED = 12
_LONGEST_ITEM = 200


class PlainPrinter:
    """Lines are left for the terminal to wrap, so that a screen reader hears whole sentences."""

    def __init__(self, out: TextIO, save: Path, *, interactive: bool = False) -> None:
        self._out = out
        self._save = save
        self._interactive = interactive
        self._story: Story | None = None
        self._words = ENGLISH
        self._listed: events.Carry | None = None
        self._has_helped = False
        self._typed: list[events.Happening] = []
        self._last: events.Event | None = None

    def begin(self, story: Story, words: Words) -> None:
        if self._story is None and (byline := credits.byline(story, words)):
            self._write([f"{story.title} · {byline}"])
        self._story, self._words = story, words

    def recall(self, past: list[events.Happening]) -> None:
        skipped = max(0, len(past) - 1 - _RECALLED)
        self.show([past[0], events.Notice(self._words("plain.resuming")), *past[1 + skipped :]])

    def show(self, told: Iterable[events.Event]) -> None:
        last, told = None, list(told)
        is_asked_again = told == [self._last]
        for event in told:
            if isinstance(event, events.Line) and event.style == "say":
                self._typed.append(event)
            if isinstance(event, events.Carry) and is_asked_again:
                self._write(self._items(event.items))
            # After a preview the draft is as it was, and hearing it again would bury the answer.
            elif not (isinstance(last, events.Preview) and isinstance(event, events.Carry)):
                self._write(self._lines(event))
            self._last = last = event
        if self._interactive and isinstance(last, events.Prompt):
            self._out.write("> ")
        self._out.flush()

    def wait_for_model(self) -> None:
        self.show([events.Notice(self._words("plain.waiting"))])

    def _write(self, lines: Iterable[str]) -> None:
        self._out.write("".join(f"{printable(line)}\n" for line in lines))

    def _lines(self, event: events.Event) -> Iterable[str]:
        words = self._words
        if isinstance(event, events.Choices | events.Wake | events.Death | events.EpisodeStart):
            self._listed = None
        match event:
            case events.Line():
                return _line(event, words)
            case events.EpisodeStart():
                return ["", f"=== {happenings.over_title(event, self._story, words)}: {event.title} ===", ""]
            case events.Choices():
                return self._choices(event)
            case events.Carry():
                return self._carry(event)
            case events.Ask():
                return [words("plain.ask.default" if event.default else "plain.ask", default=event.default)]
            case events.Preview():
                return self._preview(event)
            case events.End():
                return plain_reports.ending(event, self._story, words)
        return plain_reports.report(event, words)

    def _choices(self, event: events.Choices) -> Iterator[str]:
        words = self._words
        yield ""
        yield status.room(event.used, event.budget, words)
        if event.last_chance:
            yield words("choice.last_chance", count=event.quicksave)
        if (bill := event.bill) and bill.cost and bill.replies and bill.in_play:
            yield f"{words('status.bill')}: {status.bill(bill, words)}"
        for number, choice in enumerate(event.choices, 1):
            price = choices.price(choice, event, words).text
            if choice.fatal:
                price = words("plain.fatal", tokens=tokens(choice.tokens, words), reason=choice.fatal_reason)
            elif warning := choices.warning(choice, event, words):
                price = f"{tokens(choice.tokens, words)}. {warning.text}"
            yield f"  {number}. {choice.text} ({price})"
        if event.quicksave is not None and not event.last_chance:  # where it is one of the choices
            yield f"  save: {words('offer.quicksave.yes', count=event.quicksave)}"
        if not self._has_helped:
            self._has_helped = True
            yield help_for(event, words)

    def _carry(self, event: events.Carry) -> Iterator[str]:
        """What is worth a look, once; after that, only what has changed. `lines` lists everything."""
        before, self._listed = self._listed, event
        return self._first_listing(event) if before is None else self._changes(before, event)

    def _first_listing(self, event: events.Carry) -> Iterator[str]:
        words = self._words
        yield ""
        yield words("plain.carry", path=self._save)
        worth_a_look = carry.worth_a_look(event, self._typed)
        shown = [item for item in event.items if item.kept or item.id in worth_a_look]
        yield from self._items(shown)
        if len(shown) < len(event.items):
            yield words("plain.more_lines", count=len(event.items))
        yield self._allowance(event.spent, event.allowance)
        if carry.is_layered(event):
            yield f"{self._order(event)} {words('plain.order')}"
        yield from self._facts(event.facts, carry.unkept_verbatim(event))
        if event.facts is None and self._has_facts:
            yield words("plain.assist")
        yield help_for(event, words)

    def _changes(self, before: events.Carry, event: events.Carry) -> Iterator[str]:
        kept = [item for item in event.items if item.kept]
        yield from self._items(item for item in kept if item not in before.items)
        if kept:
            yield self._words("plain.kept_now", numbers=", ".join(str(item.id) for item in kept))
        yield self._allowance(event.spent, event.allowance)
        if carry.is_layered(event) and (event.order != before.order or not carry.is_layered(before)):
            yield self._order(event)
        verbatim = carry.unkept_verbatim(event)
        yield from self._facts(event.facts, verbatim if verbatim != carry.unkept_verbatim(before) else ())

    def _order(self, event: events.Carry) -> str:
        return f"{self._words('carry.order')}: {', '.join(event.order)}."

    def _items(self, items: Iterable[events.CarryItem]) -> Iterator[str]:
        words = self._words
        for item in items:
            kept = f"{words('plain.kept')} " if item.kept else ""
            said = f"{carry.name_of(item, words)}: {shortened(item.text, _LONGEST_ITEM)}"
            yield f"  {item.id}. {kept}{said} ({tokens(item.tokens, words)})"
            yield from (f"      {words('reading.verbatim', label=label)}" for label in item.verbatim)
            yield from self._reading(item.parts if item.kept else ())

    def _preview(self, event: events.Preview) -> Iterator[str]:
        words = self._words
        yield words("plain.preview", tokens=tokens(event.tokens, words))
        if event.uses_repeat:
            yield words("plain.uses_repeat")
        yield from self._reading(event.parts)
        yield from self._facts(event.facts, ())
        yield from filter(None, [event.refusal])

    def _allowance(self, spent: int, allowance: int) -> str:
        return self._words("plain.allowance", spent=spent, allowance=allowance, left=allowance - spent)

    @property
    def _has_facts(self) -> bool:
        return self._story is not None and self._story.has_facts

    def _reading(self, parts: tuple[events.NotePart, ...]) -> Iterator[str]:
        for text, verdicts in carry.reading(parts, self._words) if self._has_facts else ():
            yield f"      {quoted(text, self._words)}: {'; '.join(each.text for each in verdicts)}"

    def _facts(self, draft: events.DraftFacts | None, verbatim: Sequence[str]) -> Iterator[str]:
        if draft and not draft.holds:
            yield self._words("carry.knows_nothing")
        for each in carry.facts(draft, verbatim, self._words):
            yield from listed(each.title, each.labels)


def _line(line: events.Line, words: Words) -> list[str]:
    if line.speaker is None:
        return ["", line.text, ""] if line.style == "poem" else [starred(line)]
    price = f"({line.tokens})" if line.tokens else ""
    speaker = " ".join(filter(None, [line.speaker, happenings.aside(line, words), price]))
    cut = f" {words('plain.cut')}" if line.cut else ""
    return [f"{speaker}: {starred(line).rstrip()}{cut}"]
