import json
import queue
import subprocess
import threading

from lastwords.frontends.watch import WatchedGame
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from playing import LASTWORDS
from terminal import PATIENCE, Terminal, needs_terminal


def edit(file, old, new):
    """As editors do it: a new file takes the old one's place."""
    draft = file.with_name(f"{file.name}~")
    draft.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    draft.replace(file)


@needs_terminal
def test_the_screen_waits_for_a_fix_and_replays_to_where_the_author_was(relay):
    script = relay / "episodes" / "1.ink"
    edit(script, "-> work\n\n", "-> wrok\n\n")
    with Terminal("play", relay, "--watch", "--instant", size=(100, 30)) as terminal:
        terminal.wait_for("wrok")
        edit(script, "wrok", "work")
        terminal.wait_for("Paste the whole log")
        terminal.press("1")
        terminal.wait_for("retry 1/3")
        edit(relay / "episodes" / "relay.log", "1/3", "2/3")
        terminal.wait_for("retry 2/3")
        edit(relay / "story" / "story.yaml", "budget", "bugdet")
        terminal.wait_for("bugdet")
        assert "retry 2/3" in terminal.words
        assert "Reloaded" not in terminal.words
        terminal.press("2")
        terminal.read(0.2)
        edit(relay / "story" / "story.yaml", "bugdet: 120", "budget: 555")
        terminal.wait_for("/555")
        assert terminal.words.count("It keeps saying refused") == 1  # as a choice: the key did nothing
        terminal.press("q")
        assert terminal.exit_status() == 0


def test_json_reloads_a_bare_script_that_lies_beside_its_save(tmp_path):
    script = tmp_path / "story.ink"
    script.write_text("+ [Go] First words.\n+ [Stay]\n- Then.\n+ [End] -> END\n", "utf-8")
    command = [*LASTWORDS, "play", script, "--json", "--watch", "--save", tmp_path / "game.yaml"]
    told = queue.Queue()

    def until(kind):
        seen = [told.get(timeout=PATIENCE)]
        while seen[-1]["event"] != kind:
            seen.append(told.get(timeout=PATIENCE))
        return seen

    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as game:
        threading.Thread(
            target=lambda: [told.put(json.loads(line)) for line in game.stdout], daemon=True
        ).start()
        try:
            until("choices")
            game.stdin.write("1\n")
            assert "notice" not in [each["event"] for each in until("choices")]
            edit(script, "-> END", "-> nowhere")
            assert "story.ink:4" in until("error")[-1]["message"]
            edit(script, "[Go] First words.", "[Go] Second thoughts.")
            edit(script, "-> nowhere", "-> END")
            seen = until("choices")
            assert "Second thoughts." in [each.get("text") for each in seen]
            assert [choice["text"] for choice in seen[-1]["choices"]] == ["End"]
        finally:
            game.stdin.close()
        assert game.wait(PATIENCE) == 0


def test_a_reload_keeps_the_place_and_a_stray_file_is_no_news(relay, tmp_path):
    with Slot(tmp_path / "game.yaml") as slot:
        game = WatchedGame(relay, slot, OpenOptions())
        game.start()
        game.session.choose(1)
        waiting = type(game.session.prompt())
        assert not game.reload([relay / "episodes" / "notes.txt"])
        edit(relay / "episodes" / "1.ink", "Paste the whole log", "Paste all of the log")
        assert game.reload()
    assert type(game.session.prompt()) is waiting
    assert "Paste all of the log" in game.session.record.current.moves[0].text
    assert not list(tmp_path.glob("*.old-*"))
