"""Questioning a live model in the background, and marking what it says."""

import threading
from collections.abc import Callable, Sequence

from lastwords.classroom.exhibits import Bar, Bars, Cell, Exhibit, Replies, mark_of
from lastwords.classroom.lesson import Figures, Findings, Probe
from lastwords.context.facts import mentions
from lastwords.context.window import Message
from lastwords.errors import LastWordsError
from lastwords.text import printable

LIVE_FIGURES = ("model", "asked", "answered", "right")
LIVE_EXHIBITS = ("answers", "recall")

Asked = tuple[Message, ...]


class Examiner:
    """Asks one question at a time, and none twice. After a `failure` it stops until `want` is called again.

    `changed` is called from its thread after each answer or failure.
    """

    def __init__(self, name: str, ask: Callable[[Asked], str]) -> None:
        self.name = printable(name)
        self.failure = ""
        self.changed: Callable[[], None] = lambda: None
        self._ask = ask
        self._answers: dict[Asked, str] = {}
        self._wanted: Sequence[Probe] = ()
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None

    def want(self, probes: Sequence[Probe]) -> None:
        """Ask these, in place of any that were still to be asked."""
        with self._lock:
            self._wanted, self.failure = probes, ""
            if self._worker is None:
                # A daemon, so that leaving the class never waits for a slow server.
                self._worker = threading.Thread(target=self._work, daemon=True)
                self._worker.start()

    def wait(self) -> None:
        if worker := self._worker:
            worker.join()

    def findings(self, probes: Sequence[Probe]) -> Findings:
        """The answers so far."""
        sections: dict[str, list[tuple[str, Cell]]] = {}
        marks: dict[str, list[bool]] = {probe.group: [] for probe in probes}
        for probe in probes:
            cell = Cell("(not asked)" if self.failure else "…")
            if (answer := self._answers.get(probe.messages)) is not None:
                marks[probe.group].append(mentions([answer], probe.expected))
                cell = Cell(" ".join(answer.split()), mark_of(marks[probe.group][-1]))
            if probe.heading:
                sections.setdefault(probe.heading, []).append((probe.label, cell))
        bars = [
            Bar(group, sum(each) / max(len(each), 1), f"{sum(each)} of {len(each)}")
            for group, each in marks.items()
        ]
        figures: Figures = {
            "model": self.name,
            "asked": len(probes),
            "answered": sum(map(len, marks.values())),
            "right": sum(map(sum, marks.values())),
        }
        exhibits: dict[str, Exhibit] = {
            "answers": Replies(sections),
            "recall": Bars(bars, top=1, caption="Right answers, measured just now"),
        }
        return Findings(figures, exhibits)

    def _work(self) -> None:
        while asked := self._next():
            try:
                self._answers[asked] = printable(self._ask(asked))
            except LastWordsError as error:
                with self._lock:
                    if any(probe.messages == asked for probe in self._wanted):
                        self._wanted, self.failure = (), printable(str(error))
            self.changed()

    def _next(self) -> Asked | None:
        with self._lock:
            waiting = (probe.messages for probe in self._wanted if probe.messages not in self._answers)
            if (asked := next(waiting, None)) is None:
                self._worker = None
            return asked
