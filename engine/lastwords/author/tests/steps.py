"""The lines of a test file: a word, and the text after it. docs/testing.md lists the words."""

import difflib
import json
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.debugging import number_in
from lastwords.game.pack import Pack
from lastwords.game.values import as_text
from lastwords.ink.runtime import Value

_GAP = re.compile(r"\s*(?:\.\.\.|…)\s*")
_NTH = re.compile(r"\((\d{1,4})\) (.*)", re.DOTALL)
_NAME = re.compile(r'"([^"]+)"|([^\s,]+)')
_PLAIN_QUOTES = str.maketrans("‘’“”„", '\'\'"""')
_LONGEST_QUOTE = 100


class Step(NamedTuple):
    line: int
    word: str
    text: str


class Failure(NamedTuple):
    line: int
    message: str


def steps_in(source: str) -> list[Step]:
    """A line that starts with `#` is a comment, and one that starts with `|` goes on with the text above."""
    steps: list[Step] = []
    for number, line in enumerate(source.split("\n"), 1):
        written = line.strip()
        if written.startswith("|") and steps:
            steps[-1] = steps[-1]._replace(text=f"{steps[-1].text}\n{line.lstrip()[1:].removeprefix(' ')}")
        elif written and not written.startswith("#"):
            steps.append(Step(number, *first_word(written)))
    return steps


def first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    return word.lower().removesuffix(":"), rest


def as_step(word: str, text: str = "") -> str:
    return f"{word} {text}".rstrip().replace("\n", "\n  | ")


def names_in(text: str) -> list[str]:
    """A sentence that the script gives to `holds` is its own name, and stands in quotation marks."""
    return [sentence or word for sentence, word in _NAME.findall(text)]


def as_names(names: Iterable[str]) -> str:
    return ", ".join(name if names_in(name) == [name] else f'"{name}"' for name in names)


def one_line(text: str) -> str:
    return " ".join(text.split())


def quoted(text: str) -> str:
    text = one_line(text)
    return f'"{text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."}"'


def holds(text: str, wanted: str, *, whole: bool = False) -> bool:
    """`...` in `wanted` stands for any words. Spacing and the curl of a quotation mark do not count."""
    text, (first, *rest) = _plain(text), _GAP.split(_plain(wanted))
    if whole and not (text.startswith(first) and text.endswith(rest[-1]) if rest else text == first):
        return False
    at = 0
    for part in (first, *rest):
        if (at := text.find(part, at)) < 0:
            return False
        at += len(part)
    return True


def pick(wanted: str, offered: Sequence[Sequence[str]], kind: str) -> int:
    """Which of those `offered` is meant. Each has its ways of being written, the usual one first.

    `(2) TEXT` is the second of several that read alike.
    """
    if not wanted:
        raise LastWordsError(f"name the {kind} by its text. {_on_offer(offered)}")
    found, nth = _matching(wanted, offered), 0
    if not found and (counted := _NTH.fullmatch(wanted)):
        found, nth = _matching(counted[2], offered), int(counted[1]) - 1
    if not 0 <= nth < len(found):
        close = nearest(wanted, (ways[0] for ways in offered))
        hint = f"The nearest is {quoted(close)}. " if len(offered) > 1 else ""
        raise LastWordsError(f"there is no {kind} {quoted(wanted)} here. {hint}{_on_offer(offered)}")
    if len({one_line(offered[index][0]) for index in found}) > 1:
        several = _on_offer([offered[index] for index in found], "It could be")
        raise LastWordsError(f"{quoted(wanted)} is more than one {kind}, so write more of it. {several}")
    return found[nth]


def name_for(index: int, offered: Sequence[Sequence[str]], longest: int = 10_000) -> str:
    """What `pick` takes for this one, cut short if that leaves no doubt."""
    text = one_line(offered[index][0]) or "..."
    alike = _matching(text, offered)
    short = f"{text[:longest].rpartition(' ')[0]} ..."
    if len(text) > longest and _matching(short, offered) == alike:
        text = short
    return f"({alike.index(index) + 1}) {text}" if alike.index(index) else text


def nearest(wanted: str, texts: Iterable[str]) -> str:
    def likeness(text: str) -> float:
        return difflib.SequenceMatcher(None, wanted[:300].casefold(), text[:300].casefold()).ratio()

    return max(texts, key=likeness, default="")


def assignment(pack: Pack, text: str) -> tuple[str, Value]:
    """`name = value`, with the value written as in ink. Text needs no quotes unless it reads as a number."""
    name, equals, written = (part.strip() for part in text.partition("="))
    if not (name and equals and written):
        raise LastWordsError("write a variable, `=` and its value, as in `var trust = 2`.")
    names: dict[str, object] = {}
    for number in range(1, len(pack.spec.episodes) + 1):
        script = pack.script(number)
        if name in script.compiled.variables:
            return name, _value(written, script.list_items)
        names |= dict.fromkeys(script.compiled.variables)
    raise LastWordsError(unknown_name("variable", name, names))


def as_written(value: object) -> str:
    return f"({as_text(value)})" if isinstance(value, dict) else json.dumps(value, ensure_ascii=False)


def _value(written: str, items: dict[str, int]) -> Value:
    if written in ("true", "false"):
        return written == "true"
    if written.startswith("(") and written.endswith(")"):
        full_names = {item.partition(".")[2]: item for item in items} | {item: item for item in items}
        names = written[1:-1].replace(",", " ").split()
        if unknown := [name for name in names if name not in full_names]:
            raise LastWordsError(unknown_name("list item", unknown[0], full_names))
        return {full_names[name]: items[full_names[name]] for name in names}
    try:
        return str(json.loads(written)) if written.startswith('"') else number_in(written)
    except (ValueError, LastWordsError):
        return written.strip('"“”„')


def _matching(wanted: str, offered: Sequence[Sequence[str]]) -> list[int]:
    tests: tuple[Callable[[Sequence[str]], bool], ...] = (
        lambda ways: one_line(ways[0]) == one_line(wanted),
        lambda ways: _plain(wanted) in map(_plain, ways),
        lambda ways: any(holds(way, wanted, whole=True) for way in ways),
    )
    found = ([index for index, ways in enumerate(offered) if test(ways)] for test in tests)
    return next(filter(None, found), [])


def _plain(text: str) -> str:
    return one_line(text).translate(_PLAIN_QUOTES)


def _on_offer(offered: Sequence[Sequence[str]], heading: str = "On offer") -> str:
    if not offered:
        return "There is none."
    more = [f"and {len(offered) - 8} more"] if len(offered) > 8 else []
    return "\n  ".join([f"{heading}:", *(quoted(ways[0]) for ways in offered[:8]), *more])
