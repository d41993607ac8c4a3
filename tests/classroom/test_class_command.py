"""`lastwords class` as plain text, offline and with a model."""

import os
import socket

import pytest

from lastwords.classroom.deck import Deck, parse_budget
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.errors import LastWordsError
from model_server import ModelServer, status
from playing import run


def test_with_no_terminal_and_no_input_the_whole_route_is_printed():
    done = run("class", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert all(f"== {number}. " in done.stdout for number in range(1, 8))
    assert "== The end ==" in done.stdout
    assert "Another model cuts it" not in done.stdout
    assert "\x1b" not in done.stdout


def test_the_route_takes_ten_minutes_and_every_lesson_on_it_asks_before_it_tells():
    deck = Deck([load_lesson(file) for file in lesson_files()])
    assert sum(deck.seconds(unit, extras=False) for unit in deck.units) == 600
    for unit in deck.units:
        first, *rest = (slide for slide in unit.lesson.slides if not slide.extra)
        assert first.predict not in ("", *first.big)
        assert any(first.predict in slide.big for slide in rest)


def test_the_list_gives_names_and_timings():
    lines = run("class", "--list").stdout.splitlines()
    assert lines[5].split()[:2] == ["5", "note"]
    assert lines[-1].split()[0] == "10:00"


def test_typed_commands_guess_go_back_and_run_again():
    typed = ["7", "back", "words Hello world", "", "budget none", "eh?", "quit"]
    pages = run("class", "tokens", "--plain", typed=typed).stdout.split("\n== ")
    assert len(pages) == 6
    assert "7: the room's guess\n  12: tokens" in pages[2]
    assert "|Hello|·world|" in pages[5]
    assert "guess\n  2: tokens" not in pages[5]
    assert "A budget is a whole number" in pages[5]


def test_the_budget_option_reaches_the_lesson_or_is_refused_with_the_reason():
    assert "This time it all fits" in run("class", "2", "--budget", "8k").stdout
    done = run("class", "2", "--budget", "20")
    assert (done.returncode, done.stdout) == (1, "")
    assert "rules alone take" in done.stderr


def test_a_budget_is_read_as_people_write_it():
    assert {parse_budget(text) for text in ("8000", " 8,000 ", "8 000", "8.000", "8K")} == {8000}
    for text in ("", "0", "-5", "1.5", "8,00", "9" * 5000, "2000k"):
        with pytest.raises(LastWordsError, match="whole number"):
            parse_budget(text)


def test_a_model_is_sent_each_compacted_window_and_its_answers_are_marked():
    def answer(messages):
        told = " ".join(message["content"] for message in messages[:-1])
        return (
            "Walnuts.\x1b[2J" if "walnuts" in told and "allergic" in messages[-1]["content"] else "Peanuts."
        )

    with ModelServer(answer) as server:
        shown = run("class", "4", "--url", server.url, "--model", "toy").stdout
    assert len(server.requests) == 10
    assert "Whole chat: [yes] Walnuts." in shown
    assert "Prune tools: [yes] Walnuts." in shown
    assert "Summarize: [no] Peanuts." in shown
    assert "\x1b" not in shown


def test_a_model_is_asked_about_the_rooms_note():
    with ModelServer(lambda messages: messages[-2]["content"]) as server:
        shown = run("class", "5", "--url", server.url, "--model", "toy", typed=["words jazz band"]).stdout
    assert "The band plays jazz: [yes] jazz band" in shown
    assert "The room's note: 1 of 12" in shown


def test_recall_is_measured_by_position():
    def reads_only_the_ends(messages):
        notes = messages[1]["content"].split("\n")
        return next(
            (note for note in (notes[0], notes[-1]) if note.split(" has")[0] in messages[2]["content"]), "?"
        )

    with ModelServer(reads_only_the_ends) as server:
        shown = run("class", "7", "--url", server.url, "--model", "toy").stdout
    rows = ["first: 3", "a quarter in: 0", "halfway: 0", "three quarters in: 0", "last: 3"]
    assert "".join(f"  {row} of 3\n" for row in rows) in shown


def test_a_failing_model_is_asked_once_and_the_lesson_goes_on():
    with ModelServer("Walnuts.", status(429)) as server:
        done = run("class", "4", "--url", server.url, "--model", "toy")
    assert (done.returncode, len(server.requests)) == (0, 2)
    assert "Whole chat: [yes] Walnuts." in done.stdout
    assert "The lesson goes on without the model." in done.stdout
    assert "== The end ==" in done.stdout


def test_without_a_url_the_class_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    deck = Deck([load_lesson(file) for file in lesson_files()], extras=True)
    while not deck.at_end:
        deck.step(1)
        assert not (deck.stop and deck.stop.slide.live)


def test_a_url_needs_a_model():
    assert "go together" in run("class", "--model", "toy").stderr
