"""The carry: what the player puts together for the next life, and what it costs."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

import msgspec

from lastwords.catalogue import ENGLISH, Words
from lastwords.errors import Refused
from lastwords.reader.words import is_english_figure, sentences
from lastwords.text import normalized, printable, tidy
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message, Role, message

Layer = Literal["engram", "dream", "recent"]
MemoryKind = Literal["line", "note", "engram", "dream"]
Origin = Literal["carried", "said", "jotted", "offered", "written"]

LAYERS: tuple[Layer, ...] = ("engram", "dream", "recent")
LONGEST_NOTE = 20_000

_FIGURE_OR_WORD = re.compile(r"\d+(?:[.,:x×]\d+)*(?:st|nd|rd|th)?|[^\W\d_]+")
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\ufeff]")


class Memory(msgspec.Struct, frozen=True):
    """One message that the next life wakes with. `typed` marks the player's words; a note needs no mark."""

    kind: MemoryKind
    text: str
    role: Role = "system"
    speaker: str = ""
    typed: bool = False

    @property
    def layer(self) -> Layer:
        return "engram" if self.kind == "engram" else "dream" if self.kind == "dream" else "recent"

    def as_message(self, tokenizer: Tokenizer) -> Message:
        text = blur(self.text) if self.kind == "dream" else self.text
        typed = self.typed or self.kind == "note"
        return message(
            tokenizer, self.role, text, segment="carried", kind=self.kind, speaker=self.speaker, typed=typed
        )


class Item(msgspec.Struct, frozen=True):
    id: int
    memory: Memory
    tokens: int
    origin: Origin
    kept: bool = False


def blur(text: str, is_figure: Callable[[str], bool] = is_english_figure, some: str = "some") -> str:
    """A dream keeps the sense and loses the figures. "One" and "first" are seldom figures, and stay."""
    text = normalized(normalized(_INVISIBLE.sub("", text), "NFKD"), "NFC")  # ⁸ and ⑧ are figures too

    def vague(match: re.Match[str]) -> str:
        if not is_figure(match.group()):
            return match.group()
        after, before = text[match.end() : match.end() + 1], text[: match.start()][-1:]
        return f"{' ' if before.isalpha() else ''}{some}{' ' if after.isalpha() else ''}"

    return re.sub(rf"\b({re.escape(some)})(?:[ -]\1)+\b", r"\1", _FIGURE_OR_WORD.sub(vague, text))


def cost_of(memories: Iterable[Memory], tokenizer: Tokenizer) -> int:
    return sum(memory.as_message(tokenizer).cost for memory in memories)


def clean_note(text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise Refused("too_long", length=len(text), most=LONGEST_NOTE)
    return printable(tidy(text)).strip()


def memories_in(each: Message) -> list[Memory]:
    """A message as things to keep: itself, or each sentence of a dream."""
    if each.kind == "dream":
        return [Memory("dream", sentence, typed=each.typed) for sentence in sentences(each.content)]
    if each.kind in ("engram", "note"):
        return [Memory(each.kind, each.content, typed=each.typed and each.kind != "note")]
    return [Memory("line", each.content, each.role, each.speaker, each.typed)]


class Draft:
    """A carry in the making. `spent <= allowance`, always: a change that would pass it is refused."""

    def __init__(
        self,
        tokenizer: Tokenizer,
        allowance: int,
        offers: Iterable[tuple[Memory, Origin]],
        layers: Sequence[Layer] = (),
        words: Words = ENGLISH,
        blurred: Callable[[str], str] = blur,
    ) -> None:
        self._words = words
        self._blurred = blurred
        self.tokenizer = tokenizer
        self.allowance = allowance
        self.layers = tuple(layers)
        self.order = LAYERS
        self.items = tuple(self._item(number, *offer) for number, offer in enumerate(offers, 1))
        self.next_id = len(self.items) + 1
        for item in self.items:
            if item.origin == "jotted" and self._cost(self._marked(item, True)) <= allowance:
                self.keep(item.id)

    @property
    def memory(self) -> tuple[Memory, ...]:
        return self._memory(self.items)

    @property
    def spent(self) -> int:
        return self._cost(self.items)

    @property
    def load_order(self) -> tuple[Layer, ...]:
        """`order`, without the layers that this carry lacks."""
        return tuple(layer for layer in self.order if layer in self.layers or layer == "recent")

    def item(self, number: int) -> Item:
        for item in self.items:
            if item.id == number:
                return item
        raise Refused("no_such_item", number=number)

    def price(self, item: Item) -> int:
        """What keeping it adds, or dropping it saves. A dream's only sentence pays for the dream's frame."""
        if item.memory.kind != "dream":
            return item.tokens
        return abs(self._cost(self._marked(item, not item.kept)) - self.spent)

    def keep(self, number: int) -> None:
        self._commit(self._marked(self.item(number), True))

    def drop(self, number: int) -> None:
        item = self.item(number)
        if item.origin == "written":
            self.items = tuple(each for each in self.items if each is not item)
        else:
            self.items = self._marked(item, False)

    def write(self, text: str, kind: MemoryKind = "note") -> None:
        if kind != "note" and kind not in self.layers:
            raise Refused("no_such_layer", kind=self._words(f"kind.{kind}"))
        if self._is_empty(text, kind):
            raise Refused("empty_note", kind=self._words(f"kind.{kind}"))
        self._commit(self._written(text, kind))
        self.next_id += 1

    def memory_with(self, text: str, kind: MemoryKind = "note") -> tuple[Memory, ...]:
        """What would be carried if this were written too, whether or not it fits."""
        return self._memory(self._written(text, kind)) if not self._is_empty(text, kind) else self.memory

    def reorder(self, first: Sequence[str]) -> None:
        if not self.layers:
            raise Refused("no_layers")
        if not first or not set(first) <= set(LAYERS):
            raise Refused("bad_order", layers=" ".join(LAYERS))
        self.order = tuple(sorted(LAYERS, key=[*first, *LAYERS].index))

    def _is_empty(self, text: str, kind: MemoryKind) -> bool:
        return not (blur(clean_note(text)).strip() if kind == "dream" else clean_note(text))

    def _item(self, number: int, memory: Memory, origin: Origin) -> Item:
        if memory.kind != "dream":
            return Item(number, memory, memory.as_message(self.tokenizer).cost, origin)
        # The sentences of a dream share one message, so none pays for a frame of its own.
        text = self._blurred(memory.text)
        return Item(number, Memory("dream", text, typed=memory.typed), self.tokenizer.count(text), origin)

    def _marked(self, item: Item, kept: bool) -> tuple[Item, ...]:
        return tuple(
            msgspec.structs.replace(each, kept=kept) if each is item else each for each in self.items
        )

    def _written(self, text: str, kind: MemoryKind) -> tuple[Item, ...]:
        item = self._item(self.next_id, Memory(kind, clean_note(text), typed=kind != "note"), "written")
        return (*self.items, msgspec.structs.replace(item, kept=True))

    def _memory(self, items: Sequence[Item]) -> tuple[Memory, ...]:
        kept = [item.memory for item in items if item.kept]
        whole = [memory for memory in kept if memory.kind != "dream"]
        if dreams := [memory for memory in kept if memory.kind == "dream"]:
            text = " ".join(_as_sentence(memory.text) for memory in dreams)
            whole.append(Memory("dream", text, typed=any(memory.typed for memory in dreams)))
        return tuple(sorted(whole, key=lambda memory: self.order.index(memory.layer)))

    def _cost(self, items: Sequence[Item]) -> int:
        return cost_of(self._memory(items), self.tokenizer)

    def _commit(self, items: tuple[Item, ...]) -> None:
        wanted = self._cost(items)
        if wanted > self.allowance:
            raise Refused(
                "too_dear",
                cost=wanted - self.spent,
                left=self.allowance - self.spent,
                allowance=self.allowance,
            )
        self.items = items


def _as_sentence(text: str) -> str:
    """Without a stop, two sentences would run together into a clause that nobody wrote."""
    return f"{text}." if text[-1:].isalnum() else text
