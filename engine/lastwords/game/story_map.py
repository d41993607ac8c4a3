"""A story's map: an SVG whose parts follow ink's variables, and the same in words.

An element with `data-if="CONDITION"` is on show only while that holds, and `{name}` in a text is a variable.
The words are the `<desc>` of each element that is on show.
"""

import operator
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from lastwords.errors import LastWordsError
from lastwords.game.events import MapState
from lastwords.game.values import PLACEHOLDER, as_text
from lastwords.ink.runtime import Value
from lastwords.svg import clean_svg
from lastwords.text import printable

_TEST = re.compile(
    r"""(?P<negation>not\s+|!\s*)?(?P<variable>\w+)
    (\s*(?P<sign>[=!<>]=|[<>]|!?\?|(?<=\s)has(nt)?(?=\s))\s*(?P<wanted>"[^"]*"|'[^']*'|-?[\w.]+))?
    (\s+(?P<joint>and|or)\s+(?=\S)|$)""",
    re.VERBOSE,
)
_ORDERS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_WITH_WORDS = ("text", "tspan", "textPath", "title", "desc")


class Test(NamedTuple):
    """One comparison. With no `sign`, it asks whether the variable is true, or not empty."""

    variable: str
    sign: str
    wanted: str
    is_negated: bool

    def holds(self, values: Mapping[str, Value]) -> bool:
        return self._compares(values.get(self.variable, "")) != self.is_negated

    def _compares(self, value: Value) -> bool:
        if not self.sign:
            return bool(value)
        item = self.wanted.rpartition(".")[2]
        if self.sign == "has" and isinstance(value, dict):
            return any(name.partition(".")[2] == item for name in value)
        if self.sign == "has":
            return self.wanted in as_text(value)
        number = _number(self.wanted)
        if isinstance(value, int | float) and number is not None:
            return _ORDERS.get(self.sign, operator.eq)(value, number)
        return self.sign == "==" and as_text(value) == (item if isinstance(value, dict) else self.wanted)


Condition = list[list[Test]]
"""It holds if all the tests of any one list do."""


class StoryMap:
    """In `svg`, each element with a condition has its number as `data-part`, and each text with a variable
    has its number as `data-label`. A `MapState` refers to those. `removed` is what a drawing may not have.
    """

    def __init__(self, source: bytes, name: str) -> None:
        drawing = clean_svg(source, name)
        self.name = name
        self.removed = drawing.removed
        self.title = _tidied(drawing.root.findtext("title", ""))
        self._conditions: list[Condition] = []
        self._labels: list[str] = []
        self._descriptions: list[tuple[tuple[int, ...], str]] = []
        self._read(drawing.root, ())
        self.svg = drawing.text
        self.tests = [test for condition in self._conditions for tests in condition for test in tests]
        printed = PLACEHOLDER.findall(" ".join(self._labels))
        self.variables = sorted({*printed, *(test.variable for test in self.tests)})

    @property
    def has_words(self) -> bool:
        return bool(self._descriptions)

    def state(self, values: Mapping[str, Value]) -> MapState:
        shown = (
            number
            for number, condition in enumerate(self._conditions)
            if any(all(test.holds(values) for test in tests) for tests in condition)
        )
        return MapState(tuple(shown), tuple(_filled(label, values) for label in self._labels))

    def sentences(self, values: Mapping[str, Value]) -> tuple[str, ...]:
        shown = set(self.state(values).shown)
        return tuple(
            _tidied(_filled(text, values)) for parts, text in self._descriptions if shown.issuperset(parts)
        )

    def _read(self, element: Element, parts: tuple[int, ...]) -> None:
        """`parts` are the conditional elements that this one is inside."""
        element.attrib.pop("data-part", None)
        element.attrib.pop("data-label", None)
        if "data-if" in element.attrib:
            parts = (*parts, len(self._conditions))
            element.set("data-part", str(parts[-1]))
            self._conditions.append(self._parsed(element.attrib["data-if"]))
        if element.tag == "desc" and (text := "".join(element.itertext()).strip()):
            self._descriptions.append((parts, text))
        for child in element:
            self._read(child, parts)
        if element.tag in _WITH_WORDS:
            self._number_labels(element)

    def _number_labels(self, element: Element) -> None:
        """Each run of text that has a variable becomes an element, so that a front end can replace it."""
        children = list(element)
        del element[:]
        if PLACEHOLDER.search(element.text or ""):
            element.text = self._add_label(element, element.text or "")
        for child in children:
            element.append(child)
            if PLACEHOLDER.search(child.tail or ""):
                child.tail = self._add_label(element, child.tail or "")

    def _add_label(self, parent: Element, text: str) -> str:
        SubElement(parent, "tspan", {"data-label": str(len(self._labels))})
        self._labels.append(text)
        return ""

    def _parsed(self, written: str) -> Condition:
        rest = written.strip()
        condition: Condition = [[]]
        while found := _TEST.match(rest):
            condition[-1].append(_test_of(found))
            if not found["joint"]:
                return condition
            if found["joint"] == "or":
                condition.append([])
            rest = rest[found.end() :]
        raise LastWordsError(
            f'{self.name}: data-if="{printable(written[:80])}" is not a condition that a map can follow. '
            "Write it like `lit`, `not lit`, `floor >= 2`, `room == cellar` or `keys has brass`, "
            "and join those with `and` or `or`."
        )


def _test_of(found: re.Match[str]) -> Test:
    sign, is_negated = found["sign"] or "", bool(found["negation"])
    if sign in ("!=", "hasnt", "!?"):
        is_negated = not is_negated
    sign = {"!=": "==", "?": "has", "!?": "has", "hasnt": "has"}.get(sign, sign)
    wanted = found["wanted"] or ""
    if wanted.startswith(("'", '"')):
        wanted = wanted[1:-1]
    return Test(found["variable"], sign, wanted, is_negated)


def _number(text: str) -> float | None:
    return float(text) if re.fullmatch(r"-?\d+(\.\d+)?", text) else None


def _filled(text: str, values: Mapping[str, Value]) -> str:
    return printable(PLACEHOLDER.sub(lambda name: as_text(values.get(name[1], "")), text))


def _tidied(text: str) -> str:
    return " ".join(printable(text).split())
