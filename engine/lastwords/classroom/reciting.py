"""The class as plain text, a page for each typed command: for a screen reader or a pipe."""

import contextlib
import queue
import threading
from collections.abc import Callable, Iterable, Iterator

from lastwords.classroom.plain import in_words
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.orders import Order, obey
from lastwords.errors import LastWordsError

_QUIT = ("quit", "q")
_WAKES_EVERY = 0.5  # Windows cannot interrupt a wait that has no end

Write = Callable[[str], object]


def help_for(host: Host) -> str:
    if host.episode:
        return "Enter goes on. Or type: a choice's number, words TEXT, back, episode, quit."
    if not host.has_phones:
        return "Enter goes on. Or type: a guess, back, budget N, words TEXT, reset, rest, quit."
    return (
        "Enter goes on. Or type: a guess, back, budget N, words TEXT, reset, quit.\n"
        "In a room, also: teacher NUMBER, join, look (at the count so far), open (a question again), episode."
    )


def recite(host: Host, commands: Iterable[str], write: Write, *, finish: bool = False) -> None:
    """With `finish`, the pages that are left when the commands run out follow at once.

    A room stays open on its closing page.
    """
    _show(host, write)
    for typed in commands:
        verb, _, rest = typed.strip().partition(" ")
        verb = verb.lower()
        if verb in _QUIT:
            obey(host, Order("end"))
            return
        if verb == "rest" and not host.has_phones:
            finish = True
            break
        try:
            for order in _orders(host, verb, rest):
                obey(host, order)
        except LastWordsError as error:
            write(str(error))
        else:
            _show(host, write)
        if host.deck.at_end and not host.has_phones:
            return
    while finish and not host.deck.at_end:
        obey(host, Order("next"))
        _show(host, write)


class Commands:
    """Those that are typed, and a `look` whenever a browser has changed the slide, until the room ends."""

    def __init__(self, host: Host, typed: Iterable[str]) -> None:
        self._host = host
        self._waiting: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(typed,), daemon=True).start()

    def __iter__(self) -> Iterator[str]:
        while not self._host.ended.is_set():
            with contextlib.suppress(queue.Empty):
                yield self._waiting.get(timeout=_WAKES_EVERY)

    def look(self) -> None:
        if not self._host.ended.is_set():
            self._waiting.put("look")

    def _read(self, typed: Iterable[str]) -> None:
        for line in typed:
            if line.strip().lower() in _QUIT:
                break  # a thread that is still reading would hold up the exit
            self._waiting.put(line)
        self._waiting.put("quit")


def _orders(host: Host, verb: str, rest: str) -> list[Order]:
    match verb:
        case "" | "next" | "n":
            return [Order("next")]
        case "look":
            return []
        case "back" | "words":
            return [Order(verb, rest)]
        case "teacher" if host.has_phones:
            return [Order("pair", rest)]
        case "join" if host.has_phones:
            return [Order("doorway")]
        case "open" if host.has_phones:
            return [Order("reopen")]
        case "episode" if host.has_phones:
            return [Order("episode")]
        case "budget" | "reset" if not host.episode:
            return [Order(verb, rest)]
        case _ if verb.isdecimal() and (host.episode or host.deck.at_contents):
            return [Order("choose" if host.episode else "lesson", verb)]
        case _ if verb[0].isdecimal() and not host.episode:
            return [Order("guess", f"{verb} {rest}"), Order("next")]
    raise LastWordsError(help_for(host))


def _show(host: Host, write: Write) -> None:
    """A room cannot wait for a live model. There, `look` shows its answers so far."""
    examiner, stop = host.deck.examiner, host.stop
    if examiner and stop and stop.slide.live and not host.has_phones:
        write(f"\nAsking {examiner.name}...")
        examiner.wait()
    with host.lock:
        lines = _doorway(host) if host.shows_doorway else in_words(host.page_with_count())
        write("\n".join(lines))


def _doorway(host: Host) -> Iterator[str]:
    doorway = host.doorway
    yield "\n== Join the class =="
    yield f"On the same network, go to {doorway.url}"
    yield from (f"Or: http://{address}/{doorway.code}" for address in doorway.addresses[1:])
    yield f"{len(host.room.students())} joined."
    teacher = "is paired" if host.room.results.teacher else f"is at {doorway.url}/teacher"
    yield f"The teacher's page {teacher}"
    yield from doorway.small_print()
