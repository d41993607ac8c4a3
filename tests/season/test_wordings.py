from collections import Counter, defaultdict
from pathlib import Path

import pytest

from lastwords.author.tests.notes import try_notes
from lastwords.author.tests.steps import steps_in
from season_players import season

FILES = sorted(Path(__file__).parent.glob("*.notes"))


def test_every_fact_has_wordings():
    counts, fact = defaultdict(Counter), None
    for step in (step for file in FILES for step in steps_in(file.read_text(encoding="utf-8"))):
        fact = step.text if step.word == "fact" else fact
        counts[fact][step.word] += 1
    for fact, declared in season().spec.facts.items():
        assert counts[fact]["misses"] >= 2, fact
        assert counts[fact]["line"] if declared.verbatim else counts[fact]["counts"] >= 3, fact
        assert bool(declared.wrong) == bool(counts[fact]["misleads"]), fact


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_notes_are_read_as_a_player_would_expect(file):
    assert try_notes(season(), file.read_text(encoding="utf-8"))[0] == []
