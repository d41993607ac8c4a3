import pytest

from ink_players import inkjs, needs_inkjs
from playing import ROOT
from season_players import season


@needs_inkjs
@pytest.mark.parametrize("episode", season().spec.episodes, ids=lambda each: each.id)
def test_an_episode_compiles_in_inkjs(episode):
    files = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "episodes").glob("*.ink")}
    files["lastwords.ink"] = (ROOT / "assets" / "lastwords.ink").read_text(encoding="utf-8")
    [built] = inkjs([{"source": files[episode.file], "files": files}])
    assert not built.get("errors")
