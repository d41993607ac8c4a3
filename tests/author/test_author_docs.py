"""The author's pages say what the engine does."""

import re
import typing

import msgspec
import pytest
import yaml

from lastwords.author.check import Checked
from lastwords.author.coverage import EpisodeCoverage
from lastwords.author.findings import Finding
from lastwords.author.tests.suite import run_text
from lastwords.game.functions import FUNCTIONS
from lastwords.game.lines import TAGS
from lastwords.game.spec import EVENTS, Episode, StorySpec
from lastwords.storage.packs.loading import load_pack
from playing import ROOT, Player, run, write_pack

REFERENCE, CHECKING, TESTING = (
    (ROOT / "docs" / f"{name}.md").read_text("utf-8") for name in ("reference", "checking", "testing")
)


def code_in(page):
    return re.findall(r"`([^`\n]+)`", page)


def assert_shown(lines, shown):
    assert [line for line in lines if line not in shown] == [], shown


@pytest.mark.usefixtures("with_model")
def test_the_examples_on_the_page_about_testing():
    starter = ROOT / "assets" / "starter"
    examples = dict(re.findall(r"```(\w+)\n(.*?)```", TESTING, re.DOTALL))
    for kind in ("route", "notes"):
        assert run_text(load_pack(starter), f"example.{kind}", examples[kind]).failures == []
    assert_shown(examples["tune"].splitlines(), run("tune", starter).stdout)


def keys_of(kind):
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        for field in msgspec.structs.fields(kind):
            yield field.name
            yield from keys_of(field.type)
    for inner in typing.get_args(kind):
        yield from keys_of(inner)


def test_the_reference_names_every_key_event_tag_and_function():
    code = code_in(REFERENCE + (ROOT / "docs/look.md").read_text("utf-8"))
    words = set(re.findall(r"\w+", " ".join(code)))
    assert {*keys_of(StorySpec), *EVENTS} - words == set()
    assert {name for each in code for name in re.findall(r"^# (\w+)", each)} == set(TAGS)
    called = {
        name: len(arguments.replace(",", " ").split())
        for name, arguments in re.findall(r"`(\w+)\(([\w, ]*)\)`", REFERENCE.partition("## Functions")[2])
    }
    # Authors reach hand_back through `-> resume` and `-> pick_up`.
    assert called == {name: len(each.parameters) for name, each in FUNCTIONS.items() if name != "hand_back"}


@pytest.mark.parametrize("key", ["price", "gauge", "compaction", "quicksave"])
def test_the_references_keys_load(tmp_path, key):
    value = yaml.safe_load(re.search(rf"^\| `{key}` \| `(\{{.*?\}})`", REFERENCE, re.MULTILINE)[1])
    is_an_episodes = key in Episode.__struct_fields__
    spec = load_pack(
        write_pack(tmp_path, "Hello.", **({"episode": {key: value}} if is_an_episodes else {key: value}))
    ).spec
    assert (
        msgspec.json.decode(msgspec.json.encode(getattr(spec.episodes[0] if is_an_episodes else spec, key)))
        == value
    )


def test_the_references_choices(tmp_path):
    spoken, silent = (each for each in code_in(REFERENCE) if each.startswith("* "))
    player = Player(write_pack(tmp_path, f"- (top)\n{spoken}\n{silent}\n- {{top < 2: -> top}}"))
    assert player.choices == ["Go on.", "Paste the log"]
    assert player.type(2, 1).texts == ["Go on."]


def test_every_function_in_the_reference_can_be_called(tmp_path):
    given = {
        "fact": '"port"',
        "phrase": '"port"',
        "text": '"So far."',
        "percent": "90",
        "minutes": "5",
        "job": '"scan"',
    }
    given |= {
        "method": '"exact"',
        "strategy": '"prune"',
        "field": '"loss"',
        "role": '"planner"',
        "id": '"dry"',
        "words": '"port"',
        "sentence": '"The port is open."',
        "length": "4",
    }
    given |= dict.fromkeys(("tokens", "carry", "quicksave", "on", "n"), "50")
    calls = dict(re.findall(r"`(\w+)\(([\w, ]*)\)`", REFERENCE.partition("## Functions")[2]))
    lines = [
        f"~ {name}({re.sub(r'[a-z]+', lambda word: given[word[0]], arguments)})"
        for name, arguments in calls.items()
    ]
    pack = write_pack(
        tmp_path,
        "\n".join([*lines, "Called them all."]),
        facts={"port": {"match": ["port"]}},
        jobs={"scan": {"kind": "digest", "file": "1.ink"}},
        engram={"traits": {"dry": "You are dry."}},
        episode={"clipboard": {"features": [{"id": "dry", "check": "ok"}]}},
    )
    assert Player(pack).type("done", "done").texts[-1] == "Called them all."


@pytest.mark.parametrize(
    ("written", "shown", "mended"),
    re.findall(r"^\| `(AI: .*)` \| `(.*)` \| `(.*)` \|$", CHECKING, re.MULTILINE),
)
def test_the_table_of_damage(checking, tmp_path, written, shown, mended):
    assert [(each.kind, each.line) for each in checking(f"{written}\n{mended}", moves=1).diagnostics] == [
        ("damage", 2)
    ]
    assert Player(tmp_path / "pack").texts == [shown, written.removeprefix("AI: ")]


def test_every_key_of_the_json_report_is_described():
    keys = {name for kind in (Checked, EpisodeCoverage, Finding) for name in kind.__struct_fields__}
    assert keys - set(code_in(CHECKING)) == set()
