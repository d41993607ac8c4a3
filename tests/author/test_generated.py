"""What must hold for any script, tried on generated ones."""

from pathlib import Path

import pytest

from ink_programs import program
from lastwords.author.check import check
from lastwords.author.outline import Outline
from lastwords.author.search.playthrough import Focus
from lastwords.author.search.pool import Effort
from lastwords.author.search.replayer import Replayer
from lastwords.author.search.scheduler import Scheduler
from lastwords.game.history import History
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import read_save
from lastwords.storage.vocabularies import load_tokenizer


@pytest.fixture(params=range(10))
def script(request, tmp_path):
    (tmp_path / "story.ink").write_text(program(request.param), "utf-8")
    return tmp_path / "story.ink"


def test_play_never_reaches_what_nothing_is_said_to_lead_to(script):
    outline = Outline(load_pack(script), 1)
    replayer, episode = Replayer(outline, load_tokenizer()), outline.episodes[1]
    scheduler = Scheduler(replayer, Focus(), lambda: replayer.work > 120)
    while replayer.work <= 120 and scheduler.advance():
        pass
    possible = {spot for vertex, spot in episode.spot_of.items() if vertex in episode.possible}
    assert scheduler.tally.reached.keys() <= possible


def test_every_error_replays_to_its_line(script):
    for error in (each for each in check(script, Effort(moves=120)).diagnostics if each.severity == "error"):
        record = read_save(Path(error.save).read_text("utf-8"), error.save).record
        past = History(load_pack(script), load_tokenizer(), record)
        assert (past.stopped, past.game.fault.position.line) == (None, error.line)
