"""A room as plain text, for a screen reader or a pipe."""

import queue
import threading
from collections.abc import Callable, Iterable

from lastwords.classroom.plain import in_words, obey
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.server import Server
from lastwords.errors import LastWordsError

HELP = "In a room, also: teacher NUMBER, join, look (at the count so far), open (a question again), episode."

_WAKES_EVERY = 0.5  # Windows cannot interrupt a wait that has no end


def recite_room(host: Host, server: Server, commands: Iterable[str], write: Callable[[str], object]) -> None:
    """One page a command, typed or from the teacher's page, until `quit` or the end of the commands."""
    waiting: queue.SimpleQueue[str] = queue.SimpleQueue()

    def read() -> None:
        for typed in commands:
            waiting.put(typed)
            if typed.strip().lower() in ("quit", "q"):
                return  # a thread that is still reading would hold up the exit
        waiting.put("quit")

    server.on_order = lambda: waiting.put("look")
    waiting.put("look")
    threading.Thread(target=read, daemon=True).start()
    while not host.ended.is_set():
        try:
            verb, _, rest = waiting.get(timeout=_WAKES_EVERY).strip().partition(" ")
        except queue.Empty:
            continue
        with host.lock:
            refusal = _refusal_of(host, verb.lower(), rest)
            server.sync()
            if not host.ended.is_set():
                write(refusal or _in_words(host))


def _refusal_of(host: Host, verb: str, rest: str) -> str:
    try:
        if verb in ("", "next", "n", "back"):
            host.step(-1 if verb == "back" else 1)
        elif verb in ("quit", "q"):
            host.ended.set()
        elif verb == "teacher":
            host.room.pair(rest)
        elif verb == "join":
            host.shows_doorway = True
        elif verb == "open":
            host.reopen()
        elif verb != "look":
            _obey_here(host, verb, rest)
            host.shows_doorway = False
    except LastWordsError as error:
        return str(error)
    return ""


def _obey_here(host: Host, verb: str, rest: str) -> None:
    if verb == "episode":
        host.switch_episode()
    elif not host.episode:
        obey(host.deck, verb, rest, host.step)
    elif verb == "words":
        host.episode.write(rest)
    elif verb.isdecimal():
        host.episode.choose(verb)
    else:
        raise LastWordsError("Enter goes on. Or type: a choice's number, words TEXT, back, episode, quit.")


def _in_words(host: Host) -> str:
    if not host.shows_doorway:
        return "\n".join(in_words(host.page_with_count()))
    doorway = host.doorway
    others = [f"Or: http://{address}/{doorway.code}" for address in doorway.addresses[1:]]
    teacher = "is paired" if host.room.results.teacher else f"is at {doorway.url}/teacher"
    lines = [f"On the same network, go to {doorway.url}", *others, f"{len(host.room.students())} joined."]
    return "\n".join(
        ["\n== Join the class ==", *lines, f"The teacher's page {teacher}", *doorway.small_print()]
    )
