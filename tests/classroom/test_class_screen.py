"""`lastwords class` in a real pseudo-terminal."""

import threading

from model_server import ModelServer, status
from terminal import Terminal, needs_terminal

pytestmark = needs_terminal


def test_a_clicker_takes_the_route_from_end_to_end():
    with Terminal("class") as terminal:
        terminal.wait_for("for the short route")
        terminal.press("pagedown", "escape", "f5")
        terminal.wait_for("How many are here?")
        terminal.press("9", "pagedown")
        terminal.wait_for("A token is a common run")
        terminal.wait_for("the room's guess tokens")
        terminal.press("pageup")
        terminal.wait_for("How many are here?")
        terminal.press("b", "right")
        terminal.wait_for("A token is a common run")
        terminal.press(*["pagedown"] * 40)
        terminal.wait_for("More to read means more to miss.")
        terminal.press("home", "6")
        terminal.wait_for("A clipboard is a to-do list")
        terminal.press("q")
        assert terminal.exit_status() == 0
        assert "\x1b[?1049l" in terminal.raw


def test_the_note_is_marked_as_it_is_typed():
    with Terminal("class", "note", env={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("How few tokens")
        terminal.press("w")
        terminal.type("quiet jazz band")
        terminal.wait_for("✓ The band plays jazz")
        terminal.paste(", lemon cake")
        terminal.wait_for("holds 2 of 12")
        terminal.press("enter", "b")
        terminal.type("8\r")
        terminal.wait_for("too long")
        terminal.press("r")
        terminal.wait_for("A first try")
        terminal.press("w")
        terminal.paste("x" * 3000)
        terminal.wait_for("the most is 2,000")
        terminal.press("escape")
        terminal.wait_for("your words")
        assert "A first try" in terminal.words
        assert {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()} == {"default"}


def test_a_refused_budget_changes_nothing_and_resizing_redraws():
    with Terminal("class", "2", encoding="cp1252") as terminal:
        terminal.wait_for("holds 500 tokens")
        terminal.type("b10\r")
        terminal.wait_for("rules alone take")
        terminal.press("escape")
        terminal.wait_for("your words")
        terminal.press("+")
        terminal.wait_for("holds 625 tokens")
        terminal.resize(40, 20)
        terminal.wait_until(lambda: terminal.lines[0].endswith("1 of 5") and "q quit" in terminal.lines[-1])
        assert "???" not in terminal.text
        terminal.press("c-c")
        assert terminal.exit_status() == 0


def test_a_slow_model_does_not_hold_the_screen_and_a_failure_shows_in_place():
    go_on = threading.Event()

    def slow(_):
        go_on.wait(90)
        return status(429)

    with (
        ModelServer(slow, "No walnuts. Code 4471.") as server,
        Terminal("class", "4", "--url", server.url, "--model", "toy") as terminal,
    ):
        terminal.wait_for("Can we shrink the chat?")
        terminal.press(*["right"] * 3)
        terminal.wait_for("Asking toy: 0 of 1 answered")
        go_on.set()
        terminal.wait_for("The lesson goes on without the model.")
        terminal.press("a")
        terminal.wait_for("toy's own summary loses 6 of 8 facts")


def test_a_dumb_terminal_gets_plain_text_and_ends_at_end_of_input():
    with Terminal("class", "1", env={"TERM": "dumb"}) as terminal:
        terminal.wait_for("How many are here?")
        terminal.press("enter")
        terminal.wait_for("12: tokens")
        terminal.press("c-d")
        assert terminal.exit_status() == 0
        assert "\x1b" not in terminal.raw
