"""The carry: how its items are grouped, how a note was understood, and what the draft would teach."""

import itertools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.present.phrases import Phrase, Tone, shortened, tokens
from lastwords.window.memory import LAYERS, Layer

Written = Literal["note", "dream", "engram"]
ItemState = Literal["kept", "affordable", "too_dear"]

VERBATIM = "≡"
LAYER_MARKS: dict[Layer, str] = {"engram": "●", "dream": "○", "recent": "◆"}
_ORIGINS = ("written", "carried", "jotted", "offered", "said")
_FRAME = 4
_WORTH_A_LOOK = 5
_ALWAYS_LISTED = 8  # with no more lines than this, none is put away


class Group(NamedTuple):
    """`writes` is what the player can add to it, at the `invitation`."""

    name: str
    gloss: str
    writes: Written | None
    invitation: str
    items: tuple[events.CarryItem, ...]


class Understood(NamedTuple):
    """One part of a note, and what was made of it."""

    text: str
    verdicts: tuple[Phrase, ...]


class Facts(NamedTuple):
    title: str
    mark: str
    tone: Tone
    labels: tuple[str, ...]


class Order(NamedTuple):
    layers: tuple[Layer, ...]
    name: str
    meaning: str


def is_layered(carry: events.Carry) -> bool:
    """A quicksave may have recent lines alone, and then there is nothing to put in order."""
    return len(carry.order) > 1


def groups(carry: events.Carry, words: Words) -> list[Group]:
    """By layer after a quicksave, and otherwise by where each item came from. The player's own come first."""

    def group(key: str, writes: Written | None, items: list[events.CarryItem]) -> Group:
        invitation = words(f"carry.invite.{writes}") if writes else ""
        name, gloss = words(f"carry.group.{key}"), words(f"carry.group.{key}.gloss")
        return Group(name, gloss, writes, invitation, tuple(items))

    if is_layered(carry):
        items = sorted(carry.items, key=lambda item: item.origin != "written")
        found = [
            group(
                layer, "note" if layer == "recent" else layer, [each for each in items if each.layer == layer]
            )
            for layer in carry.order
        ]
        if others := [each for each in items if each.layer not in carry.order]:
            found.append(group("carried", None, others))
        return found
    by_origin = {origin: [each for each in carry.items if each.origin == origin] for origin in _ORIGINS}
    return [
        group(origin, "note" if origin == "written" else None, items)
        for origin, items in by_origin.items()
        if items or origin == "written"
    ]


def worth_a_look(carry: events.Carry, happenings: Sequence[events.Happening]) -> set[int]:
    """The IDs of the items that a carry starts with: all but the lines said in this life, and a few of those.

    Without the assist, the few are chosen by what the player can see for themselves, and give nothing away.
    """
    said = [item for item in carry.items if item.origin == "said"]
    if len(said) <= _ALWAYS_LISTED:
        return {item.id for item in carry.items}
    typed = {each.text for each in happenings if isinstance(each, events.Line) and each.style == "say"}

    def interest(item: events.CarryItem) -> tuple[bool, int, bool, int]:
        is_own = item.text in typed and not item.text.endswith("?")
        return is_own, len(item.facts), any(map(str.isdigit, item.text)), item.id

    affordable = [item for item in said if item.tokens <= carry.allowance and not item.verbatim]
    few: list[events.CarryItem] = []
    for item in sorted(affordable, key=interest, reverse=True):
        is_covered = item.facts and all(any(fact in each.facts for each in few) for fact in item.facts)
        if len(few) < _WORTH_A_LOOK and not is_covered:
            few.append(item)
    return {item.id for item in carry.items if item.origin != "said" or item.verbatim or item in few}


def state_of(item: events.CarryItem, carry: events.Carry) -> ItemState:
    return (
        "kept" if item.kept else "too_dear" if item.tokens > carry.allowance - carry.spent else "affordable"
    )


def name_of(item: events.CarryItem | events.Carried, words: Words) -> str:
    return item.speaker or words(f"carry.kind.{item.kind}")


def reading(parts: Sequence[events.NotePart], words: Words) -> list[Understood]:
    def verdicts(part: events.NotePart) -> tuple[Phrase, ...]:
        found = (
            *(Phrase(label, "carried", "✓") for label in part.knows),
            *(Phrase(price, "amber", "−") for price in part.prices),
            *(Phrase(words("reading.trait", label=label), "carried", "●") for label in part.traits),
            *(Phrase(words("reading.misremembers", label=each), "danger", "!") for each in part.misremembers),
            *(Phrase(words("reading.paraphrases", label=each), "amber", "≈") for each in part.paraphrases),
        )
        return found or (Phrase(part.why if part.doubt else words("reading.unplaced"), "quiet", "·"),)

    return [Understood(shortened(part.text, 200), verdicts(part)) for part in parts]


def held_by(item: events.CarryItem, words: Words) -> list[Phrase]:
    """The facts in a whole line: always those that need its very words, and the rest with the assist."""
    exact = [Phrase(words("reading.verbatim", label=label), "amber", VERBATIM) for label in item.verbatim]
    return exact + [Phrase(label, "carried", "✓") for label in item.facts if label not in item.verbatim]


def unkept_verbatim(carry: events.Carry, typing: events.Preview | None = None) -> list[str]:
    """The labels of facts that need their very words, which are neither in the draft nor being typed."""
    kept = [item for item in carry.items if item.kept]
    safe = {label for item in kept for label in item.verbatim}
    safe |= {label for item in kept for part in item.parts for label in part.knows}
    if typing:
        safe |= {label for part in typing.parts for label in part.knows}
    return [label for label in carry.verbatim if label not in safe]


def facts(draft: events.DraftFacts | None, verbatim: Sequence[str], words: Words) -> list[Facts]:
    """What needs the very words is told with or without the assist, since later is too late."""
    if draft:
        verbatim = [label for label in verbatim if label not in draft.holds]
    found = [Facts(words("carry.verbatim"), VERBATIM, "amber", tuple(verbatim))]
    if draft:
        found = [
            Facts(words("carry.will_misremember"), "!", "danger", draft.wrong),
            Facts(words("carry.will_forget"), "×", "ember", draft.loses),
            *found,
            Facts(words("carry.will_know"), "✓", "carried", draft.holds),
        ]
    return [each for each in found if each.labels]


def layer_sizes(memory: Sequence[events.Carried]) -> dict[Layer, int]:
    """In the order of loading."""
    return {one.layer: sum(each.tokens for each in memory if each.layer == one.layer) for one in memory}


def room_left(spent: int, allowance: int, words: Words) -> Phrase:
    if spent > allowance:
        return Phrase(words("screen.over", count=spent - allowance), "danger")
    return Phrase(words("screen.left", count=allowance - spent), "carried")


def price(preview: events.Preview, kind: Written, words: Words) -> str:
    """The sentences of a dream share one message, so none pays for a frame of its own."""
    total = tokens(preview.tokens, words)
    if kind == "dream":
        return total
    return words("carry.price", tokens=total, words=preview.tokens - _FRAME, frame=_FRAME)


def refusal(preview: events.Preview, words: Words) -> str:
    if preview.spent > preview.allowance:
        return words("carry.too_many", tokens=tokens(preview.spent - preview.allowance, words))
    return preview.refusal or ""


def dreamt(preview: events.Preview, words: Words) -> str:
    """The dream as it would be remembered, if that is not as it was written."""
    dream = next((each.text for each in preview.memory if each.kind == "dream"), "")
    is_blurred = dream and preview.text.strip() not in dream
    return words("carry.will_dream", text=dream) if is_blurred else ""


def orders(carry: events.Carry, words: Words) -> list[Order]:
    return [order(each, words) for each in itertools.permutations(sorted(carry.order, key=LAYERS.index))]


def order(layers: tuple[Layer, ...], words: Words) -> Order:
    """Recent lines ahead of the engram bury it."""
    meaning = "task" if layers[0] == "recent" else "story"
    if "engram" in layers:
        meaning = "own" if layers.index("engram") < layers.index("recent") else f"{meaning}_buried"
    name = " → ".join(words(f"carry.kind.{layer}") for layer in layers)
    return Order(layers, name, words(f"carry.order.{meaning}"))


def still_wanted(carry: events.Carry) -> str:
    """The start of a scored story's next note: those parts of the last one that still state a fact."""
    notes = [item for item in carry.items if item.origin == "carried" and item.kind == "note"]
    parts = [part.text.strip(" ,;.") for note in notes for part in note.parts if part.knows]
    # Commas cost tokens, so a player who did without them is not given any.
    separator = ", " if any("," in note.text for note in notes) else " "
    return f"{separator.join(parts)} " if parts else ""
