"""From an edit in the workbench to its preview, on 3,000 lines, beside inkjs compiling and replaying them.

Both run in Chromium, warm, and in turns. Ours is timed from the key to the line on the page, so it includes
the disk, the token counts and drawing. inkjs only compiles and makes the same choices. Each edit is a new
one, in another scene.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from measuring import LASTWORDS, Result, leave_out

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser import CHROMIUM, chromium
from workbench import EDITOR, Desk

SCENES, CHOICES, ROUNDS, PARTS = 200, 40, 9, 10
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
_TOP = "VAR trust = 0\n-> scene_0\n"
_END = f"=== scene_{SCENES}\n-> END\n"
# What is typed after "Rack N ": words, a line, and logic that reads another knot's visits.
_EDITS = ("{mark} ", "is dark.\n{mark}, and it ", "{{scene_1: {mark}|never}} ")
_THINKING = 4000  # ms between edits, in which the server checks the story and collects its garbage

_CHOOSE = """async (body, choices) => {
    const {game} = await import(document.querySelector("#main").src);
    while (choices--) await game.send({verb: "choose", text: "1"});
}"""
_EDIT = """({view}, [before, typed, mark]) => new Promise((resolve) => {
    const page = document.querySelector("iframe").contentDocument.body, start = performance.now();
    new MutationObserver((_, observer) => {
        if (!page.textContent.includes(mark)) return;
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
    }).observe(page, {childList: true, subtree: true});
    const from = view.state.doc.toString().indexOf(before) + before.length;
    view.dispatch({changes: {from, insert: typed}});
})"""
_INKJS = """([files, choices]) => {
    const options = new inkjs.CompilerOptions(null, [], false, null, new inkjs.JsonFileHandler(files));
    const start = performance.now(), story = new inkjs.Compiler(files["racks.ink"], options).Compile();
    for (story.ContinueMaximally(); choices--; story.ContinueMaximally()) story.ChooseChoiceIndex(0);
    return (performance.now() - start) / 1000;
}"""


def measure() -> list[Result]:
    inkjs = Path(os.environ.get("INKJS", ""), "node_modules/inkjs/dist/ink-full.js")
    if not (CHROMIUM and inkjs.exists()):
        leave_out("the workbench", "It needs Chromium, and INKJS naming the folder that holds node_modules.")
        return []
    scenes = [_SCENE.format(n=n, after=n + 1) for n in range(SCENES)]
    size = SCENES // PARTS
    parts = {f"part-{n}.ink": "".join(scenes[n * size : (n + 1) * size]) for n in range(PARTS)}
    includes = "".join(f"INCLUDE {name}\n" for name in parts)
    stories = {
        "one file": {"racks.ink": _TOP + "".join(scenes) + _END},
        f"{PARTS + 1} files": parts | {"racks.ink": includes + _TOP + _END},
    }
    results = []
    for layout, files in stories.items():
        ours, theirs = _served(files, inkjs)
        name = f"workbench: edit to preview on 3,000 lines in {layout}"
        results.append(Result(f"{name} / inkjs compiling and replaying", ours / theirs, 1.0))
        results.append(Result(f"{name}, in seconds", ours, 0.5))
    return results


def _served(files: dict[str, str], inkjs: Path) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        texts = {f"episodes/{name}": text for name, text in files.items()} | {"story/story.yaml": _KEYS}
        for path, text in texts.items():
            Path(folder, path).parent.mkdir(exist_ok=True)
            Path(folder, path).write_text(text, "utf-8")
        command = [*LASTWORDS, "write", folder, "--no-open", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                return _times(re.search(r"http\S+", server.stdout.readline())[0], files, inkjs)
            finally:
                server.terminate()


def _times(address: str, files: dict[str, str], inkjs: Path) -> tuple[float, float]:
    """The median of each. The first of the `files` is edited."""
    edited = next(iter(files))
    with chromium() as browser:
        peer = browser.new_page()
        peer.add_script_tag(path=inkjs)
        for _ in range(3):
            peer.evaluate(_INKJS, [files, CHOICES])
        desk = Desk(browser.new_context(), address)
        desk.open(edited)
        desk.shows("Rack 0 ")
        desk.preview.locator("body").evaluate(_CHOOSE, CHOICES)
        desk.shows(f"Rack {CHOICES // 2} ")
        editor, ours, theirs = desk.page.evaluate_handle(EDITOR), [], []
        for number in range(ROUNDS):
            desk.page.wait_for_timeout(_THINKING)
            theirs.append(peer.evaluate(_INKJS, [files | {edited: desk.text}, CHOICES]))
            mark, rack = f"take {number}", f"Rack {CHOICES // 2 - 1 - number} "
            typed = _EDITS[number % len(_EDITS)].format(mark=mark)
            ours.append(editor.evaluate(_EDIT, [rack, typed, mark]))
            desk.settle()
    return median(ours), median(theirs)
