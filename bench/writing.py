"""From an edit in the workbench to its preview, on 3,000 lines, beside inkjs compiling and replaying them.

Both run in Chromium, warm. Ours is timed from the key to the line on the page, so it includes
the disk, the token counts and drawing. inkjs only compiles and makes the same choices.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import LASTWORDS, Result, leave_out

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser import CHROMIUM, chromium
from workbench import EDITOR, Desk

SCENES, CHOICES, ROUNDS = 200, 40, 9
_KEYS = "title: Racks\nepisodes:\n  - {file: racks.ink, budget: 100000}\n"
_SCENE = """
=== scene_{n}
# scene
The fan ticks{{trust > 1:, as it always does}}. {{&Nobody|Still nobody}} has come to look at rack {n}.
YOU: Rack {n} has gone quiet, and I don't like it when they go quiet.
AI: Quiet is usually the cheap kind of trouble. What does its light say?
* (asked) YOU: It says nothing. It is a light.
    ~ trust++
    AI: Then we agree about something.
    * * [Wait] The cursor blinks.
    * * {{trust > 2}} YOU: Tell me the rest.
    - - It takes its time.
* [Say nothing] -> scene_{after}
- {{asked: It remembers the question.|It has nothing to go on.}}
-> scene_{after}
"""
_THINKING = 4000  # ms between edits, in which the server collects its garbage
_LAST_RACK = f"Rack {CHOICES // 2} "

_CHOOSE = """async (body, choices) => {
    const {game} = await import(document.querySelector("#main").src);
    while (choices--) await game.send({verb: "choose", text: "1"});
}"""
_EDIT = """({view}, [before, word]) => new Promise((resolve) => {
    const page = document.querySelector("iframe").contentDocument.body, start = performance.now();
    new MutationObserver((_, observer) => {
        if (!page.textContent.includes(before + word)) return;
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
    }).observe(page, {childList: true, subtree: true});
    view.dispatch({changes: {from: view.state.doc.toString().indexOf(before) + before.length, insert: word}});
})"""
_INKJS = """([source, choices]) => {
    const start = performance.now(), story = new inkjs.Compiler(source).Compile();
    for (story.ContinueMaximally(); choices--; story.ContinueMaximally()) story.ChooseChoiceIndex(0);
    return (performance.now() - start) / 1000;
}"""


def measure() -> list[Result]:
    inkjs = Path(os.environ.get("INKJS", ""), "node_modules/inkjs/dist/ink-full.js")
    if not (CHROMIUM and inkjs.exists()):
        leave_out("the workbench", "It needs Chromium, and INKJS naming the folder that holds node_modules.")
        return []
    scenes = "".join(_SCENE.format(n=n, after=n + 1) for n in range(SCENES))
    with tempfile.TemporaryDirectory() as folder:
        script = f"VAR trust = 0\n-> scene_0\n{scenes}=== scene_{SCENES}\n-> END\n"
        for path, text in (("story/story.yaml", _KEYS), ("episodes/racks.ink", script)):
            Path(folder, path).parent.mkdir()
            Path(folder, path).write_text(text, "utf-8")
        command = [*LASTWORDS, "write", folder, "--no-open", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                ours, theirs = _times(re.search(r"http\S+", server.stdout.readline())[0], inkjs)
            finally:
                server.terminate()
    return [
        Result(
            "workbench: edit to preview on 3,000 lines / inkjs compiling and replaying", ours / theirs, 1.0
        ),
        Result("workbench: edit to preview on 3,000 lines, in seconds", ours, 0.5),
    ]


def _times(address: str, inkjs: Path) -> tuple[float, float]:
    """The best of each, in turns."""
    with chromium() as browser:
        peer = browser.new_page()
        peer.add_script_tag(path=inkjs)
        desk = Desk(browser.new_context(), address)
        desk.shows("Rack 0 ")
        desk.preview.locator("body").evaluate(_CHOOSE, CHOICES)
        desk.shows(_LAST_RACK)
        editor, ours, theirs = desk.page.evaluate_handle(EDITOR), [], []
        for number in range(ROUNDS):
            ours.append(editor.evaluate(_EDIT, [_LAST_RACK, f"take {number} "]))
            desk.settle()
            desk.page.wait_for_timeout(_THINKING)
            theirs.append(peer.evaluate(_INKJS, [desk.text, CHOICES]))
    return min(ours), min(theirs)
