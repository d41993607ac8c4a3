"""`lastwords check`: read a pack, play it, and gather what was found."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from lastwords.author import coverage
from lastwords.author.coverage import Coverage, EpisodeCoverage, LineRange
from lastwords.author.findings import Finding, Severity, from_refusal
from lastwords.author.lint import look
from lastwords.author.lint.pack import Reading
from lastwords.author.outline import Outline, as_searched
from lastwords.author.replays import Shown, game_of, write_replays
from lastwords.author.search.playthrough import Focus
from lastwords.author.search.pool import Effort, SearchResult, collecting_seldom, search
from lastwords.author.search.replayer import Replayer
from lastwords.author.search.shorten import shortened
from lastwords.author.search.tally import Failure, Tally
from lastwords.author.tests.suite import passing_routes
from lastwords.author.tune.measuring import Carry, sample_carries
from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.loading import PackOnDisk, find_pack
from lastwords.storage.vocabularies import load_tokenizer

SECONDS_AN_EPISODE, MOST_SECONDS = 20, 50
EVERYTHING = Focus()
_LEAST_TO_READ, _LEAST_TO_PLAY = 4, 1  # seconds
_SHARE_BEFORE_PRESSURE = 0.5  # with less time left, it is better spent on searching
_HARDLY = 0.25  # of the lines and choices
_SHARE_FOR_SEARCHING = 0.93  # of the time; the rest is for shortening replays
_ONLY_WARNINGS = ("reread", "long-loop", "no-ending")

_Prepared = tuple[StoredPack, Reading, Replayer]


class Progress(NamedTuple):
    """`spent` is a share of the time. `reached` and `total` count lines and choices together."""

    spent: float
    reached: int
    total: int
    processes: int


class Checked(Coverage, kw_only=True):
    """What `--json` writes. `finished` says that the search stopped by itself."""

    title: str = ""
    diagnostics: list[Finding] = msgspec.field(default_factory=list)
    episodes: list[EpisodeCoverage] = msgspec.field(default_factory=list)
    unreached: list[LineRange] = msgspec.field(default_factory=list)
    at_other_budgets: list[LineRange] = msgspec.field(default_factory=list)
    seldom_told: list[str] = msgspec.field(default_factory=list)
    finished: bool = False
    hardly_played: bool = False
    moves: int = 0
    processes: int = 0
    seconds: float = 0

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.diagnostics)


@collecting_seldom()
def check(
    path: Path,
    effort: Effort,
    focus: Focus = EVERYTHING,
    *,
    interrupted: Callable[[], bool] = lambda: False,
    progress: Callable[[Progress], None] = lambda _: None,
    keep_replays: Callable[[PackOnDisk, Shown], list[Finding]] = write_replays,
) -> Checked:
    """Whatever is wrong with the pack is a diagnostic. An effort with no limit gets the usual time."""
    began = time.monotonic()
    try:
        found = find_pack(path)
    except LastWordsError as refusal:
        return Checked(diagnostics=from_refusal(refusal, str(path)))
    pack, focus = found.pack, focus._replace(episode=focus.episode or found.episode)
    pack.episode(focus.episode or 1)
    prepared = _within(effort.seconds, lambda: _prepare(found, focus))
    if prepared is None:
        problem = "the time ran out while the story was still being read, so nothing was played or checked."
        return Checked(
            diagnostics=[Finding("error", str(found.root), 1, f"{problem} Give it more --seconds.", "time")]
        )
    pack, reading, replayer = prepared
    outline = replayer.outline
    episodes = [each for each in outline.episodes.values() if focus.episode in (None, each.number)]
    seconds = effort.seconds or (
        None if effort.moves else min(SECONDS_AN_EPISODE * len(episodes), MOST_SECONDS)
    )

    def spent() -> float:
        return (time.monotonic() - began) / seconds if seconds else 0

    def show(now: SearchResult) -> None:
        progress(Progress(spent(), len(now.tally.reached), len(outline.spots), now.processes))

    is_whole = reading.playable == len(pack.spec.episodes)
    carries = _carries(pack, focus) if is_whole and spent() < _SHARE_BEFORE_PRESSURE else {}
    result = SearchResult(Tally(), finished=False, processes=0)
    if episodes:
        # On a slow machine, reading may take all of a short time. Some play is still better than none.
        left = seconds and max(seconds * (_SHARE_FOR_SEARCHING - spent()), min(seconds / 2, _LEAST_TO_PLAY))
        result = search(
            replayer, path, effort._replace(seconds=left), focus, passing_routes(pack), interrupted, show
        )
    tally = result.tally
    failures = [
        shortened(replayer, failure, lambda: interrupted() or spent() > 1.05)
        for failure in sorted(tally.failures.values(), key=lambda each: each.rank)
        if focus.episode in (None, failure.play.start.checkpoint.episode)
    ]
    unreached = coverage.line_ranges(outline, tally, episodes, lambda spot: spot not in tally.reached)
    played = keep_replays(found, [(_finding(each, outline), game_of(pack, each)) for each in failures])
    findings = [
        *_merged(reading.findings, played),
        *(() if focus.episode else reading.idle_facts(tally.told)),
        *look.chosen_in_play(found.pack, reading.keys, tally.media if is_whole else ()),
        *coverage.unreached_endings(outline, tally, reading.keys, finished=result.finished),
        *coverage.unreached_lines(
            unreached,
            coverage.misremembering_advice(episodes),
            finished=result.finished,
            is_whole=len(episodes) == len(pack.spec.episodes),
        ),
    ]
    if focus.episode and episodes:
        others = {name for script in reading.scripts for name in script.compiled.sources}
        others -= episodes[0].compiled.sources.keys()
        findings = [each for each in findings if each.file not in others]
    whole = coverage.coverage_of(outline, tally, episodes)
    reached, total = whole.lines_reached + whole.choices_reached, whole.lines + whole.choices
    return Checked(
        **msgspec.structs.asdict(whole),
        title=pack.spec.title,
        diagnostics=sorted(dict.fromkeys(findings), key=lambda each: (each.file, each.line)),
        episodes=[
            replace(
                coverage.episode_coverage(outline, tally, each, focus.budget),
                carries=carries.get(each.number, []),
            )
            for each in episodes
        ],
        unreached=unreached,
        at_other_budgets=coverage.line_ranges(
            outline, tally, episodes, lambda spot: spot in tally.reached and spot not in tally.own_spots
        ),
        seldom_told=coverage.seldom_told(outline, tally),
        finished=result.finished,
        hardly_played=not result.finished and reached < total * _HARDLY,
        moves=tally.moves,
        processes=result.processes,
        seconds=round(time.monotonic() - began, 1),
    )


def _prepare(found: PackOnDisk, focus: Focus) -> _Prepared:
    tokenizer = load_tokenizer(found.pack.spec.tokenizer)
    reading = Reading(found, tokenizer)
    count = min(reading.playable, focus.episode or reading.playable)
    pack = as_searched(found.pack, count)
    return pack, reading, Replayer(Outline(pack, count), tokenizer)


def _carries(pack: Pack, focus: Focus) -> dict[int, list[Carry]]:
    with contextlib.suppress(LastWordsError):  # the search reports an episode that cannot open
        if pack.spec.facts and not focus.budget:
            return sample_carries(pack, focus.episode)
    return {}


def _within(seconds: float | None, work: Callable[[], _Prepared]) -> _Prepared | None:
    """Compiling cannot be stopped half-way, so with a limit it is left behind in a thread."""
    if seconds is None or seconds > threading.TIMEOUT_MAX:
        return work()
    patience = time.process_time() + _LEAST_TO_READ
    result: Future[_Prepared] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    wait([result], seconds)
    while not result.done() and time.process_time() < patience:  # a busy machine is not a large story
        wait([result], 0.1)
    return result.result() if result.done() else None


def _finding(failure: Failure, outline: Outline) -> Finding:
    trouble, start = failure.trouble, failure.play.start
    at, message = trouble.position, trouble.message
    if trouble.kind in ("dead-end", "loop", "endless", "long-loop"):
        knots = outline.episodes[start.checkpoint.episode].compiled.tree.knots
        flows = {f"{knot.name}.{each.name}": each for knot in knots for each in knot.stitches}
        flows |= {knot.name: knot for knot in knots}
        above = [(flow.position, path) for path, flow in flows.items() if flow.position.file == at.file]
        where = max((each for each in above if each[0] <= at), default=None)
        message = f"in {where[1]}, {message}" if where else message
    if start.budget and start.own:
        message = f"with --budget {start.budget}, {message}"
    elif start.budget:
        why = "the check tries others than the story's own, so that deaths fall in other places"
        message = f"at a budget of {start.budget} ({why}): {message}"
    severity: Severity = "error" if start.own and trouble.kind not in _ONLY_WARNINGS else "warning"
    return Finding(severity, at.file, at.line, message, trouble.kind)


def _merged(read: Iterable[Finding], played: list[Finding]) -> list[Finding]:
    """A fault that both reading and play found is told once, with its replay."""
    faults = {(each.file, each.line): each for each in played if each.kind in ("fault", "dead-end")}
    merged, told = [], set()
    for finding in read:
        alike = (each for each in faults.values() if each.message == finding.message)
        fault = faults.get((finding.file, finding.line)) or next(alike, None)
        if fault and fault.kind == "fault" and finding.severity == "error":
            merged.append(replace(finding, replay=fault.replay, save=fault.save))
            told.add(fault)
        elif not (fault and fault.kind == "dead-end" and finding.kind == "loose-end"):
            merged.append(finding)
    return [*merged, *(each for each in played if each not in told)]
