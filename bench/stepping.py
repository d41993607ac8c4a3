"""Lines a second on The Intercept, as the game steps through it, beside inkjs.

The comparison with inkjs needs Node, and INKJS naming a folder that holds node_modules/inkjs.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from measuring import INTERCEPT, Result, leave_out

from lastwords.ink import compile_ink

# Each player makes the same choices in the same 100 games, and prints its lines a second of processor time.
_IN_PYTHON = """
import sys, time
from lastwords.ink import compile_ink
from lastwords.ink.faults import PlayError
from lastwords.ink.runtime import Runtime

runtime = Runtime(compile_ink(sys.stdin.buffer.read().decode()), {}, 0)
lines, start = 0, time.process_time()
for luck in range(100):
    runtime.restart(luck)
    try:
        while True:
            if runtime.can_continue():
                lines += bool(runtime.step().text)
            elif options := runtime.options():
                luck = (luck * 75 + 74) % 65537
                runtime.choose(options[luck % len(options)])
            else:
                break
    except PlayError:
        pass
print(lines / (time.process_time() - start))
"""
_IN_NODE = """
const { Story } = require(require.resolve("inkjs", { paths: [process.env.INKJS] }));
const story = new Story(require("fs").readFileSync(0, "utf8"));
const start = process.cpuUsage();
let lines = 0;
for (let game = 0; game < 100; game++) {
  story.ResetState();
  try {
    for (let luck = game; story.canContinue || story.currentChoices.length; ) {
      if (story.canContinue) lines += story.Continue().trim() !== "";
      else story.ChooseChoiceIndex((luck = (luck * 75 + 74) % 65537) % story.currentChoices.length);
    }
  } catch {}
}
const { user, system } = process.cpuUsage(start);
console.log(lines / ((user + system) / 1e6));
"""


def measure() -> list[Result]:
    if not INTERCEPT.exists():
        leave_out("lines a second", f"The Intercept is not at {INTERCEPT}.")
        return []
    source, python = INTERCEPT.read_text("utf-8"), (sys.executable, "-c", _IN_PYTHON)
    ours = _best(python, source)
    rows = [Result("The Intercept: lines a second", round(ours), None)]
    if not (Path(os.environ.get("INKJS", "/"), "node_modules/inkjs").is_dir() and shutil.which("node")):
        leave_out(
            "inkjs's lines a second", "Install it, and set INKJS to the folder that holds node_modules."
        )
        return rows
    inkjs = _best(("node", "-e", _IN_NODE), compile_ink(source).json)
    return [*rows, Result("The Intercept: lines a second, inkjs", round(inkjs), None)]


def _best(command: tuple[str, ...], story: str) -> float:
    return max(float(subprocess.check_output(command, input=story.encode())) for _ in range(3))
