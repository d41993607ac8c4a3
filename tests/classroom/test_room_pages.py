"""A class as it is used: real browsers for the projector, the teacher and the phones, and a real terminal."""

import re

import pytest
import segno

from browser import chromium, needs_browser, serious_findings
from lastwords.classroom.room.episode import LONGEST_BALLOT
from lastwords.classroom.room.games import offer_games
from lastwords.classroom.room.joining import Doorway, doorway_rows
from lastwords.tui.rows import text_of
from rooms import Phone, holding, serving, until
from terminal import Terminal, needs_terminal

ROOM = ("--room", "--host", "127.0.0.1", "--port", "0")
PHONE, PROJECTOR = {"width": 360, "height": 640}, {"width": 1280, "height": 720}


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def visit(browser):
    """Each visit is from another device. No script may fail, ask another host, or need side scrolling."""
    pages, faults = [], []

    def visit(url, size=PHONE):
        is_phone = size == PHONE
        context = browser.new_context(
            viewport=size, is_mobile=is_phone, has_touch=is_phone, reduced_motion="reduce"
        )
        context.set_default_timeout(90_000)
        pages.append(page := context.new_page())
        page.on("pageerror", faults.append)
        page.on(
            "request",
            lambda each: re.match("(blob:)?http://classroom.test:", each.url) or faults.append(each),
        )
        page.goto(url.replace("127.0.0.1", "classroom.test"))
        return page

    yield visit
    for page in pages:
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            faults.append(page.url)
        page.context.close()
    assert faults == []


def press(projector, key, then):
    projector.keyboard.press(key)
    projector.get_by_text(then).first.wait_for()


def button(page, name):
    return page.get_by_role("button", name=name).first


@pytest.mark.parametrize(("size", "scale"), [((78, 23), 1), ((118, 35), 2)])
@pytest.mark.parametrize("address", ["10.0.0.2:8000", "192.168.100.200:18000"])
def test_the_qr_code_is_whole_beside_the_address(size, scale, address):
    doorway = Doorway([address], "BCDFG", "every network of this machine, port 8000", is_resumed=True)
    lines = [text_of(row).ljust(size[0]) for row in doorway_rows(doorway, 0, *size, half_blocks=True)]
    dots = [
        "".join("." if cell in light else "#" for cell in line) for line in lines for light in ("█▀", "█▄")
    ]
    matrix = segno.make_qr(doorway.url, error="L").matrix_iter(scale, 2)
    wanted = ["".join(".#"[bool(dot)] for dot in row) for row in matrix]
    places = ((x, y) for y in range(len(dots)) for x in range(size[0]))
    assert any([row[x : x + len(wanted)] for row in dots[y : y + len(wanted)]] == wanted for x, y in places)
    assert all(text in "".join(lines) for text in (doorway.url, "keyboard."))


@needs_browser
def test_a_clicker_takes_every_slide_and_each_fits_in_type_for_the_back_row(visit, tmp_path):
    with serving(tmp_path, "--all", "--port", "0") as (_, slides, _):
        projector = visit(re.match("http://[^/]+", slides)[0], PROJECTOR)
        projector.get_by_text("Why an AI forgets").wait_for()
        sizes = {}
        while (header := projector.inner_text("header")) != "The end":
            projector.keyboard.press("PageDown")
            projector.wait_for_function(
                "old => document.querySelector('header').innerText != old", arg=header
            )
            sizes[projector.inner_text("h1")] = projector.evaluate(
                "parseFloat(getComputedStyle(body).fontSize)"
            )
            assert projector.evaluate("body.scrollHeight <= body.clientHeight + 1")
    assert len(sizes) > 40
    assert {title: size for title, size in sizes.items() if size < 26} == {}


@needs_browser
def test_the_teachers_own_text_is_counted_and_their_notes_stay_off_the_projector(visit, tmp_path):
    with serving(tmp_path, "1", "--port", "0") as (_, slides, desk):
        projector, teacher = visit(slides, PROJECTOR), visit(desk, PROJECTOR)
        teacher.get_by_text("count the words").wait_for()
        projector.get_by_text("How many are here?").wait_for()
        assert "count the words" not in projector.content()
        assert "key" not in projector.url
        projector.keyboard.type("17")
        press(projector, "PageDown", "A token is a common run")
        assert projector.locator(".headline b").all_inner_texts() == ["17", "12"]
        projector.keyboard.press("c")
        projector.keyboard.insert_text("<b>Hello</b> world")
        projector.locator(".chip", has_text="·world").wait_for()
        assert "".join(projector.locator(".chip bdi").all_inner_texts()) == "<b>Hello</b>·world"
        press(projector, "Escape", "A token is a common run")
        button(teacher, "Your words").click()
        teacher.keyboard.type("Rhubarb pie\n")
        projector.locator(".chip", has_text="·pie").wait_for()
        projector.keyboard.press("f")
        projector.wait_for_function("() => document.fullscreenElement")


@needs_browser
def test_a_whole_class_is_run_from_the_teachers_phone(visit, tmp_path):
    with serving(tmp_path, "1", "5", *ROOM) as (process, slides, _, url):
        door, code = url.rsplit("/", 1)
        projector, teacher, zoe, sam = (
            visit(slides, PROJECTOR),
            visit(f"{url}/teacher"),
            visit(door),
            visit(url),
        )

        def go_on(then):
            button(teacher, "Next").tap()
            projector.get_by_text(then).first.wait_for()

        zoe.get_by_label("five letters").fill(code.lower())
        button(zoe, "Join").tap()
        zoe.get_by_label("Your name").fill("<i>Zoë</i>")
        number = teacher.get_by_text(re.compile(r"^[0-9 ]{7}$")).inner_text()
        projector.get_by_text("2 joined").wait_for()
        projector.keyboard.type(f"t{number}\n")
        go_on("Why an AI forgets")
        go_on("How many are here?")
        for phone, guess in ((zoe, "8"), (sam, "20")):
            phone.get_by_label("Your guess").fill(guess)
            button(phone, "Send my guess").tap()
        projector.get_by_text("2 of 2 answered").wait_for()
        assert projector.locator("#panel .label").all_inner_texts() == ["8", "20"]
        assert projector.get_by_role("timer").is_visible()

        zoe.context.set_offline(True)
        go_on("The median is 14")
        go_on("A token is a common run")
        sam.locator(".chip", has_text="cheesecake").wait_for()
        go_on("0 of 2 handed in")
        zoe.context.set_offline(False)
        note = "Jazz band. 90 guests. <img src=x onerror=alert(1)>"
        zoe.get_by_label("Your note").fill(note)
        zoe.get_by_text("✓ The band plays jazz").wait_for()
        zoe.reload()
        zoe.get_by_text("× There are 40 guests").wait_for()
        sam.get_by_label("Your note").fill("lemon cake")
        for phone in (zoe, sam):
            button(phone, "Send my note").tap()
            phone.get_by_text("Sent.").wait_for()

        go_on("The round is closed")
        go_on("2 notes, each put to the same 12 questions")
        zoe.get_by_text("You are number 2 of 2").wait_for()
        assert not re.search("Zoë|onerror", projector.content() + sam.content())
        card = teacher.locator("li", has_text=note)
        card.get_by_text("Why, and overrule").tap()
        guests = card.get_by_role("group", name="There are 40 guests")
        assert "a wrong version" in guests.inner_text()
        button(guests, "Held").tap()
        zoe.get_by_text("You are number 1 of 2").wait_for()
        button(card, "Show name").tap()
        projector.locator(".first", has_text="<i>Zoë</i>").wait_for()
        button(card, "Show note").tap()
        go_on(note)
        assert [page.locator("main img:visible").count() for page in (projector, teacher, sam)] == [0, 0, 0]
        button(card, "Hide note").tap()
        projector.get_by_text("A note appears here").wait_for()

        with teacher.expect_download() as download:
            teacher.get_by_text("Download the results").tap()
        assert download.value.path().read_text("utf-8").count("\n") == 5
        button(teacher, "End the class").tap()
        assert process.poll() is None
        button(teacher, "End it").tap()
        for page in (projector, teacher, zoe):
            page.get_by_text("The class has ended").first.wait_for()
        assert process.wait(60) == 0


@needs_terminal
def test_a_projected_terminal_follows_the_teachers_page_and_asks_before_it_ends_the_room(tmp_path):
    with Terminal("class", "5", *ROOM, env={"LASTWORDS_PARTS": str(tmp_path)}) as terminal:
        terminal.wait_for("0 joined")
        url = re.search(r"http://\S+", terminal.text)[0]
        phone, teacher = Phone(url), Phone(url)
        terminal.type(f"t{teacher.desk['pairing']}\r")
        terminal.wait_for("teacher's page ✓")
        teacher.order("go", number=1)
        terminal.wait_for("of 1 have written")
        phone.answer("jazz band, kumquat")
        terminal.press("right", "right", "right")
        terminal.wait_for("A note appears here")
        assert "kumquat" not in terminal.raw
        teacher.order("show_note", number=1)
        terminal.wait_for("kumquat")
        terminal.type("w pie")
        terminal.wait_for("kumquat pie")
        teacher.order("show_note", number=1, on=False)
        terminal.wait_until(lambda: "kumquat" not in terminal.text)
        terminal.press("q")
        terminal.wait_for("End the room")
        terminal.press("right", "q", "y")
        assert terminal.exit_status() == 0


@needs_browser
def test_a_phone_votes_on_a_choice_and_on_a_short_ballot_for_the_carry(visit):
    with holding("1", episode=1) as held:
        phone, room = visit(held.url), held.host.room
        held.step_to("choice")
        phone.locator("#choice button").last.tap()
        phone.get_by_text("You voted").wait_for()
        assert "1 of 1 have voted" in held.slide
        held.step()
        while not (room.poll and room.poll.question.kind == "carry"):
            if room.poll and room.poll.question.kind == "choice":
                held.host.episode.choose("1")
            held.step()
        phone.get_by_role("checkbox").first.check()
        keys = [int(each.key) for each in room.poll.options]
        assert phone.get_by_role("checkbox").count() == len(keys) == LONGEST_BALLOT
        assert keys == sorted(keys)
        phone.get_by_text("Vote to carry").tap()
        phone.get_by_text("You voted").wait_for()
        assert "1 of 1 have voted" in held.slide


@needs_browser
def test_the_pages_are_light_and_accessible(visit):
    with holding("5") as held:
        other = Phone(held.url, "Ann")
        other.answer("jazz band")
        parts = ("", "phone.js", "shared.js", "exhibits.js", "exhibits.css", "../room.css")
        assert sum(len(other.get(name).content) for name in parts) < 40_000
        door, phone, teacher = map(visit, (held.url[:-5], held.url, held.server.link_to("teacher")))
        projector = visit(held.server.link_to("slides"), PROJECTOR)
        held.judged()
        teacher.get_by_text("Why, and overrule").tap()
        teacher.get_by_text("1 fact held").tap()
        teacher.get_by_text("What music").wait_for()
        phone.get_by_text("includes 4 tokens that frame").wait_for()
        phone.get_by_label("Your note").fill("jazz band, 90 guests, hello")
        phone.get_by_text("“hello”").wait_for()
        projector.get_by_text("handed in").wait_for()
        assert [
            finding for page in (door, phone, teacher, projector) for finding in serious_findings(page)
        ] == []


def built(held):
    offer_games(held.host.room, held.server.routes.games)
    until(lambda: held.host.room.links or held.host.room.no_games, 300)
    held.host.sync()
    return held.host.room.links


def test_without_their_parts_the_games_are_not_offered_and_the_teacher_is_told_why(tmp_path, monkeypatch):
    monkeypatch.setenv("LASTWORDS_PARTS", str(tmp_path))
    with holding("1") as held:
        assert not built(held)
        assert "lastwords web" in held.teacher().desk["noGames"]
        assert Phone(held.url).get("game/index.html").status_code == 404


@needs_browser
def test_a_phone_opens_night_shift_from_the_room(visit):
    with holding("1") as held:
        if not built(held):
            pytest.skip("needs the page's parts, which `lastwords web` fetches")
        phone = visit(held.url)
        phone.get_by_text("Play Last Words").wait_for()
        phone.get_by_text("Play Night Shift").tap()
        phone.get_by_text("Probationer").first.wait_for()  # a level's name, so the engine is running
