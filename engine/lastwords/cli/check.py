"""`lastwords check`: read a pack, play it, and report."""

import contextlib
import json
import math
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import msgspec
from rich.console import Console

from lastwords.author.check import check
from lastwords.author.commands import usual_pack
from lastwords.author.report import WIDEST, progress_bar, show_report
from lastwords.author.search.playthrough import Focus
from lastwords.author.search.pool import Effort, cores
from lastwords.cli.common import PATH
from lastwords.cli.fetching import prepare_model
from lastwords.window.tokens import LARGEST_BUDGET

_INTERRUPTED = 130


@click.command("check")
@click.argument("pack", default=usual_pack, type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object, for editors and CI.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    metavar="N",
    help="The most time to take. Default: 20 for each episode, up to 50.",
)
@click.option("--episode", type=click.IntRange(1), metavar="N", help="Check this episode alone.")
@click.option(
    "--budget", type=click.IntRange(1, LARGEST_BUDGET), metavar="N", help="Play at this budget and no other."
)
@click.option(
    "--moves",
    type=click.IntRange(1),
    metavar="N",
    help="Stop after this much work, on one core. The same --moves and --seed give the same report.",
)
@click.option("--seed", type=click.IntRange(0, 2**30), default=0, metavar="N", help="Search another way.")
def command(
    pack: Path,
    as_json: bool,
    seconds: float | None,
    episode: int | None,
    budget: int | None,
    moves: int | None,
    seed: int,
) -> None:
    """Read and play the PACK folder or .ink file, and report what is wrong. Exits 1 on errors.

    Without PACK, checks the pack in this folder, or else Season One.
    """
    if seconds is not None and math.isnan(seconds):
        raise click.BadParameter("nan is not a number.", param_hint="--seconds")

    prepare_model(pack)
    effort, focus = Effort(seconds, moves, 1 if moves else cores()), Focus(episode, budget, seed)
    with _noting_interrupts() as interrupted, progress_bar() as progress:
        checked = check(pack, effort, focus, interrupted=interrupted, progress=progress)
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(checked)))
    else:
        show_report(checked, Console(width=min(Console().width, WIDEST), highlight=False))
    sys.exit(_INTERRUPTED if interrupted() else 1 if checked.count("error") else 0)


@contextlib.contextmanager
def _noting_interrupts() -> Iterator[Callable[[], bool]]:
    """Ctrl-C ends the search between two moves, so that what it has found is still reported."""
    pressed = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed.is_set
    finally:
        signal.signal(signal.SIGINT, before)
