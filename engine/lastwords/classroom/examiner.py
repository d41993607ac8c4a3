"""Questioning a live model in the background, and marking what it says."""

import threading
from collections.abc import Callable

from lastwords.classroom.exhibits import Bar, Bars, Cell, Exhibit, Replies, mark_of
from lastwords.classroom.lesson import Asked, Figures, Findings, Probe
from lastwords.errors import LastWordsError
from lastwords.reader import Reader
from lastwords.text import printable

LIVE_FIGURES = ("model", "asked", "answered", "right")
LIVE_EXHIBITS = ("answers", "recall")

_NOTHING = Findings({}, {})


class Examiner:
    """Asks one question at a time, and none twice. After a `failure` it stops until `want` is called again.

    `changed` is called from its thread after each answer or failure.
    """

    def __init__(self, name: str, ask: Callable[[Probe], str]) -> None:
        self.name = printable(name)
        self.failure = ""
        self.changed: Callable[[], None] = lambda: None
        self._ask = ask
        self._answers: dict[Asked, str] = {}
        self._wanted = _NOTHING
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None

    def want(self, findings: Findings | None) -> None:
        """Ask this lesson's questions, in place of any that were still to be asked."""
        with self._lock:
            self._wanted, self.failure = findings or _NOTHING, ""
            if self._worker is None:
                # A daemon, so that leaving the class never waits for a slow server.
                self._worker = threading.Thread(target=self._work, daemon=True)
                self._worker.start()

    def wait(self) -> None:
        if worker := self._worker:
            worker.join()

    def findings(self, offline: Findings) -> Findings:
        """The answers so far, and what follows from them."""
        answers = dict(self._answers)  # a copy, or one that arrives meanwhile would be counted and not shown
        live = offline.live(answers)
        probes = [probe for probe in live.probes if probe.expected]
        sections: dict[str, list[tuple[str, Cell]]] = {}
        marks: dict[str, list[bool]] = {probe.group: [] for probe in probes}
        for probe in probes:
            cell = Cell("(not asked)" if self.failure else "…")
            if (answer := answers.get(probe.messages)) is not None:
                marks[probe.group].append(Reader().mentions([answer], probe.expected))
                cell = Cell(" ".join(answer.split()), mark_of(marks[probe.group][-1]))
            if probe.heading:
                sections.setdefault(probe.heading, []).append((probe.label, cell))
        bars = [
            Bar(group, sum(each) / max(len(each), 1), f"{sum(each)} of {len(each)}")
            for group, each in marks.items()
        ]
        figures: Figures = {
            "model": self.name,
            "asked": len(live.probes),
            "answered": sum(probe.messages in answers for probe in live.probes),
            "right": sum(map(sum, marks.values())),
        }
        exhibits: dict[str, Exhibit] = {
            "answers": Replies(sections),
            "recall": Bars(bars, top=1, caption="Right answers, measured just now"),
        }
        return Findings(figures | live.figures, {**exhibits, **live.exhibits})

    def _work(self) -> None:
        while task := self._next():
            wanted, probe = task
            try:
                self._answers[probe.messages] = printable(self._ask(probe))
            except LastWordsError as error:
                with self._lock:
                    if wanted is self._wanted:
                        self._wanted, self.failure = _NOTHING, printable(str(error))
            self.changed()

    def _next(self) -> tuple[Findings, Probe] | None:
        with self._lock:
            for probe in self._wanted.live(self._answers).probes:
                if probe.messages not in self._answers:
                    return self._wanted, probe
            self._worker = None
            return None
