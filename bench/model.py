"""The reader's model beside bare onnxruntime on the same pairs, and in the page beside the terminal."""

import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from measuring import LASTWORDS, Result, leave_out, peak_megabytes, timed

from lastwords.frontends.web.parts import cache_folder, has_runtime
from lastwords.frontends.web.worker.bridge import Bridge
from lastwords.reader import FactBook, Reader
from lastwords.reader.facts import Fact, Said
from lastwords.reader.model import Judge
from lastwords.reader.model.scoring import Scores
from lastwords.reader.model.wording import Pair
from lastwords.storage.model import installing, open_judge
from lastwords.storage.model.runtime import OnnxScorer
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.vocabularies import load_tokenizer

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests"))

STORIES = [json.loads(path.read_bytes()) for path in sorted(ROOT.glob("training/held-out/*.json"))]
FACTS = [fact for story in STORIES for fact in story["facts"].values()][:40]
_FILLS_THE_WINDOW = "YOU: " + "Listen to me. " * 200 + "\n+ YOU: Goodbye.\n- -> END"
_IN_PAGE = """async ({engine}, notes) => {
    const previews = [];
    for (const text of notes) previews.push(await engine.call("preview", {text, kind: "note"}));
    return previews;
}"""


class Recording(OnnxScorer):
    def __init__(self) -> None:
        super().__init__(installing.built_folder(), remembers=False)
        self.pairs: dict[Pair, None] = {}

    def scores(self, pairs: Sequence[Pair]) -> list[Scores]:
        self.pairs |= dict.fromkeys(pairs)
        return super().scores(pairs)


def measure() -> list[Result]:
    if open_judge() is None:
        leave_out("the reader's model", "`lastwords reader --fetch` installs it.")
        return []
    return [*in_terminal(), *in_page()]


def in_terminal() -> Iterator[Result]:
    lines = _window_of(2000)
    notes = [run["note"] for story in STORIES[:2] for run in story["runs"]]
    questions = [each["ask"] for story in STORIES[:2] for each in story["questions"][::6]]
    yield from _beside_bare("a note of several facts, against 40", notes, lambda book, note: book.parts(note))
    yield from _beside_bare(
        "a question on 2,000 tokens", questions, lambda book, ask: book.answer(ask, lines)
    )
    with tempfile.TemporaryDirectory() as folder:
        unseen = f"{notes[0]} {time.time_ns()}"
        peak = peak_megabytes(*LASTWORDS, "read", str(_pack_of(FACTS, Path(folder))), unseen)
    yield Result("MB at the peak of `read`, with the model", peak, 450)


def _beside_bare(what: str, texts: list[str], ask: Callable[[FactBook, str], object]) -> Iterator[Result]:
    """Nothing is cached. The ratio is of processor time, since ours shares its pairs among threads."""
    scorer = Recording()
    facts = {str(number): Fact(says=fact["says"]) for number, fact in enumerate(FACTS)}
    book = Reader().with_judge(Judge(scorer)).book(facts)
    scorer.scores([("warm", "up")])
    waits, ours, bare = [], 0.0, 0.0
    for text in texts:
        scorer.pairs.clear()
        started = time.process_time()
        waits.append(timed(lambda: ask(book, text))())  # noqa: B023
        ours += time.process_time() - started
        inputs = [{"pieces": scorer.vocabulary.of_pair(*pair)} for pair in scorer.pairs]
        started = time.process_time()
        for each in inputs:
            scorer.session.run(None, each)
        bare += time.process_time() - started
    yield Result(f"{what}: seconds, on average", sum(waits) / len(texts), 0.5)
    yield Result(f"{what}: seconds of processor time", ours / len(texts), None)
    yield Result(f"{what}: against bare onnxruntime on its pairs", ours / bare, 1.5)


def in_page() -> Iterator[Result]:
    from browser import CHROMIUM, chromium
    from web_pages import Tab, exported, hosting

    if not (CHROMIUM and has_runtime(cache_folder())):
        leave_out("the model in the page", "It needs Chromium, and the parts that `lastwords web` fetches.")
        return
    facts = FACTS[:10]
    notes = [note for fact in facts for note in (*fact["knows"], *fact["wrong"], *fact["nothing"])]
    with tempfile.TemporaryDirectory() as folder:
        pack = _pack_of(facts, Path(folder))
        files = exported(pack)
        with hosting(files) as host, chromium() as browser:
            tab = Tab(browser.new_context(reduced_motion="reduce"), host.address)
            tab.start()
            terminal = Bridge(load_pack(pack), load_tokenizer, has_nights=False)
            terminal.open("story", tab.engine("({game}) => game.save.text"))
            started = time.perf_counter()
            theirs = tab.engine(_IN_PAGE, notes)
            seconds = time.perf_counter() - started
    ours = [
        json.loads(terminal.answer("preview", json.dumps({"text": each, "kind": "note"}))) for each in notes
    ]
    differing = sum(one["reading"] != other["reading"] for one, other in zip(ours, theirs, strict=True))
    yield Result(f"% of {len(notes)} notes that the page reads otherwise", 100 * differing / len(notes), 1)
    yield Result("seconds for a note in the page", seconds / len(notes), None)
    size = sum(len(data) for name, data in files.items() if name.startswith("reader-"))
    yield Result("MB of the model in the page, with its runtime", size / 1e6, 45)


def _window_of(tokens: int) -> list[Said]:
    lines = []
    for line in (line for story in STORIES for line in story["lines"]):
        lines.append(Said(*line.split(": ", 1)))
        if (tokens := tokens - load_tokenizer().count(lines[-1].text)) <= 0:
            break
    return lines


def _pack_of(facts: list[dict[str, Any]], folder: Path) -> Path:
    from playing import write_pack

    sentences = {f"fact{number}": fact["says"] for number, fact in enumerate(facts)}
    told = "".join(f"YOU: {sentence}\n" for sentence in sentences.values())
    return write_pack(
        folder, told + _FILLS_THE_WINDOW, facts=sentences, episode={"budget": 500, "carry": 100}
    )


if __name__ == "__main__":
    for result in measure():
        print(f"{result.figure:6.2f}  {result.what}")
