"""`lastwords watcher`."""

import signal
from collections import Counter
from pathlib import Path

import click

from lastwords.cli.common import PATH
from lastwords.storage.mailbox.watcher import Watcher, find_tasks
from lastwords.text import plural, printable

_LONGEST_ANSWER = 100


@click.command("watcher")
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--once", is_flag=True, help="Do what is pending, and exit.")
def command(folder: Path, once: bool) -> None:
    """Do a save's mailbox jobs, whether or not the game is running.

    DIR is the save's own folder, such as game.yaml.files; the save itself or its tasks folder will do too.
    """
    signals: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: signals.append(number))

    tasks = find_tasks(folder)
    watcher = Watcher(tasks, should_stop=lambda: bool(signals))
    if not once:
        _say(f"Watching {tasks.pending}. Ctrl-C stops.")
    tally: Counter[str] = Counter()
    for what, name, detail in watcher.sweep() if once else watcher.watch():
        tally[what] += 1
        if what == "completed":
            _say(f"Completed {name}: {_in_brief(detail)}")
        elif what == "rejected":
            _say(f"Set aside {detail}")
        else:
            _say(f"Left {name}, which may still be being written.")
    aside = f", {tally['rejected']:,} set aside in {tasks.rejected}" if tally["rejected"] else ""
    _say(f"{plural(tally['completed'], 'job')} done{aside}.")


def _in_brief(answer: str) -> str:
    start = answer.partition("\n")[0][:_LONGEST_ANSWER]
    return start if start == answer else f"{start} ..."


def _say(text: str) -> None:
    click.echo(printable(text).replace("\n", " "))
