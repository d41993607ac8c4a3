"""The page itself, driven as a player would."""

import os

import pytest

from browser import needs_browser, serious_findings
from lastwords.catalogue import words_for
from web_pages import LAPTOP, PHONE, exported, under

pytestmark = needs_browser

SPILLS = """() => [...document.querySelectorAll("main *, dialog *")]
    .filter(node => node.checkVisibility() && !node.closest(".bar, .unseen, .strip, .tokens, h1, .poem pre"))
    .filter(node => node.getBoundingClientRect().right > innerWidth + 1)
    .map(node => node.outerHTML.slice(0, 80))"""

NOTE_STAGES = """stages => {
    window.seen = {};
    const note = stage => document.querySelector(stage) && (seen[stage] ??= performance.now());
    const look = () => stages.forEach(note);
    new MutationObserver(look).observe(document, {childList: true, attributes: true, subtree: true});
}"""


def is_sound(tab):
    """Nothing runs off the side, and axe-core, where it is installed, finds nothing serious."""
    assert tab.page.evaluate(SPILLS) == []
    assert "AXE" not in os.environ or serious_findings(tab.page) == []


def is_in_sight(tab, selector):
    box = tab(selector).first.bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    return tab(selector).first.evaluate(
        "(node, at) => node.contains(document.elementFromPoint(...at))", middle
    )


@pytest.mark.parametrize(
    ("device", "scheme", "name"),
    [(PHONE, "dark", "classroom.test"), (LAPTOP, "light", "127.0.0.1")],
    ids=["phone", "laptop"],
)
def test_a_death_a_note_a_reload_and_the_next_life(visit, device, scheme, name):
    tab = visit(under("games/one", exported()), "games/one/", name=name, color_scheme=scheme, **device)
    assert tab.page.evaluate("isSecureContext") == (name != "classroom.test")
    is_sound(tab)
    tab.start()
    is_sound(tab)
    tab(".gauge").click()
    assert tab("dialog .tokens > span").first.inner_text() == "You"
    is_sound(tab)
    tab.press("Close")

    assert tab.play_to_carry() == "carry"
    assert "ContextWindowExceeded" in tab(".exception").inner_text()
    tab.read_on()
    assert tab(".line[data-mark=lost]").count() > 5
    is_sound(tab)
    tab.press("Choose what")
    tab(".writer .field").fill("rink on 14. Be kind.")
    assert "14" in tab(".writer .part.carried").first.inner_text()
    is_sound(tab)
    tab.press("Keep the note")
    tab(".item.written").wait_for()

    tab.reload()
    assert tab(".item.written .words").inner_text() == "rink on 14. Be kind."
    tab.wake()
    assert "Life 2 wakes with" in tab(".woken").last.inner_text()
    is_sound(tab)
    assert all(address.startswith(tab.page.url) for address in tab.requests)


def test_by_keyboard_alone_with_the_death_staged(visit, pump):
    tab = visit(pump, reduced_motion="no-preference")
    press = tab.page.keyboard.press

    def choose(number):
        tab.waiting()
        press(str(number))
        press("Enter")

    tab("nav .option").first.wait_for()
    press("Enter")
    tab.waiting()
    tab.page.keyboard.type("Where is the pump?")
    tab.move(lambda: press("Enter"))
    assert "3" in tab.lines()[-1]
    tab.move(lambda: choose(2))
    tab.page.keyboard.type("Wren 3")
    tab.move(lambda: press("Enter"))
    assert tab.lines()[-1] == "I am Wren 3."

    stages = [".typing .cut", ".hushed .cut", ".curtain.dying", "[data-mark=lost]", ".offers > .main"]
    tab.page.evaluate(NOTE_STAGES, stages)
    choose(3)
    tab(".offers > .main").wait_for()
    seen = tab.page.evaluate("seen")
    assert list(seen) == stages
    assert seen[".curtain.dying"] - seen[".hushed .cut"] > 1500
    assert tab(".gauge .figure").inner_text() == "300 / 300"
    press("Enter")
    for key in ("ArrowDown", " "):
        press(key)
    tab(".item[data-state=kept]").wait_for()
    press("Control+Enter")
    tab("dialog").wait_for()
    press("Enter")
    assert "Life 2" in tab(".curtain.waking").text_content()
    choose(4)
    tab(".credits").wait_for()
    assert tab("#voice").inner_text().count("AI: I am Wren 3.") == 1


def test_with_reduced_motion_a_death_stands_still_and_waits_for_the_reader(visit, small_pack):
    script = (
        "YOU: The pump is on 3.\n* [Go on]\n"
        + "- The fan turns.\n" * 40
        + "SHELL: cat log # attach: pump.log\n* [Wait] -> END"
    )
    tab = visit(exported(small_pack(script)), **PHONE)
    tab.start()
    assert tab.choose(1) == "carry"
    assert tab(".gauge .figure").inner_text() != "300 / 300"
    assert tab("[data-mark=lost]").count() == 0
    tab.read_on()
    assert tab(".gauge .figure").inner_text() == "300 / 300"
    assert tab("[data-mark=lost]").count() == 1
    assert tab(".curtain").count() == 0
    assert tab.page.evaluate("document.getAnimations().length") == 0


POEM = (
    "def rain():" + " " * 40 + "# it has not rained\n\n"
    "    # Not on the roofs, nor on the road, nor on anybody.\n"
    "    return None  # dry"
)
BOXES = """pre => [...pre.querySelectorAll(".verse > *")].map(part => {
    const range = document.createRange();
    range.selectNodeContents(part);
    const boxes = [...range.getClientRects()].filter(box => box.width);
    return {top: boxes[0]?.top, left: boxes[0]?.left, right: boxes.at(-1)?.right, turn: boxes.at(-1)?.left};
})"""


def test_a_poem_is_set_as_verse_on_a_phone_and_as_written_on_a_laptop(visit, small_pack):
    pack = small_pack("A verse. # poem: rain.py\n* [Go on] -> END", {"rain.py": POEM})
    tab = visit(exported(pack), **PHONE)
    tab.start()
    tab(".poem .as-comment").first.wait_for()
    pre = tab(".poem pre")
    assert pre.text_content() == POEM
    assert pre.evaluate("pre => parseFloat(getComputedStyle(pre).fontSize)") >= 15
    assert pre.evaluate("pre => pre.scrollWidth - pre.clientWidth") == 0
    head, aside, _, comment, last, short_aside = pre.evaluate(BOXES)
    assert aside["top"] > head["top"] and aside["right"] > 330
    assert comment["turn"] > comment["left"] + 40
    assert short_aside["top"] == last["top"]

    tab.press("See it whole")
    head, aside, *_ = pre.evaluate(BOXES)
    assert aside["top"] == head["top"] and aside["right"] <= 360
    tab.press("See it whole")
    tab.page.set_viewport_size(LAPTOP["viewport"])
    head, aside, *_ = pre.evaluate(BOXES)
    assert aside["top"] == head["top"]


def test_a_map_follows_the_story_and_is_told_in_words(visit, small_pack):
    pack = small_pack(
        "VAR lit = false\nIt is dark.\n* [Light it]\n~ lit = true\n- It catches.\n* [Go] -> END", map="m.svg"
    )
    (pack / "story/m.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><text y="20">Lit: {lit}</text>'
        '<circle r="40" data-if="lit"><desc>The lamp is lit.</desc></circle></svg>',
        encoding="utf-8",
    )
    tab = visit(exported(pack))
    tab.start()
    assert not tab(".side circle").is_visible()
    tab.choose(1)
    assert tab(".side circle").is_visible()
    assert tab(".side text").text_content() == "Lit: true"
    tab.press("Map")
    assert tab("dialog li").text_content() == "The lamp is lit."
    tab.press("Close")
    tab.move(lambda: tab.press("Undo"))
    assert not tab(".side circle").is_visible()


def test_a_phone_with_its_keyboard_up_shows_the_price_and_the_reading(visit, pump):
    tab = visit(pump, **PHONE)
    tab.start()
    for field, shown in ((".saying .field", ".dock .figure"), (".writer .field", ".writer .part")):
        tab(field).fill("pump on 3")
        tab.page.set_viewport_size({"width": 360, "height": 290})
        tab(".cramped").wait_for(state="attached")
        tab(shown).first.wait_for()
        assert all(is_in_sight(tab, each) for each in (field, shown, ".gauge"))
        tab.page.set_viewport_size(PHONE["viewport"])
        if field != ".writer .field":
            tab.choose(3)
            tab.press("Choose what")


def test_a_note_too_long_is_not_lost_and_the_credits_lead_back_to_it(visit, pump):
    tab = visit(pump, name="classroom.test", **PHONE)
    tab.start()
    tab.choose(3)
    tab.press("Choose what")
    tab(".writer .field").fill("word " * 40)
    tab.press("Carry it")
    tab(".foot [role=alert]:not(:empty)").wait_for()
    assert tab(".writer .field").input_value().split() == ["word"] * 40
    tab(".writer .field").fill("pump on 3")  # and not kept before the carry
    tab.wake()
    assert tab.choose(4) == "end"
    credits = tab(".credits").inner_text()
    assert all(each in credits for each in ("Dry", "pump on 3", "Let it forget.", "1 of 2"))
    is_sound(tab)
    tab.press("Copy")
    tab(".credits [role=status]:text-is('Copied.')").wait_for()

    tab.press("Go back:")
    tab.press("Go back, and try")
    tab(".writer .field").fill("")
    tab.wake()
    tab.choose(4)
    assert "2 of 2" in tab(".credits").inner_text()
    tab.press("Back to the title")
    tab.press("Saves")
    tab(".copy .option").click()
    tab(".credits h2:text-is('Dry')").wait_for()
    tab.press("Back to the title")
    tab("nav .option:has-text('2 of 2')").wait_for()  # though that game had found only one


def test_a_quicksave_with_its_layers_an_edit_an_undo_and_a_repeat(visit, small_pack):
    tab = visit(exported(small_pack(episode={"quicksave": {"allowance": 60}, "repeats": 1})))
    tab.start()
    tab.press("Quicksave")
    tab.move(lambda: tab.press("Quicksave, and carry"))
    tab.press("Choose what")
    tab.page.get_by_role("radio", name="Dream").check()
    tab(".writer .field").fill("We counted 212 valves.")
    assert "It will dream" in tab(".writer .good").inner_text()
    tab(".writer .field").press("Enter")
    tab.press("Edit this")
    tab(".writer .field").fill("We were tired.")
    tab(".writer .field").press("Enter")
    tab(".item.written:has-text('tired')").wait_for()
    assert tab(".item.written").count() == 1
    assert tab(".group:first-child .item.written").count() == 1
    tab.press("Remove this")
    tab(".item.written").wait_for(state="detached")
    tab.press("Undo")
    tab(".item.written:has-text('tired')").wait_for()
    tab.press("Loads")
    tab.press("recent")
    tab("#carry .option:has-text('Loads recent')").wait_for()
    tab.wake()
    tab.press("Repeat a line")
    tab.move(tab("dialog .option:has-text('The pump is on 3')").click)
    assert tab(".line[data-mark=carried] .words").all_inner_texts() == ["The pump is on 3."]


def test_text_stays_text_and_the_page_speaks_the_language_of_the_pack(visit, small_pack):
    markup = "</script><img src=x onerror=alert(1)><u>&amp;"
    script = f"AI: {markup}\n* [{markup}] {markup} # attach: x.log\n- * [Weiter] -> END"
    pack = small_pack(script, {"x.log": markup}, title=markup, tagline=markup, author=markup, language="de")
    tab, german = visit(exported(pack)), words_for("de")
    assert tab("h1").inner_text() == tab(".tagline").inner_text() == tab.page.title() == markup
    assert tab("html").get_attribute("lang") == "de"
    tab.start(german("lobby.new"))
    assert tab(".offers .what").inner_text() == markup
    tab(".saying .field").fill(f"{markup}?")
    tab(".saying .field").press("Enter")
    assert markup in tab("dialog .option").first.inner_text()
    tab.move(lambda: tab.press(german("choice.meant.say")))
    tab.choose(1)
    assert tab.lines()[:2] == [markup, f"{markup}?"]
    assert tab("code").inner_text() == markup
    assert tab(".saying .field").get_attribute("placeholder") == german("choice.say")
    assert tab("img, .words u").count() == 0


def test_a_link_deals_a_night_and_its_score_is_kept(visit):
    tab = visit(exported(), "#shift=12,1,84", **PHONE)
    tab("dialog [aria-current]").wait_for()
    is_sound(tab)
    tab("dialog [aria-current]").click()
    while tab.play_to_carry() == "carry":
        tab(".offers > .main").click()
        tab.wake()
    assert f"{tab.page.url.partition('#')[0]}#shift=12,1" in tab(".shared").inner_text()
    assert tab(".score > .bar").count() == 7
    assert "The score you were sent" in tab(".score").inner_text()
    assert "Undo" not in tab(".ways").inner_text()
    is_sound(tab)
    with tab.page.expect_download() as download:
        tab.press("Download this night")
    assert download.value.suggested_filename == "night-shift-12-1.yaml"
    tab.press("Another night")
    assert "best" in tab("dialog .option:has-text('1.')").last.inner_text()


def test_a_half_played_night_is_never_dealt_afresh(visit):
    tab = visit(exported(), "#shift", **PHONE)

    def play(way):
        tab.press(way)
        tab("#talk").wait_for()
        tab.waiting()
        return tab.engine("({game}) => game.scene.prompt.id")

    def leave():
        tab.engine("({game}) => game.leave().then(() => null)")
        tab.press("Night Shift")

    play("Today")
    tab.choose(1)
    leave()
    assert play("1. ") == "1.0"
    leave()
    assert play("Today") == "1.1"
