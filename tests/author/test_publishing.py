"""The proof, freezing, and every pack that ships."""

import html
import json
import re
import subprocess

import pytest

from ink_players import inkjs, needs_inkjs
from lastwords.author.proof import export_proof
from lastwords.author.proof.page import proof_of
from lastwords.author.starter import create_pack
from lastwords.author.tests.suite import files_to_run, run_file
from lastwords.bundled import ASSETS, INCLUDE
from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.storage.packs.loading import load_pack
from playing import ROOT, Player, run, write_pack

EXAMPLES = sorted(file.parents[1] for file in ROOT.glob("examples/*/story/story.yaml"))
SHIPPED = [ROOT, ROOT / "assets/shift", ROOT / "assets/live", *EXAMPLES]
PLAY_AS_INKY = """
const { Story } = require(require.resolve("inkjs", { paths: [process.env.INKJS] }));
for (const json of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
  const story = new Story(json);
  story.allowExternalFunctionFallbacks = true;
  let text = story.ContinueMaximally();
  for (let move = 0; move < 30 && story.currentChoices.length; move++) {
    story.ChooseChoiceIndex(move % story.currentChoices.length);
    text += story.ContinueMaximally();
  }
  console.log(JSON.stringify(text));
}
"""


def rows_of(page):
    rows = re.findall(r"<i>(\d+)</i><p[^>]*>(.*?)</p><data>(.*?)</data>", page)
    return {int(number): (html.unescape(re.sub("<.*?>", "", text)), price) for number, text, price in rows}


def test_the_proofs_prices_are_the_games(tmp_path):
    script = """
        VAR name = "Bo"
        It is   late.
        YOU: Is it   issue \\#12?
        SHELL: cat a.log # attach: a.log
        * YOU: Go on[.], then.
        - AI: {name == "Bo": Yes.|No, and it never has been.}
        AI: Hello, {name}.
    """
    pack = load_pack(write_pack(tmp_path, script, files={"a.log": "one\ntwo\n"}))
    rows, paid = rows_of(proof_of(pack)), [line.tokens for line in Player(pack).type(1).all(events.Line)]
    assert [rows[number][1] for number in range(3, 7)] == ["", *map(str, paid[1:4])]
    assert rows[7][1].startswith(f"{paid[4]}\u2013")
    assert rows[8][1].endswith("+")
    assert rows[4][0].split() == ["YOU:", "Is", "it", "issue", "#12?"]


def test_the_proof_has_every_line_once_and_only_as_text(tmp_path):
    files = {"both.ink": "=== shared\nTold twice.\n-> END", "a.log": "</pre><script>\x1b"}
    first = "INCLUDE both.ink\nYOU: <script>1</script> # attach: a.log\n-> shared"
    page = proof_of(
        load_pack(write_pack(tmp_path, first, "INCLUDE both.ink\n-> shared", title="<script>", files=files))
    )
    assert (page.count("Told twice."), "<script" in page, "\x1b" in page) == (1, False, False)
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'id="(\w+)"', page))
    with pytest.raises(LastWordsError, match=r"\.html"):
        export_proof(tmp_path, tmp_path / "episodes/1.ink")


def test_a_game_stays_on_the_edition_that_was_frozen(tmp_path):
    assert "no pack in this folder" in run("freeze", cwd=tmp_path).stderr
    create_pack(tmp_path)
    run("play", "--plain", typed=[2], cwd=tmp_path)
    assert "Froze edition 1" in run("freeze", cwd=tmp_path).stdout
    script = tmp_path / "episodes/night.ink"
    script.write_text(script.read_text().replace("Sixty-one", "Ninety"))
    assert "Sixty-one" in run("play", "--plain", cwd=tmp_path).stdout
    assert "Ninety" in run("play", "--plain", "--new", typed=[2], cwd=tmp_path).stdout


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_an_example_passes_its_tests(folder, with_model):
    pack = load_pack(folder)
    results = [run_file(pack, path) for path in files_to_run(pack)]
    assert results
    assert [each for each in results if each.failures] == []


@needs_inkjs
@pytest.mark.parametrize("folder", SHIPPED, ids=lambda folder: folder.name)
def test_a_pack_that_ships_plays_in_inky_with_the_engines_include(folder):
    scripts = folder / "episodes"
    files = {file.relative_to(scripts).as_posix(): file.read_text("utf-8") for file in scripts.rglob("*.ink")}
    files[INCLUDE] = (ASSETS / INCLUDE).read_text("utf-8")
    built = inkjs([{"source": files[each.file], "files": files} for each in load_pack(folder).spec.episodes])
    assert [error for each in built for error in each["errors"]] == []
    stories = json.dumps([each["json"] for each in built])
    played = subprocess.run(
        ["node", "-e", PLAY_AS_INKY], input=stories, capture_output=True, text=True, timeout=120
    )
    assert played.returncode == 0, played.stderr[-600:]
    assert all(json.loads(text).strip() for text in played.stdout.splitlines())


def test_the_proof_sets_branches_apart_and_tags_aside_in_the_storys_language(tmp_path):
    script = """
        {
        - knows("tor"):
            AI: <em>Offen.</em> # consequence: Das Tor ging auf.
        - else:
            AI: Zu.
            Es regnet.
        }
    """
    page = proof_of(load_pack(write_pack(tmp_path, script, language="de", facts={"tor": {"match": ["tor"]}})))
    assert re.findall(r'class="apart">(.*?)<', page) == ["knows(&quot;tor&quot;)", "else"]
    assert re.findall(r'class="aside">(.*?)</p>', page) == ["<b>In der Bilanz:</b> Das Tor ging auf."]
    assert page.count("Das Tor ging auf.") == 1
    assert re.findall(r"Korrekturfahne|: proof<|Hide the|Allowance|>Facts<", page) == ["Korrekturfahne"]
