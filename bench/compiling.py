"""How fast `lastwords compile` is beside inkjs's compiler, and how its time grows with a story's size.

Run with `python bench/compiling.py`. The comparison needs Node, and INKJS naming a folder that holds
node_modules/inkjs.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from lastwords.ink import compile_ink

INTERCEPT = Path(__file__).resolve().parents[2] / "shared/ink-samples/the-intercept/TheIntercept.ink"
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


def measure() -> list[tuple[str, float, float]]:
    """Each row is what was measured, its ratio, and the ratio that it should not exceed."""
    title, story = "The Intercept", INTERCEPT.read_text("utf-8") if INTERCEPT.exists() else ""
    if not story:
        scenes = "".join(_SCENE.format(n=n, after=n + 1) for n in range(150))
        title, story = "a generated story", f"VAR trust = 0\n-> scene_0\n{scenes}=== scene_150\n-> END\n"
    rows = []
    if (peer := _inkjs_compiler()) is not None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "story.ink").write_text(story, "utf-8")

            def process(*command: str) -> Callable[[], object]:
                arguments = [*command, "-o", "story.json", "story.ink"]
                return lambda: subprocess.run(arguments, cwd=folder, check=True, capture_output=True)

            ours = process(sys.executable, "-m", "lastwords", "compile")
            ratio = _ratio(ours, process("node", str(peer)))
        rows.append((f"compiling {title} / inkjs, whole processes", ratio, 1.0))
    tenfold = _tenfold(story)
    growth = _ratio(lambda: compile_ink(tenfold), lambda: [compile_ink(story) for _ in range(10)])
    rows.append((f"compiling ten times {title} / compiling it ten times", growth, 1.3))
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


def _ratio(work: Callable[[], object], peer: Callable[[], object], rounds: int = 5) -> float:
    """Best against best, in turns, so that a busy machine slows both alike."""
    times = [(_seconds(work), _seconds(peer)) for _ in range(rounds)]
    return min(ours for ours, _ in times) / min(theirs for _, theirs in times)


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    if _inkjs_compiler() is None:
        print("No comparison with inkjs: install it, and set INKJS to the folder that holds node_modules.")
    for what, ratio, target in measure():
        print(f"{what}: {ratio:.2f} (target: at most {target:.2f})")


if __name__ == "__main__":
    main()
