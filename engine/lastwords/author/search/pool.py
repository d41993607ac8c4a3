"""Searching on every core. This process explores too, and passes news between the others."""

import contextlib
import gc
import multiprocessing
import os
import queue
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.process import BaseProcess
from multiprocessing.queues import Queue
from pathlib import Path
from typing import NamedTuple

from lastwords.author.outline import Outline, as_searched
from lastwords.author.search.playthrough import Focus
from lastwords.author.search.replayer import Replayer
from lastwords.author.search.scheduler import Scheduler
from lastwords.author.search.tally import Tally
from lastwords.errors import LastWordsError
from lastwords.game.record import Record
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.vocabularies import load_tokenizer

MOST_PROCESSES = 16  # each holds its own tokenizer and saved points
_SECONDS_BETWEEN_NEWS = 0.2
_SECONDS_ALONE = 1.5  # a small pack is done before another process could start
_FEWEST_SECONDS_SHARED = 2  # with less, another process only slows this one while it starts
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_LARGE = 300  # spots


class Effort(NamedTuple):
    """The search ends at whichever comes first. By `moves` alone, in one process, it is repeatable."""

    seconds: float | None = None
    moves: int | None = None
    processes: int = 1


class SearchResult(NamedTuple):
    """`finished` says that the search ran out of things to try, and not out of time."""

    tally: Tally
    finished: bool
    processes: int


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_PROCESSES)


def search(
    replayer: Replayer,
    path: Path,
    effort: Effort,
    focus: Focus,
    known: Iterable[Record],
    interrupted: Callable[[], bool],
    show: Callable[[SearchResult], None],
) -> SearchResult:
    """`known` are games to play first, such as the pack's own tests."""
    began = told = time.monotonic()

    def must_stop() -> bool:
        is_late = effort.seconds is not None and time.monotonic() - began > effort.seconds
        return is_late or interrupted() or (effort.moves is not None and replayer.work >= effort.moves)

    scheduler = Scheduler(replayer, focus, must_stop)
    is_short = effort.seconds is not None and effort.seconds < _FEWEST_SECONDS_SHARED
    workers = 0 if is_short else effort.processes - 1
    with contextlib.closing(_WorkerPool(replayer.outline, path, focus, workers)) as pool:
        if len(replayer.outline.spots) >= _LARGE:
            pool.start()
        scheduler.follow(known)
        while not must_stop() and scheduler.advance():
            if time.monotonic() - told > _SECONDS_BETWEEN_NEWS:
                told = time.monotonic()
                if told > began + _SECONDS_ALONE:
                    pool.start()
                pool.exchange(scheduler)
                show(SearchResult(scheduler.tally, False, 1 + len(pool.heard_from)))
        finished = not must_stop()
        pool.exchange(scheduler)
        return SearchResult(scheduler.tally, finished, 1 + len(pool.heard_from))


class _WorkerPool:
    def __init__(self, outline: Outline, path: Path, focus: Focus, count: int) -> None:
        self.heard_from: set[int] = set()
        self._unstarted = count
        self._focus = focus
        self._arguments = (path, [outline.pack.fingerprint(number) for number in outline.episodes])
        self._processes: list[BaseProcess] = []
        self._lines: list[tuple[Queue[Tally], Queue[Tally]]] = []

    def start(self) -> None:
        # Spawned, not forked: the progress bar has a thread, and it is the one way that works everywhere.
        context = multiprocessing.get_context("spawn")
        count, self._unstarted = self._unstarted, 0
        with contextlib.suppress(OSError, ImportError):  # where there are no processes to be had, go on alone
            for number in range(1, count + 1):
                focus = self._focus._replace(seed=self._focus.seed + number)
                line: tuple[Queue[Tally], Queue[Tally]] = context.Queue(), context.Queue()
                process = context.Process(target=_explore, args=(*self._arguments, focus, *line), daemon=True)
                with _deaf_to_interrupts():
                    process.start()
                self._processes.append(process)
                self._lines.append(line)

    def exchange(self, scheduler: Scheduler) -> None:
        if not self._lines:
            return
        news, scheduler.news = {-1: scheduler.news}, Tally()
        for index, (_, reports) in enumerate(self._lines):
            for report in _waiting_in(reports) if self._processes[index].is_alive() else ():
                news.setdefault(index, Tally()).add(report)
                scheduler.tally.add(report)
                self.heard_from.add(index)
        for index, (inbox, _) in enumerate(self._lines):
            for sender, each in news.items():
                if sender != index and (each.reached or each.endings or each.failures):
                    inbox.put(each)

    def close(self) -> None:
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            process.join()
        for line in self._lines:
            for each in line:
                each.cancel_join_thread()
                each.close()


@contextlib.contextmanager
def collecting_seldom() -> Iterator[None]:
    """A check keeps nearly all that it makes, so looking through that for garbage is wasted time."""
    before = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 50, 100)
    try:
        yield
    finally:
        gc.set_threshold(*before)


@contextlib.contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A child inherits this, so Ctrl-C cannot catch it still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _waiting_in(line: "Queue[Tally]") -> Iterator[Tally]:
    with contextlib.suppress(queue.Empty):
        while True:
            yield line.get_nowait()


@collecting_seldom()
def _explore(
    path: Path, fingerprints: list[str], focus: Focus, inbox: "Queue[Tally]", reports: "Queue[Tally]"
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reports.cancel_join_thread()
    parent = multiprocessing.parent_process()
    try:
        pack = as_searched(load_pack(path), len(fingerprints))
        outline = Outline(pack, len(fingerprints))
    except LastWordsError:
        return
    if parent is None or fingerprints != [pack.fingerprint(number) for number in outline.episodes]:
        return  # the author has saved an edit since the check began
    scheduler = Scheduler(Replayer(outline, load_tokenizer(pack.spec.tokenizer)), focus)
    while parent.is_alive():
        for news in _waiting_in(inbox):
            scheduler.tally.add(news)
        until = time.monotonic() + _SECONDS_BETWEEN_NEWS
        while time.monotonic() < until:
            if not scheduler.advance():
                time.sleep(_SECONDS_BETWEEN_NEWS)
        reports.put(scheduler.news)
        scheduler.news = Tally()
