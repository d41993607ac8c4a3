import re
from typing import get_args

import pytest

from lastwords.catalogue import texts_of, words_for
from lastwords.game import events
from lastwords.window import character, clipboard, compaction, gauge, mailbox, memory, window
from playing import ROOT


def fields(text):
    return set(re.findall(r"\{(\w+)(?::,)?\}", text))


def test_german_has_every_key_and_no_field_that_english_lacks():
    english, german = texts_of("en"), texts_of("de")
    assert english.keys() == german.keys()
    assert [key for key in english if fields(german[key]) - fields(english[key]) - {"count"}] == []


def test_every_refusal_in_the_source_has_its_words():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "engine").rglob("*.py"))
    codes = set(re.findall(r'Refused\(\s*f?"([^"]+)"', source))
    assert len(codes) > 20
    assert {f"refused.{code}" for code in codes} - texts_of("en").keys() == set()


@pytest.mark.parametrize(
    ("prefix", "names"),
    [
        ("agent", clipboard.Agent),
        ("event.feature", clipboard.Status),
        ("event.jam", compaction.Jam),
        ("status.compaction", compaction.Jam),
        ("status.voice", character.Voice),
        ("status.gauge", gauge.Method),
        ("event.job", mailbox.RunState),
        ("status.job", mailbox.RunState),
        ("carry.kind", memory.Layer),
        ("segment", window.Segment),
        ("reckoning.from", events.Source),
        ("reply", events.Source),
    ],
)
def test_every_name_that_a_key_is_made_from_has_its_words(prefix, names):
    assert {f"{prefix}.{name}" for name in get_args(names)} - texts_of("en").keys() == set()


def test_a_packs_words_come_first_and_english_last():
    words = words_for("fr", {"told": {"undone": "Annulé."}})
    assert (words("told.undone"), words("told.help_over")) == ("Annulé.", "The story is over.")


def test_figures_and_plurals_follow_the_language():
    words = words_for("de", {"n": {"one": "eins", "other": "{count:,} Stück"}})
    assert (words("n", count=1), words("n", count=1270)) == ("eins", "1.270 Stück")


def test_a_packs_words_are_only_text():
    assert words_for("en", {"x": "{a.__class__} {0} {a} {"})("x", a="{b}") == "{a.__class__} {0} {b} {"
