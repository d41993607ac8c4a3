"""The workbench in a real browser: editing, and that nothing typed is lost."""

import contextlib
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from browser import chromium, needs_browser, serious_findings
from lastwords.storage.packs.loading import load_pack
from playing import write_pack
from workbench import Desk, serving

pytestmark = needs_browser

SCRIPT = """
    -> hall
    === hall
    YOU: The relay is on port 8443.
    * YOU: Go on.
    - -> cellar
    === cellar
    {knows("port"): It is damp.}
    + YOU: Tell me a very long story about the cellar.
        -> cellar
    + [Leave]
        -> END
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    with contextlib.closing(browser.new_context(viewport={"width": 1280, "height": 720})) as context:
        yield context


@pytest.fixture
def script(tmp_path):
    facts = {"port": {"label": "The relay's port", "match": ["port 8443"]}}
    return write_pack(tmp_path, SCRIPT, facts=facts, episode={"budget": 100}) / "episodes/1.ink"


@pytest.fixture
def desk(context, script, tmp_path):
    with serving(tmp_path) as server:
        desk = Desk(context, server.address)
        yield desk
        assert desk.errors == []


@contextlib.contextmanager
def running(root, port=0):
    """The real command, which is killed afterwards. Yields its address."""
    command = [sys.executable, "-m", "lastwords", "write", root, "--no-open", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http\S+", process.stdout.readline())[0]
        finally:
            process.kill()


def port_of(address):
    return address.strip("/").rpartition(":")[2]


def test_typing_shows_in_the_preview_which_keeps_its_place_and_leaves_the_cursor(desk, script):
    desk.choose("Go on.")
    desk.shows("It is damp.").click()
    desk.until(lambda: "It is damp" in desk.line)
    desk.replace("damp.", "<b>wet</b>")
    desk.shows("It is wet")
    desk.page.keyboard.type(" and cold.")
    desk.shows("It is wet and cold.")
    assert "It is <b>wet</b> and cold." in script.read_text()


def test_typing_anywhere_changes_only_what_is_typed(context, tmp_path):
    """The editor reads each key back from the page, where remarks and rows out of sight lie between lines."""
    scene = (
        "=== scene_{0}\n"
        + "The tide goes out. " * 12
        + "\nCREW{0}: Oh.\n* YOU: Late?\n    AI: <b>No</b>.\n- -> END\n\n"
    )
    write_pack(tmp_path, "-> scene_0\n" + "".join(map(scene.format, range(20))))
    random = Random(1)
    with serving(tmp_path) as server:
        desk = Desk(context, server.address)
        desk(".remark").first.wait_for()
        for turn in range(40):
            text = desk.text
            at = random.choice([end.start() for end in re.finditer(r"\.\n|(?<=\.)\n|(?<=\.\n)", text)])
            desk.put_cursor(at)
            typed = random.choice([" So.", "\nThe moon is up.", "9."])
            if "\n" in typed:
                desk.page.keyboard.insert_text(typed)  # as dictation does
            else:
                desk.page.keyboard.type(typed)
            desk.until(lambda text=text: desk.text != text)
            assert desk.text == text[:at] + typed + text[at:], turn


def test_names_are_completed_followed_and_mended(desk):
    keyboard = desk.page.keyboard
    desk.replace("- -> cellar", "- ")
    keyboard.type("-> ce")
    desk(".cm-tooltip-autocomplete li", "cellar").click()
    keyboard.press("F12")
    desk.until(lambda: desk.line == "=== cellar")
    desk.replace('("port', "(")
    keyboard.type('"')
    desk(".cm-tooltip-autocomplete li", "The relay's port").wait_for()
    keyboard.type("pord")
    desk.press("Change it to port")
    desk(".remark").wait_for(state="detached")
    desk.select('"port')
    keyboard.press("F12")
    desk.until(lambda: desk.line.strip() == "port:")
    desk.replace("budget: 100", "budget: 100\n  ")
    keyboard.type("car")
    desk(".cm-tooltip-autocomplete li", "carry").wait_for()
    desk.page.get_by_label("Search all files").fill("8443")
    desk(".hit", "The relay is").click()
    desk.until(lambda: desk.line.startswith("YOU: The relay"))


def test_a_choice_a_gather_and_a_knot_come_back_out_as_they_are_typed(desk):
    desk.select(desk.text)
    desk.page.keyboard.type("* One\n    Yes.\n* * Deep\n    No.\n* Two\n    Oh.\n- So.\n    Ah.\n=== next")
    margins = [len(line) - len(line.lstrip()) for line in desk.text.split("\n")]
    assert margins == [0, 4, 4, 8, 0, 4, 0, 4, 0]


def test_the_check_shows_lines_that_this_budget_cuts_off(desk, script):
    script.write_text("YOU: " + "Far too long. " * 26 + "\n-> more\n=== more\nYOU: Never heard.\n-> END\n")
    script.write_text("INCLUDE lastwords.ink\n" + script.read_text() + "=== up\nGone.\n-> END\n")
    keys = script.parents[1] / "story/story.yaml"
    keys.write_text("title: T\nepisodes: [{file: 1.ink, budget: 100, carry: 10, events: {wake: up}}]\n")
    desk.until(lambda: "Never heard" in desk.text)
    desk.press("Check")
    desk.press("Check the story")
    desk(".finding", "At this budget no play reached").click()
    desk.until(lambda: desk.line == "YOU: Never heard.")


def test_the_workbench_goes_on_when_the_preview_is_loaded_afresh_in_the_middle_of_an_edit(desk, script):
    desk.choose("Go on.")
    desk.shows("It is damp.")
    held = []
    desk.page.route("**/play/answer", lambda route: route.continue_() if held else held.append(route))
    desk.replace("damp", "dry")
    desk.until(lambda: held)
    desk("iframe").evaluate("frame => frame.contentWindow.location.reload()")
    desk.shows("It is dry.")
    desk.replace("dry", "dusty")
    desk.shows("It is dusty.")


def test_a_knot_that_is_still_to_be_written_is_started_with_a_click(desk):
    desk.replace("- -> cellar", "- -> belfry")
    desk.press("Start the knot belfry")
    desk.page.keyboard.type("Bats.")
    desk.choose("Go on.")
    desk.shows("Bats.")


def test_enter_keeps_a_new_name_and_tab_takes_one_on_offer(desk):
    keyboard = desk.page.keyboard
    desk.replace("- -> cellar", "- ")
    for key, kept in [("Enter", "- -> cell\n"), ("Tab", "-> cellar\n=== cellar")]:
        keyboard.type("-> cell")
        desk(".cm-tooltip-autocomplete li", "cellar").wait_for()
        desk.page.wait_for_timeout(200)  # the editor takes no key for a list that has only just opened
        keyboard.press(key)
        assert kept in desk.text


def test_the_look_follows_the_file_and_a_theme_keeps_the_authors_font(desk, tmp_path):
    keys = tmp_path / "story/story.yaml"
    desk.press("Look")
    tagline = desk.page.get_by_label("Tagline")
    tagline.click()
    keys.write_text(keys.read_text() + "tagline: |\n  One.\n  Two.\ntheme:\n  font: Georgia  # mine\n")
    desk.until(lambda: tagline.input_value() == "One. Two.")
    desk.page.keyboard.type("..")
    desk(".theme", "paper").click()
    desk.until(lambda: "paper" in keys.read_text() and "Two..." in keys.read_text())
    pack = load_pack(tmp_path)
    assert (pack.spec.tagline, pack.theme.font) == ("One. Two...", "Georgia")
    assert "# mine" in keys.read_text()


def test_a_file_that_is_emptied_on_its_way_to_being_saved_is_waited_for(desk, script):
    whole = script.read_text()
    desk.select("damp")
    with script.open("w") as file:
        with desk.page.expect_response(re.compile("files/read")):
            desk.page.keyboard.insert_text("dry")
        file.write(whole.replace("The relay", "The router"))
    desk.until(lambda: re.findall("router|dry", script.read_text()) == ["router", "dry"])


def test_a_new_line_of_the_keys_is_indented_as_the_next_key_would_be(desk):
    desk.open("story.yaml")
    desk.select(desk.text)
    keyboard = desk.page.keyboard
    keyboard.insert_text("title: T\nepisodes:\n  - file: 1.ink\nfacts:\n  # key: It is out.\nendings:\n")
    for line, typed in [("1.ink", "budget: 90"), ("It is out.", "tide: It turns."), ("endings:", "dry: Dry")]:
        desk.select(line)
        keyboard.press("ArrowRight")
        keyboard.press("Enter")
        keyboard.insert_text(typed)
    assert re.findall(r"( *)(?:budget|tide|dry):", desk.text) == ["    ", "  ", "  "]


def test_a_speaker_and_a_missed_note_are_each_mended_with_a_click(context, tmp_path, with_model):
    write_pack(tmp_path, "NAN: The tide turns at four.\n-> END", facts={"tide": "The tide turns at four."})
    with serving(tmp_path) as server:
        desk = Desk(context, server.address)
        desk.press("Add NAN to the cast")
        desk.preview.locator(".line[data-speaker=NAN]").wait_for()
        desk.press("Notes")
        desk.page.get_by_label("A note to try").fill("Wet feet by dawn")
        desk.page.get_by_label("Make it teach").select_option("tide")
        desk(".chip", "teaches tide").wait_for()
    spec = load_pack(tmp_path).spec
    assert (list(spec.cast), spec.facts["tide"].also) == (
        ["YOU", "AI", "SHELL", "NAN"],
        ("Wet feet by dawn",),
    )


def test_each_note_is_counted_as_a_test_and_publishing_tells_of_a_failure(desk, tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/kept.notes").write_text(
        "fact port\n  counts port 8443\n  misses hello\n  counts hello\n"
    )
    desk.press("Tests")
    desk.press("Run the tests")
    desk(".summary", "2 run, 1 failure").wait_for()
    assert desk(".warning", "tests had 1 failure").count() == 1


def test_the_slider_moves_the_deaths_and_writes_the_budget(desk, tmp_path):
    desk(".tracks small", "never dies").first.wait_for()
    desk.page.get_by_label("Budget slider").press("Home")
    desk(".tracks small", "dies in hall").first.wait_for()
    desk(".deaths .death").first.wait_for()
    budget = desk.page.get_by_label("Budget slider").input_value()
    desk.until(lambda: f"budget: {budget}\n" in (tmp_path / "story/story.yaml").read_text())


def test_play_starts_from_the_outline_and_the_map(desk):
    desk.press("Play from cellar")
    desk.preview.get_by_role("button", name="Leave").wait_for()
    desk(".chip.unknown", "port").click()
    desk(".chip.known", "port").wait_for()
    desk.press("Map")
    desk(".map").get_by_label("Play from hall").click()
    desk.preview.get_by_role("button", name="Go on.").wait_for()
    desk(".map text", "cellar").click()
    desk.until(lambda: desk.line == "=== cellar")


def test_another_editors_change_is_picked_up(desk, script):
    script.write_text(script.read_text().replace("The relay", "The router"))
    desk.shows("The router")
    assert "The router" in desk.text


def test_undo_takes_back_typing_and_never_another_editors_work(desk, script):
    desk.replace("damp", "dry")
    desk.until(lambda: "dry" in script.read_text())
    script.write_text(script.read_text().replace("The relay", "The router") + "=== attic\nDust. -> END\n")
    desk.until(lambda: "attic" in desk.text)
    desk.page.keyboard.press("Control+z")
    desk.until(lambda: "damp" in script.read_text())
    assert re.findall("router|attic", script.read_text()) == ["router", "attic"]
    assert desk(".notice").count() == 0


def test_typing_that_a_stale_editor_saves_over_is_kept(desk, script, tmp_path):
    stale = script.read_text()
    desk.replace("damp", "dry")
    desk.until(lambda: "dry" in script.read_text())
    desk.settle()
    script.write_text(stale.replace("The relay", "The router"))
    desk.press("Open my version")
    desk.until(lambda: desk(".file-name", "1-typed.ink").count())
    assert "It is dry" in desk.text
    assert "It is dry" in (tmp_path / ".deleted/episodes/1.ink").read_text()
    assert "The router" in script.read_text()


def test_a_definition_is_found_past_spaces_and_in_its_own_episode(context, tmp_path):
    episodes = [{"file": name, "events": {"wake": "up"}} for name in ("le quai.ink", "deux.ink")]
    files = {each["file"]: f"Hello.\n-> END\n=== up\nIn {each['file']}.\n-> END" for each in episodes}
    with serving(write_pack(tmp_path, "Hello.", files=files, episodes=episodes[::-1])) as server:
        desk = Desk(context, server.address)
        for word, file in [("quai.ink", "le quai.ink"), ("up", "deux.ink")]:
            desk.open("story.yaml")
            desk.select(word)
            desk.page.keyboard.press("F12")
            desk(".file-name", file).wait_for()
        assert desk.line == "=== up"


def test_typing_outlives_a_stopped_server_a_closed_tab_and_a_clash(context, script, tmp_path):
    with running(tmp_path) as address:
        desk = Desk(context, address)
        desk.choose("Go on.")
        desk.shows("It is damp.")
    desk.replace("damp", "dry")
    desk(".banner", "The workbench has stopped").wait_for()
    with running(tmp_path, port_of(address)):
        desk.shows("It is dry.")
    desk.replace("dry", "mine")
    desk.open("story.yaml")
    desk.replace("title: Test", "title: Typed")
    desk.page.close()
    script.write_text(script.read_text().replace("dry", "theirs"))
    keys = tmp_path / "story/story.yaml"
    keys.write_text(keys.read_text().replace("budget: 100", "budget: 123"))
    with running(tmp_path, port_of(address)):
        desk = Desk(context, address)
        desk("h1", "Typed").wait_for()
        assert "It is theirs" in desk.text
        desk.press("Open my version")
        desk.until(lambda: "It is mine" in desk.text)
    assert re.findall("Typed|123", keys.read_text()) == ["Typed", "123"]
    assert "It is theirs" in script.read_text()
    assert "It is mine" in script.with_name("1-typed.ink").read_text()


def test_a_story_that_is_broken_from_the_start_can_be_mended(context, script, tmp_path):
    keys = tmp_path / "story/story.yaml"
    keys.write_text(keys.read_text().replace("episodes", "epsodes"))
    with serving(tmp_path) as server:
        desk = Desk(context, server.address)
        desk(".remark", "epsodes").first.wait_for()
        desk.replace("epsodes", "episodes")
        desk.shows("The relay")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_has_a_serious_fault_of_access(desk, scheme):
    desk.page.emulate_media(color_scheme=scheme)
    desk(".track").first.wait_for()
    for name, ready in (
        ("Write", ".tracks"),
        ("Map", ".map .place"),
        ("Look", ".theme"),
        ("Publish", ".card"),
    ):
        desk.press(name)
        desk(ready).first.wait_for()
        assert serious_findings(desk.page) == []


def test_help_the_facts_and_the_usual_colours_are_in_sight(context, tmp_path):
    names = ("rock", "tide", "medicine", "nurse", "pump", "horn", "port")
    write_pack(tmp_path, SCRIPT, facts={name: {"match": [f"{name} 8443"]} for name in names})
    with serving(tmp_path) as server:
        desk = Desk(context, server.address)
        desk(".beliefs .chip", "horn").wait_for()
        assert desk(".beliefs").evaluate("(node) => node.scrollHeight - node.clientHeight") == 0
        desk.press("Help")
        assert "Ctrl+Space" in desk("dialog").inner_text()
        assert serious_findings(desk.page) == []
        desk.press("Close")
        desk.page.emulate_media(color_scheme="light")
        desk.press("Look")
        ground = desk.preview.locator("body").evaluate(
            "(body) => getComputedStyle(body).getPropertyValue('--ground')"
        )
        assert desk.page.get_by_label("Background").input_value() == ground


HEARING = """
    const {play} = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
        return play.call(this).then(() => (top.heard ??= []).push(this.loop ? "loop" : "once"));
    };
"""


def test_a_sound_is_added_and_then_heard_when_the_author_plays(context, script, tmp_path):
    context.add_init_script(HEARING)
    chimes = (Path(__file__).parents[2] / "examples/ninety-nine/episodes/chimes.wav").read_bytes()
    with serving(tmp_path) as server:
        desk = Desk(context, server.address)
        problems = desk(".count").inner_text()
        for name, how in (("Door Bell.WAV", "audio"), ("rain.wav", "audioloop")):
            desk.select("=== hall")
            with desk.page.expect_file_chooser() as chooser:
                desk.press("Picture or sound")
            chooser.value.set_files({"name": name, "mimeType": "audio/wav", "buffer": chimes})
            desk.until(lambda: desk("dialog audio").evaluate("(audio) => audio.duration > 0"))
            desk.page.get_by_label("Play it").select_option(how)
            desk.press("Put it in")
            desk(".cm-line", f"# {how}: ").wait_for()
            desk.settle()
        assert "=== hall\n# audioloop: rain.wav\n# audio: Door-Bell.wav\nYOU: The" in script.read_text()
        desk.preview.get_by_role("button", name="Mute").first.wait_for()
        desk.shows("port 8443")
        assert (desk.page.evaluate("window.heard"), desk(".count").inner_text()) == (None, problems)
        desk.press("Restart")
        desk.until(lambda: set(desk.page.evaluate("window.heard ?? []")) == {"loop", "once"})
        desk.replace("The relay is", "The relay sits")
        desk.shows("The relay sits")
        assert (desk.page.evaluate("heard").count("once"), desk.errors) == (1, [])
