"""What the story asked of the AI, and what answered. A script asks by tagging a consequence."""

import re

from msgspec.structs import replace

from lastwords.errors import LastWordsError, unknown_name
from lastwords.game import quoting
from lastwords.game.chat import Chat
from lastwords.game.events import FactTest
from lastwords.window.character import holders


def names_tested(value: str) -> list[str]:
    """Those in a `# test:` tag. An order's name is its sentence, which stands in quotes."""
    return [quoted or bare for quoted, bare in re.findall(r'"([^"]+)"|([^\s,]+)', value)]


def record_tests(chat: Chat, names: list[str], consequence: str, points: str) -> None:
    """Read from the window as it is, before the line that shows the consequence enters it."""
    if not (points.isdecimal() and len(points) < 10):
        raise LastWordsError(f'`# points:` needs a whole number, and was given "{points[:40]}".')
    for name in names:
        test = replace(_tested(chat, name), consequence=consequence, worth=int(points), life=chat.ledger.life)
        if test.outcome == "held":
            test = replace(test, points=test.worth)
        chat.tests += (test,)
        add_points(chat, test.points)


def add_points(chat: Chat, points: int) -> None:
    chat.ledger = replace(chat.ledger, score=max(0, chat.ledger.score + points))


def _tested(chat: Chat, name: str) -> FactTest:
    mind, traits = chat.mind, chat.book.engram.parts
    if name in mind.book.facts:
        belief = mind.beliefs.get(name)
        if belief is None:
            return FactTest(name, mind.book.label(name), "lost", None, "")
        text, source, _ = quoting.stating(mind, name, mind.window.messages)
        assert source != "window"  # one statement has one source
        return FactTest(name, mind.book.label(name), "held" if belief else "wrong", text, "", source)
    if name not in traits:
        raise LastWordsError(f"`# test:`: {unknown_name('fact', name, [*mind.book.facts, *traits])}")
    if name not in (held := holders(mind)):
        return FactTest(name, traits[name], "lost", None, "")
    first = held[name][0]
    parts = (part.text for part in mind.book.parts(first.content, typed=first.typed) if name in part.traits)
    text = quoting.shortened(next(parts, first.content))
    return FactTest(name, traits[name], "held", text, "", quoting.source_of(first))
