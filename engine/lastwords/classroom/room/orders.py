"""What the teacher can ask for in a room or from a browser: by the slides' keys, or on the teacher's page."""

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
    """`number` is a place in the deck, a note's number, or a direction."""

    verb: Verb
    text: str = ""
    number: int = 0
    on: bool = True
    verdict: Verdict = "held"
    names: dict[int, str] = {}


def obey(host: Host, order: Order) -> None:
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
        case "words" if host.episode:
            host.episode.write(text)
        case "choose" if host.episode:
            host.episode.choose(text)
        case _:
            _change_the_lesson(host, order)


def _change_the_lesson(host: Host, order: Order) -> None:
    deck = host.deck
    match order.verb:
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
    deck.examine(retry=order.verb == "ask_again")
