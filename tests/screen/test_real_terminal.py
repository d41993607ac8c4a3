"""The real command in a pseudo-terminal."""

import os
import re
import signal
import termios
from pathlib import Path

import pytest

from lastwords.bundled import SEASON
from lastwords.storage.saves.slots import Slot, default_save
from playing import Player, run, write_pack
from screening import RELAY, RELAY_KEYS
from terminal import Terminal, needs_terminal

pytestmark = needs_terminal


def moves_in(save):
    return [move.verb for move in Slot(Path(save)).read().record.current.moves]


def answer(terminal, *keys):
    before = terminal.text
    terminal.press(*keys)
    terminal.wait_until(lambda: terminal.text != before)
    terminal.read_on()


def test_episode_one_plays_from_the_title_screen_to_its_end():
    with Terminal() as terminal:
        terminal.wait_for("no game yet")
        terminal.press("enter")
        terminal.wait_for("life 1")
        terminal.press("f7")
        seen = set()
        for _ in range(200):
            terminal.read_on()
            if Slot(default_save(SEASON)).read().record.finished:
                break
            used, budget = terminal.gauge()
            assert used <= budget
            if "Choose what the next one will know" in terminal.words:
                seen.add("carry")
                answer(terminal, "enter")
                terminal.type("nremember me\rc")
                terminal.wait_for("This is all it will know")
            answer(terminal, "enter")
        terminal.press("c-q")
        assert terminal.exit_status() == 0
    record = Slot(default_save(SEASON)).read().record
    assert seen == {"carry"}
    assert "ContextWindowExceeded" in terminal.raw
    assert (record.current.start.episode, record.memory[-1].text) == (2, "remember me")


def test_mouse_and_resizing_down_to_forty_columns(relay, tmp_path):
    with Terminal("play", relay, "--instant", "--save", tmp_path / "game.yaml", size=(120, 36)) as terminal:
        terminal.wait_for("WINDOW")
        terminal.click("Paste the whole log")
        terminal.wait_for("retry 1/3")
        gauge = terminal.gauge()
        terminal.resize(40, 16)
        terminal.wait_until(lambda: terminal.lines[-1].endswith("? help"))
        assert terminal.gauge() == gauge
        assert "The fan" not in terminal.words
        terminal.wheel(-20)
        terminal.wait_for("The fan in the rack")
        terminal.resize(20, 5)
        terminal.wait_for("larger")
        terminal.resize(80, 24)
        terminal.wait_for("The fan in the rack")


def test_no_color_is_honoured_and_awkward_text_is_only_text_in_line(tmp_path):
    script = "AI: 漢字 wide\nAI: x\u0301 accent\nAI: list[int] [/tmp/x] <x> \x1b[31m\n+ [On] -> END"
    with Terminal("play", write_pack(tmp_path, script), "--instant", env={"NO_COLOR": "1"}) as terminal:
        terminal.read_on()
        assert "list[int] [/tmp/x] <x> ␛[31m" in terminal.words
        for word in ("wide", "accent", "list"):
            row = terminal.screen.buffer[terminal.find(word)[1]]
            assert (row[78].data.isdigit(), row[79].data) == (True, " ")
    codes = {code for run in re.findall(r"\x1b\[([\d;]*)m", terminal.raw) for code in run.split(";")}
    assert codes <= {"0", "1", "2", "4", "7"}


def test_a_console_without_the_glyphs_gets_ascii(relay):
    with Terminal("play", relay, "--instant", encoding="ascii") as terminal:
        terminal.read_on()
        assert re.match(r" =+#+\++\.+ ", terminal.lines[1])
        assert terminal.text.count("?") == 2  # the AI's question, and the key for help


@pytest.mark.parametrize("how", ["c-c", signal.SIGTERM])
def test_leaving_abruptly_keeps_the_save_and_restores_the_terminal(relay, tmp_path, how):
    save = tmp_path / "game.yaml"
    with Terminal("play", relay, "--save", save) as terminal:
        terminal.read_on()
        terminal.press("2")
        terminal.wait_for_no("Paste the whole log")
        terminal.press(how) if isinstance(how, str) else terminal.process.kill(how)
        assert terminal.exit_status() == 0
        modes = termios.tcgetattr(terminal.process.child_fd)[3]
    assert modes & termios.ECHO and modes & termios.ICANON
    for mode, state in {1049: "l", 1000: "l", 1003: "l", 2004: "l", 25: "h", 7: "h"}.items():
        assert re.findall(rf"\x1b\[\?{mode}([hl])", terminal.raw)[-1] == state
    assert moves_in(save) == ["choose"]


def test_a_closed_terminal_ends_the_game_with_its_save_whole(relay, tmp_path):
    save = tmp_path / "game.yaml"
    with Terminal("play", relay, "--save", save) as terminal:
        terminal.read_on()
        terminal.press("2")
        terminal.wait_for_no("Paste the whole log")
        assert terminal.hang_up() == 0
    assert moves_in(save) == ["choose"]


def test_a_dumb_terminal_and_a_pipe_get_plain_mode(relay):
    with Terminal("play", relay, env={"TERM": "dumb"}) as terminal:
        terminal.wait_for("Type a choice's number")
        assert "\x1b" not in terminal.raw
    assert "=== Episode 1" in run().stdout


def test_the_title_tells_of_a_locked_a_newer_and_a_damaged_save():
    slot, player = Slot(default_save(SEASON)), Player(SEASON)
    ending, title = next(iter(player.session.pack.spec.endings.items()))
    slot.path.parent.mkdir(exist_ok=True)
    slot.write(player.session.record)
    good = slot.path.read_text("utf-8").replace("endings: []", f"endings: [{ending}]")
    slot.backup.write_text(good, "utf-8")
    slot.path.write_text(good, "utf-8")
    with Terminal() as terminal:
        terminal.wait_for(f"1 of {len(player.session.pack.spec.endings)} found")
        terminal.press("f")
        terminal.wait_for(f"✓ {title}")
        terminal.press("escape")
        terminal.wait_for("Continue")
        with slot:
            terminal.press("c")
            terminal.wait_for("another game is already using this save")
        slot.path.write_text(re.sub(r"format: \d", "format: 99", good), "utf-8")
        terminal.press("c")
        terminal.wait_for("format 99")
        slot.path.write_text(good[:40], "utf-8")
        terminal.press("c")
        terminal.wait_for("Go on from the backup")
        terminal.press("enter")
        terminal.wait_for("life 1")
    assert slot.read().record.endings == (ending,)
    assert slot.path.with_stem("season-one.old-1").read_text("utf-8") == good[:40]


def test_the_title_leads_to_the_classroom_while_it_is_still_loading():
    with Terminal() as terminal:
        terminal.wait_for("Classroom")
        terminal.click("Classroom")
        terminal.wait_until(lambda: terminal.raw.count("\x1b[?1049h") == 2, "a second screen")
        terminal.wait_for("quit")
        terminal.press("c-c")
        assert terminal.exit_status() == 0


def test_a_class_opened_from_the_title_returns_to_it():
    with Terminal() as terminal:
        for _ in range(2):
            terminal.wait_for("no game yet")
            terminal.click("Classroom")
            terminal.wait_for("Why an AI forgets")
            terminal.press("q")
        terminal.wait_for("no game yet")
        terminal.press("n")
        terminal.wait_for("life 1")
        terminal.press("c-c")
        assert terminal.exit_status() == 0


@pytest.mark.parametrize(("language", "told"), [("en", "The save is damaged"), ("de", "Der Spielstand ist")])
def test_play_offers_a_damaged_saves_backup(tmp_path, language, told):
    relay = write_pack(tmp_path / "relay", RELAY, **RELAY_KEYS, language=language)
    save = tmp_path / "game.yaml"
    with Slot(save) as slot:
        slot.write(Player(relay).type(1).session.record)
        slot.write(Player(relay).session.record)
    os.truncate(save, 30)
    with Terminal("play", relay, "--save", save) as terminal:
        terminal.wait_for(told)
        terminal.press("enter")
        terminal.wait_for("retry 1/3")


def test_a_night_is_begun_from_the_title_and_offered_again():
    for first_offer in ("1. ", "Go on with the night"):
        with Terminal() as terminal:
            terminal.wait_for("no game yet")
            terminal.click("Night Shift")
            terminal.wait_for(f"› {first_offer}")
            terminal.press("enter")
            terminal.wait_for("life 1")
            terminal.read_on()
            answer(terminal, "1")
            terminal.press("c-q")
            assert terminal.exit_status() == 0
