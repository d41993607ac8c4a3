"""`lastwords new`, and the schema that it hands to editors."""

import json
import runpy
import subprocess
import uuid

import jsonschema
import pytest
import yaml

from ink_players import inkjs, needs_inkjs
from lastwords.author.check import check
from lastwords.author.search.pool import Effort
from lastwords.author.starter import create_pack
from lastwords.errors import LastWordsError
from lastwords.storage.packs.loading import load_pack
from playing import ROOT, Player, run

SCHEMA = json.loads((ROOT / "assets/story.schema.json").read_text("utf-8"))
PLAY_AS_INKY = """
const { Story } = require(require.resolve("inkjs", { paths: [process.env.INKJS] }));
const story = new Story(require("fs").readFileSync(0, "utf8"));
story.allowExternalFunctionFallbacks = true;
for (;;) {
  process.stdout.write(story.ContinueMaximally());
  if (!story.currentChoices.length) break;
  story.ChooseChoiceIndex(0);
}
"""


@pytest.fixture
def pack(tmp_path):
    create_pack(tmp_path / "new")
    return tmp_path / "new"


def test_the_starter_checks_clean(pack):
    checked = check(pack, Effort(moves=5000))
    assert (checked.diagnostics, checked.endings) == ([], ["bricks", "risen", "sour"])
    assert checked.finished
    assert checked.lines_at_other_budgets == 0


@pytest.mark.parametrize(("note", "ending"), [("prove at 26; Doris", "risen"), ("as we discussed", "bricks")])
def test_the_starter_plays(pack, note, ending):
    assert Player(pack).until_carry().type(f"note {note}", "done").ending == ending


@needs_inkjs
def test_the_starter_runs_in_inky(pack):
    files = {file.name: file.read_text("utf-8") for file in (pack / "episodes").glob("*.ink")}
    [built] = inkjs([{"source": files["night.ink"], "files": files}])
    assert built["errors"] == []
    played = subprocess.run(
        ["node", "-e", PLAY_AS_INKY], input=built["json"], capture_output=True, encoding="utf-8"
    )
    assert played.stdout.split("\n")[-2] == "You sell them to a man who is building a wall.", played.stderr


def test_the_command_says_what_to_do_next(tmp_path):
    done = run("new", "my story", cwd=tmp_path)
    assert done.returncode == 0
    assert "lastwords check" in done.stdout
    assert all((tmp_path / "my story" / line.split()[0]).is_file() for line in done.stdout.split("\n")[2:9])
    assert run("test", "my story", cwd=tmp_path).stdout.endswith("2 passed.\n")


def test_each_new_pack_has_an_identity_of_its_own(pack, tmp_path):
    create_pack(tmp_path / "other")
    first, second = (load_pack(folder).spec for folder in (pack, tmp_path / "other"))
    assert first.format == 2
    assert uuid.UUID(first.ifid) != uuid.UUID(second.ifid)


def test_nothing_is_overwritten(pack, tmp_path):
    (pack / "episodes/night.ink").write_text("Mine.")
    for taken in (pack, pack / "episodes/night.ink", pack / "episodes/night.ink/below"):
        with pytest.raises(LastWordsError, match=r"Name a|could not be written"):
            create_pack(taken)
    assert (pack / "episodes/night.ink").read_text() == "Mine."
    (tmp_path / "repository/.git").mkdir(parents=True)
    assert create_pack(tmp_path / "repository")


def test_story_yaml_points_at_the_schema(pack):
    first_line = (pack / "story/story.yaml").read_text("utf-8").partition("\n")[0]
    target = first_line.removeprefix("# yaml-language-server: $schema=")
    assert json.loads((pack / "story" / target).read_text("utf-8")) == SCHEMA


def test_the_schema_is_in_step_with_the_engine():
    built = runpy.run_path(str(ROOT / "scripts/build_schema.py"))["schema_text"]()
    assert json.loads(built) == SCHEMA, "run scripts/build_schema.py"


@pytest.mark.parametrize(
    "file",
    [
        ROOT / "story/story.yaml",
        *sorted(ROOT.glob("assets/*/story/story.yaml")),
        *sorted(ROOT.glob("examples/*/story/story.yaml")),
    ],
    ids=lambda file: file.parent.parent.name,
)
def test_the_schema_accepts_every_pack_that_ships(file):
    assert (
        list(jsonschema.Draft202012Validator(SCHEMA).iter_errors(yaml.safe_load(file.read_text("utf-8"))))
        == []
    )


@pytest.mark.parametrize(
    "keys", [{"budgte": 5}, {"budget": 0}, {"events": {"waking": "x"}}, {"gauge": {"at": "75"}}]
)
def test_the_schema_refuses_what_the_engine_refuses(keys):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"format": 1, "title": "T", "episodes": [{"file": "1.ink", **keys}]}, SCHEMA)
