"""Saves, tabs, hosts and the network."""

import subprocess
from pathlib import Path

from browser import needs_browser
from lastwords.storage.saves.format import read_save
from playing import LASTWORDS, ROOT
from released import saves_of
from web_pages import Tab, exported, under

pytestmark = needs_browser

IS_OFFLINE_READY = """async version => {
    const kept = await caches.keys();
    return navigator.serviceWorker.controller && kept.length === 1 && kept[0].endsWith(version);
}"""


def bring(tab, path):
    if not tab("#title").count():
        tab.press("Menu")
    tab.press("Saves")
    tab("input[type=file]").set_input_files(path)


def await_offline_copy(tab):
    version = tab("meta[name=generator]").get_attribute("content").split()[-1]
    for _ in range(600):
        if tab.page.evaluate(IS_OFFLINE_READY, version):
            return
        tab.page.wait_for_timeout(200)
    raise AssertionError("The service worker never kept this export.")


def test_a_tab_that_has_fallen_behind_takes_up_the_game_and_spoils_nothing(visit, pump):
    first = visit(
        pump, name="classroom.test", first="addEventListener('focus', e => e.stopImmediatePropagation())"
    )
    first.start()
    second = Tab(first.profile, first.page.url)
    second.start("Continue")
    second.say("Only the second tab said this.")
    first.choose(3)
    assert "another tab" in first(".report.quiet").inner_text()
    assert first.lines() == second.lines()
    first.choose(1)
    first.page.close()
    second.reload()
    second.start("Continue")
    assert "Only the second tab said this." in second.lines()
    assert second.lines()[-1] == "Hello again."


def test_a_browser_that_stores_nothing_says_so_and_plays(visit, pump):
    refuse = "{get() { throw new DOMException('Denied', 'SecurityError') }}"
    tab = visit(
        pump, first=f"Object.defineProperties(window, {{indexedDB: {refuse}, localStorage: {refuse}}})"
    )
    tab.start()
    assert "will not store" in tab("#banner").inner_text()
    tab.choose(1)
    with tab.page.expect_download() as download:
        tab.press("Download the save")
    assert "Hello." in Path(download.value.path()).read_text(encoding="utf-8")


def test_a_save_goes_to_the_terminal_and_comes_back(visit, small_pack, tmp_path):
    pack, save = small_pack(), tmp_path / "game.yaml"
    tab = visit(exported(pack))
    tab.start()
    tab.say("Said in the browser.")
    tab.press("Menu")
    tab.press("Saves")
    with tab.page.expect_download() as download:
        tab.press("Download the save")
    download.value.save_as(save)
    command = [*LASTWORDS, "play", pack, "--plain", "--save", save]
    told = subprocess.run(command, input="say Said in the terminal.\n", capture_output=True, encoding="utf-8")
    assert "Said in the browser." in told.stdout, told.stderr

    notepad = tmp_path / "notepad.yaml"
    notepad.write_text(save.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    tab.move(lambda: bring(tab, notepad))
    assert {"Said in the browser.", "Said in the terminal."} <= set(tab.lines())

    (tmp_path / "cut.yaml").write_bytes(save.read_bytes()[:-40])
    (tmp_path / "empty.yaml").touch()
    wrong = {
        tmp_path / "cut.yaml": "cut.yaml",
        tmp_path / "empty.yaml": "empty.yaml",
        ROOT / "tests/fixtures/format-1/season-episode-1.yaml": "another story",
    }
    for path, told in wrong.items():
        bring(tab, path)
        tab("dialog h2:text-is('This save does not open')").wait_for()
        assert told in tab("dialog").text_content()
        tab.press("Close")
    tab.choose(1)
    assert "Said in the terminal." in tab.lines()


PLAY_TO_THE_END = """async ({game}) => {
    const verbs = {choices: "choose", ask: "answer", carry: "done"};
    while (verbs[game.scene.prompt?.kind]) await game.send({verb: verbs[game.scene.prompt.kind], text: "1"});
    return [game.save.text, (await game.store.read("copies") ?? []).map((copy) => copy.text)];
}"""
STORE_AS_AN_EARLIER_PAGE_DID = "({game}, text) => game.store.write('story', {...game.save, text})"


def test_saves_of_earlier_releases_open_whether_brought_or_stored(visit):
    first = ROOT / "tests/fixtures/format-1/season-episode-6.yaml"
    second = saves_of(2)[20]["text"]
    tab = visit(exported())
    bring(tab, first)
    tab.waiting()
    assert "Tuesday" in tab("h1").inner_text()
    assert "stays on edition 1" in tab(".report.quiet").last.inner_text()
    shown = len(tab.lines())
    tab.press("Show what came before")
    tab(".line").nth(shown + 50).wait_for()

    tab.engine(STORE_AS_AN_EARLIER_PAGE_DID, second)
    tab.reload()
    assert tab.start("Continue") == "choices"
    text, copies = tab.engine(PLAY_TO_THE_END)
    saved = read_save(text, "save")
    assert (saved.old, len(saved.record.endings), second in copies) == (None, 1, True)


def test_a_game_goes_on_at_its_question_in_an_export_of_the_edited_story(visit, small_pack):
    pack = small_pack()
    tab = visit(exported(pack), name="localhost", first="delete Navigator.prototype.serviceWorker")
    tab.start()
    tab.choose(1)
    before, script = tab.lines(), (pack / "episodes/1.ink").read_text("utf-8")
    script = script.replace("Hello", "Good evening").replace("talk", "chat").partition("\n")[2]
    tab.host.files = exported(small_pack(script))
    tab.reload()
    tab.start("Continue")
    assert tab.lines() == before
    assert "Good evening" in tab(".offers .option").first.inner_text()
    assert read_save(tab.engine(PLAY_TO_THE_END.replace('"1"', '"4"'))[0], "save").record.endings == ("dry",)


def test_it_plays_offline_and_a_new_export_still_arrives(visit, small_pack):
    tab = visit(under("game", exported(small_pack(version="1"))), "game/", may_fail=True)
    tab.start()
    tab.choose(1)
    tab.back()  # to the title, which names the version
    await_offline_copy(tab)

    tab.host.files = under("game", exported(small_pack(version="2")))
    tab.reload()
    assert "version 2" in tab("footer").inner_text()
    await_offline_copy(tab)

    tab.host.shutdown()
    tab.host.server_close()
    tab.reload()
    assert "version 2" in tab("footer").inner_text()
    tab.start("Continue")
    assert tab.lines()[-1] == "Hello again."


def test_stories_on_one_host_keep_apart_and_one_that_moves_keeps_its_game(visit, small_pack, pump):
    named = exported(small_pack(ifid="5E1C3B52-7C0E-4B7D-9B7B-0C6B1F0A9D11"))
    files = under("a", pump) | under("b", pump) | under("upload-1", named) | under("upload-2", named)
    tab = visit(files, "a/")
    tab.start()
    for folder, first in (
        ("b", "New game"),
        ("upload-1", "New game"),
        ("upload-2", "Continue"),
        ("a", "Continue"),
    ):
        tab.page.goto(f"{tab.host.address}{folder}/index.html")
        assert tab("nav .what").first.inner_text() == first
        if folder == "upload-1":
            tab.start()


def test_it_plays_in_a_frame_of_another_host_that_does_not_know_webassembly(visit, pump, monkeypatch):
    monkeypatch.setattr(
        "lastwords.frontends.web.server._TYPES",
        {".html": "text/html", ".js": "text/javascript", ".css": "text/css"},
    )
    tab = visit(under("game", pump) | {"index.html": b"<link rel=icon href=data:,>"}, name="classroom.test")
    allowed = "allow-scripts allow-same-origin"
    frame = f'<iframe src="{tab.host.address}game/" height=480 sandbox="{allowed}">'
    tab.host.files["index.html"] += f"{frame}</iframe>".encode()
    tab.reload()
    tab.root = tab.page.frames[1]
    tab.start()
    tab.choose(1)
    assert tab.lines()[-1] == "Hello again."


def test_the_title_needs_no_engine_and_a_missing_part_is_told(visit, pump):
    tab = visit({name: data for name, data in pump.items() if not name.endswith(".wasm")}, may_fail=True)
    assert tab("h1").inner_text() == "The Pump"
    assert tab("nav .what").first.inner_text() == "New game"
    assert tab("dialog h2").inner_text() == "The game has stopped"
    assert "404" in tab("dialog details").text_content()
