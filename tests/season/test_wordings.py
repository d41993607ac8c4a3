from pathlib import Path

import pytest
import yaml

from season_players import NAME, season

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))
ORIGINALS = {fact: (each["line"],) for fact, each in WORDINGS.items() if "line" in each}
BELIEF = {"counts": True, "misses": None, "misleads": False}


def belief(fact, note):
    return season().fact_book({"ai_name": NAME}).read([note], ORIGINALS).get(fact)


def test_every_fact_has_wordings():
    assert WORDINGS.keys() == season().spec.facts.keys()
    for fact, declared in season().spec.facts.items():
        wordings = WORDINGS[fact]
        assert len(wordings["misses"]) >= 2
        assert "line" in wordings if declared.verbatim else len(wordings["counts"]) >= 3
        assert bool(declared.wrong) == ("misleads" in wordings), fact


@pytest.mark.parametrize("fact", WORDINGS)
def test_notes_are_read_as_a_player_would_expect(fact):
    wanted = {note: BELIEF[kind] for kind in BELIEF for note in WORDINGS[fact].get(kind, ())}
    assert {note: belief(fact, note) for note in wanted} == wanted


@pytest.mark.parametrize("fact", ORIGINALS)
def test_a_verbatim_fact_is_kept_by_its_whole_line(fact):
    assert belief(fact, WORDINGS[fact]["line"])
