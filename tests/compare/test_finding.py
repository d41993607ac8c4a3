"""The prefilter changes no answer of the game's matcher."""

import random
import re
from pathlib import Path

import pytest

from lastwords.compare import finding
from lastwords.compare.finding import Finder, parts_of
from lastwords.reader.facts import mentions
from lastwords.reader.words import fold

WORDS = """
    port Ports pórt po\u00adrt 8443 8,443 08443 18443 ８４４３ 443 1,000 0 0.5 0x10 3x4 3 by x × 4 4th
    nine ninth 9 one's not no No. number never don't do forget only just instead of rather than
    longer != ≠ nor but or the use any Dr. st. vs. approx. e.g. code vscode went go dying lie lying
    tries try skies possibility possible hoping hope Straße strasse ﬁle file 日本 本 語 o'brien it’s 🙂 ❶
    ٣ Ø cut harbour worries matter was from | /
""".split()  # noqa: SIM905
GAPS = [*" " * 16, "", "", ", ", ",", "，", ". ", ".", "\n", "; ", "!", "?", ": ", " - ", "。", '." ']


def some_text(chance, words, gaps, most):
    return "".join(chance.choice(words) + chance.choice(gaps) for _ in range(chance.randint(1, most)))


@pytest.mark.parametrize("passage", [1, 12, 600])
def test_same_answers_as_the_matcher(passage, monkeypatch):
    monkeypatch.setattr(finding, "_PASSAGE", passage)
    chance = random.Random(passage)
    answers = []
    for _ in range(500):
        words = [*chance.sample(WORDS, 6), "not", "the"]
        gaps = chance.choice([GAPS, GAPS, " "])
        texts = [some_text(chance, words, gaps, 14) for _ in range(4)]
        finder = Finder(texts)
        for _ in range(5):
            wanted = some_text(chance, chance.choice([words, words, WORDS]), gaps, 2)
            expected = [
                n for n, text in enumerate(texts) if all(mentions([text], part) for part in parts_of(wanted))
            ]
            assert [n for n in finder.suspects(wanted) if finder.holds(n, wanted)] == expected, (
                texts,
                wanted,
            )
            answers.append(bool(expected))
    assert 0.2 < sum(answers) / len(answers) < 0.9


def test_no_inflection_hides_from_the_prefilter():
    prose = fold(Path(random.__file__).read_text("utf-8"))
    stems = sorted(set(re.findall("[a-z]{1,12}", prose)))[::6]
    for ending in (
        "",
        "s",
        "ies",
        "ied",
        "ying",
        "ing",
        "ed",
        "ly",
        "y",
        "bility",
        "ency",
        "ization",
        "ivity",
        "'s",
    ):
        for word in (stem + ending for stem in (*stems, "d", "l", "sk")):
            assert Finder([word]).suspects(word) == [0], word


def test_a_phrase_is_split_only_where_the_matcher_ends_a_clause():
    assert parts_of("Friday, 14 March") == ("Friday,", " 14 March")
    for whole in ("4,182 rows", "Dr. Lee", "site.conf", "done!", "x != y"):
        assert parts_of(whole) == (whole,)
