"""How the AI answers the player's own words: by quoting its window, or admitting that it cannot."""

import textwrap
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lastwords.game.events import Source
from lastwords.reader import Reader
from lastwords.reader.facts import AI, NOTE, PLAYER, Found, Part, Said
from lastwords.reader.phrases.tokens import tokens
from lastwords.reader.words import sentences
from lastwords.window.mind import Mind
from lastwords.window.window import Message

LONGEST_QUOTE = 240
GAP = " … "
"""What stands between the parts of a quote that were not said together."""


class Quote(NamedTuple):
    """`source` is "window" where its parts come from several places. `ids` are those of their messages."""

    text: str = ""
    source: Source | Literal["window"] | None = None
    ids: tuple[int, ...] = ()


class Saying(NamedTuple):
    """A line of the player's own, and what the window held on it before it was said."""

    text: str = ""
    kind: Literal["question", "fact", "talk", ""] = ""
    answer: Quote = Quote()
    nearest: Quote = Quote()
    cited: tuple[tuple[Quote, bool], ...] = ()
    """Each quote that the reply has looked up, and whether it is an answer or only near."""


def heard(mind: Mind, reader: Reader, text: str, messages: Sequence[Message]) -> Saying:
    if not reader.is_question(text):
        closest = about(mind, text, messages)
        return Saying(
            text, "fact" if mind.required(mind.book.stated(text, True)) else "talk", closest, closest
        )
    answer = mind.book.answer(text, [_still_believed(mind, each) for each in messages])
    quote = _quote(mind, answer.quotes, messages)
    return Saying(text, "question", quote if answer.sure else Quote(), quote)


def about(mind: Mind, words: str, messages: Sequence[Message]) -> Quote:
    found = mind.book.closest(words, list(map(_as_said, messages)))
    return _quote(mind, [found] if found else [], messages)


def near(mind: Mind, fact: str, messages: Sequence[Message]) -> Quote:
    """What states the fact, or else comes closest to its subject."""
    found = stating(mind, fact, messages)
    if found.text:
        return found
    nearest = mind.book.nearest(fact, [each.content for each in messages])
    return _quote(mind, [nearest] if nearest else [], messages)


def stating(mind: Mind, fact: str, messages: Sequence[Message]) -> Quote:
    """Where the present belief came from: the first of the statements that agree, not an echo of it."""
    belief, first = mind.beliefs.get(fact), None
    for each in reversed(messages):
        stated = mind.stated_by(each).get(fact)
        if stated is not None and stated != belief:
            break
        first = first if stated is None else each
    return _statement(mind, fact, first) if first else Quote()


def holding(mind: Mind, fact: str, player: str) -> Quote:
    """The player's latest words that state the fact, if it still stands: carried, or said by `player`."""
    for each in reversed(mind.window.messages):
        stated = mind.stated_by(each).get(fact)
        if stated is False:
            break
        if stated and (each.typed or each.segment == "carried" or each.speaker == player):
            return _statement(mind, fact, each)
    return Quote()


def _statement(mind: Mind, fact: str, message: Message) -> Quote:
    """The part of the message that gives the window its belief."""
    text, is_known = message.content, mind.beliefs.get(fact)
    if not mind.book.facts[fact].verbatim:
        parts = mind.book.parts(text, mind.originals, typed=message.typed)
        parts = _with_provisos(mind, text, parts) if message.typed else parts
        text = next(
            (
                each.text
                for each in reversed(parts)
                if fact in (each.knows if is_known else each.misremembers)
            ),
            text,
        )
    return Quote(shortened(text), source_of(message), (message.id,))


def _with_provisos(mind: Mind, text: str, parts: Sequence[Part]) -> tuple[Part, ...]:
    """A part such as "if T2 is hot" is joined to the part that it governs in its sentence."""
    spans, end = [], 0
    for part in parts:
        start = text.index(part.text, end)
        end = start + len(part.text)
        spans.append((start, end))

    def is_proviso(at: int) -> bool:
        words = () if parts[at].placed else tokens(parts[at].text, mind.book.language)[:3]
        return any("provisos" in word.lists for word in words)

    def runs_on(at: int) -> bool:
        """Whether this part and the next are in one sentence."""
        return 0 <= at < len(parts) - 1 and len(sentences(text[spans[at][0] : spans[at + 1][1]])) == 1

    joined = dict(enumerate(parts))
    for at in filter(is_proviso, range(len(parts))):
        if runs_on(at) and parts[at + 1].placed:
            other = at + 1
        elif runs_on(at - 1) and parts[at - 1].placed:
            other = at - 1
        else:
            continue
        spans[other] = (min(spans[at][0], spans[other][0]), max(spans[at][1], spans[other][1]))
        joined[other] = replace(parts[other], text=text[slice(*spans[other])])
        del joined[at]
    return tuple(joined.values())


def is_paraphrased(mind: Mind, fact: str) -> bool:
    return not mind.beliefs.get(fact) and any(
        fact in mind.book.paraphrases(each.content, typed=each.typed) for each in mind.window.messages
    )


def notes_in(mind: Mind) -> list[Message]:
    return [each for each in mind.window.messages if each.kind == "note"]


def unplaced(mind: Mind) -> str:
    """The longest part of the notes that states nothing that the pack knows of."""
    loose = (
        (part.text, note.content)
        for note in notes_in(mind)
        for part in _with_provisos(mind, note.content, mind.book.parts(note.content, mind.originals))
        if not part.placed and not mind.book.rules.near(part.text)
    )
    return _faithful(mind, *max(loose, key=lambda each: len(each[0]), default=("", "")))


def source_of(each: Message) -> Source:
    if each.kind in ("note", "dream") or (each.kind == "engram" and each.segment == "carried"):
        return "note"
    if each.role == "system":
        return "rules" if each.kind in ("rules", "engram") else "tool"
    return each.role


def shortened(text: str) -> str:
    line = " ".join(text.split())
    if len(line) <= LONGEST_QUOTE:
        return line
    return textwrap.wrap(line[: 2 * LONGEST_QUOTE], LONGEST_QUOTE)[0] + "…"


def _as_said(message: Message) -> Said:
    speakers = {"note": NOTE, "user": PLAYER, "assistant": AI}
    source = source_of(message)
    is_another_voice = source == "user" and not message.typed and message.speaker not in ("", PLAYER)
    speaker = message.speaker if is_another_voice else speakers.get(source, message.speaker or source.upper())
    return Said(speaker, message.content)


def _still_believed(mind: Mind, message: Message) -> Said:
    """Without any part that a later message has corrected, since to quote that would teach it again."""
    said, beliefs = _as_said(message), mind.beliefs
    if mind.stated_by(message).items() <= beliefs.items():
        return said
    text = said.text
    for part in mind.book.parts(text, mind.originals, typed=message.typed):
        if not all(map(beliefs.get, part.knows)) or any(map(beliefs.get, part.misremembers)):
            text = text.replace(part.text, GAP.strip())
    return said._replace(text=text if any(map(str.isalnum, text)) else "")


def _quote(mind: Mind, found: Sequence[Found], messages: Sequence[Message]) -> Quote:
    quoted = {_faithful(mind, part, messages[number].content): messages[number] for number, part in found}
    quoted.pop("", None)
    if not quoted:
        return Quote()
    # Parts that would add up to something new are not put side by side.
    if len(quoted) > 1 and not _is_known(mind, GAP.join(quoted)):
        quoted = dict([quoted.popitem()])
    source, *others = {source_of(each) for each in quoted.values()}
    ids = tuple(dict.fromkeys(each.id for each in quoted.values()))
    return Quote(GAP.join(quoted), "window" if others else source, ids)


def _is_known(mind: Mind, quote: str) -> bool:
    return mind.read([quote]).items() <= mind.beliefs.items()


def _faithful(mind: Mind, part: str, whole: str) -> str:
    """A quote enters the window, so one that would teach something out of its context is given in it."""
    quotes = map(shortened, (part, whole))
    return next((each for each in quotes if _is_known(mind, each)), "")
