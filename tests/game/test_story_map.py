"""A story's map: what it follows, when it changes, and what it may not hold."""

import pytest

from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.story_map import StoryMap
from lastwords.storage.packs.format import read_zip
from lastwords.storage.packs.publishing import pack_zip
from lastwords.svg import clean_svg
from playing import Player, run, write_pack

HOUSE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><title>The house</title>
<g data-if="lit"><desc>The lamp is lit.</desc>
  <g data-if="keys has brass"><desc>A key glints.</desc></g>
</g>
<g data-if="not lit"><desc>It is dark.</desc></g>
<text>Floor {floor}</text></svg>"""

SCRIPT = """
    VAR lit = false
    VAR floor = 1
    LIST keys = (brass), iron
    You come in.
    * [Light the lamp]
    - You feel for it.
    ~ lit = true
    It catches.
    You look about.
    ~ floor = 2
    * [Leave] -> END
"""


def house(folder, drawing=HOUSE, *more_scripts):
    write_pack(folder, SCRIPT, *more_scripts, map="house.svg")
    (folder / "story/house.svg").write_text(drawing, encoding="utf-8")
    return folder


def test_it_changes_with_the_line_that_tells_of_it_and_goes_back_with_an_undo(tmp_path):
    player = Player(house(tmp_path)).type(1)
    assert [(line.text, line.map) for line in player.all(events.Line)] == [
        ("You come in.", events.MapState((1, 2), ("Floor 1",))),
        ("You feel for it.", None),
        ("It catches.", events.MapState((0, 1), ("Floor 1",))),
        ("You look about.", None),
    ]
    assert player.session.view().map.state.labels == ("Floor 2",)
    assert player.session.status().map == ("The lamp is lit.", "A key glints.")
    assert player.type("undo").session.status().map == ("It is dark.",)


def test_plain_text_tells_it_on_request_and_a_zip_carries_it(tmp_path):
    pack = house(tmp_path / "pack")
    told = run("play", pack, "--plain", "--save", tmp_path / "s.yaml", typed=["map", "1", "status"]).stdout
    assert "[It is dark.]" in told
    assert "Map: The lamp is lit. A key glints." in told
    assert read_zip(pack_zip(pack)).map.title == "The house"


def test_it_follows_a_variable_that_only_an_earlier_episode_declares(tmp_path):
    player = Player(house(tmp_path, HOUSE, "Morning.\n* [Stay] -> END")).type(1, 1, "done")
    assert player.session.status().map == ("The lamp is lit.", "A key glints.")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("lit", True),
        ("!lit", False),
        ("lit == true", True),
        ("nothing", False),
        ("floor>=2", True),
        ("floor &lt; 2", False),
        ("floor != 2.0", False),
        ("room == cellar", False),
        ("room == 'salt and pepper'", True),
        ("keys ? keys.brass", True),
        ("keys hasnt iron", True),
        ("keys == brass", True),
        ("not lit and floor == 2", False),
        ("not lit and nothing or floor == 2", True),
    ],
)
def test_conditions(condition, holds):
    values = {"lit": True, "floor": 2, "room": "salt and pepper", "keys": {"keys.brass": 1}, "nothing": ""}
    drawing = StoryMap(f'<svg><g data-if="{condition}"/></svg>'.encode(), "m.svg")
    assert bool(drawing.state(values).shown) == holds


@pytest.mark.parametrize(
    ("drawing", "told"),
    [
        (None, "house.svg"),
        (HOUSE.replace("not lit", "not litt"), 'no variable "litt". Did you mean "lit"?'),
        (HOUSE.replace("{floor}", "{flor}"), 'no variable "flor"'),
        (HOUSE.replace("has brass", "has bras"), 'no list item "bras"'),
        (HOUSE.replace("not lit", "lit = 2"), "is not a condition"),
        (HOUSE.removesuffix("</svg>"), "not a well-formed SVG"),
    ],
)
def test_check_names_what_is_wrong(tmp_path, drawing, told):
    house(tmp_path, drawing or "")
    if drawing is None:
        (tmp_path / "story/house.svg").unlink()
    checked = run("check", tmp_path)
    assert checked.returncode == 1
    assert told in " ".join(checked.stdout.split())


def test_a_drawing_keeps_nothing_that_runs_or_asks_a_host():
    cleaned = clean_svg(
        """<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" onload="example()">
        <script>example()</script><foreignObject><p>example</p></foreignObject>
        <style>@import "//example.test/a.css";</style><style>g { fill: u\\72l(//example.test) }</style>
        <style>g { background: image-set("//example.test/a.png" 1x) }</style>
        <style>.kept { fill: url(#glow) }</style>
        <a href="https://example.test">
        <text style="fill: URL(//example.test)">Two <set to="example"/>words</text></a>
        <image x:href="//example.test/a.png"/><use x:href="#lamp"/><use href="data:image/svg+xml,example"/>
        </svg>""",
        "m.svg",
    )
    assert "example" not in cleaned.text
    assert all(each in cleaned.text for each in (".kept", "Two words", 'href="#lamp"'))
    assert "<script>" in cleaned.removed


def test_a_drawing_keeps_its_colours_and_its_own_font_beside_a_web_font():
    own = "@font-face{font-family:A;src:url(data:font/woff2;base64,AAAA) format('woff2')}"
    far = "@import url(//example.test/css?w=400;700);@font-face{src:url(//example.test/a.woff)}"
    cleaned = clean_svg(f"<svg><style>{far}{own}.st0{{fill:#fe0;}}</style></svg>", "m.svg")
    assert cleaned.root[0].text == own + ".st0{fill:#fe0;}"
    assert [each.split()[2] for each in cleaned.removed] == [
        "`@import",
        "`@font-face{src:url(//example.test/a.woff…`",
    ]


def test_a_drawing_as_an_editor_saves_it_is_read_without_complaint():
    saved = """<?xml version="1.0" encoding="UTF-16"?>
    <!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
    <svg xmlns="&ns;" xmlns:editor="urn:editor" editor:version="1"><metadata/><editor:view/>
    <text xml:space="preserve" style="fill:rgb(1,2,3)">Süd</text></svg>"""
    cleaned = clean_svg(saved.encode("utf-16"), "m.svg")
    assert cleaned.removed == ()
    assert 'style="fill:rgb(1,2,3)">Süd' in cleaned.text
    with pytest.raises(LastWordsError, match="nested"):
        clean_svg("<svg>" + "<g>" * 2000 + "</g>" * 2000 + "</svg>", "m.svg")
