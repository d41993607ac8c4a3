"""Reading notes on a thread of their own, so that no phone and no slide waits for the reader."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from lastwords.classroom.marks import Marked, Marking, cost_of_note
from lastwords.classroom.room.entries import Answer
from lastwords.errors import LastWordsError

_BURST_SECONDS = 0.05


class Task(NamedTuple):
    """`answer` is the number of a note that was handed in, and 0 for a draft."""

    text: str
    marking: Marking
    answer: int = 0


class Marker:
    """Notes that are handed in come before drafts, and of each phone's only the latest is read.

    `on_marked` is called from its thread, with a note that was handed in and its marks.
    """

    def __init__(self, on_marked: Callable[[Task, Marked], None]) -> None:
        self._on_marked = on_marked
        self._lock = threading.Lock()
        self._notes: dict[tuple[str, int], Task] = {}
        self._drafts: dict[tuple[str, int], Task] = {}
        self._latest: dict[tuple[str, int], tuple[str, Marked]] = {}
        self._taken: set[int] = set()
        self._last_arrival = 0.0
        self._worker = ThreadPoolExecutor(1)

    def mark(self, note: Answer, marking: Marking) -> None:
        with self._lock:
            if note.number not in self._taken:
                self._taken.add(note.number)
                self._notes[note.poll, note.phone] = Task(note.text, marking, note.number)
                self._last_arrival = time.monotonic()
                self._worker.submit(self._work)

    def draft(self, phone: int, poll: str, text: str, marking: Marking) -> Marked | None:
        """None until it has been read. The phone asks again."""
        with self._lock:
            if marked := self._known((poll, phone), text):
                return marked
            if (poll, phone) not in self._drafts:
                self._worker.submit(self._work)
            self._drafts[poll, phone] = Task(text, marking)
            return None

    def close(self) -> None:
        """Finishes the notes that were handed in. If that is interrupted, a resumed room marks the rest."""
        with self._lock:
            self._drafts.clear()
        try:
            self._worker.shutdown()
        finally:
            self._worker.shutdown(wait=False, cancel_futures=True)

    def _known(self, key: tuple[str, int], text: str) -> Marked | None:
        read, marked = self._latest.get(key, ("", None))
        return marked if read == text else None

    def _work(self) -> None:
        # Python runs one thread at a time, so in a burst of notes the server goes first.
        if time.monotonic() - self._last_arrival < _BURST_SECONDS:
            time.sleep(_BURST_SECONDS)
        with self._lock:
            waiting = self._notes or self._drafts
            if not waiting:
                return
            key = next(iter(waiting))
            task = waiting.pop(key)
        marked = self._known(key, task.text) or _read(task)
        self._latest[key] = (task.text, marked)
        if task.answer:
            self._on_marked(task, marked)


def _read(task: Task) -> Marked:
    """A note that the reader fails on holds nothing, and the teacher is told why and can overrule that."""
    try:
        return task.marking.read(task.text)
    except LastWordsError as error:
        tokens = cost_of_note(task.text, task.marking.tokenizer)
        return Marked(tokens, (task.text,), why={task.text: str(error)})
