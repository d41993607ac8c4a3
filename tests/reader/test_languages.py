import json
import tomllib
from pathlib import Path

import pytest

from labelled_notes import SETS, book_for, score
from lastwords.errors import LastWordsError
from lastwords.reader import Reader
from lastwords.reader.facts import Fact

MANUAL = Path(__file__).parents[2] / "docs/languages.md"


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_fair_notes_are_accepted_and_others_are_not(path):
    fair, false = score(book_for(path.stem[:2]), map(json.loads, path.read_text("utf-8").splitlines()))
    assert fair >= 0.92
    assert false <= 0.10


@pytest.mark.parametrize(
    ("note", "beliefs"),
    [
        ("Schlüssel nicht unter Kaktus", {}),
        ("Tor 3 nicht 8", {"tor": True}),
        ("am roten Ventil", {"ventil": True}),
        ("Schluessel unter Kaktus", {"schluessel": True}),
        ("2,5 ml", {"dosis": True}),
        ("25 ml", {"dosis": False}),
        ("0,5 mg", {}),
        ("1.000 Töpfe", {"toepfe": True}),
    ],
)
def test_german_is_read_as_german(note, beliefs):
    facts = {
        "schluessel": Fact(("Schlüssel Kaktus",), wrong=("Schlüssel Fußmatte",)),
        "dosis": Fact(("2,5 ml",), wrong=("25 ml",)),
        "ventil": Fact(("rotes Ventil",), wrong=("blaues Ventil",)),
        "tor": Fact(("Tor 3",), wrong=("Tor 8",)),
        "pille": Fact(("5 mg",)),
        "toepfe": Fact(("tausend Töpfe",)),
    }
    assert Reader("de-AT").book(facts).read([note], {}) == beliefs


@pytest.mark.parametrize(
    ("language", "note", "known"),
    [
        ("de", "Gib ihr 2,5 Milliliter, nicht mehr.", ["dosis"]),
        ("de", "Schlüssel unter Kaktus, sonst nichts", ["schluessel"]),
        ("de", "Lieferung Tor 3, sonst könnte es Ärger geben", ["tor"]),
        ("de", "An Tor 3 wird nichts geliefert.", []),
        ("de", "Kann sein, dass der Schlüssel unter dem Kaktus liegt", []),
        ("de", "Greta könnte tot sein", []),
        ("de", "Falls Greta tot ist", []),
        ("de", "Ging die Fähre um 6:30", []),
        ("de", "Fähre 6.30h", ["faehre"]),
        ("de", "heizkesel 1,8 bar", ["b_kessel"]),
        ("fr", "Si Odile est morte", []),
        ("fr", "la clé sous larrosoir", ["cle"]),
        ("fr", "pas de photos de la tapisserie", ["b_tapisserie"]),
        ("fr", "Ne rate pas le bac de 6h30 !", ["bac"]),
        ("fr", "Odile n'est plus en vie.", ["odile"]),
        ("fr", "la cle nest pas sous l'arrosoir", []),
        ("fr", "Livre-t-on au quai 14", []),
        ("fr", "Odile serait morte", []),
        ("fr", "Odile est morte de rire", []),
    ],
)
def test_turns_of_phrase_state_deny_or_doubt(language, note, known):
    assert book_for(language).read([note], {}) == dict.fromkeys(known, True)


@pytest.mark.parametrize(
    ("language", "figures", "others"),
    [
        ("en", "14 Ninety hundred third", "one first rink"),
        ("de", "fünf einundzwanzig zwölfte einunddreißigsten", "eine Tor Achtung"),
        ("fr", "quatorze cent", "une quai"),
    ],
)
def test_figures_are_known_in_letters(language, figures, others):
    assert list(filter(Reader(language).is_figure, f"{figures} {others}".split())) == figures.split()


def test_a_language_that_we_lack_says_what_will_not_work():
    assert [Reader(code).gaps() for code in ("en", "de", "fr")] == [[], [], []]
    spanish = Reader("es")
    assert any("words.negations" in gap for gap in spanish.gaps())
    assert not any("stemmer" in gap for gap in spanish.gaps())
    book = spanish.book({"key": Fact(("llave cactus",))})
    assert book.read(["Las llaves de la casa de mi abuela están debajo del cactus."], {}) == {"key": True}


def test_the_manuals_language_file_works():
    own = tomllib.loads(MANUAL.read_text("utf-8").split("```toml\n")[1].split("```")[0])
    reader = Reader("es", own)
    book = reader.book({"gate": Fact(("puerta 14",))})
    assert reader.gaps() == []
    assert book.read(["Es la puerta catorce."], {}) == {"gate": True}
    assert book.read(["No es la puerta 14."], {}) == {}


def test_a_packs_file_adds_to_a_built_in_language():
    own = {"synonyms": ["shedd scheduler"], "words": {"negations": "nae"}}
    book = Reader("en", own).book({"it": Fact(("restart shedd",))})
    assert [bool(book.statements(f"{word} reboot the scheduler")) for word in ("", "nae", "never")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        ({"words": {"negation": "no"}}, "unknown field `negation`"),
        ({"words": {"negations": ["no"]}}, "words.negations"),
        ({"stemmer": "klingon"}, 'no stemmer "klingon"'),
        ({"figures": {"months": "enero"}}, "twelve"),
    ],
)
def test_a_fault_in_a_language_file_is_named(own, cause):
    with pytest.raises(LastWordsError, match=f"story/language.toml.*{cause}"):
        Reader("en", own)
