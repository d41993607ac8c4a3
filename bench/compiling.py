"""How fast `lastwords compile` is beside inkjs's compiler, and how its time grows with a story's size.

The comparison needs Node, and INKJS naming a folder that holds node_modules/inkjs.
"""

import os
import re
import shutil
import tempfile
from pathlib import Path

from measuring import INTERCEPT, LASTWORDS, Result, leave_out, ratio, timed, timed_process

from lastwords.ink import compile_ink

_SCENE = """
=== scene_{n}
The fan ticks{{trust > 1:, as it always does}}. {{&Nobody|Still nobody}} has come to look at it.
* (asked) "What broke?"[] you ask, without much hope of an answer.
    ~ trust++
    * * [Wait] The cursor blinks. <>
    * * {{trust > 2}} "Tell me the rest."
    - - It takes its time.
* [Say nothing] -> scene_{after}
- {{asked: It remembers the question.|It has nothing to go on.}} # beat: {n}
-> scene_{after}
"""


def measure() -> list[Result]:
    title, story = "The Intercept", INTERCEPT.read_text("utf-8") if INTERCEPT.exists() else ""
    if not story:
        scenes = "".join(_SCENE.format(n=n, after=n + 1) for n in range(150))
        title, story = "a generated story", f"VAR trust = 0\n-> scene_0\n{scenes}=== scene_150\n-> END\n"
    rows = []
    if peer := _inkjs_compiler():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "story.ink").write_text(story, "utf-8")
            source = Path(folder, "story.ink")
            ours = timed_process(*LASTWORDS, "compile", "-o", Path(folder, "ours.json"), source)
            times = ratio(ours, timed_process("node", peer, "-o", Path(folder, "peer.json"), source))
        rows.append(Result(f"compiling {title} / inkjs, whole processes", times, 1.0))
    else:
        leave_out(
            "the comparison with inkjs", "Install it, and set INKJS to the folder that holds node_modules."
        )
    tenfold = _tenfold(story)
    growth = ratio(
        timed(lambda: compile_ink(tenfold)), timed(lambda: [compile_ink(story) for _ in range(10)])
    )
    rows.append(Result(f"compiling ten times {title} / compiling it ten times", growth, 1.3))
    return rows


def _inkjs_compiler() -> Path | None:
    script = Path(os.environ.get("INKJS", ""), "node_modules/inkjs/bin/inkjs-compiler.js").resolve()
    return script if script.exists() and shutil.which("node") else None


def _tenfold(story: str) -> str:
    """The story, then nine more copies of its knots under new names."""
    first = re.search(r"^\s*==", story, re.MULTILINE)
    assert first
    knots = re.sub(r"^\s*(VAR|CONST) .*", "", story[first.start() :], flags=re.MULTILINE)
    names = re.compile(rf"\b({'|'.join(compile_ink(story).knots)})\b")
    return story + "".join("\n" + names.sub(rf"\1_copy{copy}", knots) for copy in range(9))
