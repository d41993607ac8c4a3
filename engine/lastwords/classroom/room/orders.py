"""All that the teacher can ask for. The terminal, plain text and the browser each turn keys into these."""

from typing import Literal

import msgspec

from lastwords.classroom.counting import counted_page
from lastwords.classroom.marks import Verdict
from lastwords.classroom.room.entries import Shared
from lastwords.classroom.room.host import Host

MORE_SECONDS = 30

Verb = Literal[
    "next", "back", "go", "lesson", "extras", "doorway", "address", "episode", "reopen", "more_time", "end",
    "count", "uncount", "guess", "words", "budget", "scale", "reset", "ask_again", "choose",
    "pair", "show_note", "show_names", "overrule", "exclude", "share",
]  # fmt: skip


class Order(msgspec.Struct, frozen=True):
    """`number` is a place in the deck, a note's number, or a direction.

    Words that are a draft are still being typed, and are not yet put to a live model.
    """

    verb: Verb
    text: str = ""
    number: int = 0
    on: bool = True
    verdict: Verdict = "held"
    names: dict[int, str] = {}
    is_draft: bool = False


def obey(host: Host, order: Order) -> None:
    """From any thread."""
    with host.lock:
        try:
            _obey(host, order)
        finally:
            host.sync()


def _obey(host: Host, order: Order) -> None:
    room, text = host.room, order.text
    match order.verb:
        case "next" | "back":
            host.step(1 if order.verb == "next" else -1)
        case "go":
            host.go_to(order.number)
        case "extras":
            host.deck.extras = order.on
        case "doorway":
            host.shows_doorway, host.counting = order.on and host.has_phones, None
        case "address":
            host.doorway = host.doorway.turned()
        case "episode":
            host.switch_episode()
            host.shows_doorway, host.counting = False, None
        case "reopen":
            host.reopen()
        case "more_time":
            host.add_time(MORE_SECONDS)
        case "end":
            host.ended.set()
        case "count":
            host.counting = counted_page(text)
        case "uncount":
            host.counting = None
        case "pair":
            room.pair(text)
        case "show_note":
            room.allow(order.number, order.on)
        case "show_names":
            room.allow_names(order.names)
        case "overrule":
            room.overrule(order.number, text, order.verdict)
        case "exclude":
            room.exclude(order.number, order.on)
        case "share":
            room.record(Shared())
        case _:
            _change(host, order)
            host.shows_doorway = False


def _change(host: Host, order: Order) -> None:
    """The lesson or the story."""
    deck = host.deck
    match order.verb:
        case "words" if host.episode:
            host.episode.write(order.text)
        case "choose" if host.episode:
            host.episode.choose(order.text)
        case "lesson":
            deck.open(order.text)
        case "guess":
            deck.guess(order.text)
        case "words":
            deck.change(words=order.text)
            deck.turn_to_words()
        case "budget":
            deck.change(budget=order.text)
        case "scale":
            deck.scale_budget(order.number)
        case "reset":
            deck.reset()
    if not order.is_draft:
        deck.examine(retry=order.verb == "ask_again")
