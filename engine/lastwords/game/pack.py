"""A story pack: its keys, and its files as they are needed."""

import copy
import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple, Self

from lastwords.catalogue import words_for
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.facts import facts_of, filled, filled_engram, variables_in
from lastwords.game.fingerprint import fingerprint
from lastwords.game.markup import as_offered
from lastwords.game.media import MEDIA_TAGS
from lastwords.game.spec import Episode, StorySpec
from lastwords.game.story_map import StoryMap
from lastwords.game.theme import Cover, Theme, completed
from lastwords.game.values import as_text
from lastwords.ink import Compiled, compile_ink
from lastwords.ink.runtime import Option
from lastwords.reader import Fact, FactBook, Reader
from lastwords.reader.reader import MODEL_LANGUAGE
from lastwords.text import printable
from lastwords.window.memory import blur

if TYPE_CHECKING:
    from lastwords.reader.model import Judge

# After each of these ink hands control back, because the next line may depend on what it did.
ACTIONS = frozenset(
    {"fork", "quicksave", "hand_back", "compact", "restore_trait", "set_budget"}
    | {"start_job", "post_job", "read_mail", "pass_time", "wait_for"}
    | {"become", "load_clipboard", "load_progress", "plan_feature", "work_on", "pass_feature"}
)

HARD_SPACES = str.maketrans("\u00a0\u2007\u202f\u3000", "    ")
_SPEECH = re.compile(r"([^:：]+?)[:：]\s*(.*)", re.DOTALL)


class Scene(NamedTuple):
    has_reentry: bool
    next: str


class Script:
    """An episode's compiled ink. `scenes` are in the order of the file."""

    def __init__(self, compiled: Compiled) -> None:
        self.compiled = compiled
        self.scenes = _scenes(compiled)

    @cached_property
    def list_items(self) -> dict[str, int]:
        lists = json.loads(self.compiled.json).get("listDefs", {})
        return {f"{name}.{item}": value for name, items in lists.items() for item, value in items.items()}

    def wording(self, option: Option) -> str:
        """A choice as the player reads it."""
        if option.mark is None or "<" not in option.text:
            return option.text
        return as_offered(option.text, self.compiled.source_line(self.compiled.marks[option.mark].position))


def split_tag(tag: str) -> tuple[str, str]:
    name, _, value = tag.partition(":")
    name = name.strip()
    return name.lower() if name.lower() in MEDIA_TAGS else name, value.strip()


def _unplaced(key: tuple[str | int, ...], problem: str) -> LastWordsError:
    return LastWordsError(problem)


class Pack:
    """`read` gives the text of a file by its path from `folder`, where the scripts are.

    `blame` makes the error for a key of story.yaml that turns out to be wrong once the script is read.
    `words` and `language` are its story/words.toml and story/language.toml. `find_judge` gives the reader's
    model, if there is one, when a story that can use it first reads something.
    """

    def __init__(
        self,
        spec: StorySpec,
        read: Callable[[str], str],
        folder: str = "episodes",
        blame: Callable[[tuple[str | int, ...], str], LastWordsError] = _unplaced,
        words: Mapping[str, object] | None = None,
        language: Mapping[str, object] | None = None,
    ) -> None:
        self._blame = blame
        self.spec = spec
        self.folder = folder
        self._read = read
        self._texts: dict[str, str] = {}
        self._scripts: dict[int, Script] = {}
        self.words = words_for(spec.language, words)
        self._fingerprints: dict[int, str] = {}
        self.find_judge: Callable[[Pack], Judge | None] = lambda _: None
        self.reader = Reader(spec.language, language, self.words)
        self._book = lru_cache(maxsize=256)(self._new_book)

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return facts_of(self.spec, self.read)

    @cached_property
    def fact_variables(self) -> list[str]:
        return variables_in(self.facts, self.spec.engram)

    @property
    def uses_model(self) -> bool:
        """Whether the model reads for this story where it is here. A score must not depend on a machine."""
        return self.reader.language.code == MODEL_LANGUAGE and not self.spec.scored

    @property
    def needs_model(self) -> bool:
        """Whether some fact is a sentence with no phrases to fall back on."""
        return self.uses_model and any(fact.says and not fact.match for fact in self.facts.values())

    def use_judge(self, judge: "Judge | None") -> None:
        """For games that begin from now on."""
        self.find_judge = lambda _: judge
        self._book.cache_clear()

    def without_judge(self) -> Self:
        """The same pack, read by phrases alone."""
        twin = copy.copy(self)
        twin.find_judge, twin._book = lambda _: None, lru_cache(maxsize=256)(twin._new_book)
        return twin

    @cached_property
    def map(self) -> StoryMap | None:
        """Only a pack that has its files can have one."""
        return None

    @cached_property
    def theme(self) -> Theme | None:
        return completed(self.spec.theme) if self.spec.theme else None

    @property
    def cover(self) -> Cover | None:
        cover = self.spec.cover or None
        return Cover(cover) if isinstance(cover, str) else cover

    def speaker_for(self, role: str, otherwise: str) -> str:
        return next((name for name, member in self.spec.cast.items() if member.role == role), otherwise)

    def blur(self, text: str) -> str:
        return blur(text, self.reader.is_figure, self.words("ai.blur"))

    def episode(self, number: int) -> Episode:
        count = len(self.spec.episodes)
        if not 1 <= number <= count:
            raise LastWordsError(f"{self.spec.title} has no episode {number}. Choose from 1 to {count}.")
        return self.spec.episodes[number - 1]

    def title_of(self, number: int) -> str:
        return self.episode(number).title or self.episode(number).file.removesuffix(".ink")

    def read(self, path: str) -> str:
        if path not in self._texts:
            self._texts[path] = self._read(path)
        return self._texts[path]

    def attachment(self, path: str) -> str:
        return printable(self.read(path))

    def compile(self, number: int) -> Compiled:
        """The episode's ink alone, whether or not it agrees with story.yaml."""
        file = self.episode(number).file
        beside = file.rpartition("/")[0]
        return compile_ink(
            self.read(file),
            f"{self.folder}/{file}".removeprefix("./"),
            loader=lambda path: self.read(f"{beside}/{path}" if beside else path),
        )

    def script(self, number: int) -> Script:
        if number not in self._scripts:
            compiled = self.compile(number)
            for event, knot in self.episode(number).events.items():
                if not has_path(compiled, knot):
                    problem = missing_knot(knot, compiled.knots)
                    raise self._blame(("episodes", number - 1, "events", event), problem)
            self._scripts[number] = Script(compiled)
        return self._scripts[number]

    def fingerprint(self, number: int) -> str:
        """Changes whenever anything that the episode plays by does."""
        if number not in self._fingerprints:
            self._fingerprints[number] = fingerprint(self, number)
        return self._fingerprints[number]

    def fact_values(self, variables: Mapping[str, object]) -> dict[str, str]:
        """The variables that facts hold, as text."""
        return {name: as_text(variables.get(name, "")) for name in self.fact_variables}

    def fact_book(self, variables: Mapping[str, object]) -> FactBook:
        """The facts, with the variables' values put in."""
        return self._book(tuple(self.fact_values(variables).values()))

    def _new_book(self, texts: tuple[str, ...]) -> FactBook:
        values = dict(zip(self.fact_variables, texts, strict=True))
        facts = {name: filled(fact, values) for name, fact in self.facts.items()}
        judge = self.find_judge(self) if self.uses_model else None
        return self.reader.with_judge(judge).book(facts, filled_engram(self.spec.engram, values))

    def split_line(self, text: str) -> tuple[str | None, str]:
        """The speaker and what is said; for narration, None and the whole line."""
        speech = _SPEECH.fullmatch(text)
        name = speech[1].translate(HARD_SPACES).removesuffix(" ") if speech else ""
        return (name, speech[2]) if speech and name in self.spec.cast else (None, text)


def missing_knot(knot: str, knots: Iterable[str]) -> str:
    """For one that story.yaml names, which an author who has just begun has yet to write."""
    problem = unknown_name("knot", knot, knots)
    if "Did you mean" in problem or "." in knot:
        return problem
    return (
        f'there is no knot "{knot}". Add the line `=== {knot}` to the script, and under it what happens then.'
    )


def has_path(compiled: Compiled, path: str) -> bool:
    """Whether the game can jump to this knot or `knot.stitch`."""
    name, _, stitch = path.partition(".")
    knot = compiled.knots.get(name)
    return knot is not None and not (knot.is_function or knot.parameters) and stitch in ("", *knot.stitches)


def _scenes(compiled: Compiled) -> dict[str, Scene]:
    tagged = ((knot, dict(map(split_tag, knot.tags))) for knot in compiled.knots.values())
    return {
        knot.name: Scene("reentry" in knot.stitches, tags.get("next", ""))
        for knot, tags in tagged
        if "scene" in tags
    }
