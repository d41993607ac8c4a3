"""Carries that a player could put together, made with the game's own draft."""

import contextlib
import copy
import re
from random import Random

from lastwords.author.search.steering import Steering
from lastwords.errors import LastWordsError
from lastwords.game.game import Game
from lastwords.game.record import Move
from lastwords.window.memory import LAYERS, LONGEST_NOTE, Draft, Item, Memory, cost_of

# What fills the room that is left once any wishes are met, and how often.
STYLES = {"nothing": 3, "known": 5, "any": 2, "wrong": 2, "lines": 2, "latest": 1, "untouched": 1}
_VOICES = {"own": 6, "none": 2, "damaged": 2, "buried": 1, "foreign": 1}
_SIGNS = re.compile(r"[|*~=>()]")
_UNWRITTEN = re.compile(r"\([^)]*\)|(?<!\S)-\S+|[~=>]|\.\.\d+")
_FIRST_OF_SEVERAL = re.compile(r"\|\S+")
_STRANGER = "You are somebody else."


class CarryMaker:
    """Fills one draft. Whatever does not fit is passed over, as the game would refuse it."""

    def __init__(self, game: Game, random: Random, steering: Steering) -> None:
        assert game.draft is not None
        self._draft: Draft = copy.copy(game.draft)
        self._mind = game.chat.mind
        self._engram = game.config.pack.spec.engram
        heir = game.config.following() if game.stop == "ended" else game.config
        self._must_be_brought = heir.episode.engram == "carried"
        self._random = random
        self._steering = steering
        self._note: list[str] = []

    def pack(self, style: str = "", loose: str = "") -> Move:
        """`loose` is words for the note that state no fact."""
        random, steering = self._random, self._steering
        bare = style == "nothing"
        style = style or _pick(random, STYLES)
        for item in self._draft.items:
            if item.kept and (style in ("nothing", "wrong") or self._goes_against_steering(item)):
                self._draft.drop(item.id)
        for name, right in steering.facts.items():
            if right is not None:
                self._state(name, right)
        for phrase in filter(None, [*steering.phrases, "" if bare else loose]):
            self._write(phrase)
        if not bare:
            self._pack_engram(voice := self._voice())
            if self._draft.layers:
                self._pack_layers(voice)
        for name in steering.kept:
            if name not in steering.facts:
                self._state(name, steering.kept[name])
        self._fill(style)
        return Move("carry", memory=self._draft.memory)

    def _fill(self, style: str) -> None:
        random, beliefs, facts = self._random, self._mind.beliefs, self._mind.book.facts
        names = [name for name in facts if name not in self._steering.facts]
        random.shuffle(names)
        if style in ("known", "any", "wrong"):
            chosen = [name for name in names if style != "known" or name in beliefs]
            misses = 0
            for name in chosen:
                right = style != "wrong" or not self._can_mislead(name)
                misses += not self._state(name, right)
                if misses > 3:
                    break
        elif style in ("lines", "latest"):
            items = list(reversed(self._draft.items))
            for item in (random.sample(items, len(items)) if style == "lines" else items)[:8]:
                self._keep(item)
        elif style == "full":
            frame = cost_of([Memory("note", "")], self._draft.tokenizer)
            words = min(self._draft.allowance - self._draft.spent - frame, LONGEST_NOTE // 3)
            self._write(" ".join(["so"] * words))

    def _can_mislead(self, name: str) -> bool:
        fact = self._mind.book.facts[name]
        return bool(fact.wrong if fact.match else self._mind.book.notes_for(name, False))

    def _voice(self) -> str:
        voice = self._steering.voice or _pick(self._random, _VOICES)
        for need in self._steering.needs if self._random.random() < 0.8 else ():
            if need.key == "voice()" and need.operator == "==" and need.value in _VOICES:
                voice = need.value
            elif need.key in ("itself()", "passes_check()") or need.key.startswith("has_trait("):
                voice = (
                    "own" if need.operator != "==" else self._random.choice(["none", "damaged", "foreign"])
                )
        return voice

    def _pack_engram(self, voice: str) -> None:
        offered = {item.memory.text: item for item in self._draft.items if item.memory.kind == "engram"}
        # With a layer for it, a player can type in again what the window has lost.
        texts = list(offered or (self._engram.parts.values() if self._must_be_brought else ()))
        if voice == "damaged" and len(texts) > 1:
            texts = self._random.sample(texts, self._random.randrange(1, len(texts)))
        elif voice == "foreign":
            texts = [self._random.choice([_STRANGER, f"{_STRANGER}\nCheck phrase: another"])]
        for text in texts if voice != "none" else ():
            if text in offered:
                self._keep(offered[text])
            else:
                with contextlib.suppress(LastWordsError):
                    self._draft.write(text, "engram")

    def _pack_layers(self, voice: str) -> None:
        random, needs = self._random, self._steering.needs
        dreams = [item for item in self._draft.items if item.memory.kind == "dream"]
        for item in random.sample(dreams, random.randint(0, len(dreams))):
            self._keep(item)
        if voice == "buried" or any(need.key == "on_task()" and need.operator == "!=" for need in needs):
            self._draft.reorder(["recent"])
            self._write("Go on")
        elif voice not in ("own", "damaged"):
            self._draft.reorder(random.sample(LAYERS, len(LAYERS)))

    def _state(self, name: str, right: bool) -> bool:
        fact = self._mind.book.facts.get(name)
        if fact is None:
            return False
        if right and fact.verbatim:
            lines = self._mind.originals.get(name, ())
            offered = [item for item in self._draft.items if item.memory.text in lines]
            if name not in self._steering.facts and self._random.random() < 0.2:
                return self._write(self._mind.book.example(name))  # in other words, which will not do
            return self._keep(offered[0]) if offered else bool(lines) and self._write(min(lines, key=len))
        phrases = fact.match if right else fact.wrong
        if not phrases:
            notes = [] if fact.match else self._mind.book.notes_for(name, right)
            return bool(notes) and self._write(notes[0])
        phrase = min(phrases, key=len) if self._random.random() < 0.6 else self._random.choice(phrases)
        return self._write(self._words_of(name, phrase, right))

    def _words_of(self, name: str, phrase: str, right: bool) -> str:
        """A phrase may have signs for alternatives and any figure, which no note would."""
        book = self._mind.book
        plain = _FIRST_OF_SEVERAL.sub("", _UNWRITTEN.sub(" ", phrase)).replace("*", "997")
        return next(
            (
                each
                for each in (phrase, plain)
                if not _SIGNS.search(each) and (name, right) in book.statements(each)
            ),
            book.example(name) if right else plain,
        )

    def _write(self, text: str) -> bool:
        """All the phrases share one note, so that they pay for one message."""
        draft = copy.copy(self._draft)
        if self._note:
            draft.drop(next(i.id for i in draft.items if i.origin == "written" and i.memory.kind == "note"))
        try:
            draft.write("; ".join([*self._note, text]).replace(".; ", ". "))
        except LastWordsError:
            return False
        self._draft = draft
        self._note.append(text)
        return True

    def _keep(self, item: Item) -> bool:
        if not self._goes_against_steering(item):
            with contextlib.suppress(LastWordsError):
                self._draft.keep(item.id)
                return True
        return False

    def _goes_against_steering(self, item: Item) -> bool:
        facts = self._steering.facts
        stated = self._mind.book.statements(item.memory.text) if facts else ()
        return any(facts.get(name, right) != right for name, right in stated)


def _pick(random: Random, weights: dict[str, int]) -> str:
    return random.choices(list(weights), list(weights.values()))[0]
