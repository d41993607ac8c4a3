"""The tutorial, done in a real browser. With PICTURES naming a folder, this takes its pictures too."""

import os
import re
import zipfile
from pathlib import Path

import pytest

from browser import chromium, needs_browser
from lastwords.author.starter import create_pack
from lastwords.frontends.web.parts import MissingParts, parts_at_hand
from playing import ROOT
from workbench import Desk, serving

TUTORIAL = (ROOT / "docs/tutorial.md").read_text("utf-8")
SCENE, FACTS, ENDINGS, ASKING, LONGER = re.findall(r"```\w+\n(.*?)```", TUTORIAL, re.DOTALL)
CACTUS = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 90">
<path d="M120 66V16m0 36h-18V32m18 10h18V24" fill="none" stroke="#2f8f5b" stroke-width="12"
 stroke-linecap="round" stroke-linejoin="round"/><path d="M102 64h36l-5 24h-26z" fill="#c8623c"/></svg>"""

pytestmark = needs_browser


def picture(desk, name):
    if folder := os.environ.get("PICTURES"):
        desk.settle()
        for close in desk(".notice .tool").all()[::-1]:
            close.click()
        desk.page.mouse.move(0, 0)
        desk.page.wait_for_timeout(1500)
        desk.page.screenshot(path=Path(folder, f"{name}.png"))


def set_number(desk, name, number):
    desk.page.get_by_role("spinbutton", name=name).fill(str(number))
    desk.page.keyboard.press("Enter")


def write(desk):
    desk.choose("Paste the whole log")
    desk.choose("Sixty-one")
    desk.shows("How old is Doris?").click()
    desk.until(lambda: desk.line == "AI: How old is Doris?")
    desk.shows("Sixty-one").evaluate("(line) => line.scrollIntoView()")
    picture(desk, "workbench")
    desk.press("Start a blank story")
    desk.page.keyboard.type("The Spare Key\n")
    desk.shows("Are you there?")
    desk.replace(desk.text, SCENE)
    desk.shows("under the cactus")
    desk(".prices .cm-gutterElement", "16").first.wait_for()
    set_number(desk, "Budget", 30)
    desk(".tracks small", "dies in evening").nth(2).wait_for()
    set_number(desk, "Budget", 90)
    set_number(desk, "Carry", 12)
    desk.open("story.yaml")
    desk.replace("facts:\n  # key: The spare key is under the cactus.\n", FACTS)
    desk.replace("endings:\n  # home: Home and Dry\n", ENDINGS)
    desk.open("story.ink")
    desk.replace("-> END", f"{ASKING}-> END")


def play(desk):
    desk.settle()  # the change to story.yaml may load the preview again
    desk.press("Restart")
    desk.choose("Tell it the whole story")
    desk.choose("Try it again")
    desk.choose("Try it again")
    desk.choose("Choose what the next one will know")
    desk.preview.locator(".writer textarea").fill("key under cactus")
    desk.page.keyboard.press("Enter")
    desk.preview.locator("#carry .button.main").click()
    desk.choose("Wake the next one")
    desk.shows("Mind your fingers")
    desk(".chip.known", "key").wait_for()


def try_out(desk):
    desk.press("Keep as a test")
    desk(".file-list .item", "home.route").wait_for()
    desk.press("Notes")
    for note, verdict in (
        ("Spare key: beneath the cactus", "teaches"),
        ("The spare key is under the doormat", "misleads about"),
    ):
        assert f"`{note}`" in TUTORIAL
        desk.page.get_by_label("A note to try").fill(note)
        desk(".part .chip", f"{verdict} key").wait_for()
        desk.press("Keep this note")
    picture(desk, "workbench-notes")
    desk.press("Tests")
    desk.press("Run the tests")
    assert desk(".summary b").first.inner_text() == "3 passed"
    desk.press("Check")
    desk.press("Check the story")
    assert desk(".summary b", "error").inner_text() == "0 errors, 0 warnings."


def dress(desk):
    cactus = {"name": "my cactus.svg", "mimeType": "image/svg+xml", "buffer": CACTUS}
    desk.press("Restart")
    desk.select("=== evening")
    with desk.page.expect_file_chooser() as chooser:
        desk.press("Picture or sound")
    chooser.value.set_files(cactus)
    desk.page.get_by_label("What does it show?").fill("A cactus, #1 on the sill")
    desk.press("Put it in")
    desk.preview.get_by_alt_text("A cactus, #1 on the sill").wait_for()
    desk.press("Look")
    desk(".theme", "lido").click()
    desk.page.get_by_label("Author").fill("Your Name")
    desk.page.get_by_label("Author").blur()
    with desk.page.expect_file_chooser() as chooser:
        desk.press("Choose a cover picture")
    chooser.value.set_files(cactus)
    desk.page.get_by_label("What the cover shows").fill("A cactus in a pot.")
    desk.preview.get_by_alt_text("A cactus in a pot.").wait_for()
    desk.press("Show the story")
    desk.shows("under the cactus")
    assert (
        desk.preview.locator("body").evaluate("(body) => getComputedStyle(body).backgroundColor")
        == "rgb(223, 244, 246)"
    )
    picture(desk, "workbench-look")


@pytest.mark.usefixtures("with_model")
def test_a_story_is_written_tested_themed_and_published_with_no_terminal(tmp_path):
    create_pack(tmp_path)
    with serving(tmp_path) as server, chromium() as browser:
        desk = Desk(browser.new_context(viewport={"width": 1280, "height": 720}), server.address)
        for step in (write, play, try_out, dress):
            step(desk)
        assert (desk.errors, desk(".count").inner_text()) == ([], "")
        assert (tmp_path / ".deleted/earlier-story/episodes/night.ink").exists()
        try:
            parts_at_hand()
        except MissingParts:
            pytest.skip("publishing needs the page's parts, which `lastwords web` fetches")
        desk.press("Publish")
        desk.press("Publish as a zip")
        with desk.page.expect_download(timeout=300_000) as download:
            desk.page.get_by_role("link", name="Download").click(timeout=300_000)
        assert "index.html" in zipfile.ZipFile(download.value.path()).namelist()
        with desk.page.context.expect_page() as opened:
            desk.page.get_by_role("link", name="Play it").click()
        opened.value.get_by_role("button", name="New game").click()
        opened.value.get_by_alt_text("A cactus, #1 on the sill").wait_for(timeout=120_000)


def test_the_longer_story_is_sound(checking):
    script = LONGER.removeprefix("INCLUDE lastwords.ink\n")
    keys = {"facts": {"key": {"match": ["key cactus"]}}, "endings": {"home": "Home", "lost": "Lost"}}
    checked = checking(script, episode={"budget": 350, "carry": 12, "events": {"wake": "waking"}}, **keys)
    assert (checked.diagnostics, checked.endings) == ([], ["home", "lost"])


def test_each_control_that_the_tutorial_names_is_on_the_page():
    source = "".join(
        path.read_text("utf-8") for path in (ROOT / "engine/lastwords/author/workbench/page").glob("[!l]*.js")
    )
    named = {" ".join(name.split()) for name in re.findall(r"\*\*(.+?)\*\*", TUTORIAL, re.DOTALL)}
    assert {name for name in named if name not in source} == set()
