"""Under Pyodide, in a real browser, a game has the events and the save that it has in the terminal."""

import json
import subprocess

import pytest

from browser import needs_browser
from lastwords.frontends.web.worker.nights import shift_pack
from lastwords.shift.night import Challenge, Night
from lastwords.shift.scoring import Judge, par_of
from lastwords.storage.saves.writer import SaveWriter
from lastwords.storage.vocabularies import load_tokenizer
from playing import LASTWORDS
from season_players import season
from web_pages import Tab, exported, hosting
from web_routes import replayed, season_session, walkthrough

pytestmark = needs_browser

PLAY = """async ({engine}, [wishes, commands]) => {
    let {save} = await engine.call("open", wishes);
    const events = [];
    for (const command of commands) {
        const scene = await engine.call("send", {...command, with_events: true});
        events.push(scene.events);
        save = scene.save ?? save;
    }
    return JSON.stringify([events, save.text]);
}"""


@pytest.fixture(scope="module")
def tab(browser):
    with hosting(exported()) as host, browser.new_context() as profile:
        yield Tab(profile, host.address)


@pytest.mark.parametrize("ending", season().spec.endings)
def test_a_walkthrough(tab, ending):
    record = walkthrough(ending)
    session, writer, saves = season_session(record), SaveWriter(), []
    # A save's outline grows each time that it is written, so write it as often as the terminal does.
    session.autosave = lambda session: saves.append(writer.text_of(session.record))
    session.autosave(session)
    commands, expected = zip(*replayed(session, record), strict=True)
    wishes = {"game": "story", "seed": record.chapters[0].start.seed}
    events, save = json.loads(tab.engine(PLAY, [wishes, commands]))
    for command, theirs, ours in zip(commands, events, expected, strict=True):
        assert theirs == ours, command
    assert events[-1][-1]["ending"] == ending
    assert save == saves[-1]


def test_a_night_of_one_seed_and_its_homework(tab, tmp_path):
    pack, tokenizer, night = shift_pack(), load_tokenizer(), Night(4711, 2)
    session = night.deal(pack, tokenizer)
    session.use_judge(Judge(Challenge()))
    commands, expected = zip(*replayed(session, par_of(pack, tokenizer, night).record), strict=True)
    events, save = json.loads(tab.engine(PLAY, [{"game": "shift", **night._asdict()}, commands]))
    assert events == list(expected)
    assert events[-1][-1]["score"] == events[-1][-1]["par"] > 0

    (tmp_path / "homework.yaml").write_text(save, encoding="utf-8")
    marked = subprocess.run(
        [*LASTWORDS, "shift", "--verify", tmp_path / "homework.yaml"], capture_output=True, encoding="utf-8"
    )
    assert marked.returncode == 0, marked.stdout + marked.stderr
    assert "4711" in marked.stdout
