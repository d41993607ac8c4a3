"""A story's own look, in a browser."""

import io
import re
import wave

import pytest

from browser import serious_findings
from lastwords.game.theme import READY
from web_pages import PHONE, exported

SCRIPT = """
    # image: Pier.svg # alt: The pier at low tide # class: wide
    # audioloop: gulls.wav
    AI: The tide is <em>out</em>.<br>Mind the <b>mud</b>. # class: sign more side label
    + [Walk on]
      # clear
      # image: gone.png # alt: A lost picture
      Far out. # audio: gulls.wav
    - + [Go home] -> END
"""
PIER = """<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
<script>fetch("https://far.example/")</script>
<image href="https://far.example/a.png"/><circle r="9"/></svg>"""
STYLE = """@import "https://far.example/a.css";
.sign { letter-spacing: 3px; background: url(https://far.example/a.png) }
.wide { background: url(Pier.svg) }
.label { font-size: 41px }"""
LISTEN = """
    window.heard = [];
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () { heard.push(this); return play.call(this); };
"""
IS_LOOPING = "heard.some((audio) => audio.loop && !audio.paused)"


def silence():
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(16000))
    return data.getvalue()


@pytest.fixture(scope="module")
def seaside(small_pack):
    theme = {"base": "lido", "cast": {"AI": "#006633"}}
    pack = small_pack(SCRIPT, {"Pier.svg": PIER}, theme=theme, cover={"file": "Pier.svg", "alt": "A pier"})
    (pack / "episodes/gulls.wav").write_bytes(silence())
    (pack / "story/theme.css").write_text(STYLE)
    return exported(pack)


def style_of(node, name):
    return node.evaluate("(node, name) => getComputedStyle(node).getPropertyValue(name)", name)


def test_a_story_is_shown_in_its_own_look_and_asks_no_other_host(visit, seaside):
    tab = visit(seaside)
    assert tab(".cover > img").get_attribute("alt") == "A pier"
    tab.start()
    assert style_of(tab("body"), "background-color") == "rgb(223, 244, 246)"
    assert (
        tab(".picture[data-class~=wide] img[alt='The pier at low tide']").evaluate("img => img.naturalWidth")
        == 40
    )
    line = tab(".line[data-class~=sign]")
    assert (style_of(line, "color"), style_of(line, "letter-spacing")) == ("rgb(0, 102, 51)", "3px")
    assert (line.locator("em").inner_text(), line.locator("strong").inner_text()) == ("out", "mud")
    assert line.locator(".words").inner_text() == "The tide is out.\nMind the mud."
    tab.say("<em>mine</em>")
    assert tab(".line.user .words").inner_text() == "<em>mine</em>"
    assert not any(
        b"far.example" in data for name, data in seaside.items() if name.endswith((".svg", ".css"))
    )
    assert all(each.removeprefix("blob:").startswith(tab.host.address) for each in tab.requests)


def test_an_authors_classes_and_the_pages_never_meet(visit, seaside):
    tab = visit(seaside, **PHONE)
    tab.start()
    line = tab(".line.assistant")
    assert line.is_visible()
    assert [style_of(line, name) for name in ("position", "font-size")] == ["static", "41px"]
    assert style_of(line, "text-transform") == "none"
    assert style_of(tab(".side .label").first, "font-size") != "41px"


def test_clearing_puts_earlier_moves_a_tap_away(visit, seaside):
    tab = visit(seaside, **PHONE)
    tab.start()
    tab.choose(1)
    for _ in ("as played", "as reloaded"):
        assert tab(".line[data-class~=sign]").is_hidden()
        assert tab(".picture").last.inner_text() == "Picture: A lost picture"
        tab.press("Show what came before")
        assert tab(".line[data-class~=sign]").is_visible()
        assert tab(".earlier").is_hidden()
        tab.reload()
        tab.start("Continue")


def test_sound_waits_for_the_player_and_can_be_muted(visit, seaside):
    tab = visit(seaside, first=LISTEN)
    tab.start()
    tab.page.wait_for_function(f"() => {IS_LOOPING}")
    tab.reload()  # the game goes on unasked
    tab.waiting()
    assert tab.page.evaluate("heard.length") == 0
    tab(".line[data-class~=sign]").click()
    tab.page.wait_for_function(f"() => {IS_LOOPING}")
    tab.press("Mute")
    tab.choose(1)
    assert tab.page.evaluate("heard.filter((audio) => !audio.paused || !audio.loop).length") == 0
    tab.reload()
    tab.waiting()
    assert tab(".head [aria-label=Mute]").get_attribute("aria-pressed") == "true"


def test_an_export_carries_each_medium_once_and_keeps_it_for_offline_play(seaside):
    media = sorted(name for name in seaside if name.startswith("media/"))
    assert sorted(name.rpartition(".")[2] for name in media) == ["svg", "wav"]
    assert all(name.encode() in seaside["offline.js"] for name in media)
    (story,) = (data for name, data in seaside.items() if re.match(r"story-\w+\.zip", name))
    assert b"gulls.wav" not in story


@pytest.mark.parametrize("theme", READY)
def test_a_ready_theme_passes_the_checks_of_contrast(visit, small_pack, theme):
    tab = visit(exported(small_pack(theme=theme)), **PHONE)
    assert serious_findings(tab.page) == []
    tab.start()
    assert tab.play_to_carry() == "carry"
    assert serious_findings(tab.page) == []
    tab(".offers > .main").click()
    assert serious_findings(tab.page) == []
