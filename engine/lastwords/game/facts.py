"""A pack's facts as a game has them: those of story.yaml, and the sentences that its scripts ask about."""

import contextlib
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace

from lastwords.errors import LastWordsError
from lastwords.game.spec import StorySpec
from lastwords.game.values import PLACEHOLDER
from lastwords.ink.own_names import GAME_INCLUDE
from lastwords.reader import Fact
from lastwords.reader.engram import Engram
from lastwords.reader.phrases import phrases
from lastwords.reader.words import wording
from lastwords.text import printable

SENTENCE_FUNCTIONS = ("holds", "quote_holding", "said_holds")

COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_INCLUDED = re.compile(r"^[^\S\n]*INCLUDE[^\S\n]+(.*\S)", re.MULTILINE)
_SENTENCE = r'"((?:[^"{}\\\n]|\{\w+\})+)"'


def facts_of(spec: StorySpec, read: Callable[[str], str]) -> dict[str, Fact]:
    """A sentence that a script gives to `holds` is an optional fact, whose ID is the sentence.

    So each message is judged against it as it arrives, and the verdict is saved with the others.
    """
    facts = dict(spec.facts)
    declared = {wording(fact.says) for fact in facts.values()}
    for episode in spec.episodes:
        for sentence in _sentences_in("\n".join(_sources(episode.file, read))):
            if wording(sentence) not in declared:
                declared.add(wording(sentence))
                facts.setdefault(sentence, Fact(says=sentence, optional=True))
    return facts


def variables_in(facts: Mapping[str, Fact], engram: Engram) -> list[str]:
    texts = list(engram.character.values())
    for fact in facts.values():
        texts += [fact.says, fact.label, fact.whole, *fact.match, *fact.wrong, *fact.also]
    return sorted({name for text in texts for name in PLACEHOLDER.findall(text)})


def filled(fact: Fact, values: Mapping[str, str]) -> Fact:
    """With the variables' values put in. A sentence or a phrase is off while a variable in it is empty."""
    match = tuple(phrases.filled(each, values) for each in fact.match if _is_on(each, values))
    return replace(
        fact,
        says="" if fact.match and not match else _sentence(fact.says, values),
        label=_plainly(fact.label, values),
        whole=_sentence(fact.whole, values),
        also=tuple(filter(None, (_sentence(each, values) for each in fact.also))),
        match=match,
        wrong=tuple(phrases.filled(each, values) for each in fact.wrong if _is_on(each, values)),
    )


def filled_engram(engram: Engram, values: Mapping[str, str]) -> Engram:
    traits = {name: _sentence(text, values) for name, text in engram.traits.items()}
    return replace(
        engram, traits=traits, values={name: _sentence(text, values) for name, text in engram.values.items()}
    )


def _is_on(text: str, values: Mapping[str, str]) -> bool:
    return all(map(values.get, PLACEHOLDER.findall(text)))


def _plainly(text: str, values: Mapping[str, str]) -> str:
    return printable(PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), text))


def _sentence(text: str, values: Mapping[str, str]) -> str:
    return _plainly(text, values) if _is_on(text, values) else ""


def _sources(file: str, read: Callable[[str], str]) -> Iterator[str]:
    """The author's own ink for one episode, without comments. Compiling all of it would slow every start."""
    paths = [file]
    for path in paths:
        with contextlib.suppress(LastWordsError):  # the compiler reports a missing file, at its line
            source = COMMENT.sub("", read(path))
            own = (each for each in _INCLUDED.findall(source) if posixpath.basename(each) != GAME_INCLUDE)
            included = (posixpath.join(posixpath.dirname(file), each) for each in own)
            paths += [each for each in included if each not in paths]
            yield source


def _sentences_in(source: str) -> Iterator[str]:
    for name in SENTENCE_FUNCTIONS:
        if name not in source:
            continue
        is_authors_own = re.search(rf"=\s*function\s+{name}\b", source) and f"EXTERNAL {name}" not in source
        if not is_authors_own:
            yield from re.findall(rf"\b{name}\s*\(\s*{_SENTENCE}\s*\)", source)
