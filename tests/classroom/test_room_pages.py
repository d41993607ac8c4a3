"""A room as it is used: a real terminal for the slides, and a real browser at the size of a phone."""

import re
import signal
import time

import pytest
import segno

from browser import chromium, needs_browser, serious_findings
from lastwords.classroom.room.joining import Doorway, doorway_rows
from lastwords.classroom.room.opening import serve_games
from lastwords.tui.rows import text_of
from rooms import Phone, holding
from terminal import Terminal, needs_terminal

ROOM = ("--room", "--host", "127.0.0.1", "--port", "0")


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def visit(browser):
    """Each visit is from another phone. No script may fail, and nothing may need side scrolling."""
    pages, errors = [], []

    def visit(url):
        context = browser.new_context(viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True)
        context.set_default_timeout(90_000)
        pages.append(page := context.new_page())
        page.on("pageerror", errors.append)
        page.goto(url.replace("127.0.0.1", "classroom.test"))
        return page

    yield visit
    widths = [page.evaluate("document.documentElement.scrollWidth") for page in pages]
    for page in pages:
        page.context.close()
    assert (errors, [width for width in widths if width > 360]) == ([], [])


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


@needs_terminal
@needs_browser
def test_a_phone_guesses_sleeps_and_writes_and_the_teacher_lets_its_note_be_seen(visit, tmp_path):
    with Terminal("class", "1", "5", *ROOM, env={"LASTWORDS_PARTS": str(tmp_path)}) as terminal:
        terminal.wait_for("0 joined")
        url = re.search(r"http://\S+", terminal.text)[0]
        door, code = url.rsplit("/", 1)
        phone, teacher = visit(door), visit(f"{url}/teacher")
        phone.get_by_label("five letters").fill(code.lower())
        phone.get_by_text("Join", exact=True).tap()
        phone.get_by_text("You are in").wait_for()
        terminal.type(f"t{teacher.get_by_text(re.compile(r'^[0-9 ]{7}$')).inner_text()}\r")
        teacher.get_by_text("Next").tap()
        terminal.wait_for("for the short route")
        terminal.press("right")
        phone.get_by_label("Your name").fill("<i>Zoë</i>")
        phone.get_by_label("Your guess").fill("9")
        phone.get_by_text("Send my guess").tap()
        phone.get_by_text("You guessed 9").wait_for()

        phone.context.set_offline(True)
        terminal.press("right")
        terminal.wait_for("The middle one is 9")
        terminal.press("right", "right")
        terminal.wait_for("of 1 have written")
        phone.context.set_offline(False)
        note = "Jazz band. 90 guests. <img src=x onerror=alert(1)>"
        phone.get_by_label("Your note").fill(note)
        phone.get_by_text("✓ The band plays jazz").wait_for()
        phone.reload()
        phone.get_by_text("× There are 40 guests").wait_for()
        phone.get_by_text("Send my note").tap()
        phone.get_by_text("Sent.").wait_for()

        terminal.press("right")
        terminal.wait_for("The best of 1 note")
        assert "Zoë" not in terminal.raw
        assert "onerror" not in terminal.raw
        teacher.get_by_text(note).wait_for()
        teacher.get_by_text("Show with name").tap()
        terminal.wait_for(f'by <i>Zoë</i> "{note}"')
        assert teacher.locator("img, i").count() == phone.locator("img, i").count() == 0
        terminal.press("q")
        assert terminal.exit_status() == 0


@needs_terminal
def test_a_room_whose_terminal_closes_is_resumed_and_one_that_is_left_is_not(tmp_path):
    codes = []
    for leave in (lambda each: each.process.kill(signal.SIGHUP), *[lambda each: each.press("c-c")] * 2):
        with Terminal("class", "1", *ROOM, env={"LASTWORDS_PARTS": str(tmp_path)}) as terminal:
            terminal.wait_for("0 joined")
            codes.append(re.search(r"http://\S+/(\w+)", terminal.text)[1])
            leave(terminal)
            assert terminal.exit_status() == 0
    assert codes[0] == codes[1] != codes[2]


@needs_browser
def test_a_phone_votes_on_a_choice_and_on_the_carry(visit):
    with holding("1", episode=1) as held:
        phone, bot = visit(held.url), Phone(held.url)
        held.step_to("choice")
        phone.locator("#choice button").last.tap()
        phone.get_by_text("You voted").wait_for()
        assert "1 of 2 have voted" in held.slide
        while not ((poll := held.host.room.for_phone(0)["poll"]) and poll["kind"] == "carry"):
            if poll and poll["kind"] == "choice":
                held.host.room.answer(0, poll["id"], "", ["1"])
            held.step()
        phone.get_by_role("checkbox").first.check()
        phone.get_by_text("Vote to carry").tap()
        phone.get_by_text("You voted").wait_for()
        assert bot.poll["options"][0]["text"][:20] in held.slide


@needs_browser
def test_the_pages_are_light_and_accessible(visit):
    with holding("5") as held:
        other = Phone(held.url, "Ann")
        other.answer("jazz band")
        assert (
            sum(len(other.get(name).content) for name in ("", "phone.js", "shared.js", "../room.css"))
            < 16_000
        )
        door, phone, teacher = (visit(url) for url in (held.url[:-5], held.url, f"{held.url}/teacher"))
        held.host.room.pair(teacher.get_by_text(re.compile(r"^[0-9 ]{7}$")).inner_text())
        teacher.get_by_text("jazz band").wait_for()
        phone.get_by_label("Your note").fill("jazz band, 90 guests, hello")
        phone.get_by_text("No fact found").wait_for()
        assert [finding for page in (door, phone, teacher) for finding in serious_findings(page)] == []


def built(held):
    serve_games(held.host.room, held.server)
    deadline = time.monotonic() + 300
    while not (held.host.room.links or held.host.room.no_games) and time.monotonic() < deadline:
        time.sleep(0.1)
    return held.host.room.links


def test_without_their_parts_the_games_are_not_offered_and_the_teacher_is_told_why(tmp_path, monkeypatch):
    monkeypatch.setenv("LASTWORDS_PARTS", str(tmp_path))
    with holding("1") as held:
        assert not built(held)
        assert "lastwords web" in held.teacher().get("desk").json()["no_games"]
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
