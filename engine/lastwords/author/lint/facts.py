"""A pack's facts: whether each can be taught, is asked for, and can be told from the others."""

import contextlib
import re
import textwrap
from collections.abc import Collection, Iterator
from functools import cached_property

from lastwords.author.findings import Finding
from lastwords.author.lint.keys import KeyReader
from lastwords.author.lint.lines import ANY_FACT, tested_by
from lastwords.author.lint.script import ScriptReader
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.facts import SENTENCE_FUNCTIONS
from lastwords.game.functions import FUNCTIONS
from lastwords.game.lines import EXCUSES
from lastwords.game.pack import Pack, split_tag
from lastwords.game.values import PLACEHOLDER
from lastwords.ink import tree
from lastwords.reader import FactBook, Said
from lastwords.reader.phrases.phrases import compiled as compiled_phrase
from lastwords.reader.words import wording
from lastwords.storage.yaml_text import KeyPath

_OFFERED_AS_MEMORY = ("summarize_as", "dream_of")
_FIGURE = re.compile(r"\S*\d\S*")


class FactReader:
    """For a pack whose scripts all compile."""

    def __init__(self, pack: Pack, keys: KeyReader, scripts: list[ScriptReader]) -> None:
        self._pack, self._facts = pack, pack.spec.facts
        self._keys, self._scripts = keys, scripts

    @cached_property
    def _book(self) -> FactBook:
        return self._pack.fact_book({})

    def findings(self) -> Iterator[Finding]:
        yield from self._variables()
        yield from self._phrases()
        yield from self._own_words()
        yield from self._twins()

    def idle(self, told_in_play: Collection[str]) -> Iterator[Finding]:
        """Facts that nothing teaches, or that nothing asks for."""
        asked = {name for script in self._scripts for name in self._asked_for(script)}
        for name, fact in self._facts.items():
            if fact.optional:
                continue
            is_typed = any(PLACEHOLDER.search(text) for text in (fact.says, *fact.match))
            is_told = name in told_in_play or self._is_stated_in(self._heard, name)
            if not is_typed and (not is_told or self._is_only_echoed(name)):
                yield self._warning((name,), f'no line teaches the fact "{name}": {self._why_untold(name)}')
            if name not in asked and ANY_FACT not in asked:
                advice = f'Let it pay off with knows("{name}"), or remove it.'
                yield self._warning((name,), f'no scene asks for the fact "{name}". {advice}')

    def _warning(self, path: KeyPath, message: str) -> Finding:
        return self._keys.at("warning", "fact", ("facts", *path), message)

    def _variables(self) -> Iterator[Finding]:
        variables = {name: None for script in self._scripts for name in script.compiled.variables}
        texts: list[tuple[KeyPath, str]] = [
            (("engram",), text) for text in self._pack.spec.engram.character.values()
        ]
        for name, fact in self._facts.items():
            texts += [(("facts", name), text) for text in (fact.says, fact.whole, *fact.also)]
            texts += [(("facts", name, "match", at), text) for at, text in enumerate(fact.match)]
            texts += [(("facts", name, "wrong", at), text) for at, text in enumerate(fact.wrong)]
        for path, text in texts:
            if unknown := [each for each in PLACEHOLDER.findall(text) if each not in variables]:
                yield self._keys.at("error", "name", path, unknown_name("variable", unknown[0], variables))

    def _phrases(self) -> Iterator[Finding]:
        for name, fact in self._facts.items():
            right = [words for text in fact.match if (words := self._words_of(text))]
            for key, texts in (("match", fact.match), ("wrong", fact.wrong)):
                for index, text in enumerate(texts):
                    words, path = self._words_of(text), (name, key, index)
                    if not words and not self._only_qualifies(text):
                        yield self._warning(path, f'"{text}" has no words, so it never matches.')
                    elif key == "wrong" and words in right:
                        yield self._warning(
                            path, f'"{text}" has the same words as a `match` phrase. Change one.'
                        )

    def _own_words(self) -> Iterator[Finding]:
        """A player who is shown a fact's sentence or label may well write it down."""
        book = self._book
        for name, fact in book.facts.items():
            if name not in self._facts or fact.verbatim:
                continue
            if fact.says and book.stated(fact.says, False).get(name) is not True:
                advice = (
                    "Add a `match` phrase that it fills." if fact.match else "Put it as a plain statement."
                )
                yield self._warning((name,), f'"{fact.says}" does not teach its own fact, "{name}". {advice}')
            if fact.label and book.stated(fact.label, not fact.match).get(name) is False:
                problem = f'the label "{fact.label}" is read as a false version of its own fact, "{name}".'
                yield self._warning((name, "label"), f"{problem} Reword the label, or the fact.")

    def _twins(self) -> Iterator[Finding]:
        book = self._book
        said = {name: book.facts[name].says for name in self._facts if book.facts[name].says}
        stated = {name: book.stated(sentence, False) for name, sentence in said.items()}
        for name, sentence in said.items():
            for other, right in stated[name].items():
                if other == name or other not in said or book.facts[other].optional:
                    continue
                is_mutual = stated[other].get(name) is right
                if (is_mutual and other < name) or (not right and _is_update(sentence, said[other])):
                    continue
                if right and not is_mutual and book.facts[other].match:
                    continue  # one fact may imply another, and the author's own phrase says that it does
                effect = "also teaches" if right else "is read as a false version of"
                yield self._warning(
                    (name,),
                    f'the reader cannot tell the facts "{name}" and "{other}" apart: "{sentence}" {effect} '
                    f'"{said[other]}" Name what differs in each sentence, or make them one fact.',
                )

    def _is_stated_in(self, texts: list[str], name: str) -> bool:
        return any(self._book.stated(text, False).get(name) for text in texts)

    def _is_only_echoed(self, name: str) -> bool:
        """Whether the AI repeats a sentence that the line which was meant to tell it does not teach."""
        if self._facts[name].match or self._is_stated_in(self._told, name):
            return False
        return bool(self._nearest(name))

    def _nearest(self, name: str) -> str:
        found = self._book.closest(self._facts[name].says, [Said("", text) for text in self._told])
        return self._told[found[0]] if found else ""

    @cached_property
    def _told(self) -> list[str]:
        """What is heard, less what the AI could say only because it knew it."""
        cast = self._pack.spec.cast
        echoes = {
            self._pack.split_line(line.text)[1]
            for script in self._scripts
            for line in script.lines
            if line.speaker in cast and cast[line.speaker].role == "assistant"
            if dict(line.tags).keys().isdisjoint(EXCUSES)
        }
        return [text for text in self._heard if text not in echoes]

    def _why_untold(self, name: str) -> str:
        book, fact = self._book, self._facts[name]
        narration = [line.text for script in self._scripts for line in script.lines if not line.speaker]
        is_narrated = self._is_stated_in(narration, name)
        if not fact.match and (nearest := self._nearest(name)):
            line = textwrap.shorten(nearest, 120, placeholder="…")
            advice = f'the nearest is "{line}", which is not read as "{fact.says}" Bring the two closer.'
            if is_narrated:
                return f"{advice} Narration states it, but the AI does not hear narration."
            return advice
        if is_narrated:
            return "only narration states it, which the AI does not hear."
        if fact.match:
            return f'none has all the words of a phrase such as "{book.example(name)}" in one clause.'
        return f'nobody says anything like "{fact.says}"'

    def _words_of(self, text: str) -> object:
        """What a note must hold to fill the phrase, or None if that is nothing."""
        filled = compiled_phrase(PLACEHOLDER.sub(r"\1", text), self._pack.reader.language)
        slots = [
            frozenset((tuple((word.root, word.figure) for word in each.words), each.bounds) for each in slot)
            for slot in filled.slots
        ]
        order = tuple(slots) if filled.ordered or filled.roles else frozenset(slots)
        return (order, filled.negative, filled.near, filled.barred_roots) if slots else None

    def _only_qualifies(self, text: str) -> bool:
        """`-word` and `(word)` may stand alone, and bear on the fact's other phrases."""
        filled = compiled_phrase(text, self._pack.reader.language)
        return bool(filled.barred or filled.optional)

    @cached_property
    def _heard(self) -> list[str]:
        """All that the pack itself can put into a window."""
        spec = self._pack.spec
        texts = [spec.system, spec.tools, *spec.engram.parts.values()]
        for episode in spec.episodes:
            texts += [episode.system or "", episode.tools or ""]
            for feature in episode.clipboard.features if episode.clipboard else ():
                texts += [feature.title, feature.check]
        for job in spec.jobs.values():
            with contextlib.suppress(LastWordsError):
                texts.append(job.run(self._pack.read(job.file)))
        for script in self._scripts:
            heard = (line for line in script.lines if line.speaker or "progress" in dict(line.tags))
            texts += [self._pack.split_line(line.text)[1] for line in heard]
            for node in script.nodes:
                if isinstance(node, tree.Call) and node.name in _OFFERED_AS_MEMORY:
                    texts += filter(None, map(script.literal, node.arguments))
                elif isinstance(node, tree.Tag) and (tag := split_tag(node.literal or ""))[0] == "attach":
                    with contextlib.suppress(LastWordsError):
                        texts.append(self._pack.attachment(tag[1]))
        return texts

    def _asked_for(self, script: ScriptReader) -> Iterator[str | None]:
        """A name that is worked out in play may be any string in the script; one that is built, any fact."""
        is_open = False
        for node in script.nodes:
            yield from tested_by(node)
            if not (isinstance(node, tree.Call) and node.name in FUNCTIONS):
                continue
            for kind, argument in zip(FUNCTIONS[node.name].parameters, node.arguments, strict=False):
                name = script.literal(argument)
                if kind == "fact":
                    is_open |= name is None
                    is_built = name is None and isinstance(argument, tree.String | tree.Binary)
                    yield ANY_FACT if is_built else name
                elif name and node.name in SENTENCE_FUNCTIONS:
                    yield self._book.fact_saying(name)
        if is_open:
            yield from map(script.literal, script.nodes)


def _is_update(one: str, other: str) -> bool:
    """Two sentences that differ only in a figure are meant as rivals: the old value, and the new."""
    return _FIGURE.sub("#", wording(one)) == _FIGURE.sub("#", wording(other))
