"""The web page in Chromium: its start against bare Pyodide's, a move against CPython's, and its size."""

import json
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path

from measuring import Result, leave_out, ratio

from lastwords.bundled import SEASON
from lastwords.frontends.web.parts import SHA256, MissingParts, parts_at_hand
from lastwords.frontends.web.site import site_at_hand
from lastwords.frontends.web.worker.bridge import Bridge
from lastwords.storage.packs.files import zipped
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.vocabularies import load_tokenizer

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser import CHROMIUM, chromium
from web_pages import Tab, hosting, under
from web_routes import replayed, season_session, walkthrough

BARE_PAGE = b"""<script>
new Worker("worker.js", {type: "module"}).onmessage = () => window.startedAt = performance.now()
</script>"""
BARE_WORKER = b"""import {loadPyodide} from "./pyodide.js"; import create from "./pyodide.asm.js";
const lockFileContents = {info: {abi_version: "2026_0"}, packages: {}};
await loadPyodide({createPyodideModule: create, lockFileContents});
postMessage("started")"""

# Presses New game as soon as it is there, and notes when the first choice is.
EAGER_PLAYER = """new MutationObserver(() => {
    const menu = document.querySelector("nav .option");
    if (menu && !window.titleAt) { window.titleAt = performance.now(); menu.click() }
    if (document.querySelector(".offers .option")) window.startedAt ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""

PLAY = """async ({engine}, [seed, commands]) => {
    await engine.call("open", {game: "story", seed});
    const start = performance.now();
    for (const command of commands) await engine.call("send", command);
    return (performance.now() - start) / 1000;
}"""

OPEN = """({game}, seed) => game.open("story", {seed})"""
MOVE = """({game}, command) => game.send(command).then(() => new Promise(requestAnimationFrame))"""


def measure() -> list[Result]:
    try:
        parts, site = parts_at_hand(), site_at_hand()
    except MissingParts as missing:
        leave_out("the web page", str(missing))
        return []
    size = Result("web: Season One's export, zipped, with the model, in MB", len(zipped(site)) / 1e6, 12 + 45)
    if not CHROMIUM:
        leave_out("the web page's speed", "It needs Chromium.")
        return [size]
    bare = {name.replace(".mjs", ".js"): (parts / name).read_bytes() for name in SHA256}
    bare |= {"index.html": BARE_PAGE, "worker.js": BARE_WORKER}
    with hosting(under("ours", site) | under("bare", bare)) as host, chromium() as browser:
        return [*_starts(browser, host.address), *_moves(browser, f"{host.address}ours/"), size]


def _starts(browser, address: str) -> list[Result]:
    def visit(folder: str) -> tuple[float, float]:
        """A first visit, with nothing cached. Reduced motion shows the opening lines at once."""
        with browser.new_context(reduced_motion="reduce") as profile:
            profile.add_init_script(EAGER_PLAYER)
            page = Tab(profile, f"{address}{folder}/").page
            page.wait_for_function("() => window.startedAt", polling=100)
            return page.evaluate("[window.startedAt, window.titleAt]")

    ours, bare = zip(*((visit("ours"), visit("bare")) for _ in range(2)), strict=True)
    pyodide = min(started for started, _ in bare)
    return [
        Result(
            "web: time to the title's menu ÷ bare Pyodide's start", min(at for _, at in ours) / pyodide, 1
        ),
        Result(
            "web: time to the first choice ÷ bare Pyodide's start", min(at for at, _ in ours) / pyodide, 1.5
        ),
    ]


def _moves(browser, address: str) -> list[Result]:
    """A whole walkthrough. Each side makes the move, words it, and writes the save, with nothing cached."""
    record = walkthrough("scheduled")
    commands = [command for command, _ in replayed(season_session(record), record)]
    seed = record.chapters[0].start.seed

    def in_browser() -> float:
        with browser.new_context(service_workers="block") as profile:
            return Tab(profile, address).engine(PLAY, [seed, commands])

    def longest_drawing() -> float:
        """CPU time of the page's own thread, which is what typing and scrolling would wait for."""
        with browser.new_context(reduced_motion="reduce", service_workers="block") as profile:
            tab = Tab(profile, address)
            tab.engine(OPEN, seed)
            tools = profile.new_cdp_session(tab.page)
            tools.send("Performance.enable", {"timeDomain": "threadTicks"})
            spent = [0.0]
            for command in commands:
                tab.engine(MOVE, command)
                metrics = tools.send("Performance.getMetrics")["metrics"]
                spent.append(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))
            return 1000 * max(after - before for before, after in pairwise(spent))

    def in_cpython() -> float:
        return float(
            subprocess.check_output([sys.executable, __file__], input=json.dumps([seed, commands]), text=True)
        )

    return [
        Result("web: a move ÷ the same move in CPython", ratio(in_browser, in_cpython, rounds=2), 5),
        Result("web: most work for the page's own thread in one move, in ms", longest_drawing(), 100),
    ]


def _time_in_cpython(seed: int, commands: list[dict[str, str]]) -> float:
    bridge = Bridge(load_pack(SEASON), load_tokenizer, has_nights=False)
    bridge.open("story", seed=seed)
    start = time.perf_counter()
    for command in commands:
        bridge.answer("send", json.dumps(command))
    return time.perf_counter() - start


if __name__ == "__main__":  # the peer, in a process of its own; bench/all.py runs the benchmark
    print(_time_in_cpython(*json.load(sys.stdin)))
