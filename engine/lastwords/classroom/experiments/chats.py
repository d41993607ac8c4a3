"""What the experiments share: a lesson's conversation and facts, played through the game's `Chat`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta

from lastwords.classroom.exhibits import Meter
from lastwords.classroom.lesson import Lesson, Problem
from lastwords.errors import LastWordsError
from lastwords.game.chat import Chat
from lastwords.game.config import EpisodeConfig
from lastwords.game.pack import Pack
from lastwords.game.record import Checkpoint
from lastwords.game.spec import Episode, Keys, StorySpec
from lastwords.reader import Fact, Reader
from lastwords.storage.readers import reader_here
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.bill import Price
from lastwords.window.window import Message, Role, Window, message, size_of
from lastwords.window.workers import Job

Speaker = Literal["YOU", "AI", "TOOL"]
Line = tuple[Speaker, str]
Conversation = Annotated[
    tuple[Annotated[dict[Speaker, str], Meta(min_length=1, max_length=1)], ...],
    Meta(min_length=1, max_length=1000),
]
Phrases = Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=12)]

ROLES: dict[Speaker, Role] = {"YOU": "user", "AI": "assistant", "TOOL": "tool"}

_OWNERS = {"user": "You", "assistant": "The AI's replies", "tool": "Tool output"}
_PHRASE_SYNTAX = re.compile(r"[{}|*>=~()]|(?<!\S)-+(?=[^\W\d])")
_CLAUSE_END = re.compile(r"[,;\n!?。、]|\.(?:\s|$)")


class Detail(Keys, frozen=True):
    """A fact, as in a story pack. Its sentence is `says`, or else its label.

    A live model is asked `question`, and is right if it mentions `answer`.
    """

    label: str
    match: Phrases = ()
    wrong: Phrases = ()
    says: str = ""
    question: str = ""
    answer: str = ""
    brief: str = ""

    @property
    def in_brief(self) -> str:
        """As a summary gives it."""
        return f"{(self.brief or self.label).rstrip('.')}."


Details = Annotated[tuple[Detail, ...], Meta(min_length=1, max_length=24)]


class ChatLesson(Lesson, frozen=True, kw_only=True):
    system: str = ""
    tools: str = ""

    def chat(
        self,
        budget: int,
        details: Sequence[Detail] = (),
        *,
        jobs: Mapping[str, Job] | None = None,
        files: Mapping[str, str] | None = None,
        price: Price | None = None,
        **episode: Any,
    ) -> Chat:
        """A first life, as a pack with these keys would open it."""
        spec = StorySpec(
            title=self.title,
            episodes=(Episode("", budget=budget, **episode),),
            system=self.system,
            tools=self.tools,
            facts=facts_of(details),
            price=price,
            jobs=dict(jobs or {}),
        )
        pack = Pack(spec, {"": "", **(files or {})}.__getitem__)
        if details:
            pack.use_judge(reader_here().judge)
        config = EpisodeConfig(pack, load_tokenizer(), 1)
        if (needed := size_of(config.opening())) > budget:
            raise LastWordsError(
                f"This lesson's rules alone take {needed:,} tokens. Give it a larger budget."
            )
        return Chat.opened(config, Checkpoint(1), {})


def facts_of(details: Iterable[Detail]) -> dict[str, Fact]:
    return {
        each.label: Fact(each.match, each.label, each.wrong, says=each.says or each.label) for each in details
    }


def meter_of(window: Window, upto: int | None = None) -> Meter:
    """Whose each token is, up to that many messages of the talk."""
    talk = [(_OWNERS[each.role], each.cost) for each in window.messages if each.segment == "working"]
    opening = [("Hidden rules", window.by_segment["system"]), ("Tool manuals", window.by_segment["tools"])]
    parts = [(owner, tokens) for owner, tokens in (*opening, *talk[:upto]) if tokens]
    return Meter("Window", sum(tokens for _, tokens in parts), window.budget, parts)


def lines_of(conversation: Iterable[Mapping[Speaker, str]]) -> list[Line]:
    return [(speaker, text.strip()) for line in conversation for speaker, text in line.items()]


def say(chat: Chat, line: Line) -> None:
    chat.say(line[0], ROLES[line[0]], line[1])


def cost_of_line(line: Line) -> int:
    return message(load_tokenizer(), ROLES[line[0]], line[1]).cost


def questioned(messages: Iterable[Message], question: str) -> tuple[Message, ...]:
    return (*messages, message(load_tokenizer(), "user", f"{question} Answer in a few words."))


def detail_from(words: str) -> Detail:
    """The room's words as a fact: their fullest clause, with its last word as the answer to a question."""
    clauses = (part.strip() for part in _CLAUSE_END.split(_PHRASE_SYNTAX.sub(" ", words)))
    stated = [part for part in clauses if _has_a_word(part) and Reader().mentions([words], part)]
    if not stated:
        raise LastWordsError(
            "That states nothing for the AI to know. Try something like: the cat is called Ginger"
        )
    fullest = max(stated, key=lambda part: len(part.split()))
    start, _, last = fullest.rpartition(" ")
    return Detail(
        fullest, (fullest,), question=f'You were told: "{start} ___". What fills the gap?', answer=last
    )


def _has_a_word(text: str) -> bool:
    return any(map(str.isalnum, text))


def detail_problems(details: Sequence[Detail]) -> Iterator[Problem]:
    for index, each in enumerate(details):
        if not all(map(_has_a_word, each.match)):
            yield ("facts", index, "match"), "a fact needs a word in each of its phrases."
        if any(each.label == other.label for other in details[:index]):
            yield ("facts", index, "label"), "another fact has this label. Give each its own."
        if bool(each.question) != bool(each.answer):
            yield ("facts", index), "`question` and `answer` go together. Give both or neither."
