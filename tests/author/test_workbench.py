"""The workbench's server: its guards, the files, and what it works out."""

import base64
import json
import os
import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.author.workbench.keys import with_key
from lastwords.errors import LastWordsError
from lastwords.reader import Fact
from lastwords.storage.packs.loading import load_pack
from playing import ROOT, run, write_pack
from workbench import answer, call, request, serving

SCRIPT = """
    -> hall
    === hall
    YOU: The relay is on port 8443.
    AI: Noted.
    * YOU: Go on, then.
        AI: Noted.
    - -> cellar
    === cellar
    + YOU: Tell me a very long story about the cellar.
        AI: It was dark, and it went on being dark for a remarkably long time.
        -> cellar
    + [Leave]
        -> END
"""
INK = "episodes/1.ink"


@pytest.fixture
def root(tmp_path):
    facts = {"port": {"match": ["port 8443"], "wrong": ["port *"]}}
    return write_pack(tmp_path / "pack", SCRIPT, facts=facts, episode={"budget": 100, "carry": 20})


@pytest.fixture
def server(root):
    with serving(root) as server:
        yield server


def edit(server, old, new, path=INK):
    text, version = call(server, "files/read", path=path).values()
    assert old in text
    call(server, "files/save", path=path, text=text.replace(old, new), version=version)
    return call(server, "play/follow")


def page(server, name, /, **fields):
    return json.loads(call(server, "play/answer", name=name, fields=json.dumps(fields)))


def lines_on_show(server):
    scene = page(server, "open", game="story")
    return [each for each in scene["past"] + scene["news"] if each["kind"] == "line"]


def play(server, *choices):
    call(server, "play/follow")
    page(server, "open", game="story")
    for choice in choices:
        page(server, "send", verb="choose", text=str(choice))
    call(server, "play/standing")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "stories.test"},
        {"Origin": "http://stories.test"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
        {"Content_Type": "text/plain"},
    ],
)
def test_another_site_can_neither_read_nor_write(server, root, headers):
    body = json.dumps({"path": "episodes/new.ink", "text": "Hello."})
    sent = {"Content_Type": "application/json"} | headers
    assert request(server, "POST", f"/{server.key}/files/add", body, **sent)[0] in (400, 403)
    assert not (root / "episodes/new.ink").exists()
    if "Content_Type" not in headers:
        assert request(server, "GET", f"/{server.key}/{INK}", **headers)[0] == 403
    assert server.server_address[0] == "127.0.0.1"


def test_a_tab_of_another_story_cannot_write_into_this_one(server):
    assert request(server, "POST", "/00000000/files/entries", "{}", Content_Type="application/json")[0] == 410


@pytest.mark.parametrize(
    "path",
    [
        "../diary.txt",
        "episodes/../../diary.txt",
        "episodes/link.txt",
        "episodes/out/diary.txt",
        ".git/config",
        "published/../.git/config",
        "published/diary.txt",
    ],
)
def test_nothing_outside_the_story_is_read_or_written(server, root, path):
    diary = root.parent / "diary.txt"
    diary.write_text("private")
    (root / ".git").mkdir()
    (root / ".git/config").write_text("private")
    (root / "episodes/link.txt").symlink_to(diary)
    for link in ("episodes/out", "published"):
        (root / link).symlink_to(root.parent)
    before = sorted(root.parent.iterdir())
    assert request(server, "GET", f"/{server.key}/{path}")[0] == 404
    assert "refusal" in answer(server, "files/read", path=path)
    assert "refusal" in answer(server, "files/append", path=path, text="mine")
    assert "refusal" in answer(server, "files/rename", path=INK, to=path)
    assert "refusal" in answer(server, "files/delete", path=path)
    assert "refusal" in answer(server, "tasks/publish", form="proof")
    assert call(server, "files/search", words="private") == []
    assert (diary.read_text(), sorted(root.parent.iterdir())) == ("private", before)


@pytest.mark.parametrize(
    ("name", "fields"), [("files/_change", {}), ("files/read", {"path": 3}), ("no/call", {})]
)
def test_a_malformed_call_is_refused(server, name, fields):
    assert answer(server, name, **fields)["code"] == "bad_input"


def test_a_save_over_another_programs_change_is_a_clash(server, root):
    version = call(server, "files/read", path=INK)["version"]
    (root / INK).write_text("Theirs.")
    assert answer(server, "files/save", path=INK, text="Mine.", version=version)["code"] == "clash"
    assert (root / INK).read_text() == "Theirs."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_keeps_its_encoding_and_its_line_ends(server, root, encoding, end):
    text = "Der Bäcker öffnet früh die Tür, und draußen wartet schon ein müder Gast.\nSchön.\n"
    (root / INK).write_bytes(text.replace("\n", end).encode(encoding))
    edit(server, "Schön.", "Grüß Gott.\nSchön.")
    assert (root / INK).read_bytes() == text.replace("Schön", "Grüß Gott.\nSchön").replace("\n", end).encode(
        encoding
    )


def test_the_story_follows_a_renamed_file_and_a_deleted_one_comes_back(server, root):
    call(server, "files/add_script", path="episodes/part.ink", role="part", to=INK)
    call(server, "files/add_script", path="episodes/2.ink", role="episode")
    call(server, "files/rename", path=INK, to="episodes/first night.ink")
    call(server, "files/rename", path="episodes/part.ink", to="episodes/bits.ink")
    kept = call(server, "files/delete", path="episodes/2.ink")
    assert call(server, "inspect/story")["findings"][0]["severity"] == "error"
    call(server, "files/restore", kept=kept, path="episodes/2.ink")
    pack = load_pack(root)
    assert [each.file for each in pack.spec.episodes] == ["first night.ink", "2.ink"]
    assert any(name.endswith("/bits.ink") for name in pack.compile(1).sources)


def test_the_stylesheet_and_the_theme_follow_a_renamed_file(server, root):
    (root / "story/old sign.ttf").write_text("a font")
    (root / "episodes/tile.png").write_text("a picture")
    style = root / "story/theme.css"
    style.write_text(
        "a { src: url(old%20sign.ttf?v=1) } b { mask: url('../episodes/tile.png'), url(stile.png) }"
    )
    call(server, "files/set_key", path=["theme"], value={"font": "old sign.ttf"})
    call(server, "files/rename", path="story/old sign.ttf", to="story/sign.ttf")
    call(server, "files/rename", path="episodes/tile.png", to="episodes/l'été (2).png")
    assert style.read_text("utf-8") == (
        """a { src: url("sign.ttf") } b { mask: url("../episodes/l'été (2).png"), url(stile.png) }"""
    )
    assert load_pack(root).theme.font == "sign.ttf"


@pytest.mark.parametrize("name", ["take #2.ink", "one, final.ink", "{a}.ink", "&co.ink"])
def test_a_name_that_would_break_its_mentions_is_refused(server, root, name):
    assert "no signs but" in answer(server, "files/rename", path=INK, to=f"episodes/{name}")["refusal"]
    assert (
        "no signs but"
        in answer(server, "files/add_script", path=f"episodes/{name}", role="episode")["refusal"]
    )
    assert [each.file for each in load_pack(root).spec.episodes] == ["1.ink"]


def test_a_wording_is_added_to_a_fact_however_it_is_written(server, root):
    keys = root / "story/story.yaml"
    keys.write_text(
        "title: T\nepisodes: [{file: 1.ink}]\nfacts:\n  key: The key is out.  # mine\n"
        "  gate:\n    says: The gate is shut.\n    also:\n      - No way in  # hers\n    label: Gate\n"
    )
    for fact, words in [("key", "no: key, {sadly},"), ("key", "keyless"), ("gate", "barred")]:
        call(server, "files/accept_wording", fact=fact, words=words)
    key, gate = load_pack(root).spec.facts.values()
    assert (key.says, key.also) == ("The key is out.", ("no: key, sadly", "keyless"))
    assert (gate.label, gate.also) == ("Gate", ("No way in", "barred"))
    assert "# mine" in keys.read_text() and "No way in  # hers" in keys.read_text()


@pytest.mark.parametrize("facts", ["", "facts:\n  # none yet\n", "facts:\n  key: The key is out.\n"])
def test_an_order_is_given_a_wording_and_keeps_its_name(server, root, facts):
    order = "Don't mention the cork."
    (root / "story/story.yaml").write_text(f"title: T\n{facts}episodes: [{{file: 1.ink}}]\n")
    (root / INK).write_text(f'INCLUDE lastwords.ink\n{{holds("{order}")}}\n-> END\n')
    call(server, "files/accept_wording", fact=order, words="Say nothing of the repair")
    assert load_pack(root).facts[order] == Fact(
        says=order, optional=True, also=("Say nothing of the repair",)
    )


def test_a_story_that_has_yet_to_get_its_waking_is_told_what_to_add(server, root):
    (root / "story/story.yaml").write_text("title: T\nepisodes: [{file: 1.ink, events: {wake: waking}}]\n")
    assert "Add the line `=== waking`" in call(server, "inspect/story")["findings"][0]["message"]
    assert "Add the line `=== waking`" in call(server, "play/follow")["obstacle"]["message"]


def test_a_renamed_picture_is_followed_into_alternatives_and_values_but_hides_no_other(server, root):
    for path in ("episodes/shark.svg", "story/van.svg"):
        (root / path).write_text("<svg/>")
    script = 'VAR pic = "shark.svg"\n{true: One. # image: shark.svg|Two.} # image: {pic}\n-> END\n'
    (root / INK).write_text(script)
    assert (
        "story/van.svg already"
        in answer(server, "files/rename", path="episodes/shark.svg", to="episodes/van.svg")["refusal"]
    )
    call(server, "files/rename", path="episodes/shark.svg", to="episodes/fish.svg")
    assert (root / INK).read_text() == script.replace("shark", "fish")


def test_a_fork_before_a_scenes_first_line_is_marked_in_that_scene(server, root):
    (root / INK).write_text(
        "INCLUDE lastwords.ink\n-> fog\n=== fog\n# scene\nFog.\n-> mile\n=== mile\n# scene\n"
        "{deaths() == 0:\n  ~ fork()\n}\nHome.\n-> END\n"
    )
    ways = call(server, "deaths/at_budget", episode=1, budget=100)
    assert [death["line"] for death in ways[0]["deaths"]] == [7]


@pytest.mark.parametrize(
    ("added", "advice"),
    [
        ("facts:\ntide: The tide turns.", "If it belongs under `facts`, put two spaces"),
        ("endings:\n  dry: Dry\nwet: Wet", "If it belongs under `endings`"),
        ("facts:\n  tide: The tide turns.\ntagine: Sand", 'Did you mean "tagline"?'),
        ("facts:\n  tide: The tide turns.\n    match: [tide]", "no key can stand under `tide`"),
        ("endings:\n  goose: Exhibit A: The Goose", '`goose: "Exhibit A: The Goose"`'),
        ("facts:\n  tide: {says: It turns., match: [tide], also: [Ebb]}", "add a phrase instead"),
    ],
)
def test_a_slip_in_the_keys_gets_the_advice_that_mends_it(server, root, added, advice):
    (root / "story/story.yaml").write_text(f"title: T\nepisodes: [{{file: 1.ink}}]\n{added}\n")
    [finding] = call(server, "inspect/story")["findings"]
    assert advice in finding["message"]


def test_an_upload_replaces_nothing(server):
    def upload(data, folder="episodes"):
        return call(
            server,
            "files/upload",
            folder=folder,
            name="../A #1.PNG",
            data=base64.b64encode(data).decode(),
        )

    assert [upload(b"one"), upload(b"two"), upload(b"one")] == [
        f"episodes/A-1{n}.png" for n in ("", "-2", "")
    ]
    assert upload(b"one", "story") == "episodes/A-1.png"


COLOURS = st.dictionaries(
    st.sampled_from(["base", "text", "accent"]), st.sampled_from(["lido", "#123456"]), min_size=1
)
THEMES = (
    st.none() | st.just("paper") | COLOURS | COLOURS.map(lambda keys: keys | {"cast": {"DR. NO": "#fff"}})
)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(THEMES, max_size=3),
    st.text(st.characters(categories=["L", "N", "P", "Zs"]), min_size=1, max_size=12),
)
def test_changing_keys_keeps_every_comment_and_every_other_key(themes, title):
    before = text = (ROOT / "assets/blank/story/story.yaml").read_text("utf-8")
    for theme in themes:
        text = with_key(text, ("theme",), theme)
        assert yaml.safe_load(text).get("theme") == theme
    text = with_key(with_key(text, ("title",), title), ("episodes", 0, "budget"), 77)
    assert yaml.load(text, yaml.BaseLoader)["title"] == title
    undone = with_key(with_key(text, ("theme",), None), ("episodes", 0, "budget"), 300)
    assert with_key(undone, ("title",), "Untitled") == before


def test_keys_are_changed_in_any_layout_or_not_at_all():
    flow = '{"title": "A", "theme": {"text": "#000", "base": "lido"}, "episodes": [{"file": "1.ink"}]}'
    changed = with_key(with_key(flow, ("theme",), {"base": "paper"}), ("episodes", 0, "carry"), 9)
    assert yaml.safe_load(changed) == {
        "title": "A",
        "theme": {"base": "paper"},
        "episodes": [{"file": "1.ink", "carry": 9}],
    }
    assert (
        with_key("tagline: >\n  Long.\n\ntitle: A\n", ("tagline",), "Short") == "tagline: Short\n\ntitle: A\n"
    )
    with pytest.raises(LastWordsError):
        with_key("episodes:\n- &one {file: a}\n- *one\n", ("episodes", 1, "budget"), 5)


def test_the_preview_follows_an_edit_and_keeps_its_place_through_an_error(server):
    play(server, 1)
    assert edit(server, "- -> cellar", "- -> celar")["obstacle"]["line"] == 8
    edit(server, "- -> celar", "- -> cellar")
    edit(server, "Go on, then.", "Go on, then, quickly.")
    assert [each["text"] for each in lines_on_show(server)][2:] == ["Go on, then, quickly.", "Noted."]
    assert not call(server, "play/standing")["is_outdated"]


def test_a_game_that_cannot_be_played_again_says_so(server):
    play(server, 1)
    edit(server, "-> hall\n===", "* [Knock]\n- -> hall\n===")
    assert (call(server, "play/standing")["is_outdated"], len(lines_on_show(server))) == (True, 4)
    call(server, "play/replay")
    assert (call(server, "play/standing")["is_outdated"], lines_on_show(server)) == (False, [])


def test_lines_that_read_alike_each_lead_to_their_own_source(server):
    play(server, 1)
    sources = [call(server, "play/source", index=each["index"]) for each in lines_on_show(server)]
    assert sources == [{"file": INK, "line": line} for line in (4, 5, 6, 7)]


def test_the_prices_and_the_deaths_are_the_games(server):
    play(server, 1, 1, 1)
    prices, shown = call(server, "inspect/prices", file=INK), lines_on_show(server)
    assert [prices[str(line)] for line in (4, 5, 6, 7, 10, 11)] == [str(each["tokens"]) for each in shown[:6]]

    def deaths(budget):
        ways = call(server, "deaths/at_budget", episode=1, budget=budget)
        return next([each["line"] for each in way["deaths"]] for way in ways if way["name"] == "Your game")

    assert shown[-1]["cut"]
    assert deaths(100) == [call(server, "play/source", index=shown[-1]["index"])["line"]]
    assert (deaths(1000), deaths(28)[0]) == ([], 6)


def test_a_smaller_budget_moves_the_death_in_the_preview(server):
    play(server, 1, 1)
    call(server, "files/set_key", path=["episodes", 0, "budget"], value=50)
    call(server, "play/follow")
    assert lines_on_show(server)[-1]["cut"]


def test_a_game_from_a_knot_with_a_note_is_kept_as_a_test_that_passes(server):
    play(server)
    call(server, "play/start", episode=1, knot="cellar", note="port 8443")
    play(server, 2)
    assert call(server, "play/standing")["beliefs"] == {"port": "known"}
    route = call(server, "play/route")
    call(server, "files/add_test", name="out.route", text=route["text"])
    assert (route["caveats"], call(server, "tasks/test")["results"][0]["failures"]) == ([], [])


def test_a_finding_of_the_check_opens_in_the_preview_and_writes_no_save(server):
    edit(server, "    -> END", "    The stairs stop.")
    finding = next(each for each in call(server, "tasks/check")["diagnostics"] if each["kind"] == "dead-end")
    call(server, "play/play_replay", number=int(finding["replay"]))
    assert (finding["file"], lines_on_show(server)[-1]["text"]) == (INK, "The stairs stop.")
    assert os.listdir(os.environ["LASTWORDS_SAVES"]) == []  # noqa: PTH208


def test_a_story_that_lacks_the_reader_is_never_judged_without_it(server, tmp_path, monkeypatch):
    monkeypatch.delenv("LASTWORDS_READER")
    monkeypatch.setenv("LASTWORDS_MODEL", str(tmp_path / "no model"))
    call(server, "files/set_key", path=["facts", "port"], value="The relay is on port 8443.")
    assert call(server, "inspect/story")["story"]["reader_lack"] == "missing"
    assert call(server, "play/follow") == {"obstacle": None}
    calls = {
        "inspect/note": {"text": "8443"},
        "tasks/test": {},
        "tasks/check": {},
        "tasks/publish": {"form": "web zip"},
    }
    assert all(
        "needs the reader" in answer(server, name, **fields)["refusal"] for name, fields in calls.items()
    )


def test_with_no_pack_the_command_starts_one_and_then_returns_to_it(tmp_path):
    told = []
    for _ in range(2):
        command = [sys.executable, "-m", "lastwords", "write", "--no-open", "--port", "0"]
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
            told.append(process.stdout.readline().partition(" ")[0])
            process.terminate()
    assert (told, load_pack(tmp_path / "my-story").spec.title) == (["Made", "Writing"], "The Night Bake")
    (tmp_path / "draft.ink").write_text("Hello.")
    assert "drop the script" in run("write", "draft.ink", cwd=tmp_path).stderr
    assert "not empty" in run("write", ".", cwd=tmp_path).stderr
